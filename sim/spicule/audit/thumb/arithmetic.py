"""Instructions that work on registers alone, except the multiplies."""

from dataclasses import replace

from spicule.audit.steps import Op, Slot, Unknown
from spicule.audit.thumb.instruction import GE, WORD, C, Instruction, Rules, V

RULES = Rules()


def _second_operand(i: Instruction, with_carry: bool) -> tuple[int, int | None]:
    """Its value, and the carry that it gives a logical instruction."""
    kind, count = i.take_shift()
    value = i.value(-1)
    carry: int | None = None
    if with_carry and count:
        carry = i.shifted_out(value, kind, count)
    elif with_carry and i.operands[-1].startswith("#") and len(i.code) == 4:
        rotated = i.code[1] & 0x04 or i.code[3] & 0x40  # ThumbExpandImm_C, A5.3.2.
        carry = value >> 31 if rotated else None
    return i.shifted(value, kind, count), carry


@RULES.named("mov movw mvn and bic tst orr orn eor teq")
def _logical(i: Instruction) -> None:
    compares = i.name in ("tst", "teq")
    result, carry = _second_operand(i, i.sets_flags or compares)
    if i.name in ("mvn", "bic", "orn"):
        result = i.step(Op.XOR, result, WORD)
    if i.name[0] != "m":
        op = Op.OR if i.name[0] == "o" else Op.XOR if i.name in ("eor", "teq") else Op.AND
        result = i.step(op, i.value(-2), result)
    if compares:
        i.set_flags(result, carry)
    else:
        i.write(result, carry)


@RULES.named("add addw adc cmn sub subw sbc cmp rsb")
def _add(i: Instruction) -> None:
    step = i.step
    b, _ = _second_operand(i, False)
    a = i.value(-2)
    if i.operands[-2] == "pc" and i.operands[-1].startswith("#"):
        a &= ~3
    if i.name == "rsb":
        a, b = b, a
    subtracts = i.name in ("sub", "subw", "sbc", "cmp", "rsb")
    compares = i.name in ("cmp", "cmn")
    carry = C if i.name in ("adc", "sbc") else int(subtracts)
    if subtracts:
        b = step(Op.XOR, b, WORD) if isinstance(b, Slot) else b ^ WORD
    if not i.sets_flags and not compares:
        return i.write(step(Op.ADD, a, b, carry))
    total = step(Op.ADD, a, b, carry, bits=33)
    result = i.field(total, 0, 32)
    overflow = step(Op.AND, step(Op.XOR, a, result), step(Op.XOR, b, result))
    step.finish(V, i.field(overflow, 31, 1))
    i.set_flags(result, i.field(total, 32, 1))
    if not compares:
        step.assign(i.register(0), result)


@RULES.named("neg")
def _negate(i: Instruction) -> None:
    _add(replace(i, name="rsb", text=f"{i.text}, #0"))


@RULES.named("csel csinc csinv csneg cinc cinv cneg cset csetm")
def _conditional_select(i: Instruction) -> None:
    holds = i.holds(i.operands[-1])
    if i.name.startswith("cset"):
        return i.write(i.step(Op.SELECT, holds, 1 if i.name == "cset" else WORD, 0))
    plain, changed = i.value(1), i.value(-2)
    if not i.name.endswith("el"):
        op, operand = {"c": (Op.ADD, 1), "v": (Op.XOR, WORD), "g": (Op.SUBTRACT, 0)}[i.name[-1]]
        changed = i.step(op, operand, changed)
    choices = (plain, changed) if i.name.startswith("cs") else (changed, plain)
    i.write(i.step(Op.SELECT, holds, *choices))


@RULES.named("lsll lsrl asrl")
def _long_shift(i: Instruction) -> None:
    count = i.value(2)
    if isinstance(count, Slot):
        raise Unknown
    pair = i.joined(i.value(1), i.value(0))
    op = Op.SHIFT_LEFT if i.name == "lsll" else Op.SHIFT_RIGHT
    pair = i.step(op, pair, count, bits=64 - count if i.name == "lsrl" else 64)
    i.step.finish(i.register(0), i.field(pair, 0, 32))
    i.step.finish(i.register(1), i.field(pair, 32, 32))


@RULES.named("movt")
def _move_top(i: Instruction) -> None:
    i.write(i.joined(i.value(1), i.field(i.value(0), 0, 16), 16))


@RULES.named("lsl lsr asr ror")
def _shift(i: Instruction) -> None:
    value, count = i.value(-2), i.value(-1)
    if isinstance(count, Slot):
        count = i.field(count, 0, 8)
    carry = i.shifted_out(value, i.name, count) if i.sets_flags else None
    i.write(i.shifted(value, i.name, count), carry)


