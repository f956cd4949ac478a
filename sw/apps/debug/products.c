/* Both ways to multiply by the challenge: arch/sparse.h and arch/plantard.h. */
#include "compare.h"

#define COMPARE_DECODE(bits, eta)                                                                  \
    do {                                                                                           \
        FILL(input.a, -eta, eta);                                                                  \
        FILL(input.b, -eta, eta);                                                                  \
        PORTABLE(poly_pack_s_##bits)(input.bytes, input.a);                                        \
        PORTABLE(poly_pack_s_##bits)(input.more_bytes, input.b);                                   \
        COMPARE(sparse_decode_##bits, EXACT,                                                       \
                w->result = kernel(w->words, w->bytes, w->more_bytes, trial % 2));                 \
        input = reference;                                                                         \
    } while (0)

/* A job that meets its range, and then one that does not. The table, and the partial results of the
 * second job, are each back end's own. */
#define COMPARE_SPARSE_ADD(tau, eta)                                                               \
    COMPARE(sparse_add_##tau, EXACT, {                                                             \
        static workspace own;                                                                      \
        (w == &ours ? spicule_sparse_table : PORTABLE(sparse_table))(own.table, w->words, eta);    \
        sparse_job job = {                                                                         \
            own.table, w->terms, w->words, w->v[0], w->sums[0], 1 << 19, 1 << 21, 2};              \
        w->result = kernel(&job);                                                                  \
        job.product = own.words, job.sums = NULL, job.range = 1 << 19;                             \
        w->result += 2 * kernel(&job);                                                             \
    })

static void compare_sparse(void)
{
    FILL(input.terms, 0, 511);
    FILL(input.v[0], -(1 << 19), 1 << 19);
    FILL(input.v[1], -(1 << 19), 1 << 19);
    COMPARE_DECODE(3, 2);
    COMPARE_SPARSE_ADD(39, 2);
    COMPARE_SPARSE_ADD(60, 2);
    COMPARE_DECODE(4, 4);
    COMPARE_SPARSE_ADD(49, 4);
    input = reference;
    COMPARE(sparse_sum_1, EXACT, kernel(w->a, w->v[0], w->words, -78));
    COMPARE(sparse_sum_2, EXACT, kernel(w->a, w->v[0], w->words, -196));
}

/* A pair's last word is a residue over q, modulo 2^32. Kernels may round either way at +-q/2. */
static void settle(plantard_factor *factor, int32_t q)
{
    for (size_t i = 0; i < POLY_N / 2; i++) {
        const int32_t residue = (int32_t)(factor->pairs[i][2] * (uint32_t)q);
        factor->pairs[i][2] += (uint32_t)((residue == -(q + 1) / 2) - (residue == (q + 1) / 2));
    }
}

#define COMPARE_PLANTARD(q)                                                                        \
    do {                                                                                           \
        const int32_t half = (q + 1) / 2;                                                          \
        FILL(input.a, -4096, 4096);                                                                \
        COMPARE(plantard_ntt_##q, MODULO(q, 4096 + 7 * half), kernel(&w->r, w->a));                \
        FILL(input.s.at, -(1 << 14), 1 << 14);                                                     \
        COMPARE(plantard_prepare_##q, EXACT, kernel(&w->factor, &w->s); settle(&w->factor, q));    \
        input = reference;                                                                         \
        FILL(input.s.at, -(1 << 14), 1 << 14);                                                     \
        COMPARE(plantard_multiply_##q, MODULO(q, half), kernel(&w->r, &w->s, &w->factor));         \
        FILL(input.r.at, -half, half);                                                             \
        COMPARE(plantard_invntt_##q, MODULO(q, half), kernel(&w->r));                              \
    } while (0)

static void compare_plantard(void)
{
    COMPARE_PLANTARD(769);
    COMPARE_PLANTARD(3329);

    FILL(input.b, -(1 << 20), 1 << 20);
    for (unsigned i = 0; i < POLY_N; i++) {
        input.r.at[i] = (int16_t)((input.b[i] + 769 * 2000 + 384) % 769 - 384);
        input.s.at[i] = (int16_t)((input.b[i] + 3329 * 2000 + 1664) % 3329 - 1664);
    }
    COMPARE(crt, EXACT, kernel(w->a, &w->r, &w->s));
    const uint32_t range = trial % 2 ? 1 << 21 : 1 << 22;
    COMPARE(plantard_sum_within, EXACT, w->result = kernel(w->b, &w->r, 1 << 21, range));
    COMPARE(plantard_subtract_within, EXACT, w->result = kernel(w->b, &w->r, 1 << 21, range));
    FILL(input.a, 1 - POLY_Q, POLY_Q - 1);
    FILL(input.b, -60 * 1023, 60 * 1023);
    COMPARE(crt_subtract_t1, MODULO(POLY_Q, (1 << 22) + (1 << 19) - 1), kernel(w->a, w->b));
}

void compare_products(void)
{
    compare_sparse();
    compare_plantard();
}
