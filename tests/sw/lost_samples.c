/* Spoils HAETAE's Gaussian samples as a faulty memory or DMA would, with no fault flag to show it.
 * Link with --wrap=spicule_gaussian_collect. */
#include <string.h>

#include "xof/gaussian.h"

__typeof__(spicule_gaussian_collect) __real_spicule_gaussian_collect;

static uint32_t lost_polys, extra_sum;

/* Bit j of `polys` zeroes polynomial j, and `extra` adds to the top word of the sum. */
void spoil_samples(uint32_t polys, uint32_t extra)
{
    lost_polys = polys;
    extra_sum = extra;
}

void __wrap_spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                                     const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    __real_spicule_gaussian_collect(out, sum_of_squares, seed, nonce, count);
    for (unsigned j = 0; j < count; j++)
        if (lost_polys >> j & 1)
            memset(&out[j], 0, sizeof out[j]);
    sum_of_squares[2] += extra_sum;
}
