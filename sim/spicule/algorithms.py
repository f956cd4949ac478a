"""The signature schemes and hash functions that the firmware has."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from spicule.config import System


class Family(StrEnum):
    ML_DSA = "ml-dsa"
    HAETAE = "haetae"


@dataclass(frozen=True)
class Scheme:
    family: Family
    code: int  # The parameter set's number, which names it to the firmware.
    public_key_bytes: int
    private_key_bytes: int
    signature_bytes: int
    expected_attempts: float  # Of signing, counting every cause of rejection.
    expected_keygen_attempts: float = 1
    oid: str | None = None

    @property
    def name(self) -> str:
        return f"{self.family}-{self.code}"

    @property
    def title(self) -> str:
        return self.name.upper()


@dataclass(frozen=True)
class HashFunction:
    name: str
    code: int  # Its spicule_hash_function.
    digest_bytes: int  # For SHAKE, the least that gives its full strength.
    extendable: bool = False


SEED_BYTES = 32
RANDOMNESS_BYTES = 32
MU_BYTES = 64
MAX_CONTEXT_BYTES = 255

SCHEMES = {
    scheme.name: scheme
    for scheme in (
        Scheme(Family.ML_DSA, 44, 1312, 2560, 2420, 4.36, oid="2.16.840.1.101.3.4.3.17"),
        Scheme(Family.ML_DSA, 65, 1952, 4032, 3309, 5.14, oid="2.16.840.1.101.3.4.3.18"),
        Scheme(Family.ML_DSA, 87, 2592, 4896, 4627, 3.91, oid="2.16.840.1.101.3.4.3.19"),
        # The attempts are measured, by tests/sw/test_expected_attempts.py.
        Scheme(Family.HAETAE, 2, 992, 1408, 1474, 6.06, expected_keygen_attempts=9.92),
        Scheme(Family.HAETAE, 3, 1472, 2112, 2349, 4.99, expected_keygen_attempts=9.75),
        Scheme(Family.HAETAE, 5, 2080, 2752, 2948, 6.03, expected_keygen_attempts=10.24),
    )
}

HASH_FUNCTIONS = {
    function.name: function
    for function in (
        HashFunction("sha3-224", 0, 28),
        HashFunction("sha3-256", 1, 32),
        HashFunction("sha3-384", 2, 48),
        HashFunction("sha3-512", 3, 64),
        HashFunction("shake128", 4, 32, extendable=True),
        HashFunction("shake256", 5, 64, extendable=True),
    )
}


def system_for(system: System, schemes: Iterable[Scheme]) -> System:
    """With HAETAE's samplers in the accelerator, if a scheme uses them and it can have them."""
    wanted = any(scheme.family is Family.HAETAE for scheme in schemes)
    return replace(system, gaussian=replace(system, gaussian=wanted).has_gaussian)
