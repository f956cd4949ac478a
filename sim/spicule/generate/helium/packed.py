"""The kernels of arch/packed.h. A gather or scatter of bytes turns three words into four lanes."""

from collections.abc import Callable

from spicule.generate.helium.block import Block, Vector
from spicule.generate.helium.function import Function, rodata
from spicule.generate.twiddles import Q

_GROUP_BYTES = 12
_UNROLL = 2  # A count is a multiple of 8.
_MINUS_Q_INVERSE = pow(-Q, -1, 2**32)

# For each lane, where its coefficient's bytes lie. The lowest comes twice, so both stores agree.
_PLACES = [[0x03020101, 0x07060505, 0x0B0A0909, 0x08040000]]


class _Kernel:
    """The places are in q0, -q is in r4, and its inverse in r5."""

    def __init__(self, name: str) -> None:
        self.function, self.block = Function(f"spicule_packed_{name}"), Block()
        self.function.emit("load_address r12, .Lplaces", "vldrw.u32 q0, [r12]")
        self.places = Vector(0)

    def read(self, pointer: str) -> Vector:
        raised = self.block.gather(pointer, self.places, "vldrb.u8")
        self.block.advance(pointer, _GROUP_BYTES)
        return self.block.op("vshr.s32", raised, "#8")

    def write(self, x: Vector, pointer: str) -> None:
        twice = self.block.update("vsli.32", x, x, "#8")
        self.block.scatter(twice, pointer, self.places, "vstrb.8")
        self.block.advance(pointer, _GROUP_BYTES)

    def centred(self, x: Vector) -> Vector:
        return self.block.update("vmla.s32", x, self.block.op("vrshr.s32", x, "#23"), "r4")

    def product(self, a: Vector, b: Vector) -> Vector:
        """Montgomery's. The two doubled products have the same low word, so their floors cancel."""
        op = self.block.op
        multiple = op("vmul.i32", op("vmul.i32", a, b), "r5")
        return op("vhsub.s32", op("vqdmulh.s32", a, b), op("vqdmulh.s32", multiple, "r4"))

    def text(self, step: Callable[["_Kernel"], None], count: str = "") -> str:
        for _ in range(_UNROLL):
            step(self)
        if any("r4" in each.text for each in self.block.instructions):
            self.function.constant("r4", -Q)
            self.function.constant("r5", _MINUS_Q_INVERSE)
        self.function.emit(f"lsr lr, {count}, #3" if count else "mov lr, #32", ".p2align 2", "1:")
        self.function.block(self.block)
        self.function.emit("le lr, 1b")
        return self.function.text()


def _store(k: _Kernel) -> None:
    k.write(k.centred(k.block.load_next("r1")), "r0")


def _load(k: _Kernel) -> None:
    k.block.store_next(k.read("r1"), "r0")


def _multiply(k: _Kernel) -> None:
    k.block.store_next(k.product(k.read("r1"), k.block.load_next("r12")), "r0")


def _product(k: _Kernel) -> None:
    k.write(k.product(k.block.load_next("r1"), k.block.load_next("r2")), "r0")


def _accumulate(k: _Kernel) -> None:
    product = k.product(k.block.load_next("r1"), k.block.load_next("r2"))
    k.write(k.centred(k.block.op("vadd.i32", product, k.read("r12"))), "r0")


def _in_place(name: str) -> _Kernel:
    """Reads at r12 what it writes at r0."""
    kernel = _Kernel(name)
    kernel.function.emit("mov r12, r0")
    return kernel


def _file(*texts: str) -> str:
    return "\n".join([*texts, rodata("spicule_packed_places", {".Lplaces": _PLACES})])


def packed() -> str:
    return _file(_Kernel("store").text(_store), _Kernel("load").text(_load, "r2"))


def accumulate() -> str:
    return _file(
        _in_place("multiply").text(_multiply),
        _Kernel("product").text(_product, "r3"),
        _in_place("accumulate").text(_accumulate, "r3"),
    )
