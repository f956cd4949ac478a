/* What the files of the MPS3's board code share. Addresses hold for AN547 and AN552. The program
 * stays in the Secure state with the SAU off, so every access is Secure under either alias.
 *
 * The build defines BOARD_SETTINGS, BOARD_TIMER, BOARD_HELIUM and, if there is one,
 * BOARD_ACCELERATOR_IRQ. */
#ifndef SPICULE_BOARDS_MPS3_H
#define SPICULE_BOARDS_MPS3_H

#include "boards/board.h"
#include "boards/cortex_m.h"
#include "boards/serial/link.h"
#include "boards/uart.h"

#define UART0 ((volatile struct uart *)0x49303000)
#define UART0_RX_IRQ 33
#define UART_CLOCK_HZ 25000000

#define TIMER_DWT 1
#define TIMER_SYSTICK 2
#define TIMER_COUNTER 3

void board_fault(void);
void start_timer(void);

/* Times code of known length with board_cycles(). */
bool probe_cycle_counter(void);

#endif
