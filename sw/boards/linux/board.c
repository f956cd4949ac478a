/* A Linux process. The kernel's performance counter gives the cycles that it spends in user space. */
#define _GNU_SOURCE

#include "boards/board.h"

#include <linux/perf_event.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int counter;

__attribute__((constructor)) static void open_counter(void)
{
    struct perf_event_attr cycles = {
        .type = PERF_TYPE_HARDWARE,
        .size = sizeof cycles,
        .config = PERF_COUNT_HW_CPU_CYCLES,
        .exclude_kernel = 1,
        .exclude_hv = 1,
    };
    counter = (int)syscall(SYS_perf_event_open, &cycles, 0, -1, -1, 0);
    if (counter < 0) {
        perror("no cycle counter (a board needs kernel.perf_event_paranoid at 2 or less)");
    }
}

bool board_counts_cycles(void)
{
    return counter >= 0;
}

uint32_t board_cycles(void)
{
    uint64_t count = 0;
    if (counter >= 0 && read(counter, &count, sizeof count) != sizeof count) {
        perror("cannot read the cycle counter");
        exit(EXIT_FAILURE);
    }
    return (uint32_t)count;
}

const char board_timer[] = "perf_event_open";

void board_print(const char *text)
{
    fputs(text, stdout);
}

void board_exit(int status)
{
    exit(status);
}
