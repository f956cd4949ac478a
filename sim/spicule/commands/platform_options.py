"""The options that describe the bus and the flash around the core."""

import argparse
from typing import Any

from spicule.commands.quantities import size
from spicule.config import CORTEX_M_BUSES, Bus, Flash

FLASH_WAIT_STATES = range(32)
FLASH_WIDTHS = (32, 64, 128, 256)
LEAST_CACHE_BYTES = 128  # Four ways of the widest line.
MOST_CACHE_BYTES = 1 << 20
PLATFORM_OPTIONS = ("bus", "flash-wait-states", "flash-width", "flash-cache")


def _cache_size(text: str) -> int:
    count = size(MOST_CACHE_BYTES)(text)
    if count and (count < LEAST_CACHE_BYTES or count.bit_count() != 1):
        raise argparse.ArgumentTypeError(
            f"{text!r} is neither 0 nor a power of two of at least {LEAST_CACHE_BYTES} bytes"
        )
    return count


def add_platform_options(group: argparse._ArgumentGroup, **settings: Any) -> None:
    group.add_argument(
        "--bus",
        type=str.lower,
        choices=[bus.value for bus in CORTEX_M_BUSES],
        default=Bus.AHB.value,
        help="the accelerator's: a Cortex-M's own AHB-Lite, or another behind a bridge "
        "(default: %(default)s)",
        **settings,
    )
    group.add_argument(
        "--flash-wait-states",
        type=int,
        choices=FLASH_WAIT_STATES,
        default=Flash.wait_states,
        metavar="N",
        help="of the flash that holds the code; makes the basis `estimate` (default: %(default)s)",
        **settings,
    )
    group.add_argument(
        "--flash-width",
        type=int,
        choices=FLASH_WIDTHS,
        default=Flash.width_bits,
        help="the bits that one read of it gives (default: %(default)s)",
        **settings,
    )
    group.add_argument(
        "--flash-cache",
        type=_cache_size,
        default=Flash.cache_bytes,
        metavar="SIZE",
        help="its cache, such as 1KiB (default: none)",
        **settings,
    )


def flash_from(args: argparse.Namespace) -> Flash:
    """Without wait states, neither width nor cache makes a difference."""
    if not args.flash_wait_states:
        return Flash()
    return Flash(args.flash_wait_states, args.flash_width, args.flash_cache)
