"""The flash that each operation takes: the library's code and constants that it reaches."""

from pathlib import Path
from tempfile import TemporaryDirectory

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from spicule import firmware
from spicule.algorithms import Scheme
from spicule.config import System
from spicule.firmware.compiler import cross_compiler


def flash_bytes(system: System, scheme: Scheme, *operations: str) -> int:
    """What several operations share counts once."""
    entries = [f"spicule_{scheme.name.replace('-', '')}_{name}" for name in operations]
    with TemporaryDirectory() as folder:
        program = Path(folder, "operation.elf")
        cross_compiler(system).run(
            *("-nostdlib", f"-Wl,--gc-sections,--entry={entries[0]}"),
            *(f"-Wl,--require-defined={entry}" for entry in entries),
            *(firmware.build_library(system), "-lc", "-lgcc", "-o", program),
        )
        with program.open("rb") as file:
            return sum(
                section["sh_size"]
                for section in ELFFile(file).iter_sections("SHT_PROGBITS")
                if section["sh_flags"] & SH_FLAGS.SHF_ALLOC
            )
