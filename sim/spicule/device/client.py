"""The firmware's cryptography, called from the host."""

import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from typing import NamedTuple

from spicule.algorithms import MU_BYTES, HashFunction, Scheme
from spicule.config import System
from spicule.device import protocol
from spicule.device.link import Stream, exchange
from spicule.device.protocol import AttemptCause, Field, Form, Operation, RequestHeader, Status
from spicule.errors import ToolError

PIECE_BYTES = protocol.CAPACITY[Field.MESSAGE]
CYCLE_COUNTER_PERIOD = 2**32
NO_BASIS = "none"  # Of a device whose cycle counts mean nothing.

CAUSES: dict[int, str] = {
    Status.INVALID_SIGNATURE: "the firmware found the signature invalid",
    Status.ERROR_ARGUMENT: "the firmware refused an argument",
    Status.ERROR_KEY: "the firmware refused the private key",
    Status.ERROR_ACCELERATOR: "the accelerator is absent, stuck or faulted",
    Status.ERROR_ATTEMPTS: "the firmware reached its cap on attempts",
    Status.ERROR_BUSY: "another call has the accelerator",
    Status.ERROR_DMA: "the accelerator's DMA met a bus error",
    Status.ERROR_REQUEST: "the firmware refused an input of the wrong length or kind",
}


class FirmwareError(ToolError):
    """The firmware answered with a status other than OK."""

    def __init__(self, status: int) -> None:
        super().__init__(CAUSES.get(status, f"the firmware gave the unknown status {status}"))
        self.status = status


@dataclass(frozen=True)
class KeyPair:
    public: bytes
    private: bytes = field(repr=False)


@dataclass(frozen=True)
class Message:
    """What is signed, small enough for one request."""

    data: bytes
    context: bytes = b""
    form: Form = Form.PURE
    prehash: int = 0


class Rejection(NamedTuple):
    cause: AttemptCause
    cycles: int


@dataclass
class Cost:
    """What the library's calls took on the core. Moving data to and from the host is left out."""

    cycles: int = 0
    stack_bytes: int = 0
    static_bytes: int = 0
    rejections: list[Rejection] = field(default_factory=list)

    @property
    def ram_bytes(self) -> int:
        return self.stack_bytes + self.static_bytes


def _slices(pieces: Iterable[bytes]) -> Iterator[bytes]:
    for piece in pieces:
        for start in range(0, len(piece), PIECE_BYTES):
            yield piece[start : start + PIECE_BYTES]


def _whole_or_stream(pieces: Iterable[bytes]) -> bytes | Iterator[bytes]:
    """The message itself if one request can carry it, or else its slices."""
    slices = _slices(pieces)
    head = list(islice(slices, 2))
    return b"".join(head) if len(head) < 2 else chain(head, slices)


