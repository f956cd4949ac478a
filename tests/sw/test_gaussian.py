"""HAETAE's software samplers against a model, and their kernels on chosen candidates."""

import math
import random

import numpy as np
import pytest

import gaussian_model as model
from harness import Misaligned
from hashing import ERROR_ACCELERATOR, OK, ScriptedLibrary, libraries
from spicule.config import CORES, Offload, System
from spicule.generate.gaussian import CDT

BATCH = 8

sampler = libraries("native", "fast", "sponge")


def sample(library, kind, seed, nonce):
    out = np.full(256, -(2**31), np.int32)
    assert library.call("spicule_xof_open") == OK
    library.call(f"spicule_sample_{kind}", out, seed, nonce)
    assert library.call("spicule_xof_close") == OK
    return out.tolist()


def collect(library, seed, nonce, count):
    out, total = bytearray(b"\xa5" * 2080 * count), bytearray(b"\xa5" * 12)
    library.call("spicule_gaussian_request", seed, nonce, count)
    library.call("spicule_gaussian_collect", out, total, seed, nonce, count)
    return bytes(out), int.from_bytes(total, "little")


def judge(library, batch):
    out, total = np.zeros(len(batch), np.uint64), bytearray(12)
    data = b"".join(batch).ljust(BATCH * model.CANDIDATE_BYTES, b"\xff")
    kept = library.call("spicule_gaussian_candidates", out, total, data, len(batch))
    return out[:kept].tolist(), int.from_bytes(total, "little")


def test_the_constants_are_a_half_gaussian_and_an_exponential():
    weights = [math.exp(-x * x / 512) for x in range(400)]
    for x, entry in enumerate(CDT):
        tail = 2**83 * math.fsum(weights[x + 1 :]) / math.fsum(weights)
        assert 2**83 - entry == pytest.approx(tail, rel=1e-12, abs=12)
        assert all(entry >> shift & 0xFFFFFFFF for shift in (0, 32)), "a tail's word is all ones"
    for x, f in [(0, 0), (3, 2**71), (166, 2**72 - 1)]:
        z = ((x + f / 2**72) ** 2 - x * x) / 512
        assert model.threshold(x, f) == pytest.approx(2**48 * math.exp(-z), rel=1e-13)


@pytest.mark.parametrize(
    ("kind", "seed_len", "expected"),
    [("uniform16", 32, model.uniform), ("ternary", 64, model.ternary)],
)
def test_uniform_and_ternary(sampler, kind, seed_len, expected):
    dice = random.Random(seed_len)
    for index in range(200 if sampler.name == "native" else 4):
        seed, nonce = dice.randbytes(seed_len), dice.randrange(2**16) if index else 0xFFFF
        assert sample(sampler, kind, Misaligned(seed, index % 4), nonce) == expected(seed, nonce)


def test_uniform_candidates_at_the_edge():
    data = np.array([64512, 64513, 0, 65535, 65535] * 128, "<u2").tobytes()
    assert sample(ScriptedLibrary(data), "uniform16", bytes(32), 0) == [64512, 0] * 128


@pytest.mark.parametrize("first", range(0, 256, 50))
def test_every_ternary_byte(first):
    data = bytes([243] * 70 + [byte % 256 for byte in range(first, first + 80)])
    assert sample(ScriptedLibrary(data), "ternary", bytes(64), 0) == model.parse_ternary(data)


def test_a_hyperball_sample(sampler):
    """The nonce wraps."""
    count, seed = 11 if sampler.name == "native" else 3, random.Random(1).randbytes(64)
    assert sampler.call("spicule_xof_open") == OK
    assert collect(sampler, Misaligned(seed, 1), 0xFFFE, count) == model.hyperball(
        seed, 0xFFFE, count
    )
    assert sampler.call("spicule_xof_close") == OK


def test_the_table_at_each_entry(library):
    edges = model.table_edges(random.Random(83))
    x = bytearray(len(edges))
    data = b"".join(model.candidate(t, 2**48 - 1, 0) for t in edges)
    library.call("spicule_gaussian_search", x, data, len(edges))
    assert list(x) == [model.whole_part(t) for t in edges]
    assert set(x) == set(range(167))


def test_rare_candidates(library):
    dice = random.Random(26)
    left = model.rare_candidates(dice)[: None if library.name == "native" else 300]
    while left:
        batch = [left.pop() for _ in range(min(len(left), dice.choice([1, 7, BATCH, BATCH])))]
        kept = list(filter(None, map(model.judge, batch)))
        assert judge(library, batch) == ([r for r, _ in kept], sum(square for _, square in kept))


@pytest.mark.parametrize("core", CORES)
def test_only_the_discards_affect_the_time(library_on, core):
    library, times = library_on(System(CORES[core], Offload.NONE)), set()
    for _ in range(2):  # Until an instruction cache holds nothing of the boot.
        judge(library, [model.candidate(0, 1, 0)] * BATCH)
    for t, f in [(0, 0), (2**83 - 1, 2**72 - 1), (CDT[80], 2**40), (CDT[140], 3**45)]:
        library.arena.places.clear()  # With a data cache, time depends on the buffers' addresses.
        assert len(judge(library, [model.candidate(t, 1, f)] * BATCH)[0]) == BATCH
        times.add(library.cycles)
    assert len(times) == 1


def test_the_samplers_give_up_on_a_failed_accelerator():
    """Zeros are a candidate that is discarded for ever."""
    library = ScriptedLibrary(bytes(50_000), afterwards=ERROR_ACCELERATOR)
    assert collect(library, bytes(64), 0, 2) == (bytes(2 * 2080), 0)
    assert library.squeezed < 1000
    for kind in ("uniform16", "ternary"):
        library, out = ScriptedLibrary(afterwards=ERROR_ACCELERATOR), bytearray(b"\xa5" * 1024)
        library.call(f"spicule_sample_{kind}", out, bytes(64), 0)
        assert out == bytes(1024)
