"""Keccak-f[1600] without a rotation or an and-not: sw/arch/keccak.h.

Lanes are bit-interleaved, so that chi needs only five words at once. The loop is one round, which
leaves half of the instruction cache to the sponge. It copies the state between its home and the
stack, with theta's ten effects in registers.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product

from spicule.generate import keccak_round
from spicule.generate.keccak_round import HALVES, WORDS
from spicule.generate.list_scheduler import Value
from spicule.generate.rv32.fields import FieldWriter, at_any_alignment, read_fields
from spicule.generate.rv32.function import SP, Function, rodata

# With these lanes complemented, a row of chi needs one not. The pattern is that of the Keccak
# team's "Keccak implementation overview".
_COMPLEMENTED = {(1, 0), (2, 0), (3, 1), (2, 2), (2, 3), (0, 4)}

_CONSTANTS = "spicule_keccak_round_constants"
_NEXT_CONSTANT, _LAST_CONSTANT, _SPILLS = 200, 204, 208  # On the stack, after the state's copy.
_SPILLED = ["c0e", "c1e", "c2e"]  # Parities that make room while the odd half is computed.

# A word's forms, by whether they are its complement.
_Forms = dict[bool, Value]


def _at(x: int, y: int, half: str) -> int:
    return 4 * WORDS.index((x, y, half))


def _step(name: str) -> tuple[list[str], tuple[int, ...]]:
    [step] = keccak_round.operations(1, [name])
    return [operand.name for operand in step.operands], step.rotations


def _rotated(f: Function, word: Value, by: int) -> Value:
    return f.op("or", f.shift(word, by % 32), f.shift(word, by % 32 - 32)) if by % 32 else word


def _effect_is_complemented(x: int) -> bool:
    return sum(column in ((x - 1) % 5, (x + 1) % 5) for column, _ in _COMPLEMENTED) % 2 == 1


def _set_effects(f: Function, effects: Mapping[str, Value], parities: Mapping[str, Value]) -> None:
    for name, effect in effects.items():
        (left, right), (_, by) = _step(name)
        f.op("xor", parities[left], _rotated(f, parities[right], by), into=effect)


def _chi_forms(has: Sequence[set[bool]], x: int, y: int) -> tuple[bool, bool] | None:
    """The forms of words x and x + 1 that give output x in its form. Word x + 2 takes the other.

    ~b & c is an and of the complement of b with c. Its complement is an or of b with that of c.
    """
    for own, following in product(sorted(has[x]), sorted(has[(x + 1) % 5])):
        complemented = own ^ (not following)
        if (not following) in has[(x + 2) % 5] and complemented == ((x, y) in _COMPLEMENTED):
            return own, following
    return None


def _chi(f: Function, row: Sequence[_Forms], y: int) -> Iterator[Value]:
    """With as few nots as will do."""
    for negated in (some for count in range(6) for some in combinations(range(5), count)):
        has = [{False, True} if x in negated else set(row[x]) for x in range(5)]
        if len(plan := [forms for x in range(5) if (forms := _chi_forms(has, x, y))]) == 5:
            break

    def form(x: int, complemented: bool) -> Value:
        forms = row[x % 5]
        if complemented not in forms:
            forms[complemented] = f.op("xor", forms[not complemented], -1)
        return forms[complemented]

    for x, (own, following) in enumerate(plan):
        pair = form(x + 1, following), form(x + 2, not following)
        yield f.op("xor", f.op("and" if following else "or", *pair), form(x, own))


def _round(f: Function, source: Value, target: Value, effects: Mapping[str, Value]) -> None:
    parities: dict[str, Value] = {}
    for half, y in product(HALVES, range(5)):
        if (half, y) == ("o", 0):
            for index, name in enumerate(_SPILLED):
                f.store(parities[name], SP, _SPILLS + 4 * index)
        row = []
        for x in range(5):
            (effect, word), (by, _) = _step(f"b{x}{y}{half}")
            lane = int(word[1]), int(word[2])
            mixed = f.op("xor", f.load(source, _at(*lane, word[3])), effects[effect])
            complemented = (lane in _COMPLEMENTED) != _effect_is_complemented(lane[0])
            row.append({complemented: _rotated(f, mixed, by)})
        for x, value in enumerate(_chi(f, row, y)):
            if x == y == 0:
                constant = f.load(SP, _NEXT_CONSTANT)
                value = f.op("xor", value, f.load(constant, 0))
                f.store(f.offset(constant, 4), SP, _NEXT_CONSTANT)
            f.store(value, target, _at(x, y, half))
            parities[f"c{x}{half}"] = f.combine("xor", parities.get(f"c{x}{half}"), value)
    parities |= {name: f.load(SP, _SPILLS + 4 * index) for index, name in enumerate(_SPILLED)}
    _set_effects(f, effects, parities)


def _complement(f: Function, state: Value, word: tuple[int, int, str]) -> Value:
    value = f.op("xor", f.load(state, _at(*word)), -1)
    f.store(value, state, _at(*word))
    return value


def _permute() -> str:
    f = Function("spicule_keccak_permute", 1, frame=_SPILLS + 4 * len(_SPILLED))
    (source,) = f.arguments
    target = f.op("add", SP, 0, into=f.variable())
    effects = {f"d{x}{half}": f.variable() for x in range(5) for half in HALVES}
    constants = f.address(_CONSTANTS)
    f.store(constants, SP, _NEXT_CONSTANT)
    f.store(f.offset(constants, 8 * keccak_round.ROUNDS), SP, _LAST_CONSTANT)
    parities: dict[str, Value] = {}
    for x, y, half in WORDS:
        flips = (x, y) in _COMPLEMENTED
        value = _complement(f, source, (x, y, half)) if flips else f.load(source, _at(x, y, half))
        parities[f"c{x}{half}"] = f.combine("xor", parities.get(f"c{x}{half}"), value)
    _set_effects(f, effects, parities)

    again = f.new_label()
    f.place(again)
    _round(f, source, target, effects)
    held = f.op("add", source, 0)
    f.op("add", target, 0, into=source)
    f.op("add", held, 0, into=target)
    f.branch("ne", f.load(SP, _NEXT_CONSTANT), f.load(SP, _LAST_CONSTANT), f"{again}b")

    for lane, half in product(sorted(_COMPLEMENTED), HALVES):
        _complement(f, source, (*lane, half))
    return f.text() + rodata(_CONSTANTS, keccak_round.round_constants())


def _exchange(f: Function, low: Value, high: Value, steps: Sequence[int]) -> tuple[Value, Value]:
    """Each step swaps the bit of a position that picks the word with one that picks the place."""
    for step in steps:
        mask = (2**32 - 1) // (2**step + 1)
        changes = f.op("and", f.op("xor", f.shift(low, -step), high), mask)
        moved = f.shift(changes, step)
        high, low = f.op("xor", high, changes), f.op("xor", low, moved)
    return low, high


def _xor_lanes(name: str, unit: int) -> Function:
    f = Function(name, 4)
    state, first, data, count = f.arguments
    f.update("add", state, f.shift(first, 3))
    with f.repeat_while("ne", count, 0):
        low, high = read_fields(f, data, 32, unit, 2)
        for at, word in zip((0, 4), _exchange(f, low, high, (16, 8, 4, 2, 1)), strict=True):
            f.store(f.op("xor", f.load(state, at), word), state, at)
        for pointer, step in ((state, 8), (data, 8), (count, -1)):
            f.advance(pointer, step)
    return f


def _read_lanes(name: str, unit: int) -> Function:
    f = Function(name, 4)
    state, first, data, count = f.arguments
    f.update("add", state, f.shift(first, 3))
    with f.repeat_while("ne", count, 0):
        writer = FieldWriter(f, data, unit)
        for word in _exchange(f, f.load(state, 0), f.load(state, 4), (1, 2, 4, 8, 16)):
            writer.put(word, 32)
        for pointer, step in ((state, 8), (data, 8), (count, -1)):
            f.advance(pointer, step)
    return f


def keccak() -> str:
    return (
        _permute()
        + at_any_alignment("spicule_keccak_xor_lanes", _xor_lanes, [2])
        + at_any_alignment("spicule_keccak_read_lanes", _read_lanes, [2])
    )
