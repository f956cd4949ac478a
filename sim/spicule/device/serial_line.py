"""A reliable byte stream to a board's server, over its serial port."""

import os
import secrets
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import serial

from spicule.device import frames
from spicule.device.frames import Frame, Kind
from spicule.errors import InputError, ToolError
from spicule.userfiles.inputs import shown

GREETING_SECONDS = (0.5, 1.0, 2.0, 4.0, 8.0)  # A board that is busy misses a greeting.
SILENCE_SECONDS = 30.0
POLL_SECONDS = 0.1


class Identity(NamedTuple):
    counts_cycles: bool
    settings: str


class SerialLine:
    """Its errors never quote what the line carried, which may be a private key."""

    def __init__(self, path: str) -> None:
        self._name = shown(path)
        self._incoming = bytearray()
        self._unread = bytearray()
        self._sent = self._received = 0
        try:
            self._port = serial.Serial(
                path,
                frames.BAUD_RATE,
                timeout=POLL_SECONDS,
                write_timeout=SILENCE_SECONDS,
                exclusive=True,
            )
        except serial.SerialException as error:
            cause = os.strerror(error.errno) if error.errno else "it is not a serial port"
            if isinstance(error.__context__, BlockingIOError):
                cause = "another program has it"
            raise InputError(f"cannot open {self._name}: {cause}") from None

    def greet(self) -> Identity:
        """Restarts the server, and drops all that an earlier conversation left on the line."""
        for patience in GREETING_SECONDS:
            nonce = secrets.token_bytes(frames.NONCE_BYTES)
            self._send(Frame(Kind.HELLO, 0, nonce))
            for frame in self._frames(patience):
                if frame and frame.kind == Kind.IDENTITY and frame.payload.startswith(nonce):
                    return self._identity(frame.payload.removeprefix(nonce))
        raise self._failure(
            "does not answer: is this UART0's port, and does images.txt or the bitstream "
            "load the server?"
        )

    def close(self) -> None:
        """The last greeting makes the board forget a request that was cut short."""
        with self._port, suppress(OSError):
            self._port.write_timeout = POLL_SECONDS
            self._port.write(frames.encode(Frame(Kind.HELLO, 0, bytes(frames.NONCE_BYTES))))

    def write(self, data: bytes, /) -> None:
        for start in range(0, len(data), frames.PAYLOAD_CAPACITY):
            self._expect(Kind.READY)
            self._send(Frame(Kind.DATA, self._sent, data[start : start + frames.PAYLOAD_CAPACITY]))
            self._sent = (self._sent + 1) % 256

    def read(self, size: int, /) -> bytes:
        while len(self._unread) < size:
            self._unread += self._expect(Kind.DATA)
        data = bytes(self._unread[:size])
        del self._unread[:size]
        return data

    def _identity(self, payload: bytes) -> Identity:
        if payload[:1] != bytes([frames.LINK_VERSION]):
            raise self._failure("runs the server of another version of Spicule")
        return Identity(payload[1:2] == b"\1", payload[2:].decode(errors="replace"))

    def _expect(self, kind: Kind) -> bytes:
        for frame in self._frames(SILENCE_SECONDS):
            if frame is None:
                raise self._failure("sent a damaged frame: a byte was lost or changed")
            if frame.kind == Kind.GARBLED:
                raise self._failure("received a damaged frame: a byte was lost or changed")
            if frame.kind == Kind.FAULT:
                (pc,) = struct.unpack_from("<I", frame.payload)
                cause = shown(frame.payload[4:].decode(errors="replace"))
                raise self._failure(f"has halted at pc {pc:#010x} and needs a reset: {cause}")
            if (frame.kind, frame.number) != (kind, self._received):
                raise self._failure("is out of step: a frame was lost, or the board was reset")
            self._received = (self._received + 1) % 256
            return frame.payload
        raise self._failure(f"has been silent for {SILENCE_SECONDS:g} seconds")

    def _frames(self, seconds: float) -> Iterator[Frame | None]:
        deadline = time.monotonic() + seconds
        while True:
            while frames.END in self._incoming:
                body, _, self._incoming = self._incoming.partition(frames.END)
                if body:
                    yield frames.decode(bytes(body))
            if time.monotonic() > deadline:
                return
            with self._using_port():
                self._incoming += self._port.read(self._port.in_waiting or 1)

    def _send(self, frame: Frame) -> None:
        with self._using_port():
            self._port.write(frames.encode(frame))

    @contextmanager
    def _using_port(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:  # pyserial's errors are of this kind too.
            raise self._failure(f"can no longer be reached: {error}") from None

    def _failure(self, what: str) -> ToolError:
        return ToolError(f"the board on {self._name} {what}")
