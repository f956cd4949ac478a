"""The uniform, small and mask kernels of sw/arch/candidates.h.

A mispredicted branch takes four cycles, so each candidate is stored, and the pointer moves on if it
is kept.
"""

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.fields import read_fields
from spicule.generate.rv32.function import Function
from spicule.generate.rv32.packing import unpack_loop
from spicule.generate.twiddles import Q


def _offer(f: Function, out: Value, candidate: Value, keep: Value) -> None:
    step = f.op("sll", keep, 2)
    f.store(candidate, out, 0)
    f.update("add", out, step)


def _count_kept(f: Function, out: Value, first: Value) -> str:
    f.op("srl", f.op("sub", out, first), 2, into=out)
    return f.text()


def _uniform() -> str:
    f = Function("spicule_candidates_uniform", 3)
    out, source, count = f.arguments
    first = f.op("add", out, 0, into=f.variable())
    misaligned = f.op("and", source, 3, into=f.variable())

    def take(at_once: int, unit: int) -> None:
        with f.unless("ltu", count, at_once), f.repeat_while("geu", count, at_once):
            for field in read_fields(f, source, 24, unit, at_once):
                candidate = f.op("and", field, 2**23 - 1)
                _offer(f, out, candidate, f.op("sltu", candidate, Q))
            f.advance(source, 3 * at_once)
            f.advance(count, -at_once)

    with f.unless("ne", misaligned, 0):
        take(8, 4)
    take(1, 1)
    return _count_kept(f, out, first)


def _small() -> str:
    f = Function("spicule_candidates_small", 4)
    out, source, count, eta = f.arguments
    first = f.op("add", out, 0, into=f.variable())
    for value, kept_below in ((2, 15), (4, 9)):
        with f.unless("ne", eta, value), f.repeat_while("ne", count, 0):
            for b in read_fields(f, source, 4, 1, 8):
                keep = f.op("sltu", b, kept_below)
                f.declassify("which candidates for s1 and s2 are discarded")
                # b / 5 as a 32-bit fraction, times 5, is b modulo 5.
                rest = f.op("mulhu", f.op("mul", b, 2**32 // 5 + 1), 5) if value == 2 else b
                _offer(f, out, f.op("sub", eta, rest), keep)
            f.advance(source, 4)
            f.advance(count, -8)
    return _count_kept(f, out, first)


def _mask() -> str:
    f = Function("spicule_candidates_mask", 3)
    for gamma1_bits in (17, 19):
        with f.unless("ne", f.arguments[2], gamma1_bits):
            unpack_loop(f, gamma1_bits + 1, 2**gamma1_bits, 4)
    return f.text()


def candidates() -> str:
    return _uniform() + _small() + _mask()
