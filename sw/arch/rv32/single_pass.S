/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_single_add_3_eta_2
    li a6, 252645135
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    addi a5, a0, 128
1:
    lw a7, 0(a0)
    lw t0, 128(a0)
    lw t1, 0(a2)
    lw t2, 0(a3)
    lw t3, 0(a4)
    lw t4, 4(a0)
    add t1, t1, t2
    add t1, t1, t3
    add a7, a7, t1
    srli t1, t1, 4
    sw a7, 0(a0)
    and a7, t1, a6
    add a7, t0, a7
    sw a7, 128(a0)
    lw a7, 132(a0)
    lw t0, 4(a2)
    lw t1, 4(a3)
    lw t2, 4(a4)
    lw t3, 8(a0)
    add t0, t0, t1
    add t0, t0, t2
    add t1, t4, t0
    srli t0, t0, 4
    sw t1, 4(a0)
    and t0, t0, a6
    add a7, a7, t0
    sw a7, 132(a0)
    lw a7, 136(a0)
    lw t0, 8(a2)
    lw t1, 8(a3)
    lw t2, 8(a4)
    lw t4, 12(a0)
    add t0, t0, t1
    add t0, t0, t2
    add t1, t3, t0
    srli t0, t0, 4
    sw t1, 8(a0)
    and t0, t0, a6
    add a7, a7, t0
    sw a7, 136(a0)
    lw a7, 140(a0)
    lw t0, 12(a2)
    lw t1, 12(a3)
    lw t2, 12(a4)
    addi a2, a2, 16
    add t0, t0, t1
    add t0, t0, t2
    add t1, t4, t0
    srli t0, t0, 4
    sw t1, 12(a0)
    and t0, t0, a6
    add a7, a7, t0
    sw a7, 140(a0)
    addi a3, a3, 16
    addi a4, a4, 16
    addi a0, a0, 16
    bne a0, a5, 1b
    ret
end_function spicule_single_add_3_eta_2
function spicule_single_add_6_eta_2
    addi sp, sp, -16
    sw ra, 0(sp)
    li t1, 252645135
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    lw a6, 16(a1)
    lw a7, 20(a1)
    addi t0, a0, 128
1:
    lw t2, 0(a0)
    lw t3, 128(a0)
    lw t4, 0(a2)
    lw t5, 0(a3)
    lw t6, 0(a4)
    lw ra, 0(a5)
    add t4, t4, t5
    add t4, t4, t6
    add t2, t2, t4
    srli t4, t4, 4
    lw t5, 0(a6)
    and t4, t4, t1
    add t3, t3, t4
    add t4, ra, t5
    lw t5, 0(a7)
    lw t6, 4(a0)
    lw ra, 132(a0)
    add t4, t4, t5
    add t2, t2, t4
    srli t4, t4, 4
    sw t2, 0(a0)
    and t2, t4, t1
    add t2, t3, t2
    sw t2, 128(a0)
    lw t2, 4(a2)
    lw t3, 4(a3)
    lw t4, 4(a4)
    lw t5, 4(a5)
    add t2, t2, t3
    add t2, t2, t4
    add t3, t6, t2
    srli t2, t2, 4
    lw t4, 4(a6)
    and t2, t2, t1
    add t2, ra, t2
    add t4, t5, t4
    lw t5, 4(a7)
    lw t6, 8(a0)
    lw ra, 136(a0)
    add t4, t4, t5
    add t3, t3, t4
    srli t4, t4, 4
    sw t3, 4(a0)
    and t3, t4, t1
    add t2, t2, t3
    sw t2, 132(a0)
    lw t2, 8(a2)
    lw t3, 8(a3)
    lw t4, 8(a4)
    lw t5, 8(a5)
    add t2, t2, t3
    add t2, t2, t4
    add t3, t6, t2
    srli t2, t2, 4
    lw t4, 8(a6)
    and t2, t2, t1
    add t2, ra, t2
    add t4, t5, t4
    lw t5, 8(a7)
    lw t6, 12(a0)
    lw ra, 140(a0)
    add t4, t4, t5
    add t3, t3, t4
    srli t4, t4, 4
    sw t3, 8(a0)
    and t3, t4, t1
    add t2, t2, t3
    sw t2, 136(a0)
    lw t2, 12(a2)
    lw t3, 12(a3)
    lw t4, 12(a4)
    lw t5, 12(a5)
    add t2, t2, t3
    add t2, t2, t4
    add t3, t6, t2
    srli t2, t2, 4
    lw t4, 12(a6)
    and t2, t2, t1
    add t2, ra, t2
    add t4, t5, t4
    lw t5, 12(a7)
    addi a2, a2, 16
    addi a3, a3, 16
    add t4, t4, t5
    add t3, t3, t4
    srli t4, t4, 4
    sw t3, 12(a0)
    and t3, t4, t1
    add t2, t2, t3
    sw t2, 140(a0)
    addi a4, a4, 16
    addi a5, a5, 16
    addi a6, a6, 16
    addi a7, a7, 16
    addi a0, a0, 16
    bne a0, t0, 1b
    lw ra, 0(sp)
    addi sp, sp, 16
    ret
