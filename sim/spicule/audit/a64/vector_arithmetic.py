"""NEON's integer arithmetic, lane by lane."""

from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from spicule.audit.a64.instruction import (
    Instruction,
    Lanes,
    Rule,
    blend,
    carry_out,
    field,
    immediate,
    invert,
    shift_right,
)
from spicule.audit.steps import Op, Slot, Steps


class _Lane(NamedTuple):
    """Operations on values that are extended to 64 bits."""

    step: Steps
    bits: int  # Of the result.
    signed: bool

    def add(self, a: int, b: int) -> int:
        return self.step(Op.ADD, a, b)

    def subtract(self, a: int, b: int) -> int:
        return self.step(Op.SUBTRACT, a, b)

    def multiply(self, a: int, b: int) -> int:
        return self.step(Op.MULTIPLY, a, b)

    def less(self, a: int, b: int) -> Slot:
        step = self.step
        if self.bits < 64:
            return field(step, self.subtract(a, b), 63, 1)
        a, b = (step(Op.XOR, value, self.signed << 63) for value in (a, b))
        return step(Op.XOR, carry_out(step, a, invert(step, b), self.subtract(a, b), 64), 1)

    def greater(self, a: int, b: int) -> int:
        return self.subtract(0, self.less(b, a))

    def at_least(self, a: int, b: int) -> int:
        return self.subtract(self.less(a, b), 1)

    def equal(self, a: int, b: int) -> int:
        return self.subtract(0, self.step(Op.IS_ZERO, self.step(Op.XOR, a, b)))

    def overlap(self, a: int, b: int) -> int:
        return self.subtract(self.step(Op.IS_ZERO, self.step(Op.AND, a, b)), 1)

    def least(self, a: int, b: int) -> int:
        return self.step(Op.SELECT, self.less(a, b), a, b)

    def greatest(self, a: int, b: int) -> int:
        return self.step(Op.SELECT, self.less(a, b), b, a)

    def magnitude(self, a: int) -> int:
        return self.step(Op.SELECT, field(self.step, a, 63, 1), self.subtract(0, a), a)

    def ones(self, a: int) -> int:
        return reduce(self.add, (field(self.step, a, n, 1) for n in range(self.bits)), 0)

    def left(self, a: int, count: int) -> int:
        return self.step(Op.SHIFT_LEFT, a, count)

    def right(self, a: int, count: int) -> int:
        return shift_right(self.step, a, count, signed=self.signed)

    def right_rounded(self, a: int, count: int) -> int:
        return self.add(self.right(a, count), field(self.step, a, count - 1, 1))

    def either_way(self, a: int, b: int) -> int:
        count = field(self.step, b, 0, 8, signed=True)
        down = self.right(a, self.subtract(0, count))
        return self.step(Op.SELECT, field(self.step, b, 7, 1), down, self.left(a, count))

    def insert_left(self, old: int, a: int, count: int) -> int:
        return blend(self.step, (1 << count) - 1, old, self.left(a, count))

    def insert_right(self, old: int, a: int, count: int) -> int:
        return blend(self.step, (1 << self.bits - count) - 1, self.right(a, count), old)

    def doubled_high(self, a: int, b: int, *, rounds: bool) -> int:
        """Only the square of the least value saturates."""
        step = self.step
        high = self.right(self.add(self.multiply(a, b), rounds << self.bits - 2), self.bits - 1)
        return self.subtract(high, step(Op.IS_ZERO, step(Op.XOR, high, 1 << self.bits - 1)))


_Operation = Callable[..., int]


