/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

#include "arch/ring.h"

function RING_KERNEL(invntt)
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
    li a3, -RING_MINUS_Q_INVERSE
    li a4, RING_Q
    la a1, RING_KERNEL(invntt_twiddles)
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
    lw t5, 32(a0)
    lw t6, 36(a0)
    lw ra, 40(a0)
    lw s0, 44(a0)
    lw s1, 48(a0)
    lw s2, 52(a0)
    lw s3, 56(a0)
    lw s4, 60(a0)
    lw s5, 0(a1)
    add s6, a5, a6
    sub a5, a5, a6
    mul a6, s5, a3
    mulh s5, a5, s5
    lw s7, 4(a1)
    mul a5, a5, a6
    add a6, a7, t0
    mul s8, s7, a3
    mulh a5, a5, a4
    sub a7, a7, t0
    mul t0, a7, s8
    sub a5, s5, a5
    mulh a7, a7, s7
    mulh t0, t0, a4
    lw s5, 8(a1)
    add s7, s6, a6
    sub a7, a7, t0
    mul t0, s5, a3
    sub a6, s6, a6
    mulh s6, a6, s5
    mul a6, a6, t0
    add s8, a5, a7
    sub a5, a5, a7
    mulh a6, a6, a4
    mul a7, a5, t0
    mulh a5, a5, s5
    sub a6, s6, a6
    mulh a7, a7, a4
    lw t0, 12(a1)
    add s5, t1, t2
    sub a5, a5, a7
    mul a7, t0, a3
    sub t1, t1, t2
    mulh t0, t1, t0
    mul a7, t1, a7
    lw t1, 16(a1)
    add t2, t3, t4
    mulh a7, a7, a4
    mul s6, t1, a3
    sub t3, t3, t4
    sub a7, t0, a7
    mul t0, t3, s6
    mulh t1, t3, t1
    lw t3, 20(a1)
    mulh t0, t0, a4
    add t4, s5, t2
    mul s6, t3, a3
    sub t0, t1, t0
    sub t1, s5, t2
    mul t2, t1, s6
    mulh t1, t1, t3
    add s5, a7, t0
    mulh t2, t2, a4
    sub a7, a7, t0
    mul t0, a7, s6
    sub t1, t1, t2
    mulh a7, a7, t3
    mulh t0, t0, a4
    lw t2, 24(a1)
    add t3, s7, t4
    sub a7, a7, t0
    mul t0, t2, a3
    sub t4, s7, t4
    mulh s6, t4, t2
    mul t4, t4, t0
    add s7, s8, s5
    sub s5, s8, s5
    mulh t4, t4, a4
    mul s8, s5, t0
    mulh s5, s5, t2
    sub t4, s6, t4
    mulh s6, s8, a4
    add s8, a6, t1
    sub a6, a6, t1
    sub t1, s5, s6
    mul s5, a6, t0
    mulh a6, a6, t2
    add s6, a5, a7
    mulh s5, s5, a4
    sub a5, a5, a7
    mul a7, a5, t0
    sub a6, a6, s5
    mulh a5, a5, t2
    mulh a7, a7, a4
    lw t0, 28(a1)
    add t2, t5, t6
    sub a5, a5, a7
    mul a7, t0, a3
    sub t5, t5, t6
    mulh t0, t5, t0
    mul a7, t5, a7
    lw t5, 32(a1)
    add t6, ra, s0
    mulh a7, a7, a4
    mul s5, t5, a3
    sub ra, ra, s0
    sub a7, t0, a7
    mul t0, ra, s5
    mulh t5, ra, t5
    lw ra, 36(a1)
    mulh t0, t0, a4
    add s0, t2, t6
    mul s5, ra, a3
    sub t0, t5, t0
    sub t2, t2, t6
    mul t5, t2, s5
    mulh t2, t2, ra
    add t6, a7, t0
    mulh t5, t5, a4
    sub a7, a7, t0
    mul t0, a7, s5
    sub t2, t2, t5
    mulh a7, a7, ra
    mulh t0, t0, a4
    lw t5, 40(a1)
    add ra, s1, s2
    sub a7, a7, t0
    mul t0, t5, a3
    sub s1, s1, s2
    mulh t5, s1, t5
    mul t0, s1, t0
    lw s1, 44(a1)
    add s2, s3, s4
    mulh t0, t0, a4
    mul s5, s1, a3
    sub s3, s3, s4
    sub t0, t5, t0
    mul t5, s3, s5
    mulh s1, s3, s1
    lw s3, 48(a1)
    mulh t5, t5, a4
    add s4, ra, s2
    mul s5, s3, a3
    sub t5, s1, t5
    sub ra, ra, s2
    mul s1, ra, s5
    mulh ra, ra, s3
    add s2, t0, t5
    mulh s1, s1, a4
    sub t0, t0, t5
    mul t5, t0, s5
    sub ra, ra, s1
    mulh t0, t0, s3
    mulh t5, t5, a4
    lw s1, 52(a1)
    add s3, s0, s4
    sub t0, t0, t5
    mul t5, s1, a3
    sub s0, s0, s4
    mulh s4, s0, s1
    mul s0, s0, t5
    add s5, t6, s2
    sub t6, t6, s2
    mulh s0, s0, a4
    mul s2, t6, t5
    mulh t6, t6, s1
    sub s0, s4, s0
    mulh s2, s2, a4
    add s4, t2, ra
    sub t2, t2, ra
    sub t6, t6, s2
    mul ra, t2, t5
    mulh t2, t2, s1
    add s2, a7, t0
    mulh ra, ra, a4
    sub a7, a7, t0
    mul t0, a7, t5
    sub t2, t2, ra
    mulh a7, a7, s1
    mulh t0, t0, a4
    lw t5, 56(a1)
    add ra, t3, s3
    sub a7, a7, t0
    mul t0, t5, a3
    sub t3, t3, s3
    mulh s1, t3, t5
    mul t3, t3, t0
    add s3, s7, s5
    sub s5, s7, s5
    mulh t3, t3, a4
    mul s7, s5, t0
    mulh s5, s5, t5
    sub t3, s1, t3
    sw t3, 32(a0)
    mulh t3, s7, a4
    add s1, s8, s4
    sub s4, s8, s4
    sub t3, s5, t3
    sw t3, 36(a0)
    mul t3, s4, t0
    mulh s4, s4, t5
    add s5, s6, s2
    mulh t3, t3, a4
    sub s2, s6, s2
    mul s6, s2, t0
    sub t3, s4, t3
    sw t3, 40(a0)
    mulh t3, s2, t5
    mulh s2, s6, a4
    add s4, t4, s0
    sub t4, t4, s0
    sub t3, t3, s2
    sw t3, 44(a0)
    mul t3, t4, t0
    mulh t4, t4, t5
    add s0, t1, t6
    mulh t3, t3, a4
    sub t1, t1, t6
    mul t6, t1, t0
    sub t3, t4, t3
    sw t3, 48(a0)
    mulh t1, t1, t5
    mulh t3, t6, a4
    add t4, a6, t2
    sub a6, a6, t2
    sub t1, t1, t3
    sw t1, 52(a0)
    mul t1, a6, t0
    mulh a6, a6, t5
    add t2, a5, a7
    mulh t1, t1, a4
    sub a5, a5, a7
    mul a7, a5, t0
    sub a6, a6, t1
    sw a6, 56(a0)
    mulh a5, a5, t5
    mulh a6, a7, a4
    addi a1, a1, 60
    sub a5, a5, a6
    sw a5, 60(a0)
    sw ra, 0(a0)
    sw s3, 4(a0)
    sw s1, 8(a0)
    sw s5, 12(a0)
    sw s4, 16(a0)
    sw s0, 20(a0)
    sw t4, 24(a0)
    sw t2, 28(a0)
    addi a0, a0, 64
    bne a0, a2, 1b
    addi a0, a0, -1024
    addi a2, a0, 64
