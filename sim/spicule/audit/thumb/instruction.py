"""An instruction as objdump lists it, and the operations that all its kinds share."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from spicule.audit.steps import Op, Slot, Steps, Unknown

WORD = 0xFFFFFFFF
_NAMES = [
    *(f"r{n}" for n in range(13)),
    *("sp", "lr", "pc", "n", "z", "c", "v", "primask", "p0"),
    *(f"ge{n}" for n in range(4)),
    *(f"s{n}" for n in range(32)),
]
REGISTERS = {name: Slot(index) for index, name in enumerate(_NAMES)}
SP, LR, PC, N, Z, C, V, PRIMASK, P0, *GE = list(REGISTERS.values())[13:26]
VECTOR_WORDS = list(REGISTERS.values())[26:]
ALIASES = REGISTERS | {"sb": Slot(9), "sl": Slot(10), "fp": Slot(11), "ip": Slot(12)}

# In the order of their encoding, A7.3.
CONDITIONS = (
    *("eq", "ne", "cs", "cc", "mi", "pl", "vs", "vc"),
    *("hi", "ls", "ge", "lt", "gt", "le", "al"),
)


@dataclass
class Instruction:
    step: Steps
    address: int
    code: bytes
    name: str  # Without its width, its condition and the s that sets flags.
    sets_flags: bool
    text: str  # The operands.
    data_type: str = ""  # Of a vector instruction, such as s32.
    predicated: bool = False  # Whether it is in a VPT block.

    def __post_init__(self) -> None:
        self.operands: list[str] = re.findall(r"[^\s,\[\]{}!]+(?: #[^,\]]+)?", self.text)

    @property
    def next(self) -> int:
        return self.address + len(self.code)

    def value(self, index: int) -> int:
        """An operand that is a register or a constant."""
        operand = self.operands[index]
        if operand.startswith("#"):
            return int(operand[1:], 0) & WORD
        if operand == "zr":
            return 0
        return self.address + 4 if operand == "pc" else self.register(index)

    def register(self, index: int) -> Slot:
        if ALIASES.get(self.operands[index], PC) == PC:
            raise Unknown
        return ALIASES[self.operands[index]]

    def take_shift(self) -> tuple[str, int]:
        """Removes the last operand if it is a shift, and returns its kind and count."""
        kind, _, count = self.operands[-1].partition(" #")
        if kind not in ("lsl", "lsr", "asr", "ror", "rrx", "uxtw"):
            return "lsl", 0
        self.operands.pop()
        return kind, int(count or "1", 0)

    def write(self, result: int, carry: int | None = None) -> None:
        """Gives the first operand its result, and sets the flags if the instruction does."""
        if self.sets_flags:
            self.set_flags(result, carry)
        self.step.finish(self.register(0), result)

    def set_flags(self, result: int, carry: int | None) -> None:
        self.step.finish(N, self.field(result, 31, 1))
        self.step.finish(Z, self.step(Op.IS_ZERO, result))
        if carry is not None:
            self.step.assign(C, carry)

    def field(self, value: int, first: int, width: int) -> Slot:
        return self.step(Op.SHIFT_RIGHT, value, first, bits=width)

    def signed(self, value: int, first: int = 0, width: int = 32) -> Slot:
        """A field, with its sign in all 64 bits."""
        return self.step(Op.SIGNED_FIELD, value, first, width, bits=64)

    def joined(self, high: int, low: int, width: int = 32) -> Slot:
        """In: `low` fits `width` bits."""
        raised = self.step(Op.SHIFT_LEFT, high, width, bits=2 * width)
        return self.step(Op.OR, raised, low, bits=2 * width)

    def inserted(self, word: int, value: int, first: int, width: int) -> Slot:
        kept = self.step(Op.AND, word, ~((1 << width) - 1 << first))
        return self.step(Op.OR, kept, self.step(Op.SHIFT_LEFT, value, first, bits=first + width))

    def shifted(self, value: int, kind: str, count: int) -> int:
        step = self.step
        match kind:
            case _ if count == 0 and not isinstance(count, Slot):
                return value
            case "lsl":
                return step(Op.SHIFT_LEFT, value, count)
            case "lsr":
                return step(Op.SHIFT_RIGHT, value, count)
            case "asr":
                return step(Op.SHIFT_RIGHT, self.signed(value), count)
            case "rrx":
                return step(Op.SHIFT_RIGHT, self.joined(C, value), 1)
        count = step(Op.AND, count, 31) if isinstance(count, Slot) else count
        return step(Op.SHIFT_RIGHT, self.joined(value, value), count)

    def shifted_out(self, value: int, kind: str, count: int) -> Slot:
        """The carry of Shift_C, A7.4.2."""
        step = self.step
        if kind == "lsl":
            last = self.field(step(Op.SHIFT_LEFT, value, count, bits=64), 32, 1)
        elif kind == "ror":
            last = self.field(self.shifted(value, kind, count), 31, 1)
        else:
            wide = self.signed(value) if kind == "asr" else value
            last = self.field(step(Op.SHIFT_LEFT, wide, 1, bits=64), count, 1)
        return step(Op.SELECT, step(Op.IS_ZERO, count), C, last)

    def holds(self, condition: str) -> Slot:
        """ConditionPassed, A7.3.1. The result outlives a change of the flags."""
        step = self.step
        test, inverted = divmod(CONDITIONS.index(condition), 2)
        if test < 4:
            return step(Op.XOR, (Z, C, N, V)[test], inverted)
        failed: int = step(Op.XOR, C, 1) if test == 4 else step(Op.XOR, N, V)
        if test != 5:
            failed = step(Op.OR, failed, Z)
        return step(Op.XOR, failed, 1 - inverted)


Rule = Callable[[Instruction], None]


class Rules(dict[str, Rule]):
    def named(self, *names: str) -> Callable[[Rule], Rule]:
        def add(rule: Rule) -> Rule:
            self.update(dict.fromkeys(" ".join(names).split(), rule))
            return rule

        return add
