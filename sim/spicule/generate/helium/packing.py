"""Bit fields. Each lane works through its own run of coefficients, which fills whole words, so all
lanes shift alike. Gathers and scatters bring the runs together."""

from collections.abc import Sequence
from dataclasses import dataclass

from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function, aligned_only, scalar_kernels
from spicule.generate.twiddles import Q

LANES = 4


def _run_length(bits: int) -> int:
    return 32 if bits % 2 else 16


@dataclass
class _Runs:
    """Four runs of `words` words each, one after another."""

    block: Block
    pointer: str
    offsets: Vector
    words: int
    position: int = 0

    def _step(self) -> None:
        self.position += 1
        others = (LANES - 1) * self.words if self.position == self.words else 0
        self.block.advance(self.pointer, 4 * (1 + others))

    def read(self) -> Vector:
        value = self.block.gather(self.pointer, self.offsets)
        self._step()
        return value

    def write(self, value: Vector) -> None:
        self.block.scatter(value, self.pointer, self.offsets)
        self._step()


def runs_of(function: Function, block: Block, pointer: str, register: int, words: int) -> _Runs:
    return _Runs(block, pointer, function.stepped(register, 4 * words), words)


class Fields:
    def __init__(self, runs: _Runs, bits: int) -> None:
        self.runs, self.block, self.bits = runs, runs.block, bits
        self.shift, self.word = 0, Vector()

    def put(self, value: Vector) -> None:
        """Bits above the field do no harm: the next field overwrites them."""
        shift, end = self.shift, self.shift + self.bits
        self.word = self.block.update("vsli.32", self.word, value, f"#{shift}") if shift else value
        if end >= 32:
            self.runs.write(self.word)
        if end > 32:
            self.word = self.block.op("vshr.u32", value, f"#{32 - shift}")
        self.shift = end % 32

    def get(self, mask: Vector) -> Vector:
        shift, end = self.shift, self.shift + self.bits
        if shift == 0:
            self.word = self.runs.read()
        value = self.block.op("vshr.u32", self.word, f"#{shift}") if shift else self.word
        if end > 32:
            self.word = self.runs.read()
            value = self.block.update("vsli.32", value, self.word, f"#{32 - shift}")
        self.shift = end % 32
        return value if end == 32 else self.block.op("vand", value, mask)


class _InRounds(Function):
    """Word gathers and scatters need alignment. So other bytes pass through the stack, and the
    kernel is called for one round at a time, with the number of rounds in r3."""

    def __init__(self, name: str, bits: int, *, packs: bool) -> None:
        self.run, self._packs = _run_length(bits), packs
        self.words, self._rounds = self.run * bits // 32, 256 // LANES // self.run
        entry = [f"tst r{int(not packs)}, #3", "bne 8f", f"movs r3, #{self._rounds}", "7:"]
        super().__init__(f"spicule_poly_{'' if packs else 'un'}pack_{name}", before_saving=entry)

    def rounds(self, body: Block) -> None:
        self.emit("mov lr, r3", ".p2align 2", "1:")
        self.block(body)
        self.emit("le lr, 1b")

    def _unaligned(self) -> list[str]:
        """r4 is the bytes, r5 the coefficients, r6 the limit, and r7 whether all were within it."""
        places = [f"[sp, #{VECTOR_BYTES * n}]" for n in range(self.words)]
        bytes_at, coefficients_at = ("r0", "r1") if self._packs else ("r1", "r0")
        call = [f"mov {bytes_at}, sp", f"mov {coefficients_at}, r5", "mov r2, r6", "movs r3, #1"]
        call += ["bl 7b", "ands r7, r0", f"add r5, #{4 * LANES * self.run}"]
        if self._packs:
            call += [f"vldrw.u32 q0, {at}; vstrb.8 q0, [r4], #{VECTOR_BYTES}" for at in places]
        else:
            call[:0] = [f"vldrb.u8 q0, [r4], #{VECTOR_BYTES}; vstrw.32 q0, {at}" for at in places]
        frame = VECTOR_BYTES * self.words
        start = ["push {r4-r8, lr}", f"sub sp, #{frame}", f"mov r4, {bytes_at}"]
        start += [f"mov r5, {coefficients_at}", "mov r6, r2", "movs r7, #1"]
        end = ["subs r8, #1", "bne 9b", "mov r0, r7", f"add sp, #{frame}", "pop {r4-r8, pc}"]
        lines = ["8:", *start, f"mov r8, #{self._rounds}", "9:", *call, *end]
        return [each for line in lines for each in line.split("; ")]

    def text(self, after: Sequence[str] = ()) -> str:
        return super().text([*after, *self._unaligned()])


