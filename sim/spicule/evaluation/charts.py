"""The report's charts."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.ticker import (
    EngFormatter,
    LogLocator,
    MaxNLocator,
    NullLocator,
    PercentFormatter,
    StrMethodFormatter,
)

from spicule.config import Keccak, Memory, Offload
from spicule.evaluation import names
from spicule.evaluation.answer import Answer, pareto_front
from spicule.evaluation.breakdown import ACTIVITIES, Traced
from spicule.evaluation.drawing import (
    ACTIVITY_COLORS,
    ALERT,
    INK,
    LEVEL_COLORS,
    MUTED,
    label_points,
    new_figure,
)
from spicule.evaluation.names import ACTIVITY_TITLES, OPERATION_TITLES, configuration
from spicule.evaluation.results import Results, Row

_AREA_AXES = {"luts": "Accelerator area, in ECP5 LUT4", "gates": "Accelerator area, in NAND2 gates"}
_TIMELINE_COLUMNS = 640
_LINEAR_RANGE = 7  # Beyond this ratio, a linear axis would squash the accelerators together.
_TALLEST = 1.6  # Times software's cycles. Small memory can take far longer.


def _cycles_format() -> EngFormatter:
    return EngFormatter(sep="")


def _activity_legend(figure: Figure, shown: set[str]) -> Legend:
    patches = [
        Patch(color=ACTIVITY_COLORS[name], label=title)
        for name, title in ACTIVITY_TITLES.items()
        if name in shown
    ]
    return figure.legend(handles=patches, loc="outside lower center", ncols=4, fontsize=9.5)


def area_chart(answer: Answer, standard: Sequence[Row]) -> Figure:
    """Cycles against area. With a budget of time, the cycles are those that it judges."""
    chosen, limit = answer.row, answer.row.question.budget.milliseconds
    tallest = _TALLEST * max(row.judged_cycles for row in [*standard, chosen])
    rows = [row for row in answer.among if row.judged_cycles <= tallest]
    rows += [row for row in standard if row not in rows and row.area is not None]
    front = pareto_front(rows)
    figure = new_figure(4.8)
    axes = figure.subplots()
    right = 1.1 * max(1, *(row.size for row in rows))
    heights = [float(row.judged_cycles) for row in rows]
    cycles_per_ms = chosen.question.clock_of(chosen.system.core) / 1000
    obstacles = [(float(row.size), float(row.judged_cycles)) for row in rows]

    steps = [(row.size, row.judged_cycles) for row in front] + [(right, front[-1].judged_cycles)]
    (line,) = axes.step(*zip(*steps, strict=True), where="post", color=MUTED, lw=1, ls=":")
    line.set_label("Pareto front")
    for row in rows:
        color = LEVEL_COLORS[row.system.offload]
        axes.plot(
            *(row.size, row.judged_cycles, "D" if row.system.keccak is Keccak.FOLDED else "o"),
            color=color,
            mfc="white" if row.system.memory is Memory.SMALL else color,
            ms=6.5,
        )
    axes.plot(chosen.size, chosen.judged_cycles, "o", ms=16, mfc="none", mec=INK, mew=1.5)
    if limit is not None and min(heights) / 4 < limit * cycles_per_ms < 2 * max(heights):
        heights.append(height := limit * cycles_per_ms)
        axes.axhline(height, color=ALERT, lw=1.2)
        text = f"budget: {limit:,g} ms"
        axes.annotate(text, (0, height), (14, 4), textcoords="offset points", color=ALERT)
        obstacles += [(x, height) for x in np.linspace(0, right, 50)]

    def key(marker: str, label: str, color: str = INK, face: str | None = None) -> Line2D:
        return Line2D([], [], ls="", marker=marker, color=color, mfc=face or color, label=label)

    systems = [row.system for row in rows]
    keys = [
        key("s", level, color)
        for level, color in LEVEL_COLORS.items()
        if any(system.offload is level for system in systems)
    ]
    if any(system.keccak is Keccak.FOLDED for system in systems):
        keys += [key("o", "full"), key("D", "folded")]
    if any(system.memory is Memory.SMALL for system in systems):
        keys.append(key("o", "small memory", face="white"))
    figure.legend(
        handles=[*keys, line], loc="outside lower center", ncols=8, fontsize=9.5, columnspacing=1.2
    )
    measure = "99th percentile" if limit is not None else "Mean"
    axes.set(xlim=(-0.04 * right, right), xlabel=_AREA_AXES[chosen.question.area])
    axes.set_ylabel(
        f"{f'{measure} c' if chosen.is_loop else 'C'}ycles of {OPERATION_TITLES[chosen.operation]}"
    )
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    axes.grid(axis="y")
    scales = (lambda y: np.divide(y, cycles_per_ms), lambda y: np.multiply(y, cycles_per_ms))
    time = axes.secondary_yaxis("right", scales)
    time.set_ylabel(f"ms at {cycles_per_ms / 1000:g} MHz")
    if max(heights) > _LINEAR_RANGE * min(heights):
        axes.set(yscale="log", ylim=(min(heights) / 1.8, 1.3 * max(heights)))
        figure.draw_without_rendering()  # Hands the scale on to the second axis.
        for axis in axes.yaxis, time.yaxis:
            axis.set_major_locator(LogLocator(subs=(1, 2, 5)))
            axis.set_minor_locator(NullLocator())
    else:
        axes.set_ylim(0, 1.12 * max(heights))
    axes.yaxis.set_major_formatter(_cycles_format())
    time.yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))

    # A step that gains next to nothing would only crowd the chart.
    steep = [
        row
        for row, before in zip(front, [None, *front], strict=False)
        if before is None or row.judged_cycles < 0.95 * before.judged_cycles
    ]
    label_points(
        axes,
        [
            (configuration(row.system, briefly=True), row.size, row.judged_cycles, row is chosen)
            for row in dict.fromkeys([chosen, *steep, *standard])
            if row in rows
        ],
        obstacles,
        (270, 225, 45, 315, 180, 90),  # The front comes from above, and leaves to the right.
    )
    return figure


def cycles_chart(results: Results, operations: Mapping[str, Sequence[Row]]) -> Figure:
    """A panel for each operation, with a bar for each level."""
    figure = new_figure(1 + sum(0.6 + 0.32 * len(rows) for rows in operations.values()))
    panels = figure.subplots(len(operations), squeeze=False, gridspec_kw={"hspace": 0.1})[:, 0]
    shown: set[str] = set()
    for axes, (operation, rows) in zip(panels, operations.items(), strict=True):
        for place, row in enumerate(rows):
            parts = {name: part for name, part in (results.activities(row) or {}).items() if part}
            left = 0
            for name in filter(parts.__contains__, ACTIVITY_TITLES):
                axes.barh(place, parts[name], 0.74, left, color=ACTIVITY_COLORS[name], lw=0)
                left += parts[name]
            shown |= parts.keys()
            text = f"{row.cycles / 1000:,.0f}k cycles"
            if row.system.offload is not Offload.NONE and (gain := results.gain(row)):
                text += f", {names.times(gain)} as fast"
                if row.area is not None:
                    text += f", for {row.size:,} {names.AREA_UNITS[row.question.area]}"
            axes.annotate(text, (left, place), (6, 0), textcoords="offset points", va="center")
        system, scheme = rows[0].point
        axes.set_title(f"{scheme.title} {OPERATION_TITLES[operation]} on a {system.core.title}")
        axes.set_yticks(range(len(rows)), [row.system.offload.value for row in rows], color=INK)
        accelerated = [row.cycles for row in rows if row.system.offload is not Offload.NONE]
        right = max(1.2 * max(row.cycles for row in rows), 1.8 * max(accelerated, default=0))
        axes.set(xlim=(0, right), ylim=(len(rows) - 0.5, -0.5), xticks=[])
        axes.spines["bottom"].set_visible(False)
        axes.tick_params(length=0)
    basis = f"Basis: {system.basis} for cycles; RTL for area, which is unmasked"
    _activity_legend(figure, shown).set_title(basis, FontProperties(size=9.5, style="italic"))
    return figure


def bus_chart(results: Results, rows: Sequence[Row]) -> Figure:
    """The gain of each level against wait states. Each row must have a gain."""
    figure = new_figure(3.8)
    axes = figure.subplots()
    labels, marks = [], []
    for level, color in reversed(LEVEL_COLORS.items()):
        points = [
            (row.system.wait_states, results.gain(row) or 0, row.system.bus)
            for row in rows
            if row.system.offload is level
        ]
        marks += [(count, gain) for count, gain, _ in points]
        if line := sorted((x, y) for x, y, bus in points if bus is results.question.bus):
            axes.plot(*zip(*line, strict=True), "o-", color=color, ms=5, lw=2, label=level.value)
            labels += [(names.times(y), x, y, False) for x, y in dict.fromkeys([line[0], line[-1]])]
        for count, gain, bus in points:
            if bus is not results.question.bus:
                label = f"{level} on {bus.label}: {names.times(gain)}"
                axes.plot(count, gain, "s", color=color, mfc="white", mew=1.5, label=label)
    axes.axhline(1, color=MUTED, lw=1, ls="--", label="software alone")
    axes.set_xlabel(f"Wait states for each access, on {results.question.bus.label}")
    axes.set(ylabel="Gain over software alone", ylim=(0, 1.2 * max(1, *(y for _, y in marks))))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:g}\N{MULTIPLICATION SIGN}"))
    axes.grid(axis="y")
    figure.legend(loc="outside lower center", ncols=5, fontsize=9.5)
    label_points(axes, labels, marks, (90, 270, 0, 180))
    return figure


def spread_chart(rows: Sequence[Row]) -> Figure:
    """How many signatures are done by each time."""
    figure = new_figure(3.9)
    axes = figure.subplots()
    end = 1.15 * max(row.percentiles[99] for row in rows)
    seen = set()
    for row in rows:
        spread, color = row.spread(), LEVEL_COLORS[row.system.offload]
        # A step for each tenth of a percent is finer than the eye.
        steps = np.unique(np.searchsorted(spread.done, np.linspace(0.001, 0.999, 400)))
        times = [row.ms(cycles) for cycles in [spread.cycles[0], *spread.cycles[steps], 2 * end]]
        axes.step(
            times,
            [0, *spread.done[steps], spread.done[steps[-1]]],
            "--" if row.system.offload in seen else "-",
            where="post",
            color=color,
            lw=1.6,
            label=configuration(row.system, briefly=True),
        )
        seen.add(row.system.offload)
        for percent in 50, 99:
            axes.plot(row.ms(row.percentiles[percent]), percent / 100, "o", color=color, ms=6)
    axes.set(xlim=(0, rows[0].ms(end)), ylim=(0, 1.05), ylabel="Signatures done")
    axes.set_xlabel(f"ms at {rows[0].question.clock_of(rows[0].system.core) / 1e6:g} MHz")
    axes.set_yticks([0, 0.25, 0.5, 0.75, 0.99])
    axes.yaxis.set_major_formatter(PercentFormatter(1, 0))
    axes.grid(axis="y")
    axes.legend(loc="lower right", fontsize=9.5)
    return figure


def _lanes(axes: Axes, traced: Traced, start: int, end: int) -> None:
    """Each column shows the CPU's activity at its middle, and how busy the RTL is in it."""
    edges = np.linspace(start, end, _TIMELINE_COLUMNS + 1)
    width = edges[1] - edges[0]
    at = np.searchsorted([cycle for cycle, _ in traced.cpu], edges[:-1] + width / 2, "right") - 1
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in ACTIVITIES}
    for name, group in groupby(range(_TIMELINE_COLUMNS), lambda column: traced.cpu[at[column]][1]):
        columns = list(group)
        runs[name].append((edges[columns[0]], width * len(columns)))
    for name, spans in runs.items():
        axes.broken_barh(spans, (1.15, 1), color=ACTIVITY_COLORS[name], lw=0)
    axes.axhspan(0, 1, color="#f1f3f6", lw=0, zorder=0)
    if traced.busy:
        bounds = np.ravel(traced.busy)
        so_far = np.cumsum(np.diff(bounds, prepend=bounds[0]) * (np.arange(len(bounds)) % 2))
        axes.stairs(np.diff(np.interp(edges, bounds, so_far)) / width, edges, fill=True, color=INK)
    axes.set_yticks([1.65, 0.5], ["CPU", "Accelerator"], color=INK)
    axes.set(xlim=(start, end), ylim=(-0.1, 2.2))
    axes.xaxis.set_major_formatter(_cycles_format())
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)


def timeline_chart(traced: Traced) -> Figure:
    figure = new_figure(4.2)
    whole, close = figure.subplots(2, gridspec_kw={"hspace": 0.1})
    end = sum(traced.cycles.values())
    _lanes(whole, traced, 0, end)
    whole.set_title("The whole signature", pad=20)
    for number, cycle in enumerate(traced.attempts, 1):
        whole.axvline(cycle, color=INK, lw=0.8, ls=":")
        verdict = "accepted" if number == len(traced.attempts) else "rejected"
        whole.annotate(
            f"{number}: {verdict}", (cycle, 2.2), (2, 3), textcoords="offset points", fontsize=9
        )
    first, second = [*traced.attempts, end, end][:2] if traced.attempts else (0, end)
    _lanes(close, traced, first, second)
    close.set(title="Its first attempt", xlabel="Cycles")
    _activity_legend(figure, {name for name, cycles in traced.cycles.items() if cycles})
    return figure
