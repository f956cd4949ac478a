"""Straight-line AArch64 code on one register file. Two streams can be woven into one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import merge

from spicule.generate.list_scheduler import Instruction, Value, schedule

# Of the Cortex-A53, as LLVM's model has them. A finished product is given twice as long: that puts
# the next multiplies ahead of its sums, and so keeps an out-of-order core's one multiplier busy.
_VECTOR_LATENCY, _LOAD_LATENCY, _SCALAR_LATENCY = 6, 4, 2

PRESERVED = range(19, 29)  # Apple keeps x18 and x29 to itself.


def _accumulates(text: str) -> bool:
    """Whether the result takes the register of the first operand."""
    return text.startswith("mla")


@dataclass
class Stream:
    """In a text, {0} is the result's register number, and the next fields are the operands'."""

    registers: list[int]
    width: str  # "q", "x" or "w", as its loads name a register.
    _block: list[Instruction] = field(default_factory=list)
    _pinned: dict[Value, int] = field(default_factory=dict)
    _bases: dict[str, Value] = field(default_factory=dict)

    @property
    def is_vector(self) -> bool:
        return self.width == "q"

    def pin(self, number: int) -> Value:
        self.registers.remove(number)
        value = Value(is_variable=True)
        self._pinned[value] = number
        return value

    def _address(self, base: str, at: int) -> tuple[Value, int]:
        return self._bases.setdefault(base, Value(is_variable=True)), at

    def op(self, text: str, *operands: Value, into: Value | None = None) -> Value:
        result = into or Value()
        cycles = _VECTOR_LATENCY * (1 + _accumulates(text)) if self.is_vector else _SCALAR_LATENCY
        self._block.append(Instruction(text, result, operands, None, cycles))
        return result

    def effect(self, text: str, *operands: Value) -> None:
        """An instruction without a result, for code that is not reordered."""
        self._block.append(Instruction(text, None, operands))

    def load(self, base: str, at: int) -> Value:
        result, text = Value(), f"ldr {self.width}{{0}}, [{base}, #{at}]"
        self._block.append(Instruction(text, result, (), self._address(base, at), _LOAD_LATENCY))
        return result

    def store(self, value: Value, base: str, at: int) -> None:
        text = f"str {self.width}{{0}}, [{base}, #{at}]"
        self._block.append(Instruction(text, None, (value,), self._address(base, at)))

    def _quartet(self, mnemonic: str, quartet: Sequence[Value], base: str) -> str:
        first, last = self._pinned[quartet[0]], self._pinned[quartet[3]]
        return f"{mnemonic} {{{{v{first}.4s - v{last}.4s}}}}, [{base}], #64"

    def load_transposed(self, quartet: Sequence[Value], base: str) -> None:
        """An instruction has one result, so empty ones stand for the other three."""
        first, *others = quartet
        self._block += [Instruction("", value, ()) for value in others]
        text = self._quartet("ld4", quartet, base)
        self._block.append(Instruction(text, first, tuple(others), self._address(base, 0), 8))
        self._block += [Instruction("", value, (first,)) for value in others]

    def store_transposed(self, quartet: Sequence[Value], base: str) -> None:
        text = self._quartet("st4", quartet, base)
        self._block.append(Instruction(text, None, tuple(quartet), self._address(base, 0)))

    def lines(self, *, reorder: bool = True) -> list[str]:
        order = schedule(self._block, len(self.registers))[1] if reorder else self._block
        last_use = {value: each for each in order for value in each.operands}
        places, free, lines = dict(self._pinned), list(self.registers), []
        for each in order:
            dying = [one for one in dict.fromkeys(each.operands) if last_use[one] is each]
            free += [places[one] for one in dying if not one.is_variable]
            if each.result and not each.result.is_variable:
                in_place = _accumulates(each.text)
                places[each.result] = places[each.operands[0]] if in_place else free[0]
                free.remove(places[each.result])
            named = [each.result] * bool(each.result) + list(each.operands)
            lines.append(each.text.format(*(places[one] for one in named if one)))
        return [line for line in lines if line]


def woven(*streams: Stream) -> list[str]:
    """Each keeps its order, and is spread evenly over the whole."""
    texts = [stream.lines() for stream in streams]
    placed = ([((n + 0.5) / len(text), line) for n, line in enumerate(text)] for text in texts)
    return [line for _, line in merge(*placed)]


def function(names: str, body: Sequence[str], saved: Sequence[str] = (), frame: int = 0) -> str:
    """Saves an even number of registers above `frame` bytes at sp."""
    pairs = [f"{saved[n]}, {saved[n + 1]}, [sp, #{frame + 8 * n}]" for n in range(0, len(saved), 2)]
    size = frame + 8 * len(saved)
    entry = [f"sub sp, sp, #{size}"] * bool(size) + [f"stp {pair}" for pair in pairs]
    leave = [f"ldp {pair}" for pair in pairs] + [f"add sp, sp, #{size}"] * bool(size)
    lines = [*entry, *body, *leave, "ret"]
    code = "".join(f"{'' if line.endswith(':') else '    '}{line}\n" for line in lines)
    return f"function {names}\n{code}end_function {names}\n"
