/* arch/wipe.h. */
#include "arch/armv7m/function.inc"
#include "common/profile.h"

/* r0 data, r1 length. Single stores, since a run of them takes a cycle a word. */
function spicule_wipe
    movs r2, #0
    cbz r1, .Ldone
.Lunaligned:
    lsls r3, r0, #30
    beq .Laligned
    strb r2, [r0], #1
    subs r1, #1
    bne .Lunaligned
    bx lr
.Laligned:
    subs r1, #64
    blo .Lwords
.Lblock:
    .set .Lat, 0
    .rept 16
        str r2, [r0, #.Lat]
        .set .Lat, .Lat + 4
    .endr
    adds r0, #64
    subs r1, #64
    bhs .Lblock
.Lwords:
    adds r1, #64 - 4
    blo .Lbytes
.Lword:
    str r2, [r0], #4
    subs r1, #4
    bhs .Lword
.Lbytes:
    adds r1, #4
    bne .Lbyte
.Ldone:
    bx lr
.Lbyte:
    strb r2, [r0], #1
    subs r1, #1
    bne .Lbyte
    bx lr
end_function spicule_wipe

/* r0 status, r1 depth. The stack pointer goes down with the zeros, so a stack limit still holds. */
function spicule_leave
    mov r12, sp
    movs r2, #0
#if SPICULE_MEMORY == SPICULE_MEMORY_SMALL /* Whole blocks would take up to 120 bytes more. */
    movs r3, #0
    adds r1, #7
    bic r1, #7
2:
    tst r1, #127
    beq 1f
    push {r2, r3}
    subs r1, #8
    b 2b
#endif
    .p2align 2
1:
    sub sp, #128
    .set .Lat, 0
    .rept 32
        str r2, [sp, #.Lat]
        .set .Lat, .Lat + 4
    .endr
    subs r1, #128
    bgt 1b
    mov sp, r12
    movs r1, #0
    movs r3, #0
    mov r12, r2
    bx lr
end_function spicule_leave
