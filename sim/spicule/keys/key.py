"""A key as a file holds it, whatever the file's form."""

from dataclasses import dataclass, field

from spicule.algorithms import SEED_BYTES, Scheme


class KeyProblem(Exception):
    """Why a key cannot be used, worded to follow the name of its file. Quotes none of the key."""


@dataclass(frozen=True)
class PublicKey:
    scheme: Scheme
    raw: bytes

    def __post_init__(self) -> None:
        _check_length("public key", self.raw, self.scheme.public_key_bytes)


@dataclass(frozen=True)
class PrivateKey:
    """A seed, an expanded key or both, and perhaps the public key."""

    scheme: Scheme
    seed: bytes | None = field(default=None, repr=False)
    expanded: bytes | None = field(default=None, repr=False)
    public: bytes | None = None

    def __post_init__(self) -> None:
        _check_length("seed", self.seed, SEED_BYTES)
        _check_length("expanded key", self.expanded, self.scheme.private_key_bytes)


Key = PublicKey | PrivateKey


def _check_length(part: str, value: bytes | None, expected: int) -> None:
    if value is not None and len(value) != expected:
        raise KeyProblem(f"is damaged: its {part} has {len(value)} bytes, not {expected}")
