#include "arch/single.h"
#include "common/compiler.h"

/* For eta = 2 three rows fit in a nibble, so they are added before they are split. */
SPECIALIZED void add_rows(uint32_t *restrict sums, const uint32_t *const *rows, unsigned count,
                          unsigned eta)
{
    const unsigned together = eta == 2 ? 3 : 1;
    _Pragma("GCC unroll 4")
    for (unsigned j = 0; j < SINGLE_WORDS; j++) {
        UNROLLED
        for (unsigned first = 0; first < count; first += together) {
            uint32_t word = 0;
            UNROLLED
            for (unsigned t = first; t < first + together; t++)
                word += rows[t][j];
            sums[j] += word;
            sums[SINGLE_WORDS + j] += word >> 4 & 0x0F0F0F0F;
        }
    }
}

#define DEFINE_PASS(count, eta)                                                                    \
    void spicule_single_add_##count##_eta_##eta(single_lanes sums, const uint32_t *const *rows)    \
    {                                                                                              \
        add_rows(sums, rows, count, eta);                                                          \
    }

DEFINE_PASS(3, 2)
DEFINE_PASS(6, 2)
DEFINE_PASS(3, 4)
DEFINE_PASS(6, 4)
