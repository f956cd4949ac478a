"""Run the tests, or one part of them.

A name after `rtl` picks a cocotb case, or a group of them. Other options go to pytest, which runs
in the checkout's root, on every core unless given -n.
"""

import argparse
import importlib.util
import os
import re
import sys
from dataclasses import replace

from spicule import progress, tools
from spicule.errors import InputError, Stopped, ToolError
from spicule.regression import configurations
from spicule.regression.selection import Selection, add_options
from spicule.sources import IN_CHECKOUT, ROOT
from spicule.tools.libpython import require_libpython

# Installed beforehand, because pytest would hide their progress and sudo's question.
PARTS = {
    "rtl": ("verilator",),
    "sw": ("arm-gcc", "riscv-gcc", "cc", "c++", "verilator", "renode"),
    "system": ("arm-gcc", "riscv-gcc", "c++", "qemu", "verilator", "yosys", "renode"),
}
CASES = "tests/rtl/test_accelerator.py"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # argparse cannot tell a part from the value of one of pytest's options, so run() picks it out.
    parser.usage = f"%(prog)s [{'|'.join(PARTS)}] [CASE ...] [OPTION ...] [PYTEST OPTION ...]"
    parser.add_argument("--all", action="store_true", help="run the slow tests too")
    rtl = parser.add_argument_group("options for rtl")
    add_options(rtl.add_argument)
    rtl.add_argument("--list", action="store_true", help="name the cases, and run none")
    rtl.add_argument("--mutants", type=int, metavar="N", help="run the cases on N random faults")


def split_parts(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The parts that are named, and the arguments for pytest."""
    parts: list[str] = []
    others: list[str] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        (parts if argument in PARTS and before not in ("-k", "-m") else others).append(argument)
    return parts, others


def split_cases(arguments: list[str]) -> tuple[list[str], list[str]]:
    """The names that come before pytest's first option or path, and the rest."""
    for count, argument in enumerate(arguments):
        if not re.fullmatch(r"\w+(\.\w+)?(/\w+=\w+)*", argument) or (ROOT / argument).exists():
            return arguments[:count], arguments[count:]
    return arguments, []


def run(args: argparse.Namespace) -> int:
    if not IN_CHECKOUT:
        raise InputError("the tests are not in the installed package: run them from a checkout")
    if not importlib.util.find_spec("pytest"):
        raise ToolError("pytest is missing: use ./spicule test, which installs it")

    parts, options = split_parts(args.pytest_args)
    selection = Selection.of(args)
    only_rtl = set(parts) == {"rtl"}
    if only_rtl:
        names, options = split_cases(options)
        selection = replace(selection, case=selection.case + names)
    elif selection.narrowed or args.list or args.mutants is not None:
        raise InputError("--case, --bus, --parameter, --list and --mutants go with `test rtl`")
    if selection.coverage and parts and "rtl" not in parts:
        raise InputError("--coverage measures the RTL, so it needs the part rtl")
    if selection.narrowed or args.list:
        cases = selected_cases(selection, args.all)
        if args.list:
            print("\n".join(cases))
            return 0

    parts = parts or list(PARTS)
    for part in parts:
        for tool in PARTS[part]:
            tools.require(tool)
    if "rtl" in parts:
        require_libpython()
    if only_rtl or selection.coverage:
        try:
            selection.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make {selection.out}: {error.strerror}") from error
    if args.mutants is not None:
        if selection.narrowed or selection.waves or selection.coverage or options or args.all:
            raise InputError("--mutants takes no other option than --seed and --out")
        from spicule.regression import mutation

        return 0 if mutation.run(args.mutants, selection.seed, selection.out) else 1

    paths = [CASES] if selection.narrowed else [f"tests/{part}" for part in parts]
    defaults = ["-o", f"testpaths={' '.join(paths)}", "--numprocesses=auto", "--dist=worksteal"]
    defaults += [*selection.arguments(), *["--all"] * args.all]
    defaults += [f"--junitxml={selection.out / 'junit.xml'}"] * only_rtl
    if selection.coverage:
        return run_with_coverage([*defaults, *options], selection)
    return run_pytest([*defaults, *options])


def selected_cases(selection: Selection, wide: bool) -> list[str]:
    rows = configurations.select(selection.bus, selection.parameter, wide)
    sys.path[:0] = [str(ROOT / "tests" / "rtl"), str(ROOT / "tests")]
    cases = importlib.import_module("bench.case").every_case()
    names = [case.name for case in cases if any(map(case.applies, rows))]
    for name in selection.case:
        wanted = replace(selection, case=[name]).wants
        if not any(wanted(case.name) for case in cases):
            raise InputError(f"no case is named {name!r} (see spicule test rtl --list)")
        if not any(map(wanted, names)):
            raise InputError(f"{name} needs another bus or other parameters")
    return list(filter(selection.wants, names))


def run_pytest(arguments: list[str]) -> int:
    import pytest

    stops: list[Stopped] = []

    def end_if_stopped(excinfo: pytest.ExceptionInfo[BaseException] | None) -> None:
        if excinfo and isinstance(excinfo.value, Stopped):
            stops.append(excinfo.value)
            pytest.exit("stopped by a signal")

    class Stopping:
        """Without this, pytest takes the signal for one test's failure, and goes on."""

        def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
            end_if_stopped(call.excinfo)

        def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
            end_if_stopped(excinfo)

    os.chdir(ROOT)
    status = pytest.main(arguments, plugins=[Stopping()])
    if stops:
        raise stops[0]
    match status:
        case pytest.ExitCode.OK:
            return 0
        case pytest.ExitCode.USAGE_ERROR:
            return InputError.exit_status
        case pytest.ExitCode.NO_TESTS_COLLECTED:
            raise InputError("no test was selected")
        case pytest.ExitCode.INTERNAL_ERROR:
            raise ToolError("pytest failed")
        case _:
            return 1


def run_with_coverage(arguments: list[str], selection: Selection) -> int:
    from spicule.regression import coverage

    coverage.discard_parts(selection.out)
    status = run_pytest(arguments)
    report = coverage.conclude(selection.out)
    print(report.table())
    # The goals are those of the whole regression.
    shortfalls = [] if selection.narrowed else report.shortfalls()
    for shortfall in shortfalls:
        progress.say(f"{shortfall} (see {selection.out / 'uncovered.txt'})")
    return status or int(bool(shortfalls))
