"""Measure the accelerator's area and clock rate.

Each option that picks a configuration may be repeated, and every combination is measured.
"""

import argparse
import json
from contextlib import nullcontext
from functools import partial
from itertools import product
from typing import Any

from spicule import tools
from spicule.commands.quantities import whole_number
from spicule.commands.tables import print_table
from spicule.config import BUSES, GAUSSIAN_SLOTS, SLOTS, Keccak, Offload
from spicule.errors import InputError
from spicule.synthesis import fpga, gates, yosys
from spicule.synthesis.design import Design
from spicule.synthesis.parallel import in_parallel
from spicule.userfiles.inputs import shown

LEVELS = [level for level in Offload if level is not Offload.NONE]
TITLES = {"ecp5": "Lattice ECP5", "xc7": "Xilinx 7-series", "gates": "Standard cells"}
HEADINGS = {
    "luts": "LUTs",
    "nand2": "NAND2",
    "area": "area",
    "logic_depth": "depth",
    "flip_flops": "flip-flops",
    "memory_bits": "memory bits",
    "block_rams": "block RAMs",
    "dsps": "DSPs",
    "fmax_mhz": "MHz",
}

Job = tuple[str, Design]  # The string is a family.
Record = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def pick(option: str, choices: list[str], text: str) -> None:
        group.add_argument(option, action="append", type=str.lower, choices=choices, help=text)

    parser.add_argument("--json", action="store_true", help="print a list of JSON objects")
    parser.add_argument(
        "--route", action="store_true", help="place and route on ECP5, for the clock rate; slow"
    )
    parser.add_argument(
        "--speed-grade",
        type=int,
        choices=fpga.SPEED_GRADES,
        default=max(fpga.SPEED_GRADES),
        help=f"of the {fpga.DEVICE} that --route uses; 8 is the fastest (default: %(default)s)",
    )
    parser.add_argument(
        "--liberty", metavar="FILE", help="your standard cells (default: generic static CMOS)"
    )
    group = parser.add_argument_group("the configurations")
    pick("--offload", [level.value for level in LEVELS], "(default: each)")
    pick("--keccak", [width.value for width in Keccak], "(default: both)")
    pick("--bus", list(BUSES), f"the wrapper (default: {Design.bus})")
    pick("--family", list(TITLES), "(default: each)")
    group.add_argument(
        "--slots",
        action="append",
        type=whole_number(1, SLOTS[-1]),
        metavar="N",
        help=f"at offload sample (default: {Design.slots})",
    )
    group.add_argument("--dma", action="store_true", help="include the DMA")
    group.add_argument("--gaussian", action="store_true", help="include HAETAE's samplers")


def _designs(args: argparse.Namespace) -> list[Design]:
    if args.dma and Offload.PERMUTE in (args.offload or ()):
        raise InputError("--dma needs --offload sponge or sample")
    levels = args.offload or ([Offload.SAMPLE] if args.gaussian else LEVELS[args.dma :])
    if args.gaussian and set(levels) != {Offload.SAMPLE}:
        raise InputError("--gaussian needs --offload sample")
    if args.gaussian and min(args.slots or [Design.slots]) < GAUSSIAN_SLOTS:
        raise InputError(f"--gaussian needs at least {GAUSSIAN_SLOTS} slots")
    if args.slots and Offload.SAMPLE not in levels:
        raise InputError("--slots needs --offload sample")
    designs = (
        Design(Offload(level), Keccak(keccak), slots, args.dma, bus, args.gaussian)
        for level, keccak, bus in product(levels, args.keccak or Keccak, args.bus or [Design.bus])
        for slots in (args.slots if args.slots and level == Offload.SAMPLE else [Design.slots])
    )
    return list(dict.fromkeys(designs))


def _families(args: argparse.Namespace) -> list[str]:
    families = list(dict.fromkeys(args.family or TITLES))
    if args.route and "ecp5" not in families:
        raise InputError("--route needs --family ecp5")
    if args.liberty is not None and "gates" not in families:
        raise InputError("--liberty needs --family gates")
    return families


def _measure(args: argparse.Namespace, cells: gates.Library | None, job: Job) -> Record:
    family, design = job
    record: Record = {
        "offload": design.offload,
        "keccak": design.keccak,
        "slots": design.slots_built,
        "dma": design.dma,
        "gaussian": design.gaussian,
        "bus": design.bus,
        "family": family,
        "memory_bits": yosys.checked_memory_bits(design),
    }
    if family == "gates" and cells:
        record |= gates.area(design, cells) | {"liberty": args.liberty}
    else:
        record |= fpga.area(design, family)
    if args.route and family == "ecp5":
        record["fmax_mhz"] = fpga.fmax_mhz(design, args.speed_grade)
        record["speed_grade"] = args.speed_grade
    return record


def _print_report(args: argparse.Namespace, results: dict[Job, Record]) -> None:
    for family in dict.fromkeys(family for family, _ in results):
        rows = {design: record for (each, design), record in results.items() if each == family}
        hidden = {"block_rams", "dsps"} if family == "gates" else set()
        if args.liberty is None:
            hidden.add("area")
        fields = [name for name in HEADINGS if name in next(iter(rows.values())).keys() - hidden]
        print_table(
            [TITLES[family], *(HEADINGS[name] for name in fields)],
            ([str(design), *(f"{row[name]:,}" for name in fields)] for design, row in rows.items()),
        )
        if family == "ecp5" and args.route:
            print(f"Routed on an {fpga.DEVICE}-{args.speed_grade}, from register to register.")
        if family == "gates":
            source = "generic static CMOS" if args.liberty is None else shown(args.liberty)
            print(f"Cells: {source}. The area leaves out the memory bits.")
        print()
    print(f"Basis: RTL, with Yosys {tools.require('yosys').version}.")


def run(args: argparse.Namespace) -> int:
    jobs = list(product(_families(args), _designs(args)))
    wants_cells = any(family == "gates" for family, _ in jobs)
    with gates.library(args.liberty) if wants_cells else nullcontext() as cells:
        for tool in ["yosys", *["nextpnr-ecp5"] * args.route]:
            tools.require(tool)
        activity = "Synthesizing" + " and routing" * args.route
        records = in_parallel(activity, partial(_measure, args, cells), jobs)
    if args.json:
        print(json.dumps(records, indent=2))
    else:
        _print_report(args, dict(zip(jobs, records, strict=True)))
    return 0
