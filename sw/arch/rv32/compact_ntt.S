/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_poly_ntt_compact
    addi sp, sp, -32
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    li a5, 58728449
    li a6, 8380417
    li a7, 1
    addi a1, a0, 1024
    la a2, spicule_poly_compact_twiddles + 0
    li a3, 256
1:
2:
    add a4, a0, a3
3:
    add t0, a0, a3
    add t1, t0, a3
    add t2, t1, a3
    lw t3, 0(a0)
    lw t4, 0(t0)
    lw t5, 0(t1)
    lw t6, 0(t2)
    lw ra, 0(a2)
    lw s0, 4(a2)
    lw s1, 8(a2)
    mul s2, ra, a5
    mul s3, s0, a5
    mul s4, s1, a5
    mul s5, t5, s2
    mulh t5, t5, ra
    mul s2, t6, s2
    mulh s5, s5, a6
    mulh t6, t6, ra
    mulh ra, s2, a6
    sub t5, t5, s5
    add s2, t3, t5
    sub t3, t3, t5
    sub t5, t6, ra
    add t6, t4, t5
    sub t4, t4, t5
    mul t5, t6, s3
    mulh t6, t6, s0
    mul ra, t4, s4
    mulh t5, t5, a6
    mulh t4, t4, s1
    mulh ra, ra, a6
    sub t5, t6, t5
    add t6, s2, t5
    sub t5, s2, t5
    sub t4, t4, ra
    add ra, t3, t4
    sub t3, t3, t4
    sw t6, 0(a0)
    sw t5, 0(t0)
    sw ra, 0(t1)
    sw t3, 0(t2)
    addi a0, a0, 4
    bne a0, a4, 3b
    add t0, a3, a3
    add t0, t0, a3
    add a0, a0, t0
    addi a2, a2, 12
    bne a0, a1, 2b
    addi a0, a0, -1024
    srli a3, a3, 2
    bne a3, a7, 1b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    addi sp, sp, 32
    ret
end_function spicule_poly_ntt_compact
function spicule_poly_invntt_compact
    addi sp, sp, -32
    sw ra, 0(sp)
    sw s0, 4(sp)
    sw s1, 8(sp)
    sw s2, 12(sp)
    sw s3, 16(sp)
    sw s4, 20(sp)
    sw s5, 24(sp)
    li a6, 58728449
    li a7, 8380417
    li t0, 1024
    addi a1, a0, 1024
    la a2, spicule_poly_compact_twiddles + 1008
    li a3, 4
1:
2:
    add a4, a0, a3
3:
    add a5, a0, a3
    add t1, a5, a3
    add t2, t1, a3
    lw t3, 0(a0)
    lw t4, 0(a5)
    lw t5, 0(t1)
    lw t6, 0(t2)
    lw ra, 0(a2)
    lw s0, 4(a2)
    lw s1, 8(a2)
    mul s2, ra, a6
    mul s3, s0, a6
    mul s4, s1, a6
    add s5, t3, t4
    sub t3, t4, t3
    mul t4, t3, s4
    mulh t3, t3, s1
    add s1, t5, t6
    mulh t4, t4, a7
    sub t5, t6, t5
    mul t6, t5, s3
    sub t3, t3, t4
    mulh t4, t5, s0
    mulh t5, t6, a7
    add t6, s5, s1
    sub s0, s1, s5
    sub t4, t4, t5
    mul t5, s0, s2
    mulh s0, s0, ra
    add s1, t3, t4
    mulh t5, t5, a7
    sub t3, t4, t3
    mul t4, t3, s2
    sub t5, s0, t5
    mulh t3, t3, ra
    mulh t4, t4, a7
    sw t6, 0(a0)
    sw s1, 0(a5)
    sub a5, t3, t4
    sw t5, 0(t1)
    sw a5, 0(t2)
    addi a0, a0, 4
    bne a0, a4, 3b
    add a5, a3, a3
    add a5, a5, a3
    add a0, a0, a5
    addi a2, a2, -12
    bne a0, a1, 2b
    addi a0, a0, -1024
    slli a3, a3, 2
    bne a3, t0, 1b
    addi a5, a0, 1024
