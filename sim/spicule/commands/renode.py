"""Write the files with which a plain Renode runs the demo, or gains the accelerator.

Then `renode DIR/m4.resc`, or the script of another core, and `start`.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from spicule import firmware
from spicule.commands.options import add_system_options, system_from
from spicule.commands.platform_options import PLATFORM_OPTIONS
from spicule.config import CORES
from spicule.errors import InputError
from spicule.simulator import fill_in
from spicule.simulator.library import build_library
from spicule.simulator.renode import SCRIPTS
from spicule.userfiles.inputs import blaming, shown
from spicule.userfiles.outputs import write_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="where they go")
    parser.add_argument("--force", action="store_true", help="replace scripts that differ")
    add_system_options(parser)


def _refuse_to_replace(file: Path, original: Path) -> None:
    """Renode's users edit such scripts, and have their own under the same names."""
    with blaming("read", file):
        if file.is_file() and file.read_bytes() != original.read_bytes():
            raise InputError(
                f"{shown(file)} differs from Spicule's: save it, then --force replaces it"
            )


def run(args: argparse.Namespace) -> int:
    system = system_from(args)
    for name in ("wait-states", *PLATFORM_OPTIONS):
        if name in args.given:
            raise InputError(f"--{name} has no use here: a plain Renode counts no cycles")
    if args.out.resolve() == SCRIPTS.resolve():
        raise InputError("cannot write among the scripts' own sources")
    name = system.core.name
    scripts = {"Accelerator.cs", "demo.resc", f"{name}.resc", f"{name}.repl"}
    if system.core.is_cortex_m:
        scripts |= {"m4.repl", "untimed.repl"}
    runnable = replace(system, core=CORES["m4"]) if fill_in.is_needed(system.core) else system

    copies = {script: SCRIPTS / script for script in sorted(scripts)}
    if not args.force:
        for script, original in copies.items():
            _refuse_to_replace(args.out / script, original)
    copies["demo.elf"] = firmware.build_program(runnable, "demo")
    copies["libspicule_rtl.so"] = build_library(system)
    write_folder({args.out / copy: original.read_bytes() for copy, original in copies.items()})
    return 0
