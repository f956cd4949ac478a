/* The scale of arch/haetae.h: six multiplies a sample, whose addends bring the roundings. */
#include "arch/armv7m/function.inc"
#include "arch/haetae.h"

    .equ SIGNS_AT, 8 * POLY_N

y        .req r0
samples  .req r1
low      .req r2
high     .req r3
word1    .req r4
word2    .req r5
carry    .req r6
held     .req r6 @ the result, which waits for the next sample's loads
signs    .req r7
sum_low  .req r8
sum_high .req r9
factor0  .req r10
factor1  .req r11
factor2  .req r12
spare    .req lr

/* The frame: the address of the next word of signs, and the end of y. */
function spicule_haetae_scale
    ldm r2, {r2, r3, r12}
    push {r3-r11, lr}
    mov factor0, r2
    mov factor1, r3
    add r2, samples, #SIGNS_AT
    add r3, y, #4 * POLY_N
    push {r2, r3}
    mov sum_low, #0
    mov sum_high, #0
    .p2align 2
1:
    ldr r2, [sp]
    ldr signs, [r2], #4
    str r2, [sp]
    .set .Lat, 0
    .rept 32
        ldr low, [samples, #2 * .Lat]
        ldr high, [samples, #2 * .Lat + 4]
        .if .Lat
            str held, [y, #.Lat - 4]
        .endif
        umull spare, carry, low, factor0
        movs word1, #1 << 4
        umaal word1, carry, low, factor1
        movs word2, #1
        umaal word2, carry, low, factor2
        movs low, #0
        umlal word1, low, high, factor0
        umaal word2, low, high, factor1
        umaal low, carry, high, factor2
        add held, carry, low, lsr #31
        umlal sum_low, sum_high, held, held
        lsrs signs, #1
        it cs
        negcs held, held
        .set .Lat, .Lat + 4
    .endr
    ldr r2, [sp, #4]
    str held, [y, #.Lat - 4]
    adds y, #.Lat
    add samples, #2 * .Lat
    cmp y, r2
    bne 1b
    mov r0, sum_low
    mov r1, sum_high
    add sp, #8
    pop {r3-r11, pc}
end_function spicule_haetae_scale
