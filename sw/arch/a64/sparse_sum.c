#include "arch/a64/sparse.h"

SPECIALIZED void sum(int32_t *out, const int32_t *addend, const uint32_t *lanes, int32_t offset,
                     unsigned groups)
{
    for (unsigned j = 0; j < SPARSE_WORDS; j += 2 * SPARSE_BLOCK_WORDS)
        sum_two_blocks(out + j, addend + j, lanes + 2 * groups * j, offset, groups, true);
}

void spicule_sparse_sum_1(int32_t *out, const int32_t *addend, const uint32_t *lanes, int32_t offset)
{
    sum(out, addend, lanes, offset, 1);
}

void spicule_sparse_sum_2(int32_t *out, const int32_t *addend, const uint32_t *lanes, int32_t offset)
{
    sum(out, addend, lanes, offset, 2);
}
