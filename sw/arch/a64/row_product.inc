/* The row products, for either modulus: summed in 64-bit lanes, and reduced once. */
#include "arch/a64/fields.h"
#include "arch/row_product.h"

/* Vectors in flight, each with two sums: enough to cover a multiply's latency. */
#define WAYS 4
#define FOR_EACH_WAY(way) UNROLLED for (unsigned way = 0; way < WAYS; way++)

SPECIALIZED int32x4_t folded_entry(const int32_t *column, unsigned j, unsigned l)
{
    if (j < 3)
        return SIGNED(UNSIGNED(vld1q_s32(column + j * POLY_N)) >> POLY_FOLD_BITS);
    if (j < l - 1)
        return vld1q_s32(column + j * POLY_N);
    int32x4_t last = vld1q_s32(column);
    last = vsliq_n_s32(last, vld1q_s32(column + POLY_N), POLY_FOLD_BITS);
    return vsliq_n_s32(last, vld1q_s32(column + 2 * POLY_N), 2 * POLY_FOLD_BITS) & 0xffffff;
}

SPECIALIZED void product(poly out, const int32_t *row, const int32_t *v, unsigned l, row_form form)
{
    const int32x4_t q = vdupq_n_s32(RING_Q);
    for (unsigned at = 0; at < POLY_N; at += 4 * WAYS) {
        int64x2_t low[WAYS], high[WAYS];
        UNROLLED
        for (unsigned j = 0; j != l + (form == EXTENDED); j++) {
            FOR_EACH_WAY(way) {
                const unsigned i = at + 4 * way;
                const int32x4_t factor = vld1q_s32(v + j * POLY_N + i);
                const int32x4_t entry = j == l           ? vld1q_s32(out + i)
                                        : form == FOLDED ? folded_entry(row + i, j, l)
                                                         : vld1q_s32(row + j * POLY_N + i);
                const int32x2_t a = vget_low_s32(entry), b = vget_low_s32(factor);
                low[way] = j ? vmlal_s32(low[way], a, b) : vmull_s32(a, b);
                high[way] = j ? vmlal_high_s32(high[way], entry, factor)
                              : vmull_high_s32(entry, factor);
            }
        }
        int32x4_t reduced[WAYS];
        FOR_EACH_WAY(way) {
            const uint32x4_t words = vuzp1q_u32(UNSIGNED(low[way]), UNSIGNED(high[way]));
            const int32x4_t multiple = SIGNED(words * (uint32_t)RING_MINUS_Q_INVERSE);
            low[way] = vmlal_s32(low[way], vget_low_s32(multiple), vget_low_s32(q));
            high[way] = vmlal_high_s32(high[way], multiple, q);
            reduced[way] = vuzp2q_s32(SIGNED(low[way]), SIGNED(high[way]));
        }
        FOR_EACH_WAY(way)
            vst1q_s32(out + at + 4 * way, reduced[way]);
    }
}
