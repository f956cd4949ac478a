"""Single calls of the library, through the tests' harness."""

from collections.abc import Callable
from contextlib import closing
from functools import wraps
from pathlib import Path
from typing import Any

from benchmarks.record import Rows
from harness import SimulatedLibrary
from spicule.config import System
from spicule.errors import ToolError
from spicule.evaluation.store import remembered
from spicule.sources import ROOT

Library = Any  # The tests have no types.

TESTS = ROOT / "tests/sw"
_HARNESS = [TESTS / f"{name}.py" for name in ("harness", "mldsa", "mldsa_limits")]


def measured_on(library: Library, measure: Callable[[Library], Rows]) -> Rows:
    """It boots only if its program, the simulator or the file of `measure` has changed."""
    files = [library.elf, Path(measure.__code__.co_filename), Path(__file__), *_HARNESS]
    with closing(library):
        rows: Rows = remembered(
            library.system, (measure.__name__,), lambda: measure(library), files
        )
    return rows


def method(*shims: Path) -> Callable[[Callable[[Library], Rows]], Callable[[System], Rows]]:
    """Makes a method of a function that takes the library, with these sources linked in."""

    def decorate(measure: Callable[[Library], Rows]) -> Callable[[System], Rows]:
        @wraps(measure)  # A worker finds it by its name.
        def on(system: System) -> Rows:
            return measured_on(SimulatedLibrary(system, shims), measure)

        return on

    return decorate


def cycles_of(library: Library, function: str, *args: object) -> int:
    """Of a function that returns a status."""
    if status := library.call(function, *args):
        raise ToolError(f"{function} returned {status}")
    return int(library.cycles)


def cost_of(library: Library, function: str, *args: object) -> dict[str, float]:
    return {"cycles": cycles_of(library, function, *args), "stack_bytes": library.stack_bytes}


def cycles_of_void(library: Library, function: str, *args: object) -> int:
    library.call(function, *args)
    return int(library.cycles)
