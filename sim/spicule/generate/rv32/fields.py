"""Fields in little-endian byte strings, FIPS 204 Algorithms 16 to 19.

A misaligned access traps, so a kernel comes in two forms: by wide units, and by bytes.
"""

from collections.abc import Callable, Iterable, Iterator
from math import lcm

from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.function import Function

N = 256


def period(bits: int, unit: int) -> int:
    """How many fields a loop takes at once: whole units, and at least a cache line of words."""
    return max(8, lcm(bits, 8 * unit) // bits)


def read_fields(f: Function, base: Value, bits: int, unit: int, count: int) -> Iterator[Value]:
    """Loads each unit of `unit` bytes when it is first needed."""
    width = 8 * unit
    units: dict[int, Value] = {}
    for start in range(0, bits * count, bits):
        field = None
        for index in range(start // width, (start + bits - 1) // width + 1):
            units[index] = units.get(index) or f.load(base, unit * index, unit)
            field = f.combine("or", field, f.shift(units[index], width * index - start))
        assert field
        yield f.op("and", field, 2**bits - 1) if (start + bits) % width else field


class FieldWriter:
    """Stores each unit of `unit` bytes once it is full."""

    def __init__(self, f: Function, base: Value, unit: int, *, inverted: bool = False) -> None:
        self._f, self._base, self._unit, self._inverted = f, base, unit, inverted
        self._held: Value | None = None
        self._position = 0

    def put(self, field: Value, bits: int) -> None:
        """In: field < 2^bits."""
        f, width, start = self._f, 8 * self._unit, self._position
        self._position += bits
        for index in range(start // width, (self._position - 1) // width + 1):
            self._held = f.combine("or", self._held, f.shift(field, start - width * index))
            if width * (index + 1) <= self._position:
                stored = f.op("xor", self._held, -1) if self._inverted else self._held
                f.store(stored, self._base, self._unit * index, self._unit)
                self._held = None


def at_any_alignment(
    name: str, kernel: Callable[[str, int], Function], pointers: Iterable[int], unit: int = 4
) -> str:
    """`kernel(name, unit)`, which falls back on bytes unless these arguments are aligned."""
    first, *others = (f"a{index}" for index in pointers)
    guard = [f"or t0, {first}, {other}" for other in others]
    guard += [f"andi t0, {'t0' if others else first}, {unit - 1}", f"bnez t0, {name}_by_bytes"]
    return kernel(name, unit).text(guard=guard) + kernel(f"{name}_by_bytes", 1).text(local=True)
