"""A trace in speedscope's file format, which its schema describes."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from spicule.simulator.trace import Interval, Span, Stack, Trace

WAITING = "(waiting for the accelerator)"
BUSY = "(accelerator busy)"

_SCHEMA = "https://www.speedscope.app/file-format-schema.json"  # The format's mark; never fetched.
_Frames = dict[str, int]


def _totals(trace: Trace, frames: _Frames) -> dict[str, Any]:
    weights = trace.stacks.copy()
    for stack, cycles in trace.waiting_by_stack.items():
        weights[(*stack, WAITING)] = min(cycles, weights[stack])
        weights[stack] -= cycles
    weights = +weights
    return {
        "type": "sampled",
        "name": "Cycles by call stack",
        "unit": "none",
        "startValue": 0,
        "endValue": weights.total(),
        "samples": [[frames[name] for name in stack] for stack in weights],
        "weights": list(weights.values()),
    }


def _events(spans: Sequence[Span], frames: _Frames) -> Iterator[dict[str, Any]]:
    running: Stack = ()
    for start, _, stack in spans:
        kept = min(len(running), len(stack))
        while running[:kept] != stack[:kept]:
            kept -= 1
        yield from ({"type": "C", "at": start, "frame": frames[f]} for f in running[kept:][::-1])
        yield from ({"type": "O", "at": start, "frame": frames[f]} for f in stack[kept:])
        running = stack


def _timeline(name: str, spans: list[Span], whole: Interval, frames: _Frames) -> dict[str, Any]:
    """`spans` leave no gaps."""
    return {
        "type": "evented",
        "name": name,
        "unit": "none",
        "startValue": whole.start,
        "endValue": whole.end,
        "events": list(_events([*spans, Span(whole.end, whole.end, ())], frames)),
    }


def _spans(intervals: list[Interval], label: str, limit: int) -> list[Span]:
    return [
        span
        for start, end in intervals
        if end <= limit
        for span in (Span(start, end, (label,)), Span(end, end, ()))
    ]


def encode(trace: Trace, title: str) -> bytes:
    frames: _Frames = defaultdict(count().__next__)
    whole = Interval(trace.start, trace.timeline_end)
    timelines = {
        "CPU over time": trace.timeline,
        "Accelerator busy over time": _spans(trace.busy, BUSY, whole.end),
        "CPU waiting over time": _spans(trace.waiting, WAITING, whole.end),
    }
    profiles = [_totals(trace, frames)]
    profiles += [
        _timeline(name, spans, whole, frames) for name, spans in timelines.items() if spans
    ]
    document = {
        "$schema": _SCHEMA,
        "exporter": "spicule",
        "name": title,
        "shared": {"frames": [{"name": name} for name in frames]},
        "profiles": profiles,
    }
    return json.dumps(document, separators=(",", ":")).encode()
