"""The library from a user's CMake project."""

import json
import os
import re
import shlex
import subprocess
import sys
import tarfile
from itertools import cycle
from pathlib import Path

import pytest

import clang_library
from cmake_builds import (
    BARE_METAL,
    INPUTS,
    WARNINGS,
    clang_for,
    configure,
    core_option,
    gcc_for,
    library,
    make,
    options_of,
)
from spicule import firmware, tools
from spicule.algorithms import Family
from spicule.audit import tracking
from spicule.audit.findings import Report
from spicule.commands.audit import PROGRAMS
from spicule.config import CORES, Memory, Offload, Products, SoftwareKeccak, System
from spicule.errors import ToolError
from spicule.firmware.compiler import cross_compiler
from spicule.firmware.sources import SW, library_sources
from spicule.simulator import Simulation
from spicule.sources import ROOT

M4 = CORES["m4"]
EXAMPLE = ROOT / "examples/cmake"
OPTIONS = [
    {"offload": Offload.NONE, "software_keccak": SoftwareKeccak.COMPACT},
    {"offload": Offload.PERMUTE, "products": Products.NTT, "memory": Memory.SMALL},
    {"offload": Offload.SPONGE, "dma": True, "verify_only": True},
    {"offload": Offload.SAMPLE, "gaussian": True, "slots": 5},
]
HARD_FLOAT = {
    "m4": "-mcpu=cortex-m4 -mthumb -mfpu=fpv4-sp-d16 -mfloat-abi=hard",
    "m55": "-mcpu=cortex-m55 -mthumb -mfloat-abi=hard",
}


@pytest.fixture(scope="module")
def commands(tmp_path_factory):
    """`commands(compiler, options)` is the command line for each source, with nothing built."""
    builds = {}

    def get(compiler, options, source=ROOT):
        key = repr((compiler, source))
        build = builds.setdefault(key, tmp_path_factory.mktemp("cmake"))
        configure(source, build, compiler | options | {"CMAKE_EXPORT_COMPILE_COMMANDS": True})
        entries = json.loads((build / "compile_commands.json").read_text())
        return {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}

    return get


def settings(gcc, flags):
    """The library's options as its code sees them, defaults included."""
    flags = [flag for flag in flags if flag.startswith("-DSPICULE_") and "_BASE" not in flag]
    headers = ("-include", SW / "common/offload.h", "-include", SW / "common/profile.h")
    return sorted(gcc.run(*flags, *headers, "-dM", "-E", "-xc", os.devnull).splitlines())


def code_of(system, archive):
    """The contents of every section of code or data."""
    dump = cross_compiler(system).companion("objdump").run("--full-contents", archive)
    return sorted(re.findall(r"section \.(?:text|s?rodata|s?data).*\n(?: .*\n)+", dump))


def run_example(build, system):
    with Simulation(system, build / "example.elf") as simulation:
        assert simulation.wait() == 0
        assert simulation.console == "The signature is valid.\n"


@pytest.mark.parametrize("core", CORES.values(), ids=CORES)
def test_it_takes_the_sources_and_settings_of_spicule_build(commands, core):
    for options in OPTIONS:
        system = System(core, **options)
        lines = commands(gcc_for(core), options_of(system) | core_option(system))
        assert sorted(lines) == library_sources(system.kernel_folders, system.offload)
        compiler = cross_compiler(system)
        assert settings(compiler.tool, lines[min(lines)]) == settings(compiler.tool, compiler.flags)


def test_the_example_runs_with_the_code_of_spicule_build(tmp_path):
    """It is C++ under the hard-float ABI, with flags that must not reach the library."""
    tools.require("arm-gcc")
    debug = {"CMAKE_BUILD_TYPE": "Debug", "CMAKE_C_FLAGS_DEBUG": f"-Og -fno-inline {WARNINGS}"}
    configure(EXAMPLE, tmp_path, debug | {"CMAKE_TOOLCHAIN_FILE": "cortex-m4.cmake"})
    make(tmp_path)
    run_example(tmp_path, System())
    (archive,) = tmp_path.rglob("libspicule.a")
    expected = code_of(System(), firmware.build_library(System()))
    assert len(expected) > 100
    assert code_of(System(), archive) == expected


