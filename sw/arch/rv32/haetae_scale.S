/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_haetae_scale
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
    lw a3, 0(a2)
    lw a4, 4(a2)
    lw a5, 8(a2)
    li a6, 0
    li a7, 0
    li t2, 2048
    add a2, a1, t2
    addi t1, a2, 32
1:
    lw t0, 0(a2)
    addi t2, a0, 128
2:
    lw t3, 0(a1)
    lw t4, 4(a1)
    lw t5, 8(a1)
    lw t6, 12(a1)
    lw ra, 16(a1)
    lw s0, 20(a1)
    lw s1, 24(a1)
    lw s2, 28(a1)
    mulhu s3, t3, a3
    mul s4, t3, a4
    mulhu s5, t3, a4
    addi s3, s3, 16
    add s4, s4, s3
    sltu s3, s4, s3
    add s3, s5, s3
    mul s5, t3, a5
    mulhu t3, t3, a5
    mul s6, t4, a3
    add s5, s5, s3
    sltu s3, s5, s3
    add t3, t3, s3
    mulhu s3, t4, a3
    add s6, s6, s4
    sltu s4, s6, s4
    add s3, s3, s4
    addi s3, s3, 1
    mul s4, t4, a4
    mulhu s6, t4, a4
    mul s7, t4, a5
    add s4, s4, s5
    sltu s5, s4, s5
    add s5, s6, s5
    add s4, s4, s3
    sltu s3, s4, s3
    add s3, s5, s3
    add t3, t3, s3
    mulhu t4, t4, a5
    add s3, s7, t3
    sltu t3, s3, t3
    add t3, t4, t3
    srli t4, s3, 31
    slli s3, t0, 31
    add t3, t3, t4
    srai t4, s3, 31
    mul s3, t3, t3
    ori t4, t4, 1
    mul t4, t3, t4
    add a6, a6, s3
    sltu s3, a6, s3
    sw t4, 0(a0)
    mulhu t3, t3, t3
    mulhu t4, t5, a3
    mul s4, t5, a4
    add t3, t3, s3
    add a7, a7, t3
    addi t3, t4, 16
    mulhu t4, t5, a4
    add s3, s4, t3
    sltu t3, s3, t3
    add t3, t4, t3
    mul t4, t5, a5
    mulhu t5, t5, a5
    mul s4, t6, a3
    add t4, t4, t3
    sltu t3, t4, t3
    add t3, t5, t3
    mulhu t5, t6, a3
    add s4, s4, s3
    sltu s3, s4, s3
    add t5, t5, s3
    addi t5, t5, 1
    mul s3, t6, a4
    mulhu s4, t6, a4
    mul s5, t6, a5
    add s3, s3, t4
    sltu t4, s3, t4
    add t4, s4, t4
    add s3, s3, t5
    sltu t5, s3, t5
    add t4, t4, t5
    add t3, t3, t4
    mulhu t4, t6, a5
    add t5, s5, t3
    sltu t3, t5, t3
    add t3, t4, t3
    srli t4, t5, 31
    slli t5, t0, 30
    add t3, t3, t4
    srai t4, t5, 31
    mul t5, t3, t3
    ori t4, t4, 1
    mul t4, t3, t4
    add a6, a6, t5
    sltu t5, a6, t5
    sw t4, 4(a0)
    mulhu t3, t3, t3
    mulhu t4, ra, a3
    mul t6, ra, a4
    add t3, t3, t5
    add a7, a7, t3
    addi t3, t4, 16
    mulhu t4, ra, a4
    add t5, t6, t3
    sltu t3, t5, t3
    add t3, t4, t3
    mul t4, ra, a5
    mulhu t6, ra, a5
    mul ra, s0, a3
    add t4, t4, t3
    sltu t3, t4, t3
    add t3, t6, t3
    mulhu t6, s0, a3
    add ra, ra, t5
    sltu t5, ra, t5
    add t5, t6, t5
    addi t5, t5, 1
    mul t6, s0, a4
    mulhu ra, s0, a4
    mul s3, s0, a5
    add t6, t6, t4
    sltu t4, t6, t4
    add t4, ra, t4
    add t6, t6, t5
    sltu t5, t6, t5
    add t4, t4, t5
    add t3, t3, t4
    mulhu t4, s0, a5
    add t5, s3, t3
    sltu t3, t5, t3
    add t3, t4, t3
    srli t4, t5, 31
    slli t5, t0, 29
    add t3, t3, t4
    srai t4, t5, 31
    mul t5, t3, t3
    ori t4, t4, 1
    mul t4, t3, t4
    add a6, a6, t5
    sltu t5, a6, t5
    sw t4, 8(a0)
    mulhu t3, t3, t3
    mulhu t4, s1, a3
    mul t6, s1, a4
    add t3, t3, t5
    add a7, a7, t3
    addi t3, t4, 16
    mulhu t4, s1, a4
    add t5, t6, t3
    sltu t3, t5, t3
    add t3, t4, t3
    mul t4, s1, a5
    mulhu t6, s1, a5
    mul ra, s2, a3
    add t4, t4, t3
    sltu t3, t4, t3
    add t3, t6, t3
    mulhu t6, s2, a3
    add ra, ra, t5
    sltu t5, ra, t5
    add t5, t6, t5
    addi t5, t5, 1
    mul t6, s2, a4
    mulhu ra, s2, a4
    mul s0, s2, a5
    add t6, t6, t4
    sltu t4, t6, t4
    add t4, ra, t4
    add t6, t6, t5
    sltu t5, t6, t5
    add t4, t4, t5
    add t3, t3, t4
    mulhu t4, s2, a5
    add t5, s0, t3
    sltu t3, t5, t3
    add t3, t4, t3
    srli t4, t5, 31
    slli t5, t0, 28
    add t3, t3, t4
    srai t4, t5, 31
    mul t5, t3, t3
    ori t4, t4, 1
    mul t4, t3, t4
    add a6, a6, t5
    sltu t5, a6, t5
    sw t4, 12(a0)
    mulhu t3, t3, t3
    srli t0, t0, 4
    addi a1, a1, 32
    add t3, t3, t5
    add a7, a7, t3
    addi a0, a0, 16
    bne a0, t2, 2b
    addi a2, a2, 4
    bne a2, t1, 1b
    addi a0, a6, 0
    addi a1, a7, 0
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
end_function spicule_haetae_scale
