"""AArch64: on bare metal in Renode, and on Linux in QEMU."""

import json
from dataclasses import replace

import pytest

from cmake_builds import configure, make
from spicule import firmware, kernel_estimates, tools
from spicule.config import A53, Offload, System
from spicule.device.connection import connect
from spicule.errors import ToolError
from spicule.firmware.compiler import cross_compiler
from spicule.firmware.sources import SW, library_sources, program_sources
from spicule.simulator import Simulation
from spicule.sources import ROOT

SOFTWARE = System(A53, Offload.NONE)


def console_of(system, elf):
    with Simulation(system, elf) as simulation:
        assert simulation.wait() == 0, simulation.console
        return simulation.console


def in_qemu(program):
    return tools.require("qemu-aarch64").run("-cpu", "cortex-a53", program)


def debug_on_linux(folder, *flags):
    """The objects of the bare-metal `debug`, as a Linux program. `flags` go to the NTTs."""
    compiler, program = cross_compiler(SOFTWARE), folder / "debug"
    objects = compiler.objects([*program_sources("debug"), SW / "boards/print.c"])
    objects += compiler.with_flags(*flags).objects(sorted(SW.glob("arch/a64/*ntt.S")))
    objects += [firmware.reference_kernels(SOFTWARE), firmware.build_library(SOFTWARE)]
    compiler.tool.run("-static", "-I", SW, SW / "boards/linux/board.c", *objects, "-o", program)
    return in_qemu(program)


def test_renode_and_qemu_agree_on_every_result_of_every_kernel(tmp_path):
    in_renode = console_of(SOFTWARE, firmware.build_program(SOFTWARE, "debug"))
    assert "Checksum " in in_renode
    assert debug_on_linux(tmp_path) == in_renode
    # The integer unit's butterflies give the very values of NEON's.
    assert debug_on_linux(tmp_path, "-DSPICULE_INTERLEAVE=1") == in_renode


def test_the_programs_build_for_linux_and_report_no_time_in_an_emulator(tmp_path):
    cross = {
        "CMAKE_SYSTEM_NAME": "Linux",
        "CMAKE_C_COMPILER": tools.require("aarch64-gcc").path,
        "CMAKE_C_FLAGS": "-mcpu=cortex-a72 -Wall -Wextra",
        "CMAKE_EXE_LINKER_FLAGS": "-static",
    }
    configure(ROOT, tmp_path, cross | {"SPICULE_PROGRAMS": "ON"})
    make(tmp_path)
    assert "SPICULE_INTERLEAVE:BOOL=ON" in (tmp_path / "CMakeCache.txt").read_text()
    assert in_qemu(tmp_path / "spicule_verify").endswith(" 0 failed\nPassed.\n")
    speed = in_qemu(tmp_path / "spicule_speed")
    assert "No cycle counts" in speed
    assert speed.count("  sign: -\n") == 6


@pytest.mark.slow
@pytest.mark.parametrize("interleave", [0, 1])
def test_clang_builds_the_library_for_apple(interleave):
    options = ("--target=arm64-apple-macos", "-ffreestanding", "-O2", "-Wall", "-Wextra", "-Werror")
    sources = library_sources(["a64"], Offload.NONE)
    kernels = [file for file in sources if file.parent.name == "a64"]
    assert {file.suffix for file in kernels} == {".c", ".S"}
    for file in kernels:
        more = (f"-DSPICULE_INTERLEAVE={interleave}", "-Isw", "-Isw/include", "-o", "/dev/null")
        tools.require("clang").run(*options, *more, "-c", file, cwd=ROOT)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('__asm__("udf 0");', "in main: undefined instruction"),
        ("*(volatile int *)0x30000000 = 0;", "write to unmapped address 0x30000000"),
    ],
    ids=["undefined", "unmapped"],
)
def test_a_fault_names_its_cause(tmp_path, body, cause):
    (source := tmp_path / "fault.c").write_text(f"int main(void) {{ {body} return 0; }}\n")
    with pytest.raises(ToolError, match=cause):
        console_of(System(A53), firmware.link_program(System(A53), [source]))


@pytest.mark.slow
def test_the_dma_absorbs_and_copies():
    system = replace(System(A53), dma=True, gaussian=True)
    assert console_of(system, firmware.build_program(system, "verify")).endswith("Passed.\n")


@pytest.mark.slow
def test_an_estimate_follows_dependences_and_the_core():
    chain = kernel_estimates.estimate(["mul v0.4s, v0.4s, v1.4s"] * 100)
    apart = kernel_estimates.estimate([f"mul v{n % 16}.4s, v31.4s, v31.4s" for n in range(100)])
    assert chain.cortex_a53 > 5 * apart.cortex_a53
    assert 100 <= apart.cortex_a53 < 110 < 200 <= apart.cortex_a72


@pytest.mark.slow
def test_bench_gives_instructions_for_operations_and_cycles_for_kernels(spicule_on):
    def bench(*options):
        argv = ("--core", "a53", "--scheme", "ml-dsa-44", "--keys", "1", "--json", *options)
        records = json.loads(spicule_on(connect, "bench", *argv).out)
        return {each["operation"]: each for each in records}

    neon, portable = bench(), bench("--no-neon")
    assert {(each["basis"], each["bus"]) for each in neon.values()} == {("estimate", "axil")}
    assert (neon["sign"]["unit"], neon["ntt"]["unit"]) == ("instructions", "cycles")
    # 256 butterflies on vectors, with three multiplies each.
    assert 768 < neon["ntt"]["instructions"] < neon["ntt"]["cycles"] < portable["ntt"]["cycles"]
    assert neon["ntt"]["cortex_a72_cycles"] > 2 * 768
    assert neon["pack-z"]["instructions"] < portable["pack-z"]["instructions"]  # A tail call.
    assert neon["verify"]["cycles"] < portable["verify"]["cycles"]
