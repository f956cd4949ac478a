#include "arch/gaussian.h"

#include "arch/portable/gaussian_exponential.h"
#include "arch/wide.h"
#include "common/declassify.h"

enum { REJECTION_AT = 11, FRACTION_AT = 17, DEGREE = 10 };

SPECIALIZED uint32_t word_at(const uint8_t *bytes)
{
    uint32_t word;
    __builtin_memcpy(&word, bytes, sizeof word);
    return word;
}

/* (a * b + round) >> 64, where `round` is 0 or 2^64 - 1.
 * In: a <= most < 2^48 and b < 0.7 * 2^64, so that the middle words' sum cannot overflow. */
SPECIALIZED uint64_t high_product(uint64_t a, uint64_t most, uint64_t b, uint32_t round)
{
    const uint32_t a0 = (uint32_t)a, b0 = (uint32_t)b, b1 = (uint32_t)(b >> 32);
    const uint64_t low = round ? wide_accumulate(round, a0, b0) : wide_multiply(a0, b0);
    const uint64_t middle = wide_multiply_add(a0, b1, (uint32_t)(low >> 32), round);
    if (most >> 32 == 0)
        return middle >> 32;
    const uint32_t a1 = (uint32_t)(a >> 32) & (ARCH_SAFE_LONG_MULTIPLY ? UINT32_MAX : 0xffff);
    return wide_accumulate(wide_accumulate(middle, a1, b0) >> 32, a1, b1);
}

/* About 2^48 exp(-e / 2^48). Horner's rule rounds each product up. Its terms alternate in sign, so
 * their magnitudes round up and down in turn.  In: e < 333 * 2^39. */
SPECIALIZED uint64_t exponential(uint64_t e)
{
    uint64_t term = coefficients[DEGREE];
    UNROLLED for (int i = DEGREE - 1; i >= 0; i--)
        term = coefficients[i] -
               high_product(term, coefficients[i + 1], e << 16, i % 2 ? UINT32_MAX : 0);
    return term;
}

size_t spicule_gaussian_candidates(uint32_t out[256][2], uint32_t sum[3], const uint8_t *in,
                                   const uint8_t *wholes, size_t count, size_t kept, size_t wanted)
{
    for (const uint8_t *end = wholes + count; wholes != end && kept != wanted;
         in += GAUSSIAN_CANDIDATE_BYTES) {
        const uint32_t x = *wholes++;
        const uint8_t *fraction = in + FRACTION_AT;
        const uint32_t y[3] = {word_at(fraction), word_at(fraction + 4), fraction[8] | x << 8};
        const uint64_t magnitude =
            ((uint64_t)wide_bits(y, 48) << 32 | wide_bits(y, 16)) + (y[0] >> 15 & 1);

        uint32_t exact[6];
        wide_product(exact, y, 3, y, 3);
        const uint32_t square[3] = {wide_bits(exact, 76), wide_bits(exact, 108), exact[4] >> 12};
        const uint64_t excess =
            (uint64_t)((exact[4] >> 8) - (x * x << 8)) << 32 | wide_bits(exact, 104);

        const uint64_t u = (uint64_t)(word_at(in + REJECTION_AT + 2) >> 16) << 32 |
                           word_at(in + REJECTION_AT);
        const uint64_t below = (u & ~UINT64_C(1)) - exponential((excess + 1) >> 1);
        const uint64_t counts = magnitude | (u & 1); /* zero has both signs, so half are dropped */
        uint32_t keep = (uint32_t)((below & (counts | -counts)) >> 63);
        DECLASSIFY(keep, "which Gaussian candidates are discarded");
        if (keep) {
            if (kept < 256) {
                out[kept][0] = (uint32_t)magnitude;
                out[kept][1] = (uint32_t)(magnitude >> 32);
            }
            kept++;
            wide_add(sum, square, 3);
        }
    }
    return kept;
}
