"""The samplers, their queue and the slots, against dilithium-py."""

import itertools

from cocotb.triggers import ValueChange

from bench import reference
from bench.case import case
from bench.reference import MLDSA_SEED_OF, ROWS, SEED_OF
from bench.registers import STATUS, get, put, request, unpack


async def cycles_to_fill(tb, sample, nonce):
    """Fills slot 0."""
    await tb.write("RELEASE", 1)
    await tb.settle()
    await tb.request(sample, nonce=nonce)
    begin = tb.cycles
    await ValueChange(tb.core.gen_samplers.u_samplers.u_queue.valid_q)
    length = tb.cycles - begin
    await tb.idle(1)
    return length


@case(level=3, sample=ROWS)
async def one_request_fills_a_row(tb, sample):
    tb.rough = sample == "small4"
    seed = await tb.new_seed(SEED_OF[sample])
    count = min(2, tb.config.slots)
    first = tb.config.slots - count
    nonce = tb.random.randrange(255) << 8 | 0xFF  # carries into its second byte
    await tb.request(sample, first, count, nonce)
    for i in range(count):
        await tb.check_slot(first + i, sample, seed, nonce + i, whole=i == 0)


@case(level=3, sample=["challenge", "exponents"])
async def challenges(tb, sample):
    last = tb.config.slots - 1
    for length, tau in [(32, 39), (64, 60), (48, 49), (32, 1), (64, 64)]:
        seed = await tb.new_seed("CHALLENGE_SEED", length)
        await tb.request(sample, last, nonce=tau)
        await tb.check_slot(last, sample, seed, tau, whole=sample == "exponents" or tau == 64)


@case(level=3)
async def slots_never_wait_even_while_others_fill(tb):
    seed = await tb.new_seed("SECRET_SEED")
    await tb.request("mask17", 0, tb.config.slots)
    waited = tb.wait_states
    for slot in range(tb.config.slots):
        await tb.check_slot(slot, "mask17", seed, slot)
    assert tb.wait_states == waited


@case(level=3)
async def a_slot_is_whole_in_the_first_cycle_that_it_is_valid(tb):
    seed = await tb.new_seed("SECRET_SEED")
    last = reference.slot_words("mask19", seed, 0)[255]
    known = await cycles_to_fill(tb, "mask19", 0)
    outcomes = set()
    for delay in range(known - 5, known + 2):
        await tb.write("RELEASE", 1)
        await tb.settle()
        await tb.request("mask19")
        await tb.idle(delay)
        word, status, _ = await tb.transfer(get("SLOT", 1020), STATUS, put("ENABLE"))
        fault = unpack("STATUS", status).fault
        assert word == (0 if fault else last)
        outcomes.add(fault)
        await tb.write_bytes("SECRET_SEED", seed)
    assert outcomes == {0, 1}


@case(level=3)
async def the_queue_holds_a_request_for_each_slot_and_runs_in_order(tb):
    seeds = await tb.new_seeds()
    order = tb.random.sample(range(tb.config.slots), tb.config.slots)
    samples = itertools.cycle(MLDSA_SEED_OF)
    jobs = [(slot, next(samples), 30 + slot) for slot in order]
    await tb.transfer(*[request(sample, slot, 1, nonce) for slot, sample, nonce in jobs])
    filled = [sum(1 << slot for slot in order[:count]) for count in range(len(order) + 1)]
    for slot in order:
        await tb.acquire(slot)
        assert await tb.read("VALID") in filled
    for slot, sample, nonce in jobs:
        await tb.check_slot(slot, sample, seeds[sample], nonce)


@case(level=3, slots=2, first=["mask17", "exponents"])
async def the_last_request_for_a_slot_wins(tb, first):
    """Whether the earlier one is queued, running, in its last cycles or done."""
    seeds = await tb.new_seeds()
    known = await cycles_to_fill(tb, first, 39)
    for delay in [0, 1, 2, 20, 100, *range(known - 6, known + 1)]:
        await tb.settle()
        await tb.request(first, nonce=39)
        await tb.idle(delay)
        assert await tb.transfer(request("exponents", nonce=9), get("VALID")) == [0, 0]
        await tb.check_slot(0, "exponents", seeds["exponents"], 9)


