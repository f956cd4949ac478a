"""Options that several commands share."""

import argparse
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from spicule.algorithms import SCHEMES, Scheme, system_for
from spicule.commands.platform_options import PLATFORM_OPTIONS, add_platform_options, flash_from
from spicule.commands.quantities import whole_number
from spicule.config import (
    CORES,
    GAUSSIAN_SLOTS,
    SLOTS,
    Bus,
    Keccak,
    Memory,
    Offload,
    Products,
    SoftwareKeccak,
    System,
)
from spicule.errors import InputError


def add_scheme_option(parser: argparse.ArgumentParser, **settings: Any) -> None:
    parser.add_argument("--scheme", type=str.lower, choices=list(SCHEMES), **settings)


class _Given(argparse.Action):
    """Also notes the option in `given`, because a board has defaults of its own."""

    def __call__(self, _parser: Any, args: Any, value: Any, _option: Any = None) -> None:
        setattr(args, self.dest, value)
        args.given = {**args.given, self.dest.replace("_", "-"): value}


def refuse_hardware_options(args: argparse.Namespace, beside: str) -> None:
    if args.renode:
        raise InputError(f"--renode chooses a simulator, so not with {beside}")
    for name in ("keccak", "wait-states", *PLATFORM_OPTIONS):
        if name in args.given:
            raise InputError(f"--{name} shapes the simulated hardware, so not with {beside}")


def add_system_options(parser: argparse.ArgumentParser) -> None:
    default = System()
    parser.set_defaults(given={})
    group = parser.add_argument_group("the system")

    def choose(option: str, choices: Iterable[str], usual: str, text: str) -> None:
        group.add_argument(
            option,
            action=_Given,
            type=str.lower,
            choices=[str(choice) for choice in choices],
            default=str(usual),
            help=f"{text} (default: %(default)s)",
        )

    choose("--core", CORES, default.core.name, "the processor")
    choose("--offload", Offload, default.offload, "how much the accelerator does")
    choose(
        "--keccak",
        Keccak,
        default.keccak,
        "the accelerator's permutation; folded is smaller and slower",
    )
    choose(
        "--products",
        Products,
        default.products,
        "how the challenge multiplies the key; sparse is the faster",
    )
    choose("--memory", Memory, default.memory, "small trades ML-DSA's speed for RAM")
    group.add_argument(
        "--slots",
        action=_Given,
        type=whole_number(SLOTS[0], SLOTS[-1]),
        default=default.slots,
        metavar="N",
        help="polynomials that the accelerator holds at offload sample (default: %(default)s)",
    )
    group.add_argument(
        "--dma",
        action="store_true",
        help="give the accelerator its DMA, for long messages (offload sponge or sample)",
    )
    group.add_argument(
        "--gaussian",
        action=argparse.BooleanOptionalAction,
        help="give the accelerator HAETAE's samplers (default: where a command runs HAETAE)",
    )
    group.add_argument(
        "--renode",
        action="store_true",
        help="run core vexriscv in Renode, like the others: quicker, but its cycles are estimates",
    )
    group.add_argument(
        "--no-helium",
        "--no-neon",
        action="store_true",
        help="to see what vectors gain: the M55 gets the M4's kernels, and the A53 portable C",
    )
    group.add_argument(
        "--wait-states",
        action=_Given,
        type=whole_number(0, 255),
        default=default.wait_states,
        metavar="N",
        help="extra cycles for each access on the accelerator's bus (default: %(default)s)",
    )
    add_platform_options(group, action=_Given)
    choose(
        "--software-keccak",
        SoftwareKeccak,
        default.software_keccak,
        "the assembly permutation at offload none",
    )


def system_from(args: argparse.Namespace, schemes: Iterable[Scheme] = ()) -> System:
    """`schemes` are those that will run on it."""
    core = CORES[args.core]
    system = System(
        core=core.in_renode if args.renode else core,
        offload=Offload(args.offload),
        keccak=Keccak(args.keccak),
        software_keccak=SoftwareKeccak(args.software_keccak),
        products=Products(args.products),
        memory=Memory(args.memory),
        slots=args.slots,
        bus=Bus(args.bus),
        wait_states=args.wait_states,
        flash=flash_from(args),
        dma=args.dma,
        helium=not args.no_helium,
    )
    if system.unsupported:
        raise InputError(system.unsupported)
    if system.dma and not system.has_dma:
        raise InputError(f"--dma needs offload sponge or sample, not {system.offload}")
    if args.gaussian is None:
        return system_for(system, schemes)
    system = replace(system, gaussian=args.gaussian)
    if system.gaussian and not system.has_gaussian:
        raise InputError(f"--gaussian needs offload sample, and at least {GAUSSIAN_SLOTS} slots")
    return system
