"""The sparse product of sw/arch/sparse.h, a cache line of the table at a time."""

from collections.abc import Sequence
from enum import IntEnum

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.function import ZERO, Function

_WORDS = 64
_BLOCK_WORDS = 4
_WIDTH = 2 * _BLOCK_WORDS
_LOW_NIBBLES = 0x0F0F0F0F
_TERMS_AT_ONCE = 3  # For eta = 2, so many add up within a nibble.

_Job = IntEnum("_Job", "TABLE TERMS PRODUCT ADDEND SUMS OFFSET RANGE POLYS", start=0)


def _table() -> str:
    f = Function("spicule_sparse_table", 3)
    table, pair, full = f.arguments
    f.op("mul", full, 0x22222222, into=full)
    f.advance(table, 1024)
    with f.loop(pair, 8, _WORDS // 2):
        for at in (0, 4):
            word = f.load(pair, at)
            negated = f.op("sub", full, word)
            f.store(word, table, at + 1024)
            # Dividing by x^64 moves each lane down, and the lowest to the top, negated.
            for turn in range(4):
                moved = word
                if turn:
                    moved = f.op("or", f.shift(word, -8 * turn), f.shift(negated, 32 - 8 * turn))
                f.store(moved, table, at + 256 * turn - 1024)
                f.store(f.op("sub", full, moved) if turn else negated, table, at + 256 * turn)
        f.advance(table, 8)
    return f.text()


def _lanes_at(groups: int, group: int, word: int) -> int:
    """Of the first polynomial. The second's are a block's words further on."""
    block, place = divmod(word, _BLOCK_WORDS)
    return 4 * (2 * _BLOCK_WORDS * (groups * block + group) + place)


class _Product:
    def __init__(self, tau: int, eta: int, group_sizes: Sequence[int]) -> None:
        self.f = f = Function(f"spicule_sparse_add_{tau}", 1)
        self._eta, self._groups = eta, len(group_sizes)
        (self._job,) = f.arguments
        # Where the table is read for a term of x^0.
        self._origin = f.offset(self._field(_Job.TABLE), 2048, into=f.variable())
        done, again = f.new_label(), f.new_label()
        f.place(again)
        with f.scope():
            terms = f.load(self._job, 4 * _Job.TERMS, into=f.variable())
            sums = [(f.variable(), f.variable()) for _ in range(_WIDTH)]
            for group, size in enumerate(group_sizes):
                self._add_terms(sums, terms, size % _TERMS_AT_ONCE, first=True)
                with f.loop(terms, 2 * _TERMS_AT_ONCE, size // _TERMS_AT_ONCE):
                    self._add_terms(sums, terms, _TERMS_AT_ONCE)
                self._store_lanes(sums, group)
        within = f.number(1, into=f.variable())
        with f.scope():
            self._check(within)
        f.op("and", within, 1, into=within)
        f.declassify("which bound failed, and in which block of coefficients")
        f.branch("eq", within, 0, f"{done}f")
        f.advance(self._origin, 4 * _WIDTH)
        f.branch(
            "ne", f.op("add", self._position(), -4 * _WORDS, into=f.variable()), 0, f"{again}b"
        )
        f.place(done)
        f.op("add", within, 0, into=self._job)

    def _field(self, field: _Job, into: Value | None = None) -> Value:
        return self.f.load(self._job, 4 * field, into=into)

    def _position(self) -> Value:
        """How many bytes of each lane's coefficients are done."""
        return self.f.offset(self.f.op("sub", self._origin, self._field(_Job.TABLE)), -2048)

    def _lanes(self, into: Value | None = None) -> Value:
        scaled = self.f.shift(self._position(), self._groups)
        return self.f.op("add", self._field(_Job.PRODUCT), scaled, into)

    def _add_terms(
        self, sums: Sequence[tuple[Value, Value]], terms: Value, count: int, first: bool = False
    ) -> None:
        """Each word's low nibbles are summed in one register, and the word / 16 in another."""
        f = self.f
        if not count:
            for pair in sums:
                for total in pair:
                    f.number(0, into=total)
            return
        together = count if self._eta == 2 else 1
        for start in range(0, count, together):
            exponents = [f.load(terms, 2 * term, 2) for term in range(start, start + together)]
            rows = [f.op("sub", self._origin, f.shift(exponent, 2)) for exponent in exponents]
            for word, (low, mixed) in enumerate(sums):
                nibbles = None
                for row in rows:
                    nibbles = f.combine("add", nibbles, f.load(row, 4 * word))
                assert nibbles
                for total, name, operand in ((mixed, "srl", 4), (low, "and", _LOW_NIBBLES)):
                    if first and not start:
                        f.op(name, nibbles, operand, into=total)
                    else:
                        f.update("add", total, f.op(name, nibbles, operand))
        if first:
            f.advance(terms, 2 * count)

    def _store_lanes(self, sums: Sequence[tuple[Value, Value]], group: int) -> None:
        f, lanes = self.f, self._lanes()
        for word, (low, mixed) in enumerate(sums):
            at = _lanes_at(self._groups, group, word)
            f.store(low, lanes, at)
            high = f.op("sub", mixed, f.shift(f.shift(low, -8), 4))
            f.store(high, lanes, at + 4 * _BLOCK_WORDS)

    def _check(self, within: Value) -> None:
        f = self.f
        lanes = self._lanes(into=f.variable())
        addend = f.op("add", self._field(_Job.ADDEND), self._position(), into=f.variable())
        fields = _Job.SUMS, _Job.OFFSET, _Job.RANGE, _Job.POLYS
        sums, offset, limit, polys = (self._field(one, into=f.variable()) for one in fields)

        def each_polynomial(out: Value | None) -> None:
            with f.repeat_while("ne", polys, 0):
                with f.loop(lanes, 1, 4):
                    for word, total in enumerate([f.load(addend, 4 * i) for i in range(_WIDTH)]):
                        total = f.op("add", total, offset)
                        for group in range(self._groups):
                            lane = f.load(lanes, _lanes_at(self._groups, group, word), 1)
                            total = f.op("add", total, lane)
                        if out:
                            f.store(total, out, 4 * word)
                        f.update("and", within, f.op("sltu", total, limit))
                    for pointer in filter(None, (addend, out)):
                        f.advance(pointer, 4 * _WORDS)
                f.advance(lanes, 4 * _BLOCK_WORDS - 4)
                f.advance(polys, -1)

        with f.unless("eq", sums, ZERO):
            f.update("add", sums, self._position())
            each_polynomial(sums)
        with f.unless("eq", polys, ZERO):
            each_polynomial(None)


def sparse() -> str:
    sets = ((39, 2, [39]), (49, 4, [25, 24]), (60, 2, [60]))
    return _table() + "".join(_Product(*one).f.text() for one in sets)
