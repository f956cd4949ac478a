"""<spicule/cshake.h> against PyCryptodome, at every offload level."""

import random

import pytest
from Crypto.Hash import KMAC128, KMAC256, cSHAKE128, cSHAKE256

from harness import Misaligned
from hashing import (
    CONTEXT_BYTES,
    ERROR_ACCELERATOR,
    ERROR_ARGUMENT,
    OK,
    SYSTEMS,
    ScriptedLibrary,
    libraries,
    traces,
)

anywhere = libraries("native", *SYSTEMS)
on_m4 = libraries(*SYSTEMS)

RATES = {128: 168, 256: 136}
each_strength = pytest.mark.parametrize("bits", RATES)


def cshake(bits, message, name, custom, length):
    """Only the private constructor takes a function name."""
    return {128: cSHAKE128, 256: cSHAKE256}[bits]._new(message, custom, name).read(length)


def kmac(bits, message, key, custom, length):
    module = {128: KMAC128, 256: KMAC256}[bits]
    return module.new(key=key, data=message, custom=custom, mac_len=length).digest()


def kmac_by_definition(bits, message, key, custom, length, encoded_length=b"\x00\x01"):
    """SP 800-185 section 4.3.1, for KMACXOF and short keys, which PyCryptodome refuses."""
    assert len(key) < 32
    padded = (bytes([1, RATES[bits], 1, 8 * len(key)]) + key).ljust(RATES[bits], b"\0")
    return cshake(bits, padded + message + encoded_length, b"KMAC", custom, length)


def with_lengths(*buffers, offset=0):
    return [part for buffer in buffers for part in (Misaligned(buffer, offset), len(buffer))]


def at_once(library, function, message, first, custom, length, offset=0):
    out = bytearray(b"\xa5" * length)
    arguments = with_lengths(out, message, first, custom, offset=offset)
    assert library.call(f"spicule_{function}", *arguments) == OK
    return out


def opened(library, function, first, custom, *pieces):
    context = bytearray(b"\xa5" * CONTEXT_BYTES)
    assert library.call(f"spicule_{function}_init", context, *with_lengths(first, custom)) == OK
    for piece in pieces:
        assert library.call("spicule_hash_update", context, piece, len(piece)) == OK
    return context


def take(library, step, context, length):
    out = bytearray(length)
    assert library.call(f"spicule_hash_{step}", context, out, length) == OK
    return out


@each_strength
def test_cshake_around_the_ends_of_blocks(anywhere, bits):
    dice, rate = random.Random(bits), RATES[bits]
    # With no name, a customization of rate - 7 bytes fills its block exactly.
    strings = [(0, 0), (0, 1), (1, 0), (31, 32), (0, rate - 8), (0, rate - 7), (0, rate - 6)]
    sizes = [(3, *lengths) for lengths in [*strings, (200, 8192)]]
    sizes += [(length, 0, 5) for length in (0, 1, 2, rate - 2, rate - 1, rate, 2 * rate + 3, 2001)]
    for index, lengths in enumerate(sizes):
        inputs = [dice.randbytes(length) for length in lengths]
        found = at_once(anywhere, f"cshake{bits}", *inputs, rate + 9, index % 4)
        assert found == cshake(bits, *inputs, rate + 9), lengths


@each_strength
def test_kmac_around_the_ends_of_blocks(anywhere, bits):
    dice, rate = random.Random(bits), RATES[bits]
    sizes = [(4, key, 0, 32) for key in (32, rate - 6, rate - 5, rate - 4, 1500)]
    sizes += [(message, 33, 21, 64) for message in (0, *range(rate - 5, rate + 1), 2001)]
    sizes += [(9, 32, 300, tag) for tag in (8, 31, 8192)]
    for index, (*lengths, tag) in enumerate(sizes):
        inputs = [dice.randbytes(length) for length in lengths]
        found = at_once(anywhere, f"kmac{bits}", *inputs, tag, index % 4)
        assert found == kmac(bits, *inputs, tag), lengths
    found = at_once(anywhere, f"kmac{bits}", b"m", b"", b"", 4)
    assert found == kmac_by_definition(bits, b"m", b"", b"", 4, b"\x20\x01")


