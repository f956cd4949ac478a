"""Faults that other implementations of ML-DSA and Keccak have shipped, each on every core.

Divisions in the fast profile are sought in test_mldsa_signing.py, and what zeroize leaves in the
accelerator in tests/rtl/cases_zeroize.py.
"""

import re
from itertools import cycle, product

import numpy as np
import pytest

import lattice
from hashing import FUNCTIONS, SHAKE128, SHAKE256
from lattice import N, Q, pack
from mldsa import (
    BAD_ARGUMENT,
    INVALID,
    OK,
    SIZES,
    draw,
    formatted,
    reference_keys,
    reference_signature,
    system_at,
)
from spicule import firmware, tools
from spicule.config import CORES, Offload
from test_mldsa_verifying import MESSAGE, Forger
from test_sha3 import Hash, hash_at_once

QUICK = {*(f"{core} sample" for core in CORES), "m3 none", "m4 none", "m55 none"}
QUICK |= {"m4 permute", "m4 sponge", "m4 sample small", "m3 none small"}
SMALL = ["m4 sample small", "m3 none small", "m55 sponge small", "m4 permute small"]
SMALL += [f"{core} sample small" for core in CORES if core not in ("m3", "m4", "m55")]
PLACES = [f"{core} {level}" for level, core in product(Offload, CORES)] + SMALL


def systems(names, places=PLACES):
    return pytest.mark.parametrize(
        ("where", "name"),
        [
            pytest.param(where, name, marks=() if where in QUICK else pytest.mark.slow)
            for where, name in zip(places, cycle(names))
        ],
    )


# With an odd turn in the cycle, no core is left with one parameter set.
EVERY_SYSTEM = systems([44, 65, 87, 65, 44, 87, 44])


@pytest.fixture
def forger(scheme):
    return Forger(scheme.reference)


def verdict(scheme, forger, *parts):
    return scheme.verify(forger.pk, MESSAGE, forger.sign(*parts))


@EVERY_SYSTEM
def test_hints_from_none_to_omega_and_malformed(scheme, forger):
    z, omega, others = forger.random_z(), forger.set.omega, [[]] * (forger.set.k - 1)
    for hints in (None, [*others, range(omega)]):
        assert verdict(scheme, forger, z, hints) == OK
    for row in ([5, 5], [9, 5]):
        assert verdict(scheme, forger, z, [*others, row]) == INVALID

    hints = [[5, 9], *others]
    assert verdict(scheme, forger, z, hints) == OK
    for fault, offset, value in (("padding", 2, 1), ("falls", -1, 1), ("passes", -1, omega + 1)):
        encoded = bytearray(forger.encode(hints))
        encoded[offset] = value
        assert verdict(scheme, forger, z, hints, encoded) == INVALID, fault


@EVERY_SYSTEM
def test_z_at_its_bound(scheme, forger):
    for place, sign in (((0, 0), 1), ((-1, -1), -1)):
        z = forger.random_z()
        z[place] = sign * forger.z_limit
        assert verdict(scheme, forger, z) == OK
        z[place] += sign
        assert verdict(scheme, forger, z) == INVALID


def z_that_gives(forger, target):
    """A z for which the first coefficient of w is `target`. It is linear in z[0][0]."""
    factor = int(lattice.inverse_ntt(forger.a_hat[0, 0])[0])
    other_factor = int(lattice.inverse_ntt(forger.a_hat[0, 1])[0])
    z = forger.random_z()
    z[:2, 0] = 0
    missing = target - int(forger.w(z)[0, 0])
    z[1, 0], z[0, 0] = next(
        (other, solved)
        for other in range(forger.z_limit)
        if (solved := (missing - other * other_factor) * pow(factor, -1, Q) % Q) <= forger.z_limit
    )
    assert forger.w(z)[0, 0] == target
    return z


