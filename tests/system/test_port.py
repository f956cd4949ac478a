"""The commands with --port, against QEMU's MPS3 on a pseudo-terminal."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

from command_support import SEED, write_keys
from mps3 import STOCK, address_of, image_of, plugged_in, pseudo_terminal
from spicule import firmware
from spicule.config import Products, SoftwareKeccak, Timer
from spicule.device import frames, serial_line
from spicule.device.connection import Port, connect
from spicule.firmware import boards

VERIFY = ("verify", "--pub", "pub", "message")
BENCH = ("bench", "--scheme", "ml-dsa-44", "--keys", "1")


@pytest.fixture(scope="module")
def board():
    with plugged_in(image_of("server")) as cable:
        yield cable


@pytest.fixture
def on_board(spicule_on, board):
    yield lambda *argv: spicule_on(connect, *argv, "--port", board.path)
    board.mend()


@pytest.fixture
def signed(spicule_on):
    Path("message").write_bytes(b"message")
    Path("message.sig").write_bytes(write_keys().sign(b"message"))


def by_frame(change):
    """Alters whole frames: `change` takes one, and its bytes, and returns bytes."""
    pending = bytearray()

    def alter(data):
        nonlocal pending
        *bodies, pending = (pending + data).split(frames.END)
        return b"".join(
            change(frame, frames.encode(frame))
            for body in bodies
            if (frame := frames.decode(bytes(body)))
        )

    return alter


def on_data(damage):
    return by_frame(lambda frame, wire: damage(wire) if frame.kind == frames.Kind.DATA else wire)


def test_keygen_sign_verify_and_hash(on_board):
    message = bytes(range(256)) * 17  # More than a frame, and every byte that needs an escape.
    Path("message").write_bytes(message)
    keygen = ("keygen", "--scheme", "ml-dsa-44", "--seed", SEED.hex(), "--key", "k", "--pub", "p")
    assert on_board(*keygen).status == 0
    key = write_keys()
    assert Path("p").read_bytes() == Path("pub").read_bytes()
    assert on_board("sign", "--key", "k", "message").status == 0
    key.public_key().verify(Path("message.sig").read_bytes(), message)
    assert on_board(*VERIFY, "--core", "m55")[:2] == (0, b"valid\n")
    assert on_board(*VERIFY, "--context", "other")[:2] == (1, b"invalid\n")
    digest = hashlib.shake_128(message).hexdigest(4100)
    hashed = on_board("hash", "--function", "shake128", "--length", 4100, "message")
    assert hashed.lines == [f"{digest}  message"]


def test_haetae_runs_on_a_board_without_its_samplers(on_board):
    result = on_board("demo", "--scheme", "haetae-3", "--no-gaussian")
    assert result.status == 0 and result.out.count(b"  ok  ") == 2
    result = on_board("demo", "--scheme", "haetae-3", "--gaussian")
    assert result.status == 2 and "built with gaussian off, not on" in result.err


def test_conform(on_board):
    digest = hashlib.sha3_256(b"\xc0").hexdigest()
    cases = "".join(f"Len = 8\nMsg = {message}\nMD = {digest}\n\n" for message in ("c0", "db"))
    Path("cases.rsp").write_text(f'#  "SHA3-256 ShortMsg" information\n[L = 256]\n\n{cases}')
    result = on_board("conform", "cases.rsp")
    assert (result.status, result.lines[-1]) == (1, "1 passed, 1 failed, 0 skipped")


def test_demo_shows_no_cycles_in_qemu(on_board):
    result = on_board("demo")
    assert result.status == 0 and result.out.count(b"  ok  ") == 2
    assert b"No cycle counts" in result.out and b"Basis" not in result.out


def test_bench_gives_memory_but_no_cycles_in_qemu(on_board):
    records = json.loads(on_board(*BENCH, "--json").out)
    assert [record["operation"] for record in records] == ["keygen", "sign", "verify"]
    for record in records:
        assert (record["basis"], record["cycles"], record["core"]) == ("none", None, "m55")
        assert record["ram_bytes"] > 4096
    assert records[1]["at_once_cycles"] is records[1]["rejections"]["z"]["cycles"] is None


def test_bench_reports_a_board_that_counts_cycles_as_it_was_built(on_board, board):
    built = replace(STOCK, products=Products.NTT, software_keccak=SoftwareKeccak.COMPACT)
    built = replace(built, board=replace(STOCK.board, name="mps3-an552", timer=Timer.SYSTICK))
    settings = boards.defines(built)[0].split('"')[1].encode()

    def pose_as_hardware(frame, wire):
        if frame.kind != frames.Kind.IDENTITY:
            return wire
        start = frame.payload[: frames.NONCE_BYTES + 1]
        return frames.encode(frame._replace(payload=start + b"\1" + settings))

    board.to_host = by_frame(pose_as_hardware)
    records = json.loads(on_board(*BENCH, "--json").out)
    expected = {"basis": "board", "board": "mps3-an552", "timer": "systick", "products": "ntt"}
    expected |= {"offload": "none", "software_keccak": "compact", "wait_states": None}
    assert all(record.items() >= expected.items() for record in records)
    assert "ntt" in [record["operation"] for record in records]


def test_an_option_that_the_board_was_not_built_with_is_refused(on_board):
    result = on_board("demo", "--offload", "sample")
    assert result.status == 2 and "built with offload none, not sample" in result.err


DAMAGE = {
    "a lost byte": lambda wire: wire[:9] + wire[10:],
    "a changed byte": lambda wire: wire[:9] + bytes([wire[9] ^ 1]) + wire[10:],
    "a changed end": lambda wire: wire[:-2] + b"x" + wire[-1:],
    "a run of noise": lambda wire: wire[:9] + b"x" * 5000 + wire[9:],
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("way", ["to_board", "to_host"])
def test_damage_is_no_verdict_and_the_next_command_works(on_board, board, signed, way, damage):
    setattr(board, way, on_data(DAMAGE[damage]))
    result = on_board(*VERIFY)
    assert (result.status, result.out) == (3, b"") and "a byte was lost or changed" in result.err
    board.mend()
    assert on_board(*VERIFY).status == 0


def test_a_lost_frame_is_no_verdict(on_board, board, signed):
    board.to_host = on_data(lambda wire: b"")
    result = on_board(*VERIFY)
    assert (result.status, result.out) == (3, b"") and "out of step" in result.err


def test_a_board_that_falls_silent_is_no_verdict(on_board, board, signed, monkeypatch):
    monkeypatch.setattr(serial_line, "SILENCE_SECONDS", 0.5)
    board.to_board = on_data(lambda wire: b"")
    result = on_board(*VERIFY)
    assert (result.status, result.out) == (3, b"") and "silent" in result.err


def test_a_port_with_no_server_is_no_verdict(spicule_on, signed, monkeypatch):
    monkeypatch.setattr(serial_line, "GREETING_SECONDS", (0.1, 0.1))
    with pseudo_terminal() as (_, path):
        result = spicule_on(connect, *VERIFY, "--port", path)
    assert (result.status, result.out) == (3, b"") and "does not answer" in result.err


def test_a_fault_on_the_board_is_no_verdict(spicule_on, signed):
    at = address_of(firmware.build_program(STOCK, "server"), "spicule_mldsa44_verify")
    image = bytearray(image_of("server").read_bytes())
    image[at : at + 2] = b"\x00\xde"  # udf
    Path("broken.bin").write_bytes(image)
    with plugged_in("broken.bin") as cable:
        result = spicule_on(connect, *VERIFY, "--port", cable.path)
    assert (result.status, result.out) == (3, b"")
    assert f"{at:#010x}" in result.err and "undefined instruction" in result.err


@pytest.mark.parametrize(
    ("path", "cause"), [("absent", "No such file"), ("message", "not a serial port")]
)
def test_a_port_that_cannot_be_opened_is_bad_input(spicule_on, signed, path, cause):
    result = spicule_on(connect, *VERIFY, "--port", path)
    assert result.status == 2 and cause in result.err
    assert Path("message").read_bytes() == b"message"


def test_a_port_in_use_is_refused(on_board, board):
    with connect(Port(board.path)):
        result = on_board("demo")
    assert result.status == 2 and "another program has it" in result.err
