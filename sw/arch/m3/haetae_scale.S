/* The scale of arch/haetae.h without a long multiply. Both numbers are cut into halves of 16 bits.
 * Products at every second place lie side by side, so they add up along one chain of carries. Those
 * at odd places are summed first, and then moved onto the even ones. */
#include "arch/armv7m/function.inc"
#include "arch/haetae.h"

    .equ UNROLL, 4

even    .req r0 @ halves of the magnitude
odd     .req r2
samples .req r1
product .req r3
w0      .req r4
w1      .req r5
w2      .req r6
w3      .req r7
factor0 .req r8
factor1 .req r9
factor2 .req r10
factor3 .req r11
factor4 .req r12
factor5 .req lr

.macro load_half register, index
    ldrh \register, [samples, #2 * .Lat + 2 * \index]
.endm

/* MUL leaves the carry alone. A product has room for a small `extra`. */
.macro term instruction, word, a, b, extra
    mul product, \a, \b
    .ifnb \extra
        add product, product, #\extra
    .endif
    \instruction \word, \word, product
.endm

.macro move_down low, high
    lsr \low, \low, #16
    orr \low, \low, \high, lsl #16
.endm

/* Leaves the result in w3. */
.macro scale_one
    /* The words are at bits 16, 48, 80 and 112. */
    mul w1, even, factor1
    mul w2, even, factor3
    mul w3, even, factor5
    term adds, w1, odd, factor0
    term adcs, w2, odd, factor2
    term adcs, w3, odd, factor4
    load_half even, 0
    load_half odd, 1
    mul w0, even, factor1
    term adds, w1, even, factor3
    term adcs, w2, even, factor5
    adc w3, w3, #0
    term adds, w0, odd, factor0
    term adcs, w1, odd, factor2
    term adcs, w2, odd, factor4
    adc w3, w3, #0

    /* Now at bits 32, 64, 96 and 128. */
    mul product, even, factor0
    cmn product, w0, lsl #16
    move_down w0, w1
    move_down w1, w2
    move_down w2, w3
    lsr w3, w3, #16
    term adcs, w0, even, factor2, 16
    term adcs, w1, even, factor4, 1
    load_half even, 2
    term adcs, w2, odd, factor5
    adc w3, w3, #0
    term adds, w0, odd, factor1
    term adcs, w1, odd, factor3
    load_half odd, 3
    term adcs, w2, even, factor4
    adc w3, w3, #0
    term adds, w0, even, factor0
    term adcs, w1, even, factor2
    term adcs, w2, odd, factor3
    adc w3, w3, #0
    term adds, w1, odd, factor1
    adcs w2, w2, #1 << 31
    term adcs, w3, odd, factor5
.endm

/* In the second pass. */
y        .req r0
signs    .req r2
value    .req r3
high     .req r4
low      .req r5
held     .req r6
highs    .req r7 @ sums of the products of two parts of 14 bits
middles  .req r8
lows     .req r9
sum_low  .req r10
sum_high .req r11
y_end    .req r12

.macro add_to_sum part, shift
    adds sum_low, sum_low, \part, lsl #\shift
    adc sum_high, sum_high, \part, lsr #32 - \shift
.endm

/* The frame: the next y, and its end. */
function spicule_haetae_scale
    add r3, y, #4 * POLY_N
    push {r0, r3-r11, lr}
    .irp index, 0, 1, 2, 3, 4, 5
        ldrh factor\index, [r2, #2 * \index]
    .endr
    .p2align 2
1:
    .set .Lat, 0
    load_half even, 2
    load_half odd, 3
    .rept UNROLL
        scale_one
        ldr w0, [sp]
        .set .Lat, .Lat + 4
        .if .Lat < 4 * UNROLL
            load_half even, 2
            load_half odd, 3
        .else
            ldr w1, [sp, #4]
        .endif
        str w3, [w0, #.Lat - 4]
    .endr
    adds samples, #2 * .Lat
    adds w0, #.Lat
    str w0, [sp]
    cmp w0, w1
    bne 1b

    mov y_end, w1
    sub y, y_end, #4 * POLY_N
    mov sum_low, #0
    mov sum_high, #0
    .p2align 2
2:
    ldrh signs, [samples], #2
    movs highs, #0
    mov middles, #0
    mov lows, #0
    .set .Lat, 0
    .rept 16
        ldr value, [y, #.Lat]
        .if .Lat
            str held, [y, #.Lat - 4]
        .endif
        lsrs high, value, #14
        ubfx low, value, #0, #14
        mla highs, high, high, highs
        mla middles, high, low, middles
        mla lows, low, low, lows
        rors signs, signs, #1
        eor held, value, signs, asr #31
        adc held, held, #0
        .set .Lat, .Lat + 4
    .endr
    str held, [y, #.Lat - 4]
    adds sum_low, lows
    adc sum_high, sum_high, #0
    add_to_sum middles, 15
    add_to_sum highs, 28
    adds y, #.Lat
    cmp y, y_end
    bne 2b
    mov r0, sum_low
    mov r1, sum_high
    pop {r2-r11, pc}
end_function spicule_haetae_scale
