/* Polynomials modulo q in 24 bits a coefficient, for the small memory profile.
 *
 * Three words hold four signed coefficients: word k has coefficient k in its top 24 bits, and byte k
 * of the fourth in its low 8. No kernel's timing depends on its data. */
#ifndef SPICULE_ARCH_PACKED_H
#define SPICULE_ARCH_PACKED_H

#include "arch/poly.h"

#define PACKED_WORDS(coefficients) ((coefficients) / 4 * 3)

#ifndef __ASSEMBLER__

#include <stddef.h>

typedef uint32_t packed_poly[PACKED_WORDS(POLY_N)];

/* `out` may start where `a` does.
 * In: |a[i]| < 10q.  Out: congruent, and below 0.52q in magnitude, like every packed value. */
void spicule_packed_store(packed_poly out, const poly a);
/* `count` coefficients, a positive multiple of 8. */
void spicule_packed_load(int32_t *out, const uint32_t *a, size_t count);

/* Below, |v[i]| < 10q, or without ARCH_SAFE_LONG_MULTIPLY at most POLY_NTT_BOUND. */

/* v = a v / 2^32.  Out: |v[i]| < 0.52q. */
void spicule_packed_multiply(poly v, const packed_poly a);

/* sum = a v / 2^32, and sum += a v / 2^32, on `count` coefficients, a positive multiple of 8.
 * `a` may be a slot.  In: 0 <= a[i] < q. */
typedef void packed_product(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count);
packed_product spicule_packed_product, spicule_packed_accumulate;

/* In: |x| < 2^30.  Out: congruent, and at most 2^22 + 2^13 (1 + |x| / q) in magnitude. */
static inline int32_t centred(int32_t x)
{
    return x - ((x + (1 << 22)) >> 23) * POLY_Q;
}

#endif
#endif
