"""Find which accelerator is worth its area, and write the report.

It measures every core, scheme and offload level on the default hardware, and then the hardware's
choices on the first core. Measurements are kept, so a second run does only what is missing.
"""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from spicule import progress
from spicule.algorithms import SCHEMES
from spicule.commands.message_option import add_message_option
from spicule.commands.platform_options import add_platform_options, flash_from
from spicule.commands.quantities import hertz, milliseconds, size, whole_number
from spicule.config import SLOTS, TIMED_CORES, Bus, Keccak, Memory, Offload, System
from spicule.errors import InputError, ToolError
from spicule.evaluation.marks import MARKS
from spicule.evaluation.question import AREAS, OPERATIONS, Budget, Question
from spicule.userfiles.inputs import blaming, shown
from spicule.userfiles.outputs import Output, write_together

FILES = ("index.html", "results.csv", "results.json")
MOST_MEMORY_BYTES = 1 << 32


def add_arguments(parser: argparse.ArgumentParser) -> None:
    def pick(option: str, choices: Iterable[str], text: str) -> None:
        values = [str(choice) for choice in choices]
        group.add_argument(option, action="append", type=str.lower, choices=values, help=text)

    parser.add_argument(
        "--out", required=True, type=Path, metavar="DIR", help=f"for {', '.join(FILES)}"
    )
    parser.add_argument("--force", action="store_true", help="replace such files of your own")
    parser.add_argument("--title", metavar="TEXT", help="your name for the report")
    parser.add_argument("--svg", action="store_true", help="also save each chart as a file")

    group = parser.add_argument_group("the question")
    group.add_argument(
        "--operation",
        type=str.lower,
        choices=OPERATIONS,
        default=Question.operation,
        help="the one that the answer and the budget are about (default: %(default)s)",
    )
    group.add_argument(
        "--budget-time",
        type=milliseconds,
        metavar="TIME",
        help="such as 20ms; a random loop must meet it 99 times in 100",
    )
    for name in "ram", "flash":
        group.add_argument(
            f"--budget-{name}", type=size(MOST_MEMORY_BYTES), metavar="SIZE", help="such as 8KiB"
        )
    group.add_argument(
        "--area",
        type=str.lower,
        choices=AREAS,
        default=Question.area,
        help="what `smallest` goes by: ECP5 LUTs or NAND2 gates (default: %(default)s)",
    )

    group = parser.add_argument_group("your system")
    group.add_argument(
        "--clock", type=hertz, metavar="RATE", help="such as 64MHz (default: each core's own)"
    )
    add_message_option(group)
    group.add_argument(
        "--wait-states",
        action="append",
        type=whole_number(0, 255),
        metavar="N",
        help="of the accelerator's bus (default: 0); further ones are those to compare it with",
    )
    add_platform_options(group)

    group = parser.add_argument_group("narrowing the sweep; a choice may be repeated")
    pick(
        "--core",
        TIMED_CORES,
        f"the answer is for the first (default: each, {System().core.name} first)",
    )
    pick("--scheme", SCHEMES, "the answer is for the first (default: each)")
    pick("--offload", Offload, "none is always measured, for the gain (default: each)")
    pick("--keccak", Keccak, "(default: both on the first core)")
    pick("--memory", Memory, "(default: both on the first core, or on all with --budget-ram)")
    group.add_argument(
        "--slots",
        action="append",
        type=whole_number(SLOTS[0], SLOTS[-1]),
        metavar="N",
        help="at offload sample (default: several from 2 to 16, on the first core)",
    )
    group.add_argument(
        "--dma",
        action=argparse.BooleanOptionalAction,
        help="(default: both on the first core, for a message of 1KiB or more)",
    )
    group.add_argument(
        "--no-gaussian", action="store_true", help="leave out the samplers for HAETAE"
    )
    group.add_argument(
        "--keys",
        type=whole_number(1),
        metavar="N",
        help="for each point, as in bench (default: 10, or one run where simulation is slow)",
    )


def question_from(args: argparse.Namespace) -> Question:
    def each(convert: Callable[[Any], Any], values: list[Any] | None) -> tuple[Any, ...]:
        return tuple(map(convert, dict.fromkeys(values or ())))

    question = Question(
        cores=each(TIMED_CORES.get, args.core),
        schemes=each(SCHEMES.get, args.scheme),
        offloads=each(Offload, args.offload),
        keccaks=each(Keccak, args.keccak),
        slots=each(int, args.slots),
        memories=each(Memory, args.memory),
        dma=args.dma,
        gaussian=not args.no_gaussian,
        bus=Bus(args.bus),
        wait_states=each(int, args.wait_states or [0]),
        flash=flash_from(args),
        clock_hz=args.clock,
        message_bytes=args.message_size,
        operation=args.operation,
        budget=Budget(args.budget_time, args.budget_ram, args.budget_flash),
        area=args.area,
        keys=args.keys,
        title=args.title,
    )
    if 0 in (args.budget_ram, args.budget_flash):
        raise InputError("nothing fits a budget of 0 bytes")
    highest = question.levels[-1]
    if question.slots and highest is not Offload.SAMPLE:
        raise InputError("--slots needs --offload sample")
    if question.dma and highest.level < Offload.SPONGE.level:
        raise InputError("--dma needs --offload sponge or sample")
    for core in question.cores:
        if cause := question.plain_system(core).unsupported:
            raise InputError(cause)
    return question


def _is_ours(file: Path) -> bool:
    with blaming("read", file), file.open("rb") as stream:
        return MARKS[file.suffix] in stream.read(1024)


def _output(file: Path, force: bool) -> Output:
    output = Output(str(file), may_replace=True)
    output.check()
    if not force and file.is_file() and not _is_ours(file):
        raise InputError(f"{shown(file)} is not Spicule's: save it, then --force replaces it")
    return output


def run(args: argparse.Namespace) -> int:
    question = question_from(args)
    # These load NumPy and Matplotlib, which `spicule --help` should not wait for.
    from spicule.evaluation import export, page
    from spicule.evaluation.answer import answers
    from spicule.evaluation.explanation import explain
    from spicule.evaluation.run import evaluate

    out: Path = args.out
    with blaming("make the folder", out):
        out.mkdir(parents=True, exist_ok=True)
    names = [*FILES, *(f"{chart}.svg" for chart in page.CHARTS if args.svg)]
    outputs = {name: _output(out / name, args.force) for name in names}

    results = evaluate(question)
    with progress.step("Drawing the report"):
        found = answers(results)
        explanation = explain(results, found)
        charts = page.draw_charts(results, found)
        contents = {
            "index.html": page.render(results, found, explanation, charts),
            "results.csv": export.as_csv(results, found),
            "results.json": export.as_json(results, found, explanation),
        } | {f"{name}.svg": svg.encode() for name, svg in charts.items() if args.svg}
    write_together({outputs[name]: content for name, content in contents.items()})

    print(explanation.text, end="\n\n")
    if found:
        print(f"Basis: {found[0].row.system.basis} for cycles; rtl for area, which is unmasked.")
    print(f"The report is {shown(out / 'index.html')}")
    for failure in results.failures:
        progress.say(f"{failure.subject}: {failure.cause}")
    return ToolError.exit_status if results.failures else 0
