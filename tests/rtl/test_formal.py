"""Each proof holds, and fails on a planted fault, in the rule that is meant to catch it."""

import re
import shutil
import subprocess

import pytest

from spicule import tools
from spicule.sources import ROOT

SCRIPT = """
source formal/prove.tcl
prove [lmap name [slurp rtl/spicule.f] {file join rtl $name}] {%s}
"""


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.fixture
def copy(tmp_path):
    for folder in ("rtl", "formal"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def prove(folder, configuration):
    """A configuration is a bus, then parameters: NAME=VALUE, or NAME for a switch."""
    bus, *given = configuration.split()
    parameters = [name.replace("=", " ") if "=" in name else f"{name} 1" for name in given]
    (folder / "run.tcl").write_text(SCRIPT % " ".join(["Bus", bus, *parameters]))
    yosys = tools.require("yosys")
    result = subprocess.run(
        [yosys.path, "-q", "-c", "run.tcl"],
        cwd=folder,
        env=yosys.env,
        capture_output=True,
        text=True,
    )
    return result.returncode, result.stdout + result.stderr


def plant(file, old, new):
    text = file.read_text()
    assert text.count(old) == 1
    file.write_text(text.replace(old, new))


@pytest.mark.parametrize(
    "configuration",
    [
        "ahb BusError PrivilegedOnly",
        "apb BusError SecureOnly",
        "axil BusError",
        "wb BusError Pipelined",
        "apb Dma",
        "apb Zeroize",
        *(slow(f"{bus} Folded Offload=2") for bus in ("ahb", "apb", "axil", "wb")),
        *(slow(f"{bus} Dma BusError") for bus in ("ahb", "axil", "wb")),
        slow("wb PipelinedMaster BusError Offload=1"),
        slow("ahb Zeroize Slots=3 Dma"),
        slow("ahb Gaussian Dma BusError"),
        slow("apb Zeroize Gaussian"),
        slow("axil Zeroize Offload=2 Folded Dma"),
        slow("wb Zeroize Offload=1"),
    ],
)
def test_the_rules_hold_and_every_cover_is_reached(copy, configuration):
    status, output = prove(copy, configuration)
    assert status == 0, output
    assert re.search(r"[1-9]\d* assertions proved, [1-9]\d* covers reached", output)


FAULTS = [
    ("ahb BusError", "ahb", "error || error_q;", "error;", "errors.second_cycle"),
    ("apb", "core", "MaxWait        = 15", "MaxWait = 17", "response.in_time"),
    ("axil", "axil", " && (!rvalid_o || rready_i)", "", "counts_fit|r_was_asked|r.stable"),
    ("wb", "wb", "owed_q && ready && listening", "owed_q && ready", "was_asked"),
    ("apb SecureOnly", "core", "= req_i && allowed", "= req_i", "no_effect"),
    ("apb Dma Offload=2", "dma", "else if (bus_error)", "else", "address.stable"),
    ("apb Zeroize Offload=2", "keccak", "{index_q, wdata_q} <= '0", "index_q <= '0", "wipes.flops"),
    slow("axil", "axil", "(14)", "(15)", "read_response.in_time"),
    slow("apb Dma Offload=2", "dma", "halted ? SpongeStop : ", "", "error_ends_hash"),
    slow("apb Dma Offload=2", "dma", "rights_q.privileged && ", "", "owners_rights"),
    slow("apb Dma Offload=2", "dma", "= has_word && next", "= next", "within_length"),
    slow("apb Zeroize", "slots", "fill || scrub;", "fill;", "slots_by_induction"),
    slow("apb Zeroize", "seeds", "write_i ? wdata_i : '0", "wdata_i", "seeds_by_induction"),
    slow("apb Zeroize Gaussian", "gaussian_square", "digit_q, products_q", "products_q", "flops"),
    slow("wb Zeroize Offload=1", "wb", "take && wb_we_i ? wb_dat_i : '0", "wb_dat_i", "buffers"),
]


@pytest.mark.parametrize(("configuration", "module", "old", "new", "rule"), FAULTS)
def test_a_planted_fault_breaks_its_rule(copy, configuration, module, old, new, rule):
    plant(copy / f"rtl/spicule_{module}.sv", old, new)
    status, output = prove(copy, configuration)
    assert status != 0
    assert re.search(rf"({rule})\S* fails in cycle", output), output
    assert (copy / "trace.vcd").stat().st_size


def test_an_assumption_that_empties_a_proof_is_reported(copy):
    plant(copy / "formal/apb_checker.sv", "penable == unfinished_q", "1'b0")
    status, output = prove(copy, "apb Offload=1")
    assert status != 0
    assert re.search(r"never reached:.* bus.protocol.back_to_back", output), output
