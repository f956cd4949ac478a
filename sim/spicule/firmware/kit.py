"""What `build` adds, so that a user's own program runs on the simulated board."""

from pathlib import Path

from spicule import cache
from spicule.config import System
from spicule.firmware import boards
from spicule.firmware.compiler import cross_compiler
from spicule.firmware.sources import SW, board_folder, board_sources

_HEADERS = ("board.h", "print.h", "renode/saboteur.h")
_LINKING = ("-nostartfiles", "-Wl,--gc-sections,--wrap=main")


def _board_object(system: System) -> Path:
    compiler = cross_compiler(system).with_flags("-include", "common/any_float_abi.h")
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
    flags = [*system.core.compiler_flags, *small_libc, *_LINKING]
    copies = [_board_object(system), board_folder(system) / "link.ld"]
    copies += [SW / "boards" / name for name in _HEADERS]
    return {
        **{f"board/{file.name}": file.read_bytes() for file in copies},
        "board/flags": "".join(f"{flag}\n" for flag in flags).encode(),
        "board/compiler": f"{cross_compiler(system).tool.path.name}\n".encode(),
    }
