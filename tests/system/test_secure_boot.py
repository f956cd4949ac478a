"""examples/secure_boot, from the host's signature to the application's first line."""

import shlex
import sys

import pytest

from example_support import copy_example, make
from spicule.sources import ROOT

SIGNER = shlex.join(["env", f"PYTHONPATH={ROOT / 'sim'}", sys.executable, "-m", "spicule"])
STARTED = "application: running"
REFUSED = "boot: refused with status -1"


def boot(spicule_on, elf, *options):
    result = spicule_on(None, "run", *options, elf)
    return result.status, result.lines[-1]


def test_only_the_signed_application_starts(spicule, spicule_on, tmp_path):
    copy_example("secure_boot", tmp_path)
    assert spicule("build", "--out", "build").status == 0
    make(tmp_path, "application.bin")
    # The Makefile's own two commands, on the simulator that is running already.
    spicule("keygen", "--scheme", "ml-dsa-44", "--key", "key.pem", "--pub", "public_key.pem")
    spicule("sign", "--key", "key.pem", "--context", "boot", "application.bin")
    make(tmp_path, "SIGNER=false")
    assert boot(spicule_on, "signed.elf") == (0, STARTED)
    assert boot(spicule_on, "tampered.elf") == (1, REFUSED)


@pytest.mark.slow
@pytest.mark.parametrize("core", ["m3", "m4", "m33"])
def test_a_verify_only_bootloader_refuses_a_flip_in_any_part(spicule_on, tmp_path, core):
    copy_example("secure_boot", tmp_path)
    assert spicule_on(None, "build", "--core", core, "--verify-only", "--out", "build").status == 0
    make(tmp_path, f"SIGNER={SIGNER}")
    assert boot(spicule_on, "signed.elf", "--core", core) == (0, STARTED)
    last_bit = 8 * (tmp_path / "signed.slot").stat().st_size - 1
    for bit, words in [
        (2, REFUSED),  # The length,
        (31, "boot: refused, as the slot holds no image"),
        (1000, REFUSED),  # the signature,
        (8 * 4096, REFUSED),  # and each end of the application.
        (last_bit, REFUSED),
    ]:
        make(tmp_path, "tampered.elf", f"BIT={bit}")
        assert boot(spicule_on, "tampered.elf", "--core", core) == (1, words)
