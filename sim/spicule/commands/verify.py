"""Check a file's signature. The exit status is 0 if it is valid and 1 if it is not."""

import argparse

from spicule.algorithms import SCHEMES
from spicule.commands.port_option import add_target_options, target_from
from spicule.commands.signature_options import (
    add_signature_options,
    context_from,
    signature_path_from,
)
from spicule.device.connection import connect
from spicule.keys.files import read_public
from spicule.userfiles.inputs import check_one_standard_input, pieces_of, read_small, status_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pub", required=True, help="the public key, as PEM, DER, raw bytes or a certificate"
    )
    add_signature_options(parser)
    add_target_options(parser)


def run(args: argparse.Namespace) -> int:
    context, signature_path = context_from(args), signature_path_from(args)
    check_one_standard_input(args.pub, signature_path, args.file)
    key = read_public(args.pub, SCHEMES.get(args.scheme))
    status_of(args.file)
    signature = read_small(signature_path, "signature")
    scheme = key.scheme
    target = target_from(args, [scheme])

    with pieces_of(args.file, "Verifying") as pieces, connect(target) as device:
        message = device.message_to_verify(scheme, key.raw, pieces, context)
        valid = device.verify(scheme, key.raw, message, signature)

    if valid:
        print("valid")
    elif len(signature) == scheme.signature_bytes:
        print("invalid")
    else:
        print(
            f"invalid: the signature has {len(signature)} bytes, "
            f"and one for this {scheme.title} key has {scheme.signature_bytes}"
        )
    return 0 if valid else 1
