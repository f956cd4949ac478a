/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_row_product_1
    addi sp, sp, -16
    sw ra, 0(sp)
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
    mul t4, a7, a4
    lw t5, -2044(a2)
    mul a7, a7, t3
    mulh t3, t4, t3
    mul t4, t0, a4
    mul t0, t0, t5
    lw t6, -2040(a2)
    mulh t4, t4, t5
    mul t5, t1, a4
    mul t1, t1, t6
    lw ra, -2036(a2)
    mulh t5, t5, t6
    mul t6, t2, a4
    mul t2, t2, ra
    mul a7, a7, a5
    mulh t6, t6, ra
    mul t0, t0, a5
    mulh a7, a7, a6
    mul t1, t1, a5
    mulh t0, t0, a6
    sub a7, a7, t3
    srai a7, a7, 4
    sub t0, t0, t4
    sw a7, 0(a0)
    srai a7, t0, 4
    mulh t0, t1, a6
    sw a7, 4(a0)
    mul a7, t2, a5
    sub t0, t0, t5
    srai t0, t0, 4
    mulh a7, a7, a6
    sw t0, 8(a0)
    addi a1, a1, 16
    sub a7, a7, t6
    srai a7, a7, 4
    addi a2, a2, 16
    sw a7, 12(a0)
    addi a0, a0, 16
    bne a0, a3, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_row_product_1
