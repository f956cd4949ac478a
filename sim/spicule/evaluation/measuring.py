"""Measures the schemes of one system, in at most one boot unless one of them fails."""

from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from spicule import benchmark, long_message
from spicule.algorithms import Scheme
from spicule.config import Simulator, System
from spicule.device.client import Cost, Device
from spicule.device.simulated import connect
from spicule.errors import SpiculeError
from spicule.evaluation import typical
from spicule.evaluation.code_size import flash_bytes
from spicule.evaluation.store import remembered

DEFAULT_KEYS = 10


class Measured(NamedTuple):
    """One operation."""

    cycles: int  # The mean.
    ram_bytes: int
    attempts: float  # Expected.
    rejected: list[float]  # The cycles of some rejected attempts.
    keys: int | None  # As `bench --keys` takes it; None after a single run.
    message_cycles: int = 0  # The part of `cycles` that the message's length adds.
    flash_bytes: int = 0


def _expected_attempts(scheme: Scheme, operation: str) -> float:
    loops = {"keygen": scheme.expected_keygen_attempts, "sign": scheme.expected_attempts}
    return loops.get(operation, 1)


def _as_bench(device: Device, scheme: Scheme, keys: int) -> dict[str, Measured]:
    measured = benchmark.measure(device, scheme, keys, lambda _: None, kernels=False)
    rejected = {}
    for name, loop in measured.loops.items():
        each = [cycles for cause in loop.rejections.values() for cycles in cause]
        overlap = loop.rejected_attempt_cycles - fmean(each)  # The work between two attempts.
        rejected[name] = [cycles + overlap for cycles in each]
    return {
        name: Measured(*figure, _expected_attempts(scheme, name), rejected.get(name, []), keys)
        for name, figure in measured.operations.items()
    }


def from_one_run(device: Device, scheme: Scheme, inputs: typical.Inputs) -> dict[str, Measured]:
    """Each loop is rejected once, which shows what every further attempt would add."""
    operations = {}

    def note(name: str, cost: Cost) -> None:
        attempts = _expected_attempts(scheme, name)
        rejected = [float(rejection.cycles) for rejection in cost.rejections]
        cycles = round(cost.cycles + (attempts - 2) * sum(rejected))
        operations[name] = Measured(cycles, cost.ram_bytes, attempts, rejected, None)

    typical.run_once(device, scheme, inputs, note)
    return operations


def is_slow_to_simulate(system: System, scheme: Scheme) -> bool:
    return system.core.simulator is Simulator.SOC or scheme.expected_keygen_attempts > 1


def measure_system(
    system: System, schemes: Sequence[Scheme], keys: int | None, message_bytes: int
) -> dict[Scheme, dict[str, Measured] | SpiculeError]:
    running: list[Device] = []

    def device() -> Device:
        if not running:
            running.append(booted.enter_context(connect(system)))
        return running[0]

    def operations(scheme: Scheme) -> dict[str, Measured]:
        if keys is None and is_slow_to_simulate(system, scheme):
            inputs = typical.inputs_with(scheme, 2 if scheme.expected_keygen_attempts > 1 else 1, 2)
            found = from_one_run(device(), scheme, inputs)
        else:
            found = _as_bench(device(), scheme, keys or DEFAULT_KEYS)
        return {
            name: each._replace(flash_bytes=flash_bytes(system, scheme, name))
            for name, each in found.items()
        }

    def message(scheme: Scheme) -> int:
        return long_message.extra_cycles(device(), scheme, message_bytes)

    def measure(scheme: Scheme) -> dict[str, Measured]:
        stored: dict[str, Any] = remembered(system, (scheme, keys), partial(operations, scheme))
        found = {name: Measured(*fields) for name, fields in stored.items()}
        if message_bytes != benchmark.MESSAGE_BYTES:
            extra = remembered(system, (scheme, "message", message_bytes), partial(message, scheme))
            for name in "sign", "verify":
                cycles = found[name].cycles + extra
                found[name] = found[name]._replace(cycles=cycles, message_cycles=extra)
        return found

    results: dict[Scheme, dict[str, Measured] | SpiculeError] = {}
    left = list(schemes)
    while left:
        running.clear()
        try:
            with ExitStack() as booted:
                while left:
                    results[left[0]] = measure(left[0])
                    del left[0]
        except SpiculeError as error:
            results[left.pop(0) if left else schemes[-1]] = error
    return results
