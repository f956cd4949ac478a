"""The command line: picks the command, and turns each way it can end into an exit status."""

import argparse
import importlib
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from types import FrameType
from typing import NoReturn, TextIO

from spicule.errors import InputError, SpiculeError, Stopped, ToolError

COMMANDS = (
    "demo",
    "keygen",
    "sign",
    "verify",
    "hash",
    "conform",
    "bench",
    "build",
    "run",
    "renode",
    "evaluate",
    "synth",
    "soc",
    "stalls",
    "audit",
    "tool",
    "cache",
    "test",
)
SIGNALLED = 128  # Plus the signal's number, as shells report it.


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="spicule",
        description="Post-quantum signatures on a simulated core with a Keccak accelerator.",
        epilog="Exit status: 0 success; 1 the signature is invalid or a case failed; "
        "2 bad input or usage; 3 a tool or the simulator failed.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    # A command imports only its own module, so that it starts quickly.
    for name in argv[:1] if argv and argv[0] in COMMANDS else COMMANDS:
        module = importlib.import_module(f"spicule.commands.{name}")
        description = module.__doc__ or ""
        command = commands.add_parser(
            name, help=description.partition("\n")[0], description=description, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args, unknown = parser.parse_known_args(argv)
    if args.command == "test":
        args.pytest_args = unknown
    elif unknown:
        commands.choices[args.command].error(f"unrecognized arguments: {' '.join(unknown)}")
    return args


def unwind_on_signals() -> None:
    """Makes them end the command by an exception, so that its simulators stop."""

    def unwind(number: int, _frame: FrameType | None) -> NoReturn:
        raise Stopped(SIGNALLED + number)

    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, unwind)


def _discard(stream: TextIO) -> None:
    """Output that could not be written would fail again when Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _complain(cause: object, trace: str = "") -> None:
    """Never raises: Python's own status would be 1, which says that the signature is invalid."""
    try:
        print(f"{trace}spicule: {cause}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    unwind_on_signals()
    try:
        if sys.stdout is None:  # Its descriptor would go to a pipe of the simulator's.
            raise InputError("standard output is closed")
        args = parse(sys.argv[1:] if argv is None else argv)
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except SpiculeError as error:
        _complain(error)
        return error.exit_status
    except KeyboardInterrupt:
        return SIGNALLED + signal.SIGINT
    except OSError as error:
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return SIGNALLED + signal.SIGPIPE
        _complain(error)
        return ToolError.exit_status
    except Exception:
        _complain("internal error, so there is no result", traceback.format_exc())
        return ToolError.exit_status
