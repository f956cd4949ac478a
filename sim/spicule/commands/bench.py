"""Measure the cycles and memory of each operation and kernel."""

import argparse
import json
from itertools import groupby

from spicule import kernel_estimates, long_message, progress
from spicule.algorithms import SCHEMES
from spicule.benchmark import DEFAULT_KEYS, measure
from spicule.commands.bench_report import Result, print_report, records
from spicule.commands.message_option import add_message_option
from spicule.commands.options import add_scheme_option
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.quantities import whole_number
from spicule.config import Architecture
from spicule.device.connection import connect, system_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scheme_option(parser, action="append", help="may be repeated (default: every scheme)")
    parser.add_argument(
        "--keys",
        type=whole_number(1),
        metavar="N",
        help="fresh keys for each scheme, with one signature each (default: "
        + ", ".join(f"{keys} for {family.upper()}" for family, keys in DEFAULT_KEYS.items())
        + ")",
    )
    add_message_option(parser)
    parser.add_argument("--json", action="store_true", help="print a list of JSON objects")
    add_target_options(parser)


def run(args: argparse.Namespace) -> int:
    schemes = [SCHEMES[name] for name in dict.fromkeys(args.scheme or SCHEMES)]
    keys = {scheme: args.keys or DEFAULT_KEYS[scheme.family] for scheme in schemes}
    results = []
    with progress.bar("Measuring", sum(keys.values())) as advance:
        # Each scheme is measured on the system that it would have alone.
        for target, group in groupby(schemes, lambda scheme: target_from(args, [scheme])):
            with connect(target) as device:
                system, alike = system_of(target, device), list(group)
                on_aarch64 = system.core.architecture is Architecture.AARCH64
                estimated = kernel_estimates.of_kernels(system, alike) if on_aarch64 else {}
                for scheme in alike:
                    measured = measure(device, scheme, keys[scheme], advance, not estimated)
                    extra = long_message.extra_cycles(device, scheme, args.message_size)
                    measured = long_message.with_extra_cycles(measured, extra)
                    estimates = estimated.get(scheme, {})
                    results.append(Result(system, scheme, measured, args.message_size, estimates))

    if args.json:
        print(json.dumps([row for result in results for row in records(result)], indent=2))
    else:
        for index, result in enumerate(results):
            print("\n" if index else "", end="")
            print_report(result)
    return 0
