"""The NTT and its inverse: four passes of two layers, with Barrett multiplication.

The two passes whose butterflies lie within 16 words keep those words transposed between them,
so that a vector always holds the same member of four butterflies.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from spicule.generate import twiddles
from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function, rodata
from spicule.generate.twiddles import RADIX4_PASSES, Ring

Twiddle = tuple[Vector | str, Vector | str]  # The factor, and round(factor 2^31 / q).
Quartet = tuple[Vector, ...]

GROUPS = {4: 8, 16: 8, 64: 4, 256: 8}  # In an iteration, by stride. A group is four vectors.
BEAM = 32
MINUS_Q, TABLE, SOURCE, TARGET = "r12", "r2", "r1", "r0"
PAIRS = [("r4", "r5"), ("r6", "r7"), ("r8", "r9"), ("r10", "r11"), ("r1", "r3")]
RING = '#include "arch/ring.h"\n'
LOAD_MINUS_Q = f"load_constant {MINUS_Q}, -RING_Q"
MIDDLE = 384  # An offset reaches 508 bytes, so the widest pass points here.


def _multiply(block: Block, x: Vector, twiddle: Twiddle) -> Vector:
    """Within (1/2 + |x| / 2^32) q."""
    quotient = block.op("vqrdmulh.s32", x, twiddle[1])
    return block.update("vmla.s32", block.op("vmul.i32", x, twiddle[0]), quotient, MINUS_Q)


def _sum_and_difference(block: Block, a: Vector, b: Vector) -> tuple[Vector, Vector]:
    difference = block.op("vsub.i32", a, b)
    return block.op("vadd.i32", a, b), difference


def _forward(block: Block, x: Iterator[Vector], factors: Iterator[Twiddle]) -> Quartet:
    """Takes members 3, 1, 2 and 0, and the outer, left and right twiddle, each when needed."""
    d, outer = next(x), next(factors)
    d = _multiply(block, d, outer)
    b, d = _sum_and_difference(block, next(x), d)
    c = _multiply(block, next(x), outer)
    a, c = _sum_and_difference(block, next(x), c)
    first = _sum_and_difference(block, a, _multiply(block, b, next(factors)))
    return *first, *_sum_and_difference(block, c, _multiply(block, d, next(factors)))


def _unreduced(block: Block, x: Iterator[Vector]) -> Quartet:
    """For inputs of at most 4. r4 to r8 hold Ring.unreduced_block()."""
    d, b = next(x), next(x)
    left = block.update("vmla.s32", block.op("vmul.i32", b, "r5"), d, "r6")
    right = block.update("vmla.s32", block.op("vmul.i32", b, "r7"), d, "r8")
    c = block.op("vmul.i32", next(x), "r4")
    a, c = _sum_and_difference(block, next(x), c)
    return *_sum_and_difference(block, a, left), *_sum_and_difference(block, c, right)


def _inverse(
    block: Block, x: Quartet, factors: Iterator[Twiddle], of_output_2: Twiddle | None = None
) -> Quartet:
    """Takes the left, right and outer twiddle, each when it is needed."""
    a, b = _sum_and_difference(block, x[0], x[1])
    b = _multiply(block, b, next(factors))
    c, d = _sum_and_difference(block, x[2], x[3])
    d = _multiply(block, d, next(factors))
    outer = next(factors)
    a, c = _sum_and_difference(block, a, c)
    c = _multiply(block, c, of_output_2 or outer)
    b, d = _sum_and_difference(block, b, d)
    return a, b, c, _multiply(block, d, outer)


def _last_inverse(block: Block, x: Quartet) -> Quartet:
    """Left and right carry the scale. The last two twiddles bring it to outputs 2 and 0."""
    a, b, c, d = _inverse(block, x, iter(PAIRS), PAIRS[3])
    b = block.update("vmla.s32", b, block.op("vrshr.s32", b, "#RING_BITS"), MINUS_Q)
    return _multiply(block, a, PAIRS[4]), b, c, d


def _members(
    block: Block, base: str, at: int, stride: int, order: Sequence[int]
) -> Iterator[Vector]:
    return (block.load(f"{base}, #{at + member * stride}") for member in order)


def _store(block: Block, x: Quartet, at: int, stride: int) -> None:
    for member, value in enumerate(x):
        block.store(value, f"{TARGET}, #{at + member * stride}")


def _scalar_twiddles(block: Block, at: int) -> Iterator[Twiddle]:
    for index, pair in enumerate(PAIRS):
        block.scalar(f"ldrd {pair[0]}, {pair[1]}, [{TABLE}, #{at + 8 * index}]")
        yield pair


def _vector_twiddles(block: Block) -> Iterator[Twiddle]:
    while True:
        yield block.load_next(TABLE), block.load_next(TABLE)


def _group_twiddles(block: Block, stride: int, group: int) -> Iterator[Twiddle]:
    """The widest pass loads its own before the loop."""
    if stride == 4:
        return _vector_twiddles(block)
    if stride == 16 or (stride == 64 and group == 0):
        return _scalar_twiddles(block, 24 * group)
    return iter(PAIRS)


def _place(stride: int, group: int) -> tuple[int, int]:
    """Where a group starts, and the bytes between its vectors."""
    if stride <= 16:
        return 4 * VECTOR_BYTES * group, VECTOR_BYTES
    return VECTOR_BYTES * group - MIDDLE * (stride == 256), stride


def _advance_table(block: Block, stride: int) -> None:
    if step := {16: 24 * GROUPS[16], 64: 24}.get(stride):
        block.advance(TABLE, step)


def _step(stride: int) -> int:
    return VECTOR_BYTES * GROUPS[stride] * (1 if stride == 256 else 4)


def _forward_pass(stride: int, *, small: bool = False) -> Block:
    """`stride` is the bytes between the members of a butterfly's group, untransposed."""
    block = Block()
    for group in range(GROUPS[stride]):
        at, spacing = _place(stride, group)
        x = _members(block, SOURCE, at, spacing, (3, 1, 2, 0))
        factors = _group_twiddles(block, stride, group)
        results = _unreduced(block, x) if small else _forward(block, x, factors)
        if stride <= 16:
            block.store_transposed(results, TARGET)
        else:
            _store(block, results, at, spacing)
    block.advance(SOURCE, _step(stride))
    if stride > 16:
        block.advance(TARGET, _step(stride))
    _advance_table(block, stride)
    return block


