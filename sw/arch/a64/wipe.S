/* The erasing of arch/wipe.h, 64 bytes at a time. */
#include "arch/a64/function.inc"

/* x1 bytes from `pointer`. Leaves v0 as zeros, and the flags free of any secret. */
.macro erase pointer
    movi v0.2d, #0
    b 2f
1:
    stp q0, q0, [\pointer, #32]
    stp q0, q0, [\pointer], #64
2:
    subs x1, x1, #64
    b.hs 1b
    tbz x1, #5, 3f
    stp q0, q0, [\pointer], #32
3:
    tbz x1, #4, 4f
    str q0, [\pointer], #16
4:
    ands x1, x1, #15
    b.eq 6f
5:
    strb wzr, [\pointer], #1
    subs x1, x1, #1
    b.ne 5b
6:
.endm

function spicule_wipe
    erase x0
    ret
end_function spicule_wipe

function spicule_leave
    mov x3, sp
    add x1, x1, #15
    and x1, x1, #~15
    sub x2, x3, x1
    mov sp, x2
    erase x2
    mov sp, x3
    .irp number, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
        mov x\number, #0
    .endr
    .irp number, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
        movi v\number\().2d, #0
    .endr
    /* A call preserves only the low halves of these, and writing a low half clears the high. */
    .irp number, 8, 9, 10, 11, 12, 13, 14, 15
        fmov d\number, d\number
    .endr
    ret
end_function spicule_leave
