"""Straight-line Helium code on virtual vector registers, before it is scheduled."""

import re
from dataclasses import dataclass, field
from enum import IntEnum

VECTOR_BYTES = 16
VECTOR_REGISTERS = 8


class Pipe(IntEnum):
    MEMORY = 0
    INTEGER = 1
    MULTIPLY = 2
    NONE = 3


@dataclass(eq=False)
class Vector:
    """A value. One with a `register` is set outside the block, and stays there."""

    register: int | None = None


@dataclass(eq=False)
class Instruction:
    text: str  # {0}, {1}, ... stand for `results` and then `operands`.
    pipe: Pipe
    results: tuple[Vector, ...] = ()
    operands: tuple[Vector, ...] = ()
    overwrites: Vector | None = None  # The operand whose register the result takes.
    modifies: tuple[Vector, ...] = ()  # Operands that it changes in place.
    reads: frozenset[str] = frozenset()  # Core registers and slots.
    writes: frozenset[str] = frozenset()
    latency: int = 1

    @property
    def is_vector(self) -> bool:
        return self.text.startswith("v")


_MULTIPLIES = ("vmul", "vmla", "vqdm", "vqrdm")


def _core_registers(text: str) -> list[str]:
    return re.findall(r"\b(?:r\d+|sp|lr)\b", text)


