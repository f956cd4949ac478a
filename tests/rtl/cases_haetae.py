"""HAETAE's samplers against a model, on the sponge's own output and on chosen candidates."""

import struct

from cocotb.triggers import ValueChange

import gaussian_model as model
from bench import reference
from bench.case import case, having
from bench.reference import ACCEPTING, HAETAE_SEED_OF, SEED_OF
from bench.registers import STATUS, from_words, get, put, put_bytes, request, unpack

GAUSSIAN = having("gaussian")
SUMMARY_WORDS = 11
REJECTED = model.candidate(0, 0, 0)


def full_core(config, **_):
    """For what does not depend on the sponge's pace. The folded core takes thrice as long."""
    return config.gaussian and not config.folded


def accepted(dice):
    return model.candidate(dice.getrandbits(88), 1, dice.getrandbits(72))


async def cycles_to_fill(tb, sample):
    """From slot 0 on."""
    await tb.write("RELEASE", 0b111)
    await tb.settle()
    await tb.request(sample, count=3 if sample in ACCEPTING else 1)
    begin = tb.cycles
    await ValueChange(tb.core.gen_samplers.u_samplers.u_queue.valid_q)
    length = tb.cycles - begin
    await tb.idle(1)
    return length


async def sample_from(tb, sample, script, whole=True):
    """Returns the cycles that it took. A sum depends on each candidate, so it is always read."""
    script += bytes(-len(script) % 4)
    seed = await tb.new_seed(SEED_OF[sample])
    tb.script_sponge(script)
    cycles = await cycles_to_fill(tb, sample)
    await tb.check_slot(0, sample, seed, 0, whole, script)
    summary = from_words(reference.slot_words(sample, seed, 0, script)[512:])
    assert await tb.read_bytes("SLOT", len(summary), 2048) == summary
    return cycles


async def draw_from(tb, candidates, sample="gaussian", whole=False):
    return await sample_from(tb, sample, tb.random.randbytes(32) + b"".join(candidates), whole)


@case(when=GAUSSIAN, sample=["uniform16", "ternary"])
async def one_request_fills_a_row(tb, sample):
    seed, first = await tb.new_seed(SEED_OF[sample]), tb.config.slots - 2
    await tb.request(sample, first, 2, 0x12FF)
    await tb.check_slot(first, sample, seed, 0x12FF)
    await tb.check_slot(first + 1, sample, seed, 0x1300, whole=True)


@case(when=GAUSSIAN, sample=list(ACCEPTING))
async def a_polynomial_fills_three_slots_at_once(tb, sample):
    tb.rough = sample == "gaussian257"
    seed, first = await tb.new_seed("SECRET_SEED"), tb.config.slots - 3
    nonce = tb.random.getrandbits(16)
    await tb.request(sample, first, 3, nonce)
    assert await tb.poll("VALID", bool, tb.job_cycles) == 0b111 << first
    await tb.check_slot(first, sample, seed, nonce, whole=True)


@case(when=full_core)
async def uniform_candidates_at_the_bound(tb):
    edges = [64512, 64513, 0, 65535, *(64512 ^ 1 << bit for bit in range(16))] * 40
    await sample_from(tb, "uniform16", struct.pack("<800H", *edges))


@case(when=full_core)
async def every_ternary_byte(tb):
    for first in range(0, 256, 51):
        await sample_from(tb, "ternary", bytes(byte % 256 for byte in range(first, first + 68)))


@case(when=full_core, sample=list(HAETAE_SEED_OF)[:3])
async def a_long_run_of_rejections(tb, sample):
    script = bytes(32) + REJECTED * 300 if sample == "gaussian" else b"\xff" * 2200
    await sample_from(tb, sample, script, whole=False)


@case(when=full_core)
async def rare_candidates(tb):
    """Each entry of the table and its neighbours, x = 0 and 166, magnitudes of zero, and draws on
    both sides of their threshold."""
    candidates = model.rare_candidates(tb.random)
    for first in range(0, len(candidates), 255):
        await draw_from(tb, candidates[first : first + 255], whole=not first)


@case(when=full_core)
async def the_least_and_the_greatest_sum(tb):
    await draw_from(tb, [model.candidate(0, 1, 0)] * 257, "gaussian257")
    await draw_from(tb, [model.candidate(2**88 - 1, 0, 2**72 - 1)] * 257, "gaussian257")


@case(when=full_core, sample=list(ACCEPTING))
async def rejections_around_the_last_sample(tb, sample):
    head = [accepted(tb.random) for _ in range(255)]
    tail = [candidate for _ in range(3) for candidate in (REJECTED, accepted(tb.random))]
    await draw_from(tb, head + tail, sample)


@case(when=GAUSSIAN)
async def only_the_number_of_candidates_affects_the_time(tb):
    """Not even where the rejections lie."""
    dice = tb.random
    mixed = [accepted(dice) for _ in range(255)] + [REJECTED] * 5
    dice.shuffle(mixed)
    least = [REJECTED] * 5 + [model.candidate(0, 1, 0)] * 255
    times = {await draw_from(tb, [*head, accepted(dice)]) for head in (mixed, least)}
    assert len(times) == 1
    assert tb.config.folded or times.pop() <= 16 * 261


