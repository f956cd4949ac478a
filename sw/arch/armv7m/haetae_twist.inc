/* The spectrum's twist, and its two stages that multiply by 1 and by -i. */
#include "arch/armv7m/function.inc"
#include "arch/haetae.h"

    .equ IMAGINARY, 4 * POLY_N
    .equ POWER, 8 * POLY_N

point .req r0
table .req r1
re0   .req r2
im0   .req r3
re1   .req r4
im1   .req r5
re2   .req r6
im2   .req r7
re3   .req r8
im3   .req r9
w_re  .req r10
w_im  .req r11
spare .req r12
limit .req lr
input .req lr

/* Points `sum` and `difference` from coefficients j and j + 128, whose roots are w and -i w. */
.macro twist_pair sum, difference, offset
    ldr w_re, [table], #4
    ldr w_im, [table], #4
    ldr im\difference, [input, #\offset]
    ldr spare, [input, #\offset + 2 * POLY_N]
    mul re\difference, im\difference, w_re
    mul im\difference, im\difference, w_im
    mla re\sum, spare, w_im, re\difference
    mls re\difference, spare, w_im, re\difference
    mls im\sum, spare, w_re, im\difference
    mla im\difference, spare, w_re, im\difference
.endm

.macro store_sum_and_difference a, b, sum_at, difference_at
    add spare, \a, \b
    sub \a, \a, \b
    str spare, [point, #\sum_at]
    str \a, [point, #\difference_at]
.endm

/* Takes the arguments, and leaves the first in r0. The word at sp becomes the end of the real parts. */
.macro twist_pass
    add r3, point, #IMAGINARY
    str r3, [sp]
    mov input, r1
    load_address table, .Ltwists
    .p2align 2
1:
    twist_pair 0, 1, 0
    twist_pair 2, 3, POLY_N
    ldr point, [sp]
    ldr w_re, [table], #4 @ where the group goes, from the end of the real parts
    add point, w_re
    adds input, #4
    store_sum_and_difference re0, re2, 0, 8
    store_sum_and_difference im0, im2, IMAGINARY, (IMAGINARY + 8)
    store_sum_and_difference re1, im3, 4, 12
    store_sum_and_difference im1, re3, (IMAGINARY + 12), (IMAGINARY + 4)
    cmn w_re, #16
    bne 1b
    sub point, #IMAGINARY - 16
    .pushsection .rodata.spicule_haetae_spectrum_add, "a", %progbits
    .p2align 2
#include "arch/armv7m/haetae_twists.inc"
    .popsection
.endm
