/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_sparse_table
    li a4, 572662306
    mul a2, a2, a4
    addi a0, a0, 1024
    addi a3, a1, 256
1:
    lw a5, 0(a1)
    lw a6, 4(a1)
    sub a7, a2, a5
    sw a5, 1024(a0)
    sw a5, -1024(a0)
    sw a7, 0(a0)
    srli t0, a5, 8
    slli t1, a7, 24
    srli t2, a5, 16
    or t0, t0, t1
    sw t0, -768(a0)
    sub t0, a2, t0
    sw t0, 256(a0)
    slli t0, a7, 16
    srli a5, a5, 24
    or t0, t2, t0
    sw t0, -512(a0)
    sub t0, a2, t0
    sw t0, 512(a0)
    slli a7, a7, 8
    sub t0, a2, a6
    or a5, a5, a7
    sw a5, -256(a0)
    sub a5, a2, a5
    sw a5, 768(a0)
    sw a6, 1028(a0)
    sw a6, -1020(a0)
    sw t0, 4(a0)
    srli a5, a6, 8
    slli a7, t0, 24
    srli t1, a6, 16
    or a5, a5, a7
    sw a5, -764(a0)
    sub a5, a2, a5
    sw a5, 260(a0)
    slli a5, t0, 16
    srli a6, a6, 24
    or a5, t1, a5
    sw a5, -508(a0)
    sub a5, a2, a5
    sw a5, 516(a0)
    slli a5, t0, 8
    addi a1, a1, 8
    or a5, a6, a5
    sw a5, -252(a0)
    sub a5, a2, a5
    sw a5, 772(a0)
    addi a0, a0, 8
    bne a1, a3, 1b
    ret
end_function spicule_sparse_table
function spicule_sparse_add_39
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
    li s4, 252645135
    lw a2, 0(a0)
    li a3, 2048
    add a1, a2, a3
2:
    lw a2, 4(a0)
    li a3, 0
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li ra, 0
    li s0, 0
    li s1, 0
    li s2, 0
    addi s3, a2, 78
