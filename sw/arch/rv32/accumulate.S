/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_packed_product
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a4, 58728449
    li a5, 8380417
1:
    lw a6, 0(a1)
    lw a7, 4(a1)
    lw t0, 8(a1)
    lw t1, 12(a1)
    lw t2, 16(a1)
    lw t3, 20(a1)
    lw t4, 24(a1)
    lw t5, 28(a1)
    lw t6, 0(a2)
    lw ra, 4(a2)
    lw s0, 8(a2)
    mul s1, a6, t6
    mulh a6, a6, t6
    mul t6, a7, ra
    mul s1, s1, a4
    mulh a7, a7, ra
    mul t6, t6, a4
    mulh ra, s1, a5
    mul s1, t0, s0
    mulh t6, t6, a5
    sub a6, a6, ra
    mul ra, s1, a4
    sub a7, a7, t6
    mulh t0, t0, s0
    mulh t6, ra, a5
    lw ra, 12(a2)
    lw s0, 16(a2)
    sub t0, t0, t6
    mul t6, t1, ra
    mulh t1, t1, ra
    mul ra, t2, s0
    mul t6, t6, a4
    mulh t2, t2, s0
    mul ra, ra, a4
    mulh t6, t6, a5
    lw s0, 20(a2)
    mulh ra, ra, a5
    sub t1, t1, t6
    mul t6, t3, s0
    sub t2, t2, ra
    mulh t3, t3, s0
    mul t6, t6, a4
    lw ra, 24(a2)
    lw s0, 28(a2)
    mulh t6, t6, a5
    mul s1, t4, ra
    mulh t4, t4, ra
    sub t3, t3, t6
    mul t6, s1, a4
    mul ra, t5, s0
    mulh t5, t5, s0
    mulh t6, t6, a5
    mul ra, ra, a4
    andi s0, t1, 255
    sub t4, t4, t6
    mulh t6, ra, a5
    slli a6, a6, 8
    srli ra, t1, 8
    sub t5, t5, t6
    or a6, a6, s0
    sw a6, 0(a0)
    andi a6, ra, 255
    slli a7, a7, 8
    srli t1, t1, 16
    or a6, a7, a6
    sw a6, 4(a0)
    andi a6, t1, 255
    slli a7, t0, 8
    andi t0, t5, 255
    or a6, a7, a6
    sw a6, 8(a0)
    slli a6, t2, 8
    srli a7, t5, 8
    or a6, a6, t0
    sw a6, 12(a0)
    andi a6, a7, 255
    slli a7, t3, 8
    srli t0, t5, 16
    or a6, a7, a6
    sw a6, 16(a0)
    andi a6, t0, 255
    slli a7, t4, 8
    addi a1, a1, 32
    or a6, a7, a6
    sw a6, 20(a0)
    addi a0, a0, 24
    addi a2, a2, 32
    addi a3, a3, -8
    bne a3, zero, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_packed_product
function spicule_packed_accumulate
    addi sp, sp, -48
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    li a4, 58728449
    li a5, 8380417
    li a6, 4194304
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    lw t3, 16(a1)
    lw t4, 20(a1)
    lw t5, 24(a1)
    lw t6, 28(a1)
    lw ra, 0(a2)
    lw s0, 4(a2)
    lw s1, 8(a2)
    mul s2, a7, ra
    mulh a7, a7, ra
    mul ra, t0, s0
    mul s2, s2, a4
    mulh t0, t0, s0
    mul ra, ra, a4
    mulh s0, s2, a5
    mul s2, t1, s1
    mulh ra, ra, a5
    sub a7, a7, s0
    mul s0, s2, a4
    sub t0, t0, ra
    mulh t1, t1, s1
    mulh ra, s0, a5
    lw s0, 12(a2)
    lw s1, 16(a2)
    sub t1, t1, ra
    mul ra, t2, s0
    mulh t2, t2, s0
    mul s0, t3, s1
    mul ra, ra, a4
    mulh t3, t3, s1
    mul s0, s0, a4
    mulh ra, ra, a5
    lw s1, 20(a2)
    mulh s0, s0, a5
    sub t2, t2, ra
    mul ra, t4, s1
    sub t3, t3, s0
    mulh t4, t4, s1
    mul ra, ra, a4
    lw s0, 24(a2)
    lw s1, 28(a2)
    mulh ra, ra, a5
    mul s2, t5, s0
    mulh t5, t5, s0
    sub t4, t4, ra
    mul ra, s2, a4
    mul s0, t6, s1
    mulh t6, t6, s1
    mulh ra, ra, a5
    mul s0, s0, a4
    lw s1, 0(a0)
    sub t5, t5, ra
    mulh ra, s0, a5
    lw s0, 4(a0)
    lw s2, 8(a0)
    sub t6, t6, ra
    lw ra, 12(a0)
    lw s3, 16(a0)
    lw s4, 20(a0)
    andi s5, s1, 255
    andi s6, s0, 255
    slli s7, s2, 24
    slli s6, s6, 8
    srai s7, s7, 8
    or s5, s5, s6
    or s5, s5, s7
    srai s1, s1, 8
    srai s0, s0, 8
    srai s2, s2, 8
    add a7, a7, s1
    add s1, a7, a6
    srai s1, s1, 23
    add t0, t0, s0
    mul s0, s1, a5
    add s1, t0, a6
    srai s1, s1, 23
    sub a7, a7, s0
    mul s0, s1, a5
    add t1, t1, s2
    add s1, t1, a6
    sub t0, t0, s0
    srai s0, s1, 23
    add t2, t2, s5
    mul s0, s0, a5
    add s1, t2, a6
    srai s1, s1, 23
    sub t1, t1, s0
    mul s0, s1, a5
    andi s1, ra, 255
    andi s2, s3, 255
    sub t2, t2, s0
    slli s0, s4, 24
    slli s2, s2, 8
    srai s0, s0, 8
    or s1, s1, s2
    or s0, s1, s0
    srai ra, ra, 8
    srai s1, s3, 8
    srai s2, s4, 8
    add t3, t3, ra
    add ra, t3, a6
    srai ra, ra, 23
    add t4, t4, s1
    mul ra, ra, a5
    add s1, t4, a6
    srai s1, s1, 23
    sub t3, t3, ra
    mul ra, s1, a5
    add t5, t5, s2
    add s1, t5, a6
    sub t4, t4, ra
    srai ra, s1, 23
    add t6, t6, s0
    mul ra, ra, a5
    add s0, t6, a6
    srai s0, s0, 23
    sub t5, t5, ra
    mul ra, s0, a5
    andi s0, t2, 255
    slli a7, a7, 8
    sub t6, t6, ra
    or a7, a7, s0
    sw a7, 0(a0)
    srli a7, t2, 8
    slli t0, t0, 8
    andi a7, a7, 255
    or a7, t0, a7
    sw a7, 4(a0)
    srli a7, t2, 16
    slli t0, t1, 8
    andi a7, a7, 255
    or a7, t0, a7
    sw a7, 8(a0)
    andi a7, t6, 255
    slli t0, t3, 8
    srli t1, t6, 8
    or a7, t0, a7
    sw a7, 12(a0)
    andi a7, t1, 255
    slli t0, t4, 8
    srli t1, t6, 16
    or a7, t0, a7
    sw a7, 16(a0)
    andi a7, t1, 255
    slli t0, t5, 8
    addi a1, a1, 32
    or a7, t0, a7
    sw a7, 20(a0)
    addi a0, a0, 24
    addi a2, a2, 32
    addi a3, a3, -8
    bne a3, zero, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    addi sp, sp, 48
    ret
end_function spicule_packed_accumulate
