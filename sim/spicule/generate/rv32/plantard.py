"""The kernels of sw/arch/plantard.h. With a high multiply, a reduction takes two instructions."""

from collections.abc import Callable

from spicule.generate.list_scheduler import Value
from spicule.generate.plantard import PAIRS, Modulus, moduli
from spicule.generate.rv32 import ntt
from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function, rodata

_PAIRS_AT_ONCE = 4


def _reduced(f: Function, t: Value, q: int) -> Value:
    """round(t q / 2^32)."""
    return f.op("mulh", f.op("add", t, 2**31 // q), q)


def _transform(m: Modulus) -> ntt.Transform:
    def multiplier(f: Function, fraction: Value) -> ntt.Multiplier:
        return lambda b: _reduced(f, f.op("mul", b, fraction), m.q)

    return ntt.Transform(m.q, m.zeta, m.scale, m.fraction, multiplier, degree=2, size=2)


def _halves(f: Function, base: Value, count: int) -> list[Value]:
    return [f.load(base, 2 * index, 2, signed=True) for index in range(count)]


def forward(name: str, m: Modulus) -> str:
    return "".join(ntt.forward(name, f"{name}_twiddles", _transform(m)))


def inverse(name: str, m: Modulus) -> str:
    return "".join(ntt.inverse(name, f"{name}_twiddles", _transform(m)))


def prepare(name: str, m: Modulus) -> str:
    f, inverse_of_q = Function(name, 2), ntt.q_inverse(m.q)
    out, b = f.arguments
    table = f.address(f"{name}_roots", into=f.variable())
    with f.loop(table, 4, PAIRS // 2):
        values, root = _halves(f, b, 4), f.load(table, 0)
        for pair, x_squared in enumerate((root, f.op("sub", 0, root))):
            b0, b1 = values[2 * pair :][:2]
            for index, word in enumerate((b0, b1, _reduced(f, f.op("mul", b1, x_squared), m.q))):
                f.store(f.op("mul", word, inverse_of_q), out, 12 * pair + 4 * index)
        f.advance(out, 24)
        f.advance(b, 8)
    roots = [m.fraction(m.zeta(k)) for k in range(PAIRS // 2, PAIRS)]
    return f.text() + rodata(f"{name}_roots", [roots[at : at + 8] for at in range(0, 64, 8)])


def multiply(name: str, m: Modulus) -> str:
    f = Function(name, 3)
    out, a, b = f.arguments
    with f.loop(out, 4 * _PAIRS_AT_ONCE, PAIRS // _PAIRS_AT_ONCE):
        values = _halves(f, a, 2 * _PAIRS_AT_ONCE)
        for pair in range(_PAIRS_AT_ONCE):
            a0, a1 = values[2 * pair :][:2]
            b0, b1, b1_x_squared = (f.load(b, 12 * pair + at) for at in (0, 4, 8))
            for index, (left, right) in enumerate(((b0, b1_x_squared), (b1, b0))):
                total = f.op("add", f.op("mul", a0, left), f.op("mul", a1, right))
                f.store(_reduced(f, total, m.q), out, 4 * pair + 2 * index, 2)
        f.advance(a, 4 * _PAIRS_AT_ONCE)
        f.advance(b, 12 * _PAIRS_AT_ONCE)
    return f.text()


def for_both_moduli(stem: str, kernel: Callable[[str, Modulus], str]) -> str:
    return "".join(kernel(f"spicule_plantard_{stem}_{m.q}", m) for m in moduli())


def _within(name: str, operation: str) -> str:
    f = Function(f"spicule_plantard_{name}_within", 4)
    a, b, offset, limit = f.arguments
    within = f.number(1, into=f.variable())
    with f.loop(a, 32, N // 8):
        for index, half in enumerate(_halves(f, b, 8)):
            total = f.op(operation, f.op("add", f.load(a, 4 * index), offset), half)
            if operation == "sub":
                f.store(total, a, 4 * index)
            f.update("and", within, f.op("sltu", total, limit))
        f.advance(b, 16)
    f.op("add", within, 0, into=a)
    return f.text()


def bounds() -> str:
    return _within("sum", "add") + _within("subtract", "sub")
