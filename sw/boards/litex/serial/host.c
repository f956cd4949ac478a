/* On a board, the UART carries both the text and the host's frames. */
#include "boards/litex/litex.h"
#include "boards/print.h"
#include "boards/serial/link.h"

void serial_put(uint8_t byte)
{
    uart_put(byte);
}

uint8_t serial_get(void)
{
    while (UART->rxempty) {
    }
    const uint8_t byte = (uint8_t)UART->rxtx;
    UART->ev_pending = UART_EVENT_RX;
    return byte;
}

void board_print(const char *text)
{
    for (; *text; text++) {
        if (*text == '\n') {
            uart_put('\r');
        }
        uart_put((uint8_t)*text);
    }
}

static _Noreturn void halt(void)
{
    for (;;) {
        __asm__ volatile("wfi");
    }
}

/* The reset button leaves RAM as it was, perhaps with a key in it. */
void board_start(void)
{
    board_restart();
}

void board_exit(int status)
{
    (void)status;
    if (link_is_open()) {
        board_restart();
    }
    halt();
}

void board_fail(const char *cause, uint32_t pc)
{
    if (link_is_open()) {
        link_report_fault(cause, pc);
        /* Memory may hold the host's private key. */
        for (volatile uint32_t *word = board_stack_limit; word < board_bss_end; word++) {
            *word = 0;
        }
    } else {
        print_hex("\nException at pc ", pc);
        board_print(": ");
        board_print(cause);
        board_print("\nHalted.\n");
    }
    halt();
}
