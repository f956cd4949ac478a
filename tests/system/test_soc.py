"""The VexRiscv SoC: as RTL in Verilator, in Renode, and the one against the other."""

import hashlib
import json
import struct
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from command_support import REFERENCES, SEED, raw_keys, write_keys
from mps3 import pseudo_terminal
from spicule import firmware
from spicule.algorithms import SCHEMES
from spicule.config import SOC_BOARDS, VEXRISCV, Keccak, Offload, System
from spicule.device import connection
from spicule.device.client import Device, KeyPair
from spicule.device.serial_line import SerialLine
from spicule.device.simulated import connect
from spicule.errors import InputError, ToolError
from spicule.simulator import Simulation
from spicule.soc import layout
from spicule.soc.replay import read_trace, replay

SOC = System(VEXRISCV)
TRIALS = (
    *("load", "store", "jump", "illegal", "recurse", "spin", "sleep_for_ever"),
    *("time_accesses", "hash_interrupted", "time_sleeps", "hash_at", "copy_slot", "hurry"),
)
DMA_ERROR = -7
slow = pytest.mark.slow


def in_renode(system):
    return replace(system, core=VEXRISCV.in_renode)


def trial(name, argument=0, system=SOC, **options):
    """The exit status and the output."""
    elf = firmware.link_program(system, [Path(__file__).with_name("soc_trials.c")])
    with Simulation(system, elf, **options) as simulation:
        simulation.write(struct.pack("<2I", TRIALS.index(name), argument))
        status = simulation.wait()
        assert simulation.console == "Trying.\n"
        return status, simulation.record()[0]


def sign_and_verify(device):
    scheme, (public, private) = SCHEMES["ml-dsa-44"], raw_keys()
    assert device.keygen(scheme, SEED) == KeyPair(public, private)
    message = device.message_to_sign(scheme, private, [b"message" * 99])
    signature = device.sign(scheme, private, message, bytes(32))
    assert signature == REFERENCES["ml-dsa-44"].sign(private, b"message" * 99, deterministic=True)
    assert device.verify(scheme, public, message, signature)
    assert not device.verify(scheme, public, message, bytes([signature[0] ^ 1]) + signature[1:])


@pytest.mark.parametrize(
    ("name", "argument", "cause"),
    [
        ("load", 0x2000_0001, "in load: misaligned load"),
        ("store", 0x2000_0002, "in store: misaligned store"),
        ("illegal", 0, "in illegal: illegal instruction"),
        ("load", 0x3000_0000, "in load: bus fault: read of unmapped address 0x30000000"),
        ("store", layout.RAM.stop, f"in store: bus fault: write to .* {layout.RAM.stop:#x}"),
        ("store", 0x100, "in store: write to ROM address 0x00000100"),
        ("jump", 0x4000_0000, "in jump: jump to an address outside ROM and RAM"),
        ("recurse", 1000, "in recurse: stack overflow"),
        ("sleep_for_ever", 0, "hang: the core sleeps"),
        ("spin", layout.ACCELERATOR.start, "in spin: hang: 200000 cycles without input"),
    ],
)
def test_a_failure_names_its_cause(name, argument, cause):
    with pytest.raises(ToolError, match=cause):
        trial(name, argument, cycle_limit=200_000)


def test_an_arm_program_is_refused():
    elf = firmware.build_program(System(), "server")
    with pytest.raises(InputError, match="not a program for 32-bit RISC-V"), Simulation(SOC, elf):
        pass


@pytest.mark.parametrize("wait_states", [0, pytest.param(3, marks=slow)])
def test_what_an_access_costs(wait_states):
    _, output = trial("time_accesses", system=replace(SOC, wait_states=wait_states))
    nothing, *accesses = struct.unpack("<4I", output)
    store, miss, accelerator = (round(1 + (cycles - nothing) / 64) for cycles in accesses)
    assert (store, miss, accelerator) == (1, 14, 4 + wait_states)


@pytest.mark.parametrize("system", [SOC, pytest.param(replace(SOC, dma=True), marks=slow)])
def test_a_handler_borrows_the_accelerator(system):
    status, output = trial("hash_interrupted", 6007, system)
    message, digest, handlers, handled = struct.unpack(f"<{1 << 14}s32s32sI", output)
    assert (status, digest) == (0, hashlib.sha3_256(message).digest())
    assert handlers == hashlib.sha3_256(b"handler").digest() and handled > 1


def test_the_interrupt_or_else_the_timer_ends_a_sleep():
    woken, timed_out = struct.unpack("<2I", trial("time_sleeps")[1])
    assert woken < 500 and 0 < timed_out - (1 << 16) < 500


@slow
@pytest.mark.parametrize("core", [VEXRISCV, VEXRISCV.in_renode], ids=["verilator", "renode"])
def test_the_dma(core):
    system = System(core, dma=True)
    assert trial("copy_slot", system=system)[0] == 0
    assert trial("hash_at", 0x40, system)[0] == 0
    assert trial("hash_at", 0x3000_0000, system)[0] == DMA_ERROR


