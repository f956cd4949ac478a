"""The figures of a sweep, one row for each point and operation."""

from dataclasses import dataclass, field
from functools import cached_property

from spicule.config import Offload, System
from spicule.evaluation.area import Area
from spicule.evaluation.breakdown import Traced
from spicule.evaluation.measuring import Measured
from spicule.evaluation.question import Question
from spicule.evaluation.spread import Spread
from spicule.evaluation.sweep import Point, standard_point

DEADLINE_PERCENTILE = 99


@dataclass(frozen=True, eq=False)
class Row:
    question: Question
    point: Point
    operation: str
    measured: Measured
    area: Area | None  # None if its synthesis failed.
    is_candidate: bool  # For the answer.

    @property
    def system(self) -> System:
        return self.point.system

    @property
    def cycles(self) -> int:
        return self.measured.cycles

    @property
    def is_loop(self) -> bool:
        return bool(self.measured.rejected)

    @property
    def size(self) -> int:
        """In the measure of area that the question goes by."""
        assert self.area is not None
        return self.area.luts if self.question.area == "luts" else self.area.nand2

    def spread(self) -> Spread:
        return Spread(self.cycles, self.measured.attempts, self.measured.rejected)

    @cached_property
    def percentiles(self) -> dict[float, int]:
        spread = self.spread()
        return {percent: spread.percentile(percent) for percent in (0, 50, 99, 99.99)}

    def ms(self, cycles: float | None = None) -> float:
        clock_hz = self.question.clock_of(self.system.core)
        return 1000 * (self.cycles if cycles is None else cycles) / clock_hz

    @property
    def deadline_ms(self) -> float:
        """What a budget judges. A random loop exceeds its mean about one time in three."""
        return self.ms(self.percentiles[DEADLINE_PERCENTILE])

    @property
    def judged_cycles(self) -> int:
        has_deadline = self.question.budget.milliseconds is not None
        return self.percentiles[DEADLINE_PERCENTILE] if has_deadline else self.cycles


@dataclass(frozen=True)
class Failure:
    subject: str
    cause: str


@dataclass
class Results:
    question: Question
    rows: dict[tuple[Point, str], Row] = field(default_factory=dict)
    traces: dict[Point, dict[str, Traced]] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)

    def row(self, point: Point, operation: str | None = None) -> Row | None:
        return self.rows.get((point, operation or self.question.operation))

    def candidates(self) -> list[Row]:
        return [
            row
            for row in self.rows.values()
            if row.is_candidate
            and row.area is not None
            and row.operation == self.question.operation
        ]

    def software(self, row: Row) -> Row | None:
        """The same work on the same core, without an accelerator."""
        point = standard_point(self.question, row.system.core, row.point.scheme, Offload.NONE)
        return self.row(point, row.operation)

    def gain(self, row: Row) -> float | None:
        software = self.software(row)
        return software.cycles / row.cycles if software else None

    def activities(self, row: Row) -> dict[str, int] | None:
        """The row's mean cycles, shared out as in its traced run."""
        if row.point not in self.traces:
            return None
        traced = self.traces[row.point][row.operation].cycles
        message = max(0, row.measured.message_cycles)
        scale = (row.cycles - message) / sum(traced.values())
        return {"message": message} | {name: round(scale * part) for name, part in traced.items()}
