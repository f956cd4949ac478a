"""The bus models behind one method: `transfer` gives what each transfer read.

It begins and ends at a rising edge. With `rough` it adds what idle cycles and back-pressure the bus
has. The testbench's counters see the wait states and the error responses.
"""

import itertools
import logging

from cocotb.triggers import RisingEdge, with_timeout
from cocotbext.ahb import AHBBus, AHBLiteMaster
from cocotbext.apb import Apb4Bus, ApbHost
from cocotbext.axi import axil_channels as axil
from cocotbext.wishbone.driver import WBOp, WishboneMaster

PATIENCE = 100  # Cycles for one transfer.


class Bus:
    OUTPUTS: tuple[str, ...]  # The block's, which a reset must set.

    def __init__(self, dut, random):
        self.dut, self.random = dut, random

    def forget(self):
        """What the block put out before its reset."""

    def protection(self):
        """AxPROT and PPROT, with any value in the bit that the block must ignore."""
        rights = int(self.dut.privileged.value) | int(self.dut.nonsecure.value) << 1
        return rights | self.random.getrandbits(1) << 2


class Ahb(Bus):
    OUTPUTS = ("ahb_hready", "ahb_hresp", "ahb_hrdata")

    def __init__(self, dut, random):
        super().__init__(dut, random)
        self.master = AHBLiteMaster(AHBBus.from_prefix(dut, "ahb"), dut.clk, dut.rst_n, PATIENCE)

    async def transfer(self, transfers, rough):
        self.dut.other_attributes.value = self.random.getrandbits(3)
        addresses, writes, sizes, values, _ = map(list, zip(*transfers, strict=True))
        responses = await self.master.custom(addresses, values, list(map(int, writes)), sizes)
        return [int(response["data"], 16) for response in responses]


class Apb(Bus):
    OUTPUTS = ("apb_pready", "apb_prdata")

    def __init__(self, dut, random):
        super().__init__(dut, random)
        self.bus = Apb4Bus.from_prefix(dut, "apb")
        self.host = ApbHost(self.bus, dut.clk, timeout_max=PATIENCE)
        self.host.log.setLevel(logging.WARNING)

    async def transfer(self, transfers, rough):
        for t in transfers:
            if t.write:
                self.host.write_nowait(t.address, t.data, t.strobes, self.protection())
            else:
                self.host.read_nowait(t.address, prot=self.protection())
        await self.host.wait()
        await RisingEdge(self.dut.clk)
        reads = self.host.queue_rx
        return [0 if t.write else int.from_bytes(reads.popleft()[0], "little") for t in transfers]


class AxiLite(Bus):
    """On the channels themselves, so that unused lanes may hold anything."""

    OUTPUTS = ("axil_awready", "axil_wready", "axil_arready", "axil_bvalid", "axil_rvalid")

    def __init__(self, dut, random):
        super().__init__(dut, random)
        bus = axil.AxiLiteBus.from_prefix(dut, "axil")
        self.aw = axil.AxiLiteAWSource(bus.write.aw, dut.clk)
        self.w = axil.AxiLiteWSource(bus.write.w, dut.clk)
        self.b = axil.AxiLiteBSink(bus.write.b, dut.clk)
        self.ar = axil.AxiLiteARSource(bus.read.ar, dut.clk)
        self.r = axil.AxiLiteRSink(bus.read.r, dut.clk)

    def forget(self):
        self.b.clear()
        self.r.clear()

    async def transfer(self, transfers, rough):
        """AXI does not order reads with writes, so each turn of direction waits for the answers."""
        results = []
        for _, run in itertools.groupby(transfers, lambda t: t.write):
            results += await self.unordered(list(run), rough)
        return results

    async def unordered(self, transfers, rough):
        channels = (self.aw, self.w, self.b, self.ar, self.r)
        for channel in channels if rough else ():
            pauses = [self.random.random() < 0.5 for _ in range(22)]
            channel.set_pause_generator(itertools.cycle([*pauses, False]))
        for t in transfers:
            self.send(t)
        results = await with_timeout(self.answers(transfers), 10 * PATIENCE * len(transfers), "ns")
        for channel in channels if rough else ():
            channel.clear_pause_generator()
            channel.pause = False
        return results

    def send(self, t):
        if t.write:
            self.aw.send_nowait(
                axil.AxiLiteAWTransaction(awaddr=t.address, awprot=self.protection())
            )
            self.w.send_nowait(axil.AxiLiteWTransaction(wdata=t.data, wstrb=t.strobes))
        else:
            self.ar.send_nowait(
                axil.AxiLiteARTransaction(araddr=t.address, arprot=self.protection())
            )

    async def answers(self, transfers):
        answers = [await (self.b if t.write else self.r).recv() for t in transfers]
        return [int(getattr(answer, "rdata", 0)) for answer in answers]


class ClassicMaster(WishboneMaster):
    _optional_signals = ("sel", "err")


class Wishbone(Bus):
    OUTPUTS = ("wb_ack", "wb_err", "wb_stall", "wb_datrd")

    def __init__(self, dut, random):
        super().__init__(dut, random)
        self.pipelined = bool(dut.Pipelined.value)
        master = WishboneMaster if self.pipelined else ClassicMaster
        self.master = master(dut, "wb", dut.clk, timeout=PATIENCE)

    async def transfer(self, transfers, rough):
        if self.pipelined and not rough:
            return await self.back_to_back(transfers)
        operations = [
            WBOp(t.address >> 2, t.data if t.write else None, 0, t.strobes, acktimeout=PATIENCE)
            for t in transfers
        ]
        return [int(result.datrd) for result in await self.master.send_cycle(operations)]

    def present(self, t):
        self.dut.wb_cyc.value = self.dut.wb_stb.value = 1
        self.dut.wb_we.value, self.dut.wb_adr.value = t.write, t.address >> 2
        self.dut.wb_sel.value, self.dut.wb_datwr.value = t.strobes, t.data

    async def back_to_back(self, transfers):
        """cocotbext-wishbone awaits each answer before the next request. This does not."""
        dut, sent, results = self.dut, 0, []
        for _ in range(PATIENCE * len(transfers)):
            if sent < len(transfers):
                self.present(transfers[sent])
            else:
                dut.wb_stb.value = 0
            await RisingEdge(dut.clk)
            sent += not dut.wb_stall.value
            if dut.wb_ack.value or dut.wb_err.value:
                results.append(int(dut.wb_datrd.value))
            if len(results) == len(transfers):
                break
        dut.wb_cyc.value = dut.wb_stb.value = 0
        return results


MODELS = {"ahb": Ahb, "apb": Apb, "axil": AxiLite, "wb": Wishbone}
