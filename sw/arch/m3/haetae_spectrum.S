/* The spectrum of arch/haetae.h without a long multiply, one stage to a pass. */
#include "arch/armv7m/haetae_twist.inc"

upper     .req r0
lower     .req r2
high_re   .req r3
low_re    .req r4
high_im   .req r5
low_im    .req r6
t_re      .req r7
t_im      .req r8
other     .req r9

/* Twice the rounded product, or one more. The carry is set, and brings the rounding. */
.macro doubled_product out, part, root
    mul spare, low_\part, \root
    mul \out, high_\part, \root
    adc \out, \out, spare, asr #15
.endm

.macro butterfly at
    ldr low_re, [lower, #\at]
    ldr low_im, [lower, #IMAGINARY + \at]
    ldr w_re, [table, #2 * \at]
    ldr w_im, [table, #2 * \at + 4]
    .irp part, re, im
        asr high_\part, low_\part, #15
        ubfx low_\part, low_\part, #0, #15
    .endr
    doubled_product t_re, re, w_re
    doubled_product other, im, w_im
    asr t_re, t_re, #1
    sub t_re, t_re, other, asr #1
    doubled_product t_im, re, w_im
    doubled_product other, im, w_re
    asr t_im, t_im, #1
    add t_im, t_im, other, asr #1
    ldr low_re, [upper, #\at]
    ldr low_im, [upper, #IMAGINARY + \at]
    .irp part, re, im
        add high_\part, low_\part, t_\part
        sub low_\part, low_\part, t_\part
    .endr
    str high_re, [upper, #\at]
    str high_im, [upper, #IMAGINARY + \at]
    str low_re, [lower, #\at]
    str low_im, [lower, #IMAGINARY + \at]
.endm

/* With x = 2^16 high + low, its square over 2^16 is high (x + low) + low^2 / 2^16. */
.macro add_square total, x
    uxth low_re, \x
    asrs high_re, \x, #16
    add \x, \x, low_re
    mla \total, high_re, \x, \total
    muls low_re, low_re, low_re
    add low_re, low_re, #1 << 15
    add \total, \total, low_re, lsr #16
.endm

/* The frame: the end of the real parts, and the bytes that a stage spans. */
function spicule_haetae_spectrum_add
    push {r2-r12, lr}
    twist_pass
    load_address table, .Lroots_by_stage
    mov other, #16
.Lstage:
    str other, [sp, #4]
.Lblock:
    add lower, upper, other
    mov limit, lower
    cmp limit, upper
    .p2align 2
1:
    .irp at, 0, 4, 8, 12
        butterfly \at
    .endr
    adds upper, #16
    adds lower, #16
    adds table, #32
    cmp limit, upper
    bne 1b
    ldr other, [sp, #4]
    ldr spare, [sp]
    mov upper, lower
    sub table, table, other, lsl #1
    cmp upper, spare
    bne .Lblock
    add table, table, other, lsl #1
    sub upper, #IMAGINARY
    lsl other, other, #1
    cmp other, #IMAGINARY
    bne .Lstage

    .p2align 2
2:
    .irp at, 0, 4, 8, 12
        ldr t_re, [upper, #\at]
        ldr t_im, [upper, #IMAGINARY + \at]
        ldr other, [upper, #POWER + \at]
        add_square other, t_re
        add_square other, t_im
        str other, [upper, #POWER + \at]
    .endr
    adds upper, #16
    cmp upper, spare
    bne 2b
    pop {r2-r12, pc}
end_function spicule_haetae_spectrum_add

    .section .rodata.spicule_haetae_spectrum_add, "a", %progbits
    .p2align 2
#include "arch/m3/haetae_roots.inc"
