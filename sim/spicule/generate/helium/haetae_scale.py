"""The scale of arch/haetae.h."""

from spicule.generate.helium.haetae_kernel import POLY_BYTES, Kernel, StepBlock, each_nibble


def scale() -> str:
    """Vectors have no carry, so the core multiplies, by the Cortex-M4's method. Something stands
    between each two multiplies. A pass of vectors then gives the signs and sums the squares."""
    kernel = Kernel("scale")
    kernel.emit("ldm r2, {r9-r11}", "sub r0, #4")
    low, high, unroll = ["r2", "r4"], ["r3", "r5"], 16
    kernel.emit(f"mov lr, #{256 // unroll}", ".p2align 2", "1:")
    kernel.emit(f"ldrd {low[0]}, {high[0]}, [r1]")
    for n in range(unroll):
        a, b, carry, earlier = low[n % 2], high[n % 2], f"r{6 + n % 2}", f"r{7 - n % 2}"
        other_a, other_b = low[1 - n % 2], high[1 - n % 2]
        kernel.emit(
            f"umull r12, {carry}, {a}, r9",
            "mov r8, #1 << 4",
            f"umaal r8, {carry}, {a}, r10",
            "mov r12, #1",
            f"umaal r12, {carry}, {a}, r11",
            f"mov {a}, #0",
            f"umlal r8, {a}, {b}, r9",
            *[f"add {earlier}, {earlier}, {other_a}, lsr #31"] * (n > 0),
            f"umaal r12, {a}, {b}, r10",
            *[f"ldrd {other_a}, {other_b}, [r1, #{8 * n + 8}]"] * (n + 1 < unroll),
            f"umaal {a}, {carry}, {b}, r11",
            *[f"str {earlier}, [r0, #{4 * n}]"] * (n > 0),
        )
    kernel.emit(f"add r1, #{8 * unroll}", f"add {carry}, {carry}, {a}, lsr #31")
    kernel.emit(f"str {carry}, [r0, #{4 * unroll}]!", "le lr, 1b")

    kernel.emit(f"sub r0, #{POLY_BYTES - 4}", "mov r2, r0", "mov r4, #0", "mov r5, #0")
    block, to_top, ones = StepBlock(), kernel.lanes(0, [8, 4, 2, 1]), kernel.filled(1, 1)
    for negative in each_nibble(block, "r1", to_top):
        magnitude = block.load_next("r2")
        block.across("vmlaldava.u32", "r4, r5", magnitude, magnitude)
        sign = block.op("vorr", block.op("vshr.s32", negative, "#31"), ones)
        block.store_next(block.op("vmul.i32", magnitude, sign), "r0")
    kernel.loop(8, block)
    kernel.emit("mov r0, r4", "mov r1, r5")
    return kernel.text()
