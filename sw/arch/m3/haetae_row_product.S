/* The row products of arch/haetae.h without long multiplies.
 *
 * `low` finds the sum S modulo 2^32, and `high` the sum with each entry's low byte left out. The
 * rest, S - 256 high, is under 7 * 255 * 2^20 < 2^31, so the two give it exactly.
 * As q = 1 + 252 * 256, x / 256 is (x >> 8) - 252 (x & 255) modulo q. */
#define RING_HAETAE
#include "arch/armv7m/row_product.inc"

    .equ UNROLL, 4

.macro bytes_first high, spare
    lsr \spare, low, #8
    mul low, low, \high
    mul \high, \spare, \high
.endm

/* The extended term's entry is an NTT's output. It folds to within 2^14 of [0, 2^16), as
 * 2^16 = 2^10 - 1. So |high| <= (6 * 252 + 320) 2^20 < 2^31. */
.macro bytes_next entry, v, high
    .if .Lform == EXTENDED && .Lterm == .Lstored
        asr minus_inverse, \entry, #16
        mls \entry, minus_inverse, modulus, \entry
    .endif
    mla low, \entry, \v, low
    asrs \entry, #8
    mla \high, \entry, \v, \high
.endm

.macro divide_by_256 x
    uxtb entry1, \x
    sub entry1, entry1, entry1, lsl #6
    asrs \x, #8
    add \x, \x, entry1, lsl #2
.endm

.macro bytes_reduce high
    sub low, low, \high, lsl #8
    divide_by_256 low
    add \high, low
    .rept 3
        divide_by_256 \high
    .endr
.endm

    .irp m, 3, 5, 6
        product spicule_haetae_row_product_\m, \m, PLAIN, bytes
        product spicule_haetae_extended_product_\m, \m, EXTENDED, bytes
    .endr
