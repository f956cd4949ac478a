"""HAETAE's FFT, bit for bit as sw/arch/portable/haetae_spectrum.c, in four passes of two stages."""

from collections.abc import Sequence

from spicule.generate.haetae import group_roots, reversed_bits, root
from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function, rodata
from spicule.generate.rv32.schedule import Value

# From the imaginary parts, so that an offset reaches all three arrays.
_PARTS, _POWER = (-4 * N, 0), 4 * N
_ROOT_SHIFT, _POINT_SHIFT = 13, 4  # The high word of their product has one bit of fraction.

_Point = Sequence[Value]


def _halved(f: Function, value: Value) -> Value:
    return f.op("sra", f.op("add", value, 1), 1)


def _butterfly(f: Function, a: _Point, b: _Point) -> tuple[_Point, _Point]:
    return [f.op("add", a[i], b[i]) for i in (0, 1)], [f.op("sub", a[i], b[i]) for i in (0, 1)]


def _rotated(f: Function, point: _Point, w: _Point) -> _Point:
    re, im = (f.shift(part, _POINT_SHIFT) for part in point)

    def times(x: Value, y: Value) -> Value:
        return _halved(f, f.op("mulh", x, y))

    return [
        f.op("sub", times(re, w[0]), times(im, w[1])),
        f.op("add", times(re, w[1]), times(im, w[0])),
    ]


def _squared(f: Function, x: Value) -> Value:
    low = _halved(f, f.shift(f.op("mul", x, x), -15))
    return f.op("add", f.shift(f.op("mulh", x, x), 16), low)


def _store(f: Function, point: _Point, base: Value, at: int) -> None:
    for value, part in zip(point, _PARTS, strict=True):
        f.store(value, base, at + part)


def _twist(f: Function, points: Value, s: Value, table: Value) -> list[list[int]]:
    """With the first two stages, which multiply by 1 and by -i. Root j + 128 is -i times root j."""
    with f.loop(s, 4, N // 4):
        halves = []
        for quarter in (0, 1):
            c, d = (f.load(table, 8 * quarter + at) for at in (0, 4))
            first, second = (f.load(s, N * quarter + at) for at in (0, 2 * N))
            a = f.op("mul", first, c), f.op("mul", first, d)
            b = f.op("mul", second, d), f.op("mul", f.op("sub", 0, second), c)
            halves.append(_butterfly(f, a, b))
        (p0, p1), (p2, p3) = halves
        place = f.op("add", points, f.load(table, 16))
        for index, pair in enumerate(((p0, p2), (p1, (p3[1], f.op("sub", 0, p3[0]))))):
            for side, point in enumerate(_butterfly(f, *pair)):
                _store(f, point, place, 4 * index + 8 * side)
        f.advance(table, 20)
    return [[*root(j), *root(j + N // 4), 16 * reversed_bits(j, 6)] for j in range(N // 4)]


def _two_stages(f: Function, points: Value, table: Value, half: int) -> list[list[int]]:
    """The last pass adds to the power instead of storing its points."""
    apart = 4 * half
    with f.loop(points, 4, half):
        outer, *inner = (
            [f.load(table, 8 * index + at, into=f.variable()) for at in (0, 4)]
            for index in range(3)
        )

        def loaded(index: int) -> _Point:
            return [f.load(points, apart * index + part) for part in _PARTS]

        with f.loop(points, 4 * apart, N // apart):
            low, high = (
                _butterfly(f, loaded(i), _rotated(f, loaded(i + 1), outer)) for i in (0, 2)
            )
            for index, w in enumerate(inner):
                for side, point in enumerate(
                    _butterfly(f, low[index], _rotated(f, high[index], w))
                ):
                    at = apart * (index + 2 * side)
                    if apart < N:
                        _store(f, point, points, at)
                    else:
                        terms = [f.load(points, _POWER + at), *(_squared(f, x) for x in point)]
                        f.store(f.sum(terms), points, _POWER + at)
        f.advance(points, -4 * N)
        f.advance(table, 24)
    f.advance(points, -apart)
    return [[x << _ROOT_SHIFT for w in group_roots(half, t) for x in w] for t in range(half)]


def spectrum() -> str:
    f = Function("spicule_haetae_spectrum_add", 2)
    points, s = f.arguments
    f.advance(points, 4 * N)
    table = f.address(f"{f.name}_roots", into=f.variable())
    rows = _twist(f, points, s, table)
    for half in (4, 16, 64):
        rows += _two_stages(f, points, table, half)
    return f.text() + rodata(f"{f.name}_roots", rows)
