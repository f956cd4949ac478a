/* Counts and times attempts by their cause, through the library's hooks. */
#include <spicule/haetae.h>
#include <spicule/mldsa.h>

#include "boards/board.h"

uint32_t attempts_by_cause[SPICULE_MLDSA_REJECTED_HINTS + 1];
uint32_t last_attempt_cycles[SPICULE_MLDSA_REJECTED_HINTS + 1];

void spicule_mldsa_on_attempt(spicule_mldsa_attempt_cause cause)
{
    static uint32_t start;
    const uint32_t now = board_cycles();
    last_attempt_cycles[cause] = now - start;
    start = now;
    attempts_by_cause[cause]++;
}

uint32_t haetae_attempts_by_cause[SPICULE_HAETAE_REJECTED_ENCODING + 1];

void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause)
{
    haetae_attempts_by_cause[cause]++;
}
