"""Orders straight-line code for a core that issues in order, within a number of registers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

_STORE_TO_LOAD = 3  # VexRiscv replays a load that follows a store to its word any sooner.
_WINDOW = 40  # How many waiting instructions are candidates.
_REACH = 100  # Instructions that are this far apart never change places.


@dataclass(eq=False)
class Value:
    """A temporary, which is written once and lives within a block, or a variable."""

    is_variable: bool = False


@dataclass(eq=False)
class Instruction:
    text: str  # {0} stands for the result if there is one, and the next numbers for the operands.
    result: Value | None
    operands: tuple[Value, ...]
    address: tuple[Value, int] | None = None
    latency: int = 1  # Cycles until the result can be used.


def _delay(first: Instruction, second: Instruction) -> int:
    """The least distance in cycles, or 0 if the two may change places.

    Accesses keep their order, except that a load may pass a store to another base or offset.
    """
    if first.result in second.operands:
        return first.latency
    if first.address and second.address:
        if first.result is None and second.result is not None:
            return _STORE_TO_LOAD * (first.address == second.address)
        return 1
    written = second.result
    return int(written is not None and (written is first.result or written in first.operands))


class _Pressure:
    """Counts the temporaries that are live."""

    def __init__(self, block: Sequence[Instruction]) -> None:
        self.reads = [{one for one in each.operands if not one.is_variable} for each in block]
        self.births = [int(bool(each.result and not each.result.is_variable)) for each in block]
        self.uses_left = Counter(value for values in self.reads for value in values)
        self.live = 0

    def issue(self, index: int) -> None:
        self.uses_left.subtract(self.reads[index])
        self.live += self.births[index] - sum(not self.uses_left[one] for one in self.reads[index])

    def peak(self, order: Sequence[int]) -> int:
        used: dict[Value, int] = {}
        live = peak = self.live
        for index in order:
            for value in self.reads[index]:
                used[value] = used.get(value, 0) + 1
                live -= used[value] == self.uses_left[value]
            live += self.births[index]
            peak = max(peak, live)
        return peak


def _greedy(
    block: Sequence[Instruction],
    successors: Sequence[dict[int, int]],
    priorities: Sequence[float],
    registers: int,
) -> tuple[int, list[int]]:
    """Issues what can go soonest, provided that the rest still fits in its written order."""
    pressure, waiting = _Pressure(block), list(range(len(block)))
    blockers = Counter(index for after in successors for index in after)
    ready, order, time, furthest = [0] * len(block), [], 0, 0
    while waiting:
        window = [index for index in waiting[:_WINDOW] if index < waiting[0] + _REACH]
        free = [index for index in window if not blockers[index]]
        for index in sorted(free, key=lambda index: (max(ready[index], time), priorities[index])):
            passed = [one for one in window if one != index and one < max(index, furthest)]
            if index == waiting[0] or pressure.peak([index, *passed]) <= registers:
                break
        pressure.issue(index)
        waiting.remove(index)
        order.append(index)
        time, furthest = max(time, ready[index]), max(furthest, index)
        for later, delay in successors[index].items():
            blockers[later] -= 1
            ready[later] = max(ready[later], time + delay)
        time += 1
    return time, order


def schedule(block: Sequence[Instruction], registers: int) -> tuple[int, list[Instruction]]:
    """The cycles that the block takes if it hits the caches, and its new order."""
    if (needed := _Pressure(block).peak(range(len(block)))) > registers:
        raise ValueError(f"a block needs {needed} registers as it is written, and has {registers}")
    successors = [
        {
            later: delay
            for later in range(index + 1, min(index + _REACH, len(block)))
            if (delay := _delay(each, block[later]))
        }
        for index, each in enumerate(block)
    ]
    heights = [0] * len(block)
    for index in reversed(range(len(block))):
        paths = (delay + heights[later] for later, delay in successors[index].items())
        heights[index] = max(paths, default=0)
    tries = []
    for weight in (0, 1, 3, 8):
        priorities = [index - weight * height for index, height in enumerate(heights)]
        tries.append(_greedy(block, successors, priorities, registers))
        if tries[-1][0] == len(block):
            break
    cycles, order = min(tries, key=lambda one: one[0])
    return cycles, [block[index] for index in order]
