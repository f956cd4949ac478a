#include "arch/a64/fields.h"

void spicule_poly_power2round(uint8_t t1[320], uint8_t t0[416], const poly a, const poly b)
{
    for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS) {
        uint32x4_t high[GROUP_VECTORS], low[GROUP_VECTORS];
        FOR_EACH_VECTOR(n) {
            const int32x4_t t = vld1q_s32(a + at + 4 * n) + vld1q_s32(b + at + 4 * n);
            const uint32x4_t raised = canonical_lanes(t) + 4095;
            high[n] = raised >> 13;
            low[n] = ~raised & 8191; /* 2^12 - t0 */
        }
        write_fields(t1 + at / 8 * 10, high, 10);
        write_fields(t0 + at / 8 * 13, low, 13);
    }
}
