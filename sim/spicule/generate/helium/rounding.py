"""Decompose, HighBits and the hints."""

from spicule.generate.helium.block import Block, Vector
from spicule.generate.helium.function import Function, rodata
from spicule.generate.helium.packing import return_whether_within
from spicule.generate.twiddles import Q

HIGH_BITS = {44: 6, 16: 4}
UNROLL = 16


def _split(function: Function, parts: int, *, keep_low: bool) -> None:
    """Leaves a byte for each high part in the frame, less `parts` where w is below -gamma2.

    The high part is w parts / q, rounded. One below zero belongs to w + q, whose low part is one
    more, since `parts` widths make q - 1.
    """
    minus_gamma2 = function.constant("r4", -(Q - 1) // (2 * parts))
    reciprocal = function.constant("r6", (parts << 48) // Q + 1)
    minus_width = function.constant("r12", -(Q - 1) // parts)
    function.emit("mov r2, sp", "mov r3, r1", "vmov.i32 q0, #1")
    block = Block()
    for _ in range(UNROLL):
        w = block.load_next("r1")
        high = block.op("vrshr.s32", block.op("vqdmulh.s32", w, reciprocal), "#17")
        block.store_next(high, "r2", kept=1)
        if keep_low:
            low = block.update("vmla.s32", w, high, minus_width)
            lowered = block.update("vqdmlash.s32", high, Vector(0), minus_gamma2)
            block.store_next(block.op("vsub.i32", low, lowered), "r3")
    function.loop(64 // UNROLL, block)


def _pack_high_parts(function: Function, parts: int, bits: int) -> None:
    """Byte stores, so that the output may have any alignment."""
    function.emit("mov r2, sp", f"mov r4, #{parts}")
    block, triples = Block(), function.stepped(0, 3) if bits == 6 else None
    for _ in range(8):
        pairs = block.load_next("r2")
        if parts < 1 << bits:  # Otherwise, dropping a byte's top bits reduces it.
            pairs = block.update("vmla.u8", pairs, block.op("vshr.u8", pairs, "#7"), "r4")
        pairs = block.update("vsli.16", pairs, block.op("vshr.u16", pairs, "#8"), f"#{bits}")
        if triples is None:
            block.store_next(pairs, "r0", lane_bytes=2, kept=1)
            continue
        fours = block.update("vsli.32", pairs, block.op("vshr.u32", pairs, "#16"), "#12")
        for byte, step in enumerate((1, 1, 10)):
            shifted = block.op("vshr.u32", fours, f"#{8 * byte}") if byte else fours
            block.scatter(shifted, "r0", triples, "vstrb.32")
            block.advance("r0", step)
    function.loop(2, block)


def rounding() -> str:
    texts = []
    for name, keep_low in (("decompose", True), ("high_bits", False)):
        for parts, bits in HIGH_BITS.items():
            function = Function(f"spicule_poly_{name}_{parts}", frame=256)
            _split(function, parts, keep_low=keep_low)
            _pack_high_parts(function, parts, bits)
            texts.append(function.text())
    return "\n".join(texts)


def _lanes(function: Function, register: int, values: list[int]) -> Vector:
    for lane, value in enumerate(values):
        function.emit(f"vmov.32 q{register}[{lane}], {function.constant('r12', value)}")
    return Vector(register)


def _make_hints(parts: int) -> str:
    """There is no hint from min(high part, 1) to 2 gamma2, where r0 + ct0 is raised by gamma2."""
    bits, block = HIGH_BITS[parts], Block()
    function = Function(f"spicule_poly_make_hints_{parts}", before_saving=["ldr r12, [sp]"])
    offset, one, minus_one = "r4", "r5", "r6"
    function.emit(f"mov {offset}, r12", f"mov {one}, #1", f"mov {minus_one}, #-1")
    to_top = _lanes(function, 0, [1 << 32 - bits * (lane + 1) for lane in range(4)])
    ones, width = function.filled(1, 1), function.filled(2, (Q - 1) // parts)
    collected = None
    for group in range(8):
        if bits == 4:
            block.scalar(f"ldrh r12, [r3, #{2 * group}]")
        elif group == 0:
            block.scalar("ldr r12, [r3]")
        else:  # Reads the byte before the four fields, since the one after may not exist.
            block.scalar(f"ldr r12, [r3, #{3 * group - 1}]")
            block.scalar("lsr r12, r12, #8")
        high = block.op("vshr.u32", block.op("vmul.i32", to_top, "r12"), f"#{32 - bits}")
        lowest = block.op("vmin.u32", high, ones)
        raised = block.op("vadd.i32", block.load(f"r1, #{16 * group}"), offset)
        raised = block.update("vmla.s32", raised, block.load(f"r2, #{16 * group}"), one)
        above = block.op("vsub.i32", width, raised)
        below = block.update("vmla.s32", raised, lowest, minus_one)
        hint = block.op("vorr", above, below)  # Its top four bits are all the sign.
        collected = block.update("vsri.32", hint, collected, "#4") if collected else hint
    assert collected
    bits_of_lanes = block.op("vand", collected, block.op("vmov.i8", "#0x11"))
    block.across("vmladav.u32", "r8", bits_of_lanes, block.load("r7"))
    block.scalar("str r8, [r0]")
    for pointer, step in (("r0", 4), ("r1", 128), ("r2", 128), ("r3", 4 * bits)):
        block.advance(pointer, step)
    function.emit("load_address r7, .Llane_weights")
    function.loop(8, block)
    return function.text()


def _within() -> str:
    function, block = Function("spicule_poly_within"), Block()
    largest = function.filled(0, 0)
    for _ in range(4):
        largest = block.update("vmaxa.s32", largest, block.load_next("r0"))
    function.loop(16, block)
    return_whether_within(function, largest, "r1")
    return function.text()


def hints() -> str:
    weights = rodata("spicule_poly_make_hints", {".Llane_weights": [[1, 2, 4, 8]]})
    return "\n".join([*map(_make_hints, HIGH_BITS), _within(), weights])
