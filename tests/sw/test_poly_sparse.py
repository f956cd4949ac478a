"""The sparse product of a challenge and a pair of small polynomials."""

import struct

import numpy as np
import pytest

from harness import Misaligned
from lattice import N, extreme_and_random, pack, times_challenge, words

SETS = pytest.mark.parametrize(("tau", "eta"), [(39, 2), (49, 4), (60, 2)])
ETA_BITS = {2: 3, 4: 4}
BOUND = 95154


@pytest.fixture
def rng():
    return np.random.default_rng(29)


def decode(library, eta, stored, *, negate):
    pair, bits = np.zeros(64, np.uint32), ETA_BITS[eta]
    low, high = (Misaligned(pack(poly, bits), 1) for poly in stored)
    return library.call(f"spicule_sparse_decode_{bits}", pair, low, high, negate) & 0xFF, pair


def placed(library, array):
    address = library.arena.place(array, array.nbytes, 0)
    library.write(address, array.tobytes())
    return address


def add(library, eta, terms, s, addend, *, polys=2, keep=True):
    """Whether |addend + c s| < BOUND, and what the addend then holds."""
    tau, table = len(terms), np.zeros(576, np.uint32)
    in_range, pair = decode(library, eta, eta - s, negate=True)
    assert in_range
    library.call("spicule_sparse_table", table, pair, eta)
    arrays = [table, np.array(terms, np.uint16), np.zeros(256, np.uint32), words(addend[:polys])]
    pointers = [placed(library, array) for array in arrays]
    layout = "5PiII" if library.name in ("native", "a53") else "<5IiII"
    limits = BOUND - 1 - tau * eta, 2 * BOUND - 1, polys
    job = struct.pack(layout, *pointers, pointers[3] * keep, *limits)
    within = library.call(f"spicule_sparse_add_{tau}", job) & 0xFF
    sums = np.frombuffer(library.read(pointers[3], 4 * N * polys), np.int32)
    return within, sums.reshape(polys, N)


def random_terms(rng, tau):
    return rng.choice(N, tau, replace=False) + N * rng.integers(0, 2, tau)


def products(terms, s):
    return np.array([times_challenge(terms, poly) for poly in s])


@SETS
def test_sums_are_exact_up_to_beta(library, rng, tau, eta):
    constant = np.array([np.full(N, eta), np.full(N, -eta)])
    cases = [(np.arange(tau) + first, constant) for first in (0, N - tau, N, 2 * N - tau)]
    cases += [(random_terms(rng, tau), rng.integers(-eta, eta + 1, (2, N))) for _ in range(4)]
    assert np.abs(products(*cases[0])).max() == tau * eta
    for terms, s in cases:
        expected = rng.choice([1 - BOUND, 0, BOUND - 1], (2, N))
        within, sums = add(library, eta, terms, s, expected - products(terms, s))
        assert within
        assert np.array_equal(sums, expected + BOUND - 1)


@SETS
@pytest.mark.parametrize("keep", [False, True])
def test_a_sum_at_the_bound_fails(library, rng, tau, eta, keep):
    terms, s = random_terms(rng, tau), rng.integers(-eta, eta + 1, (2, N))
    # Each lane and word of a block, in both polynomials and in blocks from the first to the last.
    for case in range(32):
        index = case // 16, 64 * (case % 4) + case // 4 % 4 + 4 * (case * 5 % 16)
        addend = -products(terms, s)
        addend[index] += rng.choice([-BOUND, BOUND])
        assert not add(library, eta, terms, s, addend, keep=keep)[0]


@SETS
def test_a_lone_polynomial_is_checked_without_being_written(library, rng, tau, eta):
    terms, s = random_terms(rng, tau), rng.integers(-eta, eta + 1, (2, N))
    addend = rng.choice([1 - BOUND, BOUND - 1], (2, N)) - products(terms, s)
    within, after = add(library, eta, terms, s, addend, polys=1, keep=False)
    assert within
    assert np.array_equal(after, addend[:1])


@pytest.mark.parametrize("eta", ETA_BITS)
def test_decoding_refuses_every_value_past_eta(library, rng, eta):
    for value in range(2 * eta + 1, 2 ** ETA_BITS[eta]):
        for poly in (0, 1):
            stored = rng.integers(0, 2 * eta + 1, (2, N))
            stored[poly, rng.integers(N)] = value
            assert not decode(library, eta, stored, negate=poly)[0]


@pytest.mark.parametrize("tau", [39, 49, 60])
def test_the_wide_product_is_exact(library, rng, tau):
    for index, a in enumerate(extreme_and_random(rng, -4096, 4096)):
        terms = random_terms(rng, tau) if index % 3 else np.arange(tau) + index % 2 * (512 - tau)
        table, out = np.zeros(640, np.uint32), words(a)
        library.call("spicule_sparse_wide_table", table, out.tobytes())
        arguments = table.tobytes(), terms.astype(np.uint16).tobytes(), tau
        library.call("spicule_sparse_wide_product", out, *arguments)
        assert np.array_equal(out, times_challenge(terms, a))


@pytest.mark.parametrize("groups", [1, 2])
def test_a_kept_product_is_added_lane_by_lane(library, rng, groups):
    lanes = rng.integers(0, 256, (16, groups, 2, 4, 4), np.uint8)  # Block, group, poly, word, lane.
    addend, out = rng.integers(-BOUND, BOUND, N), words(np.zeros(N))
    library.call(f"spicule_sparse_sum_{groups}", out, words(addend).tobytes(), lanes.tobytes(), -78)
    product = lanes[:, :, 0].sum(axis=1, dtype=int).transpose(2, 0, 1).reshape(N)
    assert np.array_equal(out, addend + product - 78)
