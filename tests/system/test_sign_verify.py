"""keygen, sign and verify, against `cryptography` and `dilithium-py`."""

import os
import random
import stat
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from command_support import (
    PRIVATE_KEYS,
    REFERENCES,
    SEED,
    private_file,
    public_file,
    raw_keys,
    write_keys,
)
from spicule.device.client import PIECE_BYTES

KEYGEN = ("keygen", "--scheme", "ml-dsa-44", "--key", "key", "--pub", "pub")


@pytest.mark.parametrize("scheme", REFERENCES)
def test_keygen_writes_the_files_that_cryptography_writes(spicule, scheme):
    argv = ("--scheme", scheme.upper(), "--seed", SEED.hex(), "--key", "key", "--pub", "pub")
    assert spicule("keygen", *argv) == (0, b"", "")
    key = PRIVATE_KEYS[scheme].from_seed_bytes(SEED)
    assert Path("key").read_bytes() == private_file(key)
    assert Path("pub").read_bytes() == public_file(key)


def test_each_key_is_fresh_and_private_even_when_it_replaces_a_readable_file(spicule):
    seeds = set()
    for options in ((), ("--force",)):
        assert spicule(*KEYGEN, *options).status == 0
        key = load_pem_private_key(Path("key").read_bytes(), None)
        seeds.add(key.private_bytes_raw())
        assert Path("pub").read_bytes() == public_file(key)
        assert stat.S_IMODE(os.stat("key").st_mode) == 0o600
        assert sorted(os.listdir()) == ["key", "pub"]
        os.chmod("key", 0o644)
    assert len(seeds) == 2


@pytest.mark.parametrize(
    ("scheme", "size", "context"),
    [
        ("ml-dsa-44", 0, ""),
        ("ml-dsa-65", PIECE_BYTES, "é" * 127 + "x"),
        ("ml-dsa-87", PIECE_BYTES + 1, "boot image"),
        ("ml-dsa-44", 3 * PIECE_BYTES + 135, "x" * 255),
    ],
)
def test_signatures_go_both_ways(spicule, scheme, size, context):
    key, message = write_keys(scheme), random.Random(size).randbytes(size)
    name = "a [b]résumé's copy"
    Path(name).write_bytes(message)
    signature = Path(f"{name}.sig")

    assert spicule("sign", "--key", "key", "--deterministic", "--context", context, name)[0] == 0
    assert signature.read_bytes() == REFERENCES[scheme].sign(
        raw_keys(scheme)[1], message, context.encode(), deterministic=True
    )

    signature.write_bytes(key.sign(message, context.encode()))
    verify = ("verify", "--pub", "pub", name, "--context")
    assert spicule(*verify, context) == (0, b"valid\n", "")
    assert spicule(*verify, "another") == (1, b"invalid\n", "")
    Path(name).write_bytes(message + b"\0")
    assert spicule(*verify, context) == (1, b"invalid\n", "")


@pytest.mark.parametrize("context", [b"", b"\0\xff\n", bytes(range(255))], ids=len)
def test_a_context_in_hex(spicule, context):
    key = write_keys()
    Path("file").write_bytes(b"message")
    assert spicule("sign", "--key", "key", "--context-hex", context.hex(), "file").status == 0
    key.public_key().verify(Path("file.sig").read_bytes(), b"message", context)
    verify = ("verify", "--pub", "pub", "file", "--context-hex")
    assert spicule(*verify, context.hex(" ").upper()).lines == ["valid"]
    assert spicule(*verify, "00").lines == ["invalid"]


def test_signing_is_hedged_by_default_and_may_go_to_standard_output(spicule):
    key = write_keys()
    Path("file").write_bytes(b"message")
    signatures = {spicule("sign", "--key", "key", "--sig", "-", "file").out for _ in range(2)}
    assert len(signatures) == 2
    for signature in signatures:
        key.public_key().verify(signature, b"message")
    assert sorted(os.listdir()) == ["file", "key", "pub"]


@pytest.mark.parametrize("size", [0, 2419, 2421, 100_000])
def test_a_signature_of_the_wrong_length_is_invalid(spicule, size):
    Path("file").write_bytes(b"message")
    Path("file.sig").write_bytes(write_keys().sign(b"message").ljust(size, b"\0")[:size])
    result = spicule("verify", "--pub", "pub", "file")
    assert result.status == 1
    assert result.lines[0].startswith(f"invalid: the signature has {size} bytes")


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("sign --key key absent", "absent: No such file"),
        ("sign --key absent file", "key absent: No such file"),
        ("sign --key key .", "Is a directory"),
        ("sign --key key -", "--sig is needed"),
        ("sign --key - --sig out -", "only one file"),
        ("sign --key key --sig absent/out file", "folder does not exist"),
        ("sign --key key --sig . file", "names a folder"),
        (f"sign --key key --context {'é' * 128} file", "256 bytes"),
        (f"sign --key key --context-hex {'00' * 256} file", "256 bytes"),
        ("sign --key key --context-hex abc file", "pairs of hexadecimal digits"),
        ("verify --pub pub --context-hex 0x00 file", "pairs of hexadecimal digits"),
        ("sign --key key --context a --context-hex 61 file", "not allowed with"),
        ("sign --key /dev/zero file", "over 1 MiB"),
        ("sign --key key --offload all file", "invalid choice"),
        ("sign --key key --wait-states -1 file", "whole number"),
        ("sign --key key --fast file", "unrecognized"),
        ("verify --pub pub file", "signature file.sig: No such file"),
        ("verify --pub pub absent", "absent: No such file"),
        ("verify --pub pub --sig huge file", "over 1 MiB"),
        ("verify --pub huge file", "over 1 MiB"),
        ("keygen --scheme rsa --key a --pub b", "invalid choice"),
        ("keygen --scheme ml-dsa-44 --key a --pub absent/b", "folder does not exist"),
        ("keygen --scheme ml-dsa-44 --key - --pub b", "only to a regular file"),
        ("demo absent", "absent: No such file"),
    ],
)
def test_bad_input_is_refused_before_any_tool_starts(refusal, argv, cause):
    write_keys()
    Path("file").touch()
    Path("huge").write_bytes(bytes(2**20 + 1))
    assert cause in refusal(*argv.split())
    assert sorted(os.listdir()) == ["file", "huge", "key", "pub"]


@pytest.mark.parametrize("seed", [SEED.hex()[:-2], SEED.hex()[:-1] + "g", ""])
def test_a_bad_seed_is_refused_and_not_repeated(refusal, seed):
    line = refusal(*KEYGEN, "--seed", seed)
    assert "64 hexadecimal digits" in line
    assert SEED.hex()[:8] not in line
