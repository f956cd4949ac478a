"""The accelerator's driver: its samplers, and a hash from an interrupt handler."""

from pathlib import Path
from statistics import fmean

from benchmarks.methods.calls import TESTS, Library, cost_of, cycles_of, cycles_of_void, method
from benchmarks.methods.hashing import GAUSSIAN_POLYNOMIAL_BYTES
from benchmarks.record import Rows
from mldsa import draw
from spicule.config import GAUSSIAN_SLOTS
from spicule.generate.registers import register_map

NONCES, HYPERBALLS = 20, 5
_SHIMS = Path(__file__).with_name("driver_calls.c")
_BATCH = 5
_LONG_ENOUGH = 20_000  # Cycles in which the samplers fill every slot.


def _open_with_seeds(library: Library) -> int:
    cycles = cycles_of(library, "spicule_xof_open")
    library.call("spicule_slots_seed_uniform", draw(0))
    library.call("spicule_slots_seed_secret", draw(0, 64))
    return cycles


def _wait(library: Library, kind: str, slots: int, requests: list[tuple[object, ...]]) -> int:
    """The mean, from a request to the end of its acquire."""
    shim = ("request_and_acquire", slots, library.address_of(f"spicule_slots_request_{kind}"))
    return round(fmean(cycles_of_void(library, *shim, *each) for each in requests))


def _polynomials(library: Library, kind: str, *args: int) -> dict[str, float]:
    first, batch = (
        _wait(library, kind, count, [(count, _BATCH * nonce, *args) for nonce in range(NONCES)])
        for count in (1, _BATCH)
    )
    return {"cycles": first, "further_cycles": round((batch - first) / (_BATCH - 1))}


def _challenge(library: Library, seed_bytes: int, tau: int) -> dict[str, float]:
    seeds = [draw(index, seed_bytes) for index in range(NONCES)]
    return {"cycles": _wait(library, "challenge", 1, [(seed, seed_bytes, tau) for seed in seeds])}


def _from_a_handler(library: Library) -> dict[str, float]:
    sha3 = library.address_of("spicule_sha3_256")
    return cost_of(library, "in_handler", sha3, bytearray(32), draw(0), 32)


@method(_SHIMS, TESTS / "driver_shims.c")
def driver(library: Library) -> Rows:
    _from_a_handler(library)  # The first call since reset also sets the accelerator up.
    rows: Rows = {"handler alone": _from_a_handler(library)}
    opening = _open_with_seeds(library)
    rows["handler between hashes"] = _from_a_handler(library)
    request = cycles_of_void(library, "spicule_slots_request_mask", 0, 1, 0, 17)
    library.call("idle", _LONG_ENOUGH)
    rows |= {
        "request": {"cycles": request},
        "acquire": {"cycles": cycles_of_void(library, "spicule_slots_acquire", 0, 1)},
        "release": {"cycles": cycles_of_void(library, "spicule_slots_release", 0, 1)},
        "uniform": _polynomials(library, "uniform"),
        "mask 17": _polynomials(library, "mask", 17),
        "small 2": _polynomials(library, "small", 2),
        "small 4": _polynomials(library, "small", 4),
        "challenge 39": _challenge(library, 32, 39),
        "challenge 60": _challenge(library, 64, 60),
    }
    (start,) = (register.offset for register in register_map() if register.name == "START")
    library.call("poke", start, 0)
    rows["handler in a hash"] = _from_a_handler(library)
    rows["session"] = {"cycles": opening + cycles_of(library, "spicule_xof_close")}
    return rows


def _hyperball(library: Library, count: int) -> dict[str, float]:
    out, total = bytearray(count * GAUSSIAN_POLYNOMIAL_BYTES), bytearray(12)
    whole, ahead = [], []
    for seed in (draw(index, 64) for index in range(HYPERBALLS)):
        whole.append(cycles_of_void(library, "request_and_collect", out, total, seed, count))
        library.call("spicule_gaussian_request", seed, 0, count)
        library.call("idle", _LONG_ENOUGH)
        ahead.append(
            cycles_of_void(library, "spicule_gaussian_collect", out, total, seed, 0, count)
        )
    return {"cycles": round(fmean(whole)), "collect_cycles": round(fmean(ahead))}


@method(_SHIMS)
def haetae_driver(library: Library) -> Rows:
    _open_with_seeds(library)
    gaussian = _wait(library, "gaussian", GAUSSIAN_SLOTS, [(nonce, 0) for nonce in range(NONCES)])
    rows: Rows = {
        "uniform": _polynomials(library, "uniform16"),
        "ternary": _polynomials(library, "ternary"),
        "gaussian": {"cycles": gaussian},
        **{f"hyperball {count}": _hyperball(library, count) for count in (6, 9, 11)},
    }
    cycles_of(library, "spicule_xof_close")
    return rows
