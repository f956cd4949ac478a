"""The software samplers against dilithium-py, and their kernels on chosen candidates."""

import hashlib
import random

import numpy as np
import pytest
from dilithium_py.ml_dsa import ML_DSA_44

from harness import Misaligned
from hashing import ERROR_ACCELERATOR, OK, SHAKE128, SHAKE256, ScriptedLibrary, libraries
from spicule.config import CORES, Offload, System

Q = 8380417
RING = ML_DSA_44.R
CHALLENGES = [(32, 39), (48, 49), (64, 60)]

sampler = libraries("native", "fast", "compact", "permute", "sponge", "a53")
m4 = libraries("fast")


def centred(polynomial):
    return [(c + Q // 2) % Q - Q // 2 for c in polynomial.coeffs]


def seeds(library, length):
    """Each seed, at an address of its own alignment, with a nonce."""
    dice = random.Random(length)
    for index in range(300 if library.name == "native" else 12):
        seed = dice.randbytes(length)
        yield seed, Misaligned(seed, index % 4), [0, 0xFFFF, dice.randrange(2**16)][min(index, 2)]


def sample(library, kind, *args):
    out = np.full(256, -(2**31), np.int32) if kind != "challenge" else np.full(args[-1], 999, "u2")
    assert library.call("spicule_xof_open") == OK
    library.call(f"spicule_sample_{kind}", out, *args)
    assert library.call("spicule_xof_close") == OK
    return out.tolist()


def from_terms(terms):
    coefficients = [0] * 256
    for term in terms:
        coefficients[term % 256] += [1, -1][term // 256]
    return coefficients


def test_uniform(sampler):
    for seed, placed, nonce in seeds(sampler, 32):
        expected = RING.rejection_sample_ntt_poly(seed, nonce >> 8, nonce & 255)
        assert sample(sampler, "uniform", placed, nonce) == expected.coeffs


@pytest.mark.parametrize("eta", [2, 4])
def test_small(sampler, eta):
    for seed, placed, nonce in seeds(sampler, 64):
        expected = RING.rejection_bounded_poly(seed, nonce, eta)
        assert sample(sampler, "small", placed, nonce, eta) == centred(expected)


@pytest.mark.parametrize("bits", [17, 19])
def test_mask(sampler, bits):
    for seed, placed, nonce in seeds(sampler, 64):
        expected = RING.sample_mask_polynomial(seed, nonce, 0, 2**bits)
        assert sample(sampler, "mask", placed, nonce, bits) == centred(expected)


@pytest.mark.parametrize("count", [1, 2, 4, 5, 7])
@pytest.mark.parametrize(
    ("kind", "seed_len", "args"), [("uniform", 32, ()), ("mask", 64, (17,)), ("mask", 64, (19,))]
)
def test_four_at_once_equal_one_by_one(library_on, native_library, kind, seed_len, args, count):
    """The nonces cross a byte's end."""
    m55, nonce = library_on(System(CORES["m55"], Offload.NONE)), 0x1FE
    seed, out = random.Random(count).randbytes(seed_len), np.zeros((count, 256), np.int32)
    m55.call(f"spicule_sample_{kind}s", out, count, Misaligned(seed, count % 4), nonce, *args)
    expected = [sample(native_library, kind, seed, nonce + j, *args) for j in range(count)]
    assert out.tolist() == expected


@pytest.mark.parametrize(("seed_len", "tau"), CHALLENGES)
def test_challenge(sampler, seed_len, tau):
    for seed, placed, _ in seeds(sampler, seed_len):
        terms = sample(sampler, "challenge", placed, seed_len, tau)
        expected = centred(RING.sample_in_ball(seed, tau))
        assert from_terms(terms) == expected
        assert sample(sampler, "challenge_poly", placed, seed_len, tau) == expected


def packed(fields, width):
    number = sum(field << width * index for index, field in enumerate(fields))
    return number.to_bytes(len(fields) * width // 8, "little")


def kept(library, kind, data, count, *args, offset=0):
    out = np.zeros(count, np.int32)
    found = library.call(f"spicule_candidates_{kind}", out, Misaligned(data, offset), count, *args)
    assert not out[found + 1 :].any()
    return out[:found].tolist()


@pytest.mark.parametrize("edge", [Q - 1, Q, 2**23 - 1, 2**23, 2**23 + Q - 1, 2**23 + Q])
def test_a_uniform_candidate_at_the_edge_in_every_place(library, edge):
    dice = random.Random(edge)
    candidates = [dice.randrange(2**24) for _ in range(9 * 8 + 3)]
    candidates[::9] = [edge] * 9
    candidates[-1] = edge
    expected = [c % 2**23 for c in candidates if c % 2**23 < Q]
    for offset in range(4):
        data = packed(candidates, 24)
        assert kept(library, "uniform", data, len(candidates), offset=offset) == expected


@pytest.mark.parametrize("count", [0, 1, 7, 8, 9, 16])
def test_uniform_candidates_all_kept_or_all_discarded(library, count):
    assert kept(library, "uniform", packed([Q - 1] * count, 24), count) == [Q - 1] * count
    assert kept(library, "uniform", packed([Q] * count, 24), count) == []


def small_coefficients(candidates, eta):
    if eta == 2:
        return [2 - b % 5 for b in candidates if b < 15]
    return [4 - b for b in candidates if b < 9]


@pytest.mark.parametrize("eta", [2, 4])
def test_each_small_candidate_beside_each_other_in_every_place(library, eta):
    candidates = [b for first in range(16) for second in range(16) for b in [first, second] * 8]
    found = kept(library, "small", packed(candidates, 4), len(candidates), eta, offset=1)
    assert found == small_coefficients(candidates, eta)


@pytest.mark.parametrize("bits", [17, 19])
def test_mask_fields_at_both_ends_of_their_range(library, bits):
    top = 2 ** (bits + 1) - 1
    for fields in ([0, top] * 128, [top, 0] * 128):
        out = np.zeros(256, np.int32)
        library.call("spicule_candidates_mask", out, packed(fields, bits + 1), bits)
        assert out.tolist() == [2**bits - field for field in fields]


@pytest.mark.parametrize(("eta", "limit"), [(2, 15), (4, 9)])
def test_only_the_discards_affect_the_time_of_small_candidates(m4, eta, limit):
    dice = random.Random(eta)
    discards = [dice.random() < 0.3 for _ in range(256)]
    times = set()
    for low, high in [(0, 1), (limit - 1, limit), (0, limit)]:
        candidates = [dice.randrange(*(limit, 16) if gone else (low, high)) for gone in discards]
        kept(m4, "small", packed(candidates, 4), 256, eta)
        times.add(m4.cycles)
    assert len(times) == 1


@pytest.mark.parametrize("bits", [17, 19])
def test_a_mask_takes_the_same_time_for_any_seed(m4, bits):
    times = set()
    for seed in (bytes(64), b"\xff" * 64, random.Random(bits).randbytes(64)):
        m4.call("spicule_sample_mask", np.zeros(256, np.int32), seed, 7, bits)
        times.add(m4.cycles)
    assert len(times) == 1


def blocks(length, function):
    return -(-length // function.rate)


@pytest.mark.parametrize("discards", [0, 1, 24, 25, 400])
def test_uniform_squeezes_only_what_it_needs(discards):
    dice = random.Random(discards)
    candidates = [dice.randrange(Q) for _ in range(255)] + [Q] * discards
    dice.shuffle(candidates)
    candidates.append(Q - 1)
    library = ScriptedLibrary(packed(candidates, 24))
    assert sample(library, "uniform", bytes(32), 0) == [c for c in candidates if c < Q]
    assert blocks(library.squeezed, SHAKE128) == blocks(3 * len(candidates), SHAKE128)


@pytest.mark.parametrize("eta", [2, 4])
@pytest.mark.parametrize("discards", [0, 1, 16, 17, 288, 289, 1000])
def test_small_squeezes_only_what_it_needs(eta, discards):
    dice = random.Random(discards)
    candidates = [dice.randrange(9) for _ in range(255)] + [15] * discards
    dice.shuffle(candidates)
    candidates.append(8)
    library = ScriptedLibrary(packed(candidates + [0] * (16 + discards % 2), 4))
    assert sample(library, "small", bytes(64), 0, eta) == small_coefficients(candidates, eta)
    assert blocks(library.squeezed, SHAKE256) == blocks(-(-len(candidates) // 2), SHAKE256)


@pytest.mark.parametrize("discards", [0, 68, 69, 300])
def test_a_challenge_whose_terms_keep_colliding(discards):
    signs = hashlib.sha3_256().digest()[:8]
    choices = [[0, 196 + step, 195 + step, 5][step % 4] for step in range(60)]
    expected = [0] * 256
    for step, j in enumerate(choices):
        expected[196 + step] = expected[j]
        expected[j] = (-1) ** (int.from_bytes(signs, "little") >> step & 1)
    stream = signs + bytes(choices[:9] + [206] * discards + choices[9:])
    library = ScriptedLibrary(stream)
    assert from_terms(sample(library, "challenge", bytes(64), 64, 60)) == expected
    assert blocks(library.squeezed, SHAKE256) == blocks(len(stream), SHAKE256)
    assert sample(ScriptedLibrary(stream), "challenge_poly", bytes(64), 64, 60) == expected


@pytest.mark.parametrize(
    ("kind", "out", "args"),
    [
        ("uniform", bytes(1024), [0]),
        ("small", bytes(1024), [0, 2]),
        ("challenge", bytes(78), [32, 39]),
        ("challenge_poly", bytes(1024), [32, 39]),
    ],
    ids=["uniform", "small", "challenge", "challenge_poly"],
)
def test_a_sampler_gives_up_on_a_failed_accelerator(kind, out, args):
    library, found = ScriptedLibrary(afterwards=ERROR_ACCELERATOR), bytearray(b"\xa5" * len(out))
    library.call(f"spicule_sample_{kind}", found, bytes(64), *args)
    assert found == out
    assert library.squeezed <= 768
