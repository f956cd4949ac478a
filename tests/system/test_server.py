"""The firmware programs: the server's guards and measurements, and the stand-alone demo."""

import hashlib
import re
import struct
from pathlib import Path

import pytest

from command_support import SEED, raw_keys
from spicule import firmware
from spicule.algorithms import HASH_FUNCTIONS, SCHEMES
from spicule.config import Offload, System
from spicule.device.client import Device, FirmwareError, Message
from spicule.device.link import exchange
from spicule.device.protocol import (
    CAPACITY,
    OUTPUT_CAPACITY,
    Field,
    Form,
    Operation,
    RequestHeader,
    Status,
)
from spicule.errors import ToolError
from spicule.simulator import Simulation
from spicule.sources import ROOT

SCHEME = SCHEMES["ml-dsa-44"]
PUBLIC, PRIVATE = raw_keys()
SIGNING = {Field.KEY: PRIVATE, Field.RANDOMNESS: bytes(32)}
SIGN = RequestHeader(Operation.SIGN, SCHEME.code)
SHAKE = HASH_FUNCTIONS["shake256"]
CHAIN = RequestHeader(Operation.HASH_CHAIN, SHAKE.code, chain_least_bytes=2, chain_most_bytes=9)


@pytest.mark.parametrize(
    ("header", "fields"),
    [
        (RequestHeader(0), {}),
        (RequestHeader(Operation.KEYGEN, 45), {Field.RANDOMNESS: SEED}),
        (RequestHeader(Operation.KEYGEN, SCHEME.code), {Field.RANDOMNESS: SEED[1:]}),
        (RequestHeader(Operation.VERIFY, SCHEME.code), {Field.KEY: PRIVATE}),
        (SIGN, {**SIGNING, Field.KEY: PRIVATE[1:]}),
        (SIGN, {**SIGNING, Field.RANDOMNESS: b""}),
        (SIGN._replace(form=9), SIGNING),
        (SIGN._replace(form=Form.MU), {**SIGNING, Field.MESSAGE: bytes(63)}),
        (SIGN._replace(form=Form.INTERNAL), {**SIGNING, Field.CONTEXT: b"dropped"}),
        *(
            (RequestHeader(Operation.SIGN, 2, form), {**SIGNING, Field.KEY: bytes(1408)})
            for form in (Form.PREHASH, Form.INTERNAL)
        ),
        *((SIGN, {**SIGNING, field: bytes(2 * size + 1)}) for field, size in CAPACITY.items()),
        (RequestHeader(Operation.HASH, 6, output_bytes=32), {}),
        (RequestHeader(Operation.HASH, HASH_FUNCTIONS["sha3-512"].code, output_bytes=32), {}),
        (RequestHeader(Operation.HASH, SHAKE.code, output_bytes=OUTPUT_CAPACITY + 1), {}),
        (CHAIN._replace(chain_most_bytes=OUTPUT_CAPACITY + 1), {Field.MESSAGE: SEED}),
        (CHAIN._replace(chain_least_bytes=10), {Field.MESSAGE: SEED}),
    ],
)
def test_a_bad_request_is_refused_and_the_next_is_served(device, header, fields):
    reply = exchange(device._stream, header, fields)
    assert (reply.status, reply.output) == (Status.ERROR_REQUEST, b"")
    assert list(device.hash(SHAKE, [b"next"], 9)) == [hashlib.shake_256(b"next").digest(9)]


def test_a_stream_that_lost_a_piece_gives_no_digest(device):
    too_long = {Field.MESSAGE: bytes(CAPACITY[Field.MESSAGE] + 1)}
    statuses = [
        exchange(device._stream, header, fields).status
        for header, fields in [
            (RequestHeader(Operation.HASH_INIT, SHAKE.code), {}),
            (RequestHeader(Operation.HASH_UPDATE), too_long),
            (RequestHeader(Operation.HASH_FINAL, output_bytes=28), {}),
        ]
    ]
    assert statuses == [Status.OK, Status.ERROR_REQUEST, Status.ERROR_ARGUMENT]


def test_the_library_refuses_a_long_context(device):
    with pytest.raises(FirmwareError) as caught:
        device.sign(SCHEME, PRIVATE, Message(b"", bytes(256)), bytes(32))
    assert caught.value.status == Status.ERROR_ARGUMENT


def test_the_meter_agrees_with_the_simulators_profile_and_a_slipped_stream_stops_the_server():
    system = System(offload=Offload.NONE)
    with Simulation(system, firmware.build_program(system, "server"), profile=True) as simulation:
        device = Device(simulation, "model")
        with device.measuring() as cost:
            device.keygen(SCHEME, SEED)
        profile = simulation.profile()
        outside_the_call = profile["meter_start"] + profile["meter_stop"]
        assert cost.cycles == pytest.approx(sum(profile.values()) - outside_the_call, rel=0.1)

        # Each measurement paints afresh, so a shallow call after a deep one reads shallow.
        with device.measuring() as shallow:
            device.hash(SHAKE, [b""], 32)
        assert 200 < shallow.stack_bytes < 1024 < cost.stack_bytes

        simulation.write(b"\0")
        with pytest.raises(ToolError, match="garbled"):
            device.keygen(SCHEME, SEED)


def test_no_secret_stays_in_ram_after_a_request(tmp_path):
    randomness = hashlib.sha256(b"randomness").digest()
    secrets = (SEED, randomness, PRIVATE[32:64], PRIVATE[128:160], PRIVATE[-32:])
    words = [struct.unpack_from("<I", secret, at)[0] for secret in secrets for at in (0, 28)]
    (tmp_path / "secrets.c").write_text(
        "#include <stddef.h>\n#include <stdint.h>\n"
        f"const uint32_t secret_words[] = {{{', '.join(map(hex, words))}}};\n"
        f"const size_t secret_word_count = {len(words)};\n"
    )
    finder = [Path(__file__).with_name("find_secrets.c"), tmp_path / "secrets.c"]
    elf = firmware.link_program(System(), [*sorted(ROOT.glob("sw/apps/server/*.c")), *finder])

    with Simulation(System(), elf) as simulation:
        device = Device(simulation, "model")
        search = RequestHeader(Operation.KERNEL_TIMES)
        in_plain_view = exchange(simulation, search, {Field.KEY: PRIVATE})
        assert struct.unpack_from("<I", in_plain_view.output) == (6,)
        for request in (
            lambda: device.keygen(SCHEME, SEED),
            lambda: device.public_key(SCHEME, PRIVATE),
            lambda: device.sign(SCHEME, PRIVATE, Message(b"message"), randomness),
            lambda: exchange(simulation, SIGN, {Field.KEY: PRIVATE * 3}),
        ):
            request()
            assert device.kernel_times(SCHEME) == {"found": 0}


def test_the_stand_alone_demo():
    with Simulation(System(), firmware.build_program(System(), "demo")) as simulation:
        assert simulation.wait() == 0
    assert "no real entropy" in simulation.console
    assert len(re.findall(r": \d{5,} cycles\n", simulation.console)) == 8
    assert simulation.console.endswith("Passed.\n")
