"""Loads and stores, in the order of their addresses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

from spicule.audit.a64.instruction import (
    Instruction,
    Lanes,
    Rule,
    field,
    is_integer_register,
    split,
)
from spicule.audit.steps import Op

_BITS = {"b": 8, "h": 16, "w": 32, "s": 32, "x": 64, "d": 64, "q": 128}


class _Cursor:
    def __init__(self, it: Instruction, address: int) -> None:
        self._step, self._address, self._offset = it.step, address, 0

    def _next(self, bits: int) -> int:
        offset, self._offset = self._offset, self._offset + bits // 8
        return self._step(Op.ADD, self._address, offset) if offset else self._address

    def load(self, bits: int) -> int:
        return self._step(Op.LOAD, self._next(bits), bits // 8)

    def store(self, bits: int, value: int) -> None:
        self._step(Op.STORE, self._next(bits), bits // 8, value)


@contextmanager
def _addressed(it: Instruction, bits: int, place: str, after: str = "") -> Iterator[_Cursor]:
    """On a device, the address must be a multiple of an element's size. Renode does not care."""
    if place[0] != "[":
        yield _Cursor(it, int(place, 16))
        return
    base, *offset = split(place.strip("[]!"))
    address = it.step(Op.ADD, it.read(base), it.modified(*offset) if offset else 0)
    it.step(Op.ALIGNED_IF_DEVICE, address, bits // 8)
    yield _Cursor(it, address)
    if after or place.endswith("!"):
        it.write(base, it.step(Op.ADD, address, it.read(after or "#0")))


def _registers(it: Instruction) -> None:
    count = 2 if it.name.startswith(("ldp", "stp")) else 1
    narrow = re.search("(s?)([bhw])$", it.name[2:])
    bits = _BITS[narrow[2] if narrow else it.operands[0][0]]
    with _addressed(it, bits, *it.operands[count:]) as cursor:
        for register in it.operands[:count]:
            if not is_integer_register(register):
                _interleave(it, cursor, [Lanes.of(register)])
            elif it.name.startswith("st"):
                cursor.store(bits, it.read(register))
            elif narrow and narrow[1]:
                it.write(register, field(it.step, cursor.load(bits), 0, bits, signed=True))
            else:
                it.write(register, cursor.load(bits))


def _store_exclusive(it: Instruction) -> None:
    """With one core and no interrupts, it always succeeds."""
    _registers(Instruction(it.step, it.address, it.name, it.operands[1:]))
    it.write(it.operands[0], 0)


def _interleave(it: Instruction, cursor: _Cursor, members: list[Lanes]) -> None:
    bits, places = members[0].bits, members[0].places
    if it.name.startswith("st"):
        for structure in zip(*map(it.read_lanes, members), strict=True):
            for value in structure:
                cursor.store(bits, value)
    else:
        values = [cursor.load(bits) for _ in product(places, members)]
        for n, member in enumerate(members):
            it.write_lanes(member, values[n :: len(members)])


def listed(operand: str) -> list[Lanes]:
    """The registers of {v0.4s, v1.4s}, or of {v0.s-v3.s}[1]."""
    names, _, index = operand[1:].partition("}")
    members = [Lanes.of(name + index) for name in re.split(", |-", names)]
    if "-" not in names:
        return members
    first, last = members
    count = (last.number - first.number) % 32 + 1
    return [first._replace(number=(first.number + n) % 32) for n in range(count)]


def _structures(it: Instruction) -> None:
    members = listed(it.operands[0])
    with _addressed(it, members[0].bits, *it.operands[1:]) as cursor:
        if it.name.endswith("r"):
            for member in members:
                it.write_lanes(member, [cursor.load(member.bits)] * len(member.places))
        elif it.name.endswith("1"):
            for member in members:
                _interleave(it, cursor, [member if member.keeps_others else member.widest()])
        else:
            _interleave(it, cursor, members)


_SIZES = ("", "b", "h")

RULES: dict[str, Rule] = {
    **{name + size: _registers for name in ("ldr", "ldur", "str", "stur") for size in _SIZES},
    **{f"{name}s{size}": _registers for name in ("ldr", "ldur") for size in "bhw"},
    **{name + size: _registers for name in ("ldar", "ldxr", "ldaxr", "stlr") for size in _SIZES},
    **{name + size: _store_exclusive for name in ("stxr", "stlxr") for size in _SIZES},
    **dict.fromkeys(("ldp", "ldpsw", "stp"), _registers),
    **{form.format(n): _structures for form in ("ld{}", "ld{}r", "st{}") for n in range(1, 5)},
}
