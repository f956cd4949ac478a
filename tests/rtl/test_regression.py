"""`spicule test rtl` as its users meet it, and the checks on coverage and mutants."""

import itertools
import shlex
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from pyslang.syntax import SyntaxKind, SyntaxTree

from spicule.cli import main
from spicule.config import BUSES
from spicule.regression import coverage, model, mutants, mutation
from spicule.regression.configurations import PAIRWISE, Configuration, wider
from spicule.sources import ROOT

SMALL = ["--bus=ahb", "--parameter=Offload=1", "--parameter=PrivilegedOnly=1"]
GATE = {
    "gate.sv": """module gate #(parameter int N = twice(2) + 1) (input logic [N-1:0] a, b);
  function automatic int twice(int n); return n + n; endfunction
  always_ff @(posedge b[0]) if (!a[0]) y_q <= a[N-1:1] ^ b;
endmodule
"""
}


def run(root, *command):
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def test_the_default_rows_hold_every_pair_of_values():
    switches = ("folded", "dma", "bus_error", "privileged_only", "secure_only")
    values = {"bus": BUSES, "offload": (1, 2, 3)} | dict.fromkeys(switches, (0, 1))
    for pair in itertools.combinations(values, 2):
        every = itertools.product(*(values[name] for name in pair))
        legal = {v for v in every if not Configuration(**dict(zip(pair, v, strict=True))).conflict}
        assert {tuple(getattr(row, name) for name in pair) for row in PAIRWISE} == legal, pair
    assert Configuration() in wider()


def test_every_flip_flop_has_the_name_that_the_zeroize_cases_look_for():
    def targets(node):
        if node.kind == SyntaxKind.ConcatenationExpression:
            parts = [part for part in node.expressions if hasattr(part, "getFirstToken")]
            return [name for part in parts for name in targets(part)]
        return [node.getFirstToken().valueText]

    names = []
    for text in model.design().values():
        tree = SyntaxTree.fromText(text)
        for node in mutants.nodes(tree.root):
            if node.kind == SyntaxKind.NonblockingAssignmentExpression:
                names += targets(node.left)
    assert "fault_q" in names
    assert [name for name in names if not name.endswith("_q")] == []


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("rtl no_such_case", "no case is named 'no_such_case'"),
        ("rtl dma --parameter Offload=2", "dma needs another bus or other parameters"),
        ("rtl --bus pci", "invalid choice"),
        ("rtl --parameter Width=3", "no parameter is named 'Width'"),
        ("rtl --parameter Slots=33", "must be Slots=1 to Slots=32"),
        ("rtl --parameter Slots", "must be Slots=1 to Slots=32"),
        ("rtl --parameter Offload=1 --parameter Dma=1", "Dma needs"),
        ("rtl --parameter Slots=2 --parameter Gaussian=1", "Gaussian needs"),
        ("rtl --bus apb --parameter Pipelined=1", "of the bus wb"),
        ("rtl --seed many", "invalid int"),
        ("rtl --mutants 0", "--mutants must be 1 to"),
        ("rtl --mutants 5 --bus ahb", "takes no other option"),
        ("sw --bus ahb", "go with `test rtl`"),
    ],
)
def test_bad_options_are_named(arguments, complaint, capsys, tmp_path):
    assert main(["test", *arguments.split(), f"--out={tmp_path}"]) == 2
    assert complaint in capsys.readouterr().err


def test_a_failure_is_reported_and_its_command_replays_it(tmp_path):
    root = tmp_path / "a checkout"
    root.mkdir()
    for name in ("spicule", "pyproject.toml", "rtl", "sim", "sw", "tests"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, root / name)
    (root / "tests/rtl/cases_own.py").write_text(
        "from bench.case import case\n"
        "@case(fails=[False, True])\n"
        "async def mine(tb, fails):\n"
        "    junk = int(tb.core.offset_q.value), tb.random.getrandbits(32)\n"
        "    assert not fails, f'junk {junk}'\n"
    )

    def junk(result):
        assert result.returncode == 1, result.stdout + result.stderr
        return next(line for line in result.stdout.splitlines() if "Error: junk (" in line)

    first = run(root, "./spicule", "test", "rtl", "own", *SMALL, "--seed=7", "-n0")
    suite = ElementTree.parse(root / "build/rtl/junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures"), suite.get("skipped")) == ("2", "1", "0")
    replay = shlex.split(first.stdout.partition("Replay with: ")[2].splitlines()[0])
    assert junk(run(root, *replay, "-n0")) == junk(first)
    assert junk(run(root, *replay, "-n0", "--seed=8")) != junk(first)


