"""`spicule synth`: what it counts, what it refuses, and that what is switched off costs nothing."""

import gzip
import json
import re

import pytest

from spicule import cli
from spicule.errors import ToolError
from spicule.synthesis import fpga, gates, yosys
from spicule.synthesis.design import Design

STATE_BITS = 1600
SMALLEST = ("--offload", "permute", "--keccak", "folded")
GENERIC = gates.GENERIC_CELLS.read_text()


@pytest.fixture
def synth(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cli, "unwind_on_signals", lambda: None)
    return lambda *argv: (cli.main(["synth", *map(str, argv)]), *capsys.readouterr())


@pytest.fixture
def records(synth):
    def run(*argv):
        status, out, err = synth("--json", *argv)
        assert status == 0, err
        return json.loads(out)

    return run


def without(pattern):
    return re.sub(rf"  cell \(({pattern})\) .*?\n  }}\n", "", GENERIC, flags=re.DOTALL)


def test_json_and_table(synth, records):
    options = (*SMALLEST, "--bus", "APB", "--family", "ecp5", "--family", "gates")
    ecp5, cells = records(*options)
    common = {"offload": "permute", "keccak": "folded", "slots": 0, "bus": "apb", "dma": False}
    common |= {"gaussian": False, "memory_bits": 0, "block_rams": 0, "dsps": 0}
    for record, family in ((ecp5, "ecp5"), (cells, "gates")):
        assert record.items() >= {**common, "family": family}.items()
        assert STATE_BITS < record["flip_flops"] < STATE_BITS + 200
        assert "fmax_mhz" not in record
    assert ecp5["luts"] > STATE_BITS  # Each bit is either shifted or written.
    assert cells["nand2"] > 6 * cells["flip_flops"]
    assert 6 < cells["logic_depth"] < 40
    status, table, _ = synth(*options)
    assert status == 0
    assert f"{ecp5['luts']:,}" in table
    assert f"{cells['nand2']:,}" in table


def test_a_library_in_other_units_as_users_save_it(records, tmp_path):
    scaled = re.sub(r"area : (\d+)", lambda area: f"area : {int(area[1]) / 2}", GENERIC)
    file = tmp_path / 'my "cells"; exit é.lib.gz'
    file.write_bytes(gzip.compress(scaled.replace("\n", "\r\n").encode("utf-8-sig")))
    options = (*SMALLEST, "--bus", "apb", "--family", "gates")
    (generic,), (own,) = records(*options), records(*options, "--liberty", file)
    assert own["liberty"] == str(file)
    assert own["area"] == pytest.approx(generic["area"] / 2, rel=0.02)
    assert own["nand2"] == pytest.approx(generic["nand2"], rel=0.02)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Liberty file"),
        (b"module top; endmodule", "not a Liberty file"),
        (gzip.compress(GENERIC.encode())[:99], "cannot decompress"),
        (GENERIC[:999].encode(), "cannot use"),
        (without("DFF.?").encode(), "flip-flop"),
        (without("DFF.").encode(), "flip-flop"),
        (without("NAND2").encode(), "NAND"),
        (re.sub(r"area : \d+;", "", GENERIC).encode(), "NAND"),
    ],
    ids=["empty", "verilog", "cut gzip", "cut", "no flops", "no reset", "no nand", "no areas"],
)
def test_a_bad_library_is_named(synth, tmp_path, content, cause):
    (tmp_path / "bad.lib").write_bytes(content)
    status, out, err = synth("--liberty", "bad.lib")
    assert (status, out, err.count("\n")) == (2, "", 1), err
    assert "bad.lib" in err
    assert cause in err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--liberty missing.lib", "missing.lib"),
        ("--liberty .", "directory"),
        ("--offload none", "permute"),
        ("--slots 33", "1 to 32"),
        ("--offload permute --dma", "--dma needs"),
        ("--offload sponge --slots 4", "--slots needs"),
        ("--offload sponge --gaussian", "--gaussian needs --offload sample"),
        ("--slots 2 --gaussian", "at least 3 slots"),
        ("--family xc7 --route", "--route needs"),
        ("--family ecp5 --liberty cells.lib", "--liberty needs"),
    ],
)
def test_bad_options(synth, options, cause):
    status, out, err = synth(*options.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_carry_cells_and_lut_ram_count_as_luts():
    cells = {"LUT4": 100, "CCU2C": 10, "TRELLIS_DPR16X4": 1, "PFUMX": 7}
    assert fpga.count(fpga.FAMILIES["ecp5"], cells)["luts"] == 126
    with pytest.raises(ToolError, match="ALU54B"):
        fpga.count(fpga.FAMILIES["ecp5"], {"ALU54B": 1})


def test_a_latch_is_refused(tmp_path):
    (tmp_path / "spicule.f").write_text("top.sv\n")
    (tmp_path / "top.sv").write_text("""
        module spicule_ahb #(parameter Offload = 0, Folded = 0, Slots = 0, Dma = 0,
                             Gaussian = 0)
            (input logic clk_i, d, output logic q);
          always_latch if (clk_i) q = d;
        endmodule
    """)
    with pytest.raises(ToolError, match="latch"):
        yosys.checked_memory_bits(Design(), tmp_path)


@pytest.mark.slow
def test_what_is_switched_off_costs_nothing(records):
    permute, sponge, sample = records("--keccak", "folded", "--family", "ecp5")
    options = ("--keccak", "folded", "--family", "ecp5", "--offload", "sample")
    (dma,), (one_slot,) = records(*options, "--dma"), records(*options, "--slots", 1)
    rising = (permute, sponge, one_slot, sample, dma)
    for resource in ("luts", "flip_flops"):
        sizes = [record[resource] for record in rising]
        assert sizes == sorted(set(sizes)), resource
    assert sponge["flip_flops"] < STATE_BITS + 200
    assert sponge["memory_bits"] == sponge["block_rams"] == 0
    assert sample["memory_bits"] - one_slot["memory_bits"] == 7 * 256 * 24


@pytest.mark.slow
def test_the_area_budget(records):
    full, folded = records("--offload", "sample", "--family", "ecp5")
    assert full["luts"] <= 12_000
    assert folded["luts"] <= 6_500
    for record in (full, folded):
        assert record["flip_flops"] <= 4_000
        assert record["block_rams"] <= 5
    gaussian = records("--gaussian", "--family", "ecp5")
    for plain, record in zip((full, folded), gaussian, strict=True):
        assert (plain["gaussian"], plain["dsps"], record["gaussian"]) == (False, 0, True)
        assert 0 < record["luts"] - plain["luts"] <= 4_000
        assert 0 < record["dsps"] <= 16


@pytest.mark.slow
@pytest.mark.parametrize("bus", ["axil", "wb"])
def test_xilinx_with_dma(records, bus):
    (record,) = records(*f"--offload sample --keccak folded --family xc7 --dma --bus {bus}".split())
    assert record["luts"] > STATE_BITS
    assert 18 * 1024 * record["block_rams"] >= 8 * 256 * 24


@pytest.mark.slow
def test_a_faster_grade_routes_faster(records):
    (slow,), (fast,) = (
        records(*SMALLEST, "--family", "ecp5", "--route", "--speed-grade", grade)
        for grade in (6, 8)
    )
    assert 20 < slow["fmax_mhz"] < fast["fmax_mhz"] < 400
