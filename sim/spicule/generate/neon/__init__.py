"""The AArch64 NTTs and Keccak: symbolic code, ordered for an in-order core and given registers."""

from collections.abc import Callable

from spicule.generate.neon import keccak, ntt

_FILES: dict[str, Callable[[], str]] = {
    "a64/keccak": keccak.keccak,
    "a64/ntt": ntt.forward,
    "a64/invntt": ntt.inverse,
}


def files() -> dict[str, str]:
    return {
        f"sw/arch/{stem}.S": (
            f"/* Generated from sim/{body.__module__.replace('.', '/')}.py. Do not edit. */\n"
            f'#include "arch/a64/function.inc"\n\n{body()}'
        )
        for stem, body in _FILES.items()
    }