def _pack(name: str, bits: int, top: int) -> Function:
    function, block = _InRounds(name, bits, packs=True), Block()
    fields = Fields(runs_of(function, block, "r0", 0, function.words), bits)
    coefficients, tops = runs_of(function, block, "r1", 1, function.run), function.filled(2, top)
    for _ in range(function.run):
        fields.put(block.op("vsub.i32", tops, coefficients.read()))
    function.rounds(block)
    return function


def return_whether_within(
    function: Function, largest: Vector, limit: str, lane_bits: int = 32
) -> None:
    function.emit("mov r0, #0", f"vmaxv.u{lane_bits} r0, q{largest.register}")
    function.emit(f"sub r0, {limit}, r0", "mvn r0, r0", "lsr r0, #31")


def _unpack(name: str, bits: int, top: int | None, *, checked: bool) -> Function:
    function, block = _InRounds(name, bits, packs=False), Block()
    run = function.run
    fields = Fields(runs_of(function, block, "r1", 0, function.words), bits)
    coefficients, mask = runs_of(function, block, "r0", 1, run), function.filled(2, 2**bits - 1)
    tops = function.filled(3, top) if top else None
    largest = function.filled(4, 0) if checked else None
    for _ in range(run):
        value = fields.get(mask)
        if tops:
            value = block.op("vsub.i32", tops, value)
        if largest:
            largest = block.update("vmaxa.s32", largest, value)
        coefficients.write(value)
    function.rounds(block)
    if largest:
        return_whether_within(function, largest, "r2")
    return function


def packing() -> str:
    signed = [("s_3", 3, 2), ("s_4", 4, 4), ("z_18", 18, 2**17), ("z_20", 20, 2**19)]
    functions = [
        *(_pack(*field) for field in signed),
        *(_unpack(*field, checked=True) for field in signed),
        _unpack("t1", 10, None, checked=False),
        _unpack("t0", 13, 2**12, checked=False),
    ]
    return "\n".join(function.text() for function in functions)


def power2round() -> str:
    """t1 is the top of t + 2^12 - 1, and 2^12 - t0 the complement of its low 13 bits."""
    function, block = aligned_only("spicule_poly_power2round", "r0", "r1"), Block()
    t1 = Fields(runs_of(function, block, "r0", 0, 10), 10)
    t0 = Fields(runs_of(function, block, "r1", 1, 13), 13)
    a = runs_of(function, block, "r2", 2, 32)
    b = _Runs(block, "r3", a.offsets, 32)
    modulus, raise_by = function.constant("r4", Q), function.constant("r12", 4095)
    for _ in range(32):
        t = block.op("vadd.i32", a.read(), b.read())
        t = block.update("vmla.s32", t, block.op("vshr.u32", t, "#31"), modulus)
        raised = block.op("vadd.i32", t, raise_by)
        t1.put(block.op("vshr.u32", raised, "#13"))
        t0.put(block.op("vmvn", raised))
    function.loop(2, block, width=4)
    return f"{scalar_kernels('arch/armv7m/power2round.S', [function])}\n{function.text()}"
