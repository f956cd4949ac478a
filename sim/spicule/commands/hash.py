"""Print the SHA-3 or SHAKE digest of each file, as sha256sum does."""

import argparse
import os
import sys
from collections.abc import Iterable

from spicule.algorithms import HASH_FUNCTIONS
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.quantities import whole_number
from spicule.device.connection import connect
from spicule.errors import InputError
from spicule.userfiles.inputs import STANDARD_STREAM, pieces_of, status_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--function", required=True, type=str.lower, choices=list(HASH_FUNCTIONS))
    parser.add_argument(
        "--length",
        type=whole_number(1),
        metavar="BYTES",
        help="the length of SHAKE's output (default: 32 for shake128, 64 for shake256)",
    )
    parser.add_argument(
        "files",
        nargs="*",
        default=[STANDARD_STREAM],
        metavar="FILE",
        help="- or none for standard input",
    )
    add_target_options(parser)


def _print_line(digest: Iterable[bytes], path: str) -> None:
    name = os.fsencode(path)
    escaped = name.replace(b"\\", b"\\\\").replace(b"\n", b"\\n").replace(b"\r", b"\\r")
    out = sys.stdout.buffer
    if escaped != name:
        out.write(b"\\")
    out.writelines(piece.hex().encode() for piece in digest)
    out.write(b"  " + escaped + b"\n")
    out.flush()


def run(args: argparse.Namespace) -> int:
    function = HASH_FUNCTIONS[args.function]
    length = args.length or function.digest_bytes
    if not function.extendable and length != function.digest_bytes:
        raise InputError(
            f"{function.name} gives {function.digest_bytes} bytes; --length is for SHAKE"
        )
    for path in args.files:
        status_of(path)

    with connect(target_from(args)) as device:
        for path in args.files:
            with pieces_of(path, "Hashing") as pieces:
                digest = device.hash(function, pieces, length)
            _print_line(digest, path)
    return 0