@RULES.named("ubfx")
def _extract(i: Instruction) -> None:
    i.write(i.field(i.value(1), i.value(2), i.value(3)))


@RULES.named("sbfx")
def _extract_signed(i: Instruction) -> None:
    i.write(i.step(Op.SIGNED_FIELD, i.value(1), i.value(2), i.value(3)))


@RULES.named("bfi bfc")
def _insert(i: Instruction) -> None:
    source = i.value(1) if i.name == "bfi" else 0
    i.write(i.inserted(i.value(0), source, i.value(-2), i.value(-1)))


@RULES.named("uxtb uxth sxtb sxth uxtab uxtah sxtab sxtah uxtb16 sxtb16 uxtab16 sxtab16")
def _extend(i: Instruction) -> None:
    source, _ = _second_operand(i, False)
    addend = i.value(1) if "a" in i.name else 0
    width, extend = 16 if "h" in i.name else 8, i.signed if i.name[0] == "s" else i.field
    if not i.name.endswith("16"):
        return i.write(i.step(Op.ADD, addend, extend(source, 0, width)))
    low, high = (
        i.step(Op.ADD, i.field(addend, at, 16), extend(source, at, 8), bits=16) for at in (0, 16)
    )
    i.write(i.joined(high, low, 16))


@RULES.named("clz")
def _leading_zeros(i: Instruction) -> None:
    i.write(i.step(Op.LEADING_ZEROS, i.value(1)))


@RULES.named("rev rev16 revsh rbit")
def _reverse(i: Instruction) -> None:
    step, value = i.step, i.value(1)
    for width in {"rbit": (1, 2, 4, 8, 16), "rev": (8, 16)}.get(i.name, (8,)):
        lower = WORD // ((1 << width) + 1)  # The lower of each two neighbouring groups.
        raised = step(Op.SHIFT_LEFT, step(Op.AND, value, lower), width)
        value = step(Op.OR, raised, step(Op.AND, step(Op.SHIFT_RIGHT, value, width), lower))
    i.write(step(Op.SIGNED_FIELD, value, 0, 16) if i.name == "revsh" else value)


@RULES.named("pkhbt pkhtb")
def _pack(i: Instruction) -> None:
    second, _ = _second_operand(i, False)
    high, low = (second, i.value(1)) if i.name == "pkhbt" else (i.value(1), second)
    i.write(i.joined(i.field(high, 16, 16), i.field(low, 0, 16), 16))


@RULES.named("ssat usat")
def _saturate(i: Instruction) -> None:
    """The Q flag is left out: no instruction that the tracker knows can read it."""
    step, width = i.step, i.value(1)
    value = i.signed(_second_operand(i, False)[0])
    least, most = (-1 << width - 1, ~(-1 << width - 1)) if i.name == "ssat" else (0, ~(-1 << width))
    below = i.field(step(Op.SUBTRACT, value, least, bits=64), 63, 1)
    above = i.field(step(Op.SUBTRACT, most, value, bits=64), 63, 1)
    i.write(step(Op.SELECT, below, least, step(Op.SELECT, above, most, value)))


@RULES.named(
    *(f"{sign}{op}" for sign in ("s", "u", "sh", "uh") for op in ("add8", "add16", "sub8", "sub16"))
)
def _lanes(i: Instruction) -> None:
    step, width = i.step, 8 if i.name.endswith("8") else 16
    signed, halves, adds = i.name[0] == "s", i.name[1] == "h", "add" in i.name
    result: int = 0
    for at in range(0, 32, width):
        a, b = ((i.signed if signed else i.field)(i.value(n), at, width) for n in (1, 2))
        lane = step(Op.ADD if adds else Op.SUBTRACT, a, b)
        result = step(Op.OR, result, step(Op.SHIFT_LEFT, i.field(lane, halves, width), at))
        if not halves:
            flag = step(Op.XOR, i.field(lane, width, 1), int(signed or not adds))
            for ge in GE[at // 8 : (at + width) // 8]:
                step.assign(ge, flag)
    i.write(result)


@RULES.named("sel")
def _select(i: Instruction) -> None:
    result: int = 0
    for lane, ge in enumerate(GE):
        chosen = i.step(Op.SELECT, ge, i.value(1), i.value(2))
        result = i.step(Op.OR, result, i.step(Op.AND, chosen, 0xFF << 8 * lane))
    i.write(result)
