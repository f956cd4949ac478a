/* The signed image in flash. The Makefile links it, and the application, at these addresses. */
#ifndef SLOT_H
#define SLOT_H

#include <spicule/mldsa.h>

struct slot {
    uint32_t length; /* of the application */
    uint8_t signature[SPICULE_MLDSA44_SIG_BYTES];
    _Alignas(4096) uint8_t application[]; /* begins with its vector table */
};

#define SLOT ((const struct slot *)SLOT_ADDRESS)
#define LONGEST_APPLICATION (FLASH_END - SLOT_ADDRESS - sizeof(struct slot))

#endif
