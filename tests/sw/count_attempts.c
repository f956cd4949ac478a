/* Counts HAETAE's attempts, through the library's hook. */
#include <spicule/haetae.h>

static int attempts;

void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause)
{
    attempts = cause == SPICULE_HAETAE_FIRST_ATTEMPT ? 1 : attempts + 1;
}

int attempts_of_last_call(void)
{
    return attempts;
}
