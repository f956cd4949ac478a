"""HAETAE on plain integers, modulo 2q as its specification has it, to hold the firmware against."""

import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, count

import numpy as np

import gaussian_model
from gaussian_model import Q
from spicule.generate.haetae import SETS, root
from spicule.generate.twiddles import reversed_bits

N = 256
_ROOTS = [pow(426, 2 * reversed_bits(i, 8) + 1, Q) for i in range(N)]
_EVALUATION = np.array([[pow(each, j, Q) for j in range(N)] for each in _ROOTS])
_INTERPOLATION = _EVALUATION.T[:, ::-1] * pow(N, -1, Q) % Q  # Root 255 - i is 1 / root i.
_OMEGA = np.array([root(j) for j in range(N)])


def ntt(a):
    return np.asarray(a, np.int64) % Q @ _EVALUATION.T % Q


def inverse_ntt(a):
    return np.asarray(a, np.int64) % Q @ _INTERPOLATION.T % Q


def rounded(x, bits):
    return (x + (1 << bits - 1)) >> bits


def shake(data, length):
    return hashlib.shake_256(data).digest(length)


def pack(values, bits):
    stream = np.asarray(values, np.int64).reshape(-1, 1) >> np.arange(bits) & 1
    return np.packbits(stream.astype(np.uint8), bitorder="little").tobytes()


def unpack(data, bits):
    stream = np.unpackbits(np.frombuffer(data, np.uint8), bitorder="little")
    return stream.reshape(-1, N, bits).astype(np.int64) @ (1 << np.arange(bits))


