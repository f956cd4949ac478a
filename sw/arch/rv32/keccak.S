/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_keccak_permute
    addi sp, sp, -272
    sw ra, 220(sp)
    sw s0, 224(sp)
    sw s1, 228(sp)
    sw s2, 232(sp)
    sw s3, 236(sp)
    sw s4, 240(sp)
    sw s5, 244(sp)
    sw s6, 248(sp)
    sw s7, 252(sp)
    sw s8, 256(sp)
    sw s9, 260(sp)
    addi a1, sp, 0
    la t4, spicule_keccak_round_constants
    sw t4, 200(sp)
    addi t4, t4, 192
    sw t4, 204(sp)
    lw t4, 0(a0)
    lw t5, 4(a0)
    lw t6, 8(a0)
    lw ra, 12(a0)
    lw s0, 16(a0)
    xori t6, t6, -1
    sw t6, 8(a0)
    xori ra, ra, -1
    sw ra, 12(a0)
    xori s0, s0, -1
    sw s0, 16(a0)
    lw s1, 20(a0)
    lw s2, 24(a0)
    lw s3, 28(a0)
    xori s1, s1, -1
    sw s1, 20(a0)
    lw s4, 32(a0)
    lw s5, 36(a0)
    lw s6, 40(a0)
    lw s7, 44(a0)
    lw s8, 48(a0)
    xor t4, t4, s6
    xor t5, t5, s7
    xor t6, t6, s8
    lw s6, 52(a0)
    lw s7, 56(a0)
    lw s8, 60(a0)
    xor ra, ra, s6
    xor s0, s0, s7
    xor s1, s1, s8
    lw s6, 64(a0)
    lw s7, 68(a0)
    lw s8, 72(a0)
    xori s6, s6, -1
    sw s6, 64(a0)
    xor s2, s2, s6
    xori s6, s7, -1
    sw s6, 68(a0)
    xor s3, s3, s6
    xor s4, s4, s8
    lw s6, 76(a0)
    lw s7, 80(a0)
    lw s8, 84(a0)
    xor s5, s5, s6
    xor t4, t4, s7
    xor t5, t5, s8
    lw s6, 88(a0)
    lw s7, 92(a0)
    lw s8, 96(a0)
    xor t6, t6, s6
    xor ra, ra, s7
    xori s6, s8, -1
    sw s6, 96(a0)
    xor s0, s0, s6
    lw s6, 100(a0)
    lw s7, 104(a0)
    lw s8, 108(a0)
    xori s6, s6, -1
    sw s6, 100(a0)
    xor s1, s1, s6
    xor s2, s2, s7
    xor s3, s3, s8
    lw s6, 112(a0)
    lw s7, 116(a0)
    lw s8, 120(a0)
    xor s4, s4, s6
    xor s5, s5, s7
    xor t4, t4, s8
    lw s6, 124(a0)
    lw s7, 128(a0)
    lw s8, 132(a0)
    xor t5, t5, s6
    xor t6, t6, s7
    xor ra, ra, s8
    lw s6, 136(a0)
    lw s7, 140(a0)
    lw s8, 144(a0)
    xori s6, s6, -1
    sw s6, 136(a0)
    xor s0, s0, s6
    xori s6, s7, -1
    sw s6, 140(a0)
    xor s1, s1, s6
    xor s2, s2, s8
    lw s6, 148(a0)
    lw s7, 152(a0)
    lw s8, 156(a0)
    xor s3, s3, s6
    xor s4, s4, s7
    xor s5, s5, s8
    lw s6, 160(a0)
    lw s7, 164(a0)
    lw s8, 168(a0)
    xori s6, s6, -1
    sw s6, 160(a0)
    xor t4, t4, s6
    xori s6, s7, -1
    sw s6, 164(a0)
    xor t5, t5, s6
    xor t6, t6, s8
    lw s6, 172(a0)
    lw s7, 176(a0)
    lw s8, 180(a0)
    xor ra, ra, s6
    xor s0, s0, s7
    xor s1, s1, s8
    lw s6, 184(a0)
    lw s7, 188(a0)
    lw s8, 192(a0)
    xor s2, s2, s6
    xor s3, s3, s7
    xor s4, s4, s8
    lw s6, 196(a0)
    slli s7, ra, 1
    srli s8, ra, 31
    xor s5, s5, s6
    or s6, s7, s8
    xor a2, s4, s6
    xor a3, s5, t6
    slli s6, s1, 1
    srli s7, s1, 31
    xor a5, t5, s0
    or s6, s6, s7
    xor a4, t4, s6
    slli s6, s3, 1
    srli s7, s3, 31
    xor a7, ra, s2
    or ra, s6, s7
    xor a6, t6, ra
    slli t6, s5, 1
    srli ra, s5, 31
    xor t1, s1, s4
    or t6, t6, ra
    xor t0, s0, t6
    slli t6, t5, 1
    srli t5, t5, 31
    xor t3, s3, t4
    or t4, t6, t5
    xor t2, s2, t4
