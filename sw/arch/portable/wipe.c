#include "arch/wipe.h"

#include <string.h>

void spicule_wipe(void *data, size_t len)
{
    if (len == 0)
        return;
    memset(data, 0, len);
    /* The compiler must assume that the zeros are read. */
    __asm__ volatile("" : : "r"(data) : "memory");
}

/* C cannot name registers; the attribute has the compiler clear those that a call may change. */
__attribute__((noinline, zero_call_used_regs("all"))) int spicule_leave(int status, size_t depth)
{
    depth = (depth + 15) & ~(size_t)15; /* or alloca would pad it, with bytes that stay */
    spicule_wipe(__builtin_alloca(depth), depth);
    return status;
}
