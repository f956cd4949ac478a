#include <stddef.h>

#include "arch/a64/fields.h"
#include "arch/decompose.h"

/* As decompose() does it for one coefficient. */
SPECIALIZED void round_poly(uint8_t *high, int32_t *low, const poly w, int32_t parts, bool keeps_low)
{
    const int32_t reciprocal = (int32_t)(((uint64_t)parts << 48) / POLY_Q) + 1;
    for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS) {
        int32x4_t raised[GROUP_VECTORS];
        uint32x4_t highs[GROUP_VECTORS];
        FOR_EACH_VECTOR(n) {
            raised[n] = SIGNED(canonical_lanes(vld1q_s32(w + at + 4 * n) + GAMMA2_OF(parts)));
            highs[n] = UNSIGNED(vqdmulhq_n_s32(raised[n], reciprocal) >> 17);
        }
        FOR_EACH_VECTOR(n)
            if (keeps_low)
                vst1q_s32(low + at + 4 * n,
                          vmlsq_n_s32(raised[n], SIGNED(highs[n]), 2 * GAMMA2_OF(parts)));
        write_fields(high + at / 8 * HIGH_BITS_OF(parts), highs, HIGH_BITS_OF(parts));
    }
}

void spicule_poly_decompose_44(uint8_t high[192], poly w)
{
    round_poly(high, w, w, 44, true);
}

void spicule_poly_decompose_16(uint8_t high[128], poly w)
{
    round_poly(high, w, w, 16, true);
}

void spicule_poly_high_bits_44(uint8_t high[192], const poly w)
{
    round_poly(high, NULL, w, 44, false);
}

void spicule_poly_high_bits_16(uint8_t high[128], const poly w)
{
    round_poly(high, NULL, w, 16, false);
}
