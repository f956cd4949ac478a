"""The block fails closed: misuse is refused and flagged, and so is an access without the rights."""

from cocotb.triggers import FallingEdge, Timer

from bench.case import case
from bench.reference import HAETAE_SEED_OF, SEED_OF
from bench.registers import RAW, REGISTERS, STATUS, Transfer, get, put, request, unpack

ABSORBING = put("START", hash="sha3_512")
FULL_BLOCK = [put("MESSAGE", 1, offset) for offset in range(0, 72, 4)]
OPEN_IN_A_FAULT = ("ID", "STATUS", "VALID", "ENABLE", "ZEROIZE", "IRQ_ENABLE", "DMA_STATUS")
OUTPUTS = ("irq", "haddr", "htrans", "hwrite", "hsize", "hnonsec", "hwdata")


def seed(register, length=None):
    return [put(register, 1, 4 * i) for i in range(length or REGISTERS[register].words)]


def exists(register, config):
    return register.level <= config.offload and (config.dma or not register.dma)


@case(way=["reset", "zeroize", "tamper", "misuse"])
async def the_fault_ends_the_sponge(tb, way):
    await tb.transfer(RAW, put("STATE", 5))
    cause = await tb.upset(way)
    status = await tb.status()
    assert (status.fault, status.cause, status.ready, status.alive) == (1, cause, 0, 0xA53C)
    assert tb.bus_errors == (tb.config.bus_error and way == "misuse")
    await tb.write("ENABLE")
    await tb.refused("sponge", get("STATE"))


@case()
async def a_reset_needs_no_clock(tb):
    """From any state, a pulse between two edges quiets the outputs and leaves a sound block."""
    seen = set()
    for _ in range(6):
        await tb.idle(2)
        await FallingEdge(tb.dut.clk)
        tb.scramble(tb.random)
        await Timer(1, "ns")
        tb.dut.rst_n.value = 0
        await Timer(1, "ns")
        seen.add(tuple(int(tb.dut[name].value) for name in OUTPUTS + tb.bus.OUTPUTS))
        assert not tb.irq and not int(tb.dut.htrans.value)
        tb.dut.rst_n.value = 1
        await tb.idle(1)
        status = await tb.status()
        assert (status.cause, status.refused, status.live, status.loaded) == ("restart", 0, 0, 0)
        assert not (tb.config.dma and await tb.dma_status())
        await tb.write("ENABLE")
        assert await tb.transfer(RAW, put("STATE", 5), get("STATE")) == [0, 0, 5]
    assert (len(seen), tb.bus_errors, tb.memory.transfers) == (1, 0, 0)


@case()
async def the_fault_is_sticky_and_refuses_work(tb):
    await tb.transfer(RAW, put("STATE", 5))
    _, word, *_, written, status = await tb.transfer(
        put("ID"), get("STATE"), put("ZEROIZE"), RAW, put("STATE", 5), get("STATE"), STATUS
    )
    status = unpack("STATUS", status)
    assert (word, written, status.fault, status.cause, status.live) == (0, 0, 1, "access", 0)
    for register in REGISTERS.values():
        if exists(register, tb.config) and register.name != "ENABLE":
            errors = tb.bus_errors
            access = (get if register.readable else put)(register.name)
            word, status = await tb.transfer(access, STATUS)
            shut = register.name not in OPEN_IN_A_FAULT
            assert tb.bus_errors - errors == (tb.config.bus_error and shut), register.name
            assert not (word and shut) and unpack("STATUS", status).cause == "access"
    await tb.write("ENABLE")


@case()
async def the_tamper_pin_holds_the_fault(tb):
    tb.dut.tamper.value = 1
    await tb.idle(3)
    _, status, _, _, word = await tb.transfer(
        put("ENABLE"), STATUS, RAW, put("STATE", 5), get("STATE")
    )
    assert (unpack("STATUS", status).cause, word) == ("tamper", 0)
    await tb.tamper()
    assert (await tb.status()).fault
    await tb.write("ENABLE")


