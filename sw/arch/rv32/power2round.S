/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_power2round
    or t0, a0, a1
    andi t0, t0, 1
    bnez t0, spicule_poly_power2round_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    li a5, 8380417
    li a6, 4095
    li a7, 8191
    addi a4, a2, 1024
1:
    lw t0, 0(a2)
    lw t1, 4(a2)
    lw t2, 8(a2)
    lw t3, 12(a2)
    lw t4, 0(a3)
    lw t5, 4(a3)
    lw t6, 8(a3)
    add t0, t0, t4
    srai t4, t0, 31
    add t1, t1, t5
    and t4, t4, a5
    add t0, t0, t4
    add t0, t0, a6
    srli t4, t0, 13
    and t0, t0, a7
    srai t5, t1, 31
    add t2, t2, t6
    and t5, t5, a5
    add t1, t1, t5
    add t1, t1, a6
    srli t5, t1, 13
    and t1, t1, a7
    slli t6, t5, 10
    srli t5, t5, 6
    or t4, t4, t6
    sh t4, 0(a0)
    slli t4, t1, 13
    srli t1, t1, 3
    or t0, t0, t4
    xori t0, t0, -1
    sh t0, 0(a1)
    srai t0, t2, 31
    lw t4, 12(a3)
    and t0, t0, a5
    add t0, t2, t0
    add t0, t0, a6
    srli t2, t0, 13
    and t0, t0, a7
    slli t2, t2, 4
    slli t6, t0, 10
    or t2, t5, t2
    or t1, t1, t6
    xori t1, t1, -1
    sh t1, 2(a1)
    srli t0, t0, 6
    add t1, t3, t4
    srai t3, t1, 31
    lw t4, 16(a2)
    and t3, t3, a5
    add t1, t1, t3
    add t1, t1, a6
    srli t3, t1, 13
    and t1, t1, a7
    slli t5, t3, 14
    srli t3, t3, 2
    or t2, t2, t5
    sh t2, 2(a0)
    slli t2, t1, 7
    srli t1, t1, 9
    or t0, t0, t2
    xori t0, t0, -1
    sh t0, 4(a1)
    lw t0, 20(a2)
    lw t2, 24(a2)
    lw t5, 28(a2)
    lw t6, 16(a3)
    lw ra, 20(a3)
    lw s0, 24(a3)
    add t4, t4, t6
    srai t6, t4, 31
    add t0, t0, ra
    and t6, t6, a5
    add t4, t4, t6
    add t4, t4, a6
    srli t6, t4, 13
    and t4, t4, a7
    slli ra, t6, 8
    srli t6, t6, 8
    or t3, t3, ra
    sh t3, 4(a0)
    slli t3, t4, 4
    srli t4, t4, 12
    or t1, t1, t3
    xori t1, t1, -1
    sh t1, 6(a1)
    srai t1, t0, 31
    add t2, t2, s0
    and t1, t1, a5
    add t0, t0, t1
    add t0, t0, a6
    srli t1, t0, 13
    and t0, t0, a7
    slli t1, t1, 2
    slli t0, t0, 1
    or t1, t6, t1
    or t0, t4, t0
    srai t3, t2, 31
    lw t4, 28(a3)
    and t3, t3, a5
    add t2, t2, t3
    add t2, t2, a6
    srli t3, t2, 13
    and t2, t2, a7
    slli t6, t3, 12
    srli t3, t3, 4
    or t1, t1, t6
    sh t1, 6(a0)
    slli t1, t2, 14
    srli t2, t2, 2
    or t0, t0, t1
    xori t0, t0, -1
    sh t0, 8(a1)
    add t0, t5, t4
    srai t1, t0, 31
    lw t4, 32(a2)
    and t1, t1, a5
    add t0, t0, t1
    add t0, t0, a6
    srli t1, t0, 13
    and t0, t0, a7
    slli t1, t1, 6
    slli t5, t0, 11
    or t1, t3, t1
    sh t1, 8(a0)
    or t1, t2, t5
    xori t1, t1, -1
    sh t1, 10(a1)
    srli t0, t0, 5
    lw t1, 36(a2)
    lw t2, 40(a2)
    lw t3, 44(a2)
    lw t5, 32(a3)
    lw t6, 36(a3)
    lw ra, 40(a3)
    add t4, t4, t5
    srai t5, t4, 31
    add t1, t1, t6
    and t5, t5, a5
    add t4, t4, t5
    add t4, t4, a6
    srli t5, t4, 13
    and t4, t4, a7
    slli t6, t4, 8
    srli t4, t4, 8
    or t0, t0, t6
    xori t0, t0, -1
    sh t0, 12(a1)
    srai t0, t1, 31
    add t2, t2, ra
    and t0, t0, a5
    add t0, t1, t0
    add t0, t0, a6
    srli t1, t0, 13
    and t0, t0, a7
    slli t6, t1, 10
    srli t1, t1, 6
    or t5, t5, t6
    sh t5, 10(a0)
    slli t5, t0, 5
    srli t0, t0, 11
    or t4, t4, t5
    xori t4, t4, -1
    sh t4, 14(a1)
    srai t4, t2, 31
    lw t5, 44(a3)
    and t4, t4, a5
    add t2, t2, t4
    add t2, t2, a6
    srli t4, t2, 13
    and t2, t2, a7
    slli t4, t4, 4
    slli t2, t2, 2
    or t1, t1, t4
    or t0, t0, t2
    add t2, t3, t5
    srai t3, t2, 31
    lw t4, 48(a2)
    and t3, t3, a5
    add t2, t2, t3
    add t2, t2, a6
    srli t3, t2, 13
    and t2, t2, a7
    slli t5, t3, 14
    srli t3, t3, 2
    or t1, t1, t5
    sh t1, 12(a0)
    slli t1, t2, 15
    srli t2, t2, 1
    or t0, t0, t1
    xori t0, t0, -1
    sh t0, 16(a1)
    lw t0, 52(a2)
    lw t1, 56(a2)
    lw t5, 60(a2)
    lw t6, 48(a3)
    lw ra, 52(a3)
    lw s0, 56(a3)
    add t4, t4, t6
    srai t6, t4, 31
    add t0, t0, ra
    and t6, t6, a5
    add t4, t4, t6
    add t4, t4, a6
    srli t6, t4, 13
    and t4, t4, a7
    slli ra, t6, 8
    srli t6, t6, 8
    or t3, t3, ra
    sh t3, 14(a0)
    slli t3, t4, 12
    srli t4, t4, 4
    or t2, t2, t3
    xori t2, t2, -1
    sh t2, 18(a1)
    srai t2, t0, 31
    add t1, t1, s0
    and t2, t2, a5
    add t0, t0, t2
    add t0, t0, a6
    srli t2, t0, 13
    and t0, t0, a7
    slli t2, t2, 2
    slli t3, t0, 9
    or t2, t6, t2
    or t3, t4, t3
    xori t3, t3, -1
    sh t3, 20(a1)
    srli t0, t0, 7
    srai t3, t1, 31
    lw t4, 60(a3)
    and t3, t3, a5
    add t1, t1, t3
    add t1, t1, a6
    srli t3, t1, 13
    and t1, t1, a7
    slli t6, t3, 12
    srli t3, t3, 4
    or t2, t2, t6
    sh t2, 16(a0)
    slli t2, t1, 6
    srli t1, t1, 10
    or t0, t0, t2
    xori t0, t0, -1
    sh t0, 22(a1)
    add t0, t5, t4
    srai t2, t0, 31
    addi a3, a3, 64
    and t2, t2, a5
    add t0, t0, t2
    add t0, t0, a6
    srli t2, t0, 13
    and t0, t0, a7
    slli t2, t2, 6
    slli t0, t0, 3
    or t2, t3, t2
    sh t2, 18(a0)
    or t0, t1, t0
    xori t0, t0, -1
    sh t0, 24(a1)
    addi a0, a0, 20
    addi a1, a1, 26
    addi a2, a2, 64
    bne a2, a4, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_power2round
