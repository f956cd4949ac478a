"""The report's figures as JSON and CSV. Fields are named as `bench` and `synth` name them."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from spicule.evaluation.answer import Answer, pareto_front, strain
from spicule.evaluation.area import Area, design_of
from spicule.evaluation.explanation import Explanation
from spicule.evaluation.marks import MARKS
from spicule.evaluation.names import ACTIVITY_TITLES
from spicule.evaluation.results import Results, Row

Record = dict[str, Any]
AREA_BASIS = "rtl"
_FORMULA_STARTS = ("=", "+", "-", "@")


def _system(row: Row) -> Record:
    system, design = row.system, design_of(row.system)
    return {
        "scheme": row.point.scheme.name,
        "core": system.core.name,
        "offload": system.offload,
        "keccak": design.keccak if design else None,
        "slots": design.slots_built if design else 0,
        "dma": system.has_dma,
        "gaussian": system.has_gaussian,
        "memory": system.memory,
        "bus": design.bus if design else None,
        "wait_states": system.wait_states,
        **system.flash.record,
        "clock_hz": row.question.clock_of(system.core),
        "message_bytes": row.question.message_bytes,
    }


def _figures(results: Results, row: Row) -> Record:
    gain, activities = results.gain(row), results.activities(row) or {}
    return {
        "operation": row.operation,
        "cycles": row.cycles,
        "ms": round(row.ms(), 4),
        "gain": gain and round(gain, 3),
        **{
            f"{name}_cycles": row.percentiles[percent] if row.is_loop else None
            for name, percent in (("least", 0), ("median", 50), ("p99", 99), ("p9999", 99.99))
        },
        "ram_bytes": row.measured.ram_bytes,
        "flash_bytes": row.measured.flash_bytes,
        "basis": row.system.basis,
        "keys": row.measured.keys,
        **(dict.fromkeys(Area._fields) if row.area is None else row.area._asdict()),
        "area_basis": AREA_BASIS,
        **{f"cycles_in_{name}": activities.get(name) for name in ACTIVITY_TITLES},
    }


def records(results: Results, answers: Sequence[Answer]) -> dict[Row, Record]:
    front = {row for answer in answers for row in pareto_front(answer.among)}
    judged = set(results.candidates())
    chosen = {answer.row for answer in answers[:1] if answer.meets_budget}
    return {
        row: _system(row)
        | _figures(results, row)
        | {
            "candidate": row in judged,
            "pareto": row in front,
            "meets_budget": strain(row) <= 1 if row in judged and row.question.budget else None,
            "chosen": row in chosen,
            "title": row.question.title,
        }
        for row in results.rows.values()
    }


def as_json(results: Results, answers: Sequence[Answer], explanation: Explanation) -> bytes:
    question, rows = results.question, records(results, answers)
    best = answers[0] if answers else None
    traced = best and results.traces.get(best.row.point)
    document = {
        "generator": "spicule evaluate",
        "title": question.title,
        "operation": question.operation,
        "area": question.area,
        "budget": asdict(question.budget) if question.budget else None,
        "answer": {
            "text": explanation.text,
            "meets_budget": best.meets_budget if best and question.budget else None,
            "chosen": rows[best.row] if best and best.meets_budget else None,
            "closest": rows[best.row] if best and not best.meets_budget else None,
        },
        "failures": [asdict(failure) for failure in results.failures],
        "results": list(rows.values()),
        "timeline": traced["sign"]._asdict() if traced else None,
    }
    return json.dumps(document, indent=1).encode() + b"\n"


def _cell(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    if isinstance(value, bool):
        return json.dumps(value)
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value


def as_csv(results: Results, answers: Sequence[Answer]) -> bytes:
    rows = list(records(results, answers).values())
    columns = [*(rows[0] if rows else MARKS[".csv"].decode().split(",")[:-1]), "error"]
    rows += [{"error": f"{failure.subject}: {failure.cause}"} for failure in results.failures]
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows({name: _cell(value) for name, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8", "replace")
