"""Seeded sequences of commands, each finished or aborted at a random point, against a scoreboard.

An abort counts only if the command was still under way in the block just before it.
"""

import cocotb

from bench import reference
from bench.case import case
from bench.reference import ACCEPTING, CHALLENGES, RATES, ROWS, SEED_OF
from bench.registers import RAW, from_words, put, put_bytes
from bench.scoreboard import FunctionalCoverage, Scoreboard

FAULTS = ["zeroize", "misuse", "reset", "tamper"]
ATTEMPTS_PER_BIN = 8


def bins(config):
    commands = {"permute": (["bare"], ["stop", "start"])}
    if config.offload >= 2:
        commands["hash"] = (RATES, ["stop", "start", "save"])
    if config.offload >= 3:
        aborts = ["release", "wipe", *["request"] * (config.slots > 1)]
        commands["sample"] = (reference.kinds(config), aborts)
    if config.dma:
        commands["dma"] = (["absorb", *["copy"] * (config.offload >= 3)], ["stop", "bus_error"])
    return [
        (command, mode, ending)
        for command, (modes, aborts) in commands.items()
        for mode in modes
        for ending in ["finish", *aborts, *FAULTS]
    ]


class Traffic:
    """Each command's method returns whether it met the ending that was asked for."""

    def __init__(self, tb):
        self.tb, self.random, self.board = tb, tb.random, Scoreboard(tb)

    async def dawdle(self, longest):
        await self.tb.idle(self.random.randrange(self.random.choice([3, longest])))

    async def fault(self, way):
        cause = await self.tb.upset(way)
        self.board.clear()
        await self.board.check(cause)
        await self.dawdle(300)
        await self.tb.write("ENABLE")

    async def abort_sponge(self, ending):
        if ending in FAULTS:
            await self.fault(ending)
        elif ending == "stop":
            await self.tb.write("STOP")
            self.board.live = False
        else:
            await self.tb.transfer(RAW)
            assert await self.tb.read_bytes("STATE", 8, 4 * self.random.randrange(49)) == bytes(8)

    async def permute(self, _mode, ending):
        message = self.random.randbytes(7)
        block = [*put_bytes("STATE", message + b"\x1f"), put("STATE", 1 << 31, 164)]
        await self.tb.transfer(RAW, *block, put("PERMUTE"))
        self.board.live = True
        if ending != "finish":
            await self.dawdle(16)
            under_way = bool(self.tb.core.u_sponge.u_keccak.running_q.value)
            await self.abort_sponge(ending)
            return under_way
        await self.tb.ready()
        assert await self.tb.read_bytes("STATE", 16) == reference.digest("shake128", message, 16)
        return True

    async def hash(self, function, ending):
        tb = self.tb
        head = self.random.randbytes(self.random.randrange(self.random.choice([12, 12, 200])))
        await tb.start(function)
        self.board.live = True
        await tb.absorb(head, self.random.choice([(4,), (1, 2, 4, 4)]))
        if ending not in ("finish", "save"):
            await tb.transfer(self.random.choice([put("PAD"), tb.message_write(b"word")]))
            await self.dawdle(30)
            under_way = (await tb.status()).live
            await self.abort_sponge(ending)
            return under_way
        if ending == "save":
            saved = await tb.save()
            await (
                self.sample(self.random.choice(ROWS), "finish")
                if tb.config.offload == 3
                else self.permute("bare", "finish")
            )
            await tb.restore(saved)
            self.board.live = True
        tail = self.random.randbytes(self.random.randrange(12))
        await tb.absorb(tail, (1, 2, 4))
        await tb.check_digest(function, head + tail)
        return True

    async def request(self, sample, slot, most=3):
        tb, board, register = self.tb, self.board, SEED_OF[sample]
        if sample in ACCEPTING:
            count, nonce = 3, self.random.getrandbits(16)
        elif sample not in CHALLENGES:
            count = self.random.randint(1, min(most, tb.config.slots - slot))
            nonce = self.random.randrange(2**16 - count)
        else:
            count, nonce = 1, self.random.randint(1, reference.MAX_TAU)
        await tb.request(sample, slot, count, nonce)
        board.live = False
        board.forget(range(slot, slot + count))
        if sample in ACCEPTING:
            count, board.tails = 1, board.tails | {slot + 1: slot, slot + 2: slot}
        board.slots |= {slot + i: (sample, board.seeds[register], nonce + i) for i in range(count)}

    async def sample(self, sample, ending):
        tb, board, register = self.tb, self.board, SEED_OF[sample]
        if register not in board.seeds or self.random.random() < 0.2:
            length = self.random.choice([32, 48, 64]) if sample in CHALLENGES else None
            board.seeds[register] = await tb.new_seed(register, length)
        slot = self.random.randrange(tb.config.slots - 2 * (sample in ACCEPTING))
        await self.request(sample, slot)
        if ending == "finish":
            await tb.check_slot(slot, *board.slots[slot])
            return True
        await self.dawdle(3500 if sample in ACCEPTING else 400)
        under_way = not await tb.read("VALID") >> slot & 1
        if ending in FAULTS:
            await self.fault(ending)
        elif ending == "wipe":
            await tb.write("WIPE")
            board.clear()
        elif ending == "release":
            released = 1 << slot | self.random.getrandbits(tb.config.slots)
            await tb.write("RELEASE", released)
            board.forget(s for s in range(tb.config.slots) if released >> s & 1)
        else:
            seeded = [s for s in reference.kinds(tb.config) if SEED_OF[s] in board.seeds]
            fitting = [s for s in seeded if s not in ACCEPTING or slot + 3 <= tb.config.slots]
            await self.request(self.random.choice(fitting), slot)
            await tb.check_slot(slot, *board.slots[slot])
        if sample in ACCEPTING:  # It was far from its end, so it has lost all three slots.
            board.forget([s for s in (slot + 1, slot + 2) if board.tails.get(s, slot) is None])
        return under_way

    async def dma(self, command, ending):
        tb, board, slot = self.tb, self.board, 0
        if command == "absorb":
            function = self.random.choice(list(RATES))
            data = self.random.randbytes(self.random.randrange(300, 600))
            await tb.start(function)
            board.live = True
            address = tb.place_message(data, self.random.randrange(4))
        else:
            await self.sample(self.random.choice(ROWS), "finish")
            await tb.ready()
            slot = self.random.choice(sorted(board.slots))
            data = from_words(reference.slot_words(*board.slots[slot]))
            address = tb.place(len(data), 0)
        tb.memory.fail_at(
            address + self.random.randrange(len(data)) if ending == "bus_error" else None
        )
        await tb.dma_start(command, address, len(data), slot)
        await self.dawdle(100)
        under_way = bool(await tb.dma_status() & {"absorbing", "copying"})

        if ending in FAULTS:
            await self.fault(ending)
            await tb.dma_end()
            return under_way
        if ending == "bus_error":
            assert await tb.dma_end() == {"done", "error"}
            board.live &= command == "copy"
            return True
        if ending == "stop":
            await tb.write("DMA_CONTROL", command="stop")
            assert await tb.dma_end() == set()
            if command == "copy":
                data = data[: len(data) - await tb.read("DMA_LENGTH")]
            else:
                await tb.write("DMA_CONTROL", command="absorb")
        assert "error" not in await tb.dma_end()
        if command == "copy":
            assert tb.memory.read(address, len(data)) == data
        else:
            await tb.ready()
            await tb.check_digest(function, data)
        return under_way or ending == "finish"


@case()
async def commands_and_aborts(tb):
    """Draws mostly from the bins that are still empty, and fails if one stays so."""
    coverage, traffic = FunctionalCoverage(bins(tb.config)), Traffic(tb)
    for _ in range(ATTEMPTS_PER_BIN * len(coverage.hits)):
        if not coverage.empty():
            break
        fresh = tb.random.random() < 0.9
        command, mode, ending = tb.random.choice(coverage.empty() if fresh else list(coverage.hits))
        tb.rough = tb.random.random() < 0.3
        cocotb.log.info("cycle %d: %s %s, %s", tb.cycles, command, mode, ending)
        if await getattr(traffic, command)(mode, ending):
            coverage.hit(command, mode, ending)
        await traffic.board.check()
    assert coverage.empty() == []
    cocotb.log.info("%d bins, %d hits", len(coverage.hits), coverage.hits.total())
