"""The commands as processes of their own: options in pairs, standard input, and being stopped."""

import hashlib
import json
import os
import random
import shutil
import signal
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

import acvp_sets
from command_support import SEED, finish, raw_keys, start, write_keys
from spicule.sources import ROOT

MORE_THAN_A_PIPE_HOLDS = random.Random(1).randbytes(200_000)


def test_a_key_and_a_signature_pass_between_systems(tmp_path):
    keygen = (
        "keygen --scheme ml-dsa-65 --key key --pub pub --offload none --software-keccak compact"
    )
    sign = "sign --key key --sig sig --offload permute --wait-states 2 --core m4 -"
    verify = "verify --pub pub --sig sig --offload sponge -"
    assert finish(start(*keygen.split(), cwd=tmp_path, umask=0)).status == 0
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600
    assert finish(start(*sign.split(), cwd=tmp_path), MORE_THAN_A_PIPE_HOLDS).status == 0
    key = load_pem_private_key((tmp_path / "key").read_bytes(), None)
    key.public_key().verify((tmp_path / "sig").read_bytes(), MORE_THAN_A_PIPE_HOLDS)
    assert finish(start(*verify.split(), cwd=tmp_path), MORE_THAN_A_PIPE_HOLDS).lines == ["valid"]


def mid_stream(*argv, **options):
    """The command and its simulator's process id, once the firmware is hashing standard input."""
    process = start(*argv, **options)
    process.stdin.write(MORE_THAN_A_PIPE_HOLDS)
    process.stdin.flush()
    (child,) = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    return process, int(child)


def test_signing_shows_the_key_to_nobody_and_cleans_up_when_stopped(tmp_path):
    write_keys(folder=tmp_path)
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    sign = ("sign", "--key", "key", "--sig", "sig", "-")
    process, simulator = mid_stream(*sign, cwd=tmp_path, env={"TMPDIR": str(scratch)})
    places = [Path(f"/proc/{simulator}/{name}") for name in ("cmdline", "environ")]
    visible = b"".join(
        path.read_bytes() for path in [*places, *scratch.rglob("*")] if path.is_file()
    )

    process.terminate()
    process.wait(timeout=60)
    result = finish(process)
    assert (result.status, result.out) == (128 + signal.SIGTERM, b"")
    for secret in (SEED, raw_keys()[1][32:64]):
        for spelling in (secret, secret.hex().encode(), secret.hex().upper().encode()):
            assert spelling not in visible + result.err.encode()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["key", "pub", "scratch"]
    assert not Path(f"/proc/{simulator}").exists()


@pytest.mark.parametrize("workers", ["-n0", pytest.param("-n1", marks=pytest.mark.slow)])
def test_sigterm_ends_a_run_of_the_tests(tmp_path, workers):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_two.py").write_text(
        "import os, pathlib, signal, time\n"
        "def test_first():\n"
        f"    os.kill(os.{'getpid' if workers == '-n0' else 'getppid'}(), signal.SIGTERM)\n"
        "    time.sleep(20)\n"
        "def test_second():\n"
        "    pathlib.Path(__file__).with_name('went on').touch()\n"
    )
    result = finish(start("test", "sw", workers, tmp_path / "test_two.py", cwd=tmp_path))
    assert result.status == 128 + signal.SIGTERM
    assert not (tmp_path / "went on").exists()


def test_a_killed_simulator_gives_no_verdict(tmp_path):
    (tmp_path / "sig").write_bytes(write_keys(folder=tmp_path).sign(MORE_THAN_A_PIPE_HOLDS))
    process, simulator = mid_stream("verify", "--pub", "pub", "--sig", "sig", "-", cwd=tmp_path)
    os.kill(simulator, signal.SIGKILL)
    result = finish(process)
    assert (result.status, result.out) == (3, b"")
    assert "Renode" in result.err


@pytest.mark.slow
def test_memory_stays_flat_on_a_long_stream(tmp_path):
    def peak_kib():
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0])

    process, _ = mid_stream("hash", "--function", "shake128", "--offload", "none", cwd=tmp_path)
    early, rest = peak_kib(), bytes(16 << 20)
    process.stdin.write(rest)
    assert peak_kib() - early < 4096
    digest = hashlib.shake_128(MORE_THAN_A_PIPE_HOLDS + rest).hexdigest(32)
    assert finish(process).lines == [f"{digest}  -"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        *("none", "none --software-keccak compact", "permute", "sponge", "sample --wait-states 3"),
        *("permute --keccak folded --core m3", "sponge --keccak folded --wait-states 1"),
    ],
)
def test_every_kind_of_case_on_each_other_system(tmp_path, options):
    for make in ("key_generation", "signing", "verification", "sha3", "shake"):
        (tmp_path / f"{make}.json").write_text(json.dumps(getattr(acvp_sets, make)()))
    result = finish(start("conform", ".", "--offload", *options.split(), cwd=tmp_path))
    assert (result.status, result.lines[-1]) == (0, "31 passed, 0 failed, 3 skipped")
