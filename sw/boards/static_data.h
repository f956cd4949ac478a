/* The first step of every board's start-up. */
#ifndef SPICULE_BOARDS_STATIC_DATA_H
#define SPICULE_BOARDS_STATIC_DATA_H

#include <stdint.h>

/* From the linker script. */
extern uint32_t board_stack_top[], board_data_start[], board_data_end[], board_data_load[];
extern uint32_t board_bss_start[], board_bss_end[];

static inline void start_static_data(void)
{
    const uint32_t *initial = board_data_load;
    for (volatile uint32_t *word = board_data_start; word < board_data_end; word++) {
        *word = *initial++;
    }
    for (volatile uint32_t *word = board_bss_start; word < board_bss_end; word++) {
        *word = 0;
    }
}

#endif
