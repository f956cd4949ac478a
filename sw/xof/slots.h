/* The accelerator's samplers, at offload `sample`. A request returns at once, makes its slots invalid
 * and ends the live sponge. Requests run in order, and SPICULE_SLOTS of them may be outstanding.
 * One for `count` polynomials fills slots slot, slot + 1, ... from nonces nonce, nonce + 1, ...
 * The results are those of the software samplers in sample.h. */
#ifndef SPICULE_XOF_SLOTS_H
#define SPICULE_XOF_SLOTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/compiler.h"

/* Each seed stays until it is set again, which must wait until its requests have been acquired. */
void spicule_slots_seed_uniform(const uint8_t seed[32]);
void spicule_slots_seed_secret(const uint8_t seed[64]); /* for small and mask */

void spicule_slots_request_uniform(unsigned slot, unsigned count, uint16_t nonce);
void spicule_slots_request_small(unsigned slot, unsigned count, uint16_t nonce, unsigned eta);
void spicule_slots_request_mask(unsigned slot, unsigned count, uint16_t nonce, unsigned gamma1_bits);
/* Words 0 to tau - 1 of the slot become the challenge's exponents. `seed_len` is 32, 48 or 64. */
void spicule_slots_request_challenge(unsigned slot, const uint8_t *seed, size_t seed_len,
                                     unsigned tau);
/* The same, but the slot becomes the challenge as a polynomial. */
void spicule_slots_request_challenge_poly(unsigned slot, const uint8_t *seed, size_t seed_len,
                                          unsigned tau);

/* HAETAE's, from the uniform and the secret seed, where SPICULE_GAUSSIAN is 1. */
void spicule_slots_request_uniform16(unsigned slot, unsigned count, uint16_t nonce);
void spicule_slots_request_ternary(unsigned slot, unsigned count, uint16_t nonce);
/* Three slots become a gaussian_poly and its sum of squares, with an `extra` sample or without. */
void spicule_slots_request_gaussian(unsigned slot, uint16_t nonce, bool extra);

/* Waits, for a bounded time, until `count` slots are valid. They lie one after another, 256 words
 * each, and take aligned word reads only. */
const int32_t *spicule_slots_acquire(unsigned slot, unsigned count);

/* Fails the session if one of `count` polynomials is constant, as from a slot that is stuck and
 * raises no fault. It stops at each one's first change, so they must be public. */
void spicule_slots_check(const int32_t *polys, unsigned count);

/* Returns `polys` after that check, which a positive first word spares: it is not zeros or ones. */
SPECIALIZED const int32_t *slots_checked(const int32_t *polys, unsigned count)
{
    uint32_t doubts = 0;
    UNROLLED
    for (unsigned j = 0; j < count; j++)
        doubts |= (uint32_t)polys[256 * j] - 1;
    if (__builtin_expect(doubts >> 31, 0))
        spicule_slots_check(polys, count);
    return polys;
}

/* For A. */
SPECIALIZED const int32_t *slots_acquire_public(unsigned slot, unsigned count)
{
    return slots_checked(spicule_slots_acquire(slot, count), count);
}

/* Acquires whole slots and copies them to memory, by DMA where there is one. */
void spicule_slots_copy(int32_t *out, unsigned slot, unsigned count);

/* Ends the reading of these slots, and makes them unreadable. A new request for a slot does too. */
void spicule_slots_release(unsigned slot, unsigned count);

#endif
