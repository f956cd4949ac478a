/* How every simulated board tells the host of a fault. */
#ifndef SPICULE_BOARDS_RENODE_HOST_FAULT_H
#define SPICULE_BOARDS_RENODE_HOST_FAULT_H

#include "boards/board.h"
#include "boards/renode/host_link.h"

/* Also prints the cause, for an emulator that has no host link. */
static inline void tell_host_of_fault(const char *cause, uint32_t pc)
{
    size_t len = 0;
    while (((const volatile char *)cause)[len]) { /* Volatile, or this becomes libc's strlen. */
        len++;
    }
    board_print(cause);
    board_print("\n");
    HOST_LINK->fault_pc = pc;
    host_link_transfer(&HOST_LINK->fault, cause, len);
}

#endif
