/* A block of arch/sparse.h is one vector, of 16 byte lanes. */
#ifndef SPICULE_ARCH_A64_SPARSE_H
#define SPICULE_ARCH_A64_SPARSE_H

#include "arch/a64/fields.h"
#include "arch/sparse.h"

#define GROUP_WORDS (2 * SPARSE_BLOCK_WORDS)

/* Four coefficients of a product, raised. The groups' bytes are added only once they are wide. */
SPECIALIZED uint32x4_t widened(const uint32x4_t groups[2], unsigned count, unsigned lane)
{
    if (count == 1)
        return groups[0] >> 8 * lane & 0xff;
    const unsigned shift = lane % 2 * 8;
    const uint32x4_t halves = (groups[0] >> shift & 0xff00ff) + (groups[1] >> shift & 0xff00ff);
    return halves >> lane / 2 * 16 & 0xffff;
}

/* addend + product + offset, for two blocks of one polynomial. Returns the largest in each lane. */
SPECIALIZED uint32x4_t sum_two_blocks(int32_t *sums, const int32_t *addend, const uint32_t *lanes,
                                      int32_t offset, unsigned groups, bool keeps_sums)
{
    uint32x4_t found[GROUP_VECTORS];
    FOR_EACH_VECTOR(n) {
        const uint32_t *block = lanes + n % 2 * groups * GROUP_WORDS;
        const uint32x4_t product[2] = {vld1q_u32(block), vld1q_u32(block + (groups - 1) * GROUP_WORDS)};
        found[n] = UNSIGNED(vld1q_s32(addend + n / 2 * SPARSE_WORDS + n % 2 * 4) + offset) +
                   widened(product, groups, n / 2);
    }
    if (keeps_sums)
        FOR_EACH_VECTOR(n)
            vst1q_s32(sums + n / 2 * SPARSE_WORDS + n % 2 * 4, SIGNED(found[n]));
    return largest_of(found);
}

#endif
