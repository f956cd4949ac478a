/* The inner loops of HAETAE's Gaussian sampler. A candidate has 11 bytes for the table, 6 for the
 * rejection and 9 of fraction. Only which are discarded affects timing and addresses. */
#ifndef SPICULE_ARCH_GAUSSIAN_H
#define SPICULE_ARCH_GAUSSIAN_H

#include <stddef.h>
#include <stdint.h>

enum { GAUSSIAN_CANDIDATE_BYTES = 26, GAUSSIAN_BATCH = 32 };

typedef uint8_t gaussian_batch[GAUSSIAN_BATCH * GAUSSIAN_CANDIDATE_BYTES];

/* For each candidate, how many entries of the table lie below its first 83 bits.
 * Out: wholes[i] <= 166. */
void spicule_gaussian_search(uint8_t wholes[GAUSSIAN_BATCH], const gaussian_batch in);

/* Goes on from `kept` samples until there are `wanted` or the `count` candidates are used up, and
 * returns how many there are then. Each adds its square to `sum`, and a 257th does only that. */
size_t spicule_gaussian_candidates(uint32_t out[256][2], uint32_t sum[3], const uint8_t *in,
                                   const uint8_t *wholes, size_t count, size_t kept, size_t wanted);

#endif
