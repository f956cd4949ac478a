"""The testbench: owns the bus model, and speaks in registers, hashes and polynomials."""

import cocotb
from cocotb.clock import Clock
from cocotb.handle import Immediate
from cocotb.triggers import FallingEdge, RisingEdge, Timer, with_timeout

from bench import reference
from bench.buses import MODELS
from bench.memory import Memory
from bench.registers import (
    REGISTERS,
    STATUS,
    from_words,
    get,
    put,
    put_bytes,
    request,
    unpack,
    words,
)

MAX_WAIT_STATES = 16
PERIOD_NS = 10
COUNTERS = ("cycles", "wait_states", "waited", "longest_wait", "errors", "violations")
IDLE_INPUTS = ("tamper", "nonsecure", "other_waits", "script_words", "rst_n")


class TB:
    """With `rough` set, bursts have idle cycles and back-pressure in them, and are abandoned and
    begun again, and the DMA's memory has wait states."""

    def __init__(self, dut, config, storage, random):
        self.dut, self.config, self.storage, self.random = dut, config, storage, random
        self.core = dut.gen_bus.u_dut.u_core
        self.memory = Memory(dut.u_memory)
        self.rough = False

    cycles = property(lambda self: int(self.dut.cycles.value))
    wait_states = property(lambda self: int(self.dut.wait_states.value))
    longest_wait = property(lambda self: int(self.dut.longest_wait.value))
    bus_errors = property(lambda self: int(self.dut.errors.value))
    irq = property(lambda self: int(self.dut.irq.value))

    async def power_up(self):
        for name in (*COUNTERS, *IDLE_INPUTS):
            self.dut[name].value = Immediate(0)
        self.dut.privileged.value = Immediate(1)
        self.memory.clear()
        self.bus = MODELS[self.config.bus](self.dut, self.random)
        Clock(self.dut.clk, PERIOD_NS, unit="ns").start(start_high=False)
        await self.restart(self.random)

    async def restart(self, junk):
        """Resets and enables the block, from random contents in every flip-flop and memory word."""
        self.dut.rst_n.value = 0
        await FallingEdge(self.dut.clk)
        self.scramble(junk)
        await self.reset()
        await self.write("ENABLE")

    def scramble(self, junk):
        if "zeros" not in cocotb.plusargs:
            self.storage.scramble(junk)

    async def conclude(self):
        """What must hold after every case."""
        await self.idle(2)
        assert self.longest_wait <= MAX_WAIT_STATES
        assert not int(self.dut.violations.value), "the block broke its bus's protocol"
        assert not self.memory.complaints()
        assert self.config.bus_error or not self.bus_errors
        assert not (await self.status()).fault

    # Time and pins.

    async def idle(self, cycles):
        if cycles > 1:
            await Timer((cycles - 1) * PERIOD_NS + 1, "ns")
        if cycles:
            await RisingEdge(self.dut.clk)

    async def reset(self):
        self.dut.rst_n.value = 0
        await self.idle(2)
        self.dut.rst_n.value = 1
        await self.idle(1)
        self.bus.forget()

    async def tamper(self, cycles=1):
        self.dut.tamper.value = 1
        await self.idle(cycles)
        self.dut.tamper.value = 0
        await self.idle(3)

    async def upset(self, way):
        """Raises the fault, and returns its cause."""
        if way in ("reset", "tamper"):
            await getattr(self, way)()
        else:
            await self.write({"misuse": "ID", "zeroize": "ZEROIZE"}[way])
        return {"misuse": "access", "tamper": "tamper"}.get(way, "restart")

    async def act_as(self, privileged=1, nonsecure=0):
        self.dut.privileged.value, self.dut.nonsecure.value = privileged, nonsecure
        await self.idle(1)

    async def settle(self):
        """Until the background work is over."""
        await FallingEdge(self.dut.clk)
        while self.dut.busy.value:
            await with_timeout(FallingEdge(self.dut.busy), self.job_cycles * PERIOD_NS, "ns")
            await FallingEdge(self.dut.clk)
        await RisingEdge(self.dut.clk)

    async def poll(self, register, condition, cycles):
        """Reads until the condition holds, ever less often, for at most so many cycles."""
        begin = self.cycles
        while not condition(word := await self.read(register)):
            waited = self.cycles - begin
            assert waited < cycles and not self.core.fault_q.value, (register, await self.status())
            await self.idle(self.random.randint(0, min(waited, 200)))
        return word

    # The bus.

    async def transfer(self, *transfers):
        """As close together as the bus allows. Returns what each one read."""
        results = await self.bus.transfer(transfers, self.rough)
        assert len(results) == len(transfers)
        return results

    async def burst(self, transfers):
        """As load or store multiple instructions would issue them."""
        if not self.rough:
            return await self.transfer(*transfers) if transfers else []
        results = []
        while len(results) < len(transfers):
            group = transfers[len(results) :][: self.random.randint(1, 14)]
            if self.random.getrandbits(1):
                await self.transfer(*group[: self.random.randint(1, len(group))])
            await self.idle(self.random.randint(0, 3))
            results += await self.transfer(*group)
        return results

    async def write(self, register, value=0, **fields):
        await self.transfer(put(register, value, **fields))

    async def read(self, register):
        return (await self.transfer(get(register)))[0]

    async def write_bytes(self, register, data):
        await self.burst(put_bytes(register, data))

    async def read_bytes(self, register, length, offset=0):
        results = await self.burst([get(register, offset + i) for i in range(0, length, 4)])
        return from_words(results)[:length]

    async def status(self):
        return unpack("STATUS", await self.read("STATUS"))

    async def refused(self, cause, *transfers):
        """The last transfer, and no other, must be refused. Leaves the block enabled again."""
        await self.idle(1)
        errors = self.bus_errors
        *_, before, data, after, _ = await self.transfer(
            *transfers[:-1], STATUS, transfers[-1], STATUS, put("ENABLE")
        )
        before, after = unpack("STATUS", before), unpack("STATUS", after)
        assert (before.fault, data, after.fault, after.cause) == (0, 0, 1, cause), transfers[-2:]
        assert self.bus_errors - errors == self.config.bus_error
        await self.ready()

    # The sponge.

    @property
    def job_cycles(self):
        """More than all the jobs in the queue can take."""
        each = (2500 if self.config.folded else 1000) * (1 + self.config.gaussian)
        return each * (self.config.slots + 6)

    async def ready(self):
        await self.poll("STATUS", lambda word: unpack("STATUS", word).ready, self.job_cycles)

    async def just_ready(self):
        """Polls without a pause, so that the next access may still have to wait."""
        for _ in range(200):
            if (await self.status()).ready:
                return
        raise AssertionError("the sponge is not ready")

    async def start(self, function, position=0):
        await self.ready()
        self.rate, self.position = reference.RATES[function], position
        await self.write("START", hash=function, position=position)

    async def permute(self):
        await self.write("PERMUTE")
        await self.ready()

    def message_write(self, data):
        """Of 1, 2 or 4 bytes at the position, with noise in the other lanes."""
        size = len(data)
        offset = self.position - self.position % size
        write = put("MESSAGE", int.from_bytes(data, "little"), offset, size)
        noise = self.random.getrandbits(32) & ~((1 << 8 * size) - 1 << offset % 4 * 8)
        self.position += size
        return write._replace(data=write.data | noise)

    async def absorb(self, data, sizes=(4,)):
        """In writes of the given sizes, and single bytes at the end."""
        while data or self.position >= self.rate:
            block = []
            while data and self.position < self.rate:
                size = self.random.choice([size for size in sizes if size <= len(data)] or [1])
                block.append(self.message_write(data[:size]))
                data = data[size:]
            await self.burst(block)
            if self.position >= self.rate:
                self.position -= self.rate
                await self.permute()

    async def read_output(self, length):
        await self.ready()
        output = await self.read_bytes("DIGEST", min(length, self.rate))
        while len(output) < length:
            await self.permute()
            output += await self.read_bytes("DIGEST", min(length - len(output), self.rate))
        return output

    async def squeeze(self, length):
        await self.write("PAD")
        return await self.read_output(length)

    async def check_digest(self, function, message, shake_length=16):
        expected = reference.digest(function, message, shake_length)
        assert await self.squeeze(len(expected)) == expected, (function, len(message))

    async def check_hash(self, function, message, shake_length=16, sizes=(4,)):
        await self.start(function)
        await self.absorb(message, sizes)
        await self.check_digest(function, message, shake_length)

    async def save(self):
        await self.ready()
        start, partial = await self.transfer(get("START"), get("PARTIAL"))
        return start, partial, await self.read_bytes("STATE", 200)

    async def restore(self, saved):
        start, partial, state = saved
        await self.ready()
        await self.transfer(put("START", start), put("PARTIAL", partial))
        await self.write_bytes("STATE", state)
        context = unpack("START", start)
        self.rate, self.position = reference.RATES[context.hash], context.position

    # The samplers.

    async def new_seed(self, register, length=None):
        seed = self.random.randbytes(length or 4 * REGISTERS[register].words)
        await self.write_bytes(register, seed)
        return seed

    async def new_seeds(self):
        """Returns the seed of each kind of sample."""
        seeds = {
            name: await self.new_seed(name) for name in dict.fromkeys(reference.SEED_OF.values())
        }
        return {sample: seeds[name] for sample, name in reference.SEED_OF.items()}

    def script_sponge(self, output):
        """Each job from now on gets these bytes in place of the first that the sponge gives."""
        for index, word in enumerate(words(output)):
            self.dut.script[index].value = word
        self.dut.script_words.value = len(output) // 4

    async def request(self, sample, slot=0, count=1, nonce=0):
        await self.transfer(request(sample, slot, count, nonce))

    async def acquire(self, slot, count=1):
        wanted = (1 << count) - 1 << slot
        await self.poll("VALID", lambda valid: valid & wanted == wanted, self.job_cycles)

    async def check_slot(self, slot, sample, seed, nonce, whole=False, script=b""):
        """Unless `whole`, reads the ends and a few words between."""
        await self.acquire(slot)
        expected = reference.slot_words(sample, seed, nonce, script)
        indices = range(len(expected))
        if not whole:
            nonzero = [index for index in indices if expected[index]]
            indices = [
                0,
                indices[-1],
                nonzero[-1] if nonzero else 1,
                *self.random.sample(indices, 5),
            ]
        found = await self.burst([get("SLOT", (slot << 10) + 4 * index) for index in indices])
        assert found == [expected[index] for index in indices], (slot, sample, nonce)

    # The DMA.

    def place(self, length, alignment):
        """Picks memory anywhere in the address space, and lets the DMA reach only that."""
        address = self.random.randrange(0, (1 << 32) - length - 4, 4) + alignment
        self.memory.allow(address, length)
        self.memory.set_waits(self.random.getrandbits(63) if self.rough else 0)
        return address

    def place_message(self, message, alignment):
        address = self.place(len(message), alignment)
        self.memory.write(address, message, self.random)
        return address

    async def dma_start(self, command, address, length, slot=0):
        control = put("DMA_CONTROL", command=command, slot=slot)
        await self.transfer(put("DMA_ADDRESS", address), put("DMA_LENGTH", length), control)

    async def dma_status(self):
        """The names of the bits that are set."""
        status = unpack("DMA_STATUS", await self.read("DMA_STATUS"))
        return {name for name, bit in vars(status).items() if bit}

    async def dma_end(self):
        begin = self.cycles
        while (status := await self.dma_status()) & {"absorbing", "copying"}:
            assert self.cycles - begin < 10_000
            await self.idle(self.random.randint(0, min(self.cycles - begin, 100)))
        return status

    async def dma_absorb(self, message, alignment):
        await self.dma_start("absorb", self.place_message(message, alignment), len(message))
        assert await self.dma_end() == {"done"}
        self.position = (self.position + len(message)) % self.rate
        await self.ready()
