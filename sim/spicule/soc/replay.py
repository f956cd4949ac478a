"""Checks the co-simulation against the SoC: the same accesses must get the same answers."""

import ctypes
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from spicule.config import System
from spicule.errors import InputError, ToolError
from spicule.simulator.library import build_library

_LAYOUT = struct.Struct("=QIIHHI")  # sim/cosim/bus_trace.h


class Access(NamedTuple):
    cycle: int
    address: int
    data: int
    size: int
    write: int
    wait_states: int


def read_trace(file: Path) -> list[Access]:
    """What a Simulation wrote to its `bus_trace`."""
    return [Access(*fields) for fields in _LAYOUT.iter_unpack(file.read_bytes())]


def replay(system: System, trace: Sequence[Access], seed: int = 2) -> list[Access]:
    """The trace, with the data and the wait states that the lockstep engine gives."""
    if system.has_dma or not trace:
        raise InputError("a replay needs accesses to an accelerator without DMA")
    play = ctypes.CDLL(str(build_library(system))).spicule_replay
    play.restype = ctypes.c_char_p
    accesses = ctypes.create_string_buffer(b"".join(_LAYOUT.pack(*access) for access in trace))
    played = ctypes.c_size_t()
    if failure := play(accesses, ctypes.c_size_t(len(trace)), seed, ctypes.byref(played)):
        raise ToolError(f"the replay stopped at {trace[played.value]}: {failure.decode()}")
    return [Access(*fields) for fields in _LAYOUT.iter_unpack(accesses.raw[:-1])]
