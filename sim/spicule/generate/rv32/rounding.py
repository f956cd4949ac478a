"""Decompose, Power2Round and the hints: FIPS 204 Algorithms 35 to 39."""

from functools import partial

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.fields import FieldWriter, N, at_any_alignment, period, read_fields
from spicule.generate.rv32.function import Function
from spicule.generate.twiddles import Q

_HIGH_BITS = {44: 6, 16: 4}


def _gamma2(parts: int) -> int:
    return (Q - 1) // (2 * parts)


def _canonical(f: Function, a: Value) -> Value:
    return f.op("add", a, f.op("and", f.op("sra", a, 31), Q))


def _decompose(f: Function, w: Value, at: int, parts: int) -> Value:
    """As sw/arch/decompose.h. Stores the low part, and returns the high."""
    raised = _canonical(f, f.op("add", f.load(w, at), _gamma2(parts)))
    high = f.op("srl", f.op("mulhu", raised, (parts << 48) // Q + 1), 16)
    f.store(f.op("sub", raised, f.op("mul", high, 2 * _gamma2(parts))), w, at)
    return high


def _high_bits(f: Function, w: Value, at: int, parts: int) -> Value:
    """From (w + gamma2) / q as a 32-bit fraction, which wraps around as the high parts do.

    The fraction errs by under 2 units. The raised value nearest to a boundary, other than 0, is
    2^32 / (q parts) > 11 units from it.
    """
    whole, rest = divmod((2**64 + Q // 2) // Q + 2**31, 2**32)
    a = f.load(w, at)
    fraction = f.op("add", f.op("mul", a, whole), f.op("mulh", a, rest - 2**31))
    return f.op("mulhu", f.op("add", fraction, (_gamma2(parts) << 32) // Q + 4), parts)


def _round(parts: int, keeps_low: bool, name: str, unit: int) -> Function:
    f, bits = Function(name, 2), _HIGH_BITS[parts]
    high, w = f.arguments
    count = period(bits, unit)
    with f.loop(w, 4 * count, N // count):
        writer = FieldWriter(f, high, unit)
        for index in range(count):
            writer.put((_decompose if keeps_low else _high_bits)(f, w, 4 * index, parts), bits)
        f.advance(high, count * bits // 8)
    return f


def rounding() -> str:
    return "".join(
        at_any_alignment(f"spicule_poly_{name}_{parts}", partial(_round, parts, keeps_low), [0], 2)
        for name, keeps_low in (("decompose", True), ("high_bits", False))
        for parts in _HIGH_BITS
    )


def _power2round(name: str, unit: int) -> Function:
    f, count = Function(name, 4), period(13, unit)
    t1, t0, a, b = f.arguments
    with f.loop(a, 4 * count, N // count):
        high, low = FieldWriter(f, t1, unit), FieldWriter(f, t0, unit, inverted=True)
        for first in range(0, 4 * count, 16):
            for at, x in [(at, f.load(a, at)) for at in range(first, first + 16, 4)]:
                raised = f.op("add", _canonical(f, f.op("add", x, f.load(b, at))), 4095)
                high.put(f.op("srl", raised, 13), 10)
                low.put(f.op("and", raised, 8191), 13)  # Inverted, it is 2^12 - t0.
        for pointer, bits in ((t1, 10), (t0, 13), (b, 32)):
            f.advance(pointer, count * bits // 8)
    return f


def power2round() -> str:
    return at_any_alignment("spicule_poly_power2round", _power2round, [0, 1], 2)


def _make_hints(parts: int) -> str:
    f, bits = Function(f"spicule_poly_make_hints_{parts}", 5), _HIGH_BITS[parts]
    out, low, ct0, high, offset = f.arguments
    with f.loop(out, 1, N // 8):
        lows, byte = [f.load(low, 4 * index) for index in range(8)], None
        for index, part in enumerate(read_fields(f, high, bits, 1, 8)):
            raised = f.op("add", f.op("add", lows[index], offset), f.load(ct0, 4 * index))
            # The low range is (-gamma2, gamma2], and for high part 0 it includes -gamma2.
            at_edge = f.op("sltu", raised, f.op("sltu", 0, part))
            hint = f.op("or", f.op("sltu", 2 * _gamma2(parts), raised), at_edge)
            byte = f.combine("or", byte, f.shift(hint, index))
        assert byte
        f.store(byte, out, 0, 1)
        for pointer, step in ((low, 32), (ct0, 32), (high, bits)):
            f.advance(pointer, step)
    return f.text()


class BoundCheck:
    """Whether each value that it sees is at most `limit` in magnitude."""

    def __init__(self, f: Function, limit: Value) -> None:
        self._f, self._limit = f, limit
        self._range = f.op("add", f.op("add", limit, limit), 1, into=f.variable())
        self._holds = f.number(1, into=f.variable())

    def see(self, value: Value) -> None:
        f = self._f
        f.update("and", self._holds, f.op("sltu", f.op("add", value, self._limit), self._range))

    def as_result(self) -> None:
        self._f.op("add", self._holds, 0, into=self._f.arguments[0])


def _within() -> str:
    f = Function("spicule_poly_within", 2)
    a, limit = f.arguments
    check = BoundCheck(f, limit)
    with f.loop(a, 32, N // 8):
        for at in range(0, 32, 4):
            check.see(f.load(a, at))
    check.as_result()
    return f.text()


def hints() -> str:
    return "".join(map(_make_hints, _HIGH_BITS)) + _within()
