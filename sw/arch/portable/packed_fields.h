/* What the portable kernels of arch/packed.h share. */
#ifndef SPICULE_ARCH_PORTABLE_PACKED_FIELDS_H
#define SPICULE_ARCH_PORTABLE_PACKED_FIELDS_H

#include "arch/packed.h"
#include "arch/portable/montgomery.h"
#include "common/compiler.h"

SPECIALIZED void unpack_four(int32_t out[4], const uint32_t words[3])
{
    const uint32_t w0 = words[0], w1 = words[1], w2 = words[2];
    out[0] = (int32_t)w0 >> 8;
    out[1] = (int32_t)w1 >> 8;
    out[2] = (int32_t)w2 >> 8;
    out[3] = (int32_t)(w2 << 24) >> 8 | (int32_t)((w1 & 255) << 8 | (w0 & 255));
}

SPECIALIZED void pack_four(uint32_t words[3], const int32_t in[4])
{
    UNROLLED
    for (unsigned k = 0; k < 3; k++)
        words[k] = (uint32_t)in[k] << 8 | ((uint32_t)in[3] >> 8 * k & 255);
}

/* a v / 2^32 modulo q.  In: |a| <= 2^23, and v as arch/packed.h says.  Out: |result| < 0.52q. */
SPECIALIZED int32_t product_of(int32_t a, int32_t v)
{
#if ARCH_SAFE_LONG_MULTIPLY
    return montgomery_multiply(a, v);
#else
    /* Montgomery's m makes a v + m q a multiple of 2^32, so an estimate within 2^31 rounds to it.
     * This one is in units of 2^24 and errs by under 101 of them; q = 2^23 - 2^13 + 1. */
    const int32_t m = (int32_t)((uint32_t)a * (uint32_t)v * (uint32_t)POLY_MINUS_Q_INVERSE);
    const int32_t estimate = ((a >> 7) * ((v + 128) >> 8) >> 9) + (m >> 1) - (m >> 11) + (m >> 24);
    return (estimate + 129) >> 8;
#endif
}

#endif
