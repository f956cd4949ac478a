"""The Cortex-M55's kernels: symbolic Helium code, scheduled and given registers."""

from collections.abc import Callable

from spicule.generate.helium import (
    haetae_fields,
    haetae_loops,
    haetae_scale,
    keccak,
    ntt,
    packed,
    packing,
    products,
    rounding,
    sparse,
    sparse_decode,
    spectrum,
)

_FILES: dict[str, tuple[Callable[[], str], str]] = {
    "keccak_x4": (keccak.keccak_x4, "keccak"),
    "ntt": (ntt.forward, "ntt"),
    "invntt": (ntt.inverse, "ntt"),
    "row_product": (products.row_products, "products"),
    "product": (products.product, "products"),
    "haetae_row_product": (products.haetae_row_products, "products"),
    "haetae_spectrum": (spectrum.spectrum, "spectrum"),
    "haetae_loops": (haetae_loops.loops, "haetae_loops"),
    "haetae_peaks": (haetae_loops.peaks, "haetae_loops"),
    "haetae_fields": (haetae_fields.fields, "haetae_fields"),
    "haetae_scale": (haetae_scale.scale, "haetae_scale"),
    "packed": (packed.packed, "packed"),
    "accumulate": (packed.accumulate, "packed"),
    "rounding": (rounding.rounding, "rounding"),
    "hints": (rounding.hints, "rounding"),
    "packing": (packing.packing, "packing"),
    "power2round": (packing.power2round, "packing"),
    "sparse": (sparse.sparse, "sparse"),
    "sparse_decode": (sparse_decode.sparse_decode, "sparse_decode"),
    "sparse_sum": (sparse.sparse_sum, "sparse"),
}


def files() -> dict[str, str]:
    return {
        f"sw/arch/m55/{stem}.S": (
            f"/* Generated from sim/spicule/generate/helium/{module}.py. Do not edit. */\n"
            f'#include "arch/armv7m/function.inc"\n\n{body()}'
        )
        for stem, (body, module) in _FILES.items()
    }
