"""HAETAE's samplers on Python's integers, and candidates that reach their rare branches."""

import hashlib
import io
import math
from typing import NamedTuple

from spicule.generate.gaussian import CDT, EXPONENTIAL

Q = 64513
CANDIDATE_BYTES = 26


def stream(shake, seed, nonce, length=12_000):
    return shake(seed + (nonce % 2**16).to_bytes(2, "little")).digest(length)


def parse_uniform(data):
    words = (int.from_bytes(data[at : at + 2], "little") for at in range(0, len(data), 2))
    return [word for word in words if word < Q][:256]


def parse_ternary(data):
    return [(0, 1, -1)[byte // 3**i % 3] for byte in data if byte < 243 for i in range(5)][:256]


def uniform(seed, nonce):
    return parse_uniform(stream(hashlib.shake_128, seed, nonce, 1000))


def ternary(seed, nonce):
    return parse_ternary(stream(hashlib.shake_256, seed, nonce, 200))


def whole_part(t):
    return sum(entry < t % 2**83 for entry in CDT)


def threshold(x, f):
    e = (((x << 72 | f) ** 2 >> 104) - (x * x << 40) + 1) >> 1
    p = EXPONENTIAL[-1]
    for coefficient in reversed(EXPONENTIAL[:-1]):
        p = -(-p * e >> 48) + coefficient
    return p


def candidate(t, u, f):
    return (t | u << 88 | f << 136).to_bytes(CANDIDATE_BYTES, "little")


def judge(data):
    """The magnitude and the square of a candidate, or None if it is discarded."""
    t, u, f = (int.from_bytes(part, "little") for part in (data[:11], data[11:17], data[17:]))
    x = whole_part(t)
    y = x << 72 | f
    magnitude = (y + 2**15) >> 16
    accepted = u & ~1 < threshold(x, f) and (magnitude or u & 1)
    return (magnitude, y * y >> 76) if accepted else None


class Gaussian(NamedTuple):
    signs: bytes
    magnitudes: list[int]
    sum_of_squares: int
    candidates: int

    def __bytes__(self):
        """As a `gaussian_poly`."""
        return b"".join(m.to_bytes(8, "little") for m in self.magnitudes) + self.signs


def parse_gaussian(data, accepting=256):
    source = io.BytesIO(data)
    signs, kept, candidates = source.read(32), [], 0
    while len(kept) < accepting:
        data = source.read(CANDIDATE_BYTES)
        assert len(data) == CANDIDATE_BYTES, "the stream is too short"
        kept += filter(None, [judge(data)])
        candidates += 1
    magnitudes, squares = zip(*kept, strict=True)
    return Gaussian(signs, list(magnitudes[:256]), sum(squares), candidates)


def gaussian(seed, nonce, accepting=256):
    return parse_gaussian(stream(hashlib.shake_256, seed, nonce), accepting)


def hyperball(seed, nonce, count):
    """What spicule_gaussian_collect() gives."""
    polys = [gaussian(seed, nonce + j, 257 if j < 2 else 256) for j in range(count)]
    return b"".join(map(bytes, polys)), sum(poly.sum_of_squares for poly in polys)


def table_edges(dice):
    """Both ends, each entry and the number after it, and near misses in each word. The five spare
    bits are random."""
    edges = [0, 2**83 - 1, *CDT, *(entry + 1 for entry in CDT)]
    edges += [entry ^ 1 << dice.randrange(83) for entry in CDT]
    return [t | dice.getrandbits(5) << 83 for t in edges]


def rare_candidates(dice):
    """The table's edges, and exponents whose products are whole or nearly so, each with the last u
    that passes and the first that fails; fractions at the ends of their range; and magnitudes that
    round to zero or just do not."""
    pairs = [(t, dice.getrandbits(72)) for t in table_edges(dice)]
    for e in (*range(1, 9), *(k << 42 for k in range(1, 42))):
        y = math.isqrt(2 * e + (166 * 166 << 40) << 104) + 1
        pairs.append((2**83 - 1, y % 2**72))
    found = []
    for t, f in pairs:
        last = min(threshold(whole_part(t), f) - 1, 2**48 - 1) & ~1
        found += [candidate(t, last | dice.getrandbits(1), f)]
        found += [candidate(t, min(last + 2, 2**48 - 2) | dice.getrandbits(1), f)]
    for t in (0, CDT[0] + 1, 2**83 - 1):
        for f in (0, 1, 2**15 - 1, 2**15, 2**48 - 1, 2**72 - 2**15 - 1, 2**72 - 1):
            found += [candidate(t, u, f) for u in (0, 1, 2**48 - 2, 2**48 - 1)]
    dice.shuffle(found)
    return found