def _each_lane(
    it: Instruction, operation: _Operation, *, signed: bool, reads_target: bool = False
) -> None:
    """Also for the forms that widen or narrow. With a 2, those use the narrow lanes' upper half."""
    vectors = [Lanes.of(operand) for operand in it.operands if operand[0] != "#"]
    count = min(len(lanes.places) for lanes in vectors if not lanes.keeps_others)
    vectors = [lanes.upper() if len(lanes.places) > count else lanes for lanes in vectors]
    columns = [it.read_lanes(lanes, signed=signed) for lanes in vectors[not reads_target :]]
    columns += [[immediate(operand)] for operand in it.operands if operand[0] == "#"]
    rows = zip(*(column * (count // len(column)) for column in columns), strict=True)
    lane = _Lane(it.step, vectors[0].bits, signed)
    it.write_lanes(vectors[0], [operation(lane, *row) for row in rows])


def _fold(it: Instruction, operation: _Operation, *, signed: bool) -> None:
    """Each lane of the result comes from neighbours: from a pair, or from all."""
    target, *sources = map(Lanes.of, it.operands)
    values = [value for lanes in sources for value in it.read_lanes(lanes, signed=signed)]
    size = len(values) // len(target.places)
    combine = partial(operation, _Lane(it.step, target.bits, signed))
    groups = (values[first : first + size] for first in range(0, len(values), size))
    it.write_lanes(target, [reduce(combine, group) for group in groups])


def _accumulate(combine: _Operation, operation: _Operation) -> _Operation:
    return lambda lane, old, a, b: combine(lane, old, operation(lane, a, b))


def _and_upper(operations: dict[str, _Operation]) -> dict[str, _Operation]:
    return operations | {f"{name}2": operation for name, operation in operations.items()}


def _either_sign(operations: dict[str, _Operation], rule: Callable[..., None]) -> dict[str, Rule]:
    return {
        sign + name: partial(rule, operation=operation, signed=sign == "s")
        for name, operation in operations.items()
        for sign in "su"
    }


_MULTIPLY_ADD = _accumulate(_Lane.add, _Lane.multiply)
_MULTIPLY_SUBTRACT = _accumulate(_Lane.subtract, _Lane.multiply)

_UNSIGNED: dict[str, _Operation] = {
    "add": _Lane.add,
    "sub": _Lane.subtract,
    "mul": _Lane.multiply,
    "neg": lambda lane, a: lane.subtract(0, a),
    "cnt": _Lane.ones,
    "shl": _Lane.left,
    "cmeq": _Lane.equal,
    "cmtst": _Lane.overlap,
    "cmhi": _Lane.greater,
    "cmhs": _Lane.at_least,
    **_and_upper({"xtn": lambda _, a: a, "shll": _Lane.left}),
    **_and_upper({"shrn": _Lane.right, "rshrn": _Lane.right_rounded}),
}
_SIGNED: dict[str, _Operation] = {
    "abs": _Lane.magnitude,
    "cmgt": _Lane.greater,
    "cmge": _Lane.at_least,
    "cmlt": lambda lane, a, b: lane.greater(b, a),
    "cmle": lambda lane, a, b: lane.at_least(b, a),
    "sqdmulh": partial(_Lane.doubled_high, rounds=False),
    "sqrdmulh": partial(_Lane.doubled_high, rounds=True),
}
_ONTO_TARGET: dict[str, _Operation] = {
    "mla": _MULTIPLY_ADD,
    "mls": _MULTIPLY_SUBTRACT,
    "sli": _Lane.insert_left,
    "sri": _Lane.insert_right,
}
_EITHER_SIGN: dict[str, _Operation] = {
    "min": _Lane.least,
    "max": _Lane.greatest,
    "shr": _Lane.right,
    "rshr": _Lane.right_rounded,
    "shl": _Lane.either_way,
    "hadd": lambda lane, a, b: lane.right(lane.add(a, b), 1),
    "hsub": lambda lane, a, b: lane.right(lane.subtract(a, b), 1),
    **_and_upper({"addl": _Lane.add, "subl": _Lane.subtract, "mull": _Lane.multiply}),
    **_and_upper({"addw": _Lane.add, "subw": _Lane.subtract, "shll": _Lane.left}),
}
_EITHER_SIGN_ONTO_TARGET: dict[str, _Operation] = {
    "sra": _accumulate(_Lane.add, _Lane.right),
    "rsra": _accumulate(_Lane.add, _Lane.right_rounded),
    **_and_upper({"mlal": _MULTIPLY_ADD, "mlsl": _MULTIPLY_SUBTRACT}),
}
_FOLDS: dict[str, _Operation] = {"min": _Lane.least, "max": _Lane.greatest, "addl": _Lane.add}

RULES: dict[str, Rule] = {
    **{name: partial(_each_lane, operation=f, signed=False) for name, f in _UNSIGNED.items()},
    **{name: partial(_each_lane, operation=f, signed=True) for name, f in _SIGNED.items()},
    **{
        name: partial(_each_lane, operation=f, signed=False, reads_target=True)
        for name, f in _ONTO_TARGET.items()
    },
    **_either_sign(_EITHER_SIGN, _each_lane),
    **_either_sign(_EITHER_SIGN_ONTO_TARGET, partial(_each_lane, reads_target=True)),
    **_either_sign({name + extent: f for name, f in _FOLDS.items() for extent in "pv"}, _fold),
    **dict.fromkeys(("addp", "addv"), partial(_fold, operation=_Lane.add, signed=False)),
}
