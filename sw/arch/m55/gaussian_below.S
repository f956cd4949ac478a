/* spicule_gaussian_below_tail(), with a tile's four bits in the lanes. The gathers' offsets come
 * from the table alone. */
#include "arch/armv7m/function.inc"
#include "arch/gaussian_slices.h"

rest       .req r0
in_row     .req r1
in_columns .req r2
sets       .req r3
row        .req r4
counts     .req r5
below      .req r6
tiles      .req r7
word       .req r12

/* Where the two differ, the tail's bit decides. */
.macro compare_bit tail, bit
    eor word, below, \tail
    eors \bit, \tail
    and word, word, \bit
    eor below, below, word
.endm

/* The frame holds the tails. A row's sets are loaded a round early, since a gather needs them so. */
function spicule_gaussian_below_tail
    push {r4-r8, lr}
    sub sp, #16 * TILES
    mov r8, sp
    load_address sets, spicule_gaussian_sliced_tails
    load_address counts, spicule_gaussian_rows_in_tile
    movs tiles, #TILES
    vldrb.u32 q1, [sets], #4
1:
    ldrb lr, [counts], #1
    mov row, in_row
    vmov.i32 q0, #0
    vmov.i32 q3, #0
    .p2align 2
2:
    ldr word, [row], #4
    vorr q0, q0, q3
    vldrw.u32 q2, [in_columns, q1, uxtw #2]
    vdup.32 q3, word
    vldrb.u32 q1, [sets], #4
    vand q3, q3, q2
    le lr, 2b
    subs tiles, #1
    vorr q0, q0, q3
    vstrw.32 q0, [r8], #16
    bne 1b

    mov r8, sp
    movs below, #0
    mov lr, #2 * TILES
    .p2align 2
3:
    ldrd r1, r2, [r8], #8
    ldrd r3, r4, [rest], #8
    compare_bit r1, r3
    compare_bit r2, r4
    le lr, 3b
    mov r0, below
    add sp, #16 * TILES
    pop {r4-r8, pc}
end_function spicule_gaussian_below_tail