@case()
async def bad_addresses_and_directions(tb):
    taken = {r.offset + 4 * i for r in REGISTERS.values() for i in range(r.words)}
    for register in REGISTERS.values():
        if not (exists(register, tb.config) and register.readable):
            await tb.refused("access", get(register.name))
        if not (exists(register, tb.config) and register.writable):
            await tb.refused("access", put(register.name))
        past = register.offset + 4 * register.words
        if past not in taken and past < 1 << 16:
            await tb.refused("access", Transfer(past, register.writable))
    for bit in range(11, 15):
        await tb.refused("access", Transfer(1 << bit, False))


@case()
async def only_a_message_takes_narrow_writes(tb):
    await tb.refused("access", RAW, put("STATE", size=1))
    await tb.refused("access", put("STOP", size=2))


@case()
async def a_stopped_sponge_refuses_all(tb):
    for access in (get("STATE"), put("STATE"), put("PERMUTE"), get("START")):
        await tb.refused("sponge", RAW, put("STATE", 7), put("STOP"), access)
    for reserved in (11, 13, 31):
        await tb.refused("sponge", put("START", 1 << reserved, squeezing=1))
    if tb.config.offload == 1:
        await tb.refused("sponge", ABSORBING)


@case(level=2)
async def sponge_operations_out_of_order(tb):
    for sequence in (
        [put("MESSAGE")],
        [put("PAD")],
        [get("PARTIAL")],
        [put("PARTIAL")],
        [put("START", hash=6)],
        [put("START", hash="sha3_512", position=76)],
        [ABSORBING, put("MESSAGE", 1), get("DIGEST")],
        [ABSORBING, put("MESSAGE", offset=4)],
        [ABSORBING, put("MESSAGE", offset=1, size=1)],
        [ABSORBING, *FULL_BLOCK[:-1], put("PERMUTE")],
        [ABSORBING, *FULL_BLOCK, put("MESSAGE", offset=72)],
        [ABSORBING, *FULL_BLOCK, put("PAD")],
        [ABSORBING, *FULL_BLOCK, put("STOP"), put("PERMUTE")],
        [RAW, put("MESSAGE")],
        [RAW, put("PAD")],
        [RAW, put("STATE", 1, 144), get("DIGEST", 144)],
    ):
        await tb.refused("sponge", *sequence)


@case(level=2)
async def a_digest_is_never_read_before_it_is_made(tb):
    for delay in range(4):
        steps = [ABSORBING, put("MESSAGE", 1), put("PAD"), *[STATUS] * delay, get("DIGEST"), STATUS]
        *_, word, status = await tb.transfer(*steps)
        assert (word, unpack("STATUS", status).cause) == (0, "sponge")
        await tb.write("ENABLE")


@case(level=3)
async def the_samplers_sponge_is_out_of_reach(tb):
    for access in (get("STATE"), get("DIGEST"), get("PARTIAL"), put("STATE"), RAW):
        await tb.transfer(*seed("SECRET_SEED"), RAW, request("mask17"))
        await tb.idle(60)
        await tb.refused("sponge", access)
    await tb.transfer(*seed("SECRET_SEED"), RAW, request("mask17"))
    await tb.ready()
    await tb.refused("sponge", get("STATE"))


