/* The kernels of the small profile and of a verify-only build, over the ranges that their headers state. */
#include "arch/compact_ntt.h"
#include "arch/low.h"
#include "arch/packed.h"
#include "arch/single.h"
#include "compare.h"

#define PACKED_BOUND (POLY_Q / 100 * 52)
#define REDUCED MODULO(POLY_Q, PACKED_BOUND)

/* Packed values need only be congruent, so they are compared unpacked. */
#define COMPARE_SUM(name, ...)                                                                     \
    COMPARE(name, REDUCED, __VA_ARGS__; spicule_packed_load(w->a, w->words, POLY_N);               \
            FILL(w->words, 0, 0))

#define COMPARE_PASS(name)                                                                         \
    COMPARE(name, EXACT, const uint32_t *rows[6];                                                  \
            for (unsigned t = 0; t < 6; t++) rows[t] = w->table + 41 * t; kernel(w->words, rows))

static void fill_table(int32_t most)
{
    for (unsigned i = 0; i < SINGLE_TABLE_WORDS; i++) {
        for (unsigned nibble = 0; nibble < 8; nibble++) {
            input.table[i] = input.table[i] << 4 | (uint32_t)draw(0, most);
        }
    }
}

void compare_small(void)
{
    FILL(input.b, -POLY_NTT_BOUND, POLY_NTT_BOUND);
    FILL(input.a, -POLY_NTT_BOUND, POLY_NTT_BOUND);
    FILL(input.row[0], 0, POLY_Q - 1);
    COMPARE_SUM(packed_store, kernel(w->words, w->b));
    spicule_packed_store(input.words, input.a);
    COMPARE(packed_load, EXACT, kernel(w->a, w->words, POLY_N));
    COMPARE(packed_multiply, REDUCED, kernel(w->a, w->words));
    COMPARE_SUM(packed_product, kernel(w->words, w->row[0], w->b, POLY_N));
    COMPARE_SUM(packed_accumulate, kernel(w->words, w->row[0], w->b, POLY_N));

    FILL(input.a, 1 - POLY_Q, POLY_Q - POLY_Q / 32 - 1);
    COMPARE(low_split_44, EXACT, kernel((void *)w->words, w->a));
    COMPARE(low_split_16, EXACT, kernel((void *)w->words, w->a));

    COMPARE(compact_ntt, MODULO(POLY_Q, 10 * POLY_Q - 1), kernel(w->a));
    COMPARE(compact_invntt, MODULO(POLY_Q, POLY_Q - 1), kernel(w->a));

    fill_table(4);
    COMPARE_PASS(single_add_3_eta_2);
    COMPARE_PASS(single_add_6_eta_2);
    fill_table(8);
    COMPARE_PASS(single_add_3_eta_4);
    COMPARE_PASS(single_add_6_eta_4);
}
