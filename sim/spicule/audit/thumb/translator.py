"""Turns a run of instructions into steps, with the checks on their timing."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path

from spicule.audit.findings import Leak
from spicule.audit.marks import Mark
from spicule.audit.steps import Op, Steps, Unknown
from spicule.audit.thumb import (
    arithmetic,
    control,
    multiplies,
    transfers,
    vector_arithmetic,
    vector_moves,
    vector_transfers,
)
from spicule.audit.thumb.instruction import ALIASES, CONDITIONS, P0, Instruction
from spicule.simulator.disassembly import Line, disassemble

_TRANSFERS = transfers.RULES | vector_transfers.RULES
_VECTOR = vector_arithmetic.RULES | vector_moves.RULES
RULES = (
    arithmetic.RULES | multiplies.RULES | control.RULES | control.BRANCHES | _TRANSFERS | _VECTOR
)


@dataclass(frozen=True)
class Timing:
    variable: frozenset[str]  # Instructions whose time depends on their operands.
    slow: frozenset[str] = frozenset()  # Those that take longer than one that is skipped.


_DIVIDES = frozenset({"udiv", "sdiv"})
TIMINGS = {
    "m3": Timing(_DIVIDES | {"umull", "smull", "umlal", "smlal"}, frozenset({"mla", "mls"})),
    "m4": Timing(_DIVIDES),
    "m55": Timing(_DIVIDES),
}


class Translator:
    def __init__(self, elf: Path, timing: Timing, marks: Mapping[int, Sequence[Mark]]) -> None:
        self.steps = Steps()
        self._lines, self._timing, self._marks = disassemble(elf), timing, marks
        self._conditions: list[str] = []  # For the rest of an IT block.
        self._predicates = ""  # A t or an e for the rest of a VPT block.

    def describe(self, address: int) -> str:
        return str(self._lines.get(address, "data"))

    def translate(self, target: int) -> None:
        """From a jump's target to the next branch. Raises Unknown with an instruction's address."""
        address = target & ~1
        if target & 1:
            self._declassify(address)  # Only a branch may come from past a mark.
        branched = False
        while self._conditions or self._predicates or not branched:
            if address not in self._lines:
                raise Unknown(address)
            try:
                branched = self._translate_line(address, self._lines[address])
            except Unknown:
                raise Unknown(address) from None
            address += len(self._lines[address].code)
            self._declassify(address)
        self.steps(Op.JUMP, address)

    def _translate_line(self, address: int, line: Line) -> bool:
        """Returns whether the instruction may branch."""
        name, _, data_type = line.mnemonic.partition(".")
        if name.rstrip("te") == "i":
            self._conditions = _if_then(name[1:], line.operands)
            return False
        condition = self._conditions.pop(0) if self._conditions else "al"
        name = name.removesuffix(condition) if condition != "al" else name
        if name[:1] == "b" and name[1:] in CONDITIONS:
            name, condition = "b", name[1:]
        predicate = self._predicates[:1] if name.startswith("v") else ""
        name, self._predicates = name.removesuffix(predicate), self._predicates[len(predicate) :]
        if name.rstrip("te") in ("vp", "vps"):
            name, self._predicates = ("vpst", name[3:]) if "s" in name else ("vcmp", name[2:])
        sets_flags = name not in RULES and name.endswith("s")
        name = name[:-1] if sets_flags else name
        if name not in RULES:
            raise Unknown
        self.steps.begin(address)
        known = (line.code, name, sets_flags, line.operands, data_type, bool(predicate))
        branches = self._emit(Instruction(self.steps, address, *known), condition)
        if predicate and self._predicates[:1] not in ("", predicate):
            self.steps.finish(P0, self.steps(Op.XOR, P0, 0xFFFF))
        return branches

    def _emit(self, i: Instruction, condition: str) -> bool:
        loads_pc = i.name in transfers.RULES and (i.text.startswith("pc") or "pc}" in i.text)
        branches = i.name in control.BRANCHES or loads_pc
        with self._guard(i, condition, branches):
            if i.name in self._timing.variable:
                self.steps(Op.REPORT, Leak.FORBIDDEN)
                for index in range(0 if "mlal" in i.name else len(i.operands) - 2, len(i.operands)):
                    self.steps.check(i.value(index), Leak.TIME)
            RULES[i.name](i)
        return branches

    def _guard(
        self, i: Instruction, condition: str, branches: bool
    ) -> AbstractContextManager[None]:
        if condition == "al":
            return nullcontext()
        holds = i.holds(condition)
        if branches:
            return self.steps.only_if(holds, Leak.BRANCH)
        if i.name in _TRANSFERS:
            return self.steps.only_if(holds, Leak.ACCESS)
        if i.name in self._timing.variable | self._timing.slow or i.name in control.RULES:
            return self.steps.only_if(holds, Leak.TIME)
        return self.steps.selected_by(holds)

    def _declassify(self, address: int) -> None:
        for mark in self._marks.get(address, ()):
            self.steps.begin(address)
            if mark.operand not in ALIASES:
                raise Unknown(address)
            slot = ALIASES[mark.operand]
            if mark.size:
                size = ALIASES[mark.size] if mark.size in ALIASES else int(mark.size[1:])
                self.steps(Op.DECLASSIFY_BYTES, slot, size)
            else:
                self.steps.finish(slot, self.steps(Op.DECLASSIFY, slot))


def _if_then(pattern: str, condition: str) -> list[str]:
    """The condition for each t of the pattern, and its opposite for each e."""
    return [CONDITIONS[CONDITIONS.index(condition) ^ (letter == "e")] for letter in pattern]
