/* A twist by the powers of e^(-i pi / 256), then four passes of decimation in time. */
#include "arch/haetae.h"
#include "arch/portable/haetae_roots.h"
#include "common/compiler.h"

#define FOR_EACH_MEMBER(n) UNROLLED for (unsigned n = 0; n < 4; n++)

/* The scratch holds these, and not their parts apart. */
typedef struct __attribute__((may_alias)) {
    int32_t re, im;
} point;

/* round(x w / 2^16).  In: |x| < 2^27, |w| <= 2^16. */
SPECIALIZED int32_t times(int32_t x, int32_t w)
{
    return ((int32_t)((int64_t)(x * 8) * (w * (1 << 14)) >> 32) + 1) >> 1;
}

/* round(x^2 / 2^16) modulo 2^32.  In: |x| < 2^27. */
SPECIALIZED uint32_t squared(int32_t x)
{
    const uint32_t high = (uint32_t)(x >> 16), low = x & 0xffff;
    return high * ((uint32_t)x + low) + ((low * low + (1 << 15)) >> 16);
}

SPECIALIZED point turned(point x, const int32_t root[2])
{
    return (point){times(x.re, root[0]) - times(x.im, root[1]),
                   times(x.re, root[1]) + times(x.im, root[0])};
}

SPECIALIZED void butterfly(point *a, point *b, point t)
{
    *b = (point){a->re - t.re, a->im - t.im};
    *a = (point){a->re + t.re, a->im + t.im};
}

/* Two stages that multiply by 1 and by -i, which rounds nothing. */
SPECIALIZED void exact_stages(point x[4])
{
    butterfly(&x[0], &x[1], x[1]);
    butterfly(&x[2], &x[3], x[3]);
    butterfly(&x[0], &x[2], x[2]);
    butterfly(&x[1], &x[3], (point){x[3].im, -x[3].re});
}

OWN_FRAME void first_pass(point *restrict out, const int32_t *restrict s)
{
    for (unsigned j = 0; j < POLY_N / 4; j++) {
        point x[4];
        UNROLLED for (unsigned pair = 0; pair < 2; pair++) { /* The roots are w and -i w. */
            const unsigned at = j + 64 * pair;
            const int32_t a = s[at], b = s[at + 128], *w = roots[at];
            x[2 * pair] = (point){a * w[0], a * w[1]};
            x[2 * pair + 1] = (point){b * w[1], -(b * w[0])};
        }
        exact_stages(x);
        FOR_EACH_MEMBER(n)
            out[4 * reversed_six_bits[j] + n] = x[n];
    }
}

/* The last keeps only the power. */
SPECIALIZED void pass(point *restrict points, int32_t *restrict power, unsigned half)
{
    for (unsigned t = 0; t < half; t++) {
        const unsigned j = t * (POLY_N / 2 / half);
        for (point *at = points + t; at < points + POLY_N; at += 4 * half) {
            point x[4];
            FOR_EACH_MEMBER(n)
                x[n] = at[n * half];
            if (t == 0) {
                exact_stages(x);
            } else {
                butterfly(&x[0], &x[1], turned(x[1], roots[2 * j]));
                butterfly(&x[2], &x[3], turned(x[3], roots[2 * j]));
                butterfly(&x[0], &x[2], turned(x[2], roots[j]));
                butterfly(&x[1], &x[3], turned(x[3], roots[j + POLY_N / 2]));
            }
            FOR_EACH_MEMBER(n) {
                int32_t *bin = &power[t + n * half];
                if (4 * half == POLY_N)
                    *bin = (int32_t)((uint32_t)*bin + squared(x[n].re) + squared(x[n].im));
                else
                    at[n * half] = x[n];
            }
        }
    }
}

void spicule_haetae_spectrum_add(haetae_spectrum *spectrum, const poly s)
{
    point *points = (point *)spectrum;
    first_pass(points, s);
    UNROLLED for (unsigned half = 4; half < POLY_N; half *= 4)
        pass(points, spectrum->power, half);
}
