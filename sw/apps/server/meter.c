#include "meter.h"

#include "boards/board.h"

#define PAINT 0xC5A3E19Bu
#define OWN_FRAME_WORDS 16 /* left unpainted for meter_start() and meter_stop() */

static reply *report;
static bool painting;
static uint32_t *caller_stack;
static uint32_t start_cycle;

void meter_attach(reply *out, bool measure_stack)
{
    report = out;
    painting = measure_stack;
    out->header.static_bytes = (uint32_t)(board_library_data_end - board_library_data_start) +
                               (uint32_t)(board_library_bss_end - board_library_bss_start);
}

__attribute__((noinline)) void meter_start(uint32_t *stack)
{
    if (painting) {
        caller_stack = stack;
        const uint32_t *end = caller_stack - OWN_FRAME_WORDS;
        for (volatile uint32_t *word = board_stack_limit; word < end; word++) {
            *word = PAINT;
        }
    }
    start_cycle = board_cycles();
}

__attribute__((noinline)) int meter_stop(int status)
{
    report->header.cycles = board_cycles() - start_cycle;
    if (painting) {
        const volatile uint32_t *deepest = board_stack_limit;
        while (deepest < caller_stack && *deepest == PAINT) {
            deepest++;
        }
        report->header.stack_bytes = (uint32_t)(caller_stack - deepest) * sizeof *deepest;
    }
    return status;
}

/* Runs inside the measured call, so it only takes notes. */
static inline void note_attempt(uint32_t cause)
{
    const uint32_t now = board_cycles();
    if (report->header.attempts < ATTEMPT_CAPACITY) {
        report->attempts[report->header.attempts++] =
            (signing_attempt){.cause = cause, .start_cycle = now};
    }
}

void spicule_mldsa_on_attempt(spicule_mldsa_attempt_cause cause)
{
    note_attempt(cause);
}

void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause)
{
    note_attempt(cause == SPICULE_HAETAE_FIRST_ATTEMPT ? 0 : HAETAE_CAUSES + cause);
}
