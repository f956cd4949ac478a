"""Verification at the edges of what FIPS 204 accepts.

Under a public key whose t1 is zero, w does not depend on the challenge. So a test can choose z and
the hints freely, and still make the signature consistent.
"""

import hashlib

import numpy as np
import pytest

import lattice
from lattice import N, Q, pack
from mldsa import EVERYWHERE, INVALID, OK, ON_THE_CORE, draw, formatted, reference_keys

MESSAGE = b"chosen"


class Forger:
    def __init__(self, reference):
        self.set = reference
        self.pk = draw("rho") + bytes(320 * reference.k)
        self.parts = (Q - 1) // (2 * reference.gamma_2)
        self.z_limit = reference.gamma_1 - reference.beta - 1
        self.rng = np.random.default_rng(reference.k)
        matrix = reference._expand_matrix_from_seed(self.pk[:32])
        rows, columns = range(reference.k), range(reference.l)
        self.a_hat = np.array([[matrix[i, j].coeffs for j in columns] for i in rows])

    def random_z(self):
        return self.rng.integers(-self.z_limit, self.z_limit, (self.set.l, N))

    def w(self, z):
        z_hat = np.array([lattice.ntt(poly) for poly in z])
        return np.array([lattice.inverse_ntt(row) for row in (self.a_hat * z_hat).sum(axis=1)])

    def sign(self, z, hints=None, encoded=None):
        """`hints` lists the indices of each row. `encoded` takes the place of their encoding."""
        hints = hints or [[]] * self.set.k
        high, low = lattice.decompose(self.w(z), self.parts)
        for row, indices in enumerate(hints):
            for i in set(indices):
                high[row, i] += 1 if low[row, i] > 0 else -1
        w1 = pack(high.ravel() % self.parts, 6 if self.parts == 44 else 4)
        mu = hashlib.shake_256(hashlib.shake_256(self.pk).digest(64) + formatted(MESSAGE))
        c_tilde = hashlib.shake_256(mu.digest(64) + w1).digest(self.set.c_tilde_bytes)
        packed_z = pack(self.set.gamma_1 - z.ravel(), self.set.gamma_1.bit_length())
        return c_tilde + packed_z + (encoded or self.encode(hints))

    def encode(self, hints):
        indices = bytes(index for row in hints for index in row)
        return indices.ljust(self.set.omega, b"\0") + bytes(np.cumsum([*map(len, hints)]).tolist())


@pytest.fixture
def forger(scheme):
    return Forger(scheme.reference)


@EVERYWHERE
def test_any_number_of_hints_up_to_omega_is_valid(scheme, forger):
    k, omega = forger.set.k, forger.set.omega
    others = [[]] * (k - 1)
    spread = [sorted(forger.rng.choice(N, omega // k, replace=False).tolist()) for _ in range(k)]
    for hints in (None, [range(omega), *others], [*others, range(N - omega, N)], spread):
        sig = forger.sign(forger.random_z(), hints)
        assert scheme.verify(forger.pk, MESSAGE, sig) == OK
    assert scheme.reference.verify(forger.pk, MESSAGE, sig)


@EVERYWHERE
def test_malformed_hints_are_invalid(scheme, forger):
    z, k, omega = forger.random_z(), forger.set.k, forger.set.omega
    others = [[]] * (k - 1)
    for row in ([5, 5], [0, 0], [9, 5]):
        for hints in ([row, *others], [*others, row]):
            assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints)) == INVALID

    hints = [[5, 9], *others]
    assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints)) == OK
    padding, falling, too_many = [(2, 1), (omega - 1, 1)], [(omega + 1, 1), (-1, 0)], [(-1, 255)]
    for offset, value in [*padding, *falling, *too_many, (-1, omega + 1)]:
        encoded = bytearray(forger.encode(hints))
        encoded[offset] = value
        assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints, encoded)) == INVALID


@EVERYWHERE
def test_z_is_valid_up_to_its_bound_and_no_further(scheme, forger):
    for place, sign in (((0, 0), 1), ((-1, -1), -1), ((1, 17), -1), ((2, 128), 1)):
        z = forger.random_z()
        z[place] = sign * forger.z_limit
        assert scheme.verify(forger.pk, MESSAGE, forger.sign(z)) == OK
        z[place] += sign
        assert scheme.verify(forger.pk, MESSAGE, forger.sign(z)) == INVALID


@EVERYWHERE
def test_a_hint_on_a_low_part_of_zero_moves_down(scheme, forger):
    z = np.zeros((forger.set.l, N), int)
    hints = [[0, 100, 255]] * forger.set.k
    assert scheme.verify(forger.pk, MESSAGE, forger.sign(z, hints)) == OK


@EVERYWHERE
def test_extreme_z_does_not_overflow(scheme, forger):
    for poly in lattice.extreme_and_random(forger.rng, -forger.z_limit, forger.z_limit, count=1):
        sig = forger.sign(np.tile(poly, (forger.set.l, 1)))
        assert scheme.verify(forger.pk, MESSAGE, sig) == OK


@EVERYWHERE
def test_a_changed_byte_or_length_is_invalid(scheme, name):
    pk, sk = reference_keys(name)
    _, sig = scheme.sign(sk, MESSAGE)
    assert scheme.verify(pk, MESSAGE, sig) == OK
    for wrong in (sig[:-1], sig + b"\0", b"", bytes(len(sig))):
        assert scheme.verify(pk, MESSAGE, wrong) == INVALID
    c_end = scheme.reference.c_tilde_bytes
    for offset in (0, c_end - 1, c_end, len(sig) // 2, len(sig) - 1):
        changed = bytearray(sig)
        changed[offset] ^= 1
        assert scheme.verify(pk, MESSAGE, changed) == INVALID
    for offset in (0, 32, len(pk) - 1):
        changed = bytearray(pk)
        changed[offset] ^= 1
        assert scheme.verify(bytes(changed), MESSAGE, sig) == INVALID


@ON_THE_CORE
def test_verification_erases_its_working_memory(scheme, forger, where):
    """FIPS 204 section 3.6.3."""
    erased = bytes(1900 if "small" in where else 1024 * (forger.set.l + 2))
    sig = forger.sign(forger.random_z())
    mu = hashlib.shake_256(hashlib.shake_256(forger.pk).digest(64) + formatted(MESSAGE)).digest(64)
    for message, verdict in ((MESSAGE, OK), (b"other", INVALID)):
        assert scheme.verify(forger.pk, message, sig) == verdict
        residue = scheme.library.stack_residue
        assert mu[:8] not in residue and erased in residue
