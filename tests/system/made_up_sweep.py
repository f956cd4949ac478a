"""Stands in for the simulator and for Yosys, with figures from which each answer follows by hand.

They are functions of this module, because the sweep hands them to its workers by name.
"""

from spicule.config import Keccak, Memory, Offload
from spicule.errors import ToolError
from spicule.evaluation import run
from spicule.evaluation.area import Area
from spicule.evaluation.breakdown import ACTIVITIES, Traced
from spicule.evaluation.measuring import Measured

CYCLES = {"none": 6_400_000, "permute": 2_560_000, "sponge": 1_920_000, "sample": 640_000}
LUTS = {"permute": 4000, "sponge": 5000, "sample": 6000}
HOSTILE = '=1+1 <script>document.title = "run"</script> "é" & $x^2$'


def measure_system(system, schemes, _keys, _message_bytes):
    """Verification takes 100, 40, 30 or 10 ms at 64 MHz, and half of that on the M55."""
    cycles = CYCLES[system.offload] * (1 + system.wait_states / 10)
    cycles *= 1.05 if system.keccak is Keccak.FOLDED else 1
    cycles *= 1.2 if system.slots < 4 else 1
    cycles *= 0.5 if system.core.name == "m55" else 1
    small = system.memory is Memory.SMALL
    cycles = round(cycles * (1.5 if small else 1))
    once = Measured(cycles, 4096 if small else 12288, 1, [], 1, flash_bytes=20000)
    sign = once._replace(cycles=4 * cycles, attempts=4, rejected=[float(cycles)])
    return {scheme: {"keygen": once, "sign": sign, "verify": once} for scheme in schemes}


def measure_system_but_the_sponge(system, schemes, keys, message_bytes):
    if system.offload is Offload.SPONGE:
        raise ToolError(HOSTILE)
    return measure_system(system, schemes, keys, message_bytes)


def measure_area(design):
    luts = LUTS[design.offload] + 3000 * (design.keccak is Keccak.FULL) + 10 * design.slots_built
    return Area(luts + 500 * design.dma, 2000, 0, 5 * luts, 6000 * design.slots_built)


def trace_point(_point):
    cpu = [(1000 * index, name) for index, name in enumerate(ACTIVITIES)]
    traced = Traced(dict.fromkeys(ACTIVITIES, 1000), cpu, [(100, 900)], [0, 4000])
    return dict.fromkeys(("keygen", "sign", "verify"), traced)


def install(monkeypatch):
    for function in measure_system, measure_area, trace_point:
        monkeypatch.setattr(run, function.__name__, function)
    monkeypatch.setattr(run, "_require_tools", lambda *_: None)
