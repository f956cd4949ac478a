/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

#include "arch/ring.h"

function RING_KERNEL(ntt)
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
    li a4, -RING_MINUS_Q_INVERSE
    li a5, RING_Q
    la a2, RING_KERNEL(ntt_twiddles)
    addi a3, a0, 64
1:
    lw a6, 0(a1)
    lw a7, 64(a1)
    lw t0, 128(a1)
    lw t1, 192(a1)
    lw t2, 256(a1)
    lw t3, 320(a1)
    lw t4, 384(a1)
    lw t5, 448(a1)
    lw t6, 512(a1)
    lw ra, 576(a1)
    lw s0, 640(a1)
    lw s1, 704(a1)
    lw s2, 768(a1)
    lw s3, 832(a1)
    lw s4, 896(a1)
    lw s5, 960(a1)
    lw s6, 0(a2)
    mul s7, s6, a4
    mulh s8, t6, s6
    mulh s9, ra, s6
    mul t6, t6, s7
    mul ra, ra, s7
    mul s10, s0, s7
    mulh t6, t6, a5
    mulh ra, ra, a5
    mulh s0, s0, s6
    sub t6, s8, t6
    add s8, a6, t6
    sub a6, a6, t6
    sub t6, s9, ra
    add ra, a7, t6
    sub a7, a7, t6
    mulh t6, s10, a5
    mul s9, s1, s7
    mulh s1, s1, s6
    sub t6, s0, t6
    add s0, t0, t6
    sub t0, t0, t6
    mulh t6, s9, a5
    mul s9, s2, s7
    mulh s2, s2, s6
    sub t6, s1, t6
    add s1, t1, t6
    sub t1, t1, t6
    mulh t6, s9, a5
    mul s9, s3, s7
    mulh s3, s3, s6
    sub t6, s2, t6
    add s2, t2, t6
    sub t2, t2, t6
    mulh t6, s9, a5
    mul s9, s4, s7
    mulh s4, s4, s6
    sub t6, s3, t6
    add s3, t3, t6
    sub t3, t3, t6
    mulh t6, s9, a5
    mul s7, s5, s7
    mulh s5, s5, s6
    sub t6, s4, t6
    add s4, t4, t6
    sub t4, t4, t6
    mulh t6, s7, a5
    lw s6, 4(a2)
    lw s7, 8(a2)
    sub t6, s5, t6
    add s5, t5, t6
    sub t5, t5, t6
    mul t6, s6, a4
    mulh s9, s2, s6
    mulh s10, s3, s6
    mul s2, s2, t6
    mul s3, s3, t6
    mul s11, s4, t6
    mulh s2, s2, a5
    mulh s3, s3, a5
    mulh s4, s4, s6
    sub s2, s9, s2
    add s9, s8, s2
    sub s2, s8, s2
    sub s3, s10, s3
    add s8, ra, s3
    sub ra, ra, s3
    mulh s3, s11, a5
    mul t6, s5, t6
    mulh s5, s5, s6
    sub s3, s4, s3
    add s4, s0, s3
    sub s0, s0, s3
    mulh t6, t6, a5
    mul s3, s7, a4
    mulh s6, s4, s7
    sub t6, s5, t6
    add s5, s1, t6
    sub t6, s1, t6
    mul s1, s4, s3
    mul s3, s5, s3
    mulh s4, s5, s7
    mulh s1, s1, a5
    mulh s3, s3, a5
    lw s5, 12(a2)
    sub s1, s6, s1
    add s6, s9, s1
    sub s1, s9, s1
    sub s3, s4, s3
    add s4, s8, s3
    sub s3, s8, s3
    mul s7, s5, a4
    mulh s5, s4, s5
    lw s8, 16(a2)
    mul s4, s4, s7
    lw s7, 20(a2)
    mul s9, s8, a4
    mulh s4, s4, a5
    mulh s8, s3, s8
    mul s3, s3, s9
    sub s4, s5, s4
    add s5, s6, s4
    sub s4, s6, s4
    sw s5, 0(a0)
    sw s4, 64(a0)
    mulh s3, s3, a5
    mul s4, s7, a4
    mulh s5, s0, s7
    sub s3, s8, s3
    add s6, s1, s3
    sub s1, s1, s3
    sw s6, 128(a0)
    sw s1, 192(a0)
    mul s0, s0, s4
    mul s1, t6, s4
    mulh t6, t6, s7
    mulh s0, s0, a5
    mulh s1, s1, a5
    lw s3, 24(a2)
    sub s0, s5, s0
    add s4, s2, s0
    sub s0, s2, s0
    sub t6, t6, s1
    add s1, ra, t6
    sub t6, ra, t6
    mul ra, s3, a4
    mulh s2, s1, s3
    lw s3, 28(a2)
    mul ra, s1, ra
    lw s1, 32(a2)
    mul s5, s3, a4
    mulh ra, ra, a5
    mulh s3, t6, s3
    mul t6, t6, s5
    sub ra, s2, ra
    add s2, s4, ra
    sub ra, s4, ra
    sw s2, 256(a0)
    sw ra, 320(a0)
    mulh t6, t6, a5
    mul ra, s1, a4
    mulh s2, t2, s1
    sub t6, s3, t6
    add s3, s0, t6
    sub t6, s0, t6
    sw s3, 384(a0)
    sw t6, 448(a0)
    mul t2, t2, ra
    mul t6, t3, ra
    mulh t3, t3, s1
    mulh t2, t2, a5
    mulh t6, t6, a5
    mul s0, t4, ra
    sub t2, s2, t2
    add s2, a6, t2
    sub a6, a6, t2
    sub t2, t3, t6
    add t3, a7, t2
    sub a7, a7, t2
    mulh t2, t4, s1
    mulh t4, s0, a5
    mul t6, t5, ra
    mulh t5, t5, s1
    sub t2, t2, t4
    add t4, t0, t2
    sub t0, t0, t2
    mulh t2, t6, a5
    lw t6, 36(a2)
    lw ra, 40(a2)
    sub t2, t5, t2
    add t5, t1, t2
    sub t1, t1, t2
    mul t2, t6, a4
    mulh s0, t4, t6
    mulh t6, t5, t6
    mul t4, t4, t2
    mul t2, t5, t2
    mul t5, ra, a4
    mulh t4, t4, a5
    mulh t2, t2, a5
    lw s1, 44(a2)
    sub t4, s0, t4
    add s0, s2, t4
    sub t4, s2, t4
    sub t2, t6, t2
    add t6, t3, t2
    sub t2, t3, t2
    mul t3, t6, t5
    mulh t5, t6, ra
    mul t6, s1, a4
    mulh t3, t3, a5
    mulh ra, t2, s1
    mul t2, t2, t6
    sub t3, t5, t3
    add t5, s0, t3
    sub t3, s0, t3
    sw t5, 512(a0)
    sw t3, 576(a0)
    mulh t2, t2, a5
    lw t3, 48(a2)
    lw t5, 52(a2)
    sub t2, ra, t2
    add t6, t4, t2
    sub t2, t4, t2
    sw t6, 640(a0)
    sw t2, 704(a0)
    mul t2, t3, a4
    mulh t4, t0, t3
    mulh t3, t1, t3
    mul t0, t0, t2
    mul t1, t1, t2
    mul t2, t5, a4
    mulh t0, t0, a5
    mulh t1, t1, a5
    lw t6, 56(a2)
    sub t0, t4, t0
    add t4, a6, t0
    sub a6, a6, t0
    sub t0, t3, t1
    add t1, a7, t0
    sub a7, a7, t0
    mul t0, t1, t2
    mulh t1, t1, t5
    mul t2, t6, a4
    mulh t0, t0, a5
    mulh t3, a7, t6
    mul a7, a7, t2
    sub t0, t1, t0
    add t1, t4, t0
    sub t0, t4, t0
    sw t1, 768(a0)
    sw t0, 832(a0)
    mulh a7, a7, a5
    addi a1, a1, 4
    sub a7, t3, a7
    add t0, a6, a7
    sub a6, a6, a7
    sw t0, 896(a0)
    sw a6, 960(a0)
    addi a0, a0, 4
    bne a0, a3, 1b
    addi a0, a0, -64
    addi a2, a2, 60
    addi a3, a0, 1024
