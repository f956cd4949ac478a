"""The permutation and the way into and out of its state: arch/keccak.h."""

import hashlib
import random

import pytest

from harness import Misaligned
from hashing import CONTEXT_BYTES, SHAKE128, libraries

software = libraries("native", "fast", "compact", "vexriscv", "a53")
assembly = libraries("fast", "compact")


def keccak_f(state):
    """FIPS 202 section 3 on 200 bytes."""

    def rotated(lane, by):
        return (lane << by % 64 | lane >> -by % 64) % 2**64

    grid = [(x, y) for y in range(5) for x in range(5)]
    a = {(x, y): int.from_bytes(state[8 * (x + 5 * y) :][:8], "little") for x, y in grid}
    register = 1
    for _ in range(24):
        c = [a[x, 0] ^ a[x, 1] ^ a[x, 2] ^ a[x, 3] ^ a[x, 4] for x in range(5)]
        a = {(x, y): a[x, y] ^ c[x - 1] ^ rotated(c[(x + 1) % 5], 1) for x, y in grid}
        x, y = 1, 0
        for t in range(24):
            a[x, y] = rotated(a[x, y], (t + 1) * (t + 2) // 2)
            x, y = y, (2 * x + 3 * y) % 5
        a = {(x, y): a[(x + 3 * y) % 5, x] for x, y in grid}
        a = {(x, y): a[x, y] ^ ~a[(x + 1) % 5, y] & a[(x + 2) % 5, y] for x, y in grid}
        for j in range(7):
            a[0, 0] ^= (register & 1) << 2**j - 1
            register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return b"".join(a[lane].to_bytes(8, "little") for lane in grid)


def state_of(library, data):
    state = bytearray(200)
    library.call("spicule_keccak_xor_lanes", state, 0, data, 25)
    return state


def bytes_of(library, state):
    data = bytearray(200)
    library.call("spicule_keccak_read_lanes", bytes(state), 0, data, 25)
    return data


def test_the_reference_agrees_with_hashlib():
    padded = b"\x1f" + bytes(166) + b"\x80" + bytes(32)
    assert keccak_f(padded)[:168] == hashlib.shake_128().digest(168)


def test_all_25_lanes_are_permuted(software):
    dice = random.Random(1)
    for data in [bytes(200), b"\xff" * 200, *(dice.randbytes(200) for _ in range(4))]:
        state = state_of(software, data)
        software.call("spicule_keccak_permute", state)
        assert bytes_of(software, state) == keccak_f(data)


@pytest.mark.parametrize("offset", range(4))
def test_any_run_of_lanes_at_any_address(software, offset):
    dice = random.Random(offset)
    for count in [1, 2, 3, 4, 5, 6, 17, 21, 25]:
        first = dice.randint(0, 25 - count)
        before, piece = dice.randbytes(200), dice.randbytes(8 * count)
        state, out = state_of(software, before), bytearray(8 * count)

        software.call("spicule_keccak_read_lanes", state, first, Misaligned(out, offset), count)
        assert out == before[8 * first :][: 8 * count]

        software.call("spicule_keccak_xor_lanes", state, first, Misaligned(piece, offset), count)
        placed = (bytes(8 * first) + piece).ljust(200, b"\0")
        assert bytes_of(software, state) == bytes(map(int.__xor__, before, placed))


def test_time_does_not_depend_on_the_state(assembly):
    times = set()
    for data in [bytes(200), b"\xff" * 200, random.Random(2).randbytes(200)]:
        state = state_of(assembly, data)
        absorbing = assembly.cycles
        assembly.call("spicule_keccak_permute", state)
        permuting = assembly.cycles
        bytes_of(assembly, state)
        times.add((absorbing, permuting, assembly.cycles))
    assert len(times) == 1


def test_the_sponge_makes_no_block_before_it_is_asked_for(software):
    sponge, block = bytearray(CONTEXT_BYTES), bytearray(SHAKE128.rate)
    software.call("spicule_sponge_start", sponge, SHAKE128.code)
    software.call("spicule_sponge_squeeze", sponge, block, len(block))
    assert bytes_of(software, sponge[:200]).startswith(SHAKE128.expected(b"", len(block)))
