"""The lanes of MVE's vector registers."""

from collections.abc import Iterable

from spicule.audit.steps import Op, Slot, Unknown
from spicule.audit.thumb.instruction import P0, VECTOR_WORDS, Instruction

_WORDS_IN = {"s": 1, "d": 2, "q": 4}


def is_vector(operand: str) -> bool:
    return operand[0] in _WORDS_IN and operand[1].isdecimal()


def words(operand: str) -> list[Slot]:
    """Of a register, or of a range such as d8-d15."""
    first, _, last = operand.partition("-")
    size = _WORDS_IN[first[0]]
    return VECTOR_WORDS[size * int(first[1:]) : size * (int((last or first)[1:]) + 1)]


def width(i: Instruction) -> int:
    """Of a lane. Bitwise instructions name none."""
    bits = i.data_type.lstrip("sui") or "32"
    if bits not in ("8", "16", "32"):
        raise Unknown
    return int(bits)


def is_signed(i: Instruction) -> bool:
    return i.data_type.startswith("s")


def read(i: Instruction, index: int, bits: int = 0, signed: bool | None = None) -> list[int]:
    """An operand's lanes, extended to 64 bits. A scalar is the same in each."""
    bits = bits or width(i)
    extend = i.signed if (is_signed(i) if signed is None else signed) else i.field
    if not is_vector(i.operands[index]):
        return [extend(i.value(index), 0, bits)] * (128 // bits)
    if not i.operands[index].startswith("q"):
        raise Unknown
    return [
        extend(word, at, bits) for word in words(i.operands[index]) for at in range(0, 32, bits)
    ]


def write(i: Instruction, lanes: Iterable[int]) -> None:
    """Into the first operand: under a predicate, only the bytes that it selects."""
    lanes = list(lanes)
    step, bits = i.step, 128 // len(lanes)
    for number, register in enumerate(words(i.operands[0])):
        word: int = 0
        for at in range(0, 32, bits):
            lane = step(Op.SHIFT_LEFT, lanes[(32 * number + at) // bits], at, bits=at + bits)
            word = step(Op.OR, word, lane) if at else lane
        if i.predicated:
            word = merge(i, i.field(P0, 4 * number, 4), word, register)
        step.finish(register, word)


def merge(i: Instruction, predicate: int, selected: int, other: int) -> int:
    """Byte n comes from `selected` if bit n of the predicate is set."""
    word: int = 0
    for byte in range(4):
        source = i.step(Op.SELECT, i.field(predicate, byte, 1), selected, other)
        word = i.step(Op.OR, word, i.step(Op.AND, source, 0xFF << 8 * byte))
    return word


def is_active(i: Instruction, lane: int) -> Slot:
    return i.field(P0 if i.predicated else 0xFFFF, lane * width(i) // 8, 1)
