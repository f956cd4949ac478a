"""The wheel carries all that it needs, and works far from any checkout."""

import hashlib
import os
import subprocess
import sys
import zipfile

import pytest

from spicule.sources import ROOT

CARRIED = ("renode", "rtl", "sim/cosim", "sim/soc", "sw")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def site(wheel):
    site = wheel.parent / "site packages"
    options = ["--no-deps", "--no-index", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)
    return site


@pytest.fixture
def run_installed(site, tmp_path):
    def run(*args):
        env = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, site / "bin" / "spicule", *args]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_it_carries_every_source(wheel):
    def files(folder):
        found = (file for file in folder.rglob("[!.]*") if file.is_file())
        return {file.relative_to(folder) for file in found if file.suffix != ".pyc"}

    expected = {f"spicule/carried/{part}/{file}" for part in CARRIED for file in files(ROOT / part)}
    expected |= {f"spicule/{file}" for file in files(ROOT / "sim" / "spicule")}
    with zipfile.ZipFile(wheel) as archive:
        assert expected - set(archive.namelist()) == set()


def test_it_builds_from_the_sources_that_it_carries(site, run_installed, tmp_path):
    marker = site / "spicule/carried/sw/include/spicule/marker.h"
    marker.touch()
    result = run_installed("build", "--out", "out")
    marker.unlink()
    assert result.returncode == 0, result.stderr
    assert (tmp_path / "out/include/spicule/marker.h").exists()
    assert (tmp_path / "out/libspicule.a").read_bytes().startswith(b"!<arch>")


def test_it_runs_the_co_simulation(run_installed, tmp_path):
    (tmp_path / "file").write_bytes(b"from a wheel")
    result = run_installed("hash", "--function", "sha3-256", "file")
    assert result.stdout == f"{hashlib.sha3_256(b'from a wheel').hexdigest()}  file\n", (
        result.stderr
    )


def test_it_says_where_the_tests_are(run_installed):
    result = run_installed("test")
    assert result.returncode == 2
    assert "checkout" in result.stderr
