"""What the tracker needs to know about each kind of core."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from spicule.audit import rv32
from spicule.audit.a64 import instruction as a64
from spicule.audit.a64.translator import Translator as A64Translator
from spicule.audit.marks import Mark
from spicule.audit.steps import Slot, Steps
from spicule.audit.thumb import instruction as thumb
from spicule.audit.thumb import translator
from spicule.config import Core
from spicule.soc import layout

_ARM_ACCELERATOR = 0x5000_0000


class Translator(Protocol):
    steps: Steps

    def describe(self, address: int) -> str: ...

    def translate(self, target: int) -> None:
        """From a jump's target to the next branch. Raises Unknown with an instruction's address.

        Bit 0 of the target is set for a return, which sets off a mark at that address.
        """


@dataclass(frozen=True)
class Architecture:
    translator: Callable[[Path, Mapping[int, Sequence[Mark]]], Translator]
    registers: Mapping[str, Slot]
    link: Slot
    arguments: tuple[Slot, Slot]
    accelerator_base: int


def architecture_of(core: Core) -> Architecture:
    if core.machine == "EM_AARCH64":
        arguments = a64.REGISTERS["x0"], a64.REGISTERS["x1"]
        return Architecture(A64Translator, a64.REGISTERS, a64.LINK, arguments, _ARM_ACCELERATOR)
    if not core.is_cortex_m:
        registers = rv32.REGISTERS
        arguments = registers["a0"], registers["a1"]
        base = layout.ACCELERATOR.start
        return Architecture(rv32.Translator, registers, registers["ra"], arguments, base)
    return Architecture(
        lambda elf, marks: translator.Translator(elf, translator.TIMINGS[core.timing], marks),
        thumb.REGISTERS,
        thumb.LR,
        (thumb.REGISTERS["r0"], thumb.REGISTERS["r1"]),
        _ARM_ACCELERATOR,
    )
