"""The NTT and its inverse in two passes of four layers, with Barrett multiplication.

After Kim, Song, Youn and Seo: layers are merged, and 16 vectors stay in registers through a pass.
With SPICULE_INTERLEAVE, the integer unit takes every fourth block of the narrow pass beside NEON.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial

from spicule.generate import twiddles
from spicule.generate.list_scheduler import Value
from spicule.generate.neon.stream import PRESERVED, Stream, function, woven
from spicule.generate.twiddles import Ring

TARGET, SOURCE, TABLE, COUNT, WALKER = "x0", "x1", "x2", "w3", "x4"
BLOCK_BYTES = 64  # Of the 16 coefficients that the narrow pass transforms together.
MINUS_Q, HALF = 5, 6  # The integer unit's constants.
SCALAR_REGISTERS = [*range(7, 18), *PRESERVED]

Factor = Callable[[Ring, int], int]  # Of the ring, and of the loop's iteration.
Operand = tuple[Value, str]  # A register, and which of its lanes.
Twiddle = tuple[Operand, Operand]  # The factor, and round(factor 2^31 / q).


def _zeta(k: int, power: int, step: int = 0, *, scaled: bool = False) -> Factor:
    """Of block k, which each iteration moves on by `step`."""

    def factor(ring: Ring, iteration: int) -> int:
        zeta = pow(ring.zeta(k + step * iteration), power, ring.q)
        return zeta * ring.inverse_scale if scaled else zeta

    return factor


@dataclass
class _Table:
    """A pass's twiddles, laid out in the order in which its code loads them."""

    load: Callable[[int], Value]  # A vector, from its offset.
    words: list[tuple[Factor, int]] = field(default_factory=list)  # And which of its two forms.
    _half_used: tuple[Value, int] | None = None

    def _vector(self, words: Sequence[tuple[Factor, int]]) -> Value:
        self.words += words
        return self.load(4 * (len(self.words) - 4))

    def in_lanes(self, factor: Factor) -> Twiddle:
        """Two twiddles share a vector."""
        pair = [(factor, 0), (factor, 1)]
        if self._half_used is None:
            vector, lane = self._vector(pair * 2), 0
            self._half_used = vector, len(self.words) - 2
        else:
            (vector, at), lane, self._half_used = self._half_used, 2, None
            self.words[at : at + 2] = pair
        return (vector, f"s[{lane}]"), (vector, f"s[{lane + 1}]")

    def in_vectors(self, factors: Sequence[Factor]) -> Twiddle:
        plain, quotient = (self._vector([(each, form) for each in factors]) for form in (0, 1))
        return (plain, "4s"), (quotient, "4s")

    def in_scalars(self, code: Stream, factor: Factor) -> Twiddle:
        self.words += [(factor, 0), (factor, 1)]
        plain, quotient = (code.load(TABLE, 4 * (len(self.words) - back)) for back in (2, 1))
        return (plain, ""), (quotient, "")

    @property
    def size(self) -> int:
        return -(-len(self.words) // 4) * 16

    def rows(self, ring: Ring, iterations: int) -> Iterator[list[int]]:
        for iteration in range(iterations):
            row = [ring.barrett(factor(ring, iteration), 31)[form] for factor, form in self.words]
            row += [0] * (self.size // 4 - len(row))
            yield from (row[start : start + 8] for start in range(0, len(row), 8))


@dataclass
class _Unit:
    """The arithmetic on NEON's four lanes, or on the integer unit's one."""

    code: Stream
    minus_q: Operand | None = None

    def add(self, name: str, a: Value, b: Value, into: Value | None = None) -> Value:
        text = "v{0}.4s, v{1}.4s, v{2}.4s" if self.code.is_vector else "w{0}, w{1}, w{2}"
        return self.code.op(f"{name} {text}", a, b, into=into)

    def _by(self, name: str, x: Value, operand: Operand) -> Value:
        return self.code.op(f"{name} v{{0}}.4s, v{{1}}.4s, v{{2}}.{operand[1]}", x, operand[0])

    def _less_multiple(self, x: Value, quotient: Value) -> Value:
        assert self.minus_q
        text = f"mla v{{0}}.4s, v{{2}}.4s, v{{3}}.{self.minus_q[1]}"
        return self.code.op(text, x, quotient, self.minus_q[0])

    def multiply(self, x: Value, twiddle: Twiddle) -> Value:
        """Within (1/2 + |x| / 2^32) q. Both units give the same value."""
        if self.code.is_vector:
            quotient = self._by("sqrdmulh", x, twiddle[1])
            return self._less_multiple(self._by("mul", x, twiddle[0]), quotient)
        wide = self.code.op(f"smaddl x{{0}}, w{{1}}, w{{2}}, x{HALF}", x, twiddle[1][0])
        product = self.code.op("mul w{0}, w{1}, w{2}", x, twiddle[0][0])
        quotient = self.code.op("asr x{0}, x{1}, #31", wide)
        return self.code.op(f"madd w{{0}}, w{{1}}, w{MINUS_Q}, w{{2}}", quotient, product)

    def centre(self, x: Value) -> Value:
        return self._less_multiple(x, self.code.op("srshr v{0}.4s, v{1}.4s, #RING_BITS", x))

    def transposed(self, x: Sequence[Value]) -> list[Value]:
        def exchange(a: Value, b: Value, lanes: str) -> list[Value]:
            operands = f"v{{0}}.{lanes}, v{{1}}.{lanes}, v{{2}}.{lanes}"
            return [self.code.op(f"trn{half} {operands}", a, b) for half in (1, 2)]

        (a, b), (c, d) = exchange(x[0], x[1], "4s"), exchange(x[2], x[3], "4s")
        (first, third), (second, fourth) = exchange(a, c, "2d"), exchange(b, d, "2d")
        return [first, second, third, fourth]


Lazy = Callable[[], Value]
TwiddleOf = Callable[[int], Twiddle]  # By block: 1 is the whole, and k holds 2k and 2k + 1.


def _forward(
    unit: _Unit, x: Sequence[Lazy], twiddle: TwiddleOf, k: int = 1, into: Sequence[Value] = ()
) -> Iterator[Value]:
    """Depth first, so that each input is loaded late and each output leaves early."""
    if len(x) == 1:
        yield x[0]()
        return
    half, factor = len(x) // 2, twiddle(k)
    halves: tuple[list[Lazy], list[Lazy]] = [], []
    for n in range(half):
        product, a = unit.multiply(x[half + n](), factor), x[n]()
        for side, name in enumerate(("add", "sub")):
            result = unit.add(name, a, product, into[side] if into and half == 1 else None)
            halves[side].append(partial(lambda value: value, result))
    yield from _forward(unit, halves[0], twiddle, 2 * k, into[:half])
    yield from _forward(unit, halves[1], twiddle, 2 * k + 1, into[half:])


def _inverse(
    unit: _Unit, x: Sequence[Lazy], twiddle: Callable[[int, int], Twiddle], k: int = 1
) -> list[Value]:
    """`twiddle` also takes the butterfly's place in its block."""
    if len(x) == 1:
        return [x[0]()]
    half = len(x) // 2
    left, right = (_inverse(unit, x[n * half :][:half], twiddle, 2 * k + n) for n in (0, 1))
    for n, (a, b) in enumerate(zip(left, right, strict=True)):
        difference = unit.add("sub", a, b)
        left[n], right[n] = unit.add("add", a, b), unit.multiply(difference, twiddle(k, n))
    return left + right


def _loads(code: Stream, base: str, offsets: Sequence[int]) -> list[Lazy]:
    return [partial(code.load, base, at) for at in offsets]


def _held(values: Sequence[Value]) -> list[Lazy]:
    return [partial(values.__getitem__, n) for n in range(len(values))]


def _neon() -> _Unit:
    code = Stream(list(range(32)), width="q")
    return _Unit(code, (code.pin(0), "4s"))


@dataclass
class _Pass:
    lines: list[str]
    table: _Table
    table_iterations: int


def _loop(body: Sequence[str], pointers: Sequence[str], step: int) -> list[str]:
    advances = [f"add {pointer}, {pointer}, #{step}" for pointer in pointers]
    ending = [f"subs {COUNT}, {COUNT}, #1", "b.ne 1b", f"sub {TARGET}, {TARGET}, #{4 * step}"]
    return [f"mov {COUNT}, #4", "1:", *body, *advances, *ending]


def _wide_pass(*, inverse: bool) -> _Pass:
    """Four columns of the 16 blocks at a time, with all twiddles in registers."""
    unit, preloads = _neon(), list[str]()

    def preload(at: int) -> Value:
        preloads.append(f"ldr q{len(preloads) + 1}, [{TABLE}, #{at}]")
        return unit.code.pin(len(preloads))

    table = _Table(preload)

    @cache
    def twiddle(k: int, scaled: bool = False) -> Twiddle:
        return table.in_lanes(_zeta(k, -1 if inverse else 1, scaled=scaled))

    offsets = range(0, 16 * BLOCK_BYTES, BLOCK_BYTES)
    x = _loads(unit.code, TARGET if inverse else SOURCE, offsets)
    if inverse:
        # The scale joins each value's first product in the last three layers. Outputs 0 and 1 have
        # none, and take it from block 0, whose twiddle is 1. The other sums only need reducing.
        y = _inverse(unit, x, lambda k, n: twiddle(k, k < 8 and n < 2))
        for n, at in reversed(list(enumerate(offsets))):
            if n < 8:
                y[n] = unit.centre(y[n]) if n >= 2 else unit.multiply(y[n], twiddle(0, True))
            unit.code.store(y[n], TARGET, at)
    else:
        for value, at in zip(_forward(unit, x, twiddle), offsets, strict=True):
            unit.code.store(value, TARGET, at)
    loop = _loop(unit.code.lines(), [TARGET] if inverse else [TARGET, SOURCE], 16)
    return _Pass([*preloads, f"add {TABLE}, {TABLE}, #{table.size}", *loop], table, 1)


def _within(block: int, k: int, power: int) -> Factor:
    """Of block k, counted within one of the four blocks that an iteration takes."""
    span = 1 << k.bit_length() - 1
    return _zeta((16 + block) * span + k - span, power, 4 * span)


def _vector_block(
    unit: _Unit, table: _Table, quartet: Sequence[Value], block: int, power: int
) -> None:
    """The last two layers work on the block transposed, which is how LD4 and ST4 move it."""

    @cache
    def outer(k: int) -> Twiddle:
        return table.in_lanes(_within(block, k, power))

    @cache
    def inner(k: int) -> Twiddle:
        ks = [4 + lane if k == 1 else 8 + 2 * lane + k % 2 for lane in range(4)]
        return table.in_vectors([_within(block, each, power) for each in ks])

    offsets = range(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES, 16)
    if power > 0:
        x = unit.transposed(list(_forward(unit, _loads(unit.code, TARGET, offsets), outer)))
        unit.code.store_transposed(list(_forward(unit, _held(x), inner, into=quartet)), WALKER)
        return
    unit.code.load_transposed(quartet, WALKER)
    x = unit.transposed(_inverse(unit, _held(quartet), lambda k, _: inner(k)))
    for value, at in zip(_inverse(unit, _held(x), lambda k, _: outer(k)), offsets, strict=True):
        unit.code.store(value, TARGET, at)


def _scalar_block(table: _Table, block: int, power: int) -> Stream:
    unit = _Unit(Stream(list(SCALAR_REGISTERS), width="w"))
    twiddle = cache(lambda k: table.in_scalars(unit.code, _within(block, k, power)))
    offsets = range(block * BLOCK_BYTES, (block + 1) * BLOCK_BYTES, 4)
    x = _loads(unit.code, TARGET, offsets)
    y = _forward(unit, x, twiddle) if power > 0 else _inverse(unit, x, lambda k, _: twiddle(k))
    for value, at in zip(y, offsets, strict=True):
        unit.code.store(value, TARGET, at)
    return unit.code


def _narrow_pass(*, inverse: bool, interleave: bool) -> _Pass:
    unit, power = _neon(), -1 if inverse else 1
    table = _Table(partial(unit.code.load, TABLE))
    quartets = [[unit.code.pin(first + n) for n in range(4)] for first in (24, 28)]
    for block in range(4 - interleave):
        _vector_block(unit, table, quartets[block % 2], block, power)
    streams = [unit.code, _scalar_block(table, 3, power)] if interleave else [unit.code]
    body = [f"mov {WALKER}, {TARGET}", *woven(*streams), f"add {TABLE}, {TABLE}, #{table.size}"]
    return _Pass(_loop(body, [TARGET], 4 * BLOCK_BYTES), table, 4)


def _file(names: Sequence[str], passes: Sequence[_Pass], *, interleave: bool) -> str:
    saved = [f"d{n}" for n in range(8, 16)] + [f"x{n}" for n in PRESERVED if interleave]
    body = [
        f"load_address {TABLE}, LOCAL(twiddles)",
        f"load_constant w{MINUS_Q}, -RING_Q",
        *[f"mov x{HALF}, #1 << 30"] * interleave,
        f"dup v0.4s, w{MINUS_Q}",
        *(line for each in passes for line in each.lines),
    ]

    def tables(ring: Ring) -> str:
        rows = (row for each in passes for row in each.table.rows(ring, each.table_iterations))
        return twiddles.table("LOCAL(twiddles)", rows)

    code = function(", ".join(f"RING_KERNEL({name})" for name in names), body, saved)
    return f"{code}\nconstants\n{twiddles.for_both_rings(tables)}"


def _with_option(variant: Callable[[bool], str]) -> str:
    both = f"#if SPICULE_INTERLEAVE\n{variant(True)}#else\n{variant(False)}#endif\n"
    return f'#include "arch/ring.h"\n\n{both}'


def forward() -> str:
    def variant(interleave: bool) -> str:
        passes = [_wide_pass(inverse=False), _narrow_pass(inverse=False, interleave=interleave)]
        return _file(["ntt", "ntt_small"], passes, interleave=interleave)

    return _with_option(variant)


def inverse() -> str:
    def variant(interleave: bool) -> str:
        passes = [_narrow_pass(inverse=True, interleave=interleave), _wide_pass(inverse=True)]
        return _file(["invntt"], passes, interleave=interleave)

    return _with_option(variant)
