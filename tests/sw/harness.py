"""Calls the library's functions from Python, natively or on a simulated core."""

import ctypes
import numbers
import struct
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from elftools.elf.elffile import ELFFile

from spicule import firmware
from spicule.config import Architecture, Offload, Simulator

MAX_ARGUMENTS = 12
GUARD = bytes(range(0xD0, 0xF0))
ALIGNMENT = 16
REMEMBERED_BUFFERS = 64


@dataclass(frozen=True)
class Misaligned:
    """A buffer to place `offset` bytes past an aligned address."""

    buffer: object
    offset: int


class Arena:
    """Places buffers. Each keeps its address from call to call, so a context may point to another.

    When space runs out, the buffer that has been unused for longest gives way.
    """

    def __init__(self, start, size):
        self.start, self.end = start, start + size
        self.places = {}  # In the order of use. Holding a buffer keeps its id from being reused.

    def place(self, buffer, size, offset):
        """The address of `size` bytes with room for a guard on each side."""
        key = (id(buffer), size, offset)
        span = -(-(offset + size + 2 * len(GUARD)) // ALIGNMENT) * ALIGNMENT
        self.places[key] = self.places.pop(key, None) or (self._allocate(span), span, buffer)
        return self.places[key][0] + len(GUARD) + offset

    def _allocate(self, span):
        while True:
            free = self.start
            for start, length in sorted(place[:2] for place in self.places.values()):
                if start - free >= span:
                    break
                free = start + length
            if free + span <= self.end and len(self.places) < REMEMBERED_BUFFERS:
                return free
            assert self.places, f"a buffer does not fit in {self.end - self.start} bytes"
            del self.places[next(iter(self.places))]


class Library:
    arena: Arena

    def call(self, symbol, *args, returns_pointer=False):
        """Returns the result as a C int, or as an address.

        An integer is passed by value and None as a null pointer. A buffer (bytes, bytearray, numpy
        array) is copied in and passed by address; afterwards a mutable one is copied back. A write
        to an immutable buffer, or just outside any buffer, fails the test.
        """
        assert len(args) <= MAX_ARGUMENTS
        words, views, keys = [], {}, set()
        for arg in args:
            if arg is None or isinstance(arg, numbers.Integral):
                words.append(int(arg or 0))
                continue
            buffer, offset = (arg.buffer, arg.offset) if isinstance(arg, Misaligned) else (arg, 0)
            view = memoryview(buffer)
            assert view.c_contiguous, f"argument {len(words)} of {symbol} is not contiguous"
            words.append(self.arena.place(buffer, view.nbytes, offset))
            views[len(words) - 1] = view
            keys.add((id(buffer), view.nbytes, offset))
        assert keys <= self.arena.places.keys(), f"the buffers of {symbol} overfill the arena"

        before = {words[i] - len(GUARD): GUARD + v.tobytes() + GUARD for i, v in views.items()}
        result, after = self._call(symbol, words, before)
        for index, view in views.items():
            region = after[words[index] - len(GUARD)]
            content = region[len(GUARD) : -len(GUARD)]
            assert region.startswith(GUARD), f"{symbol} wrote before argument {index}"
            assert region.endswith(GUARD), f"{symbol} wrote past argument {index}"
            if view.readonly:
                assert content == view.tobytes(), f"{symbol} wrote to its constant argument {index}"
            elif content:
                view.cast("B")[:] = content
        return result if returns_pointer else ctypes.c_int32(result).value


class NativeLibrary(Library):
    name = "native"
    ARENA_BYTES = 16 << 20

    def __init__(self, shared_object=None):
        self.code = ctypes.CDLL(shared_object or firmware.build_native())
        self.memory = ctypes.create_string_buffer(self.ARENA_BYTES + ALIGNMENT)
        start = ctypes.addressof(self.memory)
        self.arena = Arena(start + -start % ALIGNMENT, self.ARENA_BYTES)

    def address_of(self, symbol):
        return ctypes.addressof(ctypes.c_char.in_dll(self.code, symbol))

    def read(self, address, length):
        return ctypes.string_at(address, length)

    def write(self, address, data):
        ctypes.memmove(address, bytes(data), len(data))

    def _call(self, symbol, words, regions):
        for address, data in regions.items():
            self.write(address, data)
        function = self.code[symbol]
        function.restype = ctypes.c_size_t
        result = function(*map(ctypes.c_size_t, words))
        return result, {address: self.read(address, len(data)) for address, data in regions.items()}


@dataclass(frozen=True)
class Convention:
    """How many registers a call uses in each way, in the order of `trampoline`."""

    trampoline: str
    arguments: int
    scratch: int
    preserved: int
    stacked: str = "I"  # The format of an argument on the stack.


THUMB = Convention("call_on_stack.S", 4, 5, 8)  # r0 to r3 and r12; r4 to r11.
M55 = Convention("call_on_stack_m55.S", 4, 5, 8)
RV32 = Convention("call_on_stack_rv32.S", 8, 15, 14)  # a0 to a7 and t0 to t6; s0 to s11, gp, tp.
A64 = Convention("call_on_stack_a64.S", 8, 18, 11, "Q")  # x0 to x17; x19 to x29.
CONVENTIONS = {Architecture.ARMV81M: M55, Architecture.RV32: RV32, Architecture.AARCH64: A64}


class SimulatedLibrary(Library):
    """The library in call_server.c. It boots on first use, and again after a fault or close().

    Of the last call it keeps `cycles` (beyond those of a function that returns at once),
    `stack_bytes`, `stack_residue` and `scratch_registers`. On a core with MVE it also keeps
    `vector_registers`: s0 to s15 and P0, which were zero before the call. Without `watch_stack` it
    keeps nothing of the stack, whose search takes longer than most kernels.
    """

    WRITE, READ, CALL, CALL_UNWATCHED = range(4)
    STRUCT_VECTORS = struct.Struct("<33I")
    PRESERVED_VECTORS = tuple(0x01010101 * register for register in range(16, 32))
    NEON_AT_A_CALL = b"".join(bytes([n * (8 <= n < 16)] * 8 + [0] * 8) for n in range(32))

    def __init__(self, system, extra_sources=(), watch_stack=True, **simulation_options):
        self.system, self._options = system, simulation_options
        self.name, self._watch_stack = system.core.name, watch_stack
        self._convention = CONVENTIONS.get(system.core.architecture, THUMB)
        names = ("call_server.c", self._convention.trampoline)
        sources = [Path(__file__).with_name(name) for name in names]
        self.elf = firmware.link_program(system, [*sources, *extra_sources], whole_library=True)
        with self.elf.open("rb") as file:
            table = list(ELFFile(file).get_section_by_name(".symtab").iter_symbols())
        # Where names collide, the global symbol wins: it comes last in the table.
        self.symbols = {symbol.name: symbol.entry for symbol in table}
        self.arena = Arena(self.address_of("arena"), self.symbols["arena"].st_size)
        self._running = ExitStack()
        self._simulation = None

    def address_of(self, symbol):
        return self.symbols[symbol].st_value

    def read(self, address, length):
        return self._exchange(self._read_request(address, length), length)

    def write(self, address, data):
        self._exchange(self._write_request(address, bytes(data)), 0)

    @property
    def stack_residue(self):
        """The bytes that the last call left below its caller's frame, lowest first."""
        return self.read(self._stack - self.stack_bytes, self.stack_bytes)

    def close(self):
        """Stops the simulator, so that the next call finds the core and the accelerator reset."""
        self._simulation = None
        self._running.close()

    def _boot(self):
        from spicule.simulator import Simulation

        if self._simulation is None:
            hardware = self.system
            if hardware.core.simulator is Simulator.SOC and hardware.offload is Offload.NONE:
                hardware = replace(hardware, offload=Offload.SAMPLE)  # One build serves both.
            simulation = Simulation(hardware, self.elf, **self._options)
            self._simulation = self._running.enter_context(simulation)
            (self._stack,) = struct.unpack("<I", self._exchange(b"", 4))
            self._overhead = 0
            self._call("return_at_once", [], {})
            self._overhead = self.cycles

    def _exchange(self, requests, reply_length):
        self._boot()
        try:
            self._simulation.write(requests)
            return self._simulation.read(reply_length)
        except BaseException:
            self.close()
            raise

    def _write_request(self, address, data):
        return struct.pack("<3I", self.WRITE, address, len(data)) + data

    def _read_request(self, address, length):
        return struct.pack("<3I", self.READ, address, length)

    def _call(self, symbol, words, regions):
        self._boot()
        assert all(-(2**31) <= word < 2**32 for word in words), "an argument exceeds 32 bits"
        words = [word % 2**32 for word in words] + [0] * (MAX_ARGUMENTS - len(words))
        record = self.address_of("current_call")
        passed, scratch = self._convention.arguments, self._convention.scratch
        preserved = [0x01010101 * (4 + index) for index in range(self._convention.preserved)]
        registers = [*words[:passed], *[0] * (scratch - passed), *preserved]
        call = [self.address_of(symbol), *registers, self._stack, 0, 0]
        layout = struct.Struct(f"<{len(call)}I")
        regions = regions | {record: layout.pack(*call)}
        vectors = "vector_registers" in self.symbols and self.address_of("vector_registers")
        if vectors:
            regions[vectors] = self.STRUCT_VECTORS.pack(*[0] * 16, *self.PRESERVED_VECTORS, 0)
        neon = "neon_registers" in self.symbols and self.address_of("neon_registers")
        if neon:
            regions[neon] = self.NEON_AT_A_CALL
        requests = [self._write_request(address, data) for address, data in regions.items()]
        stacked = struct.pack(
            f"<{MAX_ARGUMENTS - passed}{self._convention.stacked}", *words[passed:]
        )
        requests.append(self._write_request(self._stack, stacked))
        operation = self.CALL if self._watch_stack else self.CALL_UNWATCHED
        requests.append(struct.pack("<3I", operation, 0, 0))
        requests += [self._read_request(address, len(data)) for address, data in regions.items()]
        reply = self._exchange(b"".join(requests), sum(map(len, regions.values())))

        after = {}
        for address, data in regions.items():
            after[address], reply = reply[: len(data)], reply[len(data) :]
        _, *registers, stack, cycles, deepest = layout.unpack(after[record])
        self.scratch_registers = tuple(registers[:scratch])
        self.cycles = cycles - self._overhead
        assert registers[scratch:] == preserved, f"{symbol} did not preserve its caller's registers"
        assert stack == self._stack, f"{symbol} did not restore the stack pointer"
        if self._watch_stack:
            self.stack_bytes = self._stack - deepest
            assert deepest > self.address_of("board_stack_limit"), f"{symbol} overflowed the stack"
        if vectors:
            left = self.STRUCT_VECTORS.unpack(after[vectors])
            self.vector_registers = (*left[:16], left[32])
            assert left[16:32] == self.PRESERVED_VECTORS, f"{symbol} did not preserve s16 to s31"
        if neon:
            left = [after[neon][16 * n :][:16] for n in range(32)]
            kept = [self.NEON_AT_A_CALL[16 * n :][:8] for n in range(8, 16)]
            assert [each[:8] for each in left[8:16]] == kept, f"{symbol} did not preserve d8 to d15"
            scratch_halves = (each[8 * (n in range(8, 16)) :] for n, each in enumerate(left))
            self.scratch_registers += tuple(map(any, scratch_halves))
        return registers[0], after
