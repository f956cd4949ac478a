/* What the fault status register says, in words. */
#ifndef SPICULE_BOARDS_FAULT_CAUSES_H
#define SPICULE_BOARDS_FAULT_CAUSES_H

#include <stddef.h>

#include "boards/cortex_m.h"

enum { STACKED_PC = 6, HARD_FAULT = 3, USAGE_FAULT = 6, DEBUG_MONITOR = 12 };

/* By bit of the CFSR: Armv7-M Architecture Reference Manual, B3.2.15. */
static const struct {
    uint32_t bits;
    const char *text;
} causes[] = {
    {1u << 0, "MemManage fault: execution not allowed"},
    {1u << 1, "MemManage fault: access not allowed"},
    {7u << 3, "MemManage fault on an exception's stack frame"},
    {7u << 8, "BusFault"},
    {7u << 11, "BusFault on an exception's stack frame"},
    {1u << 16, "UsageFault: undefined instruction"},
    {1u << 17, "UsageFault: branch to an address without the Thumb bit"},
    {1u << 18, "UsageFault: bad exception return"},
    {1u << 19, "UsageFault: floating-point instruction with the FPU off"},
    {1u << 24, "UsageFault: unaligned access"},
    {1u << 25, "UsageFault: division by zero"},
#if __ARM_ARCH >= 8
    {1u << 20, "UsageFault: stack overflow"},
#endif
};

static inline const char *cause_of(uint32_t exception)
{
    const uint32_t status = CFSR;
    for (size_t i = 0; i < sizeof causes / sizeof causes[0]; i++) {
        if (status & causes[i].bits) {
            return causes[i].text;
        }
    }
    if (exception == DEBUG_MONITOR) {
        return "breakpoint";
    }
    return exception >= HARD_FAULT && exception <= USAGE_FAULT ? "HardFault"
                                                               : "exception without a handler";
}

#endif
