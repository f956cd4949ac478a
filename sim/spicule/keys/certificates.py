"""The public key inside an X.509 certificate. Of the rest, only its key usage is checked."""

from collections.abc import Collection
from typing import NamedTuple

from asn1crypto import x509  # type: ignore[import-untyped]

from spicule.keys import rfc9881
from spicule.keys.key import Key, KeyProblem

# RFC 9881 section 5: at least one of these, and no other.
_SIGNING_USES = {"digital_signature", "non_repudiation", "key_cert_sign", "crl_sign"}


class Certificate(NamedTuple):
    subject: bytes
    issuer: bytes
    key_info: bytes  # A SubjectPublicKeyInfo.
    uses: set[str]

    def key(self) -> Key:
        key = rfc9881.decode(self.key_info)
        if not self.uses or self.uses - _SIGNING_USES:
            raise KeyProblem("holds a certificate whose key usage RFC 9881 forbids for ML-DSA")
        return key


def parse(der: bytes) -> Certificate | None:
    try:
        body = x509.Certificate.load(der, strict=True)["tbs_certificate"]
        subject, issuer, key_info = (
            body[part].dump() for part in ("subject", "issuer", "subject_public_key_info")
        )
        usage = (one for one in body["extensions"] if one["extn_id"].native == "key_usage")
        uses = next((set(one["extn_value"].native) for one in usage), _SIGNING_USES)
        return Certificate(subject, issuer, key_info, uses)
    except Exception:  # asn1crypto raises many kinds.
        return None


def ends(chain: Collection[bytes]) -> list[Certificate]:
    """Those certificates that have issued none of the others."""
    certificates = [certificate for der in chain if (certificate := parse(der))]
    if len(certificates) < len(chain):
        raise KeyProblem("is damaged: a certificate in it cannot be read")
    issuers = {one.issuer for one in certificates if one.issuer != one.subject}
    return [one for one in certificates if one.subject not in issuers] or certificates
