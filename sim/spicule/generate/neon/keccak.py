"""Keccak-f[1600] on 64-bit registers, with the lazy rotations of Becker and Kannwischer.

EOR and BIC rotate their second operand for free. So a lane only remembers how far it has yet to be
rotated, and a round holds no rotate. The rounds are unrolled, so no lane need return to a register.
"""

from typing import NamedTuple

from spicule.generate.keccak_round import RHO, whole_round_constants
from spicule.generate.list_scheduler import Value
from spicule.generate.neon.stream import PRESERVED, Stream, function

SPILLS, STATE_ADDRESS = 0, 16  # In the frame.
REGISTERS = [*range(18), *PRESERVED, 30]


class _Lane(NamedTuple):
    """It stands for its bits rotated left by `owed`."""

    bits: Value
    owed: int = 0

    def rotated(self, by: int) -> "_Lane":
        return _Lane(self.bits, self.owed + by)


def _combine(code: Stream, name: str, a: _Lane, b: _Lane) -> _Lane:
    by = (a.owed - b.owed) % 64
    text = f"{name} x{{0}}, x{{1}}, x{{2}}{f', ror #{by}' * bool(by)}"
    return _Lane(code.op(text, a.bits, b.bits), a.owed)


def _theta(code: Stream, a: list[_Lane]) -> list[_Lane]:
    """Six sums are live at once, so lanes 0 and 1 wait in the frame."""
    parities = []
    for x in range(5):
        parities.append(_combine(code, "eor", a[x], a[x + 5]))
        if x < 2:
            code.store(a[x].bits, "sp", SPILLS + 8 * x)
    for i in range(10, 25):
        parities[i % 5] = _combine(code, "eor", parities[i % 5], a[i])
    effects = {
        x: _combine(code, "eor", parities[x - 1], parities[(x + 1) % 5].rotated(1))
        for x in (2, 4, 1, 3, 0)
    }
    for x in (2, 4, 1, 3, 0):
        if x in (4, 3):
            spilled = int(x == 4)
            a[spilled] = _Lane(code.load("sp", SPILLS + 8 * spilled), a[spilled].owed)
        for i in range(x, 25, 5):
            a[i] = _combine(code, "eor", a[i], effects[x])
    return a


def _chi(code: Stream, row: list[_Lane]) -> list[_Lane]:
    """Four registers are free, and lane 0 frees a fifth once it is in three terms."""
    terms = {x: _combine(code, "bic", row[(x + 2) % 5], row[(x + 1) % 5]) for x in (0, 3, 4, 1)}
    results = {0: _combine(code, "eor", row[0], terms[0])}
    terms[2] = _combine(code, "bic", row[4], row[3])
    results |= {x: _combine(code, "eor", row[x], terms[x]) for x in (3, 4, 1, 2)}
    return [results[x] for x in range(5)]


def _permutation() -> list[str]:
    code = Stream(REGISTERS[1:], "x")
    a = [_Lane(code.load("x0", 8 * i)) for i in range(25)]
    code.registers.append(0)
    for index in range(24):
        a = _theta(code, a)
        sources = [[(x + 3 * y) % 5 + 5 * x for x in range(5)] for y in range(5)]
        a = [
            lane
            for row in sources
            for lane in _chi(code, [a[i].rotated(RHO[i % 5, i // 5]) for i in row])
        ]
        constant = code.op(f"ldr x{{0}}, LOCAL(round_constants) + {8 * index}")
        a[0] = _combine(code, "eor", a[0], _Lane(constant))
    address = code.load("sp", STATE_ADDRESS)
    words = [code.op(f"ror x{{0}}, x{{1}}, #{-lane.owed % 64}", lane.bits) for lane in a]
    for i, word in enumerate(words):
        code.effect(f"str x{{0}}, [x{{1}}, #{8 * i}]", word, address)
    return [f"str x0, [sp, #{STATE_ADDRESS}]", *code.lines(reorder=False)]


def _lane_loop(*steps: str) -> list[str]:
    return ["add x0, x0, x1, lsl #3", "1:", *steps, "subs x3, x3, #1", "b.ne 1b"]


def keccak() -> str:
    saved = [f"x{n}" for n in (*PRESERVED, 29, 30)]
    constants = "".join(f"    .quad {constant:#018x}\n" for constant in whole_round_constants())
    absorb = _lane_loop("ldr x4, [x0]", "ldr x5, [x2], #8", "eor x4, x4, x5", "str x4, [x0], #8")
    return "\n".join(
        [
            function("spicule_keccak_permute", _permutation(), saved, frame=32),
            f"    .p2align 3\nLOCAL(round_constants):\n{constants}",
            function("spicule_keccak_xor_lanes", absorb),
            function(
                "spicule_keccak_read_lanes", _lane_loop("ldr x4, [x0], #8", "str x4, [x2], #8")
            ),
        ]
    )