@case(level=3, slots=3)
async def release_cancels_a_request_and_spares_the_rest(tb):
    seed = await tb.new_seed("UNIFORM_SEED")
    await tb.request("uniform", 0, 3)
    await tb.idle(100)
    await tb.write("RELEASE", 0b101)
    await tb.settle()
    assert await tb.read("VALID") == 0b010
    await tb.check_slot(1, "uniform", seed, 1)


@case(level=3)
async def a_hash_and_the_samplers_leave_each_other_alone(tb):
    seed = await tb.new_seed("SECRET_SEED")
    await tb.request("small4")
    await tb.idle(50)
    await tb.write("STOP")
    await tb.check_hash("sha3_256", b"an interrupt handler's")
    await tb.write("STOP")
    await tb.check_slot(0, "small4", seed, 0)
    await tb.start("sha3_256")
    await tb.absorb(b"kept")
    await tb.write("WIPE")
    await tb.check_digest("sha3_256", b"kept")


@case(level=3)
async def scrubbing_spares_what_was_written_since(tb):
    for delay in (0, 10, 18, 25):
        await tb.new_seed("SECRET_SEED")
        await tb.write("WIPE")
        await tb.idle(delay)
        seed = await tb.new_seed("SECRET_SEED")
        await tb.request("small2")
        await tb.check_slot(0, "small2", seed, 0)


@case(level=3)
async def a_seed_may_change_while_another_is_in_use(tb):
    seeds = await tb.new_seeds()
    for sample, other in [("uniform", "small2"), ("small2", "challenge"), ("challenge", "uniform")]:
        await tb.request(sample, nonce=39)
        fresh = await tb.new_seed(SEED_OF[other])
        await tb.check_slot(0, sample, seeds[sample], 39)
        seeds[other] = fresh


@case(level=3, sample=["mask17", "mask19"])
async def a_mask_takes_the_same_time_for_every_seed(tb, sample):
    times = set()
    for seed in (bytes(64), b"\xff" * 64, tb.random.randbytes(64), tb.random.randbytes(64)):
        await tb.write_bytes("SECRET_SEED", seed)
        times.add(await cycles_to_fill(tb, sample, tb.random.getrandbits(16)))
    assert len(times) == 1


@case(level=3)
async def status_follows_the_samplers(tb):
    async def flags():
        status = vars(await tb.status())
        return {
            name for name in ("ready", "live", "loaded", "challenging", "scrubbing") if status[name]
        }

    await tb.settle()
    assert await flags() == {"ready"}
    await tb.new_seeds()
    assert await flags() == {"ready", "loaded"}
    for sample, working in [("mask17", {"loaded"}), ("challenge", {"loaded", "challenging"})]:
        await tb.start("shake128")
        await tb.request(sample, nonce=39)
        await tb.idle(30)
        assert await flags() == working
        await tb.acquire(0)
        await tb.idle(3)
        assert await flags() == {"ready", "loaded"} | (
            {"scrubbing"} if sample == "challenge" else set()
        )
    await tb.settle()
    await tb.write("RELEASE", 1)
    assert await flags() == {"ready", "loaded", "scrubbing"}
    await tb.settle()
    await tb.write("WIPE")
    assert await flags() == {"ready", "scrubbing"}


@case(level=3, slots=2)
async def every_place_in_the_queue_takes_any_request(tb):
    seeds, slots = await tb.new_seeds(), range(tb.config.slots)
    for _ in range(6):
        jobs = []
        for slot in tb.random.sample(slots, len(slots)):
            sample = tb.random.choice(list(MLDSA_SEED_OF))
            nonce = tb.random.getrandbits(16) if sample in ROWS else tb.random.randint(1, 64)
            jobs.append((slot, sample, nonce))
        await tb.transfer(*[request(sample, slot, 1, nonce) for slot, sample, nonce in jobs])
        await tb.ready()
        for slot, sample, nonce in jobs:
            await tb.check_slot(slot, sample, seeds[sample], nonce)
