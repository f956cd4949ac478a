/* Polynomial kernels modulo q = 8380417. sw/arch/portable is the reference; a back end replaces it file
 * by file, with results that are congruent and within the stated ranges.
 * Polynomials are word-aligned, and one that is only read may be a slot of the accelerator.
 * Byte strings may have any alignment. No kernel's timing depends on its data, unless it says so. */
#ifndef SPICULE_ARCH_POLY_H
#define SPICULE_ARCH_POLY_H

#include "arch/traits.h"

#define POLY_N 256
#define POLY_Q 8380417
#define POLY_MINUS_Q_INVERSE (-58728449) /* modulo 2^32 */

/* The words from one polynomial to the next in the vector of a row product. A row has no gaps. */
#define POLY_VECTOR_STRIDE (POLY_N + ARCH_BANK_GAP_WORDS)

#define POLY_NTT_BOUND (ARCH_SAFE_LONG_MULTIPLY ? 9 * POLY_Q : (1 << 22) + (1 << 17))

/* A folded row has its last polynomial spread over the low bits of its first three: word i of
 * polynomial j < 3 is (a_j[i] << 9) | (bits 9j to 9j + 8 of the last one's coefficient i). */
#define POLY_FOLD_BITS 9

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

typedef int32_t poly[POLY_N];
typedef int32_t vector_poly[POLY_VECTOR_STRIDE];

/* ntt: FIPS 204 Algorithm 41. `out` may be `in`.  In: |in[i]| < q.
 * Out: |out[i]| <= POLY_NTT_BOUND. */
void spicule_poly_ntt(poly out, const poly in);
/* The same for |in[i]| <= 4. */
void spicule_poly_ntt_small(poly out, const poly in);
/* The same in place, for public data only: its time may depend on the values.
 * Out: |a[i]| < 10q. */
void spicule_poly_ntt_public(poly a);

/* invntt: Algorithm 42, times 2^32 to cancel a product's Montgomery factor.
 * In: |a[i]| < q.  Out: |a[i]| < 0.77q. */
void spicule_poly_invntt(poly a);

/* row_product: out = (row[0] v[0] + ... + row[l - 1] v[l - 1]) / 2^32, for l = 4, 5 or 7.
 * `v` is an array of vector_poly, and `out` may be v[0].
 * In: 0 <= row < q, |v| <= POLY_NTT_BOUND.  Out: |out[i]| < q. */
typedef void poly_row_product(poly out, const int32_t *row, const int32_t *v);
poly_row_product spicule_poly_row_product_4, spicule_poly_row_product_5, spicule_poly_row_product_7;
/* The same from a folded row, which takes the room of l - 1 polynomials. */
poly_row_product spicule_poly_folded_product_4, spicule_poly_folded_product_5,
    spicule_poly_folded_product_7;
/* The same with one more term, out v[l], for public data only.  In: |v|, |out| < 10q. */
poly_row_product spicule_poly_extended_product_4, spicule_poly_extended_product_5,
    spicule_poly_extended_product_7;
/* a = a b / 2^32, only with ARCH_SAFE_LONG_MULTIPLY.
 * In: |a[i]|, |b[i]| < 9q.  Out: |a[i]| < q. */
void spicule_poly_pointwise(poly a, const poly b);

/* rounding: Algorithms 36 and 37 with 44 or 16 high parts, so gamma2 = (q - 1) / 88 or / 32.
 * `high` gets w1Encode's bytes, 6 or 4 bits each.  In: -q < w[i] < q - gamma2.
 * Decompose leaves the low part plus gamma2 in w.  Out: 0 <= w[i] <= 2 gamma2. */
void spicule_poly_decompose_44(uint8_t high[192], poly w);
void spicule_poly_decompose_16(uint8_t high[128], poly w);
void spicule_poly_high_bits_44(uint8_t high[192], const poly w);
void spicule_poly_high_bits_16(uint8_t high[128], const poly w);

/* power2round: Algorithm 35 on a + b, packed as in pk and sk.  In: |a[i] + b[i]| < q. */
void spicule_poly_power2round(uint8_t t1[320], uint8_t t0[416], const poly a, const poly b);

/* hints: bit i of `hints` tells whether r0[i] + ct0[i] leaves the low range of high part i
 * (Algorithm 39), where r0 = low + offset - gamma2.  In: |r0[i]|, |ct0[i]| < 2^18. */
typedef void poly_make_hints(uint32_t hints[8], const poly low, const poly ct0, const uint8_t *high,
                             int32_t offset);
poly_make_hints spicule_poly_make_hints_44, spicule_poly_make_hints_16;
/* Whether every |a[i]| <= limit.  In: |a[i]|, limit < 2^30. */
bool spicule_poly_within(const poly a, uint32_t limit);

/* packing: BitPack, Algorithm 17, of top - a[i], and its inverse. `top` is eta for s, 2^12 for t0 and
 * gamma1 for z; t1 is stored as it is.  In: the stored value fits its bits. */
void spicule_poly_pack_s_3(uint8_t out[96], const poly s);
void spicule_poly_pack_s_4(uint8_t out[128], const poly s);
void spicule_poly_pack_z_18(uint8_t out[576], const poly z);
void spicule_poly_pack_z_20(uint8_t out[640], const poly z);
void spicule_poly_unpack_t1(poly t1, const uint8_t in[320]);
void spicule_poly_unpack_t0(poly t0, const uint8_t in[416]);
/* These return whether every |a[i]| <= limit. */
bool spicule_poly_unpack_s_3(poly s, const uint8_t in[96], uint32_t limit);
bool spicule_poly_unpack_s_4(poly s, const uint8_t in[128], uint32_t limit);
bool spicule_poly_unpack_z_18(poly z, const uint8_t in[576], uint32_t limit);
bool spicule_poly_unpack_z_20(poly z, const uint8_t in[640], uint32_t limit);

#endif
#endif
