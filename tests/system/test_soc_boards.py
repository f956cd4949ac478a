"""litex_soc.py, and the accelerator in a SoC that is not Spicule's."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from command_support import finish, start
from spicule import firmware, tools
from spicule.commands.soc import DESIGNSTART_RTL
from spicule.config import CORES, System
from spicule.soc import layout
from spicule.sources import ROOT

PROJECT_ONLY = ("--build", "--no-compile-gateware", "--no-dma")
LITEX = ROOT / "sw/boards/litex"


def build(folder, *argv):
    """LiteX changes the current folder and the logging, so it gets a process of its own."""
    out = folder / "my projèct"
    result = finish(start("soc", "--output-dir", out, *argv, cwd=folder))
    assert result.status == 0, result.err
    return out, result.out.decode()


def rom_bytes(out):
    (file,) = out.glob("gateware/*_rom.init")
    return b"".join(int(word, 16).to_bytes(4, "little") for word in file.read_text().split())


def check_the_firmware_knows_the_map(out, csr_base):
    soc, header = json.loads((out / "csr.json").read_text()), (LITEX / "registers.h").read_text()
    for device, prefix, offset in ("uart", "uart", 0x800), ("timer", "timer0", 0x1000):
        names = re.search(rf"struct litex_{device} {{\s*uint32_t ([^;]*)", header)[1].split(", ")
        addresses = [soc["csr_registers"][f"{prefix}_{name}"]["addr"] for name in names]
        assert addresses == [csr_base + offset + 4 * index for index in range(len(names))]
        assert f"CSR_BASE + {offset:#x}u" in header and f"CSR_BASE {csr_base:#x}u" in header
    lines = [soc["constants"][f"{name}_interrupt"] for name in ("uart", "timer0", "spicule")]
    assert lines == [0, 1, 2]
    assert soc["memories"]["spicule"]["base"] == layout.ACCELERATOR.start
    memories = re.findall(r"ORIGIN = (\w+), LENGTH = (\d+)K", (LITEX / "link.ld").read_text())
    assert [(int(base, 16), int(size) << 10) for base, size in memories] == [
        (soc["memories"][name]["base"], soc["memories"][name]["size"]) for name in ("rom", "sram")
    ]
    return soc


def test_the_ulx3s_project(tmp_path):
    out, _ = build(tmp_path, *PROJECT_ONLY)
    check_the_firmware_knows_the_map(out, 0xF000_0000)
    assert rom_bytes(out) == (out / "software/server.bin").read_bytes()
    assert b"board=ulx3s," in rom_bytes(out)
    script = (out / "gateware/build_radiona_ulx3s.sh").read_text()
    assert "--85k" in script and "--timing-allow-fail" not in script
    sources = re.findall(r"read_verilog (.*)", (out / "gateware/radiona_ulx3s.ys").read_text())
    assert len(sources) == 3 and all((out / "gateware" / name).is_file() for name in sources)
    assert not any("/" in name for name in sources)


def test_the_arty_project(tmp_path):
    out, _ = build(tmp_path, *PROJECT_ONLY, "--board", "arty", "--sys-clk-freq", "100e6")
    project = (out / "gateware/digilent_arty.tcl").read_text()
    sources = re.findall(r"read_verilog (?:-v )?\{(.*)\}", project)
    assert "xc7a100t" in project and all((out / "gateware" / name).is_file() for name in sources)
    listed = (ROOT / "rtl/spicule.f").read_text().split()
    assert [name for name in sources if name.endswith(".sv")] == listed
    assert b"board=arty," in rom_bytes(out) and b"clock=100000000" in rom_bytes(out)


def test_the_cortex_m3_soc_and_its_firmware(tmp_path):
    rtl = tmp_path / "bundle" / DESIGNSTART_RTL
    rtl.mkdir(parents=True)
    (rtl / "stand_in.v").write_text("// Arm's RTL would be here.\n")
    options = ("--board", "arty", "--cpu-type", "cortex_m3", "--designstart", "bundle")
    out, _ = build(tmp_path, *PROJECT_ONLY, *options)
    soc = check_the_firmware_knows_the_map(out, 0xA000_0000)
    assert soc["csr_registers"]["timer0_uptime_cycles"]["addr"] == 0xA000_1024
    assert "stand_in.v" in (out / "gateware/digilent_arty.tcl").read_text()
    verilog = (out / "gateware/digilent_arty.v").read_text()
    assert "CortexM3DbgAXI" in verilog and re.search(r"interrupt\[2\] <= \w*spicule_irq", verilog)
    with (out / "software/server.elf").open("rb") as file:
        elf = ELFFile(file)
        assert elf["e_machine"] == "EM_ARM"
        stack, reset = (int.from_bytes(rom_bytes(out)[at : at + 4], "little") for at in (0, 4))
        assert stack in layout.RAM and reset == elf["e_entry"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--cpu-type cortex_m3", "DesignStart FPGA bundle .* --designstart"),
        ("--cpu-type cortex_m3 --designstart .", "is not the bundle"),
        ("--cpu-type serv", "vexriscv or cortex_m3"),
        ("--cpu-variant lite", "needs --cpu-variant full"),
        ("--device LFE5U-12F", "only the LFE5U-85F"),
        ("--no-uart", "default in place of --no-uart"),
        ("--integrated-sram-size 0x2000", "default in place of --integrated-sram-size"),
        ("--flash-wait-states 2", "shapes a simulation"),
        ("--integrated-rom-init large.bin", "has 300,000 bytes, and the LFE5U-85F has room for"),
        ("--sys-clk-freq 1e6 --no-compile", "LiteX cannot make this SoC"),
        ("--sys-clk-freq 50", "in hertz"),
        ("--integrated-rom-init missing.bin", "cannot read"),
    ],
)
def test_refusals(refusal, options, cause):
    Path("large.bin").write_bytes(bytes(300_000))
    assert re.search(cause, refusal("soc", "--build", *options.split()))
    assert not Path("build").exists()


def test_a_program_that_the_cpu_cannot_run_stays_out_of_the_rom(refusal):
    arm, own = (firmware.build_program(System(CORES[c]), "server") for c in ("m4", "vexriscv"))
    Path("short.elf").write_bytes(own.read_bytes()[:2000])
    for file, cause in (arm, "not for the VexRiscv"), ("short.elf", "cut short"):
        assert cause in refusal("soc", *PROJECT_ONLY, "--integrated-rom-init", file)
    assert not Path("build").exists()


def test_the_documented_lines_add_it_to_another_soc(tmp_path):
    (lines,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/soc.md").read_text(), re.DOTALL)
    script = f"""
from litex.soc.integration.soc_core import SoCCore
from litex_boards.platforms.digilent_arty import Platform
from migen.genlib.io import CRG
platform = Platform()
soc = SoCCore(platform, 100e6, integrated_rom_size=0x1000)
soc.crg = CRG(platform.request("clk100"))
{lines}
soc.build(build_dir=".", run=False)
print(*soc.bus.masters, *soc.irq.locs, *(source[0] for source in platform.sources), sep="\\n")
"""
    environment = {"PYTHONPATH": str(ROOT / "sim")}
    result = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        text=True,
    )
    assert result.stdout.splitlines().count("spicule") == 2, result.stderr
    rtl = [line for line in result.stdout.splitlines() if line.endswith((".v", ".sv"))]
    lenient = ("-Wno-fatal", "-Wno-lint", "-Wno-style", "--timescale", "1ns/1ns", "--no-timing")
    tools.require("verilator").run("--lint-only", *lenient, "--top-module", "digilent_arty", *rtl)


@pytest.mark.slow
def test_the_bitstream_meets_50_mhz(tmp_path):
    out, report = build(tmp_path, "--build")
    assert "PASS at 50.00 MHz" in report
    assert (out / "gateware/radiona_ulx3s.bit").stat().st_size > 1_000_000
