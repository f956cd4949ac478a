/* Traps, sleep and the cycle counter of VexRiscv, in machine mode. */
#include "boards/litex/litex.h"

#define READ_CSR(name)                                                                             \
    ({                                                                                             \
        uint32_t value;                                                                            \
        __asm__ volatile("csrr %0, " name : "=r"(value)::"memory");                                \
        value;                                                                                     \
    })
#define SWAP_CSR(instruction, name, operand)                                                       \
    ({                                                                                             \
        uint32_t before;                                                                           \
        __asm__ volatile(instruction " %0, " name ", %1" : "=r"(before) : "r"(operand) : "memory"); \
        before;                                                                                    \
    })

/* VexRiscv's own: a bit for each line, and the lines that are both enabled and high. */
#define ENABLED_LINES "0xbc0"
#define PENDING_LINES "0xfc0"

#define MSTATUS_MIE (1u << 3)
#define MIE_MEIE (1u << 11)
#define MCAUSE_EXTERNAL_INTERRUPT 0x8000000bu

/* By mcause: RISC-V Privileged Architecture, 3.1.15. */
static const char *const causes[] = {
    [0] = "jump to a misaligned address",
    [2] = "illegal instruction",
    [3] = "breakpoint",
    [4] = "misaligned load",
    [6] = "misaligned store",
    [11] = "environment call",
};

static void unhandled(void)
{
    board_fail("interrupt without a handler", READ_CSR("mepc"));
}

/* A program may define these as plain functions, and set their lines in CSR 0xbc0. */
void UART_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Timer0_IRQHandler(void) __attribute__((weak, alias("unhandled")));
void Accelerator_IRQHandler(void) __attribute__((weak, alias("unhandled")));

__attribute__((interrupt("machine"), aligned(4))) static void trap(void)
{
    const uint32_t cause = READ_CSR("mcause");
    if (cause != MCAUSE_EXTERNAL_INTERRUPT) {
        const bool is_known = cause < sizeof causes / sizeof causes[0] && causes[cause];
        board_fail(is_known ? causes[cause] : "trap without a handler", READ_CSR("mepc"));
    }
    const uint32_t lines = READ_CSR(PENDING_LINES);
    if (lines >> IRQ_UART & 1) {
        UART_IRQHandler();
    }
    if (lines >> IRQ_TIMER0 & 1) {
        Timer0_IRQHandler();
    }
    if (lines >> IRQ_ACCELERATOR & 1) {
        Accelerator_IRQHandler();
    }
}

_Noreturn void start_cpu(void);

void start_cpu(void)
{
    SWAP_CSR("csrrw", "mtvec", trap);
    SWAP_CSR("csrrw", ENABLED_LINES, 0);
    SWAP_CSR("csrrw", "mie", MIE_MEIE);
    SWAP_CSR("csrrs", "mstatus", MSTATUS_MIE);
    board_start();
}

/* WFI ends on an interrupt that mstatus holds back: Privileged Architecture, 3.3.3. */
void sleep_until(uint32_t lines)
{
    const uint32_t status = SWAP_CSR("csrrc", "mstatus", MSTATUS_MIE);
    const uint32_t enabled = SWAP_CSR("csrrs", ENABLED_LINES, lines);
    __asm__ volatile("wfi" ::: "memory");
    SWAP_CSR("csrrw", ENABLED_LINES, enabled);
    SWAP_CSR("csrrs", "mstatus", status & MSTATUS_MIE);
}

uint32_t board_cycles(void)
{
    return READ_CSR("mcycle");
}

const char board_timer[] = "mcycle";
