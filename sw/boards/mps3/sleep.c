/* Sleeps while the line is idle, and while the accelerator's DMA works. */
#include <spicule/hooks.h>

#include "mps3.h"

enum { LONGEST_SLEEP_CYCLES = 1 << 16 };

static uint32_t mask_interrupts(void)
{
    uint32_t primask;
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(primask)::"memory");
    return primask;
}

static void restore_interrupts(uint32_t primask)
{
    __asm__ volatile("dsb\n isb\n msr primask, %0" ::"r"(primask) : "memory");
}

/* A masked interrupt still ends a WFI, so it needs no handler. A line that is high stays pending. */
static void sleep_masked(unsigned irq)
{
    const uint32_t word = irq / 32, line = 1u << irq % 32;
    (&NVIC_ICPR)[word] = line;
    (&NVIC_ISER)[word] = line;
    __asm__ volatile("dsb\n wfi" ::: "memory");
    (&NVIC_ICER)[word] = line;
}

uint8_t serial_get(void)
{
    while (!(UART0->state & UART_STATE_RX_FULL)) {
        const uint32_t primask = mask_interrupts();
        UART0->interrupts = UART_INTERRUPT_RX;
        if (!(UART0->state & UART_STATE_RX_FULL)) {
            sleep_masked(UART0_RX_IRQ);
        }
        restore_interrupts(primask);
    }
    return (uint8_t)UART0->data;
}

/* Needs the accelerator's interrupt, and SysTick for the time limit. Otherwise the driver polls. */
void board_sleep(void)
{
#if defined(BOARD_ACCELERATOR_IRQ) && BOARD_TIMER != TIMER_SYSTICK
    const uint32_t primask = mask_interrupts();
    SYST_RVR = LONGEST_SLEEP_CYCLES;
    SYST_CVR = 0;
    SYST_CSR = SYST_CSR_INTERRUPT_ON_CORE_CLOCK;
    sleep_masked(BOARD_ACCELERATOR_IRQ);
    SYST_CSR = 0;
    ICSR = ICSR_PENDSTCLR;
    restore_interrupts(primask);
#endif
}

void spicule_wait(void) __attribute__((weak, alias("board_sleep")));
