"""Key generation and signing, byte for byte against dilithium-py."""

import hashlib
import re
import struct
import subprocess
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from lattice import N, pack
from mldsa import (
    BAD_ARGUMENT,
    BAD_KEY,
    EVERYWHERE,
    INVALID,
    OK,
    ON_THE_CORE,
    RND,
    SIZES,
    TOO_MANY_ATTEMPTS,
    Scheme,
    draw,
    formatted,
    reference_keys,
    reference_signature,
    sized,
)
from spicule import firmware, tools
from spicule.config import CORES, Offload, System

CAUSES = ("first", "r0", "z", "ct0", "hints")
WRAPPED = [("native", 65), ("native small", 87), ("sample", 87), ("sample small", 44)]
PREHASHES = [
    *("sha256", "sha384", "sha512", "sha224", "sha512_224", "sha512_256"),
    *("sha3_224", "sha3_256", "sha3_384", "sha3_512", "shake_128", "shake_256"),
]


@EVERYWHERE
@pytest.mark.parametrize("index", range(4))
def test_keys_and_signatures_match_at_each_alignment(scheme, name, index):
    scheme.misaligned_by = index
    pk, sk = reference_keys(name, index)
    message = draw("message", [0, 59, 136 - 66 - 1, 3000][index])
    context = draw("context", [0, 255, 0, 1][index])
    rnd = draw("rnd") if index else bytes(32)
    expected = reference_signature(name, sk, formatted(message, context), rnd)

    assert scheme.keygen(draw(index)) == (OK, pk, sk)
    assert scheme.public_key(sk) == (OK, pk)
    assert scheme.sign(sk, message, context, rnd) == (OK, expected)
    assert scheme.verify(pk, message, expected, context) == OK
    assert scheme.verify(pk, message + b"\0", expected, context) == INVALID
    assert scheme.verify(pk, message, expected, context[1:] or b"\0") == INVALID


@EVERYWHERE
def test_every_way_to_give_a_message_agrees(scheme, name):
    pk, sk = reference_keys(name)
    message, context = draw("message", 400), b"context"
    m_prime = formatted(message, context)
    mu = hashlib.shake_256(sk[64:128] + m_prime).digest(64)
    sig = reference_signature(name, sk, m_prime)

    assert scheme.signature("sign_internal", *sized(m_prime), sk, RND) == (OK, sig)
    assert scheme.signature("sign_mu", mu, sk, RND) == (OK, sig)
    assert scheme.call("verify_internal", *sized(sig), *sized(m_prime), pk) == OK
    assert scheme.call("verify_mu", *sized(sig), mu, pk) == OK
    assert scheme.call("verify_mu", *sized(sig), mu[::-1], pk) == INVALID
    for start, key in (("mu_init_sk", sk), ("mu_init_pk", pk)):
        state, streamed = np.zeros(64, np.uint32), bytearray(64)
        assert scheme.call(start, state, *sized(context), key) == OK
        for piece in (message[:1], message[1:200], b"", message[200:]):
            assert scheme.library.call("spicule_hash_update", state, *sized(piece)) == OK
            assert scheme.verify(pk, message, sig, context) == OK  # An open hash survives this.
        assert scheme.library.call("spicule_hash_final", state, streamed, 64) == OK
        assert streamed == mu


def test_fewer_slots_than_columns_give_the_same(library_on):
    library = library_on(System(), [Path(__file__).with_name("three_slots.c")])
    scheme, (pk, sk) = Scheme(library, 44), reference_keys(44)
    scheme.prefix = "three_slots_mldsa"
    expected = reference_signature(44, sk, formatted(b"message"))
    assert scheme.keygen(draw(0)) == (OK, pk, sk)
    assert scheme.public_key(sk) == (OK, pk)
    assert scheme.sign(sk, b"message") == (OK, expected)
    assert scheme.verify(pk, b"message", expected) == OK


def in_pieces(scheme, start, key, message, context):
    state = np.zeros(64, np.uint32)
    assert scheme.call(start, state, *sized(context), key) == OK
    for piece in (message[:7], message[7:]):
        assert scheme.library.call("spicule_hash_update", state, *sized(piece)) == OK
    return state


@pytest.mark.parametrize(("where", "name"), WRAPPED)
def test_a_message_in_pieces_ends_in_one_call(scheme, name):
    pk, sk = reference_keys(name)
    message, context = draw("message", 400), b"context"
    sig = reference_signature(name, sk, formatted(message, context))

    state = in_pieces(scheme, "mu_init_sk", sk, message, context)
    assert scheme.signature("sign_final", state, sk, RND) == (OK, sig)
    assert scheme.signature("sign_final", state, sk, RND) == (BAD_ARGUMENT, bytes(len(sig)))
    for text, verdict in ((message, OK), (message[1:], INVALID)):
        state = in_pieces(scheme, "mu_init_pk", pk, text, context)
        assert scheme.call("verify_final", *sized(sig), state, pk) == verdict
        assert scheme.call("verify_final", *sized(sig), state, pk) == BAD_ARGUMENT


