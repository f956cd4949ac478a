"""What lies between the accelerator's two ports and a Wishbone interconnect."""

from litex.gen import LiteXModule
from litex.soc.interconnect import ahb, wishbone
from migen import Case, If, Mux, Signal

# A crossbar never answers for an address that it does not map.
DMA_PATIENCE_CYCLES = 4096


def word_bus() -> wishbone.Interface:
    return wishbone.Interface(data_width=32, address_width=32, addressing="word")


class WaitStates(LiteXModule):
    """Holds each access back for `count` cycles, as a slow bridge would."""

    def __init__(self, target: wishbone.Interface, count: int) -> None:
        self.bus = bus = word_bus()
        waited = Signal(max=count + 1)
        self.comb += [
            bus.connect(target, omit={"stb"}),
            target.stb.eq(bus.stb & (waited == count)),
        ]
        self.sync += If(~bus.cyc | ~bus.stb | bus.ack, waited.eq(0)).Elif(
            waited != count, waited.eq(waited + 1)
        )


class DmaBridge(LiteXModule):
    """From the DMA's AHB-Lite port to a Wishbone master. ERR, or no answer, becomes ERROR.

    LiteX's own bridge waits for ever in both cases. The answer passes through flip-flops, because
    the memories and the DMA may lie far apart.
    """

    def __init__(self) -> None:
        self.ahb = port = ahb.AHBInterface(data_width=32, address_width=32)
        self.bus = bus = word_bus()
        waited, refusing, failing = Signal(max=DMA_PATIENCE_CYCLES + 1), Signal(), Signal()
        lanes = {size: bus.sel.eq(((1 << (1 << size)) - 1) << port.addr[:2]) for size in range(3)}
        self.comb += [
            bus.stb.eq(bus.cyc),
            bus.dat_w.eq(port.wdata),
            # An ERROR takes two cycles, the first with HREADY low.
            port.readyout.eq(~refusing & ~bus.cyc),
            port.resp.eq(refusing | failing),
        ]
        self.sync += [
            port.rdata.eq(Mux(bus.ack & ~bus.we, bus.dat_r, 0)),  # It keeps no secret.
            refusing.eq(0),
            failing.eq(refusing),
            waited.eq(waited + 1),
            If(
                port.readyout,
                waited.eq(0),
                bus.cyc.eq(port.trans[1]),  # NONSEQ or SEQ.
                bus.we.eq(port.write),
                bus.adr.eq(port.addr[2:]),
                Case(port.size, lanes),
            )
            .Elif(bus.ack, bus.cyc.eq(0))
            .Elif(
                bus.cyc & (bus.err | (waited == DMA_PATIENCE_CYCLES)),
                bus.cyc.eq(0),
                refusing.eq(1),
            ),
        ]
