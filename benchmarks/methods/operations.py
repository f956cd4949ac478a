"""Whole operations and kernels, through the server, as `bench` and `evaluate` measure them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from benchmarks.record import Rows
from spicule import benchmark, firmware, kernel_estimates
from spicule.algorithms import Scheme, system_for
from spicule.config import Architecture, System
from spicule.device.simulated import connect
from spicule.errors import ToolError
from spicule.evaluation import code_size, measuring, typical
from spicule.evaluation.breakdown import trace_point
from spicule.evaluation.question import OPERATIONS
from spicule.evaluation.store import remembered
from spicule.evaluation.sweep import Point

# With these, each loop is rejected once, and on the Cortex-M4 that attempt costs about the mean.
# They stay fixed, so that every commit does the same work.
PROBE_INPUTS = {
    "ml-dsa-44": typical.Inputs(0, 98),
    "ml-dsa-65": typical.Inputs(0, 55),
    "ml-dsa-87": typical.Inputs(0, 79),
    "haetae-2": typical.Inputs(2, 12),
    "haetae-3": typical.Inputs(13, 1),
    "haetae-5": typical.Inputs(43, 11),
}
_CODE = [
    Path(str(module.__file__)) for module in (kernel_estimates, measuring, typical, code_size)
] + [Path(__file__)]


def _kept(
    measure: Callable[..., Rows], system: System, schemes: Sequence[Scheme], *settings: object
) -> Rows:
    """As in `bench`, each scheme runs on the system that it would have alone."""
    rows: Rows = {}
    for own, group in groupby(schemes, lambda scheme: system_for(system, [scheme])):
        given = (list(group), *settings)
        files = [firmware.build_program(own, "server"), *_CODE]
        rows |= remembered(own, (measure.__name__, given), partial(measure, own, *given), files)
    return rows


def _bench(system: System, schemes: Sequence[Scheme], keys: int | None) -> Rows:
    rows: Rows = {}
    with connect(system) as device:
        for scheme in schemes:
            count = keys or benchmark.DEFAULT_KEYS[scheme.family]
            measured = benchmark.measure(device, scheme, count, lambda _: None, kernels=False)
            for name, figure in measured.operations.items():
                rows[f"{scheme.name} {name}"] = figure._asdict() | {"keys": measured.keys}
            for name, loop in measured.loops.items():
                rows[f"{scheme.name} {name}"] |= {
                    "at_once_cycles": round(loop.at_once_cycles),
                    "rejected_attempt_cycles": round(loop.rejected_attempt_cycles),
                }
    return rows


def _probe(system: System, schemes: Sequence[Scheme]) -> Rows:
    rows: Rows = {}
    with connect(system) as device:
        for scheme in schemes:
            run = measuring.from_one_run(device, scheme, PROBE_INPUTS[scheme.name])
            for name, each in run.items():
                if len(each.rejected) != (each.attempts > 1):
                    raise ToolError(f"{scheme.title}'s {name} is not rejected exactly once")
                rows[f"{scheme.name} {name}"] = {"cycles": each.cycles, "ram_bytes": each.ram_bytes}
            flash_bytes = code_size.flash_bytes(system, scheme, *OPERATIONS)
            rows[f"{scheme.name} code"] = {"flash_bytes": flash_bytes}
    return rows


def _kernels(system: System, schemes: Sequence[Scheme]) -> Rows:
    if system.core.architecture is Architecture.AARCH64:
        return {
            f"{scheme.name} {name}": {
                "cycles": each.cortex_a53,
                "cortex_a72_cycles": each.cortex_a72,
            }
            for scheme, estimates in kernel_estimates.of_kernels(system, schemes).items()
            for name, each in estimates.items()
        }
    with connect(system) as device:
        return {
            f"{scheme.name} {name}": {"cycles": cycles}
            for scheme in schemes
            for name, cycles in device.kernel_times(scheme).items()
        }


def bench(system: System, schemes: Sequence[Scheme], keys: int | None = None) -> Rows:
    return _kept(_bench, system, schemes, keys)


def probe(system: System, schemes: Sequence[Scheme]) -> Rows:
    return _kept(_probe, system, schemes)


def kernels(system: System, schemes: Sequence[Scheme]) -> Rows:
    return _kept(_kernels, system, schemes)


def trace(system: System, schemes: Sequence[Scheme]) -> Rows:
    return {
        f"{scheme.name} {name}": {f"cycles_in_{part}": n for part, n in traced.cycles.items()}
        for scheme in schemes
        for name, traced in trace_point(Point(system, scheme)).items()
    }
