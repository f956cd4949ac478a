"""The options of `spicule test rtl`, which the command and pytest both read."""

import argparse
import shlex
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from spicule.config import BUSES
from spicule.regression.configurations import FIELDS, Configuration
from spicule.sources import ROOT

DEFAULT_SEED = 204
DEFAULT_OUT = ROOT / "build" / "rtl"


def add_options(add: Callable[..., Any]) -> None:
    """`add` is argparse's add_argument, or pytest's addoption."""
    several: dict[str, Any] = {"action": "append", "default": []}
    add("--case", **several, metavar="NAME", help="run this case, or the cases of this group")
    add("--bus", **several, choices=BUSES, help="run on this bus")
    add("--parameter", **several, metavar="NAME=VALUE", help=f"set one of {', '.join(FIELDS)}")
    add("--seed", type=int, default=DEFAULT_SEED, help="of all that is random (%(default)s)")
    add("--waves", action="store_true", help="write an FST file for each case")
    add("--coverage", action="store_true", help="measure line and toggle coverage")
    add("--out", type=Path, default=DEFAULT_OUT, metavar="DIR", help="for results (build/rtl)")


@dataclass(frozen=True)
class Selection:
    case: list[str]
    bus: list[str]
    parameter: list[str]
    seed: int
    waves: bool
    coverage: bool
    out: Path

    @classmethod
    def of(cls, options: argparse.Namespace) -> "Selection":
        selection = cls(**{field.name: getattr(options, field.name) for field in fields(cls)})
        return replace(selection, out=selection.out.absolute())

    @property
    def narrowed(self) -> bool:
        return bool(self.case or self.bus or self.parameter)

    def wants(self, case: str) -> bool:
        """Names have the form group.case/option=value, and any whole part of one selects."""
        stem = case.partition("/")[0]
        names = {case, case.partition(".")[2], stem, *stem.split(".")}
        return not self.case or not names.isdisjoint(self.case)

    def arguments(self) -> list[str]:
        return [
            *(f"--case={case}" for case in self.case),
            *(f"--bus={bus}" for bus in self.bus),
            *(f"--parameter={parameter}" for parameter in self.parameter),
            f"--seed={self.seed}",
            *["--waves"] * self.waves,
            *["--coverage"] * self.coverage,
            *[f"--out={self.out}"] * (self.out != DEFAULT_OUT),
        ]

    def replay(self, configuration: Configuration, case: str) -> str:
        alone = replace(self, case=[], bus=[configuration.bus], parameter=configuration.settings)
        return shlex.join(["./spicule", "test", "rtl", case, *alone.arguments()])
