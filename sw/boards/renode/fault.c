#include "fault.h"

#include "boards/board.h"
#include "boards/fault_causes.h"
#include "host_link.h"
#include "registers.h"

__attribute__((used)) static _Noreturn void report(const uint32_t *frame, uint32_t exception)
{
    const char *cause = cause_of(exception);
    size_t len = 0;
    while (((const volatile char *)cause)[len]) { /* Volatile, or this becomes libc's strlen. */
        len++;
    }
    board_print(cause);
    board_print("\n");
    HOST_LINK->fault_pc = frame[STACKED_PC];
    host_link_transfer(&HOST_LINK->fault, cause, len);
    for (;;) {
    }
}

__attribute__((naked)) void board_fault(void)
{
    __asm__(BRANCH_TO_REPORT);
}
