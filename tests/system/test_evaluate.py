"""`spicule evaluate` on the simulator and on Yosys."""

import html
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from spicule import long_message
from spicule.algorithms import SCHEMES
from spicule.benchmark import MESSAGE_BYTES, measure
from spicule.config import System
from spicule.device.client import Message
from spicule.device.simulated import connect
from spicule.errors import ToolError
from spicule.evaluation import breakdown, measuring, store, typical
from spicule.evaluation.names import system_name

ML_DSA = SCHEMES["ml-dsa-44"]
NARROW = "--core m4 --scheme ml-dsa-44 --memory fast --keys 2"
# The sweep of the default tests: two systems, and one of them on a slower bus.
SMALLEST = f"{NARROW} --offload sample --keccak full --slots 8 --wait-states 0 --wait-states 4"


def evaluate(spicule_on, options):
    result = spicule_on(connect, "evaluate", "--out", "report", *options.split())
    assert result.status == 0, result.err
    return json.loads(Path("report/results.json").read_text())


def check_as_the_page_says(spicule, chosen):
    """Runs the report's own commands for `bench` and `synth`."""
    page = Path("report/index.html").read_text(encoding="utf-8")
    bench, synth = html.unescape(re.search('"check">(.*?)<', page, re.DOTALL)[1]).splitlines()
    records = json.loads(spicule(*bench.split()[1:], "--json").out)
    (measured,) = (row for row in records if row["operation"] == chosen["operation"])
    families = ("--family", "ecp5", "--family", "gates", "--json")
    ecp5, gates = json.loads(spicule(*synth.split()[1:], *families).out)
    for record, fields in (
        (measured, "cycles ram_bytes basis core offload keccak bus message_bytes"),
        (ecp5, "luts flip_flops block_rams memory_bits slots dma gaussian bus"),
        (gates, "nand2"),
    ):
        assert {name: chosen[name] for name in fields.split()} == {
            name: record[name] for name in fields.split()
        }


def test_a_narrow_sweep_agrees_with_bench_and_synth(spicule_on, spicule, monkeypatch):
    document = evaluate(spicule_on, SMALLEST)
    chosen = document["answer"]["chosen"]
    check_as_the_page_says(spicule, chosen)

    signing = [row for row in document["results"] if row["operation"] == "sign"]
    software, fast, slow = signing
    assert chosen == fast
    assert software["gain"] == 1 < slow["gain"] < fast["gain"]
    assert fast["least_cycles"] < fast["median_cycles"] < fast["cycles"] < fast["p99_cycles"]
    assert 10_000 < fast["flash_bytes"] < 60_000
    assert software["cycles_in_keccak"] > software["cycles"] / 2
    assert fast["cycles_in_keccak"] == 0
    assert fast["cycles_in_other"] < fast["cycles"] / 20
    assert fast["cycles_in_ntt"] == pytest.approx(software["cycles_in_ntt"], rel=0.1)
    assert len(document["timeline"]["attempts"]) == breakdown.MOST_SHOWN_ATTEMPTS
    assert document["timeline"]["busy"]

    # All of it has been kept, so a second run simulates nothing and replaces the files.
    for module in measuring, typical:
        monkeypatch.setattr(module, "connect", None)
    monkeypatch.setattr(breakdown, "Simulation", None)
    assert evaluate(spicule_on, SMALLEST) == document


def test_a_long_message_costs_what_verifying_it_does(device):
    keys = device.keygen(ML_DSA, bytes(32))
    signature = device.sign(ML_DSA, keys.private, Message(b""), bytes(32))

    def cycles(length):
        with device.measuring() as cost:
            message = device.message_to_verify(ML_DSA, keys.public, [bytes(length)])
            device.verify(ML_DSA, keys.public, message, signature)
        return cost.cycles

    usual = cycles(MESSAGE_BYTES)
    # Past 32 KiB the server gets the message in pieces, and each call has a cost of its own.
    for length, error in (0, 0.002), (5000, 0.002), (32_000, 0.002), (256 * 1024, 0.04):
        extra = long_message.extra_cycles(device, ML_DSA, length)
        assert usual + extra == pytest.approx(cycles(length), rel=error)