local_function spicule_poly_power2round_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    li a5, 8380417
    li a6, 4095
    li a7, 8191
    addi a4, a2, 1024
1:
    lw t0, 0(a2)
    lw t1, 4(a2)
    lw t2, 8(a2)
    lw t3, 12(a2)
    lw t4, 0(a3)
    lw t5, 4(a3)
    lw t6, 8(a3)
    add t0, t0, t4
    srai t4, t0, 31
    add t1, t1, t5
    and t4, t4, a5
    add t0, t0, t4
    add t0, t0, a6
    srli t4, t0, 13
    and t0, t0, a7
    sb t4, 0(a0)
    srli t4, t4, 8
    xori t5, t0, -1
    sb t5, 0(a1)
    srli t0, t0, 8
    srai t5, t1, 31
    add t2, t2, t6
    and t5, t5, a5
    add t1, t1, t5
    add t1, t1, a6
    srli t5, t1, 13
    and t1, t1, a7
    slli t6, t5, 2
    srli t5, t5, 6
    or t4, t4, t6
    sb t4, 1(a0)
    slli t4, t1, 5
    srli t6, t1, 3
    or t0, t0, t4
    xori t0, t0, -1
    sb t0, 1(a1)
    xori t0, t6, -1
    sb t0, 2(a1)
    srli t0, t1, 11
    srai t1, t2, 31
    lw t4, 12(a3)
    and t1, t1, a5
    add t1, t2, t1
    add t1, t1, a6
    srli t2, t1, 13
    and t1, t1, a7
    slli t6, t2, 4
    srli t2, t2, 4
    or t5, t5, t6
    sb t5, 2(a0)
    slli t5, t1, 2
    srli t1, t1, 6
    or t0, t0, t5
    xori t0, t0, -1
    sb t0, 3(a1)
    add t0, t3, t4
    srai t3, t0, 31
    lw t4, 16(a2)
    and t3, t3, a5
    add t0, t0, t3
    add t0, t0, a6
    srli t3, t0, 13
    and t0, t0, a7
    slli t5, t3, 6
    srli t3, t3, 2
    or t2, t2, t5
    sb t2, 3(a0)
    sb t3, 4(a0)
    slli t2, t0, 7
    srli t3, t0, 1
    or t1, t1, t2
    xori t1, t1, -1
    sb t1, 4(a1)
    xori t1, t3, -1
    sb t1, 5(a1)
    srli t0, t0, 9
    lw t1, 20(a2)
    lw t2, 24(a2)
    lw t3, 28(a2)
    lw t5, 16(a3)
    lw t6, 20(a3)
    lw ra, 24(a3)
    add t4, t4, t5
    srai t5, t4, 31
    add t1, t1, t6
    and t5, t5, a5
    add t4, t4, t5
    add t4, t4, a6
    srli t5, t4, 13
    and t4, t4, a7
    sb t5, 5(a0)
    srli t5, t5, 8
    slli t6, t4, 4
    srli s0, t4, 4
    or t0, t0, t6
    xori t0, t0, -1
    sb t0, 6(a1)
    xori t0, s0, -1
    sb t0, 7(a1)
    srli t0, t4, 12
    srai t4, t1, 31
    add t2, t2, ra
    and t4, t4, a5
    add t1, t1, t4
    add t1, t1, a6
    srli t4, t1, 13
    and t1, t1, a7
    slli t6, t4, 2
    srli t4, t4, 6
    or t5, t5, t6
    sb t5, 6(a0)
    slli t5, t1, 1
    srli t1, t1, 7
    or t0, t0, t5
    xori t0, t0, -1
    sb t0, 8(a1)
    srai t0, t2, 31
    lw t5, 28(a3)
    and t0, t0, a5
    add t0, t2, t0
    add t0, t0, a6
    srli t2, t0, 13
    and t0, t0, a7
    slli t6, t2, 4
    srli t2, t2, 4
    or t4, t4, t6
    sb t4, 7(a0)
    slli t4, t0, 6
    srli t6, t0, 2
    or t1, t1, t4
    xori t1, t1, -1
    sb t1, 9(a1)
    xori t1, t6, -1
    sb t1, 10(a1)
    srli t0, t0, 10
    add t1, t3, t5
    srai t3, t1, 31
    addi a3, a3, 32
    and t3, t3, a5
    add t1, t1, t3
    add t1, t1, a6
    srli t3, t1, 13
    and t1, t1, a7
    slli t4, t3, 6
    srli t3, t3, 2
    or t2, t2, t4
    sb t2, 8(a0)
    sb t3, 9(a0)
    slli t2, t1, 3
    srli t1, t1, 5
    or t0, t0, t2
    xori t0, t0, -1
    sb t0, 11(a1)
    xori t0, t1, -1
    sb t0, 12(a1)
    addi a0, a0, 10
    addi a1, a1, 13
    addi a2, a2, 32
    bne a2, a4, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_power2round_by_bytes
