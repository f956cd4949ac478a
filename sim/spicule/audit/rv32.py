"""Turns a run of RV32IM instructions into steps, with the checks on their timing.

VexRiscv's barrel shifter and multiplier take the same time for all operands. Its caches make the
time of an access depend on the addresses so far, which is why none may depend on a secret.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from spicule import tools
from spicule.audit.findings import Leak
from spicule.audit.marks import Mark
from spicule.audit.steps import Op, Slot, Steps, Unknown

_WORD = 0xFFFFFFFF
# The last are the control registers that only software changes. 0xbc0 enables interrupt lines.
_CONTROL = ("mstatus", "mie", "mtvec", "0xbc0")
_NAMES = [
    *("ra", "sp", "gp", "tp"),
    *(f"{kind}{n}" for kind, count in (("a", 8), ("t", 7), ("s", 12)) for n in range(count)),
    *_CONTROL,
]
REGISTERS = {name: Slot(index) for index, name in enumerate(_NAMES)}

_LINE = re.compile(r"^ *(\w+):\t\w{8} +\t([a-z]\S*)\t?(\S*)", re.MULTILINE)


def _signed(step: Steps, value: int, bits: int = 32) -> Slot:
    return step(Op.SIGNED_FIELD, value, 0, bits, bits=64)


def _below(step: Steps, a: int, b: int) -> Slot:
    return step(Op.SHIFT_RIGHT, step(Op.SUBTRACT, a, b, bits=64), 63, bits=1)


def _less(step: Steps, a: int, b: int) -> Slot:
    return _below(step, _signed(step, a), _signed(step, b))


def _high_word(step: Steps, a: int, b: int) -> Slot:
    return step(Op.SHIFT_RIGHT, step(Op.MULTIPLY, a, b, bits=64), 32)


def _quotient(step: Steps, a: int, b: int, *, signed: bool) -> Slot:
    step(Op.REPORT, Leak.FORBIDDEN)
    step.check(a, Leak.TIME)
    step.check(b, Leak.TIME)
    operands = [_signed(step, one) if signed else one for one in (a, b)]
    return step(Op.SELECT, step(Op.IS_ZERO, b), _WORD, step(Op.DIVIDE, *operands))


def _remainder(step: Steps, a: int, b: int, *, signed: bool) -> Slot:
    return step(Op.SUBTRACT, a, step(Op.MULTIPLY, _quotient(step, a, b, signed=signed), b))


_Rule = Callable[[Steps, int, int], Slot]

ARITHMETIC: dict[str, _Rule] = {
    "add": lambda step, a, b: step(Op.ADD, a, b),
    "sub": lambda step, a, b: step(Op.SUBTRACT, a, b),
    "and": lambda step, a, b: step(Op.AND, a, b),
    "or": lambda step, a, b: step(Op.OR, a, b),
    "xor": lambda step, a, b: step(Op.XOR, a, b),
    "sll": lambda step, a, b: step(Op.SHIFT_LEFT, a, step(Op.AND, b, 31)),
    "srl": lambda step, a, b: step(Op.SHIFT_RIGHT, a, step(Op.AND, b, 31)),
    "sra": lambda step, a, b: step(Op.SHIFT_RIGHT, _signed(step, a), step(Op.AND, b, 31)),
    "slt": _less,
    "sltu": _below,
    "mul": lambda step, a, b: step(Op.MULTIPLY, a, b),
    "mulh": lambda step, a, b: _high_word(step, _signed(step, a), _signed(step, b)),
    "mulhsu": lambda step, a, b: _high_word(step, _signed(step, a), b),
    "mulhu": _high_word,
    "div": partial(_quotient, signed=True),
    "divu": partial(_quotient, signed=False),
    "rem": partial(_remainder, signed=True),
    "remu": partial(_remainder, signed=False),
}
IMMEDIATE = {f"{name}i": name for name in ("add", "and", "or", "xor", "sll", "srl", "sra", "slt")}
IMMEDIATE["sltiu"] = "sltu"

# The comparison, and whether the branch is taken when it fails.
BRANCHES: dict[str, tuple[_Rule, bool]] = {
    "beq": (lambda step, a, b: step(Op.IS_ZERO, step(Op.XOR, a, b)), False),
    "blt": (_less, False),
    "bltu": (_below, False),
}
BRANCHES |= {
    opposite: (BRANCHES[name][0], True)
    for name, opposite in (("beq", "bne"), ("blt", "bge"), ("bltu", "bgeu"))
}

_SIZES = {"b": 1, "h": 2, "w": 4}
_CONTROL_CHANGES: dict[str, _Rule] = {
    "csrrw": lambda step, _, given: step(Op.OR, given),
    "csrrs": ARITHMETIC["or"],
    "csrrc": lambda step, old, given: step(Op.AND, old, step(Op.XOR, given, _WORD)),
}


def _value(operand: str) -> int:
    if operand in REGISTERS:
        return REGISTERS[operand]
    return 0 if operand == "zero" else int(operand, 0) & _WORD


class Translator:
    def __init__(self, elf: Path, marks: Mapping[int, Sequence[Mark]]) -> None:
        self.steps, self._marks = Steps(), marks
        listing = tools.require("riscv-objdump").run("-d", "-Mno-aliases", elf)
        self._lines = {int(at, 16): (name, text) for at, name, text in _LINE.findall(listing)}

    def describe(self, address: int) -> str:
        return " ".join(self._lines.get(address, ["data"])).replace(",", ", ").strip()

    def translate(self, target: int) -> None:
        address = target & ~1
        if target & 1:
            self._declassify(address)
        branched = False
        while not branched:
            name, text = self._lines.get(address, ("", ""))
            self.steps.begin(address)
            branched = self._translate_line(address, name, re.findall(r"[^,()]+", text))
            address += 4
            self._declassify(address)
        self.steps(Op.JUMP, address)

    def _write(self, register: str, value: int) -> None:
        if register != "zero":
            self.steps.finish(REGISTERS[register], value)

    def _translate_line(self, address: int, name: str, operands: list[str]) -> bool:
        """Returns whether the instruction may branch."""
        step = self.steps
        if rule := ARITHMETIC.get(IMMEDIATE.get(name, name)):
            self._write(operands[0], rule(step, *map(_value, operands[1:])))
        elif name in ("lui", "auipc"):
            self._write(operands[0], (_value(operands[1]) << 12) + address * (name == "auipc"))
        elif re.fullmatch("[ls][bhw]u?", name):
            self._transfer(name, operands[0], step(Op.ADD, *map(_value, operands[1:])))
        elif name.removesuffix("i") in _CONTROL_CHANGES and operands[1] in _CONTROL:
            control, given = REGISTERS[operands[1]], _value(operands[2])
            step.check(given, Leak.COMMAND)
            old = step(Op.OR, control)
            step.finish(control, _CONTROL_CHANGES[name.removesuffix("i")](step, old, given))
            self._write(operands[0], old)
        elif name in (*BRANCHES, "jal", "jalr"):
            self._branch(address, name, operands)
            return True
        elif name not in ("fence", "wfi"):
            raise Unknown(address)
        return False

    def _transfer(self, name: str, register: str, at: Slot) -> None:
        size = _SIZES[name[1]]
        if name[0] == "s":
            self.steps(Op.STORE, at, size, _value(register))
        elif name in ("lb", "lh"):
            self._write(
                register, self.steps(Op.SIGNED_FIELD, self.steps(Op.LOAD, at, size), 0, 8 * size)
            )
        else:
            self._write(register, self.steps(Op.LOAD, at, size))

    def _branch(self, address: int, name: str, operands: list[str]) -> None:
        step = self.steps
        if name in BRANCHES:
            compare, negated = BRANCHES[name]
            taken = step(Op.XOR, compare(step, *map(_value, operands[:2])), int(negated))
            with step.only_if(taken, Leak.BRANCH):
                step(Op.JUMP, int(operands[2], 16))
            return
        if name == "jal":
            target = int(operands[1], 16)
        else:
            target = step(Op.AND, step(Op.ADD, *map(_value, operands[1:])), _WORD - 1)
            target = step(Op.OR, target, int(operands == ["zero", "0", "ra"]))
        self._write(operands[0], address + 4)
        step(Op.JUMP, target)

    def _declassify(self, address: int) -> None:
        for mark in self._marks.get(address, ()):
            self.steps.begin(address)
            if mark.operand not in REGISTERS:
                raise Unknown(address)
            slot = REGISTERS[mark.operand]
            if mark.size:
                self.steps(Op.DECLASSIFY_BYTES, slot, _value(mark.size))
            else:
                self.steps.finish(slot, self.steps(Op.DECLASSIFY, slot))
