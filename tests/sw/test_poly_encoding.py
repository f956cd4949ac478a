"""Rounding, hints and packing."""

import numpy as np
import pytest

from harness import Misaligned
from lattice import N, Q, decompose, extreme_and_random, pack, words

HIGH_BITS = {44: 6, 16: 4}
PARTS = pytest.mark.parametrize("parts", HIGH_BITS)
SIGNED_FIELDS = pytest.mark.parametrize(
    ("name", "bits", "top", "limit"),
    [("s", 3, 2, 2), ("s", 4, 4, 4), ("z", 18, 2**17, 2**17 - 79), ("z", 20, 2**19, 2**19 - 197)],
)


@pytest.fixture
def rng():
    return np.random.default_rng(36)


def as_polys(values):
    values = values[np.abs(values) < Q]
    return np.resize(values, (-(-len(values) // N), N))


def around_multiples(step):
    return as_polys(np.add.outer(np.arange(1 - Q, Q, step), np.arange(-2, 3)).ravel())


def check_decompose(library, parts, polys):
    bits = HIGH_BITS[parts]
    for poly in polys:
        w = poly - Q * (poly >= Q - (Q - 1) // (2 * parts))
        high, low = decompose(w, parts)
        raised_low, packed, alone = words(w), bytearray(32 * bits), bytearray(32 * bits)
        library.call(f"spicule_poly_decompose_{parts}", packed, raised_low)
        library.call(f"spicule_poly_high_bits_{parts}", Misaligned(alone, 1), words(w).tobytes())
        assert packed == alone == pack(high, bits)
        assert np.array_equal(raised_low - (Q - 1) // (2 * parts), low)


@PARTS
def test_decompose_at_every_boundary(library, rng, parts):
    check_decompose(library, parts, around_multiples((Q - 1) // (2 * parts)))
    check_decompose(library, parts, extreme_and_random(rng, 1 - Q, Q - 1))


@pytest.mark.slow
@PARTS
def test_decompose_of_every_value(library, parts):
    check_decompose(library, parts, as_polys(np.arange(1 - Q, Q)))


def check_power2round(library, rng, polys):
    for index, t in enumerate(polys):
        s, t1, t0 = rng.integers(-4, 5, N), bytearray(320), bytearray(416)
        inputs = words(t - s).tobytes(), words(s).tobytes()
        outputs = Misaligned(t1, index % 3), Misaligned(t0, index % 2 * 2)
        library.call("spicule_poly_power2round", *outputs, *inputs)
        low = t % Q % 8192
        low -= 8192 * (low > 4096)
        assert t1 == pack((t % Q - low) >> 13, 10)
        assert t0 == pack(4096 - low, 13)


def test_power2round_at_its_boundaries(library, rng):
    check_power2round(library, rng, around_multiples(7 * 4096)[::2])
    check_power2round(library, rng, extreme_and_random(rng, 1 - Q, Q - 1))


@pytest.mark.slow
def test_power2round_of_every_value(library, rng):
    check_power2round(library, rng, as_polys(np.arange(1 - Q, Q)))


@PARTS
def test_hints_tell_where_the_high_part_changes(library, rng, parts):
    gamma2, offset = (Q - 1) // (2 * parts), 79
    for _ in range(8):
        high = rng.choice([0, 0, 1, 2, parts // 2, parts - 1], N)
        r0 = rng.integers(1 - gamma2, gamma2, N)
        ct0 = np.sign(r0) * gamma2 - r0 + rng.integers(-2, 3, N)
        ct0 = np.where(rng.random(N) < 0.8, ct0, rng.integers(-gamma2, gamma2, N))
        ct0 = ct0.clip(1 - gamma2, gamma2 - 1)
        hints, low = bytearray(32), words(r0 + gamma2 - offset)
        arguments = low.tobytes(), words(ct0).tobytes(), pack(high, HIGH_BITS[parts]), offset
        library.call(f"spicule_poly_make_hints_{parts}", hints, *arguments)
        moved, _ = decompose(2 * gamma2 * high + r0 + ct0, parts)
        assert hints == pack(moved != high, 1)


def test_within_sees_each_coefficient(library, rng):
    limit = 95231
    a = rng.choice([-limit, limit], N)
    assert library.call("spicule_poly_within", words(a), limit) & 0xFF == 1
    for i in [*range(17), *range(239, N)]:
        beyond = words(a)
        beyond[i] += np.sign(a[i])
        assert library.call("spicule_poly_within", beyond, limit) & 0xFF == 0


@SIGNED_FIELDS
def test_signed_fields(library, rng, name, bits, top, limit):
    for index, a in enumerate(extreme_and_random(rng, -limit, limit)):
        packed, back = bytearray(32 * bits), words(np.zeros(N))
        library.call(f"spicule_poly_pack_{name}_{bits}", Misaligned(packed, index % 4), words(a))
        assert packed == pack(top - a, bits)
        source = Misaligned(bytes(packed), index % 4)
        assert library.call(f"spicule_poly_unpack_{name}_{bits}", back, source, limit) & 0xFF == 1
        assert np.array_equal(back, a)


@SIGNED_FIELDS
def test_unpacking_reports_a_coefficient_past_the_limit(library, name, bits, top, limit):
    storable = range(top + 1 - 2**bits, top + 1)
    values = [value for value in (limit + 1, -limit - 1, storable[0]) if value in storable]
    for i in [*range(33), N - 1]:
        a, back = np.zeros(N, int), words(np.zeros(N))
        a[i] = values[i % len(values)]
        kernel = f"spicule_poly_unpack_{name}_{bits}"
        assert library.call(kernel, back, pack(top - a, bits), limit) & 0xFF == 0


@pytest.mark.parametrize(("name", "bits"), [("t1", 10), ("t0", 13)])
def test_unpacking_t(library, rng, name, bits):
    for index, stored in enumerate(extreme_and_random(rng, 0, 2**bits - 1)):
        t = words(np.zeros(N))
        library.call(f"spicule_poly_unpack_{name}", t, Misaligned(pack(stored, bits), index % 4))
        assert np.array_equal(t, 4096 - stored if name == "t0" else stored)


def test_wipe_erases_exactly_its_bytes(library):
    for length in [*range(10), 63, 64, 65, 67, 68, 131, 200, 255, 256, 259, 383, 384, 551]:
        for offset in range(4):
            data = bytearray(b"\xff" * length)
            library.call("spicule_wipe", Misaligned(data, offset), length)
            assert data == bytes(length)
