"""The library's ML-DSA behind Python calls, beside dilithium-py's."""

import hashlib
from dataclasses import dataclass
from functools import cache

import pytest
from dilithium_py import ml_dsa

from harness import Misaligned
from spicule.config import CORES, Memory, Offload, Products, System

OK, INVALID, BAD_ARGUMENT, BAD_KEY, BAD_ACCELERATOR, TOO_MANY_ATTEMPTS = range(0, -6, -1)
SIZES = {44: (1312, 2560, 2420), 65: (1952, 4032, 3309), 87: (2592, 4896, 4627)}
RND = bytes(range(32))

# Each set of kernels and each source of samples meets every parameter set.
SYSTEMS = [(where, name) for where in ("native", "none", "sample") for name in SIZES]
SYSTEMS += [("permute", 44), ("sponge", 65)]
SYSTEMS += [("m3 sample", 44), ("m3 none", 65), ("m3 sample", 87)]
SYSTEMS += [("native ntt", name) for name in SIZES]
SYSTEMS += [("m3 none ntt", 44), ("m3 sample ntt", 65), ("sample ntt", 87)]
SYSTEMS += [("m55 sample", name) for name in SIZES]
SYSTEMS += [("m55 none", 65), ("m55 none", 87)]
SYSTEMS += [(where, name) for where in ("native small", "sample small") for name in SIZES]
SYSTEMS += [("m3 none small", 44), ("vexriscv sample", 44)]
SYSTEMS += [("a53 sample", 44), ("a53 sample", 87), ("a53 none", 65)]
# Each of these needs a build of its own.
RARE_SYSTEMS = [("none small", 44), ("none small", 65), ("none small", 87), ("permute small", 65)]
RARE_SYSTEMS += [("sponge small", 87), ("m3 sample small", 65), ("m3 sample small", 87)]
RARE_SYSTEMS += [("m55 none small", 44), ("m55 sample small 2 slots", 87), ("none ntt small", 87)]
RARE_SYSTEMS += [("m3 sample ntt small", 44), ("sample 4 slots", 44), ("sample ntt 3 slots", 87)]
RARE_SYSTEMS += [("native ntt small", 65), ("sample 4 slots", 65), ("vexriscv sample small", 44)]
RARE_SYSTEMS += [("sample 2 slots", 44), ("sample 2 slots", 87)]
RARE_SYSTEMS += [("vexriscv sample", 65), ("vexriscv sample ntt", 87), ("vexriscv none", 44)]


def on_systems(usual, rare):
    slow = [pytest.param(*system, marks=pytest.mark.slow) for system in rare]
    return pytest.mark.parametrize(("where", "name"), [*usual, *slow])


def _simulated(systems):
    return [system for system in systems if "native" not in system[0]]


EVERYWHERE = on_systems(SYSTEMS, RARE_SYSTEMS)
ON_THE_CORE = on_systems(_simulated(SYSTEMS), _simulated(RARE_SYSTEMS))


def system_at(where):
    """`where` is an offload level or "native", and any of a core, "ntt", "small" and "N slots"."""
    words = where.split()
    return System(
        CORES[words[0] if words[0] in CORES else "m4"],
        next((level for level in Offload if level in words), Offload.NONE),
        products=Products.NTT if "ntt" in words else Products.SPARSE,
        memory=Memory.SMALL if "small" in words else Memory.FAST,
        slots=int(words[-2]) if "slots" in words else System.slots,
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
