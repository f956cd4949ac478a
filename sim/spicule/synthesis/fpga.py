"""Area on ECP5 and on Xilinx 7-series, and the clock rate on ECP5."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from spicule import cache, tools
from spicule.errors import ToolError
from spicule.synthesis import yosys
from spicule.synthesis.design import Design

DEVICE = "LFE5U-45F"
_DEVICE_OPTIONS = "--45k --package CABGA554"  # The smallest with a pin for each port, on any bus.
# The default placer leaves the largest design a seventh more wire, and a longer critical path.
_PLACER = "--placer static"
SPEED_GRADES = (6, 7, 8)
AIMED_MHZ = 100


@dataclass(frozen=True)
class Family:
    """A synthesis command, and how much of each resource each of its cells takes."""

    command: str
    resources: Mapping[str, Mapping[str, int]]
    free: tuple[str, ...]  # Cells that lie beside a LUT and take none.


FAMILIES = {
    "ecp5": Family(
        "synth_ecp5",
        {
            # A LUT RAM is four LUTs, and the two that its write port takes.
            "luts": {"LUT4": 1, "CCU2C": 2, "TRELLIS_DPR16X4": 6},
            "flip_flops": {"TRELLIS_FF": 1},
            "block_rams": {"DP16KD": 1},
            "dsps": {"MULT18X18D": 1},
        },
        free=("PFUMX", "L6MUX21"),
    ),
    "xc7": Family(
        "synth_xilinx -family xc7 -flatten -noiopad -noclkbuf",
        {
            "luts": {f"LUT{inputs}": 1 for inputs in range(1, 7)}
            | {"INV": 1, "SRL16E": 1, "SRLC32E": 1, "RAM32X1D": 2, "RAM64X1D": 2}
            | {"RAM32M": 4, "RAM64M": 4, "RAM128X1D": 4, "RAM256X1S": 4},
            "flip_flops": {"FDRE": 1, "FDSE": 1, "FDCE": 1, "FDPE": 1},
            "block_rams": {"RAMB18E1": 1, "RAMB36E1": 2},  # Of 18 kbit, as on ECP5.
            "dsps": {"DSP48E1": 1},
        },
        free=("CARRY4", "MUXF7", "MUXF8"),
    ),
}


def count(family: Family, cells: Mapping[str, int]) -> dict[str, int]:
    if unknown := cells.keys() - set(family.free).union(*family.resources.values()):
        raise ToolError(f"Yosys made cells of unknown size: {', '.join(sorted(unknown))}")
    return {
        resource: sum(size * cells.get(cell, 0) for cell, size in sizes.items())
        for resource, sizes in family.resources.items()
    }


def _synthesize(design: Design, family: str) -> Path:
    script = f"""{yosys.read(design)}
        {FAMILIES[family].command} -top {design.top}
        write_json netlist.json
        delete t:$scopeinfo; tee -q -o cells.json stat -json {design.top}
    """
    results = ["cells.json", *["netlist.json"] * (family == "ecp5")]
    return yosys.run(f"synth-{family}", script, {"rtl": yosys.RTL}, results)


def area(design: Design, family: str) -> dict[str, int]:
    folder = _synthesize(design, family)
    return count(FAMILIES[family], yosys.statistics(folder / "cells.json").cells)


def fmax_mhz(design: Design, speed_grade: int) -> float:
    """From register to register, with the block alone on the device and its ports on pins."""
    nextpnr = tools.require("nextpnr-ecp5")
    netlist = _synthesize(design, "ecp5") / "netlist.json"
    options = f"{_DEVICE_OPTIONS} {_PLACER} --speed {speed_grade} --freq {AIMED_MHZ}".split()

    def route(out: Path) -> None:
        # This nextpnr runs in a sandbox, which sees its working folder but not every other.
        copy = Path(shutil.copy(netlist, out))
        files = ("--json", copy.name, "--report", "report.json")
        nextpnr.run("--quiet", "--timing-allow-fail", *options, *files, cwd=out)
        copy.unlink()

    folder = cache.cached_build("route", [netlist], [nextpnr.version, *options], route)
    (clock,) = json.loads((folder / "report.json").read_text())["fmax"].values()
    return round(float(clock["achieved"]), 1)
