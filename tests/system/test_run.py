"""`spicule run`, on programs of a user's own."""

import hashlib
import json
import os
import re
import signal
import struct
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from command_support import start
from example_support import copy_example, make
from simulator_programs import link
from spicule import firmware, tools
from spicule.config import CORES, TIMED_CORES, System
from spicule.profiling import speedscope

EVERY_CORE = [
    pytest.param(name, marks=[] if name == "m4" else [pytest.mark.slow]) for name in CORES
]

ECHO = """
#include "boards/board.h"
int total;
__attribute__((noipa)) int add(int term) { return total += term; }
int main(void)
{
    for (char letter[2] = {0};;) {
        board_read(letter, 1);
        board_print(letter);
        if (*letter == 'x') return add(add(128));
        if (*letter == 'f') return *(volatile int *)0x60000000;
        if (*letter == 'l') for (;;) add(1);
    }
}
"""


@pytest.fixture
def command(spicule_on):
    return lambda *argv: spicule_on(None, *argv)


@contextmanager
def started(*argv, given=b""):
    with start("run", *argv, cwd=None, text=True) as process:
        process.stdin.buffer.write(given)
        process.stdin.flush()
        try:
            yield process
        finally:
            process.kill()


def figure(pattern, text):
    return int(re.search(pattern.replace("#", r"([\d,]+)"), text)[1].replace(",", ""))


def stacks_of(profile, frames):
    """Cycles by call stack. Like speedscope's importer, it takes only well-nested events."""
    cycles = Counter()
    if profile["type"] == "sampled":
        for sample, weight in zip(profile["samples"], profile["weights"], strict=True):
            cycles[tuple(frames[index]["name"] for index in sample)] += weight
        return cycles
    stack, now = [], profile["startValue"]
    for event in profile["events"]:
        assert now <= event["at"] <= profile["endValue"]
        cycles[tuple(stack)] += event["at"] - now
        now, name = event["at"], frames[event["frame"]]["name"]
        if event["type"] == "O":
            stack.append(name)
        else:
            assert stack.pop() == name
    assert not stack
    del cycles[()]
    return +cycles


def read_profiles(path):
    document = json.loads(Path(path).read_text())
    return [stacks_of(profile, document["shared"]["frames"]) for profile in document["profiles"]]


@pytest.mark.parametrize("core", EVERY_CORE)
def test_the_example_builds_from_the_output_of_build_and_is_profiled(command, tmp_path, core):
    copy_example("own_program", tmp_path)
    assert command("build", "--core", core, "--out", "Zoë's build").status == 0
    make(tmp_path, "SPICULE=Zoë's build")
    options = "--profile", "a profile.json", "--keccak-symbol", "own_keccak_f1600"
    result = command("run", "--core", core, *options, "program.elf")
    assert result.status == 0, result.err
    digest = hashlib.shake_256(bytes(i % 256 for i in range(1000))).hexdigest(32)
    assert result.lines[::2] == [f"digest {digest}", "status 0"]

    totals, timeline, busy, waiting = read_profiles("a profile.json")
    total = figure("\n# cycles, ", result.err)
    assert totals.total() == timeline.total() == total
    assert 0 < busy.total() == figure("busy for #", result.err) < total
    waits = sum(cycles for stack, cycles in totals.items() if stack[-1] == speedscope.WAITING)
    assert 0 < waiting.total() == waits == figure("waited for it for #", result.err) < busy.total()

    def inside(function):
        return sum(cycles for stack, cycles in totals.items() if function in stack)

    # The firmware's own counter also sees the arguments being set up.
    surplus = figure("took #", result.lines[1]) - inside("spicule_mldsa44_sign")
    assert 0 < surplus < 400 if core in TIMED_CORES else -total < surplus < 0  # Only instructions.
    assert figure(": # calls of", result.err) == 1000 // 136 + 1
    offloaded = figure("a call takes #", result.err)
    assert figure("would take #", result.err) == total - inside("own_keccak_f1600") + 8 * offloaded


