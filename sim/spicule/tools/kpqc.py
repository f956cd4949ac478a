"""The `kpqc` package, which wraps HAETAE's reference code. It is built when it is first needed."""

import importlib
import os
import shutil
import sys
import sysconfig
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from typing import Any

from spicule import progress, tools
from spicule.cache import folder, locked
from spicule.tools import debian
from spicule.tools.catalog import KPQC
from spicule.tools.tool import Tool

PURPOSE = "check HAETAE against its reference code"


def _install(prefix: Path) -> None:
    compiler = tools.require("cc")
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        debian.install(["python3-dev"], PURPOSE, "Python's headers are missing")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env["CC"] = str(compiler.path)
    shutil.rmtree(prefix, ignore_errors=True)
    # This Python may have no pip, but it can make an environment that has.
    Tool(Path(sys.executable), "", env).run("-m", "venv", prefix / "pip")
    install = ("-m", "pip", "install", "--no-input", "--target", prefix / "library")
    Tool(prefix / "pip/bin/python", "", env).run(*install, f"{KPQC.name}=={KPQC.version}")


@cache
def haetae(number: int) -> Any:
    """HAETAE-`number`, with generate_key_pair(), sign() and verify()."""
    prefix = folder() / "tools" / f"{KPQC.name}-{KPQC.version}-{sys.implementation.cache_tag}"
    ready = prefix / ".ready"
    if not ready.exists():
        progress.say(f"installing {KPQC.name} {KPQC.version} in {prefix} to {PURPOSE}")
        with progress.step(f"Building {KPQC.name}"), locked(prefix):
            if not ready.exists():
                _install(prefix)
                ready.touch()
    if str(prefix / "library") not in sys.path:
        sys.path.insert(0, str(prefix / "library"))
    return getattr(importlib.import_module("kpqc"), f"haetae{number}")


def _drawing(randomness: bytes) -> AbstractContextManager[object]:
    """The package takes no seed. It asks os.urandom() for one, once."""
    from unittest import mock  # Slow to import.

    return mock.patch("os.urandom", side_effect=[randomness])


def keygen(number: int, seed: bytes) -> tuple[bytes, bytes]:
    """The public and the private key."""
    scheme = haetae(number)
    with _drawing(seed):
        pair = scheme.generate_key_pair()
    return pair.public_key, pair.secret_key


def sign(number: int, private: bytes, message: bytes, context: bytes, randomness: bytes) -> bytes:
    scheme = haetae(number)
    with _drawing(randomness):
        return bytes(scheme.sign(message, private, context=context))
