"""The instructions that compute on integer registers."""

from functools import partial

from spicule.audit.a64.instruction import (
    FLAGS,
    C,
    Instruction,
    Rule,
    blend,
    carry_out,
    extract,
    field,
    immediate,
    invert,
    shift_right,
    width,
)
from spicule.audit.findings import Leak
from spicule.audit.steps import WHOLE, Op


def _sign_and_zero(it: Instruction, result: int) -> list[int]:
    step = it.step
    return [field(step, result, it.bits - 1, 1), step(Op.IS_ZERO, field(step, result, 0, it.bits))]


def _flags_of_sum(it: Instruction, a: int, b: int, total: int) -> list[int]:
    step = it.step
    overflows = step(Op.AND, step(Op.XOR, a, total), step(Op.XOR, b, total))
    carry = carry_out(step, a, b, total, it.bits)
    return [*_sign_and_zero(it, total), carry, field(step, overflows, it.bits - 1, 1)]


def _set_flags(it: Instruction, values: list[int]) -> None:
    for flag, value in zip(FLAGS, values, strict=True):
        it.step.assign(flag, value)


def _add(it: Instruction, *, inverts: bool, carry: int, sets_flags: bool) -> None:
    a, b = it.read(it.operands[1]), it.modified(*it.operands[2:])
    b = invert(it.step, b) if inverts else b
    total = it.step(Op.ADD, a, b, carry)
    if sets_flags:
        _set_flags(it, _flags_of_sum(it, a, b, total))
    it.write(it.operands[0], total)


def _compare_if(it: Instruction, *, inverts: bool) -> None:
    step, (first, second, otherwise, condition) = it.step, it.operands
    a, b = it.read(first), it.read(second)
    b = invert(step, b) if inverts else b
    flags = _flags_of_sum(it, a, b, step(Op.ADD, a, b, int(inverts)))
    holds, given = it.holds(condition), immediate(otherwise)
    _set_flags(it, [step(Op.SELECT, holds, flags[n], given >> 3 - n & 1) for n in range(4)])


def _logic(it: Instruction, op: Op, *, inverts: bool = False, sets_flags: bool = False) -> None:
    b = it.modified(*it.operands[2:])
    result = it.step(op, it.read(it.operands[1]), invert(it.step, b) if inverts else b)
    if sets_flags:
        _set_flags(it, [*_sign_and_zero(it, result), 0, 0])
    it.write(it.operands[0], result)


def _move_halfword(it: Instruction) -> None:
    register, halfword, *shift = it.operands
    first = immediate("".join(shift))
    value = immediate(halfword) << first
    if it.name == "movk":
        value = blend(it.step, 0xFFFF << first, value, it.read(register))
    it.write(register, ~value if it.name == "movn" else value)


def _address(it: Instruction) -> None:
    it.write(it.operands[0], int(it.operands[1], 16))


def _move_field(it: Instruction) -> None:
    """The bits from `rotation` to `last` go to the bottom, or else those up to `last` go up."""
    step, (rotation, last) = it.step, map(immediate, it.operands[2:])
    source, target = (rotation, 0) if last >= rotation else (0, it.bits - rotation)
    bits = last - source + 1
    value = field(step, it.read(it.operands[1]), source, bits, signed=it.name == "sbfm")
    value = step(Op.SHIFT_LEFT, value, target)
    if it.name == "bfm":
        value = blend(step, (1 << bits) - 1 << target, value, it.read(it.operands[0]))
    it.write(it.operands[0], value)


def _extract(it: Instruction) -> None:
    high, low, first = map(it.read, it.operands[1:])
    it.write(it.operands[0], extract(it.step, high, low, first, it.bits))


def _shift(it: Instruction) -> None:
    step, signed = it.step, it.name == "asrv"
    value = it.read(it.operands[1], signed=signed)
    count = step(Op.AND, it.read(it.operands[2]), it.bits - 1)
    if it.name == "lslv":
        result = step(Op.SHIFT_LEFT, value, count)
    elif it.name == "rorv":
        result = extract(step, value, value, count, it.bits)
    else:
        result = shift_right(step, value, count, signed=signed)
    it.write(it.operands[0], result)


def _select(it: Instruction, *, inverts: bool = False, adds: int = 0) -> None:
    step, (register, first, second, condition) = it.step, it.operands
    otherwise = step(Op.ADD, step(Op.XOR, it.read(second), WHOLE * inverts), adds)
    it.write(register, step(Op.SELECT, it.holds(condition), it.read(first), otherwise))


