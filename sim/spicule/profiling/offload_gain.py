"""What a program would save if the accelerator ran its own Keccak-f[1600]."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

from spicule.algorithms import SCHEMES
from spicule.config import Offload, System
from spicule.device.simulated import connect
from spicule.errors import InputError
from spicule.simulator.image import Image
from spicule.simulator.trace import Trace
from spicule.userfiles.inputs import shown

# 24 rounds on 50 words cannot take fewer, and plain C at -O0 takes no more.
_PLAUSIBLE_CYCLES = range(4_000, 200_000)


def functions_named(name: str, image: Image) -> set[str]:
    """With the copies that GCC specializes, such as `name.constprop.0`."""
    names = [function for _, function in image.functions]
    if found := {function for function in names if name in (function, function.partition(".")[0])}:
        return found
    similar = get_close_matches(name, names) or [f for f in names if "keccak" in f.lower()][:5]
    hint = f"; it has {', '.join(map(shown, similar))}" if similar else ", unless it was inlined"
    raise InputError(f"the program has no function {shown(name)}{hint}")


@dataclass(frozen=True)
class Share:
    calls: int
    cycles: int  # With those of the functions that they call.


def share_of(functions: set[str], trace: Trace) -> Share:
    outermost = (stack for stack in trace.calls if functions.isdisjoint(stack[:-1]))
    return Share(
        calls=sum(trace.calls[stack] for stack in outermost if stack[-1] in functions),
        cycles=sum(n for stack, n in trace.stacks.items() if not functions.isdisjoint(stack)),
    )


def offloaded_cycles(system: System) -> int:
    """`bench`'s figure for one permutation, with the copying of the state in and out."""
    with connect(replace(system, offload=Offload.PERMUTE, dma=False)) as device:
        return device.kernel_times(SCHEMES["ml-dsa-44"])["keccak"]


def describe(name: str, share: Share, total: int, offloaded: int) -> list[str]:
    each = share.cycles // share.calls
    rest = total - share.cycles
    after = rest + share.calls * offloaded
    lines = [
        f"{name}: {share.calls:,} calls of {each:,} cycles, {share.cycles / total:.1%} of the run.",
        f"At offload permute a call takes {offloaded:,} cycles. The run would take {after:,}, "
        f"which saves {total - after:,} and is {total / after:.2f} times as fast. Basis: estimate.",
    ]
    if each not in _PLAUSIBLE_CYCLES:
        lines.append(
            f"That holds only if each call is one Keccak-f[1600], which {each:,} is not like."
        )
    return lines
