/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_candidates_uniform
    li a5, 8
    li a6, 16777215
    li a7, 8388607
    li t0, 8380417
    li t1, 1
    addi a3, a0, 0
    andi a4, a1, 3
    bne a4, zero, 1f
    bltu a2, a5, 2f
3:
    lw t2, 0(a1)
    lw t3, 4(a1)
    lw t4, 8(a1)
    and t5, t2, a6
    and t5, t5, a7
    sltu t6, t5, t0
    slli t6, t6, 2
    sw t5, 0(a0)
    add a0, a0, t6
    srli t2, t2, 24
    slli t5, t3, 8
    srli t3, t3, 16
    or t2, t2, t5
    and t2, t2, a6
    and t2, t2, a7
    sltu t5, t2, t0
    slli t5, t5, 2
    sw t2, 0(a0)
    add a0, a0, t5
    slli t2, t4, 16
    srli t4, t4, 8
    or t2, t3, t2
    and t2, t2, a6
    and t2, t2, a7
    sltu t3, t2, t0
    slli t3, t3, 2
    sw t2, 0(a0)
    add a0, a0, t3
    and t2, t4, a7
    sltu t3, t2, t0
    slli t3, t3, 2
    sw t2, 0(a0)
    add a0, a0, t3
    lw t2, 12(a1)
    lw t3, 16(a1)
    lw t4, 20(a1)
    and t5, t2, a6
    and t5, t5, a7
    sltu t6, t5, t0
    slli t6, t6, 2
    sw t5, 0(a0)
    add a0, a0, t6
    srli t2, t2, 24
    slli t5, t3, 8
    srli t3, t3, 16
    or t2, t2, t5
    and t2, t2, a6
    and t2, t2, a7
    sltu t5, t2, t0
    slli t5, t5, 2
    sw t2, 0(a0)
    add a0, a0, t5
    slli t2, t4, 16
    srli t4, t4, 8
    or t2, t3, t2
    and t2, t2, a6
    and t2, t2, a7
    sltu t3, t2, t0
    slli t3, t3, 2
    sw t2, 0(a0)
    add a0, a0, t3
    and t2, t4, a7
    sltu t3, t2, t0
    slli t3, t3, 2
    sw t2, 0(a0)
    add a0, a0, t3
    addi a1, a1, 24
    addi a2, a2, -8
    bgeu a2, a5, 3b
2:
1:
    bltu a2, t1, 4f
5:
    lbu t2, 0(a1)
    lbu t3, 1(a1)
    lbu t4, 2(a1)
    addi a1, a1, 3
    slli t3, t3, 8
    slli t4, t4, 16
    or t2, t2, t3
    or t2, t2, t4
    and t2, t2, a7
    sltu t3, t2, t0
    slli t3, t3, 2
    sw t2, 0(a0)
    add a0, a0, t3
    addi a2, a2, -1
    bgeu a2, t1, 5b
4:
    sub t2, a0, a3
    srli a0, t2, 2
    ret
end_function spicule_candidates_uniform
function spicule_candidates_small
    addi sp, sp, -16
    sw s1, 0(sp)
    sw s2, 4(sp)
    li a5, 2
    li a6, 858993460
    li a7, 5
    li t0, 4
    addi a4, a0, 0
    bne a3, a5, 1f
