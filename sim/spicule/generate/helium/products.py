"""The row products that work on four coefficients at a time: folded, short or HAETAE's.

Helium has no 64-bit lanes to sum in. So the products are summed twice: their low words exactly,
and their high words with five bits of fraction. Montgomery's multiple of q makes the total a whole
number. Eight roundings err by at most 4 / 32, and a last term that saves its shift by 8 / 32.
That is less than a half, so rounding gives the total exactly.
"""

from enum import StrEnum

from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.dot_products import dot_product
from spicule.generate.helium.function import Function
from spicule.generate.twiddles import HAETAE, MLDSA, Q, Ring

POLY_BYTES = 1024
FOLD_BITS = 9
POLY_H = '#include "arch/poly.h"\n'
EXTRA_BITS = 4  # VQRDMULH doubles, which adds one more.

OUT, ROW, VECTOR = "r0", "r1", "r2"
SCRATCH, MINUS_INVERSE, SCALED_Q = "r10", "r11", "r12"
SPARE_POINTERS = 7  # r3 to r9


class Form(StrEnum):
    ROW = "row"
    FOLDED = "folded"
    EXTENDED = "extended"


class _Product:
    def __init__(self, function: Function, ring: Ring, form: Form, columns: int) -> None:
        self.form, self.stored = form, columns - (form is Form.FOLDED)
        self.terms = columns + (form is Form.EXTENDED)
        spare = (f"r{number}" for number in range(3, 3 + SPARE_POINTERS))

        gaps = ring == MLDSA  # As RING_VECTOR_STRIDE in arch/ring.h.
        self.vector_stride = "POLY_VECTOR_STRIDE" if gaps else "POLY_N"

        def pointer(base: str, poly: int) -> str:
            if poly == 0:
                return base
            register = next(spare)
            function.emit(f"add {register}, {base}, #{poly * POLY_BYTES}")
            if gaps and base == VECTOR:
                function.emit(f"add {register}, #{4 * poly} * ARCH_BANK_GAP_WORDS")
            return register

        # Where pointers run short, one serves four polynomials of the vector.
        stride = 1 if self.stored + self.terms - 2 <= SPARE_POINTERS else 4
        self.row = [pointer(ROW, j) for j in range(self.stored)]
        self.vector = {j: pointer(VECTOR, j) for j in range(0, self.terms, stride)}
        self.sixteen = next(spare, SCRATCH if stride == 1 else None)
        if self.sixteen:
            function.constant(self.sixteen, 1 << EXTRA_BITS)

    def _factor(self, block: Block, j: int) -> Vector:
        if j in self.vector:
            return block.load_next(self.vector[j])
        apart = f"#{4 * (j % 4)} * {self.vector_stride}"
        block.scalar(f"addw {SCRATCH}, {self.vector[j - j % 4]}, {apart}")
        return block.load(f"{SCRATCH}, #{-VECTOR_BYTES}")

    def add_vector(self, block: Block) -> None:
        sums: list[Vector] = []
        unfolded: list[Vector] = []
        for j in range(self.terms):
            if j == self.stored and unfolded:
                entry = block.update("vbic.i32", unfolded[0], "#0xff000000")
            elif j == self.stored:
                entry = block.load(OUT)
            elif self.form is Form.FOLDED and j < 3:
                word = block.load_next(self.row[j])
                entry = block.op("vshr.u32", word, f"#{FOLD_BITS}")
                shift = f"#{j * FOLD_BITS}"
                unfolded = [block.update("vsli.32", unfolded[0], word, shift) if j else word]
            else:
                entry = block.load_next(self.row[j])
            factor = self._factor(block, j)
            low = block.op("vmul.i32", entry, factor)
            if sums and j == self.terms - 1 and self.sixteen:
                coarse = block.op("vqrdmulh.s32", entry, factor)
                high = block.update("vmla.s32", sums[1], coarse, self.sixteen)
            else:
                scaled = block.op("vshl.i32", entry, f"#{EXTRA_BITS}")
                high = block.op("vqrdmulh.s32", scaled, factor)
                high = block.op("vadd.i32", sums[1], high) if sums else high
            low = block.op("vadd.i32", sums[0], low) if sums else low
            sums = [low, high]
        multiple = block.op("vmul.i32", sums[0], MINUS_INVERSE)
        total = block.update("vqrdmlah.s32", sums[1], multiple, SCALED_Q)
        block.store_next(block.op("vrshr.s32", total, f"#{EXTRA_BITS + 1}"), OUT)


def _function(ring: Ring, form: Form, columns: int) -> str:
    function = Function(f"{ring.prefix}_{form}_product_{columns}")
    product, body = _Product(function, ring, form, columns), Block()
    function.constant(MINUS_INVERSE, -pow(ring.q, -1, 2**32))
    function.constant(SCALED_Q, ring.q << EXTRA_BITS)
    unroll = 8 if product.terms <= 5 else 4
    for _ in range(unroll):
        product.add_vector(body)
    function.loop(POLY_BYTES // VECTOR_BYTES // unroll, body)
    return function.text()


def _pointwise() -> str:
    """With one term, a b and m q have the same low word, so their high words subtract exactly."""
    function, body = Function("spicule_poly_pointwise"), Block()
    inverse, modulus = function.constant("r2", pow(Q, -1, 2**32)), function.constant("r3", Q)
    function.emit(f"mov r12, {OUT}")
    for _ in range(8):
        a, b = body.load_next("r12"), body.load_next("r1")
        multiple = body.op("vmul.i32", body.op("vmul.i32", a, b), inverse)
        highs = body.op("vqdmulh.s32", a, b), body.op("vqdmulh.s32", multiple, modulus)
        body.store_next(body.op("vhsub.s32", *highs), OUT)
    function.loop(8, body)
    return function.text()


def row_products() -> str:
    texts = [POLY_H]
    for columns in (4, 5, 7):
        texts.append(dot_product(f"spicule_poly_row_product_{columns}", columns, columns))
        texts.append(_function(MLDSA, Form.FOLDED, columns))
        texts.append(dot_product(f"spicule_poly_extended_product_{columns}", columns, columns + 1))
    return "\n".join([*texts, _pointwise()])


def product() -> str:
    return _function(MLDSA, Form.ROW, 1)


def haetae_row_products() -> str:
    forms = (Form.ROW, Form.EXTENDED)
    texts = (_function(HAETAE, form, columns) for columns in (3, 5, 6) for form in forms)
    return "\n".join([POLY_H, *texts])
