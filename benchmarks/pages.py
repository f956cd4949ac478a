"""Writes the record into the docs.

`<!-- record: FILE.MACRO -->` and `<!-- end -->` enclose what that macro of tables/FILE.j2 gives.
"""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from numpy.typing import ArrayLike

from benchmarks import plan
from benchmarks.chart import offload_chart
from benchmarks.figures import Figures
from benchmarks.record import Record
from spicule.config import CORES
from spicule.sources import ROOT

TABLES = Path(__file__).with_name("tables")
BLOCK = re.compile(r"^(<!-- record: (\w+)\.(\w+) -->\n).*?^(?=<!-- end -->$)", re.M | re.S)
_STACK_MARGIN = 8  # Bytes, before rounding up to tens.


def _formatted(pattern: str, unit: float = 1) -> Callable[[ArrayLike], str]:
    """A grid becomes a table's cells, and each of its rows figures with slashes between them."""

    def text(figures: ArrayLike) -> str:
        grid = np.atleast_2d(figures) / unit
        return " | ".join(" / ".join(map(pattern.format, cell)) for cell in grid)

    return text


def _environment(figures: Figures) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TABLES), undefined=StrictUndefined, trim_blocks=True
    )
    environment.filters |= {
        "whole": _formatted("{:,.0f}"),
        "thousands": _formatted("{:,.0f}", 1000),
        "kib": _formatted("{:.1f}", 1024),
        "times": _formatted("{:.1f}×"),  # noqa: RUF001
        "ratio": _formatted("{:.2f}×"),  # noqa: RUF001
        "percent": _formatted("{:.1%}"),
        "stack_limit": lambda depth: 10 * np.ceil((depth + _STACK_MARGIN) / 10),
    }
    peers = tomllib.loads((TABLES / "peers.toml").read_text(encoding="utf-8"))
    environment.globals |= {
        "figures": figures,
        "one": figures.one,
        "grid": figures.grid,
        "peers": {name: np.array(cells) for name, cells in peers.items()},
        "np": np,
        "plan": plan,
        "CORES": CORES,
        "ML_DSA": [scheme.name for scheme in plan.ML_DSA],
        "HAETAE": [scheme.name for scheme in plan.EVERY_SCHEME if scheme not in plan.ML_DSA],
    }
    return environment


def pages() -> dict[str, str]:
    files = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    return {file.relative_to(ROOT).as_posix(): file.read_text(encoding="utf-8") for file in files}


def stale_files(record: Record) -> dict[str, str]:
    """The text that each should have, by its path from the root."""
    figures = Figures(record)
    environment = _environment(figures)

    def render(block: re.Match[str]) -> str:
        opening, file, macro = block.groups()
        return opening + str(getattr(environment.get_template(f"{file}.j2").module, macro)())

    fresh = {name: BLOCK.sub(render, text) for name, text in pages().items()}
    fresh["docs/offload.svg"] = offload_chart(figures)
    return {
        name: text for name, text in fresh.items() if (ROOT / name).read_bytes() != text.encode()
    }
