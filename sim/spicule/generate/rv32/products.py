"""Sums of products with one Montgomery reduction, and without a carry.

The low words are summed modulo 2^32. The high words are summed with four bits of fraction, so that
their floors lose less than the reduction's last shift drops.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.fields import N
from spicule.generate.rv32.function import Function
from spicule.generate.rv32.ntt import q_inverse
from spicule.generate.twiddles import MLDSA, Ring

_POLY_BYTES = 4 * N
_FRACTION_BITS = 4
_FOLD_BITS = 9
_LINE_WORDS = 8
_BATCH = 4  # Words read from one operand before the other, whose line may evict the first's.


@dataclass
class _Sum:
    low: Value | None = None
    minus_high: Value | None = None

    def add(self, f: Function, a: Value, b: Value) -> None:
        """In: |a| < 2^27."""
        scaled = f.op("mul", a, -(1 << _FRACTION_BITS))
        self.low = f.combine("add", self.low, f.op("mul", a, b))
        self.minus_high = f.combine("add", self.minus_high, f.op("mulh", scaled, b))

    def reduced(self, f: Function, inverse: Value | int, minus_q: Value | int) -> Value:
        """The difference is 16 times the result, plus less than the number of terms."""
        assert self.low
        assert self.minus_high
        correction = f.op("mulh", f.op("mul", self.low, inverse), minus_q)
        return f.op("sra", f.op("sub", correction, self.minus_high), _FRACTION_BITS)


class _Cursor:
    """A pointer into a vector, which moves when a polynomial is out of an offset's reach."""

    def __init__(self, f: Function, pointer: Value) -> None:
        self._f, self._pointer, self._at = f, pointer, 0
        self._move_to(2 * _POLY_BYTES)

    def _move_to(self, at: int) -> None:
        self._f.advance(self._pointer, at - self._at)
        self._at = at

    def load(self, column: int, index: int) -> Value:
        while (offset := _POLY_BYTES * column + 4 * index - self._at) not in range(-2048, 2048):
            self._move_to(self._at + (2044 if offset > 0 else -2048))
        return self._f.load(self._pointer, offset)

    def next_words(self, count: int) -> None:
        self._move_to(2 * _POLY_BYTES + 4 * count)


def _folded_entry(f: Function, row: _Cursor, columns: int, column: int, index: int) -> Value:
    if column < columns - 1:
        return f.shift(row.load(column, index), -_FOLD_BITS * (column < 3))
    last = None
    for part in range(3):
        piece = f.op("and", row.load(part, index), 2**_FOLD_BITS - 1)
        last = f.combine("or", last, f.shift(piece, _FOLD_BITS * part))
    assert last
    return last


def _store_reduced(f: Function, ring: Ring, sums: list[_Sum], out: Value) -> None:
    constants = q_inverse(ring.q), -ring.q << _FRACTION_BITS
    held = list(map(f.number, constants)) if len(sums) == _LINE_WORDS else constants
    for index, total in enumerate(sums):
        f.store(total.reduced(f, *held), out, 4 * index)


def _product(ring: Ring, form: str, columns: int) -> str:
    """Polynomials 4 KiB apart share their places in the cache, so more take a line at a time."""
    f = Function(f"{ring.prefix}_{form}_product_{columns}", 3)
    out, row, v = f.arguments[0], *(_Cursor(f, pointer) for pointer in f.arguments[1:])
    width = _BATCH if form == "row" and columns <= 4 else _LINE_WORDS

    def entry(column: int) -> Callable[[int], Value]:
        if column == columns:
            return lambda index: f.load(out, 4 * index)
        if form == "folded":
            return lambda index: _folded_entry(f, row, columns, column, index)
        return lambda index: row.load(column, index)

    with f.loop(out, 4 * width, N // width):
        sums = [_Sum() for _ in range(width)]
        for column in range(columns + (form == "extended")):
            for first in range(0, width, _BATCH):
                entries = list(map(entry(column), range(first, first + _BATCH)))
                for index, a in enumerate(entries, first):
                    sums[index].add(f, a, v.load(column, index))
        _store_reduced(f, ring, sums, out)
        row.next_words(width)
        v.next_words(width)
    return f.text()


def _pointwise(ring: Ring) -> str:
    f = Function(f"{ring.prefix}_pointwise", 2)
    a, b = f.arguments
    with f.loop(a, 4 * _LINE_WORDS, N // _LINE_WORDS):
        for index, x in enumerate([f.load(a, 4 * index) for index in range(_LINE_WORDS)]):
            y = f.load(b, 4 * index)
            multiple = f.op("mul", f.op("mul", x, y), q_inverse(ring.q))
            f.store(f.op("sub", f.op("mulh", x, y), f.op("mulh", multiple, ring.q)), a, 4 * index)
        f.advance(b, 4 * _LINE_WORDS)
    return f.text()


def row_products(ring: Ring, forms: Sequence[str], widths: Sequence[int]) -> str:
    return "".join(_product(ring, form, columns) for form in forms for columns in widths)


def mldsa_products() -> str:
    return row_products(MLDSA, ("row", "folded", "extended"), (4, 5, 7)) + _pointwise(MLDSA)
