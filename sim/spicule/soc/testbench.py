"""The SoC with the pins that sim/soc drives and watches."""

import logging
from pathlib import Path

from litex.build.generic_platform import Pins, Subsignal
from litex.build.sim import SimPlatform
from litex.gen import LiteXModule
from litex.soc.integration import export
from litex.soc.integration.soc import SoCRegion
from litex.soc.interconnect import wishbone
from migen import ClockDomain, Record

from spicule.config import Offload, System
from spicule.soc import layout
from spicule.soc.bridges import word_bus
from spicule.soc.gateware import SpiculeSoC

_WATCHED = {"cyc": 1, "stb": 1, "we": 1, "ack": 1, "adr": 30, "sel": 4, "dat_w": 32, "dat_r": 32}
_PINS = [
    *((name, 0, Pins(1)) for name in ("sys_clk", "sys_rst", "accelerator_clk", "accelerator_busy")),
    ("serial", 0, Subsignal("tx", Pins(1)), Subsignal("rx", Pins(1))),
    *(
        (bus, 0, *(Subsignal(name, Pins(width)) for name, width in _WATCHED.items()))
        for bus in ("fetch", "data", "accelerator")
    ),
]


class _HostLink(LiteXModule):
    """Only acknowledges. The harness sees the access on the data bus, and does the work."""

    def __init__(self) -> None:
        self.bus = bus = word_bus()
        self.sync += bus.ack.eq(bus.cyc & bus.stb & ~bus.ack)


class Testbench(SpiculeSoC):
    def __init__(self, system: System) -> None:
        platform = SimPlatform("SIM", list(_PINS))
        baud_rate = system.core.clock_hz // layout.SIMULATED_CYCLES_PER_BIT
        super().__init__(platform, system, uart_baudrate=baud_rate)
        self.cd_sys = ClockDomain("sys")
        self.comb += [
            self.cd_sys.clk.eq(platform.request("sys_clk")),
            self.cd_sys.rst.eq(platform.request("sys_rst")),
        ]

        self.host_link = _HostLink()
        region = SoCRegion(origin=layout.HOST_LINK.start, size=len(layout.HOST_LINK), cached=False)
        self.bus.add_slave("host_link", self.host_link.bus, region)

        self._watch(platform.request("fetch"), self.cpu.ibus)
        self._watch(platform.request("data"), self.cpu.dbus)
        pins, clock, busy = map(
            platform.request, ("accelerator", "accelerator_clk", "accelerator_busy")
        )
        if system.offload is Offload.NONE:
            self.comb += [pin.eq(0) for pin in (*pins.flatten(), busy)]
        else:
            self._watch(pins, self.spicule.bus)
            self.spicule.clock = clock
            self.comb += busy.eq(self.spicule.busy)

    def _watch(self, pins: Record, bus: wishbone.Interface) -> None:
        self.comb += [getattr(pins, name).eq(getattr(bus, name)) for name in _WATCHED]


def _finalized(system: System) -> Testbench:
    logging.disable(logging.INFO)  # LiteX tells every step.
    try:
        soc = Testbench(system)
        soc.finalize()
    finally:
        logging.disable(logging.NOTSET)
    return soc


def description(system: System) -> str:
    """The text of LiteX's csr.json."""
    soc = _finalized(system)
    return str(export.get_csr_json(soc.csr_regions, soc.constants, soc.mem_regions))


def write_verilog(system: System, out: Path) -> list[Path]:
    """Writes soc.v, and returns the other sources that it needs."""
    soc = _finalized(system)
    fragment = soc.get_fragment()
    soc.platform.finalize(fragment)
    (out / "soc.v").write_text(soc.platform.get_verilog(fragment, name="soc").main_source)
    return [Path(source[0]) for source in soc.platform.sources]
