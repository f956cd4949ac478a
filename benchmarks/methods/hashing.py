"""The hash functions, and the samplers that run in software."""

from statistics import fmean

from benchmarks.methods.calls import TESTS, Library, cost_of, cycles_of, cycles_of_void, method
from benchmarks.record import Rows
from hashing import CONTEXT_BYTES, SHA3_256, SHAKE256
from mldsa import draw
from spicule.config import Offload

SEEDS = 50
GAUSSIAN_POLYNOMIALS, GAUSSIAN_POLYNOMIAL_BYTES = 6, 2080
_FLASH_START, _FLASH_BYTES = 0x100, 1_000_000
_PIECES, _PIECE_BYTES = 32, 32 << 10


def _permutation(library: Library) -> dict[str, float]:
    cycles = cycles_of_void(library, "spicule_keccak_permute", bytearray(200))
    code = [library.symbols[f"spicule_keccak_{name}"] for name in ("xor_lanes", "read_lanes")]
    return {
        "cycles": cycles,
        "stack_bytes": library.stack_bytes,
        "flash_bytes": library.symbols["spicule_keccak_permute"].st_size,
        "lanes_flash_bytes": sum(symbol.st_size for symbol in code),
    }


def _samplers(library: Library) -> Rows:
    def mean(kind: str, *args: int) -> dict[str, float]:
        out, seeds = bytearray(1024), [draw(index, 64) for index in range(SEEDS)]
        each = [cycles_of_void(library, f"spicule_sample_{kind}", out, s, *args) for s in seeds]
        return {"cycles": round(fmean(each))}

    return {
        "uniform": mean("uniform", 0),
        "small 2": mean("small", 0, 2),
        "small 4": mean("small", 0, 4),
        "mask 17": mean("mask", 0, 17),
        "challenge 39": mean("challenge", 32, 39),
    }


def _gaussian(library: Library) -> dict[str, float]:
    request = (draw(0, 64), 0, GAUSSIAN_POLYNOMIALS)
    out = bytearray(GAUSSIAN_POLYNOMIALS * GAUSSIAN_POLYNOMIAL_BYTES)
    cycles = cycles_of_void(library, "spicule_gaussian_request", *request)
    cycles += cycles_of_void(library, "spicule_gaussian_collect", out, bytearray(12), *request)
    return {"cycles": round(cycles / GAUSSIAN_POLYNOMIALS)}


@method()
def hashes(library: Library) -> Rows:
    def sha3(length: int) -> int:
        return cycles_of(library, "spicule_sha3_256", digest, draw(0, length), length)

    digest, text, out = bytearray(32), draw(0), bytearray(16 << 10)
    sha3(0)  # The first call since reset also sets the accelerator up.
    rows: Rows = {
        "sha3-256": cost_of(library, "spicule_sha3_256", digest, text, 32),
        "sha3-256 block": {"cycles": round((sha3(32 + 10 * SHA3_256.rate) - sha3(32)) / 10)},
        "kmac256": cost_of(library, "spicule_kmac256", digest, 32, text, 32, text, 32, None, 0),
        "shake128 16 KiB": cost_of(library, "spicule_shake128", out, len(out), text, 32),
    }
    cycles_of(library, "spicule_xof_open")
    if library.system.offload in (Offload.NONE, Offload.PERMUTE):
        rows["permutation"] = _permutation(library)
    rows |= _samplers(library) | {"gaussian": _gaussian(library)}
    cycles_of(library, "spicule_xof_close")
    return rows


@method(TESTS / "dma_shims.c")  # Its hook lets the core sleep.
def long_hashes(library: Library) -> Rows:
    digest, state, piece = bytearray(32), bytearray(CONTEXT_BYTES), draw(0, _PIECE_BYTES)
    flash = cycles_of(library, "spicule_shake256", digest, 32, _FLASH_START, _FLASH_BYTES)
    ram = cycles_of(library, "spicule_hash_init", state, SHAKE256.code)
    for _ in range(_PIECES):
        ram += cycles_of(library, "spicule_hash_update", state, piece, len(piece))
    ram += cycles_of(library, "spicule_hash_final", state, digest, 32)
    return {
        "flash": {"cycles": flash, "message_bytes": _FLASH_BYTES},
        "ram": {"cycles": ram, "message_bytes": _PIECES * _PIECE_BYTES},
    }
