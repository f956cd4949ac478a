/* Between a board and link.c, which gives it board_read() and board_write() over a serial line.
 * The build defines BOARD_SETTINGS. */
#ifndef SPICULE_BOARDS_SERIAL_LINK_H
#define SPICULE_BOARDS_SERIAL_LINK_H

#include "boards/board.h"

/* From the board. Each waits as long as it takes. */
void serial_put(uint8_t byte);
uint8_t serial_get(void);

/* From the board: starts the program afresh, and erases its stack and static data. Not for an
 * exception handler. */
_Noreturn void board_restart(void);

/* Once a host has been heard, the line carries only frames. */
bool link_is_open(void);
void link_report_fault(const char *cause, uint32_t pc);

#endif
