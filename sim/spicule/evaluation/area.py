"""The accelerator's area, as `spicule synth` measures it."""

from typing import NamedTuple

from spicule.config import Offload, System
from spicule.synthesis import fpga, gates, yosys
from spicule.synthesis.design import Design


class Area(NamedTuple):
    luts: int = 0
    flip_flops: int = 0
    block_rams: int = 0
    nand2: int = 0
    memory_bits: int = 0


def design_of(system: System) -> Design | None:
    return None if system.offload is Offload.NONE else Design.of(system)


def measure_area(design: Design) -> Area:
    ecp5 = fpga.area(design, "ecp5")
    with gates.library(None) as cells:
        nand2 = round(gates.area(design, cells)["nand2"])
    memory_bits = yosys.checked_memory_bits(design)
    return Area(ecp5["luts"], ecp5["flip_flops"], ecp5["block_rams"], nand2, memory_bits)
