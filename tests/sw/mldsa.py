"""The library's ML-DSA behind Python calls, beside dilithium-py's."""

import hashlib
from dataclasses import dataclass
from functools import cache

import pytest
from dilithium_py import ml_dsa

from harness import Misaligned

OK, INVALID, BAD_ARGUMENT, BAD_KEY, BAD_ACCELERATOR, TOO_MANY_ATTEMPTS = range(0, -6, -1)
SIZES = {44: (1312, 2560, 2420), 65: (1952, 4032, 3309), 87: (2592, 4896, 4627)}
RND = bytes(range(32))

# Each set of kernels and each source of samples meets every parameter set.
SYSTEMS = [(where, name) for where in ("native", "none", "sample") for name in SIZES]
SYSTEMS += [("permute", 44), ("sponge", 65)]
SYSTEMS += [("m3 sample", 44), ("m3 none", 65), ("m3 sample", 87)]
SYSTEMS += [("native ntt", name) for name in SIZES]
SYSTEMS += [("m3 none ntt", 44), ("m3 sample ntt", 65), ("sample ntt", 87)]
SYSTEMS += [("m55 sample", 44), ("m55 sample", 65), ("m55 none", 65), ("m55 none", 87)]
EVERYWHERE = pytest.mark.parametrize(("where", "name"), SYSTEMS)
ON_THE_CORE = pytest.mark.parametrize(
    ("where", "name"), [system for system in SYSTEMS if "native" not in system[0]]
)


def draw(label, size=32):
    return hashlib.shake_128(str(label).encode()).digest(size)


def formatted(message, context=b""):
    return bytes([0, len(context)]) + context + message


@cache
def reference_keys(name, index=0):
    return getattr(ml_dsa, f"ML_DSA_{name}").key_derive(draw(index))


@cache
def reference_signature(name, sk, m_prime, rnd=RND):
    return getattr(ml_dsa, f"ML_DSA_{name}")._sign_internal(sk, m_prime, rnd)


@dataclass
class Scheme:
    library: object
    name: int
    misaligned_by: int = 0

    prefix = "spicule_mldsa"

    @property
    def reference(self):
        return getattr(ml_dsa, f"ML_DSA_{self.name}")

    def call(self, function, *args):
        buffers = (bytes, bytearray)
        args = [Misaligned(a, self.misaligned_by) if isinstance(a, buffers) else a for a in args]
        return self.library.call(f"{self.prefix}{self.name}_{function}", *args)

    def output(self, index):
        return bytearray(b"\xee" * SIZES[self.name][index])

    def keygen(self, seed):
        pk, sk = self.output(0), self.output(1)
        return self.call("keygen", pk, sk, seed), bytes(pk), bytes(sk)

    def public_key(self, sk):
        pk = self.output(0)
        return self.call("public_key", pk, bytes(sk)), bytes(pk)

    def signature(self, function, *args):
        sig = self.output(2)
        return self.call(function, sig, *args), bytes(sig)

    def sign(self, sk, message, context=b"", rnd=RND):
        return self.signature("sign", *sized(message), *sized(context), bytes(sk), rnd)

    def verify(self, pk, message, sig, context=b""):
        return self.call("verify", *sized(bytes(sig)), *sized(message), *sized(context), pk)


def sized(data):
    """Empty data goes as a null pointer."""
    return data or None, len(data)