@pytest.mark.slow
def test_waves_and_coverage_are_written(tmp_path):
    out = tmp_path / "the results"
    options = ["--waves", "--coverage", "--out", out, "-n0"]
    result = run(ROOT, "./spicule", "test", "rtl", "identifies_itself", *SMALL, *options)
    assert result.returncode == 0, result.stdout + result.stderr
    (waves,) = out.glob("waves/*/sponge.identifies_itself.fst")
    assert waves.stat().st_size > 1000
    assert "SF:rtl/spicule_core.sv\nDA:" in (out / "coverage.info").read_text()
    assert "rtl/spicule_core.sv" in (out / "uncovered.txt").read_text()


def point(kind, line, detail, instance="top"):
    fields = {"f": "gate.sv", "l": line, "n": 1, "t": kind, "o": detail, "h": instance}
    return "".join(f"\x01{key}\x02{value}" for key, value in fields.items())


def test_coverage_falls_short_unless_the_goals_are_met():
    def shortfalls(counts, *exclusions):
        return coverage.judge(coverage.Counts(counts), GATE, exclusions).shortfalls()

    toggles = {point("toggle", 1, f"a[{bit}]"): bit for bit in range(20)}
    missed = toggles | {point("line", 2, "block"): 1, point("branch", 3, "if"): 0}
    exclusion = coverage.Exclusion("gate.sv", "line", "posedge", "a reason")
    covered = missed | {point("branch", 3, "if", "another"): 1}
    assert shortfalls(covered) == shortfalls(missed, exclusion) == []
    assert shortfalls(missed) == ["line coverage is below 100%"]
    assert shortfalls(covered | {point("toggle", 1, "b"): 0}) == ["toggle coverage is below 95%"]
    assert "unused" in shortfalls(covered, exclusion)[0]
    assert len(shortfalls({})) == 2


def test_mutants_leave_constants_alone():
    assert [mutant.name.removeprefix("gate.sv: ") for mutant in mutants.every_mutant(GATE)] == [
        "!a[0] => 1'b0",
        "!a[0] => 1'b1",
        "!a[0] => a[0]",
        "y_q <= a[N-1:1] ^ b; => nothing",
        "a[N-1:1] ^ b => (a[N-1:1]) | (b)",
    ]


def test_mutants_are_drawn_by_the_seed_and_nest():
    population = mutants.every_mutant(model.design())
    drawn = mutants.draw(population, 500, 1)
    assert drawn == mutants.draw(population[::-1], 500, 1) != mutants.draw(population, 500, 2)
    woven = mutants.schemata(model.design(), drawn)
    assert all(f"active[{bit}]" in woven[mutant.file] for bit, mutant in enumerate(drawn))
    assert not any(len(SyntaxTree.fromText(woven[file]).diagnostics) for file in model.design())


def test_only_a_mutant_that_fails_alone_is_caught():
    def passes(group):
        return not ({3, 4, 17} & set(group) or {8, 9} <= set(group))

    assert mutation.culprits(range(20), passes) == [3, 4, 17]


def test_mutation_passes_only_at_the_goal_with_every_survivor_explained():
    drawn = mutants.every_mutant(model.design())[:20]
    reasons = {mutant.name: "a reason" for mutant in drawn}
    assert mutation.summary(drawn, dict.fromkeys(drawn[1:], "a case"), reasons)[1]
    assert not mutation.summary(drawn, dict.fromkeys(drawn[1:], "a case"), {})[1]
    assert not mutation.summary(drawn, dict.fromkeys(drawn[2:], "a case"), reasons)[1]
