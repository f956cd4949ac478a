"""What `bench` prints: tables for people, or records for JSON."""

from typing import Any, NamedTuple

from spicule.algorithms import Scheme
from spicule.benchmark import MESSAGE_BYTES, Loop, Measurements
from spicule.commands.tables import conditions, milliseconds, print_table
from spicule.config import SOC_BOARDS, System
from spicule.device.client import NO_BASIS
from spicule.kernel_estimates import Estimate


class Result(NamedTuple):
    system: System
    scheme: Scheme
    measured: Measurements
    message_bytes: int
    estimates: dict[str, Estimate]  # In place of the kernels' counts, on a core that has no time.


def records(result: Result) -> list[dict[str, object]]:
    system, scheme, measured, message_bytes, estimates = result
    setup: dict[str, object] = {
        "scheme": scheme.name,
        "core": system.core.name,
        "products": system.products.value,
        "helium": "m55" in system.kernel_folders,
        "neon": "a64" in system.kernel_folders,
        "offload": system.offload,
        "keccak": system.keccak,
        "memory": system.memory,
        "slots": system.slots,
        "dma": system.has_dma,
        "gaussian": system.has_gaussian,
        "bus": system.wrapper,
        "wait_states": system.wait_states,
        **system.flash.record,
        "message_bytes": message_bytes,
        "software_keccak": system.software_keccak,
        "basis": measured.basis,
    }
    if system.board:  # Its firmware cannot know how the accelerator and its bus were built.
        setup |= dict.fromkeys(["keccak", "bus", "wait_states", *system.flash.record])
        if system.board.name in SOC_BOARDS:  # There, they were built together.
            setup |= {"keccak": system.keccak, "wait_states": system.wait_states}
        setup |= {"board": system.board.name, "timer": system.board.timer}
    details = {name: _loop_details(loop) for name, loop in measured.loops.items()}
    operations = [
        {**setup, "operation": name, **figure._asdict(), "keys": measured.keys}
        | {"unit": system.core.unit}
        | details.get(name, {})
        for name, figure in measured.operations.items()
    ]
    kernels = [
        {**setup, "operation": name, "cycles": cycles, "ram_bytes": None, "unit": "cycles"}
        for name, cycles in measured.kernels.items()
    ]
    kernels += [
        {**setup, "operation": name, "cycles": each.cortex_a53, "ram_bytes": None, "unit": "cycles"}
        | {"cortex_a72_cycles": each.cortex_a72, "instructions": each.instructions}
        for name, each in estimates.items()
    ]
    if measured.basis == NO_BASIS:
        return [_without_cycles(record) for record in operations]
    return operations + kernels


def _loop_details(loop: Loop) -> dict[str, object]:
    return {
        "at_once_cycles": round(loop.at_once_cycles),
        "rejected_attempt_cycles": round(loop.rejected_attempt_cycles),
        "expected_attempts": loop.expected_attempts,
        "observed_attempts": round(loop.observed_attempts, 2),
        "observed_cycles": round(loop.observed_cycles),
        "rejections": {
            cause: {"count": len(cycles), "cycles": _mean(cycles)}
            for cause, cycles in loop.rejections.items()
        },
    }


def _without_cycles(record: dict[str, Any]) -> dict[str, object]:
    return {
        name: _without_cycles(value) if isinstance(value, dict) else value
        for name, value in record.items()
    } | {name: None for name in record if name.endswith("cycles")}


def _mean(cycles: list[int]) -> int | None:
    return round(sum(cycles) / len(cycles)) if cycles else None


def print_report(result: Result) -> None:
    system, scheme, measured, message_bytes, estimates = result
    message = f", with a message of {message_bytes:,} bytes" * (message_bytes != MESSAGE_BYTES)
    print(f"{scheme.title} at offload {system.offload}, over {measured.keys} keys{message}\n")
    if measured.basis == NO_BASIS:
        rows = ((name, f"{figure.ram_bytes:,}") for name, figure in measured.operations.items())
        print_table(("operation", "RAM bytes"), rows)
    else:
        _print_figures(system, measured)
        print()
        _print_kernels(measured.kernels, estimates)
    print(f"\n{conditions(system, measured.basis)}")


def _print_figures(system: System, measured: Measurements) -> None:
    print_table(
        ("operation", system.core.unit, "ms", "RAM bytes"),
        (
            (name, f"{cycles:,}", milliseconds(cycles, system), f"{ram_bytes:,}")
            for name, (cycles, ram_bytes) in measured.operations.items()
        ),
    )
    print()
    for name, loop in measured.loops.items():
        print(
            f"{name} = {loop.at_once_cycles:,.0f} at once + {loop.expected_attempts - 1:.2f} "
            f"rejected attempts of {loop.rejected_attempt_cycles:,.0f}"
        )
    print()
    print_table(
        ("rejected for", "attempts", f"mean {system.core.unit}"),
        (
            (cause, f"{len(cycles):,}", f"{_mean(cycles):,}" if cycles else "-")
            for loop in measured.loops.values()
            for cause, cycles in loop.rejections.items()
        ),
    )


def _print_kernels(kernels: dict[str, int], estimates: dict[str, Estimate]) -> None:
    if estimates:
        headings = ("kernel", "instructions", "llvm-mca: A53 cycles", "A72 cycles")
        print_table(
            headings, ((name, *(f"{n:,}" for n in each)) for name, each in estimates.items())
        )
    else:
        print_table(("kernel", "cycles"), ((name, f"{count:,}") for name, count in kernels.items()))