@pytest.mark.parametrize(
    ("given", "options", "status", "words"),
    [
        ("abx", [], 1, "add  "),  # 256, whose low byte would say success
        ("af", [], 3, "in main: bus fault: read of unmapped address 0x60000000"),
        ("l", ["--cycles", "50000"], 0, "Stopped by --cycles"),
        pytest.param("l", ["--cycles", "4000000"], 0, "timelines end", marks=pytest.mark.slow),
        pytest.param("a", [], 3, "waits for more input than there is", marks=pytest.mark.slow),
    ],
)
def test_each_ending_gives_its_status_and_a_profile(tmp_path, given, options, status, words):
    options = "--offload", "none", "--profile", tmp_path / "profile", *options
    with started(link(ECHO), *options, given=given.encode()) as process:
        out, err = process.communicate()
    assert (process.returncode, out) == (status, given), err
    assert words in err
    totals, timeline = read_profiles(tmp_path / "profile")
    assert totals.total() == figure("\n# cycles, ", err)
    assert ("The timelines end at" in err) == (timeline != totals)


@pytest.mark.slow
def test_ctrl_c_keeps_the_profile(tmp_path):
    chatty = ECHO.replace("for (;;) add(1);", 'for (;;) if (add(1) == 200000) board_print("!\\n");')
    with started(link(chatty), "--profile", tmp_path / "profile", given=b"l") as process:
        assert process.stdout.readline() == "l!\n"
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert process.returncode == 130
    assert read_profiles(tmp_path / "profile")[0].total() == figure("\n# cycles, ", err)


@pytest.mark.slow
def test_constructors_the_heap_and_hard_floats(command):
    Path("main.c").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\nvolatile float scale;\n"
        "__attribute__((constructor)) void fpu(void) { *(volatile int *)0xe000ed88 = 15 << 20; }\n"
        "int main(void) { scale = 2.5f; void *all = malloc(1 << 20), *some = malloc(99);\n"
        '  printf("%d %d %d", (int)(4 * scale), !all, !some); exit(7); }\n'
    )
    assert command("build", "--out", ".").status == 0
    board = "@board/flags", "-Tboard/link.ld", "board/board.o"
    tools.require("arm-gcc").run(*board, "-mfloat-abi=hard", "main.c", "-o", "main.elf")
    assert command("run", "main.elf")[:2] == (7, b"10 1 0")


def test_build_keeps_a_board_folder_of_the_users(refusal):
    Path("board").mkdir()
    Path("board/link.ld").write_text("mine")
    assert "link.ld is not Spicule's" in refusal("build", "--out", ".")
    assert (os.listdir(), Path("board/link.ld").read_text()) == (["board"], "mine")


def test_what_cannot_run_is_refused_with_the_reason(refusal):
    elf = link(ECHO)
    content = elf.read_bytes()
    Path("empty").touch()
    Path("short.elf").write_bytes(content[:2000])
    Path("own.elf").write_bytes(content)
    Path("main.c").write_text("int main(void) { return 0; }")
    gcc = tools.require("arm-gcc")
    for name, *flags in [
        ("main.o", "-mcpu=cortex-m4", "-c"),
        ("stripped.elf", "-mcpu=cortex-m4", "-s"),
        ("stm32.elf", "-mcpu=cortex-m4", "-Wl,-Ttext=0x08000000"),
        ("offset.elf", "-mcpu=cortex-m4", "-Wl,-Ttext=0x20000"),
        ("m55.elf", "-mcpu=cortex-m55"),
        ("a7.elf", "-mcpu=cortex-a7"),
    ]:
        gcc.run("-mthumb", "-nostdlib", "-Wl,--entry=main", *flags, "main.c", "-o", name)
    for words, *argv in [
        ("cannot read missing: No such file", "missing"),
        ("Is a directory", "."),
        ("empty is not an ELF file", "empty"),
        ("main.c is not an ELF file", "main.c"),
        ("short.elf is a damaged ELF file", "short.elf"),
        ("(64-bit), not for the Cortex-M4", sys.executable),
        ("not a linked program", "main.o"),
        ("is stripped", "stripped.elf"),
        ("at 0x08000000, but this platform has FLASH 0x00000000 to 0x000fffff", "stm32.elf"),
        ("nothing at address 0", "offset.elf"),
        ("built for Armv8.1-M, not for the Cortex-M4: try --core m55", "m55.elf"),
        ("no Cortex-M", "a7.elf"),
        ("built for Armv7E-M, not for the Cortex-M3: try --core m4", elf, "--core", "m3"),
        ("no function ad; it has add", elf, "--keccak-symbol", "ad"),
        ("offload none has none", elf, "--offload", "none", "--waves", "w.fst"),
        ("a file of its own", elf, "--waves", "same", "--profile", "same"),
        ("it is the program", "own.elf", "--profile", "own.elf"),
        ("its folder does not exist", elf, "--profile", "no/profile"),
    ]:
        assert words in refusal("run", *argv)


