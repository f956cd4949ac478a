/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_decompose_44
    andi t0, a0, 1
    bnez t0, spicule_poly_decompose_44_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    li a3, 95232
    li a4, 8380417
    li a5, 1477838034
    li a6, 190464
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    add a7, a7, a3
    srai t2, a7, 31
    add t0, t0, a3
    and t2, t2, a4
    add a7, a7, t2
    srai t2, t0, 31
    mulhu t3, a7, a5
    and t2, t2, a4
    add t0, t0, t2
    add t1, t1, a3
    srli t2, t3, 16
    mulhu t3, t0, a5
    srai t4, t1, 31
    mul t5, t2, a6
    lw t6, 12(a1)
    and t4, t4, a4
    srli t3, t3, 16
    add t1, t1, t4
    sub a7, a7, t5
    mulhu t4, t1, a5
    add t5, t6, a3
    mul t6, t3, a6
    sw a7, 0(a1)
    srai a7, t5, 31
    lw ra, 16(a1)
    srli t4, t4, 16
    slli t3, t3, 6
    sub t0, t0, t6
    and a7, a7, a4
    sw t0, 4(a1)
    add a7, t5, a7
    add t0, ra, a3
    mul t5, t4, a6
    or t2, t2, t3
    mulhu t3, a7, a5
    srai t6, t0, 31
    lw ra, 20(a1)
    slli s0, t4, 12
    sub t1, t1, t5
    and t5, t6, a4
    srli t3, t3, 16
    sw t1, 8(a1)
    add t0, t0, t5
    add t1, ra, a3
    or t2, t2, s0
    srli t4, t4, 4
    mulhu t5, t0, a5
    srai t6, t1, 31
    sh t2, 0(a0)
    mul t2, t3, a6
    lw ra, 24(a1)
    and t6, t6, a4
    srli t5, t5, 16
    slli t3, t3, 2
    add t1, t1, t6
    sub a7, a7, t2
    mulhu t2, t1, a5
    sw a7, 12(a1)
    add a7, ra, a3
    mul t6, t5, a6
    or t3, t4, t3
    srai t4, a7, 31
    lw ra, 28(a1)
    srli t2, t2, 16
    slli t5, t5, 8
    sub t0, t0, t6
    and t4, t4, a4
    sw t0, 16(a1)
    add a7, a7, t4
    add t0, ra, a3
    mul t4, t2, a6
    or t3, t3, t5
    mulhu t5, a7, a5
    srai t6, t0, 31
    slli ra, t2, 14
    sub t1, t1, t4
    and t4, t6, a4
    srli t5, t5, 16
    sw t1, 20(a1)
    add t0, t0, t4
    or t1, t3, ra
    srli t2, t2, 2
    mulhu t3, t0, a5
    sh t1, 2(a0)
    mul t1, t5, a6
    srli t3, t3, 16
    slli t4, t5, 4
    sub a7, a7, t1
    sw a7, 24(a1)
    mul a7, t3, a6
    or t1, t2, t4
    slli t2, t3, 10
    sub a7, t0, a7
    sw a7, 28(a1)
    or a7, t1, t2
    sh a7, 4(a0)
    addi a0, a0, 6
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_decompose_44
local_function spicule_poly_decompose_44_by_bytes
    addi sp, sp, -32
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    li a3, 95232
    li a4, 8380417
    li a5, 1477838034
    li a6, 190464
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    add a7, a7, a3
    srai t2, a7, 31
    add t0, t0, a3
    and t2, t2, a4
    srai t3, t0, 31
    add a7, a7, t2
    mulhu t2, a7, a5
    and t3, t3, a4
    add t1, t1, a3
    add t0, t0, t3
    lw t3, 12(a1)
    srai t4, t1, 31
    mulhu t5, t0, a5
    srli t2, t2, 16
    and t4, t4, a4
    add t3, t3, a3
    lw t6, 16(a1)
    add t1, t1, t4
    mul t4, t2, a6
    srli t5, t5, 16
    srai ra, t3, 31
    mulhu s0, t1, a5
    lw s1, 20(a1)
    mul s2, t5, a6
    and ra, ra, a4
    add t6, t6, a3
    sub a7, a7, t4
    add t3, t3, ra
    srai t4, t6, 31
    srli ra, s0, 16
    sw a7, 0(a1)
    mulhu a7, t3, a5
    slli s0, t5, 6
    add s1, s1, a3
    sub t0, t0, s2
    lw s2, 24(a1)
    and t4, t4, a4
    mul s3, ra, a6
    srai s4, s1, 31
    sw t0, 4(a1)
    or t0, t2, s0
    srli t2, t5, 2
    add t4, t6, t4
    srli a7, a7, 16
    sb t0, 0(a0)
    mulhu t0, t4, a5
    and t5, s4, a4
    slli t6, ra, 4
    add s0, s2, a3
    sub t1, t1, s3
    add t5, s1, t5
    lw s1, 28(a1)
    mul s2, a7, a6
    srai s3, s0, 31
    sw t1, 8(a1)
    mulhu t1, t5, a5
    or t2, t2, t6
    srli t6, ra, 4
    srli t0, t0, 16
    sb t2, 1(a0)
    and t2, s3, a4
    slli a7, a7, 2
    add ra, s1, a3
    sub t3, t3, s2
    add t2, s0, t2
    mul s0, t0, a6
    srli t1, t1, 16
    srai s1, ra, 31
    sw t3, 12(a1)
    mulhu t3, t2, a5
    or a7, t6, a7
    sb a7, 2(a0)
    mul a7, t1, a6
    and t6, s1, a4
    sub t4, t4, s0
    add t6, ra, t6
    srli t3, t3, 16
    sw t4, 16(a1)
    mulhu t4, t6, a5
    slli ra, t1, 6
    sub a7, t5, a7
    mul t5, t3, a6
    sw a7, 20(a1)
    or a7, t0, ra
    srli t0, t1, 2
    srli t1, t4, 16
    sb a7, 3(a0)
    slli a7, t3, 4
    sub t2, t2, t5
    mul t4, t1, a6
    sw t2, 24(a1)
    or a7, t0, a7
    srli t0, t3, 4
    sb a7, 4(a0)
    slli a7, t1, 2
    sub t1, t6, t4
    sw t1, 28(a1)
    or a7, t0, a7
    sb a7, 5(a0)
    addi a0, a0, 6
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    addi sp, sp, 32
    ret