@pytest.mark.parametrize(("where", "name"), WRAPPED)
def test_the_seed_alone_signs(scheme, name):
    seed, (pk, sk) = draw(0), reference_keys(name)
    message, context = draw("message", 400), b"context"
    m_prime = formatted(message, context)
    mu = hashlib.shake_256(sk[64:128] + m_prime).digest(64)
    signed = (OK, reference_signature(name, sk, m_prime))

    derived = scheme.output(0)
    assert (scheme.call("seed_public_key", derived, seed), derived) == (OK, pk)
    assert scheme.signature("seed_sign", *sized(message), *sized(context), seed, RND) == signed
    assert scheme.signature("seed_sign_mu", mu, seed, RND) == signed
    state = in_pieces(scheme, "mu_init_seed", seed, message, context)
    assert scheme.signature("seed_sign_final", state, seed, RND) == signed
    hashed = (1, *sized(draw("digest")), *sized(context))
    expected = scheme.signature("sign_prehash", *hashed, sk, RND)
    assert scheme.signature("seed_sign_prehash", *hashed, seed, RND) == expected
    refused = scheme.signature("seed_sign", *sized(message), bytes(256), 256, seed, RND)
    assert refused == (BAD_ARGUMENT, bytes(SIZES[name][2]))


@pytest.mark.parametrize(("where", "name"), [("native", 44), ("sample", 44)])
@pytest.mark.parametrize(("arc", "function"), list(enumerate(PREHASHES, 1)))
def test_prehash(scheme, name, arc, function):
    pk, sk = reference_keys(name)
    length = {"shake_128": [32], "shake_256": [64]}.get(function, [])
    digest = hashlib.new(function, b"message").digest(*length)
    oid = bytes.fromhex("06096086480165030402") + bytes([arc])
    sig = reference_signature(name, sk, b"\1\3ctx" + oid + digest)

    def sign(arc, digest):
        return scheme.signature("sign_prehash", arc, *sized(digest), b"ctx", 3, sk, RND)

    assert sign(arc, digest) == (OK, sig)
    assert scheme.call("verify_prehash", *sized(sig), arc, *sized(digest), b"ctx", 3, pk) == OK
    assert scheme.verify(pk, digest, sig, b"ctx") == INVALID
    for wrong in ((arc, digest[:-1]), (0, b""), (13, digest)):
        assert sign(*wrong) == (BAD_ARGUMENT, bytes(len(sig)))


@EVERYWHERE
def test_bad_arguments_leave_no_signature(scheme, name):
    pk, sk = reference_keys(name)
    nothing = bytes(SIZES[name][2])
    assert scheme.keygen(None) == (BAD_ARGUMENT, bytes(len(pk)), bytes(len(sk)))
    assert scheme.sign(sk, b"message", bytes(256)) == (BAD_ARGUMENT, nothing)
    assert scheme.sign(sk, b"message", rnd=None) == (BAD_ARGUMENT, nothing)
    assert scheme.signature("sign", None, 1, None, 0, sk, RND) == (BAD_ARGUMENT, nothing)
    assert scheme.verify(pk, b"message", nothing, bytes(256)) == BAD_ARGUMENT
    assert scheme.call("mu_init_sk", np.zeros(64, np.uint32), bytes(256), 256, sk) == BAD_ARGUMENT


@pytest.mark.parametrize(("where", "name"), [("native", 65), ("sample", 44)])
def test_a_missing_buffer_is_refused(scheme, name):
    pk, sk = reference_keys(name)
    _, sig = scheme.sign(sk, b"m")
    state = np.zeros(64, np.uint32)
    calls = {
        "keygen": [scheme.output(0), scheme.output(1), draw(0)],
        "public_key": [scheme.output(0), sk],
        "sign": [scheme.output(2), b"m", 1, b"c", 1, sk, RND],
        "verify": [sig, len(sig), b"m", 1, b"c", 1, pk],
        "sign_mu": [scheme.output(2), bytes(64), sk, RND],
        "mu_init_sk": [state, b"c", 1, sk],
        "mu_init_pk": [state, b"c", 1, pk],
        "mu_init_seed": [state, b"c", 1, draw(0)],
        "check_key": [sk],
        "seed_public_key": [scheme.output(0), draw(0)],
        "seed_sign": [scheme.output(2), b"m", 1, b"c", 1, draw(0), RND],
    }
    for function, arguments in calls.items():
        for index, argument in enumerate(arguments):
            if not isinstance(argument, int):
                without = [*arguments[:index], None, *arguments[index + 1 :]]
                assert scheme.call(function, *without) == BAD_ARGUMENT, (function, index)


