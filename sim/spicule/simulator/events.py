"""The events that the co-simulation library sends, as sim/cosim/host.h lays them out."""

import struct
from collections.abc import Iterator
from enum import IntEnum

_HEADER = struct.Struct("=II")


class Event(IntEnum):
    DATA = 0
    CONSOLE = 1
    WAITING = 2
    PROFILE = 3
    EXIT = 4
    FAILURE = 5
    RECORD = 6
    TRACE = 7


def take_events(stream: bytearray) -> Iterator[tuple[Event, bytes]]:
    """Removes each whole event from the front of `stream`, and yields it with its payload."""
    while len(stream) >= _HEADER.size:
        code, length = _HEADER.unpack_from(stream)
        end = _HEADER.size + length
        if len(stream) < end:
            return
        payload = bytes(stream[_HEADER.size : end])
        del stream[:end]
        yield Event(code), payload