def _inverse_pass(block: Block, stride: int) -> Block:
    for group in range(GROUPS[stride]):
        at, spacing = _place(stride, group)
        if stride <= 16:
            x = block.load_transposed(SOURCE)
        else:
            x = tuple(_members(block, TARGET, at, spacing, range(4)))
        factors = _group_twiddles(block, stride, group)
        results = _last_inverse(block, x) if stride == 256 else _inverse(block, x, factors)
        _store(block, results, at, spacing)
    block.advance(TARGET, _step(stride))
    _advance_table(block, stride)
    return block


def _unrolled_inverse_pass(stride: int) -> Block:
    """As a loop, it would stall where each iteration begins."""
    block = Block()
    for _ in range(16 // GROUPS[stride]):
        _inverse_pass(block, stride)
    return block


def _scalar_row(ring: Ring, factors: Sequence[int]) -> list[int]:
    return twiddles.expanded(partial(ring.barrett, bits=31), factors)


def _vector_rows(ring: Ring, blocks: Sequence[Sequence[int]]) -> list[list[int]]:
    """Word n of four blocks' twiddles makes one vector."""
    rows = [_scalar_row(ring, factors) for factors in blocks]
    quartets = (rows[start : start + 4] for start in range(0, len(rows), 4))
    return [[row[n] for n in range(6) for row in quartet] for quartet in quartets]


def _entry(name: str, table: str, registers: str, *, small: bool) -> Function:
    function = Function(f"RING_KERNEL({name})")
    function.emit(f"load_address {TABLE}, {table}", f"ldm {TABLE}, {{{registers}}}", LOAD_MINUS_Q)
    function.emit(f"add {SOURCE}, #{MIDDLE}", f"add {TARGET}, #{MIDDLE}")
    function.loop(16 // GROUPS[256], _forward_pass(256, small=small), BEAM)
    return function


def _forward_tables(ring: Ring) -> str:
    blocks = [[ring.block_zetas(k) for k in blocks] for blocks in RADIX4_PASSES]
    rows = [_scalar_row(ring, factors) for early in blocks[:3] for factors in early]
    tables: dict[str, Sequence[Sequence[int]]] = {
        ".Lunreduced_twiddles": [[*ring.unreduced_block(1), 0]],  # Padded to a doubleword.
        ".Ltwiddles": [*rows, *_vector_rows(ring, blocks[3])],
    }
    return rodata(f"{ring.prefix}_ntt", tables)


def forward() -> str:
    small = _entry("ntt_small", ".Lunreduced_twiddles", "r4-r8", small=True)
    full = _entry("ntt", ".Ltwiddles", "r4-r9", small=False)
    rest = Function("")
    rest.emit(f"load_address {TABLE}, (.Ltwiddles + 24)")
    for stride, travelled in ((64, MIDDLE + 256), (16, 1024), (4, 1024)):
        rest.emit(f"sub {TARGET}, #{travelled}", f"mov {SOURCE}, {TARGET}")
        rest.loop(16 // GROUPS[stride], _forward_pass(stride), BEAM)
    small.emit(*rest.lines)
    full.emit(*rest.lines)
    return "\n".join([RING, small.text(), full.text(), twiddles.for_both_rings(_forward_tables)])


def _inverse_tables(ring: Ring) -> str:
    def factors(k: int) -> list[int]:
        outer, left, right = ring.inverse_zetas(k)
        return [left, right, outer]

    left, right, outer = factors(1)
    scale = ring.inverse_scale
    last = [left * scale, right * scale, outer, outer * scale, scale]
    for factor, quotient in (ring.barrett(each, 31) for each in last[3:]):
        # These meet sums of 256 inputs, and must leave less than 0.77q.
        assert abs(factor * 2**31 / ring.q - quotient) * 256 * ring.q / 2**31 < 0.27
    rows = _vector_rows(ring, [factors(k) for k in RADIX4_PASSES[3]])
    rows += [_scalar_row(ring, factors(k)) for k in [*RADIX4_PASSES[2], *RADIX4_PASSES[1]]]
    return rodata(f"{ring.prefix}_invntt", {".Ltwiddles": [*rows, _scalar_row(ring, last)]})


def inverse() -> str:
    function = Function("RING_KERNEL(invntt)")
    function.emit(f"load_address {TABLE}, .Ltwiddles", f"mov {SOURCE}, {TARGET}", LOAD_MINUS_Q)
    function.loop(16 // GROUPS[4], _inverse_pass(Block(), 4), BEAM)
    function.emit(f"sub {TARGET}, #1024", f"mov {SOURCE}, {TARGET}")
    function.block(_unrolled_inverse_pass(16), BEAM)
    function.emit(f"sub {TARGET}, #1024")
    function.block(_unrolled_inverse_pass(64), BEAM)
    function.emit(f"sub {TARGET}, #{1024 - MIDDLE}", f"ldm {TABLE}!, {{r4-r11}}")
    function.emit(f"ldrd r1, r3, [{TABLE}]")
    function.block(_unrolled_inverse_pass(256), BEAM)
    return "\n".join([RING, function.text(), twiddles.for_both_rings(_inverse_tables)])
