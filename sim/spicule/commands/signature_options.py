"""The arguments that `sign` and `verify` share."""

import argparse
import os

from spicule.algorithms import MAX_CONTEXT_BYTES
from spicule.commands.options import add_scheme_option
from spicule.errors import InputError
from spicule.userfiles.inputs import STANDARD_STREAM


def add_signature_options(parser: argparse.ArgumentParser) -> None:
    add_scheme_option(parser, help="needed only for a raw seed (default: the key's)")
    context = parser.add_mutually_exclusive_group()
    context.add_argument(
        "--context",
        default="",
        metavar="TEXT",
        help=f"binds the signature to one use; at most {MAX_CONTEXT_BYTES} bytes of UTF-8",
    )
    context.add_argument("--context-hex", metavar="HEX", help="the same, for any bytes")
    parser.add_argument("--sig", help="the file with the raw signature (default: FILE.sig)")
    parser.add_argument("file", metavar="FILE", help="the message, or - for standard input")


def context_from(args: argparse.Namespace) -> bytes:
    context = os.fsencode(args.context)
    if args.context_hex is not None:
        try:
            context = bytes.fromhex(args.context_hex)
        except ValueError:
            raise InputError("--context-hex takes pairs of hexadecimal digits, as 00ff") from None
    if len(context) > MAX_CONTEXT_BYTES:
        raise InputError(
            f"the context has {len(context)} bytes, and at most {MAX_CONTEXT_BYTES} are allowed"
        )
    return context


def signature_path_from(args: argparse.Namespace) -> str:
    if args.sig is not None:
        return str(args.sig)
    if args.file == STANDARD_STREAM:
        raise InputError("--sig is needed when the message is standard input")
    return f"{args.file}.sig"
