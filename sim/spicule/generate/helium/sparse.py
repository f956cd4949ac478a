"""The sparse product of arch/sparse.h. A vector is one of its blocks: 16 byte lanes, each with a
nibble of two polynomials. Bytes are summed whole, and their high nibbles once more on their own.
The table's nibbles are centred, so that one rounding multiply-accumulate does the second sum.
"""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import islice, product

from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function

ROW_BYTES = 256
MIDDLE = 384  # An offset reaches 508 bytes, so a pointer to four rows points here.
BLOCKS = 2  # At a time: their four sums take half of the registers.

# The fields of a sparse_job.
TABLE, TERMS, PRODUCT, ADDEND, SUMS, OFFSET, RANGE, POLYS = (f"r{number}" for number in range(8))
SCRATCH = ("r8", "r9", "r10")
ONE, POLYS_LEFT = "r11", "r12"
# Once each term has a pointer in the frame, these hold constants.
SIXTEENTH, HALFWORD = TABLE, TERMS
SIXTEENTH_S8, HALFWORD_S32 = 1 << 7 - 4, 1 << 31 - 16


def _table() -> str:
    """Rows four apart are each other's negatives."""
    function, block = Function("spicule_sparse_table"), Block()
    function.emit("mov r12, #0x11", "mul r12, r2, r12")
    pointers = ("r0", "r2", "r3")
    function.emit(f"add r0, #{MIDDLE}", "add r2, r0, #1024", "add r3, r0, #2048")
    for at in (0, VECTOR_BYTES):
        value = block.op("vsub.i8", block.load_next("r1"), "r12")
        block.store(value, f"r3, #{at - MIDDLE}")
        for row in range(4):
            negative = block.op("vneg.s8", value)
            block.store(value, f"r0, #{at + row * ROW_BYTES - MIDDLE}")
            block.store(negative, f"r2, #{at + row * ROW_BYTES - MIDDLE}")
            if row < 3:
                value = block.update("vsli.32", block.op("vshr.u32", value, "#8"), negative, "#24")
    for pointer in pointers:
        block.advance(pointer, 2 * VECTOR_BYTES)
    function.loop(8, block)
    return function.text()


def _point_at_terms(tau: int) -> Block:
    """Fills the frame with where each term reads the table. The last vector overlaps another."""
    block = Block()
    for first in (*range(0, tau - 4, 4), tau - 4):
        terms = block.load(f"{TERMS}, #{2 * first}", mnemonic="vldrh.u32")
        pointers = block.op("vadd.i32", block.op("vmul.i32", terms, POLYS_LEFT), TABLE)
        block.store(pointers, f"sp, #{4 * first}")
    return block


def _term_loads(block: Block, terms: range, together: int) -> Iterator[Vector]:
    """Each block of each term, as _sum_terms() takes them. Pointers leave the frame in pairs, and
    go back once both have moved past their blocks."""
    pairs = [SCRATCH[:2], (SCRATCH[2], POLYS_LEFT)]
    for first in terms[::together]:
        for index, term in product(range(BLOCKS), range(first, first + together)):
            number, place = divmod(term - terms.start, 2)
            registers = pairs[number % 2][: terms.stop - term + place]
            double = "d" * (len(registers) - 1)
            pair = f"{double} {', '.join(registers)}, [sp, #{4 * (term - place)}]"
            if index == 0 and place == 0:
                block.scalar(f"ldr{pair}")
            value = block.load_next(registers[place])
            if index + 1 == BLOCKS and place + 1 == len(registers):
                block.scalar(f"str{pair}")
            yield value


def _sum_terms(block: Block, terms: range, eta: int, at: int, block_bytes: int) -> None:
    together = 7 // eta  # This many fit in a signed nibble, and are added before they are split.
    loads = _term_loads(block, terms, together)
    sums: dict[int, tuple[Vector, Vector]] = {}
    for _, index in product(terms[::together], range(BLOCKS)):
        whole = reduce(partial(block.op, "vadd.i8"), islice(loads, together))
        if index in sums:
            high = block.update("vqrdmlah.s8", sums[index][1], whole, SIXTEENTH)
            whole = block.op("vadd.i8", sums[index][0], whole)
        else:
            high = block.op("vrshr.s8", whole, "#4")
        sums[index] = whole, high
    raised_by, minus_sixteen = SCRATCH[:2]
    block.scalar(f"mov {raised_by}, #{eta * len(terms)}")
    block.scalar(f"mvn {minus_sixteen}, #15")
    for index, (whole, high) in sums.items():
        low = block.update("vmla.s8", whole, high, minus_sixteen)
        for poly, value in enumerate((low, high)):
            place = at + index * block_bytes + poly * VECTOR_BYTES
            block.store(block.op("vadd.i8", value, raised_by), f"{PRODUCT}, #{place}")


