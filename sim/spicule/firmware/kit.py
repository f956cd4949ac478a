"""What `build` adds, so that a user's own program runs on the simulated board."""

from pathlib import Path

from spicule import cache
from spicule.config import System
from spicule.firmware import boards
from spicule.firmware.compiler import cross_compiler
from spicule.firmware.sources import SW, board_folder, board_sources

_LINKING = ("-nostartfiles", "-Wl,--gc-sections,--wrap=main,-Ttext=0x8000")
_VECTORS_APART = b"""\
/* The linker leaves the debug information of unused functions at address 0, where GDB would take
 * it for the program's. So only the vectors are there, and `flags` starts the code at 32 KiB. */
SECTIONS { .vectors 0 : { KEEP(*(.vectors)) } }

"""


def _board_object(system: System) -> Path:
    compiler = cross_compiler(system)
    if system.core.is_cortex_m:
        compiler = compiler.with_flags("-include", "common/any_float_abi.h")
    sources = [*board_sources(system), *sorted(SW.glob("boards/libc/[!.]*.c"))]
    objects = compiler.with_flags(*boards.defines(system)).objects(sources)

    def merge(out: Path) -> None:
        # Picolibc's specs would have the linker drop what no main() calls yet.
        flags = [flag for flag in system.core.compiler_flags if not flag.startswith("--specs")]
        compiler.tool.run(*flags, "-r", "-nostdlib", *objects, "-o", out / "board.o")

    return cache.cached_build("board", [], list(map(str, objects)), merge) / "board.o"


def files(system: System) -> dict[str, bytes]:
    """By their paths in the output folder."""
    small_libc = ["--specs=nano.specs"] if system.core.is_cortex_m else []
    # The ABI is the user's to choose. Given twice, GCC finds no C library for it.
    flags = [flag for flag in system.core.compiler_flags if not flag.startswith("-mfloat-abi")]
    flags += [*small_libc, *_LINKING]
    headers = ["board.h", "print.h", *(["renode/saboteur.h"] if system.core.is_cortex_m else [])]
    copies = [_board_object(system), *(SW / "boards" / name for name in headers)]
    return {
        **{f"board/{file.name}": file.read_bytes() for file in copies},
        "board/link.ld": _VECTORS_APART + (board_folder(system) / "link.ld").read_bytes(),
        "board/flags": "".join(f"{flag}\n" for flag in flags).encode(),
        "board/compiler": f"{cross_compiler(system).tool.path.name}\n".encode(),
    }
