/* The samplers of FIPS 204 in software, below offload `sample`. Each ends the live sponge.
 * A nonce is the two bytes that follow the seed, little-endian. */
#ifndef SPICULE_XOF_SAMPLE_H
#define SPICULE_XOF_SAMPLE_H

#include <stddef.h>
#include <stdint.h>

/* RejNTTPoly, Algorithm 30. Out: 0 <= out[i] < q. */
void spicule_sample_uniform(int32_t out[256], const uint8_t seed[32], uint16_t nonce);

/* RejBoundedPoly, Algorithm 31, for eta 2 or 4. Out: |out[i]| <= eta. */
void spicule_sample_small(int32_t out[256], const uint8_t seed[64], uint16_t nonce, unsigned eta);

/* One polynomial of ExpandMask, Algorithm 34, for gamma1 = 2^17 or 2^19.
 * Out: -gamma1 < out[i] <= gamma1. */
void spicule_sample_mask(int32_t out[256], const uint8_t seed[64], uint16_t nonce,
                         unsigned gamma1_bits);

/* `count` polynomials, one after another, from nonces nonce, nonce + 1, ... */
void spicule_sample_uniforms(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce);
void spicule_sample_masks(int32_t *out, unsigned count, const uint8_t seed[64], uint16_t nonce,
                          unsigned gamma1_bits);

/* SampleInBall, Algorithm 29, as `tau` exponents in any order: c is the sum of x^terms[i], where
 * 0 <= terms[i] < 512 and x^256 = -1. */
void spicule_sample_challenge(uint16_t *terms, const uint8_t *seed, size_t seed_len, unsigned tau);
/* The same as a polynomial. */
void spicule_sample_challenge_poly(int32_t out[256], const uint8_t *seed, size_t seed_len,
                                   unsigned tau);

/* HAETAE's, which exist at every level. Out: 0 <= out[i] < 64513, and |out[i]| <= 1. */
void spicule_sample_uniform16(int32_t out[256], const uint8_t seed[32], uint16_t nonce);
void spicule_sample_ternary(int32_t out[256], const uint8_t seed[64], uint16_t nonce);
void spicule_sample_uniforms16(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce);

/* The ternary polynomials of consecutive nonces. To start, set `nonce`, and `waiting` to 0. */
enum { TERNARY_BYTES = 64 }; /* enough for all but one polynomial in 60,000 */
typedef struct {
    uint16_t nonce, waiting;
    uint32_t bytes[4][TERNARY_BYTES / 4]; /* where four streams are hashed at once */
} ternary_run;
void spicule_sample_next_ternary(int32_t out[256], ternary_run *run, const uint8_t seed[64]);

#endif
