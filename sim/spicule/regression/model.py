"""Builds the testbench into a program that cocotb runs in."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cocotb_tools import config as cocotb_config

from spicule import cache, tools
from spicule.config import BUSES
from spicule.regression.configurations import RANGES, Configuration
from spicule.sources import ROOT
from spicule.tools import fst

BENCH = ROOT / "tests" / "rtl"
TOP = "spicule_tb"
PROGRAM = "simulator"
_BENCH_SOURCES = ("spicule_tb.vlt", "spicule_tb_memory.sv", "spicule_tb.sv")
_MAIN = cocotb_config.share_dir / "lib" / "verilator" / "verilator.cpp"
# A forked simulator has lost Verilator's idle threads, and would wait for them as it ends.
_ONE_THREAD = """#include "verilated.h"
static const bool one_thread = (Verilated::defaultContextp()->threads(1), true);
"""


@dataclass(frozen=True)
class Probes:
    """What a run records besides its verdict."""

    waves: bool = False
    coverage: bool = False

    @property
    def flags(self) -> list[str]:
        waves = fst.verilator_options() if self.waves else []
        coverage = ["--coverage-line", "--coverage-toggle"]
        return waves + coverage * self.coverage


def design() -> dict[str, str]:
    """The text of each RTL file by its name, in the order of compilation."""
    rtl = ROOT / "rtl"
    return {name: (rtl / name).read_text() for name in (rtl / "spicule.f").read_text().split()}


def build(configuration: Configuration, probes: Probes, sources: Mapping[str, str]) -> Path:
    """Returns the program. `sources` is design(), or an altered copy."""
    code = translate(configuration, probes, sources)

    def compile_model(out: Path) -> None:
        work = shutil.copytree(code, out / "work")
        for library in _runtime(probes).glob("verilated*.o"):
            shutil.copy(library, work)
        _make(work)
        (work / PROGRAM).rename(out / PROGRAM)
        shutil.rmtree(work)

    return cache.cached_build("cocotb", [], [code.name], compile_model) / PROGRAM


def translate(configuration: Configuration, probes: Probes, sources: Mapping[str, str]) -> Path:
    """Returns the folder of the C++ that Verilator writes."""
    bench = {name: (BENCH / name).read_text() for name in _BENCH_SOURCES}
    values = [
        f"-G{name}={value}" if len(RANGES[name]) > 2 else f"-G{name}=1'b{value}"
        for name, value in configuration.parameters.items()
    ]
    flags = [f"-GBus={BUSES.index(configuration.bus)}", *values, *probes.flags]
    return _verilated({**sources, **bench}, flags)


def _verilated(sources: Mapping[str, str], flags: list[str]) -> Path:
    verilator = tools.require("verilator")
    libraries = cocotb_config.libs_dir

    def verilate(out: Path) -> None:
        # make cannot work with paths that hold spaces, so it gets copies under relative names.
        for name, text in sources.items():
            (out / name).write_text(text)
        (out / _MAIN.name).write_text(_MAIN.read_text() + _ONE_THREAD)
        verilator.run(
            *("--cc", "--exe", "--vpi", "--Mdir", ".", "--prefix", "Vtop", "-o", PROGRAM),
            *("--top-module", TOP, "--timescale", "1ns/1ps", "--x-initial", "unique"),
            *("--output-split", "0", *flags, *sources, _MAIN.name),
            *("-LDFLAGS", f"-Wl,-rpath,'{libraries}' -L'{libraries}' -lcocotbvpi_verilator"),
            cwd=out,
        )

    settings = [str(verilator.path), verilator.version, str(libraries), str(sources), *flags]
    return cache.cached_build("cocotb-code", [Path(__file__), _MAIN], settings, verilate)


def _runtime(probes: Probes) -> Path:
    """Verilator's own library takes as long to compile as a model, so all models share one."""
    empty = f"module {TOP}(input logic clk /* verilator public_flat_rw */); endmodule\n"
    code = _verilated({f"{TOP}.sv": empty}, probes.flags)

    def compile_library(out: Path) -> None:
        shutil.copytree(code, out, dirs_exist_ok=True)
        _make(out)

    return cache.cached_build("cocotb-runtime", [], [code.name], compile_library)


def _make(folder: Path) -> None:
    verilator = tools.require("verilator")
    make = tools.Tool(Path("make"), verilator.version, verilator.env)
    # -E keeps Verilator's own Python from Spicule's PYTHONPATH.
    make.run("-f", "Vtop.mk", "PYTHON3=python3 -E", "OPT_FAST=-Og", "OPT_GLOBAL=-O1", cwd=folder)
