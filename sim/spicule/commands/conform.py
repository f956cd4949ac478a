"""Run NIST's test files, or HAETAE's known answers, on the firmware."""

import argparse
from collections import Counter
from pathlib import Path

from spicule import progress
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.quantities import whole_number
from spicule.config import System
from spicule.conformance.cases import Case, SchemeCase, Skip, failure_of, sample_of
from spicule.conformance.discovery import load_groups
from spicule.device.connection import Port, connect
from spicule.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="an ACVP file (.json, .json.gz), a response file (.rsp), or a folder of them",
    )
    parser.add_argument(
        "--sample",
        type=whole_number(1),
        metavar="N",
        help="run at most N cases of each test group, and N checkpoints of a Monte Carlo chain",
    )
    add_target_options(parser)


def _failures(target: System | Port, cases: list[Case]) -> int:
    failed = 0
    work = sum(case.weight for case in cases)
    with progress.bar(f"Running {len(cases)} cases", work) as advance, connect(target) as device:
        for case in cases:
            if failure := failure_of(case, device):
                failed += 1
                with progress.paused():
                    print(f"FAILED {case.name}: {failure}", flush=True)
            advance(case.weight)
    return failed


def run(args: argparse.Namespace) -> int:
    with progress.step("Reading the test files"):
        groups = load_groups(args.paths)
    skips = Counter(entry.reason for group in groups for entry in group if isinstance(entry, Skip))
    runnable = [[entry for entry in group if isinstance(entry, Case)] for group in groups]
    cases = [case for group in runnable for case in sample_of(group, args.sample)]
    if not cases and not skips:
        raise InputError("found no test cases")

    schemes = {case.scheme for case in cases if isinstance(case, SchemeCase)}
    failed = _failures(target_from(args, schemes), cases) if cases else 0
    if args.sample:
        print(
            f"sampled {len(cases)} of {sum(map(len, runnable))} cases, "
            f"and ran Monte Carlo chains up to checkpoint {args.sample}"
        )
    for reason, count in skips.most_common():
        print(f"skipped {count}: {reason}")
    print(f"{len(cases) - failed} passed, {failed} failed, {skips.total()} skipped", flush=True)
    if not cases:
        raise InputError("none of these cases can be run")
    return 1 if failed else 0
