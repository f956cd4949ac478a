/* The loop of arch/low.h. The includer defines the three macros that rounding.inc describes. */
#include "arch/armv7m/bits.inc"
#include "arch/armv7m/function.inc"
#include "arch/low.h"

low        .req r0
w          .req r1
high_word  .req r2
low_word   .req r7
bytes      .req r12
part_width .req lr @ 2 gamma2

/* The carry flag takes whether the high part is above 0 into the field. */
.macro coefficient x, parts, bits
    split r4, \x, \parts
    put_field bytes, high_word, r4, (.Lindex * \bits), \bits
    cmp r4, #1
    raised_low r4, \x
    adcs r4, r4
    put_field low, low_word, r4, (.Lindex * LOW_BITS), LOW_BITS
    .set .Lindex, .Lindex + 1
.endm

.macro low_split name, parts, bits
function \name
    add r3, w, #4 * POLY_N
    push {r3-r11, lr}
    load_constants \parts
    load_constant part_width, (POLY_Q - 1) / \parts
    mov bytes, w
    .p2align 2
1:
    .set .Lindex, 0
    .rept 16 / 2
        ldr r5, [w, #4 * .Lindex]
        ldr r6, [w, #4 * .Lindex + 4]
        coefficient r5, \parts, \bits
        coefficient r6, \parts, \bits
    .endr
    ldr r3, [sp]
    adds w, #4 * 16
    adds low, #16 * LOW_BITS / 8
    add bytes, #16 * \bits / 8
    cmp w, r3
    bne 1b
    pop {r3-r11, pc}
end_function \name
.endm

    low_split spicule_low_split_44, 44, 6
    low_split spicule_low_split_16, 16, 4
