/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_row_product_4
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
    sw s8, 36(sp)
    sw s9, 40(sp)
    li a4, -16
    li a5, 58728449
    li a6, -134086672
    li a7, 2048
    add a1, a1, a7
    li a7, 2048
    add a2, a2, a7
    addi a3, a0, 1024
1:
    lw a7, -2048(a1)
    lw t0, -2044(a1)
    lw t1, -2040(a1)
    lw t2, -2036(a1)
    lw t3, -2048(a2)
    lw t4, -2044(a2)
    lw t5, -2040(a2)
    lw t6, -2036(a2)
    lw ra, -1024(a1)
    lw s0, -1020(a1)
    lw s1, -1016(a1)
    lw s2, -1012(a1)
    mul s3, a7, t3
    lw s4, -1024(a2)
    mul a7, a7, a4
    mul s5, t0, t4
    mul t0, t0, a4
    mulh a7, a7, t3
    lw t3, -1020(a2)
    mul s6, t1, t5
    mulh t0, t0, t4
    mul t1, t1, a4
    mul t4, t2, t6
    lw s7, -1016(a2)
    mulh t1, t1, t5
    mul t2, t2, a4
    mul t5, ra, s4
    mul ra, ra, a4
    mulh t2, t2, t6
    lw t6, -1012(a2)
    add t5, s3, t5
    mul s3, s0, t3
    mulh ra, ra, s4
    mul s0, s0, a4
    lw s4, 0(a1)
    add s3, s5, s3
    lw s5, 4(a1)
    add a7, a7, ra
    lw ra, 8(a1)
    mul s8, s1, s7
    mulh t3, s0, t3
    lw s0, 12(a1)
    mul s1, s1, a4
    lw s9, 0(a2)
    add s6, s6, s8
    add t0, t0, t3
    mul t3, s2, t6
    mulh s1, s1, s7
    mul s2, s2, a4
    lw s7, 4(a2)
    add t3, t4, t3
    add t1, t1, s1
    mulh t4, s2, t6
    mul t6, s4, s9
    mul s1, s4, a4
    lw s2, 8(a2)
    add t2, t2, t4
    add t4, t5, t6
    mul t5, s5, s7
    mulh t6, s1, s9
    mul s1, s5, a4
    lw s4, 12(a2)
    add t5, s3, t5
    add a7, a7, t6
    mul t6, ra, s2
    mulh s1, s1, s7
    mul ra, ra, a4
    lw s3, 1024(a1)
    add t6, s6, t6
    lw s5, 1028(a1)
    add t0, t0, s1
    lw s1, 1032(a1)
    mul s6, s0, s4
    mulh ra, ra, s2
    lw s2, 1036(a1)
    mul s0, s0, a4
    lw s7, 1024(a2)
    add t3, t3, s6
    add t1, t1, ra
    mulh ra, s0, s4
    mul s0, s3, s7
    mul s3, s3, a4
    lw s4, 1028(a2)
    add t2, t2, ra
    add t4, t4, s0
    mul ra, s5, s4
    mulh s0, s3, s7
    mul s3, s5, a4
    lw s5, 1032(a2)
    add t5, t5, ra
    add a7, a7, s0
    mul ra, s1, s5
    mulh s0, s3, s4
    mul s1, s1, a4
    lw s3, 1036(a2)
    add t6, t6, ra
    add t0, t0, s0
    mul ra, s2, s3
    mulh s0, s1, s5
    mul s1, s2, a4
    add t3, t3, ra
    add t1, t1, s0
    mul t4, t4, a5
    mulh ra, s1, s3
    mul t5, t5, a5
    mulh t4, t4, a6
    add t2, t2, ra
    mulh t5, t5, a6
    sub a7, t4, a7
    srai a7, a7, 4
    mul t4, t6, a5
    sw a7, 0(a0)
    sub a7, t5, t0
    srai a7, a7, 4
    mulh t0, t4, a6
    mul t3, t3, a5
    sw a7, 4(a0)
    sub a7, t0, t1
    srai a7, a7, 4
    mulh t0, t3, a6
    sw a7, 8(a0)
    addi a1, a1, 16
    sub a7, t0, t2
    srai a7, a7, 4
    addi a2, a2, 16
    sw a7, 12(a0)
    addi a0, a0, 16
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    addi sp, sp, 48
    ret
