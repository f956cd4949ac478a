"""`bench` and `demo`: what they report, and how signing's mean is reckoned."""

import json
import random
import re
from contextlib import nullcontext

import pytest
from dilithium_py.ml_dsa import ML_DSA_44

from command_support import finish, raw_keys, start
from spicule.algorithms import SCHEMES, Family
from spicule.benchmark import CAUSES, summarize_loop, trial_inputs
from spicule.device.client import Cost, Rejection
from spicule.device.protocol import AttemptCause

R0, Z = AttemptCause.REJECTED_R0, AttemptCause.REJECTED_Z


def test_signing_is_one_success_and_the_expected_rejections():
    signing = summarize_loop(
        [
            Cost(990),
            Cost(1010),
            Cost(1100, rejections=[Rejection(R0, 100)]),
            Cost(1500, rejections=[Rejection(Z, 300), Rejection(R0, 200)]),
        ],
        4.36,
        CAUSES[Family.ML_DSA]["sign"],
    )
    assert signing.cycles == pytest.approx(1000 + 3.36 * 200)
    assert signing.rejections == {"r0": [100, 200], "z": [300], "ct0": [], "hints": []}
    assert (signing.observed_attempts, signing.observed_cycles) == (1.75, 1150)


def reference_attempts(monkeypatch, keys):
    masks, expand = [], ML_DSA_44._expand_mask_vector
    with monkeypatch.context() as patch:
        patch.setattr(ML_DSA_44, "_expand_mask_vector", lambda *a: masks.append(a) or expand(*a))
        for index in range(keys):
            seed, message, randomness = trial_inputs(SCHEMES["ml-dsa-44"], index)
            assert len(message) == 59
            ML_DSA_44._sign_internal(raw_keys(seed=seed)[1], b"\0\0" + message, randomness)
    return len(masks)


def test_json(spicule, monkeypatch):
    result = spicule("bench", "--scheme", "ML-DSA-44", "--keys", 6, "--json")
    rows = {row["operation"]: row for row in json.loads(result.out)}
    assert {"keygen", "sign", "verify", "ntt", "intt"} <= rows.keys()
    setup = {"scheme": "ml-dsa-44", "core": "m4", "offload": "sample", "memory": "fast"}
    for row in rows.values():
        assert row.items() >= {**setup, "slots": 8, "dma": False, "basis": "model"}.items()
        assert row["cycles"] > 0
        assert "ram_bytes" in row
    assert all(rows[name]["ram_bytes"] > 1024 for name in ("keygen", "sign", "verify"))
    assert rows["keygen"]["cycles"] > 4 * (rows["ntt"]["cycles"] + rows["intt"]["cycles"])

    sign = rows["sign"]
    expected = sign["at_once_cycles"] + 3.36 * sign["rejected_attempt_cycles"]
    assert sign["cycles"] == pytest.approx(expected, abs=4)
    causes = [cause for cause in sign["rejections"].values() if cause["count"]]
    rejected = sum(cause["count"] for cause in causes)
    assert rejected + sign["keys"] == reference_attempts(monkeypatch, sign["keys"])
    by_the_hook = sum(cause["count"] * cause["cycles"] for cause in causes) / rejected
    assert by_the_hook == pytest.approx(sign["rejected_attempt_cycles"], rel=0.1)


def test_table(spicule):
    text = spicule("bench", "--scheme", "ml-dsa-44", "--keys", 1).out.decode()
    cycles, milliseconds = re.search(r"^keygen +([\d,]+) +([\d.]+) +[\d,]+ *$", text, re.M).groups()
    assert float(milliseconds) == pytest.approx(int(cycles.replace(",", "")) / 64_000, abs=0.01)
    assert re.search(r"^ntt +[\d,]+ *$", text, re.M)
    assert "Basis: model. Cortex-M4 at 64 MHz" in text


def test_demo_on_a_file(tmp_path):
    (tmp_path / "[red]image").write_bytes(random.Random(0).randbytes(50_000))
    result = finish(start("demo", "[red]image", cwd=tmp_path))
    text = result.out.decode()
    assert result.status == 0, result.err
    assert "[red]image (50,000 bytes)" in text
    assert text.count("  ok  ") == 3
    assert "Basis: model" in text
    gains = re.findall(r"^(?:make a key|sign|verify) .* ([\d.]+)x *$", text, re.M)
    assert len(gains) == 3
    assert all(float(gain) > 1 for gain in gains)


def test_demo_without_the_accelerator_has_nothing_to_compare(spicule):
    result = spicule("demo", "--offload", "none")
    assert result.status == 0
    assert b"software only" in result.out
    assert b"gain" not in result.out


def test_demo_fails_when_the_library_disagrees(spicule_on, device, monkeypatch):
    keygen = device.keygen
    monkeypatch.setattr(device, "keygen", lambda scheme, seed: keygen(scheme, bytes(32)))
    result = spicule_on(lambda _system: nullcontext(device), "demo")
    assert result.status == 1
    assert b"FAILED  The independent library" in result.out
    assert b"cycles" not in result.out
