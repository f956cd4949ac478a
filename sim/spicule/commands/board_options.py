"""The options that build for a board."""

import argparse
from dataclasses import replace

from spicule.commands.options import refuse_hardware_options, system_from
from spicule.commands.quantities import whole_number
from spicule.config import BOARD_CORE, BOARDS, Offload, System, Timer
from spicule.errors import InputError
from spicule.firmware.sources import program_names

WINDOW_BYTES = 0x10000
DEVICE_MEMORY = (range(0x4000_0000, 0x6000_0000), range(0xA000_0000, 0xE000_0000))
LAST_IRQ = 479
DEFAULT_PROGRAM = "demo"
_NEED_A_BOARD = ("program", "timer", "accelerator_address", "accelerator_irq", "force")


def _address(text: str) -> int:
    try:
        address = int(text, 16)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a hexadecimal address") from None
    if address % WINDOW_BYTES:
        raise argparse.ArgumentTypeError(f"{text} is not a multiple of {WINDOW_BYTES:#x}")
    if not any(address in region for region in DEVICE_MEMORY):
        regions = " or ".join(f"{region[0]:#x} to {region[-1]:#x}" for region in DEVICE_MEMORY)
        raise argparse.ArgumentTypeError(f"{text} is not in Device memory, {regions}")
    return address


def add_board_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a board")
    group.add_argument(
        "--board",
        type=str.lower,
        choices=list(BOARDS),
        help="also write the files for its drive; implies core m55 and, by default, offload none",
    )
    group.add_argument(
        "--program",
        type=str.lower,
        choices=program_names(on_board=True),
        help=f"the one that images.txt loads; --port needs server (default: {DEFAULT_PROGRAM})",
    )
    group.add_argument(
        "--timer",
        type=str.lower,
        choices=[timer.value for timer in Timer],
        help=f"what counts the cycles (default: {Timer.DWT})",
    )
    group.add_argument(
        "--accelerator-address",
        type=_address,
        metavar="HEX",
        help="where your FPGA image has the accelerator (default: it has none)",
    )
    group.add_argument(
        "--accelerator-irq",
        type=whole_number(0, LAST_IRQ),
        metavar="N",
        help="its interrupt, to sleep while its DMA works (default: poll)",
    )
    group.add_argument(
        "--force", action="store_true", default=None, help="replace an images.txt of your own"
    )


def system_to_build(args: argparse.Namespace) -> System:
    system = system_from(args)
    if args.board is None:
        for name in _NEED_A_BOARD:
            if getattr(args, name) is not None:
                raise InputError(f"--{name.replace('_', '-')} needs --board")
        return system

    refuse_hardware_options(args, "--board")
    if "core" in args.given and args.core != BOARD_CORE.name:
        raise InputError(f"{args.board} has core {BOARD_CORE.name}, not {args.core}")
    if args.accelerator_address is None:
        wants_accelerator = "offload" in args.given and system.offload is not Offload.NONE
        if wants_accelerator or args.dma or args.accelerator_irq is not None:
            raise InputError("a stock board has no accelerator: give --accelerator-address")
        system = replace(system, offload=Offload.NONE)
    elif system.offload is Offload.NONE:
        raise InputError("--accelerator-address has no use at offload none")
    board = replace(
        BOARDS[args.board],
        timer=Timer(args.timer or Timer.DWT),
        accelerator_address=args.accelerator_address,
        accelerator_irq=args.accelerator_irq,
    )
    return replace(system, core=BOARD_CORE, board=board)
