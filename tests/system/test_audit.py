"""The audit finds each planted leak, on its line, and nothing else."""

import os
import re
from dataclasses import replace
from pathlib import Path

import pytest

from spicule import cli
from spicule.algorithms import Family
from spicule.audit import portable, rv32, tracking
from spicule.audit.findings import Leak
from spicule.audit.thumb.translator import RULES
from spicule.commands import audit as audit_command
from spicule.config import A53, CORES, VEXRISCV, Offload, Products, SoftwareKeccak, System
from spicule.errors import ToolError
from spicule.firmware.compiler import cross_compiler
from spicule.sources import ROOT

PROGRAMS = Path(__file__).resolve().parent / "audit_programs"
SOFTWARE = System(offload=Offload.NONE)


def planted(source, core=None):
    """The function, line and kind of each leak that a comment in `source` names."""
    leaks, function = set(), None
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if match := re.match(r"PLANT\((\w+)\)", line):
            function = f"spicule_{match[1]}"
        match = re.search(r"(?:@|/\*) ([A-Z]+)(?: on (\w+))?(?: \*/)?$", line)
        if match and match[2] in (None, core):
            leaks.add((source.name, number, function, Leak[match[1]]))
    assert leaks
    return leaks


def found(report):
    assert report.gap is None
    return {(Path(one.file).name, one.line, one.function, one.leak) for one in report.findings}


def track(system, *sources):
    return tracking.audit(system, tracking.link(system, sources))


@pytest.mark.parametrize("core", ["m3", "m4", "m55"])
def test_leaks_in_assembly(core):
    source = PROGRAMS / "leaks.S"
    report = track(replace(SOFTWARE, core=CORES[core]), source, PROGRAMS / "call_planted.c")
    assert found(report) == planted(source, core)


def test_leaks_in_rv32_assembly():
    source = PROGRAMS / "leaks_rv32.S"
    assert found(track(System(VEXRISCV), source, PROGRAMS / "call_planted.c")) == planted(source)


@pytest.mark.slow
def test_leaks_in_a64_assembly():
    source = PROGRAMS / "leaks_a64.S"
    assert found(track(System(A53), source, PROGRAMS / "call_planted.c")) == planted(source)


@pytest.mark.slow
def test_a_misaligned_access_to_a_device_stops_the_audit(tmp_path):
    body = '__asm__ volatile("ldr q0, [%0]" :: "r"(0x50000008ul) : "v0");'
    with pytest.raises(ToolError, match="misaligned access to Device memory"):
        track(System(A53), program(tmp_path, body))


def test_each_rv32_rule_gives_the_result_of_the_rtl(monkeypatch):
    source = PROGRAMS / "instructions_rv32.c"
    rules = {*rv32.ARITHMETIC, *rv32.IMMEDIATE, *rv32.BRANCHES}
    assert rules <= set(re.findall(r"[A-Z]\((\w+)\)", source.read_text()))
    assert found(track(System(VEXRISCV), source)) == set()
    monkeypatch.setitem(rv32.ARITHMETIC, "mulhsu", rv32.ARITHMETIC["mulh"])
    with pytest.raises(ToolError, match="different results"):
        track(System(VEXRISCV), source)