end_function spicule_single_add_6_eta_2
function spicule_single_add_3_eta_4
    li a6, 252645135
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    addi a5, a0, 128
1:
    lw a7, 0(a0)
    lw t0, 128(a0)
    lw t1, 0(a2)
    lw t2, 0(a3)
    lw t3, 0(a4)
    add a7, a7, t1
    srli t1, t1, 4
    add a7, a7, t2
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t2, 4
    add a7, a7, t3
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t3, 4
    sw a7, 0(a0)
    and a7, t1, a6
    add a7, t0, a7
    sw a7, 128(a0)
    lw a7, 4(a0)
    lw t0, 132(a0)
    lw t1, 4(a2)
    lw t2, 4(a3)
    lw t3, 4(a4)
    add a7, a7, t1
    srli t1, t1, 4
    add a7, a7, t2
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t2, 4
    add a7, a7, t3
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t3, 4
    sw a7, 4(a0)
    and a7, t1, a6
    add a7, t0, a7
    sw a7, 132(a0)
    lw a7, 8(a0)
    lw t0, 136(a0)
    lw t1, 8(a2)
    lw t2, 8(a3)
    lw t3, 8(a4)
    add a7, a7, t1
    srli t1, t1, 4
    add a7, a7, t2
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t2, 4
    add a7, a7, t3
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t3, 4
    sw a7, 8(a0)
    and a7, t1, a6
    add a7, t0, a7
    sw a7, 136(a0)
    lw a7, 12(a0)
    lw t0, 140(a0)
    lw t1, 12(a2)
    lw t2, 12(a3)
    lw t3, 12(a4)
    add a7, a7, t1
    srli t1, t1, 4
    add a7, a7, t2
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t2, 4
    add a7, a7, t3
    and t1, t1, a6
    add t0, t0, t1
    srli t1, t3, 4
    sw a7, 12(a0)
    and a7, t1, a6
    add a7, t0, a7
    sw a7, 140(a0)
    addi a2, a2, 16
    addi a3, a3, 16
    addi a4, a4, 16
    addi a0, a0, 16
    bne a0, a5, 1b
    ret
end_function spicule_single_add_3_eta_4
function spicule_single_add_6_eta_4
    li t1, 252645135
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    lw a6, 16(a1)
    lw a7, 20(a1)
    addi t0, a0, 128
1:
    lw t2, 0(a0)
    lw t3, 128(a0)
    lw t4, 0(a2)
    lw t5, 0(a3)
    lw t6, 0(a4)
    add t2, t2, t4
    srli t4, t4, 4
    add t2, t2, t5
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t5, 4
    add t2, t2, t6
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t6, 4
    lw t5, 0(a5)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 0(a6)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 0(a7)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    sw t2, 0(a0)
    and t2, t4, t1
    add t2, t3, t2
    sw t2, 128(a0)
    lw t2, 4(a0)
    lw t3, 132(a0)
    lw t4, 4(a2)
    lw t5, 4(a3)
    lw t6, 4(a4)
    add t2, t2, t4
    srli t4, t4, 4
    add t2, t2, t5
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t5, 4
    add t2, t2, t6
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t6, 4
    lw t5, 4(a5)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 4(a6)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 4(a7)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    sw t2, 4(a0)
    and t2, t4, t1
    add t2, t3, t2
    sw t2, 132(a0)
    lw t2, 8(a0)
    lw t3, 136(a0)
    lw t4, 8(a2)
    lw t5, 8(a3)
    lw t6, 8(a4)
    add t2, t2, t4
    srli t4, t4, 4
    add t2, t2, t5
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t5, 4
    add t2, t2, t6
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t6, 4
    lw t5, 8(a5)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 8(a6)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 8(a7)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    sw t2, 8(a0)
    and t2, t4, t1
    add t2, t3, t2
    sw t2, 136(a0)
    lw t2, 12(a0)
    lw t3, 140(a0)
    lw t4, 12(a2)
    lw t5, 12(a3)
    lw t6, 12(a4)
    add t2, t2, t4
    srli t4, t4, 4
    add t2, t2, t5
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t5, 4
    add t2, t2, t6
    and t4, t4, t1
    add t3, t3, t4
    srli t4, t6, 4
    lw t5, 12(a5)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 12(a6)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    lw t5, 12(a7)
    and t4, t4, t1
    add t3, t3, t4
    add t2, t2, t5
    srli t4, t5, 4
    sw t2, 12(a0)
    and t2, t4, t1
    add t2, t3, t2
    sw t2, 140(a0)
    addi a2, a2, 16
    addi a3, a3, 16
    addi a4, a4, 16
    addi a5, a5, 16
    addi a6, a6, 16
    addi a7, a7, 16
    addi a0, a0, 16
    bne a0, t0, 1b
    ret
end_function spicule_single_add_6_eta_4
