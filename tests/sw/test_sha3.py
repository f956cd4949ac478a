"""<spicule/sha3.h> against hashlib, at every offload level."""

import random

import pytest

from harness import Misaligned
from hashing import (
    CONTEXT_BYTES,
    ERROR_ACCELERATOR,
    ERROR_ARGUMENT,
    FUNCTIONS,
    OK,
    SHA3_256,
    SHAKE128,
    SHAKE256,
    SYSTEMS,
    ScriptedLibrary,
    libraries,
    traces,
)

anywhere = libraries("native", *SYSTEMS)
on_m4 = libraries(*SYSTEMS)

each_function = pytest.mark.parametrize("function", FUNCTIONS, ids=str)
each_shake = pytest.mark.parametrize("function", [SHAKE128, SHAKE256], ids=str)


def dirty(length):
    return bytearray(b"\xa5" * length)


def hash_at_once(library, function, message, length=40, offsets=(0, 0)):
    out = dirty(function.digest_len or length)
    output = [Misaligned(out, offsets[0])] + ([] if function.digest_len else [length])
    arguments = [*output, Misaligned(message, offsets[1]), len(message)]
    assert library.call(f"spicule_{function}", *arguments) == OK
    return out


class Hash:
    def __init__(self, library, function):
        self.library, self.function = library, function
        self.context = dirty(CONTEXT_BYTES)
        assert library.call("spicule_hash_init", self.context, function.code) == OK

    def call(self, step, *args):
        return self.library.call(f"spicule_hash_{step}", self.context, *args)

    def update(self, piece, offset=0):
        assert self.call("update", Misaligned(piece, offset), len(piece)) == OK

    def squeeze(self, length, offset=0):
        out = dirty(length)
        assert self.call("squeeze", Misaligned(out, offset), length) == OK
        return out

    def final(self, length=40):
        out = dirty(self.function.digest_len or length)
        assert self.call("final", out, len(out)) == OK
        assert self.is_wiped
        return out

    @property
    def is_wiped(self):
        return not any(self.context)


@each_function
def test_messages_around_the_ends_of_lanes_and_blocks(anywhere, function):
    dice, rate = random.Random(function.code), function.rate
    for length in [0, 1, 7, 8, 9, rate - 8, rate - 1, rate, rate + 1, rate + 5, 3 * rate - 1]:
        message = dice.randbytes(length)
        assert hash_at_once(anywhere, function, message) == function.expected(message, 40), length


@each_function
def test_every_length_up_to_two_blocks(native_library, function):
    message = random.Random(1).randbytes(2 * function.rate + 1)
    for length in range(len(message) + 1):
        found = hash_at_once(native_library, function, message[:length], length)
        assert found == function.expected(message[:length], length)


def test_buffers_at_odd_addresses(anywhere):
    message = random.Random(2).randbytes(301)
    for offsets in [(1, 3), (2, 2), (3, 1), (0, 1), (1, 0)]:
        for function in (SHA3_256, SHAKE128):
            found = hash_at_once(anywhere, function, message, 355, offsets)
            assert found == function.expected(message, 355)


@each_shake
def test_several_blocks_squeezed_at_once(anywhere, function):
    for length in [0, 1, function.rate - 1, function.rate, function.rate + 1, 5 * function.rate]:
        assert hash_at_once(anywhere, function, b"abc", length) == function.expected(b"abc", length)


@each_function
def test_a_message_in_pieces(anywhere, function):
    dice, rate = random.Random(function.code), function.rate
    lengths = [rate, 3, 0, 1, 4, rate - 9, 2, 2 * rate + 3, dice.randrange(rate), 16]
    pieces = [dice.randbytes(length) for length in lengths]
    hashed = Hash(anywhere, function)
    for piece in pieces:
        hashed.update(piece, dice.randrange(4))
    assert hashed.final() == function.expected(b"".join(pieces), 40)


@each_shake
def test_squeezing_in_odd_steps(anywhere, function):
    dice, rate = random.Random(function.code), function.rate
    hashed = Hash(anywhere, function)
    hashed.update(b"steps")
    lengths = [0, 1, 2, rate - 4, 1, 0, 3, rate - 1, 2 * rate + 7, 13, 8]
    found = b"".join(hashed.squeeze(length, dice.randrange(4)) for length in lengths)
    found += hashed.final(rate)
    assert found == function.expected(b"steps", len(found))


def test_open_hashes_do_not_disturb_each_other(anywhere):
    dice = random.Random(3)
    hashes = [Hash(anywhere, function) for function in FUNCTIONS[2:]]
    messages = [b""] * len(hashes)
    stream, squeezed = Hash(anywhere, SHAKE256), b""
    for _ in range(3):
        for index, hashed in enumerate(hashes):
            piece = dice.randbytes(dice.randrange(200))
            hashed.update(piece)
            messages[index] += piece
        squeezed += stream.squeeze(dice.randrange(200))
        assert hash_at_once(anywhere, SHA3_256, piece) == SHA3_256.expected(piece, 32)
    assert squeezed == SHAKE256.expected(b"", len(squeezed))
    for hashed, message in zip(hashes, messages, strict=True):
        assert hashed.final() == hashed.function.expected(message, 40)


