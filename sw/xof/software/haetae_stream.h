/* The parts of HAETAE's samplers that serve one stream at a time and four alike. */
#ifndef SPICULE_XOF_SOFTWARE_HAETAE_STREAM_H
#define SPICULE_XOF_SOFTWARE_HAETAE_STREAM_H

#include <stddef.h>

#include "xof/gaussian.h"
#include "xof/sample.h"

enum { N = 256 };

/* Each takes `len` bytes, goes on from coefficient `found`, and returns how many there are then.
 * The uniform one's are at most 2 (N - found), lie at an even address, and may end `out`. */
size_t spicule_parse_uniform16(int32_t out[N], size_t found, const uint8_t *in, size_t len);
size_t spicule_parse_ternary(int32_t out[N], size_t found, const uint8_t *in, size_t len);

static inline size_t samples_of_stream(unsigned stream)
{
    return N + (stream < GAUSSIAN_LONG_STREAMS);
}

/* Stream `stream` of spicule_gaussian_collect(). Adds to `sum`. */
void spicule_gaussian_stream(gaussian_poly *out, uint32_t sum[3], const uint8_t seed[64],
                             uint16_t nonce, unsigned stream);

#endif
