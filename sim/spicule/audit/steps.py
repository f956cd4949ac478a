"""The steps into which instructions are translated, and which tracker/machine.h runs.

A step works on 64-bit slots, each of which is a register, a flag, a temporary or a constant.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from spicule.audit.findings import Leak

Op = IntEnum(
    "Op",
    "AND OR XOR ADD SUBTRACT MULTIPLY MULTIPLY_HIGH DIVIDE SHIFT_LEFT SHIFT_RIGHT SIGNED_FIELD "
    "IS_ZERO LEADING_ZEROS SELECT LOAD STORE JUMP SKIP_UNLESS CHECK REPORT DECLASSIFY "
    "DECLASSIFY_BYTES ALIGNED_IF_DEVICE",
    start=0,
)

WHOLE = (1 << 64) - 1
STATE_SLOTS = 128  # The core's registers and flags come first.
_TEMPORARIES = 1024
FIRST_CONSTANT = STATE_SLOTS + _TEMPORARIES
_STEP = struct.Struct("=6IQ")
_SLOT = struct.Struct("=2Q")


class Unknown(Exception):
    """The tracker has no rule for an instruction."""


class Slot(int):
    """The index of a slot. As an operand, any other integer is a constant."""


class Steps:
    """Collects steps, and the slots that they need."""

    def __init__(self, word_bits: int = 32) -> None:
        self._word_bits = word_bits
        self._steps: list[list[int]] = []
        self._constants: dict[int, int] = {}
        self._new_slots = bytearray()
        self._pc = self._temporaries = 0
        self._condition: Slot | None = None

    def begin(self, pc: int) -> None:
        """Starts an instruction, which frees the temporaries."""
        self._pc, self._temporaries = pc, 0

    def take(self) -> tuple[bytes, bytes]:
        """The constants and the steps that were made since the last call."""
        taken = bytes(self._new_slots), b"".join(_STEP.pack(*step) for step in self._steps)
        self._new_slots.clear()
        self._steps.clear()
        return taken

    def __call__(self, op: Op, a: int = 0, b: int = 0, c: int = 0, bits: int | None = None) -> Slot:
        """Adds a step, and returns the temporary that gets the low word or `bits` of its result."""
        bits = self._word_bits if bits is None else bits
        assert self._temporaries < _TEMPORARIES
        result = Slot(STATE_SLOTS + self._temporaries)
        self._temporaries += 1
        self._steps.append([op, self._pc, result, *map(self._slot, (a, b, c)), (1 << bits) - 1])
        return result

    def assign(self, register: Slot, value: int) -> None:
        if self._condition is not None:
            self(Op.SELECT, self._condition, value, register)
        else:
            self(Op.OR, value)
        self._steps[-1][2] = register

    def finish(self, register: Slot, value: int) -> None:
        """Like assign(), if nothing else needs `value`. The step that made it may then write."""
        if (
            self._condition is None
            and isinstance(value, Slot)
            and value == STATE_SLOTS + self._temporaries - 1 == self._steps[-1][2]
        ):
            self._steps[-1][2] = register
        else:
            self.assign(register, value)

    def check(self, value: int, leak: Leak) -> None:
        self(Op.CHECK, value, leak)

    @contextmanager
    def selected_by(self, condition: Slot) -> Iterator[None]:
        """The steps inside always run, and the condition selects what each register gets."""
        self._condition = condition
        try:
            yield
        finally:
            self._condition = None

    @contextmanager
    def only_if(self, condition: Slot, leak: Leak) -> Iterator[None]:
        """The steps inside run only if the condition holds, so it must be public."""
        self.check(condition, leak)
        self(Op.SKIP_UNLESS, condition)
        skip, start = self._steps[-1], len(self._steps)
        try:
            yield
        finally:
            skip[4] = self._slot(len(self._steps) - start)

    def _slot(self, operand: int) -> int:
        if isinstance(operand, Slot):
            return operand
        value = operand & WHOLE
        if value not in self._constants:
            self._constants[value] = FIRST_CONSTANT + len(self._constants)
            self._new_slots += _SLOT.pack(value, 0)
        return self._constants[value]
