"""Where the cycles went, from the records of sim/cosim/trace.h."""

import struct
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from spicule.simulator.image import NO_FUNCTION

Stack = tuple[str, ...]  # The outermost function comes first.

LONGEST_TIMELINE = 250_000  # Spans and intervals. It keeps the memory flat, and a viewer quick.

_RECORD = struct.Struct("=IIQQ")
_STACK, _CALL, _RUN, _BUSY, _WAIT, _NOW = range(6)


class Interval(NamedTuple):
    start: int
    end: int


class Span(NamedTuple):
    start: int
    end: int
    stack: Stack


@dataclass
class Trace:
    """The totals cover every cycle. The three lists stop early in a long run."""

    start: int = 0
    end: int = 0
    stacks: Counter[Stack] = field(default_factory=Counter)  # The last function's own cycles.
    calls: Counter[Stack] = field(default_factory=Counter)
    waiting_by_stack: Counter[Stack] = field(default_factory=Counter)
    busy_cycles: int = 0
    timeline: list[Span] = field(default_factory=list)
    busy: list[Interval] = field(default_factory=list)  # The accelerator works.
    waiting: list[Interval] = field(default_factory=list)  # It stalls, is polled or is slept on.

    @property
    def cycles(self) -> int:
        return self.end - self.start

    @property
    def timeline_end(self) -> int:
        return self.timeline[-1].end if self.timeline else self.start

    @property
    def waiting_cycles(self) -> int:
        return self.waiting_by_stack.total()

    def own(self) -> dict[str, int]:
        return by_function(self.stacks)

    def inclusive(self) -> dict[str, int]:
        """Each function's cycles with those of all that it calls, the greatest first."""
        cycles: Counter[str] = Counter()
        for stack, count in self.stacks.items():
            cycles.update(dict.fromkeys(stack, count))
        return dict(cycles.most_common())


def by_function(counts: Counter[Stack]) -> dict[str, int]:
    """Sums over the stacks that end in each function, the greatest first."""
    sums: Counter[str] = Counter()
    for stack, count in counts.items():
        sums[stack[-1]] += count
    return dict(sums.most_common())


def _join(intervals: list[Interval], start: int, end: int) -> None:
    if intervals and intervals[-1].end == start:
        start = intervals.pop().start
    intervals.append(Interval(start, end))


class TraceReader:
    def __init__(self, functions: Sequence[tuple[int, str]]) -> None:
        """`functions` are the addresses and names, in ascending order."""
        self.request = struct.pack(
            f"={1 + len(functions)}I", len(functions), *(address for address, _ in functions)
        )
        self._names = [NO_FUNCTION, *(name for _, name in functions)]
        self._stacks: list[Stack] = [()]
        self._running: Stack = ()
        self._trace = Trace()
        self.has_begun = False

    def take(self) -> Trace:
        """All since the previous call."""
        trace, self._trace = self._trace, Trace(self._trace.end, self._trace.end)
        return trace

    def feed(self, records: bytes) -> None:
        self.has_begun = True
        trace, stacks = self._trace, self._stacks
        has_room = len(trace.timeline) + len(trace.busy) + len(trace.waiting) < LONGEST_TIMELINE
        for kind, stack, first, second in _RECORD.iter_unpack(records):
            if kind == _STACK:
                stacks.append((*stacks[stack], self._names[first]))
            elif kind == _BUSY:
                trace.busy_cycles += second - first
                if has_room:
                    _join(trace.busy, first, second)
            elif kind == _WAIT:
                trace.waiting_by_stack[stacks[stack]] += second - first
                if has_room:
                    _join(trace.waiting, first, second)
            else:
                if first > trace.end and self._running:
                    trace.stacks[self._running] += first - trace.end
                    if has_room:
                        trace.timeline.append(Span(trace.end, first, self._running))
                    trace.end = first
                if kind != _NOW:
                    self._running = stacks[stack]
                if kind == _CALL:
                    trace.calls[self._running] += 1
