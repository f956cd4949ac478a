"""`conform` on files that the tests make, right ones and wrong ones."""

import gzip
import hashlib
import json
from pathlib import Path

import pytest

import acvp_sets
from command_support import SEED


def save(name, content):
    path, text = Path(name), json.dumps(content).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(text) if path.suffix == ".gz" else text)


def save_apart(folder, vector_set):
    """As prompt and expectedResults, the answers in another order."""
    answers = [
        {
            "tgId": group["tgId"],
            "tests": [{"tcId": t["tcId"], "signature": t.pop("signature")} for t in group["tests"]],
        }
        for group in reversed(vector_set["testGroups"])
    ]
    save(f"{folder}/prompt.json.gz", [{"acvVersion": "1.0"}, vector_set])
    save(f"{folder}/expectedResults.json", {"testGroups": answers})


def test_a_folder_of_every_kind_of_case(spicule):
    save("set/keys/internalProjection.json.gz", acvp_sets.key_generation())
    save("set/keys/prompt.json", acvp_sets.key_generation())
    save("set/keys/registration.json", {"algorithm": "ML-DSA"})
    save_apart("set/sign", acvp_sets.signing())
    save("set/verify.json", acvp_sets.verification())
    save("set/sha3.json", acvp_sets.sha3())
    save("set/shake.json", acvp_sets.shake())
    save("set/cshake.json", acvp_sets.cshake())
    save("set/other.json", acvp_sets.vector_set("ML-KEM", [{"tests": [{}] * 4}]))
    Path("set/other.rsp").write_text("# aimer_128f\n\n" + "count = 0\nsig = 00\n\n" * 3)

    result = spicule("conform", "set", "set/verify.json")
    assert result.lines == [
        "skipped 4: Spicule has no ML-KEM",
        "skipped 3: a length is not a whole number of bytes, and the library hashes bytes",
        "skipped 3: Spicule has no aimer_128f",
        "skipped 1: cSHAKE's Monte Carlo test is not run",
        "skipped 1: a message over 64 MiB takes too long to simulate",
        "35 passed, 0 failed, 12 skipped",
    ]
    assert result.status == 0
    assert "ignoring set/keys/registration.json" in result.err


def last_digit_changed(text):
    return text[:-1] + ("1" if text[-1] == "0" else "0")


def last_checkpoint_changed(results):
    return [*results[:-1], {"md": last_digit_changed(results[-1]["md"])}]


@pytest.mark.parametrize(
    ("make", "group", "case", "field", "change", "failure"),
    [
        (acvp_sets.key_generation, 0, 0, "pk", last_digit_changed, "wrong public key"),
        (acvp_sets.key_generation, 1, 0, "sk", last_digit_changed, "wrong private key"),
        (acvp_sets.signing, 0, 0, "signature", last_digit_changed, "wrong signature"),
        (acvp_sets.signing, 0, 0, "sk", lambda sk: sk[2:], "wrong length"),
        (acvp_sets.verification, 4, 0, "message", last_digit_changed, "refused a valid"),
        (acvp_sets.verification, 3, 0, "testPassed", lambda _: False, "accepted an invalid"),
        (acvp_sets.sha3, 0, 1, "md", last_digit_changed, "wrong digest"),
        (acvp_sets.cshake, 0, 2, "customization", str.upper, "wrong digest"),
        (acvp_sets.sha3, 1, 0, "resultsArray", last_checkpoint_changed, "at checkpoint 2"),
    ],
)
def test_a_wrong_answer_fails(spicule, make, group, case, field, change, failure):
    vector_set = make()
    kept = vector_set["testGroups"][group]
    wrong = kept["tests"][case]
    wrong[field] = change(wrong[field])
    save("set.json", vector_set | {"testGroups": [kept | {"tests": [wrong]}]})
    result = spicule("conform", "set.json")
    assert result.status == 1
    assert result.lines[0].startswith(f"FAILED set.json, group {group + 1}, case {wrong['tcId']}:")
    assert failure in result.lines[0]
    assert result.lines[1:] == ["0 passed, 1 failed, 0 skipped"]


def test_a_sample_counts_only_what_it_ran(spicule):
    save("set.json", acvp_sets.sha3())
    lines = spicule("conform", "--sample", 1, "set.json").lines
    assert lines[0].startswith("sampled 3 of 5 cases")
    assert lines[-1] == "3 passed, 0 failed, 2 skipped"


def test_response_files(spicule):
    def save_rsp(name, *paragraphs):
        text = "\n\n".join([f'#  CAVS 19.0\n#  "{name}" information', *paragraphs])
        Path(f"{name}.rsp").write_text(text, newline="\r\n")

    digest, seed = hashlib.sha3_256(b"").hexdigest(), SEED[:16]
    save_rsp(
        "SHA3-256 ShortMsg",
        "[L = 256]",
        f"Len = 0\nMsg = 00\nMD = {digest}",
        f"Len = 8\nMsg = 00\nMD = {digest}",
    )
    save_rsp(
        "SHAKE256 VariableOut",
        "[Input Length = 128]\nCOUNT = 0\nOutputlen = 24\n"
        f"Msg = {seed.hex()}\nOutput = {hashlib.shake_256(seed).hexdigest(3)}",
    )
    save_rsp(
        "SHAKE128 Monte",
        "[Minimum Output Length (bits) = 128]\n[Maximum Output Length (bits) = 256]",
        f"Msg = {seed.hex()}",
        f"COUNT = 0\nOutput = {next(acvp_sets.shake_chain(seed, 16, 32, 1)).hex()}",
    )
    assert spicule("conform", ".").lines == [
        "FAILED SHA3-256 ShortMsg.rsp, record 2: wrong digest",
        "3 passed, 1 failed, 0 skipped",
    ]


def test_nothing_but_skips_is_not_a_success(spicule_on):
    save("set.json", acvp_sets.vector_set("ML-KEM", [{"tests": [{}]}]))
    result = spicule_on(None, "conform", "set.json")
    assert (result.status, result.lines[-1]) == (2, "0 passed, 0 failed, 1 skipped")


def test_bad_files_are_refused_before_any_case_runs(refusal):
    Path("empty").mkdir()
    Path("cut.json").write_text('{"testGroups": [')
    Path("cut.json.gz").write_bytes(gzip.compress(b"{}")[:-4])
    Path("notes.txt").touch()
    save("plain.json", {})
    save("lone/prompt.json", acvp_sets.key_generation())
    save("bare.json", acvp_sets.vector_set("SHA3-256", [{"tests": [{"msg": b"", "len": 0}]}]))
    save("text.json", acvp_sets.vector_set("SHA3-256", [{"tests": [{"msg": "xyz"}]}]))
    Path("quoted.json").write_text('{"testGroups": [{"tgId": "1", "tests": [{"tcId": 2.0}]}]}')
    for path, cause in {
        "absent": "No such file",
        "empty": "found no test cases",
        "cut.json": "cut.json is malformed",
        "cut.json.gz": "cut.json.gz is malformed",
        "notes.txt": "not a .json",
        "plain.json": "not an ACVP vector set",
        "lone": "needs expectedResults.json",
        "bare.json": "group 1, case 1 has no 'md'",
        "text.json": "'msg' is not hexadecimal",
        "quoted.json": "group 1, case 2.0 has no 'algorithm'",
    }.items():
        assert cause in refusal("conform", path)
