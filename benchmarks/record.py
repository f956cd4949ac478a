"""The record's file, and how new measurements compare with it."""

import json
import math
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from spicule.errors import InputError

FILE = Path(__file__).with_name("record.toml")
TOLERANCE_PERCENT = 2

Rows = dict[str, dict[str, float]]  # What one job measures: by row, and then by figure.

_HEADER = "# Written by ./spicule record. docs/record.md describes it.\n"
_MORE_IS_BETTER = {"fmax_mhz"}
# These describe a measurement, or share out a figure that is judged whole.
_NOT_JUDGED = ("keys", "logic_depth", "routed_luts", "cycles_in_")


@dataclass
class Record:
    tools: dict[str, str]  # The version of each that shapes a figure.
    jobs: dict[str, Rows]


def load() -> Record:
    try:
        tables: dict[str, Any] = tomllib.loads(FILE.read_text(encoding="utf-8"))
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {FILE}: {error}") from None
    return Record(tables.pop("tools", {}), tables)


def as_text(record: Record) -> str:
    lines = [_HEADER, "[tools]"]
    lines += [f"{name} = {json.dumps(version)}" for name, version in record.tools.items()]
    for job, rows in record.jobs.items():
        lines.append(f"\n[{json.dumps(job)}]")
        for row, figures in rows.items():
            pairs = ", ".join(f"{name} = {value:_}" for name, value in figures.items())
            lines.append(f"{json.dumps(row)} = {{ {pairs} }}")
    return "\n".join(lines) + "\n"


@dataclass(frozen=True)
class Difference:
    figure: str
    text: str
    fails: bool = True

    def __str__(self) -> str:
        return f"{self.figure}: {self.text}"


def _judged(rows: Rows) -> dict[tuple[str, str], float]:
    return {
        (row, name): value
        for row, figures in rows.items()
        for name, value in figures.items()
        if not name.startswith(_NOT_JUDGED)
    }


def _change(figure: str, old: float, new: float, more_is_better: bool) -> Difference:
    is_worse = (new < old) == more_is_better
    size = f"{abs(new - old) / old:.1%} " if old else ""
    verdict = "worse" if is_worse else "better"
    return Difference(figure, f"{size}{verdict}, from {old:,} to {new:,}", is_worse)


def _compare_rows(job: str, recorded: Rows, measured: Rows) -> Iterator[Difference]:
    before, after = _judged(recorded), _judged(measured)
    for row, name in before | after:
        figure = f"{job}, {row}, {name}"
        old, new = before.get((row, name)), after.get((row, name))
        if old is None:
            yield Difference(figure, "not in the record")
        elif new is None or not math.isfinite(new) or (new <= 0 < old and name == "cycles"):
            yield Difference(figure, "no longer measured")
        elif 100 * abs(new - old) > TOLERANCE_PERCENT * old:
            yield _change(figure, old, new, name in _MORE_IS_BETTER)


def compare(record: Record, outcomes: Mapping[str, Rows | BaseException]) -> Iterator[Difference]:
    for job, outcome in outcomes.items():
        if isinstance(outcome, BaseException):
            yield Difference(job, f"cannot be measured: {str(outcome) or repr(outcome)}")
        elif job not in record.jobs:
            yield Difference(job, "not in the record")
        else:
            yield from _compare_rows(job, record.jobs[job], outcome)


def count_figures(rows: Rows) -> int:
    return len(_judged(rows))
