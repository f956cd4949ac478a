"""Make a key pair, as two PEM files."""

import argparse
import secrets

from spicule import progress
from spicule.algorithms import SCHEMES, SEED_BYTES
from spicule.commands.options import add_scheme_option
from spicule.commands.port_option import add_target_options, target_from
from spicule.device.connection import connect
from spicule.errors import InputError
from spicule.keys.files import private_pem, public_pem
from spicule.keys.key import PublicKey
from spicule.userfiles.outputs import Output, write_together


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_scheme_option(parser, required=True, help="the parameter set")
    parser.add_argument(
        "--seed",
        metavar="HEX",
        help=f"{SEED_BYTES} bytes, for tests (default: random, from the operating system)",
    )
    parser.add_argument("--key", required=True, help="the private key's file")
    parser.add_argument("--pub", required=True, help="the public key's file")
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    add_target_options(parser)


def _seed_from(text: str | None) -> bytes:
    if text is None:
        return secrets.token_bytes(SEED_BYTES)
    try:
        seed = bytes.fromhex(text)
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:  # The message must not repeat it.
        raise InputError(f"the seed must be {2 * SEED_BYTES} hexadecimal digits")
    return seed


def run(args: argparse.Namespace) -> int:
    scheme, seed = SCHEMES[args.scheme], _seed_from(args.seed)
    key_file = Output(args.key, may_replace=args.force, secret=True)
    public_file = Output(args.pub, may_replace=args.force)
    if key_file.target == public_file.target:
        raise InputError("--key and --pub name the same file")
    key_file.check()
    public_file.check()

    target = target_from(args, [scheme])
    with progress.step(f"Making a key for {scheme.title}"), connect(target) as device:
        pair = device.keygen(scheme, seed)
    write_together(
        {
            key_file: private_pem(scheme, seed, pair.private),
            public_file: public_pem(PublicKey(scheme, pair.public)),
        }
    )
    return 0
