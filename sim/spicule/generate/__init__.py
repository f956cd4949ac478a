"""Generators of the sources that are derived, yet committed so that a build needs none of them."""

from importlib import import_module

# Modules of this package. Each has `files()`, which maps paths from the root to their text.
GENERATORS: list[str] = [
    "answers",
    "gaussian",
    "haetae",
    "helium",
    "keccak",
    "linker_scripts",
    "neon",
    "pairs",
    "plantard",
    "platforms",
    "protocol",
    "registers",
    "rv32",
    "svd",
    "twiddles",
]


def files_of(generator: str) -> dict[str, str]:
    files: dict[str, str] = import_module(f"{__name__}.{generator}").files()
    return files