@case(when=full_core)
async def only_the_discards_affect_the_time_of_a_ternary_polynomial(tb):
    scripts = [bytes([243, *digits, 255, *digits]) for digits in ([0] * 27, range(216, 243))]
    (cycles,) = {await sample_from(tb, "ternary", script, whole=False) for script in scripts}
    assert cycles < 256 + 64  # A digit a cycle, after the seed and a permutation.


@case(when=GAUSSIAN)
async def bad_requests(tb):
    secret, slots = put_bytes("SECRET_SEED", bytes(64)), tb.config.slots
    uniform = put_bytes("UNIFORM_SEED", bytes(32))
    for sequence in (
        *([*secret, request("gaussian", count=count)] for count in (1, 2, 6)),
        [*secret, request("gaussian257", slots - 2, 3)],
        [*uniform, *secret[:-1], request("gaussian", count=3)],
        [*uniform, *secret[:-1], request("ternary")],
        [*secret, *uniform[:-1], request("uniform16")],
        [*secret, request("gaussian", count=3), secret[0]],
        [*uniform, request("uniform16"), uniform[0]],
    ):
        await tb.refused("sampler", *sequence)


@case(when=full_core)
async def the_third_slot_ends_with_the_sum(tb):
    """What the slot held before is out of reach, and the next polynomial there is whole."""
    for beyond in (SUMMARY_WORDS, 255):
        seed = await tb.new_seed("SECRET_SEED")
        await tb.request("mask17", 0, 3)
        await tb.check_slot(2, "mask17", seed, 2)
        await tb.request("gaussian", 0, 3)
        await tb.acquire(0, 3)
        last = get("SLOT", 2048 + 4 * (SUMMARY_WORDS - 1))
        await tb.refused("slot", last, get("SLOT", 2048 + 4 * beyond))


@case(when=full_core)
async def the_sum_is_whole_in_the_first_cycle_that_it_is_valid(tb):
    seed = await tb.new_seed("SECRET_SEED")
    top = reference.slot_words("gaussian", seed, 0)[-1]
    known, outcomes = await cycles_to_fill(tb, "gaussian"), set()
    for delay in range(known - 4, known + 1):
        await tb.write("RELEASE", 0b111)
        await tb.settle()
        await tb.request("gaussian", count=3)
        await tb.idle(delay)
        word, status, _ = await tb.transfer(get("SLOT", 4 * 522), STATUS, put("ENABLE"))
        fault = unpack("STATUS", status).fault
        assert word == (0 if fault else top)
        outcomes.add(fault)
        await tb.write_bytes("SECRET_SEED", seed)
    assert outcomes == {0, 1}


@case(when=GAUSSIAN, way=["release", "request"])
async def to_cancel_one_slot_is_to_cancel_all_three(tb, way):
    """Whether the polynomial is queued or under way. Then nothing needs the seed."""
    for lost, delay in [(0, 0), (1, 0), (2, 0), (0, 600), (1, 600), (2, 600)]:
        seed = await tb.new_seed("SECRET_SEED")
        cancel = put("RELEASE", 1 << lost) if way == "release" else request("ternary", lost)
        await tb.request("gaussian", 0, 3)
        await tb.idle(delay)
        await tb.transfer(cancel)
        await tb.ready()
        assert await tb.read("VALID") == (way == "request") << lost
        if way == "request":
            await tb.check_slot(lost, "ternary", seed, 0)


@case(when=GAUSSIAN, slots=8)
async def polynomials_queue_among_other_jobs(tb):
    """The first is cancelled before it begins, by one that overlaps it."""
    seeds = await tb.new_seeds()
    jobs = [("uniform16", 7, 1, 9), ("gaussian257", 1, 3, 4), ("gaussian", 4, 3, 5)]
    queued = [request(*job) for job in jobs]
    await tb.transfer(queued[0], request("gaussian", 0, 3, 1), *queued[1:])
    await tb.ready()
    assert await tb.read("VALID") == 0b11111110
    for sample, slot, _, nonce in jobs:
        await tb.check_slot(slot, sample, seeds[sample], nonce)
    await tb.write("RELEASE", 0b100)
    assert await tb.read("VALID") == 0b11111010


@case(when=lambda config: full_core(config) and config.dma)
async def the_dma_copies_a_polynomial_and_no_more(tb):
    seed = await tb.new_seed("SECRET_SEED")
    await tb.request("gaussian", 0, 3)
    await tb.acquire(0, 3)
    expected = from_words(reference.slot_words("gaussian", seed, 0))
    address = tb.place(len(expected) + 4, 0)
    await tb.dma_start("copy", address, len(expected))
    assert await tb.dma_end() == {"done"}
    assert tb.memory.read(address, len(expected)) == expected
    await tb.dma_start("copy", address, len(expected) + 4)
    assert "error" in await tb.dma_end()
    assert (await tb.status()).cause == "slot"
    await tb.write("ENABLE")
