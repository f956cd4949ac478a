/* Hardware that is stuck may read as zeros or ones and raise no fault. What it gives is never
 * constant if it is sound, so each check here fails the session on data that is. A call raises a
 * false alarm with probability below 2^-128. Without an accelerator, there is nothing to check. */
#ifndef SPICULE_XOF_STUCK_H
#define SPICULE_XOF_STUCK_H

#include <stdint.h>

#include "common/compiler.h"
#include "common/declassify.h"
#include "common/offload.h"
#include "xof/session.h"

/* Fails if `count` aligned words repeat the first `period`, in constant time. */
SPECIALIZED void check_words_vary(const volatile void *data, unsigned count, unsigned period)
{
    if (SPICULE_OFFLOAD != SPICULE_OFFLOAD_NONE) {
        const volatile uint32_t __attribute__((may_alias)) *words = data;
        uint32_t differences = 0;
        UNROLLED
        for (unsigned phase = 0; phase < period; phase++) {
            const uint32_t first = words[phase];
            _Pragma("GCC unroll 8") for (unsigned i = phase + period; i < count; i += period)
                differences |= words[i] ^ first;
        }
        uint32_t varied = differences != 0;
        DECLASSIFY(varied, "the status tells whether the accelerator is stuck");
        if (__builtin_expect(!varied, 0))
            spicule_xof_fail();
    }
}

/* A block of a hash's output. Six words are equal with probability 2^-160. */
SPECIALIZED void check_digest_varies(const volatile uint32_t *block)
{
    check_words_vary(block, 6, 1);
}

/* The challenge as 256 coefficients, which `--products ntt` keeps out of branches. Returns it. */
SPECIALIZED const int32_t *checked_challenge(const int32_t *c)
{
    check_words_vary(c, 256, 1);
    return c;
}

/* A polynomial of s in fields of 3 or 4 bits. Three words hold whole fields, wherever they start, and
 * six more repeat them with probability at most 5^-62 or 9^-48. */
SPECIALIZED void check_fields_vary(const uint8_t *packed)
{
    check_words_vary(packed + -(uintptr_t)packed % 4, 9, 3);
}

#endif