def _factors(it: Instruction) -> list[int]:
    """A Cortex-A53 may end a multiply early if its 64-bit factors are small."""
    factors = [it.read(operand, signed=it.name[0] == "s") for operand in it.operands[1:3]]
    if width(it.operands[1]) == 64:
        for factor in factors:
            it.step.check(factor, Leak.TIME)
    return factors


def _multiply(it: Instruction, op: Op) -> None:
    product = it.step(Op.MULTIPLY, *_factors(it))
    it.write(it.operands[0], it.step(op, it.read(it.operands[3]), product))


def _multiply_high(it: Instruction) -> None:
    step, (a, b) = it.step, _factors(it)
    high = step(Op.MULTIPLY_HIGH, a, b)
    if it.name == "smulh":
        for one, other in ((a, b), (b, a)):
            high = step(Op.SUBTRACT, high, step(Op.AND, step(Op.SHIFT_RIGHT, one, 63), other))
    it.write(it.operands[0], high)


def _divide(it: Instruction) -> None:
    step, signed = it.step, it.name == "sdiv"
    a, b = (it.read(operand, signed=signed) for operand in it.operands[1:])
    step(Op.REPORT, Leak.FORBIDDEN)
    step.check(step(Op.XOR, a, b), Leak.TIME)
    it.write(it.operands[0], step(Op.DIVIDE, a, b, int(not signed)))


def _leading_zeros(it: Instruction) -> None:
    step, value = it.step, it.read(it.operands[1])
    count = step(Op.LEADING_ZEROS, field(step, value, 0, 32))
    if it.bits == 64:
        high = field(step, value, 32, 32)
        below = step(Op.ADD, count, 32)
        count = step(Op.SELECT, step(Op.IS_ZERO, high), below, step(Op.LEADING_ZEROS, high))
    it.write(it.operands[0], count)


def _reverse(it: Instruction, unit: int, container: int = 0) -> None:
    step, value = it.step, it.read(it.operands[1])
    while unit < (container or it.bits):
        even = WHOLE // ((1 << unit) + 1)
        down = step(Op.SHIFT_RIGHT, value, unit)
        value = blend(step, even, down, step(Op.SHIFT_LEFT, value, unit))
        unit *= 2
    it.write(it.operands[0], value)


_SUMS = {"add": (False, 0), "sub": (True, 1), "adc": (False, C), "sbc": (True, C)}

RULES: dict[str, Rule] = {
    **{
        name + "s" * sets_flags: partial(_add, inverts=inverts, carry=carry, sets_flags=sets_flags)
        for name, (inverts, carry) in _SUMS.items()
        for sets_flags in (False, True)
    },
    "ccmn": partial(_compare_if, inverts=False),
    "ccmp": partial(_compare_if, inverts=True),
    "and": partial(_logic, op=Op.AND),
    "ands": partial(_logic, op=Op.AND, sets_flags=True),
    "bic": partial(_logic, op=Op.AND, inverts=True),
    "bics": partial(_logic, op=Op.AND, inverts=True, sets_flags=True),
    "orr": partial(_logic, op=Op.OR),
    "orn": partial(_logic, op=Op.OR, inverts=True),
    "eor": partial(_logic, op=Op.XOR),
    "eon": partial(_logic, op=Op.XOR, inverts=True),
    **dict.fromkeys(("movz", "movn", "movk"), _move_halfword),
    **dict.fromkeys(("adr", "adrp"), _address),
    **dict.fromkeys(("ubfm", "sbfm", "bfm"), _move_field),
    "extr": _extract,
    **dict.fromkeys(("lslv", "lsrv", "asrv", "rorv"), _shift),
    "csel": _select,
    "csinc": partial(_select, adds=1),
    "csinv": partial(_select, inverts=True),
    "csneg": partial(_select, inverts=True, adds=1),
    **dict.fromkeys(("madd", "smaddl", "umaddl"), partial(_multiply, op=Op.ADD)),
    **dict.fromkeys(("msub", "smsubl", "umsubl"), partial(_multiply, op=Op.SUBTRACT)),
    **dict.fromkeys(("smulh", "umulh"), _multiply_high),
    **dict.fromkeys(("sdiv", "udiv"), _divide),
    "clz": _leading_zeros,
    "rbit": partial(_reverse, unit=1),
    "rev": partial(_reverse, unit=8),
    "rev16": partial(_reverse, unit=8, container=16),
    "rev32": partial(_reverse, unit=8, container=32),
}
