"""The public key inside an X.509 certificate. Nothing else of it is checked."""

from collections.abc import Collection
from typing import NamedTuple

from asn1crypto import x509  # type: ignore[import-untyped]

from spicule.keys.key import KeyProblem


class Certificate(NamedTuple):
    subject: bytes
    issuer: bytes
    key_info: bytes  # A SubjectPublicKeyInfo.


def parse(der: bytes) -> Certificate | None:
    try:
        body = x509.Certificate.load(der, strict=True)["tbs_certificate"]
        parts = ("subject", "issuer", "subject_public_key_info")
        return Certificate(*(body[part].dump() for part in parts))
    except Exception:  # asn1crypto raises many kinds.
        return None


def end_keys(chain: Collection[bytes]) -> set[bytes]:
    """The keys of those certificates that have issued none of the others."""
    certificates = [certificate for der in chain if (certificate := parse(der))]
    if len(certificates) < len(chain):
        raise KeyProblem("is damaged: a certificate in it cannot be read")
    issuers = {one.issuer for one in certificates if one.issuer != one.subject}
    ends = [one for one in certificates if one.subject not in issuers]
    return {one.key_info for one in ends or certificates}
