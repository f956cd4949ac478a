/* The inner loops of HAETAE's Gaussian sampler. A candidate has 11 bytes for the table, 6 for the
 * rejection and 9 of fraction. Only which are discarded affects timing and addresses. */
#ifndef SPICULE_ARCH_GAUSSIAN_H
#define SPICULE_ARCH_GAUSSIAN_H

#include <stddef.h>
#include <stdint.h>

enum { GAUSSIAN_CANDIDATE_BYTES = 26, GAUSSIAN_BATCH = 8 };

/* For each of `count` candidates, how many entries of the table lie below its first 83 bits.
 * In: count is even and positive.  Out: x[i] <= 166. */
void spicule_gaussian_search(uint8_t *x, const uint8_t *in, size_t count);

/* Returns how many of `count` candidates it kept, and adds their squares to `sum`.
 * In: the bytes of a whole batch, 1 <= count <= GAUSSIAN_BATCH, and room for `count`. */
size_t spicule_gaussian_candidates(uint32_t (*out)[2], uint32_t sum[3], const uint8_t *in,
                                   size_t count);

#endif