end_function spicule_poly_row_product_4
function spicule_poly_row_product_5
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    lw t3, -2044(a2)
    mul a5, a5, t1
    mulh t1, t2, t1
    mul t2, a6, a4
    mul a6, a6, t3
    lw t4, -2040(a2)
    mulh t2, t2, t3
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    lw ra, -2024(a1)
    lw s0, -2020(a1)
    lw s1, -2032(a2)
    mul s2, t6, a4
    lw s3, -2028(a2)
    mul t6, t6, s1
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    lw s7, -1016(a1)
    lw s8, -1012(a1)
    lw s9, -1024(a2)
    mul s10, s6, a4
    lw s11, -1020(a2)
    mul s6, s6, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s6
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s10, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, -1004(a1)
    lw s6, -1000(a1)
    lw s8, -996(a1)
    lw s9, -1008(a2)
    mul s10, s7, a4
    lw s11, -1004(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s8, 12(a1)
    lw s9, 0(a2)
    mul s10, s7, a4
    lw s11, 4(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a1)
    lw s6, 24(a1)
    lw s8, 28(a1)
    lw s9, 16(a2)
    mul s10, s7, a4
    lw s11, 20(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s7, 12(a1)
    lw s8, 16(a1)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s5, a4
    lw s11, 8(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 20(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 24(a1)
    lw s6, 28(a1)
    lw s8, 32(a1)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    li s7, 58728449
    add s0, s0, s5
    add s4, s4, s6
    li s5, -134086672
    mul a5, a5, s7
    mul a6, a6, s7
    mul a7, a7, s7
    mulh a5, a5, s5
    mulh a6, a6, s5
    mulh a7, a7, s5
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s7
    sw a5, 8(a0)
    mul a5, t6, s7
    mulh a6, a6, s5
    mul a7, t5, s7
    mulh a5, a5, s5
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s5
    sw a5, 16(a0)
    mul a5, ra, s7
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s5
    sw a6, 20(a0)
    mul a6, s0, s7
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s5
    sw a5, 24(a0)
    addi a1, a1, -2012
    sub a5, a6, s4
    srai a5, a5, 4
    addi a2, a2, -2012
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_row_product_5
function spicule_poly_row_product_7
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    lw t3, -2044(a2)
    mul a5, a5, t1
    mulh t1, t2, t1
    mul t2, a6, a4
    mul a6, a6, t3
    lw t4, -2040(a2)
    mulh t2, t2, t3
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    lw ra, -2024(a1)
    lw s0, -2020(a1)
    lw s1, -2032(a2)
    mul s2, t6, a4
    lw s3, -2028(a2)
    mul t6, t6, s1
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    lw s7, -1016(a1)
    lw s8, -1012(a1)
    lw s9, -1024(a2)
    mul s10, s6, a4
    lw s11, -1020(a2)
    mul s6, s6, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s6
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s10, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, -1004(a1)
    lw s6, -1000(a1)
    lw s8, -996(a1)
    lw s9, -1008(a2)
    mul s10, s7, a4
    lw s11, -1004(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s8, 12(a1)
    lw s9, 0(a2)
    mul s10, s7, a4
    lw s11, 4(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a1)
    lw s6, 24(a1)
    lw s8, 28(a1)
    lw s9, 16(a2)
    mul s10, s7, a4
    lw s11, 20(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s7, 12(a1)
    lw s8, 16(a1)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s5, a4
    lw s11, 8(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 20(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 24(a1)
    lw s6, 28(a1)
    lw s8, 32(a1)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1028(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1032(a1)
    lw s6, 1036(a1)
    lw s8, 1040(a1)
    lw s9, 1028(a2)
    mul s10, s7, a4
    lw s11, 1032(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1036(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1040(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1044(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1048(a1)
    lw s6, 1052(a1)
    lw s8, 1056(a1)
    lw s9, 1044(a2)
    mul s10, s7, a4
    lw s11, 1048(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1052(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1056(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 8(a1)
    lw s6, 12(a1)
    lw s7, 16(a1)
    lw s8, 20(a1)
    addi a2, a2, 2044
    lw s9, 8(a2)
    mul s10, s5, a4
    lw s11, 12(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 16(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 20(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 24(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 28(a1)
    lw s6, 32(a1)
    lw s8, 36(a1)
    lw s9, 24(a2)
    mul s10, s7, a4
    lw s11, 28(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 32(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 36(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    li s7, 58728449
    add s0, s0, s5
    add s4, s4, s6
    li s5, -134086672
    mul a5, a5, s7
    mul a6, a6, s7
    mul a7, a7, s7
    mulh a5, a5, s5
    mulh a6, a6, s5
    mulh a7, a7, s5
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s7
    sw a5, 8(a0)
    mul a5, t6, s7
    mulh a6, a6, s5
    mul a7, t5, s7
    mulh a5, a5, s5
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s5
    sw a5, 16(a0)
    mul a5, ra, s7
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s5
    sw a6, 20(a0)
    mul a6, s0, s7
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s5
    sw a5, 24(a0)
    li a5, -4056
    sub a6, a6, s4
    srai a6, a6, 4
    add a1, a1, a5
    sw a6, 28(a0)
    li a5, -4056
    add a2, a2, a5
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_row_product_7
function spicule_poly_folded_product_4
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    srli a5, a5, 9
    srli a6, a6, 9
    srli a7, a7, 9
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    srli t0, t0, 9
    mul a5, a5, t1
    mulh t1, t2, t1
    lw t2, -2044(a2)
    mul t3, a6, a4
    lw t4, -2040(a2)
    mul a6, a6, t2
    mulh t2, t3, t2
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    srli t6, t6, 9
    lw ra, -2024(a1)
    srli t5, t5, 9
    lw s0, -2020(a1)
    srli ra, ra, 9
    lw s1, -2032(a2)
    srli s0, s0, 9
    mul s2, t6, a4
    mul t6, t6, s1
    lw s3, -2028(a2)
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    srli s6, s6, 9
    lw s7, -1016(a1)
    srli s5, s5, 9
    lw s8, -1012(a1)
    srli s7, s7, 9
    lw s9, -1024(a2)
    srli s8, s8, 9
    mul s10, s6, a4
    mul s6, s6, s9
    lw s11, -1020(a2)
    mulh s9, s10, s9
    add a5, a5, s6
    mul s6, s5, a4
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s6, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, -1004(a1)
    lw s7, -1000(a1)
    lw s8, -996(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, -1008(a2)
    mul s10, s5, a4
    lw s11, -1004(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    srli s5, s7, 9
    lw s6, 4(a1)
    lw s7, 8(a1)
    lw s8, 12(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 0(a2)
    mul s10, s5, a4
    lw s11, 4(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, 20(a1)
    lw s7, 24(a1)
    lw s8, 28(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 16(a2)
    mul s10, s5, a4
    lw s11, 20(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -2048(a1)
    add s0, s0, s5
    add s4, s4, s6
    andi s5, s7, 511
    lw s6, -1024(a1)
    lw s7, 0(a1)
    lw s8, -2044(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s7, s7, 511
    or s5, s5, s6
    slli s6, s7, 18
    andi s7, s8, 511
    or s5, s5, s6
    lw s6, -1020(a1)
    lw s8, 4(a1)
    lw s9, -2040(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    andi s8, s9, 511
    or s6, s6, s7
    lw s7, -1016(a1)
    lw s9, 8(a1)
    lw s10, -2036(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    andi s9, s10, 511
    or s7, s7, s8
    lw s8, -1012(a1)
    lw s10, 12(a1)
    lw s11, 1024(a2)
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    mul s10, s5, a4
    or s8, s8, s9
    mul s5, s5, s11
    mulh s9, s10, s11
    lw s10, 1028(a2)
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, a4
    mul s6, s6, s10
    lw s9, 1032(a2)
    mulh s5, s5, s10
    add a6, a6, s6
    mul s6, s7, a4
    add t2, t2, s5
    mul s5, s7, s9
    mulh s6, s6, s9
    lw s7, 1036(a2)
    add a7, a7, s5
    add t3, t3, s6
    mul s5, s8, a4
    mul s6, s8, s7
    lw s8, -2032(a1)
    mulh s5, s5, s7
    add t0, t0, s6
    andi s6, s8, 511
    add t4, t4, s5
    lw s5, -1008(a1)
    lw s7, 16(a1)
    lw s8, -2028(a1)
    andi s5, s5, 511
    slli s5, s5, 9
    andi s7, s7, 511
    or s5, s6, s5
    slli s6, s7, 18
    andi s7, s8, 511
    or s5, s5, s6
    lw s6, -1004(a1)
    lw s8, 20(a1)
    lw s9, -2024(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    andi s8, s9, 511
    or s6, s6, s7
    lw s7, -1000(a1)
    lw s9, 24(a1)
    lw s10, -2020(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    andi s9, s10, 511
    or s7, s7, s8
    lw s8, -996(a1)
    lw s10, 28(a1)
    lw s11, 1040(a2)
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    mul s10, s5, a4
    or s8, s8, s9
    mul s5, s5, s11
    mulh s9, s10, s11
    lw s10, 1044(a2)
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, a4
    mul s6, s6, s10
    lw s9, 1048(a2)
    mulh s5, s5, s10
    add t5, t5, s6
    mul s6, s7, a4
    add s2, s2, s5
    mul s5, s7, s9
    mulh s6, s6, s9
    lw s7, 1052(a2)
    add ra, ra, s5
    add s3, s3, s6
    mul s5, s8, a4
    mul s6, s8, s7
    li s8, 58728449
    mulh s5, s5, s7
    add s0, s0, s6
    li s6, -134086672
    add s4, s4, s5
    mul a5, a5, s8
    mul a6, a6, s8
    mul a7, a7, s8
    mulh a5, a5, s6
    mulh a6, a6, s6
    mulh a7, a7, s6
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s8
    sw a5, 8(a0)
    mul a5, t6, s8
    mulh a6, a6, s6
    mul a7, t5, s8
    mulh a5, a5, s6
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s6
    sw a5, 16(a0)
    mul a5, ra, s8
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s6
    sw a6, 20(a0)
    mul a6, s0, s8
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s6
    sw a5, 24(a0)
    addi a1, a1, 32
    sub a5, a6, s4
    srai a5, a5, 4
    addi a2, a2, 32
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_folded_product_4
function spicule_poly_folded_product_5
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    srli a5, a5, 9
    srli a6, a6, 9
    srli a7, a7, 9
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    srli t0, t0, 9
    mul a5, a5, t1
    mulh t1, t2, t1
    lw t2, -2044(a2)
    mul t3, a6, a4
    lw t4, -2040(a2)
    mul a6, a6, t2
    mulh t2, t3, t2
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    srli t6, t6, 9
    lw ra, -2024(a1)
    srli t5, t5, 9
    lw s0, -2020(a1)
    srli ra, ra, 9
    lw s1, -2032(a2)
    srli s0, s0, 9
    mul s2, t6, a4
    mul t6, t6, s1
    lw s3, -2028(a2)
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    srli s6, s6, 9
    lw s7, -1016(a1)
    srli s5, s5, 9
    lw s8, -1012(a1)
    srli s7, s7, 9
    lw s9, -1024(a2)
    srli s8, s8, 9
    mul s10, s6, a4
    mul s6, s6, s9
    lw s11, -1020(a2)
    mulh s9, s10, s9
    add a5, a5, s6
    mul s6, s5, a4
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s6, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, -1004(a1)
    lw s7, -1000(a1)
    lw s8, -996(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, -1008(a2)
    mul s10, s5, a4
    lw s11, -1004(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    srli s5, s7, 9
    lw s6, 4(a1)
    lw s7, 8(a1)
    lw s8, 12(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 0(a2)
    mul s10, s5, a4
    lw s11, 4(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, 20(a1)
    lw s7, 24(a1)
    lw s8, 28(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 16(a2)
    mul s10, s5, a4
    lw s11, 20(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -2048(a1)
    add s0, s0, s5
    add s4, s4, s6
    andi s5, s7, 511
    lw s6, -1024(a1)
    lw s7, 0(a1)
    lw s8, -2044(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s7, s7, 511
    or s5, s5, s6
    slli s6, s7, 18
    andi s7, s8, 511
    or s5, s5, s6
    lw s6, -1020(a1)
    lw s8, 4(a1)
    lw s9, -2040(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    andi s8, s9, 511
    or s6, s6, s7
    lw s7, -1016(a1)
    lw s9, 8(a1)
    lw s10, -2036(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    andi s9, s10, 511
    or s7, s7, s8
    lw s8, -1012(a1)
    lw s10, 12(a1)
    addi a2, a2, 2044
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    lw s10, 4(a2)
    or s8, s8, s9
    mul s9, s5, a4
    mul s5, s5, s10
    lw s11, 8(a2)
    mulh s9, s9, s10
    add a5, a5, s5
    mul s5, s6, a4
    add t1, t1, s9
    mul s6, s6, s11
    mulh s5, s5, s11
    lw s9, 12(a2)
    add a6, a6, s6
    add t2, t2, s5
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -2032(a1)
    add t0, t0, s5
    add t4, t4, s6
    andi s5, s7, 511
    lw s6, -1008(a1)
    lw s7, 16(a1)
    lw s8, -2028(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s7, s7, 511
    or s5, s5, s6
    slli s6, s7, 18
    andi s7, s8, 511
    or s5, s5, s6
    lw s6, -1004(a1)
    lw s8, 20(a1)
    lw s9, -2024(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    andi s8, s9, 511
    or s6, s6, s7
    lw s7, -1000(a1)
    lw s9, 24(a1)
    lw s10, -2020(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    andi s9, s10, 511
    or s7, s7, s8
    lw s8, -996(a1)
    lw s10, 28(a1)
    lw s11, 20(a2)
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    mul s10, s5, a4
    or s8, s8, s9
    mul s5, s5, s11
    mulh s9, s10, s11
    lw s10, 24(a2)
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, a4
    mul s6, s6, s10
    lw s9, 28(a2)
    mulh s5, s5, s10
    add t5, t5, s6
    mul s6, s7, a4
    add s2, s2, s5
    mul s5, s7, s9
    mulh s6, s6, s9
    lw s7, 32(a2)
    add ra, ra, s5
    add s3, s3, s6
    mul s5, s8, a4
    mul s6, s8, s7
    li s8, 58728449
    mulh s5, s5, s7
    add s0, s0, s6
    li s6, -134086672
    add s4, s4, s5
    mul a5, a5, s8
    mul a6, a6, s8
    mul a7, a7, s8
    mulh a5, a5, s6
    mulh a6, a6, s6
    mulh a7, a7, s6
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s8
    sw a5, 8(a0)
    mul a5, t6, s8
    mulh a6, a6, s6
    mul a7, t5, s8
    mulh a5, a5, s6
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s6
    sw a5, 16(a0)
    mul a5, ra, s8
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s6
    sw a6, 20(a0)
    mul a6, s0, s8
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s6
    sw a5, 24(a0)
    addi a1, a1, 32
    sub a5, a6, s4
    srai a5, a5, 4
    addi a2, a2, -2012
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_folded_product_5
function spicule_poly_folded_product_7
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    srli a5, a5, 9
    srli a6, a6, 9
    srli a7, a7, 9
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    srli t0, t0, 9
    mul a5, a5, t1
    mulh t1, t2, t1
    lw t2, -2044(a2)
    mul t3, a6, a4
    lw t4, -2040(a2)
    mul a6, a6, t2
    mulh t2, t3, t2
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    srli t6, t6, 9
    lw ra, -2024(a1)
    srli t5, t5, 9
    lw s0, -2020(a1)
    srli ra, ra, 9
    lw s1, -2032(a2)
    srli s0, s0, 9
    mul s2, t6, a4
    mul t6, t6, s1
    lw s3, -2028(a2)
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    srli s6, s6, 9
    lw s7, -1016(a1)
    srli s5, s5, 9
    lw s8, -1012(a1)
    srli s7, s7, 9
    lw s9, -1024(a2)
    srli s8, s8, 9
    mul s10, s6, a4
    mul s6, s6, s9
    lw s11, -1020(a2)
    mulh s9, s10, s9
    add a5, a5, s6
    mul s6, s5, a4
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s6, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, -1004(a1)
    lw s7, -1000(a1)
    lw s8, -996(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, -1008(a2)
    mul s10, s5, a4
    lw s11, -1004(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    srli s5, s7, 9
    lw s6, 4(a1)
    lw s7, 8(a1)
    lw s8, 12(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 0(a2)
    mul s10, s5, a4
    lw s11, 4(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    srli s5, s7, 9
    lw s6, 20(a1)
    lw s7, 24(a1)
    lw s8, 28(a1)
    srli s6, s6, 9
    srli s7, s7, 9
    srli s8, s8, 9
    lw s9, 16(a2)
    mul s10, s5, a4
    lw s11, 20(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s7, 12(a1)
    lw s8, 16(a1)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s5, a4
    lw s11, 8(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 20(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 24(a1)
    lw s6, 28(a1)
    lw s8, 32(a1)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1028(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1032(a1)
    lw s6, 1036(a1)
    lw s8, 1040(a1)
    lw s9, 1028(a2)
    mul s10, s7, a4
    lw s11, 1032(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1036(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1040(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1044(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1048(a1)
    lw s6, 1052(a1)
    lw s8, 1056(a1)
    lw s9, 1044(a2)
    mul s10, s7, a4
    lw s11, 1048(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1052(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1056(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, -2048
    add s0, s0, s5
    add s4, s4, s6
    lw s5, -2044(a1)
    lw s6, -1020(a1)
    lw s7, 4(a1)
    andi s5, s5, 511
    andi s6, s6, 511
    slli s6, s6, 9
    andi s7, s7, 511
    or s5, s5, s6
    slli s6, s7, 18
    lw s7, -2040(a1)
    or s5, s5, s6
    lw s6, -1016(a1)
    andi s7, s7, 511
    lw s8, 8(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    lw s8, -2036(a1)
    or s6, s6, s7
    lw s7, -1012(a1)
    andi s8, s8, 511
    lw s9, 12(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    lw s9, -2032(a1)
    or s7, s7, s8
    lw s8, -1008(a1)
    andi s9, s9, 511
    lw s10, 16(a1)
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    addi a2, a2, 2044
    or s8, s8, s9
    lw s9, 8(a2)
    mul s10, s5, a4
    lw s11, 12(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 16(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 20(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -2028(a1)
    add t0, t0, s5
    add t4, t4, s6
    andi s5, s7, 511
    lw s6, -1004(a1)
    lw s7, 20(a1)
    lw s8, -2024(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s7, s7, 511
    or s5, s5, s6
    slli s6, s7, 18
    andi s7, s8, 511
    or s5, s5, s6
    lw s6, -1000(a1)
    lw s8, 24(a1)
    lw s9, -2020(a1)
    andi s6, s6, 511
    slli s6, s6, 9
    andi s8, s8, 511
    or s6, s7, s6
    slli s7, s8, 18
    andi s8, s9, 511
    or s6, s6, s7
    lw s7, -996(a1)
    lw s9, 28(a1)
    lw s10, -2016(a1)
    andi s7, s7, 511
    slli s7, s7, 9
    andi s9, s9, 511
    or s7, s8, s7
    slli s8, s9, 18
    andi s9, s10, 511
    or s7, s7, s8
    lw s8, -992(a1)
    lw s10, 32(a1)
    lw s11, 24(a2)
    andi s8, s8, 511
    slli s8, s8, 9
    andi s10, s10, 511
    or s8, s9, s8
    slli s9, s10, 18
    mul s10, s5, a4
    or s8, s8, s9
    mul s5, s5, s11
    mulh s9, s10, s11
    lw s10, 28(a2)
    add t6, t6, s5
    add s1, s1, s9
    mul s5, s6, a4
    mul s6, s6, s10
    lw s9, 32(a2)
    mulh s5, s5, s10
    add t5, t5, s6
    mul s6, s7, a4
    add s2, s2, s5
    mul s5, s7, s9
    mulh s6, s6, s9
    lw s7, 36(a2)
    add ra, ra, s5
    add s3, s3, s6
    mul s5, s8, a4
    mul s6, s8, s7
    li s8, 58728449
    mulh s5, s5, s7
    add s0, s0, s6
    li s6, -134086672
    add s4, s4, s5
    mul a5, a5, s8
    mul a6, a6, s8
    mul a7, a7, s8
    mulh a5, a5, s6
    mulh a6, a6, s6
    mulh a7, a7, s6
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s8
    sw a5, 8(a0)
    mul a5, t6, s8
    mulh a6, a6, s6
    mul a7, t5, s8
    mulh a5, a5, s6
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s6
    sw a5, 16(a0)
    mul a5, ra, s8
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s6
    sw a6, 20(a0)
    mul a6, s0, s8
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s6
    sw a5, 24(a0)
    addi a1, a1, 36
    sub a5, a6, s4
    srai a5, a5, 4
    li a6, -4056
    sw a5, 28(a0)
    add a2, a2, a6
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_folded_product_7
function spicule_poly_extended_product_4
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    lw t3, -2044(a2)
    mul a5, a5, t1
    mulh t1, t2, t1
    mul t2, a6, a4
    mul a6, a6, t3
    lw t4, -2040(a2)
    mulh t2, t2, t3
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    lw ra, -2024(a1)
    lw s0, -2020(a1)
    lw s1, -2032(a2)
    mul s2, t6, a4
    lw s3, -2028(a2)
    mul t6, t6, s1
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    lw s7, -1016(a1)
    lw s8, -1012(a1)
    lw s9, -1024(a2)
    mul s10, s6, a4
    lw s11, -1020(a2)
    mul s6, s6, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s6
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s10, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, -1004(a1)
    lw s6, -1000(a1)
    lw s8, -996(a1)
    lw s9, -1008(a2)
    mul s10, s7, a4
    lw s11, -1004(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s8, 12(a1)
    lw s9, 0(a2)
    mul s10, s7, a4
    lw s11, 4(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a1)
    lw s6, 24(a1)
    lw s8, 28(a1)
    lw s9, 16(a2)
    mul s10, s7, a4
    lw s11, 20(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a0)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a0)
    lw s6, 8(a0)
    lw s8, 12(a0)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s7, a4
    lw s11, 8(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a0)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a0)
    lw s6, 24(a0)
    lw s8, 28(a0)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    li s7, 58728449
    add s0, s0, s5
    add s4, s4, s6
    li s5, -134086672
    mul a5, a5, s7
    mul a6, a6, s7
    mul a7, a7, s7
    mulh a5, a5, s5
    mulh a6, a6, s5
    mulh a7, a7, s5
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s7
    sw a5, 8(a0)
    mul a5, t6, s7
    mulh a6, a6, s5
    mul a7, t5, s7
    mulh a5, a5, s5
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s5
    sw a5, 16(a0)
    mul a5, ra, s7
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s5
    sw a6, 20(a0)
    mul a6, s0, s7
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s5
    sw a5, 24(a0)
    addi a1, a1, 32
    sub a5, a6, s4
    srai a5, a5, 4
    addi a2, a2, -2012
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_extended_product_4
function spicule_poly_extended_product_5
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    lw t3, -2044(a2)
    mul a5, a5, t1
    mulh t1, t2, t1
    mul t2, a6, a4
    mul a6, a6, t3
    lw t4, -2040(a2)
    mulh t2, t2, t3
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    lw ra, -2024(a1)
    lw s0, -2020(a1)
    lw s1, -2032(a2)
    mul s2, t6, a4
    lw s3, -2028(a2)
    mul t6, t6, s1
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    lw s7, -1016(a1)
    lw s8, -1012(a1)
    lw s9, -1024(a2)
    mul s10, s6, a4
    lw s11, -1020(a2)
    mul s6, s6, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s6
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s10, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, -1004(a1)
    lw s6, -1000(a1)
    lw s8, -996(a1)
    lw s9, -1008(a2)
    mul s10, s7, a4
    lw s11, -1004(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s8, 12(a1)
    lw s9, 0(a2)
    mul s10, s7, a4
    lw s11, 4(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a1)
    lw s6, 24(a1)
    lw s8, 28(a1)
    lw s9, 16(a2)
    mul s10, s7, a4
    lw s11, 20(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s7, 12(a1)
    lw s8, 16(a1)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s5, a4
    lw s11, 8(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 20(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 24(a1)
    lw s6, 28(a1)
    lw s8, 32(a1)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a0)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a0)
    lw s6, 8(a0)
    lw s8, 12(a0)
    lw s9, 1028(a2)
    mul s10, s7, a4
    lw s11, 1032(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1036(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1040(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a0)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a0)
    lw s6, 24(a0)
    lw s8, 28(a0)
    lw s9, 1044(a2)
    mul s10, s7, a4
    lw s11, 1048(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1052(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1056(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    li s7, 58728449
    add s0, s0, s5
    add s4, s4, s6
    li s5, -134086672
    mul a5, a5, s7
    mul a6, a6, s7
    mul a7, a7, s7
    mulh a5, a5, s5
    mulh a6, a6, s5
    mulh a7, a7, s5
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s7
    sw a5, 8(a0)
    mul a5, t6, s7
    mulh a6, a6, s5
    mul a7, t5, s7
    mulh a5, a5, s5
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s5
    sw a5, 16(a0)
    mul a5, ra, s7
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s5
    sw a6, 20(a0)
    mul a6, s0, s7
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s5
    sw a5, 24(a0)
    addi a1, a1, -2012
    sub a5, a6, s4
    srai a5, a5, 4
    addi a2, a2, -2012
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_extended_product_5
function spicule_poly_extended_product_7
    addi sp, sp, -64
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    sw s6, 28(sp)
    sw s7, 32(sp)
    sw s8, 36(sp)
    sw s9, 40(sp)
    sw s10, 44(sp)
    sw s11, 48(sp)
    li a4, -16
    li a5, 2048
    add a1, a1, a5
    li a5, 2048
    add a2, a2, a5
    addi a3, a0, 1024
1:
    lw a5, -2048(a1)
    lw a6, -2044(a1)
    lw a7, -2040(a1)
    lw t0, -2036(a1)
    lw t1, -2048(a2)
    mul t2, a5, a4
    lw t3, -2044(a2)
    mul a5, a5, t1
    mulh t1, t2, t1
    mul t2, a6, a4
    mul a6, a6, t3
    lw t4, -2040(a2)
    mulh t2, t2, t3
    mul t3, a7, a4
    mul a7, a7, t4
    lw t5, -2036(a2)
    mulh t3, t3, t4
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2032(a1)
    mulh t4, t4, t5
    lw t5, -2028(a1)
    lw ra, -2024(a1)
    lw s0, -2020(a1)
    lw s1, -2032(a2)
    mul s2, t6, a4
    lw s3, -2028(a2)
    mul t6, t6, s1
    mulh s1, s2, s1
    mul s2, t5, a4
    mul t5, t5, s3
    lw s4, -2024(a2)
    mulh s2, s2, s3
    mul s3, ra, a4
    mul ra, ra, s4
    lw s5, -2020(a2)
    mulh s3, s3, s4
    mul s4, s0, a4
    mul s0, s0, s5
    lw s6, -1024(a1)
    mulh s4, s4, s5
    lw s5, -1020(a1)
    lw s7, -1016(a1)
    lw s8, -1012(a1)
    lw s9, -1024(a2)
    mul s10, s6, a4
    lw s11, -1020(a2)
    mul s6, s6, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s6
    add t1, t1, s9
    mul s5, s5, s11
    mulh s6, s10, s11
    lw s9, -1016(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, -1012(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, -1008(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, -1004(a1)
    lw s6, -1000(a1)
    lw s8, -996(a1)
    lw s9, -1008(a2)
    mul s10, s7, a4
    lw s11, -1004(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, -1000(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, -996(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s8, 12(a1)
    lw s9, 0(a2)
    mul s10, s7, a4
    lw s11, 4(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 8(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 12(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a1)
    lw s6, 24(a1)
    lw s8, 28(a1)
    lw s9, 16(a2)
    mul s10, s7, a4
    lw s11, 20(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 24(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 28(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1024(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1028(a1)
    lw s6, 1032(a1)
    lw s8, 1036(a1)
    lw s9, 1024(a2)
    mul s10, s7, a4
    lw s11, 1028(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1032(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1036(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1040(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1044(a1)
    lw s6, 1048(a1)
    lw s8, 1052(a1)
    lw s9, 1040(a2)
    mul s10, s7, a4
    lw s11, 1044(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1048(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1052(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a1)
    lw s6, 8(a1)
    lw s7, 12(a1)
    lw s8, 16(a1)
    addi a2, a2, 2044
    lw s9, 4(a2)
    mul s10, s5, a4
    lw s11, 8(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 12(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 16(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 20(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 24(a1)
    lw s6, 28(a1)
    lw s8, 32(a1)
    lw s9, 20(a2)
    mul s10, s7, a4
    lw s11, 24(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 28(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 32(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1028(a1)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 1032(a1)
    lw s6, 1036(a1)
    lw s8, 1040(a1)
    lw s9, 1028(a2)
    mul s10, s7, a4
    lw s11, 1032(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1036(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1040(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 1044(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 1048(a1)
    lw s6, 1052(a1)
    lw s8, 1056(a1)
    lw s9, 1044(a2)
    mul s10, s7, a4
    lw s11, 1048(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1052(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1056(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    addi a1, a1, 2044
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 8(a1)
    lw s6, 12(a1)
    lw s7, 16(a1)
    lw s8, 20(a1)
    addi a2, a2, 2044
    lw s9, 8(a2)
    mul s10, s5, a4
    lw s11, 12(a2)
    mul s5, s5, s9
    mulh s9, s10, s9
    mul s10, s6, a4
    add a5, a5, s5
    add t1, t1, s9
    mul s5, s6, s11
    mulh s6, s10, s11
    lw s9, 16(a2)
    add a6, a6, s5
    add t2, t2, s6
    mul s5, s7, a4
    mul s6, s7, s9
    lw s7, 20(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 24(a1)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 28(a1)
    lw s6, 32(a1)
    lw s8, 36(a1)
    lw s9, 24(a2)
    mul s10, s7, a4
    lw s11, 28(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 32(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 36(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 0(a0)
    add s0, s0, s5
    add s4, s4, s6
    lw s5, 4(a0)
    lw s6, 8(a0)
    lw s8, 12(a0)
    lw s9, 1032(a2)
    mul s10, s7, a4
    lw s11, 1036(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add a5, a5, s7
    add t1, t1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1040(a2)
    add a6, a6, s5
    add t2, t2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1044(a2)
    mulh s5, s5, s9
    add a7, a7, s6
    mul s6, s8, a4
    add t3, t3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    lw s7, 16(a0)
    add t0, t0, s5
    add t4, t4, s6
    lw s5, 20(a0)
    lw s6, 24(a0)
    lw s8, 28(a0)
    lw s9, 1048(a2)
    mul s10, s7, a4
    lw s11, 1052(a2)
    mul s7, s7, s9
    mulh s9, s10, s9
    mul s10, s5, a4
    add t6, t6, s7
    add s1, s1, s9
    mul s5, s5, s11
    mulh s7, s10, s11
    lw s9, 1056(a2)
    add t5, t5, s5
    add s2, s2, s7
    mul s5, s6, a4
    mul s6, s6, s9
    lw s7, 1060(a2)
    mulh s5, s5, s9
    add ra, ra, s6
    mul s6, s8, a4
    add s3, s3, s5
    mul s5, s8, s7
    mulh s6, s6, s7
    li s7, 58728449
    add s0, s0, s5
    add s4, s4, s6
    li s5, -134086672
    mul a5, a5, s7
    mul a6, a6, s7
    mul a7, a7, s7
    mulh a5, a5, s5
    mulh a6, a6, s5
    mulh a7, a7, s5
    sub a5, a5, t1
    srai a5, a5, 4
    sub a6, a6, t2
    sw a5, 0(a0)
    srai a5, a6, 4
    sub a6, a7, t3
    sw a5, 4(a0)
    srai a5, a6, 4
    mul a6, t0, s7
    sw a5, 8(a0)
    mul a5, t6, s7
    mulh a6, a6, s5
    mul a7, t5, s7
    mulh a5, a5, s5
    sub a6, a6, t4
    srai a6, a6, 4
    sub a5, a5, s1
    sw a6, 12(a0)
    srai a5, a5, 4
    mulh a6, a7, s5
    sw a5, 16(a0)
    mul a5, ra, s7
    sub a6, a6, s2
    srai a6, a6, 4
    mulh a5, a5, s5
    sw a6, 20(a0)
    mul a6, s0, s7
    sub a5, a5, s3
    srai a5, a5, 4
    mulh a6, a6, s5
    sw a5, 24(a0)
    li a5, -4056
    sub a6, a6, s4
    srai a6, a6, 4
    add a1, a1, a5
    sw a6, 28(a0)
    li a5, -4056
    add a2, a2, a5
    addi a0, a0, 32
    bne a0, a3, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    lw s6, 28(sp)
    lw s7, 32(sp)
    lw s8, 36(sp)
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_poly_extended_product_7
function spicule_poly_pointwise
    addi sp, sp, -32
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    li a3, 58728449
    li a4, 8380417
    addi a2, a0, 1024
1:
    lw a5, 0(a0)
    lw a6, 4(a0)
    lw a7, 8(a0)
    lw t0, 12(a0)
    lw t1, 16(a0)
    lw t2, 20(a0)
    lw t3, 24(a0)
    lw t4, 28(a0)
    lw t5, 0(a1)
    lw t6, 4(a1)
    lw ra, 8(a1)
    mul s0, a5, t5
    mul s1, a6, t6
    mulh a5, a5, t5
    mul t5, s0, a3
    mul s0, s1, a3
    mul s1, a7, ra
    lw s2, 12(a1)
    mulh t5, t5, a4
    mulh a6, a6, t6
    mul t6, s1, a3
    mul s1, t0, s2
    lw s3, 16(a1)
    sub a5, a5, t5
    mulh t5, s0, a4
    sw a5, 0(a0)
    mulh a5, a7, ra
    mul a7, s1, a3
    mul ra, t1, s3
    lw s0, 20(a1)
    sub a6, a6, t5
    mulh t5, t6, a4
    sw a6, 4(a0)
    mulh a6, t0, s2
    mul t0, ra, a3
    mul t6, t2, s0
    lw ra, 24(a1)
    sub a5, a5, t5
    mulh a7, a7, a4
    sw a5, 8(a0)
    mulh a5, t1, s3
    mul t1, t6, a3
    mul t5, t3, ra
    lw t6, 28(a1)
    sub a6, a6, a7
    mulh a7, t0, a4
    sw a6, 12(a0)
    mulh a6, t2, s0
    mul t0, t5, a3
    mul t2, t4, t6
    sub a5, a5, a7
    mulh a7, t1, a4
    sw a5, 16(a0)
    mulh a5, t3, ra
    mul t1, t2, a3
    sub a6, a6, a7
    mulh a7, t0, a4
    sw a6, 20(a0)
    mulh a6, t4, t6
    sub a5, a5, a7
    mulh a7, t1, a4
    sw a5, 24(a0)
    addi a1, a1, 32
    sub a5, a6, a7
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    addi sp, sp, 32
    ret
end_function spicule_poly_pointwise
