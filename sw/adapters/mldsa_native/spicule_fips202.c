#include "spicule_fips202.h"

__attribute__((weak)) void spicule_fips202_failed(int status)
{
    (void)status;
}
