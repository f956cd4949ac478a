"""docs/offload.svg: the chart of `evaluate`, drawn from the record."""

from benchmarks.figures import Figures
from benchmarks.plan import ML_DSA_44
from spicule.config import Offload, System
from spicule.evaluation import charts, drawing
from spicule.evaluation.area import Area
from spicule.evaluation.breakdown import ACTIVITIES, Traced
from spicule.evaluation.measuring import Measured
from spicule.evaluation.question import Question
from spicule.evaluation.results import Results, Row
from spicule.evaluation.sweep import Point


def offload_chart(figures: Figures) -> str:
    results, (scheme,) = Results(Question()), ML_DSA_44
    panels: dict[str, list[Row]] = {"sign": [], "keygen": [], "verify": []}
    for level in Offload:
        point, build, area = Point(System(offload=level), scheme), f"m4 {level} fast", Area()
        if level is not Offload.NONE:
            area = Area(int(figures.one(f"area ecp5 {level} full", "area", "luts")))
        for operation, panel in panels.items():
            name = f"{scheme.name} {operation}"
            mean = Measured(int(figures.one(f"bench {build}", name)), 0, 1, [], None)
            parts = {
                part: int(figures.one(f"trace {build}", name, f"cycles_in_{part}"))
                for part in ACTIVITIES
            }
            panel.append(Row(results.question, point, operation, mean, area, is_candidate=False))
            results.rows[point, operation] = panel[-1]
            results.traces.setdefault(point, {})[operation] = Traced(parts, [], [], [])
    with drawing.styled():
        return drawing.as_svg(charts.cycles_chart(results, panels), "cycles")