2:
    lw a6, 0(a0)
    lw a7, 4(a0)
    lw t0, 8(a0)
    lw t1, 12(a0)
    lw t2, 16(a0)
    lw t3, 20(a0)
    lw t4, 24(a0)
    lw t5, 28(a0)
    lw t6, 32(a0)
    lw ra, 36(a0)
    lw s0, 40(a0)
    lw s1, 44(a0)
    lw s2, 48(a0)
    lw s3, 52(a0)
    lw s4, 56(a0)
    lw s5, 60(a0)
    lw s6, 0(a2)
    mul s7, s6, a4
    mulh s8, t6, s6
    mulh s9, ra, s6
    mul t6, t6, s7
    mul ra, ra, s7
    mul s10, s0, s7
    mulh t6, t6, a5
    mulh ra, ra, a5
    mulh s0, s0, s6
    sub t6, s8, t6
    add s8, a6, t6
    sub a6, a6, t6
    sub t6, s9, ra
    add ra, a7, t6
    sub a7, a7, t6
    mulh t6, s10, a5
    mul s9, s1, s7
    mulh s1, s1, s6
    sub t6, s0, t6
    add s0, t0, t6
    sub t0, t0, t6
    mulh t6, s9, a5
    mul s9, s2, s7
    mulh s2, s2, s6
    sub t6, s1, t6
    add s1, t1, t6
    sub t1, t1, t6
    mulh t6, s9, a5
    mul s9, s3, s7
    mulh s3, s3, s6
    sub t6, s2, t6
    add s2, t2, t6
    sub t2, t2, t6
    mulh t6, s9, a5
    mul s9, s4, s7
    mulh s4, s4, s6
    sub t6, s3, t6
    add s3, t3, t6
    sub t3, t3, t6
    mulh t6, s9, a5
    mul s7, s5, s7
    mulh s5, s5, s6
    sub t6, s4, t6
    add s4, t4, t6
    sub t4, t4, t6
    mulh t6, s7, a5
    lw s6, 4(a2)
    lw s7, 8(a2)
    sub t6, s5, t6
    add s5, t5, t6
    sub t5, t5, t6
    mul t6, s6, a4
    mulh s9, s2, s6
    mulh s10, s3, s6
    mul s2, s2, t6
    mul s3, s3, t6
    mul s11, s4, t6
    mulh s2, s2, a5
    mulh s3, s3, a5
    mulh s4, s4, s6
    sub s2, s9, s2
    add s9, s8, s2
    sub s2, s8, s2
    sub s3, s10, s3
    add s8, ra, s3
    sub ra, ra, s3
    mulh s3, s11, a5
    mul t6, s5, t6
    mulh s5, s5, s6
    sub s3, s4, s3
    add s4, s0, s3
    sub s0, s0, s3
    mulh t6, t6, a5
    mul s3, s7, a4
    mulh s6, s4, s7
    sub t6, s5, t6
    add s5, s1, t6
    sub t6, s1, t6
    mul s1, s4, s3
    mul s3, s5, s3
    mulh s4, s5, s7
    mulh s1, s1, a5
    mulh s3, s3, a5
    lw s5, 12(a2)
    sub s1, s6, s1
    add s6, s9, s1
    sub s1, s9, s1
    sub s3, s4, s3
    add s4, s8, s3
    sub s3, s8, s3
    mul s7, s5, a4
    mulh s5, s4, s5
    lw s8, 16(a2)
    mul s4, s4, s7
    lw s7, 20(a2)
    mul s9, s8, a4
    mulh s4, s4, a5
    mulh s8, s3, s8
    mul s3, s3, s9
    sub s4, s5, s4
    add s5, s6, s4
    sub s4, s6, s4
    sw s5, 0(a0)
    sw s4, 4(a0)
    mulh s3, s3, a5
    mul s4, s7, a4
    mulh s5, s0, s7
    sub s3, s8, s3
    add s6, s1, s3
    sub s1, s1, s3
    sw s6, 8(a0)
    sw s1, 12(a0)
    mul s0, s0, s4
    mul s1, t6, s4
    mulh t6, t6, s7
    mulh s0, s0, a5
    mulh s1, s1, a5
    lw s3, 24(a2)
    sub s0, s5, s0
    add s4, s2, s0
    sub s0, s2, s0
    sub t6, t6, s1
    add s1, ra, t6
    sub t6, ra, t6
    mul ra, s3, a4
    mulh s2, s1, s3
    lw s3, 28(a2)
    mul ra, s1, ra
    lw s1, 32(a2)
    mul s5, s3, a4
    mulh ra, ra, a5
    mulh s3, t6, s3
    mul t6, t6, s5
    sub ra, s2, ra
    add s2, s4, ra
    sub ra, s4, ra
    sw s2, 16(a0)
    sw ra, 20(a0)
    mulh t6, t6, a5
    mul ra, s1, a4
    mulh s2, t2, s1
    sub t6, s3, t6
    add s3, s0, t6
    sub t6, s0, t6
    sw s3, 24(a0)
    sw t6, 28(a0)
    mul t2, t2, ra
    mul t6, t3, ra
    mulh t3, t3, s1
    mulh t2, t2, a5
    mulh t6, t6, a5
    mul s0, t4, ra
    sub t2, s2, t2
    add s2, a6, t2
    sub a6, a6, t2
    sub t2, t3, t6
    add t3, a7, t2
    sub a7, a7, t2
    mulh t2, t4, s1
    mulh t4, s0, a5
    mul t6, t5, ra
    mulh t5, t5, s1
    sub t2, t2, t4
    add t4, t0, t2
    sub t0, t0, t2
    mulh t2, t6, a5
    lw t6, 36(a2)
    lw ra, 40(a2)
    sub t2, t5, t2
    add t5, t1, t2
    sub t1, t1, t2
    mul t2, t6, a4
    mulh s0, t4, t6
    mulh t6, t5, t6
    mul t4, t4, t2
    mul t2, t5, t2
    mul t5, ra, a4
    mulh t4, t4, a5
    mulh t2, t2, a5
    lw s1, 44(a2)
    sub t4, s0, t4
    add s0, s2, t4
    sub t4, s2, t4
    sub t2, t6, t2
    add t6, t3, t2
    sub t2, t3, t2
    mul t3, t6, t5
    mulh t5, t6, ra
    mul t6, s1, a4
    mulh t3, t3, a5
    mulh ra, t2, s1
    mul t2, t2, t6
    sub t3, t5, t3
    add t5, s0, t3
    sub t3, s0, t3
    sw t5, 32(a0)
    sw t3, 36(a0)
    mulh t2, t2, a5
    lw t3, 48(a2)
    lw t5, 52(a2)
    sub t2, ra, t2
    add t6, t4, t2
    sub t2, t4, t2
    sw t6, 40(a0)
    sw t2, 44(a0)
    mul t2, t3, a4
    mulh t4, t0, t3
    mulh t3, t1, t3
    mul t0, t0, t2
    mul t1, t1, t2
    mul t2, t5, a4
    mulh t0, t0, a5
    mulh t1, t1, a5
    lw t6, 56(a2)
    sub t0, t4, t0
    add t4, a6, t0
    sub a6, a6, t0
    sub t0, t3, t1
    add t1, a7, t0
    sub a7, a7, t0
    mul t0, t1, t2
    mulh t1, t1, t5
    mul t2, t6, a4
    mulh t0, t0, a5
    mulh t3, a7, t6
    mul a7, a7, t2
    sub t0, t1, t0
    add t1, t4, t0
    sub t0, t4, t0
    sw t1, 48(a0)
    sw t0, 52(a0)
    mulh a7, a7, a5
    addi a2, a2, 60
    sub a7, t3, a7
    add t0, a6, a7
    sub a6, a6, a7
    sw t0, 56(a0)
    sw a6, 60(a0)
    addi a0, a0, 64
    bne a0, a3, 2b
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
end_function RING_KERNEL(ntt)
#ifdef RING_HAETAE
    .section .rodata.RING_KERNEL(ntt_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(ntt_twiddles):
    .word 26964, -16505, 30746, 9395, -30985, 20243, 22859, -8851, 22229, 19064, 32144, 13744, -31218, 21408, 17599
    .word -16039, -22562, 11591, -27989, 3350, 7814, 787, -13857, -6789, 12697, 1657, -21224, 32114, -7374, -9190
    .word -22946, -10049, -3761, 2464, 25555, -9604, -3529, -28772, 9383, 19813, 16588, -15739, 20353, 23475, 13666
    .word 6241, 16304, 17456, 5764, 30980, -16267, 13633, -7401, -12296, -19555, -30317, 28847, 598, 7682, -11808
    .word -19553, 16446, -29942, -8796, 14864, 4538, -24162, -19194, 18239, 835, 689, -1311, 15546, -31332, -16319
    .word 10681, -1296, 3970, 1025, 10971, -27685, -23016, -2648, -19725, 1488, -21900, -12543, 8311, -25921, 28254
    .word 22935, -32076, -12442, 28521, -16160, 31352, 12380, -12882, 11782, -17631, -30332, -16630, 1806, 23439, 7742
    .word 22431, -17941, -5342, 17182, 17494, 9790, 5920, 13642, 29643, 29068, 7382, -18166, 16507, 21422, -30274
    .word -29104, -8577, -29051, -28190, 13283, 22131, -20316, -9939, 7893, 6759, 10672, 21454, 15510, 6080, -17374
    .word 28147, -21464, -14941, -29735, -25912, 28710, -10170, 3808, -19646, 1160, 10639, -26985, -31327, -10865, 25636
    .word -27527, -15130, 24985, 17261, -26851, 11261, -8253, -3304, -2391, -10623, 18282, -2202, -27727, -31368, -22243
    .word -29133, 30608, 21502, 13882, 12069, 18731, -11242, -7729, -23970, -16186, -10226, 1761, -4127, -27298, -4800
    .word -20035, -16608, -18832, -17737, -22805, 12050, -3528, 65, 19616, -14501, 10770, 8908, 7929, -23751, 26934
    .word 20143, -7941, 29563, 21921, -27010, -31064, -21944, 8889, 26533, 5913, -1035, 23224, 5322, -9488, -5823
    .word -11361, -19129, -16405, -994, -20206, 2844, 7655, -16251, 27690, 29439, -22820, -27740, 5876, 15822, 23078
    .word 30820, 7597, -9522, 13803, -8099, -18586, 2931, 9217, -11459, -9874, -21126, -14203, 23844, 25492, -12831
    .word 25252, 10615, 30362, 7947, 17463, -21442, -12979, 29003, -9430, 9560, 31612, 26554, 17671, 8241, -20175
#else
    .section .rodata.RING_KERNEL(ntt_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(ntt_twiddles):
    .word 25847, -2608894, 237124, 1826347, 2353451, -777960, -359251, -2091905, -518909, -876248, 3119733, -2884855, 466468, 3111497, 2680103
    .word 2725464, 2706023, -3930395, 2091667, 3407706, -1528703, 2316500, 3817976, 95776, -3677745, -3342478, 2244091, -3041255, -2446433, -3562462
    .word 1024112, 3077325, -1452451, 266997, 2434439, 3475950, -1235728, 3513181, 3530437, 2176455, -3520352, -3759364, -1585221, -1197226, -3193378
    .word -1079900, -1661693, -1257611, 900702, 1859098, 1939314, 909542, 819034, -3592148, -4083598, 495491, -1613174, -1000202, -43260, -522500
    .word 3585928, -2537516, -3190144, -655327, -3122442, -3157330, 2031748, 3207046, 3915439, -3632928, -3556995, -525098, 126922, -768622, -3595838
    .word -549488, -3861115, 3412210, 342297, 286988, -983419, -2437823, 4108315, -3043716, 2147896, 3437287, -3342277, 2715295, 1735879, 203044
    .word -1119584, 3574422, -2967645, 2842341, 2691481, -3693493, -2590150, 1265009, -2867647, -411027, 4055324, 1247620, -2477047, 2486353, 1595974
    .word 2619752, 3539968, -671102, -3767016, 1250494, -1228525, 2635921, -3548272, -300467, -22981, -2994039, 1869119, -1308169, 1903435, -1050970
    .word -2108549, 2348700, -381987, -1333058, 1237275, 1349076, -3318210, -1430225, -539299, 1852771, -451100, 1312455, -1430430, 3306115, -1962642
    .word -2118186, -1699267, -3343383, -1279661, 1917081, 264944, -2546312, -1374803, -1643818, 508951, 1500165, 777191, 3097992, 2235880, 3406031
    .word -3859737, 3505694, 44288, -542412, -2831860, -1100098, -1671176, -1846953, -3821735, 904516, -2584293, -3724270, 3958618, 594136, -3776993
    .word -1399561, 3507263, -3724342, -2013608, 2432395, -8578, 2454455, -164721, -2140649, 1653064, 1957272, 3369112, -3249728, 185531, -1207385
    .word -3277672, -1600420, 2389356, -3183426, 162844, -210977, 1616392, 3014001, 3699596, 759969, 810149, 1652634, -1316856, -3694233, -1799107
    .word 1757237, 811944, 189548, -3038916, 3523897, -3553272, 3866901, 269760, 531354, 3159746, 2213111, -975884, -1851402, 1717735, 472078
    .word -19422, 954230, -2409325, -426683, 1723600, -177440, -1803090, 1910376, 3881043, 1315589, -1667432, -1104333, 1341330, -260646, -3833893
    .word 4010497, 3900724, 1285669, -2939036, -2235985, -1584928, -420899, -2286327, -2556880, -812732, 183443, -976891, -1439742, 1612842, -3545687
    .word 280005, 2071892, -3019102, -554416, 3919660, -3881060, -48306, -1362209, -2797779, -3628969, 3937738, 1400424, 3839961, -846154, 1976782
#endif
function RING_KERNEL(ntt_small)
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
    li a4, -RING_MINUS_Q_INVERSE
    li a5, RING_Q
    la a2, RING_KERNEL(ntt_small_twiddles)
    addi a3, a0, 64
1:
    lw a6, 0(a1)
    lw a7, 64(a1)
    lw t0, 128(a1)
    lw t1, 192(a1)
    lw t2, 256(a1)
    lw t3, 320(a1)
    lw t4, 384(a1)
    lw t5, 448(a1)
    lw t6, 512(a1)
    lw ra, 576(a1)
    lw s0, 640(a1)
    lw s1, 704(a1)
    lw s2, 768(a1)
    lw s3, 832(a1)
    lw s4, 896(a1)
    lw s5, 960(a1)
    lw s6, 0(a2)
    lw s7, 4(a2)
    lw s8, 8(a2)
    mul t6, t6, s6
    mul s9, t2, s7
    mul s10, s2, s8
    add s11, a6, t6
    sub a6, a6, t6
    add t6, s9, s10
    mul t2, t2, s8
    mul s2, s2, s7
    add s9, s11, t6
    sub t6, s11, t6
    add t2, t2, s2
    add s2, a6, t2
    sub a6, a6, t2
    mul t2, ra, s6
    mul ra, t3, s7
    mul s10, s3, s8
    add s11, a7, t2
    sub a7, a7, t2
    add t2, ra, s10
    mul t3, t3, s8
    mul ra, s3, s7
    add s3, s11, t2
    sub t2, s11, t2
    add t3, t3, ra
    add ra, a7, t3
    sub a7, a7, t3
    mul t3, s0, s6
    mul s0, t4, s7
    mul s10, s4, s8
    add s11, t0, t3
    sub t0, t0, t3
    add t3, s0, s10
    mul t4, t4, s8
    mul s0, s4, s7
    add s4, s11, t3
    sub t3, s11, t3
    add t4, t4, s0
    add s0, t0, t4
    sub t0, t0, t4
    mul t4, s1, s6
    mul s1, t5, s7
    mul s6, s5, s8
    add s10, t1, t4
    sub t1, t1, t4
    add t4, s1, s6
    mul t5, t5, s8
    mul s1, s5, s7
    add s5, s10, t4
    sub t4, s10, t4
    add t5, t5, s1
    add s1, t1, t5
    sub t1, t1, t5
    lw t5, 12(a2)
    lw s6, 16(a2)
    lw s7, 20(a2)
    mul s8, t5, a4
    mulh s10, s4, t5
    mulh t5, s5, t5
    mul s4, s4, s8
    mul s5, s5, s8
    mul s8, s6, a4
    mulh s4, s4, a5
    mulh s5, s5, a5
    mul s11, s7, a4
    sub s4, s10, s4
    add s10, s9, s4
    sub s4, s9, s4
    sub t5, t5, s5
    add s5, s3, t5
    sub t5, s3, t5
    mul s3, s5, s8
    mulh s5, s5, s6
    mul s6, t5, s11
    mulh s3, s3, a5
    mulh t5, t5, s7
    mulh s6, s6, a5
    sub s3, s5, s3
    add s5, s10, s3
    sub s3, s10, s3
    sw s5, 0(a0)
    sw s3, 64(a0)
    sub t5, t5, s6
    add s3, s4, t5
    sub t5, s4, t5
    sw s3, 128(a0)
    sw t5, 192(a0)
    lw t5, 24(a2)
    lw s3, 28(a2)
    lw s4, 32(a2)
    mul s5, t5, a4
    mulh s6, t3, t5
    mulh t5, t4, t5
    mul t3, t3, s5
    mul t4, t4, s5
    mul s5, s3, a4
    mulh t3, t3, a5
    mulh t4, t4, a5
    mul s7, s4, a4
    sub t3, s6, t3
    add s6, t6, t3
    sub t3, t6, t3
    sub t4, t5, t4
    add t5, t2, t4
    sub t2, t2, t4
    mul t4, t5, s5
    mulh t5, t5, s3
    mul t6, t2, s7
    mulh t4, t4, a5
    mulh t2, t2, s4
    mulh t6, t6, a5
    sub t4, t5, t4
    add t5, s6, t4
    sub t4, s6, t4
    sw t5, 256(a0)
    sw t4, 320(a0)
    sub t2, t2, t6
    add t4, t3, t2
    sub t2, t3, t2
    sw t4, 384(a0)
    sw t2, 448(a0)
    lw t2, 36(a2)
    lw t3, 40(a2)
    lw t4, 44(a2)
    mul t5, t2, a4
    mulh t6, s0, t2
    mulh t2, s1, t2
    mul s0, s0, t5
    mul t5, s1, t5
    mul s1, t3, a4
    mulh s0, s0, a5
    mulh t5, t5, a5
    mul s3, t4, a4
    sub t6, t6, s0
    add s0, s2, t6
    sub t6, s2, t6
    sub t2, t2, t5
    add t5, ra, t2
    sub t2, ra, t2
    mul ra, t5, s1
    mulh t3, t5, t3
    mul t5, t2, s3
    mulh ra, ra, a5
    mulh t2, t2, t4
    mulh t4, t5, a5
    sub t3, t3, ra
    add t5, s0, t3
    sub t3, s0, t3
    sw t5, 512(a0)
    sw t3, 576(a0)
    sub t2, t2, t4
    add t3, t6, t2
    sub t2, t6, t2
    sw t3, 640(a0)
    sw t2, 704(a0)
    lw t2, 48(a2)
    lw t3, 52(a2)
    lw t4, 56(a2)
    mul t5, t2, a4
    mulh t6, t0, t2
    mulh t2, t1, t2
    mul t0, t0, t5
    mul t1, t1, t5
    mul t5, t3, a4
    mulh t0, t0, a5
    mulh t1, t1, a5
    mul ra, t4, a4
    sub t0, t6, t0
    add t6, a6, t0
    sub a6, a6, t0
    sub t0, t2, t1
    add t1, a7, t0
    sub a7, a7, t0
    mul t0, t1, t5
    mulh t1, t1, t3
    mul t2, a7, ra
    mulh t0, t0, a5
    mulh a7, a7, t4
    mulh t2, t2, a5
    sub t0, t1, t0
    add t1, t6, t0
    sub t0, t6, t0
    sw t1, 768(a0)
    sw t0, 832(a0)
    sub a7, a7, t2
    add t0, a6, a7
    sub a6, a6, a7
    sw t0, 896(a0)
    sw a6, 960(a0)
    addi a1, a1, 4
    addi a0, a0, 4
    bne a0, a3, 1b
    addi a0, a0, -64
    addi a2, a2, 60
    addi a3, a0, 1024
2:
    lw a6, 0(a0)
    lw a7, 4(a0)
    lw t0, 8(a0)
    lw t1, 12(a0)
    lw t2, 16(a0)
    lw t3, 20(a0)
    lw t4, 24(a0)
    lw t5, 28(a0)
    lw t6, 32(a0)
    lw ra, 36(a0)
    lw s0, 40(a0)
    lw s1, 44(a0)
    lw s2, 48(a0)
    lw s3, 52(a0)
    lw s4, 56(a0)
    lw s5, 60(a0)
    lw s6, 0(a2)
    mul s7, s6, a4
    mulh s8, t6, s6
    mulh s9, ra, s6
    mul t6, t6, s7
    mul ra, ra, s7
    mul s10, s0, s7
    mulh t6, t6, a5
    mulh ra, ra, a5
    mulh s0, s0, s6
    sub t6, s8, t6
    add s8, a6, t6
    sub a6, a6, t6
    sub t6, s9, ra
    add ra, a7, t6
    sub a7, a7, t6
    mulh t6, s10, a5
    mul s9, s1, s7
    mulh s1, s1, s6
    sub t6, s0, t6
    add s0, t0, t6
    sub t0, t0, t6
    mulh t6, s9, a5
    mul s9, s2, s7
    mulh s2, s2, s6
    sub t6, s1, t6
    add s1, t1, t6
    sub t1, t1, t6
    mulh t6, s9, a5
    mul s9, s3, s7
    mulh s3, s3, s6
    sub t6, s2, t6
    add s2, t2, t6
    sub t2, t2, t6
    mulh t6, s9, a5
    mul s9, s4, s7
    mulh s4, s4, s6
    sub t6, s3, t6
    add s3, t3, t6
    sub t3, t3, t6
    mulh t6, s9, a5
    mul s7, s5, s7
    mulh s5, s5, s6
    sub t6, s4, t6
    add s4, t4, t6
    sub t4, t4, t6
    mulh t6, s7, a5
    lw s6, 4(a2)
    lw s7, 8(a2)
    sub t6, s5, t6
    add s5, t5, t6
    sub t5, t5, t6
    mul t6, s6, a4
    mulh s9, s2, s6
    mulh s10, s3, s6
    mul s2, s2, t6
    mul s3, s3, t6
    mul s11, s4, t6
    mulh s2, s2, a5
    mulh s3, s3, a5
    mulh s4, s4, s6
    sub s2, s9, s2
    add s9, s8, s2
    sub s2, s8, s2
    sub s3, s10, s3
    add s8, ra, s3
    sub ra, ra, s3
    mulh s3, s11, a5
    mul t6, s5, t6
    mulh s5, s5, s6
    sub s3, s4, s3
    add s4, s0, s3
    sub s0, s0, s3
    mulh t6, t6, a5
    mul s3, s7, a4
    mulh s6, s4, s7
    sub t6, s5, t6
    add s5, s1, t6
    sub t6, s1, t6
    mul s1, s4, s3
    mul s3, s5, s3
    mulh s4, s5, s7
    mulh s1, s1, a5
    mulh s3, s3, a5
    lw s5, 12(a2)
    sub s1, s6, s1
    add s6, s9, s1
    sub s1, s9, s1
    sub s3, s4, s3
    add s4, s8, s3
    sub s3, s8, s3
    mul s7, s5, a4
    mulh s5, s4, s5
    lw s8, 16(a2)
    mul s4, s4, s7
    lw s7, 20(a2)
    mul s9, s8, a4
    mulh s4, s4, a5
    mulh s8, s3, s8
    mul s3, s3, s9
    sub s4, s5, s4
    add s5, s6, s4
    sub s4, s6, s4
    sw s5, 0(a0)
    sw s4, 4(a0)
    mulh s3, s3, a5
    mul s4, s7, a4
    mulh s5, s0, s7
    sub s3, s8, s3
    add s6, s1, s3
    sub s1, s1, s3
    sw s6, 8(a0)
    sw s1, 12(a0)
    mul s0, s0, s4
    mul s1, t6, s4
    mulh t6, t6, s7
    mulh s0, s0, a5
    mulh s1, s1, a5
    lw s3, 24(a2)
    sub s0, s5, s0
    add s4, s2, s0
    sub s0, s2, s0
    sub t6, t6, s1
    add s1, ra, t6
    sub t6, ra, t6
    mul ra, s3, a4
    mulh s2, s1, s3
    lw s3, 28(a2)
    mul ra, s1, ra
    lw s1, 32(a2)
    mul s5, s3, a4
    mulh ra, ra, a5
    mulh s3, t6, s3
    mul t6, t6, s5
    sub ra, s2, ra
    add s2, s4, ra
    sub ra, s4, ra
    sw s2, 16(a0)
    sw ra, 20(a0)
    mulh t6, t6, a5
    mul ra, s1, a4
    mulh s2, t2, s1
    sub t6, s3, t6
    add s3, s0, t6
    sub t6, s0, t6
    sw s3, 24(a0)
    sw t6, 28(a0)
    mul t2, t2, ra
    mul t6, t3, ra
    mulh t3, t3, s1
    mulh t2, t2, a5
    mulh t6, t6, a5
    mul s0, t4, ra
    sub t2, s2, t2
    add s2, a6, t2
    sub a6, a6, t2
    sub t2, t3, t6
    add t3, a7, t2
    sub a7, a7, t2
    mulh t2, t4, s1
    mulh t4, s0, a5
    mul t6, t5, ra
    mulh t5, t5, s1
    sub t2, t2, t4
    add t4, t0, t2
    sub t0, t0, t2
    mulh t2, t6, a5
    lw t6, 36(a2)
    lw ra, 40(a2)
    sub t2, t5, t2
    add t5, t1, t2
    sub t1, t1, t2
    mul t2, t6, a4
    mulh s0, t4, t6
    mulh t6, t5, t6
    mul t4, t4, t2
    mul t2, t5, t2
    mul t5, ra, a4
    mulh t4, t4, a5
    mulh t2, t2, a5
    lw s1, 44(a2)
    sub t4, s0, t4
    add s0, s2, t4
    sub t4, s2, t4
    sub t2, t6, t2
    add t6, t3, t2
    sub t2, t3, t2
    mul t3, t6, t5
    mulh t5, t6, ra
    mul t6, s1, a4
    mulh t3, t3, a5
    mulh ra, t2, s1
    mul t2, t2, t6
    sub t3, t5, t3
    add t5, s0, t3
    sub t3, s0, t3
    sw t5, 32(a0)
    sw t3, 36(a0)
    mulh t2, t2, a5
    lw t3, 48(a2)
    lw t5, 52(a2)
    sub t2, ra, t2
    add t6, t4, t2
    sub t2, t4, t2
    sw t6, 40(a0)
    sw t2, 44(a0)
    mul t2, t3, a4
    mulh t4, t0, t3
    mulh t3, t1, t3
    mul t0, t0, t2
    mul t1, t1, t2
    mul t2, t5, a4
    mulh t0, t0, a5
    mulh t1, t1, a5
    lw t6, 56(a2)
    sub t0, t4, t0
    add t4, a6, t0
    sub a6, a6, t0
    sub t0, t3, t1
    add t1, a7, t0
    sub a7, a7, t0
    mul t0, t1, t2
    mulh t1, t1, t5
    mul t2, t6, a4
    mulh t0, t0, a5
    mulh t3, a7, t6
    mul a7, a7, t2
    sub t0, t1, t0
    add t1, t4, t0
    sub t0, t4, t0
    sw t1, 48(a0)
    sw t0, 52(a0)
    mulh a7, a7, a5
    addi a2, a2, 60
    sub a7, t3, a7
    add t0, a6, a7
    sub a6, a6, a7
    sw t0, 56(a0)
    sw a6, 60(a0)
    addi a0, a0, 64
    bne a0, a3, 2b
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
end_function RING_KERNEL(ntt_small)
#ifdef RING_HAETAE
    .section .rodata.RING_KERNEL(ntt_small_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(ntt_small_twiddles):
    .word 28837, 16153, 20201, 30746, 9395, -30985, 20243, 22859, -8851, 19064, 32144, 13744, -31218, 21408, 17599
    .word -16039, -22562, 11591, -27989, 3350, 7814, 787, -13857, -6789, 12697, 1657, -21224, 32114, -7374, -9190
    .word -22946, -10049, -3761, 2464, 25555, -9604, -3529, -28772, 9383, 19813, 16588, -15739, 20353, 23475, 13666
    .word 6241, 16304, 17456, 5764, 30980, -16267, 13633, -7401, -12296, -19555, -30317, 28847, 598, 7682, -11808
    .word -19553, 16446, -29942, -8796, 14864, 4538, -24162, -19194, 18239, 835, 689, -1311, 15546, -31332, -16319
    .word 10681, -1296, 3970, 1025, 10971, -27685, -23016, -2648, -19725, 1488, -21900, -12543, 8311, -25921, 28254
    .word 22935, -32076, -12442, 28521, -16160, 31352, 12380, -12882, 11782, -17631, -30332, -16630, 1806, 23439, 7742
    .word 22431, -17941, -5342, 17182, 17494, 9790, 5920, 13642, 29643, 29068, 7382, -18166, 16507, 21422, -30274
    .word -29104, -8577, -29051, -28190, 13283, 22131, -20316, -9939, 7893, 6759, 10672, 21454, 15510, 6080, -17374
    .word 28147, -21464, -14941, -29735, -25912, 28710, -10170, 3808, -19646, 1160, 10639, -26985, -31327, -10865, 25636
    .word -27527, -15130, 24985, 17261, -26851, 11261, -8253, -3304, -2391, -10623, 18282, -2202, -27727, -31368, -22243
    .word -29133, 30608, 21502, 13882, 12069, 18731, -11242, -7729, -23970, -16186, -10226, 1761, -4127, -27298, -4800
    .word -20035, -16608, -18832, -17737, -22805, 12050, -3528, 65, 19616, -14501, 10770, 8908, 7929, -23751, 26934
    .word 20143, -7941, 29563, 21921, -27010, -31064, -21944, 8889, 26533, 5913, -1035, 23224, 5322, -9488, -5823
    .word -11361, -19129, -16405, -994, -20206, 2844, 7655, -16251, 27690, 29439, -22820, -27740, 5876, 15822, 23078
    .word 30820, 7597, -9522, 13803, -8099, -18586, 2931, 9217, -11459, -9874, -21126, -14203, 23844, 25492, -12831
    .word 25252, 10615, 30362, 7947, 17463, -21442, -12979, 29003, -9430, 9560, 31612, 26554, 17671, 8241, -20175
#else
    .section .rodata.RING_KERNEL(ntt_small_twiddles), "a", @progbits
    .p2align 5
RING_KERNEL(ntt_small_twiddles):
    .word -3572223, 3765607, 3761513, 237124, 1826347, 2353451, -777960, -359251, -2091905, -876248, 3119733, -2884855, 466468, 3111497, 2680103
    .word 2725464, 2706023, -3930395, 2091667, 3407706, -1528703, 2316500, 3817976, 95776, -3677745, -3342478, 2244091, -3041255, -2446433, -3562462
    .word 1024112, 3077325, -1452451, 266997, 2434439, 3475950, -1235728, 3513181, 3530437, 2176455, -3520352, -3759364, -1585221, -1197226, -3193378
    .word -1079900, -1661693, -1257611, 900702, 1859098, 1939314, 909542, 819034, -3592148, -4083598, 495491, -1613174, -1000202, -43260, -522500
    .word 3585928, -2537516, -3190144, -655327, -3122442, -3157330, 2031748, 3207046, 3915439, -3632928, -3556995, -525098, 126922, -768622, -3595838
    .word -549488, -3861115, 3412210, 342297, 286988, -983419, -2437823, 4108315, -3043716, 2147896, 3437287, -3342277, 2715295, 1735879, 203044
    .word -1119584, 3574422, -2967645, 2842341, 2691481, -3693493, -2590150, 1265009, -2867647, -411027, 4055324, 1247620, -2477047, 2486353, 1595974
    .word 2619752, 3539968, -671102, -3767016, 1250494, -1228525, 2635921, -3548272, -300467, -22981, -2994039, 1869119, -1308169, 1903435, -1050970
    .word -2108549, 2348700, -381987, -1333058, 1237275, 1349076, -3318210, -1430225, -539299, 1852771, -451100, 1312455, -1430430, 3306115, -1962642
    .word -2118186, -1699267, -3343383, -1279661, 1917081, 264944, -2546312, -1374803, -1643818, 508951, 1500165, 777191, 3097992, 2235880, 3406031
    .word -3859737, 3505694, 44288, -542412, -2831860, -1100098, -1671176, -1846953, -3821735, 904516, -2584293, -3724270, 3958618, 594136, -3776993
    .word -1399561, 3507263, -3724342, -2013608, 2432395, -8578, 2454455, -164721, -2140649, 1653064, 1957272, 3369112, -3249728, 185531, -1207385
    .word -3277672, -1600420, 2389356, -3183426, 162844, -210977, 1616392, 3014001, 3699596, 759969, 810149, 1652634, -1316856, -3694233, -1799107
    .word 1757237, 811944, 189548, -3038916, 3523897, -3553272, 3866901, 269760, 531354, 3159746, 2213111, -975884, -1851402, 1717735, 472078
    .word -19422, 954230, -2409325, -426683, 1723600, -177440, -1803090, 1910376, 3881043, 1315589, -1667432, -1104333, 1341330, -260646, -3833893
    .word 4010497, 3900724, 1285669, -2939036, -2235985, -1584928, -420899, -2286327, -2556880, -812732, 183443, -976891, -1439742, 1612842, -3545687
    .word 280005, 2071892, -3019102, -554416, 3919660, -3881060, -48306, -1362209, -2797779, -3628969, 3937738, 1400424, 3839961, -846154, 1976782
#endif
