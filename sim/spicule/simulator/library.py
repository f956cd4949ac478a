"""Builds sim/cosim, with the RTL if the system has any, into the library that Renode loads."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from spicule import cache, progress, tools
from spicule.config import Keccak, Offload, System
from spicule.sources import ROOT
from spicule.tools import fst

_COSIM = ROOT / "sim" / "cosim"
_RTL = ROOT / "rtl"
_DEVICES = [
    *(ROOT / "sw/boards/renode" / name for name in ("host_link.h", "saboteur.h", "timer.h")),
    ROOT / "sw/boards/litex/registers.h",
    ROOT / "sw/xof/accelerator/registers.h",
]
_NAME = "libcosim.so"

_COMPILE = ("-std=c++17", "-O2", "-fPIC", "-fvisibility=hidden")
_WARNINGS = ("-Wall", "-Wextra", "-Werror")

# Renode's process already holds a C++ runtime, which may be older than the compiler's.
_LINK = ("-shared", "-pthread", "-static-libstdc++", "-static-libgcc", "-Wl,--exclude-libs,ALL")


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


def _with_rtl(system: System, model: Path, waves: bool) -> Path:
    verilator = tools.require("verilator")
    parameters = [f"-GOffload={system.offload.level}", f"-GSlots={system.slots}"]
    parameters.append(f"-GFolded=1'b{system.keccak is Keccak.FOLDED:d}")
    parameters.append(f"-GDma=1'b{system.has_dma:d}")
    parameters.append(f"-GGaussian=1'b{system.has_gaussian:d}")
    parameters += fst.verilator_options() if waves else []

    def verilate(out: Path) -> None:
        # make cannot work with paths that hold spaces, so it gets copies under relative names.
        work = out / "work"
        shutil.copytree(_RTL, work / "rtl")
        shutil.copytree(_COSIM, work / "cosim")
        shutil.copytree(model, work / "model")
        objects = [
            f"model/{file.name}" for file in model.glob("*.o") if file.stem != "accelerator_absent"
        ]
        with progress.step(f"Verilating the accelerator for offload {system.offload}"):
            verilator.run(
                *("--cc", "--exe", "--build", "-j", "0", "--Mdir", ".", "-o", _NAME),
                *("-O3", "--x-assign", "unique", "--x-initial", "unique", "--no-assert"),
                *("--top-module", "spicule_ahb", "-F", "rtl/spicule.f", *parameters),
                *("-CFLAGS", "-fPIC -fvisibility=hidden", "-LDFLAGS", " ".join([*objects, *_LINK])),
                *("-MAKEFLAGS", "OPT_FAST=-O2 OPT_GLOBAL=-O1", "cosim/accelerator_rtl.cpp"),
                cwd=work,
            )
        (work / _NAME).rename(out / _NAME)
        shutil.rmtree(work)

    settings = [str(verilator.path), verilator.version, model.name, *parameters]
    return cache.cached_build("cosim-rtl", [_RTL], settings, verilate) / _NAME