def test_the_profile_counts_each_cycle_once():
    with Simulation(SOC, firmware.build_program(SOC, "server"), profile=True, trace=True) as soc:
        before, device = soc.profile(), Device(soc, "rtl")
        with device.measuring() as cost:
            device.keygen(SCHEMES["ml-dsa-44"], SEED)
        profile, trace = soc.profile(), soc.trace()
    assert sum(profile.values()) == trace.end > cost.cycles + sum(before.values())
    assert profile["spicule_poly_invntt"] == trace.own()["spicule_poly_invntt"] > 4 * 5000
    assert 0 < trace.inclusive()["spicule_mldsa44_keygen"] - cost.cycles + 500 < 1000


def test_bench_has_the_basis_rtl(spicule_on):
    argv = ("bench", "--core", "vexriscv", "--scheme", "ml-dsa-44", "--keys", "1", "--json")
    records = json.loads(spicule_on(connection.connect, *argv).out)
    assert {(record["core"], record["basis"]) for record in records} == {("vexriscv", "rtl")}
    assert all(record["cycles"] > 0 for record in records)


@pytest.mark.parametrize(
    "system",
    [
        pytest.param(SOC, id="sample"),
        pytest.param(replace(SOC, offload=Offload.PERMUTE), id="permute", marks=slow),
        pytest.param(replace(SOC, wait_states=3), id="wait states", marks=slow),
        pytest.param(
            replace(SOC, offload=Offload.SPONGE, keccak=Keccak.FOLDED), id="folded", marks=slow
        ),
    ],
)
def test_the_lockstep_engine_answers_as_the_soc_did(system, tmp_path):
    elf = firmware.build_program(system, "server")
    with Simulation(system, elf, bus_trace=tmp_path / "trace") as soc:
        device = Device(soc, "rtl")
        sign_and_verify(device)
        device.quit()
        assert soc.wait() == 0
    trace = read_trace(tmp_path / "trace")
    assert len(trace) > 20_000 and replay(system, trace) == trace

    # The driver is seldom quick enough on this core to be kept waiting.
    assert trial("hurry", 50, system, bus_trace=tmp_path / "trace")[0] == 0
    trace = read_trace(tmp_path / "trace")
    assert any(access.wait_states for access in trace) and replay(system, trace) == trace

    # The check can fail: one cycle later, an access that waited must wait one cycle less.
    index = next(index for index, access in enumerate(trace) if access.wait_states)
    late = trace[index]._replace(cycle=trace[index].cycle + 1)
    assert replay(system, [*trace[:index], late])[-1].wait_states == late.wait_states - 1


def test_the_same_firmware_runs_in_renode():
    assert firmware.build_program(in_renode(SOC), "server") == firmware.build_program(SOC, "server")
    with connect(in_renode(SOC)) as device:
        assert device.basis == "estimate"
        sign_and_verify(device)


@slow
@pytest.mark.parametrize(
    "system", [replace(SOC, offload=Offload.NONE), in_renode(replace(SOC, offload=Offload.NONE))]
)
def test_without_an_accelerator(system):
    with connect(system) as device:
        sign_and_verify(device)


@slow
def test_stopping_the_idle_accelerators_clock_changes_nothing(tmp_path):
    """A build that writes waves never stops it."""
    traces = tmp_path / "stopped", tmp_path / "running"
    trial("hash_interrupted", 6007, bus_trace=traces[0])
    trial("hash_interrupted", 6007, bus_trace=traces[1], waves=tmp_path / "soc.fst")
    timing = [[(access.cycle, access.wait_states) for access in read_trace(t)] for t in traces]
    assert timing[0] == timing[1] != []
    assert (tmp_path / "soc.fst").stat().st_size > 100_000


def test_the_boards_firmware_serves_port_over_its_uart(spicule_on):
    board = replace(SOC, board=SOC_BOARDS["ulx3s"])
    Path("message").write_bytes(b"message")
    key = write_keys()

    def on_board(*argv):
        return spicule_on(connection.connect, *argv, "--port", port)

    elf = firmware.build_program(board, "server")
    with pseudo_terminal() as (far_end, port), Simulation(SOC, elf, serial=far_end):
        assert on_board("sign", "--key", "key", "--core", "vexriscv", "message").status == 0
        key.public_key().verify(Path("message.sig").read_bytes(), b"message")
        assert on_board("verify", "--pub", "pub", "message").lines == ["valid"]
        wrong = on_board("verify", "--pub", "pub", "--core", "m4", "message")
        assert wrong.status == 2 and "built with core vexriscv" in wrong.err


@slow
@pytest.mark.parametrize(("program", "system"), [("verify", SOC), ("debug", in_renode(SOC))])
def test_the_boards_programs_pass(program, system):
    with Simulation(system, firmware.build_program(SOC, program)) as simulation:
        assert simulation.wait() == 0 and simulation.console.endswith("Passed.\n")


@slow
def test_a_fault_on_the_board_reaches_the_host():
    board = replace(SOC, board=SOC_BOARDS["ulx3s"])
    elf = firmware.link_program(board, [Path(__file__).with_name("soc_trials.c")])
    with (
        pseudo_terminal() as (far_end, port),
        Simulation(SOC, elf, serial=far_end),
        closing(SerialLine(port)) as line,
    ):
        assert "board=ulx3s" in line.greet().settings
        line.write(struct.pack("<2I", TRIALS.index("load"), 0x2000_0001))
        with pytest.raises(ToolError, match=r"has halted at pc .* misaligned load"):
            line.read(1)
