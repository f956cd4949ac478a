"""The NTT and its inverse: two passes of four layers, each on 16 coefficients in registers.

Montgomery's multiplication by z also takes z / q modulo 2^32. Computing that costs as much as
loading it, and halves what the twiddles take of the data cache.
"""

from collections.abc import Callable, Iterator

from spicule.generate.rv32.function import Function, rodata
from spicule.generate.rv32.schedule import Value
from spicule.generate.twiddles import Ring

RADIX = 16
_WIDE, _NARROW = 4 * RADIX, 4  # Bytes between the coefficients of a butterfly in each pass.
_NARROW_BLOCKS = range(RADIX, 2 * RADIX)


def q_inverse(ring: Ring) -> int:
    return (pow(ring.q, -1, 2**32) + 2**31) % 2**32 - 2**31


class _Pass:
    """Collects the factors in the order in which the code loads them."""

    def __init__(self, f: Function, ring: Ring, table: Value) -> None:
        self._f, self._ring, self._table = f, ring, table
        self._factors: list[Callable[[int], int]] = []

    @property
    def table_bytes(self) -> int:
        return 4 * len(self._factors)

    def row(self, block: int) -> list[int]:
        return [self._ring.centred(factor(block)) for factor in self._factors]

    def _load(self, factor: Callable[[int], int]) -> Value:
        self._factors.append(factor)
        return self._f.load(self._table, self.table_bytes - 4)

    def _zeta(self, node: int, power: int, scale: int) -> Callable[[int], int]:
        """Node 1 is the pass's block, and node n splits into nodes 2n and 2n + 1."""
        first = 1 << node.bit_length() - 1
        ring = self._ring
        return lambda block: pow(ring.zeta(block * first + node - first), power, ring.q) * scale

    def _multiplier(self, node: int, power: int, scale: int = 1) -> Callable[[Value], Value]:
        """By z = zeta^power scale.  Out: at most q / 2 + q |b| / 2^33 in magnitude."""
        f, ring = self._f, self._ring
        z = self._load(self._zeta(node, power, scale << 32))
        z_over_q = f.op("mul", z, q_inverse(ring))

        def times(b: Value) -> Value:
            multiple, high = f.op("mul", b, z_over_q), f.op("mulh", b, z)
            return f.op("sub", high, f.op("mulh", multiple, ring.q))

        return times

    def _sum_and_difference(self, a: Value, b: Value) -> tuple[Value, Value]:
        return self._f.op("add", a, b), self._f.op("sub", a, b)

    def forward(self, values: list[Value], node: int = 1) -> Iterator[Value]:
        if half := len(values) // 2:
            times = self._multiplier(node, 1)
            pairs = zip(values[:half], values[half:], strict=True)
            results = [self._sum_and_difference(a, times(b)) for a, b in pairs]
            for side in (0, 1):
                yield from self.forward([pair[side] for pair in results], 2 * node + side)
        else:
            yield from values

    def forward_small(self, values: list[Value]) -> Iterator[Value]:
        """The first two layers without a reduction. In them, z1 z2 = z3 and z1 z3 = -z2."""
        f = self._f
        z1, z2, z3 = (self._load(self._zeta(node, 1, 1)) for node in (1, 2, 3))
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
        half = len(values) // 2
        if not half:
            yield 0, values[0]
            return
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


def _load_all(f: Function, base: Value, stride: int) -> list[Value]:
    """Before any twiddle, which may share a cache line's place with them."""
    return [f.load(base, stride * index) for index in range(RADIX)]


def _forward(ring: Ring, name: str, *, small: bool) -> str:
    """Each layer adds under 0.51 q. For ML-DSA, the two unreduced ones give under 5.3 q."""
    f = Function(name, 2)
    out, source = f.arguments
    table = f.address(f"{name}_twiddles", into=f.variable())
    wide, narrow = _Pass(f, ring, table), _Pass(f, ring, table)
    with f.loop(out, _NARROW, RADIX):
        transform = wide.forward_small if small else wide.forward
        for index, value in enumerate(transform(_load_all(f, source, _WIDE))):
            f.store(value, out, _WIDE * index)
        f.advance(source, _NARROW)
    f.advance(out, -_WIDE)
    f.advance(table, wide.table_bytes)
    with f.loop(out, _WIDE, RADIX):
        for index, value in enumerate(narrow.forward(_load_all(f, out, _NARROW))):
            f.store(value, out, _NARROW * index)
        f.advance(table, narrow.table_bytes)
    return f.text() + rodata(f"{name}_twiddles", [wide.row(1), *map(narrow.row, _NARROW_BLOCKS)])


def forward(ring: Ring) -> str:
    name = f"{ring.prefix}_ntt"
    return _forward(ring, name, small=False) + _forward(ring, f"{name}_small", small=True)


def inverse(ring: Ring) -> str:
    """Times 2^32. Sums are never reduced, since 256 q < 2^31."""
    f = Function(f"{ring.prefix}_invntt", 1)
    (a,) = f.arguments
    table = f.address(f"{f.name}_twiddles", into=f.variable())
    narrow, wide = _Pass(f, ring, table), _Pass(f, ring, table)
    with f.loop(a, _WIDE, RADIX):
        for index, value in narrow.inverse(_load_all(f, a, _NARROW)):
            f.store(value, a, _NARROW * index)
        f.advance(table, narrow.table_bytes)
    f.advance(a, -_WIDE * RADIX)
    with f.loop(a, _NARROW, RADIX):
        for index, value in wide.inverse(_load_all(f, a, _WIDE), scale=2**32 // RADIX**2):
            f.store(value, a, _WIDE * index)
    return f.text() + rodata(f"{f.name}_twiddles", [*map(narrow.row, _NARROW_BLOCKS), wide.row(1)])
