/* The row products, for either modulus. */
#include "arch/portable/montgomery.h"
#include "arch/row_product.h"

SPECIALIZED int32_t folded_entry(const int32_t *column, unsigned j, unsigned l)
{
    if (j < 3)
        return (int32_t)((uint32_t)column[j * POLY_N] >> POLY_FOLD_BITS);
    if (j < l - 1)
        return column[j * POLY_N];
    int32_t last = 0;
    for (unsigned part = 0; part < 3; part++)
        last |= (column[part * POLY_N] & ((1 << POLY_FOLD_BITS) - 1)) << (part * POLY_FOLD_BITS);
    return last;
}

SPECIALIZED void product(poly out, const int32_t *row, const int32_t *v, unsigned l, row_form form)
{
    for (unsigned i = 0; i < POLY_N; i++) {
        int64_t sum = form == EXTENDED ? (int64_t)out[i] * v[l * RING_VECTOR_STRIDE + i] : 0;
        for (unsigned j = 0; j != l; j++) {
            int32_t entry = form == FOLDED ? folded_entry(row + i, j, l) : row[j * POLY_N + i];
            sum += (int64_t)entry * v[j * RING_VECTOR_STRIDE + i];
        }
        out[i] = montgomery_reduce(sum);
    }
}
