"""ML-DSA's row products from whole polynomials, a coefficient at a time.

Each lane gathers from a polynomial of its own, and VMLALDAV sums the products in 64 bits. That
takes three instructions for four terms, where products.py takes seven.
"""

from functools import partial
from itertools import cycle, islice

from spicule.generate.helium.block import VECTOR_BYTES, Block, Vector
from spicule.generate.helium.function import Function
from spicule.generate.twiddles import Q

LANES = 4
UNROLL = 32
STEP_BYTES = 4 * UNROLL
BEAM = 16

OUT, ROW, VECTOR = "r0", "r1", "r2"
MULTIPLES = ("r1", "r2")
SUMS = (("r4", "r5"), ("r6", "r7"), ("r8", "r9"))
MINUS_INVERSE, ZEROS, MODULUS = "r3", "r10", "r12"

Place = tuple[int, int]  # A gather, and a lane of it.


def _places(terms: int) -> tuple[list[Place], list[Place]]:
    """Of the terms, and of the spare lanes. Lanes are read in pairs, so the terms are spread to
    wait for the accelerator's port as seldom as they can. Two in a pair are neighbours, which lie
    in different banks."""
    gathers = range(-(-terms // LANES))[::-1]
    places = [(gather, lane) for lane in (0, 2, 3, 1) for gather in gathers]
    return sorted(places[:terms]), places[terms:]


def _point_lanes(function: Function, columns: int, terms: int) -> None:
    """Registers 2g and 2g + 1 address gather g of the row and of the vector."""
    used, spare = _places(terms)
    for term, (gather, lane) in enumerate(used):
        entries, factors = f"vmov.32 q{2 * gather}", f"vmov.32 q{2 * gather + 1}"
        function.emit(f"{entries}[{lane}], {ROW if term < columns else OUT}")
        if term + 1 < columns:
            function.emit(f"add {ROW}, #4 * POLY_N")
        if (gather, lane + 1) in spare:  # It multiplies zero by its neighbour's factor.
            function.emit(f"{entries}[{lane + 1}], {ZEROS}", f"{factors}[{lane + 1}], {VECTOR}")
        function.emit(f"{factors}[{lane}], {VECTOR}")
        if term + 1 < terms:
            function.emit(f"addw {VECTOR}, {VECTOR}, #4 * POLY_VECTOR_STRIDE")


def _body(terms: int) -> Block:
    block, (_, spare) = Block(), _places(terms)
    addresses = [Vector(register) for register in range(2 * (terms + len(spare)) // LANES)]
    pairs = list(islice(cycle(SUMS), UNROLL))
    for index, (low, high) in enumerate(pairs):
        is_last = index + 1 == UNROLL
        gather = partial(block.gather_from, offset=4 * (index + 1), move_on=is_last)
        for first in range(0, len(addresses), 2):
            operands = map(gather, addresses[first : first + 2])
            block.across(f"vmlaldav{'a' * bool(first)}.s32", f"{low}, {high}", *operands)
        for number, lane in spare * is_last:
            addresses[2 * number] = block.set_lane(addresses[2 * number], lane, ZEROS)
        multiple = MULTIPLES[index % 2]
        block.scalar(f"mul {multiple}, {low}, {MINUS_INVERSE}")
        block.scalar(f"smlal {low}, {high}, {multiple}, {MODULUS}")
        if index % 2:
            block.scalar(f"strd {pairs[index - 1][1]}, {high}, [{OUT}, #{4 * index}]")
    block.advance(OUT, STEP_BYTES)
    return block


def dot_product(name: str, columns: int, terms: int) -> str:
    """A term past the columns takes its entry from the output."""
    function = Function(name, frame=STEP_BYTES if terms % LANES else 0)
    if function.frame:
        function.emit(f"sub {ZEROS}, sp, #4", "vmov.i32 q0, #0")
        function.emit(*(f"vstrw.32 q0, [sp, #{at}]" for at in range(0, STEP_BYTES, VECTOR_BYTES)))
    # Pointers are a word behind, so that a round's last gathers can move them on.
    function.emit(*(f"subs {pointer}, #4" for pointer in (OUT, ROW, VECTOR)))
    _point_lanes(function, columns, terms)
    function.constant(MINUS_INVERSE, -pow(Q, -1, 2**32))
    function.constant(MODULUS, Q)
    function.loop(256 // UNROLL, _body(terms), BEAM)
    return function.text()
