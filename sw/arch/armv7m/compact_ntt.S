/* The transforms of arch/compact_ntt.h: four passes of two layers, with Montgomery's reduction. */
#include "arch/armv7m/function.inc"
#include "arch/ring.h"

poly          .req r0
outers        .req r1 @ block b of a pass takes twiddle b, and then 2b and 2b + 1
inners        .req r2
xa            .req r3
xb            .req r4
xc            .req r5
xd            .req r6
groups_left   .req r7
low           .req r8
outer         .req r9
even          .req r10
odd           .req r11
modulus       .req r12
minus_inverse .req lr
#include "arch/armv7m/montgomery.inc"

/* Changes xa. */
.macro multiply x, twiddle
    smull low, \x, \x, \twiddle
    reduce low, \x, xa
.endm

/* x, y = x + y, x - y. */
.macro sum_and_difference x, y
    adds \x, \y
    sub \y, \x, \y, lsl #1
.endm

/* x, y = x + y, y - x. */
.macro sum_and_rise x, y
    subs \y, \x
    add \x, \y, \x, lsl #1
.endm

.macro forward_twiddles
    ldr outer, [outers], #4
    ldrd even, odd, [inners], #8
.endm

.macro forward_group stride
    ldr xb, [poly, #\stride]
    ldr xc, [poly, #2 * \stride]
    ldr xd, [poly, #3 * \stride]
    multiply xc, outer
    multiply xd, outer
    sum_and_difference xb, xd
    multiply xb, even
    multiply xd, odd
    ldr xa, [poly]
    sum_and_difference xa, xc
    sum_and_difference xa, xb
    sum_and_difference xc, xd
    str xa, [poly]
.endm

.macro inverse_twiddles
    ldr outer, [outers, #-4]!
    ldrd even, odd, [inners, #-8]!
.endm

/* Only the first output grows, fourfold in a pass, and 256q < 2^31. */
.macro inverse_group stride
    ldr xa, [poly]
    ldr xb, [poly, #\stride]
    ldr xc, [poly, #2 * \stride]
    ldr xd, [poly, #3 * \stride]
    sum_and_rise xa, xb
    sum_and_rise xc, xd
    sum_and_rise xa, xc
    str xa, [poly]
    multiply xb, odd
    multiply xd, even
    sum_and_rise xb, xd
    multiply xc, outer
    multiply xd, outer
.endm

/* On groups whose members lie `stride` bytes apart. */
.macro pass direction, stride
    movs groups_left, #POLY_N / 4
1:
    \direction\()_twiddles
2:
    \direction\()_group \stride
    str xb, [poly, #\stride]
    str xc, [poly, #2 * \stride]
    str xd, [poly, #3 * \stride]
    .if \stride == 4
        adds poly, #16
        subs groups_left, #1
    .else
        adds poly, #4
        subs groups_left, #1
        tst groups_left, #\stride / 4 - 1
        bne 2b
        add poly, #3 * \stride
        cmp groups_left, #0
    .endif
    bne 1b
    sub poly, #4 * POLY_N
.endm

.macro enter
    push {r4-r11, lr}
    load_modulus
    load_address xa, spicule_compact_constants
.endm

function spicule_compact_ntt
    enter
    ldr inners, [xa]
    adds inners, #4
    .irp stride, 256, 64, 16, 4
        mov outers, inners
        add inners, #1024 / \stride
        pass forward, \stride
    .endr
    pop {r4-r11, pc}
end_function spicule_compact_ntt

function spicule_compact_invntt
    enter
    ldr outers, [xa]
    add outers, #4 * POLY_N
    .irp stride, 4, 16, 64, 256
        mov inners, outers
        sub outers, #2048 / \stride
        pass inverse, \stride
    .endr
    load_address xa, spicule_compact_constants
    ldr outer, [xa, #4]
    movs groups_left, #POLY_N / 2
1:
    ldm poly, {xb, xc}
    multiply xb, outer
    multiply xc, outer
    stm poly!, {xb, xc}
    subs groups_left, #1
    bne 1b
    pop {r4-r11, pc}
end_function spicule_compact_invntt
