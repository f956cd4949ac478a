"""The distribution of an operation's time, from the cost of its attempts.

Attempts succeed independently, so the rejected ones are geometric in number, and each costs what
a measured one did. The sum of such a series has the generating function p / (1 - (1 - p) F).
"""

from collections.abc import Sequence
from math import ceil, log
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

_STEPS_PER_ATTEMPT = 256
_LEFT_OUT = 1e-9  # The probability of more attempts than the grid holds.


class Spread:
    def __init__(self, mean: float, attempts: float, rejected: Sequence[float]) -> None:
        """`attempts` is their expected number, and `rejected` a sample of what one costs."""
        self.cycles: NDArray[np.float64] = np.array([mean])
        self.done: NDArray[np.float64] = np.array([1.0])  # The share that `cycles` suffice for.
        if attempts <= 1 or not rejected:
            return
        success, step = 1 / attempts, fmean(rejected) / _STEPS_PER_ATTEMPT
        steps = np.rint(np.array(rejected) / step).astype(int)
        size = int(steps.max()) * ceil(log(_LEFT_OUT) / log(1 - success))
        one = np.fft.rfft(np.bincount(steps, minlength=size) / len(steps))
        shares = np.fft.irfft(success / (1 - (1 - success) * one), size)
        self.cycles = mean - (attempts - 1) * fmean(rejected) + step * np.arange(size, dtype=float)
        self.done = np.cumsum(shares.clip(min=0))

    def percentile(self, percent: float) -> int:
        return round(float(self.cycles[np.searchsorted(self.done, percent / 100)]))
