"""The FPGA boards: their pins and their clocks."""

from collections.abc import Callable
from dataclasses import dataclass

from litex.build.generic_platform import GenericPlatform
from litex.gen import LiteXModule
from litex.soc.cores.clock import ECP5PLL, S7PLL
from litex_boards.platforms import digilent_arty, radiona_ulx3s
from migen import ClockDomain, Signal


class _Ulx3sClock(LiteXModule):
    def __init__(self, platform: GenericPlatform, hertz: int) -> None:
        self.rst, self.cd_sys, self.pll = Signal(), ClockDomain("sys"), ECP5PLL()
        self.pll.register_clkin(platform.request("clk25"), 25e6)
        self.pll.create_clkout(self.cd_sys, hertz)
        self.comb += [
            self.pll.reset.eq(platform.request("rst") | self.rst),
            platform.request("wifi_gpio0").eq(1),  # Or the board's ESP32 resets the FPGA.
        ]


class _ArtyClock(LiteXModule):
    def __init__(self, platform: GenericPlatform, hertz: int) -> None:
        self.rst, self.cd_sys, self.pll = Signal(), ClockDomain("sys"), S7PLL(speedgrade=-1)
        self.pll.register_clkin(platform.request("clk100"), 100e6)
        self.pll.create_clkout(self.cd_sys, hertz)
        self.comb += self.pll.reset.eq(~platform.request("cpu_reset") | self.rst)
        platform.add_false_path_constraints(self.cd_sys.clk, self.pll.clkin)  # Through `rst`.


@dataclass(frozen=True)
class Fpga:
    device: str  # Of the board's models, the only one with block RAM for the firmware.
    toolchain: str
    rom_bytes: int  # The block RAM that the RAM, the CPU and the default accelerator leave.
    platform: Callable[[str, str], GenericPlatform]  # From the device and the board's revision.
    clock: Callable[[GenericPlatform, int], LiteXModule]


FPGAS = {
    "ulx3s": Fpga("LFE5U-85F", "trellis", 89 * 2304, radiona_ulx3s.Platform, _Ulx3sClock),
    "arty": Fpga(
        "a7-100", "vivado", 288 * 1024, lambda name, _: digilent_arty.Platform(name), _ArtyClock
    ),
}
