"""Measures Spicule's cycles, memory and area, and writes them to the record and the docs."""

import argparse
import json
import sys

from benchmarks import pages, plan, record
from benchmarks.figures import Figures
from benchmarks.record import Record, Rows
from spicule import cli, progress, tools
from spicule.errors import InputError, SpiculeError, ToolError
from spicule.sources import ROOT
from spicule.synthesis.parallel import each_in_parallel

Outcomes = dict[str, Rows | BaseException]


def _parser() -> argparse.ArgumentParser:
    parser = cli.Parser(prog="spicule record", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "words", nargs="*", metavar="WORDS", help="only the jobs with all of these: 'probe m4'"
    )
    parser.add_argument("--quick", action="store_true", help="only the jobs that CI checks")
    parser.add_argument("--route", action="store_true", help="also the clock rates; slow")
    action = parser.add_mutually_exclusive_group()
    for option, text in {
        "--check": f"write nothing; fail if a figure is over {record.TOLERANCE_PERCENT}%% worse",
        "--list": "name the jobs, and run none",
        "--docs": "write the docs from the record as it stands",
        "--json": "print the recorded figures as `bench --json` would",
    }.items():
        action.add_argument(option, action="store_true", help=text)
    return parser


def _chosen(args: argparse.Namespace) -> list[plan.Job]:
    def fits(job: plan.Job, words: str) -> bool:
        return set(words.split()) <= set(job.name.split())

    jobs = [job for job in plan.jobs() if args.route or job.method != "route"]
    jobs = [job for job in jobs if not args.quick or job.is_quick]
    for words in args.words:
        if not any(fits(job, words) for job in jobs):
            raise InputError(f"no job has the words {words!r} (see spicule record --list --route)")
    return [job for job in jobs if any(fits(job, words) for words in args.words or [""])]


def _other_versions(recorded: Record, jobs: list[plan.Job]) -> dict[str, str]:
    """It installs the tools too, which a worker cannot: an installation may ask the user."""
    if any(job.method not in ("area", "route") for job in jobs):
        for name in "c++", "verilator", "renode":
            tools.require(name)
    versions = {name: tools.require(name).version for job in jobs for name in job.tools}
    return {name: found for name, found in versions.items() if found != recorded.tools.get(name)}


def _measure(jobs: list[plan.Job]) -> Outcomes:
    outcomes = each_in_parallel("Measuring", [(job.name, job.measure) for job in jobs])
    return {job.name: outcome for job, outcome in zip(jobs, outcomes, strict=True)}


def _check(recorded: Record, jobs: list[plan.Job]) -> int:
    for name, version in _other_versions(recorded, jobs).items():
        progress.say(f"{name} is {version} here, and {recorded.tools.get(name)} in the record")
    differences = list(record.compare(recorded, _measure(jobs)))
    failures = [each for each in differences if each.fails]
    for each in sorted(differences, key=lambda each: each.fails):
        print(each)
    count = sum(record.count_figures(recorded.jobs.get(job.name, {})) for job in jobs)
    print(f"{count:,} figures of {len(jobs)} jobs: {len(failures)} failed.")
    if better := len(differences) - len(failures):
        print(f"{better} got over {record.TOLERANCE_PERCENT}% better: run ./spicule record.")
    return int(bool(failures))


def _write_docs(recorded: Record) -> None:
    for name, text in pages.stale_files(recorded).items():
        (ROOT / name).write_text(text, encoding="utf-8")
        progress.say(f"wrote {name}")


def _refresh(recorded: Record, jobs: list[plan.Job]) -> int:
    """A job that fails keeps its old figures."""
    every, versions = plan.jobs(), _other_versions(recorded, jobs)
    left_out = {job.name for job in every if job.method != "route"} - {job.name for job in jobs}
    for name in versions.keys() & recorded.tools.keys():
        if any(name in job.tools for job in every if job.name in left_out):
            raise InputError(
                f"{name} is not the record's {recorded.tools[name]}: refresh every job"
            )
    outcomes = _measure(jobs)
    for difference in record.compare(recorded, outcomes):
        print(difference)
    measured = {name: rows for name, rows in outcomes.items() if isinstance(rows, dict)}
    recorded = record.load()  # Another run, such as a route, may have ended meanwhile.
    known = recorded.jobs | measured
    kept = {job.name: known[job.name] for job in every if job.name in known}
    refreshed = Record(dict(sorted((recorded.tools | versions).items())), kept)
    record.FILE.write_text(record.as_text(refreshed), encoding="utf-8")
    if failed := len(outcomes) - len(measured):
        raise ToolError(f"{failed} of {len(jobs)} jobs failed, and keep their old figures")
    _write_docs(refreshed)
    return 0


def main(argv: list[str] | None = None) -> int:
    try:
        args, recorded = _parser().parse_args(argv), record.load()
        jobs = _chosen(args)
        if args.list:
            print(*(job.name for job in jobs), sep="\n")
        elif args.json:
            print(json.dumps(Figures(recorded).as_bench_rows(), indent=2))
        elif args.docs:
            _write_docs(recorded)
        else:
            return (_check if args.check else _refresh)(recorded, jobs)
        return 0
    except SpiculeError as error:
        progress.say(str(error))
        return error.exit_status


if __name__ == "__main__":
    cli.unwind_on_signals()
    sys.exit(main())
