"""Looks inside: after a wipe, no flip-flop and no memory word depends on the data that was there.

Each case runs the same accesses in the same cycles on different secrets, and compares all storage.
So no list of harmless flip-flops has to be trusted.
"""

import random

from cocotb import start_soon
from cocotb.triggers import FallingEdge, RisingEdge

from bench.case import case
from bench.reference import SEED_OF
from bench.registers import RAW, REGISTERS, STATUS, get, put, put_bytes, request

FLIP_FLOP_CYCLES = 4
RUNS = 3

# These return to zero a cycle after their work ends, and nothing reads them before the next begins.
LAGGING = tuple(f"u_fold.{name}_q" for name in ("mixing", "last", "early", "constant", "carry"))

# What each activity must be shown to fill with secrets, so that the comparison is not empty.
HOLDERS = {
    "permuting": ["u_keccak"],
    "absorbing": ["u_keccak", "partial_q"],
    "masking": ["u_keccak", "u_seeds", "u_slots", "u_gearbox"],
    "challenging": ["u_keccak", "u_seeds", "u_slots", "u_gearbox", "u_map", "signs_q"],
    "drawing": [
        "u_slots",
        "u_gearbox",
        "u_gather",
        "u_search",
        "u_square",
        "u_exponential",
        "u_gaussian.sum_q",
    ],
    "splitting": ["u_slots", "u_gearbox", "u_trits"],
    "fetching": ["u_keccak", "u_dma"],
    "copying": ["u_slots", "u_dma"],
}


def possible(config, activity, **_):
    level = {"permuting": 1, "absorbing": 2, "fetching": 2}.get(activity, 3)
    if activity in ("drawing", "splitting"):
        return config.gaussian
    return config.offload >= level and (config.dma or "u_dma" not in HOLDERS[activity])


def ram_cycles(config):
    return 258 * config.slots + 8


async def begin(tb, activity, secrets):
    """Leaves the block in the middle of it."""
    if activity == "permuting":
        state = put_bytes("STATE", secrets.randbytes(200))
        await tb.transfer(RAW, *state, get("STATE"), put("PERMUTE"))
    elif activity == "absorbing":
        three_bytes = [put("MESSAGE", secrets.getrandbits(8), i, 1) for i in range(3)]
        await tb.transfer(put("START"), *three_bytes, *put_bytes("MESSAGE", secrets.randbytes(12)))
    elif activity == "fetching":
        tb.memory.allow(0x1001, 400)
        tb.memory.write(0x1001, secrets.randbytes(400), secrets)
        await tb.transfer(put("START"))
        await tb.dma_start("absorb", 0x1001, 400)
        await tb.idle(20)
    else:
        for register in dict.fromkeys(SEED_OF.values()):
            await tb.transfer(
                *put_bytes(register, secrets.randbytes(4 * REGISTERS[register].words))
            )
        await tb.request("mask19", 0, tb.config.slots)
        await tb.settle()
        await tb.transfer(get("SLOT", 8))
        if activity == "copying":
            tb.memory.allow(0, 1024)
            await tb.dma_start("copy", 0, 1024)
            await tb.idle(20)
        elif activity == "drawing":
            await tb.request("gaussian", 0, 3)
            await tb.idle(585 if tb.config.folded else 233)
        elif activity == "splitting":
            await tb.request("ternary")
            await tb.idle(290 if tb.config.folded else 114)
        else:
            await tb.request("mask17" if activity == "masking" else "exponents", nonce=64)
            await tb.idle(290 if tb.config.folded else 114)


def differences(snapshots):
    first, *others = snapshots
    return [name for name in first if any(other[name] != first[name] for other in others)]


async def runs(tb, activity):
    """Yields once in each run, in mid-activity. All runs begin from the same junk."""
    loaded, junk = [], tb.random.getrandbits(64)
    for _ in range(RUNS):
        await tb.restart(random.Random(junk))
        await tb.settle()
        await begin(tb, activity, tb.random)
        loaded.append(tb.storage.read())
        yield
    secret = " ".join(differences(loaded))
    assert [holder for holder in HOLDERS[activity] if holder not in secret] == []


async def snapshots_after(tb, edge):
    await edge
    await tb.idle(1)
    await tb.idle(FLIP_FLOP_CYCLES - 1)
    await FallingEdge(tb.dut.clk)
    flip_flops = tb.storage.read(ram=False)
    await tb.idle(ram_cycles(tb.config) - FLIP_FLOP_CYCLES)
    await FallingEdge(tb.dut.clk)
    return flip_flops, tb.storage.read()


@case(when=possible, activity=list(HOLDERS), way=["zeroize", "reset", "tamper"])
async def nothing_survives_the_stated_time(tb, activity, way):
    early, late = [], []
    async for _ in runs(tb, activity):
        edge = RisingEdge(tb.dut.rst_n if way == "reset" else tb.core.fault_q)
        watcher = start_soon(snapshots_after(tb, edge))
        await tb.upset(way)
        flip_flops, everything = await watcher
        early.append(flip_flops)
        late.append(everything)
        assert not [name for name in tb.storage.in_ram if "1" in everything[name]]
        await tb.idle(1)
    assert differences(early) == []
    assert differences(late) == []
    await tb.write("ENABLE")


