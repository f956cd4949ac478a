"""The driver against accelerators that are absent, foreign or stuck: plain memory, natively."""

import ctypes
import mmap
import struct

import pytest

from harness import Arena, NativeLibrary
from hashing import CONTEXT_BYTES, ERROR_ACCELERATOR, OK, SHAKE256
from spicule.config import Offload
from spicule.firmware.compiler import native_compiler
from spicule.firmware.sources import PORTABLE, library_sources
from spicule.generate.registers import register_map

WINDOW_BYTES = 1 << 16
OFFSETS = {register.name: register.offset for register in register_map()}
ID, IDLE, READY, LIVE = 0x53501B48, 0xA53C0000, 2, 4
ERROR_DMA, MAP_32BIT = -7, 0x40
HAS_DMA, HAS_GAUSSIAN = 0x40, 0x800
SIGNATURE_BYTES, PUBLIC_KEY_BYTES, PRIVATE_KEY_BYTES = 2420, 1312, 2560

# A challenge of zeros, z = 0 and no hints: valid if the digest is stuck at zero.
ZERO_Z = sum(1 << 17 << 18 * i for i in range(4)).to_bytes(9, "little") * 256
FORGERY = (bytes(32) + ZERO_Z).ljust(SIGNATURE_BYTES, b"\0")


def address_of(mapping):
    return ctypes.addressof(ctypes.c_char.from_buffer(mapping))


class Broken(NativeLibrary):
    def __init__(self, shared_object):
        """Its buffers lie below 4 GiB, where the DMA reaches."""
        super().__init__(shared_object)
        self.near = mmap.mmap(-1, self.ARENA_BYTES, mmap.MAP_PRIVATE | MAP_32BIT)
        self.arena = Arena(address_of(self.near), self.ARENA_BYTES)

    def fill(self, byte, **registers):
        self.write(self.address_of("window"), bytes([byte]) * WINDOW_BYTES)
        for name, value in registers.items():
            self.write(self.address_of("window") + OFFSETS[name], struct.pack("<I", value))


