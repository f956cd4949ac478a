"""Builds an RV32IM function from symbolic code: schedules each block, and gives out registers."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from spicule.generate import twiddles
from spicule.generate.list_scheduler import Instruction, Value, schedule

# gp and tp stay as they are, for interrupt handlers.
_SCRATCH = [*(f"a{number}" for number in range(8)), *(f"t{number}" for number in range(7))]
_PRESERVED = ["ra", *(f"s{number}" for number in range(12))]
_REGISTERS = _SCRATCH + _PRESERVED

SP, ZERO = Value(is_variable=True), Value(is_variable=True)

_IMMEDIATE_FORMS = {
    **{name: f"{name}i" for name in ("add", "and", "or", "xor", "sll", "srl", "sra")},
    "sltu": "sltiu",
}
_WIDTHS = {1: "b", 2: "h", 4: "w"}

# VexRiscv's, by how a mnemonic starts. The shifter ends in the memory stage, and loads and the
# multiplier in the write-back stage.
_LATENCIES = {"sl": 2, "sr": 2, "slt": 1, "mul": 3, "lw": 3, "lh": 3, "lb": 3}

Constant = int | str  # A string is an expression for the assembler.


@dataclass
class _Block:
    """Straight-line code, and the label or branch that ends it."""

    depth: int = 0  # How many variables are in scope.
    body: list[Instruction] = field(default_factory=list)
    end: Instruction | None = None


class Function:
    """A constant operand that fits no immediate gets a register for the whole function."""

    def __init__(self, name: str, arguments: int, frame: int = 0) -> None:
        self.name, self._frame = name, frame
        self._blocks = [_Block()]
        self._depth, self._labels = 0, 0
        self._places: dict[Value, int] = {}
        self._constants: dict[Constant, Value] = {}
        self.arguments = [self.variable() for _ in range(arguments)]

    def _emit(self, instruction: Instruction) -> None:
        text, block = instruction.text, self._blocks[-1]
        instruction.latency = _LATENCIES.get(text[:3], _LATENCIES.get(text[:2], 1))
        block.depth = max(block.depth, self._depth)
        block.body.append(instruction)

    def _end_block(self, text: str, *operands: Value) -> None:
        self._blocks[-1].end = Instruction(text, None, operands)
        self._blocks.append(_Block())

    def _in_register(self, operand: Value | Constant) -> Value:
        if isinstance(operand, Value):
            return operand
        return self._constants.setdefault(operand, Value(is_variable=True)) if operand else ZERO

    def variable(self) -> Value:
        """A register of its own until the scope ends."""
        value = Value(is_variable=True)
        self._places[value] = self._depth
        self._depth += 1
        self._blocks[-1].depth = max(self._blocks[-1].depth, self._depth)
        return value

    @contextmanager
    def scope(self) -> Iterator[None]:
        depth = self._depth
        yield
        self._depth = depth
        self._end_block("")

    def _compute(self, text: str, into: Value | None, *operands: Value) -> Value:
        result = into or Value()
        self._emit(Instruction(text, result, operands))
        return result

    def op(
        self, name: str, a: Value | int, b: Value | Constant, into: Value | None = None
    ) -> Value:
        a = self._in_register(a)
        if isinstance(b, int) and name in _IMMEDIATE_FORMS and -2048 <= b < 2048:
            return self._compute(f"{_IMMEDIATE_FORMS[name]} {{0}}, {{1}}, {b}", into, a)
        return self._compute(f"{name} {{0}}, {{1}}, {{2}}", into, a, self._in_register(b))

    def update(self, name: str, variable: Value, operand: Value | int) -> None:
        self.op(name, variable, operand, into=variable)

    def combine(self, name: str, a: Value | None, b: Value) -> Value:
        """One step of a sum that may be empty so far."""
        return self.op(name, a, b) if a else b

    def shift(self, value: Value, by: int) -> Value:
        """To the left, or logically to the right if `by` is negative."""
        return self.op("sll" if by > 0 else "srl", value, abs(by)) if by else value

    def number(self, value: int, into: Value | None = None) -> Value:
        return self._compute(f"li {{0}}, {value}", into)

    def address(self, label: str, into: Value | None = None) -> Value:
        return self._compute(f"la {{0}}, {label}", into)

    def offset(self, pointer: Value, by: int, into: Value | None = None) -> Value:
        """pointer + by, without a register for the whole function."""
        return self.op("add", pointer, by if -2048 <= by < 2048 else self.number(by), into)

    def advance(self, pointer: Value, by: int) -> None:
        self.offset(pointer, by, into=pointer)

    def load(
        self,
        base: Value,
        at: int,
        size: int = 4,
        into: Value | None = None,
        *,
        signed: bool = False,
    ) -> Value:
        result, name = into or Value(), f"l{_WIDTHS[size]}{'u' * (size < 4 and not signed)}"
        self._emit(Instruction(f"{name} {{0}}, {at}({{1}})", result, (base,), (base, at)))
        return result

    def store(self, value: Value, base: Value, at: int, size: int = 4) -> None:
        text = f"s{_WIDTHS[size]} {{0}}, {at}({{1}})"
        self._emit(Instruction(text, None, (value, base), (base, at)))

    def declassify(self, reason: str) -> None:
        """Marks the result of the last instruction as public."""
        self._blocks[-1].body[-1].text += f'\nDECLASSIFY({{0}}, "{reason}")'

    def new_label(self) -> int:
        self._labels += 1
        return self._labels

    def place(self, label: int) -> None:
        self._end_block(f"{label}:")

    def branch(self, condition: str, a: Value, b: Value | int, target: str) -> None:
        """The core predicts that a branch is taken if it goes backward."""
        self._end_block(f"b{condition} {{0}}, {{1}}, {target}", a, self._in_register(b))

    @contextmanager
    def unless(self, condition: str, a: Value, b: Value | int) -> Iterator[None]:
        label = self.new_label()
        self.branch(condition, a, b, f"{label}f")
        yield
        self.place(label)

    @contextmanager
    def repeat_while(self, condition: str, a: Value, b: Value | int) -> Iterator[None]:
        label = self.new_label()
        self.place(label)
        yield
        self.branch(condition, a, b, f"{label}b")

    @contextmanager
    def loop(self, pointer: Value, step: int, count: int) -> Iterator[None]:
        """Runs the body `count` times, and moves `pointer` on by `step` after each."""
        with self.scope():
            end = self.offset(pointer, step * count, into=self.variable())
            with self.repeat_while("ne", pointer, end):
                yield
                self.advance(pointer, step)

    def _block_lines(self, block: _Block, fixed: dict[Value, str]) -> list[str]:
        constants = [fixed[value] for value in self._constants.values()]
        free = [name for name in _REGISTERS[block.depth :] if name not in constants]
        _, order = schedule(block.body, len(free))
        order += filter(None, [block.end])
        names, lines = dict(fixed), []
        last_reader = {value: each for each in order for value in each.operands}
        for each in order:
            dying = {one for one in each.operands if one not in fixed and last_reader[one] is each}
            free += [names[value] for value in dying]
            if each.result and each.result not in fixed:
                names[each.result] = min(free, key=_REGISTERS.index)
                free.remove(names[each.result])
            values = filter(None, [each.result, *each.operands])
            lines += each.text.format(*(names[value] for value in values)).splitlines()
        return lines

    def text(self, *, guard: Sequence[str] = (), local: bool = False) -> str:
        """`guard` runs before anything is saved. The first argument's register is returned."""
        spare = _REGISTERS[max(block.depth for block in self._blocks) :]
        fixed = {value: _REGISTERS[place] for value, place in self._places.items()}
        fixed |= {SP: "sp", ZERO: "zero"} | dict(zip(self._constants.values(), spare, strict=False))
        body = [f"li {fixed[value]}, {number}" for number, value in self._constants.items()]
        body += [line for block in self._blocks for line in self._block_lines(block, fixed)]

        named = set(re.findall(r"\w+", "\n".join(body)))
        saved = [name for name in _PRESERVED if name in named]
        slots = [f"{name}, {self._frame + 4 * index}(sp)" for index, name in enumerate(saved)]
        if frame := -(-(self._frame + 4 * len(saved)) // 16) * 16:
            body = [f"addi sp, sp, -{frame}", *(f"sw {slot}" for slot in slots), *body]
            body += [*(f"lw {slot}" for slot in slots), f"addi sp, sp, {frame}"]
        lines = (f"{'' if line[-1] == ':' else '    '}{line}\n" for line in [*guard, *body, "ret"])
        opening = f"{'local_' * local}function {self.name}"
        return f"{opening}\n{''.join(lines)}end_function {self.name}\n"


def rodata(label: str, rows: Sequence[Sequence[int]]) -> str:
    section = f'    .section .rodata.{label}, "a", @progbits\n    .p2align 5\n'
    return section + twiddles.table(label, rows)