1:
    lw t4, 0(a0)
    lw t5, 48(a0)
    lw t6, 100(a0)
    xor t4, t4, a2
    xor t5, t5, a4
    slli ra, t5, 22
    srli t5, t5, 10
    xor t6, t6, a7
    or t5, ra, t5
    slli ra, t6, 22
    srli t6, t6, 10
    lw s0, 148(a0)
    or t6, ra, t6
    lw ra, 192(a0)
    xor s0, s0, t1
    slli s1, s0, 11
    srli s0, s0, 21
    xor ra, ra, t2
    or s0, s1, s0
    slli s1, ra, 7
    srli ra, ra, 25
    or s2, t5, t6
    or ra, s1, ra
    xor s1, s2, t4
    lw s2, 200(sp)
    xori s3, t6, -1
    or s3, s3, s0
    lw s4, 0(s2)
    addi s2, s2, 4
    sw s2, 200(sp)
    xor s1, s1, s4
    sw s1, 0(a1)
    xor s2, s3, t5
    sw s2, 8(a1)
    and s3, s0, ra
    xor t6, s3, t6
    sw t6, 16(a1)
    or s3, ra, t4
    xor s0, s3, s0
    sw s0, 24(a1)
    and t4, t4, t5
    xor t4, t4, ra
    sw t4, 32(a1)
    lw t5, 24(a0)
    lw ra, 72(a0)
    lw s3, 84(a0)
    xor t5, t5, t0
    slli s4, t5, 14
    srli t5, t5, 18
    xor ra, ra, t2
    or t5, s4, t5
    slli s4, ra, 10
    srli ra, ra, 22
    xor s3, s3, a3
    or ra, s4, ra
    slli s4, s3, 2
    srli s3, s3, 30
    lw s5, 132(a0)
    or s3, s4, s3
    lw s4, 180(a0)
    xor s5, s5, a5
    slli s6, s5, 23
    srli s5, s5, 9
    xor s4, s4, a7
    or s5, s6, s5
    slli s6, s4, 31
    srli s4, s4, 1
    or s7, ra, s3
    or s4, s6, s4
    xor s6, s7, t5
    sw s6, 40(a1)
    xor s1, s1, s6
    and s6, s3, s5
    xor s6, s6, ra
    sw s6, 48(a1)
    xor s2, s2, s6
    xori s6, s4, -1
    or s6, s5, s6
    xor s3, s6, s3
    sw s3, 56(a1)
    xor t6, t6, s3
    or s3, s4, t5
    xor s3, s3, s5
    sw s3, 64(a1)
    xor s0, s0, s3
    and t5, t5, ra
    xor t5, t5, s4
    sw t5, 72(a1)
    xor t4, t4, t5
    lw t5, 12(a0)
    lw ra, 56(a0)
    lw s3, 108(a0)
    xor t5, t5, a5
    slli s4, t5, 1
    srli t5, t5, 31
    xor ra, ra, a6
    or t5, s4, t5
    slli s4, ra, 3
    srli ra, ra, 29
    xor s3, s3, t1
    or ra, s4, ra
    slli s4, s3, 13
    srli s3, s3, 19
    lw s5, 152(a0)
    or s3, s4, s3
    lw s4, 160(a0)
    xor s5, s5, t2
    slli s6, s5, 4
    srli s5, s5, 28
    xor s4, s4, a2
    or s5, s6, s5
    slli s6, s4, 9
    srli s4, s4, 23
    or s7, ra, s3
    or s4, s6, s4
    xor s6, s7, t5
    sw s6, 80(a1)
    xor s1, s1, s6
    and s6, s3, s5
    xor s6, s6, ra
    sw s6, 88(a1)
    xor s2, s2, s6
    xori s5, s5, -1
    and s6, s5, s4
    xor s3, s6, s3
    sw s3, 96(a1)
    xor t6, t6, s3
    or s3, s4, t5
    xor s3, s3, s5
    sw s3, 104(a1)
    xor s0, s0, s3
    and t5, t5, ra
    xor t5, t5, s4
    sw t5, 112(a1)
    xor t4, t4, t5
    lw t5, 36(a0)
    lw ra, 40(a0)
    lw s3, 88(a0)
    xor t5, t5, t3
    slli s4, t5, 14
    srli t5, t5, 18
    xor ra, ra, a2
    or t5, s4, t5
    slli s4, ra, 18
    srli ra, ra, 14
    xor s3, s3, a4
    or ra, s4, ra
    slli s4, s3, 5
    srli s3, s3, 27
    lw s5, 140(a0)
    or s3, s4, s3
    lw s4, 184(a0)
    xor s5, s5, a7
    slli s6, s5, 8
    srli s5, s5, 24
    xor s4, s4, t0
    or s5, s6, s5
    slli s6, s4, 28
    srli s4, s4, 4
    and s7, ra, s3
    or s4, s6, s4
    xor s6, s7, t5
    sw s6, 120(a1)
    xor s1, s1, s6
    or s6, s3, s5
    xor s6, s6, ra
    sw s6, 128(a1)
    xor s2, s2, s6
    xori s5, s5, -1
    or s6, s5, s4
    xor s3, s6, s3
    sw s3, 136(a1)
    xor t6, t6, s3
    and s3, s4, t5
    xor s3, s3, s5
    sw s3, 144(a1)
    xor s0, s0, s3
    or t5, t5, ra
    xor t5, t5, s4
    sw t5, 152(a1)
    xor t4, t4, t5
    lw t5, 16(a0)
    lw ra, 68(a0)
    lw s3, 116(a0)
    xor t5, t5, a6
    slli s4, t5, 31
    srli t5, t5, 1
    xor ra, ra, t1
    or t5, s4, t5
    slli s4, ra, 28
    srli ra, ra, 4
    xor s3, s3, t3
    or ra, s4, ra
    slli s4, s3, 20
    srli s3, s3, 12
    lw s5, 124(a0)
    or s3, s4, s3
    lw s4, 168(a0)
    xor s5, s5, a3
    slli s6, s5, 21
    srli s5, s5, 11
    xor s4, s4, a4
    or s5, s6, s5
    slli s6, s4, 1
    srli s4, s4, 31
    xori s7, ra, -1
    or s4, s6, s4
    and s6, s7, s3
    xor s6, s6, t5
    sw s6, 160(a1)
    xor s1, s1, s6
    or s6, s3, s5
    xor s6, s6, s7
    sw s6, 168(a1)
    xor s2, s2, s6
    and s6, s5, s4
    xor s3, s6, s3
    sw s3, 176(a1)
    xor t6, t6, s3
    or s3, s4, t5
    xor s3, s3, s5
    sw s3, 184(a1)
    xor s0, s0, s3
    and t5, t5, ra
    xor t5, t5, s4
    sw t5, 192(a1)
    xor t4, t4, t5
    sw s1, 208(sp)
    sw s2, 212(sp)
    sw t6, 216(sp)
    lw t5, 4(a0)
    lw t6, 52(a0)
    lw ra, 96(a0)
    xor t5, t5, a3
    xor t6, t6, a5
    slli s1, t6, 22
    srli t6, t6, 10
    xor ra, ra, a6
    or t6, s1, t6
    slli s1, ra, 21
    srli ra, ra, 11
    lw s2, 144(a0)
    or ra, s1, ra
    lw s1, 196(a0)
    xor s2, s2, t0
    slli s3, s2, 10
    srli s2, s2, 22
    xor s1, s1, t3
    or s2, s3, s2
    slli s3, s1, 7
    srli s1, s1, 25
    or s4, t6, ra
    or s1, s3, s1
    xor s3, s4, t5
    lw s4, 200(sp)
    xori s5, ra, -1
    or s5, s5, s2
    lw s6, 0(s4)
    addi s4, s4, 4
    sw s4, 200(sp)
    xor s3, s3, s6
    sw s3, 4(a1)
    xor s4, s5, t6
    sw s4, 12(a1)
    and s5, s2, s1
    xor ra, s5, ra
    sw ra, 20(a1)
    or s5, s1, t5
    xor s2, s5, s2
    sw s2, 28(a1)
    and t5, t5, t6
    xor t5, t5, s1
    sw t5, 36(a1)
    lw t6, 28(a0)
    lw s1, 76(a0)
    lw s5, 80(a0)
    xor t6, t6, t1
    slli s6, t6, 14
    srli t6, t6, 18
    xor s1, s1, t3
    or t6, s6, t6
    slli s6, s1, 10
    srli s1, s1, 22
    xor s5, s5, a2
    or s1, s6, s1
    slli s6, s5, 1
    srli s5, s5, 31
    lw s7, 128(a0)
    or s5, s6, s5
    lw s6, 176(a0)
    xor s7, s7, a4
    slli s8, s7, 22
    srli s7, s7, 10
    xor s6, s6, a6
    or s7, s8, s7
    slli s8, s6, 30
    srli s6, s6, 2
    or s9, s1, s5
    or s6, s8, s6
    xor s8, s9, t6
    sw s8, 44(a1)
    xor s3, s3, s8
    and s8, s5, s7
    xor s8, s8, s1
    sw s8, 52(a1)
    xor s4, s4, s8
    xori s8, s6, -1
    or s8, s7, s8
    xor s5, s8, s5
    sw s5, 60(a1)
    xor ra, ra, s5
    or s5, s6, t6
    xor s5, s5, s7
    sw s5, 68(a1)
    xor s2, s2, s5
    and t6, t6, s1
    xor t6, t6, s6
    sw t6, 76(a1)
    xor t5, t5, t6
    lw t6, 8(a0)
    lw s1, 60(a0)
    lw s5, 104(a0)
    xor t6, t6, a4
    xor s1, s1, a7
    slli s6, s1, 3
    srli s1, s1, 29
    xor s5, s5, t0
    or s1, s6, s1
    slli s6, s5, 12
    srli s5, s5, 20
    lw s7, 156(a0)
    or s5, s6, s5
    lw s6, 164(a0)
    xor s7, s7, t3
    slli s8, s7, 4
    srli s7, s7, 28
    xor s6, s6, a3
    or s7, s8, s7
    slli s8, s6, 9
    srli s6, s6, 23
    or s9, s1, s5
    or s6, s8, s6
    xor s8, s9, t6
    sw s8, 84(a1)
    xor s3, s3, s8
    and s8, s5, s7
    xor s8, s8, s1
    sw s8, 92(a1)
    xor s4, s4, s8
    xori s7, s7, -1
    and s8, s7, s6
    xor s5, s8, s5
    sw s5, 100(a1)
    xor ra, ra, s5
    or s5, s6, t6
    xor s5, s5, s7
    sw s5, 108(a1)
    xor s2, s2, s5
    and t6, t6, s1
    xor t6, t6, s6
    sw t6, 116(a1)
    xor t5, t5, t6
    lw t6, 32(a0)
    lw s1, 44(a0)
    lw s5, 92(a0)
    xor t6, t6, t2
    slli s6, t6, 13
    srli t6, t6, 19
    xor s1, s1, a3
    or t6, s6, t6
    slli s6, s1, 18
    srli s1, s1, 14
    xor s5, s5, a5
    or s1, s6, s1
    slli s6, s5, 5
    srli s5, s5, 27
    lw s7, 136(a0)
    or s5, s6, s5
    lw s6, 188(a0)
    xor s7, s7, a6
    slli s8, s7, 7
    srli s7, s7, 25
    xor s6, s6, t1
    or s7, s8, s7
    slli s8, s6, 28
    srli s6, s6, 4
    and s9, s1, s5
    or s6, s8, s6
    xor s8, s9, t6
    sw s8, 124(a1)
    xor s3, s3, s8
    or s8, s5, s7
    xor s8, s8, s1
    sw s8, 132(a1)
    xor s4, s4, s8
    xori s7, s7, -1
    or s8, s7, s6
    xor s5, s8, s5
    sw s5, 140(a1)
    xor ra, ra, s5
    and s5, s6, t6
    xor s5, s5, s7
    sw s5, 148(a1)
    xor s2, s2, s5
    or t6, t6, s1
    xor t6, t6, s6
    sw t6, 156(a1)
    xor t5, t5, t6
    lw t6, 20(a0)
    lw s1, 64(a0)
    lw s5, 112(a0)
    xor t6, t6, a7
    slli s6, t6, 31
    srli t6, t6, 1
    xor s1, s1, t0
    or t6, s6, t6
    slli s6, s1, 27
    srli s1, s1, 5
    xor s5, s5, t2
    or s1, s6, s1
    slli s6, s5, 19
    srli s5, s5, 13
    lw s7, 120(a0)
    or s5, s6, s5
    lw s6, 172(a0)
    xor s7, s7, a2
    slli s8, s7, 20
    srli s7, s7, 12
    xor s6, s6, a5
    or s7, s8, s7
    slli s8, s6, 1
    srli s6, s6, 31
    xori s9, s1, -1
    or s6, s8, s6
    and s8, s9, s5
    xor s8, s8, t6
    sw s8, 164(a1)
    xor s3, s3, s8
    or s8, s5, s7
    xor s8, s8, s9
    sw s8, 172(a1)
    xor s4, s4, s8
    and s8, s7, s6
    xor s5, s8, s5
    sw s5, 180(a1)
    xor ra, ra, s5
    or s5, s6, t6
    xor s5, s5, s7
    sw s5, 188(a1)
    xor s2, s2, s5
    and t6, t6, s1
    xor t6, t6, s6
    sw t6, 196(a1)
    xor t5, t5, t6
    lw t6, 208(sp)
    lw s1, 212(sp)
    lw s5, 216(sp)
    slli s6, s4, 1
    srli s7, s4, 31
    xor a3, t5, s1
    or s6, s6, s7
    xor a2, t4, s6
    slli s6, ra, 1
    srli s7, ra, 31
    xor a5, s3, s5
    or s6, s6, s7
    xor a4, t6, s6
    slli s6, s2, 1
    srli s7, s2, 31
    xor a7, s4, s0
    or s4, s6, s7
    xor a6, s1, s4
    slli s1, t5, 1
    srli t5, t5, 31
    xor t1, ra, t4
    or t4, s1, t5
    xor t0, s5, t4
    slli t4, s3, 1
    srli t5, s3, 31
    xor t3, s2, t6
    or t4, t4, t5
    xor t2, s0, t4
    addi t4, a0, 0
    addi a0, a1, 0
    addi a1, t4, 0
    lw t4, 200(sp)
    lw t5, 204(sp)
    bne t4, t5, 1b
    lw t4, 160(a0)
    lw t5, 164(a0)
    lw t6, 8(a0)
    xori t4, t4, -1
    sw t4, 160(a0)
    xori t4, t5, -1
    sw t4, 164(a0)
    xori t4, t6, -1
    sw t4, 8(a0)
    lw t4, 12(a0)
    lw t5, 16(a0)
    lw t6, 20(a0)
    xori t4, t4, -1
    sw t4, 12(a0)
    xori t4, t5, -1
    sw t4, 16(a0)
    xori t4, t6, -1
    sw t4, 20(a0)
    lw t4, 96(a0)
    lw t5, 100(a0)
    lw t6, 136(a0)
    xori t4, t4, -1
    sw t4, 96(a0)
    xori t4, t5, -1
    sw t4, 100(a0)
    xori t4, t6, -1
    sw t4, 136(a0)
    lw t4, 140(a0)
    lw t5, 64(a0)
    lw t6, 68(a0)
    xori t4, t4, -1
    sw t4, 140(a0)
    xori t4, t5, -1
    sw t4, 64(a0)
    xori t4, t6, -1
    sw t4, 68(a0)
    lw ra, 220(sp)
    lw s0, 224(sp)
    lw s1, 228(sp)
    lw s2, 232(sp)
    lw s3, 236(sp)
    lw s4, 240(sp)
    lw s5, 244(sp)
    lw s6, 248(sp)
    lw s7, 252(sp)
    lw s8, 256(sp)
    lw s9, 260(sp)
    addi sp, sp, 272
    ret
