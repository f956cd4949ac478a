"""Which files make up the library and the programs."""

from collections.abc import Sequence
from pathlib import Path

from spicule.config import Offload, System
from spicule.errors import InputError
from spicule.sources import ROOT, table_rows

SW = ROOT / "sw"
PORTABLE = "portable"

# A board runs these by itself. On the simulator, the commands and the tests do their work.
_BOARD_PROGRAMS = {"debug", "speed", "verify"}


def library_sources(kernel_folders: Sequence[str], offload: Offload) -> list[Path]:
    """By the rules at the top of sw/sources.txt."""
    folders = [SW / "arch" / name for name in (PORTABLE, *kernel_folders)]
    files = set({file.stem: file for folder in folders for file in _code(folder)}.values())
    for row in table_rows("folders"):
        files.update(file for name in row for file in _match(f"{name}/**/*.[cS]"))
    named: set[Path] = set()
    wanted: set[Path] = set()
    for pattern, levels, *kernels in table_rows("only"):
        named.update(_match(pattern))
        suits_core = all((name[1:] in kernel_folders) == (name[0] == "+") for name in kernels)
        if suits_core and offload in map(Offload, levels.split(",")):
            wanted.update(_match(pattern))
    return sorted(files - (named - wanted))


def portable_kernels() -> list[Path]:
    return _code(SW / "arch" / PORTABLE)


def board_folder(system: System) -> Path:
    return SW / "boards" / (system.board.folder if system.board else system.core.board_folder)


def board_sources(system: System) -> list[Path]:
    folders = [board_folder(system), SW / "boards"]
    if folders[0].name == "litex":
        folders.append(folders[0] / ("cortex_m3" if system.core.is_cortex_m else "vexriscv"))
        folders.append(folders[0] / ("serial" if system.board else "simulated"))
    if system.board:
        folders.append(SW / "boards" / "serial")
    return [file for folder in folders for file in _code(folder)]


def program_names(on_board: bool = False) -> list[str]:
    names = {folder.name for folder in (SW / "apps").iterdir() if _code(folder)}
    return sorted(names if on_board else names - _BOARD_PROGRAMS)


def program_sources(name: str) -> list[Path]:
    if name not in (names := program_names(on_board=True)):
        raise InputError(f"no program is called {name}: there are {', '.join(names)}")
    return _code(SW / "apps" / name) + _code(SW / "apps")


def _code(folder: Path) -> list[Path]:
    return _match(f"{folder.relative_to(SW).as_posix()}/*.[cS]")


def _match(glob: str) -> list[Path]:
    return sorted(file for file in SW.glob(glob) if not file.name.startswith("."))