@pytest.mark.slow
@pytest.mark.parametrize("core", ["m4", "vexriscv"])
def test_waves_cover_the_run_and_leave_its_cycles_alone(command, core):
    elf = firmware.build_program(System(CORES[core]), "demo")
    plain = command("run", "--core", core, elf)
    result = command("run", "--core", core, "--waves", "the waves.fst", elf)
    assert (result.status, result.out) == (0, plain.out)
    assert os.listdir() == ["the waves.fst"]
    header = struct.unpack(">BQQQdQQQ", Path("the waves.fst").read_bytes()[:57])
    kind, _, _, end, _, _, scopes, signals = header
    assert kind == 0 and scopes > 5 and signals > 100
    assert 0.9 < end / 10 / figure("\n# cycles, ", result.err) < 1.001


def listening_addresses(port):
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return [row[1][:8] for row in rows if row[1].endswith(f":{port:04X}") and row[3] == "0A"]


def build_echo(command, core):
    """The arguments that run it."""
    system = "--core", core, "--offload", "none"
    assert command("build", *system, "--out", ".").status == 0
    Path("echo.c").write_text(ECHO.replace("boards/", "board/"))
    board = "@board/flags", "-Tboard/link.ld", "board/board.o"
    tools.require(CORES[core].compiler).run(*board, "-O2", "-g", "echo.c", "-o", "echo.elf")
    return "echo.elf", *system


def debug(echo, given, *commands):
    """What GDB prints, and the command's status and standard error."""
    with started("--gdb-port", "0", *echo, given=given) as process:
        port = next(int(line.split(":")[-1]) for line in process.stderr if "GDB" in line)
        assert listening_addresses(port) == ["0100007F"]
        script = [f"target remote 127.0.0.1:{port}", *commands]
        script = [word for line in script for word in ("-ex", line)]
        log = tools.require("gdb").run("-nx", "-batch", echo[0], *script)
        return log, process.wait(), process.stderr.read()


@pytest.mark.slow
@pytest.mark.parametrize("core", TIMED_CORES)
def test_gdb_breaks_steps_and_watches_in_no_modelled_time(command, core):
    echo = build_echo(command, core)
    commands = "break add", "continue", "backtrace", "stepi", "delete", "watch total", "continue"
    log, status, err = debug(echo, b"x", *commands, "monitor cycles", "delete", "continue")
    assert re.search(r"#0 +add \(term=(term@entry=)?128\).*\n#1 .* main ", log), log
    assert "New value = 128" in log and "exited" in log
    with started(*echo, given=b"x") as p:
        assert figure("\n# cycles, ", p.communicate()[1]) == figure("\n# cycles, ", err)
    assert status == p.returncode == 1


@pytest.mark.slow
def test_gdb_changes_the_program_and_stops_at_a_fault(command):
    echo = build_echo(command, "m4")
    commands = "break add", "continue", "set $r0 = 2", "set var total = 1", "delete", "continue"
    assert debug(echo, b"x", *commands)[1] == 6
    log, status, _ = debug(echo, b"f", "continue", "backtrace", "kill")
    assert "SIGSEGV" in log and re.search(r"#0 .*main ", log), log
    assert status == 3