ENDINGS = {
    "permuting": put("STOP"),
    "absorbing": put("STOP"),
    "fetching": put("STOP"),
    "copying": put("WIPE"),
    "masking": put("WIPE"),
    "challenging": put("WIPE"),
    "drawing": put("WIPE"),
    "splitting": put("WIPE"),
}


@case(when=possible, activity=list(ENDINGS))
async def nothing_survives_its_owners_wipe(tb, activity):
    after = []
    async for _ in runs(tb, activity):
        if "u_dma" in HOLDERS[activity]:
            await tb.settle()
        await tb.transfer(ENDINGS[activity])
        await tb.settle()
        after.append(tb.storage.read())
    assert differences(after) == []


@case(when=possible, activity=["challenging", "drawing"])
async def only_the_seeds_survive_a_release(tb, activity):
    after = []
    async for _ in runs(tb, activity):
        await tb.write("RELEASE", (1 << tb.config.slots) - 1)
        await tb.settle()
        after.append(tb.storage.read())
    assert [name for name in differences(after) if "u_seeds" not in name] == []


@case(level=3)
async def scrubbing_is_flagged_until_memory_is_clean(tb):
    await tb.settle()
    await begin(tb, "challenging", tb.random)
    await tb.write("WIPE")
    await tb.idle(256 * tb.config.slots - 20)
    for _ in range(300):
        if not (await tb.status()).scrubbing:
            break
    contents = tb.storage.read()
    assert not [name for name in tb.storage.in_ram if "1" in contents[name]]


def seed_words_left(tb):
    contents = tb.storage.read()
    return sum("u_seeds" in name and "1" in contents[name] for name in tb.storage.in_ram)


@case(level=3)
async def a_new_seed_leaves_no_word_of_the_old_ones(tb):
    """Its write may fall on the last cycle of the scrub."""
    for delay in range(42, 50):
        await tb.new_seed("CHALLENGE_SEED")
        await tb.write("WIPE")
        await tb.idle(delay)
        await tb.write("UNIFORM_SEED", 0)
        await tb.idle(10)
        assert not seed_words_left(tb)


@case(level=3)
async def repeated_wipes_do_not_put_off_the_scrub(tb):
    await tb.new_seeds()
    assert seed_words_left(tb)
    await tb.transfer(*[put("WIPE")] * 60)
    assert not seed_words_left(tb)


@case()
async def nothing_changes_once_busy_is_low(tb):
    """So the clock may stop, and no wipe is left half done."""
    config = tb.config
    steps = [[RAW], [put("STATE", 1, 8)], [put("PERMUTE")], [get("STATE")], [put("STOP")]]
    steps += [[put("IRQ_ENABLE", ready=1)], [RAW, put("PERMUTE")]]
    if config.offload > 1:
        steps += [[put("START"), put("MESSAGE", 1)], [put("PAD")]]
    if config.offload > 2:
        steps += [
            [*put_bytes("CHALLENGE_SEED", bytes(32)), request("exponents", nonce=39)],
            [get("SLOT")],
            [*put_bytes("SECRET_SEED", bytes(64)), request("small2")],
            [request("small4"), *[STATUS] * 30, put("WIPE")],
        ]
    if config.gaussian:
        steps += [
            [*put_bytes("SECRET_SEED", bytes(64)), request("ternary")],
            [request("gaussian", count=3), *[STATUS] * 300, put("RELEASE", 2)],
        ]
    if config.dma:
        tb.memory.allow(0, 200)
        fetch = [put("DMA_ADDRESS"), put("DMA_LENGTH", 200), put("DMA_CONTROL", command="absorb")]
        steps += [[put("START"), *fetch], [*fetch, put("ZEROIZE")], [put("ENABLE")]]
    if config.dma and config.offload > 2:
        copy = [*fetch[:2], put("DMA_CONTROL", command="copy")]
        steps += [[*put_bytes("SECRET_SEED", bytes(64)), request("mask19")], copy]
    for step in [*steps, [put("ID")], [put("ENABLE")], "tamper", "refused", [put("ENABLE")]]:
        await tb.settle()
        if step == "tamper":
            tb.dut.tamper.value = 1
            await tb.idle(1)
            tb.dut.tamper.value = 0
        elif step == "refused":
            await tb.act_as(privileged=0, nonsecure=1)
            await tb.transfer(STATUS)
        else:
            await tb.transfer(*step)
        await FallingEdge(tb.dut.clk)
        for _ in range(tb.job_cycles):
            if not tb.dut.busy.value:
                break
            await FallingEdge(tb.dut.clk)
        before = tb.storage.read(ram=False)
        await tb.idle(3)
        changed = differences([before, tb.storage.read(ram=False)])
        assert [name for name in changed if not name.endswith(LAGGING)] == [], step
        await tb.act_as()
