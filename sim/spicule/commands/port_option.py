"""The choice between the simulator and a board on a serial port."""

import argparse
from collections.abc import Iterable

from spicule.algorithms import Scheme
from spicule.commands.options import add_system_options, refuse_hardware_options, system_from
from spicule.config import System
from spicule.device.connection import Port


def add_target_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="DEVICE",
        help="use the board on this serial port, as it was built (default: the simulator)",
    )
    add_system_options(parser)


def target_from(args: argparse.Namespace, schemes: Iterable[Scheme] = ()) -> System | Port:
    if args.port is None:
        return system_from(args, schemes)
    refuse_hardware_options(args, "--port")
    expected = {name: str(value) for name, value in args.given.items()}
    if args.dma:
        expected["dma"] = "on"
    if args.gaussian is not None:
        expected["gaussian"] = "on" if args.gaussian else "off"
    if args.no_helium:
        expected["helium"] = "off"
    return Port(args.port, expected)
