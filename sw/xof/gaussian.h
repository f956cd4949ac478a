/* HAETAE's Gaussian sampler: on the accelerator where SPICULE_GAUSSIAN is 1, else in software. */
#ifndef SPICULE_XOF_GAUSSIAN_H
#define SPICULE_XOF_GAUSSIAN_H

#include <stdint.h>

typedef struct {
    uint32_t magnitude[256][2]; /* low word first */
    uint32_t negative[8];       /* bit i belongs to sample i */
} gaussian_poly;

enum { GAUSSIAN_LONG_STREAMS = 2 };

/* Covers the stack of a collect in software, for spicule_leave(). */
#define SPICULE_GAUSSIAN_STACK_BYTES 3200

/* Begins the `count` streams of one hyperball sample, from `nonce` on. The first two accept a 257th
 * sample, which only adds to the sum. It ends the live sponge. It may return at once and work ahead
 * in ALL the slots, so until the matching collect the caller holds none and hashes nothing.
 * spicule_xof_close() cancels a request that was never collected.  In: 2 <= count <= 11. */
void spicule_gaussian_request(const uint8_t seed[64], uint16_t nonce, unsigned count);

/* Takes the arguments of the request. Each sample y, of 80 bits, gives the magnitude y / 2^16,
 * rounded, and adds y^2 >> 76 to the sum, whose low word comes first. */
void spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                              const uint8_t seed[64], uint16_t nonce, unsigned count);

#endif
