#include "arch/haetae.h"
#include "arch/wide.h"

uint64_t spicule_haetae_scale(poly y, const gaussian_poly *samples, const uint32_t factor[3])
{
    const uint32_t f0 = factor[0], f1 = factor[1], f2 = factor[2];
    uint64_t sum = 0;
    for (unsigned i = 0; i < POLY_N; i++) {
        const uint32_t low = samples->magnitude[i][0], high = samples->magnitude[i][1];
        /* Each name tells the word of the product that its low half belongs to. */
        const uint64_t part1 = wide_multiply_add(low, f1, wide_multiply(low, f0) >> 32, 1 << 4);
        const uint64_t part2 = wide_multiply_add(low, f2, part1 >> 32, 1);
        const uint64_t word1 = wide_multiply_add(high, f0, (uint32_t)part1, 0);
        const uint64_t word2 = wide_multiply_add(high, f1, (uint32_t)part2, word1 >> 32);
        const uint64_t word3 = wide_multiply_add(high, f2, part2 >> 32, word2 >> 32);
        const uint32_t magnitude = (uint32_t)(word3 >> 32) + ((uint32_t)word3 >> 31);
        const uint32_t negative = samples->negative[i / 32] >> i % 32 & 1;
        y[i] = (int32_t)((magnitude ^ -negative) + negative);
        sum += wide_multiply(magnitude, magnitude);
    }
    return sum;
}
