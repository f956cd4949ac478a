"""The kernels of the small profile and of a verify-only build, at the ends of their ranges."""

import numpy as np
import pytest

import lattice
from harness import Misaligned
from lattice import RADIX, N, Q, extreme_and_random, pack, residues, times_challenge, words

ETA_BITS = {2: 3, 4: 4}


@pytest.fixture
def rng():
    return np.random.default_rng(31)


def stored(library, a):
    packed = np.zeros(192, np.uint32)
    library.call("spicule_packed_store", packed, words(a))
    return packed


def loaded(library, packed):
    a = np.zeros(N, np.int32)
    library.call("spicule_packed_load", a, packed, N)
    assert np.abs(a).max() < 0.52 * Q
    return a


def factors(library, rng):
    bound = 2**22 + 2**17 if library.name == "m3" else 10 * Q - 1
    return extreme_and_random(rng, -bound, bound, count=2)


def test_packing_keeps_each_residue(library, rng):
    for a in extreme_and_random(rng, 1 - 10 * Q, 10 * Q - 1, count=2):
        assert (residues(loaded(library, stored(library, a))) == residues(a)).all()


def test_packed_sums_do_not_grow(library, rng):
    packed, expected = np.full(192, 0xEEEEEEEE, np.uint32), 0
    entries = [np.full(N, Q - 1), rng.choice([0, Q - 1], N), rng.integers(0, Q, N)]
    for index, v in enumerate(factors(library, rng)):
        a, kernel = entries[index % 3], "accumulate" if index else "product"
        library.call(f"spicule_packed_{kernel}", packed, words(a), words(v), N)
        expected = (expected + a * residues(v)) % Q
        assert (residues(loaded(library, packed)) * RADIX % Q == expected).all()


def test_packed_factors_multiply(library, rng):
    a = rng.choice([-(2**22), 2**22 - 1, 1, 0], N)
    packed = stored(library, a)
    for v in factors(library, rng):
        product = words(v)
        library.call("spicule_packed_multiply", product, packed)
        assert np.abs(product).max() < 0.52 * Q
        assert (residues(product) * RADIX % Q == a * residues(v) % Q).all()


@pytest.mark.parametrize(("parts", "bits"), [(44, 6), (16, 4)])
def test_splitting_at_the_edge_of_each_part(library, rng, parts, bits):
    gamma2 = (Q - 1) // (2 * parts)
    edges = (np.arange(-2 * parts, 2 * parts)[:, None] * gamma2 + np.arange(-2, 3)).ravel()
    values = np.concatenate([edges, rng.integers(-Q, Q, N)]).clip(1 - Q, Q - gamma2 - 1)
    for w in np.resize(values, (len(values) // N + 1, N)):
        high, low = lattice.decompose(w, parts)
        fields, in_place = np.zeros(160, np.uint32), words(w)
        library.call(f"spicule_low_split_{parts}", fields, in_place)
        assert in_place.tobytes()[: 32 * bits] == pack(high, bits)
        assert fields.tobytes() == pack(2 * (low + gamma2) + (high > 0), 20)


def decode(library, eta, fields):
    table, bits = np.zeros(320, np.uint32), ETA_BITS[eta]
    packed = Misaligned(pack(fields, bits), 1)
    return library.call(f"spicule_single_decode_{bits}", table, packed) & 0xFF, table


@pytest.mark.parametrize("eta", ETA_BITS)
def test_one_secret_coefficient_out_of_range_is_seen(library, rng, eta):
    for value in range(2 * eta, 1 << ETA_BITS[eta]):
        fields = np.zeros(N, int)
        fields[rng.integers(N)] = value
        assert decode(library, eta, fields)[0] == (value == 2 * eta)


@pytest.mark.parametrize(("tau", "eta"), [(39, 2), (49, 4), (60, 2)])
def test_a_single_product_is_exact_for_any_mix_of_signs(library, rng, tau, eta):
    for negatives in (*range(7), tau // 2, tau - 1, tau):
        signs = N * (np.arange(tau) < negatives)
        aligned = np.full(N, eta)
        aligned[N - negatives :] = -eta  # So that the last coefficient is beta.
        for exponents, s in (
            (np.arange(tau) + signs, aligned),
            (np.arange(tau) + signs, -aligned),
            (rng.choice(N, tau, replace=False) + signs, rng.integers(-eta, eta + 1, N)),
        ):
            terms = rng.permutation(exponents).astype(np.uint16)
            assert library.call("spicule_single_sort", terms, tau) == negatives
            lanes, (_, table) = np.zeros((eta // 2, 64, 4), np.uint8), decode(library, eta, eta - s)
            library.call(f"spicule_single_product_{eta}", lanes, table, terms, negatives, tau)
            product = lanes.sum(axis=0, dtype=int).T.ravel() - tau * eta
            assert (product == times_challenge(exponents, s)).all()


def test_the_compact_transforms(library, rng):
    for a in extreme_and_random(rng, 1 - Q, Q - 1, count=1):
        forward, inverse = words(a), words(a)
        library.call("spicule_compact_ntt", forward)
        library.call("spicule_compact_invntt", inverse)
        assert np.abs(forward).max() < 10 * Q
        assert (residues(forward) == lattice.ntt(a)).all()
        assert np.abs(inverse).max() < 0.77 * Q
        assert (residues(inverse) == lattice.inverse_ntt(a) * RADIX % Q).all()
