"""The permutation and the sponge, against hashlib and PyCryptodome."""

from Crypto.Hash import cSHAKE128, cSHAKE256

from bench import reference
from bench.case import case, on
from bench.reference import RATES
from bench.registers import RAW, STATUS, get, put, put_bytes, unpack, words

FIRST_WORD_OF_PERMUTED_ZEROS = 0x40E1DDE7


async def cycles_until_idle(tb):
    begin = tb.cycles
    await tb.settle()
    return tb.cycles - begin


@case()
async def identifies_itself(tb):
    assert vars(unpack("ID", await tb.read("ID"))) == {
        "magic": int.from_bytes(b"SP"),
        "version": 1,
        "gaussian": tb.config.gaussian,
        "offload": tb.config.offload,
        "folded": tb.config.folded,
        "dma": tb.config.dma,
        "slots": tb.config.slots if tb.config.offload == 3 else 0,
    }


@case(rough=[False, True])
async def bare_permutation_gives_shake(tb, rough):
    """The second block of output depends on all 1,600 bits."""
    tb.rough = rough
    message = tb.random.randbytes(166)
    state, output = message + b"\x1f\x80" + bytes(32), b""
    await tb.transfer(RAW)
    await tb.write_bytes("STATE", state)
    assert await tb.read_bytes("STATE", 200) == state
    for _ in range(2):
        await tb.permute()
        output += await tb.read_bytes("STATE", 168)
    assert output == reference.digest("shake128", message, 2 * 168)


@case(when=lambda config: config.bus == "ahb" and not config.folded)
async def a_permutation_takes_24_cycles(tb):
    await tb.transfer(RAW, get("STATE"))
    waited = tb.wait_states
    await tb.transfer(put("PERMUTE"), *[STATUS] * 12, get("STATE"))
    assert 12 + tb.wait_states - waited == 24


@case()
async def an_access_during_a_permutation_waits_or_is_refused(tb):
    """It is never refused after `ready`, which comes early enough to make it wait."""
    await tb.settle()
    await tb.transfer(RAW, put("PERMUTE"))
    length = await cycles_until_idle(tb)
    outcomes = set()
    for delay in {0, *range(max(length - 24, 0), length - 8)}:
        await tb.transfer(RAW, put("PERMUTE"))
        await tb.idle(delay)
        waited = tb.wait_states
        before, word, after, _ = await tb.transfer(STATUS, get("STATE"), STATUS, put("ENABLE"))
        ready, cause = unpack("STATUS", before).ready, unpack("STATUS", after).cause
        assert (word, cause) in [
            (FIRST_WORD_OF_PERMUTED_ZEROS, "none"),
            *[(0, "sponge")] * (not ready),
        ]
        outcomes.add((ready, cause, tb.wait_states > waited + 8))
    assert outcomes >= {(0, "sponge", False), (1, "none", True)}


@case()
async def state_words_in_any_order(tb):
    state = [0] * 50
    await tb.transfer(RAW)
    transfers, expected = [], []
    for _ in range(30):
        index = tb.random.choice([0, 1, 49, tb.random.randrange(50)])
        for write in tb.random.choices([False, True], k=2):
            state[index] = tb.random.getrandbits(32) if write else state[index]
            transfers.append(put("STATE", state[index], 4 * index)._replace(write=write))
            expected.append(0 if write else state[index])
    assert await tb.transfer(*transfers) == expected
    assert words(await tb.read_bytes("STATE", 200)) == state


@case(level=2, function=list(RATES))
async def lengths_around_a_block(tb, function):
    """Rate - 1 puts both padding bits in one byte, and rate + 1 is a partial word after a block."""
    rate = RATES[function]
    for length in (0, 2, rate - 5, rate - 4, rate - 1, rate, rate + 1):
        await tb.check_hash(function, tb.random.randbytes(length))


@case(level=2, rough=[False, True])
async def writes_of_any_size_at_any_position(tb, rough):
    tb.rough = rough
    for function in tb.random.sample(list(RATES), 2):
        message = tb.random.randbytes(tb.random.randrange(170, 200))
        await tb.check_hash(function, message, sizes=(1, 2, 4))


@case(level=2)
async def words_cross_the_end_of_a_block(tb):
    for head in (1, 2, 3):
        message = tb.random.randbytes(head + 2 * 72)
        await tb.start("sha3_512")
        await tb.absorb(message[:head], sizes=(1,))
        waited = tb.wait_states
        await tb.absorb(message[head : head + 68])
        assert tb.wait_states == waited
        await tb.absorb(message[head + 68 :])
        await tb.check_digest("sha3_512", message)


