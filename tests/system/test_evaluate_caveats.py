"""The report claims no more than its sweep shows. The figures are made up."""

from pathlib import Path

import pytest

import made_up_sweep

VERIFY = "--scheme ml-dsa-44 --operation verify"


@pytest.fixture
def report(spicule_on, monkeypatch):
    made_up_sweep.install(monkeypatch)

    def run(options):
        result = spicule_on(None, "evaluate", "--out", ".", *f"{VERIFY} {options}".split())
        assert result.status == 0, result.err
        return result.out.decode()

    return run


def test_the_hardware_is_swept_on_the_core_that_the_answer_moves_to(report):
    # On the M55, the full core takes 5 ms and the folded one 5.25, or 6.3 with 2 slots.
    text = report("--core m4 --core m55 --clock 64MHz --budget-time 6ms --message-size 256KiB")
    assert text.startswith("Move to a Cortex-M55")
    assert "folded Keccak, 4 slots" in text.splitlines()[0]
    assert "It has 12% of the time to spare. These cycles have the basis “model”" in text
    assert "extrapolated" in Path("index.html").read_text(encoding="utf-8")


def test_a_missed_budget_says_what_was_not_tried(report):
    text = report("--core m4 --core m55 --budget-flash 8KiB")
    assert "--verify-only" in text
    assert "Only the Cortex-M4 had its hardware choices swept" in text
