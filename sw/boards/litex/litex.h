/* What the files of the LiteX SoC's board code share. sim/spicule/soc/layout.py has the same
 * addresses. A build takes this folder, one for the CPU, and one for the way to the host. */
#ifndef SPICULE_BOARDS_LITEX_H
#define SPICULE_BOARDS_LITEX_H

#include "boards/board.h"
#include "boards/static_data.h"
#include "registers.h"

/* Sets up static data, then runs main() and board_exit(). */
_Noreturn void run_program(void);

/* For the CPU: sleeps until one of these interrupt lines is high, with no handler for them. */
void sleep_until(uint32_t lines);

/* For the way to the host: what follows reset, and the end after an exception. */
_Noreturn void board_start(void);
_Noreturn void board_fail(const char *cause, uint32_t pc);

/* Moves the stack pointer back to the top, erases the whole stack, and calls run_program(). */
_Noreturn void board_restart(void);

static inline void uart_put(uint8_t byte)
{
    while (UART->txfull) {
    }
    UART->rxtx = byte;
}

#endif
