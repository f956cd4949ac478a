"""Sign a file."""

import argparse
import secrets

from spicule.algorithms import RANDOMNESS_BYTES, SCHEMES
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.signature_options import (
    add_signature_options,
    context_from,
    signature_path_from,
)
from spicule.device.connection import connect
from spicule.errors import InputError
from spicule.keys.expand import expand
from spicule.keys.files import blaming_key, holds_key, read_private
from spicule.userfiles.inputs import check_one_standard_input, pieces_of, shown, status_of
from spicule.userfiles.outputs import Output, write_together


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--key", required=True, help="the private key, as PEM, DER or raw bytes")
    parser.add_argument(
        "--deterministic", action="store_true", help="use no randomness (default: hedged)"
    )
    add_signature_options(parser)
    add_target_options(parser)


def _signature_file(args: argparse.Namespace) -> Output:
    output = Output(signature_path_from(args), may_replace=True)
    for role, path in (("message", args.file), ("private key", args.key)):
        if output.is_file(status_of(path)):
            raise InputError(f"the signature would replace the {role}, {shown(output.path)}")
    if not output.is_stream and holds_key(output.path):
        raise InputError(f"the signature would replace the key in {shown(output.path)}")
    output.check()
    return output


def run(args: argparse.Namespace) -> int:
    context = context_from(args)
    check_one_standard_input(args.key, args.file)
    key = read_private(args.key, SCHEMES.get(args.scheme))
    signature_file = _signature_file(args)
    randomness = (bytes if args.deterministic else secrets.token_bytes)(RANDOMNESS_BYTES)
    target = target_from(args, [key.scheme])

    with pieces_of(args.file, "Signing") as pieces, connect(target) as device:
        with blaming_key(args.key):
            private = expand(device, key).private
        message = device.message_to_sign(key.scheme, private, pieces, context)
        signature = device.sign(key.scheme, private, message, randomness)
    write_together({signature_file: signature})
    return 0
