"""The SoC as a platform for Renode: what LiteX generates, plus the co-simulated accelerator."""

import io
import json
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path

from spicule import cache
from spicule.config import VEXRISCV, Offload, System
from spicule.soc import layout

_ADDITIONS = f"""
// The library wants each memory in one piece.
rom:
    segmentSize: {len(layout.ROM):#x}

sram:
    segmentSize: {len(layout.RAM):#x}

// A queue would drain only when Renode's own time moves on, and the CPU poll until then.
uart:
    txFifoCapacity: 0

cosim: Spicule.CoSimulation @ sysbus
    cpu: cpu0
    flash: rom
    ram: sram
    uart: uart
    accelerator: <{layout.ACCELERATOR.start:#x}, +{len(layout.ACCELERATOR):#x}>
    hostLink: <{layout.HOST_LINK.start:#x}, +{len(layout.HOST_LINK):#x}>
"""


def build() -> Path:
    def generate(out: Path) -> None:
        # Slow to import, and a warm start needs no LiteX.
        from litex.tools.litex_json2renode import generate_repl

        from spicule.soc import testbench

        # LiteX would leave the accelerator out in any case.
        description = json.loads(testbench.description(System(VEXRISCV, Offload.NONE)))
        with redirect_stdout(io.StringIO()):
            platform = generate_repl(description, {}, [], 1)
        (out / "litex.repl").write_text(platform + _ADDITIONS)

    inputs = [Path(__file__).parent]
    return cache.cached_build("platform", inputs, [version("litex")], generate) / "litex.repl"
