"""HAETAE's spectrum: the Cortex-M4's twist, then one stage to a pass. The last keeps the power.

Two stages at once would need more than the eight vector registers.
"""

from spicule.generate.haetae import root, root_vectors
from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function, rodata

NAME = "spicule_haetae_spectrum_add"
REAL, IMAGINARY, POWER, TABLE, UNIT = "r0", "r1", "r2", "r3", "r4"
POLY_BYTES = 1024
MIDDLE = 256  # An offset reaches 508 bytes, so the pointers lead by this.
HALVES = (4, 8, 16, 32, 64, 128)
UNROLL = 4


def _add_square(block: Block, total: Vector, x: Vector) -> Vector:
    low = block.op("vrshr.u32", block.op("vmul.i32", x, x), "#16")
    return block.update(
        "vmla.s32", block.op("vadd.i32", total, low), block.op("vmulh.s32", x, x), UNIT
    )


def _butterfly(block: Block, at: int, half: int, root_at: int) -> None:
    places = (at - MIDDLE, at - MIDDLE + 4 * half)
    w_re, w_im = (block.load(f"{TABLE}, #{root_at + VECTOR_BYTES * part}") for part in (0, 1))
    b_re, b_im = (block.load(f"{base}, #{places[1]}") for base in (REAL, IMAGINARY))

    def times(x: Vector, w: Vector) -> Vector:
        return block.op("vqrdmulh.s32", x, w)

    t_re = block.op("vsub.i32", times(b_re, w_re), times(b_im, w_im))
    t_im = block.op("vadd.i32", times(b_re, w_im), times(b_im, w_re))
    totals = [block.load(f"{POWER}, #{place}") for place in places if half == HALVES[-1]]
    for base, t in ((REAL, t_re), (IMAGINARY, t_im)):
        a = block.load(f"{base}, #{places[0]}")
        for side, name in enumerate(("vadd.i32", "vsub.i32")):
            result = block.op(name, a, t)
            if totals:
                totals[side] = _add_square(block, totals[side], result)
            else:
                block.store(result, f"{base}, #{places[side]}")
    for total, place in zip(totals, places, strict=False):
        block.store(total, f"{POWER}, #{place}")


def _stage(function: Function, half: int) -> None:
    """An iteration takes whole blocks, or else a part of one, with the next roots."""
    vectors, body = half // 4, Block()
    for n in range(UNROLL):
        at = VECTOR_BYTES * (n // vectors * 2 * vectors + n % vectors)
        _butterfly(body, at, half, 2 * VECTOR_BYTES * (n % vectors))
    whole = vectors <= UNROLL
    for pointer in (REAL, IMAGINARY, *[POWER] * (half == HALVES[-1])):
        body.advance(pointer, VECTOR_BYTES * UNROLL * (1 + whole))
    if whole:
        function.loop(32 // UNROLL, body)
    else:
        body.advance(TABLE, 2 * VECTOR_BYTES * UNROLL)
        function.emit(f"mov r5, #{128 // half}", "2:")
        function.loop(vectors // UNROLL, body)
        function.emit(*(f"add {base}, #{4 * half}" for base in (REAL, IMAGINARY)))
        function.emit(f"sub {TABLE}, #{8 * half}", "subs r5, #1", "bne 2b")
    function.emit(*(f"sub {base}, #{POLY_BYTES}" for base in (REAL, IMAGINARY)))
    function.emit(f"add {TABLE}, #{8 * half}")


def spectrum() -> str:
    function = Function(NAME, frame=8)
    function.emit("twist_pass @ changes r4 r5 r6 r7 r8 r9 r10 r11")
    function.emit(f"add {REAL}, #{MIDDLE}", f"add {IMAGINARY}, {REAL}, #{POLY_BYTES}")
    function.emit(f"add {POWER}, {IMAGINARY}, #{POLY_BYTES}", f"load_address {TABLE}, .Lroots")
    function.constant(UNIT, 1 << 16)
    for half in HALVES:
        _stage(function, half)
    rows = [
        row
        for half in HALVES
        for first in range(0, half, 4)
        for row in root_vectors([root((first + lane) * 256 // half) for lane in range(4)])
    ]
    twist = '#include "arch/m4/haetae_twist.inc"\n'
    return "\n".join([twist, function.text(), rodata(NAME, {".Lroots": rows})])
