#ifndef SPICULE_ARCH_PORTABLE_MONTGOMERY_H
#define SPICULE_ARCH_PORTABLE_MONTGOMERY_H

#include "arch/ring.h"

/* a / 2^32 modulo q.  Out: |result| <= |a| / 2^32 + q / 2. */
static inline int32_t montgomery_reduce(int64_t a)
{
    int32_t multiple = (int32_t)((uint32_t)a * (uint32_t)RING_MINUS_Q_INVERSE);
    return (int32_t)((a + (int64_t)multiple * RING_Q) >> 32);
}

static inline int32_t montgomery_multiply(int32_t a, int32_t b)
{
    return montgomery_reduce((int64_t)a * b);
}

#endif