end_function spicule_keccak_permute
    .section .rodata.spicule_keccak_round_constants, "a", @progbits
    .p2align 5
spicule_keccak_round_constants:
    .word 1, 0
    .word 0, 137
    .word 0, 2147483787
    .word 0, 2147516544
    .word 1, 139
    .word 1, 32768
    .word 1, 2147516552
    .word 1, 2147483778
    .word 0, 11
    .word 0, 10
    .word 1, 32898
    .word 0, 32771
    .word 1, 32907
    .word 1, 2147483659
    .word 1, 2147483786
    .word 1, 2147483777
    .word 0, 2147483777
    .word 0, 2147483656
    .word 0, 131
    .word 0, 2147516419
    .word 1, 2147516552
    .word 0, 2147483784
    .word 1, 32768
    .word 0, 2147516546
function spicule_keccak_xor_lanes
    andi t0, a2, 3
    bnez t0, spicule_keccak_xor_lanes_by_bytes
    li a4, 65535
    li a5, 16711935
    li a6, 252645135
    li a7, 858993459
    li t0, 1431655765
    slli t1, a1, 3
    add a0, a0, t1
1:
    lw t1, 0(a2)
    lw t2, 4(a2)
    lw t3, 0(a0)
    srli t4, t1, 16
    lw t5, 4(a0)
    xor t4, t4, t2
    and t4, t4, a4
    slli t6, t4, 16
    xor t2, t2, t4
    xor t1, t1, t6
    srli t4, t1, 8
    addi a2, a2, 8
    xor t4, t4, t2
    and t4, t4, a5
    slli t6, t4, 8
    xor t2, t2, t4
    xor t1, t1, t6
    srli t4, t1, 4
    addi a3, a3, -1
    xor t4, t4, t2
    and t4, t4, a6
    slli t6, t4, 4
    xor t2, t2, t4
    xor t1, t1, t6
    srli t4, t1, 2
    xor t4, t4, t2
    and t4, t4, a7
    slli t6, t4, 2
    xor t2, t2, t4
    xor t1, t1, t6
    srli t4, t1, 1
    xor t4, t4, t2
    and t4, t4, t0
    slli t6, t4, 1
    xor t2, t2, t4
    xor t1, t1, t6
    xor t1, t3, t1
    sw t1, 0(a0)
    xor t1, t5, t2
    sw t1, 4(a0)
    addi a0, a0, 8
    bne a3, zero, 1b
    ret
