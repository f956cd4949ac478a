"""Builds the firmware. Each function returns a file in the cache, which callers only read."""

import re
from collections.abc import Sequence
from pathlib import Path

from spicule import cache, progress
from spicule.config import Memory, Offload, Products, System
from spicule.firmware import boards
from spicule.firmware.compiler import Compiler, cross_compiler, native_compiler
from spicule.firmware.sources import (
    SW,
    board_folder,
    board_sources,
    library_sources,
    portable_kernels,
    program_sources,
)

# This package holds the recipes, so it is an input too.
_INPUTS = (SW, Path(__file__).resolve().parent)


def _library_compiler(system: System) -> Compiler:
    any_float_abi = ("-include", "common/any_float_abi.h") if system.core.is_cortex_m else ()
    return cross_compiler(system).with_flags(*any_float_abi)


def build_library(system: System) -> Path:
    """libspicule.a, which links into programs of the soft-float and of the hard-float ABI."""
    compiler = _library_compiler(system)

    def archive(out: Path) -> None:
        with progress.step(f"Compiling the library for offload {system.offload}"):
            objects = compiler.objects(library_sources(system.kernel_folders, system.offload))
        compiler.companion("ar").run("qcsD", out / "libspicule.a", *objects)

    settings = [*compiler.settings, *system.kernel_folders]
    return cache.cached_build("library", _INPUTS, settings, archive) / "libspicule.a"


def build_program(system: System, name: str) -> Path:
    """The ELF file of sw/apps/<name>."""
    sources = program_sources(name)
    # The cache knows every header under sw/, so a warm start need not ask the compiler for them.
    compiler = cross_compiler(system)

    def link(out: Path) -> None:
        with progress.step(f"Compiling {name} for offload {system.offload}"):
            objects = [reference_kernels(system)] if name == "debug" else []
            program = link_program(system, sources, objects=objects)
            (out / f"{name}.elf").write_bytes(program.read_bytes())

    settings = [*compiler.settings, *system.kernel_folders, name, *(file.name for file in sources)]
    settings += boards.defines(system)
    return cache.cached_build("program", _INPUTS, settings, link) / f"{name}.elf"


def reference_kernels(system: System) -> Path:
    """The portable kernels as one object, with `portable_` in place of `spicule_` in each name."""
    compiler = _library_compiler(system)
    objects = compiler.objects(portable_kernels())

    def rename(out: Path) -> None:
        merged = out / "portable.o"
        # picolibc's options would bring a linker script, and drop what nothing calls.
        compiler.run(
            "-r", "-nostdlib", "-T/dev/null", "-Wl,--no-gc-sections", *objects, "-o", merged
        )
        listing = compiler.companion("nm").run("--defined-only", "--extern-only", merged)
        names = re.findall(r" spicule_(\w+)$", listing, re.MULTILINE)
        renames = [f"--redefine-sym=spicule_{name}=portable_{name}" for name in names]
        compiler.companion("objcopy").run(*renames, merged)

    return cache.cached_build("reference", [], list(map(str, objects)), rename) / "portable.o"


def memory_image(system: System, elf: Path) -> Path:
    """The program's bytes from address 0, as a board loads them."""

    def convert(out: Path) -> None:
        cross_compiler(system).companion("objcopy").run("-O", "binary", elf, out / "image.bin")

    return cache.cached_build("image", [elf], [], convert) / "image.bin"


def link_program(
    system: System,
    sources: Sequence[Path],
    *,
    whole_library: bool = False,
    objects: Sequence[Path] = (),
) -> Path:
    """An ELF file of these sources, the board's start-up code and the library.

    With `whole_library` it holds every function of the library, called or not.
    """
    compiler = cross_compiler(system)
    library = build_library(system)
    own = [*(source.resolve() for source in sources), *board_sources(system)]
    objects = [*compiler.with_flags(*boards.defines(system)).objects(own), *objects]
    script = board_folder(system) / "link.ld"
    keep = "-Wl,--no-gc-sections,--whole-archive" if whole_library else "-Wl,--gc-sections"
    libraries = [keep, str(library), "-Wl,--no-whole-archive", "-lc", "-lgcc"]
    arguments = ["-nostdlib", "-Wl,--fatal-warnings", *map(str, objects), *libraries]

    def link(out: Path) -> None:
        compiler.run("-T", script, *arguments, "-o", out / "program.elf")

    # The path of an object or a library in the cache stands for its content.
    settings = [*compiler.settings, *arguments]
    return cache.cached_build("link", [script], settings, link) / "program.elf"


def build_native(products: Products = Products.SPARSE, memory: Memory = Memory.FAST) -> Path:
    """The library with portable kernels and no accelerator, as a shared object for this machine."""
    compiler = native_compiler(products, memory)

    def link(out: Path) -> None:
        with progress.step("Compiling the library for this machine"):
            objects = compiler.objects(library_sources((), Offload.NONE))
        compiler.run("-shared", *objects, "-o", out / "libspicule.so")

    return cache.cached_build("native", _INPUTS, compiler.settings, link) / "libspicule.so"
