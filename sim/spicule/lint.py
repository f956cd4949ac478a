"""Runs the linters, the type checker, and the compilers on each configuration."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

from spicule import firmware, tools
from spicule.config import (
    BOARD_CORE,
    BOARDS,
    BUSES,
    CORES,
    Offload,
    Products,
    SoftwareKeccak,
    System,
)
from spicule.errors import ToolError
from spicule.firmware.sources import program_names
from spicule.sources import ROOT

# Each wrapper meets both values of every switch, every level, and the extremes of Slots.
RTL_PARAMETERS = (
    "Offload=3",
    "Offload=1 Folded SecureOnly",
    "Offload=2 Dma BusError",
    "Slots=1 Folded PrivilegedOnly",
    "Slots=32 Dma Gaussian BusError PrivilegedOnly SecureOnly",
)
RTL_DESIGNS = (*product(BUSES, RTL_PARAMETERS), ("wb", "Pipelined"))


def python_module(*arguments: str) -> None:
    tools.Tool(Path(sys.executable), sys.version, dict(os.environ)).run("-m", *arguments, cwd=ROOT)


def lint_rtl(bus: str, parameters: str) -> None:
    design = ["-F", "rtl/spicule.f", "--top-module", f"spicule_{bus}"]
    settings = [f"-G{name}" if "=" in name else f"-G{name}=1'b1" for name in parameters.split()]
    tools.require("verilator").run("--lint-only", "-Wall", *design, *settings, cwd=ROOT)


def compile_firmware(system: System) -> None:
    for name in program_names(on_board=system.board is not None):
        firmware.build_program(system, name)


def checks() -> dict[str, Callable[[], object]]:
    compact = System(offload=Offload.NONE, software_keccak=SoftwareKeccak.COMPACT)
    mps3 = System(BOARD_CORE, Offload.NONE, board=BOARDS["mps3-an547"])
    back_ends = {core.kernel_folders: core for core in reversed(CORES.values())}
    del back_ends[System.core.kernel_folders]  # Each offload level compiles it.
    return {
        "ruff check": partial(python_module, "ruff", "check", "--output-format=concise"),
        "ruff format": partial(python_module, "ruff", "format", "--check"),
        "mypy": partial(python_module, "mypy"),
        **{f"rtl {bus} {given}": partial(lint_rtl, bus, given) for bus, given in RTL_DESIGNS},
        **{f"c {level}": partial(compile_firmware, System(offload=level)) for level in Offload},
        **{
            f"c {core.name}": partial(compile_firmware, System(core)) for core in back_ends.values()
        },
        "c m3 ntt": partial(compile_firmware, System(core=CORES["m3"], products=Products.NTT)),
        "c mps3": partial(compile_firmware, mps3),
        "c none compact": partial(compile_firmware, compact),
        "c sample dma": partial(compile_firmware, System(dma=True)),
        "c sample gaussian": partial(compile_firmware, System(gaussian=True)),
        "c native": firmware.build_native,
    }


def main() -> int:
    every = checks()
    kinds = sorted({name.split()[0] for name in every})
    parser = argparse.ArgumentParser(prog="spicule lint", description=__doc__)
    parser.add_argument("kind", nargs="?", choices=kinds, help="run only these checks")
    kind = parser.parse_args().kind
    status = 0
    for name, check in every.items():
        if kind in (None, name.split()[0]):
            try:
                check()
                print(f"{name}: clean", flush=True)
            except ToolError as error:
                print(f"{name}: {error}", flush=True)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
