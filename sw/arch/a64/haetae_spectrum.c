/* The spectrum of arch/haetae.h, in four passes of two stages. The last keeps only the power. */
#include "arch/a64/fields.h"
#include "arch/a64/haetae_roots.h"
#include "arch/haetae.h"
#include "arch/portable/haetae_roots.h"

#define FOR_EACH_MEMBER(n) UNROLLED for (unsigned n = 0; n < 4; n++)

typedef struct {
    int32x4_t re, im;
} points;

SPECIALIZED void butterfly(points *a, points *b, points t)
{
    *b = (points){a->re - t.re, a->im - t.im};
    *a = (points){a->re + t.re, a->im + t.im};
}

/* The roots are stored times 2^15, so that SQRDMULH rounds where the specification does. */
SPECIALIZED points times(points x, const int32_t root[2][4])
{
    const int32x4_t re = vld1q_s32(root[0]), im = vld1q_s32(root[1]);
    return (points){vqrdmulhq_s32(x.re, re) - vqrdmulhq_s32(x.im, im),
                    vqrdmulhq_s32(x.re, im) + vqrdmulhq_s32(x.im, re)};
}

SPECIALIZED uint32x4_t squared(int32x4_t x)
{
    const int32x2_t low = vrshrn_n_s64(vmull_s32(vget_low_s32(x), vget_low_s32(x)), 16);
    return UNSIGNED(vrshrn_high_n_s64(low, vmull_high_s32(x, x), 16));
}

/* The twist, and the two stages that multiply by 1 and by -i. Each lane is one group of four. */
static void first_pass(haetae_spectrum *spectrum, const poly s)
{
    for (unsigned j = 0; j < POLY_N / 4; j += 4) {
        points x[4];
        FOR_EACH_MEMBER(n) {
            const unsigned at = j + (n & 1) * 128 + (n & 2) * 32;
            const int32x4x2_t root = vld2q_s32(roots[at]);
            x[n] = (points){vld1q_s32(s + at) * root.val[0], vld1q_s32(s + at) * root.val[1]};
        }
        butterfly(&x[0], &x[1], x[1]);
        butterfly(&x[2], &x[3], x[3]);
        butterfly(&x[0], &x[2], x[2]);
        butterfly(&x[1], &x[3], (points){x[3].im, -x[3].re});
        const int32x4x4_t re = {{x[0].re, x[1].re, x[2].re, x[3].re}};
        const int32x4x4_t im = {{x[0].im, x[1].im, x[2].im, x[3].im}};
#define STORE_GROUP(lane)                                                                          \
    vst4q_lane_s32(&spectrum->real[4 * reversed_six_bits[j + lane]], re, lane);                    \
    vst4q_lane_s32(&spectrum->imaginary[4 * reversed_six_bits[j + lane]], im, lane)
        STORE_GROUP(0);
        STORE_GROUP(1);
        STORE_GROUP(2);
        STORE_GROUP(3);
    }
}

SPECIALIZED void pass(haetae_spectrum *spectrum, unsigned half, const int32_t (*root)[3][2][4])
{
    for (unsigned t = 0; t < half; t += 4, root++) {
        for (unsigned at = t; at < POLY_N; at += 4 * half) {
            int32_t *re = spectrum->real + at, *im = spectrum->imaginary + at;
            points x[4];
            FOR_EACH_MEMBER(n)
                x[n] = (points){vld1q_s32(re + n * half), vld1q_s32(im + n * half)};
            butterfly(&x[0], &x[1], times(x[1], (*root)[0]));
            butterfly(&x[2], &x[3], times(x[3], (*root)[0]));
            butterfly(&x[0], &x[2], times(x[2], (*root)[1]));
            butterfly(&x[1], &x[3], times(x[3], (*root)[2]));
            FOR_EACH_MEMBER(n) {
                int32_t *power = spectrum->power + at + n * half;
                if (4 * half == POLY_N) {
                    const uint32x4_t more = squared(x[n].re) + squared(x[n].im);
                    vst1q_s32(power, SIGNED(UNSIGNED(vld1q_s32(power)) + more));
                } else {
                    vst1q_s32(re + n * half, x[n].re);
                    vst1q_s32(im + n * half, x[n].im);
                }
            }
        }
    }
}

void spicule_haetae_spectrum_add(haetae_spectrum *spectrum, const poly s)
{
    first_pass(spectrum, s);
    pass(spectrum, 4, stage_roots);
    pass(spectrum, 16, stage_roots + 1);
    pass(spectrum, 64, stage_roots + 5);
}
