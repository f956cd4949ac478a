"""Which systems a question needs measured, and with which schemes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

from spicule.algorithms import Family, Scheme, system_for
from spicule.config import CORTEX_M_BUSES, Core, Keccak, Memory, Offload, System
from spicule.evaluation.question import Question

SLOTS = (2, 4, 8, 16)
MORE_WAIT_STATES = (2, 4, 8)
LONG_MESSAGE_BYTES = 1024  # From here on, the DMA is among the choices.

Axes = dict[str, tuple[Any, ...]]  # Values for fields of System.


class Point(NamedTuple):
    system: System
    scheme: Scheme


def _point(question: Question, system: System, scheme: Scheme) -> Point:
    """Resets what the level does not use, so that equal systems are measured once."""
    default = System()
    if system.offload is not Offload.SAMPLE:
        system = replace(system, slots=default.slots)
    if system.offload is Offload.NONE:
        system = replace(system, keccak=default.keccak, bus=default.bus, wait_states=0)
    if question.gaussian:
        system = system_for(system, [scheme])
    return Point(replace(system, dma=system.has_dma, gaussian=system.has_gaussian), scheme)


def _given_axes(question: Question) -> Axes:
    axes: Axes = {
        "offload": tuple(dict.fromkeys([Offload.NONE, *question.levels])),
        "keccak": question.keccaks,
        "slots": question.slots,
        "memory": question.memories,
        "dma": () if question.dma is None else (question.dma,),
    }
    if question.budget.ram_bytes is not None:
        axes["memory"] = question.memories or tuple(Memory)
    return {name: values for name, values in axes.items() if values}


def _slot_counts(scheme: Scheme) -> tuple[int, ...]:
    """ML-DSA is at full speed from one slot more than a row of A, the last digit of its name."""
    enough = [scheme.code % 10 + 1] if scheme.family is Family.ML_DSA else []
    return tuple(sorted({*SLOTS, *enough}))


def _open_axes(question: Question, scheme: Scheme) -> Axes:
    axes: Axes = {"keccak": tuple(Keccak), "slots": _slot_counts(scheme), "memory": tuple(Memory)}
    if question.message_bytes >= LONG_MESSAGE_BYTES:
        axes["dma"] = (False, True)
    return {name: values for name, values in axes.items() if name not in _given_axes(question)}


def _crossed(system: System, axes: Axes) -> Iterator[System]:
    for values in product(*axes.values()):
        yield replace(system, **dict(zip(axes, values, strict=True)))


def standard_point(question: Question, core: Core, scheme: Scheme, level: Offload) -> Point:
    """The level on the default hardware, or on the first of each choice that was given."""
    first = {name: values[0] for name, values in _given_axes(question).items()}
    first["offload"] = level
    return _point(question, replace(question.plain_system(core), **first), scheme)


def standard_points(question: Question, core: Core, scheme: Scheme) -> list[Point]:
    """One for each level, from `none` up."""
    levels = _given_axes(question)["offload"]
    return [standard_point(question, core, scheme, level) for level in levels]


def _hardware_choices(question: Question, scheme: Scheme) -> Iterator[System]:
    """One at a time, and then those that save area together. A budget needs every combination."""
    plain, given, free = (
        question.plain_system(question.core),
        _given_axes(question),
        _open_axes(question, scheme),
    )
    for name, values in free.items():
        # Between its ends, the level changes little about what small memory costs.
        ends = {"offload": (Offload.NONE, question.levels[-1])} if name == "memory" else {}
        yield from _crossed(plain, given | ends | {name: values})
    if question.budget.flash_bytes is None:
        free.pop("memory", None)  # It saves no time, and no area.
    if "slots" in free:
        free["slots"] = tuple(count for count in free["slots"] if count <= plain.slots)
    if not question.budget:
        free.pop("dma", None)
    yield from _crossed(plain, given | free)


def slower_buses(question: Question) -> list[Point]:
    """What the same hardware would do on another bus. These are never the answer."""
    own, *others = question.wait_states
    counts = others or [own + more for more in MORE_WAIT_STATES]
    systems = [point.system for point in standard_points(question, question.core, question.scheme)]
    variants = [replace(system, wait_states=count) for system in systems[1:] for count in counts]
    if systems[1:] and not others:
        buses = [bus for bus in CORTEX_M_BUSES if bus is not question.bus]
        variants += [replace(systems[-1], bus=bus) for bus in buses]
    return [Point(system, question.scheme) for system in variants if not system.unsupported]


def choices(question: Question) -> list[Point]:
    """The points that describe the designer's system, on each core that can."""
    given = _given_axes(question)
    points = [
        _point(question, system, scheme)
        for core in question.every_core
        for scheme in question.every_scheme
        for system in _crossed(question.plain_system(core), given)
        if not question.plain_system(core).unsupported
    ]
    points += [
        _point(question, system, scheme)
        for scheme in question.schemes or [question.scheme]
        for system in _hardware_choices(question, scheme)
    ]
    return [point for point in dict.fromkeys(points) if not point.system.unsupported]
