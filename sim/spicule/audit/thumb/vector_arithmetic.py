"""MVE's integer arithmetic. The saturation flag is left out: no known instruction can read it."""

from collections.abc import Callable
from functools import partial

from spicule.audit.steps import Op, Unknown
from spicule.audit.thumb import lanes
from spicule.audit.thumb.instruction import P0, Instruction, Rules

RULES = Rules()


class _Exact:
    """Signed arithmetic in 64 bits, on the lanes of one instruction."""

    def __init__(self, i: Instruction) -> None:
        self._i, self.bits = i, lanes.width(i)
        self.add, self.subtract, self.multiply, self.raised, self.lowered = (
            partial(i.step, op, bits=64)
            for op in (Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.SHIFT_LEFT, Op.SHIFT_RIGHT)
        )
        self.both, self.either, self.differ, self.select = (
            partial(i.step, op, bits=64) for op in (Op.AND, Op.OR, Op.XOR, Op.SELECT)
        )

    def less(self, a: int, b: int) -> int:
        return self._i.field(self.subtract(a, b), 63, 1)

    def least(self, a: int, b: int) -> int:
        return self.select(self.less(a, b), a, b)

    def greatest(self, a: int, b: int) -> int:
        return self.select(self.less(a, b), b, a)

    def magnitude(self, a: int) -> int:
        return self.greatest(a, self.subtract(0, a))

    def rounded(self, a: int, count: int) -> int:
        return self.lowered(self.add(a, 1 << count - 1), count)

    def saturated(self, a: int) -> int:
        least = -1 << self.bits - 1 if lanes.is_signed(self._i) else 0
        return self.least(self.greatest(a, least), least + (1 << self.bits) - 1)


# From the destination's old lane and the last two operands' lanes.
_LANEWISE: dict[str, Callable[[_Exact, int, int, int], int]] = {
    "vadd": lambda x, _, a, b: x.add(a, b),
    "vsub": lambda x, _, a, b: x.subtract(a, b),
    "vmul": lambda x, _, a, b: x.multiply(a, b),
    "vmla": lambda x, old, a, b: x.add(old, x.multiply(a, b)),
    "vmlas": lambda x, old, a, b: x.add(b, x.multiply(a, old)),
    "vand": lambda x, _, a, b: x.both(a, b),
    "vbic": lambda x, _, a, b: x.both(a, x.differ(b, -1)),
    "vorr": lambda x, _, a, b: x.either(a, b),
    "vorn": lambda x, _, a, b: x.either(a, x.differ(b, -1)),
    "veor": lambda x, _, a, b: x.differ(a, b),
    "vmvn": lambda x, _, _a, b: x.differ(b, -1),
    "vneg": lambda x, _, _a, b: x.subtract(0, b),
    "vabs": lambda x, _, _a, b: x.magnitude(b),
    "vabd": lambda x, _, a, b: x.magnitude(x.subtract(a, b)),
    "vmin": lambda x, _, a, b: x.least(a, b),
    "vmax": lambda x, _, a, b: x.greatest(a, b),
    "vmina": lambda x, old, _, b: x.least(x.both(old, ~(-1 << x.bits)), x.magnitude(b)),
    "vmaxa": lambda x, old, _, b: x.greatest(x.both(old, ~(-1 << x.bits)), x.magnitude(b)),
    "vhadd": lambda x, _, a, b: x.lowered(x.add(a, b), 1),
    "vrhadd": lambda x, _, a, b: x.rounded(x.add(a, b), 1),
    "vhsub": lambda x, _, a, b: x.lowered(x.subtract(a, b), 1),
    "vqadd": lambda x, _, a, b: x.saturated(x.add(a, b)),
    "vqsub": lambda x, _, a, b: x.saturated(x.subtract(a, b)),
    "vmulh": lambda x, _, a, b: x.lowered(x.multiply(a, b), x.bits),
    "vrmulh": lambda x, _, a, b: x.rounded(x.multiply(a, b), x.bits),
    "vqdmulh": lambda x, _, a, b: x.saturated(x.lowered(x.multiply(a, b), x.bits - 1)),
    "vqrdmulh": lambda x, _, a, b: x.saturated(x.rounded(x.multiply(a, b), x.bits - 1)),
    "vqdmlah": lambda x, old, a, b: x.saturated(
        x.add(old, x.lowered(x.multiply(a, b), x.bits - 1))
    ),
    "vqdmlash": lambda x, old, a, b: x.saturated(
        x.add(b, x.lowered(x.multiply(a, old), x.bits - 1))
    ),
    "vqrdmlah": lambda x, old, a, b: x.saturated(
        x.add(old, x.rounded(x.multiply(a, b), x.bits - 1))
    ),
}


@RULES.named(*_LANEWISE)
def _lanewise(i: Instruction) -> None:
    rule = partial(_LANEWISE[i.name], _Exact(i))
    lanes.write(i, map(rule, *(lanes.read(i, index) for index in (0, -2, -1))))


