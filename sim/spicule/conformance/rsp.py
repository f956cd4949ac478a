"""Reads response files: CAVP's for SHA-3 and SHAKE, and HAETAE's known answers."""

import re
from collections.abc import Iterator

from spicule.algorithms import (
    HASH_FUNCTIONS,
    RANDOMNESS_BYTES,
    SCHEMES,
    SEED_BYTES,
    Family,
    HashFunction,
    Scheme,
)
from spicule.conformance import cases
from spicule.conformance.cases import Group, Skip
from spicule.conformance.drbg import Drbg
from spicule.device.client import Message
from spicule.userfiles.inputs import shown

Record = dict[str, str]

# The first comment that is not the tool's version names the algorithm.
TITLE = re.compile(r'^#[ \t"]*(?!CAVS)([^\s"]+)', re.MULTILINE)
ASSIGNMENT = re.compile(r"^[ \t]*(\[?)([^#=\[\n]+)=([^\]\n]*)", re.MULTILINE)


def _parse(text: str) -> Iterator[tuple[Record, Record]]:
    """Each record, with the [bracketed] settings in force. A blank line ends a record."""
    settings: Record = {}
    for paragraph in re.split(r"\n\s*\n", text):
        record = {}
        for bracket, name, value in ASSIGNMENT.findall(paragraph):
            if not bracket and name.strip() in record:
                raise ValueError(f"a record has {name.strip()!r} twice")
            if bracket:
                settings = {**settings, name.strip(): value.strip()}
            else:
                record[name.strip()] = value.strip()
        if record:
            yield settings, record


def _skip(algorithm: str) -> Skip:
    if not algorithm:
        return Skip("a response file has no heading that names its algorithm")
    if algorithm.lower() in SCHEMES:
        return Skip(f"{algorithm} is run from ACVP files, not from response files")
    return Skip(f"Spicule has no {shown(algorithm)}")


def group(label: str, text: str) -> Group:
    """A fault in the file is a ValueError."""
    text = "\n".join(text.splitlines())
    title = TITLE.search(text)
    algorithm = title[1] if title else ""
    records = list(_parse(text))
    scheme = SCHEMES.get(re.sub(r"[-_]?(mode)?(?=\d$)", "-", algorithm.lower(), count=1))
    if scheme and scheme.family is Family.HAETAE:
        return [_known_answer(label, scheme, record) for _, record in records]
    function = HASH_FUNCTIONS.get(algorithm.lower())
    if function is None:
        return [_skip(algorithm)] * len(records)
    if any("COUNT" in record and "Msg" not in record for _, record in records):
        return [_chain(label, function, records)]
    entries = []
    for number, (settings, record) in enumerate(records, 1):
        fields = {**settings, **record}
        digest = bytes.fromhex(fields["Output" if function.extendable else "MD"])
        digest_bits = int(fields["Outputlen" if function.extendable else "L"])
        message = bytes.fromhex(fields["Msg"])
        bits = int(fields["Len"] if "Len" in fields else fields["Input Length"])
        name = f"{label}, record {number}"
        entries.append(cases.hashing(name, function, message, bits, digest, digest_bits))
    return entries


def _known_answer(label: str, scheme: Scheme, record: Record) -> cases.Case | Skip:
    """The record shows no key seed, randomness or context: its seed's generator draws them."""
    if "sm" in record:
        return Skip("a HAETAE record has a signed message, `sm`, where version 1.2.0's have `sig`")
    place = f"count {int(record['count'])}"
    try:
        seed, text, public, private, signature = (
            bytes.fromhex(record[field]) for field in ("seed", "msg", "pk", "sk", "sig")
        )
        generator, length = Drbg(seed), int(record["mlen"])
    except KeyError as missing:
        raise ValueError(f"{place} has no {missing}") from None
    except ValueError as fault:
        raise ValueError(f"{place}: {fault}") from None
    if len(text) != length and (length, text) != (0, b"\0"):  # NIST writes the empty one as 00.
        raise ValueError(f"{place}: the message does not have {length} bytes")
    key_seed, randomness = generator.draw(SEED_BYTES), generator.draw(RANDOMNESS_BYTES)
    message = Message(text[:length], context=generator.draw(generator.draw(1)[0]))

    name = f"{label}, {place}"
    steps = (
        cases.KeyGeneration(name, scheme, key_seed, public, private),
        cases.Signing(name, scheme, private, message, randomness, signature),
        cases.Verification(name, scheme, public, message, signature, valid=True),
    )
    return cases.KnownAnswer(name, scheme, steps)


def _chain(
    label: str, function: HashFunction, records: list[tuple[Record, Record]]
) -> cases.Case | Skip:
    (settings, first), *rest = records
    seed, output, bits = "Seed", "MD", (0, 0)
    if function.extendable:
        least, most = (settings[f"{end} Output Length (bits)"] for end in ("Minimum", "Maximum"))
        seed, output, bits = "Msg", "Output", (int(least), int(most))
    checkpoints = [bytes.fromhex(record[output]) for _, record in rest]
    return cases.hash_chain(label, function, bytes.fromhex(first[seed]), bits, checkpoints)