@dataclass
class Block:
    """A load follows a store to the same place only if both name it as their `slot`."""

    instructions: list[Instruction] = field(default_factory=list)
    quartets: list[tuple[Vector, ...]] = field(default_factory=list)  # In consecutive registers.

    def _vector(self, text: str, pipe: Pipe, *operands: Vector, results: int = 1) -> Instruction:
        made = tuple(Vector() for _ in range(results))
        instruction = Instruction(
            text, pipe, made, operands, reads=frozenset(_core_registers(text))
        )
        instruction.latency = 2 if pipe is Pipe.MULTIPLY or text.startswith("vrshr") else 1
        self.instructions.append(instruction)
        return instruction

    def _compute(self, mnemonic: str, fields: list[str], *operands: Vector | str) -> Instruction:
        vectors: list[Vector] = []
        for operand in operands:
            if isinstance(operand, Vector):
                vectors.append(operand)
            fields.append(operand if isinstance(operand, str) else f"{{{len(vectors)}}}")
        pipe = Pipe.MULTIPLY if mnemonic.startswith(_MULTIPLIES) else Pipe.INTEGER
        return self._vector(f"{mnemonic} {', '.join(fields)}", pipe, *vectors)

    def op(self, mnemonic: str, *operands: Vector | str) -> Vector:
        """A string operand is a core register or an immediate."""
        return self._compute(mnemonic, ["{0}"], *operands).results[0]

    def update(self, mnemonic: str, old: Vector, *operands: Vector | str) -> Vector:
        """An instruction that reads its destination, after which `old` is gone."""
        instruction = self._compute(mnemonic, ["{0}"], *operands)
        instruction.operands += (old,)
        instruction.overwrites = old
        instruction.results[0].register = old.register
        return instruction.results[0]

    def load(self, address: str, slot: str | None = None, mnemonic: str = "vldrw.u32") -> Vector:
        instruction = self._vector(f"{mnemonic} {{0}}, [{address}]", Pipe.MEMORY)
        instruction.reads |= {slot} if slot else set()
        return instruction.results[0]

    def store(
        self, value: Vector, address: str, mnemonic: str = "vstrw.32", slot: str | None = None
    ) -> None:
        instruction = self._vector(f"{mnemonic} {{0}}, [{address}]", Pipe.MEMORY, value, results=0)
        instruction.writes |= {slot} if slot else set()

    def _moving_on(self, pointer: str, step: int) -> None:
        self.instructions[-1].text += f", #{step}"
        self.instructions[-1].writes = frozenset({pointer})

    def load_next(self, pointer: str) -> Vector:
        value = self.load(pointer)
        self._moving_on(pointer, VECTOR_BYTES)
        return value

    def store_next(self, value: Vector, pointer: str, lane_bytes: int = 4, kept: int = 4) -> None:
        """Stores the low `kept` bytes of each lane, and moves `pointer` past them."""
        self.store(value, pointer, f"vstr{'b' if kept == 1 else 'w'}.{8 * lane_bytes}")
        self._moving_on(pointer, VECTOR_BYTES // lane_bytes * kept)

    def across(self, mnemonic: str, register: str, *operands: Vector) -> None:
        """An instruction that combines the lanes into a core register, or a pair of them."""
        fields = ", ".join(f"{{{index}}}" for index in range(len(operands)))
        pipe = Pipe.MULTIPLY if mnemonic.startswith(_MULTIPLIES) else Pipe.INTEGER
        instruction = self._vector(f"{mnemonic} {register}, {fields}", pipe, *operands, results=0)
        instruction.writes = frozenset(_core_registers(register))

    def gather(self, base: str, offsets: Vector, mnemonic: str = "vldrw.u32") -> Vector:
        instruction = self._vector(f"{mnemonic} {{0}}, [{base}, {{1}}]", Pipe.MEMORY, offsets)
        instruction.latency = 2
        return instruction.results[0]

    def gather_from(self, addresses: Vector, offset: int, *, move_on: bool = False) -> Vector:
        text = f"vldrw.u32 {{0}}, [{{1}}, #{offset}]{'!' * move_on}"
        instruction = self._vector(text, Pipe.MEMORY, addresses)
        instruction.latency = 2
        instruction.modifies = (addresses,) * move_on
        return instruction.results[0]

    def set_lane(self, vector: Vector, lane: int, register: str) -> Vector:
        changed = self.update("vmov.32", vector, register)
        self.instructions[-1].text = f"vmov.32 {{0}}[{lane}], {register}"
        return changed

    def scatter(
        self, value: Vector, base: str, offsets: Vector, mnemonic: str = "vstrw.32"
    ) -> None:
        self._vector(f"{mnemonic} {{0}}, [{base}, {{1}}]", Pipe.MEMORY, value, offsets, results=0)

    def _four_parts(self, kind: str, base: str, quartet: tuple[Vector, ...], bits: int) -> None:
        for part in range(4):
            text = f"{kind}4{part}.{bits} {{{{{{0}}, {{1}}, {{2}}, {{3}}}}}}, [{base}]"
            text += "!" * (part == 3)
            instruction = self._vector(text, Pipe.MEMORY, *quartet, results=0)
            instruction.writes = frozenset({base})
            if kind == "vld" and part == 0:
                instruction.results, instruction.operands = quartet, ()
            elif kind == "vld":
                instruction.modifies = quartet
        self.quartets.append(quartet)

    def load_transposed(self, base: str) -> tuple[Vector, ...]:
        """Vector n gets words n, n + 4, n + 8 and n + 12. Moves `base` past them."""
        quartet = tuple(Vector() for _ in range(4))
        self._four_parts("vld", base, quartet, 32)
        return quartet

    def store_transposed(self, quartet: tuple[Vector, ...], base: str, bits: int = 32) -> None:
        self._four_parts("vst", base, quartet, bits)

    def scalar(self, text: str) -> None:
        """An instruction that writes its first register, an LDRD, an SMLAL or a store."""
        registers, mnemonic = _core_registers(text), text.split()[0]
        written = {"ldrd": 2, "smlal": 2, "str": 0, "strd": 0}.get(mnemonic, 1)
        is_slow = mnemonic.startswith(("ldr", "mul", "smlal")) or ", lsl" in text
        self.instructions.append(
            Instruction(
                text,
                Pipe.MEMORY if mnemonic.startswith(("ldr", "str")) else Pipe.NONE,
                reads=frozenset(registers if mnemonic == "smlal" else registers[written:]),
                writes=frozenset(registers[:written]),
                latency=1 + is_slow,
            )
        )

    def advance(self, pointer: str, step: int) -> None:
        self.scalar(f"add {pointer}, {pointer}, #{step}")
