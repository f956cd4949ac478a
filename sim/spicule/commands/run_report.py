"""What `run` prints of a profile."""

from spicule.commands.tables import conditions, milliseconds, print_table
from spicule.config import Offload, System
from spicule.profiling import offload_gain
from spicule.simulator.trace import Trace, by_function
from spicule.userfiles.inputs import shown


def print_summary(trace: Trace, system: System, top: int) -> None:
    inclusive, calls = trace.inclusive(), by_function(trace.calls)
    if system.core.unit == "cycles":
        print(f"\n{trace.cycles:,} cycles, {milliseconds(trace.cycles, system)} ms.")
    else:
        print(f"\n{trace.cycles:,} cycles, taking one for each instruction and each bus cycle.")
    print(conditions(system, system.basis))
    if system.offload is not Offload.NONE:
        busy, waiting = trace.busy_cycles, trace.waiting_cycles
        print(
            f"The accelerator was busy for {busy:,} cycles ({busy / trace.cycles:.1%}). "
            f"The CPU waited for it for {waiting:,} ({waiting / trace.cycles:.1%})."
        )
    rows = [
        (
            shown(name),
            f"{calls.get(name, 0):,}",
            f"{own:,}",
            f"{own / trace.cycles:.1%}",
            f"{inclusive[name]:,}",
        )
        for name, own in list(trace.own().items())[:top]
    ]
    if rows:
        print()
        print_table(("Function", "Calls", "Own cycles", "Share", "With callees"), rows)


def print_gain(name: str, functions: set[str], trace: Trace, system: System) -> None:
    share = offload_gain.share_of(functions, trace)
    if not share.calls:
        print(f"\n{shown(name)} was never called, so there is nothing to save. Was it inlined?")
        return
    offloaded = offload_gain.offloaded_cycles(system)
    print("", *offload_gain.describe(shown(name), share, trace.cycles, offloaded), sep="\n")
