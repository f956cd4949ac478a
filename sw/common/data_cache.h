/* For memory that something other than the CPU has written. */
#ifndef SPICULE_COMMON_DATA_CACHE_H
#define SPICULE_COMMON_DATA_CACHE_H

/* VexRiscv's data cache writes through, so memory is never stale. But it does not snoop. */
static inline void forget_cached_data(void)
{
#ifdef __vexriscv__
    __asm__ volatile(".insn i MISC_MEM, 5, zero, zero, 0" ::: "memory"); /* its own instruction */
#endif
}

#endif
