/* HAETAE's steps that go coefficient by coefficient. The rules of arch/poly.h hold here too, and no
 * two arguments overlap. */
#ifndef SPICULE_ARCH_HAETAE_STEPS_H
#define SPICULE_ARCH_HAETAE_STEPS_H

#include "arch/haetae.h"
#include "common/compiler.h"

#define FRACTION_BITS 13 /* of y and z */

/* A high part has 8 or 9 bits, for alpha = 512 or 256. It counts steps of alpha / 2 in u. */
#define STEP_BITS_OF(high_bits) (16 - (high_bits))
#define HIGH_PARTS_OF(high_bits) ((HAETAE_Q - 1) >> STEP_BITS_OF(high_bits))

/* Up to three polynomials share one as its signed digits, the first lowest. */
#define DIGIT_BITS_OF(digits) ((digits) == 3 ? 7 : 9)

#define FOR_EACH_COEFFICIENT(i) _Pragma("GCC unroll 4") for (unsigned i = 0; i < POLY_N; i++)

/* x modulo q, in [0, q).  In: |x| < 2^21 - 2^16, so that the first step leaves less than q. */
SPECIALIZED int32_t canonical(int32_t x)
{
    x -= ((x + (1 << 15)) >> 16) * HAETAE_Q;
    return x + (x >> 31 & HAETAE_Q);
}

/* The nearest integer to x / 2^bits. */
SPECIALIZED int32_t rounded(int32_t x, unsigned bits)
{
    return (x + (1 << (bits - 1))) >> bits;
}

/* In: 0 <= u < q. */
SPECIALIZED int32_t high_part(int32_t u, unsigned high_bits)
{
    const int32_t high = rounded(u, STEP_BITS_OF(high_bits)) - HIGH_PARTS_OF(high_bits);
    return high + (high >> 31 & HIGH_PARTS_OF(high_bits));
}

/* What is taken from b to make it even: 0, 1, 0 or -1. */
SPECIALIZED int32_t low_bit(int32_t b)
{
    return (b & 1) - (b & b << 1 & 2);
}

/* loops: each |y[i]| < 2^28 has FRACTION_BITS. */

void spicule_haetae_copy(poly out, const poly in);
void spicule_haetae_round(poly out, const poly y);

/* Makes a canonical modulo 8380417.  In: |a[i]| < 2^30. */
void spicule_haetae_reduce(poly a);

/* Adds <y, t> and <t, t>, for as many polynomials t as x has digits.
 * In: |t[i]| <= 160, each digit fits its bits, and y's squared norm is under 2^56. */
typedef struct {
    int64_t y_t;
    uint32_t t_t;
} inner_products;
typedef void haetae_against(inner_products *sums, const int32_t *y, const poly x);
haetae_against spicule_haetae_against_1, spicule_haetae_against_2, spicule_haetae_against_3;

/* Turns y into y + t, rounded, with t as above. */
typedef void haetae_respond(int32_t *y, const poly x);
haetae_respond spicule_haetae_respond_1, spicule_haetae_respond_2, spicule_haetae_respond_3;

/* Turns u into the hints, which lead from the high parts of u - z2 to its own.
 * In: 0 <= u[i] < q, |z2[i]| < 2^20.  Out: 0 <= u[i] < HIGH_PARTS_OF(). */
void spicule_haetae_make_hints_8(poly u, const poly z2);
void spicule_haetae_make_hints_9(poly u, const poly z2);

/* b becomes b + offset + s, canonical, and s2 is s less its low_bit().
 * In: |b + offset + s| < 2^20. */
void spicule_haetae_truncate(poly s2, poly b, const poly offset, const poly s);

/* peaks: the largest values, the largest first.  In: 0 <= power[i] < 2^31, or the result is open. */
typedef void haetae_peaks(int32_t *peaks, const poly power);
haetae_peaks spicule_haetae_peaks_3, spicule_haetae_peaks_4, spicule_haetae_peaks_5;

/* fields: `w1` and `parity` are word-aligned. */

/* The low bits of a. */
void spicule_haetae_take_parity(uint8_t parity[32], const poly a);
/* Adds (q - 1) / 2 where a bit is set. */
void spicule_haetae_add_parity(poly u, const uint8_t parity[32]);

/* u becomes u + y2 rounded, canonical, and w1 gets its high parts.  In: |u[i]| < 2^20. */
void spicule_haetae_commit_8(uint8_t w1[256], poly u, const poly y2);
void spicule_haetae_commit_9(uint8_t w1[288], poly u, const poly y2);

/* w1 gets the high parts of u plus the hints. Returns the squared norm of z2, which is what u lacks
 * to reach them. u is left open. For public data only.
 * In: |u[i]| < 2^20, and |hints[i]| is at most 8 or 16. */
uint32_t spicule_haetae_use_hints_8(uint8_t w1[256], poly u, const int8_t hints[256]);
uint32_t spicule_haetae_use_hints_9(uint8_t w1[288], poly u, const int8_t hints[256]);

/* From a public key's row b: offset - 2b, where `offset` may be `out`; or b / 2 modulo q. */
void spicule_haetae_column_15(poly out, const uint8_t b[480], const poly offset);
void spicule_haetae_column_16(poly out, const uint8_t b[512]);

/* Adds weight (eta - field) to s, for eta = 1 or 2. Returns whether every field is at most 2 eta. */
bool spicule_haetae_add_secret_2(poly s, const uint8_t in[64], int32_t weight);
bool spicule_haetae_add_secret_3(poly s, const uint8_t in[96], int32_t weight);

#endif
