"""From options to sweep to answer, and into the report's files, on made-up figures."""

import csv
import json
import random
from pathlib import Path

import numpy as np
import pytest

import made_up_sweep
from spicule import cli
from spicule.algorithms import SCHEMES
from spicule.commands.evaluate import question_from
from spicule.config import TIMED_CORES, Bus, Keccak, Offload, System
from spicule.evaluation import run, sweep
from spicule.evaluation.answer import answers, pareto_front
from spicule.evaluation.explanation import explain
from spicule.evaluation.names import configuration
from spicule.evaluation.spread import Spread

ONE = "--core m4 --scheme ml-dsa-44"


def question(options=""):
    return question_from(cli.parse(["evaluate", "--out", "report", *options.split()]))


@pytest.fixture(autouse=True)
def made_up(monkeypatch):
    made_up_sweep.install(monkeypatch)


def answer_to(options):
    results = run.evaluate(question(options))
    found = answers(results)
    return found[0], explain(results, found).text


def test_the_default_sweep_has_every_core_scheme_and_level_and_then_the_choices():
    points = sweep.choices(question())
    swept = {(system.core, scheme, system.offload) for system, scheme in points}
    assert len(swept) == len(TIMED_CORES) * len(SCHEMES) * len(Offload)
    default = System()
    changes = [
        [name for name in ("keccak", "slots", "memory") if getattr(system, name) != value[name]]
        for value in [vars(default)]
        for system, _ in points
        if system.core == default.core
    ]
    singly = {(), ("keccak",), ("slots",), ("memory",)}
    assert {tuple(names) for names in changes} == {*singly, ("keccak", "slots")}
    assert all(system.keccak is Keccak.FULL for system, _ in points if system.core != default.core)
    assert {system.slots for system, _ in points if system.keccak is Keccak.FOLDED} == {2, 4, 5, 8}
    assert 6 in {system.slots for system, _ in sweep.choices(question("--scheme ml-dsa-65"))}


def test_a_core_that_cannot_have_the_described_system_is_left_out():
    points = sweep.choices(question("--bus apb --wait-states 2"))
    assert all(system.core.is_cortex_m for system, _ in points)
    buses = {(system.bus, system.wait_states) for system, _ in points if system.offload.level}
    assert buses == {(Bus.APB, 2)}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", "sample, folded, 4 slots"),
        ("--offload permute --offload sponge", "sponge, folded"),
        ("--operation verify --budget-time 0.1s", "none"),
        ("--operation verify --budget-time 99ms", "permute, folded"),
        ("--operation verify --budget-time 41", "sponge, folded"),
        ("--operation verify --budget-time 41 --clock 128MHz", "permute, folded"),
        ("--operation verify --budget-time 20ms", "sample, folded, 2 slots"),
        ("--operation verify --budget-time 11ms", "sample, folded, 4 slots"),
        ("--operation verify --budget-time 10ms", "sample, full, 4 slots"),
        ("--operation verify --budget-time 13ms --wait-states 2", "sample, folded, 4 slots"),
        (
            "--operation verify --budget-time 17ms --budget-ram 8KiB",
            "sample, folded, 4 slots, small memory",
        ),
        # The mean at `permute` is 168 ms, but 1 signature in 100 takes 17 attempts of 42 ms.
        ("--budget-time 700ms", "sponge, folded"),
    ],
)
def test_the_answer(options, expected):
    answer, _ = answer_to(f"{ONE} {options}")
    assert (configuration(answer.row.system), answer.meets_budget) == (expected, True)


def test_the_closest_when_nothing_meets_the_budget():
    answer, text = answer_to(f"{ONE} --operation verify --budget-time 8ms")
    assert (configuration(answer.row.system), answer.meets_budget) == (
        "sample, full, 4 slots",
        False,
    )
    assert text.startswith("No configuration meets this budget")
    assert "10.0 ms (25% too much)" in text
    assert "needs 80 MHz" in text
    assert "Nothing fits the RAM. The least is 4 KiB" in answer_to(f"{ONE} --budget-ram 1KiB")[1]


