"""Make a key, sign and verify, with and without the accelerator, and compare the cycles."""

import argparse
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import IO

from spicule import progress
from spicule.algorithms import RANDOMNESS_BYTES, SCHEMES, SEED_BYTES, Scheme
from spicule.commands.options import add_scheme_option
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.tables import conditions, milliseconds, print_table
from spicule.config import Offload, System
from spicule.cross_check import LIBRARIES, library_agrees
from spicule.device.client import NO_BASIS, PIECE_BYTES, Cost, Device
from spicule.device.connection import connect, system_of
from spicule.userfiles.inputs import blaming, pieces_of, shown

DEFAULT_MESSAGE = b"A spicule is the needle from which a glass sponge is built.\n"


@dataclass(frozen=True)
class Outcome:
    public: bytes
    signature: bytes
    valid: bool
    costs: dict[str, Cost]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="the message (default: one line of text)"
    )
    add_scheme_option(parser, default="ml-dsa-44", help="(default: %(default)s)")
    add_target_options(parser)


def _copy_message(path: str | None, copy: IO[bytes]) -> None:
    """The message is read several times, and a pipe can be read only once."""
    if path is None:
        copy.write(DEFAULT_MESSAGE)
        return
    with pieces_of(path, "Reading") as pieces, blaming("make a temporary copy of", path):
        for piece in pieces:
            copy.write(piece)


def _reread(message: IO[bytes], activity: str, size: int) -> Iterator[bytes]:
    message.seek(0)
    with progress.bar(activity, size) as advance:
        while piece := message.read(PIECE_BYTES):
            yield piece
            advance(len(piece))


def _exercise(
    device: Device, scheme: Scheme, seed: bytes, randomness: bytes, file: IO[bytes], size: int
) -> Outcome:
    with device.measuring() as keygen:
        pair = device.keygen(scheme, seed)
    with device.measuring() as sign:
        message = device.message_to_sign(scheme, pair.private, _reread(file, "Signing", size))
        signature = device.sign(scheme, pair.private, message, randomness)
    with device.measuring() as verify:
        message = device.message_to_verify(scheme, pair.public, _reread(file, "Verifying", size))
        valid = device.verify(scheme, pair.public, message, signature)
    costs = {"make a key": keygen, "sign": sign, "verify": verify}
    return Outcome(pair.public, signature, valid, costs)


def _print_costs(scheme: Scheme, outcomes: dict[System, Outcome]) -> None:
    headings = [""]
    for system in outcomes:
        title = "software only" if system.offload == Offload.NONE else "accelerator"
        headings += [f"{title}\n{system.core.unit}", "ms"]
    costs = [outcome.costs for outcome in outcomes.values()]
    rows = []
    for name in costs[0]:
        cycles = [cost[name].cycles for cost in costs]
        row = [name]
        for count, system in zip(cycles, outcomes, strict=True):
            row += [f"{count:,}", milliseconds(count, system)]
        rows.append(row + [f"{software / cycles[0]:.1f}x" for software in cycles[1:]])
    print_table(headings + ["gain"] * (len(outcomes) - 1), rows)

    print()
    for subject, name, mean in (
        ("key", "make a key", scheme.expected_keygen_attempts),
        ("signature", "sign", scheme.expected_attempts),
    ):
        attempts = len(costs[0][name].rejections) + 1
        if mean > 1:
            print(
                f"This {subject} took {attempts} attempt{'s' * (attempts > 1)}. "
                f"The mean is {mean}: see `spicule bench`."
            )


def _checks(
    scheme: Scheme, seed: bytes, outcomes: list[Outcome], message: Iterator[bytes]
) -> dict[str, bool]:
    first, *others = outcomes
    checks = {
        "The firmware accepts the signature": all(outcome.valid for outcome in outcomes),
        f"The independent library `{LIBRARIES[scheme.family]}` accepts it too": (
            library_agrees(scheme, seed, first.public, message, first.signature)
        ),
    }
    for software in others:
        same = (software.public, software.signature) == (first.public, first.signature)
        checks["Software alone makes the same key and signature"] = same
    return checks


def run(args: argparse.Namespace) -> int:
    scheme = SCHEMES[args.scheme]
    target = target_from(args, [scheme])
    targets, activity = [target], "Running on the board"
    if isinstance(target, System):
        targets = list(dict.fromkeys((target, replace(target, offload=Offload.NONE))))
        activity = f"Simulating the {target.core.title}"
    seed, randomness = secrets.token_bytes(SEED_BYTES), secrets.token_bytes(RANDOMNESS_BYTES)

    with ExitStack() as stack:
        file = stack.enter_context(tempfile.SpooledTemporaryFile(PIECE_BYTES))
        _copy_message(args.file, file)
        size = file.tell()
        stack.enter_context(progress.step(activity))
        # Both are started before either is asked anything, so they boot side by side.
        running = [(each, stack.enter_context(connect(each))) for each in targets]
        devices = {system_of(each, device): device for each, device in running}
        outcomes = {
            each: _exercise(device, scheme, seed, randomness, file, size)
            for each, device in devices.items()
        }
        checks = _checks(scheme, seed, list(outcomes.values()), _reread(file, "Checking", size))

    system = next(iter(devices))
    subject = "a message" if args.file is None else shown(args.file)
    print(
        f"Signed {subject} ({size:,} bytes) with a fresh {scheme.title} key, "
        f"at offload {system.offload}.\n"
    )
    for claim, holds in checks.items():
        print(f"  {'ok' if holds else 'FAILED'}  {claim}")
    if not all(checks.values()):
        return 1
    print()
    if devices[system].basis != NO_BASIS:
        _print_costs(scheme, outcomes)
    print(conditions(system, devices[system].basis))
    return 0
