/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_make_hints_44
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    li a6, 190464
    addi a5, a0, 32
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    lw t3, 16(a1)
    lw t4, 20(a1)
    lw t5, 24(a1)
    lw t6, 28(a1)
    lbu ra, 0(a3)
    add a7, a7, a4
    lw s0, 0(a2)
    andi s1, ra, 63
    sltu s1, zero, s1
    add a7, a7, s0
    sltu s0, a7, s1
    sltu a7, a6, a7
    or a7, a7, s0
    srli ra, ra, 6
    lbu s0, 1(a3)
    add t0, t0, a4
    lw s1, 4(a2)
    slli s2, s0, 2
    srli s0, s0, 4
    or ra, ra, s2
    andi ra, ra, 63
    add t0, t0, s1
    sltu ra, zero, ra
    sltu ra, t0, ra
    sltu t0, a6, t0
    or t0, t0, ra
    slli t0, t0, 1
    lbu ra, 2(a3)
    or a7, a7, t0
    add t0, t1, a4
    slli t1, ra, 4
    lw s1, 8(a2)
    or t1, s0, t1
    andi t1, t1, 63
    add t0, t0, s1
    sltu t1, zero, t1
    sltu t1, t0, t1
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 2
    srli t1, ra, 2
    or a7, a7, t0
    add t0, t2, a4
    lw t2, 12(a2)
    sltu t1, zero, t1
    lbu ra, 3(a3)
    add t0, t0, t2
    sltu t1, t0, t1
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 3
    andi t1, ra, 63
    or a7, a7, t0
    add t0, t3, a4
    lw t2, 16(a2)
    sltu t1, zero, t1
    srli t3, ra, 6
    add t0, t0, t2
    sltu t1, t0, t1
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 4
    lbu t1, 4(a3)
    or a7, a7, t0
    add t0, t4, a4
    slli t2, t1, 2
    lw t4, 20(a2)
    or t2, t3, t2
    andi t2, t2, 63
    add t0, t0, t4
    sltu t2, zero, t2
    sltu t2, t0, t2
    sltu t0, a6, t0
    or t0, t0, t2
    slli t0, t0, 5
    srli t1, t1, 4
    or a7, a7, t0
    lbu t0, 5(a3)
    add t2, t5, a4
    lw t3, 24(a2)
    slli t4, t0, 4
    srli t0, t0, 2
    or t1, t1, t4
    andi t1, t1, 63
    add t2, t2, t3
    sltu t1, zero, t1
    sltu t1, t2, t1
    sltu t2, a6, t2
    or t1, t2, t1
    slli t1, t1, 6
    add t2, t6, a4
    or a7, a7, t1
    lw t1, 28(a2)
    sltu t0, zero, t0
    addi a1, a1, 32
    add t1, t2, t1
    sltu t0, t1, t0
    sltu t1, a6, t1
    or t0, t1, t0
    slli t0, t0, 7
    addi a2, a2, 32
    or a7, a7, t0
    sb a7, 0(a0)
    addi a3, a3, 6
    addi a0, a0, 1
    bne a0, a5, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_make_hints_44
function spicule_poly_make_hints_16
    addi sp, sp, -16
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    li a6, 523776
    addi a5, a0, 32
1:
    lw a7, 0(a1)
    lw t0, 4(a1)
    lw t1, 8(a1)
    lw t2, 12(a1)
    lw t3, 16(a1)
    lw t4, 20(a1)
    lw t5, 24(a1)
    lw t6, 28(a1)
    lbu ra, 0(a3)
    add a7, a7, a4
    lw s0, 0(a2)
    andi s1, ra, 15
    sltu s1, zero, s1
    add a7, a7, s0
    sltu s0, a7, s1
    sltu a7, a6, a7
    or a7, a7, s0
    srli ra, ra, 4
    add t0, t0, a4
    lw s0, 4(a2)
    sltu ra, zero, ra
    lbu s1, 1(a3)
    add t0, t0, s0
    sltu ra, t0, ra
    sltu t0, a6, t0
    or t0, t0, ra
    slli t0, t0, 1
    andi ra, s1, 15
    or a7, a7, t0
    add t0, t1, a4
    lw t1, 8(a2)
    sltu ra, zero, ra
    srli s0, s1, 4
    add t0, t0, t1
    sltu t1, t0, ra
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 2
    add t1, t2, a4
    or a7, a7, t0
    lw t0, 12(a2)
    sltu t2, zero, s0
    lbu ra, 2(a3)
    add t0, t1, t0
    sltu t1, t0, t2
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 3
    andi t1, ra, 15
    or a7, a7, t0
    add t0, t3, a4
    lw t2, 16(a2)
    sltu t1, zero, t1
    srli t3, ra, 4
    add t0, t0, t2
    sltu t1, t0, t1
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 4
    add t1, t4, a4
    or a7, a7, t0
    lw t0, 20(a2)
    sltu t2, zero, t3
    lbu t3, 3(a3)
    add t0, t1, t0
    sltu t1, t0, t2
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 5
    andi t1, t3, 15
    or a7, a7, t0
    add t0, t5, a4
    lw t2, 24(a2)
    sltu t1, zero, t1
    srli t3, t3, 4
    add t0, t0, t2
    sltu t1, t0, t1
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 6
    add t1, t6, a4
    or a7, a7, t0
    lw t0, 28(a2)
    sltu t2, zero, t3
    addi a1, a1, 32
    add t0, t1, t0
    sltu t1, t0, t2
    sltu t0, a6, t0
    or t0, t0, t1
    slli t0, t0, 7
    addi a2, a2, 32
    or a7, a7, t0
    sb a7, 0(a0)
    addi a3, a3, 4
    addi a0, a0, 1
    bne a0, a5, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    addi sp, sp, 16
    ret
end_function spicule_poly_make_hints_16
function spicule_poly_within
    add a5, a1, a1
    addi a2, a5, 1
    li a3, 1
    addi a4, a0, 1024
1:
    lw a5, 0(a0)
    lw a6, 4(a0)
    lw a7, 8(a0)
    add a5, a5, a1
    sltu a5, a5, a2
    and a3, a3, a5
    add a5, a6, a1
    sltu a5, a5, a2
    and a3, a3, a5
    add a5, a7, a1
    sltu a5, a5, a2
    and a3, a3, a5
    lw a5, 12(a0)
    lw a6, 16(a0)
    lw a7, 20(a0)
    add a5, a5, a1
    sltu a5, a5, a2
    and a3, a3, a5
    add a5, a6, a1
    sltu a5, a5, a2
    and a3, a3, a5
    add a5, a7, a1
    sltu a5, a5, a2
    and a3, a3, a5
    lw a5, 24(a0)
    lw a6, 28(a0)
    addi a0, a0, 32
    add a5, a5, a1
    sltu a5, a5, a2
    and a3, a3, a5
    add a5, a6, a1
    sltu a5, a5, a2
    and a3, a3, a5
    bne a0, a4, 1b
    addi a0, a3, 0
    ret
end_function spicule_poly_within
