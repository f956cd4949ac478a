/* The passes of arch/single.h. A word's two sums are stored after the next word's runs of loads, where
 * a store takes no cycle. */
#include "arch/armv7m/function.inc"
#include "arch/single.h"

    .equ HALF, 4 * SINGLE_WORDS
    .equ STEP, 4 * 16

sums  .req r0
whole .req r4
high  .req r5
/* r1 to r3 hold three rows' words, and r8 to r12 and lr point at the rows. */
next_whole .req r6
next_high  .req r7

.macro load_three a, b, c
    ldr r1, [\a, #.Lat]
    ldr r2, [\b, #.Lat]
    ldr r3, [\c, #.Lat]
.endm

.macro split value, whole, high
    add \whole, \value
    and \value, #0xf0f0f0f0
    add \high, \high, \value, lsr #4
.endm

/* For eta = 2 three rows fit in a nibble, so they are added before they are split. */
.macro add_three eta, whole, high
    .if \eta == 2
        add r1, r2
        add r1, r3
    .else
        split r2, \whole, \high
        split r3, \whole, \high
    .endif
    split r1, \whole, \high
.endm

.macro word count, eta, whole, high, previous_whole, previous_high
    ldr \whole, [sums, #.Lat]
    ldr \high, [sums, #HALF + .Lat]
    load_three r8, r9, r10
    .if .Lat
        str \previous_whole, [sums, #.Lat - 4]
        .if \count == 3
            str \previous_high, [sums, #HALF + .Lat - 4]
        .endif
    .endif
    add_three \eta, \whole, \high
    .if \count == 6
        load_three r11, r12, lr
        .if .Lat
            str \previous_high, [sums, #HALF + .Lat - 4]
        .endif
        add_three \eta, \whole, \high
    .endif
    .set .Lat, .Lat + 4
.endm

.macro pass name, count, eta, pointers:vararg
function \name
    add r3, sums, #HALF
    push {r3-r11, lr}
    ldm r1, {\pointers}
    .p2align 2
1:
    .set .Lat, 0
    .rept STEP / 8
        word \count, \eta, whole, high, next_whole, next_high
        word \count, \eta, next_whole, next_high, whole, high
    .endr
    ldr r1, [sp]
    str next_whole, [sums, #STEP - 4]
    str next_high, [sums, #HALF + STEP - 4]
    .irp pointer, sums, \pointers
        add \pointer, #STEP
    .endr
    cmp sums, r1
    bne 1b
    pop {r3-r11, pc}
end_function \name
.endm

    .irp eta, 2, 4
        pass spicule_single_add_3_eta_\eta, 3, \eta, r8, r9, r10
        pass spicule_single_add_6_eta_\eta, 6, \eta, r8, r9, r10, r11, r12, lr
    .endr
