/* What is the same for either CPU, and on a board as in simulation. */
#include <spicule/hooks.h>

#include "litex.h"

enum { LONGEST_SLEEP_CYCLES = 1 << 16 };

int main(void);

void run_program(void)
{
    start_static_data();
    board_exit(main());
}

bool board_counts_cycles(void)
{
    return true;
}

/* The timer bounds the sleep. While the program has it running, the driver polls instead. */
void board_sleep(void)
{
    if (TIMER0->en) {
        return;
    }
    TIMER0->reload = 0;
    TIMER0->load = LONGEST_SLEEP_CYCLES;
    TIMER0->ev_pending = TIMER_EVENT_ZERO;
    TIMER0->ev_enable = TIMER_EVENT_ZERO;
    TIMER0->en = 1;
    sleep_until(1u << IRQ_ACCELERATOR | 1u << IRQ_TIMER0);
    TIMER0->ev_enable = 0;
    TIMER0->en = 0;
}

/* The board comes before the library on the linker's command line, and a program's own wins. */
void spicule_wait(void) __attribute__((weak, alias("board_sleep")));