2:
    lbu t1, 0(a1)
    lbu t2, 1(a1)
    lbu t3, 2(a1)
    andi t4, t1, 15
    sltiu t5, t4, 15
    DECLASSIFY(t5, "which candidates for s1 and s2 are discarded")
    mul t4, t4, a6
    slli t5, t5, 2
    srli t1, t1, 4
    mulhu t4, t4, a7
    sltiu t6, t1, 15
    DECLASSIFY(t6, "which candidates for s1 and s2 are discarded")
    mul t1, t1, a6
    sub t4, a3, t4
    sw t4, 0(a0)
    add a0, a0, t5
    mulhu t1, t1, a7
    slli t4, t6, 2
    andi t5, t2, 15
    sub t1, a3, t1
    sw t1, 0(a0)
    add a0, a0, t4
    sltiu t1, t5, 15
    DECLASSIFY(t1, "which candidates for s1 and s2 are discarded")
    mul t4, t5, a6
    slli t1, t1, 2
    srli t2, t2, 4
    mulhu t4, t4, a7
    sltiu t5, t2, 15
    DECLASSIFY(t5, "which candidates for s1 and s2 are discarded")
    mul t2, t2, a6
    sub t4, a3, t4
    sw t4, 0(a0)
    add a0, a0, t1
    mulhu t1, t2, a7
    slli t2, t5, 2
    andi t4, t3, 15
    sub t1, a3, t1
    sw t1, 0(a0)
    add a0, a0, t2
    sltiu t1, t4, 15
    DECLASSIFY(t1, "which candidates for s1 and s2 are discarded")
    mul t2, t4, a6
    slli t1, t1, 2
    srli t3, t3, 4
    mulhu t2, t2, a7
    sltiu t4, t3, 15
    DECLASSIFY(t4, "which candidates for s1 and s2 are discarded")
    mul t3, t3, a6
    sub t2, a3, t2
    sw t2, 0(a0)
    add a0, a0, t1
    mulhu t1, t3, a7
    slli t2, t4, 2
    lbu t3, 3(a1)
    sub t1, a3, t1
    sw t1, 0(a0)
    add a0, a0, t2
    andi t1, t3, 15
    sltiu t2, t1, 15
    DECLASSIFY(t2, "which candidates for s1 and s2 are discarded")
    mul t1, t1, a6
    slli t2, t2, 2
    srli t3, t3, 4
    mulhu t1, t1, a7
    sltiu t4, t3, 15
    DECLASSIFY(t4, "which candidates for s1 and s2 are discarded")
    mul t3, t3, a6
    sub t1, a3, t1
    sw t1, 0(a0)
    add a0, a0, t2
    mulhu t1, t3, a7
    slli t2, t4, 2
    addi a1, a1, 4
    sub t1, a3, t1
    sw t1, 0(a0)
    add a0, a0, t2
    addi a2, a2, -8
    bne a2, zero, 2b
1:
    bne a3, t0, 3f
4:
    lbu t1, 0(a1)
    lbu t2, 1(a1)
    lbu t3, 2(a1)
    andi t4, t1, 15
    sltiu t5, t4, 9
    DECLASSIFY(t5, "which candidates for s1 and s2 are discarded")
    sub t4, a3, t4
    slli t5, t5, 2
    sw t4, 0(a0)
    add a0, a0, t5
    srli t1, t1, 4
    andi t4, t2, 15
    sltiu t5, t1, 9
    DECLASSIFY(t5, "which candidates for s1 and s2 are discarded")
    sub t1, a3, t1
    slli t5, t5, 2
    sw t1, 0(a0)
    add a0, a0, t5
    sltiu t1, t4, 9
    DECLASSIFY(t1, "which candidates for s1 and s2 are discarded")
    sub t4, a3, t4
    slli t1, t1, 2
    sw t4, 0(a0)
    add a0, a0, t1
    srli t1, t2, 4
    andi t2, t3, 15
    sltiu t4, t1, 9
    DECLASSIFY(t4, "which candidates for s1 and s2 are discarded")
    sub t1, a3, t1
    slli t4, t4, 2
    sw t1, 0(a0)
    add a0, a0, t4
    sltiu t1, t2, 9
    DECLASSIFY(t1, "which candidates for s1 and s2 are discarded")
    sub t2, a3, t2
    slli t1, t1, 2
    sw t2, 0(a0)
    add a0, a0, t1
    srli t1, t3, 4
    lbu t2, 3(a1)
    sltiu t3, t1, 9
    DECLASSIFY(t3, "which candidates for s1 and s2 are discarded")
    sub t1, a3, t1
    slli t3, t3, 2
    sw t1, 0(a0)
    add a0, a0, t3
    andi t1, t2, 15
    sltiu t3, t1, 9
    DECLASSIFY(t3, "which candidates for s1 and s2 are discarded")
    sub t1, a3, t1
    slli t3, t3, 2
    sw t1, 0(a0)
    add a0, a0, t3
    srli t1, t2, 4
    addi a1, a1, 4
    sltiu t2, t1, 9
    DECLASSIFY(t2, "which candidates for s1 and s2 are discarded")
    sub t1, a3, t1
    slli t2, t2, 2
    sw t1, 0(a0)
    add a0, a0, t2
    addi a2, a2, -8
    bne a2, zero, 4b
