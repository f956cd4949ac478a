/* In simulation, the host's bytes take the host link, and the UART carries only text. */
#include "boards/litex/litex.h"
#include "boards/renode/host_fault.h"
#include "common/data_cache.h"

/* The CPU buffers its stores, and a load waits for them. */
static void finish_stores(void)
{
    (void)HOST_LINK->id;
}

static void transfer(volatile uint32_t *command, const void *data, size_t len)
{
    host_link_transfer(command, data, len);
    finish_stores();
}

void board_read(void *data, size_t len)
{
    if (len > 0) {
        transfer(&HOST_LINK->read, data, len);
        forget_cached_data();
    }
}

void board_write(const void *data, size_t len)
{
    transfer(&HOST_LINK->write, data, len);
}

void board_print(const char *text)
{
    for (; *text; text++) {
        uart_put((uint8_t)*text);
    }
}

void board_start(void)
{
    run_program();
}

void board_exit(int status)
{
    HOST_LINK->exit = (uint32_t)status;
    for (;;) {
    }
}

void board_fail(const char *cause, uint32_t pc)
{
    tell_host_of_fault(cause, pc);
    finish_stores();
    for (;;) {
    }
}
