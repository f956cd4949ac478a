"""The boards that firmware is built for, beside the simulated one."""

from dataclasses import dataclass, replace
from enum import StrEnum

from spicule.config.cores import CORES, SOC_ACCELERATOR, VEXRISCV


class Timer(StrEnum):
    """What counts the cycles on a board."""

    DWT = "dwt"
    SYSTICK = "systick"
    COUNTER = "counter"


@dataclass(frozen=True)
class Board:
    name: str
    fpga_image: str
    timer: Timer = Timer.DWT
    accelerator_address: int | None = None
    accelerator_irq: int | None = None
    folder: str = "mps3"  # Under sw/boards/.


BOARDS = {
    board.name: board for board in (Board("mps3-an547", "AN547"), Board("mps3-an552", "AN552"))
}
BOARD_CORE = replace(CORES["m55"], clock_hz=32_000_000)

# The boards and the CPUs of the LiteX SoC, by their names in litex_soc.py.
SOC_BOARDS = {name: Board(name, "", Timer.COUNTER, folder="litex") for name in ("ulx3s", "arty")}
SOC_CORES = {
    "vexriscv": VEXRISCV,
    "cortex_m3": replace(
        CORES["m3"],
        compiler_flags=(*CORES["m3"].compiler_flags, SOC_ACCELERATOR),
        clock_hz=VEXRISCV.clock_hz,
    ),
}
