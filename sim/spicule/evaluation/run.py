"""Runs a sweep on every core of this machine. What fails is noted, and the rest goes on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from spicule import tools
from spicule.algorithms import Scheme
from spicule.config import Offload, Simulator, System
from spicule.evaluation import sweep
from spicule.evaluation.answer import answers
from spicule.evaluation.area import Area, design_of, measure_area
from spicule.evaluation.breakdown import trace_point
from spicule.evaluation.measuring import measure_system
from spicule.evaluation.names import point_name, system_name
from spicule.evaluation.question import Question
from spicule.evaluation.results import Failure, Results, Row
from spicule.evaluation.sweep import Point
from spicule.synthesis.design import Design
from spicule.synthesis.parallel import each_in_parallel


def _finished(
    results: Results, activity: str, jobs: Mapping[Any, tuple[str, Callable[[], Any]]]
) -> Iterator[tuple[Any, Any]]:
    """A job is its name and its work. Yields the key and result of each that succeeds."""
    outcomes = each_in_parallel(activity, list(jobs.values()))
    for (key, (name, _)), outcome in zip(jobs.items(), outcomes, strict=True):
        if isinstance(outcome, BaseException):
            results.failures.append(Failure(name, str(outcome)))
        else:
            yield key, outcome


def _require_tools(question: Question, points: list[Point]) -> None:
    """Before the workers start, because an installation may have to ask the user."""
    names = ["renode", "c++", "verilator", System().core.compiler]
    names += [point.system.core.compiler for point in points]
    for name in dict.fromkeys(names + ["yosys"] * (question.levels != (Offload.NONE,))):
        tools.require(name)


def _measure(results: Results, choices: list[Point], comparisons: list[Point]) -> None:
    question = results.question
    points = list(dict.fromkeys([*choices, *comparisons]))
    _require_tools(question, points)
    schemes: dict[System, list[Scheme]] = {}
    for system, scheme in points:
        schemes.setdefault(system, []).append(scheme)

    jobs: dict[System | Design, tuple[str, Callable[[], Any]]] = {}
    # The longest jobs go first, so that no core idles at the end.
    for system in sorted(schemes, key=lambda system: system.core.simulator is not Simulator.SOC):
        settings = (system, schemes[system], question.keys, question.message_bytes)
        jobs[system] = system_name(system), partial(measure_system, *settings)
        if design := design_of(system):
            jobs[design] = f"Synthesis of {design}", partial(measure_area, design)
    done = dict(_finished(results, "Measuring", jobs))

    for point in points:
        operations = done.get(point.system, {}).get(point.scheme, {})
        if isinstance(operations, Exception):
            results.failures.append(Failure(point_name(point), str(operations)))
            continue
        design = design_of(point.system)
        area = done.get(design) if design else Area()
        is_candidate = point in choices and point.system.offload in question.levels
        for name, measured in operations.items():
            results.rows[point, name] = Row(question, point, name, measured, area, is_candidate)


def _choices_at_the_answer(results: Results) -> list[Point]:
    """A budget can move the answer to a core or scheme that had only the default hardware."""
    question, found = results.question, answers(results)
    if not (question.budget and found and found[0].meets_budget):
        return []
    system, scheme = found[0].row.point
    return sweep.choices(replace(question, cores=(system.core,), schemes=(scheme,)))


def _trace(results: Results) -> None:
    """Each level on the answer's core and scheme, and the answer itself."""
    for answer in answers(results)[:1]:
        system, scheme = answer.row.point
        points = [*sweep.standard_points(results.question, system.core, scheme), answer.row.point]
        jobs = {
            point: (f"Trace of {point_name(point)}", partial(trace_point, point))
            for point in points
            if results.row(point) and system.core.is_cortex_m
        }
        results.traces.update(_finished(results, "Tracing", jobs))


def evaluate(question: Question) -> Results:
    results = Results(question)
    choices = sweep.choices(question)
    _measure(results, choices, sweep.slower_buses(question))
    if further := [point for point in _choices_at_the_answer(results) if point not in choices]:
        _measure(results, further, [])
    _trace(results)
    return results
