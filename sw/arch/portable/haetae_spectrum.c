/* A twist by the powers of e^(-i pi / 256), then eight stages of decimation in time. */
#include "arch/haetae.h"
#include "arch/portable/haetae_roots.h"
#include "common/compiler.h"

/* round(x w / 2^16).  In: |x| < 2^27, |w| <= 2^16. */
SPECIALIZED int32_t times(int32_t x, int32_t w)
{
    if (ARCH_SAFE_LONG_MULTIPLY)
        return (int32_t)(((int64_t)x * w + (1 << 15)) >> 16);
    return ((x >> 14) * w + (((x & 0x3fff) * w + (1 << 15)) >> 14)) >> 2;
}

/* round(x^2 / 2^16) modulo 2^32.  In: |x| < 2^27. */
SPECIALIZED uint32_t squared(int32_t x)
{
    if (ARCH_SAFE_LONG_MULTIPLY)
        return (uint32_t)(((int64_t)x * x + (1 << 15)) >> 16);
    const int32_t high = x >> 13, low = x & 0x1fff;
    return ((uint32_t)(high * high) << 10) +
           (uint32_t)((high * low + ((low * low + (1 << 15)) >> 14)) >> 2);
}

SPECIALIZED void butterfly(int32_t *re, int32_t *im, unsigned half, int32_t t_re, int32_t t_im)
{
    re[half] = re[0] - t_re;
    im[half] = im[0] - t_im;
    re[0] += t_re;
    im[0] += t_im;
}

void spicule_haetae_spectrum_add(haetae_spectrum *spectrum, const poly s)
{
    /* The first two stages multiply by 1 and by -i, which rounds nothing. */
    for (unsigned at = 0; at < POLY_N; at += 4) {
        int32_t re[4], im[4];
        UNROLLED
        for (unsigned member = 0; member < 4; member++) {
            const unsigned j = reversed_six_bits[at / 4] + (member & 1) * 128 + (member & 2) * 32;
            re[member] = s[j] * roots[j][0];
            im[member] = s[j] * roots[j][1];
        }
        butterfly(re, im, 1, re[1], im[1]);
        butterfly(re + 2, im + 2, 1, re[3], im[3]);
        butterfly(re, im, 2, re[2], im[2]);
        butterfly(re + 1, im + 1, 2, im[3], -re[3]);
        UNROLLED
        for (unsigned member = 0; member < 4; member++) {
            spectrum->real[at + member] = re[member];
            spectrum->imaginary[at + member] = im[member];
        }
    }
    UNROLLED
    for (unsigned half = 4; half < POLY_N; half *= 2) {
        for (unsigned t = 0; t < half; t++) {
            const int32_t *root = roots[t * (POLY_N / half)], w_re = root[0], w_im = root[1];
            for (unsigned at = t; at < POLY_N; at += 2 * half) {
                int32_t *re = &spectrum->real[at], *im = &spectrum->imaginary[at];
                butterfly(re, im, half, times(re[half], w_re) - times(im[half], w_im),
                          times(re[half], w_im) + times(im[half], w_re));
            }
        }
    }
    for (unsigned i = 0; i < POLY_N; i++)
        spectrum->power[i] = (int32_t)((uint32_t)spectrum->power[i] + squared(spectrum->real[i]) +
                                       squared(spectrum->imaginary[i]));
}
