"""On-chip memory that keeps up with the CPU."""

from collections.abc import Sequence

from litex.gen import LiteXModule
from litex.soc.interconnect import wishbone
from migen import Cat, Memory, Mux, Signal
from migen.fhdl.specials import READ_FIRST

from spicule.soc.bridges import word_bus


class BlockMemory(LiteXModule):
    """A write takes one cycle. A read takes two, and each further word of a linear burst one.

    LiteX's own SRAM takes two cycles for a write, and VexRiscv writes every store through.
    """

    autocsr_exclude = frozenset({"mem"})

    def __init__(self, name: str, size: int, writable: bool, init: Sequence[int] = ()) -> None:
        self.bus = bus = word_bus()
        self.mem = Memory(32, size // 4, init=list(init) or None, name=name)
        port = self.mem.get_port(write_capable=writable, we_granularity=8, mode=READ_FIRST)
        self.specials += port

        request, answering, next_word = Signal(), Signal(), Signal(len(port.adr))
        bursting = (bus.cti == wishbone.CTI_BURST_INCREMENTING) & (bus.bte == 0)
        self.sync += [
            answering.eq(request & ~bus.we & (~answering | bursting)),
            next_word.eq(port.adr + 1),
        ]
        self.comb += [
            request.eq(bus.cyc & bus.stb),
            port.adr.eq(Mux(answering, next_word, bus.adr)),
            bus.dat_r.eq(port.dat_r),
            bus.ack.eq(request & (answering | (bus.we & writable))),
            bus.err.eq(request & bus.we & (not writable)),
        ]
        if writable:
            self.comb += [
                port.we.eq(Cat(*(request & bus.we & lane for lane in bus.sel))),
                port.dat_w.eq(bus.dat_w),
            ]
