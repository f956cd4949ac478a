"""Measures a scheme on fresh keys, with a 59-byte message and an empty context."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from spicule.algorithms import RANDOMNESS_BYTES, SEED_BYTES, Family, Scheme
from spicule.device.client import Cost, Device, Message
from spicule.device.protocol import AttemptCause
from spicule.errors import ToolError

MESSAGE_BYTES = 59
EXTRA_KEYS = 250  # All these are rejected at first with a probability under 1e-9.

# HAETAE's attempts are dearer and more, and differ less, so fewer keys do.
DEFAULT_KEYS = {Family.ML_DSA: 100, Family.HAETAE: 20}

# The operations that repeat until an attempt succeeds, and why one may not.
CAUSES: dict[Family, dict[str, tuple[AttemptCause, ...]]] = {
    Family.ML_DSA: {
        "sign": (
            AttemptCause.REJECTED_R0,
            AttemptCause.REJECTED_Z,
            AttemptCause.REJECTED_CT0,
            AttemptCause.REJECTED_HINTS,
        )
    },
    Family.HAETAE: {
        "keygen": (AttemptCause.REJECTED_KEY,),
        "sign": (AttemptCause.REJECTED_NORMS, AttemptCause.REJECTED_ENCODING),
    },
}


class Figure(NamedTuple):
    cycles: int
    ram_bytes: int


class Trial(NamedTuple):
    keygen: Cost
    sign: Cost
    verify: Cost


@dataclass(frozen=True)
class Loop:
    """An operation that repeats until an attempt succeeds."""

    expected_attempts: float
    at_once_cycles: float
    rejected_attempt_cycles: float
    observed_attempts: float
    observed_cycles: float
    rejections: dict[str, list[int]]  # For each cause, the cycles of its attempts.

    @property
    def cycles(self) -> float:
        return self.at_once_cycles + (self.expected_attempts - 1) * self.rejected_attempt_cycles


@dataclass(frozen=True)
class Measurements:
    basis: str
    keys: int
    operations: dict[str, Figure]
    keygen: Loop | None  # ML-DSA's makes no attempts.
    signing: Loop
    kernels: dict[str, int]

    @property
    def loops(self) -> dict[str, Loop]:
        return ({"keygen": self.keygen} if self.keygen else {}) | {"sign": self.signing}


def trial_inputs(scheme: Scheme, index: int) -> tuple[bytes, bytes, bytes]:
    """A seed, a message and signing randomness. They follow from a counter, so none is chosen."""

    def draw(purpose: str, size: int) -> bytes:
        return hashlib.shake_128(f"{scheme.name} {purpose} {index}".encode()).digest(size)

    return draw("seed", SEED_BYTES), draw("message", MESSAGE_BYTES), draw("rnd", RANDOMNESS_BYTES)


def _trial(device: Device, scheme: Scheme, index: int) -> Trial:
    seed, text, randomness = trial_inputs(scheme, index)
    with device.measuring() as keygen:
        pair = device.keygen(scheme, seed)
    with device.measuring() as sign:
        signature = device.sign(scheme, pair.private, Message(text), randomness)
    with device.measuring() as verify:
        valid = device.verify(scheme, pair.public, Message(text), signature)
    if not valid:
        raise ToolError(f"the firmware refused its own {scheme.title} signature")
    return Trial(keygen, sign, verify)


def summarize_loop(
    costs: Sequence[Cost], expected_attempts: float, causes: Iterable[AttemptCause]
) -> Loop:
    """Needs a run that succeeded at once, and one that did not."""
    at_once = fmean(cost.cycles for cost in costs if not cost.rejections)
    rejections = [rejection for cost in costs for rejection in cost.rejections]
    # All that a run costs beyond one that succeeds at once is charged to its rejected attempts, so
    # work that overlaps two attempts, or that only the first one does, counts exactly once.
    excess = sum(cost.cycles - at_once for cost in costs)
    return Loop(
        expected_attempts=expected_attempts,
        at_once_cycles=at_once,
        rejected_attempt_cycles=excess / len(rejections),
        observed_attempts=1 + len(rejections) / len(costs),
        observed_cycles=fmean(cost.cycles for cost in costs),
        rejections={
            cause.name.removeprefix("REJECTED_").lower(): [
                rejection.cycles for rejection in rejections if rejection.cause == cause
            ]
            for cause in causes
        },
    )


def _has_both_outcomes(trials: Sequence[Trial], operation: str) -> bool:
    return len({bool(getattr(trial, operation).rejections) for trial in trials}) == 2


def measure(
    device: Device, scheme: Scheme, keys: int, advance: Callable[[int], None], kernels: bool = True
) -> Measurements:
    causes = CAUSES[scheme.family]
    trials: list[Trial] = []
    while len(trials) < keys:
        trials.append(_trial(device, scheme, len(trials)))
        advance(1)
    while not all(_has_both_outcomes(trials, operation) for operation in causes):
        if len(trials) == keys + EXTRA_KEYS:
            raise ToolError("the firmware's attempts are not reported as expected")
        trials.append(_trial(device, scheme, len(trials)))

    costs = {name: [getattr(trial, name) for trial in trials] for name in Trial._fields}
    attempts = {"keygen": scheme.expected_keygen_attempts, "sign": scheme.expected_attempts}
    loops = {name: summarize_loop(costs[name], attempts[name], causes[name]) for name in causes}
    operations = {
        name: Figure(
            round(loops[name].cycles if name in loops else fmean(cost.cycles for cost in runs)),
            max(cost.ram_bytes for cost in runs),
        )
        for name, runs in costs.items()
    }
    times = device.kernel_times(scheme) if kernels else {}
    return Measurements(
        device.basis, len(trials), operations, loops.get("keygen"), loops["sign"], times
    )
