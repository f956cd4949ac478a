/* The samplers' inner loops, which turn squeezed bytes into coefficients. Only which candidates are
 * discarded, and the challenge, affect their timing and addresses.
 *
 * The first three may work in place: `in` may be the last bytes of the room that `out` has.
 * A discarded candidate may be left in that room, straight after those that were kept. */
#ifndef SPICULE_ARCH_CANDIDATES_H
#define SPICULE_ARCH_CANDIDATES_H

#include <stddef.h>
#include <stdint.h>

/* CoeffFromThreeBytes, FIPS 204 Algorithm 14, on `count` candidates. Returns how many it kept.
 * In: 3 * count bytes, and room for `count`.  Out: 0 <= out[i] < q. */
size_t spicule_candidates_uniform(int32_t *out, const uint8_t *in, size_t count);

/* CoeffFromHalfByte, Algorithm 15, on `count` candidates. Returns how many it kept.
 * In: count / 2 bytes, and room for `count`, a positive multiple of 16.  Out: |out[i]| <= eta. */
size_t spicule_candidates_small(int32_t *out, const uint8_t *in, size_t count, unsigned eta);

/* BitUnpack, Algorithm 19, for gamma1 = 2^17 or 2^19.
 * In: 32 * (gamma1_bits + 1) bytes, word-aligned.  Out: -gamma1 < out[i] <= gamma1. */
void spicule_candidates_mask(int32_t out[256], const uint8_t *in, unsigned gamma1_bits);

/* Line 8 of SampleInBall, Algorithm 29: keeps each byte j <= i, where i starts at 256 - missing and
 * grows by one for each. Stops after `missing` of them, and returns how many it kept.
 * In: count >= 1 and missing >= 1. */
size_t spicule_candidates_positions(uint16_t *out, const uint8_t *in, size_t count, size_t missing);

/* Lines 11 and 12: turns the `tau` positions that were kept into the terms of
 * spicule_sample_challenge(). In: 1 <= tau <= 64. */
void spicule_candidates_ball(uint16_t *terms, const uint8_t signs[8], unsigned tau);

#endif
