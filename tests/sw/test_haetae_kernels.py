"""HAETAE's kernels, at the ends of the ranges that sw/arch/haetae.h states."""

from itertools import count

import numpy as np
import pytest

import haetae_model as model
import lattice
from haetae_model import N, Q
from lattice import extreme_and_random, words

NTT_BOUND = 2**20
RADIX = 2**32 % Q


@pytest.fixture
def rng():
    return np.random.default_rng(64513)


@pytest.mark.parametrize(("kernel", "bound"), [("ntt", 2**17 - 1), ("ntt_small", 4)])
def test_ntt(library, rng, kernel, bound):
    for a in extreme_and_random(rng, -bound, bound, 2):
        out, in_place = words(np.zeros(N)), words(a)
        library.call(f"spicule_haetae_{kernel}", out, words(a).tobytes())
        library.call(f"spicule_haetae_{kernel}", in_place, in_place)
        assert np.array_equal(out % Q, model.ntt(a))
        assert np.array_equal(in_place, out)
        assert np.abs(out).max() <= NTT_BOUND


def test_inverse_ntt(library, rng):
    for a in extreme_and_random(rng, 1 - 2 * Q, 2 * Q - 1, 2):
        out = words(a)
        library.call("spicule_haetae_invntt", out)
        assert np.array_equal(out % Q, model.inverse_ntt(a) * RADIX % Q)
        assert np.abs(out).max() < 0.77 * Q


def ends_and_middles(rng, low, high, polys, also=()):
    """Each coefficient is, in all polynomials alike, one end or the other, or else random."""
    alike = np.broadcast_to(rng.choice([low, high, *also], N), (polys, N))
    return np.where(np.arange(N) % 2, alike, rng.integers(low, high, (polys, N), endpoint=True))


@pytest.mark.parametrize("form", ["row", "extended"])
@pytest.mark.parametrize("columns", [3, 5, 6])
def test_row_product(library, rng, form, columns):
    row = ends_and_middles(rng, 0, Q - 1, columns, also=[Q - 2])
    v = ends_and_middles(rng, -NTT_BOUND, NTT_BOUND, columns + 1)
    out = words(ends_and_middles(rng, -NTT_BOUND, NTT_BOUND, 1, also=[NTT_BOUND - 1])[0])
    expected = (row * v[:-1]).sum(0) + (form == "extended") * out * v[-1]
    kernel = f"spicule_haetae_{form}_product_{columns}"
    library.call(kernel, out, words(row).tobytes(), words(v).tobytes())
    assert np.array_equal(out.astype(np.int64) * RADIX % Q, expected % Q)
    assert np.abs(out).max() < 2 * Q


def test_product_of_one_column(library, rng):
    bound = 2**22 + 2**17 if library.name == "m3" else 9 * lattice.Q
    row, v = ends_and_middles(rng, 0, lattice.Q - 1, 1), ends_and_middles(rng, -bound, bound, 1)
    out = words(v[0])
    library.call("spicule_poly_row_product_1", out, words(row).tobytes(), out)
    assert not lattice.residues(out.astype(np.int64) * lattice.RADIX - row * v).any()
    assert np.abs(out).max() < lattice.Q


def test_spectrum(library, rng):
    spectrum, total = words(np.zeros((3, N))), 0
    for s in (*extreme_and_random(rng, -7, 7, 1), *rng.integers(-2, 3, (4, N))):
        library.call("spicule_haetae_spectrum_add", spectrum, words(s).tobytes())
        total += model.power(s)
        assert np.array_equal(spectrum[2], total.astype(np.int32))


def product_just_below(edge):
    return next((m, (edge - 1) // m) for m in count(2**37) if (edge - 1) % m < 2**31)


def test_scale_rounds_three_times_and_works_in_place(library, rng):
    factor = 2**84 + int(rng.integers(2**62)) * 2**21 + 1
    cases = [(factor, [0, 167 * 2**56 - 1, 2**32 - 1, 2**32])]
    # Products on both sides of where a result goes up, with each rounding's term deciding once.
    for edge in (2**122, 2**122 - 2**59, 2**122 - 2**59 - 2**31):
        magnitude, factor = product_just_below(edge)
        assert edge - 2**31 <= magnitude * factor < edge
        cases += [(factor, [magnitude])]
    for factor, special in cases:
        drawn = rng.integers(2**62, size=N - len(special), dtype=np.uint64)
        magnitudes = [*special, *map(int, drawn)]
        signs = rng.bytes(32)
        samples = np.frombuffer(np.array(magnitudes, np.uint64).tobytes() + signs, np.int32).copy()
        shifted = (factor << 5).to_bytes(12, "little")
        squares = library.call("spicule_haetae_scale", samples, samples, shifted)
        y = np.array([model.scaled(each, factor) for each in magnitudes])
        assert np.array_equal(samples[:N], y * (1 - 2 * model.unpack(signs, 1)[0]))
        assert (squares - sum(int(each) ** 2 for each in y)) % 2**32 == 0
