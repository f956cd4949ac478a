"""Audits a firmware program: runs it in the co-simulation, and again in the tracker."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from spicule import firmware, progress
from spicule.audit.architectures import architecture_of
from spicule.audit.elf import Program
from spicule.audit.findings import Finding, Leak, Report
from spicule.audit.machine import Machine, Stuck
from spicule.audit.marks import Mark
from spicule.audit.steps import Unknown
from spicule.config import Simulator, System
from spicule.errors import ToolError
from spicule.simulator import Simulation

PROGRAM = Path(__file__).resolve().parent / "program"
CALLS = PROGRAM / "calls.c"

_LIBRARY_PREFIX = "spicule_"

# Jump targets that are no address of code. The machine stops at a target without steps, so the
# steps of a function at which it must always stop are kept under another.
_PAST_STOP = 0x80000000
_RETURN = 0x7FFFFFFF


def link(system: System, sources: Sequence[Path] = (CALLS,)) -> Program:
    """With the library that `build` gives."""
    return Program(firmware.link_program(system, [*sources, PROGRAM / "on_board.c"]))


def audit(system: System, program: Program) -> Report:
    with (
        progress.step("Running the firmware"),
        Simulation(system, program.path, record=True) as simulation,
    ):
        output, record = simulation.record()
        status = simulation.wait()
    architecture = architecture_of(system.core)
    machine = Machine(record, architecture.accelerator_base)
    with progress.step("Following the secrets"), closing(machine):
        run = _Run(system, program, machine)
        run.to_exit()
        exit_status = machine.value(architecture.arguments[0])
        left = int(system.core.simulator is Simulator.SOC)  # It records board_exit's write too.
        if (run.output, exit_status, machine.transfers_left) != (output, status, left):
            raise ToolError("the tracker and the co-simulation compute different results")
        gap = f"the audit's program ended with status {status}" if status else run.gap
        return Report(run.findings(), gap)


class _Run:
    def __init__(self, system: System, program: Program, machine: Machine) -> None:
        self._program, self._machine = program, machine
        marks: defaultdict[int, list[Mark]] = defaultdict(list)
        for mark in program.marks:
            marks[mark.address].append(mark)
        self._architecture = architecture_of(system.core)
        self._translator = self._architecture.translator(program.path, marks)
        self._buffers = (0, 0)
        self._call: tuple[int, int] | None = None  # Its function and return address.
        self._learned: set[int] = set()
        self._leaks: dict[tuple[Leak, int, str], str] = {}
        self.output = b""
        self.gap: str | None = None

    def to_exit(self) -> None:
        machine = self._machine
        for address, data in self._program.segments:
            machine.write(address, data)
        machine.set(self._architecture.registers["sp"], self._program.symbols["board_stack_top"])
        target = self._program.entry
        try:
            while self._program.functions.get(target & ~1) != "board_exit":
                target = machine.run(self._arrive(target))
        except Stuck as stuck:
            raise self._failure(machine.pc, str(stuck)) from None
        except Unknown as unknown:
            raise self._failure(unknown.args[0], "the tracker has no rule for it") from None
        self._collect("main")

    def findings(self) -> dict[Finding, str]:
        # A secret operand is the stronger charge against an instruction.
        timed = {address for leak, address, _ in self._leaks if leak is Leak.TIME}
        leaks = [key for key in self._leaks if key[0] is not Leak.FORBIDDEN or key[1] not in timed]
        places = self._program.places([address for _, address, _ in leaks])
        on_lines: dict[tuple[tuple[str, int, str], Leak], tuple[str, str]] = {}
        for (leak, address, registers), place in zip(leaks, places, strict=True):
            detail = registers or f"{address:#x}: {self._translator.describe(address)}"
            on_lines.setdefault((place, leak), (detail, self._leaks[leak, address, registers]))
        return {
            Finding(*place, leak, detail): call
            for (place, leak), (detail, call) in on_lines.items()
        }

    def _arrive(self, target: int) -> int:
        """Does what is due at a target without steps, and returns where to go on."""
        if target == _RETURN:
            return self._leave_library()
        name = self._program.functions.get(target & ~1, "")
        if name.startswith(_LIBRARY_PREFIX):
            self._enter_library(target & ~1)
        elif name.startswith("audit_"):
            self._obey(name, *map(self._machine.value, self._architecture.arguments))
        else:
            return self._learn(target, target)
        return self._learn(target, target | _PAST_STOP)

    def _learn(self, target: int, key: int) -> int:
        if key not in self._learned:
            self._learned.add(key)
            self._translator.translate(target)
            self._machine.learn(key, self._translator.steps)
        return key

    def _obey(self, name: str, address: int, length: int) -> None:
        """The functions of program/audit.h."""
        machine = self._machine
        match name:
            case "audit_buffers":
                self._buffers = (address, length)
            case "audit_secret" | "audit_public":
                machine.classify(address, length, name == "audit_secret")
            case "audit_expect_secret" if machine.secret_bytes(address, length) != length:
                self.gap = "a secret result came out as public"
            case "audit_result":
                self.output += machine.read(address, length)

    def _enter_library(self, function: int) -> None:
        if self._call is None:
            self._collect("main")
            self._call = (function, self._machine.value(self._architecture.link))
            self._machine.set(self._architecture.link, _RETURN)

    def _leave_library(self) -> int:
        assert self._call is not None
        machine, (function, return_address) = self._machine, self._call
        name, registers = self._program.functions[function], self._architecture.registers
        if left := [register for register, slot in registers.items() if machine.secret(slot)]:
            self._leaks.setdefault((Leak.REGISTER, function, " ".join(left)), name)
        for register in left:
            machine.set(registers[register], machine.value(registers[register]))
        machine.sweep(self._program.symbols["board_stack_top"], *self._buffers)
        self._collect(name)
        self._call = None
        return return_address

    def _collect(self, call: str) -> None:
        for leak, address in self._machine.take_leaks():
            if self._call or leak is not Leak.FORBIDDEN:
                self._leaks.setdefault((leak, address, ""), call)

    def _failure(self, address: int, cause: str) -> ToolError:
        [(file, line, function)] = self._program.places([address])
        instruction = self._translator.describe(address)
        return ToolError(
            f"the audit stopped at {instruction} in {function}, {file}:{line}: {cause}"
        )