def user_project(folder, before=""):
    """Fetches an archive that holds no Python, into a folder with an awkward name."""
    project = folder / "Zoë's project"
    project.mkdir()
    with tarfile.open(project / "spicule.tar", "w") as archive:
        for part in INPUTS:
            archive.add(part, f"spicule/{part.name}")
    (project / "main.c").write_text(
        "#include <spicule/sha3.h>\n"
        "int main(void) { uint8_t d[32]; return spicule_sha3_256(d, 0, 0) || d[0] != 0xa7; }\n"
    )
    (project / "CMakeLists.txt").write_text(f"""
        cmake_minimum_required(VERSION 3.21...3.24)
        project(user C)
        {before}
        include(FetchContent)
        FetchContent_Declare(spicule URL "${{CMAKE_SOURCE_DIR}}/spicule.tar")
        FetchContent_MakeAvailable(spicule)
        add_executable(user main.c)
        target_link_libraries(user spicule::spicule)
    """)
    return project


@pytest.mark.slow
def test_a_fetched_archive_builds_for_this_machine(tmp_path):
    project = user_project(tmp_path)
    configure(project, project / "build", {"CMAKE_C_COMPILER": tools.require("cc").path})
    make(project / "build")
    assert subprocess.run(project / "build/user").returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("base", "symbol"), [("", b"spicule_keccak_permute"), ("0x50000000", b"__atomic_exchange_1")]
)
def test_the_portable_kernels_link_on_a_cortex_m0(tmp_path, base, symbol):
    project, flags = user_project(tmp_path), "-mcpu=cortex-m0plus -mthumb"
    variables = {"CMAKE_EXE_LINKER_FLAGS": "-nostartfiles -Wl,--entry=main", "SPICULE_BASE": base}
    configure(project, project / "build", gcc_for(M4, flags) | variables)
    make(project / "build")
    assert symbol in (project / "build/user").read_bytes()


def test_a_projects_own_options_and_variables_count(tmp_path):
    before = "add_compile_options(-mcpu=cortex-m3 -mthumb)\nset(SPICULE_BASE 0x40010000)"
    project = user_project(tmp_path, before)
    gcc = BARE_METAL | {"CMAKE_C_COMPILER": tools.require("arm-gcc").path}
    output = configure(project, project / "build", gcc | {"CMAKE_EXPORT_COMPILE_COMMANDS": True})
    assert "m3 kernels, offload sample" in output
    commands = (project / "build/compile_commands.json").read_text()
    assert "-DSPICULE_BASE=0x40010000u" in commands
    assert "arch/m3/ntt.S" in commands


@pytest.mark.parametrize(
    ("flags", "kernels"),
    [
        (HARD_FLOAT["m55"], "m55"),
        ("-mcpu=cortex-m55 -mfloat-abi=soft", "m4"),
        ("-mcpu=cortex-m33+nodsp", "m3"),
        ("-mcpu=cortex-m0plus", "portable"),
    ],
)
def test_the_flags_choose_the_kernels(tmp_path, flags, kernels):
    assert f"{kernels} kernels, offload none" in configure(ROOT, tmp_path, gcc_for(M4, flags))


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"CMAKE_C_FLAGS": ""}, "no -mcpu"),
        ({"SPICULE_CORE": "m5"}, "one of: portable, m3, m4"),
        ({"SPICULE_OFFLOAD": "3"}, "one of: none, permute"),
        ({"SPICULE_OFFLOAD": "sponge"}, "the accelerator's address"),
        ({"SPICULE_SLOTS": 33}, "from 2 to 32"),
        ({"SPICULE_DMA": True}, "SPICULE_DMA needs"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, variables, message):
    with pytest.raises(ToolError) as failure:
        configure(ROOT, tmp_path, gcc_for(M4) | variables)
    assert message in " ".join(str(failure.value).split())


def test_the_zephyr_module_follows_kconfig_and_the_devicetree(commands):
    kconfig = {"CONFIG_SPICULE": "y", "CONFIG_SPICULE_CORE": "m4"}
    kconfig |= {"CONFIG_SPICULE_SMALL_MEMORY": "y", "CONFIG_MULTITHREADING": "y"}
    project, gcc = Path(__file__).with_name("zephyr_stand_in"), tools.require("arm-gcc")
    for nodes, system in [
        ("", System(offload=Offload.NONE, memory=Memory.SMALL)),
        ("/off;/on", System(slots=4, dma=True, memory=Memory.SMALL)),
    ]:
        lines = commands(gcc_for(M4), kconfig | {"NODES": nodes}, project)
        hooks = [ROOT / "zephyr/hooks.c"] if nodes else []
        assert sorted(lines) == library_sources(M4.kernel_folders, system.offload) + hooks
        line = lines[min(lines)]
        assert settings(gcc, line) == settings(gcc, cross_compiler(system).flags)
        assert [flag for flag in line if flag.startswith("-O")] == ["-Os", "-O2"]
        assert ("-DSPICULE_BASE=0x40020000u" in line) == bool(nodes)


