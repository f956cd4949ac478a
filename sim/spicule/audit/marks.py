"""The marks of sw/common/declassify.h, as an ELF file records them."""

import re
from dataclasses import dataclass

from elftools.elf.elffile import ELFFile


@dataclass(frozen=True)
class Mark:
    address: int
    operand: str  # A register or a flag.
    size: str  # Empty, or the count of the bytes that the operand points to.
    file: str
    line: int
    reason: str


def read_marks(elf: ELFFile) -> list[Mark]:
    section = elf.get_section_by_name(".debug_spicule_public")
    record = rb"(.{%d})" % (elf.elfclass // 8) + 5 * rb"([^\0]*)\0"
    marks = []
    for address, *strings in re.findall(record, section.data() if section else b"", re.DOTALL):
        operand, size, file, line, reason = (text.decode(errors="replace") for text in strings)
        marks.append(
            Mark(int.from_bytes(address, "little"), operand, size, file, int(line), reason)
        )
    return [mark for mark in marks if mark.address]  # The linker gives dropped code address 0.
