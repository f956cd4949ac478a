/* The core's and the UART's registers that the board code uses. */
#ifndef SPICULE_BOARDS_RENODE_REGISTERS_H
#define SPICULE_BOARDS_RENODE_REGISTERS_H

#include "boards/cortex_m.h"
#include "boards/uart.h"

/* QEMU's MPS3 has its UARTs elsewhere, and faults at the host link's address. */
#if __ARM_ARCH >= 8
extern _Bool board_is_mps3;
#else
#define board_is_mps3 0
#endif
#define UART(number) \
    ((volatile struct uart *)((board_is_mps3 ? 0x49303000u : 0x40004000u) + 0x1000u * (number)))
#define HAS_HOST_LINK (!board_is_mps3 && HOST_LINK->id == HOST_LINK_ID)

#define CONSOLE_UART UART(0)
#define HOST_UART UART(1) /* only where there is no host link */
#define HOST_UART_READY 0x06 /* the host sends nothing before this byte */

#endif
