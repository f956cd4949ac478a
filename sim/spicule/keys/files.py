"""Key files as people save them."""

import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from asn1crypto import pem  # type: ignore[import-untyped]

from spicule.algorithms import SCHEMES, SEED_BYTES, Scheme
from spicule.errors import InputError
from spicule.keys import certificates, raw, rfc9881
from spicule.keys.key import Key, KeyProblem, PrivateKey, PublicKey
from spicule.userfiles.inputs import SMALL_FILE_BYTES, as_text, read_small, shown

PRIVATE_LABEL = "PRIVATE KEY"
PUBLIC_LABEL = "PUBLIC KEY"
ENCRYPTED_LABEL = "ENCRYPTED PRIVATE KEY"
CERTIFICATE_LABEL = "CERTIFICATE"

_LABELS: dict[type, str] = {PrivateKey: PRIVATE_LABEL, PublicKey: PUBLIC_LABEL}
_Wanted = TypeVar("_Wanted", PrivateKey, PublicKey)


def _own_label(scheme: Scheme, kind: str) -> str:
    """A scheme with no OID has no standard file, so its raw key stands under a label of its own."""
    return f"{scheme.title.replace('-', '')} {kind}"


_OWN_LABELS = {
    kind: {_own_label(scheme, kind): scheme for scheme in SCHEMES.values() if scheme.oid is None}
    for kind in _LABELS.values()
}


def private_pem(scheme: Scheme, seed: bytes, expanded: bytes) -> bytes:
    if scheme.oid is None:
        return bytes(pem.armor(_own_label(scheme, PRIVATE_LABEL), expanded))
    return bytes(pem.armor(PRIVATE_LABEL, rfc9881.encode_seed(scheme, seed)))


def public_pem(key: PublicKey) -> bytes:
    if key.scheme.oid is None:
        return bytes(pem.armor(_own_label(key.scheme, PUBLIC_LABEL), key.raw))
    return bytes(pem.armor(PUBLIC_LABEL, rfc9881.encode_public(key)))


@contextmanager
def blaming_key(path: str) -> Iterator[None]:
    try:
        yield
    except KeyProblem as problem:
        raise InputError(f"{shown(path)} {problem}") from None


def read_private(path: str, scheme: Scheme | None = None) -> PrivateKey:
    """A raw seed needs `scheme`. Any other key must agree with it, if it is given."""
    return _read(path, PrivateKey, scheme)


def read_public(path: str, scheme: Scheme | None = None) -> PublicKey:
    return _read(path, PublicKey, scheme)


def holds_key(path: str) -> bool:
    """Whether there is a file at `path` that may hold a key, of any algorithm and in any form."""
    if not os.path.isfile(path) or os.path.getsize(path) > SMALL_FILE_BYTES:
        return False
    content = read_small(path, "existing file")
    text = as_text(content)
    return (
        any(f" {word}-----" in text for word in ("KEY", CERTIFICATE_LABEL))
        or len(content) in raw.LENGTHS
        or rfc9881.is_key(content)
        or certificates.parse(content) is not None
    )


def _read(path: str, wanted: type[_Wanted], scheme: Scheme | None) -> _Wanted:
    with blaming_key(path):
        key = _decode(read_small(path, "key"), _LABELS[wanted], scheme)
        if not isinstance(key, wanted):
            held, needed = (_LABELS[kind].lower() for kind in (type(key), wanted))
            raise KeyProblem(f"holds a {held}, where a {needed} is needed")
        if scheme not in (None, key.scheme):
            raise KeyProblem(f"holds a key for {key.scheme.title}, which --scheme does not name")
    return key


def _decode(content: bytes, wanted_label: str, scheme: Scheme | None) -> Key:
    text = as_text(content)
    if not text.strip():
        raise KeyProblem("is empty")
    if "-----BEGIN " in text:
        return _the_key(_blocks(text), wanted_label)
    if certificate := certificates.parse(content):
        return certificate.key()
    if rfc9881.is_key(content):
        return rfc9881.decode(content)
    if wanted_label == PUBLIC_LABEL and len(content) == SEED_BYTES:
        raise KeyProblem(f"has {SEED_BYTES} bytes, like a seed, where a public key is needed")
    return raw.decode(content, scheme)


def _blocks(text: str) -> dict[str, set[bytes]]:
    """The contents under each label of a PEM file, which may hold text too."""
    lines = "\n".join(line.strip() for line in text.splitlines())
    blocks = defaultdict(set)
    try:
        for label, _, content in pem.unarmor(lines.encode(), multiple=True):
            blocks[label].add(bytes(content))
    except ValueError:
        blocks.clear()
    if not blocks or lines.count("-----BEGIN ") > lines.count("-----END "):
        raise KeyProblem("is damaged: its PEM is cut short, or its lines are broken")
    return blocks


def _the_key(blocks: dict[str, set[bytes]], wanted_label: str) -> Key:
    """The one key of the wanted kind, or else one of the other kind."""
    for kind in dict.fromkeys((wanted_label, PRIVATE_LABEL, PUBLIC_LABEL)):
        labels = (kind, *_OWN_LABELS[kind])
        found = [(label, content) for label in labels for content in blocks.get(label, ())]
        if found:
            _only_one(kind, len(found))
            return _block_key(kind, *found[0])
        if kind == PUBLIC_LABEL and CERTIFICATE_LABEL in blocks:
            ends = certificates.ends(blocks[CERTIFICATE_LABEL])
            _only_one(kind, len({certificate.key_info for certificate in ends}))
            return {certificate.key() for certificate in ends}.pop()
        if ENCRYPTED_LABEL in blocks:
            raise KeyProblem(rfc9881.ENCRYPTED)
    held = " and ".join(sorted(blocks))
    raise KeyProblem(f"holds {held}, not a {wanted_label.lower()} for ML-DSA or HAETAE")


def _only_one(kind: str, count: int) -> None:
    if count > 1:
        raise KeyProblem(f"holds {count} different {kind.lower()}s; keep only one")


def _block_key(kind: str, label: str, content: bytes) -> Key:
    scheme = _OWN_LABELS[kind].get(label)
    if scheme is None:
        return rfc9881.decode(content)
    if kind == PUBLIC_LABEL:
        return PublicKey(scheme, content)
    return PrivateKey(scheme, expanded=content)
