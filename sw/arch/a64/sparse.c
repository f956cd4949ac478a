/* ESPM-D's 16-lane sparse product, fused with the bound check.
 *
 * Bytes are summed whole, and their high nibbles once more on their own; the difference gives the low
 * nibbles. For eta = 2 three terms fit in a nibble, so they are added before they are split. */
#include "arch/a64/sparse.h"

#include <stddef.h>

#include "common/declassify.h"

/* Blocks in flight. The check follows them all. */
#define WAYS 4
#define FOR_EACH_WAY(way) UNROLLED for (unsigned way = 0; way < WAYS; way++)

void spicule_sparse_table(uint32_t table[SPARSE_TABLE_WORDS], const uint32_t pair[SPARSE_WORDS],
                          unsigned eta)
{
    /* Rows four apart are each other's negatives. */
    for (unsigned j = 0; j < SPARSE_WORDS; j += 4 * WAYS) {
        uint32x4_t rows[WAYS];
        FOR_EACH_WAY(way)
            rows[way] = vld1q_u32(pair + j + 4 * way);
        UNROLLED
        for (unsigned row = 0; row < 4; row++) {
            FOR_EACH_WAY(way) {
                uint32_t *at = table + row * SPARSE_WORDS + j + 4 * way;
                const uint32x4_t negative = 0x22222222u * eta - rows[way];
                vst1q_u32(at, rows[way]);
                vst1q_u32(at + 4 * SPARSE_WORDS, negative);
                if (row == 0)
                    vst1q_u32(at + 8 * SPARSE_WORDS, rows[way]);
                rows[way] = vsliq_n_u32(rows[way] >> 8, negative, 24);
            }
        }
    }
}

/* Leaves both polynomials' lanes for each of the blocks, `stride` words apart. */
SPECIALIZED void sum_terms(uint32_t *lanes, unsigned stride, const uint32_t *origin,
                           const uint16_t *terms, unsigned count, unsigned at_once)
{
    uint8x16_t whole[WAYS] = {{0}}, high[WAYS] = {{0}};
    _Pragma("GCC unroll 64")
    for (unsigned t = 0; t < count; t += at_once) {
        FOR_EACH_WAY(way) {
            uint8x16_t nibbles = {0};
            UNROLLED
            for (unsigned n = 0; n < at_once; n++)
                nibbles += AS_BYTES(vld1q_u32(origin - terms[t + n] + 4 * way));
            whole[way] += nibbles;
            high[way] = vsraq_n_u8(high[way], nibbles, 4);
        }
    }
    FOR_EACH_WAY(way) {
        vst1q_u32(lanes + way * stride, UNSIGNED(whole[way] - (high[way] << 4)));
        vst1q_u32(lanes + way * stride + SPARSE_BLOCK_WORDS, UNSIGNED(high[way]));
    }
}

SPECIALIZED bool add(const sparse_job *given, unsigned tau, unsigned groups)
{
    const sparse_job job = *given;
    const unsigned stride = groups * GROUP_WORDS, first_group = (tau + groups - 1) / groups;
    for (unsigned j = 0; j < SPARSE_WORDS; j += 4 * WAYS) {
        uint32_t *lanes = job.product + j / SPARSE_BLOCK_WORDS * stride;
        const uint32_t *origin = job.table + 512 + j;
        sum_terms(lanes, stride, origin, job.terms, first_group, groups == 1 ? 3 : 1);
        if (groups == 2)
            sum_terms(lanes + GROUP_WORDS, stride, origin, job.terms + first_group,
                      tau - first_group, 1);

        uint32x4_t largest = {0};
        for (unsigned p = 0; p < job.polys; p++) {
            UNROLLED
            for (unsigned way = 0; way < WAYS; way += 2) {
                const unsigned i = p * POLY_N + j + 4 * way;
                const uint32_t *blocks = lanes + way * stride + p * SPARSE_BLOCK_WORDS;
                int32_t *sums = job.sums ? job.sums + i : NULL;
                largest = vmaxq_u32(largest, sum_two_blocks(sums, job.addend + i, blocks, job.offset,
                                                            groups, job.sums != NULL));
            }
        }
        bool failed = vmaxvq_u32(largest) >= job.range;
        DECLASSIFY(failed, "which bound failed, and in which block of coefficients");
        if (failed)
            return false;
    }
    return true;
}

bool spicule_sparse_add_39(const sparse_job *job)
{
    return add(job, 39, SPARSE_GROUPS(39, 2));
}

bool spicule_sparse_add_49(const sparse_job *job)
{
    return add(job, 49, SPARSE_GROUPS(49, 4));
}

bool spicule_sparse_add_60(const sparse_job *job)
{
    return add(job, 60, SPARSE_GROUPS(60, 2));
}
