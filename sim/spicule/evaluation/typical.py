"""Inputs that take a chosen number of attempts, for where only one run can be afforded.

That number follows from the inputs alone, so a fast system can find them for a slow one.
"""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from spicule.algorithms import Scheme, system_for
from spicule.benchmark import trial_inputs
from spicule.config import System
from spicule.device.client import Cost, Device, Message
from spicule.device.simulated import connect
from spicule.errors import ToolError
from spicule.evaluation.store import remembered

_LEAST_TRIES, _MOST_TRIES = 12, 1000


class Inputs(NamedTuple):
    """Indices for benchmark.trial_inputs."""

    key: int
    signature: int


def run_once(
    device: Device, scheme: Scheme, inputs: Inputs, after: Callable[[str, Cost], None]
) -> None:
    """Calls `after` with each operation's name and cost."""
    _, text, randomness = trial_inputs(scheme, inputs.signature)
    with device.measuring() as cost:
        pair = device.keygen(scheme, trial_inputs(scheme, inputs.key)[0])
    after("keygen", cost)
    with device.measuring() as cost:
        signature = device.sign(scheme, pair.private, Message(text), randomness)
    after("sign", cost)
    with device.measuring() as cost:
        if not device.verify(scheme, pair.public, Message(text), signature):
            raise ToolError(f"the firmware refused its own {scheme.title} signature")
    after("verify", cost)


def _most_typical(device: Device, run: Callable[[int], object], attempts: int) -> int:
    """Of the runs with that many attempts, the one whose rejected ones cost most like the mean."""
    runs: list[list[int]] = []
    while len(runs) < _LEAST_TRIES or attempts - 1 not in map(len, runs):
        if len(runs) == _MOST_TRIES:
            raise ToolError(f"no run of the firmware takes {attempts} attempts")
        with device.measuring() as cost:
            run(len(runs))
        runs.append([rejection.cycles for rejection in cost.rejections])
    mean = fmean(cycles for rejected in runs for cycles in rejected)
    fitting = [index for index, rejected in enumerate(runs) if len(rejected) == attempts - 1]
    return min(fitting, key=lambda index: abs(fmean(runs[index]) - mean))


def inputs_with(scheme: Scheme, keygen_attempts: int, sign_attempts: int) -> Inputs:
    """Signing takes at least two attempts."""
    system = system_for(System(), [scheme])

    def search() -> Inputs:
        with connect(system) as device:

            def keygen(index: int) -> bytes:
                return device.keygen(scheme, trial_inputs(scheme, index)[0]).private

            def sign(index: int) -> bytes:
                _, text, randomness = trial_inputs(scheme, index)
                return device.sign(scheme, private, Message(text), randomness)

            key = _most_typical(device, keygen, keygen_attempts) if keygen_attempts > 1 else 0
            private = keygen(key)
            return Inputs(key, _most_typical(device, sign, sign_attempts))

    return Inputs(*remembered(system, ("inputs", scheme, keygen_attempts, sign_attempts), search))
