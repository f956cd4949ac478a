/* An entry is below t exactly if its complement, a tail, is above that of t. Most tails are short,
 * and are compared with a short number that saturates. */
#include "arch/gaussian.h"
#include "arch/gaussian_tables.h"
#include "common/compiler.h"

static const uint32_t tails[] = {GAUSSIAN_TAILS};

/* How many of `count` numbers of `words` words are above `rest`. In: no word is all ones. */
SPECIALIZED unsigned count_above(const uint32_t *tail, unsigned count, unsigned words,
                                 const uint32_t *rest)
{
    unsigned above = 0;
#pragma GCC unroll 2
    for (; count; count--) {
        uint32_t borrow = 0;
        UNROLLED for (unsigned i = 0; i < words; i++)
            borrow = (uint32_t)(((uint64_t)rest[i] - (*tail++ + borrow)) >> 63);
        above += borrow;
    }
    return above;
}

static uint32_t ones_unless_zero(uint32_t word)
{
    return -((word | -word) >> 31);
}

void spicule_gaussian_search(uint8_t *x, const uint8_t *in, size_t count)
{
    const uint32_t *of_2 = tails + 3 * GAUSSIAN_TAILS_OF_3, *of_1 = of_2 + 2 * GAUSSIAN_TAILS_OF_2;
    for (; count; count--, in += GAUSSIAN_CANDIDATE_BYTES) {
        uint32_t t[3];
        __builtin_memcpy(t, in, sizeof t);
        const uint32_t rest[3] = {~t[0], ~t[1], ~t[2] & 0x7ffff};
        const uint32_t past_2 = ones_unless_zero(rest[2]);
        const uint32_t in_2[2] = {rest[0] | past_2, rest[1] | past_2};
        const uint32_t in_1 = rest[0] | ones_unless_zero(in_2[1]);
        *x++ = (uint8_t)(count_above(tails, GAUSSIAN_TAILS_OF_3, 3, rest) +
                         count_above(of_2, GAUSSIAN_TAILS_OF_2, 2, in_2) +
                         count_above(of_1, GAUSSIAN_TAILS_OF_1, 1, &in_1));
    }
}
