/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_plantard_sum_within
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    li a4, 1
    addi a5, a0, 1024
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    lh t0, 4(a1)
    lh t1, 6(a1)
    lh t2, 8(a1)
    lh t3, 10(a1)
    lh t4, 12(a1)
    lh t5, 14(a1)
    lw t6, 0(a0)
    lw ra, 4(a0)
    lw s0, 8(a0)
    add t6, t6, a2
    add a6, t6, a6
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, ra, a2
    add a6, a6, a7
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, s0, a2
    add a6, a6, t0
    sltu a6, a6, a3
    and a4, a4, a6
    lw a6, 12(a0)
    lw a7, 16(a0)
    lw t0, 20(a0)
    add a6, a6, a2
    add a6, a6, t1
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, a7, a2
    add a6, a6, t2
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, t0, a2
    add a6, a6, t3
    sltu a6, a6, a3
    and a4, a4, a6
    lw a6, 24(a0)
    lw a7, 28(a0)
    addi a1, a1, 16
    add a6, a6, a2
    add a6, a6, t4
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, a7, a2
    add a6, a6, t5
    sltu a6, a6, a3
    and a4, a4, a6
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    lw ra, 0(sp)
    lw s0, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_plantard_sum_within
function spicule_plantard_subtract_within
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    li a4, 1
    addi a5, a0, 1024
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    lh t0, 4(a1)
    lh t1, 6(a1)
    lh t2, 8(a1)
    lh t3, 10(a1)
    lh t4, 12(a1)
    lh t5, 14(a1)
    lw t6, 0(a0)
    lw ra, 4(a0)
    lw s0, 8(a0)
    add t6, t6, a2
    sub a6, t6, a6
    sw a6, 0(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, ra, a2
    sub a6, a6, a7
    sw a6, 4(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, s0, a2
    sub a6, a6, t0
    sw a6, 8(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    lw a6, 12(a0)
    lw a7, 16(a0)
    lw t0, 20(a0)
    add a6, a6, a2
    sub a6, a6, t1
    sw a6, 12(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, a7, a2
    sub a6, a6, t2
    sw a6, 16(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, t0, a2
    sub a6, a6, t3
    sw a6, 20(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    lw a6, 24(a0)
    lw a7, 28(a0)
    addi a1, a1, 16
    add a6, a6, a2
    sub a6, a6, t4
    sw a6, 24(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    add a6, a7, a2
    sub a6, a6, t5
    sw a6, 28(a0)
    sltu a6, a6, a3
    and a4, a4, a6
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    lw ra, 0(sp)
    lw s0, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_plantard_subtract_within
