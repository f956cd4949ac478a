"""On seeded random inputs, the library agrees with both `cryptography` and dilithium-py."""

import random

import numpy as np
import pytest
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import mldsa

from mldsa import INVALID, OK, SIZES, formatted, sized

SYSTEMS = [("native", name) for name in SIZES] + [("sample", 44), ("m3 sample", 87)]
SYSTEMS += [("m55 sample", 65), ("native small", 87), ("sample small", 65)]
pytestmark = [
    pytest.mark.parametrize(("where", "name"), SYSTEMS),
    pytest.mark.parametrize(
        "seeds", [range(3), pytest.param(range(3, 60), marks=pytest.mark.slow)]
    ),
]


def draw_case(rng, name):
    """Short messages are as likely as long ones."""
    key = getattr(mldsa, f"MLDSA{name}PrivateKey").from_seed_bytes(rng.randbytes(32))
    message = rng.randbytes(rng.randrange(1 << rng.randrange(13)))
    return key, message, rng.randbytes(rng.choice([0, 255, rng.randrange(256)]))


def cryptography_accepts(name, pk, message, sig, context):
    try:
        getattr(mldsa, f"MLDSA{name}PublicKey").from_public_bytes(pk).verify(sig, message, context)
    except InvalidSignature:
        return False
    return True


def test_keys_and_signatures_go_both_ways(scheme, where, name, seeds):
    for seed in seeds:
        rng = random.Random(f"{where} {name} {seed}")
        key, message, context = draw_case(rng, name)
        scheme.misaligned_by, rnd = rng.randrange(8), rng.randbytes(32)

        pk, sk = scheme.reference.key_derive(key.private_bytes_raw())
        assert scheme.keygen(key.private_bytes_raw()) == (OK, pk, sk), seed
        assert scheme.public_key(sk) == (OK, key.public_key().public_bytes_raw()), seed
        sig = scheme.reference._sign_internal(sk, formatted(message, context), rnd)
        assert scheme.sign(sk, message, context, rnd) == (OK, sig), seed
        assert cryptography_accepts(name, pk, message, sig, context), seed
        theirs = key.sign(message, context)  # Hedged by the library itself.
        assert scheme.verify(pk, message, theirs, context) == OK, (seed, theirs.hex())

        state, mu = np.zeros(64, np.uint32), bytearray(64)
        assert scheme.call("mu_init_pk", state, *sized(context), pk) == OK
        while message:
            cut = rng.randint(0, len(message))
            assert scheme.library.call("spicule_hash_update", state, *sized(message[:cut])) == OK
            message = message[cut:]
        assert scheme.library.call("spicule_hash_final", state, mu, len(mu)) == OK
        assert scheme.call("verify_mu", *sized(sig), mu, pk) == OK, seed


def test_every_change_is_refused_as_the_references_refuse_it(scheme, where, name, seeds):
    for seed in seeds:
        rng = random.Random(f"{where} {name} changed {seed}")
        key, message, context = draw_case(rng, name)
        _, pk, sk = scheme.keygen(key.private_bytes_raw())
        _, sig = scheme.sign(sk, message, context, rng.randbytes(32))
        assert scheme.verify(pk, message, sig, context) == OK, seed

        hint_bytes = scheme.reference.omega + scheme.reference.k
        for index in range(20):
            parts = [bytearray(part) for part in (pk, message, sig, context)]
            part = rng.choice([part for part in parts if part])
            first = 0
            if index % 2:
                part, first = parts[2], len(sig) - hint_bytes
            part[rng.randrange(first, len(part))] ^= rng.randrange(1, 256)
            changed = [bytes(part) for part in parts]
            assert scheme.verify(*changed) == INVALID, (seed, index)
            assert not cryptography_accepts(name, *changed), (seed, index)
            if index < 2:  # It is slow.
                assert not scheme.reference.verify(*changed), (seed, index)
