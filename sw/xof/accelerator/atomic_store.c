/* Where GCC needs only the exchange of atomics.c, Clang calls this for the driver's store too. */
#if defined(__clang__) && defined(__riscv) && !defined(__riscv_atomic)

#include <stdint.h>

void store_byte(volatile void *object, uint8_t value, int order) __asm__("__atomic_store_1");

__attribute__((weak)) void store_byte(volatile void *object, uint8_t value, int order)
{
    (void)order;
    __asm__ volatile("fence" ::: "memory");
    *(volatile uint8_t *)object = value;
}

#endif