@RULES.named("vshl vshr vrshr vsli vsri")
def _shift(i: Instruction) -> None:
    x, values = _Exact(i), lanes.read(i, -2)
    if not i.operands[-1].startswith("#"):
        if i.name != "vshl":
            raise Unknown
        counts = [i.signed(count, 0, 8) for count in lanes.read(i, -1)]
        shifted = (
            x.select(x.less(count, 0), x.lowered(a, x.subtract(0, count)), x.raised(a, count))
            for a, count in zip(values, counts, strict=True)
        )
        return lanes.write(i, shifted)
    count, ones = i.value(-1), (1 << x.bits) - 1
    shift = x.raised if "l" in i.name else x.rounded if i.name == "vrshr" else x.lowered
    kept = {"vsli": ~(ones << count), "vsri": ~(ones >> count)}.get(i.name, 0)
    pairs = zip(values, lanes.read(i, 0), strict=True)
    lanes.write(i, (x.either(shift(a, count), x.both(old, kept)) for a, old in pairs))


@RULES.named("vmovlb vmovlt vshllb vshllt vmullb vmullt")
def _widen(i: Instruction) -> None:
    x, half = _Exact(i), slice(i.name.endswith("t"), None, 2)
    if i.name.startswith("vmull"):
        wide = list(map(x.multiply, lanes.read(i, 1)[half], lanes.read(i, 2)[half]))
    else:
        wide = [x.raised(a, i.value(2) if i.operands[2:] else 0) for a in lanes.read(i, 1)[half]]
    if x.bits == 32:
        wide = [i.field(a, at, 32) for a in wide for at in (0, 32)]
    lanes.write(i, wide)


@RULES.named("vmovnb vmovnt vshrnb vshrnt")
def _narrow(i: Instruction) -> None:
    x, count = _Exact(i), i.value(2) if i.operands[2:] else 0
    narrow = lanes.read(i, 0, x.bits // 2)
    narrow[i.name.endswith("t") :: 2] = [x.lowered(a, count) for a in lanes.read(i, 1)]
    lanes.write(i, narrow)


@RULES.named("vaddv vaddva vmlav vmlava vmladav vmladava vminv vmaxv vminav vmaxav")
def _reduce(i: Instruction) -> None:
    x, values = _Exact(i), lanes.read(i, 1)
    combine: Callable[[int, int], int] = x.add
    total = i.value(0) if i.name.endswith("va") else 0
    if i.name.startswith("vml"):
        values = list(map(x.multiply, values, lanes.read(i, 2)))
    elif i.name.startswith("vm"):
        combine = x.least if i.name.startswith("vmin") else x.greatest
        if magnitudes := i.name.endswith("av"):
            values = list(map(x.magnitude, values))
        total = lanes.read(i, 0, signed=lanes.is_signed(i) and not magnitudes)[0]
    for lane, value in enumerate(values):
        total = x.select(lanes.is_active(i, lane), combine(total, value), total)
    i.write(i.field(total, 0, 32))


@RULES.named("vmlalv vmlalva vmlaldav vmlaldava")
def _long_dot_product(i: Instruction) -> None:
    x = _Exact(i)
    total = i.joined(i.value(1), i.value(0)) if i.name.endswith("va") else 0
    for lane, product in enumerate(map(x.multiply, lanes.read(i, 2), lanes.read(i, 3))):
        total = x.select(lanes.is_active(i, lane), x.add(total, product), total)
    for half in range(2):
        i.step.finish(i.register(half), i.field(total, 32 * half, 32))


@RULES.named("vcmp")
def _compare(i: Instruction) -> None:
    x, condition = _Exact(i), i.operands[0]
    predicate: int = 0
    for lane, (a, b) in enumerate(zip(lanes.read(i, 1), lanes.read(i, 2), strict=True)):
        if condition in ("eq", "ne"):
            holds: int = i.step(Op.IS_ZERO, x.differ(a, b))
        else:
            holds = x.less(b, a) if condition in ("hi", "gt", "le") else x.less(a, b)
        holds = x.differ(holds, int(condition in ("ne", "cs", "ge", "le")))
        size = x.bits // 8
        predicate = x.either(predicate, x.select(holds, (1 << size) - 1 << lane * size, 0))
    i.step.finish(P0, i.step(Op.AND, predicate, P0 if i.predicated else 0xFFFF))


@RULES.named("vctp")
def _tail_predicate(i: Instruction) -> None:
    x = _Exact(i)
    active_bytes = x.least(x.multiply(i.value(0), x.bits // 8), 16)
    predicate = x.subtract(x.raised(1, active_bytes), 1)
    i.step.finish(P0, i.step(Op.AND, predicate, P0 if i.predicated else 0xFFFF))
