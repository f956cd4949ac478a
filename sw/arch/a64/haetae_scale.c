/* The scale of arch/haetae.h. NEON has no carry, so the factor is cut into limbs of 29 bits, and a
 * column's two products and the carry from below fit a 64-bit lane. The high word of a magnitude
 * meets the factor times 2^32. */
#include "arch/a64/fields.h"
#include "arch/haetae.h"
#include "arch/wide.h"

enum { LIMB_BITS = 29, LIMBS = 5, LOW_LIMBS = 4, FIRST_HIGH_LIMB = 1 };

/* Of a number of five words. */
SPECIALIZED uint32x4_t limb(const uint32_t *words, unsigned k)
{
    return vdupq_n_u32(wide_bits(words, LIMB_BITS * k) % (1u << LIMB_BITS));
}

SPECIALIZED void accumulate(uint64x2_t sums[2], uint32x4_t a, uint32x4_t b)
{
    sums[0] = vmlal_u32(sums[0], vget_low_u32(a), vget_low_u32(b));
    sums[1] = vmlal_high_u32(sums[1], a, b);
}

uint64_t spicule_haetae_scale(poly y, const gaussian_poly *samples, const uint32_t factor[3])
{
    const uint32_t shifted[] = {0, factor[0], factor[1], factor[2], 0, 0};
    uint64x2_t squares[2] = {0};
    for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS) {
        const uint32x4_t signs = vdupq_n_u32(samples->negative[at / 32]);
        FOR_EACH_VECTOR(n) {
            const uint32x4x2_t words = vld2q_u32(samples->magnitude[at + 4 * n]);
            uint64x2_t sums[2] = {vdupq_n_u64(1ull << 36), vdupq_n_u64(1ull << 36)};
            UNROLLED for (unsigned k = 0; k < LIMBS; k++) {
                const uint64x2_t rounding = vdupq_n_u64(k == 1 ? 1ull << (64 - LIMB_BITS) : 0);
                UNROLLED for (unsigned half = 0; k > 0 && half < 2; half++)
                    sums[half] = (sums[half] >> LIMB_BITS) + rounding;
                if (k < LOW_LIMBS)
                    accumulate(sums, words.val[0], limb(shifted + 1, k));
                if (k >= FIRST_HIGH_LIMB)
                    accumulate(sums, words.val[1], limb(shifted, k));
            }
            enum { LEFT = 128 - (LIMBS - 1) * LIMB_BITS };
            const uint32x4_t magnitude =
                vrshrn_high_n_u64(vrshrn_n_u64(sums[0], LEFT), sums[1], LEFT);
            const uint32x4_t negative = vtstq_u32(signs, (uint32x4_t){1, 2, 4, 8} << 4 * n);
            vst1q_s32(y + at + 4 * n, SIGNED((magnitude ^ negative) - negative));
            accumulate(squares, magnitude, magnitude);
        }
    }
    return vaddvq_u64(squares[0] + squares[1]);
}
