/* The vector table, faults, sleep and the cycle counter of Arm's Cortex-M3 DesignStart. */
#include "boards/fault_causes.h"
#include "boards/litex/litex.h"

_Noreturn void board_reset(void);

void board_reset(void)
{
    SHCSR |= SHCSR_FAULTS_ENABLE;
    board_start();
}

__attribute__((naked)) void board_restart(void)
{
    __asm__(RUN_ON_CLEAN_STACK(""));
}

__attribute__((used)) static _Noreturn void report(const uint32_t *frame, uint32_t exception)
{
    board_fail(cause_of(exception), frame[STACKED_PC]);
}

__attribute__((naked)) static void unhandled(void)
{
    __asm__(BRANCH_TO_REPORT);
}

/* A program may define these, under their CMSIS names. */
void SVC_Handler(void) __attribute__((weak, alias("unhandled")));
void PendSV_Handler(void) __attribute__((weak, alias("unhandled")));
void SysTick_Handler(void) __attribute__((weak, alias("unhandled")));
void UART_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Timer0_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Accelerator_IRQHandler(void) __attribute__((weak, alias("unhandled")));

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
    void (*interrupts[3])(void);
} vectors = {
    board_stack_top,
    {board_reset, unhandled, unhandled, unhandled, unhandled, unhandled, 0, 0, 0, 0, SVC_Handler,
     unhandled, 0, PendSV_Handler, SysTick_Handler},
    {UART_IRQHandler, Timer0_IRQHandler, Accelerator_IRQHandler},
};

/* A masked interrupt still ends a WFI: Armv7-M Architecture Reference Manual, B1.5.19. */
void sleep_until(uint32_t lines)
{
    uint32_t primask;
    __asm__ volatile("mrs %0, primask\n cpsid i" : "=r"(primask)::"memory");
    const uint32_t added = lines & ~NVIC_ISER;
    NVIC_ICPR = added;
    NVIC_ISER = added;
    __asm__ volatile("dsb\n wfi" ::: "memory");
    NVIC_ICER = added;
    __asm__ volatile("dsb\n isb\n msr primask, %0" ::"r"(primask) : "memory");
}

uint32_t board_cycles(void)
{
    TIMER0->uptime_latch = 1;
    return TIMER0->uptime_cycles[1];
}

const char board_timer[] = "LiteX's uptime counter";
