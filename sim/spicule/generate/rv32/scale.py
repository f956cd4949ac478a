"""HAETAE's scaling, a row of the product at a time. SLTU finds each carry."""

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function

_UNROLL = 4


def _sum(f: Function, a: Value, b: Value) -> tuple[Value, Value]:
    """With its carry."""
    total = f.op("add", a, b)
    return total, f.op("sltu", total, b)


def _multiply_add(f: Function, a: Value, b: Value, *addends: Value) -> tuple[Value, Value]:
    low, high = f.op("mul", a, b), f.op("mulhu", a, b)
    for addend in addends:
        low, carry = _sum(f, low, addend)
        high = f.op("add", high, carry)
    return low, high


def _magnitude(f: Function, low: Value, high: Value, factor: list[Value]) -> Value:
    """The roundings' small terms join high words that have room for them."""
    raised = f.op("add", f.op("mulhu", low, factor[0]), 1 << 4)
    word1, carry = _multiply_add(f, low, factor[1], raised)
    word2, word3 = _multiply_add(f, low, factor[2], carry)
    _, carry = _multiply_add(f, high, factor[0], word1)
    _, carry = _multiply_add(f, high, factor[1], word2, f.op("add", carry, 1))
    word3, word4 = _multiply_add(f, high, factor[2], f.op("add", word3, carry))
    return f.op("add", word4, f.op("srl", word3, 31))


def scale() -> str:
    f = Function("spicule_haetae_scale", 3)
    y, samples, next_signs = f.arguments
    factor = [f.load(next_signs, 4 * word, into=f.variable()) for word in range(3)]
    sum_low, sum_high = (f.number(0, into=f.variable()) for _ in range(2))
    signs = f.variable()
    f.offset(samples, 8 * N, into=next_signs)
    with f.loop(next_signs, 4, N // 32):
        f.load(next_signs, 0, into=signs)
        with f.loop(y, 4 * _UNROLL, 32 // _UNROLL):
            words = [[f.load(samples, 8 * n + at) for at in (0, 4)] for n in range(_UNROLL)]
            for n, (low, high) in enumerate(words):
                magnitude = _magnitude(f, low, high, factor)
                sign = f.op("or", f.op("sra", f.op("sll", signs, 31 - n), 31), 1)
                f.store(f.op("mul", magnitude, sign), y, 4 * n)
                square = f.op("mul", magnitude, magnitude)
                f.update("add", sum_low, square)
                carry = f.op("sltu", sum_low, square)
                f.update("add", sum_high, f.op("add", f.op("mulhu", magnitude, magnitude), carry))
            f.update("srl", signs, _UNROLL)
            f.advance(samples, 8 * _UNROLL)
    f.op("add", sum_low, 0, into=y)
    f.op("add", sum_high, 0, into=samples)
    return f.text()
