"""Measurements, kept by the content of the firmware and of all that runs and times it."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from spicule import cache, firmware, tools
from spicule.config import System
from spicule.sources import ROOT

_PACKAGE = Path(__file__).resolve().parents[1]
_METHODS = ("breakdown", "code_size", "measuring", "typical")
_INPUTS = [
    *(ROOT / name for name in ("rtl", "renode", "sim/cosim", "sim/soc", "litex_soc.py")),
    *(_PACKAGE / name for name in ("device", "simulator", "soc")),
    *(_PACKAGE / f"{name}.py" for name in ("benchmark", "long_message")),
    *(_PACKAGE / "evaluation" / f"{name}.py" for name in _METHODS),
]


def remembered(
    system: System,
    settings: tuple[object, ...],
    measure: Callable[[], Any],
    files: Sequence[Path] = (),
) -> Any:
    """What `measure` returns on that system, as JSON gives it back. A failure is not kept.

    `files` are the program that it runs and the code that drives it, by default the server.
    """

    def build(out: Path) -> None:
        (out / "result.json").write_text(json.dumps(measure()))

    files = files or [firmware.build_program(system, "server")]
    inputs = [*files, *filter(Path.exists, _INPUTS)]
    key = [repr(system), repr(settings), tools.require("verilator").version]
    folder = cache.cached_build("evaluation", inputs, key, build)
    return json.loads((folder / "result.json").read_text())
