#include <spicule/haetae.h>

__attribute__((weak)) void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause)
{
    (void)cause;
}
