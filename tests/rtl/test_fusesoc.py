"""The targets of fusesoc.core run, and fail when they should."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest
import yaml

from spicule import tools
from spicule.sources import ROOT


@pytest.fixture
def core(tmp_path):
    """A copy to damage."""
    shutil.copy(ROOT / "fusesoc.core", tmp_path)
    for folder in ("rtl", "tests/rtl", "formal", "flows", "examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "tests/gaussian_model.py", tmp_path / "tests")
    return tmp_path


def damage(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def fusesoc(core, target, *parameters, stages=(), cases="", name="spicule"):
    if target in ("synth", "formal"):
        tools.require("make")  # Verilator brings its own.
        env = tools.require("yosys").env
    else:
        env = tools.require("verilator").env
    env = env | {
        "PATH": os.pathsep.join([sysconfig.get_path("scripts"), env["PATH"]]),
        "PYTHONPATH": str(ROOT / "sim"),
        "COCOTB_TEST_FILTER": cases,
        "COCOTB_RANDOM_SEED": "204",
        **{f"XDG_{kind}_HOME": str(core / kind) for kind in ("CACHE", "CONFIG", "DATA")},
    }
    command = [sys.executable, "-m", "fusesoc.main", "--cores-root=.", "run", f"--target={target}"]
    result = subprocess.run(
        [*command, *stages, name, *parameters],
        cwd=core,
        env=env,
        capture_output=True,
        text=True,
    )
    return result.returncode, result.stdout + result.stderr


def test_the_core_lists_every_source_in_order():
    listed = (ROOT / "rtl/spicule.f").read_text().split()
    files = yaml.safe_load((ROOT / "fusesoc.core").read_text())["filesets"]["rtl"]["files"]
    assert files == [f"rtl/{name}" for name in listed]
    assert sorted(listed) == sorted(file.name for file in (ROOT / "rtl").glob("*.sv"))


@pytest.mark.parametrize(
    ("bus", "parameters"),
    [
        ("ahb", ""),
        ("apb", "--Offload=1 --Folded --SecureOnly"),
        ("axil", "--Offload=2 --Dma --BusError"),
        ("wb", "--Slots=32 --Gaussian --Pipelined --PrivilegedOnly"),
    ],
)
def test_lint_is_clean_until_the_chosen_wrapper_earns_a_warning(core, bus, parameters):
    arguments = ["lint", *parameters.split()]
    status, output = fusesoc(core, *arguments, stages=[f"--flag={bus}"])
    assert status == 0, output
    damage(core / f"rtl/spicule_{bus}.sv", "endmodule", "logic idle;\nendmodule")
    status, output = fusesoc(core, *arguments, stages=[f"--flag={bus}"])
    assert status != 0
    assert "UNUSEDSIGNAL" in output


@pytest.mark.parametrize(
    ("parameters", "complaint"),
    [
        ("--Offload=0", "must be 1"),
        ("--Offload=4", "must be 1"),
        ("--Slots=33", "must be 1"),
        ("--Offload=1 --Dma", "Dma needs"),
        ("--Slots=2 --Gaussian", "Gaussian needs"),
    ],
)
def test_a_parameter_out_of_range_is_refused(core, parameters, complaint):
    status, output = fusesoc(core, "lint", *parameters.split())
    assert status != 0
    assert complaint in output


def test_formal_proves_and_then_fails_on_a_planted_fault(core):
    arguments = ["formal", "--Offload=1", "--BusError"]
    status, output = fusesoc(core, *arguments, stages=["--flag=apb"])
    assert status == 0, output
    assert "assertions proved" in output
    damage(core / "rtl/spicule_apb.sv", "psel_i && !penable_i", "psel_i")
    status, output = fusesoc(core, *arguments, stages=["--flag=apb"])
    assert status != 0
    assert "fails in cycle" in output


def test_synth_fails_on_a_latch(core):
    damage(core / "rtl/spicule_ahb.sv", "assign hresp_o ", "always_latch if (hsel_i) hresp_o ")
    status, output = fusesoc(core, "synth", "--Offload=1", "--Folded")
    assert status != 0
    assert "selection is not empty" in output


@pytest.mark.slow
def test_synth_writes_the_netlist_of_what_was_asked(core):
    status, output = fusesoc(core, "synth", "--Offload=1", "--Folded", stages=["--flag=wb"])
    assert status == 0, output
    (netlist,) = core.glob("build/*/synth*/netlist.json")
    cells = json.loads(netlist.read_text())["modules"]["spicule_wb"]["cells"].values()
    assert 1600 < sum(cell["type"] == "TRELLIS_FF" for cell in cells) < 2000


def test_the_example_builds_and_passes_its_self_test(core):
    status, output = fusesoc(core, "sim", name="spicule_self_test")
    assert status == 0, output
    assert "self-test passed" in output


@pytest.mark.slow
def test_the_example_fails_on_a_broken_block(core):
    damage(core / "rtl/spicule_keccak_pkg.sv", "8'h71", "8'h73")
    status, output = fusesoc(core, "sim", name="spicule_self_test")
    assert status != 0
    assert "self-test failed" in output


def test_sim_fails_unless_cases_ran_and_passed(core):
    damage(core / "rtl/spicule_keccak_pkg.sv", "8'h71", "8'h73")
    status, output = fusesoc(core, "sim", "--Offload=1", cases="identifies_itself")
    assert status == 0, output
    assert "TESTS=1 PASS=1" in output
    for cases, complaint in (("gives_shake", "2 of 2 cases failed"), ("no_such", "no case ran")):
        status, output = fusesoc(core, "sim", "--Offload=1", stages=["--run"], cases=cases)
        assert status != 0
        assert complaint in output


@pytest.mark.slow
def test_sim_runs_every_case(core):
    status, output = fusesoc(core, "sim")
    assert status == 0, output
    assert set(re.findall(r"\*\* bench\.main\.(\w+)\.", output)) >= {"sponge", "samplers", "faults"}
