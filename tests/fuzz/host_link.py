"""The host's end: a frame survives the line, and any reply is read or called garbled.

Input: a frame's body, and also the bytes from the board.
"""

import io
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["spicule"]):
    from spicule.device import frames, link
    from spicule.device.protocol import Operation, RequestHeader
    from spicule.errors import ToolError


class Board(io.BytesIO):
    def write(self, data):
        pass

    def read(self, size):
        if len(data := super().read(size)) < size:
            raise ToolError("the board is silent")
        return data


def receive(data):
    for body in data.split(frames.END):
        frames.decode(body)
    if len(data) >= 2:
        frame = frames.Frame(data[0], data[1], data[2:])
        (body,) = filter(None, frames.encode(frame).split(frames.END))
        assert frames.decode(body) == frame
    with suppress(ToolError):
        reply = link.exchange(Board(data), RequestHeader(Operation.QUIT), {})
        assert len(reply.output) == reply.header.output_bytes


atheris.Setup(sys.argv, receive)
atheris.Fuzz()
