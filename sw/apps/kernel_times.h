/* Times the library's kernels one by one, for `spicule bench`. */
#ifndef SPICULE_APPS_KERNEL_TIMES_H
#define SPICULE_APPS_KERNEL_TIMES_H

#include <stdint.h>

typedef void kernel_time_report(const char *name, uint32_t cycles);

/* Calls `report` once for each kernel of ML-DSA-`set` (44, 65 or 87), with both product methods,
 * or of HAETAE-`set` (2, 3 or 5). Returns a code from <spicule/status.h>. */
int kernel_times(unsigned set, kernel_time_report *report);

#endif
