/* The core's registers that board code uses, and the steps of start-up that every board takes. */
#ifndef SPICULE_BOARDS_CORTEX_M_H
#define SPICULE_BOARDS_CORTEX_M_H

#include <stdint.h>

#include "boards/static_data.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))

/* Armv7-M Architecture Reference Manual, B3.2 to B3.4, C1.6 and C1.8. */
#define SYST_CSR REGISTER(0xe000e010)
#define SYST_CSR_INTERRUPT_ON_CORE_CLOCK 7u
#define SYST_RVR REGISTER(0xe000e014)
#define SYST_CVR REGISTER(0xe000e018)
#define NVIC_ISER REGISTER(0xe000e100)
#define NVIC_ICER REGISTER(0xe000e180)
#define NVIC_ISPR REGISTER(0xe000e200)
#define NVIC_ICPR REGISTER(0xe000e280)
#define ICSR REGISTER(0xe000ed04)
#define ICSR_PENDSTCLR (1u << 25)
#define ICSR_PENDSTSET (1u << 26)
#define CCR REGISTER(0xe000ed14)
#define CCR_LOB (1u << 19) /* Armv8.1-M: the loop and branch cache */
#define SHCSR REGISTER(0xe000ed24)
#define SHCSR_FAULTS_ENABLE (7u << 16)
#define CFSR REGISTER(0xe000ed28)
#define HFSR REGISTER(0xe000ed2c)
#define MMFAR REGISTER(0xe000ed34)
#define BFAR REGISTER(0xe000ed38)
#define CPACR REGISTER(0xe000ed88)
#define CPACR_FPU_AND_MVE (0xfu << 20)
#define DEMCR REGISTER(0xe000edfc)
#define DEMCR_TRCENA (1u << 24)
#define DWT_CTRL REGISTER(0xe0001000)
#define DWT_CTRL_CYCCNTENA 1u
#define DWT_CYCCNT REGISTER(0xe0001004)

/* Assembly for a naked handler: goes to report(frame, exception). Bit 2 of EXC_RETURN tells which
 * stack holds the frame. */
#define BRANCH_TO_REPORT                                                                           \
    "tst lr, #4\n"                                                                                 \
    "ite eq\n"                                                                                     \
    "mrseq r0, msp\n"                                                                              \
    "mrsne r0, psp\n"                                                                              \
    "mrs r1, ipsr\n"                                                                               \
    "b report\n"

/* Assembly for a naked function: clears the stack and goes to run_program(). `set_limit` runs with
 * the stack's limit in r0. */
#define RUN_ON_CLEAN_STACK(set_limit)                                                              \
    "ldr r0, =board_stack_limit\n"                                                                 \
    "ldr r1, =board_stack_top\n"                                                                   \
    "mov sp, r1\n" set_limit "movs r2, #0\n"                                                       \
    "1: strd r2, r2, [r0], #8\n"                                                                   \
    "cmp r0, r1\n"                                                                                 \
    "blo 1b\n"                                                                                     \
    "b run_program\n"

static inline void start_helium(void)
{
    CPACR |= CPACR_FPU_AND_MVE;
    CCR |= CCR_LOB;
    __asm__ volatile("dsb; isb" ::: "memory");
}

static inline void start_dwt(void)
{
    DEMCR |= DEMCR_TRCENA;
    DWT_CYCCNT = 0;
    DWT_CTRL |= DWT_CTRL_CYCCNTENA;
}

#endif