@EVERY_SYSTEM
def test_use_hint_at_a_low_part_of_zero_and_where_decompose_wraps(scheme, forger):
    gamma2, hints = forger.set.gamma_2, [[0], *[[]] * (forger.set.k - 1)]
    for w in (0, 1, gamma2, gamma2 + 1, 2 * gamma2, Q - 1 - gamma2, Q - gamma2, Q - 1):
        z = z_that_gives(forger, w)
        assert verdict(scheme, forger, z) == OK, w
        assert verdict(scheme, forger, z, hints) == OK, w
    assert scheme.reference.verify(forger.pk, MESSAGE, forger.sign(z, hints))


@systems([87])
def test_extreme_keys_and_signatures_do_not_overflow(scheme, forger):
    # 1023 * 2^13 is q - 1, so the largest t1 moves w too little to change most high parts.
    forger.pk = forger.pk[:32] + pack(np.full(forger.set.k * N, 1023), 10)
    limit, period = forger.z_limit, np.arange(N) & 1
    for poly in (np.full(N, limit), np.full(N, -limit), np.where(period, limit, -limit)):
        assert verdict(scheme, forger, np.tile(poly, (forger.set.l, 1))) == OK

    _, sk = reference_keys(87)
    secrets = (forger.set.k + forger.set.l) * 96
    extreme = sk[:128] + bytes(secrets) + sk[128 + secrets :]  # s1 and s2 are all eta.
    assert scheme.sign(extreme, MESSAGE) == (
        OK,
        reference_signature(87, extreme, formatted(MESSAGE)),
    )


@EVERY_SYSTEM
def test_contexts_and_lengths_at_odd_addresses(scheme, name):
    pk, sk = reference_keys(name)
    scheme.misaligned_by = 1
    assert scheme.keygen(draw(0)) == (OK, pk, sk)
    for context, scheme.misaligned_by in ((draw("context", 255), 3), (b"", 1)):  # b"" goes as null.
        sig = reference_signature(name, sk, formatted(MESSAGE, context))
        assert scheme.sign(sk, MESSAGE, context) == (OK, sig)
        assert scheme.verify(pk, MESSAGE, sig, context) == OK

    assert scheme.sign(sk, MESSAGE, bytes(256)) == (BAD_ARGUMENT, bytes(SIZES[name][2]))
    assert scheme.verify(pk, MESSAGE, sig, bytes(256)) == BAD_ARGUMENT
    for wrong in (sig[:-1], sig + b"\0"):
        assert scheme.verify(pk, MESSAGE, wrong) == INVALID


@systems([44])
def test_padding_in_one_byte_and_a_partial_word_after_a_block(scheme):
    for function, past_the_block in product(FUNCTIONS, (-1, 1, 3)):
        message = draw(function, function.rate + past_the_block)
        digest = hash_at_once(scheme.library, function, message, offsets=(1, past_the_block % 3))
        assert digest == function.expected(message, len(digest))


@systems([44])
def test_squeezing_across_blocks_and_then_wiping(scheme):
    for function in (SHAKE128, SHAKE256):
        stream = Hash(scheme.library, function)
        stream.update(MESSAGE)
        steps = (function.rate - 1, 3, 3 * function.rate + 1, function.rate - 5, 7)
        output = b"".join(stream.squeeze(step) for step in steps) + stream.final()
        assert output == function.expected(MESSAGE, len(output))
        assert stream.is_wiped
        residue = scheme.library.stack_residue
        assert not any(output[at : at + 4] in residue for at in range(len(output) - 3))


@systems([44], SMALL)
def test_the_small_profile_holds_no_division(where, name):
    system = system_at(where)
    objdump = tools.require(system.core.objdump)
    listing = objdump.run("-dr", firmware.build_library(system))
    assert f"<spicule_mldsa{name}_sign>" in listing
    assert not re.findall(r"\t(?:[su]?div|rem)\w*\t.*|\b__\w*(?:div|mod)\w*", listing)