@each_strength
def test_in_pieces(anywhere, bits):
    dice = random.Random(bits)
    key, pieces = dice.randbytes(32), [dice.randbytes(length) for length in (5, 0, 1300, 2)]
    message = b"".join(pieces)

    context = opened(anywhere, f"kmac{bits}", key, b"tag", *pieces)
    assert take(anywhere, "final", context, 40) == kmac(bits, message, key, b"tag", 40)
    assert not any(context)

    for function, first, custom, reference in [
        ("cshake", b"name", b"custom", cshake),
        ("cshake", b"", b"", cshake),
        ("kmacxof", key[:31], b"custom", kmac_by_definition),
    ]:
        context = opened(anywhere, f"{function}{bits}", first, custom, *pieces)
        steps = [("squeeze", 0), ("squeeze", 7), ("squeeze", 200), ("final", 13)]
        found = b"".join(take(anywhere, step, context, length) for step, length in steps)
        assert found == reference(bits, message, first, custom, 220)
        assert not any(context)


def test_a_tag_is_not_squeezed(anywhere):
    context, out = opened(anywhere, "kmac128", bytes(16), b""), bytearray(b"\xa5" * 8)
    assert anywhere.call("spicule_hash_squeeze", context, out, 8) == ERROR_ARGUMENT
    assert not any(context + out)


@pytest.mark.parametrize("function", ["cshake128", "kmac256"])
def test_null_is_only_an_empty_buffer(anywhere, function):
    out = bytearray(8)
    assert anywhere.call(f"spicule_{function}", out, 8, *[None, 0] * 3) == OK
    assert out == at_once(anywhere, function, b"", b"", b"", 8)
    for missing in range(4):
        out[:] = b"\xa5" * 8
        arguments = with_lengths(out, b"message", b"first", b"custom")
        arguments[2 * missing] = None
        assert anywhere.call(f"spicule_{function}", *arguments) == ERROR_ARGUMENT
        assert missing == 0 or not any(out)
    context = bytearray(b"\xa5" * CONTEXT_BYTES)
    assert anywhere.call(f"spicule_{function}_init", None, b"k", 1, None, 0) == ERROR_ARGUMENT
    assert anywhere.call(f"spicule_{function}_init", context, None, 1, None, 0) == ERROR_ARGUMENT
    assert not any(context)


@pytest.mark.parametrize("moment", ["opening", "afterwards"])
def test_a_failed_accelerator_gives_no_tag(moment):
    failing = ScriptedLibrary(**{moment: ERROR_ACCELERATOR})
    tag, context = bytearray(b"\xa5" * 32), bytearray(b"\xa5" * CONTEXT_BYTES)
    statuses = {
        failing.call("spicule_kmac128", *with_lengths(tag, b"m", b"key", b"")),
        failing.call("spicule_kmac128_init", context, *with_lengths(b"key", b"")),
    }
    assert statuses == {ERROR_ACCELERATOR}
    assert not any(tag + context)


def test_neither_stack_nor_registers_nor_time_tell_of_the_key(on_m4):
    key, message = bytearray(37), bytearray(1301)
    context, tag = bytearray(CONTEXT_BYTES), bytearray(33)
    calls = [
        ("spicule_kmac256", *with_lengths(tag, message, key, b"custom")),
        ("spicule_kmac128_init", context, *with_lengths(key, b"")),
        ("spicule_hash_update", context, message, len(message)),
        ("spicule_hash_final", context, tag, len(tag)),
    ]
    traces(on_m4, calls, key, 0)  # The first call after a reset takes longer.
    assert traces(on_m4, calls, key, 1) == traces(on_m4, calls, key, 2)
