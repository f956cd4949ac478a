/* The vector table, and everything between reset and main(). */
#include "boards/board.h"
#include "fault.h"
#include "host_link.h"
#include "registers.h"

#if __ARM_ARCH >= 8
_Bool board_is_mps3;
#endif

int main(void);
_Noreturn void board_reset(void);

void board_reset(void)
{
    start_static_data();
    SHCSR |= SHCSR_FAULTS_ENABLE;
#if __ARM_ARCH >= 8
    start_helium();
    DWT_CTRL |= DWT_CTRL_CYCCNTENA;
    board_is_mps3 = DWT_CTRL == 0; /* QEMU has no DWT. */
#endif
    uart_start(CONSOLE_UART, UART_FASTEST_DIVISOR);
    if (!HAS_HOST_LINK) {
        uart_start(HOST_UART, UART_FASTEST_DIVISOR);
        (void)HOST_UART->data; /* Drops a stale byte, and makes QEMU listen. */
        HOST_UART->data = HOST_UART_READY;
    }
    start_dwt();

    board_exit(main());
}

__attribute__((naked)) static void unhandled(void)
{
    __asm__("b board_fault");
}

/* A program may define these, under their CMSIS names. */
void SVC_Handler(void) __attribute__((weak, alias("unhandled")));
void PendSV_Handler(void) __attribute__((weak, alias("unhandled")));
void SysTick_Handler(void) __attribute__((weak, alias("unhandled")));
void Accelerator_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Timer0_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Timer1_IRQHandler(void) __attribute__((weak, alias("unhandled")));

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
    void (*interrupts[3])(void);
} vectors = {
    board_stack_top,
    {board_reset, board_fault, board_fault, board_fault, board_fault, board_fault, 0, 0, 0, 0,
     SVC_Handler, board_fault, 0, PendSV_Handler, SysTick_Handler},
    {Accelerator_IRQHandler, Timer0_IRQHandler, Timer1_IRQHandler},
};
