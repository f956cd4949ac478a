"""HAETAE's tables: the roots of its FFT, and what each parameter set needs to sample and encode."""

import cmath
import math
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate

from spicule.generate.twiddles import NOTICE, reversed_bits, table

RANS_TOTAL = 1024


@dataclass(frozen=True)
class ParameterSet:
    polys: int  # k + l
    radius: Decimal  # B0
    # rANS frequencies: facts from Team HAETAE's reference code, version 1.2.0.
    z_frequencies: tuple[int, ...]
    hint_frequencies: tuple[int, ...]

    @property
    def intercept(self) -> int:
        return self._over_root(3 * 2**75, 1)

    @property
    def slope(self) -> int:
        return self._over_root(2**76, 3)

    def _over_root(self, numerator: int, power: int) -> int:
        """round(numerator / sqrt(D)^power), for the D samples of a point."""
        return (math.isqrt(4 * numerator**2 // (256 * self.polys + 2) ** power) + 1) // 2


SETS = {
    2: ParameterSet(
        6,
        Decimal("9846.02"),
        (1, 1, 1, 5, 58, 246, 398, 247, 59, 5, 1, 1, 1),
        (382, 246, 65, 7, *[1] * 6, 7, 65, 246),
    ),
    3: ParameterSet(
        9,
        Decimal("18314.98"),
        (1, 1, 1, 1, 8, 37, 112, 216, 269, 216, 112, 38, 8, 1, 1, 1, 1),
        (266, 213, 113, 40, 9, *[1] * 8, 9, 40, 113, 213),
    ),
    5: ParameterSet(
        11,
        Decimal("22343.66"),
        (1, 1, 1, 1, 2, 13, 48, 118, 204, 245, 204, 118, 48, 14, 2, 1, 1, 1, 1),
        (122, 117, 102, 81, 59, 39, 23, 13, 6, 3, *[1] * 14, 3, 6, 13, 24, 39, 59, 81, 102, 118),
    ),
}


def root(j: int) -> tuple[int, int]:
    """round(2^16 e^(-i pi j / 256))."""
    value = 2**16 * cmath.exp(-1j * math.pi * j / 256)
    assert min(abs(part % 1 - 0.5) for part in (value.real, value.imag)) > 1e-6  # Far from a tie.
    return round(value.real), round(value.imag)


def group_roots(half: int, t: int) -> list[tuple[int, int]]:
    """Of butterfly t in the stage that spans `half`, and of the two that follow from it."""
    return [root(j * 128 // half) for j in (2 * t, t, t + half)]


def _braced(values: Iterable[object]) -> str:
    """A tuple or a list stays on one line."""
    text = ", ".join(str(value).replace(" ", "_") for value in values)
    lines = textwrap.fill(text, 100, initial_indent="    ", subsequent_indent="    ")
    return "{\n" + lines.translate(str.maketrans("()_", "{} ")) + ",\n}"


def _portable_roots() -> str:
    return (
        "#include <stdint.h>\n\n"
        "/* round(2^16 e^(-i pi j / 256)), the real part first. */\n"
        f"static const int32_t roots[256][2] = {_braced(map(root, range(256)))};\n\n"
        "static const uint8_t reversed_six_bits[64] = "
        f"{_braced(reversed_bits(j, 6) for j in range(64))};\n"
    )


def _twists() -> str:
    rows = ([*root(j), *root(j + 64), 16 * reversed_bits(j, 6) - 1024] for j in range(64))
    return table(".Ltwists", rows)


def _m4_roots() -> str:
    groups = [
        [part << 14 for pair in group_roots(half, t) for part in pair]
        for half in (4, 16, 64)
        for t in range(half)
    ]
    return table(".Lroots_by_pass", groups)


def _m3_roots() -> str:
    halves = (4, 8, 16, 32, 64, 128)
    rows = (
        [part for t in range(first, first + 4) for part in root(t * 256 // half)]
        for half in halves
        for first in range(0, half, 4)
    )
    return table(".Lroots_by_stage", rows)


def root_vectors(roots: Sequence[tuple[int, int]]) -> list[list[int]]:
    """Real and imaginary parts times 2^15. Just under 2^31 stands for 1, and rounds alike."""
    return [[min(each[part] << 15, 2**31 - 1) for each in roots] for part in (0, 1)]


def _a64_roots() -> str:
    groups = [group_roots(half, t) for half in (4, 16, 64) for t in range(half)]
    quartets = (groups[first : first + 4] for first in range(0, len(groups), 4))
    rows = (map(root_vectors, zip(*quartet, strict=True)) for quartet in quartets)
    text = "".join(
        "    {" + ",\n     ".join(map(str, row)).translate(str.maketrans("[]", "{}")) + "},\n"
        for row in rows
    )
    return f"#include <stdint.h>\n\nstatic const int32_t stage_roots[21][3][2][4] = {{\n{text}}};\n"


def _three_words(value: int) -> str:
    assert value < 2**96
    return "{" + ", ".join(f"{value >> shift & 0xFFFFFFFF:#010x}" for shift in (0, 32, 64)) + "}"


def _hyperball(parameters: ParameterSet) -> str:
    radius = int(2**13 * parameters.radius + Decimal(256 * parameters.polys).sqrt() / 2)
    return (
        "static const hyperball_shape shape = {\n"
        f"    .polys = {parameters.polys},\n"
        f"    .intercept = {_three_words(parameters.intercept)},\n"
        f"    .slope = {_three_words(parameters.slope)},\n"
        f"    .radius = {_three_words(radius << 63)},\n"
        f"    .largest_norm = UINT64_C({int(parameters.radius**2)}) << 26,\n"
        "};\n"
    )


def _rans(name: str, frequencies: tuple[int, ...], zero: int) -> str:
    """Symbol `zero` has the value 0, and the values of the others follow in a circle."""
    assert sum(frequencies) == RANS_TOTAL
    count, starts = len(frequencies), accumulate(frequencies, initial=0)
    reach = count // 2
    symbols = [
        (hex(start << 22 | f), (2**32 - 1) // f)
        for f, start in zip(frequencies, starts, strict=False)
    ]
    by_value = (symbols[(zero + value) % count] for value in range(-reach, reach + 1))
    values = [(symbol - zero + reach) % count - reach for symbol in range(count)]
    by_slot = [value for value, f in zip(values, frequencies, strict=True) for _ in range(f)]
    return (
        f"#define {name.upper()}_REACH {reach}\n"
        f"static const rans_symbol {name}_symbols[] = "
        f"{_braced(f'({span}, {reciprocal})' for span, reciprocal in by_value)};\n"
        f"static const int8_t {name}_of_slot[RANS_TOTAL] = {_braced(by_slot)};\n"
    )


def _tables() -> str:
    return "".join(
        f"#if SET == {number}\n{_hyperball(each)}\n"
        f"{_rans('z', each.z_frequencies, len(each.z_frequencies) // 2)}\n"
        f"{_rans('hint', each.hint_frequencies, 0)}#endif\n"
        for number, each in SETS.items()
    )


def files() -> dict[str, str]:
    bodies = {
        "sw/arch/portable/haetae_roots.h": _portable_roots(),
        "sw/arch/m3/haetae_roots.inc": _m3_roots(),
        "sw/arch/m4/haetae_roots.inc": _m4_roots(),
        "sw/arch/armv7m/haetae_twists.inc": _twists(),
        "sw/arch/a64/haetae_roots.h": _a64_roots(),
        "sw/haetae/tables.inc": _tables(),
    }
    return {path: f"{NOTICE}\n{body}" for path, body in bodies.items()}
