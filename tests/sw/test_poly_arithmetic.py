"""The NTTs and products, at the ends of the ranges that sw/arch/poly.h states."""

import numpy as np
import pytest

import lattice
from lattice import RADIX, N, Q, extreme_and_random, residues, words
from spicule.config import CORES, Offload, System

PUBLIC_BOUND = 10 * Q - 1


def ntt_bound(library):
    return 2**22 + 2**17 if library.name == "m3" else 9 * Q


@pytest.fixture
def rng():
    return np.random.default_rng(204)


@pytest.mark.parametrize(("kernel", "bound"), [("ntt", Q - 1), ("ntt_small", 4)])
def test_ntt(library, rng, kernel, bound):
    for a in extreme_and_random(rng, -bound, bound):
        out, in_place = words(np.zeros(N)), words(a)
        library.call(f"spicule_poly_{kernel}", out, words(a).tobytes())
        library.call(f"spicule_poly_{kernel}", in_place, in_place)
        assert np.array_equal(residues(out), lattice.ntt(a))
        assert np.array_equal(in_place, out)
        assert np.abs(out).max() <= ntt_bound(library)


def test_public_ntt(library, rng):
    for a in extreme_and_random(rng, 1 - Q, Q - 1):
        out = words(a)
        library.call("spicule_poly_ntt_public", out)
        assert np.array_equal(residues(out), lattice.ntt(a))
        assert np.abs(out).max() <= PUBLIC_BOUND


def test_inverse_ntt(library, rng):
    for a in extreme_and_random(rng, 1 - Q, Q - 1):
        out = words(a)
        library.call("spicule_poly_invntt", out)
        assert np.array_equal(residues(out), lattice.inverse_ntt(a) * RADIX % Q)
        assert np.abs(out).max() < 0.77 * Q


def fold(row):
    folded = row[:-1].copy()
    for j in range(3):
        folded[j] = row[j] << 9 | row[-1] >> 9 * j & 511
    return folded.astype(np.uint32)


def operands(rng, columns, bound):
    """A row, a vector with one polynomial more, and a first value of the output."""
    # The Cortex-M3's estimate errs most where an entry's low bits are ones, and its middle word is
    # largest where the vector's are.
    for entry in (Q - 1, Q - 2, 63):
        for top in (bound, -bound):
            v = top - np.sign(top) * rng.integers(0, 2, (columns + 1, N)) * np.arange(N)
            yield np.full((columns, N), entry), v, np.full(N, bound)
    for _ in range(3):
        v = rng.integers(-bound, bound, (columns + 2, N))
        yield rng.integers(0, Q, (columns, N)), v[:-1], v[-1]


def vector(library, polys):
    """With the gaps of arch/traits.h, which hold what no sum could absorb."""
    gap = int(library.name in ("m33", "m55"))
    return words(np.pad(polys, ((0, 0), (0, gap)), constant_values=0x55555555))


def assert_reduced_product(out, exact):
    assert np.array_equal(residues(out) * RADIX % Q, exact % Q)
    assert np.abs(out).max() < Q


@pytest.mark.parametrize("columns", [4, 5, 7])
@pytest.mark.parametrize("form", ["row", "folded"])
def test_row_product(library, rng, form, columns):
    kernel = f"spicule_poly_{form}_product_{columns}"
    for row, v, first in operands(rng, columns, ntt_bound(library)):
        stored = (fold(row) if form == "folded" else words(row)).tobytes()
        out, overwritten = words(first), vector(library, v[:-1])
        library.call(kernel, out, stored, overwritten.tobytes())
        library.call(kernel, overwritten, stored, overwritten)
        assert_reduced_product(out, (row * v[:-1]).sum(axis=0))
        assert np.array_equal(overwritten, vector(library, [out, *v[1:-1]]))


@pytest.mark.parametrize("columns", [4, 5, 7])
def test_extended_product(library, rng, columns):
    kernel = f"spicule_poly_extended_product_{columns}"
    for row, v, first in operands(rng, columns, PUBLIC_BOUND):
        out = words(first)
        library.call(kernel, out, words(row).tobytes(), vector(library, v).tobytes())
        assert_reduced_product(out, (row * v[:-1]).sum(axis=0) + first * v[-1])


@pytest.mark.parametrize("library", ["native", "m4", "m55"], indirect=True)
def test_pointwise_product(library, rng):
    for _, (b,), a in operands(rng, 0, ntt_bound(library)):
        out = words(a)
        library.call("spicule_poly_pointwise", out, words(b).tobytes())
        assert_reduced_product(out, a * b)


def test_the_cortex_m55_can_do_without_helium(library_on, rng):
    a, cycles = rng.integers(1 - Q, Q, N), []
    for helium in (True, False):
        library, out = library_on(System(CORES["m55"], Offload.NONE, helium=helium)), words(a)
        library.call("spicule_poly_ntt", out, out)
        assert np.array_equal(residues(out), lattice.ntt(a))
        cycles.append(library.cycles)
    assert cycles[0] < cycles[1]
