"""The transforms of a verify-only build: loops of two layers that share one table."""

from collections.abc import Callable, Sequence

from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function, rodata
from spicule.generate.rv32.ntt import Multiplier, montgomery
from spicule.generate.rv32.schedule import Value
from spicule.generate.twiddles import MLDSA, RADIX4_PASSES

_TABLE = "spicule_poly_compact_twiddles"
_ROWS = [list(map(MLDSA.montgomery, MLDSA.block_zetas(k))) for run in RADIX4_PASSES for k in run]
_ROW_BYTES = 12

_Layers = Callable[[Function, Sequence[Value], Sequence[Multiplier]], Sequence[Value]]


def _forward(f: Function, values: Sequence[Value], times: Sequence[Multiplier]) -> list[Value]:
    def butterfly(a: Value, product: Value) -> list[Value]:
        return [f.op("add", a, product), f.op("sub", a, product)]

    even, odd = (butterfly(values[i], times[0](values[i + 2])) for i in (0, 1))
    return [result for i in (0, 1) for result in butterfly(even[i], times[1 + i](odd[i]))]


def _inverse(f: Function, values: Sequence[Value], times: Sequence[Multiplier]) -> list[Value]:
    """Read backward, the twiddles are minus their inverses."""

    def butterfly(a: Value, b: Value, factor: int) -> list[Value]:
        return [f.op("add", a, b), times[factor](f.op("sub", b, a))]

    left, right = butterfly(values[0], values[1], 2), butterfly(values[2], values[3], 1)
    even, odd = (butterfly(left[i], right[i], 0) for i in (0, 1))
    return [even[0], odd[0], even[1], odd[1]]


def _passes(f: Function, layers: _Layers, *, backward: bool) -> None:
    (a,) = f.arguments
    end = f.offset(a, 4 * N, into=f.variable())
    table = f.address(f"{_TABLE} + {(len(_ROWS) - 1) * _ROW_BYTES * backward}", into=f.variable())
    apart, block_end = f.number(4 if backward else N, into=f.variable()), f.variable()
    with f.repeat_while("ne", apart, 4 * N if backward else 1):
        with f.repeat_while("ne", a, end):
            f.op("add", a, apart, into=block_end)
            with f.repeat_while("ne", a, block_end):
                places = [a]
                for _ in range(3):
                    places.append(f.op("add", places[-1], apart))
                values = [f.load(place, 0) for place in places]
                times = [montgomery(MLDSA).multiplier(f, f.load(table, at)) for at in (0, 4, 8)]
                for value, place in zip(layers(f, values, times), places, strict=True):
                    f.store(value, place, 0)
                f.advance(a, 4)
            f.update("add", a, f.sum([apart] * 3))
            f.advance(table, -_ROW_BYTES if backward else _ROW_BYTES)
        f.advance(a, -4 * N)
        f.update("sll" if backward else "srl", apart, 2)


def compact_ntt() -> str:
    forward, f = Function("spicule_poly_ntt_compact", 1), Function("spicule_poly_invntt_compact", 1)
    _passes(forward, _forward, backward=False)
    _passes(f, _inverse, backward=True)
    (a,) = f.arguments
    with f.loop(a, 8, N // 2):
        scale = montgomery(MLDSA).multiplier(f, f.number(MLDSA.montgomery(MLDSA.inverse_scale)))
        for at in (0, 4):
            f.store(scale(f.load(a, at)), a, at)
    return forward.text() + f.text() + rodata(_TABLE, _ROWS)
