"""The accelerator as a LiteX module. `add_spicule(soc)` puts it into any SoC."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

from litex.build.generic_platform import GenericPlatform
from litex.build.yosys_nextpnr_toolchain import YosysNextPNRToolchain
from litex.gen import LiteXModule
from litex.soc.integration.soc import SoC, SoCRegion
from migen import ClockSignal, Instance, ResetSignal, Signal

from spicule.config import Offload
from spicule.errors import InputError
from spicule.soc import layout
from spicule.soc.bridges import DmaBridge, WaitStates, word_bus
from spicule.synthesis import yosys
from spicule.synthesis.design import Design

__all__ = ["Design", "Spicule", "add_spicule"]

_DEFAULT = Design()


class Spicule(LiteXModule):
    """`bus` is a Wishbone slave of 64 KiB, and `dma.bus` a master if the design has a DMA.

    `ev.irq` is the interrupt, a level that the block's own IRQ_ENABLE masks. `tamper` zeroizes.
    `clock` may be replaced by a copy of the system's that stops while `busy` and `bus.cyc` are low.
    """

    def __init__(self, platform: GenericPlatform, design: Design = _DEFAULT) -> None:
        if design.offload is Offload.NONE:
            raise InputError("offload none has no accelerator")
        self.platform, self.design = platform, replace(design, bus="wb")
        self.bus = word_bus()
        self.ev = SimpleNamespace(irq=Signal(name="spicule_irq"))
        self.tamper, self.busy = Signal(), Signal()
        self.clock = ClockSignal()
        if design.dma:
            self.dma = DmaBridge()

    def do_finalize(self) -> None:
        bus = self.bus
        ports = {
            "i_clk_i": self.clock,
            "i_rst_ni": ~ResetSignal(),
            "i_wb_cyc_i": bus.cyc,
            "i_wb_stb_i": bus.stb,
            "i_wb_we_i": bus.we,
            "i_wb_adr_i": bus.adr[:14],
            "i_wb_sel_i": bus.sel,
            "i_wb_privileged_i": 1,
            "i_wb_nonsecure_i": 0,
            "i_wb_dat_i": bus.dat_w,
            "o_wb_dat_o": bus.dat_r,
            "o_wb_ack_o": bus.ack,
            "i_tamper_i": self.tamper,
            "o_irq_o": self.ev.irq,
            "o_busy_o": self.busy,
        }
        self.specials += Instance(
            self.design.top, name="spicule", **self._add_sources(), **ports, **self._dma_ports()
        )

    def _dma_ports(self) -> dict[str, object]:
        if not self.design.dma:
            return {"i_dma_hrdata_i": Signal(32), "i_dma_hready_i": 1, "i_dma_hresp_i": 0}
        port = self.dma.ahb
        return {
            "o_dma_haddr_o": port.addr,
            "o_dma_htrans_o": port.trans,
            "o_dma_hwrite_o": port.write,
            "o_dma_hsize_o": port.size,
            "o_dma_hwdata_o": port.wdata,
            "i_dma_hrdata_i": port.rdata,
            "i_dma_hready_i": port.readyout,
            "i_dma_hresp_i": port.resp,
        }

    def _add_sources(self) -> dict[str, int]:
        """Returns the parameters that are left for the instance to set."""
        # LiteX has Yosys read SystemVerilog with a command that knows no packages.
        if isinstance(self.platform.toolchain, YosysNextPNRToolchain):
            self.platform.add_source(str(_as_plain_verilog(self.design)))
            return {}
        for name in (yosys.RTL / "spicule.f").read_text().split():
            self.platform.add_source(str(yosys.RTL / name))
        return {f"p_{name}": value for name, value in self.design.parameters.items()}


def _as_plain_verilog(design: Design) -> Path:
    file = f"{design.top}.v"
    # Without `opt`, each bit of a memory has a write enable, and then a block RAM, of its own.
    script = f"{yosys.read(design)}\nproc; bwmuxmap; opt; write_verilog {file}"
    return yosys.run("plain-verilog", script, {"rtl": yosys.RTL}, [file]) / file


def add_spicule(
    soc: SoC,
    design: Design = _DEFAULT,
    origin: int | None = layout.ACCELERATOR.start,
    wait_states: int = 0,
) -> Spicule:
    """Adds the module as `soc.spicule`, with its interrupt and its DMA connected.

    `origin` must be uncached. With None, LiteX picks it. Either way mem.h has it as SPICULE_BASE.
    """
    soc.spicule = spicule = Spicule(soc.platform, design)
    slave = spicule.bus
    if wait_states:
        soc.spicule_wait_states = WaitStates(slave, wait_states)
        slave = soc.spicule_wait_states.bus
    region = SoCRegion(origin=origin, size=len(layout.ACCELERATOR), cached=False)
    soc.bus.add_slave("spicule", slave, region)
    if design.dma:
        getattr(soc, "dma_bus", soc.bus).add_master("spicule", spicule.dma.bus)
    if soc.irq.enabled:
        soc.irq.add("spicule", use_loc_if_exists=True)
    return spicule
