"""Keys as bare bytes. No two kinds have the same length, but any scheme's seed has 32 bytes."""

from spicule.algorithms import SCHEMES, SEED_BYTES, Scheme
from spicule.keys.key import Key, KeyProblem, PrivateKey, PublicKey

_PUBLIC = {scheme.public_key_bytes: scheme for scheme in SCHEMES.values()}
_PRIVATE = {scheme.private_key_bytes: scheme for scheme in SCHEMES.values()}
LENGTHS = {SEED_BYTES, *_PUBLIC, *_PRIVATE}


def decode(content: bytes, named: Scheme | None) -> Key:
    size = len(content)
    if size == SEED_BYTES:
        if named is None:
            raise KeyProblem(f"has {size} bytes: if it is a raw seed, name its --scheme")
        return PrivateKey(named, seed=content)
    if content.isascii() and content.strip(b"\0"):
        raise KeyProblem("is text, but not PEM: it has no -----BEGIN line")
    if size in _PUBLIC:
        return PublicKey(_PUBLIC[size], content)
    if size in _PRIVATE:
        return PrivateKey(_PRIVATE[size], expanded=content)
    raise KeyProblem(f"is not a key in PEM or DER, and no raw key has its {size} bytes")
