"""BitPack and BitUnpack, FIPS 204 Algorithms 17 and 19."""

from functools import partial

from spicule.generate.rv32.fields import FieldWriter, N, at_any_alignment, period, read_fields
from spicule.generate.rv32.function import Function
from spicule.generate.rv32.rounding import BoundCheck


def _pack(bits: int, top: int, name: str, unit: int) -> Function:
    f, count = Function(name, 2), period(bits, unit)
    out, a = f.arguments
    group = 8 if bits <= 4 else 1  # Narrow fields share one subtraction from `top`.
    with f.loop(a, 4 * count, N // count):
        writer = FieldWriter(f, out, unit)
        for first in range(0, count, group):
            total = None
            for index in range(group):
                total = f.combine(
                    "add", total, f.shift(f.load(a, 4 * (first + index)), bits * index)
                )
            assert total
            tops = sum(top << bits * index for index in range(group))
            writer.put(f.op("sub", tops, total), bits * group)
        f.advance(out, count * bits // 8)
    return f


def unpack_loop(
    f: Function, bits: int, top: int | None, unit: int, check: BoundCheck | None = None
) -> None:
    """From the second argument to the first. Without `top`, the fields stay as they are."""
    a, source = f.arguments[:2]
    count = period(bits, unit)
    with f.loop(a, 4 * count, N // count):
        for index, field in enumerate(read_fields(f, source, bits, unit, count)):
            value = field if top is None else f.op("sub", top, field)
            f.store(value, a, 4 * index)
            if check:
                check.see(value)
        f.advance(source, count * bits // 8)


def _unpack(bits: int, top: int | None, name: str, unit: int) -> Function:
    f = Function(name, 2)
    unpack_loop(f, bits, top, unit)
    return f


def _unpack_checked(bits: int, top: int, name: str, unit: int) -> Function:
    f = Function(name, 3)
    check = BoundCheck(f, f.arguments[2])
    unpack_loop(f, bits, top, unit, check)
    check.as_result()
    return f


def packing() -> str:
    parts = []
    for bits, top in ((3, 2), (4, 4)):
        parts.append(_pack(bits, top, f"spicule_poly_pack_s_{bits}", 1).text())
        parts.append(_unpack_checked(bits, top, f"spicule_poly_unpack_s_{bits}", 1).text())
    for bits in (18, 20):
        pack, unpack = (partial(form, bits, 2 ** (bits - 1)) for form in (_pack, _unpack_checked))
        parts.append(at_any_alignment(f"spicule_poly_pack_z_{bits}", pack, [0]))
        parts.append(at_any_alignment(f"spicule_poly_unpack_z_{bits}", unpack, [1]))
    parts.append(at_any_alignment("spicule_poly_unpack_t1", partial(_unpack, 10, None), [1]))
    parts.append(at_any_alignment("spicule_poly_unpack_t0", partial(_unpack, 13, 4096), [1]))
    return "".join(parts)
