"""What the CPU and the accelerator do in each cycle of an operation."""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from spicule import firmware
from spicule.device.client import Cost, Device
from spicule.errors import ToolError
from spicule.evaluation import typical
from spicule.evaluation.store import remembered
from spicule.evaluation.sweep import Point
from spicule.simulator import Simulation
from spicule.simulator.trace import Trace

# A cycle belongs to the innermost function on the stack whose name fits one of these.
_FUNCTIONS = {
    "keccak": "keccak_permute",
    "sponge": "keccak_|sponge|squeeze|absorb|spicule_(xof|accelerator|context|dma|hash)_|shake",
    "sampling": "sample|candidates|slots|gaussian|hyperball",
    "ntt": "ntt",
    "products": "product|pointwise|sparse|plantard|crt|spectrum|multiply|single_|_scale",
    "encoding": "pack|decompose|round|hints|_bits|within|code|split",
}
ACTIVITIES = (*_FUNCTIONS, "other", "waiting")
MOST_SHOWN_ATTEMPTS = 4


class Traced(NamedTuple):
    """One operation. Cycles count from its start."""

    cycles: dict[str, int]  # By activity.
    cpu: list[tuple[int, str]]  # The cycle in which each activity begins.
    busy: list[tuple[int, int]]  # The accelerator, from and until.
    attempts: list[int]  # The cycle in which each begins.


@cache
def activity_of(stack: tuple[str, ...]) -> str:
    for function in reversed(stack):
        for activity, pattern in _FUNCTIONS.items():
            if re.search(pattern, function):
                return activity
    return "other"


def _metered(trace: Trace) -> Traced:
    """The part of a request that the server's meter counts."""
    try:
        start = max(span.end for span in trace.timeline if "meter_start" in span.stack)
        end = min(span.start for span in trace.timeline if "meter_stop" in span.stack)
    except ValueError:
        raise ToolError("the trace does not show the server's meter") from None
    spans = [span for span in trace.timeline if start <= span.start < end]
    each = np.repeat(
        np.array([ACTIVITIES.index(activity_of(span.stack)) for span in spans], np.uint8),
        [span.end - span.start for span in spans],
    )
    for first, last in trace.waiting:
        each[max(0, first - start) : max(0, last - start)] = ACTIVITIES.index("waiting")
    changes = [0, *(np.flatnonzero(np.diff(each)) + 1).tolist()]
    hooked = [any(name.endswith("_on_attempt") for name in span.stack) for span in spans]
    return Traced(
        {name: int(np.count_nonzero(each == code)) for code, name in enumerate(ACTIVITIES)},
        [(cycle, ACTIVITIES[each[cycle]]) for cycle in changes],
        [
            (max(first, start) - start, min(last, end) - start)
            for first, last in trace.busy
            if last > start and first < end
        ],
        [
            span.start - start
            for span, here, before in zip(spans, hooked, [False, *hooked], strict=False)
            if here and not before
        ],
    )


def trace_point(point: Point) -> dict[str, Traced]:
    """Each operation once, with about as many attempts as usual."""
    system, scheme = point

    def trace() -> dict[str, Traced]:
        attempts = (scheme.expected_keygen_attempts, scheme.expected_attempts)
        inputs = typical.inputs_with(
            scheme, *(min(round(n), MOST_SHOWN_ATTEMPTS) for n in attempts)
        )
        traced: dict[str, Traced] = {}

        def note(name: str, _cost: Cost) -> None:
            traced[name] = _metered(simulation.trace())

        with Simulation(system, firmware.build_program(system, "server"), trace=True) as simulation:
            typical.run_once(Device(simulation, system.basis), scheme, inputs, note)
        return traced

    stored = remembered(system, (scheme, "trace"), trace)
    return {name: Traced(*fields) for name, fields in stored.items()}