class Device:
    """A core that runs sw/apps/server."""

    def __init__(self, stream: Stream, basis: str, built_for: System | None = None) -> None:
        self.basis = basis  # What its cycle counts rest on.
        self.built_for = built_for  # A board says so itself.
        self._stream = stream
        self._cost: Cost | None = None

    @contextmanager
    def measuring(self) -> Iterator[Cost]:
        """Adds up the cost of the calls made inside."""
        self._cost = Cost()
        try:
            yield self._cost
        finally:
            self._cost = None

    def keygen(self, scheme: Scheme, seed: bytes) -> KeyPair:
        keys = self._call(RequestHeader(Operation.KEYGEN, scheme.code), {Field.RANDOMNESS: seed})
        return KeyPair(keys[: scheme.public_key_bytes], keys[scheme.public_key_bytes :])

    def public_key(self, scheme: Scheme, private: bytes) -> bytes:
        return self._call(RequestHeader(Operation.PUBLIC_KEY, scheme.code), {Field.KEY: private})

    def message_to_sign(
        self, scheme: Scheme, private: bytes, pieces: Iterable[bytes], context: bytes = b""
    ) -> Message:
        """A message of any length, for sign(). The firmware hashes a long one to its mu."""
        return self._message(Operation.MU_INIT_PRIVATE, scheme, private, pieces, context)

    def message_to_verify(
        self, scheme: Scheme, public: bytes, pieces: Iterable[bytes], context: bytes = b""
    ) -> Message:
        return self._message(Operation.MU_INIT_PUBLIC, scheme, public, pieces, context)

    def sign(self, scheme: Scheme, private: bytes, message: Message, randomness: bytes) -> bytes:
        return self._call_on(
            message, Operation.SIGN, scheme, {Field.KEY: private, Field.RANDOMNESS: randomness}
        )

    def verify(self, scheme: Scheme, public: bytes, message: Message, signature: bytes) -> bool:
        signature = signature[: protocol.CAPACITY[Field.SIGNATURE]]  # If cut, still too long.
        try:
            self._call_on(
                message, Operation.VERIFY, scheme, {Field.KEY: public, Field.SIGNATURE: signature}
            )
        except FirmwareError as error:
            if error.status == Status.INVALID_SIGNATURE:
                return False
            raise
        return True

    def hash(self, function: HashFunction, pieces: Iterable[bytes], length: int) -> Iterator[bytes]:
        """Takes in the whole message now, and gives the output in pieces as they are asked for."""
        message = _whole_or_stream(pieces)
        if isinstance(message, bytes) and length <= protocol.OUTPUT_CAPACITY:
            request = RequestHeader(Operation.HASH, function.code, output_bytes=length)
            return iter([self._call(request, {Field.MESSAGE: message})])
        self._call(RequestHeader(Operation.HASH_INIT, function.code))
        self._absorb([message] if isinstance(message, bytes) else message)
        return self._squeeze(length)

    def cshake(
        self, shake: HashFunction, message: bytes, name: bytes, custom: bytes, length: int
    ) -> bytes:
        """cSHAKE at the strength of `shake`."""
        strings = {Field.CONTEXT: name, Field.MESSAGE: custom}
        self._call(RequestHeader(Operation.CSHAKE_INIT, shake.code), strings)
        self._absorb(_slices([message]))
        return b"".join(self._squeeze(length))

    def hash_chain(
        self, function: HashFunction, seed: bytes, least_bytes: int, most_bytes: int
    ) -> Iterator[bytes]:
        """The checkpoints of NIST's Monte Carlo test, without end."""
        request = RequestHeader(
            Operation.HASH_CHAIN,
            function.code,
            output_bytes=most_bytes,
            chain_least_bytes=least_bytes,
            chain_most_bytes=most_bytes,
        )
        while True:
            seed = self._call(request, {Field.MESSAGE: seed})
            yield seed
            request = request._replace(output_bytes=0)

    def kernel_times(self, scheme: Scheme) -> dict[str, int]:
        records = self._call(RequestHeader(Operation.KERNEL_TIMES, scheme.code))
        return {
            name.rstrip(b"\0").decode(): cycles
            for cycles, name in struct.iter_unpack(f"<I{protocol.KERNEL_NAME_BYTES}s", records)
        }

    def quit(self) -> None:
        self._call(RequestHeader(Operation.QUIT))

    def _message(
        self, init: Operation, scheme: Scheme, key: bytes, pieces: Iterable[bytes], context: bytes
    ) -> Message:
        message = _whole_or_stream(pieces)
        if isinstance(message, bytes):
            return Message(message, context)
        self._call(RequestHeader(init, scheme.code), {Field.KEY: key, Field.CONTEXT: context})
        self._absorb(message)
        return Message(b"".join(self._squeeze(MU_BYTES)), form=Form.MU)

    def _absorb(self, slices: Iterable[bytes]) -> None:
        for data in slices:
            self._call(RequestHeader(Operation.HASH_UPDATE), {Field.MESSAGE: data})

    def _squeeze(self, length: int) -> Iterator[bytes]:
        most = protocol.OUTPUT_CAPACITY
        while length > most:
            yield self._call(RequestHeader(Operation.HASH_SQUEEZE, output_bytes=most))
            length -= most
        yield self._call(RequestHeader(Operation.HASH_FINAL, output_bytes=length))

    def _call_on(
        self, message: Message, operation: Operation, scheme: Scheme, fields: Mapping[Field, bytes]
    ) -> bytes:
        return self._call(
            RequestHeader(operation, scheme.code, message.form, message.prehash),
            {**fields, Field.MESSAGE: message.data, Field.CONTEXT: message.context},
        )

    def _call(self, request: RequestHeader, fields: Mapping[Field, bytes] | None = None) -> bytes:
        cost = self._cost
        request = request._replace(measure_stack=cost is not None)
        reply = exchange(self._stream, request, fields or {})
        if cost is not None:
            cost.cycles += reply.header.cycles
            cost.stack_bytes = max(cost.stack_bytes, reply.header.stack_bytes)
            cost.static_bytes = reply.header.static_bytes
            cost.rejections += [
                Rejection(
                    AttemptCause(following.cause),
                    (following.start_cycle - attempt.start_cycle) % CYCLE_COUNTER_PERIOD,
                )
                for attempt, following in pairwise(reply.attempts)
            ]
        if reply.status != Status.OK:
            raise FirmwareError(reply.status)
        return reply.output
