"""The SoC itself. Each board and the simulation add only their clock and their pins."""

from collections.abc import Sequence
from typing import Any, ClassVar

from litex.build.generic_platform import GenericPlatform
from litex.soc.integration.soc import SoCRegion
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect import wishbone
from migen import Signal

from spicule.config import Offload, System
from spicule.soc import layout
from spicule.soc.accelerator import Design, add_spicule
from spicule.soc.bridges import word_bus
from spicule.soc.memory import BlockMemory

# What the firmware and the cycle counts rest on, as arguments of SoCCore.
FIXED = {
    "bus_standard": "wishbone",
    "bus_data_width": 32,
    "bus_address_width": 32,
    "bus_interconnect": "crossbar",  # Code, data and the DMA wait only for the same memory.
    "cpu_reset_address": layout.ROM.start,
    "csr_data_width": 32,
    "csr_paging": 0x800,
    "csr_ordering": "big",
    "integrated_rom_size": 0,  # BlockMemory takes the place of LiteX's memories.
    "integrated_sram_size": 0,
    "with_uart": True,
    "with_timer": True,
}
CPU_VARIANTS = {"vexriscv": "full", "cortex_m3": "standard"}


class SpiculeSoC(SoCCore):
    """A CPU, the accelerator, ROM, RAM, a UART and a timer. `program` is the ROM's words."""

    csr_map: ClassVar = layout.CSR_PAGES
    interrupt_map: ClassVar = {name: layout.INTERRUPTS[name] for name in ("uart", "timer0")}

    def __init__(
        self, platform: GenericPlatform, system: System, program: Sequence[int] = (), **core: Any
    ) -> None:
        cpu_type = "cortex_m3" if system.core.is_cortex_m else "vexriscv"
        settings = {"cpu_variant": CPU_VARIANTS[cpu_type]} | core | FIXED | {"cpu_type": cpu_type}
        if system.core.is_cortex_m:
            settings["timer_uptime"] = True  # LiteX builds this core without the DWT's counters.
        super().__init__(platform, system.core.clock_hz, **settings)

        self.rom = BlockMemory("rom", 4 * len(program) or len(layout.ROM), False, program)
        self.sram = BlockMemory("sram", len(layout.RAM), True)
        if system.offload is not Offload.NONE:
            if system.core.is_cortex_m:
                self._widen_interrupts()
            self.irq.add("spicule", layout.INTERRUPTS["spicule"])
            add_spicule(self, Design.of(system), wait_states=system.wait_states)
        self._connect_memories(["spicule"] + ["cpu_bus0"] * (cpu_type == "vexriscv"))

    def _connect_memories(self, private: Sequence[str]) -> None:
        """The masters in `private`, the DMA and instruction fetch, reach nothing but the memories.

        That keeps their multiplexers out of the paths to and from the accelerator.
        """
        regions = {"rom": _region(layout.ROM, "rx"), "sram": _region(layout.RAM, "rwx")}
        ports = {name: [word_bus()] for name in regions}
        for name, region in regions.items():
            self.bus.add_slave(name, ports[name][0], region)
        for master in (self.bus.masters.pop(name) for name in private if name in self.bus.masters):
            for name in regions:
                ports[name].append(word_bus())
            row = [(region.decoder(self.bus), ports[name][-1]) for name, region in regions.items()]
            self.submodules += wishbone.Decoder(master, row, register=True)
        for name in regions:
            self.submodules += wishbone.Arbiter(ports[name], getattr(self, name).bus)

    def _widen_interrupts(self) -> None:
        """LiteX gives the Cortex-M3 two lines, which the UART and the timer take."""
        self.cpu.interrupt = lines = Signal(len(layout.INTERRUPTS))
        self.cpu.cpu_params.update(p_NUM_IRQ=len(lines), i_IRQ=lines)


def _region(addresses: range, mode: str) -> SoCRegion:
    return SoCRegion(origin=addresses.start, size=len(addresses), mode=mode)
