"""Audits the portable C on this machine, under Valgrind's Memcheck."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from spicule import cache, progress, tools
from spicule.audit.findings import Finding, Leak, Report
from spicule.audit.tracking import CALLS, PROGRAM
from spicule.config import Memory, Offload, Products
from spicule.errors import ToolError
from spicule.firmware.compiler import Compiler, native_compiler
from spicule.firmware.sources import library_sources

LEVELS = ("-O2", "-Os")
_LEAKS = {"UninitCondition": Leak.BRANCH, "UninitValue": Leak.ADDRESS}


def audit(
    products: Products, level: str, sources: Sequence[Path] = (CALLS,), memory: Memory = Memory.FAST
) -> Report:
    valgrind = tools.require("valgrind")  # It also brings the header that the marks include.
    program = _link(native_compiler(products, memory), level, sources)
    with tempfile.TemporaryDirectory() as folder, progress.step(f"Running Valgrind at {level}"):
        log = Path(folder) / "log.xml"
        options = ("--xml=yes", f"--xml-file={log.name}", "--error-limit=no", "--leak-check=no")
        gap = None
        try:
            valgrind.run("--command-line-only=yes", "--vgdb=no", *options, program, cwd=log.parent)
        except ToolError as error:
            gap = str(error)
        try:
            errors = ElementTree.parse(log).iterfind("error")
        except (OSError, ElementTree.ParseError) as error:
            raise ToolError(gap or f"Valgrind left no report: {error}") from error
    findings = dict([*map(_finding, errors), *_divides(program)])
    return Report(findings if gap else findings | dict(_left_on_stack(program)), gap)


def _link(native: Compiler, level: str, sources: Sequence[Path]) -> Path:
    # Valgrind 3.19 misreads the DWARF 5 of some compilers.
    compiler = native.with_flags(level, "-gdwarf-4", "-DSPICULE_VALGRIND")
    files = [*sources, PROGRAM / "on_host.c", *library_sources((), Offload.NONE)]
    with progress.step(f"Compiling the portable C at {level}"):
        objects = [str(path) for path in compiler.objects(files)]

    def link(out: Path) -> None:
        # A lazy binding would save the registers deep in the stack, as no firmware does.
        compiler.run(*objects, "-Wl,-z,now", "-o", out / "program")

    return cache.cached_build("audit", [], [*compiler.settings, *objects], link) / "program"


def _left_on_stack(program: Path) -> Iterator[tuple[Finding, str]]:
    for line in tools.Tool(program, "", {}).run().splitlines():
        file, number, call = line.split("\t")
        function = call.partition("(")[0]
        yield Finding(file, int(number), function, Leak.STACK), function


def _divides(program: Path) -> Iterator[tuple[Finding, str]]:
    """Memcheck does not check a divide's operands, so the program may hold none at all."""
    listing = tools.require("objdump").run("-d", "--line-numbers", "--no-show-raw-insn", program)
    file, number, function = "??", 0, "??"
    for line in listing.splitlines():
        if match := re.fullmatch(r"\w+ <(.+)>:", line):
            function = match[1]
        elif match := re.fullmatch(r"(\S.*):(\d+)( \(.*\))?", line):
            file, number = os.path.normpath(match[1]), int(match[2])
        elif match := re.search(r"\t([isu]?div[bwlq]?)\s", line):
            yield Finding(file, number, function, Leak.FORBIDDEN, match[1]), "any call"


def _finding(error: ElementTree.Element) -> tuple[Finding, str]:
    frames = error.findall("stack[1]/frame")
    frame = next((frame for frame in frames if frame.find("file") is not None), frames[0])
    file = Path(frame.findtext("dir", ""), frame.findtext("file", "??")).as_posix()
    line, function = int(frame.findtext("line", "0")), frame.findtext("fn", "??")
    kind = error.findtext("kind", "")
    if kind not in _LEAKS:
        raise ToolError(f"Valgrind: {error.findtext('what', kind)} in {function}, {file}:{line}")
    names = [frame.findtext("fn", "") for frame in reversed(frames)]
    call = next((name for name in names if name.startswith("spicule_")), "main")
    return Finding(file, line, function, _LEAKS[kind]), call