@EVERYWHERE
def test_a_damaged_private_key_is_refused(scheme, name):
    pk, sk = reference_keys(name)
    t0_start = len(sk) - 416 * scheme.reference.k
    for offset in (0, 64, 127, 128, t0_start - 1, t0_start, len(sk) - 1):
        damaged = bytearray(sk)
        damaged[offset] ^= 1
        assert scheme.public_key(damaged) == (BAD_KEY, bytes(len(pk)))
    assert (scheme.call("check_key", sk), scheme.call("check_key", damaged)) == (OK, BAD_KEY)
    for offset in (128, 128 + 96 * scheme.reference.l, t0_start - 1):
        out_of_range = sk[:offset] + b"\xff" + sk[offset + 1 :]
        assert scheme.public_key(out_of_range)[0] == BAD_KEY
        assert scheme.sign(out_of_range, b"message") == (BAD_KEY, bytes(SIZES[name][2]))


def with_largest_t0(name, polys):
    """A key whose first polynomials of t0 are as large as they can be, and whose others are 0."""
    _, sk = reference_keys(name)
    rows = {44: 4, 65: 6, 87: 8}[name]
    signs = np.frombuffer(draw("signs", rows * N), np.uint8) % 2
    stored = np.where(np.arange(rows * N) < polys * N, 8191 * signs.astype(int), 4096)
    return sk[: -416 * rows] + pack(stored, 13)


def sign_and_count(scheme, sk, message):
    log = scheme.library.address_of("attempts_by_cause")
    scheme.library.write(log, bytes(4 * len(CAUSES)))
    result = scheme.sign(sk, message)
    counts = struct.unpack("<5I", scheme.library.read(log, 4 * len(CAUSES)))
    return result, dict(zip(CAUSES, counts, strict=True))


@pytest.mark.parametrize("where", ["none", "sample", "m3 sample ntt", "sample small"])
@pytest.mark.parametrize(
    ("name", "polys", "cause"),
    [(44, 2, "ct0"), (44, 3, "hints"), (65, 5, "hints"), (87, 6, "hints")],
)
def test_signing_goes_on_after_a_rare_rejection(scheme, name, polys, cause):
    sk = with_largest_t0(name, polys)
    for index in range(300):
        result, counts = sign_and_count(scheme, sk, draw(index))
        if counts[cause]:
            assert counts["first"] == 1
            assert result == (OK, reference_signature(name, sk, formatted(draw(index))))
            return
    pytest.fail(f"no attempt was rejected for its {cause}")


@pytest.mark.parametrize(("where", "name"), [("sample", 44)])
def test_signing_gives_up_at_its_cap(scheme, name):
    result, counts = sign_and_count(scheme, with_largest_t0(name, 4), b"never")
    assert result == (TOO_MANY_ATTEMPTS, bytes(SIZES[name][2]))
    assert sum(counts.values()) == 1024


@ON_THE_CORE
def test_no_secret_stays_on_the_stack_or_in_a_register(scheme, name):
    _, sk = reference_keys(name)
    out_of_range = sk[:128] + b"\xff" + sk[129:]
    scheme.misaligned_by = name % 4  # Some kernels copy such bytes to the stack.
    # The frames of the public function itself hold arguments and return addresses.
    own_frames = (2 if scheme.library.name == "a53" else 1) * 96
    for call in (
        lambda: scheme.keygen(draw(0)),
        lambda: scheme.sign(sk, b"message"),
        lambda: scheme.sign(out_of_range, b"message"),
        lambda: scheme.public_key(sk),
        lambda: scheme.call("check_key", sk),
        lambda: scheme.call("seed_public_key", scheme.output(0), draw(0)),
        lambda: scheme.signature("seed_sign", b"m", 1, bytes(255), 255, draw(0), RND),
    ):
        call()
        assert not any(scheme.library.scratch_registers[1:])
        assert scheme.library.stack_bytes > 3072
        assert not any(scheme.library.stack_residue[:-own_frames])


@pytest.mark.parametrize(
    ("core", "offload"),
    [*product(CORES, ("none", "sample")), ("m4", "permute"), ("m4", "sponge")],
)
def test_the_library_holds_no_division(core, offload):
    objdump = tools.require(CORES[core].objdump).path
    archive = firmware.build_library(System(CORES[core], Offload(offload)))
    listing = subprocess.check_output([objdump, "-dr", archive], text=True)
    assert re.search(r"\tmul(\.w)?\t", listing)
    assert not re.findall(r"\t(?:[su]?div|rem)\w*\t.*|\b__\w*(?:div|mod)\w*", listing)
