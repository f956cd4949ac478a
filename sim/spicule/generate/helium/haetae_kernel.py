"""What the kernels of HAETAE's steps share."""

from collections.abc import Callable, Iterator

from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function

Q = 64513
FRACTION_BITS = 13
VECTORS = 64
POLY_BYTES = VECTORS * VECTOR_BYTES


class StepBlock(Block):
    def load_signed_bytes(self, pointer: str) -> Vector:
        value = self.load(pointer, mnemonic="vldrb.s32")
        self._moving_on(pointer, 4)
        return value

    def store_halves(self, value: Vector, pointer: str) -> None:
        self.store(value, pointer, "vstrh.32")
        self._moving_on(pointer, 8)

    def rounded(self, x: Vector, bits: int) -> Vector:
        return self.op("vrshr.s32", x, f"#{bits}")

    def add_if_negative(self, x: Vector, amount: str) -> Vector:
        return self.update("vmla.s32", x, self.op("vshr.u32", x, "#31"), amount)


class Kernel(Function):
    """Keeps each constant in a register of its own, from r11 down."""

    def __init__(self, name: str) -> None:
        super().__init__(f"spicule_haetae_{name}")
        self._constants: dict[int, str] = {}

    def __getitem__(self, value: int) -> str:
        if value not in self._constants:
            self._constants[value] = self.constant(f"r{11 - len(self._constants)}", value)
        return self._constants[value]

    def each_vector(self, step: Callable[[StepBlock], None], unroll: int = 4) -> "Kernel":
        block = StepBlock()
        for _ in range(unroll):
            step(block)
        self.loop(VECTORS // unroll, block)
        return self

    def lanes(self, register: int, values: list[int]) -> Vector:
        for lane, value in enumerate(values):
            self.emit(f"vmov.32 q{register}[{lane}], {self.constant('r12', value)}")
        return Vector(register)

    def canonical(self, block: StepBlock, x: Vector, modulus: int = Q) -> Vector:
        quotient = block.rounded(x, modulus.bit_length())
        x = block.update("vmla.s32", x, quotient, self[-modulus])
        return block.add_if_negative(x, self[modulus])

    def high_part(self, block: StepBlock, u: Vector, bits: int) -> Vector:
        high = block.rounded(u, 16 - bits)
        return block.op("vmin.u32", high, block.op("vsub.i32", high, self[high_parts(bits)]))


def high_parts(bits: int) -> int:
    return (Q - 1) >> (16 - bits)


def each_nibble(block: StepBlock, pointer: str, to_top: Vector) -> Iterator[Vector]:
    """Of the next word, with a bit of it at the top of each lane. `to_top` is 8, 4, 2 and 1."""
    block.scalar(f"ldr r12, [{pointer}]")
    block.advance(pointer, 4)
    word = block.op("vmul.i32", to_top, "r12")
    for shift in range(28, 0, -4):
        yield block.op("vshl.i32", word, f"#{shift}")
    yield word
