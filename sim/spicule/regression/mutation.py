"""Mutation testing: how many faults, drawn at random, does the regression catch?

All the mutants that are still at large meet a case together, and only a failure splits them up. So
the survivors cost one run of the regression between them. A mutant is caught only if it fails a
case alone, so mutants that hide each other can lower the score but never raise it.
"""

import hashlib
import json
import os
import tomllib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from spicule import cache, progress
from spicule.errors import InputError, ToolError
from spicule.regression import model, mutants
from spicule.regression.configurations import PAIRWISE, Configuration
from spicule.regression.mutants import Mutant
from spicule.regression.simulator import Simulator

GOAL = 95  # Percent caught.
EXPLANATIONS = model.BENCH / "mutation_survivors.toml"
_LONG_CASES = ("zeroize.", "random.")  # They come last, when few mutants are left to tell apart.


class Journal:
    """Every verdict so far. Those of the same RTL and cases stand, and the rest are hints."""

    def __init__(self, file: Path, version: str) -> None:
        self._file, self._version = file, version
        self.verdicts: dict[tuple[str, str, str], bool] = {}
        self.last_failure: dict[str, tuple[str, str]] = {}
        for line in file.read_text().split("\n")[:-1] if file.exists() else []:
            of_version, group, row, case, passed = json.loads(line)
            if of_version == version:
                self.verdicts[group, row, case] = passed
            if not passed:
                self.last_failure[group] = row, case

    def record(self, group: str, row: str, case: str, passed: bool) -> None:
        self.verdicts[group, row, case] = passed
        with self._file.open("a") as file:
            file.write(json.dumps([self._version, group, row, case, passed]) + "\n")


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:16]


def culprits(group: Sequence[Mutant], passes: Callable[[Sequence[Mutant]], bool]) -> list[Mutant]:
    """The mutants of a failing group that fail alone, found by halving."""
    if len(group) == 1:
        return [] if passes(group) else list(group)
    first, second = group[: len(group) // 2], group[len(group) // 2 :]
    if passes(first):
        return culprits(second, passes)
    return culprits(first, passes) + ([] if passes(second) else culprits(second, passes))


class Campaign:
    def __init__(self, drawn: list[Mutant], seed: int, file: Path) -> None:
        self._drawn, self._seed = drawn, seed
        self._sources = mutants.schemata(model.design(), drawn)
        patterns = ("cases_*.py", "bench/*.py", "spicule_tb*", "../gaussian_model.py")
        bench = [path.read_text() for glob in patterns for path in sorted(model.BENCH.glob(glob))]
        self._journal = Journal(file, _digest([model.design(), bench, seed]))
        self.killers: dict[Mutant, str] = {}

    def build(self, row: Configuration) -> Path:
        return model.build(row, model.Probes(), self._sources)

    def run(self, row: Configuration, program: Path, advance: Callable[[int], None]) -> None:
        with closing(Simulator(program, self._seed, model.Probes())) as simulator:

            def hunt(case: str, group: list[Mutant]) -> None:
                def passes(some: Sequence[Mutant]) -> bool:
                    return self._passes(simulator, row, case, some)

                if not group or passes(group):
                    return
                if not passes([]):
                    raise ToolError(f"{case} fails on {row.name} without any mutant")
                for mutant in culprits(group, passes):
                    self.killers[mutant] = f"{row.name} {case}"
                    advance(1)

            for mutant in self._at_large():
                where, case = self._journal.last_failure.get(mutant.name, ("", ""))
                if where == row.name and case in simulator.cases:
                    hunt(case, [mutant])
            for case in sorted(simulator.cases, key=lambda case: case.startswith(_LONG_CASES)):
                hunt(case, self._at_large())

    def _at_large(self) -> list[Mutant]:
        """Neighbours in the source tend to fail together, which shortens the halving."""
        return sorted(set(self._drawn) - set(self.killers), key=lambda m: (m.file, m.start, m.name))

    def _passes(
        self, simulator: Simulator, row: Configuration, case: str, group: Sequence[Mutant]
    ) -> bool:
        names = [mutant.name for mutant in group]
        key = (names[0] if len(names) == 1 else _digest(names), row.name, case)
        if key not in self._journal.verdicts:
            switches = "".join(str(int(mutant.name in names)) for mutant in self._drawn)
            self._journal.record(*key, simulator.run(case, {mutants.VARIABLE: switches}).passed)
        return self._journal.verdicts[key]


def summary(
    drawn: list[Mutant], killers: Mapping[Mutant, str], reasons: Mapping[str, str]
) -> tuple[list[str], bool]:
    """The lines to print, and whether the goal is met with each survivor explained."""
    survivors = [mutant for mutant in drawn if mutant not in killers]
    lines = [
        f"survived at line {mutant.line} of {mutant.name}\n"
        f"    {' '.join(reasons.get(mutant.name, 'UNEXPLAINED').split())}"
        for mutant in survivors
    ]
    unexplained = sum(mutant.name not in reasons for mutant in survivors)
    lines.append(
        f"{len(killers)} of {len(drawn)} mutants caught ({len(killers) / len(drawn):.1%}), "
        f"{len(survivors) - unexplained} explained, {unexplained} unexplained"
    )
    return lines, not unexplained and 100 * len(killers) >= GOAL * len(drawn)


def run(count: int, seed: int, out: Path) -> bool:
    population = mutants.every_mutant(model.design())
    if not 1 <= count <= len(population):
        raise InputError(f"--mutants must be 1 to {len(population)}, the number that the RTL has")
    drawn = mutants.draw(population, count, seed)
    progress.say(f"drew {count} of {len(population)} mutants with seed {seed}")
    journal = cache.folder() / "mutation" / "verdicts"
    builders = ThreadPoolExecutor(os.cpu_count())
    with cache.locked(journal), progress.bar("Catching mutants", count) as advance:
        campaign = Campaign(drawn, seed, journal)
        try:
            for row, program in zip(PAIRWISE, builders.map(campaign.build, PAIRWISE), strict=True):
                campaign.run(row, program, advance)
                progress.say(f"{len(campaign.killers)} caught after {row.name}")
        finally:
            builders.shutdown(cancel_futures=True)

    drawn = sorted(drawn, key=lambda mutant: (mutant.file, mutant.start))
    rows = [{"mutant": m.name, "line": m.line, "caught_by": campaign.killers.get(m)} for m in drawn]
    (out / "mutants.json").write_text(json.dumps(rows, indent=1) + "\n")
    entries = tomllib.loads(EXPLANATIONS.read_text()).get("survivor", [])
    lines, good = summary(drawn, campaign.killers, {e["mutant"]: e["reason"] for e in entries})
    print("\n".join(lines))
    return good
