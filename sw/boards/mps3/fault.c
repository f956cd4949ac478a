/* Reports a fault or an unexpected exception, and halts. */
#include "boards/fault_causes.h"
#include "boards/print.h"
#include "mps3.h"

#define CFSR_MMFAR_VALID (1u << 7)
#define CFSR_IMPRECISE (1u << 10)
#define CFSR_BFAR_VALID (1u << 15)
#define CFSR_NO_FRAME (1u << 4 | 1u << 12 | 1u << 20) /* stacking failed, or would overflow */
#define HFSR_VECTOR_TABLE (1u << 1)
#define HFSR_FORCED (1u << 30)

extern uint32_t board_stack_bottom[];

static void print_if(uint32_t condition, const char *text)
{
    if (condition) {
        board_print("\n        ");
        board_print(text);
    }
}

static void print_frame(const uint32_t *frame)
{
    static const char *const names[] = {"\n  r0    ", "\n  r1    ", "\n  r2    ", "\n  r3    ",
                                        "\n  r12   ", "\n  lr    ", "\n  pc    ", "\n  xpsr  "};
    print_hex("\nStack frame at ", (uint32_t)(uintptr_t)frame);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        print_hex(names[i], frame[i]);
    }
}

static void print_status(void)
{
    const uint32_t status = CFSR, hard = HFSR;
    print_hex("\nFault registers\n  CFSR  ", status);
    for (size_t i = 0; i < sizeof causes / sizeof causes[0]; i++) {
        print_if(status & causes[i].bits, causes[i].text);
    }
    print_if(status & CFSR_IMPRECISE, "imprecise: the access came before pc");
    print_hex("\n  HFSR  ", hard);
    print_if(hard & HFSR_FORCED, "escalated to HardFault");
    print_if(hard & HFSR_VECTOR_TABLE, "the vector table could not be read");
    if (status & CFSR_MMFAR_VALID) {
        print_hex("\n  MMFAR ", MMFAR);
    }
    if (status & CFSR_BFAR_VALID) {
        print_hex("\n  BFAR  ", BFAR);
    }
}

__attribute__((used)) static _Noreturn void report(const uint32_t *frame, uint32_t exception)
{
    const bool has_frame = !(CFSR & CFSR_NO_FRAME);
    if (link_is_open()) {
        /* Registers and memory may hold the host's private key. */
        link_report_fault(cause_of(exception), has_frame ? frame[STACKED_PC] : 0);
        for (volatile uint32_t *word = board_stack_bottom; word < board_bss_end; word++) {
            *word = 0;
        }
    } else {
        print_unsigned("\nException ", exception);
        board_print(": ");
        board_print(cause_of(exception));
        if (has_frame) {
            print_frame(frame);
        }
        print_status();
        board_print("\nHalted.\n");
    }
    for (;;) {
        __asm__ volatile("wfi");
    }
}

__attribute__((naked)) void board_fault(void)
{
    __asm__("movs r0, #0\n"
            "msr msplim, r0\n"
            BRANCH_TO_REPORT);
}
