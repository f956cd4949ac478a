"""The twiddle factors of the 16-bit NTTs, in the order in which each back end loads them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spicule.generate.twiddles import NOTICE, WORD, reversed_bits

PAIRS = 128
Rows = Iterable[Sequence[int]]


@dataclass(frozen=True)
class Modulus:
    q: int
    root: int  # Of order 256.
    lazy: bool = False  # Whether some butterflies leave their product unreduced.

    def zeta(self, k: int) -> int:
        return pow(self.root, reversed_bits(k, 7), self.q)

    def inverse_root(self, order: int, power: int) -> int:
        return pow(self.root, -256 // order * power, self.q)

    def centred(self, value: int) -> int:
        return (value + self.q // 2) % self.q - self.q // 2

    def fraction(self, value: int) -> int:
        """round(value 2^32 / q), which is Plantard's form of a constant."""
        return (2 * self.centred(value) * WORD + self.q) // (2 * self.q)

    @property
    def scale(self) -> int:
        """Divides by the 128 that the inverse leaves, and cancels a product's -1 / 2^32."""
        return -WORD * pow(PAIRS, -1, self.q)

    def radix4(self, outer: int, left: int, right: int, *, lazy_inner: bool = False) -> list[int]:
        inner = self.centred if self.lazy and lazy_inner else self.fraction
        row = [self.fraction(outer), inner(left), inner(right)]
        return [*row, self.centred(outer)] if self.lazy else row

    def forward_rows(self) -> Rows:
        for k in (*range(8, 16), *range(32, 64)):
            yield self.radix4(self.zeta(k), self.zeta(2 * k), self.zeta(2 * k + 1))

    def inverse_rows(self) -> Rows:
        def twiddles(span: int, j: int) -> list[int]:
            powers = ((2 * span, j), (4 * span, j), (4 * span, j + span))
            return [self.inverse_root(order, power) for order, power in powers]

        for j in range(8):
            yield self.radix4(*twiddles(8, j))
        for j in range(32):
            yield self.radix4(*twiddles(32, j), lazy_inner=True)
            twists = (self.inverse_root(256, j + 32 * member) for member in (0, 2, 1, 3))
            yield [self.fraction(self.scale * twist) for twist in twists]

    def radix8_constants(self) -> dict[str, int]:
        forward = {f"zeta{k}": self.zeta(k) for k in range(1, 8)}
        return forward | {f"eighth{j}": self.inverse_root(8, j) for j in range(1, 4)}


def moduli(*, lazy: bool = False) -> list[Modulus]:
    # Modulo 3329 an unreduced product would be too large for the next reduction.
    return [Modulus(769, 7, lazy), Modulus(3329, 17)]


def _macro(name: str, rows: Rows) -> str:
    words = "".join(f"    .word {', '.join(map(str, row))}\n" for row in rows)
    return f".macro {name}\n{words}.endm\n"


def _assembly(m: Modulus) -> str:
    symbols = {"lazy": int(m.lazy)}
    for name, value in m.radix8_constants().items():
        symbols[name] = m.fraction(value)
        if m.lazy:
            symbols[f"plain_{name}"] = m.centred(value)
    return (
        "".join(f"    .equ .L{name}_{m.q}, {value}\n" for name, value in symbols.items())
        + _macro(f"forward_twiddles_{m.q}", m.forward_rows())
        + _macro(f"inverse_twiddles_{m.q}", m.inverse_rows())
    )


def _portable(m: Modulus) -> str:
    values = [f"{m.fraction(m.zeta(k)):11}," for k in range(PAIRS)]
    rows = "".join(f"    {' '.join(values[start : start + 4])}\n" for start in range(0, PAIRS, 4))
    return (
        f"\nstatic const int32_t zetas_{m.q}[{PAIRS}] = {{\n{rows}}};\n\n"
        f"static const plantard_modulus modulus_{m.q} = {{\n"
        f"    .q = {m.q},\n"
        f"    .inverse = {pow(m.q, -1, WORD)}u,\n"
        f"    .one = {m.fraction(1)},\n"
        f"    .scale = {m.fraction(m.scale)},\n"
        f"    .zetas = zetas_{m.q},\n"
        "};\n"
    )


def files() -> dict[str, str]:
    bodies = {
        "sw/arch/portable/plantard_twiddles.inc": map(_portable, moduli()),
        "sw/arch/m3/plantard_twiddles.inc": map(_assembly, moduli(lazy=True)),
        "sw/arch/m4/plantard_twiddles.inc": map(_assembly, moduli()),
    }
    return {path: f"{NOTICE}\n{''.join(parts)}" for path, parts in bodies.items()}
