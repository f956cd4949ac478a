/* The vector table, and everything between reset and main(). */
#include "boards/serial/frames.h"
#include "mps3.h"

int main(void);
_Noreturn void board_reset(void);

__attribute__((used)) static _Noreturn void run_program(void)
{
    start_static_data();
    start_timer();
    board_exit(main());
}

__attribute__((naked)) void board_restart(void)
{
    __asm__(RUN_ON_CLEAN_STACK("msr msplim, r0\n"));
}

void board_reset(void)
{
    SHCSR |= SHCSR_FAULTS_ENABLE;
    start_helium();
    uart_start(UART0, UART_CLOCK_HZ / BAUD_RATE);
    UART0->control |= UART_CONTROL_RX_INTERRUPT;
    (void)UART0->data; /* Drops a stale byte, and makes QEMU listen. */
    board_restart();
}

void board_exit(int status)
{
    (void)status;
    if (link_is_open()) {
        board_restart();
    }
    for (;;) {
        __asm__ volatile("wfi");
    }
}

void serial_put(uint8_t byte)
{
    uart_put(UART0, byte);
}

void board_print(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n') {
            uart_put(UART0, '\r');
        }
        uart_put(UART0, (uint8_t)*text);
    }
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

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
#ifdef BOARD_ACCELERATOR_IRQ
    void (*interrupts[BOARD_ACCELERATOR_IRQ + 1])(void);
#endif
} vectors = {
    board_stack_top,
    {board_reset, board_fault, board_fault, board_fault, board_fault, board_fault, board_fault, 0,
     0, 0, SVC_Handler, board_fault, 0, PendSV_Handler, SysTick_Handler},
#ifdef BOARD_ACCELERATOR_IRQ
    {[BOARD_ACCELERATOR_IRQ] = Accelerator_IRQHandler},
#endif
};
