"""Loads and stores of vector registers."""

from contextlib import AbstractContextManager, nullcontext

from spicule.audit.findings import Leak
from spicule.audit.steps import Op, Slot, Unknown
from spicule.audit.thumb import lanes
from spicule.audit.thumb.instruction import SP, Instruction, Rules

RULES = Rules()

# The words of memory that each stage of an interleaving access moves.
_STAGES = {
    "20": (0, 1, 6, 7),
    "21": (2, 3, 4, 5),
    "40": (0, 1, 10, 11),
    "41": (2, 3, 12, 13),
    "42": (4, 5, 14, 15),
    "43": (6, 7, 8, 9),
}


def _loads(i: Instruction) -> bool:
    return i.name.startswith(("vld", "vpop"))


def _if_active(i: Instruction, lane: int) -> AbstractContextManager[None]:
    return i.step.only_if(lanes.is_active(i, lane), Leak.ACCESS) if i.predicated else nullcontext()


def _lane_addresses(i: Instruction, size: int) -> list[int]:
    """Also writes the base back."""
    step, (_, scale) = i.step, i.take_shift()
    if i.operands[2:] and lanes.is_vector(i.operands[2]):
        offsets = lanes.read(i, 2, signed=False)
        return [step(Op.ADD, i.value(1), step(Op.SHIFT_LEFT, at, scale)) for at in offsets]
    offset, after = i.value(2) if i.operands[2:] else 0, "]," in i.text
    if lanes.is_vector(i.operands[1]):
        bases = lanes.words(i.operands[1])
        addresses = [step(Op.ADD, base, offset) for base in bases]
    else:
        bases, first = [i.register(1)], 0 if after else offset
        addresses = [step(Op.ADD, bases[0], first + size * n) for n in range(128 // lanes.width(i))]
    for base in bases if after or "!" in i.text else ():
        step.finish(base, step(Op.ADD, base, offset))
    return list(addresses)


@RULES.named("vldrb vldrh vldrw vstrb vstrh vstrw")
def _by_lane(i: Instruction) -> None:
    size = {"b": 1, "h": 2, "w": 4}[i.name[-1]]
    addresses = _lane_addresses(i, size)
    values = [i.step(Op.OR, 0) for _ in addresses] if _loads(i) else lanes.read(i, 0)
    for lane, address in enumerate(addresses):
        with _if_active(i, lane):
            if _loads(i):
                i.step.finish(Slot(values[lane]), i.step(Op.LOAD, address, size))
            else:
                i.step(Op.STORE, address, size, values[lane])
    if _loads(i):
        i.predicated = False  # An inactive lane gets zero.
        lanes.write(i, [i.signed(a, 0, 8 * size) if lanes.is_signed(i) else a for a in values])


@RULES.named(*(f"{direction}{stage}" for direction in ("vld", "vst") for stage in _STAGES))
def _interleaved(i: Instruction) -> None:
    count, bits, base = int(i.name[3]), lanes.width(i), i.register(-1)
    for word in _STAGES[i.name[3:]]:
        address = i.step(Op.ADD, base, 4 * word)
        data: int = i.step(Op.LOAD, address, 4) if _loads(i) else 0
        for at in range(0, 32, bits):
            lane, register = divmod((32 * word + at) // bits, count)
            slot, first = lanes.words(i.operands[register])[lane * bits // 32], lane * bits % 32
            if _loads(i):
                i.step.finish(slot, i.inserted(slot, i.field(data, at, bits), first, bits))
            else:
                data = i.inserted(data, i.field(slot, first, bits), at, bits)
        if not _loads(i):
            i.step(Op.STORE, address, 4, data)
    if "!" in i.text:
        i.step.finish(base, i.step(Op.ADD, base, 16 * count))


@RULES.named("vldr vstr vldmia vldmdb vstmia vstmdb vpush vpop")
def _whole_registers(i: Instruction) -> None:
    single, on_stack = i.name in ("vldr", "vstr"), i.name in ("vpush", "vpop")
    if not lanes.is_vector(listed := i.operands[0 if single or on_stack else 1]):
        raise Unknown
    slots = lanes.words(listed)
    change = 4 * len(slots) * (-1 if i.name.endswith(("db", "push")) else 1)
    if single:
        base = i.address + 4 & ~3 if i.operands[1] == "pc" else i.value(1)
        start = i.step(Op.ADD, base, i.value(2) if i.operands[2:] else 0)
    else:
        base = SP if on_stack else i.register(0)
        start = i.step(Op.ADD, base, min(change, 0))
    for number, slot in enumerate(slots):
        address = i.step(Op.ADD, start, 4 * number)
        if _loads(i):
            i.step.finish(slot, i.step(Op.LOAD, address, 4))
        else:
            i.step(Op.STORE, address, 4, slot)
    if on_stack or "!" in i.text:
        i.step.finish(Slot(base), i.step(Op.ADD, base, change))
