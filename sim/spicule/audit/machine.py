"""Builds tracker/ and drives it."""

import ctypes
from collections.abc import Iterator
from ctypes import POINTER, byref, c_bool, c_char_p, c_size_t, c_uint32, c_uint64, c_void_p
from functools import cache as remember
from pathlib import Path

from spicule import cache, progress, tools
from spicule.audit.findings import Leak
from spicule.audit.steps import FIRST_CONSTANT, Steps
from spicule.sources import ROOT

TRACKER = Path(__file__).resolve().parent / "tracker"
_HEADERS = (ROOT / "sim/cosim/transfer.h", ROOT / "sw/xof/accelerator/registers.h")
_FLAGS = ("-std=c++17", "-O2", "-fPIC", "-shared", "-Wall", "-Wextra", "-Werror")

# The result and the arguments after the machine, of each function in exports.cpp.
_EXPORTS: dict[str, tuple[type | None, ...]] = {
    "destroy": (None,),
    "add_slots": (None, c_char_p, c_size_t),
    "slot": (POINTER(c_uint64), c_uint32),
    "add_steps": (None, c_uint32, c_char_p, c_size_t),
    "run": (c_char_p, c_void_p),
    "pc": (c_uint32,),
    "transfers_left": (c_size_t,),
    "write_memory": (c_char_p, c_uint32, c_char_p, c_size_t),
    "read_memory": (c_char_p, c_uint32, c_char_p, c_size_t),
    "classify": (c_char_p, c_uint32, c_size_t, c_bool),
    "secret_bytes": (c_char_p, c_uint32, c_size_t, c_void_p),
    "sweep": (None, c_uint32, c_uint32, c_size_t),
    "take_leak": (c_bool, c_void_p, c_void_p),
}


class Stuck(Exception):
    """The tracker cannot go on from the machine's `pc`."""


@remember
def _library() -> ctypes.CDLL:
    compiler = tools.require("c++")

    def build(out: Path) -> None:
        folders = ("-I", ROOT / "sim/cosim", "-I", ROOT / "sw")
        with progress.step("Compiling the tracker"):
            compiler.run(*_FLAGS, *folders, *TRACKER.glob("[!.]*.cpp"), "-o", out / "tracker.so")

    settings = [str(compiler.path), compiler.version, *_FLAGS]
    folder = cache.cached_build("tracker", [TRACKER, *_HEADERS], settings, build)
    library = ctypes.CDLL(str(folder / "tracker.so"))
    library.create.restype = c_void_p
    library.create.argtypes = [c_char_p, c_size_t, c_size_t, c_uint32]
    for name, (result, *arguments) in _EXPORTS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, [c_void_p, *arguments]
    return library


def _raise(failure: bytes | None) -> None:
    if failure:
        raise Stuck(failure.decode())


class Machine:
    """Its devices answer as they did in the co-simulation that made `record`."""

    def __init__(self, record: bytes = b"", accelerator_base: int = 0) -> None:
        self._calls = _library()
        self._handle = self._calls.create(record, len(record), FIRST_CONSTANT, accelerator_base)

    def close(self) -> None:
        self._calls.destroy(self._handle)

    def learn(self, target: int, source: Steps) -> None:
        """A jump to `target` will run the steps that `source` has collected."""
        slots, steps = source.take()
        self._calls.add_slots(self._handle, slots, len(slots))
        self._calls.add_steps(self._handle, target, steps, len(steps))

    def run(self, target: int) -> int:
        """Returns the jump target that has no steps."""
        place = c_uint32(target)
        _raise(self._calls.run(self._handle, byref(place)))
        return place.value

    @property
    def pc(self) -> int:
        return int(self._calls.pc(self._handle))

    @property
    def transfers_left(self) -> int:
        return int(self._calls.transfers_left(self._handle))

    def value(self, slot: int) -> int:
        return int(self._calls.slot(self._handle, slot)[0])

    def secret(self, slot: int) -> int:
        return int(self._calls.slot(self._handle, slot)[1])

    def set(self, slot: int, value: int, secret: int = 0) -> None:
        words = self._calls.slot(self._handle, slot)
        words[0], words[1] = value, secret

    def write(self, address: int, data: bytes) -> None:
        _raise(self._calls.write_memory(self._handle, address, data, len(data)))

    def read(self, address: int, length: int) -> bytes:
        data = ctypes.create_string_buffer(length)
        _raise(self._calls.read_memory(self._handle, address, data, length))
        return data.raw

    def classify(self, address: int, length: int, secret: bool) -> None:
        _raise(self._calls.classify(self._handle, address, length, secret))

    def secret_bytes(self, address: int, length: int) -> int:
        count = c_uint32()
        _raise(self._calls.secret_bytes(self._handle, address, length, byref(count)))
        return count.value

    def sweep(self, stack_top: int, buffers: int, buffer_bytes: int) -> None:
        """Each secret in the accelerator, or in RAM outside the buffers, becomes a leak."""
        self._calls.sweep(self._handle, stack_top, buffers, buffer_bytes)

    def take_leaks(self) -> Iterator[tuple[Leak, int]]:
        leak, pc = c_uint32(), c_uint32()
        while self._calls.take_leak(self._handle, byref(leak), byref(pc)):
            yield Leak(leak.value), pc.value