@pytest.fixture(scope="module", params=list(Offload)[1:])
def broken(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    header = folder / "window.h"
    header.write_text(
        f"__attribute__((weak)) unsigned window[{WINDOW_BYTES // 4}];\n"
        "#define SPICULE_BASE ((uintptr_t)window)\n"
        f"#undef SPICULE_OFFLOAD\n#define SPICULE_OFFLOAD {request.param.level}\n"
        "#undef SPICULE_DMA\n#define SPICULE_DMA (SPICULE_OFFLOAD == 3)\n"
        "#undef SPICULE_GAUSSIAN\n#define SPICULE_GAUSSIAN (SPICULE_OFFLOAD == 3)\n"
    )
    sources = library_sources(PORTABLE, request.param)
    native_compiler().run(
        "-O0", "-shared", "-include", header, *sources, "-o", folder / "broken.so"
    )
    library = Broken(folder / "broken.so")
    library.level = request.param.level
    return library


def everything_fails(library):
    digest, signature = bytearray(b"\xa5" * 32), bytearray(b"\xa5" * SIGNATURE_BYTES)
    public, private = bytearray(b"\xa5" * PUBLIC_KEY_BYTES), bytearray(b"\xa5" * PRIVATE_KEY_BYTES)
    forged = FORGERY, SIGNATURE_BYTES, b"m", 1, None, 0, bytes(PUBLIC_KEY_BYTES)
    key = bytes(PRIVATE_KEY_BYTES)
    statuses = {
        library.call("spicule_sha3_256", digest, bytes(300), 300),
        library.call("spicule_mldsa44_keygen", public, private, bytes(32)),
        library.call("spicule_mldsa44_sign", signature, b"m", 1, None, 0, key, bytes(32)),
        library.call("spicule_mldsa44_verify", *forged),
    }
    assert statuses == {ERROR_ACCELERATOR}
    assert not any(digest + signature + public + private)


@pytest.mark.parametrize("byte", [0x00, 0xFF])
@pytest.mark.parametrize(
    "registers", [{}, {"ID": ID}, {"ID": ID, "STATUS": IDLE}], ids=["stuck", "only_id", "not_ready"]
)
def test_nothing_succeeds(broken, byte, registers):
    broken.fill(byte, **registers)
    everything_fails(broken)


def test_the_probe_refuses_another_block_and_writes_nothing_to_it(broken):
    lower_level = ID & ~0x700 | broken.level - 1 << 8
    lesser = [ID - 1, ID & ~HAS_DMA, ID & ~HAS_GAUSSIAN] if broken.level == 3 else []
    for other in [ID ^ 1 << 31, ID + 0x1000, lower_level, *lesser]:
        broken.fill(0, ID=other, STATUS=IDLE | READY)
        before = broken.read(broken.address_of("window"), WINDOW_BYTES)
        assert broken.call("spicule_xof_open") == ERROR_ACCELERATOR
        assert broken.read(broken.address_of("window"), WINDOW_BYTES) == before


@pytest.mark.parametrize("byte", [0x00, 0xFF])
def test_a_bus_that_sticks_in_mid_session(broken, byte):
    sponge, out = bytearray(CONTEXT_BYTES), bytearray(b"\xa5" * 200)
    broken.fill(0, ID=ID, STATUS=IDLE | READY)
    assert broken.call("spicule_xof_open") == OK
    broken.call("spicule_sponge_start", sponge, SHAKE256.code)
    broken.fill(byte)
    assert broken.call("spicule_xof_status") == ERROR_ACCELERATOR
    broken.call("spicule_sponge_squeeze", sponge, out, len(out))
    assert not any(out)
    assert broken.call("spicule_xof_close") == ERROR_ACCELERATOR


@pytest.mark.parametrize("broken", [Offload.SAMPLE], indirect=True)
@pytest.mark.parametrize(
    "registers", [{}, {"DMA_STATUS": 4, "START": 0xFF}], ids=["never_done", "wild_position"]
)
def test_a_dma_that_misbehaves_gives_no_digest(broken, registers):
    sponge = bytearray(CONTEXT_BYTES)
    broken.fill(0, ID=ID, STATUS=IDLE | READY)
    assert broken.call("spicule_xof_open") == OK
    broken.call("spicule_sponge_start", sponge, SHAKE256.code)
    broken.fill(0, ID=ID, STATUS=IDLE | READY, **registers)
    broken.call("spicule_sponge_absorb", sponge, bytes(5000), 5000)
    assert broken.call("spicule_xof_close") == ERROR_ACCELERATOR


@pytest.mark.parametrize("broken", [Offload.SAMPLE], indirect=True)
def test_the_dma_is_given_no_address_that_it_would_cut_short(broken):
    sponge = bytearray(CONTEXT_BYTES)
    broken.fill(0, ID=ID, STATUS=IDLE | READY, DMA_STATUS=4)
    assert broken.call("spicule_xof_open") == OK
    broken.call("spicule_sponge_start", sponge, SHAKE256.code)
    far = mmap.mmap(-1, 5000)
    assert address_of(far) > 2**32
    broken.call("spicule_sponge_absorb", sponge, address_of(far), 5000)
    assert broken.call("spicule_xof_close") == ERROR_DMA


@pytest.mark.parametrize("broken", [Offload.SAMPLE], indirect=True)
@pytest.mark.parametrize(("byte", "status"), [(0, ERROR_ACCELERATOR), (1, OK)])
def test_a_sum_of_squares_that_reads_as_zero_fails_the_session(broken, byte, status):
    """Though all else says that the block is sound."""
    broken.fill(byte, ID=ID, STATUS=IDLE | READY, VALID=0xFF, DMA_STATUS=4)
    assert broken.call("spicule_xof_open") == OK
    broken.call("spicule_gaussian_collect", bytearray(2 * 2080), bytearray(12), bytes(64), 0, 2)
    assert broken.call("spicule_xof_close") == status


def test_a_block_that_ignores_the_wipe(broken):
    broken.fill(0, ID=ID, STATUS=IDLE | READY)
    assert broken.call("spicule_xof_open") == OK
    broken.fill(0, ID=ID, STATUS=IDLE | READY | LIVE)
    assert broken.call("spicule_xof_status") == OK
    assert broken.call("spicule_xof_close") == ERROR_ACCELERATOR
