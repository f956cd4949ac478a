"""What the tests of hashing and sampling share."""

import ctypes
import hashlib
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from harness import NativeLibrary
from spicule.cache import cached_build
from spicule.config import A53, VEXRISCV, Offload, SoftwareKeccak, System
from spicule.firmware.compiler import native_compiler
from spicule.sources import ROOT

OK, ERROR_ARGUMENT, ERROR_ACCELERATOR, ERROR_BUSY, ERROR_DMA = 0, -2, -4, -6, -7
CONTEXT_BYTES = 204

SYSTEMS = {
    "fast": System(offload=Offload.NONE),
    "compact": System(offload=Offload.NONE, software_keccak=SoftwareKeccak.COMPACT),
    "permute": System(offload=Offload.PERMUTE),
    "sponge": System(offload=Offload.SPONGE),
    "sample": System(offload=Offload.SAMPLE),
    "dma": System(dma=True),
}


def libraries(*names):
    """A fixture that gives the library on each of these systems, natively or on another core."""

    @pytest.fixture(params=names)
    def fixture(request, library_on):
        if request.param == "native":
            return request.getfixturevalue("native_library")
        if request.param == "vexriscv":
            return library_on(System(VEXRISCV, Offload.NONE), watch_stack=False)
        if request.param == "a53":
            return library_on(System(A53, Offload.NONE))
        return library_on(SYSTEMS[request.param])

    return fixture


@dataclass(frozen=True)
class Function:
    name: str
    code: int
    rate: int
    digest_len: int | None = None

    def expected(self, message, length):
        if self.digest_len:
            return hashlib.new(self.name, message).digest()
        return hashlib.new(self.name.replace("shake", "shake_"), message).digest(length)

    def __str__(self):
        return self.name


SHA3_256 = Function("sha3_256", 1, 136, 32)
SHAKE128 = Function("shake128", 4, 168)
SHAKE256 = Function("shake256", 5, 136)
FUNCTIONS = [
    Function("sha3_224", 0, 144, 28),
    SHA3_256,
    Function("sha3_384", 2, 104, 48),
    Function("sha3_512", 3, 72, 64),
    SHAKE128,
    SHAKE256,
]


class ScriptedLibrary(NativeLibrary):
    """The hashes and samplers over scripted_sponge.c, which gives a chosen stream and can fail."""

    def __init__(self, stream=b"", *, opening=OK, afterwards=OK):
        super().__init__(_scripted_build())
        self.stream = ctypes.create_string_buffer(stream)
        self.call("script", ctypes.addressof(self.stream), len(stream), opening, afterwards)

    @property
    def squeezed(self):
        return self.call("bytes_squeezed")


@cache
def _scripted_build():
    compiler = native_compiler()
    patterns = (
        "xof/sha3.c",
        "xof/cshake.c",
        "xof/software/sample.c",
        "xof/software/haetae_sample.c",
        "xof/software/haetae_singly.c",
        "xof/software/gaussian.c",
        "arch/portable/candidates*",
        "arch/portable/gaussian*.c",
        "arch/portable/wipe.c",
    )
    sources = [file for pattern in patterns for file in sorted((ROOT / "sw").glob(pattern))]
    objects = compiler.objects([*sources, Path(__file__).with_name("scripted_sponge.c")])

    def link(out):
        compiler.run("-shared", *objects, "-o", out / "scripted.so")

    return cached_build("scripted-sponge", objects, compiler.settings, link) / "scripted.so"


def traces(library, calls, secret, seed):
    """All that each call leaves or shows, once `secret` holds the bytes of that seed."""
    secret[:] = random.Random(seed).randbytes(len(secret))
    found = []
    for call in calls:
        assert library.call(*call) == OK
        found.append((call[0], library.stack_residue, library.scratch_registers, library.cycles))
    return found
