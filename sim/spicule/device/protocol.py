"""What the host and sw/apps/server say to each other. The server's protocol.h is made from this.

A request is a RequestHeader, a length for each Field, and those fields' bytes. Its reply is a
ReplyHeader, the output, and the attempts. Numbers are little-endian 32-bit words.
Any reliable byte stream can carry it.
"""

from enum import IntEnum, auto
from typing import NamedTuple

# A stream that has slipped, or is stuck at zero, must not read as "valid".
REQUEST_MARKER = 0x31515053
REPLY_MARKER = 0x31525053

OUTPUT_CAPACITY = 8192
ATTEMPT_CAPACITY = 1024
KERNEL_NAME_BYTES = 44
CHAIN_STEPS = 1000
HAETAE_CAUSES = 16  # Added to a spicule_haetae_attempt_cause.


class Operation(IntEnum):
    QUIT = auto()
    KEYGEN = auto()  # randomness -> public key, private key
    PUBLIC_KEY = auto()  # key -> public key
    SIGN = auto()  # key, message, context, randomness -> signature
    VERIFY = auto()  # key, message, context, signature
    KERNEL_TIMES = auto()  # -> for each kernel, its cycles and its name
    MU_INIT_PRIVATE = auto()  # key, context: opens the stream
    MU_INIT_PUBLIC = auto()  # likewise
    HASH = auto()  # message -> digest
    HASH_INIT = auto()  # opens the stream
    CSHAKE_INIT = auto()  # context, message: the function name and customization. Likewise
    HASH_UPDATE = auto()  # message
    HASH_SQUEEZE = auto()  # -> output
    HASH_FINAL = auto()  # -> output, and closes the stream
    HASH_CHAIN = auto()  # message -> the output CHAIN_STEPS further along a Monte Carlo chain


class Form(IntEnum):
    """What the message field holds for SIGN and VERIFY. HAETAE has only PURE and MU."""

    PURE = 0
    PREHASH = auto()
    INTERNAL = auto()
    MU = auto()


class Field(IntEnum):
    KEY = 0
    MESSAGE = auto()
    CONTEXT = auto()
    RANDOMNESS = auto()
    SIGNATURE = auto()


CAPACITY = {
    Field.KEY: 5120,
    Field.MESSAGE: 32768,
    Field.CONTEXT: 256,
    Field.RANDOMNESS: 32,
    Field.SIGNATURE: 5120,
}


class Status(IntEnum):
    """The codes of <spicule/status.h>, and one of the server's own."""

    OK = 0
    INVALID_SIGNATURE = -1
    ERROR_ARGUMENT = -2
    ERROR_KEY = -3
    ERROR_ACCELERATOR = -4
    ERROR_ATTEMPTS = -5
    ERROR_BUSY = -6
    ERROR_DMA = -7
    ERROR_REQUEST = -100


class AttemptCause(IntEnum):
    """Why an attempt starts: a spicule_mldsa_attempt_cause, or one of HAETAE's, raised."""

    FIRST_ATTEMPT = 0
    REJECTED_R0 = auto()
    REJECTED_Z = auto()
    REJECTED_CT0 = auto()
    REJECTED_HINTS = auto()
    REJECTED_KEY = HAETAE_CAUSES + 1
    REJECTED_NORMS = auto()
    REJECTED_ENCODING = auto()


class RequestHeader(NamedTuple):
    operation: int
    algorithm: int = 0  # The code of a scheme or of a hash function.
    form: int = Form.PURE
    prehash: int = 0  # A spicule_prehash.
    output_bytes: int = 0
    chain_least_bytes: int = 0
    chain_most_bytes: int = 0
    measure_stack: int = 0
    marker: int = REQUEST_MARKER


class ReplyHeader(NamedTuple):
    marker: int
    status: int
    cycles: int
    stack_bytes: int
    static_bytes: int
    output_bytes: int
    attempts: int


class Attempt(NamedTuple):
    cause: int
    start_cycle: int
