"""Check that no secret shows in the firmware's timing or outlives a call.

Runs key generation, signing and hashing with the secrets marked: the library that `build` gives,
instruction by instruction, and the portable C under Valgrind.
"""

import argparse
from collections.abc import Iterator
from itertools import chain

from spicule.algorithms import SCHEMES, Family
from spicule.audit import portable, tracking
from spicule.audit.findings import Report
from spicule.commands.options import add_system_options, system_from
from spicule.config import Memory, System
from spicule.errors import ToolError

PROGRAMS = {Family.ML_DSA: tracking.CALLS, Family.HAETAE: tracking.PROGRAM / "haetae_calls.c"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", choices=["firmware", "portable"], help="audit one of the two")
    choice.add_argument(
        "--list", action="store_true", help="list where the firmware declares a value public"
    )
    parser.add_argument(
        "--family",
        type=str.lower,
        choices=[family.value for family in Family],
        help="audit one scheme; the hashes go with ml-dsa (default: both)",
    )
    add_system_options(parser)


def run(args: argparse.Namespace) -> int:
    systems = {
        family: system_from(args, [each for each in SCHEMES.values() if each.family is family])
        for family in Family
        if args.family in (None, family)
    }
    if args.list:
        programs = [tracking.link(system, [PROGRAMS[family]]) for family, system in systems.items()]
        marks = [mark for program in programs for mark in program.marks]
        for file, line, reason in sorted({(mark.file, mark.line, mark.reason) for mark in marks}):
            print(f"{file}:{line}: {reason}")
        return 0
    status = 0
    reports = (_reports(family, system, args.only) for family, system in systems.items())
    for subject, report in chain.from_iterable(reports):
        if report.gap and not report.findings:
            raise ToolError(f"{subject} has no verdict: {report.gap}")
        for finding, call in sorted(report.findings.items()):
            print(f"{finding}, during {call}")
            status = 1
        count = len(report.findings)
        verdict = f"{count} finding{'s' * (count > 1)}" if count else "clean"
        print(f"{subject}: {verdict}", flush=True)
    return status


def _reports(family: Family, system: System, only: str | None) -> Iterator[tuple[str, Report]]:
    sources = [PROGRAMS[family]]
    choices = family.upper()
    if family is Family.ML_DSA:
        choices += f", products {system.products}"
        choices += ", small memory" * (system.memory is Memory.SMALL)
    if only != "portable":
        offload = f"{system.offload}{' with DMA' * system.has_dma}"
        offload += " and the Gaussian sampler" * system.has_gaussian
        vectors = system.core.vectors
        core = system.core.title + (f" without {vectors}" if vectors and not system.helium else "")
        subject = f"{core}, offload {offload}, {choices}"
        if system.slots != System.slots:
            subject += f", {system.slots} slots"
        if system.software_keccak is not System().software_keccak:
            subject += f", {system.software_keccak} Keccak"
        yield subject, tracking.audit(system, tracking.link(system, sources))
    if only != "firmware":
        for level in portable.LEVELS:
            subject = f"Portable C at {level}, {choices}"
            yield subject, portable.audit(system.products, level, sources, system.memory)
