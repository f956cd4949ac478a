/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_plantard_multiply_769
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a4, 2792566
    li a5, 769
    addi a3, a0, 512
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    lh t0, 4(a1)
    lh t1, 6(a1)
    lh t2, 8(a1)
    lh t3, 10(a1)
    lh t4, 12(a1)
    lh t5, 14(a1)
    lw t6, 0(a2)
    lw ra, 4(a2)
    lw s0, 8(a2)
    mul s1, a6, t6
    mul a6, a6, ra
    mul ra, a7, s0
    mul a7, a7, t6
    lw t6, 12(a2)
    add ra, s1, ra
    add ra, ra, a4
    mulh ra, ra, a5
    add a6, a6, a7
    add a6, a6, a4
    sh ra, 0(a0)
    mulh a6, a6, a5
    lw a7, 16(a2)
    lw ra, 20(a2)
    sh a6, 2(a0)
    mul a6, t0, t6
    mul ra, t1, ra
    mul a7, t0, a7
    mul t0, t1, t6
    add a6, a6, ra
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, a7, t0
    add a7, a7, a4
    sh a6, 4(a0)
    mulh a6, a7, a5
    lw a7, 24(a2)
    lw t0, 28(a2)
    sh a6, 6(a0)
    lw a6, 32(a2)
    mul t1, t2, a7
    mul t0, t2, t0
    mul a6, t3, a6
    mul a7, t3, a7
    lw t2, 36(a2)
    add a6, t1, a6
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, t0, a7
    add a7, a7, a4
    sh a6, 8(a0)
    mulh a6, a7, a5
    lw a7, 40(a2)
    lw t0, 44(a2)
    sh a6, 10(a0)
    mul a6, t4, t2
    mul t0, t5, t0
    mul a7, t4, a7
    mul t1, t5, t2
    add a6, a6, t0
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, a7, t1
    add a7, a7, a4
    sh a6, 12(a0)
    mulh a6, a7, a5
    addi a1, a1, 16
    addi a2, a2, 48
    sh a6, 14(a0)
    addi a0, a0, 16
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_plantard_multiply_769
function spicule_plantard_multiply_3329
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a4, 645083
    li a5, 3329
    addi a3, a0, 512
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    lh t0, 4(a1)
    lh t1, 6(a1)
    lh t2, 8(a1)
    lh t3, 10(a1)
    lh t4, 12(a1)
    lh t5, 14(a1)
    lw t6, 0(a2)
    lw ra, 4(a2)
    lw s0, 8(a2)
    mul s1, a6, t6
    mul a6, a6, ra
    mul ra, a7, s0
    mul a7, a7, t6
    lw t6, 12(a2)
    add ra, s1, ra
    add ra, ra, a4
    mulh ra, ra, a5
    add a6, a6, a7
    add a6, a6, a4
    sh ra, 0(a0)
    mulh a6, a6, a5
    lw a7, 16(a2)
    lw ra, 20(a2)
    sh a6, 2(a0)
    mul a6, t0, t6
    mul ra, t1, ra
    mul a7, t0, a7
    mul t0, t1, t6
    add a6, a6, ra
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, a7, t0
    add a7, a7, a4
    sh a6, 4(a0)
    mulh a6, a7, a5
    lw a7, 24(a2)
    lw t0, 28(a2)
    sh a6, 6(a0)
    lw a6, 32(a2)
    mul t1, t2, a7
    mul t0, t2, t0
    mul a6, t3, a6
    mul a7, t3, a7
    lw t2, 36(a2)
    add a6, t1, a6
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, t0, a7
    add a7, a7, a4
    sh a6, 8(a0)
    mulh a6, a7, a5
    lw a7, 40(a2)
    lw t0, 44(a2)
    sh a6, 10(a0)
    mul a6, t4, t2
    mul t0, t5, t0
    mul a7, t4, a7
    mul t1, t5, t2
    add a6, a6, t0
    add a6, a6, a4
    mulh a6, a6, a5
    add a7, a7, t1
    add a7, a7, a4
    sh a6, 12(a0)
    mulh a6, a7, a5
    addi a1, a1, 16
    addi a2, a2, 48
    sh a6, 14(a0)
    addi a0, a0, 16
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_plantard_multiply_3329
