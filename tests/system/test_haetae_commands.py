"""The commands with HAETAE, against `kpqc`."""

import json
import random
from contextlib import nullcontext
from itertools import cycle, product
from pathlib import Path

import pytest

from command_support import SEED, armor, finish, private_file, start, write_keys
from spicule.algorithms import SCHEMES
from spicule.config import CORES, Offload
from spicule.conformance.drbg import Drbg
from spicule.device.client import PIECE_BYTES
from spicule.tools import kpqc

SIGN = ("sign", "--key", "key", "--deterministic", "file")


def unarmored(path):
    lines = Path(path).read_text().splitlines()
    return lines[0], "".join(lines[1:-1])


def known_answers(number, count=1):
    """A response file as NIST's generator writes it."""
    master, text = Drbg(bytes(range(48))), f"# haetae_mode{number}\n\n"
    for index in range(count):
        seed, message = master.draw(48), master.draw(33 * (index + 1))
        generator = Drbg(seed)
        public, private = kpqc.keygen(number, generator.draw(32))
        randomness, context = generator.draw(32), generator.draw(generator.draw(1)[0])
        signature = kpqc.sign(number, private, message, context, randomness)
        record = {"count": index, "seed": seed, "mlen": len(message), "msg": message}
        record |= {"pk": public, "sk": private, "siglen": len(signature), "sig": signature}
        for name, value in record.items():
            text += f"{name} = {value.hex().upper() if isinstance(value, bytes) else value}\n"
        text += "\n"
    return text


@pytest.mark.parametrize(
    ("number", "size", "context"), [(2, 0, ""), (3, PIECE_BYTES + 1, "é" * 127), (5, 59, "boot")]
)
def test_keys_and_signatures_go_both_ways(spicule, number, size, context):
    peer, message = kpqc.haetae(number), random.Random(size).randbytes(size)
    Path("file").write_bytes(message)
    sign, verify = (*SIGN, "--context", context), ("verify", "--pub", "pub", "file", "--context")

    keygen = ("--scheme", f"HAETAE-{number}", "--seed", SEED.hex(), "--key", "key", "--pub", "pub")
    assert spicule("keygen", *keygen) == (0, b"", "")
    public, private = kpqc.keygen(number, SEED)
    for path, kind, raw in (("key", "PRIVATE", private), ("pub", "PUBLIC", public)):
        Path("expected").write_text(armor(f"HAETAE{number} {kind} KEY", raw))
        assert unarmored(path) == unarmored("expected")
    assert spicule(*sign).status == 0
    expected = kpqc.sign(number, private, message, context.encode(), bytes(32))
    assert Path("file.sig").read_bytes() == expected
    assert spicule(*verify, context) == (0, b"valid\n", "")

    public, private = kpqc.keygen(number, bytes(32))
    Path("key").write_bytes(private)
    Path("pub").write_bytes(public)
    assert spicule(*verify, context) == (1, b"invalid\n", "")
    assert spicule("sign", "--key", "key", "--context", context, "file").status == 0
    assert peer.verify(message, Path("file.sig").read_bytes(), public, context=context.encode())
    Path("file.sig").write_bytes(kpqc.sign(number, private, message, context.encode(), SEED))
    assert spicule(*verify, context) == (0, b"valid\n", "")
    assert spicule(*verify, "another") == (1, b"invalid\n", "")


def test_each_form_of_a_private_key_signs_alike(spicule):
    public, private = kpqc.keygen(2, SEED)
    pem = armor("HAETAE2 PUBLIC KEY", public) + armor("HAETAE2 PRIVATE KEY", private)
    Path("file").touch()
    for content in (SEED, f"Our key:\n{pem}".replace("\n", "\r\n").encode("utf-16")):
        Path("key").write_bytes(content)
        result = spicule(*SIGN, "--scheme", "haetae-2", "--sig", "-")
        assert result == (0, kpqc.sign(2, private, b"", b"", bytes(32)), "")


def test_an_unusable_key_gets_one_line_that_says_why(spicule, refusal):
    public, private = kpqc.keygen(2, SEED)
    Path("file").touch()
    for cause, content in {
        "public key, where a private key is needed": armor("HAETAE2 PUBLIC KEY", public),
        "has 1408 bytes, not 2112": armor("HAETAE3 PRIVATE KEY", private),
        "holds HAETAE4 PRIVATE KEY": armor("HAETAE4 PRIVATE KEY", private),
        "2 different private keys": (
            armor("HAETAE2 PRIVATE KEY", private) + private_file(write_keys()).decode()
        ),
    }.items():
        Path("key").write_text(content)
        assert cause in refusal(*SIGN)
    Path("key").write_bytes(kpqc.keygen(2, bytes(32))[0] + private[len(public) :])
    result = spicule(*SIGN)
    assert (result.status, result.err.startswith("spicule: key is damaged")) == (2, True)