3:
    sub t1, a0, a4
    srli a0, t1, 2
    lw s1, 0(sp)
    lw s2, 4(sp)
    addi sp, sp, 16
    ret
end_function spicule_candidates_small
function spicule_candidates_mask
    addi sp, sp, -16
    sw ra, 0(sp)
    li a4, 17
    li a5, 262143
    li a6, 131072
    li a7, 19
    li t0, 1048575
    li t1, 524288
    bne a2, a4, 1f
    addi a3, a0, 1024
2:
    lw t2, 0(a1)
    lw t3, 4(a1)
    lw t4, 8(a1)
    and t5, t2, a5
    sub t5, a6, t5
    sw t5, 0(a0)
    srli t2, t2, 18
    slli t5, t3, 14
    srli t6, t3, 4
    or t2, t2, t5
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 4(a0)
    and t2, t6, a5
    sub t2, a6, t2
    sw t2, 8(a0)
    srli t2, t3, 22
    slli t3, t4, 10
    srli t5, t4, 8
    or t2, t2, t3
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 12(a0)
    and t2, t5, a5
    sub t2, a6, t2
    sw t2, 16(a0)
    srli t2, t4, 26
    lw t3, 12(a1)
    lw t4, 16(a1)
    lw t5, 20(a1)
    slli t6, t3, 6
    srli ra, t3, 12
    or t2, t2, t6
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 20(a0)
    and t2, ra, a5
    sub t2, a6, t2
    sw t2, 24(a0)
    srli t2, t3, 30
    slli t3, t4, 2
    srli t4, t4, 16
    or t2, t2, t3
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 28(a0)
    slli t2, t5, 16
    srli t3, t5, 2
    or t2, t4, t2
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 32(a0)
    and t2, t3, a5
    sub t2, a6, t2
    sw t2, 36(a0)
    srli t2, t5, 20
    lw t3, 24(a1)
    lw t4, 28(a1)
    lw t5, 32(a1)
    slli t6, t3, 12
    srli ra, t3, 6
    or t2, t2, t6
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 40(a0)
    and t2, ra, a5
    sub t2, a6, t2
    sw t2, 44(a0)
    srli t2, t3, 24
    slli t3, t4, 8
    srli t6, t4, 10
    or t2, t2, t3
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 48(a0)
    and t2, t6, a5
    sub t2, a6, t2
    sw t2, 52(a0)
    srli t2, t4, 28
    slli t3, t5, 4
    srli t4, t5, 14
    or t2, t2, t3
    and t2, t2, a5
    sub t2, a6, t2
    sw t2, 56(a0)
    sub t2, a6, t4
    sw t2, 60(a0)
    addi a1, a1, 36
    addi a0, a0, 64
    bne a0, a3, 2b
1:
    bne a2, a7, 3f
    addi a3, a0, 1024
4:
    lw t2, 0(a1)
    lw t3, 4(a1)
    lw t4, 8(a1)
    and t5, t2, t0
    sub t5, t1, t5
    sw t5, 0(a0)
    srli t2, t2, 20
    slli t5, t3, 12
    srli t6, t3, 8
    or t2, t2, t5
    and t2, t2, t0
    sub t2, t1, t2
    sw t2, 4(a0)
    and t2, t6, t0
    sub t2, t1, t2
    sw t2, 8(a0)
    srli t2, t3, 28
    slli t3, t4, 4
    srli t4, t4, 16
    or t2, t2, t3
    and t2, t2, t0
    sub t2, t1, t2
    sw t2, 12(a0)
    lw t2, 12(a1)
    lw t3, 16(a1)
    addi a1, a1, 20
    slli t5, t2, 16
    srli t6, t2, 4
    or t4, t4, t5
    and t4, t4, t0
    sub t4, t1, t4
    sw t4, 16(a0)
    and t4, t6, t0
    sub t4, t1, t4
    sw t4, 20(a0)
    srli t2, t2, 24
    slli t4, t3, 8
    srli t3, t3, 12
    or t2, t2, t4
    and t2, t2, t0
    sub t2, t1, t2
    sw t2, 24(a0)
    sub t2, t1, t3
    sw t2, 28(a0)
    addi a0, a0, 32
    bne a0, a3, 4b
3:
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_candidates_mask