def test_null_is_an_empty_buffer(anywhere):
    digest = dirty(32)
    assert anywhere.call("spicule_sha3_256", digest, None, 0) == OK
    assert digest == SHA3_256.expected(b"", 32)
    assert anywhere.call("spicule_shake128", None, 0, None, 0) == OK
    hashed = Hash(anywhere, SHAKE128)
    for step in ("update", "squeeze", "final"):
        assert hashed.call(step, None, 0) == OK


def test_null_with_a_length_is_refused(anywhere):
    digest = dirty(32)
    assert anywhere.call("spicule_sha3_256", digest, None, 1) == ERROR_ARGUMENT
    assert digest == bytes(32)
    assert anywhere.call("spicule_sha3_256", None, b"a", 1) == ERROR_ARGUMENT
    assert anywhere.call("spicule_hash_init", None, SHAKE128.code) == ERROR_ARGUMENT
    for step in ("update", "squeeze", "final"):
        assert anywhere.call(f"spicule_hash_{step}", None, digest, 32) == ERROR_ARGUMENT
        hashed = Hash(anywhere, SHAKE128)
        assert hashed.call(step, None, 1) == ERROR_ARGUMENT
        assert hashed.is_wiped


@pytest.mark.parametrize("code", [len(FUNCTIONS), 255])
def test_an_unknown_function_is_refused(anywhere, code):
    context = dirty(CONTEXT_BYTES)
    assert anywhere.call("spicule_hash_init", context, code) == ERROR_ARGUMENT
    assert not any(context)


@pytest.mark.parametrize(("step", "length"), [("squeeze", 32), ("final", 31), ("final", 33)])
def test_sha3_gives_its_whole_digest_and_no_more(anywhere, step, length):
    hashed, out = Hash(anywhere, SHA3_256), dirty(length)
    assert hashed.call(step, out, length) == ERROR_ARGUMENT
    assert not any(out)
    assert hashed.is_wiped


def test_no_piece_is_taken_once_squeezing_has_begun(anywhere):
    hashed = Hash(anywhere, SHAKE256)
    hashed.squeeze(0)
    assert hashed.call("update", b"late", 4) == ERROR_ARGUMENT
    assert hashed.is_wiped


def test_a_hash_that_is_not_open_gives_nothing(anywhere):
    finished, damaged, never_begun = (Hash(anywhere, SHAKE256) for _ in range(3))
    finished.final()
    damaged.context[201] = SHAKE256.rate + 1
    never_begun.context[:] = dirty(CONTEXT_BYTES)
    for hashed in (finished, damaged, never_begun):
        out = dirty(16)
        assert hashed.call("final", out, 16) == ERROR_ARGUMENT
        assert not any(out)
        assert hashed.call("update", b"a", 1) == ERROR_ARGUMENT


@pytest.mark.parametrize("moment", ["opening", "afterwards"])
def test_a_failed_accelerator_leaves_only_zeros(moment):
    hashes = [Hash(ScriptedLibrary(), SHAKE256) for _ in range(4)]
    failing, out = ScriptedLibrary(**{moment: ERROR_ACCELERATOR}), dirty(32)
    assert failing.call("spicule_sha3_256", out, b"a", 1) == ERROR_ACCELERATOR
    assert not any(out)

    outputs = dirty(9), dirty(9)
    calls = [("init", 0), ("update", b"a", 1), ("squeeze", outputs[0], 9), ("final", outputs[1], 9)]
    for hashed, call in zip(hashes, calls, strict=True):
        hashed.library = failing
        assert hashed.call(*call) == ERROR_ACCELERATOR
        assert hashed.is_wiped
    assert outputs == (bytes(9), bytes(9))


def test_neither_stack_nor_registers_nor_time_tell_of_the_message(on_m4):
    message, context, out = bytearray(301), bytearray(CONTEXT_BYTES), bytearray(203)
    calls = [
        ("spicule_shake256", out, len(out), message, len(message)),
        ("spicule_sha3_512", out, message, len(message)),
        ("spicule_hash_init", context, SHAKE128.code),
        ("spicule_hash_update", context, message, len(message)),
        ("spicule_hash_squeeze", context, out, len(out)),
        ("spicule_hash_final", context, out, len(out)),
    ]
    traces(on_m4, calls, message, 0)  # The first call after a reset takes longer.
    assert traces(on_m4, calls, message, 1) == traces(on_m4, calls, message, 2)
