"""Builds the whole SoC and sim/soc into one program, and starts it."""

import os
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from spicule import cache, progress, tools
from spicule.config import Offload, System
from spicule.simulator.library import verilator_runtime
from spicule.simulator.process import Process
from spicule.soc import layout, rom
from spicule.sources import ROOT
from spicule.synthesis.design import Design
from spicule.tools import fst

_SHARED = ("host", "trace", "debugger")
# By their names in the build's folder.
_HARNESS = {
    **{f"harness/{file.name}": file for file in sorted((ROOT / "sim/soc").glob("[!.]*"))},
    **{
        f"cosim/{name}": ROOT / "sim/cosim" / name
        for name in (
            *("bus_trace.h", "host_link.h", "memory.h", "run.h", "transfer.h", "waves.h"),
            *(f"{stem}.{suffix}" for stem in _SHARED for suffix in ("h", "cpp")),
        )
    },
    **{
        name: ROOT / "sw" / name
        for name in (
            "boards/litex/registers.h",
            "boards/renode/host_link.h",
            "xof/accelerator/registers.h",
        )
    },
}
_GATEWARE = [
    Path(__file__).with_name(f"{name}.py")
    for name in ("accelerator", "bridges", "gateware", "layout", "memory", "testbench", "verilated")
]
_MAKE = "OPT_FAST=-O2 VK_GLOBAL_OBJS= '--eval=main.o: CXXFLAGS += -Wall -Wextra -Werror'"
_GENERATORS = ("litex", "migen", "pythondata-cpu-vexriscv")


def build(system: System, waves: bool = False) -> Path:
    verilator = tools.require("verilator")
    has_accelerator = system.offload is not Offload.NONE
    defines = [*layout.defines(), f"-DSOC_HAS_ACCELERATOR={has_accelerator:d}"]
    wave_options = fst.verilator_options() if waves else []
    options = ["-CFLAGS", " ".join(defines), *wave_options]
    tool = [str(verilator.path), verilator.version]

    def verilate(out: Path) -> None:
        # make cannot work with paths that hold spaces, so it gets copies under relative names.
        work = out / "work"
        for name, file in _HARNESS.items():
            (work / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, work / name)
        shutil.copytree(verilator_runtime(tool, wave_options), work / "runtime")
        runtime = " ".join(f"runtime/{file.name}" for file in sorted(work.glob("runtime/*.o")))
        with progress.step(f"Verilating the SoC for offload {system.offload}"):
            verilator.run(
                *("--cc", "--exe", "--build", "-j", "0", "--Mdir", ".", "-o", "soc", *options),
                *("-O3", "--x-assign", "fast", "--x-initial", "unique", "--no-assert"),
                *("--inline-mult", "0", "--output-split", "0", "--timescale", "1ns/1ns"),
                # LiteX's and VexRiscv's Verilog is generated, and `spicule lint` checks the rest.
                *("-Wno-fatal", "-Wno-lint", "-Wno-style", "--top-module", "soc"),
                *("-MAKEFLAGS", _MAKE, "-LDFLAGS", runtime),
                *("harness/soc.vlt", *_write_gateware(system, work), "harness/main.cpp"),
                *(f"cosim/{stem}.cpp" for stem in _SHARED),
                cwd=work,
            )
        (work / "soc").rename(out / "soc")
        shutil.rmtree(work)

    inputs = [*_HARNESS.values(), *_GATEWARE, *([ROOT / "rtl"] if has_accelerator else [])]
    settings = [*tool, *map(version, _GENERATORS), *options]
    if has_accelerator:
        settings += [str(Design.of(system).parameters), str(system.wait_states)]
    return cache.cached_build("soc", inputs, settings, verilate) / "soc"


def _write_gateware(system: System, work: Path) -> list[str]:
    from spicule.soc import testbench  # Slow to import, and a warm start needs no LiteX.

    sources = testbench.write_verilog(system, work)
    for source in sources:
        # Verilator takes a public signal for an input, and works its logic out at each step.
        (work / source.name).write_text(source.read_text().replace("/* verilator public */", ""))
    return [*(source.name for source in sources), "soc.v"]


def start(system: System, elf: Path, settings: Mapping[str, int | str]) -> Process:
    image = rom.image_of(elf)
    program = build(system, waves=bool(settings["WAVES"]))

    def prepare(scratch: Path) -> tools.Tool:
        (scratch / "rom.bin").write_bytes(image)
        return tools.Tool(program, "", dict(os.environ))

    return Process("the SoC's simulator", prepare, (), settings)
