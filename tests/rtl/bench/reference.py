"""What the accelerator should compute, from hashlib, dilithium-py and the model of HAETAE."""

import hashlib
import io
from functools import cache
from unittest import mock

from dilithium_py.polynomials import polynomials

import gaussian_model
from bench.registers import words

Q = 8380417
RATES = {
    "sha3_224": 144,
    "sha3_256": 136,
    "sha3_384": 104,
    "sha3_512": 72,
    "shake128": 168,
    "shake256": 136,
}
MLDSA_SEED_OF = {
    "uniform": "UNIFORM_SEED",
    "small2": "SECRET_SEED",
    "small4": "SECRET_SEED",
    "mask17": "SECRET_SEED",
    "mask19": "SECRET_SEED",
    "challenge": "CHALLENGE_SEED",
    "exponents": "CHALLENGE_SEED",
}
HAETAE_SEED_OF = {
    "uniform16": "UNIFORM_SEED",
    "ternary": "SECRET_SEED",
    "gaussian": "SECRET_SEED",
    "gaussian257": "SECRET_SEED",
}
SEED_OF = MLDSA_SEED_OF | HAETAE_SEED_OF
ACCEPTING = {"gaussian": 256, "gaussian257": 257}
CHALLENGES = ("challenge", "exponents")
ROWS = [sample for sample in MLDSA_SEED_OF if sample not in CHALLENGES]
MAX_TAU = 64

_ring = polynomials.PolynomialRing()


def kinds(config):
    return list(SEED_OF if config.gaussian else MLDSA_SEED_OF)


def digest(function, message, shake_length=32):
    if function.startswith("shake"):
        return hashlib.new(function.replace("shake", "shake_"), message).digest(shake_length)
    return hashlib.new(function, message).digest()


def _sample(sample, seed, nonce):
    if sample == "uniform":
        return _ring.rejection_sample_ntt_poly(seed, nonce >> 8, nonce & 255)
    if sample.startswith("small"):
        return _ring.rejection_bounded_poly(seed, nonce, int(sample[5:]))
    if sample.startswith("mask"):
        return _ring.sample_mask_polynomial(seed, 0, nonce, 1 << int(sample[4:]))
    return _ring.sample_in_ball(seed, nonce)


def polynomial(sample, seed, nonce, script=b""):
    """Its coefficients, and the sponge output that they took. For a challenge, `nonce` is tau.

    `script` stands in for the first bytes of that output.
    """
    function = "shake128" if sample == "uniform" else "shake256"
    stream = io.BytesIO()

    def sponge(message):
        stream.write(script + digest(function, message, len(script) + 2000)[len(script) :])
        stream.seek(0)
        return stream

    with mock.patch.object(polynomials, function, sponge):
        coefficients = list(_sample(sample, seed, nonce).coeffs)
    if sample != "uniform":
        coefficients = [(c + Q // 2) % Q - Q // 2 for c in coefficients]
    return coefficients, stream.getvalue()[: stream.tell()]


@cache
def _haetae_words(sample, seed, nonce, script):
    shake = hashlib.shake_128 if sample == "uniform16" else hashlib.shake_256
    length = len(script) + (8000 if sample in ACCEPTING else 800)
    output = script + gaussian_model.stream(shake, seed, nonce, length)[len(script) :]
    if sample in ACCEPTING:
        poly = gaussian_model.parse_gaussian(output, ACCEPTING[sample])
        return words(bytes(poly) + poly.sum_of_squares.to_bytes(12, "little"))
    parse = gaussian_model.parse_uniform if sample == "uniform16" else gaussian_model.parse_ternary
    return [c % 2**32 for c in parse(output)]


def slot_words(sample, seed, nonce, script=b""):
    """A Gaussian polynomial's run on into the next two slots."""
    if sample in HAETAE_SEED_OF:
        return _haetae_words(sample, seed, nonce, script)
    coefficients, output = polynomial(sample, seed, nonce, script)
    if sample != "exponents":
        return [c % 2**32 for c in coefficients]

    # FIPS 204, Algorithm 29, following each term as it moves.
    signs, draws, places = int.from_bytes(output[:8], "little"), iter(output[8:]), []
    for i in range(256 - nonce, 256):
        j = next(j for j in draws if j <= i)
        places = [*(i if place == j else place for place in places), j]
    negative = [signs >> term & 1 for term in range(nonce)]
    assert [coefficients[place] for place in places] == [1 - 2 * sign for sign in negative]
    exponents = [place + 256 * sign for place, sign in zip(places, negative, strict=True)]
    return exponents + [0] * (MAX_TAU - nonce)