2:
    lw a5, 0(a0)
    lw a6, 64(a0)
    lw a7, 128(a0)
    lw t0, 192(a0)
    lw t1, 256(a0)
    lw t2, 320(a0)
    lw t3, 384(a0)
    lw t4, 448(a0)
    lw t5, 512(a0)
    lw t6, 576(a0)
    lw ra, 640(a0)
    lw s0, 704(a0)
    lw s1, 768(a0)
    lw s2, 832(a0)
    lw s3, 896(a0)
    lw s4, 960(a0)
    lw s5, 0(a1)
    add s6, a5, a6
    sub a5, a5, a6
    mul a6, s5, a3
    mulh s5, a5, s5
    lw s7, 4(a1)
    mul a5, a5, a6
    add a6, a7, t0
    mul s8, s7, a3
    mulh a5, a5, a4
    sub a7, a7, t0
    mul t0, a7, s8
    sub a5, s5, a5
    mulh a7, a7, s7
    mulh t0, t0, a4
    lw s5, 8(a1)
    add s7, s6, a6
    sub a7, a7, t0
    mul t0, s5, a3
    sub a6, s6, a6
    mulh s6, a6, s5
    mul a6, a6, t0
    add s8, a5, a7
    sub a5, a5, a7
    mulh a6, a6, a4
    mul a7, a5, t0
    mulh a5, a5, s5
    sub a6, s6, a6
    mulh a7, a7, a4
    lw t0, 12(a1)
    add s5, t1, t2
    sub a5, a5, a7
    mul a7, t0, a3
    sub t1, t1, t2
    mulh t0, t1, t0
    mul a7, t1, a7
    lw t1, 16(a1)
    add t2, t3, t4
    mulh a7, a7, a4
    mul s6, t1, a3
    sub t3, t3, t4
    sub a7, t0, a7
    mul t0, t3, s6
    mulh t1, t3, t1
    lw t3, 20(a1)
    mulh t0, t0, a4
    add t4, s5, t2
    mul s6, t3, a3
    sub t0, t1, t0
    sub t1, s5, t2
    mul t2, t1, s6
    mulh t1, t1, t3
    add s5, a7, t0
    mulh t2, t2, a4
    sub a7, a7, t0
    mul t0, a7, s6
    sub t1, t1, t2
    mulh a7, a7, t3
    mulh t0, t0, a4
    lw t2, 24(a1)
    add t3, s7, t4
    sub a7, a7, t0
    mul t0, t2, a3
    sub t4, s7, t4
    mulh s6, t4, t2
    mul t4, t4, t0
    add s7, s8, s5
    sub s5, s8, s5
    mulh t4, t4, a4
    mul s8, s5, t0
    mulh s5, s5, t2
    sub t4, s6, t4
    mulh s6, s8, a4
    add s8, a6, t1
    sub a6, a6, t1
    sub t1, s5, s6
    mul s5, a6, t0
    mulh a6, a6, t2
    add s6, a5, a7
    mulh s5, s5, a4
    sub a5, a5, a7
    mul a7, a5, t0
    sub a6, a6, s5
    mulh a5, a5, t2
    mulh a7, a7, a4
    lw t0, 28(a1)
    add t2, t5, t6
    sub a5, a5, a7
    mul a7, t0, a3
    sub t5, t5, t6
    mulh t0, t5, t0
    mul a7, t5, a7
    lw t5, 32(a1)
    add t6, ra, s0
    mulh a7, a7, a4
    mul s5, t5, a3
    sub ra, ra, s0
    sub a7, t0, a7
    mul t0, ra, s5
    mulh t5, ra, t5
    lw ra, 36(a1)
    mulh t0, t0, a4
    add s0, t2, t6
    mul s5, ra, a3
    sub t0, t5, t0
    sub t2, t2, t6
    mul t5, t2, s5
    mulh t2, t2, ra
    add t6, a7, t0
    mulh t5, t5, a4
    sub a7, a7, t0
    mul t0, a7, s5
    sub t2, t2, t5
    mulh a7, a7, ra
    mulh t0, t0, a4
    lw t5, 40(a1)
    add ra, s1, s2
    sub a7, a7, t0
    mul t0, t5, a3
    sub s1, s1, s2
    mulh t5, s1, t5
    mul t0, s1, t0
    lw s1, 44(a1)
    add s2, s3, s4
    mulh t0, t0, a4
    mul s5, s1, a3
    sub s3, s3, s4
    sub t0, t5, t0
    mul t5, s3, s5
    mulh s1, s3, s1
    lw s3, 48(a1)
    mulh t5, t5, a4
    add s4, ra, s2
    mul s5, s3, a3
    sub t5, s1, t5
    sub ra, ra, s2
    mul s1, ra, s5
    mulh ra, ra, s3
    add s2, t0, t5
    mulh s1, s1, a4
    sub t0, t0, t5
    mul t5, t0, s5
    sub ra, ra, s1
    mulh t0, t0, s3
    mulh t5, t5, a4
    lw s1, 52(a1)
    add s3, s0, s4
    sub t0, t0, t5
    mul t5, s1, a3
    sub s0, s0, s4
    mulh s4, s0, s1
    mul s0, s0, t5
    add s5, t6, s2
    sub t6, t6, s2
    mulh s0, s0, a4
    mul s2, t6, t5
    mulh t6, t6, s1
    sub s0, s4, s0
    mulh s2, s2, a4
    add s4, t2, ra
    sub t2, t2, ra
    sub t6, t6, s2
    mul ra, t2, t5
    mulh t2, t2, s1
    add s2, a7, t0
    mulh ra, ra, a4
    sub a7, a7, t0
    mul t0, a7, t5
    sub t2, t2, ra
    mulh a7, a7, s1
    mulh t0, t0, a4
    lw t5, 56(a1)
    add ra, t3, s3
    sub a7, a7, t0
    mul t0, t5, a3
    sub t3, t3, s3
    mulh s1, t3, t5
    mul t3, t3, t0
    add s3, s7, s5
    sub s5, s7, s5
    mulh t3, t3, a4
    mul s7, s5, t0
    mulh s5, s5, t5
    sub t3, s1, t3
    sw t3, 512(a0)
    mulh t3, s7, a4
    add s1, s8, s4
    sub s4, s8, s4
    sub t3, s5, t3
    sw t3, 576(a0)
    mul t3, s4, t0
    mulh s4, s4, t5
    add s5, s6, s2
    mulh t3, t3, a4
    sub s2, s6, s2
    mul s6, s2, t0
    sub t3, s4, t3
    sw t3, 640(a0)
    mulh t3, s2, t5
    mulh s2, s6, a4
    add s4, t4, s0
    sub t4, t4, s0
    sub t3, t3, s2
    sw t3, 704(a0)
    mul t3, t4, t0
    mulh t4, t4, t5
    add s0, t1, t6
    mulh t3, t3, a4
    sub t1, t1, t6
    mul t6, t1, t0
    sub t3, t4, t3
    sw t3, 768(a0)
    mulh t1, t1, t5
    mulh t3, t6, a4
    add t4, a6, t2
    sub a6, a6, t2
    sub t1, t1, t3
    sw t1, 832(a0)
    mul t1, a6, t0
    mulh a6, a6, t5
    add t2, a5, a7
    mulh t1, t1, a4
    sub a5, a5, a7
    mul a7, a5, t0
    sub a6, a6, t1
    sw a6, 896(a0)
    mulh a5, a5, t5
    mulh a6, a7, a4
    lw a7, 60(a1)
    sub a5, a5, a6
    sw a5, 960(a0)
    mul a5, a7, a3
    mulh a6, ra, a7
    mulh t0, s3, a7
    mul t1, ra, a5
    mul t3, s3, a5
    mul t5, s1, a5
    mulh t1, t1, a4
    mulh t3, t3, a4
    mulh t6, s1, a7
    sub a6, a6, t1
    sw a6, 0(a0)
    sub a6, t0, t3
    sw a6, 64(a0)
    mulh a6, t5, a4
    mul t0, s5, a5
    mulh t1, s5, a7
    sub a6, t6, a6
    sw a6, 128(a0)
    mulh a6, t0, a4
    mul t0, s4, a5
    mulh t3, s4, a7
    sub a6, t1, a6
    sw a6, 192(a0)
    mulh a6, t0, a4
    mul t0, s0, a5
    mulh t1, s0, a7
    sub a6, t3, a6
    sw a6, 256(a0)
    mulh a6, t0, a4
    mul t0, t4, a5
    mulh t3, t4, a7
    sub a6, t1, a6
    sw a6, 320(a0)
    mulh a6, t0, a4
    mul a5, t2, a5
    mulh a7, t2, a7
    sub a6, t3, a6
    sw a6, 384(a0)
    mulh a5, a5, a4
    sub a5, a7, a5
    sw a5, 448(a0)
    addi a0, a0, 4
    bne a0, a2, 2b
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
    addi sp, sp, 48
    ret
