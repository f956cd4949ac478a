"""The accelerator's area and clock rate, as `synth` measures them."""

from benchmarks.record import Rows
from spicule.synthesis import fpga, gates, yosys
from spicule.synthesis.design import Design


def area(design: Design, family: str) -> Rows:
    figures: dict[str, float] = {"memory_bits": yosys.checked_memory_bits(design)}
    if family == "gates":
        with gates.library(None) as cells:
            found = gates.area(design, cells)
        figures |= {name: found[name] for name in ("nand2", "flip_flops", "logic_depth")}
    else:
        figures |= fpga.area(design, family)
    return {"area": figures}


def route(design: Design) -> Rows:
    """The LUTs tell later whether the rate is that of the present RTL."""
    fmax_mhz = fpga.fmax_mhz(design, max(fpga.SPEED_GRADES))
    return {"clock": {"fmax_mhz": fmax_mhz, "routed_luts": fpga.area(design, "ecp5")["luts"]}}
