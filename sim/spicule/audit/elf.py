"""What the audit reads from a firmware ELF file."""

import os
from collections.abc import Sequence
from pathlib import Path

from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from spicule import tools
from spicule.audit.marks import read_marks

_BINUTILS = {"EM_ARM": "arm", "EM_AARCH64": "aarch64", "EM_RISCV": "riscv"}


class Program:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("rb") as file:
            elf = ELFFile(file)
            self.marks, self.entry = read_marks(elf), int(elf["e_entry"])
            self._binutils = _BINUTILS[elf["e_machine"]]
            self.segments = [
                (part["p_paddr"], part.data()) for part in elf.iter_segments("PT_LOAD")
            ]
            table = elf.get_section_by_name(".symtab")
            assert isinstance(table, SymbolTableSection)
            exported = [
                one for one in table.iter_symbols() if one["st_info"]["bind"] != "STB_LOCAL"
            ]
        self.symbols: dict[str, int] = {one.name: one["st_value"] for one in exported}
        self.functions: dict[int, str] = {
            one["st_value"] & ~1: one.name
            for one in exported
            if one["st_info"]["type"] == "STT_FUNC"
        }

    def places(self, addresses: Sequence[int]) -> list[tuple[str, int, str]]:
        """The file, line and function of each address. Inlined code names its callers too."""
        if not addresses:
            return []
        options = ("--addresses", "--functions", "--inlines", "--exe", self.path)
        text = tools.require(f"{self._binutils}-addr2line").run(*options, *map(hex, addresses))
        places = []
        for answer in f"\n{text}".split("\n0x")[1:]:
            lines = answer.splitlines()[1:]
            file, _, line = lines[1].partition(" (discriminator")[0].rpartition(":")
            number = int(line) if line.isdecimal() else 0
            places.append((os.path.normpath(file), number, ", inlined in ".join(lines[::2])))
        return places