end_function spicule_keccak_xor_lanes
local_function spicule_keccak_xor_lanes_by_bytes
    li a4, 65535
    li a5, 16711935
    li a6, 252645135
    li a7, 858993459
    li t0, 1431655765
    slli t1, a1, 3
    add a0, a0, t1
1:
    lbu t1, 0(a2)
    lbu t2, 1(a2)
    lbu t3, 2(a2)
    lbu t4, 3(a2)
    slli t2, t2, 8
    slli t3, t3, 16
    or t1, t1, t2
    or t1, t1, t3
    slli t2, t4, 24
    lbu t3, 4(a2)
    or t1, t1, t2
    lbu t2, 5(a2)
    lbu t4, 6(a2)
    lbu t5, 7(a2)
    slli t2, t2, 8
    slli t4, t4, 16
    or t2, t3, t2
    or t2, t2, t4
    slli t3, t5, 24
    srli t4, t1, 16
    or t2, t2, t3
    xor t3, t4, t2
    and t3, t3, a4
    slli t4, t3, 16
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 8
    lw t4, 0(a0)
    xor t3, t3, t2
    and t3, t3, a5
    slli t5, t3, 8
    xor t2, t2, t3
    xor t1, t1, t5
    srli t3, t1, 4
    lw t5, 4(a0)
    xor t3, t3, t2
    and t3, t3, a6
    slli t6, t3, 4
    xor t2, t2, t3
    xor t1, t1, t6
    srli t3, t1, 2
    addi a2, a2, 8
    xor t3, t3, t2
    and t3, t3, a7
    slli t6, t3, 2
    xor t2, t2, t3
    xor t1, t1, t6
    srli t3, t1, 1
    addi a3, a3, -1
    xor t3, t3, t2
    and t3, t3, t0
    slli t6, t3, 1
    xor t2, t2, t3
    xor t1, t1, t6
    xor t1, t4, t1
    sw t1, 0(a0)
    xor t1, t5, t2
    sw t1, 4(a0)
    addi a0, a0, 8
    bne a3, zero, 1b
    ret
