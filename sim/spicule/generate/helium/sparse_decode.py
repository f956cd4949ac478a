"""Two packed polynomials of the private key, into the nibbles of arch/sparse.h."""

from collections.abc import Iterator

from spicule.generate.helium.block import Block, Vector
from spicule.generate.helium.function import Function, rodata
from spicule.generate.helium.packing import return_whether_within

OUT, SOURCES, ADDEND, FACTOR = "r0", ("r1", "r2"), "r3", "r4"


def _begin(bits: int, eta: int) -> Function:
    """Negating multiplies by -1, and adds 2 eta to each nibble."""
    function = Function(f"spicule_sparse_decode_{bits}")
    function.emit(f"lsl {FACTOR}, r3, #1", f"rsb {FACTOR}, {FACTOR}, #1")
    function.emit(f"mov r12, #{0x22 * eta}", f"mul {ADDEND}, r3, r12")
    return function


def _maybe_negated(block: Block, nibbles: Vector) -> Vector:
    return block.op("vadd.i8", block.op("vmul.i8", nibbles, FACTOR), ADDEND)


def _finish(function: Function, largest: Vector, eta: int) -> str:
    function.emit(f"mov r2, #{2 * eta}")
    return_whether_within(function, largest, "r2", lane_bits=8)
    return function.text()


def _fields(block: Block, source: str, offsets: Vector, bits: int) -> Iterator[Vector]:
    """Eight fields in turn, from each of the 16 places that `offsets` names."""
    for field in range(8):
        shift = field * bits % 8
        if shift == 0:
            byte = block.gather(source, offsets, "vldrb.u8")
            block.advance(source, 1)
        above = 8 - shift - bits
        value = block.op("vshl.i8", byte, f"#{above}") if above > 0 else byte
        value = block.op("vshr.u8", value, f"#{max(8 - bits, shift)}")
        if shift + bits > 8:
            byte = block.gather(source, offsets, "vldrb.u8")
            block.advance(source, 1)
            rest = block.op("vshl.i8", byte, f"#{16 - shift - bits}")
            value = block.op("vorr", value, block.op("vshr.u8", rest, f"#{8 - bits}"))
        yield value
    block.advance(source, 3 * bits)


def _decode_by_gathers(bits: int, eta: int) -> str:
    """Word n of a vector works on coefficients 8n to 8n + 7 of each lane."""
    function, block = _begin(bits, eta), Block()
    places = [bits * (word + 8 * lane) for word in range(4) for lane in range(4)]
    function.emit("load_address r12, .Lplaces", "vldrb.u8 q0, [r12]")
    offsets = Vector(0)
    words, largest = function.stepped(1, 32), function.filled(2, 0)
    halves = (_fields(block, source, offsets, bits) for source in SOURCES)
    for index, (low, high) in enumerate(zip(*halves, strict=True)):
        largest = block.update("vmaxa.s8", block.update("vmaxa.s8", largest, low), high)
        block.scatter(_maybe_negated(block, block.update("vsli.8", low, high, "#4")), OUT, words)
        block.advance(OUT, 4 if index < 7 else 100)
    function.loop(2, block)
    rows = [[int.from_bytes(places[at : at + 4], "little") for at in range(0, 16, 4)]]
    return f"{_finish(function, largest, eta)}\n{rodata(function.name, {'.Lplaces': rows})}"


def _spread(block: Block, halfwords: Vector) -> Vector:
    """Moves the high nibble of each low byte to the byte above. r5 holds 256 - 16."""
    return block.update("vmla.u16", halfwords, block.op("vshr.u16", halfwords, "#4"), "r5")


def _decode_nibbles(eta: int) -> str:
    """A vector holds 16 coefficients of one lane, and the store interleaves four of them."""
    function, block = _begin(4, eta), Block()
    largest, lanes = function.filled(0, 0), []
    for lane in range(4):
        low, high = (
            _spread(block, block.load(f"{source}, #{32 * lane}", mnemonic="vldrb.u16"))
            for source in SOURCES
        )
        largest = block.update("vmaxa.s8", block.update("vmaxa.s8", largest, low), high)
        pairs = block.update("vmla.u8", low, high, "r12")
        lanes.append(_maybe_negated(block, pairs))
    block.store_transposed(tuple(lanes), OUT, bits=8)
    for source in SOURCES:
        block.advance(source, 8)
    function.emit("mov r12, #16", f"mov r5, #{256 - 16}")
    function.loop(4, block)
    return _finish(function, largest, eta)


def sparse_decode() -> str:
    return f"{_decode_by_gathers(3, 2)}\n{_decode_nibbles(4)}"
