"""./spicule sets Python up. Here it launches a stand-in package, with wheels from a folder."""

import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
import tomllib
import zipfile
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from spicule.sources import ROOT
from spicule.tools.bootstrap import tiers

PYPROJECT = """
[project]
dependencies = ["for-build==1", "for-run==1"]
optional-dependencies = { test = ["for-test==1"], lint = [] }
[tool.spicule]
build-needs = ["for-build"]
indirect = ["in-turn==1"]
"""

STAND_IN = """
import importlib.util, json, os, sys
packages = [p for p in ("build", "run", "test") if importlib.util.find_spec(f"for_{p}")]
print(json.dumps({"file": __file__, "args": sys.argv[1:], "cwd": os.getcwd(), "has": packages}))
"""


def write_wheel(folder, name, version=1, more=""):
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        info = f"{name}-{version}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{more}"
        wheel.writestr(f"{name}.py", "")
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")


class Machine:
    """An empty cache folder, a folder of wheels for a network, and a PATH with no apt-get."""

    def __init__(self, folder):
        self.folder = folder
        self.cache, self.wheels, self.bin = folder / "a cache", folder / "wheels", folder / "bin"
        self.bin.mkdir()
        for program in ("readlink", "cksum"):
            (self.bin / program).symlink_to(shutil.which(program))
        (self.bin / "python3").symlink_to(Path(sys.executable).resolve())
        self.connect()
        self.checkout = self.clone("Zoë's $first checkout")

    def connect(self):
        self.wheels.mkdir()
        for name in ("for_build", "for_run", "for_test"):
            write_wheel(self.wheels, name, more="Requires-Dist: in-turn\n")
        for version in 1, 2:
            write_wheel(self.wheels, "in_turn", version)

    def disconnect(self):
        shutil.rmtree(self.wheels)

    def clone(self, name):
        checkout = self.folder / name
        package = checkout / "sim" / "spicule"
        shutil.copytree(ROOT / "sim" / "spicule" / "tools", package / "tools")
        shutil.copy(ROOT / "spicule", checkout)
        (checkout / "pyproject.toml").write_text(PYPROJECT)
        (package / "__init__.py").touch()
        (package / "__main__.py").write_text(STAND_IN)
        return checkout

    def start(self, *args, launcher=None):
        return subprocess.Popen(
            [launcher or self.checkout / "spicule", *args],
            cwd=self.folder,
            env={
                "PATH": str(self.bin),
                "SPICULE_CACHE": str(self.cache),
                "PIP_NO_INDEX": "1",
                "PIP_FIND_LINKS": self.wheels.as_uri(),
            },
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )

    def run(self, *args, launcher=None):
        return report_of(self.start(*args, launcher=launcher))


def report_of(process):
    """What the stand-in saw. It must be all of the standard output."""
    stdout, stderr = process.communicate()
    assert process.returncode == 0, stderr
    return json.loads(stdout) | {"stderr": stderr}


def failure_of(process):
    stdout, stderr = process.communicate()
    assert (process.returncode, stdout) == (3, "")
    return stderr


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture(scope="module")
def first_runs(tmp_path_factory):
    """A machine that has run `demo` twice at once and then lost its network, and both reports."""
    machine = Machine(tmp_path_factory.mktemp("machine"))
    reports = [report_of(process) for process in [machine.start("demo"), machine.start("demo")]]
    machine.disconnect()
    return machine, reports


@pytest.fixture
def offline(first_runs):
    return first_runs[0]


def test_two_first_runs_at_once_install_once_and_nothing_for_tests(first_runs):
    _, reports = first_runs
    assert [report["has"] for report in reports] == [["build", "run"]] * 2
    assert sorted("installing" in report["stderr"] for report in reports) == [False, True]


def test_an_indirect_package_is_held_to_its_pin(offline):
    installed = {info.name for info in offline.cache.glob("python/*/lib/*/*/in_turn-*")}
    assert installed == {"in_turn-1.dist-info"}


def test_each_package_that_these_tests_run_with_is_pinned():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    pins = tiers(settings)["lint"] + settings["tool"]["spicule"]["indirect"]
    packages = distributions(path=[sysconfig.get_path("purelib")])  # Not those of the tools.
    installed = {f"{canonicalize_name(each.name)}=={each.version}" for each in packages}
    assert {each.split("==")[0] for each in installed - set(pins)} <= {"pip", "setuptools"}


def test_later_starts_need_no_network_and_say_nothing(offline):
    assert offline.run("sign")["stderr"] == ""
    assert offline.run("build")["stderr"] == ""


def test_arguments_and_folder_reach_the_command(offline):
    args = ["sign", "", "a b", "$HOME", "*", "é'\""]
    report = offline.run(*args)
    assert (report["args"], report["cwd"]) == (args, str(offline.folder))


def test_each_checkout_runs_its_own_code(offline):
    other = offline.clone("second")
    (offline.folder / "link").symlink_to(other / "spicule")
    (offline.folder / "spicule.py").write_text("raise SystemExit('imported from the work folder')")
    assert Path(offline.run("demo", launcher="./link")["file"]).is_relative_to(other)
    assert Path(offline.run("demo")["file"]).is_relative_to(offline.checkout)


def test_a_changed_pin_is_noticed_and_a_failure_spoils_nothing(offline):
    other = offline.clone("repinned")
    (other / "pyproject.toml").write_text(PYPROJECT.replace("for-run==1", "for-run==2"))
    assert "set-up failed" in failure_of(offline.start("demo", launcher=other / "spicule"))
    assert offline.run("demo")["has"] == ["build", "run"]


def test_a_killed_set_up_starts_afresh_and_build_takes_the_least(machine):
    with machine.start("build") as process:
        while not list(machine.cache.glob("python/*/bin/python")):
            assert process.poll() is None
            time.sleep(0.01)
        os.killpg(process.pid, signal.SIGKILL)
    report = machine.run("build")
    assert report["has"] == ["build"]
    assert "installing" in report["stderr"]


@pytest.mark.slow
def test_the_tests_packages_come_with_test(machine):
    machine.disconnect()
    assert "installing Python packages ended" in failure_of(machine.start("test"))
    machine.connect()
    assert machine.run("test")["has"] == ["build", "run", "test"]


def test_no_python_is_status_3(machine):
    (machine.bin / "python3").unlink()
    assert "python3 must be 3.11 or later" in failure_of(machine.start("demo"))


def test_an_unusable_cache_folder_is_status_3(machine):
    machine.cache.touch()
    assert "a cache" in failure_of(machine.start("demo"))


def test_a_failure_that_cannot_be_printed_is_no_verdict(machine):
    (machine.bin / "python3").unlink()
    launch = ("-c", 'exec "$0" verify 2>/dev/full', machine.checkout / "spicule")
    assert failure_of(machine.start(*launch, launcher="/bin/sh")) == ""
