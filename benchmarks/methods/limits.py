"""ML-DSA's deepest stack and longest attempt, and the verify-only library."""

from dataclasses import replace

from benchmarks.methods.calls import Library, method
from benchmarks.record import Rows
from mldsa import SIZES, Scheme, draw
from mldsa_limits import (
    ATTEMPT_LOG,
    deepest_verification,
    deepest_writes,
    signing_cycles,
    verify_genuine,
)
from spicule.algorithms import SCHEMES
from spicule.benchmark import MESSAGE_BYTES
from spicule.config import System
from spicule.evaluation.code_size import flash_bytes
from spicule.evaluation.question import OPERATIONS


@method(ATTEMPT_LOG)
def limits(library: Library) -> Rows:
    """Only on Cortex-M has the time a bound: elsewhere it depends on the caches."""
    rows: Rows = {}
    for name in SIZES:
        scheme = Scheme(library, name, misaligned_by=1)
        for operation, depth in zip(OPERATIONS, deepest_writes(scheme), strict=True):
            rows[f"ml-dsa-{name} {operation}"] = {"stack_bytes": depth}
        if library.system.core.is_cortex_m:
            at_once, longest = signing_cycles(scheme)
            rows[f"ml-dsa-{name} sign"] |= {
                "at_once_cycles": at_once,
                "longest_attempt_cycles": longest,
            }
    return rows


@method()
def _verifier(library: Library) -> Rows:
    rows: Rows = {}
    for name in SIZES:
        verify_genuine(Scheme(library, name), draw("message", MESSAGE_BYTES), b"")
        rows[f"ml-dsa-{name} verify"] = {
            "cycles": library.cycles,
            "stack_bytes": deepest_verification(library, name),
            "flash_bytes": flash_bytes(library.system, SCHEMES[f"ml-dsa-{name}"], "verify"),
        }
    return rows


def verifier(system: System) -> Rows:
    return _verifier(replace(system, verify_only=True))
