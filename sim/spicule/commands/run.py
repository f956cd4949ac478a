"""Run your own firmware against the accelerator, and profile it.

The UART goes to standard output and the cycles to standard error. The exit status is the
firmware's. `build` writes the start-up code and the linker script that a program needs.
"""

import argparse
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from spicule.commands.options import add_system_options, system_from
from spicule.commands.quantities import whole_number
from spicule.commands.run_report import print_gain, print_summary
from spicule.config import Offload, System
from spicule.errors import InputError
from spicule.profiling import offload_gain, speedscope
from spicule.simulator import Simulation, suitability
from spicule.simulator.image import Image
from spicule.simulator.simulation import NEVER
from spicule.simulator.trace import Trace
from spicule.userfiles.inputs import READ_BYTES, blaming, shown, status_of
from spicule.userfiles.outputs import Output, write_together

LOOPBACK = "127.0.0.1"
GDB_PORT = 3333


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("elf", type=Path, metavar="ELF", help="the linked program, with its symbols")
    add("--profile", metavar="FILE", help="write the call stacks and timelines for speedscope")
    add("--waves", metavar="FILE", help="write the accelerator's signals as an FST file")
    add("--gdb", action="store_true", help=f"wait for GDB on {LOOPBACK}")
    add(
        "--gdb-port",
        type=whole_number(0, 65535),
        metavar="PORT",
        help=f"implies --gdb (default: {GDB_PORT}; 0 takes a free one)",
    )
    add(
        "--keccak-symbol",
        metavar="NAME",
        help="estimate what the accelerator would save on this Keccak-f[1600] function",
    )
    add(
        "--cycles",
        type=whole_number(1, NEVER),
        default=NEVER,
        metavar="N",
        help="stop after N cycles, for firmware that never exits",
    )
    add(
        "--top",
        type=whole_number(0),
        default=15,
        metavar="N",
        help="how many functions to list (default: %(default)s)",
    )
    add_system_options(parser)


def _output(path: str | None, elf: Path) -> Output | None:
    if path is None:
        return None
    output = Output(path, may_replace=True)
    output.check()
    if output.is_file(status_of(str(elf))):
        raise InputError(f"cannot write {shown(path)}: it is the program")
    return output


@contextmanager
def _waves_draft(waves: Output) -> Iterator[Path]:
    """The file can be large, so it is written beside its place and moved there when whole."""
    with TemporaryDirectory(prefix=".spicule-", dir=waves.target.parent) as folder:
        yield Path(folder, "waves.fst")


def _bind(listener: socket.socket, port: int) -> None:
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with blaming("listen on", f"{LOOPBACK}:{port}"):
        listener.bind((LOOPBACK, port))


def _invite_gdb(listener: socket.socket, simulation: Simulation) -> None:
    simulation.wait_for_start()
    port = listener.getsockname()[1]
    with blaming("listen on", f"{LOOPBACK}:{port}"), listener:  # The simulator has its own copy.
        listener.listen(1)
    print(f"Waiting for GDB: target remote {LOOPBACK}:{port}", file=sys.stderr, flush=True)


def _show(text: bytes) -> None:
    sys.stdout.buffer.write(text)
    sys.stdout.buffer.flush()


def _report(args: argparse.Namespace, system: System, trace: Trace, profile: Output | None) -> None:
    if not trace.cycles:
        return
    if profile:
        write_together({profile: speedscope.encode(trace, args.elf.name)})
    with redirect_stdout(sys.stderr):
        if trace.end >= args.cycles:
            print("\nStopped by --cycles, before the firmware exited.")
        print_summary(trace, system, args.top)
        if profile and trace.timeline_end < trace.end:
            print(f"\nThe timelines end at cycle {trace.timeline_end:,}. The totals are whole.")


def run(args: argparse.Namespace) -> int:
    system = system_from(args)
    suitability.check(args.elf, system)
    name, keccak = args.keccak_symbol, set()
    if name is not None:
        image = Image(args.elf, system.core.machine)
        keccak = offload_gain.functions_named(name, image)
    profile, waves = _output(args.profile, args.elf), _output(args.waves, args.elf)
    if waves and system.offload is Offload.NONE:
        raise InputError("--waves shows the accelerator, and offload none has none")
    if waves and (waves.is_stream or (profile and profile.target == waves.target)):
        raise InputError(f"cannot write {shown(waves.path)}: --waves needs a file of its own")

    with ExitStack() as held:
        listener = None
        if args.gdb or args.gdb_port is not None:
            listener = held.enter_context(socket.socket())
            _bind(listener, GDB_PORT if args.gdb_port is None else args.gdb_port)
        draft = held.enter_context(_waves_draft(waves)) if waves else None
        simulation = Simulation(
            system,
            args.elf,
            trace=True,
            cycle_limit=NEVER,
            patience=None,
            last_cycle=args.cycles,
            waves=draft,
            debugger=listener,
        )
        held.enter_context(simulation)
        if listener:
            _invite_gdb(listener, simulation)
        try:
            status = simulation.relay(lambda: os.read(0, READ_BYTES), _show)
        finally:  # What led up to a fault or a Ctrl-C is worth as much.
            if waves and draft and simulation.has_ended:
                with blaming("write", waves.path):
                    draft.replace(waves.target)
            trace = simulation.trace(wait=False)
            _report(args, system, trace, profile)

    if keccak:
        with redirect_stdout(sys.stderr):
            print_gain(name, keccak, trace, system)
    # A process's status has eight bits, and 256 must not pass for success.
    return status % 256 or int(status != 0)
