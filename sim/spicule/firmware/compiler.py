"""Compiles C and assembly.

Each object is cached by its preprocessed source, so systems share what their options do not change.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from spicule import cache, tools
from spicule.config import Memory, Offload, Products, SoftwareKeccak, System
from spicule.firmware.sources import SW
from spicule.sources import ROOT

_FLAGS = (
    *("-std=c11", "-O2", "-g", "-ffunction-sections", "-fdata-sections"),
    *("-Wall", "-Wextra", "-Werror", "-Wa,--fatal-warnings"),
    *("-Isw/include", "-Isw"),
)

# A memcpy of one word still becomes one load, but a loop never becomes a call of the C library.
_FREESTANDING = ("-ffreestanding", "-fbuiltin", "-fno-tree-loop-distribute-patterns")


@dataclass(frozen=True)
class Compiler:
    tool: tools.Tool
    flags: tuple[str, ...]

    @property
    def settings(self) -> list[str]:
        """All that shapes the output, beside the sources."""
        return [str(self.tool.path), self.tool.version, *self.flags]

    def with_flags(self, *flags: str) -> "Compiler":
        return Compiler(self.tool, self.flags + flags)

    def companion(self, name: str) -> tools.Tool:
        """One of the binutils that go with it."""
        return replace(self.tool, path=Path(self.run(f"-print-prog-name={name}").strip()))

    def run(self, *args: str | Path) -> str:
        # Debug information names no folder of this machine. The last map that fits is used.
        # GCC 12 would not pass -ffile-prefix-map on to the assembler.
        maps = {self.tool.path.resolve().parents[1]: "toolchain", ROOT: "."}
        renames = [f"-fdebug-prefix-map={old}={new}" for old, new in maps.items()]
        return self.tool.run(*self.flags, *renames, *args, cwd=ROOT)

    def objects(self, sources: Sequence[Path]) -> list[Path]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return list(pool.map(self._object, sources))

    def _object(self, source: Path) -> Path:
        given = source.relative_to(ROOT) if source.is_relative_to(ROOT) else source
        # Members of an archive have no folders, and two folders may hold the same stem.
        name = f"{source.parent.name}-{source.stem}.o"

        def compile_into(out: Path) -> None:
            self.run("-c", given, "-o", out / name)

        text = self.run("-E", "-C", "-fno-working-directory", given)
        # The preprocessor does not follow the assembler's `.include`.
        inputs = sorted(SW.rglob("[!.]*.inc")) if ".include" in text else []
        settings = [*(each for each in self.settings if not each.startswith("-D")), name, text]
        return cache.cached_build("objects", inputs, settings, compile_into) / name


def cross_compiler(system: System) -> Compiler:
    flags = (*system.core.compiler_flags, *_FLAGS, *_FREESTANDING, *_defines(system))
    return Compiler(tools.require(system.core.compiler), flags)


def native_compiler(products: Products = Products.SPARSE, memory: Memory = Memory.FAST) -> Compiler:
    system = System(offload=Offload.NONE, products=products, memory=memory)
    flags = (*_FLAGS, "-fPIC", *_defines(system))
    return Compiler(tools.require("cc"), flags)


def _defines(system: System) -> list[str]:
    address = system.board.accelerator_address if system.board else None
    return [
        *([] if address is None else [f"-DSPICULE_BASE={address:#x}u"]),
        f"-DSPICULE_OFFLOAD={system.offload.level}",
        f"-DSPICULE_PRODUCTS=SPICULE_PRODUCTS_{system.products.name}",
        *(["-DSPICULE_MEMORY=SPICULE_MEMORY_SMALL"] if system.memory is Memory.SMALL else []),
        *(["-DSPICULE_VERIFY_ONLY=1"] if system.verify_only else []),
        f"-DSPICULE_DMA={int(system.has_dma)}",
        f"-DSPICULE_GAUSSIAN={int(system.has_gaussian)}",
        f"-DSPICULE_SLOTS={system.slots}",
        f"-DSPICULE_KECCAK_COMPACT={int(system.software_keccak is SoftwareKeccak.COMPACT)}",
    ]
