/* The compiler calls these for the driver's one atomic flag, on Armv6-M and on RISC-V without the A
 * extension. They suit one core in a privileged mode. Other systems define their own. */
#if defined(__ARM_ARCH_6M__) || (defined(__riscv) && !defined(__riscv_atomic))

#include "xof/accelerator/device.h"

uint8_t exchange_byte(volatile void *object, uint8_t value, int order) __asm__("__atomic_exchange_1");

__attribute__((weak)) uint8_t exchange_byte(volatile void *object, uint8_t value, int order)
{
    (void)order;
    volatile uint8_t *byte = object;
    uintptr_t status;
#ifdef __riscv
    __asm__ volatile("csrrci %0, mstatus, %1" : "=r"(status) : "i"(MSTATUS_MIE) : "memory");
#else
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(status) : : "memory");
#endif
    const uint8_t before = *byte;
    *byte = value;
#ifdef __riscv
    __asm__ volatile("csrs mstatus, %0" ::"r"(status & MSTATUS_MIE) : "memory");
#else
    __asm__ volatile("msr primask, %0" ::"r"(status) : "memory");
#endif
    return before;
}

#ifdef __clang__ /* GCC makes the store in line. */
void store_byte(volatile void *object, uint8_t value, int order) __asm__("__atomic_store_1");

__attribute__((weak)) void store_byte(volatile void *object, uint8_t value, int order)
{
    (void)order;
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
    *(volatile uint8_t *)object = value;
}
#endif

#endif
