/* The compiler calls this for the driver's one atomic exchange, on RISC-V without the A extension.
 * It suits one hart in machine mode. Other systems define their own. */
#if defined(__riscv) && !defined(__riscv_atomic)

#include "xof/accelerator/device.h"

uint8_t exchange_byte(volatile void *object, uint8_t value, int order) __asm__("__atomic_exchange_1");

__attribute__((weak)) uint8_t exchange_byte(volatile void *object, uint8_t value, int order)
{
    (void)order;
    volatile uint8_t *byte = object;
    uintptr_t status;
    __asm__ volatile("csrrci %0, mstatus, %1" : "=r"(status) : "i"(MSTATUS_MIE) : "memory");
    const uint8_t before = *byte;
    *byte = value;
    __asm__ volatile("csrs mstatus, %0" ::"r"(status & MSTATUS_MIE) : "memory");
    return before;
}

#endif
