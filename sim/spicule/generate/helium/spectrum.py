"""HAETAE's spectrum: the twist with two stages, then one stage to a pass. The last keeps the power.

Two stages at once would need more than the eight vector registers.
"""

from spicule.generate.haetae import root, root_vectors
from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function, rodata
from spicule.generate.twiddles import reversed_bits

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


def _twisted_pair(block: Block, at: int) -> list[list[Vector]]:
    """The parts of the sum and of the difference of points j and j + 128, with roots w and -i w."""
    a, b = (block.load(f"{pointer}, #{at}") for pointer in ("r1", "r2"))
    w_re = block.load_next(TABLE)
    a_re, b_re = (block.op("vmul.i32", x, w_re) for x in (a, b))
    w_im = block.load_next(TABLE)
    a_im, b_im = (block.op("vmul.i32", x, w_im) for x in (a, b))
    re = [block.op(name, a_re, b_im) for name in ("vadd.i32", "vsub.i32")]
    im = [block.op(name, a_im, b_re) for name in ("vsub.i32", "vadd.i32")]
    return [[re[0], im[0]], [re[1], im[1]]]


def _twist(function: Function) -> list[list[int]]:
    """With the stages that multiply by 1 and by -i. A lane is a group of four. Gives its table."""
    real, imaginary = ([f"r{first + n}" for n in range(4)] for first in (4, 8))
    function.emit(*(f"add {base}, {REAL}, #{4 * n}" for n, base in enumerate(real)))
    function.emit(*(f"add {base}, {real[n]}, #{POLY_BYTES}" for n, base in enumerate(imaginary)))
    function.emit(f"add r2, r1, #{POLY_BYTES // 2}")
    block = Block()
    (re0, im0), waiting = _twisted_pair(block, 0)
    for n, part in enumerate(waiting):
        block.store(part, f"sp, #{VECTOR_BYTES * n}", slot=f"part {n}")
    (re2, im2), (re3, im3) = _twisted_pair(block, POLY_BYTES // 4)
    places = block.load_next(TABLE)

    def put(a: Vector, b: Vector, sum_at: str, difference_at: str) -> None:
        block.scatter(block.op("vadd.i32", a, b), sum_at, places)
        block.scatter(block.op("vsub.i32", a, b), difference_at, places)

    put(re0, re2, real[0], real[2])
    put(im0, im2, imaginary[0], imaginary[2])
    put(block.load("sp", slot="part 0"), im3, real[1], real[3])
    put(block.load(f"sp, #{VECTOR_BYTES}", slot="part 1"), re3, imaginary[3], imaginary[1])
    for pointer in ("r1", "r2"):
        block.advance(pointer, VECTOR_BYTES)
    function.loop(16, block)

    rows = []
    for first in range(0, 64, 4):
        lanes = range(first, first + 4)
        rows += [[root(j + more)[part] for j in lanes] for more in (0, 64) for part in (0, 1)]
        rows.append([VECTOR_BYTES * reversed_bits(j, 6) for j in lanes])
    return rows


def spectrum() -> str:
    function = Function(NAME, frame=2 * VECTOR_BYTES)
    function.emit(f"load_address {TABLE}, .Lroots")
    rows = _twist(function)
    function.emit(f"add {REAL}, #{MIDDLE}", f"add {IMAGINARY}, {REAL}, #{POLY_BYTES}")
    function.emit(f"add {POWER}, {IMAGINARY}, #{POLY_BYTES}")
    function.constant(UNIT, 1 << 16)
    for half in HALVES:
        _stage(function, half)
    rows += [
        row
        for half in HALVES
        for first in range(0, half, 4)
        for row in root_vectors([root((first + lane) * 256 // half) for lane in range(4)])
    ]
    return "\n".join([function.text(), rodata(NAME, {".Lroots": rows})])
