"""HAETAE's verifier at its bound, and on encodings that no signer makes."""

import math

import numpy as np
import pytest

from haetae import scheme_on
from haetae_model import MODELS, N, Q, rans_encode, rounded, unpack
from mldsa import INVALID, OK, RND, draw
from spicule.generate.haetae import SETS

MESSAGE = b"message"
WITH_EACH_SET = pytest.mark.parametrize(
    ("where", "name"), [("native", 2), ("native", 3), ("native", 5), ("gaussian", 2)]
)
WITH_A_FORGER = pytest.mark.parametrize(("where", "name"), [("native", 5), ("gaussian", 5)])


@pytest.fixture
def scheme(native_library, library_on, where, name):
    return scheme_on(native_library, library_on, where, name)


class Forger:
    """Under a HAETAE-5 key whose b is zero, z1's first polynomial matters only by its parity."""

    model = MODELS[5]
    pk = draw("rho").ljust(model.sizes[0], b"\0")

    def __init__(self, seed):
        model, rng = self.model, np.random.default_rng(seed)
        self.z1 = rng.normal(0, 400, (model.l, N)).astype(int)
        self.hints = rng.normal(0, 3.3, (model.k, N)).round().astype(int) % model.parts
        self.hints[0, :2] = 16, model.parts - 16  # The last that have symbols.
        parity = rng.integers(2, size=N)
        u = model.lift(model.times_matrix(self.pk, self.z1), parity)
        w1 = (model.high_bits(u) + self.hints) % model.parts
        doubled = model.alpha * w1 - u
        doubled[0] += parity
        self.z2 = ((doubled + Q) % (2 * Q) - Q) >> 1
        self.c = model.challenge(w1, parity, model.mu(self.pk, MESSAGE))
        self.z1[0] = (parity + self.c) % 2

    @property
    def norm(self):
        return int((self.z1**2).sum() + (self.z2**2).sum())

    def stretch(self, norm):
        """Even coefficients add multiples of 4."""
        for i in np.flatnonzero(self.z1[0] == 0):
            self.z1[0, i] = 2 * min(math.isqrt((norm - self.norm) // 4), 1215)
        return self.norm == norm

    def code(self, index, **departures):
        """Of z1's high parts, or of the hints."""
        nearest = (self.hints.ravel() + 252) % 504 - 252
        sources = [
            (rounded(self.z1, 8).ravel() + 9, SETS[5].z_frequencies),
            (nearest % 33, SETS[5].hint_frequencies),
        ]
        return rans_encode(*sources[index], **departures)

    def signature(self, codes=None):
        return self.model.assemble(self.c, self.z1, codes or self.model.codes(self.z1, self.hints))


@WITH_A_FORGER
@pytest.mark.parametrize(("excess", "verdict"), [(0, OK), (1, INVALID)])
def test_the_norm_at_its_bound(scheme, excess, verdict):
    forgers = (Forger(seed) for seed in range(100))
    forger = next(each for each in forgers if each.stretch(Forger.model.norms[2] + excess))
    assert scheme.verify(forger.pk, MESSAGE, forger.signature()) == verdict


@WITH_A_FORGER
@pytest.mark.parametrize("index", [0, 1], ids=["z", "hints"])
def test_only_the_encoders_code_is_taken(scheme, index):
    def starts_too_high(forger):
        return forger.code(index, last_shift=22) != forger.code(index)

    forger = next(filter(starts_too_high, map(Forger, range(100))))
    codes = [forger.code(0), forger.code(1)]
    assert scheme.verify(forger.pk, MESSAGE, forger.signature(codes)) == OK
    # All but the one that is cut short hold the same symbols.
    for other in (
        codes[index] + b"\0",
        codes[index][:-1],
        forger.code(index, state=2**23 + 1),
        forger.code(index, last_shift=13),
        forger.code(index, last_shift=22),
    ):
        changed = [*codes[:index], other, *codes[index + 1 :]]
        assert scheme.verify(forger.pk, MESSAGE, forger.signature(changed)) == INVALID


@WITH_EACH_SET
def test_a_changed_signature_is_refused(scheme, name):
    model = MODELS[name]
    pk, sk = model.keygen(bytes(32))
    sig, _ = model.sign(sk, MESSAGE, b"context", RND)
    lengths_at = 32 + N * model.l
    used = lengths_at + 2 + sum(model.least_bytes) + sig[lengths_at] + sig[lengths_at + 1]
    assert used < len(sig), "some padding is left to change"
    assert unpack(sig[:32], 1).sum() <= model.tau

    def verdict(changed):
        return scheme.verify(pk, MESSAGE, changed, b"context")

    edges = [0, 31, 32, *range(lengths_at - 1, lengths_at + 6), used - 1, used, len(sig) - 1]
    for at in range(len(sig)) if scheme.library.name == "native" else edges:
        assert verdict(sig[:at] + bytes([sig[at] ^ 1 << at % 8]) + sig[at + 1 :]) == INVALID, at
    for lengths in (b"\0\0", b"\xff\0", b"\0\xff", b"\xff\xff"):
        assert verdict(sig[:lengths_at] + lengths + sig[lengths_at + 2 :]) == INVALID
    for whole in (sig[:-1], sig + b"\0", b"", bytes(len(sig)), b"\xff" * len(sig)):
        assert verdict(whole) == INVALID
    assert verdict(sig) == OK
