"""The fields of arch/haetae_steps.h."""

from collections.abc import Callable

from spicule.generate.helium.block import VECTOR_BYTES, Vector
from spicule.generate.helium.haetae_kernel import (
    FRACTION_BITS,
    POLY_BYTES,
    Kernel,
    Q,
    StepBlock,
    each_nibble,
    high_parts,
)
from spicule.generate.helium.packing import Fields, return_whether_within, runs_of


def _take_parity() -> Kernel:
    kernel, block = Kernel("take_parity"), StepBlock()
    weights, pattern = kernel.lanes(0, [1, 2, 4, 8]), kernel.filled(1, 0x11111111)
    bits = block.load("r1")
    for n in range(1, 8):
        bits = block.update("vsli.32", bits, block.load(f"r1, #{VECTOR_BYTES * n}"), f"#{4 * n}")
    block.across("vmladav.u32", "r2", block.op("vand", bits, pattern), weights)
    block.scalar("str r2, [r0]")
    block.advance("r0", 4)
    block.advance("r1", 8 * VECTOR_BYTES)
    kernel.loop(8, block)
    return kernel


def _add_parity() -> Kernel:
    kernel, block = Kernel("add_parity"), StepBlock()
    kernel.emit("mov r2, r0")
    for bit in each_nibble(block, "r1", kernel.lanes(0, [8, 4, 2, 1])):
        u = block.update(
            "vmla.s32", block.load_next("r2"), block.op("vshr.u32", bit, "#31"), kernel[Q // 2]
        )
        block.store_next(u, "r0")
    kernel.loop(8, block)
    return kernel


def _pack_nine_bits(kernel: Kernel, room: str) -> None:
    """From half-words. A lane joins 16 pairs of them into 9 words."""
    block = StepBlock()
    pairs = runs_of(kernel, block, "r5", 1, 16)
    fields = Fields(runs_of(kernel, block, "r0", 0, 9), 18)
    kernel.emit(f"mov r5, {room}")
    for _ in range(16):
        pair = pairs.read()
        fields.put(block.update("vsli.32", pair, block.op("vshr.u32", pair, "#16"), "#9"))
    kernel.loop(2, block)


def _with_high_parts(
    kernel: Kernel, bits: int, high_part: Callable[[StepBlock], Vector], room: str
) -> Kernel:
    """Writes them at r0. Those of 9 bits first go to `room`, as half-words."""
    if bits == 8:
        return kernel.each_vector(lambda block: block.store_next(high_part(block), "r0", kept=1))
    kernel.emit(f"mov r5, {room}")
    kernel.each_vector(lambda block: block.store_halves(high_part(block), "r5"))
    _pack_nine_bits(kernel, room)
    return kernel


def _commit(bits: int) -> Kernel:
    kernel = Kernel(f"commit_{bits}")
    kernel.emit("mov r3, r1")

    def high_part(block: StepBlock) -> Vector:
        y2 = block.rounded(block.load_next("r2"), FRACTION_BITS)
        u = kernel.canonical(block, block.update("vmla.s32", y2, block.load_next("r3"), kernel[1]))
        block.store_next(u, "r1")
        return kernel.high_part(block, u, bits)

    kernel.frame = POLY_BYTES // 2 * (bits == 9)
    return _with_high_parts(kernel, bits, high_part, "sp")


def _use_hints(bits: int) -> Kernel:
    """All the parts make q - 1, so each turn past the last or the first changes z2 by one."""
    kernel = Kernel(f"use_hints_{bits}")
    kernel.emit("mov r4, #0", "mov r6, r1")

    def high_part(block: StepBlock) -> Vector:
        u = kernel.canonical(block, block.load_next("r1"))
        high = block.op("vadd.i32", block.rounded(u, 16 - bits), block.load_signed_bytes("r2"))
        turns = block.op("vqdmulh.s32", high, kernel[2**31 // high_parts(bits) + 1])
        minus_z2 = block.update("vmla.s32", u, high, kernel[-(1 << 16 - bits)])
        minus_z2 = block.op("vsub.i32", minus_z2, turns)
        block.across("vmladava.s32", "r4", minus_z2, minus_z2)
        return block.update("vmla.s32", high, turns, kernel[-high_parts(bits)])

    _with_high_parts(kernel, bits, high_part, "r6").emit("mov r0, r4")
    return kernel


def _each_field(
    kernel: Kernel, bits: int, step: Callable[[StepBlock, Vector, str], None], *polys: str
) -> Kernel:
    """Gathers bytes from r1, so that it may have any alignment, and reads none past the last field.

    Eight fields fill whole bytes. A pass takes the first four of each group, and another the rest.
    """
    mask = kernel.filled(0, 2**bits - 1)
    for first in (0, 4):
        starts = [bits * (first + lane) for lane in range(4)]
        places = [range(start // 8, (start + bits + 7) // 8) for start in starts]
        offsets = [
            kernel.lanes(2 + n, [each[min(n, len(each) - 1)] for each in places])
            for n in range(max(map(len, places)))
        ]
        shifts = kernel.lanes(1, [-(start % 8) for start in starts])
        block, unroll = StepBlock(), 4
        for group in range(unroll):
            field = block.gather("r1", offsets[0], "vldrb.u32")
            for n, each in enumerate(offsets[1:], 1):
                byte = block.gather("r1", each, "vldrb.u32")
                field = block.update("vmla.s32", field, byte, kernel[1 << 8 * n])
            block.advance("r1", bits)
            if bits % 8:
                field = block.op("vand", block.op("vshl.u32", field, shifts), mask)
            step(block, field, f"#{2 * VECTOR_BYTES * group + 4 * first}")
        for pointer in polys:
            block.advance(pointer, 2 * VECTOR_BYTES * unroll)
        kernel.loop(32 // unroll, block)
        if first == 0:
            kernel.emit(f"sub r1, #{32 * bits}", *(f"sub {each}, #{POLY_BYTES}" for each in polys))
    return kernel


def _column_15() -> Kernel:
    kernel = Kernel("column_15")

    def step(block: StepBlock, b: Vector, at: str) -> None:
        block.store(block.update("vmla.s32", block.load(f"r2, {at}"), b, kernel[-2]), f"r0, {at}")

    return _each_field(kernel, 15, step, "r0", "r2")


def _column_16() -> Kernel:
    kernel = Kernel("column_16")
    ones = kernel.filled(4, 1)

    def step(block: StepBlock, b: Vector, at: str) -> None:
        even = block.update("vmla.s32", b, block.op("vand", b, ones), kernel[Q])
        block.store(block.op("vshr.u32", even, "#1"), f"r0, {at}")

    return _each_field(kernel, 16, step, "r0")


def _add_secret(bits: int) -> Kernel:
    kernel, eta = Kernel(f"add_secret_{bits}"), bits - 1
    largest = kernel.filled(4, 0)
    kernel.emit("rsb r2, r2, #0")

    def step(block: StepBlock, field: Vector, at: str) -> None:
        nonlocal largest
        minus_s = block.op("vsub.i32", field, kernel[eta])
        largest = block.update("vmaxa.s32", largest, minus_s)
        block.store(block.update("vmla.s32", block.load(f"r0, {at}"), minus_s, "r2"), f"r0, {at}")

    _each_field(kernel, bits, step, "r0")
    return_whether_within(kernel, largest, kernel[eta])
    return kernel


def fields() -> str:
    kernels = [_take_parity(), _add_parity(), _column_15(), _column_16()]
    kernels += [make(bits) for make in (_commit, _use_hints) for bits in (8, 9)]
    return "\n".join(kernel.text() for kernel in [*kernels, _add_secret(2), _add_secret(3)])
