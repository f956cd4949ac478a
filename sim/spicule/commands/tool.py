"""Run one of the tools that Spicule uses, after installing it if it is missing.

The tool gets all that follows its name, and the exit status is the tool's.
"""

import argparse
import os
import signal
from typing import NoReturn

from spicule import tools
from spicule.tools.catalog import NEEDS

_NAMES = {need.program: name for name, need in NEEDS.items()}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("program", choices=sorted(_NAMES), metavar="NAME", help="%(choices)s")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, metavar="...")


def run(args: argparse.Namespace) -> NoReturn:
    tool = tools.require(_NAMES[args.program])
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and so would the tool.
    os.execve(tool.path, [tool.path, *args.arguments], tool.env)
