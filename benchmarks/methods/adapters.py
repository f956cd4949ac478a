"""Each adapter's calls, beside the library's own for the same work."""

from benchmarks.methods.calls import Library, cost_of, cycles_of, measured_on
from benchmarks.record import Rows
from hashing import CONTEXT_BYTES
from mldsa import RND, SIZES, sized
from spicule.config import System
from test_adapters import BITS, HEDGED, KEY_PAIR, MESSAGE, PUBLIC_KEY, SHAKE256, Key, with_adapters


def _psa_shake(library: Library, out: bytearray) -> dict[str, float]:
    state = bytearray(CONTEXT_BYTES)
    steps = {"setup": (SHAKE256,), "update": sized(MESSAGE), "output": sized(out), "abort": ()}
    each = [
        cycles_of(library, f"spicule_psa_xof_{name}", state, *args) for name, args in steps.items()
    ]
    return {"cycles": sum(each)}


def _adapters(library: Library) -> Rows:
    """The adapters' random source gives the bytes of RND, which is the seed too."""
    pk, sk, sig = map(bytearray, SIZES[44])
    length, digest, message = bytearray(4), bytearray(32), sized(MESSAGE)
    pair = (Key(library, KEY_PAIR, BITS[44], RND).attributes, *sized(RND))
    public = (Key(library, PUBLIC_KEY, BITS[44], pk).attributes, *sized(pk))
    calls = {
        "spicule_mldsa44_": {
            "keygen": (pk, sk, RND),
            "sign": (sig, *message, None, 0, sk, RND),
            "verify": (*sized(sig), *message, None, 0, pk),
            "seed_public_key": (pk, RND),
            "seed_sign": (sig, *message, None, 0, RND, RND),
        },
        "PQCLEAN_MLDSA44_CLEAN_": {
            "crypto_sign_keypair": (pk, sk),
            "crypto_sign_signature": (sig, length, *message, sk),
            "crypto_sign_verify": (*sized(sig), *message, pk),
        },
        "spicule_psa_": {
            "export_public_key": (*pair, *sized(pk), length),
            "sign_message": (*pair, HEDGED, *message, *sized(sig), length),
            "verify_message": (*public, HEDGED, *message, *sized(sig)),
        },
        "spicule_": {"shake256": (*sized(digest), *message)},
    }
    return {
        name: cost_of(library, prefix + name, *args)
        for prefix, functions in calls.items()
        for name, args in functions.items()
    } | {"xof": _psa_shake(library, digest)}


def adapters(system: System) -> Rows:
    return measured_on(with_adapters(system), _adapters)
