"""The commands that build a configuration, and that measure its figures again."""

from spicule.benchmark import MESSAGE_BYTES
from spicule.config import Bus, Keccak, Memory, Offload, System
from spicule.evaluation.results import Row
from spicule.synthesis.design import Design


def _shared(system: System) -> list[str]:
    options = [f"--offload {system.offload}"]
    options += [f"--keccak {system.keccak}"] * (system.keccak is not Keccak.FULL)
    options += [f"--slots {system.slots}"] * (system.slots != System().slots)
    return options + ["--dma"] * system.has_dma


def _firmware(system: System) -> list[str]:
    memory = [f"--memory {system.memory}"] * (system.memory is not Memory.FAST)
    return [f"--core {system.core.name}", *_shared(system), *memory]


def build_command(row: Row) -> str:
    gaussian = ["--gaussian"] * row.system.has_gaussian
    return " ".join(["spicule build --out firmware", *_firmware(row.system), *gaussian])


def bench_command(row: Row) -> str:
    system, message_bytes = row.system, row.question.message_bytes
    options = [f"--scheme {row.point.scheme.name}", *_firmware(system)]
    options += ["--no-gaussian"] * (not row.question.gaussian and system.offload is Offload.SAMPLE)
    options += [f"--bus {system.bus}"] * (system.bus is not Bus.AHB)
    options += [f"--wait-states {system.wait_states}"] * bool(system.wait_states)
    if system.flash.wait_states:
        options += [
            f"--flash-wait-states {system.flash.wait_states}",
            f"--flash-width {system.flash.width_bits}",
            f"--flash-cache {system.flash.cache_bytes}",
        ]
    options += [f"--message-size {message_bytes}"] * (message_bytes != MESSAGE_BYTES)
    options += [f"--keys {row.measured.keys}"] * (row.measured.keys is not None)
    return " ".join(["spicule bench", *options])


def synth_command(design: Design) -> str:
    options = [f"--offload {design.offload}", f"--keccak {design.keccak}", f"--bus {design.bus}"]
    options += [f"--slots {design.slots}"] * bool(design.slots_built)
    options += ["--dma"] * design.dma + ["--gaussian"] * design.gaussian
    return " ".join(["spicule synth", *options])


def instance(design: Design) -> str:
    """Its module and parameters, in SystemVerilog."""
    parameters = {
        name: value
        for name, value in design.parameters.items()
        if value and (name != "Slots" or design.slots_built)
    }
    settings = ", ".join(f".{name}({value})" for name, value in parameters.items())
    return f"{design.top} #({settings}) u_spicule (...);"