3:
    lhu s5, 0(a2)
    lhu s6, 2(a2)
    lhu s7, 4(a2)
    slli s5, s5, 2
    slli s6, s6, 2
    sub s5, a1, s5
    sub s6, a1, s6
    slli s7, s7, 2
    lw s8, 0(s5)
    sub s7, a1, s7
    lw s9, 0(s6)
    lw s10, 0(s7)
    lw s11, 4(s5)
    add s8, s8, s9
    add s8, s8, s10
    srli s9, s8, 4
    and s8, s8, s4
    add a4, a4, s9
    add a3, a3, s8
    lw s8, 4(s6)
    lw s9, 4(s7)
    lw s10, 8(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add a6, a6, s9
    add a5, a5, s8
    lw s8, 8(s6)
    lw s9, 8(s7)
    lw s11, 12(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t0, t0, s9
    add a7, a7, s8
    lw s8, 12(s6)
    lw s9, 12(s7)
    lw s10, 16(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t2, t2, s9
    add t1, t1, s8
    lw s8, 16(s6)
    lw s9, 16(s7)
    lw s11, 20(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t4, t4, s9
    add t3, t3, s8
    lw s8, 20(s6)
    lw s9, 20(s7)
    lw s10, 24(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t6, t6, s9
    add t5, t5, s8
    lw s8, 24(s6)
    lw s9, 24(s7)
    lw s5, 28(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add s0, s0, s9
    add ra, ra, s8
    lw s6, 28(s6)
    lw s7, 28(s7)
    addi a2, a2, 6
    add s5, s5, s6
    add s5, s5, s7
    srli s6, s5, 4
    and s5, s5, s4
    add s2, s2, s6
    add s1, s1, s5
    bne a2, s3, 3b
    lw s3, 0(a0)
    lw s5, 8(a0)
    srli s6, a3, 8
    sub s3, a1, s3
    addi s3, s3, -2048
    slli s3, s3, 1
    slli s6, s6, 4
    add s3, s5, s3
    sw a3, 0(s3)
    srli s5, a5, 8
    sub s6, a4, s6
    sw s6, 16(s3)
    slli s5, s5, 4
    sw a5, 4(s3)
    srli s6, a7, 8
    sub s5, a6, s5
    sw s5, 20(s3)
    slli s5, s6, 4
    sw a7, 8(s3)
    srli s6, t1, 8
    sub s5, t0, s5
    sw s5, 24(s3)
    slli s5, s6, 4
    sw t1, 12(s3)
    srli s6, t3, 8
    sub s5, t2, s5
    sw s5, 28(s3)
    slli s5, s6, 4
    sw t3, 32(s3)
    srli s6, t5, 8
    sub s5, t4, s5
    sw s5, 48(s3)
    slli s5, s6, 4
    sw t5, 36(s3)
    srli s6, ra, 8
    sub s5, t6, s5
    sw s5, 52(s3)
    slli s5, s6, 4
    sw ra, 40(s3)
    srli s6, s1, 8
    sub s5, s0, s5
    sw s5, 56(s3)
    slli s5, s6, 4
    sw s1, 44(s3)
    sub s5, s2, s5
    sw s5, 60(s3)
    li a2, 1
    lw t1, 0(a0)
    lw t2, 8(a0)
    lw t3, 12(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    slli t1, t1, 1
    lw t4, 0(a0)
    add a3, t2, t1
    lw a5, 16(a0)
    sub t1, a1, t4
    addi t1, t1, -2048
    add a4, t3, t1
    lw a6, 20(a0)
    lw a7, 24(a0)
    lw t0, 28(a0)
    beq a5, zero, 4f
    lw t1, 0(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    add a5, a5, t1
5:
    addi t1, a3, 4
6:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    add t3, t3, a6
    lbu s3, 4(a3)
    add t2, t2, s2
    sw t2, 0(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t3, s3
    sw t2, 4(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, a6
    lbu t3, 8(a3)
    add t4, t5, a6
    lbu t5, 12(a3)
    add t2, t2, t3
    sw t2, 8(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 12(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t6, a6
    lbu t3, 32(a3)
    add t4, ra, a6
    lbu t5, 36(a3)
    add t2, t2, t3
    sw t2, 16(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 20(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, s0, a6
    lbu t3, 40(a3)
    add t4, s1, a6
    lbu t5, 44(a3)
    add t2, t2, t3
    sw t2, 24(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 28(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    addi a4, a4, 256
    addi a5, a5, 256
    addi a3, a3, 1
    bne a3, t1, 6b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 5b
4:
    beq t0, zero, 7f
8:
    addi t1, a3, 4
9:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    add t3, t3, a6
    lbu s3, 4(a3)
    add t2, t2, s2
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t3, s3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, a6
    lbu t3, 8(a3)
    add t4, t5, a6
    lbu t5, 12(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t6, a6
    lbu t3, 32(a3)
    add t4, ra, a6
    lbu t5, 36(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, s0, a6
    lbu t3, 40(a3)
    add t4, s1, a6
    lbu t5, 44(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    addi a4, a4, 256
    addi a3, a3, 1
    bne a3, t1, 9b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 8b
7:
    andi a2, a2, 1
    DECLASSIFY(a2, "which bound failed, and in which block of coefficients")
    beq a2, zero, 1f
    lw a4, 0(a0)
    addi a1, a1, 32
    sub a4, a1, a4
    addi a4, a4, -2048
    addi a3, a4, -256
    bne a3, zero, 2b
1:
    addi a0, a2, 0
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
end_function spicule_sparse_add_39
function spicule_sparse_add_49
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
    li s4, 252645135
    lw a2, 0(a0)
    li a3, 2048
    add a1, a2, a3
2:
    lw a2, 4(a0)
    lhu s5, 0(a2)
    addi a2, a2, 2
    addi s3, a2, 48
    slli s5, s5, 2
    sub s5, a1, s5
    lw s6, 0(s5)
    lw s7, 4(s5)
    lw s8, 8(s5)
    srli a4, s6, 4
    and a3, s6, s4
    lw s6, 12(s5)
    srli a6, s7, 4
    and a5, s7, s4
    lw s7, 16(s5)
    srli t0, s8, 4
    and a7, s8, s4
    srli t2, s6, 4
    lw s8, 20(s5)
    and t1, s6, s4
    srli t4, s7, 4
    and t3, s7, s4
    lw s6, 24(s5)
    srli t6, s8, 4
    and t5, s8, s4
    lw s5, 28(s5)
    srli s0, s6, 4
    and ra, s6, s4
    srli s2, s5, 4
    and s1, s5, s4
3:
    lhu s5, 0(a2)
    slli s5, s5, 2
    sub s5, a1, s5
    lw s6, 0(s5)
    lw s7, 4(s5)
    lw s8, 8(s5)
    lw s9, 12(s5)
    lw s10, 16(s5)
    srli s11, s6, 4
    and s6, s6, s4
    add a4, a4, s11
    lw s11, 20(s5)
    add a3, a3, s6
    srli s6, s7, 4
    and s7, s7, s4
    add a6, a6, s6
    lw s6, 24(s5)
    lw s5, 28(s5)
    add a5, a5, s7
    srli s7, s8, 4
    and s8, s8, s4
    add t0, t0, s7
    lhu s7, 2(a2)
    add a7, a7, s8
    srli s8, s9, 4
    slli s7, s7, 2
    add t2, t2, s8
    and s8, s9, s4
    sub s7, a1, s7
    add t1, t1, s8
    srli s8, s10, 4
    lw s9, 0(s7)
    add t4, t4, s8
    and s8, s10, s4
    add t3, t3, s8
    srli s8, s11, 4
    lw s10, 4(s7)
    add t6, t6, s8
    and s8, s11, s4
    add t5, t5, s8
    srli s8, s6, 4
    lw s11, 8(s7)
    add s0, s0, s8
    and s6, s6, s4
    add ra, ra, s6
    srli s6, s5, 4
    and s5, s5, s4
    add s2, s2, s6
    lw s6, 12(s7)
    add s1, s1, s5
    srli s5, s9, 4
    lw s8, 16(s7)
    add a4, a4, s5
    and s5, s9, s4
    add a3, a3, s5
    srli s5, s10, 4
    lw s9, 20(s7)
    add a6, a6, s5
    and s5, s10, s4
    add a5, a5, s5
    srli s5, s11, 4
    lw s10, 24(s7)
    add t0, t0, s5
    and s5, s11, s4
    add a7, a7, s5
    srli s5, s6, 4
    and s6, s6, s4
    add t2, t2, s5
    lw s5, 28(s7)
    add t1, t1, s6
    srli s6, s8, 4
    and s7, s8, s4
    add t4, t4, s6
    lhu s6, 4(a2)
    add t3, t3, s7
    srli s7, s9, 4
    and s8, s9, s4
    add t6, t6, s7
    slli s6, s6, 2
    add t5, t5, s8
    srli s7, s10, 4
    sub s6, a1, s6
    add s0, s0, s7
    and s7, s10, s4
    lw s8, 0(s6)
    add ra, ra, s7
    srli s7, s5, 4
    and s5, s5, s4
    add s2, s2, s7
    lw s7, 4(s6)
    add s1, s1, s5
    srli s5, s8, 4
    lw s9, 8(s6)
    add a4, a4, s5
    and s5, s8, s4
    add a3, a3, s5
    srli s5, s7, 4
    lw s8, 12(s6)
    add a6, a6, s5
    and s5, s7, s4
    add a5, a5, s5
    srli s5, s9, 4
    and s7, s9, s4
    add t0, t0, s5
    lw s5, 16(s6)
    add a7, a7, s7
    srli s7, s8, 4
    and s8, s8, s4
    add t2, t2, s7
    lw s7, 20(s6)
    add t1, t1, s8
    srli s8, s5, 4
    and s5, s5, s4
    add t4, t4, s8
    add t3, t3, s5
    srli s5, s7, 4
    lw s8, 24(s6)
    add t6, t6, s5
    and s5, s7, s4
    add t5, t5, s5
    srli s5, s8, 4
    lw s6, 28(s6)
    add s0, s0, s5
    and s5, s8, s4
    add ra, ra, s5
    srli s5, s6, 4
    and s6, s6, s4
    add s2, s2, s5
    add s1, s1, s6
    addi a2, a2, 6
    bne a2, s3, 3b
    lw s5, 0(a0)
    lw s6, 8(a0)
    srli s7, a3, 8
    sub s5, a1, s5
    addi s5, s5, -2048
    slli s5, s5, 2
    slli s7, s7, 4
    add s5, s6, s5
    sw a3, 0(s5)
    sub s6, a4, s7
    sw s6, 16(s5)
    sw a5, 4(s5)
    srli s6, a5, 8
    srli s7, a7, 8
    slli s6, s6, 4
    slli s7, s7, 4
    sub s6, a6, s6
    sw s6, 20(s5)
    sw a7, 8(s5)
    sub s6, t0, s7
    sw s6, 24(s5)
    sw t1, 12(s5)
    srli s6, t1, 8
    srli s7, t3, 8
    slli s6, s6, 4
    slli s7, s7, 4
    sub s6, t2, s6
    sw s6, 28(s5)
    sw t3, 64(s5)
    sub s6, t4, s7
    sw s6, 80(s5)
    sw t5, 68(s5)
    srli s6, t5, 8
    srli s7, ra, 8
    slli s6, s6, 4
    slli s7, s7, 4
    sub s6, t6, s6
    sw s6, 84(s5)
    sw ra, 72(s5)
    sub s6, s0, s7
    sw s6, 88(s5)
    sw s1, 76(s5)
    srli s6, s1, 8
    li a3, 0
    slli s6, s6, 4
    li a4, 0
    sub s6, s2, s6
    sw s6, 92(s5)
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li ra, 0
    li s0, 0
    li s1, 0
    li s2, 0
    addi s3, a2, 48
4:
    lhu s5, 0(a2)
    slli s5, s5, 2
    sub s5, a1, s5
    lw s6, 0(s5)
    lw s7, 4(s5)
    lw s8, 8(s5)
    lw s9, 12(s5)
    lw s10, 16(s5)
    srli s11, s6, 4
    and s6, s6, s4
    add a4, a4, s11
    lw s11, 20(s5)
    add a3, a3, s6
    srli s6, s7, 4
    and s7, s7, s4
    add a6, a6, s6
    lw s6, 24(s5)
    lw s5, 28(s5)
    add a5, a5, s7
    srli s7, s8, 4
    and s8, s8, s4
    add t0, t0, s7
    lhu s7, 2(a2)
    add a7, a7, s8
    srli s8, s9, 4
    slli s7, s7, 2
    add t2, t2, s8
    and s8, s9, s4
    sub s7, a1, s7
    add t1, t1, s8
    srli s8, s10, 4
    lw s9, 0(s7)
    add t4, t4, s8
    and s8, s10, s4
    add t3, t3, s8
    srli s8, s11, 4
    lw s10, 4(s7)
    add t6, t6, s8
    and s8, s11, s4
    add t5, t5, s8
    srli s8, s6, 4
    lw s11, 8(s7)
    add s0, s0, s8
    and s6, s6, s4
    add ra, ra, s6
    srli s6, s5, 4
    and s5, s5, s4
    add s2, s2, s6
    lw s6, 12(s7)
    add s1, s1, s5
    srli s5, s9, 4
    lw s8, 16(s7)
    add a4, a4, s5
    and s5, s9, s4
    add a3, a3, s5
    srli s5, s10, 4
    lw s9, 20(s7)
    add a6, a6, s5
    and s5, s10, s4
    add a5, a5, s5
    srli s5, s11, 4
    lw s10, 24(s7)
    add t0, t0, s5
    and s5, s11, s4
    add a7, a7, s5
    srli s5, s6, 4
    and s6, s6, s4
    add t2, t2, s5
    lw s5, 28(s7)
    add t1, t1, s6
    srli s6, s8, 4
    and s7, s8, s4
    add t4, t4, s6
    lhu s6, 4(a2)
    add t3, t3, s7
    srli s7, s9, 4
    and s8, s9, s4
    add t6, t6, s7
    slli s6, s6, 2
    add t5, t5, s8
    srli s7, s10, 4
    sub s6, a1, s6
    add s0, s0, s7
    and s7, s10, s4
    lw s8, 0(s6)
    add ra, ra, s7
    srli s7, s5, 4
    and s5, s5, s4
    add s2, s2, s7
    lw s7, 4(s6)
    add s1, s1, s5
    srli s5, s8, 4
    lw s9, 8(s6)
    add a4, a4, s5
    and s5, s8, s4
    add a3, a3, s5
    srli s5, s7, 4
    lw s8, 12(s6)
    add a6, a6, s5
    and s5, s7, s4
    add a5, a5, s5
    srli s5, s9, 4
    and s7, s9, s4
    add t0, t0, s5
    lw s5, 16(s6)
    add a7, a7, s7
    srli s7, s8, 4
    and s8, s8, s4
    add t2, t2, s7
    lw s7, 20(s6)
    add t1, t1, s8
    srli s8, s5, 4
    and s5, s5, s4
    add t4, t4, s8
    add t3, t3, s5
    srli s5, s7, 4
    lw s8, 24(s6)
    add t6, t6, s5
    and s5, s7, s4
    add t5, t5, s5
    srli s5, s8, 4
    lw s6, 28(s6)
    add s0, s0, s5
    and s5, s8, s4
    add ra, ra, s5
    srli s5, s6, 4
    and s6, s6, s4
    add s2, s2, s5
    add s1, s1, s6
    addi a2, a2, 6
    bne a2, s3, 4b
    lw s3, 0(a0)
    lw s5, 8(a0)
    srli s6, a3, 8
    sub s3, a1, s3
    addi s3, s3, -2048
    slli s3, s3, 2
    slli s6, s6, 4
    add s3, s5, s3
    sw a3, 32(s3)
    srli s5, a5, 8
    sub s6, a4, s6
    sw s6, 48(s3)
    slli s5, s5, 4
    sw a5, 36(s3)
    srli s6, a7, 8
    sub s5, a6, s5
    sw s5, 52(s3)
    slli s5, s6, 4
    sw a7, 40(s3)
    srli s6, t1, 8
    sub s5, t0, s5
    sw s5, 56(s3)
    slli s5, s6, 4
    sw t1, 44(s3)
    srli s6, t3, 8
    sub s5, t2, s5
    sw s5, 60(s3)
    slli s5, s6, 4
    sw t3, 96(s3)
    srli s6, t5, 8
    sub s5, t4, s5
    sw s5, 112(s3)
    slli s5, s6, 4
    sw t5, 100(s3)
    srli s6, ra, 8
    sub s5, t6, s5
    sw s5, 116(s3)
    slli s5, s6, 4
    sw ra, 104(s3)
    srli s6, s1, 8
    sub s5, s0, s5
    sw s5, 120(s3)
    slli s5, s6, 4
    sw s1, 108(s3)
    sub s5, s2, s5
    sw s5, 124(s3)
    li a2, 1
    lw t1, 0(a0)
    lw t2, 8(a0)
    lw t3, 12(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    slli t1, t1, 2
    lw t4, 0(a0)
    add a3, t2, t1
    lw a5, 16(a0)
    sub t1, a1, t4
    addi t1, t1, -2048
    add a4, t3, t1
    lw a6, 20(a0)
    lw a7, 24(a0)
    lw t0, 28(a0)
    beq a5, zero, 5f
    lw t1, 0(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    add a5, a5, t1
6:
    addi t1, a3, 4
7:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    lbu s3, 32(a3)
    add t3, t3, a6
    add t2, t2, s2
    add t2, t2, s3
    sw t2, 0(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 4(a3)
    lbu s2, 36(a3)
    add t4, t4, a6
    add t2, t3, t2
    add t2, t2, s2
    sw t2, 4(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 8(a3)
    lbu t3, 40(a3)
    add t5, t5, a6
    add t2, t4, t2
    add t2, t2, t3
    sw t2, 8(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 12(a3)
    lbu t3, 44(a3)
    add t4, t6, a6
    add t2, t5, t2
    add t2, t2, t3
    sw t2, 12(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 64(a3)
    lbu t3, 96(a3)
    add t5, ra, a6
    add t2, t4, t2
    add t2, t2, t3
    sw t2, 16(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 68(a3)
    lbu t3, 100(a3)
    add t4, s0, a6
    add t2, t5, t2
    add t2, t2, t3
    sw t2, 20(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 72(a3)
    lbu t3, 104(a3)
    add t5, s1, a6
    add t2, t4, t2
    add t2, t2, t3
    sw t2, 24(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 76(a3)
    lbu t3, 108(a3)
    addi a4, a4, 256
    add t2, t5, t2
    add t2, t2, t3
    sw t2, 28(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    addi a5, a5, 256
    addi a3, a3, 1
    bne a3, t1, 7b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 6b
5:
    beq t0, zero, 8f
9:
    addi t1, a3, 4
10:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    lbu s3, 32(a3)
    add t3, t3, a6
    add t2, t2, s2
    add t2, t2, s3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 4(a3)
    lbu s2, 36(a3)
    add t4, t4, a6
    add t2, t3, t2
    add t2, t2, s2
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 8(a3)
    lbu t3, 40(a3)
    add t5, t5, a6
    add t2, t4, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 12(a3)
    lbu t3, 44(a3)
    add t4, t6, a6
    add t2, t5, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 64(a3)
    lbu t3, 96(a3)
    add t5, ra, a6
    add t2, t4, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 68(a3)
    lbu t3, 100(a3)
    add t4, s0, a6
    add t2, t5, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 72(a3)
    lbu t3, 104(a3)
    add t5, s1, a6
    add t2, t4, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    lbu t2, 76(a3)
    lbu t3, 108(a3)
    addi a4, a4, 256
    add t2, t5, t2
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    addi a3, a3, 1
    bne a3, t1, 10b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 9b
8:
    andi a2, a2, 1
    DECLASSIFY(a2, "which bound failed, and in which block of coefficients")
    beq a2, zero, 1f
    lw a4, 0(a0)
    addi a1, a1, 32
    sub a4, a1, a4
    addi a4, a4, -2048
    addi a3, a4, -256
    bne a3, zero, 2b
1:
    addi a0, a2, 0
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
end_function spicule_sparse_add_49
function spicule_sparse_add_60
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
    li s4, 252645135
    lw a2, 0(a0)
    li a3, 2048
    add a1, a2, a3
2:
    lw a2, 4(a0)
    li a3, 0
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li ra, 0
    li s0, 0
    li s1, 0
    li s2, 0
    addi s3, a2, 120
3:
    lhu s5, 0(a2)
    lhu s6, 2(a2)
    lhu s7, 4(a2)
    slli s5, s5, 2
    slli s6, s6, 2
    sub s5, a1, s5
    sub s6, a1, s6
    slli s7, s7, 2
    lw s8, 0(s5)
    sub s7, a1, s7
    lw s9, 0(s6)
    lw s10, 0(s7)
    lw s11, 4(s5)
    add s8, s8, s9
    add s8, s8, s10
    srli s9, s8, 4
    and s8, s8, s4
    add a4, a4, s9
    add a3, a3, s8
    lw s8, 4(s6)
    lw s9, 4(s7)
    lw s10, 8(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add a6, a6, s9
    add a5, a5, s8
    lw s8, 8(s6)
    lw s9, 8(s7)
    lw s11, 12(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t0, t0, s9
    add a7, a7, s8
    lw s8, 12(s6)
    lw s9, 12(s7)
    lw s10, 16(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t2, t2, s9
    add t1, t1, s8
    lw s8, 16(s6)
    lw s9, 16(s7)
    lw s11, 20(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t4, t4, s9
    add t3, t3, s8
    lw s8, 20(s6)
    lw s9, 20(s7)
    lw s10, 24(s5)
    add s8, s11, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add t6, t6, s9
    add t5, t5, s8
    lw s8, 24(s6)
    lw s9, 24(s7)
    lw s5, 28(s5)
    add s8, s10, s8
    add s8, s8, s9
    srli s9, s8, 4
    and s8, s8, s4
    add s0, s0, s9
    add ra, ra, s8
    lw s6, 28(s6)
    lw s7, 28(s7)
    addi a2, a2, 6
    add s5, s5, s6
    add s5, s5, s7
    srli s6, s5, 4
    and s5, s5, s4
    add s2, s2, s6
    add s1, s1, s5
    bne a2, s3, 3b
    lw s3, 0(a0)
    lw s5, 8(a0)
    srli s6, a3, 8
    sub s3, a1, s3
    addi s3, s3, -2048
    slli s3, s3, 1
    slli s6, s6, 4
    add s3, s5, s3
    sw a3, 0(s3)
    srli s5, a5, 8
    sub s6, a4, s6
    sw s6, 16(s3)
    slli s5, s5, 4
    sw a5, 4(s3)
    srli s6, a7, 8
    sub s5, a6, s5
    sw s5, 20(s3)
    slli s5, s6, 4
    sw a7, 8(s3)
    srli s6, t1, 8
    sub s5, t0, s5
    sw s5, 24(s3)
    slli s5, s6, 4
    sw t1, 12(s3)
    srli s6, t3, 8
    sub s5, t2, s5
    sw s5, 28(s3)
    slli s5, s6, 4
    sw t3, 32(s3)
    srli s6, t5, 8
    sub s5, t4, s5
    sw s5, 48(s3)
    slli s5, s6, 4
    sw t5, 36(s3)
    srli s6, ra, 8
    sub s5, t6, s5
    sw s5, 52(s3)
    slli s5, s6, 4
    sw ra, 40(s3)
    srli s6, s1, 8
    sub s5, s0, s5
    sw s5, 56(s3)
    slli s5, s6, 4
    sw s1, 44(s3)
    sub s5, s2, s5
    sw s5, 60(s3)
    li a2, 1
    lw t1, 0(a0)
    lw t2, 8(a0)
    lw t3, 12(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    slli t1, t1, 1
    lw t4, 0(a0)
    add a3, t2, t1
    lw a5, 16(a0)
    sub t1, a1, t4
    addi t1, t1, -2048
    add a4, t3, t1
    lw a6, 20(a0)
    lw a7, 24(a0)
    lw t0, 28(a0)
    beq a5, zero, 4f
    lw t1, 0(a0)
    sub t1, a1, t1
    addi t1, t1, -2048
    add a5, a5, t1
5:
    addi t1, a3, 4
6:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    add t3, t3, a6
    lbu s3, 4(a3)
    add t2, t2, s2
    sw t2, 0(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t3, s3
    sw t2, 4(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, a6
    lbu t3, 8(a3)
    add t4, t5, a6
    lbu t5, 12(a3)
    add t2, t2, t3
    sw t2, 8(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 12(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t6, a6
    lbu t3, 32(a3)
    add t4, ra, a6
    lbu t5, 36(a3)
    add t2, t2, t3
    sw t2, 16(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 20(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, s0, a6
    lbu t3, 40(a3)
    add t4, s1, a6
    lbu t5, 44(a3)
    add t2, t2, t3
    sw t2, 24(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sw t2, 28(a5)
    sltu t2, t2, a7
    and a2, a2, t2
    addi a4, a4, 256
    addi a5, a5, 256
    addi a3, a3, 1
    bne a3, t1, 6b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 5b
4:
    beq t0, zero, 7f
8:
    addi t1, a3, 4
9:
    lw t2, 0(a4)
    lw t3, 4(a4)
    lw t4, 8(a4)
    lw t5, 12(a4)
    lw t6, 16(a4)
    lw ra, 20(a4)
    lw s0, 24(a4)
    lw s1, 28(a4)
    add t2, t2, a6
    lbu s2, 0(a3)
    add t3, t3, a6
    lbu s3, 4(a3)
    add t2, t2, s2
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t3, s3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, a6
    lbu t3, 8(a3)
    add t4, t5, a6
    lbu t5, 12(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t6, a6
    lbu t3, 32(a3)
    add t4, ra, a6
    lbu t5, 36(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, s0, a6
    lbu t3, 40(a3)
    add t4, s1, a6
    lbu t5, 44(a3)
    add t2, t2, t3
    sltu t2, t2, a7
    and a2, a2, t2
    add t2, t4, t5
    sltu t2, t2, a7
    and a2, a2, t2
    addi a4, a4, 256
    addi a3, a3, 1
    bne a3, t1, 9b
    addi a3, a3, 12
    addi t0, t0, -1
    bne t0, zero, 8b
7:
    andi a2, a2, 1
    DECLASSIFY(a2, "which bound failed, and in which block of coefficients")
    beq a2, zero, 1f
    lw a4, 0(a0)
    addi a1, a1, 32
    sub a4, a1, a4
    addi a4, a4, -2048
    addi a3, a4, -256
    bne a3, zero, 2b
1:
    addi a0, a2, 0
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
end_function spicule_sparse_add_60
