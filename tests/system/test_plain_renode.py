"""The scripts for people who start Renode themselves."""

import hashlib
import os
from pathlib import Path

import pytest
from dilithium_py.ml_dsa import ML_DSA_44

from example_support import copy_example, make
from spicule import tools
from spicule.config import CORES
from spicule.simulator.renode import confined


def run_script(folder, script, uart, *then):
    """Runs the script from its own folder, for longer than its firmware needs, and `then` more
    commands. Returns the UART's text, the log, and the error that a command ended with."""
    renode = confined(tools.require("renode"), folder)
    # The package from conda-forge does not find its own platforms.
    (folder / "platforms").symlink_to(renode.path.parents[1] / "share/renode-cli/platforms")
    commands = f"include @{script}; {uart} CreateFileBackend @uart.txt true; "
    commands += "; ".join(['emulation RunFor "1"', *then]) + "\nquit"
    options = "--disable-gui", "--console", "--plain"  # The monitor stays off the network.
    output = renode.run(*options, "-e", commands, cwd=folder)
    log, _, refusal = output.partition("There was an error executing command")
    assert "error" not in log.lower() and "http" not in log, log
    return (folder / "uart.txt").read_text(), log, refusal


@pytest.mark.slow
@pytest.mark.parametrize("core", CORES)
def test_each_core_runs_the_demo(spicule_on, tmp_path, core):
    assert spicule_on(None, "renode", "--core", core, "--out", "Zoë's files").status == 0
    text, _, refusal = run_script(tmp_path / "Zoë's files", f"{core}.resc", "uart")
    assert text.endswith("\nPassed.\n") and not refusal


@pytest.mark.parametrize("options", [[], pytest.param(["--dma"], marks=pytest.mark.slow)])
def test_a_stock_stm32_gains_the_accelerator(spicule_on, tmp_path, options):
    copy_example("stm32", tmp_path)
    assert spicule_on(None, "build", *options, "--out", "build").status == 0
    assert spicule_on(None, "renode", *options, "--out", "build/renode").status == 0
    make(tmp_path)
    _, sk = ML_DSA_44.key_derive(b"An example: a public seed".ljust(32, b"\0"))
    digest = hashlib.sha3_256(ML_DSA_44.sign(sk, b"Signed on an STM32.", deterministic=True))
    text, log, refusal = run_script(
        tmp_path,
        "stm32l552.resc",
        "usart1",
        "logLevel 3",  # A warning could be printed into the middle of an answer.
        *["machine Reset"] * 2,  # The second finds the interrupt's line high already.
        "sysbus ReadDoubleWord 0xE000E20C",  # Those of interrupts 96 to 127 that are pending.
        "accelerator LoadModel @program.elf",
    )
    assert text.splitlines() == [f"SHA3-256 of the signature: {digest.hexdigest()}", "Passed."]
    assert f"0x{1 << 108 - 96:08X}" in log
    assert "program.elf is not a libspicule_rtl.so" in refusal


def test_a_script_of_the_users_is_replaced_only_on_request(spicule_on, refusal):
    Path("m4.repl").write_text("mine")
    assert "m4.repl differs" in refusal("renode", "--out", ".")
    assert os.listdir() == ["m4.repl"] and Path("m4.repl").read_text() == "mine"
    assert spicule_on(None, "renode", "--out", ".", "--force").status == 0
    assert "CortexM" in Path("m4.repl").read_text()
    assert spicule_on(None, "renode", "--out", ".").status == 0
