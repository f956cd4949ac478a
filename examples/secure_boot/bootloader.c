/* Starts the application only if its ML-DSA-44 signature is valid. */
#include "board.h"
#include "print.h"
#include "slot.h"

#define VTOR (*(volatile uint32_t *)0xe000ed08)

static const uint8_t context[] = "boot";
extern const uint8_t public_key[SPICULE_MLDSA44_PK_BYTES];

static _Noreturn void start(const uint32_t *vectors)
{
    VTOR = (uint32_t)vectors;
    __asm__ volatile("dsb\n isb\n msr msp, %0\n bx %1" ::"r"(vectors[0]), "r"(vectors[1]) : "memory");
    __builtin_unreachable();
}

int main(void)
{
    /* Nothing has vouched for the length yet, and erased flash reads as the largest. */
    const uint32_t length = SLOT->length;
    if (length > LONGEST_APPLICATION) {
        board_print("boot: refused, as the slot holds no image\n");
        return 1;
    }
    const uint32_t begun = board_cycles();
    const int status =
        spicule_mldsa44_verify(SLOT->signature, sizeof SLOT->signature, SLOT->application, length,
                               context, sizeof context - 1, public_key);
    const uint32_t cycles = board_cycles() - begun;
    if (status != SPICULE_OK) { /* A failed accelerator is no reason to start it either. */
        print_signed("boot: refused with status ", status);
        board_print("\n");
        return 1;
    }
    print_unsigned("boot: verified ", length);
    print_unsigned(" bytes in ", cycles);
    board_print(" cycles\n");
    start((const uint32_t *)SLOT->application);
}
