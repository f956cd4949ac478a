"""The instructions and function names of a firmware ELF file."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from spicule.errors import InputError

_FIRST_WIDE_HALFWORD = 0xE800
_IT = 0xBF
NO_FUNCTION = "(no function)"
_MACHINES = {"EM_ARM": (32, "Arm"), "EM_RISCV": (32, "RISC-V"), "EM_AARCH64": (64, "Arm")}


class WideInstruction(NamedTuple):
    address: int
    code: int  # Its first halfword is on top.
    in_it_block: bool


class Image:
    def __init__(self, path: Path, machine: str = "EM_ARM") -> None:
        self._code: list[tuple[int, bytes]] = []
        self._functions: dict[int, str] = {}
        try:
            with path.open("rb") as file:
                elf = ELFFile(file)
                bits, name = _MACHINES[machine]
                if (elf["e_machine"], elf["e_type"], elf.elfclass) != (machine, "ET_EXEC", bits):
                    raise InputError(f"{path} is not a program for {bits}-bit {name}")
                symbols = elf.get_section_by_name(".symtab")
                if not isinstance(symbols, SymbolTableSection):
                    raise InputError(f"{path} has no symbols to tell its code from its data")
                self._read(elf, symbols)
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from error
        except ELFError as error:
            raise InputError(f"{path} is not an ELF file: {error}") from error
        self._starts = sorted(self._functions)

    def _read(self, elf: ELFFile, symbols: SymbolTableSection) -> None:
        # Mapping symbols start each run of code ($t, $x) and of data ($d) within a section.
        runs: dict[int, list[tuple[int, bool]]] = {}
        for symbol in symbols.iter_symbols():
            address, kind = symbol["st_value"] & ~1, symbol["st_info"]
            if symbol.name[:2] in ("$t", "$x", "$d"):
                runs.setdefault(symbol["st_shndx"], []).append((address, symbol.name[1] != "d"))
            elif kind["type"] == "STT_FUNC" and (
                kind["bind"] != "STB_WEAK" or address not in self._functions
            ):
                self._functions[address] = symbol.name
        for index, starts in runs.items():
            section = elf.get_section(index)
            if not section["sh_flags"] & SH_FLAGS.SHF_ALLOC or not any(code for _, code in starts):
                continue
            base, data = section["sh_addr"], section.data()
            self._functions.setdefault(base + len(data), NO_FUNCTION)
            for (start, is_code), (end, _) in pairwise(
                [*sorted(starts), (base + len(data), False)]
            ):
                if is_code:
                    self._code.append((start, data[start - base : (end & ~1) - base]))

    def wide_instructions(self) -> Iterator[WideInstruction]:
        for start, code in sorted(self._code):
            halfwords = enumerate(memoryview(code).cast("H"))
            it_mask = 0
            for index, first in halfwords:
                if first >= _FIRST_WIDE_HALFWORD:
                    encoding = first << 16 | next(halfwords, (0, 0))[1]
                    yield WideInstruction(start + 2 * index, encoding, it_mask != 0)
                it_mask = (it_mask << 1 if it_mask or first >> 8 != _IT else first) & 15

    @property
    def functions(self) -> list[tuple[int, str]]:
        return sorted(self._functions.items())

    def function_at(self, address: int) -> str:
        """The nearest function that starts at or below `address`."""
        index = bisect_right(self._starts, address)
        return self._functions[self._starts[index - 1]] if index else NO_FUNCTION

    def place(self, address: int) -> str:
        in_code = any(0 <= address - start < len(code) for start, code in self._code)
        return f"{address:#010x}" + (f" in {self.function_at(address)}" if in_code else "")
