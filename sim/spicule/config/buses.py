"""The table of buses. docs/extending.md says how to add one."""

from enum import StrEnum
from typing import Self


class Bus(StrEnum):
    """Each has a wrapper, rtl/spicule_<name>.sv. The testbench numbers them in this order."""

    label: str
    bridge_cycles: int | None  # What the way from a Cortex-M adds to an access, if there is one.

    AHB = "ahb", "AHB-Lite", 0
    APB = "apb", "APB", 1  # Its setup phase follows the CPU's address phase.
    AXIL = "axil", "AXI4-Lite"
    WB = "wb", "Wishbone"

    def __new__(cls, name: str, label: str = "", bridge_cycles: int | None = None) -> Self:
        bus = str.__new__(cls, name)
        bus._value_, bus.label, bus.bridge_cycles = name, label, bridge_cycles
        return bus


BUSES = tuple(bus.value for bus in Bus)
CORTEX_M_BUSES = tuple(bus for bus in Bus if bus.bridge_cycles is not None)
