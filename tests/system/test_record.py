"""`spicule record`: that its check can fail, and that the docs are those of the record."""

import json
import re
from functools import partial

import pytest

from benchmarks import __main__ as command
from benchmarks import pages, plan, record
from benchmarks.methods import operations
from benchmarks.record import Record
from spicule.config import System
from spicule.errors import ToolError
from spicule.sources import ROOT


@pytest.fixture
def run(capsys):
    return lambda *argv: (command.main(list(argv)), *capsys.readouterr())


@pytest.fixture
def plan_of(monkeypatch, tmp_path):
    """An empty record and no docs. `plan_of(name=measure)` replaces the jobs."""
    monkeypatch.setattr(record, "FILE", tmp_path / "record.toml")
    monkeypatch.setattr(pages, "stale_files", lambda _record: {})
    record.FILE.touch()

    def replace_jobs(**measures):
        jobs = [plan.Job(name, measure, ("arm-gcc",)) for name, measure in measures.items()]
        monkeypatch.setattr(plan, "jobs", lambda: jobs)

    return replace_jobs


def taking(cycles):
    return partial(dict, sign={"cycles": cycles})


def broken():
    raise ToolError("the firmware hangs")


def test_the_docs_are_those_of_the_record():
    assert not list(pages.stale_files(record.load())), "run ./spicule record --docs"
    for name, text in pages.pages().items():
        markers = (text.count("<!-- record:"), text.count("<!-- end -->"))
        assert set(markers) == {len(pages.BLOCK.findall(text))}, f"a marker of {name} is broken"


def test_a_new_figure_makes_the_docs_stale():
    changed = record.load()
    changed.jobs["bench m4 sample fast"]["ml-dsa-44 verify"]["cycles"] += 1000
    assert pages.stale_files(changed).keys() >= {"README.md", "docs/offload.svg"}


def test_the_record_has_every_job_of_the_plan():
    names, recorded = [job.name for job in plan.jobs()], record.load()
    assert list(recorded.jobs) == names
    assert set(names) > plan.QUICK
    assert record.as_text(recorded) == record.FILE.read_text()
    assert "./spicule record --check --quick" in (ROOT / ".ci/run").read_text()


def test_a_slower_bus_fails_the_check(plan_of, run):
    plan_of(probe=partial(operations.probe, System(), plan.ML_DSA_44))
    assert run()[0] == 0
    assert run("--check")[:2] == (0, "7 figures of 1 jobs: 0 failed.\n")
    plan_of(probe=partial(operations.probe, System(wait_states=4), plan.ML_DSA_44))
    status, out, _ = run("--check")
    assert status == 1
    assert re.search(r"^probe, ml-dsa-44 sign, cycles: [\d.]+% worse, from [\d,]+ to", out, re.M)
    assert "ram_bytes" not in out


@pytest.mark.parametrize(
    ("before", "after", "said", "fails"),
    [
        ({"cycles": 1000}, {"cycles": 1020}, None, False),
        ({"cycles": 1000}, {"cycles": 1021}, "cycles: 2.1% worse, from 1,000 to 1,021", True),
        ({"cycles": 1000}, {"cycles": 979}, "cycles: 2.1% better, from 1,000 to 979", False),
        ({"cycles": 1000}, {"cycles": 0}, "cycles: no longer measured", True),
        ({"ram_bytes": 100}, {"ram_bytes": 103}, "ram_bytes: 3.0% worse, from 100 to 103", True),
        ({"dsps": 0}, {"dsps": 1}, "dsps: worse, from 0 to 1", True),
        ({"fmax_mhz": 100}, {"fmax_mhz": 97}, "fmax_mhz: 3.0% worse, from 100 to 97", True),
        ({"luts": 10}, {}, "luts: no longer measured", True),
        ({}, {"luts": 10}, "luts: not in the record", True),
        ({"keys": 10}, {"keys": 20}, None, False),
    ],
)
def test_what_counts_as_worse(before, after, said, fails):
    found = list(record.compare(Record({}, {"job": {"row": before}}), {"job": {"row": after}}))
    assert [str(each) for each in found] == [f"job, row, {said}"] * bool(said)
    assert any(each.fails for each in found) == fails


def test_a_gain_passes_and_asks_for_a_refresh(plan_of, run):
    plan_of(one=taking(100))
    assert run("--check")[0] == 1
    run()
    plan_of(one=taking(90))
    status, out, _ = run("--check")
    assert status == 0
    assert "run ./spicule record" in out


def test_a_failed_job_fails_the_check_and_keeps_its_figures(plan_of, run):
    plan_of(one=taking(100), other=taking(100), third=taking(100))
    run()
    plan_of(one=broken, other=taking(50), third=taking(60))
    status, out, _ = run("--check")
    assert status == 1
    assert "one: cannot be measured: the firmware hangs" in out
    assert run("one", "other")[0] == 3
    assert [rows["sign"]["cycles"] for rows in record.load().jobs.values()] == [100, 50, 100]


def test_the_record_never_mixes_two_compilers(plan_of, run):
    plan_of(one=taking(100), other=taking(100))
    run()
    record.FILE.write_text(re.sub('arm-gcc = ".*"', 'arm-gcc = "1.0"', record.FILE.read_text()))
    status, _, err = run("--check")
    assert (status, "1.0 in the record" in err) == (0, True)
    status, _, err = run("one")
    assert (status, "refresh every job" in err) == (2, True)
    assert run()[0] == run("one")[0] == 0


def test_words_that_choose_nothing_are_refused(run):
    status, out, err = run("--check", "probe m5")
    assert (status, out, "'probe m5'" in err) == (2, "", True)


def test_json_has_the_rows_of_bench(run):
    names = ("core", "offload", "memory", "scheme", "operation")
    listed = json.loads(run("--json")[1])
    rows = {" ".join(row[name] for name in names): row for row in listed}
    assert len(rows) == len(listed)
    mean = record.load().jobs["bench m4 none fast"]["ml-dsa-44 sign"]
    assert rows["m4 none fast ml-dsa-44 sign"].items() >= (mean | {"basis": "model"}).items()
    assert rows["m4 none fast ml-dsa-44 keccak"]["ram_bytes"] is None
    assert "keys" not in rows["vexriscv none fast haetae-2 sign"]
