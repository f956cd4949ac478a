"""The library through CMake, for the tests of that build, the adapters and the fuzzers."""

import shutil
from pathlib import Path

from spicule import cache, tools
from spicule.config import Architecture, Offload
from spicule.sources import ROOT, table_rows
from spicule.tools import conda
from spicule.tools.catalog import MBEDTLS, Need

INPUTS = [ROOT / name for name in ("CMakeLists.txt", "cmake", "sw")]
WARNINGS = "-Wall -Wextra -Werror"
BARE_METAL = {"CMAKE_SYSTEM_NAME": "Generic", "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY"}


def psa_prefix():
    need = Need(MBEDTLS.name, "test the PSA driver", MBEDTLS, MBEDTLS.version)
    return Path(conda.provide(need, MBEDTLS).env["CONDA_PREFIX"])


def configure(source, build, variables):
    definitions = [f"-D{name}={value}" for name, value in variables.items()]
    return tools.require("cmake").run(
        "-Werror=dev", "-GUnix Makefiles", "-S", source, "-B", build, *definitions
    )


def make(build):
    """The library turns -Werror off, for programs whose warnings are stricter than its own."""
    cmake = tools.require("cmake")
    output = tools.Tool(Path("/bin/sh"), "", cmake.env).run(
        "-c", '"$0" --build "$1" --parallel 2 2>&1', cmake.path, build
    )
    assert "warning" not in output.lower(), output


def core_option(system):
    """The core's row of sw/sources.txt, or else one with the kernels that it borrows."""
    rows = [name for name, *folders in table_rows("core") if (*folders,) == system.kernel_folders]
    name = system.core.name if system.core.name in rows else next(iter(rows), "portable")
    return {"SPICULE_CORE": name}


def options_of(system):
    """The variables that ask CMake for the library of `spicule build`."""
    base = "0xb0000000" if system.core.name == "vexriscv" else "0x50000000"
    return {
        "SPICULE_OFFLOAD": system.offload,
        "SPICULE_BASE": "" if system.offload is Offload.NONE else base,
        "SPICULE_SLOTS": system.slots,
        "SPICULE_MEMORY": system.memory,
        "SPICULE_VERIFY_ONLY": system.verify_only,
        "SPICULE_PRODUCTS": system.products,
        "SPICULE_SOFTWARE_KECCAK": system.software_keccak,
        "SPICULE_DMA": system.has_dma,
        "SPICULE_GAUSSIAN": system.has_gaussian,
    }


def gcc_for(core, flags=None):
    return BARE_METAL | {
        "CMAKE_C_COMPILER": tools.require(core.compiler).path,
        "CMAKE_C_FLAGS": f"{flags or ' '.join(core.compiler_flags)} {WARNINGS}",
    }


def clang_for(core, flags=None):
    """With the headers of GCC's C library, and its size of an enum, so that GCC can link it."""
    gcc = tools.require(core.compiler)
    rule = gcc.run(*core.compiler_flags, "-M", "-xc", "-include", "string.h", "/dev/null")
    headers = next(Path(word).parent for word in rule.split() if word.endswith("/string.h"))
    if core.is_cortex_m:
        target, own = "arm-none-eabi", f"-mcpu=cortex-{core.name} -fshort-enums"
    elif core.architecture is Architecture.AARCH64:
        target, own = "aarch64-none-elf", f"-mcpu=cortex-{core.name}"
    else:
        target, own = "riscv32-unknown-elf", "-march=rv32im -mabi=ilp32"
    return BARE_METAL | {
        "CMAKE_C_COMPILER": tools.require("clang").path,
        "CMAKE_C_COMPILER_TARGET": target,
        "CMAKE_C_FLAGS": f"{own} {flags or ''} -gdwarf-4 -isystem {headers} {WARNINGS}",
    }


def library(variables):
    def build(out):
        configure(ROOT, out / "build", variables)
        make(out / "build")
        (out / "build/libspicule.a").rename(out / "libspicule.a")
        shutil.rmtree(out / "build")

    settings = [f"{name}={value}" for name, value in variables.items()]
    return cache.cached_build("cmake", INPUTS, settings, build) / "libspicule.a"