@case(level=2, when=on("ahb", "apb"))
async def the_first_word_may_stall(tb):
    """Once behind START and once behind a permutation, with the rest of the burst close behind."""
    message = tb.random.randbytes(72 + 8)
    first, second = put_bytes("MESSAGE", message[:72]), put_bytes("MESSAGE", message[72:])
    await tb.transfer(put("START", hash="sha3_512"), *first, put("PERMUTE"))
    await tb.just_ready()
    await tb.transfer(*second)
    assert tb.longest_wait > 8
    tb.rate = 72
    await tb.check_digest("sha3_512", message)


@case(level=2, function=["shake128", "shake256"])
async def squeezes_several_blocks(tb, function):
    tb.rough = function == "shake256"
    await tb.check_hash(function, tb.random.randbytes(33), shake_length=2 * RATES[function] + 5)


@case(level=2)
async def squeezes_across_a_block_in_odd_steps(tb):
    expected = reference.digest("shake256", b"", 2 * 136)
    await tb.start("shake256")
    await tb.write("PAD")
    await tb.ready()
    for block in (expected[:136], expected[136:]):
        pieces = [(0, 1), (1, 1), (2, 2), (130, 2), (132, 1), (133, 1), (134, 1), (135, 1)]
        found = await tb.transfer(*[get("DIGEST", offset, size) for offset, size in pieces])
        for (offset, size), word in zip(pieces, found, strict=True):
            assert word.to_bytes(4, "little")[offset % 4 :][:size] == block[offset:][:size]
        await tb.permute()


@case(level=2, function=["shake128", "shake256"])
async def cshake_by_patching_the_padding(tb, function):
    """SP 800-185 differs from SHAKE in its prefix, and in a first padding byte of 04 for 1f."""
    rate, custom = RATES[function], b"Email Signature"
    prefix = bytes([1, rate, 1, 0, 1, 8 * len(custom)]) + custom
    for length in (6, rate - 1):
        message = tb.random.randbytes(length)
        await tb.start(function)
        await tb.absorb(prefix.ljust(rate, b"\0") + message)
        (word,) = await tb.transfer(get("STATE", length & ~3))
        await tb.transfer(put("STATE", word ^ (0x1F ^ 0x04) << 8 * (length % 4), length & ~3))
        cshake = cSHAKE128 if function == "shake128" else cSHAKE256
        assert await tb.squeeze(32) == cshake.new(message, custom).read(32)


@case(level=2, split=[0, 7, 71, 72, 75])
async def a_saved_sponge_resumes(tb, split):
    """From 72 on, the block is full and not yet permuted."""
    message = tb.random.randbytes(100)
    await tb.start("sha3_512")
    pieces = [message[: split % 4][i : i + 1] for i in range(split % 4)]
    pieces += [message[i : i + 4] for i in range(split % 4, split, 4)]
    await tb.burst([tb.message_write(piece) for piece in pieces])
    saved = await tb.save()
    assert vars(unpack("START", saved[0])) == {
        "hash": "sha3_512",
        "position": split,
        "squeezing": 0,
    }
    assert saved[1] == int.from_bytes(message[split & ~3 : split], "little")
    await tb.check_hash("shake128", b"another user")
    await tb.restore(saved)
    await tb.absorb(message[split:])
    await tb.check_digest("sha3_512", message)


@case(level=2)
async def a_sponge_saved_while_squeezing_resumes(tb):
    await tb.check_hash("shake256", b"abc")
    saved = await tb.save()
    assert vars(unpack("START", saved[0])) == {"hash": "shake256", "position": 0, "squeezing": 1}
    assert saved[1] == 0
    await tb.start("sha3_224")
    await tb.absorb(b"another user!")
    await tb.restore(saved)
    assert await tb.read_output(140) == reference.digest("shake256", b"abc", 140)


@case(level=2)
async def start_cuts_padding_and_permuting_short(tb):
    await tb.settle()
    await tb.transfer(put("START"), put("PAD"))
    length = await cycles_until_idle(tb)
    for delay in [*range(4), length // 2, *range(length - 6, length)]:
        await tb.start("shake128")
        if delay < 4:
            await tb.transfer(put("PAD"), *[STATUS] * delay, put("START", hash="shake128"))
        else:
            await tb.write("PAD")
            await tb.idle(delay)
            await tb.write("START", hash="shake128")
        await tb.check_digest("shake128", b"", 8)


@case()
async def status_follows_the_sponge(tb):
    steps = [STATUS, RAW, STATUS, get("START"), put("STOP"), STATUS]
    before, _, during, start, _, after = await tb.transfer(*steps)
    assert [unpack("STATUS", word).live for word in (before, during, after)] == [0, 1, 0]
    assert start == RAW.data


@case(level=2)
async def a_message_word_follows_a_write_of_the_same_state_word(tb):
    first, second = tb.random.getrandbits(32), tb.random.getrandbits(32)
    steps = [put("START"), put("STATE", first), put("MESSAGE", second), get("STATE")]
    assert (await tb.transfer(*steps))[-1] == first ^ second
