"""The RV32IM kernels: symbolic code, scheduled for VexRiscv and given registers."""

from collections.abc import Callable
from functools import partial

from spicule.generate.rv32 import (
    candidates,
    keccak,
    ntt,
    packing,
    plantard,
    products,
    rounding,
    scale,
    sparse,
)
from spicule.generate.twiddles import HAETAE, MLDSA

_FILES: dict[str, Callable[[], str]] = {
    "keccak": keccak.keccak,
    "candidates": candidates.candidates,
    "ntt": ntt.ntt,
    "invntt": ntt.invntt,
    "row_product": products.mldsa_products,
    "rounding": rounding.rounding,
    "hints": rounding.hints,
    "power2round": rounding.power2round,
    "packing": packing.packing,
    "sparse": sparse.sparse,
    "plantard_ntt": partial(plantard.for_both_moduli, "ntt", plantard.forward),
    "plantard_invntt": partial(plantard.for_both_moduli, "invntt", plantard.inverse),
    "plantard_prepare": partial(plantard.for_both_moduli, "prepare", plantard.prepare),
    "plantard_multiply": partial(plantard.for_both_moduli, "multiply", plantard.multiply),
    "plantard_bounds": plantard.bounds,
    "haetae_row_product": partial(products.row_products, HAETAE, ("row", "extended"), (3, 5, 6)),
    "haetae_scale": scale.scale,
    "product": partial(products.row_products, MLDSA, ("row",), (1,)),
}


def files() -> dict[str, str]:
    return {
        f"sw/arch/rv32/{stem}.S": (
            "/* Generated from sim/spicule/generate/rv32/. Do not edit. */\n"
            f'#include "arch/rv32/function.inc"\n\n{body()}'
        )
        for stem, body in _FILES.items()
    }