def test_another_core_only_if_the_first_cannot_meet_the_budget():
    options = "--scheme ml-dsa-44 --operation verify --budget-time"
    assert answer_to(f"{options} 50ms")[0].row.system.core.name == "m4"
    answer, text = answer_to(f"{options} 8ms")
    assert answer.row.system.core.name == "m55"
    assert "on the Cortex-M4 cannot meet it" in text


def test_the_pareto_front():
    front = pareto_front(answer_to(ONE)[0].among)
    assert [configuration(row.system, briefly=True) for row in front] == [
        *("none", "permute, folded", "sponge, folded"),
        *("sample, folded, 2 slots", "sample, folded, 4 slots", "sample, 4 slots"),
    ]


def test_percentiles_are_those_of_drawn_signatures():
    draw, rejected = random.Random(204), [80_000, 95_000, 130_000]
    times = []
    for _ in range(100_000):
        times.append(250_000)
        while draw.random() > 1 / 4.36:
            times[-1] += draw.choice(rejected)
    spread = Spread(250_000 + 3.36 * np.mean(rejected), 4.36, rejected)
    for percent in 0, 50, 90, 99:
        assert spread.percentile(percent) == pytest.approx(np.percentile(times, percent), rel=0.02)


def test_a_failure_loses_nothing_else_and_text_stays_text(spicule_on, monkeypatch):
    monkeypatch.setattr(run, "measure_system", made_up_sweep.measure_system_but_the_sponge)
    out, hostile = Path("my 'report' é"), made_up_sweep.HOSTILE
    result = spicule_on(None, "evaluate", "--out", out, "--title", hostile, *ONE.split())
    assert (result.status, result.lines[0][:10]) == (3, "Incomplete")
    assert f"Cortex-M4, sponge, full: {hostile}" in result.err

    document = json.loads((out / "results.json").read_text())
    assert {row["offload"] for row in document["results"]} == {"none", "permute", "sample"}
    assert (
        {failure["cause"] for failure in document["failures"]} == {document["title"]} == {hostile}
    )
    assert document["answer"]["text"].splitlines()[0] == result.lines[0]

    with (out / "results.csv").open(newline="", encoding="utf-8") as file:
        table = list(csv.DictReader(file))
    figures = [(int(row["cycles"]), int(row["luts"])) for row in table if not row["error"]]
    assert figures == [(row["cycles"], row["luts"]) for row in document["results"]]
    assert table[0]["title"] == f"'{hostile}"
    assert hostile in table[-1]["error"]

    page = (out / "index.html").read_text(encoding="utf-8")
    assert "<script" not in page
    assert page.count("&lt;script&gt;") == 2 + len(document["failures"])
    assert page.count("<svg") == 5


@pytest.mark.parametrize("name", ["index.html", "results.csv", "results.json"])
def test_a_file_of_the_users_own_is_kept(refusal, name):
    Path(name).write_text("mine")
    assert "--force" in refusal("evaluate", "--out", ".")
    assert Path(name).read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--budget-time soon", "20ms"),
        ("--budget-time 0", "no time"),
        ("--budget-time nan", "20ms"),
        ("--budget-ram 0", "0 bytes"),
        ("--budget-ram 8kbit", "8KiB"),
        ("--message-size 2GiB", "1,073,741,824"),
        ("--message-size 1.5", "whole"),
        ("--clock 64000000", "MHz"),
        ("--flash-cache 1000", "power of two"),
        ("--offload permute --dma", "--dma needs"),
        ("--offload sponge --slots 4", "--slots needs"),
        ("--core vexriscv --bus apb", "Cortex-M"),
    ],
)
def test_bad_options(refusal, options, cause):
    assert cause in refusal("evaluate", "--out", "report", *options.split())
    assert not Path("report").exists()
