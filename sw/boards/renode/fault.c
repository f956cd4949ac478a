#include "fault.h"

#include "boards/fault_causes.h"
#include "host_fault.h"
#include "registers.h"

__attribute__((used)) static _Noreturn void report(const uint32_t *frame, uint32_t exception)
{
    tell_host_of_fault(cause_of(exception), frame[STACKED_PC]);
    for (;;) {
    }
}

__attribute__((naked)) void board_fault(void)
{
    __asm__(BRANCH_TO_REPORT);
}
