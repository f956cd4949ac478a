/* The kernels of arch/haetae.h and arch/gaussian.h, over the ranges that they state. */
#include <string.h>

#include "arch/gaussian.h"
#include "arch/haetae.h"
#include "compare.h"

#define TRANSFORMED MODULO(HAETAE_Q, HAETAE_NTT_BOUND)
#define COMPARE_PRODUCT(name)                                                                      \
    COMPARE(name, MODULO(HAETAE_Q, 2 * HAETAE_Q - 1), kernel(w->a, w->row[0], w->v[0]))

static void compare_transforms(void)
{
    FILL(input.b, 1 - (1 << 17), (1 << 17) - 1);
    COMPARE(haetae_ntt, TRANSFORMED, kernel(w->a, w->b));
    FILL(input.b, -4, 4);
    COMPARE(haetae_ntt_small, TRANSFORMED, kernel(w->a, w->b));
    FILL(input.a, 1 - 2 * HAETAE_Q, 2 * HAETAE_Q - 1);
    COMPARE(haetae_invntt, MODULO(HAETAE_Q, HAETAE_Q * 77 / 100), kernel(w->a));
}

static void compare_row_products(void)
{
    for (unsigned j = 0; j < 7; j++) {
        FILL(input.row[j], 0, HAETAE_Q - 1);
        FILL(input.v[j], -HAETAE_NTT_BOUND, HAETAE_NTT_BOUND);
    }
    FILL(input.a, -HAETAE_NTT_BOUND, HAETAE_NTT_BOUND);
    COMPARE_PRODUCT(haetae_row_product_3);
    COMPARE_PRODUCT(haetae_row_product_5);
    COMPARE_PRODUCT(haetae_row_product_6);
    COMPARE_PRODUCT(haetae_extended_product_3);
    COMPARE_PRODUCT(haetae_extended_product_5);
    COMPARE_PRODUCT(haetae_extended_product_6);

    FILL(input.row[0], 0, POLY_Q - 1);
    FILL(input.v[0], 1 - POLY_NTT_BOUND, POLY_NTT_BOUND - 1);
    COMPARE(poly_row_product_1, MODULO(POLY_Q, POLY_Q - 1), kernel(w->a, w->row[0], w->v[0]));
}

/* Its scratch is left open. */
static void compare_spectrum(void)
{
    static haetae_spectrum spectrum;
    FILL(input.b, -7, 7);
    COMPARE(haetae_spectrum_add, EXACT, {
        memcpy(spectrum.power, w->a, sizeof w->a);
        kernel(&spectrum, w->b);
        memcpy(w->a, spectrum.power, sizeof w->a);
    });
}

/* A magnitude is below 167 * 2^56. */
static void compare_scale(void)
{
    static gaussian_poly samples;
    uint8_t factor_bytes[12];
    uint32_t factor[3];
    FILL(input.bytes, 0, 255);
    FILL(factor_bytes, 0, 255);
    memcpy(factor, factor_bytes, sizeof factor);
    factor[2] >>= 4;
    memcpy(samples.negative, input.bytes, sizeof samples.negative);
    for (unsigned i = 0; i < POLY_N; i++) {
        memcpy(samples.magnitude[i], input.bytes + 3 * i, sizeof samples.magnitude[i]);
        samples.magnitude[i][1] %= 167u << 24;
    }
    COMPARE(haetae_scale, EXACT, {
        const uint64_t squares = kernel(w->a, &samples, factor);
        memcpy(w->words, &squares, sizeof squares);
    });
}

void compare_haetae(void)
{
    compare_transforms();
    compare_row_products();
    compare_spectrum();
    compare_scale();
    COMPARE(gaussian_search, EXACT, kernel(w->more_bytes, w->bytes, 4 * GAUSSIAN_BATCH));
}
