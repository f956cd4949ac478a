"""MVE's moves between lanes, core registers and the predicate."""

from spicule.audit.steps import Op, Unknown
from spicule.audit.thumb import lanes
from spicule.audit.thumb.instruction import P0, Instruction, Rules

RULES = Rules()


@RULES.named("vmov vdup")
def _move(i: Instruction) -> None:
    if "[" in i.text:
        return _move_lanes(i)
    if i.operands[0].startswith("q"):
        return lanes.write(i, lanes.read(i, 1))
    slots = [
        slot
        for index, operand in enumerate(i.operands)
        for slot in (lanes.words(operand) if lanes.is_vector(operand) else [i.register(index)])
    ]
    for to, source in zip(slots[: len(slots) // 2], slots[len(slots) // 2 :], strict=True):
        i.step.assign(to, source)


def _move_lanes(i: Instruction) -> None:
    """One lane or two, each of which is two operands: its register and its index."""
    bits, operands = lanes.width(i), list(enumerate(i.operands))
    scalars = [i.register(n) for n, operand in operands if operand[0] in "rl"]
    places = [(operand, int(i.operands[n + 1])) for n, operand in operands if operand[0] in "dq"]
    for scalar, (register, lane) in zip(scalars, reversed(places), strict=True):
        word, at = lanes.words(register)[lane * bits // 32], lane * bits % 32
        if lanes.is_vector(i.operands[0]):
            i.step.finish(word, i.inserted(word, scalar, at, bits))
        else:
            extend = i.signed if lanes.is_signed(i) else i.field
            i.step.assign(scalar, extend(word, at, bits))


@RULES.named("vrev16 vrev32 vrev64")
def _reverse(i: Instruction) -> None:
    values, group = lanes.read(i, 1), int(i.name[4:]) // lanes.width(i)
    lanes.write(i, (values[lane ^ group - 1] for lane in range(len(values))))


@RULES.named("vidup vddup")
def _count(i: Instruction) -> None:
    stride = i.value(2) * (1 if i.name == "vidup" else -1)
    count = 128 // lanes.width(i)
    *values, after = (i.step(Op.ADD, i.value(1), lane * stride) for lane in range(count + 1))
    lanes.write(i, values)
    i.step.assign(i.register(1), after)


@RULES.named("vshlc")
def _shift_whole(i: Instruction) -> None:
    if i.predicated:
        raise Unknown
    count = i.value(2)
    values = lanes.read(i, 0)
    carries = [i.field(i.value(1), 0, count), *(i.field(a, 32 - count, count) for a in values)]
    raised = [i.step(Op.SHIFT_LEFT, a, count) for a in values]
    lanes.write(i, (i.step(Op.OR, a, carry) for a, carry in zip(raised, carries, strict=False)))
    i.step.assign(i.register(1), carries[-1])


@RULES.named("vpsel")
def _select(i: Instruction) -> None:
    pairs = enumerate(zip(lanes.words(i.operands[1]), lanes.words(i.operands[2]), strict=True))
    lanes.write(i, (lanes.merge(i, i.field(P0, 4 * n, 4), a, b) for n, (a, b) in pairs))


@RULES.named("vpst vpnot vmrs vmsr")
def _predicate(i: Instruction) -> None:
    match i.name, *i.operands:
        case ("vpst",):
            pass
        case ("vpnot",) if not i.predicated:
            i.step.finish(P0, i.step(Op.XOR, P0, 0xFFFF))
        case "vmrs", _, "p0":
            i.write(P0)
        case "vmsr", "p0", _:
            i.step.finish(P0, i.field(i.value(1), 0, 16))
        case _:
            raise Unknown
