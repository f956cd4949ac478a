/* Functions that behave and misbehave in known ways, for the harness's own tests. */
#include <stddef.h>
#include <stdint.h>

int probe_weigh(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j, int k, int l)
{
    return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j + 11 * k +
           12 * l;
}

const uint8_t *probe_address(const uint8_t *buffer) { return buffer; }

void probe_invert(uint8_t *buffer, ptrdiff_t index) { buffer[index] ^= 0xFF; }

void probe_spill(uint8_t value)
{
    volatile uint8_t spilled[400];
    for (size_t i = 0; i < sizeof spilled; i++) {
        spilled[i] = value;
    }
}

#ifdef __thumb__
__attribute__((naked)) void probe_clobber(void) { __asm__("movs r5, #0\n bx lr"); }

__attribute__((naked)) void probe_ten_additions(void)
{
    __asm__(".rept 10\n adds r0, r0, r1\n .endr\n bx lr");
}

void probe_fault(void) { __builtin_trap(); }
#endif
