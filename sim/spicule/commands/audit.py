"""Check that no secret shows in the firmware's timing or outlives a call.

Runs key generation, signing and hashing with the secrets marked: the library that `build` gives,
instruction by instruction, and the portable C under Valgrind.
"""

import argparse
from collections.abc import Iterator

from spicule.audit import portable, tracking
from spicule.audit.findings import Report
from spicule.commands.options import add_system_options, system_from
from spicule.config import Memory, System
from spicule.errors import ToolError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--only", choices=["firmware", "portable"], help="audit one of the two")
    choice.add_argument(
        "--list", action="store_true", help="list where the firmware declares a value public"
    )
    add_system_options(parser)


def run(args: argparse.Namespace) -> int:
    system = system_from(args)
    if args.list:
        marks = tracking.link(system).marks
        for file, line, reason in sorted({(mark.file, mark.line, mark.reason) for mark in marks}):
            print(f"{file}:{line}: {reason}")
        return 0
    status = 0
    for subject, report in _reports(system, args.only):
        if report.gap and not report.findings:
            raise ToolError(f"{subject} has no verdict: {report.gap}")
        for finding, call in sorted(report.findings.items()):
            print(f"{finding}, during {call}")
            status = 1
        count = len(report.findings)
        verdict = f"{count} finding{'s' * (count > 1)}" if count else "clean"
        print(f"{subject}: {verdict}", flush=True)
    return status


def _reports(system: System, only: str | None) -> Iterator[tuple[str, Report]]:
    choices = f"products {system.products}{', small memory' * (system.memory is Memory.SMALL)}"
    if only != "portable":
        offload = f"{system.offload}{' with DMA' * system.has_dma}"
        core = f"{system.core.title}{' without Helium' * (not system.helium)}"
        subject = f"{core}, offload {offload}, {choices}"
        if system.slots != System.slots:
            subject += f", {system.slots} slots"
        if system.software_keccak is not System().software_keccak:
            subject += f", {system.software_keccak} Keccak"
        yield subject, tracking.audit(system, tracking.link(system))
    if only != "firmware":
        for level in portable.LEVELS:
            subject = f"Portable C at {level}, products {system.products}"
            yield subject, portable.audit(system.products, level)