end_function spicule_keccak_xor_lanes_by_bytes
function spicule_keccak_read_lanes
    andi t0, a2, 3
    bnez t0, spicule_keccak_read_lanes_by_bytes
    li a4, 1431655765
    li a5, 858993459
    li a6, 252645135
    li a7, 16711935
    li t0, 65535
    slli t1, a1, 3
    add a0, a0, t1
1:
    lw t1, 0(a0)
    lw t2, 4(a0)
    addi a0, a0, 8
    srli t3, t1, 1
    addi a3, a3, -1
    xor t3, t3, t2
    and t3, t3, a4
    slli t4, t3, 1
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 2
    xor t3, t3, t2
    and t3, t3, a5
    slli t4, t3, 2
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 4
    xor t3, t3, t2
    and t3, t3, a6
    slli t4, t3, 4
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 8
    xor t3, t3, t2
    and t3, t3, a7
    slli t4, t3, 8
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 16
    xor t3, t3, t2
    and t3, t3, t0
    slli t4, t3, 16
    xor t2, t2, t3
    xor t1, t1, t4
    sw t1, 0(a2)
    sw t2, 4(a2)
    addi a2, a2, 8
    bne a3, zero, 1b
    ret
end_function spicule_keccak_read_lanes
local_function spicule_keccak_read_lanes_by_bytes
    li a4, 1431655765
    li a5, 858993459
    li a6, 252645135
    li a7, 16711935
    li t0, 65535
    slli t1, a1, 3
    add a0, a0, t1
