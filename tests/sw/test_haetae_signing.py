"""HAETAE's keys and signatures, against the model."""

import struct

import numpy as np
import pytest

from haetae import EVERYWHERE, scheme_on
from haetae_model import MODELS, power
from mldsa import BAD_ARGUMENT, BAD_KEY, INVALID, OK, RND, draw, sized

SEED = bytes(32)
CAUSES = ("first", "key", "norms", "encoding")


@pytest.fixture
def scheme(native_library, library_on, where, name):
    return scheme_on(native_library, library_on, where, name)


def assert_nothing_is_left(library):
    own_frames = 96  # These hold arguments and return addresses.
    if library.name != "native":
        assert not any(library.scratch_registers[1:])
        assert library.stack_bytes > 4096
        assert not any(library.stack_residue[:-own_frames])


@EVERYWHERE
def test_keys_and_signatures_are_the_models_and_no_secret_stays(scheme, name):
    pk, sk = MODELS[name].keygen(SEED)
    sig, _ = MODELS[name].sign(sk, b"message", b"context", RND)
    scheme.misaligned_by = name % 4
    assert scheme.keygen(SEED) == (OK, pk, sk)
    assert_nothing_is_left(scheme.library)
    assert scheme.sign(sk, b"message", b"context") == (OK, sig)
    assert_nothing_is_left(scheme.library)
    assert scheme.public_key(sk) == (OK, pk)
    assert_nothing_is_left(scheme.library)
    assert scheme.verify(pk, b"message", sig, b"context") == OK
    assert scheme.verify(pk, b"message", sig, b"contexu") == INVALID


@pytest.mark.parametrize(("where", "name"), [("native", 2), ("gaussian", 2)])
@pytest.mark.parametrize(("message", "cause"), [(b"382", "ball"), (b"449", "encoding")])
def test_signing_goes_on_after_a_rare_discard(scheme, name, message, cause):
    _, sk = MODELS[name].keygen(SEED)
    sig, discards = MODELS[name].sign(sk, message, b"", RND)
    assert cause in discards
    if scheme.library.name == "native":
        assert scheme.sign(sk, message) == (OK, sig)
        return
    log = scheme.library.address_of("haetae_attempts_by_cause")
    scheme.library.write(log, bytes(16))
    assert scheme.sign(sk, message) == (OK, sig)
    counts = struct.unpack("<4I", scheme.library.read(log, 16))
    assert counts == (1, *map(discards.count, CAUSES[1:]))


@pytest.mark.parametrize(("where", "name"), [("native", 5), ("gaussian", 2)])
def test_a_message_in_pieces(scheme, name):
    pk, sk = MODELS[name].keygen(SEED)
    sig, _ = MODELS[name].sign(sk, b"message", b"context", RND)
    for start, key in (("mu_init_sk", sk), ("mu_init_pk", pk)):
        state, mu = np.zeros(64, np.uint32), bytearray(64)
        assert scheme.call(start, state, *sized(b"context"), key) == OK
        for piece in (b"mes", b"", b"sage"):
            assert scheme.library.call("spicule_hash_update", state, *sized(piece)) == OK
        assert scheme.library.call("spicule_hash_final", state, mu, 64) == OK
        assert mu == MODELS[name].mu(pk, b"message", b"context")
    assert scheme.signature("sign_mu", mu, sk, RND) == (OK, sig)
    assert scheme.call("verify_mu", *sized(sig), mu, pk) == OK
    assert scheme.call("verify_mu", *sized(sig), mu[::-1], pk) == INVALID


@pytest.mark.parametrize(("where", "name"), [("native", 2)])
def test_contexts_and_missing_buffers(scheme, name):
    pk, sk = MODELS[name].keygen(SEED)
    status, sig = scheme.sign(sk, b"", bytes(255))
    assert (status, scheme.verify(pk, b"", sig, bytes(255))) == (OK, OK)
    assert scheme.sign(sk, b"", bytes(256)) == (BAD_ARGUMENT, bytes(len(sig)))
    assert scheme.verify(pk, b"", sig, bytes(256)) == BAD_ARGUMENT
    assert scheme.keygen(None) == (BAD_ARGUMENT, bytes(len(pk)), bytes(len(sk)))
    state = np.zeros(64, np.uint32)
    assert scheme.call("mu_init_pk", state, bytes(256), 256, pk) == BAD_ARGUMENT
    calls = {
        "keygen": [scheme.output(0), scheme.output(1), SEED],
        "public_key": [scheme.output(0), sk],
        "sign": [scheme.output(2), b"m", 1, b"c", 1, sk, RND],
        "verify": [sig, len(sig), b"m", 1, b"c", 1, pk],
        "sign_mu": [scheme.output(2), bytes(64), sk, RND],
        "verify_mu": [sig, len(sig), bytes(64), pk],
        "mu_init_sk": [state, b"c", 1, sk],
    }
    for function, arguments in calls.items():
        for index, argument in enumerate(arguments):
            if not isinstance(argument, int):
                without = [*arguments[:index], None, *arguments[index + 1 :]]
                assert scheme.call(function, *without) == BAD_ARGUMENT, (function, index)


@pytest.mark.parametrize(("where", "name"), [("native", 3), ("native", 5), ("gaussian", 2)])
def test_a_damaged_private_key_is_refused(scheme, name):
    model = MODELS[name]
    pk, sk = model.keygen(SEED)
    s2_start = len(pk) + 64 * (model.l - 1)
    for offset in (0, 32, len(pk) - 1, len(pk), s2_start - 1, s2_start, len(sk) - 33):
        damaged = bytearray(sk)
        damaged[offset] ^= 1
        assert scheme.public_key(damaged) == (BAD_KEY, bytes(len(pk)))
    for offset in (len(pk), s2_start - 1, s2_start, len(sk) - 33):
        out_of_range = sk[:offset] + b"\xff" + sk[offset + 1 :]
        assert scheme.public_key(out_of_range)[0] == BAD_KEY
        assert scheme.sign(out_of_range, b"message") == (BAD_KEY, bytes(model.sizes[2]))


@pytest.mark.parametrize(("where", "name"), [("native", name) for name in MODELS])
def test_a_consistent_key_must_also_be_short(scheme, name):
    verdicts = set()
    for attempt in range(24):
        _, sk, passes = MODELS[name].candidate(draw("candidates"), attempt)
        assert scheme.public_key(sk)[0] == (OK if passes else BAD_KEY)
        verdicts.add(passes)
    assert verdicts == {False, True}


@pytest.mark.parametrize(("where", "name"), [("native", name) for name in MODELS])
@pytest.mark.parametrize(("polys", "bit"), [(2, 31), (3, 32)])
def test_a_key_whose_power_overflows_is_not_taken_for_short(scheme, name, polys, bit):
    """A square wave puts nearly all its power into one pair of bins."""
    model, wave = MODELS[name], np.cos(np.pi * 37 * (np.arange(256) + 0.5) / 256)
    s = np.zeros((model.l - 1 + model.k, 256), int)
    s[:polys] = np.sign(wave) * (abs(wave) > 0.4)
    pk, sk, passes = model.keys_with(draw("seeds", 128), s)
    assert not passes and sum(map(power, s)).max() >> bit == 1
    assert scheme.public_key(sk) == (BAD_KEY, bytes(len(pk)))
