"""Builds sim/cosim, with the RTL if the system has any, into the library that Renode loads."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from spicule import cache, progress, tools
from spicule.config import Bus, Keccak, Offload, System
from spicule.sources import ROOT
from spicule.tools import fst

_COSIM = ROOT / "sim" / "cosim"
_RTL = ROOT / "rtl"
_DEVICES = [
    *(ROOT / "sw/boards/renode" / name for name in ("host_link.h", "saboteur.h", "timer.h")),
    *(ROOT / "sw/boards" / board / "registers.h" for board in ("a53", "litex")),
    ROOT / "sw/xof/accelerator/registers.h",
]
_NAME = "libcosim.so"

_COMPILE = ("-std=c++17", "-O2", "-fPIC", "-fvisibility=hidden")
_WARNINGS = ("-Wall", "-Wextra", "-Werror")

# Renode's process already holds a C++ runtime, which may be older than the compiler's.
_LINK = ("-shared", "-pthread", "-static-libstdc++", "-static-libgcc", "-Wl,--exclude-libs,ALL")


def timing_settings(system: System) -> dict[str, int]:
    """What the library learns only when it starts."""
    return {
        "WAIT_STATES": system.wait_states + (system.bus.bridge_cycles or 0),
        "FLASH_WAIT_STATES": system.flash.wait_states,
        "FLASH_LINE_BYTES": system.flash.width_bits // 8,
        "FLASH_CACHE_BYTES": system.flash.cache_bytes,
    }


def build_library(system: System, waves: bool = False) -> Path:
    compiler = tools.require("c++")
    inputs = [_COSIM, *_DEVICES, Path(__file__)]
    settings = [str(compiler.path), compiler.version]

    def compile_model(out: Path) -> None:
        def compile_one(source: Path) -> None:
            compiler.run(*_COMPILE, *_WARNINGS, "-I", ROOT / "sw", "-c", source, cwd=out)

        sources = [file for file in _COSIM.rglob("[!.]*.cpp") if file.stem != "accelerator_rtl"]
        with (
            progress.step("Compiling the timing model"),
            ThreadPoolExecutor(os.cpu_count()) as pool,
        ):
            list(pool.map(compile_one, sources))
        compiler.run(*_LINK, *sorted(out.glob("*.o")), "-o", out / _NAME)

    model = cache.cached_build("cosim", inputs, settings, compile_model)
    return model / _NAME if system.offload is Offload.NONE else _with_rtl(system, model, waves)


def _verilate(work: Path, objects: list[str], *arguments: str) -> None:
    tools.require("verilator").run(
        *("--cc", "--exe", "--build", "-j", "0", "--Mdir", ".", "-o", _NAME),
        *("-O3", "--x-assign", "unique", "--x-initial", "unique", "--no-assert"),
        *("-CFLAGS", "-fPIC -fvisibility=hidden", "-LDFLAGS", " ".join([*objects, *_LINK])),
        *("--output-split", "0", "-MAKEFLAGS", "OPT_FAST=-O2 OPT_GLOBAL=-O1", *arguments),
        cwd=work,
    )


def verilator_runtime(settings: list[str], options: list[str]) -> Path:
    """Verilator's own library takes as long to compile as a model, so all models share one."""

    def compile_library(out: Path) -> None:
        work = out / "work"
        work.mkdir()
        (work / "empty.sv").write_text("module empty; endmodule\n")
        with progress.step("Compiling Verilator's library"):
            _verilate(work, [], "empty.sv", *options)
        for file in work.glob("verilated*.o"):
            file.rename(out / file.name)
        shutil.rmtree(work)

    inputs = [Path(__file__)]
    return cache.cached_build("cosim-runtime", inputs, settings + options, compile_library)


def _with_rtl(system: System, model: Path, waves: bool) -> Path:
    verilator = tools.require("verilator")
    settings = [str(verilator.path), verilator.version]
    wave_options = fst.verilator_options() if waves else []
    # Renode does not time the SoC's bus, so it shares the Cortex-M's model.
    bus = Bus.AHB if system.core.board_folder == "litex" else system.wrapper
    options = [
        *("--top-module", f"spicule_{bus}", "-CFLAGS", f"-DSPICULE_BUS=accelerator_{bus}.h"),
        *(f"-GOffload={system.offload.level}", f"-GSlots={system.slots}"),
        f"-GFolded=1'b{system.keccak is Keccak.FOLDED:d}",
        f"-GDma=1'b{system.has_dma:d}",
        f"-GGaussian=1'b{system.has_gaussian:d}",
        *wave_options,
    ]

    def verilate(out: Path) -> None:
        # make cannot work with paths that hold spaces, so it gets copies under relative names.
        work = out / "work"
        shutil.copytree(_RTL, work / "rtl")
        shutil.copytree(_COSIM, work / "cosim")
        shutil.copytree(model, work / "model")
        shutil.copytree(verilator_runtime(settings, wave_options), work / "model/runtime")
        objects = [
            str(file.relative_to(work))
            for file in sorted((work / "model").rglob("*.o"))
            if file.stem != "accelerator_absent"
        ]
        sources = ("-F", "rtl/spicule.f", "cosim/accelerator_rtl.cpp")
        with progress.step(f"Verilating the accelerator for offload {system.offload}"):
            _verilate(work, objects, *sources, *options, "-MAKEFLAGS", "VK_GLOBAL_OBJS=")
        (work / _NAME).rename(out / _NAME)
        shutil.rmtree(work)

    key = [*settings, model.name, *options]
    return cache.cached_build("cosim-rtl", [_RTL], key, verilate) / _NAME
