"""What the charts share: their style, labels that keep clear of each other, and SVG."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from math import cos, radians, sin
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from spicule.config import Offload

WIDTH_INCHES = 9.6
INK, MUTED, RULE, ALERT = "#1c2430", "#566172", "#e3e7ec", "#b3261e"

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
LEVEL_COLORS = {
    Offload.NONE: "#566172",
    Offload.PERMUTE: "#e69f00",
    Offload.SPONGE: "#009e73",
    Offload.SAMPLE: "#0072b2",
}
# Warm for what an accelerator can take over, cool for what stays with the CPU.
ACTIVITY_COLORS = {
    "message": "#7f2704",
    "keccak": "#d55e00",
    "sponge": "#f0a04b",
    "sampling": "#f7d774",
    "waiting": "#cc79a7",
    "ntt": "#0b5394",
    "products": "#3d93d1",
    "encoding": "#9ccbeb",
    "other": "#c5cbd3",
}

_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # Text stays text.
    "svg.hashsalt": "spicule",
    "font.family": "DejaVu Sans",  # Wider than a browser's own, so what fits here fits there.
    "font.size": 10.5,
    "text.color": INK,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "grid.color": RULE,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "legend.frameon": False,
}
_FONTS = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif"


@contextmanager
def styled() -> Iterator[None]:
    """Whatever the user's own matplotlibrc says."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        yield


def new_figure(height_inches: float) -> Figure:
    return Figure((WIDTH_INCHES, height_inches), layout="constrained")


def as_svg(figure: Figure, name: str) -> str:
    """One element, which may stand in a page beside others or in a file of its own."""
    file = io.StringIO()
    nothing = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with matplotlib.rc_context({"svg.hashsalt": name}):
        figure.savefig(file, format="svg", metadata=nothing, facecolor="white")
    svg = file.getvalue()
    svg = re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg).replace("'DejaVu Sans'", _FONTS)
    svg = svg.replace("<svg", '<svg class="spicule"', 1)
    return re.sub(r"\s*\n\s*", " ", re.sub(r'(?<=\.\d\d)\d{3,4}(?=[ ")\n])', "", svg)) + "\n"


def label_points(
    axes: Axes,
    labels: Iterable[tuple[str, float, float, bool]],
    obstacles: Iterable[tuple[float, float]],
    directions: Sequence[int],
) -> None:
    """Puts each text, bold if so marked, at the nearest free place in one of the directions,
    which are in degrees. The axes must be final."""
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    frame = axes.get_window_extent()
    taken = [Bbox([xy, xy]).padded(8) for xy in axes.transData.transform(list(obstacles))]
    taken += [text.get_window_extent() for text in axes.texts]
    taken += [legend.get_window_extent() for legend in filter(None, [axes.get_legend()])]
    for text, x, y, bold in labels:
        for distance, degrees in product((14, 28, 44, 62), directions):
            across, up = round(cos(radians(degrees))), round(sin(radians(degrees)))
            label = axes.annotate(
                text,
                (x, y),
                (distance * cos(radians(degrees)), distance * sin(radians(degrees))),
                textcoords="offset points",
                ha=("center", "left", "right")[across],
                va=("center", "bottom", "top")[up],
                fontsize=9.5,
                fontweight="bold" if bold else "normal",
                bbox={"fc": "white", "ec": "none", "pad": 0.5, "alpha": 0.85},
                arrowprops={"arrowstyle": "-", "color": MUTED, "lw": 0.6, "shrinkB": 5},
            )
            label.get_window_extent()  # Places it. Its own extent includes the line.
            box = Text.get_window_extent(label)
            inside = frame.contains(box.x0, box.y0) and frame.contains(box.x1, box.y1)
            if inside and not box.padded(2).count_overlaps(taken):
                taken.append(box)
                break
            label.remove()