def test_a_failure_is_not_kept_and_the_next_scheme_gets_a_new_boot(monkeypatch, device, tmp_path):
    boots = []

    class Boot:
        def __enter__(self):
            boots.append(self)
            return device

        def __exit__(self, *_):
            pass

    def measure_or_fail(device, scheme, *arguments, **settings):
        if scheme is ML_DSA and len(boots) == 1:
            raise ToolError("planted")
        return measure(device, scheme, *arguments, **settings)

    (tmp_path / "unique").write_bytes(os.urandom(16))
    monkeypatch.setattr(store, "_INPUTS", [tmp_path / "unique"])
    monkeypatch.setattr(measuring, "connect", lambda _system: Boot())
    monkeypatch.setattr(measuring.benchmark, "measure", measure_or_fail)
    schemes = [ML_DSA, SCHEMES["ml-dsa-65"]]
    failed, measured = measuring.measure_system(System(), schemes, 1, MESSAGE_BYTES).values()
    assert (str(failed), len(boots)) == ("planted", 2)
    retried, kept = measuring.measure_system(System(), schemes, 1, MESSAGE_BYTES).values()
    assert kept == measured
    assert retried["verify"].cycles < kept["verify"].cycles


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ml-dsa-44", "ml-dsa-87", "haetae-2"])
def test_one_typical_run_is_close_to_the_mean_of_many(monkeypatch, name):
    scheme = SCHEMES[name]
    monkeypatch.setattr(measuring, "is_slow_to_simulate", lambda *_: True)
    monkeypatch.setattr(measuring, "remembered", lambda _system, _settings, measure: measure())
    one, many = (
        measuring.measure_system(System(), [scheme], keys, MESSAGE_BYTES)[scheme]
        for keys in (None, 30)
    )
    for operation, measured in many.items():
        assert one[operation].cycles == pytest.approx(measured.cycles, rel=0.05)


@pytest.mark.slow
def test_a_described_system_with_a_budget_agrees_with_bench_and_synth(spicule_on):
    options = (
        "--core m33 --scheme ml-dsa-44 --keys 2 --offload sample --keccak folded --slots 4 --dma "
        "--bus apb --wait-states 1 --wait-states 3 --flash-wait-states 2 --flash-cache 1KiB "
        "--operation verify --message-size 256KiB --budget-time 20ms --budget-ram 8KiB"
    )
    chosen = evaluate(spicule_on, options)["answer"]["chosen"]
    assert (chosen["basis"], chosen["bus"], chosen["meets_budget"]) == ("estimate", "apb", True)
    assert chosen["ms"] == pytest.approx(chosen["cycles"] / 64_000, abs=1e-4)
    check_as_the_page_says(lambda *argv: spicule_on(connect, *argv), chosen)


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_resumes(spicule_on, tmp_path, stop):
    size = 2000 + int.from_bytes(os.urandom(3))  # One that no earlier run has measured.
    options = f"{SMALLEST} --no-dma --message-size {size}"
    command = [sys.executable, "-m", "spicule", "evaluate", "--out", "report", *options.split()]
    environment = os.environ | {"PYTHONPATH": str(Path(store.__file__).parents[2])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, **pipes) as process:
        first = next(line for line in process.stderr if "Cortex-M4" in line)
        process.send_signal(stop)
        process.communicate(timeout=120)  # The workers hold standard output until they end.
        assert process.returncode in (128 + stop, -stop)
    assert not list(Path("report").iterdir())

    def logged(system):
        with (tmp_path / "boots").open("a") as log:
            print(system_name(system), file=log)
        return connect(system)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(measuring, "connect", logged)
        assert evaluate(spicule_on, options)["answer"]["chosen"]["message_bytes"] == size
    boots = (tmp_path / "boots").read_text().splitlines()
    assert first.rstrip().partition(": ")[2].partition(": ")[2] not in boots
