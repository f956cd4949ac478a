"""The length of the message that is measured."""

import argparse

from spicule.benchmark import MESSAGE_BYTES
from spicule.commands.quantities import size
from spicule.long_message import MOST_BYTES


def add_message_option(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--message-size",
        type=size(MOST_BYTES),
        default=MESSAGE_BYTES,
        metavar="SIZE",
        help="of what is signed and verified, such as 256KiB (default: %(default)s bytes)",
    )