@pytest.mark.parametrize("core", ["m4", "vexriscv", pytest.param("a53", marks=pytest.mark.slow)])
@pytest.mark.parametrize("dma", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_leaks_through_the_accelerator(core, dma):
    source = PROGRAMS / "accelerator_leaks.c"
    assert found(track(System(CORES[core], dma=dma), source)) == planted(source)


def test_leaks_in_c():
    source = PROGRAMS / "portable_leaks.c"
    assert found(track(SOFTWARE, source)) == planted(source)


@pytest.mark.parametrize("level", portable.LEVELS)
def test_leaks_in_c_under_valgrind(level):
    source = PROGRAMS / "portable_leaks.c"
    assert found(portable.audit(Products.SPARSE, level, [source])) == planted(source)


@pytest.mark.parametrize("level", portable.LEVELS)
def test_a_shallow_wipe_on_the_host(level):
    source = PROGRAMS / "shallow_wipe.c"
    [(file, line, _, leak)] = planted(source)
    report = portable.audit(Products.SPARSE, level, [source])
    assert found(report) == {(file, line, "spicule_wipe_to", leak)}


def program(folder, body):
    source = folder / "program.c"
    source.write_text(
        f'#include "{tracking.PROGRAM / "audit.h"}"\nstatic int word;\n'
        f"int main(void) {{\naudit_buffers(&word, 4);\n{body}\nreturn 0;\n}}\n"
    )
    return source


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `spicule audit`, with another program in the place of its own if one is given."""
    monkeypatch.setattr(cli, "unwind_on_signals", lambda: None)

    def run(*options, source=None):
        if source:
            monkeypatch.setitem(audit_command.PROGRAMS, Family.ML_DSA, source)
            options = (*options, "--family", "ml-dsa")
        return cli.main(["audit", *options]), *capsys.readouterr()

    return run


def test_a_finding_is_status_1_and_names_its_place(command):
    source = PROGRAMS / "portable_leaks.c"
    status, out, _ = command("--offload", "none", source=source)
    line = min(number for _, number, _, _ in planted(source))
    place = f"{source.relative_to(ROOT)}:{line}: in spicule_branch: a branch depends on a secret"
    assert status == 1
    assert out.count(place) == out.count(": 4 findings\n") == 3


@pytest.mark.parametrize(
    ("part", "body", "cause"),
    [
        ("firmware", '__asm__ volatile("usad8 r0, r0, r0");', "usad8 r0, r0, r0 in main, "),
        ("firmware", "audit_expect_secret(&word, 4);", "a secret result came out as public"),
        ("firmware", "return 7;", "ended with status 7"),
        ("portable", "audit_expect_secret(&word, 4);", "failed with status 100"),
    ],
)
def test_a_run_that_proves_nothing_is_status_3(command, tmp_path, part, body, cause):
    status, out, err = command("--offload", "none", "--only", part, source=program(tmp_path, body))
    assert (status, out) == (3, "")
    assert cause in err


def test_a_wrong_rule_stops_the_audit(monkeypatch, tmp_path):
    monkeypatch.setitem(RULES, "rbit", RULES["clz"])
    body = '__asm__("rbit %0, %1" : "=r"(word) : "r"(5)); audit_result(&word, 4);'
    with pytest.raises(ToolError, match="different results"):
        track(SOFTWARE, program(tmp_path, body))


def test_the_list_gives_each_mark_with_its_line_and_reason(command):
    status, out, _ = command("--list", "--offload", "none")
    assert status == 0
    marks = [line.split(":", 2) for line in out.splitlines()]
    assert {Path(file).suffix for file, _, _ in marks} >= {".S", ".inc"}
    for file, line, reason in marks:
        statement = (ROOT / file).read_text().splitlines()[int(line) - 1 :][:2]
        assert "DECLASSIFY" in statement[0]
        assert f'"{reason.strip()}"' in "".join(statement)


def test_each_public_function_that_takes_a_secret_is_called():
    headers = [f"-include{header}" for header in (ROOT / "sw/include/spicule").glob("*.h")]
    text = cross_compiler(SOFTWARE).run("-E", *headers, "-xc", os.devnull)
    declared = set(re.findall(r"\bint (spicule_\w+)\(", text))
    assert "spicule_mldsa87_sign" in declared
    programs = [tracking.link(SOFTWARE, [source]) for source in audit_command.PROGRAMS.values()]
    uncalled = declared.difference(*(program.symbols for program in programs))
    assert [name for name in uncalled if not re.search("_verify|_mu_init_pk", name)] == []


def test_the_library_is_clean_and_only_thanks_to_its_marks():
    system = System()
    library = tracking.link(system)
    assert found(tracking.audit(system, library)) == set()
    library.marks.clear()
    assert {leak for *_, leak in found(tracking.audit(system, library))} >= {Leak.BRANCH}


@pytest.mark.slow
@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize(
    "system",
    [
        System(offload=Offload.PERMUTE),
        System(offload=Offload.SPONGE),
        System(dma=True),
        replace(SOFTWARE, software_keccak=SoftwareKeccak.COMPACT),
    ],
    ids=["permute", "sponge", "dma", "compact"],
)
def test_the_other_systems_are_clean(system, core):
    system = replace(system, core=CORES[core])
    assert found(tracking.audit(system, tracking.link(system))) == set()


@pytest.mark.slow
@pytest.mark.parametrize("products", Products)
@pytest.mark.parametrize("offload", [Offload.SAMPLE, Offload.NONE])
def test_the_library_is_clean_on_vexriscv(offload, products):
    system = System(VEXRISCV, offload, products=products)
    assert found(tracking.audit(system, tracking.link(system))) == set()


@pytest.mark.slow
@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("offload", ["sample", "none"])
def test_the_library_is_clean_on_the_a53(command, offload, family):
    options = ("--core", "a53", "--offload", offload, "--family", family, "--only", "firmware")
    status, out, _ = command(*options)
    assert (status, out.endswith(": clean\n")) == (0, True), out


@pytest.mark.slow
def test_the_portable_kernels_are_clean_on_the_m4():
    flags = (*SOFTWARE.core.compiler_flags, "-DPORTABLE_KERNELS")  # Builds are cached by flags.
    system = replace(SOFTWARE, core=replace(SOFTWARE.core, kernel_folders=(), compiler_flags=flags))
    assert found(tracking.audit(system, tracking.link(system))) == set()
