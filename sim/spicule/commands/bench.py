"""Measure the cycles and memory of each operation and kernel."""

import argparse
import json
from typing import Any

from spicule import progress
from spicule.algorithms import SCHEMES, Scheme
from spicule.benchmark import Measurements, measure
from spicule.commands.options import add_scheme_option, whole_number
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.tables import conditions, milliseconds, print_table
from spicule.config import System
from spicule.device.client import NO_BASIS
from spicule.device.connection import connect, system_of

DEFAULT_KEYS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scheme_option(parser, action="append", help="may be repeated (default: every scheme)")
    parser.add_argument(
        "--keys",
        type=whole_number(1),
        default=DEFAULT_KEYS,
        metavar="N",
        help="fresh keys for each scheme, with one signature each (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print a list of JSON objects")
    add_target_options(parser)


def _records(system: System, scheme: Scheme, measured: Measurements) -> list[dict[str, object]]:
    setup: dict[str, object] = {
        "scheme": scheme.name,
        "core": system.core.name,
        "products": system.products.value,
        "helium": "m55" in system.kernel_folders,
        "offload": system.offload,
        "keccak": system.keccak,
        "memory": system.memory,
        "slots": system.slots,
        "dma": system.has_dma,
        "wait_states": system.wait_states,
        "software_keccak": system.software_keccak,
        "basis": measured.basis,
    }
    if system.board:  # Its firmware cannot know how the accelerator and its bus were built.
        setup |= {"keccak": None, "wait_states": None}
        setup |= {"board": system.board.name, "timer": system.board.timer}
    signing = measured.signing
    details = {
        "sign": {
            "at_once_cycles": round(signing.at_once_cycles),
            "rejected_attempt_cycles": round(signing.rejected_attempt_cycles),
            "expected_attempts": scheme.expected_attempts,
            "observed_attempts": round(signing.observed_attempts, 2),
            "observed_cycles": round(signing.observed_cycles),
            "rejections": {
                cause: {"count": len(cycles), "cycles": _mean(cycles)}
                for cause, cycles in signing.rejections.items()
            },
        }
    }
    operations = [
        {**setup, "operation": name, **figure._asdict(), "keys": measured.keys}
        | details.get(name, {})
        for name, figure in measured.operations.items()
    ]
    kernels = [
        {**setup, "operation": name, "cycles": cycles, "ram_bytes": None}
        for name, cycles in measured.kernels.items()
    ]
    if measured.basis == NO_BASIS:
        return [_without_cycles(record) for record in operations]
    return operations + kernels


def _without_cycles(record: dict[str, Any]) -> dict[str, object]:
    return {
        name: _without_cycles(value) if isinstance(value, dict) else value
        for name, value in record.items()
    } | {name: None for name in record if name.endswith("cycles")}


def _mean(cycles: list[int]) -> int | None:
    return round(sum(cycles) / len(cycles)) if cycles else None


def _print_report(system: System, scheme: Scheme, measured: Measurements) -> None:
    print(f"{scheme.title} at offload {system.offload}, over {measured.keys} keys\n")
    if measured.basis == NO_BASIS:
        rows = ((name, f"{figure.ram_bytes:,}") for name, figure in measured.operations.items())
        print_table(("operation", "RAM bytes"), rows)
    else:
        _print_figures(system, scheme, measured)
    print(f"\n{conditions(system, measured.basis)}")


def _print_figures(system: System, scheme: Scheme, measured: Measurements) -> None:
    signing = measured.signing
    print_table(
        ("operation", "cycles", "ms", "RAM bytes"),
        (
            (name, f"{cycles:,}", milliseconds(cycles, system), f"{ram_bytes:,}")
            for name, (cycles, ram_bytes) in measured.operations.items()
        ),
    )
    print(
        f"\nsign = {signing.at_once_cycles:,.0f} at once + {scheme.expected_attempts - 1:.2f} "
        f"rejected attempts of {signing.rejected_attempt_cycles:,.0f}\n"
    )
    print_table(
        ("rejected for", "attempts", "mean cycles"),
        (
            (cause, f"{len(cycles):,}", f"{_mean(cycles):,}" if cycles else "-")
            for cause, cycles in signing.rejections.items()
        ),
    )
    print()
    print_table(
        ("kernel", "cycles"), ((name, f"{cycles:,}") for name, cycles in measured.kernels.items())
    )


def run(args: argparse.Namespace) -> int:
    target = target_from(args)
    schemes = [SCHEMES[name] for name in dict.fromkeys(args.scheme or SCHEMES)]
    with progress.bar("Measuring", args.keys * len(schemes)) as advance, connect(target) as device:
        results = {scheme: measure(device, scheme, args.keys, advance) for scheme in schemes}
    system = system_of(target, device)

    if args.json:
        records = [row for result in results.items() for row in _records(system, *result)]
        print(json.dumps(records, indent=2))
    else:
        for index, result in enumerate(results.items()):
            print("\n" if index else "", end="")
            _print_report(system, *result)
    return 0