def power(s):
    order = [reversed_bits(j, 8) for j in range(N)]
    re, im = (np.asarray(s, np.int64)[order] * _OMEGA[order, part] for part in (0, 1))
    for stage in range(8):
        half = 1 << stage
        w_re, w_im = _OMEGA[:: N // half].T
        (a_re, b_re), (a_im, b_im) = (x.reshape(-1, 2, half).swapaxes(0, 1) for x in (re, im))
        t_re = rounded(b_re * w_re, 16) - rounded(b_im * w_im, 16)
        t_im = rounded(b_re * w_im, 16) + rounded(b_im * w_re, 16)
        re, im = (np.hstack([a + t, a - t]).ravel() for a, t in ((a_re, t_re), (a_im, t_im)))
    return rounded(re * re, 16) + rounded(im * im, 16)


def fixed_product(a, b):
    low = a % 2**48 * (b % 2**48)
    return rounded(a * b - low + (rounded(low, 48) << 48), 76)


def scaled(magnitude, factor):
    return rounded(fixed_product(magnitude << 16, factor), 63)


def rans_encode(symbols, frequencies, state=2**23, last_shift=21):
    """Another `last_shift` keeps the symbols, but can move the code's first state out of range."""
    starts, out = [0, *accumulate(frequencies)], bytearray()
    for index, symbol in reversed([*enumerate(map(int, symbols))]):
        while state >= frequencies[symbol] << (21 if index else last_shift):
            out.append(state & 255)
            state >>= 8
        quotient, rest = divmod(state, frequencies[symbol])
        state = 1024 * quotient + rest + starts[symbol]
    return state.to_bytes(4, "little") + out[::-1]


@dataclass(frozen=True)
class Model:
    number: int
    k: int
    l: int  # noqa: E741
    tau: int
    alpha: int
    norms: tuple[int, int, int]
    key_bound: int
    radius: int
    least_bytes: tuple[int, int]
    sizes: tuple[int, int, int]

    @property
    def parts(self):
        return (2 * Q - 2) // self.alpha

    def matrix(self, rho):
        uniform = gaussian_model.uniform
        rows = [[uniform(rho, 256 * i + j) for j in range(self.l - 1)] for i in range(self.k)]
        offsets = [uniform(rho, 256 * self.k + self.l - 1 + i) for i in range(self.k)]
        return np.array(rows), np.array(offsets)

    def is_short(self, s):
        peaks = np.sort(sum(map(power, s)))[-(N // self.tau + 1) :]
        weights = np.where(peaks == peaks[0], N % self.tau, self.tau)
        return rounded(int(((peaks + 0x10200) >> 10) @ weights), 6) <= self.key_bound

    def candidate(self, seed, attempt):
        """Both keys, and whether they pass."""
        seeds, m = shake(seed, 128), self.l - 1
        nonces = range(attempt * (m + self.k), (attempt + 1) * (m + self.k))
        s = np.array([gaussian_model.ternary(seeds[32:96], nonce) for nonce in nonces])
        return self.keys_with(seeds, s)

    def keys_with(self, seeds, s):
        m, (a_hat, offsets) = self.l - 1, self.matrix(seeds[:32])
        b = inverse_ntt((a_hat * ntt(s[:m])).sum(1)) + s[m:]
        if self.number == 5:
            pk, s2 = seeds[:32] + pack(ntt(-2 * b), 16), pack(1 - s[m:], 2)
        else:
            b = (b + offsets) % Q
            low = np.array([0, 1, 0, -1])[b % 4]
            s[m:] -= low
            pk, s2 = seeds[:32] + pack((b - low) // 2, 15), pack(2 - s[m:], 3)
        return pk, pk + pack(1 - s[:m], 2) + s2 + seeds[96:], self.is_short(s)

    @cache  # noqa: B019
    def keygen(self, seed):
        candidates = (self.candidate(seed, attempt) for attempt in count())
        return next((pk, sk) for pk, sk, passes in candidates if passes)

    def times_matrix(self, pk, v):
        a_hat, offsets = self.matrix(pk[:32])
        if self.number == 5:
            first = unpack(pk[32:], 16)
        else:
            first = ntt(2 * (offsets - 2 * unpack(pk[32:], 15)))
        return inverse_ntt(first * ntt(v[0]) + (2 * a_hat * ntt(v[1:])).sum(1))

    def lift(self, x, parity):
        x = x % Q
        wanted = np.vstack([parity, np.zeros((self.k - 1, N), int)])
        return x + Q * (x % 2 != wanted)

    def high_bits(self, w):
        return (w + self.alpha // 2) // self.alpha % self.parts

    def challenge(self, w1, parity, mu):
        rows = [pack(row, 9 if self.number == 5 else 8).ljust(288, b"\0") for row in w1]
        stream = shake(b"".join(rows) + pack(parity, 1) + mu[:32], 1000)
        if self.number == 5:
            c = unpack(stream[:32], 1)[0]
            return 1 - c if c.sum() > 128 or (c.sum() == 128 and c[0]) else c
        c, draws = np.zeros(N, np.int64), iter(stream)
        for i in range(N - self.tau, N):
            j = next(j for j in draws if j <= i)
            c[i], c[j] = c[j], 1
        return c

    def point(self, seed, nonce):
        polys = self.k + self.l
        drawn = [gaussian_model.gaussian(seed, nonce + j, N + (j < 2)) for j in range(polys)]
        half_sum = rounded(sum(poly.sum_of_squares for poly in drawn), 1)
        shape = SETS[self.number]
        v = shape.intercept - fixed_product(half_sum, shape.slope)
        for _ in range(6):
            v = fixed_product(v, (3 << 75) - fixed_product(half_sum, v * v >> 76))
        factor = rounded(v * self.radius << 15, 28)
        y = np.array([[scaled(each, factor) for each in poly.magnitudes] for poly in drawn])
        return y * (1 - 2 * unpack(b"".join(poly.signs for poly in drawn), 1))

    def codes(self, z1, hints):
        """The two rANS codes, or None if a value has no symbol."""
        tables = SETS[self.number]
        z_count, hint_count = len(tables.z_frequencies), len(tables.hint_frequencies)
        z_symbols = rounded(z1, 8).ravel() + z_count // 2
        nearest = (hints.ravel() + self.parts // 2) % self.parts - self.parts // 2
        if z_symbols.min() < 0 or z_symbols.max() >= z_count or max(abs(nearest)) > hint_count // 2:
            return None
        return (
            rans_encode(z_symbols, tables.z_frequencies),
            rans_encode(nearest % hint_count, tables.hint_frequencies),
        )

    def assemble(self, c, z1, codes):
        """None if the codes do not fit."""
        extra = [len(code) - least for code, least in zip(codes, self.least_bytes, strict=True)]
        if not all(0 <= each < 256 for each in extra):
            return None
        sig = pack(c, 1) + pack(z1, 8) + bytes(extra) + b"".join(codes)
        return sig.ljust(self.sizes[2], b"\0") if len(sig) <= self.sizes[2] else None

    def mu(self, pk, message, context=b""):
        return shake(pk + bytes([len(context)]) + context + message, 64)

    @cache  # noqa: B019
    def sign(self, sk, message, context, rnd):
        """The signature, and why each earlier point was discarded."""
        pk, polys, m = sk[: self.sizes[0]], self.k + self.l, self.l - 1
        s1, s2 = sk[len(pk) :][: 64 * m], sk[len(pk) + 64 * m : -32]
        s2 = 1 - unpack(s2, 2) if self.number == 5 else 2 - unpack(s2, 3)
        s = np.vstack([np.arange(N) == 0, 1 - unpack(s1, 2), s2])
        mu, discards = self.mu(pk, message, context), []
        seed = shake(sk[-32:] + rnd + mu, 64)
        for nonce in count(0, polys):
            y = self.point(seed, nonce)
            if (y * y).sum() > self.norms[0] << 26:
                discards.append("ball")
                continue
            coins = shake(seed + (nonce + polys).to_bytes(2, "little"), 1)[0]
            near = rounded(y, 13)
            w = self.lift(self.times_matrix(pk, near[: self.l]) + 2 * near[self.l :], near[0] % 2)
            c = self.challenge(self.high_bits(w), near[0] % 2, mu)
            cs = (inverse_ntt(ntt(c) * ntt(s)) + Q // 2) % Q - Q // 2
            z = y + (-1) ** coins * (cs << 13)
            mirrored = coins & 2 and ((2 * z - y) ** 2).sum() < self.norms[0] << 26
            if (z * z).sum() > self.norms[1] << 26 or mirrored:
                discards.append("norms")
                continue
            z1, z2 = np.split(rounded(z, 13), [self.l])
            hints = (self.high_bits(w) - self.high_bits((w - 2 * z2) % (2 * Q))) % self.parts
            if (codes := self.codes(z1, hints)) and (sig := self.assemble(c, z1, codes)):
                return sig, discards
            discards.append("encoding")


MODELS = {
    2: Model(2, 2, 4, 58, 512, (96944109, 96805527, 163265017), 611098, 80658615, (132, 7),
             (992, 1408, 1474)),
    3: Model(3, 3, 6, 80, 512, (335438492, 335171879, 479901314), 852505, 150036340, (376, 127),
             (1472, 2112, 2349)),
    5: Model(5, 4, 7, 128, 256, (499239142, 498849991, 597386433), 778065, 183039289, (501, 358),
             (2080, 2752, 2948)),
}  # fmt: skip