end_function spicule_poly_decompose_44_by_bytes
function spicule_poly_decompose_16
    andi t0, a0, 1
    bnez t0, spicule_poly_decompose_16_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    li a3, 261888
    li a4, 8380417
    li a5, 537395649
    li a6, 523776
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    add a7, a7, a3
    srai t2, a7, 31
    add t0, t0, a3
    and t2, t2, a4
    add a7, a7, t2
    srai t2, t0, 31
    mulhu t3, a7, a5
    and t2, t2, a4
    add t0, t0, t2
    add t1, t1, a3
    srli t2, t3, 16
    mulhu t3, t0, a5
    srai t4, t1, 31
    lw t5, 12(a1)
    mul t6, t2, a6
    and t4, t4, a4
    srli t3, t3, 16
    add t1, t1, t4
    add t4, t5, a3
    sub a7, a7, t6
    mulhu t5, t1, a5
    srai t6, t4, 31
    mul ra, t3, a6
    sw a7, 0(a1)
    lw a7, 16(a1)
    and t6, t6, a4
    srli t5, t5, 16
    slli t3, t3, 4
    add t4, t4, t6
    sub t0, t0, ra
    mulhu t6, t4, a5
    add a7, a7, a3
    sw t0, 4(a1)
    mul t0, t5, a6
    or t2, t2, t3
    lw t3, 20(a1)
    srai ra, a7, 31
    srli t6, t6, 16
    slli t5, t5, 8
    and ra, ra, a4
    sub t0, t1, t0
    add t1, t3, a3
    add a7, a7, ra
    sw t0, 8(a1)
    mul t0, t6, a6
    srai t3, t1, 31
    or t2, t2, t5
    lw t5, 24(a1)
    mulhu ra, a7, a5
    and t3, t3, a4
    slli t6, t6, 12
    sub t0, t4, t0
    add t1, t1, t3
    add t3, t5, a3
    srli t4, ra, 16
    sw t0, 12(a1)
    mulhu t0, t1, a5
    srai t5, t3, 31
    or t2, t2, t6
    lw t6, 28(a1)
    mul ra, t4, a6
    sh t2, 0(a0)
    and t2, t5, a4
    srli t0, t0, 16
    add t2, t3, t2
    add t3, t6, a3
    sub a7, a7, ra
    mulhu t5, t2, a5
    srai t6, t3, 31
    mul ra, t0, a6
    sw a7, 16(a1)
    and a7, t6, a4
    srli t5, t5, 16
    slli t0, t0, 4
    add a7, t3, a7
    sub t1, t1, ra
    mulhu t3, a7, a5
    sw t1, 20(a1)
    mul t1, t5, a6
    or t0, t4, t0
    srli t3, t3, 16
    slli t4, t5, 8
    sub t1, t2, t1
    sw t1, 24(a1)
    mul t1, t3, a6
    or t0, t0, t4
    slli t2, t3, 12
    sub a7, a7, t1
    sw a7, 28(a1)
    or a7, t0, t2
    sh a7, 2(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_decompose_16
local_function spicule_poly_decompose_16_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    li a3, 261888
    li a4, 8380417
    li a5, 537395649
    li a6, 523776
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    add a7, a7, a3
    srai t2, a7, 31
    add t0, t0, a3
    and t2, t2, a4
    add a7, a7, t2
    srai t2, t0, 31
    mulhu t3, a7, a5
    and t2, t2, a4
    add t0, t0, t2
    srli t2, t3, 16
    mulhu t3, t0, a5
    add t1, t1, a3
    lw t4, 12(a1)
    mul t5, t2, a6
    srai t6, t1, 31
    srli t3, t3, 16
    and t6, t6, a4
    add t4, t4, a3
    sub a7, a7, t5
    add t1, t1, t6
    mul t5, t3, a6
    srai t6, t4, 31
    sw a7, 0(a1)
    mulhu a7, t1, a5
    lw ra, 16(a1)
    and t6, t6, a4
    slli t3, t3, 4
    sub t0, t0, t5
    add t4, t4, t6
    srli a7, a7, 16
    sw t0, 4(a1)
    mulhu t0, t4, a5
    add t5, ra, a3
    or t2, t2, t3
    lw t3, 20(a1)
    mul t6, a7, a6
    srai ra, t5, 31
    sb t2, 0(a0)
    srli t0, t0, 16
    and t2, ra, a4
    add t3, t3, a3
    sub t1, t1, t6
    add t2, t5, t2
    mul t5, t0, a6
    srai t6, t3, 31
    sw t1, 8(a1)
    mulhu t1, t2, a5
    lw ra, 24(a1)
    and t6, t6, a4
    slli t0, t0, 4
    sub t4, t4, t5
    add t3, t3, t6
    srli t1, t1, 16
    sw t4, 12(a1)
    mulhu t4, t3, a5
    add t5, ra, a3
    or a7, a7, t0
    lw t0, 28(a1)
    mul t6, t1, a6
    srai ra, t5, 31
    sb a7, 1(a0)
    srli a7, t4, 16
    and t4, ra, a4
    add t0, t0, a3
    sub t2, t2, t6
    add t4, t5, t4
    mul t5, a7, a6
    srai t6, t0, 31
    sw t2, 16(a1)
    mulhu t2, t4, a5
    and t6, t6, a4
    slli a7, a7, 4
    sub t3, t3, t5
    add t0, t0, t6
    srli t2, t2, 16
    sw t3, 20(a1)
    mulhu t3, t0, a5
    or a7, t1, a7
    mul t1, t2, a6
    sb a7, 2(a0)
    srli a7, t3, 16
    sub t1, t4, t1
    mul t3, a7, a6
    sw t1, 24(a1)
    slli a7, a7, 4
    sub t0, t0, t3
    sw t0, 28(a1)
    or a7, t2, a7
    sb a7, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_decompose_16_by_bytes
function spicule_poly_high_bits_44
    andi t0, a0, 1
    bnez t0, spicule_poly_high_bits_44_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a3, 513
    li a4, -2145647103
    li a5, 48806444
    li a6, 44
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    mul t3, t0, a3
    mulh t0, t0, a4
    lw t4, 16(a1)
    mul t5, t1, a3
    mulh t1, t1, a4
    mul t6, a7, a3
    mulh a7, a7, a4
    lw ra, 20(a1)
    mul s0, t2, a3
    mulh t2, t2, a4
    add t0, t3, t0
    add t1, t5, t1
    mul t3, t4, a3
    add t0, t0, a5
    mulh t4, t4, a4
    lw t5, 24(a1)
    add a7, t6, a7
    add t1, t1, a5
    mulhu t0, t0, a6
    add t2, s0, t2
    add a7, a7, a5
    mul t6, ra, a3
    mulh ra, ra, a4
    lw s0, 28(a1)
    mulhu t1, t1, a6
    add t2, t2, a5
    mulhu a7, a7, a6
    add t3, t3, t4
    mul t4, t5, a3
    mulh t5, t5, a4
    mulhu t2, t2, a6
    slli t0, t0, 6
    add t3, t3, a5
    add t6, t6, ra
    mul ra, s0, a3
    mulh s0, s0, a4
    mulhu t3, t3, a6
    srli s1, t1, 4
    slli t1, t1, 12
    add t6, t6, a5
    or a7, a7, t0
    add t0, t4, t5
    slli t2, t2, 2
    mulhu t4, t6, a6
    add t0, t0, a5
    or a7, a7, t1
    add t1, ra, s0
    slli t3, t3, 8
    or t2, s1, t2
    mulhu t0, t0, a6
    sh a7, 0(a0)
    add a7, t1, a5
    slli t1, t4, 14
    or t2, t2, t3
    mulhu a7, a7, a6
    srli t3, t4, 2
    slli t0, t0, 4
    or t1, t2, t1
    sh t1, 2(a0)
    slli a7, a7, 10
    or t0, t3, t0
    or a7, t0, a7
    sh a7, 4(a0)
    addi a0, a0, 6
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_high_bits_44
local_function spicule_poly_high_bits_44_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    li a3, 513
    li a4, -2145647103
    li a5, 48806444
    li a6, 44
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    mul t2, a7, a3
    mul t3, t0, a3
    mulh a7, a7, a4
    mulh t0, t0, a4
    mul t4, t1, a3
    add a7, t2, a7
    add t0, t3, t0
    lw t2, 12(a1)
    mulh t1, t1, a4
    add a7, a7, a5
    add t0, t0, a5
    mulhu a7, a7, a6
    mulhu t0, t0, a6
    add t1, t4, t1
    lw t3, 16(a1)
    mul t4, t2, a3
    mulh t2, t2, a4
    add t1, t1, a5
    slli t5, t0, 6
    mulhu t1, t1, a6
    lw t6, 20(a1)
    srli t0, t0, 2
    or a7, a7, t5
    add t2, t4, t2
    sb a7, 0(a0)
    add a7, t2, a5
    slli t2, t1, 4
    mul t4, t3, a3
    mul t5, t6, a3
    mulhu a7, a7, a6
    mulh t3, t3, a4
    mulh t6, t6, a4
    lw ra, 24(a1)
    srli t1, t1, 4
    or t0, t0, t2
    sb t0, 1(a0)
    slli a7, a7, 2
    add t0, t4, t3
    add t2, t5, t6
    mul t3, ra, a3
    mulh t4, ra, a4
    add t0, t0, a5
    add t2, t2, a5
    lw t5, 28(a1)
    or a7, t1, a7
    mulhu t0, t0, a6
    mulhu t1, t2, a6
    sb a7, 2(a0)
    add a7, t3, t4
    mul t2, t5, a3
    mulh t3, t5, a4
    add a7, a7, a5
    slli t4, t1, 6
    mulhu a7, a7, a6
    srli t1, t1, 2
    or t0, t0, t4
    add t2, t2, t3
    sb t0, 3(a0)
    add t0, t2, a5
    slli t2, a7, 4
    mulhu t0, t0, a6
    srli a7, a7, 4
    or t1, t1, t2
    sb t1, 4(a0)
    slli t0, t0, 2
    addi a1, a1, 32
    or a7, a7, t0
    sb a7, 5(a0)
    addi a0, a0, 6
    bne a1, a2, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_high_bits_44_by_bytes
function spicule_poly_high_bits_16
    andi t0, a0, 1
    bnez t0, spicule_poly_high_bits_16_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    li a3, 513
    li a4, -2145647103
    li a5, 134217715
    li a6, 16
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    mul t3, t0, a3
    lw t4, 16(a1)
    mulh t0, t0, a4
    mul t5, a7, a3
    mulh a7, a7, a4
    lw t6, 20(a1)
    mul ra, t1, a3
    mulh t1, t1, a4
    add t0, t3, t0
    lw t3, 24(a1)
    mul s0, t2, a3
    mulh t2, t2, a4
    add t0, t0, a5
    add a7, t5, a7
    mul t5, t6, a3
    mulh t6, t6, a4
    add t1, ra, t1
    mulhu t0, t0, a6
    add a7, a7, a5
    lw ra, 28(a1)
    mul s1, t4, a3
    mulh t4, t4, a4
    add t1, t1, a5
    mulhu a7, a7, a6
    mul s2, t3, a3
    mulh t3, t3, a4
    add t2, s0, t2
    mulhu t1, t1, a6
    add t5, t5, t6
    add t2, t2, a5
    slli t0, t0, 4
    mul t6, ra, a3
    mulh ra, ra, a4
    add t5, t5, a5
    add t4, s1, t4
    mulhu t2, t2, a6
    add t3, s2, t3
    mulhu t5, t5, a6
    add t4, t4, a5
    slli t1, t1, 8
    or a7, a7, t0
    add t0, t3, a5
    mulhu t3, t4, a6
    add t4, t6, ra
    mulhu t0, t0, a6
    slli t2, t2, 12
    or a7, a7, t1
    add t1, t4, a5
    slli t4, t5, 4
    mulhu t1, t1, a6
    or a7, a7, t2
    slli t0, t0, 8
    or t2, t3, t4
    sh a7, 0(a0)
    slli a7, t1, 12
    or t0, t2, t0
    or a7, t0, a7
    sh a7, 2(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_high_bits_16
local_function spicule_poly_high_bits_16_by_bytes
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a3, 513
    li a4, -2145647103
    li a5, 134217715
    li a6, 16
    addi a2, a1, 1024
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    lw t3, 16(a1)
    mul t4, t0, a3
    mulh t0, t0, a4
    mul t5, a7, a3
    mulh a7, a7, a4
    lw t6, 20(a1)
    mul ra, t2, a3
    mulh t2, t2, a4
    add t0, t4, t0
    lw t4, 24(a1)
    mul s0, t1, a3
    mulh t1, t1, a4
    add t0, t0, a5
    add a7, t5, a7
    mulhu t0, t0, a6
    lw t5, 28(a1)
    add a7, a7, a5
    mul s1, t6, a3
    mulh t6, t6, a4
    add t2, ra, t2
    mulhu a7, a7, a6
    mul ra, t3, a3
    mulh t3, t3, a4
    add t2, t2, a5
    add t1, s0, t1
    mulhu t2, t2, a6
    add t1, t1, a5
    slli t0, t0, 4
    mul s0, t5, a3
    mulh t5, t5, a4
    add t6, s1, t6
    mulhu t1, t1, a6
    mul s1, t4, a3
    mulh t4, t4, a4
    add t6, t6, a5
    add t3, ra, t3
    or a7, a7, t0
    mulhu t0, t6, a6
    add t3, t3, a5
    slli t2, t2, 4
    sb a7, 0(a0)
    add a7, s0, t5
    mulhu t3, t3, a6
    add a7, a7, a5
    add t4, s1, t4
    or t1, t1, t2
    mulhu a7, a7, a6
    add t2, t4, a5
    slli t0, t0, 4
    sb t1, 1(a0)
    mulhu t1, t2, a6
    or t0, t3, t0
    slli a7, a7, 4
    sb t0, 2(a0)
    or a7, t1, a7
    sb a7, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_high_bits_16_by_bytes
