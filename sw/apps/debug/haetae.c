/* The kernels of arch/{haetae,haetae_steps,gaussian}.h, over the ranges that they state. */
#include <string.h>

#include "arch/gaussian.h"
#include "arch/haetae_steps.h"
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
    factor[0] &= ~31u;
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

static void compare_loops(void)
{
    FILL(input.b, 1 - (1 << 28), (1 << 28) - 1);
    COMPARE(haetae_copy, EXACT, kernel(w->a, w->b));
    COMPARE(haetae_round, EXACT, kernel(w->a, w->b));
    FILL(input.a, 1 - (1 << 30), (1 << 30) - 1);
    COMPARE(haetae_reduce, EXACT, kernel(w->a));

    FILL(input.a, 0, HAETAE_Q - 1);
    FILL(input.b, 1 - (1 << 20), (1 << 20) - 1);
    COMPARE(haetae_make_hints_8, EXACT, kernel(w->a, w->b));
    COMPARE(haetae_make_hints_9, EXACT, kernel(w->a, w->b));
    FILL(input.b, -(1 << 19), 1 << 19);
    FILL(input.v[0], -1, 1);
    COMPARE(haetae_truncate, EXACT, kernel(w->v[1], w->b, w->a, w->v[0]));

    FILL(input.b, 0, trial % 2 ? 99 : INT32_MAX - 1); /* Half the trials have ties. */
    COMPARE(haetae_peaks_3, EXACT, kernel(w->a, w->b));
    COMPARE(haetae_peaks_4, EXACT, kernel(w->a, w->b));
    COMPARE(haetae_peaks_5, EXACT, kernel(w->a, w->b));
}

#define COMPARE_DIGITS(digits, most)                                                               \
    for (unsigned i = 0; i < POLY_N; i++) {                                                        \
        input.b[i] = 0;                                                                            \
        for (unsigned d = 0; d < digits; d++)                                                      \
            input.b[i] += draw(-most, most) * (1 << DIGIT_BITS_OF(digits) * d);                    \
    }                                                                                              \
    COMPARE(haetae_respond_##digits, EXACT, kernel(w->v[0], w->b));                                \
    COMPARE(haetae_against_##digits, EXACT, {                                                      \
        inner_products sums = {-5, 7};                                                             \
        kernel(&sums, w->v[0], w->b);                                                              \
        memcpy(w->words, &sums.y_t, sizeof sums.y_t);                                              \
        w->words[2] = sums.t_t;                                                                    \
    })

static void compare_digits(void)
{
    for (unsigned j = 0; j < 3; j++)
        FILL(input.v[j], -(1 << 23), 1 << 23);
    COMPARE_DIGITS(1, 160);
    COMPARE_DIGITS(2, 160);
    COMPARE_DIGITS(3, 63);
}

/* It leaves u open. */
#define COMPARE_HINTS(bits, reach)                                                                 \
    FILL(input.bytes, -reach, reach);                                                              \
    COMPARE(haetae_use_hints_##bits, EXACT, {                                                      \
        w->result = (int32_t)kernel(w->more_bytes, w->a, (int8_t *)w->bytes);                      \
        memset(w->a, 0, sizeof w->a);                                                              \
    })

static void compare_fields(void)
{
    FILL(input.a, 1 - (1 << 20), (1 << 20) - 1);
    FILL(input.b, 1 - (1 << 28), (1 << 28) - 1);
    COMPARE(haetae_commit_8, EXACT, kernel(w->bytes, w->a, w->b));
    COMPARE(haetae_commit_9, EXACT, kernel(w->bytes, w->a, w->b));
    COMPARE_HINTS(8, 8);
    COMPARE_HINTS(9, 16);

    FILL(input.bytes, 0, 255);
    COMPARE(haetae_take_parity, EXACT, kernel(w->bytes, w->a));
    COMPARE(haetae_add_parity, EXACT, kernel(w->a, w->bytes));
    COMPARE(haetae_column_15, EXACT, kernel(w->a, w->bytes + trial % 4, w->a));
    COMPARE(haetae_column_16, EXACT, kernel(w->a, w->bytes + trial % 4));
    for (unsigned sound = 0; sound < 2; sound++) {
        COMPARE(haetae_add_secret_2, EXACT, w->result = kernel(w->a, w->bytes + trial % 4, 512));
        COMPARE(haetae_add_secret_3, EXACT, w->result = kernel(w->a, w->bytes + trial % 4, 1));
        for (unsigned i = 0; i < sizeof input.bytes; i++) /* No two bits of a field are set. */
            input.bytes[i] = (uint8_t)(i % 2 << draw(0, 7));
    }
}

void compare_haetae(void)
{
    compare_loops();
    compare_digits();
    compare_fields();
    compare_transforms();
    compare_row_products();
    compare_spectrum();
    compare_scale();
    COMPARE(gaussian_search, EXACT, kernel(w->more_bytes, w->bytes));
}
