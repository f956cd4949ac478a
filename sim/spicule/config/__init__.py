"""The cores, buses and boards that there are, and the systems that they make."""

from spicule.config.boards import BOARD_CORE, BOARDS, SOC_BOARDS, SOC_CORES, Board, Timer
from spicule.config.buses import BUSES, CORTEX_M_BUSES, Bus
from spicule.config.cores import A53, CORES, TIMED_CORES, VEXRISCV, Architecture, Core, Simulator
from spicule.config.system import (
    GAUSSIAN_SLOTS,
    SLOTS,
    Flash,
    Keccak,
    Memory,
    Offload,
    Products,
    SoftwareKeccak,
    System,
)

__all__ = [
    "A53",
    "BOARDS",
    "BOARD_CORE",
    "BUSES",
    "CORES",
    "CORTEX_M_BUSES",
    "GAUSSIAN_SLOTS",
    "SLOTS",
    "SOC_BOARDS",
    "SOC_CORES",
    "TIMED_CORES",
    "VEXRISCV",
    "Architecture",
    "Board",
    "Bus",
    "Core",
    "Flash",
    "Keccak",
    "Memory",
    "Offload",
    "Products",
    "Simulator",
    "SoftwareKeccak",
    "System",
    "Timer",
]