end_function RING_KERNEL(invntt)
#ifdef RING_HAETAE
    .section .rodata.RING_KERNEL(invntt_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(invntt_twiddles):
    .word 20175, -8241, -17671, -26554, -31612, -9560, 9430, -29003, 12979, 21442, -17463, -7947, -30362, -10615, -25252
    .word 12831, -25492, -23844, 14203, 21126, 9874, 11459, -9217, -2931, 18586, 8099, -13803, 9522, -7597, -30820
    .word -23078, -15822, -5876, 27740, 22820, -29439, -27690, 16251, -7655, -2844, 20206, 994, 16405, 19129, 11361
    .word 5823, 9488, -5322, -23224, 1035, -5913, -26533, -8889, 21944, 31064, 27010, -21921, -29563, 7941, -20143
    .word -26934, 23751, -7929, -8908, -10770, 14501, -19616, -65, 3528, -12050, 22805, 17737, 18832, 16608, 20035
    .word 4800, 27298, 4127, -1761, 10226, 16186, 23970, 7729, 11242, -18731, -12069, -13882, -21502, -30608, 29133
    .word 22243, 31368, 27727, 2202, -18282, 10623, 2391, 3304, 8253, -11261, 26851, -17261, -24985, 15130, 27527
    .word -25636, 10865, 31327, 26985, -10639, -1160, 19646, -3808, 10170, -28710, 25912, 29735, 14941, 21464, -28147
    .word 17374, -6080, -15510, -21454, -10672, -6759, -7893, 9939, 20316, -22131, -13283, 28190, 29051, 8577, 29104
    .word 30274, -21422, -16507, 18166, -7382, -29068, -29643, -13642, -5920, -9790, -17494, -17182, 5342, 17941, -22431
    .word -7742, -23439, -1806, 16630, 30332, 17631, -11782, 12882, -12380, -31352, 16160, -28521, 12442, 32076, -22935
    .word -28254, 25921, -8311, 12543, 21900, -1488, 19725, 2648, 23016, 27685, -10971, -1025, -3970, 1296, -10681
    .word 16319, 31332, -15546, 1311, -689, -835, -18239, 19194, 24162, -4538, -14864, 8796, 29942, -16446, 19553
    .word 11808, -7682, -598, -28847, 30317, 19555, 12296, 7401, -13633, 16267, -30980, -5764, -17456, -16304, -6241
    .word -13666, -23475, -20353, 15739, -16588, -19813, -9383, 28772, 3529, 9604, -25555, -2464, 3761, 10049, 22946
    .word 9190, 7374, -32114, 21224, -1657, -12697, 6789, 13857, -787, -7814, -3350, 27989, -11591, 22562, 16039
    .word -17599, -21408, 31218, -13744, -32144, -19064, -22229, 8851, -22859, -20243, 30985, -9395, -30746, 16505, -19565, -29720
#else
    .section .rodata.RING_KERNEL(invntt_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(invntt_twiddles):
    .word -1976782, 846154, -3839961, -1400424, -3937738, 3628969, 2797779, 1362209, 48306, 3881060, -3919660, 554416, 3019102, -2071892, -280005
    .word 3545687, -1612842, 1439742, 976891, -183443, 812732, 2556880, 2286327, 420899, 1584928, 2235985, 2939036, -1285669, -3900724, -4010497
    .word 3833893, 260646, -1341330, 1104333, 1667432, -1315589, -3881043, -1910376, 1803090, 177440, -1723600, 426683, 2409325, -954230, 19422
    .word -472078, -1717735, 1851402, 975884, -2213111, -3159746, -531354, -269760, -3866901, 3553272, -3523897, 3038916, -189548, -811944, -1757237
    .word 1799107, 3694233, 1316856, -1652634, -810149, -759969, -3699596, -3014001, -1616392, 210977, -162844, 3183426, -2389356, 1600420, 3277672
    .word 1207385, -185531, 3249728, -3369112, -1957272, -1653064, 2140649, 164721, -2454455, 8578, -2432395, 2013608, 3724342, -3507263, 1399561
    .word 3776993, -594136, -3958618, 3724270, 2584293, -904516, 3821735, 1846953, 1671176, 1100098, 2831860, 542412, -44288, -3505694, 3859737
    .word -3406031, -2235880, -3097992, -777191, -1500165, -508951, 1643818, 1374803, 2546312, -264944, -1917081, 1279661, 3343383, 1699267, 2118186
    .word 1962642, -3306115, 1430430, -1312455, 451100, -1852771, 539299, 1430225, 3318210, -1349076, -1237275, 1333058, 381987, -2348700, 2108549
    .word 1050970, -1903435, 1308169, -1869119, 2994039, 22981, 300467, 3548272, -2635921, 1228525, -1250494, 3767016, 671102, -3539968, -2619752
    .word -1595974, -2486353, 2477047, -1247620, -4055324, 411027, 2867647, -1265009, 2590150, 3693493, -2691481, -2842341, 2967645, -3574422, 1119584
    .word -203044, -1735879, -2715295, 3342277, -3437287, -2147896, 3043716, -4108315, 2437823, 983419, -286988, -342297, -3412210, 3861115, 549488
    .word 3595838, 768622, -126922, 525098, 3556995, 3632928, -3915439, -3207046, -2031748, 3157330, 3122442, 655327, 3190144, 2537516, -3585928
    .word 522500, 43260, 1000202, 1613174, -495491, 4083598, 3592148, -819034, -909542, -1939314, -1859098, -900702, 1257611, 1661693, 1079900
    .word 3193378, 1197226, 1585221, 3759364, 3520352, -2176455, -3530437, -3513181, 1235728, -3475950, -2434439, -266997, 1452451, -3077325, -1024112
    .word 3562462, 2446433, 3041255, -2244091, 3342478, 3677745, -95776, -3817976, -2316500, 1528703, -3407706, -2091667, 3930395, -2706023, -2725464
    .word -2680103, -3111497, -466468, 2884855, -3119733, 876248, 518909, 2091905, 359251, 777960, -2353451, -1826347, -237124, 2608894, 3975713, 41978
#endif
