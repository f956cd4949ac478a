"""Orders a block so that neighbouring instructions use different pipes.

This is a beam search on a rough cost. `spicule stalls` shows what the timing model makes of it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from operator import add
from typing import NamedTuple

from spicule.generate.helium.block import VECTOR_REGISTERS, Block, Instruction, Pipe, Vector

WINDOW = 28  # How far an instruction may move ahead of the earliest that still waits.
LONGEST_LATENCY = 2


class _State(NamedTuple):
    promise: int  # Two lower bounds on the block's cycles, added: by its pipes, and by its slots.
    disorder: int
    time: int
    done: int  # A bit for each instruction.
    live: int
    pipe_free: tuple[int, ...]
    pipe_work: tuple[int, ...]  # The cycles that each pipe has left to do.
    stores: tuple[int, int]  # The times of the last two vector stores.
    last: int
    earlier: "_State | None"


def _dependences(instructions: list[Instruction]) -> list[dict[int, int]]:
    """For each instruction, the earlier ones that it must follow, and by how many cycles."""
    writer: dict[Vector | str, int] = {}
    readers: dict[Vector | str, list[int]] = defaultdict(list)
    found = []
    for index, instruction in enumerate(instructions):
        read: list[Vector | str] = [*instruction.operands, *instruction.reads]
        destroyed: list[Vector | str] = [*instruction.writes, *instruction.modifies]
        if instruction.overwrites:
            destroyed.append(instruction.overwrites)
        after = {other: 1 for name in destroyed for other in readers[name]}
        after |= {writer[name]: 1 for name in destroyed if name in writer}
        for name in filter(writer.__contains__, read):
            forwarded = isinstance(name, Vector) and instruction.text.startswith("vstr")
            after[writer[name]] = 1 if forwarded else instructions[writer[name]].latency
        for name in read:
            readers[name].append(index)
        for name in [*destroyed, *instruction.results]:
            writer[name], readers[name] = index, []
        found.append(after)
    return found


def _occupancy(instruction: Instruction) -> int:
    return 2 if instruction.is_vector else int(instruction.pipe is Pipe.MEMORY)


class _Search:
    def __init__(self, block: Block, registers: int) -> None:
        self.instructions, self.registers = block.instructions, registers
        self.after = _dependences(self.instructions)
        self.needs = [sum(1 << other for other in after) for after in self.after]
        users: dict[Vector, int] = defaultdict(int)
        for index, instruction in enumerate(self.instructions):
            for operand in instruction.operands:
                users[operand] |= 1 << index
        self.users = [
            [users[value] for value in set(instruction.operands) if value.register is None]
            for instruction in self.instructions
        ]
        self.born = [
            sum(value.register is None for value in instruction.results)
            for instruction in self.instructions
        ]
        self.occupancy = [_occupancy(each) for each in self.instructions]
        self.can_finish = cache(self._can_finish)
        self.ready_after = cache(self._ready_after)

    def _live_after(self, index: int, done: int, live: int) -> int:
        """`done` includes the instruction."""
        return live + self.born[index] - sum(users & done == users for users in self.users[index])

    def _can_finish(self, done: int, live: int) -> bool:
        """Whether the registers last if the rest follows in the order it was written."""
        if live > self.registers:
            return False
        if done & (done + 1) == 0:
            return True
        index = (~done & (done + 1)).bit_length() - 1
        done |= 1 << index
        return self.can_finish(done, self._live_after(index, done, live))

    def _issue_time(self, state: _State, index: int) -> int:
        instruction = self.instructions[index]
        time = max(state.time, state.pipe_free[instruction.pipe])
        recent: _State | None = state
        for _ in range(LONGEST_LATENCY):
            if recent and recent.last in self.after[index]:
                time = max(time, recent.time - 1 + self.after[index][recent.last])
            recent = recent and recent.earlier
        is_load = instruction.text.startswith(("vld", "ldr"))
        return time + (is_load and time - 2 in state.stores)

    def _ready_after(self, done: int, live: int) -> list[tuple[int, int, int]]:
        """Each instruction that may come next, with what is then done and live."""
        first = (~done & (done + 1)).bit_length() - 1
        steps = (
            (index, done | 1 << index, self._live_after(index, done | 1 << index, live))
            for index in range(first, min(first + WINDOW, len(self.instructions)))
            if not (done >> index & 1 or self.needs[index] & ~done)
        )
        return [step for step in steps if self.can_finish(*step[1:])]

    def successors(self, state: _State) -> Iterator[_State]:
        for index, done, live in self.ready_after(state.done, state.live):
            instruction, time = self.instructions[index], self._issue_time(state, index)
            free, work = list(state.pipe_free), list(state.pipe_work)
            free[instruction.pipe] = time + self.occupancy[index]
            work[instruction.pipe] -= self.occupancy[index]
            pipe_bound = max(*map(add, free, work), time + 1 + max(work))
            slot_bound = time + 1 + len(self.instructions) - done.bit_count()
            stores = (state.stores[1], time) if instruction.text.startswith("vst") else state.stores
            yield _State(
                promise=max(pipe_bound, slot_bound) + slot_bound,
                disorder=state.disorder + index,
                time=time + 1,
                done=done,
                live=live,
                pipe_free=tuple(free),
                pipe_work=tuple(work),
                stores=stores,
                last=index,
                earlier=state,
            )


# Many states promise the same, and no one way to choose among them suits every block.
_Ranking = Callable[[_State], tuple[int, ...]]
_RANKINGS: tuple[_Ranking, ...] = (
    lambda state: (state.promise, state.disorder),
    lambda state: (state.promise, state.pipe_work[Pipe.MEMORY], state.disorder),
    lambda state: (state.promise, state.done * 0x9E3779B97F4A7C15 % (2**31 - 1)),
)


def _beam_search(search: _Search, start: _State, width: int, ranking: _Ranking) -> list[_State]:
    beam = [start]
    for _ in search.instructions:
        candidates = [successor for state in beam for successor in search.successors(state)]
        distinct: dict[tuple[int, int], _State] = {}
        for state in sorted(candidates, key=ranking):
            distinct.setdefault((state.done, state.last), state)
        beam = list(distinct.values())[:width]
    return beam


def schedules(block: Block, width: int) -> Iterator[list[Instruction]]:
    """Orders of the block that fit the registers, the fastest first."""
    fixed = {value.register for each in block.instructions for value in each.operands} - {None}
    search = _Search(block, VECTOR_REGISTERS - len(fixed))
    work = tuple(
        sum(_occupancy(each) for each in block.instructions if each.pipe is pipe) for pipe in Pipe
    )
    start = _State(0, 0, 0, 0, 0, (0,) * len(Pipe), work, (-9, -9), -1, None)
    ends = [end for ranking in _RANKINGS for end in _beam_search(search, start, width, ranking)]
    for state in sorted(ends, key=_RANKINGS[0]):
        order = []
        while state.earlier:
            order.append(block.instructions[state.last])
            state = state.earlier
        yield order[::-1]
