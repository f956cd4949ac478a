"""The kinds of test case, whichever file they come from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Self

from spicule.algorithms import HashFunction, Scheme
from spicule.device.client import PIECE_BYTES, Device, FirmwareError, Message
from spicule.device.protocol import CAPACITY, OUTPUT_CAPACITY, Field, Form, Status

# With these the firmware has judged the inputs. With any other, it has failed to give a verdict.
REFUSALS = (Status.ERROR_ARGUMENT, Status.ERROR_KEY, Status.ERROR_REQUEST)


@dataclass(frozen=True)
class Skip:
    reason: str


@dataclass(frozen=True)
class Case(ABC):
    name: str

    @abstractmethod
    def run(self, device: Device) -> str | None:
        """What was wrong, or None for a pass."""

    @property
    def weight(self) -> int:
        """Its rough share of a progress bar."""
        return 10

    def shortened(self, steps: int) -> Self:
        return self


Group = list[Case | Skip]


@dataclass(frozen=True)
class SchemeCase(Case):
    scheme: Scheme


@dataclass(frozen=True)
class KeyGeneration(SchemeCase):
    seed: bytes
    public: bytes
    private: bytes

    def run(self, device: Device) -> str | None:
        pair = device.keygen(self.scheme, self.seed)
        if pair.public != self.public:
            return "wrong public key"
        return None if pair.private == self.private else "wrong private key"


@dataclass(frozen=True)
class Signing(SchemeCase):
    private: bytes
    message: Message
    randomness: bytes
    signature: bytes

    def run(self, device: Device) -> str | None:
        message = self.message
        if message.form == Form.PURE:
            message = device.message_to_sign(
                self.scheme, self.private, [message.data], message.context
            )
        signature = device.sign(self.scheme, self.private, message, self.randomness)
        return None if signature == self.signature else "wrong signature"


@dataclass(frozen=True)
class Verification(SchemeCase):
    public: bytes
    message: Message
    signature: bytes
    valid: bool

    def run(self, device: Device) -> str | None:
        message = self.message
        if message.form == Form.PURE:
            message = device.message_to_verify(
                self.scheme, self.public, [message.data], message.context
            )
        if device.verify(self.scheme, self.public, message, self.signature) == self.valid:
            return None
        return "refused a valid signature" if self.valid else "accepted an invalid signature"


@dataclass(frozen=True)
class KnownAnswer(SchemeCase):
    """A key pair, a signature by it, and that signature's verification."""

    steps: tuple[KeyGeneration, Signing, Verification]

    @property
    def weight(self) -> int:
        return sum(step.weight for step in self.steps)

    def run(self, device: Device) -> str | None:
        return next(filter(None, (step.run(device) for step in self.steps)), None)


@dataclass(frozen=True)
class Hashing(Case):
    function: HashFunction
    pattern: bytes  # Repeated to make the message.
    message_bytes: int
    digest: bytes

    @property
    def weight(self) -> int:
        return 1 + self.message_bytes // 4096

    def run(self, device: Device) -> str | None:
        piece = self.pattern * (PIECE_BYTES // (len(self.pattern) or 1) or 1)
        whole, rest = divmod(self.message_bytes, len(piece) or 1)
        pieces = [*repeat(piece, whole), piece[:rest]]
        digest = b"".join(device.hash(self.function, pieces, len(self.digest)))
        return None if digest == self.digest else "wrong digest"


@dataclass(frozen=True)
class CustomizedHashing(Case):
    shake: HashFunction
    message: bytes
    function_name: bytes
    customization: bytes
    digest: bytes

    def run(self, device: Device) -> str | None:
        strings = self.function_name, self.customization
        digest = device.cshake(self.shake, self.message, *strings, len(self.digest))
        return None if digest == self.digest else "wrong digest"


@dataclass(frozen=True)
class HashChain(Case):
    function: HashFunction
    seed: bytes
    least_bytes: int
    most_bytes: int
    checkpoints: tuple[bytes, ...]

    @property
    def weight(self) -> int:
        return 30 * len(self.checkpoints)

    def shortened(self, steps: int) -> Self:
        return replace(self, checkpoints=self.checkpoints[:steps])

    def run(self, device: Device) -> str | None:
        chain = device.hash_chain(self.function, self.seed, self.least_bytes, self.most_bytes)
        for number, expected in enumerate(self.checkpoints, 1):
            if next(chain) != expected:
                return f"wrong digest at checkpoint {number}"
        return None


def hashing(
    name: str,
    function: HashFunction,
    message: bytes,
    message_bits: int,
    digest: bytes,
    digest_bits: int,
) -> Case | Skip:
    """NIST writes the empty message as 00, so its length is given apart."""
    if message_bits % 8 or digest_bits % 8:
        return Skip("a length is not a whole number of bytes, and the library hashes bytes")
    if not 0 <= message_bits <= 8 * len(message):
        raise ValueError(f"the message does not have {message_bits} bits")
    if not digest or digest_bits != 8 * len(digest):
        raise ValueError(f"the digest does not have {digest_bits} bits")
    return Hashing(name, function, message, message_bits // 8, digest)


def customized(plain: Case | Skip, function_name: bytes, customization: bytes) -> Case | Skip:
    """The cSHAKE case that has the message and digest of one from hashing()."""
    if not isinstance(plain, Hashing):
        return plain
    if len(function_name) > CAPACITY[Field.CONTEXT] or len(customization) > PIECE_BYTES:
        return Skip(
            f"a function name is over {CAPACITY[Field.CONTEXT]} bytes, "
            f"or a customization over {PIECE_BYTES}"
        )
    message = plain.pattern[: plain.message_bytes]
    return CustomizedHashing(
        plain.name, plain.function, message, function_name, customization, plain.digest
    )


def hash_chain(
    name: str,
    function: HashFunction,
    seed: bytes,
    output_bits: tuple[int, int],
    checkpoints: list[bytes],
) -> Case | Skip:
    """`output_bits` is the least and the most for SHAKE. SHA-3 ignores it."""
    least, most = (output_bits[0] + 7) // 8, output_bits[1] // 8
    if not function.extendable:
        least = most = function.digest_bytes
    if not checkpoints or not 0 < least <= most:
        raise ValueError("the chain has no checkpoints, or no range of output lengths")
    if most > OUTPUT_CAPACITY:
        return Skip(f"a Monte Carlo chain with outputs over {OUTPUT_CAPACITY} bytes")
    return HashChain(name, function, seed, least, most, tuple(checkpoints))


def sample_of(cases: list[Case], most: int | None) -> list[Case]:
    """Cases spread evenly over a group, whose messages often grow from first to last."""
    if most is None:
        return cases
    count = min(most, len(cases))
    middles = ((2 * part + 1) * len(cases) // (2 * count) for part in range(count))
    return [cases[index].shortened(most) for index in middles]


def failure_of(case: Case, device: Device) -> str | None:
    try:
        return case.run(device)
    except FirmwareError as error:
        if error.status in REFUSALS:
            return str(error)
        raise
