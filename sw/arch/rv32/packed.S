/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_packed_store
    addi sp, sp, -16
    sw ra, 0(sp)
    li a3, 4194304
    li a4, 8380417
    addi a2, a1, 1024
1:
    lw a5, 0(a1)
    lw a6, 4(a1)
    lw a7, 8(a1)
    lw t0, 12(a1)
    lw t1, 16(a1)
    lw t2, 20(a1)
    lw t3, 24(a1)
    lw t4, 28(a1)
    add t5, a5, a3
    srai t5, t5, 23
    add t6, a6, a3
    mul t5, t5, a4
    srai t6, t6, 23
    add ra, a7, a3
    sub a5, a5, t5
    mul t5, t6, a4
    srai t6, ra, 23
    add ra, t0, a3
    sub a6, a6, t5
    mul t5, t6, a4
    srai t6, ra, 23
    add ra, t1, a3
    sub a7, a7, t5
    mul t5, t6, a4
    srai t6, ra, 23
    add ra, t2, a3
    sub t0, t0, t5
    mul t5, t6, a4
    srai t6, ra, 23
    add ra, t3, a3
    sub t1, t1, t5
    mul t5, t6, a4
    srai t6, ra, 23
    add ra, t4, a3
    sub t2, t2, t5
    mul t5, t6, a4
    srai t6, ra, 23
    andi ra, t0, 255
    sub t3, t3, t5
    mul t5, t6, a4
    slli a5, a5, 8
    srli t6, t0, 8
    sub t4, t4, t5
    or a5, a5, ra
    sw a5, 0(a0)
    andi a5, t6, 255
    slli a6, a6, 8
    srli t0, t0, 16
    or a5, a6, a5
    sw a5, 4(a0)
    andi a5, t0, 255
    slli a6, a7, 8
    andi a7, t4, 255
    or a5, a6, a5
    sw a5, 8(a0)
    slli a5, t1, 8
    srli a6, t4, 8
    or a5, a5, a7
    sw a5, 12(a0)
    andi a5, a6, 255
    slli a6, t2, 8
    srli a7, t4, 16
    or a5, a6, a5
    sw a5, 16(a0)
    andi a5, a7, 255
    slli a6, t3, 8
    addi a1, a1, 32
    or a5, a6, a5
    sw a5, 20(a0)
    addi a0, a0, 24
    bne a1, a2, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_packed_store
function spicule_packed_load
1:
    lw a3, 0(a1)
    lw a4, 4(a1)
    lw a5, 8(a1)
    lw a6, 12(a1)
    lw a7, 16(a1)
    lw t0, 20(a1)
    andi t1, a3, 255
    andi t2, a4, 255
    slli t3, a5, 24
    slli t2, t2, 8
    srai t3, t3, 8
    or t1, t1, t2
    or t1, t1, t3
    srai a3, a3, 8
    srai a4, a4, 8
    srai a5, a5, 8
    sw a3, 0(a0)
    sw a4, 4(a0)
    sw a5, 8(a0)
    sw t1, 12(a0)
    andi a3, a6, 255
    andi a4, a7, 255
    slli a5, t0, 24
    slli a4, a4, 8
    srai a5, a5, 8
    or a3, a3, a4
    or a3, a3, a5
    srai a4, a6, 8
    srai a5, a7, 8
    srai a6, t0, 8
    sw a4, 16(a0)
    sw a5, 20(a0)
    sw a6, 24(a0)
    sw a3, 28(a0)
    addi a0, a0, 32
    addi a1, a1, 24
    addi a2, a2, -8
    bne a2, zero, 1b
    ret
end_function spicule_packed_load
function spicule_packed_multiply
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    li a3, 58728449
    li a4, 8380417
    addi a2, a0, 1024
1:
    lw a5, 0(a1)
    lw a6, 4(a1)
    lw a7, 8(a1)
    lw t0, 12(a1)
    lw t1, 16(a1)
    lw t2, 20(a1)
    andi t3, a6, 255
    slli t4, a7, 24
    andi t5, a5, 255
    slli t3, t3, 8
    srai a5, a5, 8
    lw t6, 0(a0)
    srai t4, t4, 8
    srai a6, a6, 8
    or t3, t5, t3
    srai a7, a7, 8
    mul t5, a5, t6
    lw ra, 4(a0)
    or t3, t3, t4
    mul t4, t5, a3
    mul t5, a6, ra
    lw s0, 8(a0)
    mulh a5, a5, t6
    mul t5, t5, a3
    mul t6, a7, s0
    lw s1, 12(a0)
    mulh t4, t4, a4
    mulh a6, a6, ra
    mul t6, t6, a3
    mul ra, t3, s1
    sub a5, a5, t4
    mulh t4, t5, a4
    andi t5, t1, 255
    sw a5, 0(a0)
    slli a5, t2, 24
    andi s2, t0, 255
    mulh a7, a7, s0
    mul ra, ra, a3
    slli t5, t5, 8
    srai t0, t0, 8
    lw s0, 16(a0)
    sub a6, a6, t4
    mulh t4, t6, a4
    srai a5, a5, 8
    srai t1, t1, 8
    sw a6, 4(a0)
    or a6, s2, t5
    srai t2, t2, 8
    mulh t3, t3, s1
    mul t5, t0, s0
    lw t6, 20(a0)
    sub a7, a7, t4
    mulh t4, ra, a4
    or a5, a6, a5
    sw a7, 8(a0)
    mul a6, t5, a3
    mul a7, t1, t6
    lw t5, 24(a0)
    sub t3, t3, t4
    sw t3, 12(a0)
    mulh t0, t0, s0
    mul a7, a7, a3
    mul t3, t2, t5
    lw t4, 28(a0)
    mulh a6, a6, a4
    mulh t1, t1, t6
    mul t3, t3, a3
    mul t6, a5, t4
    sub a6, t0, a6
    mulh a7, a7, a4
    sw a6, 16(a0)
    mulh a6, t2, t5
    mul t0, t6, a3
    sub a7, t1, a7
    mulh t1, t3, a4
    sw a7, 20(a0)
    mulh a5, a5, t4
    sub a6, a6, t1
    mulh a7, t0, a4
    sw a6, 24(a0)
    addi a1, a1, 24
    sub a5, a5, a7
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    addi sp, sp, 16
    ret
end_function spicule_packed_multiply
