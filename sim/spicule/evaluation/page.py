"""The report as one HTML file, which needs no network and runs no script."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from spicule import tools
from spicule.config import Offload
from spicule.evaluation import charts, drawing, names, recipe, sweep
from spicule.evaluation.answer import Answer, by_size, pareto_front, strain
from spicule.evaluation.area import design_of
from spicule.evaluation.explanation import Explanation, budget_text
from spicule.evaluation.question import OPERATIONS
from spicule.evaluation.results import Results, Row

CHARTS = ("area", "cycles", "bus", "spread", "timeline")

# Thousands of cycles on a Cortex-M4 board, for each of OPERATIONS: `m4f` in pqm4's benchmarks.md.
PUBLISHED_PQM4 = {
    "ml-dsa-44": (1426, 3943, 1422),
    "ml-dsa-65": (2516, 6193, 2416),
    "ml-dsa-87": (4276, 7947, 4193),
}


@dataclass(frozen=True)
class Focus:
    """The rows of the answer's core and scheme."""

    results: Results
    answer: Answer

    def rows(self, points: Sequence[sweep.Point], operation: str | None = None) -> list[Row]:
        found = (self.results.row(point, operation) for point in dict.fromkeys(points))
        return [row for row in found if row]

    @property
    def levels(self) -> list[sweep.Point]:
        system, scheme = self.answer.row.point
        return sweep.standard_points(self.results.question, system.core, scheme)

    @property
    def by_operation(self) -> dict[str, list[Row]]:
        traced = [point for point in self.levels if point in self.results.traces]
        operations = dict.fromkeys([self.answer.row.operation, *OPERATIONS])
        return {name: self.rows(traced, name) for name in operations if traced}

    @property
    def on_slower_buses(self) -> list[Row]:
        question = self.results.question
        own = sweep.standard_points(question, question.core, question.scheme)
        rows = self.rows(sweep.slower_buses(question))
        return [row for row in rows and self.rows(own[1:]) + rows if self.results.gain(row)]

    @property
    def signing(self) -> list[Row]:
        return self.rows([*self.levels, self.answer.row.point], "sign")

    @property
    def timeline(self) -> Row | None:
        """The answer, or else the highest level that has an accelerator to show."""
        points = [self.answer.row.point, *reversed(self.levels)]
        rows = self.rows([point for point in points if point in self.results.traces], "sign")
        return min(rows, key=lambda row: row.system.offload is Offload.NONE, default=None)


def draw_charts(results: Results, answers: Sequence[Answer]) -> dict[str, str]:
    """Each as SVG, by its name. One that has no figures is left out."""
    if not answers:
        return {}
    focus = Focus(results, answers[0])
    with drawing.styled():
        figures = {"area": charts.area_chart(focus.answer, focus.rows(focus.levels))}
        if focus.by_operation:
            figures["cycles"] = charts.cycles_chart(results, focus.by_operation)
        if focus.on_slower_buses:
            figures["bus"] = charts.bus_chart(results, focus.on_slower_buses)
        figures["spread"] = charts.spread_chart(focus.signing)
        if focus.timeline:
            figures["timeline"] = charts.timeline_chart(
                results.traces[focus.timeline.point]["sign"]
            )
        return {name: drawing.as_svg(figure, name) for name, figure in figures.items()}


def render(
    results: Results, answers: Sequence[Answer], explanation: Explanation, svgs: dict[str, str]
) -> bytes:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "ms": names.ms,
        "size": names.size,
        "times": names.times,
        "percent": names.percent,
        "figure": names.figure,
        "whole": "{:,.0f}".format,
    }
    question = results.question
    best = answers[0] if answers else None
    page = environment.get_template("index.html").render(
        results=results,
        question=question,
        explanation=explanation,
        budget=budget_text(question),
        answer=best,
        answers={(each.row.system.core, each.row.point.scheme): each for each in answers},
        focus=best and Focus(results, best),
        choices=best and sorted(best.among, key=by_size),
        front=best and pareto_front(best.among),
        charts=svgs,
        published=PUBLISHED_PQM4,
        operations=OPERATIONS,
        yosys=question.levels != (Offload.NONE,) and tools.require("yosys").version,
        names=names,
        recipe=recipe,
        sweep=sweep,
        strain=strain,
        design_of=design_of,
    )
    return page.encode("utf-8", "replace")
