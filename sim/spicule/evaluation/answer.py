"""Picks the configuration to build."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spicule.algorithms import Scheme
from spicule.config import Core
from spicule.evaluation.results import Results, Row

NEAR_THE_FASTEST = 0.10  # Without a budget, what smaller hardware may cost in time.


def uses(row: Row) -> dict[str, tuple[float, float]]:
    """For each limit of the budget, what the row takes and what is allowed."""
    budget = row.question.budget
    limits = {
        "time": (row.deadline_ms, budget.milliseconds),
        "RAM": (row.measured.ram_bytes, budget.ram_bytes),
        "flash": (row.measured.flash_bytes, budget.flash_bytes),
    }
    return {name: (used, limit) for name, (used, limit) in limits.items() if limit is not None}


def strain(row: Row) -> float:
    """The share that it takes of its tightest limit."""
    return max((used / limit for used, limit in uses(row).values()), default=0)


def by_size(row: Row) -> tuple[int, int, int]:
    assert row.area is not None
    return row.size, row.area.memory_bits, row.cycles


def pareto_front(rows: Iterable[Row]) -> list[Row]:
    """From the smallest up, each that is faster than all smaller ones."""
    front: list[Row] = []
    for row in sorted(rows, key=lambda row: (row.size, row.judged_cycles)):
        if not front or row.judged_cycles < front[-1].judged_cycles:
            front.append(row)
    return front


@dataclass(frozen=True)
class Answer:
    """For one core and scheme."""

    row: Row  # If none meets the budget, the closest.
    among: Sequence[Row]

    @property
    def meets_budget(self) -> bool:
        return strain(self.row) <= 1


def _best(rows: Sequence[Row]) -> Answer:
    if rows[0].question.budget:
        good = [row for row in rows if strain(row) <= 1]
    else:
        fastest = min(row.cycles for row in rows)
        good = [row for row in rows if row.cycles <= fastest * (1 + NEAR_THE_FASTEST)]
    closest = min(rows, key=lambda row: (strain(row), by_size(row)))
    return Answer(min(good, key=by_size, default=closest), rows)


def answers(results: Results) -> list[Answer]:
    """One for each core and scheme. The first is the report's.

    A core's own area is not known, and a scheme is a requirement. So the answer keeps to the
    question's first core and scheme, unless only others meet the budget.
    """
    groups: dict[tuple[Core, Scheme], list[Row]] = {}
    for row in results.candidates():
        groups.setdefault((row.system.core, row.point.scheme), []).append(row)
    question = results.question

    def rank(answer: Answer) -> tuple[object, ...]:
        scheme = question.every_scheme.index(answer.row.point.scheme)
        other_core = answer.row.system.core != question.core
        return not answer.meets_budget, scheme, other_core, answer.row.size, strain(answer.row)

    return sorted(map(_best, groups.values()), key=rank)
