"""NEON's moves, permutations and logic."""

from collections.abc import Callable
from functools import partial

from spicule.audit.a64.instruction import (
    Instruction,
    Lanes,
    Rule,
    blend,
    field,
    immediate,
    invert,
    is_integer_register,
)
from spicule.audit.a64.transfers import listed
from spicule.audit.steps import Op, Steps, Unknown


def _move(it: Instruction) -> None:
    """One value, into an integer register or into each lane that is named."""
    target, source = it.operands
    if source[0] == "#":
        raise Unknown(it.address)  # A floating-point constant.
    if is_integer_register(source):
        value = it.read(source)
    else:
        [value] = it.read_lanes(Lanes.of(source), signed=it.name == "smov")
    if is_integer_register(target):
        it.write(target, value)
    else:
        lanes = Lanes.of(target)
        it.write_lanes(lanes, [value] * len(lanes.places))


def _pattern(register: str, number: str, shift: str = "") -> int:
    """An immediate in each lane of 64 bits. MSL shifts ones in."""
    value, amount, bits = immediate(number), immediate(shift), Lanes.of(register).bits
    value = value << amount | ((1 << amount) - 1) * shift.startswith("msl")
    return sum(value << first for first in range(0, 64, bits))


def _constant(it: Instruction) -> None:
    lanes, value = Lanes.of(it.operands[0]).widest(), _pattern(*it.operands)
    it.write_lanes(lanes, [~value if it.name == "mvni" else value] * len(lanes.places))


_Logic = Callable[[Steps, int, int, int], int]

# Of the target's old value and the sources.
_LOGIC: dict[str, _Logic] = {
    "and": lambda step, _, a, b: step(Op.AND, a, b),
    "bic": lambda step, _, a, b: step(Op.AND, a, invert(step, b)),
    "orr": lambda step, _, a, b: step(Op.OR, a, b),
    "orn": lambda step, _, a, b: step(Op.OR, a, invert(step, b)),
    "eor": lambda step, _, a, b: step(Op.XOR, a, b),
    "not": lambda step, _, a, b: invert(step, a),
    "bsl": blend,
    "bit": lambda step, old, a, b: blend(step, b, a, old),
    "bif": lambda step, old, a, b: blend(step, b, old, a),
}


def _logic(it: Instruction, operation: _Logic) -> None:
    target = Lanes.of(it.operands[0]).widest()

    def halves(operand: str) -> list[int]:
        return [Lanes.of(operand).half(half) for half in target.places]

    old = halves(it.operands[0])
    if it.operands[1][0] == "#":
        a, b = old, [_pattern(*it.operands)] * len(old)
    else:
        a, b = halves(it.operands[1]), halves(it.operands[-1])
    it.write_lanes(target, [operation(it.step, *row) for row in zip(old, a, b, strict=True)])


# For a lane and the count of lanes, its place in the two sources side by side.
_PLACES: dict[str, Callable[[int, int], int]] = {
    "zip1": lambda n, count: n // 2 + n % 2 * count,
    "zip2": lambda n, count: n // 2 + n % 2 * count + count // 2,
    "uzp1": lambda n, _: 2 * n,
    "uzp2": lambda n, _: 2 * n + 1,
    "trn1": lambda n, count: (n & ~1) + n % 2 * count,
    "trn2": lambda n, count: (n | 1) + n % 2 * count,
}


def _permute(it: Instruction, place: Callable[[int, int], int]) -> None:
    target, *sources = map(Lanes.of, it.operands[:3])
    values = [value for lanes in sources for value in it.read_lanes(lanes)]
    it.write_lanes(target, [values[place(n, len(target.places))] for n in target.places])


def _extract(it: Instruction) -> None:
    _permute(it, lambda n, _: n + immediate(it.operands[3]))


def _reverse(it: Instruction) -> None:
    group = int(it.name.removeprefix("rev")) // Lanes.of(it.operands[0]).bits
    _permute(it, lambda n, _: n ^ group - 1)


def _look_up(it: Instruction) -> None:
    """The table is in registers, so a secret index only makes the result secret."""
    step, target = it.step, Lanes.of(it.operands[0])
    words = [lanes.half(half) for lanes in listed(it.operands[1]) for half in range(2)]
    values = []
    for index in it.read_lanes(Lanes.of(it.operands[2])):
        which, word = field(step, index, 3, 5), 0
        for n, candidate in enumerate(words):
            word = step(Op.SELECT, step(Op.IS_ZERO, step(Op.XOR, which, n)), candidate, word)
        values.append(step(Op.SHIFT_RIGHT, word, step(Op.SHIFT_LEFT, index, 3, bits=6)))
    it.write_lanes(target, values)


MOVES: dict[str, Rule] = dict.fromkeys(("dup", "ins", "umov", "smov", "fmov"), _move)
RULES: dict[str, Rule] = {
    **MOVES,
    **dict.fromkeys(("movi", "mvni"), _constant),
    **{name: partial(_logic, operation=operation) for name, operation in _LOGIC.items()},
    **{name: partial(_permute, place=place) for name, place in _PLACES.items()},
    "ext": _extract,
    **dict.fromkeys(("rev16", "rev32", "rev64"), _reverse),
    "tbl": _look_up,
}