@case(level=3)
async def bad_requests_and_seeds(tb):
    slots = tb.config.slots
    secret, challenge = seed("SECRET_SEED"), seed("CHALLENGE_SEED", 8)
    missing = range(12 if tb.config.gaussian else 8, 16)
    for sequence in (
        *([request(sample, nonce=1)] for sample in SEED_OF),
        *([request(sample, count=3)] for sample in HAETAE_SEED_OF),
        *([*secret, *seed("UNIFORM_SEED"), request(sample, count=3)] for sample in missing),
        [*secret[:-1], request("mask17")],
        [*secret, secret[0], request("mask17")],
        [*secret, put("WIPE"), request("mask17")],
        [*seed("UNIFORM_SEED")[:-1], request("uniform")],
        [*seed("CHALLENGE_SEED", 9), request("challenge", nonce=39)],
        [*secret, request(0)],
        [*secret, request("mask17", count=0)],
        [*secret, request("mask17", slots)],
        [*secret, request("mask17", 1, slots)],
        [*secret, request("mask17", 63, 63)],
        [*secret, *[request("mask17", slot) for slot in range(slots)], request("mask17")],
        [*challenge, request("exponents", nonce=0)],
        [*challenge, request("exponents", nonce=65)],
        [*challenge, request("exponents", count=2, nonce=39)],
        [secret[0], secret[2]],
        [*secret, request("small2"), secret[0]],
        [*challenge, request("challenge", nonce=39), challenge[0]],
        *[[put("RELEASE", 1 << slots)]] * (slots < 32),
    ):
        await tb.refused("sampler", *sequence)


@case(level=3)
async def invalid_slots(tb):
    await tb.refused("slot", get("SLOT"))
    for sequence in (
        [get("SLOT", min(tb.config.slots, 31) << 10)],
        [get("SLOT", 1 << 10)],
        [get("SLOT", 4 * 63), get("SLOT", 4 * 64)],
    ):
        await tb.transfer(*seed("CHALLENGE_SEED", 8), request("exponents", nonce=64))
        await tb.acquire(0)
        await tb.refused("slot", *sequence)


@case(level=3, way=["RELEASE", "REQUEST", "WIPE", "ZEROIZE"])
async def a_slot_is_invalid_for_the_very_next_access(tb, way):
    write = request("mask17") if way == "REQUEST" else put(way, 1)
    for access in (get("VALID"), get("SLOT")):
        await tb.settle()
        await tb.transfer(put("ENABLE"), *seed("SECRET_SEED"), request("mask17"))
        await tb.acquire(0)
        before, _, after, status = await tb.transfer(access, write, access, STATUS)
        assert before and not after
    assert unpack("STATUS", status).fault
    await tb.write("ENABLE")


@case(privileged=[0, 1], nonsecure=[0, 1])
async def rights(tb, privileged, nonsecure):
    """An access without them reads zero, changes nothing, and cannot wipe the owner's work."""
    config = tb.config
    refused = (config.privileged_only and not privileged) or (config.secure_only and nonsecure)
    await tb.transfer(RAW, put("STATE", 5))
    await tb.act_as(privileged, nonsecure)
    found = await tb.transfer(get("STATE"), put("STATE", 6), get("STATE"))
    assert found == ([0, 0, 0] if refused else [5, 0, 6])
    if refused:
        await tb.transfer(put("ZEROIZE"), put("ID"), put("ENABLE"))
    await tb.act_as()
    assert tb.bus_errors == (6 if refused and config.bus_error else 0)
    assert await tb.read("STATE") == (5 if refused else 6)
    first, second, _, cleared = await tb.transfer(STATUS, STATUS, put("ENABLE"), STATUS)
    flags = [unpack("STATUS", word).refused for word in (first, second, cleared)]
    assert flags == [bool(refused), bool(refused), 0]


@case()
async def the_interrupt_follows_its_enabled_levels(tb):
    async def irq_after(*transfers):
        await tb.transfer(*transfers)
        await tb.idle(3)
        return tb.irq

    enabled = unpack("IRQ_ENABLE", await tb.read("IRQ_ENABLE"))
    assert vars(enabled) == {"fault": 1, "ready": 0, "dma": 1}
    assert [await irq_after(STATUS), await irq_after(put("ZEROIZE"))] == [0, 1]
    assert await irq_after(put("IRQ_ENABLE", ready=1)) == 0
    assert await irq_after(put("ENABLE")) == 1
    assert await irq_after(RAW, put("PERMUTE")) == 0
    await tb.settle()
    assert tb.irq
    assert await tb.transfer(put("ZEROIZE"), get("IRQ_ENABLE"), get("IRQ_ENABLE")) == [0, 2, 2]
    await tb.reset()
    await tb.idle(2)
    assert tb.irq
    await tb.write("ENABLE")
