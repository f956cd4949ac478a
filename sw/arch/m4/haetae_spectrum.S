/* The spectrum of arch/haetae.h, in four passes of two stages. The last keeps only the power.
 *
 * SMMULR rounds at bit 32, so a root is stored times 2^14 and its factor is shifted by 2. */
#include "arch/armv7m/haetae_twist.inc"

/* Leaves a + w b in b, and a - w b in a. */
.macro butterfly a, b
    lsls re\b, #2
    lsls im\b, #2
    smmulr spare, im\b, w_im
    smmlar im\b, im\b, w_re, im\a
    smmlar im\b, re\b, w_im, im\b
    smmlar re\b, re\b, w_re, re\a
    sub re\b, spare
    rsb im\a, im\b, im\a, lsl #1
    rsb re\a, re\b, re\a, lsl #1
.endm

.macro store_point n, at
    str re\n, [point, #\at]
    str im\n, [point, #\at + IMAGINARY]
.endm

.macro add_square x
    smull spare, \x, \x, \x
    lsrs spare, #16
    adc w_re, w_re, spare
    add w_re, w_re, \x, lsl #16
.endm

.macro add_power n, at
    ldr w_re, [point, #\at + POWER]
    add_square re\n
    add_square im\n
    str w_re, [point, #\at + POWER]
.endm

/* Two stages on four points that lie `stride` bytes apart. Macro `finish` takes each result. */
.macro group index, stride, finish
    .set .Lat, 4 * \index
    .set .Lroots, 24 * \index
    .irp n, 0, 1, 2, 3
        ldr re\n, [point, #.Lat + \n * \stride]
        ldr im\n, [point, #.Lat + \n * \stride + IMAGINARY]
    .endr
    ldr w_re, [table, #.Lroots]
    ldr w_im, [table, #.Lroots + 4]
    butterfly 0, 1
    butterfly 2, 3
    ldr w_re, [table, #.Lroots + 8]
    ldr w_im, [table, #.Lroots + 12]
    butterfly 1, 3
    ldr w_re, [table, #.Lroots + 16]
    ldr w_im, [table, #.Lroots + 20]
    butterfly 0, 2
    \finish 3, .Lat
    \finish 2, (.Lat + \stride)
    \finish 1, (.Lat + 2 * \stride)
    \finish 0, (.Lat + 3 * \stride)
.endm

/* The groups of a block have roots of their own. The word at sp is the end of the real parts. */
.macro pass stride, unroll, finish
    .p2align 2
1:
    add limit, point, #\stride
2:
    .set .Lgroup, 0
    .rept \unroll
        group .Lgroup, \stride, \finish
        .set .Lgroup, .Lgroup + 1
    .endr
    adds table, #24 * \unroll
    adds point, #4 * \unroll
    cmp point, limit
    bne 2b
    .if 4 * \stride < IMAGINARY
        ldr limit, [sp]
        add point, #3 * \stride
        sub table, #6 * \stride
        cmp point, limit
        bne 1b
        sub point, #IMAGINARY
        add table, #6 * \stride
    .endif
.endm

function spicule_haetae_spectrum_add
    push {r3-r11, lr}
    twist_pass
    load_address table, .Lroots_by_pass
    pass 16, 4, store_point
    pass 64, 2, store_point
    pass 256, 2, add_power
    pop {r3-r11, pc}
end_function spicule_haetae_spectrum_add

    .section .rodata.spicule_haetae_spectrum_add, "a", %progbits
    .p2align 2
#include "arch/m4/haetae_roots.inc"
