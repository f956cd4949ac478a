"""NTTs and their inverses: two passes, each on 16 coefficients in registers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.function import Function, rodata
from spicule.generate.twiddles import MLDSA, Ring, for_both_rings

RADIX = 16
_NARROW_BLOCKS = range(RADIX, 2 * RADIX)

Multiplier = Callable[[Value], Value]


@dataclass(frozen=True)
class Transform:
    """Block k of a layer takes zeta(k), and splits into blocks 2k and 2k + 1."""

    q: int
    zeta: Callable[[int], int]
    scale: int  # Of the inverse.
    stored: Callable[[int], int]  # A twiddle as its table holds it.
    multiplier: Callable[[Function, Value], Multiplier]  # By such a twiddle.
    degree: int = 1  # Of the factors that x^256 + 1 ends in.
    size: int = 4  # The bytes of a coefficient.


class Kernel(NamedTuple):
    code: str
    twiddles: str


def q_inverse(q: int) -> int:
    return (pow(q, -1, 2**32) + 2**31) % 2**32 - 2**31


def montgomery(ring: Ring) -> Transform:
    """A product with b is at most q / 2 + q |b| / 2^33, so a forward layer adds under 0.51 q.

    Computing z / q costs as much as loading it, and halves what twiddles take of the data cache.
    """

    def multiplier(f: Function, z: Value) -> Multiplier:
        z_over_q = f.op("mul", z, "-RING_MINUS_Q_INVERSE")

        def times(b: Value) -> Value:
            multiple, high = f.op("mul", b, z_over_q), f.op("mulh", b, z)
            return f.op("sub", high, f.op("mulh", multiple, "RING_Q"))

        return times

    return Transform(ring.q, ring.zeta, ring.inverse_scale, ring.montgomery, multiplier)


class _Pass:
    """Collects the table's words in the order in which the code loads them."""

    def __init__(self, f: Function, transform: Transform, table: Value, degree: int = 1) -> None:
        self._f, self._transform, self._table, self._degree = f, transform, table, degree
        self._words: list[Callable[[int], int]] = []

    @property
    def table_bytes(self) -> int:
        return 4 * len(self._words)

    def row(self, block: int) -> list[int]:
        return [word(block) for word in self._words]

    def _load(self, node: int, form: Callable[[int], int]) -> Value:
        """Node 1 is the pass's block, and node n splits into nodes 2n and 2n + 1."""
        first = 1 << node.bit_length() - 1
        self._words.append(lambda block: form(self._transform.zeta(block * first + node - first)))
        return self._f.load(self._table, self.table_bytes - 4)

    def _multiplier(self, node: int, power: int, scale: int = 1) -> Multiplier:
        t = self._transform
        word = self._load(node, lambda zeta: t.stored(pow(zeta, power, t.q) * scale))
        return t.multiplier(self._f, word)

    def _sum_and_difference(self, a: Value, b: Value) -> tuple[Value, Value]:
        return self._f.op("add", a, b), self._f.op("sub", a, b)

    def forward(self, values: list[Value], node: int = 1) -> Iterator[Value]:
        if len(values) == self._degree:
            yield from values
            return
        half, times = len(values) // 2, self._multiplier(node, 1)
        pairs = zip(values[:half], values[half:], strict=True)
        results = [self._sum_and_difference(a, times(b)) for a, b in pairs]
        for side in (0, 1):
            yield from self.forward([pair[side] for pair in results], 2 * node + side)

    def forward_small(self, values: list[Value]) -> Iterator[Value]:
        """The first two layers without a reduction. In them, z1 z2 = z3 and z1 z3 = -z2.

        In: at most 4. For ML-DSA they give under 5.3 q.
        """
        f, q = self._f, self._transform.q
        z1, z2, z3 = (self._load(node, lambda z: (z + q // 2) % q - q // 2) for node in (1, 2, 3))
        results = []
        for first in range(RADIX // 4):
            a, b, c, d = values[first :: RADIX // 4]
            upper, lower = self._sum_and_difference(a, f.op("mul", c, z1))
            left = f.op("add", f.op("mul", b, z2), f.op("mul", d, z3))
            right = f.op("add", f.op("mul", b, z3), f.op("mul", d, z2))
            results.append(
                self._sum_and_difference(upper, left) + self._sum_and_difference(lower, right)
            )
        for quarter in range(4):
            yield from self.forward([result[quarter] for result in results], 4 + quarter)

    def inverse(
        self, values: list[Value], node: int = 1, scale: int = 1
    ) -> Iterator[tuple[int, Value]]:
        """Each result with its index. `scale` multiplies all of them, in the last layer."""
        if len(values) == self._degree:
            yield from enumerate(values)
            return
        half = len(values) // 2
        left = dict(self.inverse(values[:half], 2 * node))
        right = dict(self.inverse(values[half:], 2 * node + 1))
        times, sums = self._multiplier(node, -1, scale), []
        for index in range(half):
            total, difference = self._sum_and_difference(left[index], right[index])
            yield half + index, times(difference)
            sums.append(total)
        if scale != 1:
            times = self._multiplier(node, 0, scale)
        for index, total in enumerate(sums):
            yield index, times(total) if scale != 1 else total


def _load_all(f: Function, base: Value, size: int, apart: int) -> list[Value]:
    """Before any twiddle, whose line may evict theirs."""
    return [f.load(base, size * apart * index, size, signed=True) for index in range(RADIX)]


def forward(name: str, label: str, transform: Transform, *, small: bool = False) -> Kernel:
    """From words at the second argument. `label` names the twiddles."""
    f, size = Function(name, 2), transform.size
    out, source = f.arguments
    table = f.address(label, into=f.variable())
    wide, narrow = _Pass(f, transform, table), _Pass(f, transform, table, transform.degree)
    with f.loop(out, size, RADIX):
        layers = wide.forward_small if small else wide.forward
        for index, value in enumerate(layers(_load_all(f, source, 4, RADIX))):
            f.store(value, out, size * RADIX * index, size)
        f.advance(source, 4)
    f.advance(out, -size * RADIX)
    f.advance(table, wide.table_bytes)
    with f.loop(out, size * RADIX, RADIX):
        for index, value in enumerate(narrow.forward(_load_all(f, out, size, 1))):
            f.store(value, out, size * index, size)
        f.advance(table, narrow.table_bytes)
    return Kernel(f.text(), rodata(label, [wide.row(1), *map(narrow.row, _NARROW_BLOCKS)]))


def inverse(name: str, label: str, transform: Transform) -> Kernel:
    """Sums are never reduced: 256 q fits a word, and 8 q / 2 a 16-bit coefficient."""
    f, size = Function(name, 1), transform.size
    (a,) = f.arguments
    table = f.address(label, into=f.variable())
    narrow, wide = _Pass(f, transform, table, transform.degree), _Pass(f, transform, table)
    with f.loop(a, size * RADIX, RADIX):
        for index, value in narrow.inverse(_load_all(f, a, size, 1)):
            f.store(value, a, size * index, size)
        f.advance(table, narrow.table_bytes)
    f.advance(a, -size * RADIX**2)
    with f.loop(a, size, RADIX):
        for index, value in wide.inverse(_load_all(f, a, size, RADIX), scale=transform.scale):
            f.store(value, a, size * RADIX * index, size)
    return Kernel(f.text(), rodata(label, [*map(narrow.row, _NARROW_BLOCKS), wide.row(1)]))


def _for_both_rings(stem: str, kernel: Callable[[str, str, Transform], Kernel]) -> str:
    def of(ring: Ring) -> Kernel:
        return kernel(f"RING_KERNEL({stem})", f"RING_KERNEL({stem}_twiddles)", montgomery(ring))

    return of(MLDSA).code + for_both_rings(lambda ring: of(ring).twiddles)


def ntt() -> str:
    small = _for_both_rings("ntt_small", partial(forward, small=True))
    return f'#include "arch/ring.h"\n\n{_for_both_rings("ntt", forward)}{small}'


def invntt() -> str:
    return f'#include "arch/ring.h"\n\n{_for_both_rings("invntt", inverse)}'
