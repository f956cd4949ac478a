"""The Cortex-M33, the APB bridge and the flash's wait states."""

import json
from dataclasses import replace

import pytest

from simulator_programs import PLAIN, link_snippets, read_snippet
from spicule.algorithms import SCHEMES
from spicule.benchmark import measure, trial_inputs
from spicule.config import CORES, Bus, Flash, Offload, SoftwareKeccak, System
from spicule.device.client import Message
from spicule.device.simulated import connect
from spicule.simulator import Simulation

SCHEME = SCHEMES["ml-dsa-44"]


def cycles_on(system):
    with connect(system) as device:
        measured = measure(device, SCHEME, 1, lambda _: None, kernels=False)
    return {name: figure.cycles for name, figure in measured.operations.items()}


def signed(device):
    seed, text, randomness = trial_inputs(SCHEME, 0)
    with device.measuring() as cost:
        keys = device.keygen(SCHEME, seed)
        signature = device.sign(SCHEME, keys.private, Message(text), randomness)
        assert device.verify(SCHEME, keys.public, Message(text), signature)
    return (keys, signature), cost.cycles


def test_an_m33_on_apb_gives_the_same_bytes_a_little_later(device):
    with connect(System(CORES["m33"], bus=Bus.APB)) as m33:
        (outputs, cycles), (expected, on_ahb) = signed(m33), signed(device)
    assert (outputs, m33.basis) == (expected, "estimate")
    assert 1.02 * on_ahb < cycles < 1.1 * on_ahb


def wide(count):
    return f".rept {count}; add.w r4, r4, r2; .endr"


def looped(count, rounds):
    return f"movs r5, #{rounds}; .balign 16; 1: {wide(count)}; subs.w r5, #1; bne.w 1b"


def table_loop(stride):
    start = f"constant r5, table_{stride}; movs r3, #64; movs r6, #0"
    return f"{start}; .balign 16; 1: ldr r4, [r5, r6]; adds r6, #{stride}; subs r3, #1; bne 1b"


def divides(count):
    return f".rept {count}; udiv r4, r0, r2; .endr"


def test_the_flash_rules():
    """Each pair of snippets differs in what one rule counts. A line holds 4 wide instructions."""
    pairs = {
        # A line takes 6 cycles to read, and its instructions only 4.
        "straight code": (wide(40), wide(80), 10 * 6),
        # Each line's 4 divides hide the read of the next.
        "slow code": (divides(40), divides(80), 40 * 7),
        "a cached loop": (looped(30, 2), looped(30, 3), 32 + 1),
        # 512 bytes drive each other out of 256. The branch back finds nothing read ahead.
        "a loop beyond the cache": (looped(126, 2), looped(126, 3), 32 * 6 - 2 + 1 + 5),
        # 64 loads touch 64 lines in place of 16.
        "constants": (table_loop(4), table_loop(16), 48 * 5),
    }
    snippets = [
        f".balign 16; {snippet}; .balign 16" for *both, _ in pairs.values() for snippet in both
    ]
    tables = ".section .rodata; .balign 16; table_4: .space 256; table_16: .space 1024"
    system = replace(PLAIN, flash=Flash(wait_states=5, width_bits=128, cache_bytes=256))
    # An empty one goes before each, so that all start at the same place in a line.
    program = link_snippets(
        [each for snippet in snippets for each in (".balign 16", snippet)], after=tables
    )
    with Simulation(system, program) as simulation:
        cycles = [read_snippet(simulation)[0] for _ in range(2 * len(snippets))][1::2]
    measured = {name: cycles[2 * index + 1] - cycles[2 * index] for index, name in enumerate(pairs)}
    assert measured == {name: expected for name, (*_, expected) in pairs.items()}


@pytest.mark.parametrize("option", ["--bus apb", "--flash-wait-states 2"])
def test_what_has_no_such_bus_or_flash_refuses_it(refusal, option):
    assert "Cortex-M" in refusal("bench", "--core", "vexriscv", *option.split())
    assert "--port" in refusal("bench", "--port", "absent", *option.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    "system",
    [System(), System(CORES["m55"], dma=True), System(CORES["m3"], Offload.PERMUTE)],
    ids=["m4", "m55-dma", "m3-permute"],
)
def test_apb_costs_what_one_wait_state_does(system):
    assert cycles_on(replace(system, bus=Bus.APB)) == cycles_on(replace(system, wait_states=1))


@pytest.mark.slow
def test_unrolled_code_pays_for_slow_flash():
    def keygen(form, flash):
        return cycles_on(replace(PLAIN, software_keccak=form, flash=flash))["keygen"]

    slow = Flash(wait_states=5, width_bits=64, cache_bytes=4096)
    fast, compact = (keygen(form, slow) / keygen(form, Flash()) for form in SoftwareKeccak)
    assert fast > 1.2 * compact > 1.2


@pytest.mark.slow
@pytest.mark.parametrize("core", ["m33", "m55"])
def test_bench_says_that_slow_flash_is_an_estimate(spicule_on, core):
    options = f"--core {core} --keys 1 --flash-wait-states 3 --flash-width 64 --flash-cache 2k"
    result = spicule_on(connect, "bench", "--scheme", SCHEME.name, "--json", *options.split())
    keygen = json.loads(result.out)[0]
    flash = [keygen[f"flash_{name}"] for name in ("wait_states", "width_bits", "cache_bytes")]
    assert (keygen["basis"], flash) == ("estimate", [3, 64, 2048])
    assert keygen["cycles"] > 1.02 * cycles_on(System(CORES[core]))["keygen"]
