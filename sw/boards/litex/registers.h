/* The SoC's devices, as LiteX lays them out. */
#ifndef SPICULE_BOARDS_LITEX_REGISTERS_H
#define SPICULE_BOARDS_LITEX_REGISTERS_H

#include <stdint.h>

struct litex_uart {
    uint32_t rxtx, txfull, rxempty, ev_status, ev_pending, ev_enable;
};
#define UART_EVENT_RX 2u /* Clearing it also drops the byte from the queue. */

struct litex_timer {
    uint32_t load, reload, en, update_value, value, ev_status, ev_pending, ev_enable;
    uint32_t uptime_latch, uptime_cycles[2]; /* Only with the Cortex-M3. The high word is first. */
};
#define TIMER_EVENT_ZERO 1u

#ifdef __thumb__
#define CSR_BASE 0xa0000000u
#else
#define CSR_BASE 0xf0000000u
#endif
#define UART_BASE (CSR_BASE + 0x800u)
#define UART ((volatile struct litex_uart *)UART_BASE)
#define TIMER0 ((volatile struct litex_timer *)(CSR_BASE + 0x1000u))
#define HOST_LINK_BASE 0xb0010000u /* only in simulation */

enum { IRQ_UART, IRQ_TIMER0, IRQ_ACCELERATOR };

#endif