@pytest.mark.slow
@pytest.mark.parametrize(
    "system",
    [System(core, **options) for core, options in zip(2 * [*CORES.values()], cycle(OPTIONS))],
    ids=lambda system: f"{system.core.name}-{system.offload}",
)
def test_gcc_gives_the_code_of_spicule_build_and_clang_builds_too(system):
    core = system.core
    variables = options_of(system) | core_option(system)
    ours = library(gcc_for(core, HARD_FLOAT.get(core.name)) | variables)
    theirs = firmware.build_library(system)
    assert code_of(system, ours) == code_of(system, theirs)
    assert b"clang version" in library(clang_for(core) | variables).read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("compiler", "flags", "core"),
    [
        ("gcc", "-mcpu=cortex-m4+nofp -mthumb -mfloat-abi=soft", "m4"),
        ("gcc", "-mcpu=cortex-m7 -mthumb -mfloat-abi=softfp", "m4"),
        ("gcc", "-mcpu=cortex-m33+nodsp -mthumb", "m55"),
        ("gcc", HARD_FLOAT["m55"], "m55"),
        ("clang", "-mcpu=cortex-m3", "m3"),
        ("clang", HARD_FLOAT["m4"], "m4"),
        ("clang", HARD_FLOAT["m55"], "m55"),
    ],
)
def test_the_example_runs_under_other_flags(tmp_path, compiler, flags, core):
    """`core` runs it. Under Clang, LLD links it, with GCC's C library."""
    gcc = tools.require("arm-gcc")
    if compiler == "gcc":
        variables = gcc_for(M4, flags) | {"CMAKE_CXX_COMPILER": gcc.path}
    else:
        variables = clang_for(CORES[core], flags)
        archives = [gcc.run(*flags.split(), f"-print-file-name=lib{n}.a") for n in ("c", "gcc")]
        folders = " ".join(f"-L{Path(archive).parent}" for archive in archives)
        variables |= {
            "CMAKE_CXX_COMPILER": variables["CMAKE_C_COMPILER"],
            "CMAKE_CXX_COMPILER_TARGET": variables["CMAKE_C_COMPILER_TARGET"],
            "CMAKE_EXE_LINKER_FLAGS": f"-fuse-ld=lld {folders}",
        }
    variables["CMAKE_CXX_FLAGS"] = variables["CMAKE_C_FLAGS"] + " -fno-exceptions"
    configure(EXAMPLE, tmp_path, variables)
    make(tmp_path)
    run_example(tmp_path, System(CORES[core]))


@pytest.mark.slow
def test_clangs_library_passes_the_tests_of_signing_verifying_and_hashing():
    files = [f"tests/sw/test_{name}.py" for name in ("mldsa_signing", "mldsa_verifying", "sha3")]
    command = [sys.executable, "-m", "pytest", "-n0", "-p", "clang_library", "-k", "not native"]
    path = os.pathsep.join(str(ROOT / folder) for folder in ("sim", "tests"))
    subprocess.run([*command, *files], cwd=ROOT, env=os.environ | {"PYTHONPATH": path}, check=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("core", "family", "options"),
    [
        ("m3", Family.ML_DSA, {"offload": Offload.NONE, "memory": Memory.SMALL}),
        ("m4", Family.ML_DSA, {"memory": Memory.SMALL}),
        ("m55", Family.ML_DSA, {"offload": Offload.NONE}),
        ("vexriscv", Family.ML_DSA, {}),
        ("vexriscv", Family.ML_DSA, {"memory": Memory.SMALL}),
        ("m3", Family.HAETAE, {}),
        ("m4", Family.HAETAE, {"gaussian": True}),
        ("m55", Family.HAETAE, {"offload": Offload.NONE}),
        ("vexriscv", Family.HAETAE, {}),
    ],
)
def test_clangs_library_passes_the_audit(monkeypatch, core, family, options):
    monkeypatch.setattr(firmware, "build_library", clang_library.build_library)
    system = System(CORES[core], **options)
    program = tracking.link(system, [PROGRAMS[family]])
    assert b"clang version" in program.path.read_bytes()
    assert tracking.audit(system, program) == Report({}, None)