1:
    lw t1, 0(a0)
    lw t2, 4(a0)
    srli t3, t1, 1
    xor t3, t3, t2
    and t3, t3, a4
    slli t4, t3, 1
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 2
    addi a0, a0, 8
    xor t3, t3, t2
    and t3, t3, a5
    slli t4, t3, 2
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 4
    addi a3, a3, -1
    xor t3, t3, t2
    and t3, t3, a6
    slli t4, t3, 4
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 8
    xor t3, t3, t2
    and t3, t3, a7
    slli t4, t3, 8
    xor t2, t2, t3
    xor t1, t1, t4
    srli t3, t1, 16
    xor t3, t3, t2
    and t3, t3, t0
    slli t4, t3, 16
    xor t2, t2, t3
    xor t1, t1, t4
    sb t1, 0(a2)
    srli t3, t1, 8
    srli t4, t1, 16
    sb t3, 1(a2)
    sb t4, 2(a2)
    srli t1, t1, 24
    srli t3, t2, 8
    sb t1, 3(a2)
    sb t2, 4(a2)
    sb t3, 5(a2)
    srli t1, t2, 16
    srli t2, t2, 24
    sb t1, 6(a2)
    sb t2, 7(a2)
    addi a2, a2, 8
    bne a3, zero, 1b
    ret
end_function spicule_keccak_read_lanes_by_bytes
