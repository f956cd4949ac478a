"""Joins scheduled blocks and scalar glue into functions and files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from spicule.generate import twiddles
from spicule.generate.helium.allocate import allocate
from spicule.generate.helium.block import Block, Vector
from spicule.generate.helium.schedule import schedules


def scheduled(block: Block, width: int) -> list[str]:
    for order in schedules(block, width):
        if (text := allocate(order, block.quartets)) is not None:
            return text
    raise ValueError("no schedule of the block fits the vector registers")


@dataclass
class Function:
    """Saves the registers that its text names, and `frame` bytes lie at sp."""

    name: str
    frame: int = 0
    before_saving: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def emit(self, *lines: str) -> None:
        self.lines += lines

    def constant(self, register: str, value: int) -> str:
        self.emit(f"load_constant {register}, {value % 2**32:#x}")
        return register

    def filled(self, register: int, value: int) -> Vector:
        """Changes r12."""
        self.emit(f"vdup.32 q{register}, {self.constant('r12', value)}")
        return Vector(register)

    def stepped(self, register: int, step: int) -> Vector:
        """0, step, 2 step and 3 step. Changes r12."""
        name = f"q{register}"
        self.emit("mov r12, #0", f"vidup.u32 {name}, r12, #1")
        self.emit(f"vmul.i32 {name}, {name}, {self.constant('r12', step)}")
        return Vector(register)

    def block(self, block: Block, width: int = 8) -> None:
        self.emit(*scheduled(block, width))

    def loop(self, count: int, body: Block, width: int = 8) -> None:
        self.emit(f"mov lr, #{count}", ".p2align 2", "1:")
        self.block(body, width)
        self.emit("le lr, 1b")

    def text(self, after: Sequence[str] = ()) -> str:
        """`after` lies past the return."""
        body = "\n".join(self.lines)
        core = [f"r{number}" for number in range(4, 12) if re.search(rf"\br{number}\b", body)]
        core = ["r3"] * (len(core) % 2 == 0) + core  # Keeps sp a multiple of 8.
        vectors = [number for number in range(4, 8) if re.search(rf"\bq{number}\b", body)]
        entry, leave = [f"push {{{', '.join(core)}, lr}}"], [f"pop {{{', '.join(core)}, pc}}"]
        if vectors:
            span = f"{{d{2 * vectors[0]}-d{2 * vectors[-1] + 1}}}"
            entry, leave = [*entry, f"vpush {span}"], [f"vpop {span}", *leave]
        if self.frame:
            entry, leave = [*entry, f"sub sp, #{self.frame}"], [f"add sp, #{self.frame}", *leave]
        lines = [*self.before_saving, *entry, *self.lines, *leave, *after]
        indented = "".join(f"{'' if line.endswith(':') else '    '}{line}\n" for line in lines)
        return f"function {self.name}\n{indented}end_function {self.name}\n"


def rodata(name: str, tables: dict[str, Sequence[Sequence[int]]]) -> str:
    body = "".join(twiddles.table(label, rows) for label, rows in tables.items())
    return f'    .section .rodata.{name}, "a", %progbits\n    .p2align 4\n{body}'


def aligned_only(name: str, *pointers: str) -> Function:
    """Word gathers and scatters need alignment, so other buffers go to the scalar kernel."""
    checks = [line for each in pointers for line in (f"tst {each}, #3", f"bne {name}_unaligned")]
    return Function(name, before_saving=checks)


def scalar_kernels(source: str, functions: list[Function]) -> str:
    renames = "".join(f"#define {each.name} {each.name}_unaligned\n" for each in functions)
    restores = "".join(f"#undef {each.name}\n" for each in functions)
    return f'{renames}#include "{source}"\n{restores}'
