"""Build libspicule.a, its headers and the programs' ELF files.

The library links into programs of either floating-point ABI. board/ holds the start-up code and
linker script for `run`, and spicule_adapters/ the sources for pqm4, PSA Crypto and mldsa-native.
With --board, the folder holds the files for the board's drive instead.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from spicule import firmware
from spicule.commands.board_options import DEFAULT_PROGRAM, add_board_options, system_to_build
from spicule.commands.options import add_system_options
from spicule.config import Board, System
from spicule.errors import InputError
from spicule.firmware import boards, kit
from spicule.firmware.sources import SW, program_names
from spicule.userfiles.inputs import blaming, shown
from spicule.userfiles.outputs import make_folder, write_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where they go")
    parser.add_argument(
        "--verify-only",
        action="store_true",
        help="a library for a bootloader: short code that only verifies, and so no programs",
    )
    add_system_options(parser)
    add_board_options(parser)


def _images_txt(out: Path, board: Board, may_replace: bool) -> Path:
    """DIR may be the board's own drive, where only a file that Spicule wrote is free to go."""
    file = out / boards.images_txt_path(board)
    ours = map(boards.images_txt, program_names(on_board=True))
    with blaming("read", file):
        if not may_replace and file.is_file() and file.read_bytes() not in ours:
            raise InputError(f"{shown(file)} is not Spicule's: save it, then --force replaces it")
    return file


def _kit(out: Path, system: System) -> dict[Path, bytes]:
    """DIR may be the user's project, with a board/ of its own."""
    files = {out / name: content for name, content in kit.files(system).items()}
    if not (out / "board/compiler").exists() and (own := next(filter(Path.exists, files), None)):
        raise InputError(f"{shown(own)} is not Spicule's: give --out a folder of its own")
    return files


def _adapters(out: Path) -> dict[Path, bytes]:
    """As sources, because they need the program's headers. The names keep clear of the user's."""
    return {
        out / "spicule_adapters" / file.parent.name / file.name: file.read_bytes()
        for file in sorted(SW.glob("adapters/*/[!.]*"))
    }


def run(args: argparse.Namespace) -> int:
    system = replace(system_to_build(args), verify_only=args.verify_only)
    if system.verify_only and system.board:
        raise InputError("a board's programs also sign, so --verify-only does not go with --board")
    out: Path = args.out
    if out.resolve().is_relative_to(SW):
        raise InputError(f"cannot write to {shown(out)}: it is among the firmware's sources")
    make_folder(out)

    files = {}
    if system.board:
        listing = _images_txt(out, system.board, args.force)
        files[listing] = boards.images_txt(args.program or DEFAULT_PROGRAM)
    library = firmware.build_library(system)
    copies = {out / library.name: library}
    for name in [] if system.verify_only else program_names(on_board=system.board is not None):
        copies[out / f"{name}.elf"] = elf = firmware.build_program(system, name)
        if system.board:
            copies[out / boards.image_path(name)] = firmware.memory_image(system, elf)
    copies |= {out / file.relative_to(SW): file for file in sorted(SW.glob("include/**/[!.]*.h"))}
    files |= {copy: original.read_bytes() for copy, original in copies.items()}
    if not system.board:
        files |= _kit(out, system) | _adapters(out)
    write_folder(files)
    return 0
