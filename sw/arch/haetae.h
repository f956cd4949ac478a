/* HAETAE's kernels, modulo q = 64513. The rules of arch/poly.h hold here too. */
#ifndef SPICULE_ARCH_HAETAE_H
#define SPICULE_ARCH_HAETAE_H

#include "arch/poly.h"

#define HAETAE_Q 64513
#define HAETAE_MINUS_Q_INVERSE (-940508161) /* modulo 2^32 */
#define HAETAE_NTT_BOUND (1 << 20)

#ifndef __ASSEMBLER__

#include "xof/gaussian.h"

/* ntt: output i is the value at 426^(2 bitreverse(i) + 1). `out` may be `in`.
 * In: |in[i]| < 2^17.  Out: |out[i]| <= HAETAE_NTT_BOUND. */
void spicule_haetae_ntt(poly out, const poly in);
/* The same for |in[i]| <= 4. */
void spicule_haetae_ntt_small(poly out, const poly in);

/* invntt: times 2^32, to cancel a product's Montgomery factor.
 * In: |a[i]| < 2q.  Out: |a[i]| < 0.77q. */
void spicule_haetae_invntt(poly a);

/* row_product: out = (row[0] v[0] + ... + row[m - 1] v[m - 1]) / 2^32, for m = 3, 5 or 6.
 * In: 0 <= row < q, |v| <= HAETAE_NTT_BOUND.  Out: |out[i]| < 2q. */
poly_row_product spicule_haetae_row_product_3, spicule_haetae_row_product_5,
    spicule_haetae_row_product_6;
/* The same with one more term, out v[m].  In: |out[i]| <= HAETAE_NTT_BOUND. */
poly_row_product spicule_haetae_extended_product_3, spicule_haetae_extended_product_5,
    spicule_haetae_extended_product_6;

/* product: a row product of arch/poly.h with one column, so modulo 8380417. That modulus has room
 * for c times several polynomials of the key at once. */
poly_row_product spicule_poly_row_product_1;

/* spectrum: adds to each bin of `power` the squared magnitude of s at one root of x^256 + 1, modulo
 * 2^32. The FFT has 16 bits of fraction and rounds each real product, and the key that a seed gives
 * depends on every bit of it.  In: |s[i]| <= 7. */
typedef struct {
    poly real, imaginary; /* scratch */
    poly power;
} haetae_spectrum;
void spicule_haetae_spectrum_add(haetae_spectrum *spectrum, const poly s);

/* scale: y[i] = (magnitude[i] factor + 2^36 + 2^64 + 2^127) >> 128, with the sample's sign. The
 * three terms are the specification's three roundings. Returns the sum of squares, modulo 2^64.
 * `y` may overlap the samples if it does not start after them.
 * In: magnitude[i] < 167 * 2^56, and the factor is a multiple of 32 below 2^92. */
uint64_t spicule_haetae_scale(poly y, const gaussian_poly *samples, const uint32_t factor[3]);

#endif
#endif
