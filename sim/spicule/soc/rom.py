"""A program as the SoC's ROM holds it."""

from pathlib import Path

from elftools.elf.elffile import ELFFile

from spicule.errors import InputError
from spicule.soc.layout import ROM


def image_of(elf: Path) -> bytes:
    """Whole words, from the first address of the ROM."""
    image = bytearray()
    with elf.open("rb") as file:
        for segment in ELFFile(file).iter_segments("PT_LOAD"):
            start, data = segment["p_paddr"], segment.data()
            if not data:
                continue
            if start not in ROM or start + len(data) > ROM.stop:
                raise InputError(
                    f"{elf} loads {len(data)} bytes at {start:#010x}, outside the SoC's ROM "
                    f"({ROM.start:#010x} to {ROM[-1]:#010x})"
                )
            image += bytes(max(0, start + len(data) - len(image)))
            image[start : start + len(data)] = data
    return bytes(image) + bytes(-len(image) % 4)
