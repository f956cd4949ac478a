"""The loops and the peaks of arch/haetae_steps.h."""

from spicule.generate import twiddles
from spicule.generate.helium.block import VECTOR_BYTES, Vector
from spicule.generate.helium.haetae_kernel import (
    FRACTION_BITS,
    POLY_BYTES,
    VECTORS,
    Kernel,
    StepBlock,
    high_parts,
)

DIGIT_BITS = {1: 0, 2: 9, 3: 7}


def _move(name: str, bits: int) -> Kernel:
    def step(block: StepBlock) -> None:
        x = block.load_next("r1")
        block.store_next(block.rounded(x, bits) if bits else x, "r0")

    return Kernel(name).each_vector(step, 8)


def _reduce() -> Kernel:
    kernel = Kernel("reduce")
    kernel.emit("mov r1, r0")

    def step(block: StepBlock) -> None:
        block.store_next(kernel.canonical(block, block.load_next("r1"), twiddles.Q), "r0")

    return kernel.each_vector(step)


def _digits(block: StepBlock, x: Vector, count: int) -> list[Vector]:
    """A rounding shift drops the lowest digit, whatever its sign."""
    bits, found = DIGIT_BITS[count], []
    for _ in range(count - 1):
        found.append(
            block.op("vshr.s32", block.op("vshl.i32", x, f"#{32 - bits}"), f"#{32 - bits}")
        )
        x = block.rounded(x, bits)
    return [*found, x]


def _to_polys(kernel: Kernel, first: str, pointers: list[str]) -> None:
    kernel.emit(*(f"add {each}, {first}, #{POLY_BYTES * n}" for n, each in enumerate(pointers)))


def _against(count: int) -> Kernel:
    kernel, pointers = Kernel(f"against_{count}"), ["r3", "r12", "r7"][:count]
    _to_polys(kernel, "r1", pointers)
    kernel.emit("ldm r0, {r4-r6}")

    def step(block: StepBlock) -> None:
        for pointer, t in zip(pointers, _digits(block, block.load_next("r2"), count), strict=True):
            block.across("vmlaldava.s32", "r4, r5", t, block.load_next(pointer))
            block.across("vmladava.s32", "r6", t, t)

    kernel.each_vector(step).emit("stm r0, {r4-r6}")
    return kernel


def _respond(count: int) -> Kernel:
    kernel = Kernel(f"respond_{count}")
    sources, targets = ["r2", "r3", "r12"][:count], ["r4", "r5", "r6"][:count]
    _to_polys(kernel, "r0", sources)
    _to_polys(kernel, "r0", targets)

    def step(block: StepBlock) -> None:
        for n, t in enumerate(_digits(block, block.load_next("r1"), count)):
            y = block.rounded(block.load_next(sources[n]), FRACTION_BITS)
            block.store_next(block.update("vmla.s32", y, t, kernel[1]), targets[n])

    return kernel.each_vector(step, 2)


def _make_hints(bits: int) -> Kernel:
    kernel = Kernel(f"make_hints_{bits}")
    kernel.emit("mov r2, r0")

    def step(block: StepBlock) -> None:
        u = block.load_next("r2")
        high = kernel.high_part(block, u, bits)
        less = block.update("vmla.s32", u, block.load_next("r1"), kernel[-1])
        found = block.rounded(kernel.canonical(block, less), 16 - bits)
        hint = block.update("vmla.s32", high, found, kernel[-1])
        block.store_next(block.add_if_negative(hint, kernel[high_parts(bits)]), "r0")

    return kernel.each_vector(step)


def _truncate() -> Kernel:
    """Where bit 0 of b is set, -low_bit() is -1 plus twice bit 1."""
    kernel = Kernel("truncate")
    ones = kernel.filled(0, 1)
    kernel.emit("mov r12, r1")

    def step(block: StepBlock) -> None:
        s = block.load_next("r3")
        b = block.update("vmla.s32", block.load_next("r12"), block.load_next("r2"), kernel[1])
        b = kernel.canonical(block, block.update("vmla.s32", b, s, kernel[1]))
        block.store_next(b, "r1")
        odd = block.op("vand", b, ones)
        s = block.update("vmla.s32", s, odd, kernel[-1])
        both = block.op("vand", block.op("vshr.u32", b, "#1"), odd)
        block.store_next(block.update("vmla.s32", s, both, kernel[2]), "r0")

    return kernel.each_vector(step)


def loops() -> str:
    kernels = [_move("copy", 0), _move("round", FRACTION_BITS), _reduce(), _truncate()]
    kernels += [make(count) for make in (_against, _respond) for count in DIGIT_BITS]
    return "\n".join(kernel.text() for kernel in [*kernels, _make_hints(8), _make_hints(9)])


def _peaks(count: int) -> Kernel:
    """Each lane finds its own peaks. Then all lanes take in every one of those."""
    kernel = Kernel(f"peaks_{count}")
    kernel.frame = VECTOR_BYTES * count
    ranks = [f"q{rank}" for rank in range(count)]

    def insert_all(values: int, *fetch: str) -> None:
        kernel.emit(*(f"vmov.i32 {rank}, #0" for rank in ranks))
        kernel.emit(f"mov lr, #{values}", ".p2align 2", "1:", *fetch)
        for n, rank in enumerate(ranks):
            value, smaller = f"q{6 + n % 2}", f"q{7 - n % 2}"
            kernel.emit(*[f"vmin.s32 {smaller}, {rank}, {value}"] * (rank != ranks[-1]))
            kernel.emit(f"vmax.s32 {rank}, {rank}, {value}")
        kernel.emit("le lr, 1b")

    insert_all(VECTORS, f"vldrw.u32 q6, [r1], #{VECTOR_BYTES}")
    kernel.emit(*(f"vstrw.32 {rank}, [sp, #{VECTOR_BYTES * n}]" for n, rank in enumerate(ranks)))
    kernel.emit("mov r1, sp")
    insert_all(4 * count, "ldr r2, [r1], #4", "vdup.32 q6, r2")
    for rank in ranks:
        kernel.emit(f"vmov.32 r2, {rank}[0]", "str r2, [r0], #4")
    return kernel


def peaks() -> str:
    return "\n".join(_peaks(count).text() for count in (3, 4, 5))
