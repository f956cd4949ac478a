/* arch/wipe.h. */
#include "arch/rv32/function.inc"

.macro zero_words base, count
    .set .Lat, 0
    .rept \count
        sw zero, .Lat(\base)
        .set .Lat, .Lat + 4
    .endr
.endm

/* a0 data, a1 length. */
function spicule_wipe
    add a1, a0, a1
    andi a2, a0, 3
    beqz a2, .Laligned
.Lunaligned:
    beq a0, a1, .Ldone
    sb zero, 0(a0)
    addi a0, a0, 1
    andi a2, a0, 3
    bnez a2, .Lunaligned
.Laligned:
    addi a2, a0, 256
    bltu a1, a2, .Llines
.Lblock:
    zero_words a0, 32
    addi a0, a0, 128
    addi a2, a0, 128
    bgeu a1, a2, .Lblock
.Llines:
    addi a2, a0, 32
    bltu a1, a2, .Lwords
.Lline:
    zero_words a0, 8
    addi a0, a0, 32
    addi a2, a0, 32
    bgeu a1, a2, .Lline
.Lwords:
    andi a2, a1, -4
    bgeu a0, a2, .Lbytes
.Lword:
    sw zero, 0(a0)
    addi a0, a0, 4
    bltu a0, a2, .Lword
.Lbytes:
    bne a0, a1, .Lunaligned_end
.Ldone:
    ret
.Lunaligned_end:
    sb zero, 0(a0)
    addi a0, a0, 1
    bne a0, a1, .Lunaligned_end
    ret
end_function spicule_wipe

/* a0 status, a1 depth. The stack pointer goes down first: memory below it is not ours. */
function spicule_leave
    mv a2, sp
    sub a1, sp, a1
1:
    addi sp, sp, -128
    zero_words sp, 32
    bltu a1, sp, 1b
    mv sp, a2
    .irp register, a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6
        li \register, 0
    .endr
    ret
end_function spicule_leave
