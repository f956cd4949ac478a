"""The inner loops of the small memory profile: sw/arch/packed.h and sw/arch/single.h."""

from collections.abc import Iterator, Sequence

from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function
from spicule.generate.rv32.products import montgomery_product
from spicule.generate.rv32.schedule import Value
from spicule.generate.twiddles import MLDSA, Q

_AT_ONCE = 8
_GROUPS = range(_AT_ONCE // 4)  # Of four coefficients in three words.
_PACKED_BYTES = 3 * _AT_ONCE
_SINGLE_WORDS = 32


def _line(f: Function, base: Value) -> list[Value]:
    return [f.load(base, 4 * index) for index in range(_AT_ONCE)]


def _unpacked(f: Function, base: Value) -> Iterator[Value]:
    for words in [[f.load(base, 12 * group + at) for at in (0, 4, 8)] for group in _GROUPS]:
        low, middle = (f.op("and", word, 255) for word in words[:2])
        top = f.op("sra", f.shift(words[2], 24), 8)
        last = f.op("or", f.op("or", low, f.shift(middle, 8)), top)
        yield from [*(f.op("sra", word, 8) for word in words), last]


def _store_packed(f: Function, base: Value, values: Sequence[Value]) -> None:
    for group in _GROUPS:
        *first, last = values[4 * group :][:4]
        for index, value in enumerate(first):
            byte = f.op("and", f.shift(last, -8 * index), 255)
            f.store(f.op("or", f.shift(value, 8), byte), base, 12 * group + 4 * index)


def _centred(f: Function, x: Value) -> Value:
    return f.op("sub", x, f.op("mul", f.op("sra", f.op("add", x, 2**22), 23), Q))


def _product(name: str, *, accumulates: bool) -> str:
    f = Function(f"spicule_packed_{name}", 4)
    total, a, v, count = f.arguments
    with f.repeat_while("ne", count, 0):
        values = [
            montgomery_product(f, MLDSA, x, f.load(v, 4 * index))
            for index, x in enumerate(_line(f, a))
        ]
        if accumulates:
            pairs = zip(values, _unpacked(f, total), strict=True)
            values = [_centred(f, f.op("add", *pair)) for pair in pairs]
        _store_packed(f, total, values)
        for pointer, step in ((total, _PACKED_BYTES), (a, 32), (v, 32), (count, -_AT_ONCE)):
            f.advance(pointer, step)
    return f.text()


def accumulate() -> str:
    return _product("product", accumulates=False) + _product("accumulate", accumulates=True)


def _store() -> str:
    f = Function("spicule_packed_store", 2)
    out, a = f.arguments
    with f.loop(a, 4 * _AT_ONCE, N // _AT_ONCE):
        _store_packed(f, out, [_centred(f, x) for x in _line(f, a)])
        f.advance(out, _PACKED_BYTES)
    return f.text()


def _load() -> str:
    f = Function("spicule_packed_load", 3)
    out, a, count = f.arguments
    with f.repeat_while("ne", count, 0):
        for index, value in enumerate(_unpacked(f, a)):
            f.store(value, out, 4 * index)
        for pointer, step in ((out, 4 * _AT_ONCE), (a, _PACKED_BYTES), (count, -_AT_ONCE)):
            f.advance(pointer, step)
    return f.text()


def _multiply() -> str:
    f = Function("spicule_packed_multiply", 2)
    v, a = f.arguments
    with f.loop(v, 4 * _AT_ONCE, N // _AT_ONCE):
        for index, x in enumerate(_unpacked(f, a)):
            f.store(montgomery_product(f, MLDSA, x, f.load(v, 4 * index)), v, 4 * index)
        f.advance(a, _PACKED_BYTES)
    return f.text()


def packed() -> str:
    return _store() + _load() + _multiply()


def _add_rows(count: int, eta: int) -> str:
    """For eta = 2 three rows fit in a nibble, so they are added before they are split."""
    f, together = Function(f"spicule_single_add_{count}_eta_{eta}", 2), 3 if eta == 2 else 1
    sums, pointers = f.arguments
    rows = [f.load(pointers, 4 * index, into=f.variable()) for index in range(count)]
    with f.loop(sums, 16, _SINGLE_WORDS // 4):
        for at in range(0, 16, 4):
            whole, high = f.load(sums, at), f.load(sums, at + 4 * _SINGLE_WORDS)
            for first in range(0, count, together):
                word = f.sum(f.load(row, at) for row in rows[first : first + together])
                whole = f.op("add", whole, word)
                high = f.op("add", high, f.op("and", f.shift(word, -4), 0x0F0F0F0F))
            f.store(whole, sums, at)
            f.store(high, sums, at + 4 * _SINGLE_WORDS)
        for row in rows:
            f.advance(row, 16)
    return f.text()


def single_pass() -> str:
    return "".join(_add_rows(count, eta) for eta in (2, 4) for count in (3, 6))
