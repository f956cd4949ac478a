"""Whether a user's ELF file can run on a core's platform."""

import re
from pathlib import Path

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile

from spicule.config import CORES, Architecture, Core, System
from spicule.errors import InputError
from spicule.firmware.sources import board_folder
from spicule.userfiles.inputs import blaming, shown

# Tag_CPU_arch, from "Addenda to the ABI for the Arm Architecture". Each with what a core needs.
_ARCHITECTURES = {
    10: ("Armv7-M", Architecture.ARMV7M),
    11: ("Armv6-M", Architecture.ARMV7M),
    12: ("Armv6-M", Architecture.ARMV7M),
    13: ("Armv7E-M", Architecture.ARMV7EM),
    16: ("Armv8-M Baseline", Architecture.ARMV8M),
    17: ("Armv8-M", Architecture.ARMV8M),
    21: ("Armv8.1-M", Architecture.ARMV81M),
}
_MICROCONTROLLER_PROFILE = ord("M")
_RISCV_COMPRESSED_OR_FLOAT = 0x7  # Of e_flags.
_REGION = re.compile(r"(\w+)[^:\n]*: ORIGIN = (\w+), LENGTH = (\d+)([KM])")


def _arm_attributes(elf: ELFFile) -> dict[str, object]:
    return {
        attribute.tag: attribute.value
        for section in elf.iter_sections("SHT_ARM_ATTRIBUTES")
        for vendor in section.iter_subsections("aeabi")  # type: ignore[attr-defined]
        for scope in vendor.iter_subsubsections("TAG_FILE")
        for attribute in scope.iter_attributes()
    }


def _architecture(elf: ELFFile) -> tuple[str, Architecture | None]:
    """Its name, and what a core needs to run it."""
    if elf["e_machine"] == "EM_RISCV" and elf.elfclass == 32:
        if elf["e_flags"] & _RISCV_COMPRESSED_OR_FLOAT:
            return "RV32 with compressed or floating-point instructions", None
        return "RV32", Architecture.RV32
    if elf["e_machine"] == "EM_AARCH64" and elf.little_endian:
        return "AArch64", Architecture.AARCH64
    if elf["e_machine"] != "EM_ARM" or not elf.little_endian:
        return f"{elf.get_machine_arch()} ({elf.elfclass}-bit)", None
    attributes = _arm_attributes(elf)
    if "TAG_CPU_ARCH" not in attributes:
        return "Arm", Architecture.ARMV7M
    if attributes.get("TAG_CPU_ARCH_PROFILE") != _MICROCONTROLLER_PROFILE:
        return "an Arm core that is no Cortex-M", None
    return _ARCHITECTURES.get(int(str(attributes["TAG_CPU_ARCH"])), ("an unknown Cortex-M", None))


def _check_core(name: str, elf: ELFFile, core: Core) -> None:
    architecture, needed = _architecture(elf)
    able = [each.name for each in CORES.values() if needed and each.architecture.includes(needed)]
    if core.name not in able:
        advice = f": try --core {able[0]}" if able else ""
        raise InputError(f"{name} is built for {architecture}, not for the {core.title}{advice}")


def _check_memory(name: str, elf: ELFFile, system: System) -> None:
    regions = {
        region: range(int(origin, 0), int(origin, 0) + (int(size) << (10 if unit == "K" else 20)))
        for region, origin, size, unit in _REGION.findall(
            (board_folder(system) / "link.ld").read_text()
        )
    }
    layout = ", ".join(f"{n} {r.start:#010x} to {r[-1]:#010x}" for n, r in regions.items())
    advice = f"this platform has {layout}; link it with the board/link.ld that `build` writes"
    loaded = [segment for segment in elf.iter_segments("PT_LOAD") if segment["p_filesz"]]
    for segment in loaded:
        start, size = segment["p_paddr"], segment["p_filesz"]
        if len(segment.data()) < size:
            raise InputError(f"{name} is cut short")
        if not any(start in region and start + size - 1 in region for region in regions.values()):
            raise InputError(f"{name} loads {size:,} bytes at {start:#010x}, but {advice}")
    if all(segment["p_paddr"] for segment in loaded):
        raise InputError(f"{name} has nothing at address 0, where the core starts: {advice}")


def check(path: Path, system: System, needs_symbols: bool = True) -> None:
    name = shown(path)
    with blaming("read", path), path.open("rb") as file:
        if file.read(4) != b"\x7fELF":
            raise InputError(f"{name} is not an ELF file; give the linker's output")
        try:
            elf = ELFFile(file)
            _check_core(name, elf, system.core)
            if elf["e_type"] != "ET_EXEC":
                raise InputError(f"{name} is an object file or a library, not a linked program")
            if needs_symbols and not elf.get_section_by_name(".symtab"):
                raise InputError(f"{name} is stripped; give the file that still has its symbols")
            _check_memory(name, elf, system)
        except ELFError as error:
            raise InputError(f"{name} is a damaged ELF file: {error}") from error
