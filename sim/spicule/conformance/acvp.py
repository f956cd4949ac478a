"""Reads the vector sets of NIST's Automated Cryptographic Validation Protocol."""

from collections.abc import Iterator
from typing import Any

from spicule.algorithms import HASH_FUNCTIONS, RANDOMNESS_BYTES, SCHEMES, HashFunction, Scheme
from spicule.conformance import cases
from spicule.conformance.cases import Case, Group, Skip
from spicule.conformance.prehash import PREHASHES, prehash
from spicule.device.client import PIECE_BYTES, Message
from spicule.device.protocol import Form
from spicule.userfiles.inputs import shown

LONGEST_LARGE_MESSAGE_MIB = 64

Json = dict[str, Any]


def vector_set(document: object) -> Json | None:
    """A server sends the set in a list, after the protocol's version."""
    candidates = document if isinstance(document, list) else [document]
    return next((one for one in candidates if isinstance(one, dict) and "testGroups" in one), None)


def groups(label: str, questions: Json, answers: Json | None) -> Iterator[Group]:
    """Without `answers`, each test must carry its own. A fault in the set is a ValueError."""
    answer_to = {
        (group["tgId"], test["tcId"]): test
        for group in (answers["testGroups"] if answers else ())
        for test in group["tests"]
    }
    for group in questions["testGroups"]:
        entries = []
        for test in group["tests"]:
            place = f"group {shown(str(group['tgId']))}, case {shown(str(test['tcId']))}"
            fields = {**questions, **group, **test}
            fields.update(answer_to.get((group["tgId"], test["tcId"]), {}))
            try:
                entries.append(_case(f"{label}, {place}", fields))
            except KeyError as missing:
                raise ValueError(f"{place} has no {missing}") from None
            except (ValueError, TypeError) as fault:
                raise ValueError(f"{place}: {fault}") from None
        yield entries


def _hex(fields: Json, name: str) -> bytes:
    try:
        return bytes.fromhex(fields[name])
    except (ValueError, TypeError):
        raise ValueError(f"{name!r} is not hexadecimal") from None


def _flag(fields: Json, name: str) -> bool:
    value = fields[name]
    if not isinstance(value, bool):
        raise ValueError(f"{name!r} is neither true nor false")
    return value


def _case(name: str, fields: Json) -> Case | Skip:
    algorithm = str(fields["algorithm"])
    if function := HASH_FUNCTIONS.get(algorithm.lower().replace("shake-", "shake")):
        return _hash_case(name, function, fields)
    if algorithm in ("cSHAKE-128", "cSHAKE-256"):
        return _cshake_case(name, HASH_FUNCTIONS[f"shake{algorithm[-3:]}"], fields)
    if algorithm == "ML-DSA":
        algorithm = str(fields["parameterSet"])
        if scheme := SCHEMES.get(algorithm.lower()):
            return _signature_case(name, scheme, fields)
    return Skip(f"Spicule has no {shown(algorithm)}")


def _signature_case(name: str, scheme: Scheme, fields: Json) -> Case | Skip:
    mode = str(fields["mode"])
    if mode == "keyGen":
        seed, public, private = (_hex(fields, part) for part in ("seed", "pk", "sk"))
        return cases.KeyGeneration(name, scheme, seed, public, private)
    if mode not in ("sigGen", "sigVer"):
        return Skip(f"ML-DSA's mode {shown(mode)} is unknown")
    message, signature = _message(fields), _hex(fields, "signature")
    if isinstance(message, Skip):
        return message
    if mode == "sigVer":
        valid = _flag(fields, "testPassed")
        return cases.Verification(name, scheme, _hex(fields, "pk"), message, signature, valid)
    randomness = bytes(RANDOMNESS_BYTES) if _flag(fields, "deterministic") else _hex(fields, "rnd")
    return cases.Signing(name, scheme, _hex(fields, "sk"), message, randomness, signature)


def _message(fields: Json) -> Message | Skip:
    if fields.get("externalMu"):
        return Message(_hex(fields, "mu"), form=Form.MU)
    data = _hex(fields, "message")
    # Sets from before ACVP had the external interface do not name theirs.
    if fields.get("signatureInterface", "internal") == "internal":
        if len(data) > PIECE_BYTES:
            return Skip(f"a message for the internal interface is over {PIECE_BYTES} bytes")
        return Message(data, form=Form.INTERNAL)
    context = _hex(fields, "context") if "context" in fields else b""
    if fields.get("preHash") != "preHash":
        return Message(data, context)
    function = str(fields["hashAlg"])
    if function not in PREHASHES:
        return Skip(f"HashML-DSA with {shown(function)} is unknown")
    digest, code = prehash(function, data)
    return Message(digest, context, Form.PREHASH, code)


def _cshake_case(name: str, shake: HashFunction, fields: Json) -> Case | Skip:
    if fields["testType"] == "MCT":
        return Skip("cSHAKE's Monte Carlo test is not run")
    if fields.get("hexCustomization"):
        custom = _hex(
            fields, "customizationHex" if "customizationHex" in fields else "customization"
        )
    else:
        custom = str(fields["customization"]).encode()
    function_name = str(fields["functionName"]).encode()
    return cases.customized(_hash_case(name, shake, fields), function_name, custom)


def _hash_case(name: str, function: HashFunction, fields: Json) -> Case | Skip:
    kind = str(fields["testType"])
    if kind in ("AFT", "VOT"):
        digest_bits = fields["outLen"] if function.extendable else 8 * function.digest_bytes
        message, digest = _hex(fields, "msg"), _hex(fields, "md")
        return cases.hashing(name, function, message, fields["len"], digest, digest_bits)
    if kind == "MCT":
        if fields.get("mctVersion", "standard") != "standard":
            return Skip("only the standard form of the Monte Carlo test is run")
        bits = (fields["minOutLen"], fields["maxOutLen"]) if function.extendable else (0, 0)
        checkpoints = [_hex(result, "md") for result in fields["resultsArray"]]
        return cases.hash_chain(name, function, _hex(fields, "msg"), bits, checkpoints)
    if kind == "LDT":
        large = fields["largeMsg"]
        content, size = _hex(large, "content"), large["fullLength"] // 8
        if not content or large["contentLength"] != 8 * len(content) or large["fullLength"] % 8:
            raise ValueError("the large message is not made of whole bytes")
        if size > LONGEST_LARGE_MESSAGE_MIB << 20:
            return Skip(
                f"a message over {LONGEST_LARGE_MESSAGE_MIB} MiB takes too long to simulate"
            )
        return cases.Hashing(name, function, content, size, _hex(fields, "md"))
    return Skip(f"the test type {shown(kind)} is unknown")
