/* spicule_poly_ntt_public() and spicule_poly_invntt() in the least code, for a verify-only build.
 * They use long multiplies on every core, so they are for public data. */
#ifndef SPICULE_ARCH_COMPACT_NTT_H
#define SPICULE_ARCH_COMPACT_NTT_H

#include "arch/poly.h"

void spicule_compact_ntt(poly a);
void spicule_compact_invntt(poly a);

#endif
