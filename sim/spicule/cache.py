"""Build products, kept by the content of their inputs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

from spicule.errors import ToolError
from spicule.sources import ROOT

_ATTEMPTS = 5


def folder() -> Path:
    return Path(os.environ.get("SPICULE_CACHE") or user_cache_path("spicule")).absolute()


@contextmanager
def locked(product: Path) -> Iterator[None]:
    """Keeps other threads and processes from making `product`. A killed holder frees the lock."""
    from filelock import FileLock  # Slow to import, and a warm start takes no lock.

    try:
        product.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{product}.lock"):
            yield
    except OSError as error:
        raise ToolError(f"cannot make {product}: {error}") from error


def cached_build(
    name: str, inputs: Iterable[Path], settings: Sequence[str], build: Callable[[Path], None]
) -> Path:
    """Returns the folder that `build` filled from these inputs, calling it only if there is none.

    Inputs are files or folders. Settings hold all else that matters, such as flags and tool
    versions. The folder is renamed once `build` returns, so nothing in it may record its path.
    """
    inputs = list(inputs)
    for _ in range(_ATTEMPTS):
        key, stamps = _fingerprint(inputs, settings)
        product = folder() / "builds" / name / key
        if product.is_dir():
            with suppress(OSError):  # A cache that is read-only still serves.
                os.utime(product)  # For `spicule cache --prune`.
            return product
        with locked(product):
            if product.is_dir():
                return product
            with _workspace(product) as work:
                build(work)
                # An edit made meanwhile would be filed under the key of the text before it.
                if _fingerprint(inputs, settings) == (key, stamps):
                    return work.rename(product)
    raise ToolError(f"the inputs of {name} keep changing while it is built")


@contextmanager
def _workspace(product: Path) -> Iterator[Path]:
    """A new folder each time, because the children of a killed build may still write to theirs."""
    prefix = f"{product.name}.part-"
    for abandoned in product.parent.glob(f"{prefix}*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    work = Path(tempfile.mkdtemp(prefix=prefix, dir=product.parent))
    try:
        yield work
    finally:
        shutil.rmtree(work, ignore_errors=True)


def _fingerprint(inputs: list[Path], settings: Sequence[str]) -> tuple[str, list[int]]:
    """The key, and the files' change times, which also show an edit that was undone."""
    digest = hashlib.sha256(ascii(list(settings)).encode())
    stamps = []
    for given in inputs:
        # Names are relative, so that equal checkouts share their products.
        base = ROOT if given.is_relative_to(ROOT) else given.parent
        for file in _files(given):
            try:
                stamps.append(file.stat().st_ctime_ns)
                content = file.read_bytes()
            except OSError as error:
                raise ToolError(f"cannot read {file}: {error.strerror}") from error
            digest.update(ascii((file.relative_to(base).as_posix(), len(content))).encode())
            digest.update(content)
    return digest.hexdigest()[:32], stamps


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for child in sorted(path.iterdir()):
        # Editors keep their swap and lock files under hidden names.
        if not child.name.startswith(".") and child.name != "__pycache__":
            yield from _files(child)
