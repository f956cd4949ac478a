"""Show the size of the cache folder, or make it smaller.

What is deleted is made again when it is needed. Delete only while no other command runs.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from spicule import cache, progress
from spicule.commands.quantities import whole_number
from spicule.commands.tables import print_table
from spicule.userfiles.inputs import blaming, shown

_DAY_SECONDS = 24 * 60 * 60
_BLOCK_BYTES = 512
_HEX = "[0-9a-f]"

# SPICULE_CACHE may name a folder with the user's own files, so only these names are Spicule's.
_PATTERNS = {
    "builds": (f"*/{_HEX * 32}*",),
    "python": (f"{_HEX * 16}*", "for-*-[0-9]*"),
    "tools": ("*/.ready",),
    "downloads": ("index/*.shards-cache-v1", "packages/.cache.lock"),
}
_MARKS = ("tools", "downloads")  # Here a match stands for the folder that holds it.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--prune",
        type=whole_number(0),
        metavar="DAYS",
        help="delete the builds and measurements that have not been used for so many days",
    )
    action.add_argument(
        "--clear", action="store_true", help="delete all builds, and the tools and Python packages"
    )


def _entries(part: str) -> list[Path]:
    found = [path for glob in _PATTERNS[part] for path in (cache.folder() / part).glob(glob)]
    return sorted({path.parent if part in _MARKS else path for path in found})


def _delete(entry: Path) -> None:
    """If this is interrupted, what is left must not pass for a whole build or tool."""
    with blaming("delete", entry):
        if entry.is_symlink() or not entry.is_dir():
            entry.unlink()
        else:
            doomed = Path(tempfile.mkdtemp(prefix=f"{entry.name}.part-", dir=entry.parent))
            shutil.rmtree(entry.replace(doomed))


def _blocks(entries: Iterable[Path]) -> Iterator[tuple[int, int]]:
    """By inode, because a tool's files are hard links to its download's."""
    for entry in entries:
        for path in [entry, *([] if entry.is_symlink() else entry.rglob("*"))]:
            with suppress(FileNotFoundError):  # Another command is building.
                status = path.lstat()
                yield status.st_ino, status.st_blocks


def run(args: argparse.Namespace) -> int:
    if args.clear:
        progress.say(f"clearing {shown(cache.folder())}, which can take minutes")
        for entry in [entry for part in _PATTERNS for entry in _entries(part)]:
            _delete(entry)
        return 0  # The packages that print a table may have gone too.
    if args.prune is not None:
        for entry in _entries("builds"):
            if time.time() - entry.lstat().st_mtime >= args.prune * _DAY_SECONDS:
                _delete(entry)

    blocks: dict[int, int] = {}
    sizes = {}
    for part in _PATTERNS:
        before = sum(blocks.values())
        blocks.update(_blocks(_entries(part)))
        sizes[part] = sum(blocks.values()) - before
    sizes["in all"] = sum(blocks.values())
    rows = [(part, f"{count * _BLOCK_BYTES / 1e6:,.0f}") for part, count in sizes.items()]
    print_table([shown(cache.folder()), "MB"], rows)
    return 0
