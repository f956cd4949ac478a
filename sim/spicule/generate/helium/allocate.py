"""Gives the values of a scheduled block their vector registers."""

from dataclasses import dataclass
from itertools import product

from spicule.generate.helium.block import VECTOR_REGISTERS, Instruction, Vector


@dataclass(eq=False)
class _Lifetime:
    """Of a register's content. A result may take the register of an operand that dies there."""

    start: int
    end: int

    def overlaps(self, other: "_Lifetime") -> bool:
        return self.start < other.end and other.start < self.end


_Choice = dict[_Lifetime, int]


def _lifetimes(order: list[Instruction]) -> dict[Vector, _Lifetime]:
    found: dict[Vector, _Lifetime] = {}
    for time, instruction in enumerate(order):
        for value in instruction.operands:
            if value.register is None:
                found[value].end = time
        for value in instruction.results:
            if value.register is None:
                old = instruction.overwrites
                found[value] = found[old] if old else _Lifetime(time, time)
    return found


def _colour(rest: list[_Lifetime], chosen: _Choice, registers: list[int]) -> _Choice | None:
    """Sweeps forward, keeping one choice for each way to have placed the values that are live."""
    choices: list[_Choice] = [{}]
    for index, lifetime in enumerate(rest):
        earlier = [other for other in rest[:index] if other.overlaps(lifetime)]
        reserved = {register for other, register in chosen.items() if other.overlaps(lifetime)}
        # Without quartets all registers are alike, and the first free one will do.
        groups = registers if chosen else [0] * len(registers)
        distinct: dict[tuple[int, ...], _Choice] = {}
        for choice in choices:
            taken = [choice[other] for other in earlier]
            for register, group in zip(registers, groups, strict=True):
                if register not in reserved and register not in taken:
                    distinct.setdefault((*taken, group), choice | {lifetime: register})
        choices = list(distinct.values())
    return chosen | choices[0] if choices else None


def allocate(order: list[Instruction], quartets: list[tuple[Vector, ...]]) -> list[str] | None:
    """The block's text, or None if its quartets cannot be placed in this order."""
    lifetimes = _lifetimes(order)
    fixed = {value.register for instruction in order for value in instruction.operands}
    registers = [register for register in range(VECTOR_REGISTERS) if register not in fixed]
    halves = [base for base in (0, 4) if fixed.isdisjoint(range(base, base + 4))]
    for bases in product(halves, repeat=len(quartets)):
        chosen = {
            lifetimes[value]: base + place
            for quartet, base in zip(quartets, bases, strict=True)
            for place, value in enumerate(quartet)
        }
        if any(
            a is not b and chosen[a] == chosen[b] and a.overlaps(b) for a in chosen for b in chosen
        ):
            continue
        rest = [
            lifetime for lifetime in dict.fromkeys(lifetimes.values()) if lifetime not in chosen
        ]
        if (choice := _colour(rest, chosen, registers)) is not None:
            return [_text(instruction, lifetimes, choice) for instruction in order]
    return None


def _text(instruction: Instruction, lifetimes: dict[Vector, _Lifetime], choice: _Choice) -> str:
    values = (*instruction.results, *instruction.operands)
    numbers = [choice[lifetimes[v]] if v.register is None else v.register for v in values]
    return instruction.text.format(*(f"q{number}" for number in numbers))
