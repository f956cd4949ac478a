"""No command line, failure or interruption costs the user a file or leaves half of one."""

import errno
import os
import signal
import stat
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    load_pem_private_key,
)

from command_support import private_file, public_file, write_keys
from spicule.sources import ROOT
from spicule.userfiles.outputs import Output, write_together

KEYGEN = ("keygen", "--scheme", "ml-dsa-44")

# Python announces each call that opens, links, renames or removes a file.
KILLED_AT_STEP = """
import itertools, os, signal, sys
from spicule.userfiles.outputs import Output, write_together
steps, last = itertools.count(), int(sys.argv[1])
sys.addaudithook(lambda *_: next(steps) == last and os.kill(os.getpid(), signal.SIGKILL))
write_together({Output("key", True, secret=True): b"new secret", Output("pub", True): b"public"})
"""


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("keygen --key key --pub new", "key already exists"),
        ("keygen --key new --pub key", "key already exists"),
        ("keygen --key symbolic --pub new", "symbolic already exists"),
        ("keygen --key new --pub ./new", "same file"),
        ("keygen --key key --pub symbolic --force", "same file"),
        ("sign --key key --sig key file", "replace the private key"),
        ("sign --key key --sig symbolic file", "replace the private key"),
        ("sign --key key --sig ./file file", "replace the message"),
        ("sign --key key --sig hard file", "replace the message"),
        ("sign --key key --sig other.der file", "replace the key in other.der"),
        ("sign --key key --sig encrypted.der file", "replace the key in encrypted.der"),
        ("sign --key key --sig ed25519.der file", "replace the key in ed25519.der"),
        ("sign --key key --sig pub file", "replace the key in pub"),
    ],
)
def test_an_output_never_replaces_a_key_or_the_message(refusal, argv, cause):
    key, encryption = write_keys(), BestAvailableEncryption(b"password")
    Path("other.der").write_bytes(private_file(key, Encoding.DER))
    Path("encrypted.der").write_bytes(private_file(key, Encoding.DER, encryption))
    Path("ed25519.der").write_bytes(private_file(Ed25519PrivateKey.generate(), Encoding.DER))
    Path("file").write_bytes(b"message")
    os.symlink("key", "symbolic")
    os.link("file", "hard")
    before = folder()
    assert cause in refusal(*argv.replace("keygen", " ".join(KEYGEN)).split())
    assert folder() == before


def test_a_key_that_appears_while_the_firmware_runs_is_kept(spicule_on, device):
    @contextmanager
    def racing(_system):
        Path("key").write_bytes(b"another run's key")
        yield device

    assert spicule_on(racing, *KEYGEN, "--key", "key", "--pub", "pub").status == 2
    assert folder() == {"key": b"another run's key"}


@pytest.mark.parametrize("replacing", [False, True])
def test_a_full_disk_leaves_the_folder_as_it_was(spicule, monkeypatch, replacing):
    modes = []

    def second_file_fails(descriptor):
        modes.append(stat.S_IMODE(os.fstat(descriptor).st_mode))
        if len(modes) == 2:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    if replacing:
        write_keys()
    before = folder()
    monkeypatch.setattr(os, "fsync", second_file_fails)
    result = spicule(*KEYGEN, "--key", "key", "--pub", "pub", "--force")
    assert result.status == 2
    assert "No space left" in result.err
    assert modes[0] == 0o600
    assert folder() == before


def test_a_public_key_that_cannot_be_sent_spares_the_old_private_key(spicule):
    write_keys()
    before = folder()
    result = spicule(*KEYGEN, "--key", "key", "--pub", "/dev/full", "--force")
    assert result.status == 2
    assert "No space left" in result.err
    assert folder() == before


def test_a_kill_at_any_step_leaves_no_copy_of_a_private_key(tmp_path):
    for step in count():
        key = tmp_path / str(step) / "key"
        key.parent.mkdir()
        key.write_bytes(b"old secret")
        key.with_name("pub").touch()
        command = [sys.executable, "-c", KILLED_AT_STEP, str(step)]
        environment = os.environ | {"PYTHONPATH": str(ROOT / "sim")}
        status = subprocess.run(command, cwd=key.parent, env=environment).returncode
        assert {file for file in key.parent.iterdir() if b"secret" in file.read_bytes()} <= {key}
        assert not key.exists() or key.read_bytes() in (b"old secret", b"new secret")
        if status != -signal.SIGKILL:
            break
    assert step > 0
    assert (status, key.read_bytes(), key.stat().st_mode & 0o777) == (0, b"new secret", 0o600)


def test_a_new_signature_has_no_name_until_it_is_on_the_disk(monkeypatch, tmp_path):
    path, visible = tmp_path / "file.sig", []
    monkeypatch.setattr(os, "fsync", lambda _descriptor: visible.append(path.exists()))
    write_together({Output(str(path), may_replace=True): b"signature"})
    assert (visible, [*tmp_path.iterdir()], path.read_bytes()) == ([False], [path], b"signature")


def test_an_interrupt_while_writing_leaves_one_whole_pair(spicule, monkeypatch, request):
    # A shell's background job starts with SIGINT ignored.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, inherited))
    write_keys()
    monkeypatch.setattr(os, "fsync", lambda _descriptor: signal.raise_signal(signal.SIGINT))
    assert spicule(*KEYGEN, "--key", "key", "--pub", "pub", "--force").status == 130
    files = folder()
    assert sorted(files) == ["key", "pub"]
    assert files["pub"] == public_file(load_pem_private_key(files["key"], None))


def test_a_pipe_is_written_to_and_not_replaced(spicule):
    key = write_keys()
    Path("file").write_bytes(b"message")
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        assert spicule("sign", "--key", "key", "--sig", "pipe", "file").status == 0
        key.public_key().verify(pipe.read(), b"message")
    assert Path("pipe").is_fifo()