def test_the_samplers_are_there_for_haetae_alone(spicule_on, device):
    def systems_of(line):
        asked = []
        result = spicule_on(lambda one: asked.append(one) or nullcontext(device), *line.split())
        assert result.status == 0, result.err
        return [system.has_gaussian for system in asked]

    keygen = "keygen --force --key key --pub pub --scheme"
    assert systems_of(f"{keygen} ml-dsa-44") == [False]
    assert systems_of(f"{keygen} ml-dsa-44 --gaussian") == [True]
    for option in ("--no-gaussian", "--offload sponge", "--slots 2"):
        assert systems_of(f"{keygen} haetae-2 --seed {SEED.hex()} {option}") == [False]
    assert systems_of(f"{keygen} haetae-2 --seed {SEED.hex()}") == [True]
    assert systems_of("sign --key key pub") == systems_of("verify --pub pub pub") == [True]

    Path("a.rsp").write_text('# "SHAKE128"\n[Outputlen = 8]\n\nLen = 0\nMsg = 00\nOutput = 7f\n')
    assert systems_of("conform .") == [False]
    Path("b.rsp").write_text(known_answers(2))
    assert systems_of("conform .") == [True]


@pytest.mark.parametrize("option", ["--offload sponge", "--slots 2"])
def test_samplers_that_cannot_be_had_are_refused(refusal, option):
    assert "--gaussian needs" in refusal("demo", "--gaussian", *option.split())


def test_the_generator_is_nists():
    """The first seed and message of every known-answer file for signatures."""
    generator = Drbg(bytes(range(48)))
    assert generator.draw(48).hex().startswith("061550234d158c5e")
    assert generator.draw(33).hex().endswith("bf57bb556ac8")


@pytest.mark.parametrize(
    ("field", "failure"),
    [("pk", "wrong public key"), ("sk", "wrong private key"), ("sig", "wrong signature")],
)
def test_conform_fails_a_wrong_answer(spicule, field, failure):
    head, mark, tail = known_answers(2).rpartition(f"\n{field} = ")
    Path("kat.rsp").write_text(head + mark + ("1" if tail[0] == "0" else "0") + tail[1:])
    result = spicule("conform", "kat.rsp")
    assert result.status == 1
    assert result.lines == [f"FAILED kat.rsp, count 0: {failure}", "0 passed, 1 failed, 0 skipped"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("seed = 06", "seed = ", "count 0: the seed has 47 bytes"),
        ("mlen = 33", "mlen = 34", "count 0: the message does not have 34 bytes"),
        ("\nsig =", "\nsignature =", "count 0 has no 'sig'"),
        ("pk = ", "pk = x", "count 0: non-hexadecimal"),
    ],
)
def test_conform_refuses_a_malformed_record(refusal, old, new, cause):
    Path("kat.rsp").write_text(known_answers(2).replace(old, new))
    assert cause in refusal("conform", "kat.rsp")


def test_conform_skips_records_of_another_layout(spicule):
    Path("kat.rsp").write_text(known_answers(2, 2).replace("\nsig =", "\nsm =", 1))
    assert spicule("conform", "kat.rsp").lines[-1] == "1 passed, 0 failed, 1 skipped"


QUICK = {("m4", "sample"), ("m3", "none")}


@pytest.mark.parametrize(
    ("core", "offload", "number"),
    [
        pytest.param(*pair, number, marks=() if pair in QUICK else pytest.mark.slow)
        for pair, number in zip(product(CORES, Offload), cycle([2, 3, 5]))
    ],
)
def test_known_answers_on_each_core_and_level(tmp_path, core, offload, number):
    count = 2 if offload is Offload.SAMPLE else 1
    (tmp_path / "kat.rsp").write_text(known_answers(number, count), newline="\r\n")
    result = finish(start("conform", ".", "--core", core, "--offload", offload, cwd=tmp_path))
    assert (result.status, result.lines) == (0, [f"{count} passed, 0 failed, 0 skipped"]), (
        result.err
    )


def test_bench_reckons_both_loops(spicule):
    result = spicule("bench", "--scheme", "haetae-2", "--keys", 1, "--json")
    rows, scheme = {row["operation"]: row for row in json.loads(result.out)}, SCHEMES["haetae-2"]
    assert {"verify", "ntt", "intt", "fft"} <= rows.keys()
    for name, attempts, causes in (
        ("keygen", scheme.expected_keygen_attempts, ["key"]),
        ("sign", scheme.expected_attempts, ["norms", "encoding"]),
    ):
        row = rows[name]
        expected = row["at_once_cycles"] + (attempts - 1) * row["rejected_attempt_cycles"]
        assert row["cycles"] == pytest.approx(expected, abs=attempts)
        assert list(row["rejections"]) == causes
        by_the_hook = row["rejections"][causes[0]]["cycles"]
        assert by_the_hook == pytest.approx(row["rejected_attempt_cycles"], rel=0.1)


def test_demo_has_kpqc_check_the_key_and_the_signature(spicule, device, monkeypatch):
    demo = ("demo", "--scheme", "haetae-2", "--offload", "none")
    result = spicule(*demo)
    assert result.status == 0
    assert b"ok  The independent library `kpqc`" in result.out
    assert b"This key took" in result.out

    keygen = device.keygen
    monkeypatch.setattr(device, "keygen", lambda scheme, _seed: keygen(scheme, SEED))
    result = spicule(*demo)
    assert result.status == 1
    assert b"FAILED  The independent library" in result.out
