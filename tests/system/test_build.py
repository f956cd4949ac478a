"""`spicule build`, run from a copy of the sources in a folder with an awkward name."""

import errno
import os
import shutil
import subprocess
import sys

import pytest
from elftools.elf.elffile import ELFFile

from spicule import firmware, tools
from spicule.config import CORES, Offload, System
from spicule.firmware.sources import SW, library_sources
from spicule.sources import ROOT

# The launcher installs none of these for `build`.
BUILD_ALONE = """
import runpy, sys
for name in ("asn1crypto", "cryptography", "elftools", "numpy", "pytest", "rattler"):
    sys.modules[name] = None
runpy.run_module("spicule")
"""

USER_PROGRAM = """
#include <spicule/mldsa.h>
uint8_t pk[4096], sk[8192], seed[32];
float scale(float x) { return 3 * x; }
int main(void) { return spicule_mldsa44_keygen(pk, sk, seed); }
"""


class Checkout:
    def __init__(self, folder):
        self.root, self.cache = folder / "Zoë's #1 $copy", folder / "a cache"
        for part in ("sw", "sim/spicule"):
            shutil.copytree(ROOT / part, self.root / part)

    def run(self, out):
        return subprocess.run(
            [sys.executable, "-c", BUILD_ALONE, "build", "--out", out],
            env=os.environ
            | {"PYTHONPATH": str(self.root / "sim"), "SPICULE_CACHE": str(self.cache)},
            capture_output=True,
            text=True,
        )

    def build(self, out):
        result = self.run(out)
        assert (result.returncode, result.stderr) == (0, "")
        return out


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return Checkout(tmp_path_factory.mktemp("build"))


@pytest.fixture(scope="module")
def out(checkout):
    return checkout.build(checkout.root.parent / "out put" / "new")


@pytest.fixture
def add_source(checkout, out):
    """Writes files under the copy's sw/ for the length of a test."""
    files = set()

    def add(name, text):
        files.add(checkout.root / "sw" / name)
        (checkout.root / "sw" / name).write_text(text)

    yield add
    for file in files:
        file.unlink()


def test_it_gives_the_library_the_headers_and_the_programs(out):
    folders = {"board", "include", "spicule_adapters"}
    assert set(os.listdir(out)) == {*folders, "demo.elf", "libspicule.a", "server.elf"}
    assert sorted(os.listdir(out / "include/spicule")) == sorted(os.listdir(SW / "include/spicule"))
    with (out / "demo.elf").open("rb") as file:
        assert ELFFile(file).get_machine_arch() == "ARM"


def test_another_folder_and_cache_give_the_same_bytes(checkout, out):
    for product in (firmware.build_library(System()), firmware.build_program(System(), "demo")):
        content = (out / product.name).read_bytes()
        assert content == product.read_bytes()
        assert bytes(checkout.root.parent) not in content
    toolchain = tools.require("arm-gcc").path.resolve().parents[1]
    assert bytes(toolchain / "lib") not in (out / "libspicule.a").read_bytes()


@pytest.mark.parametrize("abi", ["soft", "softfp", "hard"])
def test_a_users_program_links_under_each_float_abi(out, tmp_path, abi):
    (tmp_path / "main.c").write_text(USER_PROGRAM)
    flags = ["-mcpu=cortex-m4", "-mthumb", "-mfpu=fpv4-sp-d16", f"-mfloat-abi={abi}"]
    flags += ["-nostartfiles", "-Wl,--entry=main,--fatal-warnings", "-I", out / "include"]
    whole = ["-Wl,--whole-archive", out / "libspicule.a", "-Wl,--no-whole-archive"]
    tools.require("arm-gcc").run(*flags, "main.c", *whole, "-o", "main.elf", cwd=tmp_path)
    with (tmp_path / "main.elf").open("rb") as file:
        symbols = ELFFile(file).get_section_by_name(".symtab")
        assert symbols.get_symbol_by_name("spicule_mldsa44_keygen")


@pytest.mark.parametrize("adapter", ["pqclean", "mldsa_native"])
def test_an_adapter_compiles_from_the_folder_alone(out, tmp_path, adapter):
    folder = out / "spicule_adapters" / adapter
    includes = ["-I", out / "include", "-I", folder, "-I", ROOT / "examples/adapters"]
    tools.require("arm-gcc").run("-fsyntax-only", *includes, *folder.glob("*.c"), cwd=tmp_path)
    assert sorted(os.listdir(folder.parent)) == sorted(os.listdir(SW / "adapters"))


def test_an_edit_to_an_included_file_is_never_missed(checkout, add_source, tmp_path):
    add_source("xof/added.c", '#include "a #$.h"\nconst char spicule_added[] = TEXT;\n')
    add_source("arch/m4/added.S", '.section .rodata\n.include "arch/m4/added.inc"\n')
    for word in ("first", "other"):
        add_source("xof/a #$.h", f'#define TEXT "{word} in C"\n')
        add_source("arch/m4/added.inc", f'.ascii "{word} in assembly"\n')
        library = (checkout.build(tmp_path) / "libspicule.a").read_bytes()
        assert f"{word} in C".encode() in library
        assert f"{word} in assembly".encode() in library
    assert b"first in" not in library


def test_a_warning_fails_the_build_and_is_shown(checkout, add_source, tmp_path):
    add_source("xof/added.c", "int spicule_added(int idle) { return 0; }\n")
    result = checkout.run(tmp_path)
    assert result.returncode == 3
    assert "sw/xof/added.c:1" in result.stderr
    assert "unused parameter" in result.stderr
    assert os.listdir(tmp_path) == []


def test_an_output_folder_that_is_a_file_is_bad_input(tmp_path):
    (tmp_path / "file").write_text("kept")
    result = subprocess.run(
        [sys.executable, "-m", "spicule", "build", "--out", tmp_path / "file"],
        capture_output=True,
        text=True,
    )
    assert result.returncode == 2
    assert result.stderr == f"spicule: cannot make the folder {tmp_path / 'file'}: File exists\n"
    assert (tmp_path / "file").read_text() == "kept"


def test_a_full_disk_leaves_the_last_build_whole(spicule_on, monkeypatch, tmp_path):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (tmp_path / "libspicule.a").write_text("kept")
    monkeypatch.setattr(os, "fsync", full)
    result = spicule_on(None, "build", "--out", ".")
    assert (result.status, result.out) == (2, b"")
    assert "No space left" in result.err
    assert [file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()] == [b"kept"]


def test_no_source_is_left_out_of_every_library():
    back_ends = [(), *(core.kernel_folders for core in CORES.values())]
    used = {f for folders in back_ends for o in Offload for f in library_sources(folders, o)}
    parts = ("arch", "haetae", "mldsa", "xof")
    assert used == {f for part in parts for f in (SW / part).rglob("*.[cS]")}


@pytest.mark.parametrize("offload", Offload)
def test_the_library_exports_only_its_own_names_and_needs_only_mem_functions(offload):
    gcc = tools.require("arm-gcc")
    nm = tools.Tool(gcc.path.with_name("arm-none-eabi-nm"), gcc.version, gcc.env)
    library = firmware.build_library(System(offload=offload))

    def names(option):
        lines = nm.run("--extern-only", "--portability", option, library).splitlines()
        return {line.split()[0] for line in lines if not line.endswith(":")}

    exported = names("--defined-only")
    assert "spicule_mldsa44_sign" in exported
    assert {name for name in exported if not name.startswith("spicule_")} == set()
    assert names("--undefined-only") - exported <= {"memcmp", "memcpy", "memmove", "memset"}
