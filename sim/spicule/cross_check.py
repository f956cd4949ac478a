"""Has an independent library derive a key from its seed, and verify a signature."""

from collections.abc import Iterable

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import mldsa

from spicule.algorithms import Family, Scheme
from spicule.tools import kpqc

LIBRARIES = {Family.ML_DSA: "cryptography", Family.HAETAE: "kpqc"}


def library_agrees(
    scheme: Scheme, seed: bytes, public: bytes, message: Iterable[bytes], signature: bytes
) -> bool:
    if scheme.family is Family.HAETAE:
        derived, _ = kpqc.keygen(scheme.code, seed)
        whole = b"".join(message)  # It takes no message in pieces.
        return derived == public and kpqc.haetae(scheme.code).verify(whole, signature, derived)

    key = getattr(mldsa, f"MLDSA{scheme.code}PrivateKey").from_seed_bytes(seed).public_key()
    mu = mldsa.MLDSAMuHasher(key)
    for piece in message:
        mu.update(piece)
    try:
        key.verify_mu(signature, mu.finalize())
    except InvalidSignature:
        return False
    return bool(key.public_bytes_raw() == public)
