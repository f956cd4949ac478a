"""HAETAE's software samplers against a model, and their kernels on chosen candidates."""

import hashlib
import math
import random
from itertools import pairwise

import numpy as np
import pytest

import gaussian_model as model
from harness import Misaligned
from hashing import ERROR_ACCELERATOR, OK, ScriptedLibrary, libraries
from spicule.config import CORES, Offload, System
from spicule.generate.gaussian import CDT

BATCH = 32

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


def whole_batch(batch):
    return b"".join(batch).ljust(BATCH * model.CANDIDATE_BYTES, b"\xff")


def search(library, batch):
    wholes = bytearray(BATCH)
    library.call("spicule_gaussian_search", wholes, whole_batch(batch))
    return bytes(wholes[: len(batch)])


def judge(library, batch, kept=0, wanted=256):
    out, total = np.zeros(256, np.uint64), bytearray(12)
    candidates = (whole_batch(batch), search(library, batch), len(batch))
    now = library.call("spicule_gaussian_candidates", out, total, *candidates, kept, wanted)
    return out[kept:now].tolist(), int.from_bytes(total, "little")


def test_the_constants_are_a_half_gaussian_and_an_exponential():
    weights = [math.exp(-x * x / 512) for x in range(400)]
    for x, entry in enumerate(CDT):
        tail = 2**83 * math.fsum(weights[x + 1 :]) / math.fsum(weights)
        assert 2**83 - entry == pytest.approx(tail, rel=1e-12, abs=12)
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


@pytest.fixture
def m55(library_on):
    """It hashes four streams at once."""
    return library_on(System(CORES["m55"], Offload.NONE))


@pytest.mark.parametrize("count", [2, 3, 5])
def test_gaussian_streams_side_by_side(m55, count):
    seed = random.Random(count).randbytes(64)
    assert collect(m55, Misaligned(seed, 1), 0xFFFE, count) == model.hyperball(seed, 0xFFFE, count)
    assert not any(m55.stack_residue[:-128])


@pytest.mark.parametrize("count", [3, 5, 6])
def test_uniform_streams_side_by_side(m55, count):
    seed, out = random.Random(count).randbytes(32), np.zeros((count, 256), np.int32)
    m55.call("spicule_sample_uniforms16", out, count, Misaligned(seed, 1), 0x0200)
    assert out.tolist() == [model.uniform(seed, 0x0200 + j) for j in range(count)]


def test_ternary_streams_side_by_side_with_one_that_needs_more_bytes(m55):
    seed, out = bytes(64), np.zeros(256, np.int32)
    firsts = (model.stream(hashlib.shake_256, seed, nonce, 64) for nonce in range(2**16))
    rare = next(at for at, data in enumerate(firsts) if sum(byte < 243 for byte in data) < 52)
    run = bytearray((rare - 2).to_bytes(2, "little").ljust(260, b"\0"))
    for nonce in range(rare - 2, rare + 4):
        m55.call("spicule_sample_next_ternary", out, run, seed)
        assert out.tolist() == model.ternary(seed, nonce)


def test_the_table_at_each_entry(library):
    """Also at both sides of each round number between two entries, where a search may turn."""
    dice = random.Random(83)
    edges = model.table_edges(dice)
    for low, high in pairwise(CDT):
        zeros = (low ^ high).bit_length() - 1
        edges += [(high >> zeros << zeros) - below for below in (0, 1)]
    dice.shuffle(edges)
    candidates = [model.candidate(t, 2**48 - 1, 0) for t in edges]
    starts = range(0, len(edges), BATCH)
    x = b"".join(search(library, candidates[at : at + BATCH]) for at in starts)
    assert list(x) == [model.whole_part(t) for t in edges]
    assert set(x) == set(range(167))


@pytest.mark.parametrize(("wanted", "squares"), [(256, 2), (257, 3)])
def test_a_stream_ends_within_a_batch(native_library, wanted, squares):
    candidate = model.candidate(CDT[9], 1, 3**45)
    magnitude, square = model.judge(candidate)
    assert judge(native_library, [candidate] * 5, 254, wanted) == (
        [magnitude] * 2,
        squares * square,
    )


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
    for _ in range(3):  # Until an instruction cache holds nothing of the boot.
        judge(library, [model.candidate(0, 1, 0)] * BATCH)
    for t, f in [(0, 0), (2**83 - 1, 2**72 - 1), (CDT[80], 2**40), (CDT[140], 3**45)]:
        library.arena.places.clear()  # With a data cache, time depends on the buffers' addresses.
        batch = [model.candidate(t, 1, f)] * BATCH
        search(library, batch)
        searching = library.cycles
        assert len(judge(library, batch)[0]) == BATCH
        times.add((searching, library.cycles))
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
