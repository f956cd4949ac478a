/* Into and out of the form of arch/packed.h. */
#include "arch/armv7m/function.inc"
#include "arch/packed.h"

modulus .req lr

.macro centre x
    add r2, \x, #1 << 22
    asrs r2, #23
    mls \x, r2, modulus, \x
.endm

/* r0 words, r1 polynomial. */
function spicule_packed_store
    push {r4-r6, lr}
    load_constant modulus, POLY_Q
    add r12, r1, #4 * POLY_N
    .p2align 2
1:
    ldm r1!, {r3-r6}
    .irp x, r3, r4, r5, r6
        centre \x
    .endr
    lsrs r2, r6, #16
    bfi r2, r5, #8, #24
    str r2, [r0, #8]
    lsrs r2, r6, #8
    bfi r2, r4, #8, #24
    str r2, [r0, #4]
    bfi r6, r3, #8, #24
    str r6, [r0], #12
    cmp r1, r12
    bne 1b
    pop {r4-r6, pc}
end_function spicule_packed_store

.macro unpack_four first, second, third, at
    lsls r2, \third, #24
    bfi r2, \second, #16, #8
    bfi r2, \first, #8, #8
    .set .Lat, \at
    .irp word, \first, \second, \third, r2
        asrs \word, #8
        str \word, [r0, #.Lat]
        .set .Lat, .Lat + 4
    .endr
.endm

/* r0 coefficients, r1 words, r2 count. */
function spicule_packed_load
    push {r4-r7, lr}
    add r12, r0, r2, lsl #2
    .p2align 2
1:
    ldm r1!, {r3-r7, lr}
    unpack_four r3, r4, r5, 0
    unpack_four r6, r7, lr, 16
    adds r0, #32
    cmp r0, r12
    bne 1b
    pop {r4-r7, pc}
end_function spicule_packed_load
