"""The frames that carry the protocol over a serial line. The boards' frames.h is made from this.

A frame is its kind, its number, a payload and their CRC-32, delimited as in SLIP (RFC 1055).
Each side numbers its frames from 0 after IDENTITY. The board's UART holds one byte and has no flow
control, so the host sends one DATA for each READY.
"""

import zlib
from enum import IntEnum, auto
from typing import NamedTuple

LINK_VERSION = 1  # Of these frames and of the protocol in them.
BAUD_RATE = 115200
PAYLOAD_CAPACITY = 4096
NONCE_BYTES = 8
CRC_BYTES = 4


class Slip(IntEnum):
    END = 0xC0
    ESCAPE = 0xDB
    ESCAPED_END = 0xDC
    ESCAPED_ESCAPE = 0xDD


class Kind(IntEnum):
    HELLO = auto()  # From the host, at any time: a nonce.
    IDENTITY = auto()  # The nonce, LINK_VERSION, whether cycles count, the settings. Then restarts.
    READY = auto()  # The board is listening.
    DATA = auto()  # The next bytes of the stream, either way.
    GARBLED = auto()  # The board got a damaged frame, and restarts.
    FAULT = auto()  # The pc and the cause. The board halts.


END = bytes([Slip.END])
_ESCAPES = {
    bytes([Slip.ESCAPE]): bytes([Slip.ESCAPE, Slip.ESCAPED_ESCAPE]),
    END: bytes([Slip.ESCAPE, Slip.ESCAPED_END]),
}


class Frame(NamedTuple):
    kind: int
    number: int
    payload: bytes = b""

    def __repr__(self) -> str:  # The payload may be a private key.
        return f"Frame({self.kind}, {self.number})"


def _crc(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(CRC_BYTES, "little")


def encode(frame: Frame) -> bytes:
    """It ends twice, so that a damaged end cannot leave the other side waiting."""
    body = bytes([frame.kind, frame.number]) + frame.payload
    body += _crc(body)
    for plain, escaped in _ESCAPES.items():
        body = body.replace(plain, escaped)
    return END + body + END + END


def decode(body: bytes) -> Frame | None:
    """What stood between two ends, or None if it is damaged."""
    for plain, escaped in reversed(_ESCAPES.items()):
        body = body.replace(escaped, plain)
    body, crc = body[:-CRC_BYTES], body[-CRC_BYTES:]
    return Frame(body[0], body[1], body[2:]) if len(body) >= 2 and crc == _crc(body) else None