def _sums(block: Block, groups: int, *, stored: bool) -> Iterator[tuple[int, Vector]]:
    """One polynomial's addend + product + offset, with where each vector of it lies."""
    lanes, addend, _ = SCRATCH
    add = partial(block.op, "vadd.i16")
    # Without stores between them, the integer pipe would be the limit.
    ones = None if stored and groups == 1 else block.op("vmov.i32", "#1")
    for index in range(BLOCKS):
        places = (2 * VECTOR_BYTES * (index * groups + group) for group in range(groups))
        parts = [block.load(f"{lanes}, #{place}") for place in places]
        both = [
            reduce(add, (block.op(widen, part) for part in parts))
            for widen in ("vmovlb.u8", "vmovlt.u8")
        ]
        for parity, halves in enumerate(both):
            for lane in (parity + 2, parity):
                at = index * VECTOR_BYTES + lane * ROW_BYTES - MIDDLE
                total = block.load(f"{addend}, #{at}")
                if ones and (lane == parity or (groups > 1 and not stored)):
                    total = block.update("vmla.s32", total, ones, OFFSET)
                else:
                    total = block.op("vadd.i32", total, OFFSET)
                if lane == parity:
                    yield at, block.update("vmla.s32", total, block.op("vmovlb.u16", halves), ONE)
                else:
                    yield at, block.update("vqdmlah.s32", total, halves, HALFWORD)


def _check(groups: int, *, keep: bool) -> Block:
    """Leaves the largest sum in the register of ONE."""
    block, (lanes, addend, sums), largest = Block(), SCRATCH, None
    for at, total in _sums(block, groups, stored=keep):
        if keep:
            block.store(total, f"{sums}, #{at}")
        largest = block.op("vmax.u32", largest, total) if largest else total
    assert largest
    block.across("vmaxv.u32", ONE, largest)
    block.advance(lanes, VECTOR_BYTES)
    for pointer in (addend, sums)[: 1 + keep]:
        block.advance(pointer, 4 * ROW_BYTES)
    return block


def _check_polys(function: Function, groups: int, *, keep: bool) -> None:
    function.emit(".p2align 2", "3:")
    function.block(_check(groups, keep=keep))
    function.emit(f"cmp {ONE}, {RANGE}")
    function.emit('DECLASSIFY(c, "which bound failed, and in which block of coefficients")')
    function.emit("bhs 5f", f"mov {ONE}, #1", f"subs {POLYS_LEFT}, #1", "bne 3b")


def _add(tau: int, eta: int) -> str:
    function, block = Function(f"spicule_sparse_add_{tau}", frame=8 * -(-tau // 2)), Block()
    groups = [range(tau)] if eta == 2 else [range((tau + 1) // 2), range((tau + 1) // 2, tau)]
    block_bytes = 2 * VECTOR_BYTES * len(groups)
    for index, terms in enumerate(groups):
        _sum_terms(block, terms, eta, 2 * VECTOR_BYTES * index, block_bytes)
    lanes, addend, sums = SCRATCH
    step = BLOCKS * VECTOR_BYTES

    function.emit("ldm r0, {r0-r7}", f"add {TABLE}, #4 * 512", f"mvn {POLYS_LEFT}, #3")
    function.block(_point_at_terms(tau))
    function.emit(f"mov {ONE}, #1", f"mov {SIXTEENTH}, #{SIXTEENTH_S8}")
    function.emit(f"mov {HALFWORD}, #{HALFWORD_S32}")
    function.emit(f"mov lr, #{16 // BLOCKS}", ".p2align 2", "1:")
    function.block(block, width=4)
    function.emit(f"mov {POLYS_LEFT}, {POLYS}", f"mov {lanes}, {PRODUCT}")
    function.emit(f"add {addend}, {ADDEND}, #{MIDDLE}", f"cmp {SUMS}, #0", "beq 2f")
    function.emit(f"add {sums}, {SUMS}, #{MIDDLE}", f"add {SUMS}, #{step}")
    _check_polys(function, len(groups), keep=True)
    function.emit("b 4f", "2:")
    _check_polys(function, len(groups), keep=False)
    function.emit("4:", f"add {ADDEND}, #{step}")
    function.emit(f"add {PRODUCT}, #{BLOCKS * block_bytes}", "subs lr, #1", "bne 1b")
    function.emit("mov r0, #1", "b 6f", "5:", "mov r0, #0", "6:")
    return function.text()


def sparse() -> str:
    marks = '#include "common/declassify.h"\n'
    return "\n".join([marks, _table(), _add(39, 2), _add(49, 4), _add(60, 2)])


def _sum(groups: int) -> str:
    function, block = Function(f"spicule_sparse_sum_{groups}"), Block()
    lanes, addend, sums = SCRATCH
    function.emit(f"add {sums}, r0, #{MIDDLE}", f"add {addend}, r1, #{MIDDLE}", f"mov {lanes}, r2")
    function.emit(f"mov {OFFSET}, r3", f"mov {ONE}, #1", f"mov {HALFWORD}, #{HALFWORD_S32}")
    for at, total in _sums(block, groups, stored=True):
        block.store(total, f"{sums}, #{at}")
    for pointer, vectors in ((lanes, 2 * groups), (addend, 1), (sums, 1)):
        block.advance(pointer, vectors * BLOCKS * VECTOR_BYTES)
    function.loop(16 // BLOCKS, block)
    return function.text()


def sparse_sum() -> str:
    return f"{_sum(1)}\n{_sum(2)}"