4:
    li t1, 41978
    mul t2, t1, a6
    lw t3, 0(a0)
    lw t4, 4(a0)
    mul t5, t3, t2
    mulh t3, t3, t1
    mul t2, t4, t2
    mulh t5, t5, a7
    mulh t1, t4, t1
    mulh t2, t2, a7
    sub t3, t3, t5
    sw t3, 0(a0)
    sub t1, t1, t2
    sw t1, 4(a0)
    addi a0, a0, 8
    bne a0, a5, 4b
    lw ra, 0(sp)
    lw s0, 4(sp)
    lw s1, 8(sp)
    lw s2, 12(sp)
    lw s3, 16(sp)
    lw s4, 20(sp)
    lw s5, 24(sp)
    addi sp, sp, 32
    ret
end_function spicule_poly_invntt_compact
    .section .rodata.spicule_poly_compact_twiddles, "a", @progbits
    .p2align 5
spicule_poly_compact_twiddles:
    .word 25847, -2608894, -518909
    .word 237124, 1826347, 2353451
    .word -777960, -359251, -2091905
    .word -876248, 3119733, -2884855
    .word 466468, 3111497, 2680103
    .word 2725464, 2706023, 95776
    .word 1024112, 3077325, 3530437
    .word -1079900, -1661693, -3592148
    .word 3585928, -2537516, 3915439
    .word -549488, -3861115, -3043716
    .word -1119584, 3574422, -2867647
    .word 2619752, 3539968, -300467
    .word -2108549, 2348700, -539299
    .word -2118186, -1699267, -1643818
    .word -3859737, 3505694, -3821735
    .word -1399561, 3507263, -2140649
    .word -3277672, -1600420, 3699596
    .word 1757237, 811944, 531354
    .word -19422, 954230, 3881043
    .word 4010497, 3900724, -2556880
    .word 280005, 2071892, -2797779
    .word -3930395, 2091667, 3407706
    .word -1528703, 2316500, 3817976
    .word -3677745, -3342478, 2244091
    .word -3041255, -2446433, -3562462
    .word -1452451, 266997, 2434439
    .word 3475950, -1235728, 3513181
    .word 2176455, -3520352, -3759364
    .word -1585221, -1197226, -3193378
    .word -1257611, 900702, 1859098
    .word 1939314, 909542, 819034
    .word -4083598, 495491, -1613174
    .word -1000202, -43260, -522500
    .word -3190144, -655327, -3122442
    .word -3157330, 2031748, 3207046
    .word -3632928, -3556995, -525098
    .word 126922, -768622, -3595838
    .word 3412210, 342297, 286988
    .word -983419, -2437823, 4108315
    .word 2147896, 3437287, -3342277
    .word 2715295, 1735879, 203044
    .word -2967645, 2842341, 2691481
    .word -3693493, -2590150, 1265009
    .word -411027, 4055324, 1247620
    .word -2477047, 2486353, 1595974
    .word -671102, -3767016, 1250494
    .word -1228525, 2635921, -3548272
    .word -22981, -2994039, 1869119
    .word -1308169, 1903435, -1050970
    .word -381987, -1333058, 1237275
    .word 1349076, -3318210, -1430225
    .word 1852771, -451100, 1312455
    .word -1430430, 3306115, -1962642
    .word -3343383, -1279661, 1917081
    .word 264944, -2546312, -1374803
    .word 508951, 1500165, 777191
    .word 3097992, 2235880, 3406031
    .word 44288, -542412, -2831860
    .word -1100098, -1671176, -1846953
    .word 904516, -2584293, -3724270
    .word 3958618, 594136, -3776993
    .word -3724342, -2013608, 2432395
    .word -8578, 2454455, -164721
    .word 1653064, 1957272, 3369112
    .word -3249728, 185531, -1207385
    .word 2389356, -3183426, 162844
    .word -210977, 1616392, 3014001
    .word 759969, 810149, 1652634
    .word -1316856, -3694233, -1799107
    .word 189548, -3038916, 3523897
    .word -3553272, 3866901, 269760
    .word 3159746, 2213111, -975884
    .word -1851402, 1717735, 472078
    .word -2409325, -426683, 1723600
    .word -177440, -1803090, 1910376
    .word 1315589, -1667432, -1104333
    .word 1341330, -260646, -3833893
    .word 1285669, -2939036, -2235985
    .word -1584928, -420899, -2286327
    .word -812732, 183443, -976891
    .word -1439742, 1612842, -3545687
    .word -3019102, -554416, 3919660
    .word -3881060, -48306, -1362209
    .word -3628969, 3937738, 1400424
    .word 3839961, -846154, 1976782
