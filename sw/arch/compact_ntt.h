/* spicule_poly_ntt_public() and spicule_poly_invntt() in the least code, for a verify-only build.
 * They use long multiplies on every core, so they are for public data. */
#ifndef SPICULE_ARCH_COMPACT_NTT_H
#define SPICULE_ARCH_COMPACT_NTT_H

#include "arch/poly.h"

/* Those of portable/zetas.h. Assembly relies on the order of the fields. */
typedef struct {
    const int32_t *zetas;
    int32_t inverse_scale;
} compact_constants;

extern const compact_constants spicule_compact_constants;

void spicule_compact_ntt(poly a);
void spicule_compact_invntt(poly a);

#endif
