/* A Cortex-A53 on bare metal. It takes no interrupts, so the driver polls for its DMA. */
#include "boards/board.h"

#include "boards/a53/registers.h"
#include "boards/renode/host_fault.h"
#include "boards/static_data.h"
#include "boards/uart.h"

#define CONSOLE_UART ((volatile struct uart *)CONSOLE_UART_BASE)

int main(void);
_Noreturn void board_start(void);
_Noreturn void board_fault(uint32_t syndrome, uint32_t pc);

void board_start(void)
{
    start_static_data();
    uart_start(CONSOLE_UART, UART_FASTEST_DIVISOR);
    board_exit(main());
}

/* By ESR_EL3's exception class. */
static const char *cause_of(uint32_t syndrome)
{
    switch (syndrome >> 26) {
    case 0x00: return "undefined instruction";
    case 0x21: return "instruction abort";
    case 0x22: return "jump to a misaligned address";
    case 0x25: return "data abort";
    case 0x26: return "misaligned stack pointer";
    case 0x3c: return "breakpoint";
    default: return "exception without a handler";
    }
}

void board_fault(uint32_t syndrome, uint32_t pc)
{
    tell_host_of_fault(cause_of(syndrome), pc);
    for (;;) {
    }
}

void board_read(void *data, size_t len)
{
    host_link_transfer(&HOST_LINK->read, data, len);
}

void board_write(const void *data, size_t len)
{
    host_link_transfer(&HOST_LINK->write, data, len);
}

void board_print(const char *text)
{
    for (; *text; text++) {
        uart_put(CONSOLE_UART, (uint8_t)*text);
    }
}

uint32_t board_cycles(void)
{
    return *(volatile uint32_t *)INSTRUCTION_COUNTER_ADDRESS;
}

bool board_counts_cycles(void)
{
    return false;
}

const char board_timer[] = "a count of instructions";

void board_sleep(void)
{
}

/* The audit ends where this is called. */
__attribute__((noinline)) void board_exit(int status)
{
    HOST_LINK->exit = (uint32_t)status;
    for (;;) {
    }
}
