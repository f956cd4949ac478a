"""An A64 instruction as `objdump -Mno-aliases` prints it, and the registers that it names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from spicule.audit.steps import WHOLE, Op, Slot, Steps, Unknown

_NAMES = [
    *(f"x{number}" for number in range(31)),
    *("sp", "n", "z", "c", "v"),
    *(f"v{number}.d[{half}]" for number in range(32) for half in range(2)),
]
REGISTERS = {name: Slot(index) for index, name in enumerate(_NAMES)}
FLAGS = N, Z, C, V = [REGISTERS[name] for name in "nzcv"]
LINK = REGISTERS["x30"]

_LANE_BITS = {"b": 8, "h": 16, "s": 32, "d": 64}
_OPERAND = re.compile(r"(?:\{[^}]*\}|\[[^]]*\]|[^,])+")


def split(operands: str) -> list[str]:
    return [operand.strip() for operand in _OPERAND.findall(operands)]


def is_integer_register(operand: str) -> bool:
    return operand.startswith(("w", "x", "sp"))


def width(register: str) -> int:
    return 32 if register[0] == "w" else 64


def immediate(operand: str) -> int:
    """Also the amount of a shift or an extension, which is 0 unless it is given."""
    return int(operand.partition("#")[2] or "0", 0)


class Lanes(NamedTuple):
    """A part of a vector register."""

    number: int
    bits: int
    places: range
    keeps_others: bool = False  # When it is written. Otherwise the rest becomes zero.

    @classmethod
    def of(cls, operand: str) -> "Lanes":
        if match := re.fullmatch(r"v(\d+)\.(\d+)([bhsd])", operand):
            return cls(int(match[1]), _LANE_BITS[match[3]], range(int(match[2])))
        if match := re.fullmatch(r"v(\d+)\.([bhsd])\[(\d+)\]", operand):
            place = int(match[3])
            return cls(int(match[1]), _LANE_BITS[match[2]], range(place, place + 1), True)
        if operand[0] == "q":
            return cls(int(operand[1:]), 64, range(2))
        return cls(int(operand[1:]), _LANE_BITS[operand[0]], range(1))

    def half(self, which: int) -> Slot:
        return REGISTERS[f"v{self.number}.d[{which}]"]

    def upper(self) -> "Lanes":
        return self._replace(places=self.places[len(self.places) // 2 :], keeps_others=True)

    def widest(self) -> "Lanes":
        """The same bits, in as few lanes as can be."""
        total = self.bits * len(self.places)
        return self._replace(bits=64, places=range(total // 64)) if total >= 64 else self


@dataclass
class Instruction:
    step: Steps
    address: int
    name: str
    operands: list[str]

    @property
    def bits(self) -> int:
        return width(self.operands[0])

    def read(self, operand: str, *, signed: bool = False) -> int:
        """An integer register or an immediate, extended to 64 bits."""
        if operand[0] == "#":
            return immediate(operand)
        if operand.endswith("zr"):
            return 0
        if operand[0] != "w":
            return REGISTERS[operand]
        return field(self.step, self._whole(operand), 0, 32, signed=signed)

    def write(self, register: str, value: int) -> None:
        if not register.endswith("zr"):
            self.step.finish(self._whole(register), self.step(Op.OR, value, bits=width(register)))

    def _whole(self, register: str) -> Slot:
        return REGISTERS["sp" if register.endswith("sp") else f"x{register[1:]}"]

    def modified(self, operand: str, modifier: str = "lsl") -> int:
        """An operand after its shift or extension. The bits above its width may be anything."""
        step, kind, amount = self.step, modifier[:4].strip(), immediate(modifier)
        value = self.read(operand, signed=kind == "asr")
        if kind in ("lsr", "asr"):
            return shift_right(step, value, amount, signed=kind == "asr")
        if kind == "ror":
            return extract(step, value, value, amount, width(operand))
        if kind != "lsl":
            bits = {"b": 8, "h": 16, "w": 32, "x": 64}[kind[3]]
            value = field(step, value, 0, bits, signed=kind[0] == "s")
        return step(Op.SHIFT_LEFT, value, amount) if amount else value

    def holds(self, condition: str) -> Slot:
        step = self.step
        if condition in _OPPOSITES:
            return step(Op.XOR, self.holds(_OPPOSITES[condition]), 1)
        match condition:
            case "hi":
                return step(Op.AND, C, self.holds("ne"))
            case "lt":
                return step(Op.XOR, N, V)
            case "le":
                return step(Op.OR, Z, self.holds("lt"))
            case "eq" | "cs" | "mi" | "vs":
                return {"eq": Z, "cs": C, "mi": N, "vs": V}[condition]
        raise Unknown(self.address)

    def read_lanes(self, lanes: Lanes, *, signed: bool = False) -> list[int]:
        """Copies, each extended to 64 bits."""
        starts = (divmod(place * lanes.bits, 64) for place in lanes.places)
        return [
            field(self.step, lanes.half(half), first, lanes.bits, signed=signed)
            for half, first in starts
        ]

    def write_lanes(self, lanes: Lanes, values: Sequence[int]) -> None:
        """Takes the low bits of each value."""
        step = self.step
        parts: tuple[list[Slot], list[Slot]] = [], []
        kept = [WHOLE * lanes.keeps_others] * 2
        for place, value in zip(lanes.places, values, strict=True):
            half, first = divmod(place * lanes.bits, 64)
            parts[half].append(step(Op.SHIFT_LEFT, value, first, bits=first + lanes.bits))
            kept[half] &= ~((1 << lanes.bits) - 1 << first)
        for half, pieces in enumerate(parts):
            word = step(Op.AND, lanes.half(half), kept[half]) if kept[half] else 0
            for piece in pieces:
                word = step(Op.OR, word, piece) if isinstance(word, Slot) else piece
            step.finish(lanes.half(half), word)


Rule = Callable[[Instruction], None]

_OPPOSITES = {"ne": "eq", "cc": "cs", "pl": "mi", "vc": "vs", "ls": "hi", "ge": "lt", "gt": "le"}
CONDITIONS = (*_OPPOSITES, *_OPPOSITES.values())


def field(step: Steps, value: int, first: int, bits: int, *, signed: bool = False) -> Slot:
    if signed:
        return step(Op.SIGNED_FIELD, value, first, bits)
    return step(Op.SHIFT_RIGHT, value, first, bits=bits)


def invert(step: Steps, value: int) -> Slot:
    return step(Op.XOR, value, WHOLE)


def blend(step: Steps, mask: int, ones: int, zeros: int) -> Slot:
    return step(Op.OR, step(Op.AND, mask, ones), step(Op.AND, invert(step, mask), zeros))


def shift_right(step: Steps, value: int, count: int, *, signed: bool) -> Slot:
    """Of all 64 bits. A count in a slot may be of any size."""
    if signed or not isinstance(count, Slot):
        return step(Op.SHIFT_RIGHT, value, count, bits=64 if signed else 64 - count)
    shifted = step(Op.SHIFT_RIGHT, field(step, value, 1, 63), step(Op.SUBTRACT, count, 1))
    return step(Op.SELECT, step(Op.IS_ZERO, count), value, shifted)


def extract(step: Steps, high: int, low: int, first: int, bits: int) -> Slot:
    """From two values of `bits` bits side by side, the bits from `first` up."""
    rest = step(Op.SUBTRACT, bits, first) if isinstance(first, Slot) else bits - first
    lower = shift_right(step, low, first, signed=False)
    return step(Op.OR, lower, step(Op.SHIFT_LEFT, high, rest))


def carry_out(step: Steps, a: int, b: int, total: int, bits: int) -> Slot:
    """Of the addition of `a`, `b` and any carry, which gave `total`."""
    passed = step(Op.AND, step(Op.OR, a, b), invert(step, total))
    return field(step, step(Op.OR, step(Op.AND, a, b), passed), bits - 1, 1)
