/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_pack_s_3
    li a3, 4793490
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    lw a7, 12(a1)
    slli a5, a5, 3
    slli a6, a6, 6
    add a4, a4, a5
    lw a5, 16(a1)
    slli a7, a7, 9
    add a4, a4, a6
    lw a6, 20(a1)
    slli a5, a5, 12
    add a4, a4, a7
    lw a7, 24(a1)
    slli a6, a6, 15
    add a4, a4, a5
    lw a5, 28(a1)
    slli a7, a7, 18
    add a4, a4, a6
    slli a5, a5, 21
    add a4, a4, a7
    add a4, a4, a5
    sub a4, a3, a4
    srli a5, a4, 8
    sb a4, 0(a0)
    srli a4, a4, 16
    sb a5, 1(a0)
    sb a4, 2(a0)
    addi a0, a0, 3
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_s_3
function spicule_poly_unpack_s_3
    li a6, 2
    add a7, a2, a2
    addi a3, a7, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lbu a7, 0(a1)
    lbu t0, 1(a1)
    lbu t1, 2(a1)
    andi t2, a7, 7
    sub t2, a6, t2
    sw t2, 0(a0)
    add t2, t2, a2
    sltu t2, t2, a3
    and a4, a4, t2
    srli t2, a7, 3
    srli a7, a7, 6
    andi t2, t2, 7
    sub t2, a6, t2
    sw t2, 4(a0)
    add t2, t2, a2
    sltu t2, t2, a3
    and a4, a4, t2
    slli t2, t0, 2
    srli t3, t0, 1
    or a7, a7, t2
    andi a7, a7, 7
    sub a7, a6, a7
    sw a7, 8(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    andi a7, t3, 7
    sub a7, a6, a7
    sw a7, 12(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    srli a7, t0, 4
    srli t0, t0, 7
    andi a7, a7, 7
    sub a7, a6, a7
    sw a7, 16(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    slli a7, t1, 1
    srli t2, t1, 2
    or a7, t0, a7
    andi a7, a7, 7
    sub a7, a6, a7
    sw a7, 20(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    andi a7, t2, 7
    sub a7, a6, a7
    sw a7, 24(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    srli a7, t1, 5
    addi a1, a1, 3
    sub a7, a6, a7
    sw a7, 28(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_s_3
function spicule_poly_pack_s_4
    li a3, 1145324612
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    lw a7, 12(a1)
    slli a5, a5, 4
    slli a6, a6, 8
    add a4, a4, a5
    lw a5, 16(a1)
    slli a7, a7, 12
    add a4, a4, a6
    lw a6, 20(a1)
    slli a5, a5, 16
    add a4, a4, a7
    lw a7, 24(a1)
    slli a6, a6, 20
    add a4, a4, a5
    lw a5, 28(a1)
    slli a7, a7, 24
    add a4, a4, a6
    slli a5, a5, 28
    add a4, a4, a7
    add a4, a4, a5
    sub a4, a3, a4
    srli a5, a4, 8
    sb a4, 0(a0)
    srli a6, a4, 16
    sb a5, 1(a0)
    srli a4, a4, 24
    sb a6, 2(a0)
    sb a4, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_s_4
function spicule_poly_unpack_s_4
    li a6, 4
    add a7, a2, a2
    addi a3, a7, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lbu a7, 0(a1)
    lbu t0, 1(a1)
    lbu t1, 2(a1)
    andi t2, a7, 15
    sub t2, a6, t2
    sw t2, 0(a0)
    add t2, t2, a2
    sltu t2, t2, a3
    and a4, a4, t2
    srli a7, a7, 4
    andi t2, t0, 15
    sub a7, a6, a7
    sw a7, 4(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    sub a7, a6, t2
    sw a7, 8(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    srli a7, t0, 4
    andi t0, t1, 15
    sub a7, a6, a7
    sw a7, 12(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    sub a7, a6, t0
    sw a7, 16(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    srli a7, t1, 4
    lbu t0, 3(a1)
    sub a7, a6, a7
    sw a7, 20(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    andi a7, t0, 15
    sub a7, a6, a7
    sw a7, 24(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    srli a7, t0, 4
    addi a1, a1, 4
    sub a7, a6, a7
    sw a7, 28(a0)
    add a7, a7, a2
    sltu a7, a7, a3
    and a4, a4, a7
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_s_4
function spicule_poly_pack_z_18
    andi t0, a0, 3
    bnez t0, spicule_poly_pack_z_18_by_bytes
    li a3, 131072
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a7, a5, 18
    srli a5, a5, 14
    or a4, a4, a7
    sw a4, 0(a0)
    sub a4, a3, a6
    slli a4, a4, 4
    lw a6, 12(a1)
    or a4, a5, a4
    lw a5, 16(a1)
    sub a6, a3, a6
    slli a7, a6, 22
    srli a6, a6, 10
    or a4, a4, a7
    sw a4, 4(a0)
    sub a4, a3, a5
    slli a4, a4, 8
    lw a5, 20(a1)
    or a4, a6, a4
    lw a6, 24(a1)
    sub a5, a3, a5
    slli a7, a5, 26
    srli a5, a5, 6
    or a4, a4, a7
    sw a4, 8(a0)
    sub a4, a3, a6
    slli a4, a4, 12
    lw a6, 28(a1)
    or a4, a5, a4
    lw a5, 32(a1)
    sub a6, a3, a6
    slli a7, a6, 30
    srli a6, a6, 2
    or a4, a4, a7
    sw a4, 12(a0)
    sub a4, a3, a5
    slli a5, a4, 16
    srli a4, a4, 16
    or a5, a6, a5
    sw a5, 16(a0)
    lw a5, 36(a1)
    lw a6, 40(a1)
    lw a7, 44(a1)
    sub a5, a3, a5
    slli a5, a5, 2
    sub a6, a3, a6
    or a4, a4, a5
    slli a5, a6, 20
    srli a6, a6, 12
    or a4, a4, a5
    sw a4, 20(a0)
    sub a4, a3, a7
    slli a4, a4, 6
    lw a5, 48(a1)
    or a4, a6, a4
    lw a6, 52(a1)
    sub a5, a3, a5
    slli a7, a5, 24
    srli a5, a5, 8
    or a4, a4, a7
    sw a4, 24(a0)
    sub a4, a3, a6
    slli a4, a4, 10
    lw a6, 56(a1)
    or a4, a5, a4
    lw a5, 60(a1)
    sub a6, a3, a6
    slli a7, a6, 28
    srli a6, a6, 4
    or a4, a4, a7
    sw a4, 28(a0)
    sub a4, a3, a5
    slli a4, a4, 14
    addi a1, a1, 64
    or a4, a6, a4
    sw a4, 32(a0)
    addi a0, a0, 36
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_z_18
local_function spicule_poly_pack_z_18_by_bytes
    li a3, 131072
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a7, a4, 8
    srli a4, a4, 16
    sb a7, 1(a0)
    sub a5, a3, a5
    slli a7, a5, 2
    srli t0, a5, 6
    or a4, a4, a7
    sb a4, 2(a0)
    srli a4, a5, 14
    sb t0, 3(a0)
    sub a5, a3, a6
    slli a6, a5, 4
    lw a7, 12(a1)
    or a4, a4, a6
    sb a4, 4(a0)
    srli a4, a5, 4
    srli a5, a5, 12
    sb a4, 5(a0)
    sub a4, a3, a7
    slli a6, a4, 6
    srli a7, a4, 2
    or a5, a5, a6
    sb a5, 6(a0)
    lw a5, 16(a1)
    sb a7, 7(a0)
    srli a4, a4, 10
    sub a5, a3, a5
    sb a4, 8(a0)
    lw a4, 20(a1)
    sb a5, 9(a0)
    srli a6, a5, 8
    srli a5, a5, 16
    sb a6, 10(a0)
    sub a4, a3, a4
    slli a6, a4, 2
    lw a7, 24(a1)
    or a5, a5, a6
    sb a5, 11(a0)
    srli a5, a4, 6
    srli a4, a4, 14
    sb a5, 12(a0)
    sub a5, a3, a7
    slli a6, a5, 4
    lw a7, 28(a1)
    or a4, a4, a6
    sb a4, 13(a0)
    srli a4, a5, 4
    srli a5, a5, 12
    sb a4, 14(a0)
    sub a4, a3, a7
    slli a6, a4, 6
    srli a7, a4, 2
    or a5, a5, a6
    sb a5, 15(a0)
    sb a7, 16(a0)
    srli a4, a4, 10
    addi a1, a1, 32
    sb a4, 17(a0)
    addi a0, a0, 18
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_z_18_by_bytes
function spicule_poly_unpack_z_18
    andi t0, a1, 3
    bnez t0, spicule_poly_unpack_z_18_by_bytes
    li a6, 262143
    li a7, 131072
    add t0, a2, a2
    addi a3, t0, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lw t0, 0(a1)
    lw t1, 4(a1)
    lw t2, 8(a1)
    and t3, t0, a6
    sub t3, a7, t3
    sw t3, 0(a0)
    add t3, t3, a2
    sltu t3, t3, a3
    and a4, a4, t3
    srli t0, t0, 18
    slli t3, t1, 14
    srli t4, t1, 4
    or t0, t0, t3
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 4(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t4, a6
    sub t0, a7, t0
    sw t0, 8(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t1, 22
    slli t1, t2, 10
    srli t3, t2, 8
    or t0, t0, t1
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 12(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t3, a6
    sub t0, a7, t0
    sw t0, 16(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t2, 26
    lw t1, 12(a1)
    lw t2, 16(a1)
    lw t3, 20(a1)
    slli t4, t1, 6
    srli t5, t1, 12
    or t0, t0, t4
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 20(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t5, a6
    sub t0, a7, t0
    sw t0, 24(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t1, 30
    slli t1, t2, 2
    srli t2, t2, 16
    or t0, t0, t1
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 28(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    slli t0, t3, 16
    srli t1, t3, 2
    or t0, t2, t0
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 32(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t1, a6
    sub t0, a7, t0
    sw t0, 36(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t3, 20
    lw t1, 24(a1)
    lw t2, 28(a1)
    lw t3, 32(a1)
    slli t4, t1, 12
    srli t5, t1, 6
    or t0, t0, t4
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 40(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t5, a6
    sub t0, a7, t0
    sw t0, 44(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t1, 24
    slli t1, t2, 8
    srli t4, t2, 10
    or t0, t0, t1
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 48(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t4, a6
    sub t0, a7, t0
    sw t0, 52(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t2, 28
    slli t1, t3, 4
    srli t2, t3, 14
    or t0, t0, t1
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 56(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    sub t0, a7, t2
    sw t0, 60(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    addi a1, a1, 36
    addi a0, a0, 64
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_z_18
local_function spicule_poly_unpack_z_18_by_bytes
    li a6, 262143
    li a7, 131072
    add t0, a2, a2
    addi a3, t0, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lbu t0, 0(a1)
    lbu t1, 1(a1)
    lbu t2, 2(a1)
    lbu t3, 3(a1)
    slli t1, t1, 8
    slli t4, t2, 16
    or t0, t0, t1
    or t0, t0, t4
    lbu t1, 4(a1)
    and t0, t0, a6
    sub t0, a7, t0
    srli t2, t2, 2
    sw t0, 0(a0)
    add t0, t0, a2
    slli t3, t3, 6
    sltu t0, t0, a3
    or t2, t2, t3
    and a4, a4, t0
    slli t0, t1, 14
    lbu t3, 5(a1)
    or t0, t2, t0
    and t0, t0, a6
    lbu t2, 6(a1)
    sub t0, a7, t0
    srli t1, t1, 4
    sw t0, 4(a0)
    add t0, t0, a2
    slli t3, t3, 4
    sltu t0, t0, a3
    or t1, t1, t3
    and a4, a4, t0
    slli t0, t2, 12
    lbu t3, 7(a1)
    or t0, t1, t0
    and t0, t0, a6
    lbu t1, 8(a1)
    sub t0, a7, t0
    srli t2, t2, 6
    sw t0, 8(a0)
    add t0, t0, a2
    slli t3, t3, 2
    sltu t0, t0, a3
    and a4, a4, t0
    or t0, t2, t3
    slli t1, t1, 10
    lbu t2, 9(a1)
    lbu t3, 10(a1)
    or t0, t0, t1
    sub t0, a7, t0
    lbu t1, 11(a1)
    sw t0, 12(a0)
    add t0, t0, a2
    slli t3, t3, 8
    sltu t0, t0, a3
    or t2, t2, t3
    and a4, a4, t0
    slli t0, t1, 16
    lbu t3, 12(a1)
    or t0, t2, t0
    and t0, t0, a6
    sub t0, a7, t0
    srli t1, t1, 2
    lbu t2, 13(a1)
    sw t0, 16(a0)
    add t0, t0, a2
    slli t3, t3, 6
    sltu t0, t0, a3
    or t1, t1, t3
    and a4, a4, t0
    slli t0, t2, 14
    lbu t3, 14(a1)
    or t0, t1, t0
    and t0, t0, a6
    sub t0, a7, t0
    srli t1, t2, 4
    sw t0, 20(a0)
    add t0, t0, a2
    slli t2, t3, 4
    lbu t3, 15(a1)
    sltu t0, t0, a3
    or t1, t1, t2
    and a4, a4, t0
    slli t0, t3, 12
    lbu t2, 16(a1)
    or t0, t1, t0
    and t0, t0, a6
    sub t0, a7, t0
    srli t1, t3, 6
    sw t0, 24(a0)
    add t0, t0, a2
    slli t2, t2, 2
    lbu t3, 17(a1)
    sltu t0, t0, a3
    and a4, a4, t0
    or t0, t1, t2
    slli t1, t3, 10
    addi a1, a1, 18
    or t0, t0, t1
    sub t0, a7, t0
    sw t0, 28(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_z_18_by_bytes
function spicule_poly_pack_z_20
    andi t0, a0, 3
    bnez t0, spicule_poly_pack_z_20_by_bytes
    li a3, 524288
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a7, a5, 20
    srli a5, a5, 12
    or a4, a4, a7
    sw a4, 0(a0)
    sub a4, a3, a6
    slli a4, a4, 8
    lw a6, 12(a1)
    or a4, a5, a4
    lw a5, 16(a1)
    sub a6, a3, a6
    slli a7, a6, 28
    srli a6, a6, 4
    or a4, a4, a7
    sw a4, 4(a0)
    sub a4, a3, a5
    slli a5, a4, 16
    srli a4, a4, 16
    or a5, a6, a5
    sw a5, 8(a0)
    lw a5, 20(a1)
    lw a6, 24(a1)
    lw a7, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    sub a6, a3, a6
    or a4, a4, a5
    slli a5, a6, 24
    srli a6, a6, 8
    or a4, a4, a5
    sw a4, 12(a0)
    sub a4, a3, a7
    slli a4, a4, 12
    addi a1, a1, 32
    or a4, a6, a4
    sw a4, 16(a0)
    addi a0, a0, 20
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_z_20
local_function spicule_poly_pack_z_20_by_bytes
    li a3, 524288
    addi a2, a1, 1024
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    lw a6, 8(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a7, a4, 8
    srli a4, a4, 16
    sb a7, 1(a0)
    sub a5, a3, a5
    slli a7, a5, 4
    srli t0, a5, 4
    or a4, a4, a7
    sb a4, 2(a0)
    sb t0, 3(a0)
    srli a4, a5, 12
    sub a5, a3, a6
    sb a4, 4(a0)
    sb a5, 5(a0)
    srli a4, a5, 8
    srli a5, a5, 16
    sb a4, 6(a0)
    lw a4, 12(a1)
    lw a6, 16(a1)
    lw a7, 20(a1)
    sub a4, a3, a4
    slli t0, a4, 4
    srli t1, a4, 4
    or a5, a5, t0
    sb a5, 7(a0)
    sb t1, 8(a0)
    srli a4, a4, 12
    sub a5, a3, a6
    sb a4, 9(a0)
    sb a5, 10(a0)
    srli a4, a5, 8
    srli a5, a5, 16
    sb a4, 11(a0)
    sub a4, a3, a7
    slli a6, a4, 4
    srli a7, a4, 4
    or a5, a5, a6
    sb a5, 12(a0)
    sb a7, 13(a0)
    srli a4, a4, 12
    lw a5, 24(a1)
    sb a4, 14(a0)
    lw a4, 28(a1)
    sub a5, a3, a5
    sb a5, 15(a0)
    srli a6, a5, 8
    srli a5, a5, 16
    sb a6, 16(a0)
    sub a4, a3, a4
    slli a6, a4, 4
    srli a7, a4, 4
    or a5, a5, a6
    sb a5, 17(a0)
    sb a7, 18(a0)
    srli a4, a4, 12
    addi a1, a1, 32
    sb a4, 19(a0)
    addi a0, a0, 20
    bne a1, a2, 1b
    ret
end_function spicule_poly_pack_z_20_by_bytes
function spicule_poly_unpack_z_20
    andi t0, a1, 3
    bnez t0, spicule_poly_unpack_z_20_by_bytes
    li a6, 1048575
    li a7, 524288
    add t0, a2, a2
    addi a3, t0, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lw t0, 0(a1)
    lw t1, 4(a1)
    lw t2, 8(a1)
    and t3, t0, a6
    sub t3, a7, t3
    sw t3, 0(a0)
    add t3, t3, a2
    sltu t3, t3, a3
    and a4, a4, t3
    srli t0, t0, 20
    slli t3, t1, 12
    srli t4, t1, 8
    or t0, t0, t3
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 4(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    and t0, t4, a6
    sub t0, a7, t0
    sw t0, 8(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    srli t0, t1, 28
    slli t1, t2, 4
    srli t2, t2, 16
    or t0, t0, t1
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 12(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    lw t0, 12(a1)
    lw t1, 16(a1)
    addi a1, a1, 20
    slli t3, t0, 16
    srli t4, t0, 4
    or t2, t2, t3
    and t2, t2, a6
    sub t2, a7, t2
    sw t2, 16(a0)
    add t2, t2, a2
    sltu t2, t2, a3
    and a4, a4, t2
    and t2, t4, a6
    sub t2, a7, t2
    sw t2, 20(a0)
    add t2, t2, a2
    sltu t2, t2, a3
    and a4, a4, t2
    srli t0, t0, 24
    slli t2, t1, 8
    srli t1, t1, 12
    or t0, t0, t2
    and t0, t0, a6
    sub t0, a7, t0
    sw t0, 24(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    sub t0, a7, t1
    sw t0, 28(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_z_20
local_function spicule_poly_unpack_z_20_by_bytes
    li a6, 1048575
    li a7, 524288
    add t0, a2, a2
    addi a3, t0, 1
    li a4, 1
    addi a5, a0, 1024
1:
    lbu t0, 0(a1)
    lbu t1, 1(a1)
    lbu t2, 2(a1)
    lbu t3, 3(a1)
    slli t1, t1, 8
    slli t4, t2, 16
    or t0, t0, t1
    lbu t1, 4(a1)
    or t0, t0, t4
    and t0, t0, a6
    sub t0, a7, t0
    srli t2, t2, 4
    sw t0, 0(a0)
    add t0, t0, a2
    slli t3, t3, 4
    lbu t4, 5(a1)
    sltu t0, t0, a3
    lbu t5, 6(a1)
    and a4, a4, t0
    or t0, t2, t3
    slli t1, t1, 12
    lbu t2, 7(a1)
    or t0, t0, t1
    sub t0, a7, t0
    sw t0, 4(a0)
    add t0, t0, a2
    slli t1, t5, 8
    sltu t0, t0, a3
    or t1, t4, t1
    and a4, a4, t0
    slli t0, t2, 16
    lbu t3, 8(a1)
    or t0, t1, t0
    and t0, t0, a6
    lbu t1, 9(a1)
    sub t0, a7, t0
    srli t2, t2, 4
    sw t0, 8(a0)
    add t0, t0, a2
    slli t3, t3, 4
    sltu t0, t0, a3
    and a4, a4, t0
    or t0, t2, t3
    lbu t2, 10(a1)
    slli t1, t1, 12
    lbu t3, 11(a1)
    or t0, t0, t1
    sub t0, a7, t0
    lbu t1, 12(a1)
    sw t0, 12(a0)
    add t0, t0, a2
    slli t3, t3, 8
    sltu t0, t0, a3
    or t2, t2, t3
    and a4, a4, t0
    slli t0, t1, 16
    lbu t3, 13(a1)
    or t0, t2, t0
    and t0, t0, a6
    sub t0, a7, t0
    lbu t2, 14(a1)
    srli t1, t1, 4
    sw t0, 16(a0)
    add t0, t0, a2
    slli t3, t3, 4
    sltu t0, t0, a3
    and a4, a4, t0
    or t0, t1, t3
    slli t1, t2, 12
    lbu t2, 15(a1)
    or t0, t0, t1
    lbu t1, 16(a1)
    sub t0, a7, t0
    sw t0, 20(a0)
    add t0, t0, a2
    slli t1, t1, 8
    lbu t3, 17(a1)
    sltu t0, t0, a3
    or t1, t2, t1
    and a4, a4, t0
    slli t0, t3, 16
    lbu t2, 18(a1)
    or t0, t1, t0
    and t0, t0, a6
    sub t0, a7, t0
    srli t1, t3, 4
    sw t0, 24(a0)
    add t0, t0, a2
    slli t2, t2, 4
    lbu t3, 19(a1)
    sltu t0, t0, a3
    and a4, a4, t0
    or t0, t1, t2
    slli t1, t3, 12
    addi a1, a1, 20
    or t0, t0, t1
    sub t0, a7, t0
    sw t0, 28(a0)
    add t0, t0, a2
    sltu t0, t0, a3
    and a4, a4, t0
    addi a0, a0, 32
    bne a0, a5, 1b
    addi a0, a4, 0
    ret
end_function spicule_poly_unpack_z_20_by_bytes
function spicule_poly_unpack_t1
    andi t0, a1, 3
    bnez t0, spicule_poly_unpack_t1_by_bytes
    addi a2, a0, 1024
1:
    lw a3, 0(a1)
    lw a4, 4(a1)
    lw a5, 8(a1)
    andi a6, a3, 1023
    sw a6, 0(a0)
    srli a6, a3, 10
    srli a7, a3, 20
    andi a6, a6, 1023
    sw a6, 4(a0)
    andi a6, a7, 1023
    sw a6, 8(a0)
    srli a3, a3, 30
    slli a6, a4, 2
    srli a7, a4, 8
    or a3, a3, a6
    andi a3, a3, 1023
    sw a3, 12(a0)
    andi a3, a7, 1023
    sw a3, 16(a0)
    srli a3, a4, 18
    srli a4, a4, 28
    andi a3, a3, 1023
    sw a3, 20(a0)
    slli a3, a5, 4
    srli a6, a5, 6
    or a3, a4, a3
    andi a3, a3, 1023
    sw a3, 24(a0)
    andi a3, a6, 1023
    sw a3, 28(a0)
    srli a3, a5, 16
    srli a4, a5, 26
    andi a3, a3, 1023
    sw a3, 32(a0)
    lw a3, 12(a1)
    lw a5, 16(a1)
    addi a1, a1, 20
    slli a6, a3, 6
    srli a7, a3, 4
    or a4, a4, a6
    andi a4, a4, 1023
    sw a4, 36(a0)
    andi a4, a7, 1023
    sw a4, 40(a0)
    srli a4, a3, 14
    srli a3, a3, 24
    andi a4, a4, 1023
    sw a4, 44(a0)
    slli a4, a5, 8
    srli a6, a5, 2
    or a3, a3, a4
    andi a3, a3, 1023
    sw a3, 48(a0)
    andi a3, a6, 1023
    sw a3, 52(a0)
    srli a3, a5, 12
    srli a4, a5, 22
    andi a3, a3, 1023
    sw a3, 56(a0)
    sw a4, 60(a0)
    addi a0, a0, 64
    bne a0, a2, 1b
    ret
end_function spicule_poly_unpack_t1
local_function spicule_poly_unpack_t1_by_bytes
    addi a2, a0, 1024
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    lbu a6, 3(a1)
    slli a7, a4, 8
    srli a4, a4, 2
    or a3, a3, a7
    andi a3, a3, 1023
    sw a3, 0(a0)
    slli a3, a5, 6
    srli a5, a5, 4
    or a3, a4, a3
    andi a3, a3, 1023
    sw a3, 4(a0)
    slli a3, a6, 4
    lbu a4, 4(a1)
    or a3, a5, a3
    andi a3, a3, 1023
    srli a5, a6, 6
    sw a3, 8(a0)
    lbu a3, 5(a1)
    slli a4, a4, 2
    lbu a6, 6(a1)
    or a4, a5, a4
    sw a4, 12(a0)
    slli a4, a6, 8
    lbu a5, 7(a1)
    or a3, a3, a4
    andi a3, a3, 1023
    srli a4, a6, 2
    sw a3, 16(a0)
    slli a3, a5, 6
    lbu a6, 8(a1)
    or a3, a4, a3
    andi a3, a3, 1023
    srli a4, a5, 4
    sw a3, 20(a0)
    slli a3, a6, 4
    lbu a5, 9(a1)
    or a3, a4, a3
    andi a3, a3, 1023
    srli a4, a6, 6
    sw a3, 24(a0)
    slli a3, a5, 2
    addi a1, a1, 10
    or a3, a4, a3
    sw a3, 28(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end_function spicule_poly_unpack_t1_by_bytes
function spicule_poly_unpack_t0
    andi t0, a1, 3
    bnez t0, spicule_poly_unpack_t0_by_bytes
    li a3, 8191
    li a4, 4096
    addi a2, a0, 1024
1:
    lw a5, 0(a1)
    lw a6, 4(a1)
    lw a7, 8(a1)
    and t0, a5, a3
    sub t0, a4, t0
    srli t1, a5, 13
    sw t0, 0(a0)
    and t0, t1, a3
    srli a5, a5, 26
    sub t0, a4, t0
    slli t1, a6, 6
    sw t0, 4(a0)
    or a5, a5, t1
    and a5, a5, a3
    sub a5, a4, a5
    srli t0, a6, 7
    sw a5, 8(a0)
    and a5, t0, a3
    srli a6, a6, 20
    sub a5, a4, a5
    slli t0, a7, 12
    sw a5, 12(a0)
    or a5, a6, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a6, a7, 1
    sw a5, 16(a0)
    and a5, a6, a3
    sub a5, a4, a5
    srli a6, a7, 14
    sw a5, 20(a0)
    lw a5, 12(a1)
    and a6, a6, a3
    srli a7, a7, 27
    sub a6, a4, a6
    slli t0, a5, 5
    sw a6, 24(a0)
    or a6, a7, t0
    and a6, a6, a3
    sub a6, a4, a6
    srli a7, a5, 8
    sw a6, 28(a0)
    lw a6, 16(a1)
    and a7, a7, a3
    srli a5, a5, 21
    sub a7, a4, a7
    slli t0, a6, 11
    sw a7, 32(a0)
    or a5, a5, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a7, a6, 2
    sw a5, 36(a0)
    and a5, a7, a3
    sub a5, a4, a5
    srli a7, a6, 15
    sw a5, 40(a0)
    lw a5, 20(a1)
    and a7, a7, a3
    srli a6, a6, 28
    sub a7, a4, a7
    slli t0, a5, 4
    sw a7, 44(a0)
    or a6, a6, t0
    and a6, a6, a3
    sub a6, a4, a6
    srli a7, a5, 9
    sw a6, 48(a0)
    lw a6, 24(a1)
    and a7, a7, a3
    srli a5, a5, 22
    sub a7, a4, a7
    slli t0, a6, 10
    sw a7, 52(a0)
    or a5, a5, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a7, a6, 3
    sw a5, 56(a0)
    and a5, a7, a3
    sub a5, a4, a5
    srli a7, a6, 16
    sw a5, 60(a0)
    lw a5, 28(a1)
    and a7, a7, a3
    srli a6, a6, 29
    sub a7, a4, a7
    slli t0, a5, 3
    sw a7, 64(a0)
    or a6, a6, t0
    and a6, a6, a3
    sub a6, a4, a6
    srli a7, a5, 10
    sw a6, 68(a0)
    lw a6, 32(a1)
    and a7, a7, a3
    srli a5, a5, 23
    sub a7, a4, a7
    slli t0, a6, 9
    sw a7, 72(a0)
    or a5, a5, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a7, a6, 4
    sw a5, 76(a0)
    and a5, a7, a3
    sub a5, a4, a5
    srli a7, a6, 17
    sw a5, 80(a0)
    lw a5, 36(a1)
    and a7, a7, a3
    srli a6, a6, 30
    sub a7, a4, a7
    slli t0, a5, 2
    sw a7, 84(a0)
    or a6, a6, t0
    and a6, a6, a3
    sub a6, a4, a6
    srli a7, a5, 11
    sw a6, 88(a0)
    lw a6, 40(a1)
    and a7, a7, a3
    srli a5, a5, 24
    sub a7, a4, a7
    slli t0, a6, 8
    sw a7, 92(a0)
    or a5, a5, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a7, a6, 5
    sw a5, 96(a0)
    and a5, a7, a3
    sub a5, a4, a5
    srli a7, a6, 18
    sw a5, 100(a0)
    lw a5, 44(a1)
    and a7, a7, a3
    srli a6, a6, 31
    sub a7, a4, a7
    slli t0, a5, 1
    sw a7, 104(a0)
    or a6, a6, t0
    and a6, a6, a3
    sub a6, a4, a6
    srli a7, a5, 12
    sw a6, 108(a0)
    lw a6, 48(a1)
    and a7, a7, a3
    srli a5, a5, 25
    sub a7, a4, a7
    slli t0, a6, 7
    sw a7, 112(a0)
    or a5, a5, t0
    and a5, a5, a3
    sub a5, a4, a5
    srli a7, a6, 6
    sw a5, 116(a0)
    and a5, a7, a3
    sub a5, a4, a5
    srli a6, a6, 19
    sw a5, 120(a0)
    sub a5, a4, a6
    sw a5, 124(a0)
    addi a1, a1, 52
    addi a0, a0, 128
    bne a0, a2, 1b
    ret
end_function spicule_poly_unpack_t0
local_function spicule_poly_unpack_t0_by_bytes
    li a3, 8191
    li a4, 4096
    addi a2, a0, 1024
1:
    lbu a5, 0(a1)
    lbu a6, 1(a1)
    lbu a7, 2(a1)
    lbu t0, 3(a1)
    slli t1, a6, 8
    srli a6, a6, 5
    or a5, a5, t1
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 0(a0)
    slli a5, a7, 3
    slli a7, t0, 11
    or a5, a6, a5
    or a5, a5, a7
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 4(a0)
    srli a5, t0, 2
    lbu a6, 4(a1)
    lbu a7, 5(a1)
    lbu t0, 6(a1)
    slli t1, a6, 6
    srli a6, a6, 7
    or a5, a5, t1
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 8(a0)
    slli a5, a7, 1
    slli a7, t0, 9
    or a5, a6, a5
    or a5, a5, a7
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 12(a0)
    srli a5, t0, 4
    lbu a6, 7(a1)
    lbu a7, 8(a1)
    lbu t0, 9(a1)
    slli a6, a6, 4
    slli t1, a7, 12
    or a5, a5, a6
    or a5, a5, t1
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 16(a0)
    srli a5, a7, 1
    slli a6, t0, 7
    srli a7, t0, 6
    or a5, a5, a6
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 20(a0)
    lbu a5, 10(a1)
    lbu a6, 11(a1)
    lbu t0, 12(a1)
    slli a5, a5, 2
    slli t1, a6, 10
    or a5, a7, a5
    or a5, a5, t1
    and a5, a5, a3
    sub a5, a4, a5
    sw a5, 24(a0)
    srli a5, a6, 3
    slli a6, t0, 5
    addi a1, a1, 13
    or a5, a5, a6
    sub a5, a4, a5
    sw a5, 28(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end_function spicule_poly_unpack_t0_by_bytes
