"""The RV32IM kernels: symbolic code, scheduled for VexRiscv and given registers."""

from collections.abc import Callable

from spicule.generate.rv32 import candidates, keccak, ntt, packing, products, rounding, sparse

_FILES: dict[str, Callable[[], str]] = {
    "keccak": keccak.keccak,
    "candidates": candidates.candidates,
    "ntt": ntt.forward,
    "invntt": ntt.inverse,
    "row_product": products.row_products,
    "rounding": rounding.rounding,
    "hints": rounding.hints,
    "power2round": rounding.power2round,
    "packing": packing.packing,
    "sparse": sparse.sparse,
}


def files() -> dict[str, str]:
    return {
        f"sw/arch/rv32/{stem}.S": (
            f"/* Generated from sim/{body.__module__.replace('.', '/')}.py. Do not edit. */\n"
            f'#include "arch/rv32/function.inc"\n\n{body()}'
        )
        for stem, body in _FILES.items()
    }
