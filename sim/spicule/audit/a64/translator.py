"""Turns a run of A64 instructions into steps, with the checks on their timing."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from spicule import tools
from spicule.audit.a64 import integer, transfers, vector_arithmetic, vector_moves
from spicule.audit.a64.instruction import (
    CONDITIONS,
    LINK,
    REGISTERS,
    Instruction,
    Rule,
    field,
    immediate,
    is_integer_register,
    split,
)
from spicule.audit.findings import Leak
from spicule.audit.marks import Mark
from spicule.audit.steps import Op, Steps, Unknown

_LINE = re.compile(r"^ *(\w+):\t([a-z]\S*)\t?(.*?)\s*(?:<.*|//.*)?$", re.MULTILINE)


def _jump(it: Instruction) -> None:
    if it.name in ("b", "bl"):
        target = int(it.operands[0], 16)
    else:
        [register] = it.operands or ["x30"]
        target = it.step(Op.OR, it.read(register), int(it.name == "ret"))
    if it.name.startswith("bl"):
        it.step.assign(LINK, it.address + 4)
    it.step(Op.JUMP, target)


def _jump_if(it: Instruction) -> None:
    step = it.step
    if it.name.startswith("b."):
        taken = it.holds(it.name[2:])
    else:
        value = it.read(it.operands[0])
        if it.name.startswith("tb"):
            value = field(step, value, immediate(it.operands[1]), 1)
        taken = step(Op.XOR, step(Op.IS_ZERO, value), int(it.name.endswith("nz")))
    with step.only_if(taken, Leak.BRANCH):
        step(Op.JUMP, int(it.operands[-1], 16))


def _write_system_register(it: Instruction) -> None:
    """Those that the start-up code sets."""
    if not it.operands[0].endswith("_el3"):
        raise Unknown(it.address)
    it.step.check(it.read(it.operands[1]), Leak.COMMAND)


def _read_system_register(it: Instruction) -> None:
    """The start-up code only writes this one back."""
    if it.operands[1] != "sctlr_el3":
        raise Unknown(it.address)
    it.write(it.operands[0], 0)


def _only(*operands: str) -> Rule:
    """For an instruction that changes nothing with these operands."""

    def rule(it: Instruction) -> None:
        if ", ".join(it.operands) not in operands:
            raise Unknown(it.address)

    return rule


def _prefetch(it: Instruction) -> None:
    base, *offset = split(it.operands[1].strip("[]"))
    it.step.check(it.step(Op.ADD, it.read(base), it.modified(*offset or ["#0"])), Leak.ADDRESS)


BRANCHES: dict[str, Rule] = {
    **dict.fromkeys(("b", "bl", "br", "blr", "ret"), _jump),
    **dict.fromkeys(("cbz", "cbnz", "tbz", "tbnz"), _jump_if),
    **{f"b.{condition}": _jump_if for condition in CONDITIONS},
}
_SYSTEM: dict[str, Rule] = {
    **dict.fromkeys(("dmb", "dsb", "isb"), lambda _: None),
    "hint": _only("#0x0", "#0x22"),  # NOP and BTI C.
    "sys": _only("#6, C8, C7, #0"),  # TLBI ALLE3.
    "msr": _write_system_register,
    "mrs": _read_system_register,
    "prfm": _prefetch,
}
_ANY = BRANCHES | _SYSTEM | transfers.RULES
_INTEGER = vector_moves.MOVES | integer.RULES | _ANY
_VECTOR = vector_arithmetic.RULES | vector_moves.RULES | _ANY


class Translator:
    def __init__(self, elf: Path, marks: Mapping[int, Sequence[Mark]]) -> None:
        self.steps, self._marks = Steps(word_bits=64), marks
        options = ("-d", "-Mno-aliases", "--no-show-raw-insn")
        listing = tools.require("aarch64-objdump").run(*options, elf)
        self._lines = {int(at, 16): (name, text) for at, name, text in _LINE.findall(listing)}

    def describe(self, address: int) -> str:
        return " ".join(self._lines.get(address, ["data"])).strip()

    def translate(self, target: int) -> None:
        address, name = target & ~1, ""
        if target & 1:
            self._declassify(address)
        while name not in BRANCHES:
            name, text = self._lines.get(address, ("", ""))
            rule = (_INTEGER if is_integer_register(text) else _VECTOR).get(name)
            if rule is None:
                raise Unknown(address)
            self.steps.begin(address)
            rule(Instruction(self.steps, address, name, split(text)))
            address += 4
            self._declassify(address)
        self.steps(Op.JUMP, address)

    def _declassify(self, address: int) -> None:
        step = self.steps
        it = Instruction(step, address, "", [])
        for mark in self._marks.get(address, ()):
            step.begin(address)
            register = re.sub("^w", "x", mark.operand)
            if register not in REGISTERS:
                raise Unknown(address)
            slot = REGISTERS[register]
            if mark.size:
                size = int(mark.size) if mark.size.isdecimal() else it.read(mark.size)
                step(Op.DECLASSIFY_BYTES, slot, size)
            else:
                # A mark on a w register says nothing of the upper half.
                upper = step(Op.AND, slot, -1 << 32 if register != mark.operand else 0)
                public = step(Op.DECLASSIFY, it.read(mark.operand))
                step.finish(slot, step(Op.OR, upper, public))
