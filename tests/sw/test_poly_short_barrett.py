"""The Cortex-M3's multiplication and reduction, over the ranges that short_barrett.inc states."""

from pathlib import Path

import numpy as np
import pytest

from lattice import N, Q, residues, words
from spicule.config import CORES, Offload, System
from spicule.generate.twiddles import MLDSA

CENTRED_BOUND = 2**22 + 2**17
LARGEST_OUTPUT = 12 * Q  # Of an NTT, before it is centred.


@pytest.fixture
def m3(library_on):
    probes = Path(__file__).with_name("short_barrett_probes.S")
    return library_on(System(CORES["m3"], Offload.NONE), [probes])


def test_centring_at_each_change_of_the_quotient(m3):
    edges = range(2**22 - 12 * 2**23, 12 * 2**23, 2**23)
    largest = max(m3.call("probe_centre", edge - 100, edge + 100) for edge in edges)
    assert 2**22 < largest <= CENTRED_BOUND


@pytest.mark.slow
def test_centring_of_every_value(m3):
    for first in range(-LARGEST_OUTPUT, LARGEST_OUTPUT, Q):
        assert Q // 2 <= m3.call("probe_centre", first, first + Q) <= CENTRED_BOUND


def operands(rng, bound):
    """The quotient errs most where the low 15 bits are all zeros or all ones, and far from 0."""
    highs = np.concatenate(
        [[-bound >> 15, (bound >> 15) - 1], rng.integers(-bound, bound, 62) >> 15]
    )
    lows = [0, 1, 2**15 - 1, rng.integers(2**15)]
    return np.add.outer(highs << 15, lows).reshape(N)


def product(m3, b, twiddle):
    out = words(b)
    m3.call("probe_multiply", out, words(twiddle).tobytes())
    assert np.array_equal(residues(out), b * twiddle[0] % Q)
    return np.abs(out.astype(np.int64))


def test_every_twiddle_keeps_its_bound(m3):
    rng = np.random.default_rng(3)
    for k in range(1, N):
        for factor in (MLDSA.zeta(k), -MLDSA.zeta(k)):  # The inverse's are the negatives.
            b = operands(rng, 2**30)
            assert (product(m3, b, MLDSA.short_barrett(factor)) <= Q + Q * abs(b) / 2**31).all()


def test_the_last_layer_takes_sums_of_256_inputs(m3):
    rng = np.random.default_rng(4)
    for factor in (1, MLDSA.inverse_zetas(1)[0]):
        twiddle = MLDSA.short_barrett(factor * MLDSA.inverse_scale, nearest=True)
        assert product(m3, operands(rng, 256 * Q), twiddle).max() < 3 * Q
