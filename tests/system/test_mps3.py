"""`spicule build --board`, and its programs in QEMU."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from mps3 import STOCK, address_of, console_of, image_of
from spicule import firmware
from spicule.config import CORES, Offload, System, Timer
from spicule.firmware.sources import SW, program_sources
from spicule.simulator import Simulation

LISTING = Path("out/MB/HBI0309C/AN547/images.txt")
BUILD = ("build", "--core", "m55", "--board", "mps3-an547", "--out", "out")
RETURN = bytes.fromhex("7047")  # bx lr


def on_board(**settings):
    return replace(STOCK, board=replace(STOCK.board, **settings))


def linked(folder, text, system=STOCK, *more):
    source = folder / "program.c"
    source.write_text(f'#include "boards/mps3/mps3.h"\n#include "boards/print.h"\n{text}\n')
    return firmware.link_program(system, [source, *more])


def console_of_source(folder, text, system=STOCK):
    return console_of(firmware.memory_image(system, linked(folder, text, system)))


def console_with_patch(folder, program, at, patch):
    image = bytearray(image_of(program).read_bytes())
    image[at : at + len(patch)] = patch
    (folder / "patched.bin").write_bytes(image)
    return console_of(folder / "patched.bin")


def test_the_folder_boots_the_demo(spicule_on):
    assert spicule_on(None, *BUILD).status == 0
    listing = LISTING.read_text()
    assert "IMAGE0ADDRESS: 0x00000000\n" in listing
    names = sorted(file.name for file in Path("out/SOFTWARE").iterdir())
    assert len(names) == 5 and all(re.fullmatch(r"\w{1,8}\.bin", name) for name in names)
    image = re.search(r"IMAGE0FILE: \\(.*)", listing)[1].replace("\\", "/")
    console = console_of(Path("out", image))
    assert "no real entropy" in console
    assert console.count(": ok\n") == 8 and "cycles" not in console
    assert console.endswith("Passed.\n")


def test_an_images_txt_of_the_users_is_replaced_only_on_request(spicule_on, refusal):
    LISTING.parent.mkdir(parents=True)
    LISTING.write_text("mine")
    assert "--force" in refusal(*BUILD)
    assert LISTING.read_text() == "mine" and not Path("out/SOFTWARE").exists()
    assert spicule_on(None, *BUILD, "--force").status == 0
    assert spicule_on(None, *BUILD, "--program", "server").status == 0
    assert "spserver.bin" in LISTING.read_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--board mps3-an552 --core m4", "has core m55"),
        ("--board mps3-an547 --offload sample", "--accelerator-address"),
        ("--board mps3-an547 --dma", "--accelerator-address"),
        ("--board mps3-an547 --accelerator-irq 57", "--accelerator-address"),
        ("--board mps3-an547 --accelerator-address 41700000 --offload none", "no use"),
        ("--board mps3-an547 --accelerator-address 0x41104000", "multiple of 0x10000"),
        ("--board mps3-an547 --accelerator-address 0x20000000", "Device memory"),
        ("--board mps3-an547 --wait-states 1", "simulated hardware"),
        ("--accelerator-irq 0", "needs --board"),
    ],
)
def test_options_that_disagree_are_refused(refusal, options, cause):
    assert cause in refusal("build", "--out", "out", *options.split())


@pytest.mark.slow
def test_a_build_for_an_accelerator_looks_for_it_at_its_address(spicule_on):
    options = ("--accelerator-address", "0x4f000000", "--accelerator-irq", "57", "--dma")
    assert spicule_on(None, "build", "--board", "mps3-an552", "--out", "out", *options).status == 0
    assert Path("out/MB/HBI0309C/AN552/images.txt").exists()
    assert "BFAR  0x4f00" in console_of("out/SOFTWARE/spdemo.bin")


def test_a_fault_shows_its_frame_and_registers(tmp_path):
    elf = linked(
        tmp_path,
        """int main(void) {
            __asm__ volatile("movs r0, #17; mov r1, #0x4f000000; at_fault: ldr r0, [r1]");
            return 0;
        }""",
    )
    console = console_of(firmware.memory_image(STOCK, elf))
    assert "Exception 5: BusFault\n" in console
    assert "r0    0x00000011\n  r1    0x4f000000\n" in console
    assert f"pc    {address_of(elf, 'at_fault'):#010x}\n" in console
    assert "CFSR  0x00008200\n" in console and "BFAR  0x4f000000\n" in console


def test_a_stack_overflow_is_reported(tmp_path):
    console = console_of_source(tmp_path, 'int main(void) { for (;;) __asm__("push {r0, r1}"); }')
    assert "UsageFault: stack overflow" in console and "Stack frame" not in console


def test_the_accelerators_interrupt_reaches_its_handler_and_sleep_has_a_limit(tmp_path):
    text = r"""
        void Accelerator_IRQHandler(void) { board_print("handled\n"); }
        int main(void) {
            board_sleep();
            (&NVIC_ISER)[1] = (&NVIC_ISPR)[1] = 1 << 25;
            __asm__ volatile("dsb; isb");
            board_print("Done.\n");
            return 0;
        }"""
    assert console_of_source(tmp_path, text, on_board(accelerator_irq=57)) == "handled\nDone.\n"


@pytest.mark.parametrize("timer", [Timer.SYSTICK, Timer.COUNTER])
def test_a_timer_counts_past_24_bits_and_is_not_taken_for_cycles_in_qemu(tmp_path, timer):
    text = r"""int main(void) {
        board_print(board_counts_cycles() ? "trusted\n" : "");
        for (uint32_t before = 0, now; (now = board_cycles()) < 5u << 23; before = now) {
            if (now < before) board_print("backwards\n");
            for (volatile int wait = 0; wait < 1000; wait++) {}
        }
        board_print("Done.\n");
        return 0;
    }"""
    system = on_board(timer=timer)
    image = firmware.memory_image(system, linked(tmp_path, text, system))
    # An instruction takes 32 ns, which is as close as QEMU comes to the 32 MHz clock.
    assert console_of(image, ("-icount", "shift=5")) == "Done.\n"


def test_the_probe_trusts_the_timing_models_counter(tmp_path):
    system = System(CORES["m55"], Offload.NONE)
    probe = sorted(SW.glob("boards/mps3/probe*"))
    elf = linked(tmp_path, "int main(void) { return 7 * probe_cycle_counter(); }", system, *probe)
    with Simulation(system, elf) as simulation:
        assert simulation.wait() == 7


def test_speed_gives_predictions_but_no_counts_in_qemu():
    console = console_of(image_of("speed"))
    assert "No cycle counts" in console and console.endswith("Done.\n")
    assert console.count("  sign: -\n") == console.count("  ntt: -\n") == 6
    assert len(re.findall(r": model \d+, measured -\n", console)) == 20


@pytest.mark.slow
def test_speed_measures_what_it_predicts_on_the_timing_model():
    system = System(CORES["m55"], Offload.NONE)
    with Simulation(system, firmware.link_program(system, program_sources("speed"))) as simulation:
        assert simulation.wait() == 0
    assert len(re.findall(r": model (\d+), measured \1\n", simulation.console)) == 20
    assert len(re.findall(r"  sign: \d{6,}\n", simulation.console)) == 6


def test_verify_passes():
    assert console_of(image_of("verify")).endswith("36 passed, 0 failed\nPassed.\n")


def test_verify_fails_with_a_broken_kernel(tmp_path):
    at = address_of(firmware.build_program(STOCK, "verify"), "spicule_poly_pack_z_18")
    console = console_with_patch(tmp_path, "verify", at, RETURN)
    assert re.findall(r"FAILED  (.*)", console) == ["signature", "accept it"]
    assert console.endswith("Failed.\n")


def test_debug_passes_and_leaves_out_no_polynomial_kernel():
    console = console_of(image_of("debug"))
    assert console.endswith("Passed.\n")
    declared = "".join(header.read_text() for header in SW.glob("arch/*.h"))
    wanted = set(
        re.findall(r"spicule_((?:poly|sparse(?!_wide)|plantard|haetae|packed)_\w+)", declared)
    )
    wanted.remove("sparse_table")  # Each back end's is its own, and sparse_add reads it.
    assert len(wanted) > 40 and wanted <= set(re.findall(r"ok  (\w+)", console))


def test_debug_shows_the_first_difference(tmp_path):
    at = address_of(firmware.build_program(STOCK, "debug"), "spicule_poly_invntt")
    console = console_with_patch(tmp_path, "debug", at, RETURN)
    assert re.search(r"DIFFERS  poly_invntt, trial 0: a\[0\] is -?8380416, and the port", console)
    assert console.endswith("Failed.\n")
