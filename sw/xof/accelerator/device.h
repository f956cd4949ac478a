/* What the parts of the driver share: the registers, bounded waiting, and copying words. */
#ifndef SPICULE_XOF_ACCELERATOR_DEVICE_H
#define SPICULE_XOF_ACCELERATOR_DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/offload.h"
#include "xof/accelerator/registers.h"

#ifndef SPICULE_BASE
#define SPICULE_BASE 0x50000000u
#endif

#define ACCELERATOR ((volatile spicule_registers *)SPICULE_BASE)

#define ALWAYS_INLINE static inline __attribute__((always_inline))

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the registers are little-endian");

enum { STATE_WORDS = 50 };

/* A poll takes at least one of the accelerator's cycles, a polynomial about 450 (1,400 with the
 * folded core), and at most 32 polynomials are outstanding. Gaussian ones take up to 13,000, but
 * are always awaited one by one. */
enum { MAX_POLLS = 1 << 16 };

/* Fails the session with `error` and wipes the accelerator. Returns false. */
bool spicule_accelerator_fail(int error);

/* Polls until (*reg & mask) == want. Otherwise the session fails, and no later call polls. */
bool spicule_accelerator_poll(const volatile uint32_t *reg, uint32_t mask, uint32_t want);

/* Whether this is a handler that has interrupted another session. */
bool spicule_accelerator_is_borrowed(void);

enum { MSTATUS_MIE = 1 << 3 }; /* RISC-V Privileged Architecture, 3.1.6 */

ALWAYS_INLINE bool is_handler_mode(void)
{
    uint32_t exception = 0;
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
    __asm__("mrs %0, ipsr" : "=r"(exception));
#elif defined(__riscv)
    /* A trap turns interrupts off. Other code that has them off cannot wait for a task either. */
    __asm__ volatile("csrr %0, mstatus" : "=r"(exception));
    exception = ~exception & MSTATUS_MIE;
#endif
    return exception;
}

/* Orders memory and device accesses. AArch64's atomic fence reaches only the other cores. */
ALWAYS_INLINE void barrier(void)
{
#ifdef __aarch64__
    __asm__ volatile("dmb sy" ::: "memory");
#else
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
#endif
}

ALWAYS_INLINE bool status_is(uint32_t mask, uint32_t want)
{
    return __builtin_expect((ACCELERATOR->status & mask) == want, 1);
}

ALWAYS_INLINE bool wait_for_status(uint32_t mask, uint32_t want)
{
    return status_is(mask, want) || spicule_accelerator_poll(&ACCELERATOR->status, mask, want);
}

/* One bit set and another clear, so that no stuck bus passes for a ready sponge. */
#define READY_MASK (SPICULE_STATUS_READY_MASK | SPICULE_STATUS_FAULT_MASK)

ALWAYS_INLINE bool wait_for_sponge(void)
{
    return wait_for_status(READY_MASK, SPICULE_STATUS_READY_MASK);
}

/* The same, straight after PERMUTE or PAD. The sponge turns ready within about 12 cycles and holds
 * the next access for the rest, so a few looks in line lose no time, where a call would. */
ALWAYS_INLINE bool wait_for_permutation(void)
{
    for (unsigned looks = 3; looks; looks--)
        if (status_is(READY_MASK, SPICULE_STATUS_READY_MASK))
            return true;
    return wait_for_sponge();
}

/* An aligned word of any object. Being volatile, its accesses keep their order: a run of loads and
 * then a run of stores takes two cycles a word on Cortex-M, and alternating them takes three. */
typedef volatile uint32_t __attribute__((may_alias)) any_word;

enum { GROUP = 8 }; /* words that fit the registers of Armv7-M */

ALWAYS_INLINE void move_words(any_word *to, const any_word *from, size_t count)
{
    uint32_t words[GROUP];
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        words[i] = from[i];
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++)
        to[i] = words[i];
}

/* In ascending order, as MESSAGE and the seeds need. On runs this short, larger groups lose more by
 * saving registers than they gain. */
ALWAYS_INLINE void copy_words(any_word *to, const any_word *from, size_t count)
{
    for (const any_word *end = from + count / 4 * 4; from != end; from += 4, to += 4)
        move_words(to, from, 4);
    if (count & 2)
        move_words(to, from, 2);
    if (count & 1)
        to[count & 2] = from[count & 2];
}

ALWAYS_INLINE void copy_state(any_word *to, const any_word *from)
{
#pragma GCC unroll 6
    for (size_t i = 0; i + GROUP <= STATE_WORDS; i += GROUP)
        move_words(to + i, from + i, GROUP);
    move_words(to + STATE_WORDS / GROUP * GROUP, from + STATE_WORDS / GROUP * GROUP,
               STATE_WORDS % GROUP);
}

/* The same out of line, for saving and restoring. */
void spicule_accelerator_copy_state(any_word *to, const any_word *from);

static inline bool is_aligned(const void *data)
{
    return (uintptr_t)data % sizeof(uint32_t) == 0;
}

#endif
