/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_plantard_invntt_769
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
    li a3, 2792566
    li a4, 769
    la a1, spicule_plantard_invntt_769_twiddles
    addi a2, a0, 512
1:
    lh a5, 0(a0)
    lh a6, 2(a0)
    lh a7, 4(a0)
    lh t0, 6(a0)
    lh t1, 8(a0)
    lh t2, 10(a0)
    lh t3, 12(a0)
    lh t4, 14(a0)
    lh t5, 16(a0)
    lh t6, 18(a0)
    lh ra, 20(a0)
    lh s0, 22(a0)
    lh s1, 24(a0)
    lh s2, 26(a0)
    lh s3, 28(a0)
    lh s4, 30(a0)
    lw s5, 0(a1)
    sub s6, a5, a7
    add a5, a5, a7
    mul a7, s6, s5
    lw s6, 4(a1)
    sub s7, a6, t0
    add a7, a7, a3
    mulh a7, a7, a4
    mul s5, s7, s5
    add a6, a6, t0
    sub t0, t1, t3
    add s5, s5, a3
    mul t0, t0, s6
    mulh s5, s5, a4
    add t1, t1, t3
    lw t3, 8(a1)
    add t0, t0, a3
    sub s7, t2, t4
    mulh t0, t0, a4
    mul s6, s7, s6
    add t2, t2, t4
    sub t4, a5, t1
    add s6, s6, a3
    mulh s6, s6, a4
    add a5, a5, t1
    mul t1, t4, t3
    sub t4, a6, t2
    add a6, a6, t2
    add t1, t1, a3
    mulh t1, t1, a4
    mul t2, t4, t3
    lw t4, 12(a1)
    sub s7, a7, t0
    add t2, t2, a3
    mulh t2, t2, a4
    add a7, a7, t0
    mul t0, s7, t3
    sub s7, t5, ra
    mul s7, s7, t4
    add t0, t0, a3
    sub s8, s5, s6
    add t5, t5, ra
    mulh t0, t0, a4
    add ra, s5, s6
    mul t3, s8, t3
    add s5, s7, a3
    sub s6, t6, s0
    lw s7, 16(a1)
    mulh s5, s5, a4
    mul t4, s6, t4
    add t3, t3, a3
    add t6, t6, s0
    mulh t3, t3, a4
    sub s0, s1, s3
    add t4, t4, a3
    mul s0, s0, s7
    mulh t4, t4, a4
    add s1, s1, s3
    add s0, s0, a3
    sub s3, s2, s4
    mulh s0, s0, a4
    mul s3, s3, s7
    add s2, s2, s4
    lw s4, 20(a1)
    add s3, s3, a3
    mulh s3, s3, a4
    sub s6, t5, s1
    add t5, t5, s1
    mul s1, s6, s4
    sub s6, t6, s2
    add t6, t6, s2
    add s1, s1, a3
    mulh s1, s1, a4
    mul s2, s6, s4
    sub s6, s5, s0
    add s0, s5, s0
    add s2, s2, a3
    mulh s2, s2, a4
    mul s5, s6, s4
    sub s6, t4, s3
    add t4, t4, s3
    add s3, s5, a3
    mulh s3, s3, a4
    mul s4, s6, s4
    lw s5, 24(a1)
    sub s6, a5, t5
    add s4, s4, a3
    mulh s4, s4, a4
    mul s6, s6, s5
    sub s7, a6, t6
    mul s7, s7, s5
    add s6, s6, a3
    mulh s6, s6, a4
    add s7, s7, a3
    add a5, a5, t5
    sh s6, 16(a0)
    sub t5, a7, s0
    mulh s6, s7, a4
    mul t5, t5, s5
    add a6, a6, t6
    sh s6, 18(a0)
    add t5, t5, a3
    sub t6, ra, t4
    mulh t5, t5, a4
    mul t6, t6, s5
    add a7, a7, s0
    sh t5, 20(a0)
    add t5, t6, a3
    sub t6, t1, s1
    mulh t5, t5, a4
    mul t6, t6, s5
    add t4, ra, t4
    sh t5, 22(a0)
    add t5, t6, a3
    sub t6, t2, s2
    mulh t5, t5, a4
    mul t6, t6, s5
    add t1, t1, s1
    sh t5, 24(a0)
    add t5, t6, a3
    sub t6, t0, s3
    mulh t5, t5, a4
    mul t6, t6, s5
    add t2, t2, s2
    sh t5, 26(a0)
    add t5, t6, a3
    sub t6, t3, s4
    mulh t5, t5, a4
    mul t6, t6, s5
    add t0, t0, s3
    sh t5, 28(a0)
    add t5, t6, a3
    mulh t5, t5, a4
    add t3, t3, s4
    addi a1, a1, 28
    sh t5, 30(a0)
    sh a5, 0(a0)
    sh a6, 2(a0)
    sh a7, 4(a0)
    sh t4, 6(a0)
    sh t1, 8(a0)
    sh t2, 10(a0)
    sh t0, 12(a0)
    sh t3, 14(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    addi a0, a0, -512
    addi a2, a0, 32
2:
    lh a5, 0(a0)
    lh a6, 32(a0)
    lh a7, 64(a0)
    lh t0, 96(a0)
    lh t1, 128(a0)
    lh t2, 160(a0)
    lh t3, 192(a0)
    lh t4, 224(a0)
    lh t5, 256(a0)
    lh t6, 288(a0)
    lh ra, 320(a0)
    lh s0, 352(a0)
    lh s1, 384(a0)
    lh s2, 416(a0)
    lh s3, 448(a0)
    lh s4, 480(a0)
    lw s5, 0(a1)
    lw s6, 4(a1)
    lw s7, 8(a1)
    lw s8, 12(a1)
    lw s9, 16(a1)
    lw s10, 20(a1)
    sub s11, a5, a6
    mul s5, s11, s5
    lw s11, 24(a1)
    add a5, a5, a6
    sub a6, a7, t0
    mul a6, a6, s6
    sub s6, t1, t2
    mul s6, s6, s8
    sub s8, t3, t4
    add s5, s5, a3
    mul s8, s8, s9
    add a6, a6, a3
    mulh s5, s5, a4
    mulh a6, a6, a4
    add a7, a7, t0
    add t0, s6, a3
    add s6, s8, a3
    mulh t0, t0, a4
    sub s8, a5, a7
    add t1, t1, t2
    mulh t2, s6, a4
    add t3, t3, t4
    lw t4, 28(a1)
    mul s6, s8, s7
    sub s8, t5, t6
    mul t4, s8, t4
    sub s8, s5, a6
    mul s7, s8, s7
    lw s8, 32(a1)
    add t4, t4, a3
    sub s9, ra, s0
    mul s8, s9, s8
    mulh t4, t4, a4
    add t5, t5, t6
    lw t6, 36(a1)
    add s8, s8, a3
    sub s9, t1, t3
    mulh s8, s8, a4
    add ra, ra, s0
    mul s0, s9, s10
    add s6, s6, a3
    sub s9, t0, t2
    add a5, a5, a7
    mulh a7, s6, a4
    sub s6, t5, ra
    mul s9, s9, s10
    lw s10, 40(a1)
    add s7, s7, a3
    add a6, s5, a6
    sub s5, s1, s2
    mul s5, s5, s10
    lw s10, 44(a1)
    add s1, s1, s2
    sub s2, s3, s4
    mul s2, s2, s10
    add s5, s5, a3
    mulh s5, s5, a4
    add s2, s2, a3
    mulh s2, s2, a4
    lw s10, 48(a1)
    add s3, s3, s4
    mul s4, s6, t6
    mulh s6, s7, a4
    sub s7, t4, s8
    add s0, s0, a3
    add t1, t1, t3
    mul t3, s7, t6
    mulh t6, s0, a4
    sub s0, s1, s3
    add s7, s9, a3
    add t0, t0, t2
    mul t2, s0, s10
    add s0, s4, a3
    mulh s4, s7, a4
    sub s7, s5, s2
    add s9, a5, t1
    add t5, t5, ra
    mulh ra, s0, a4
    mul s0, s7, s10
    add t3, t3, a3
    add s7, a6, t0
    add t4, t4, s8
    mulh t3, t3, a4
    add t2, t2, a3
    add s1, s1, s3
    add s3, a7, t6
    lw s8, 52(a1)
    mulh t2, t2, a4
    add s0, s0, a3
    add s2, s5, s2
    add s5, s6, s4
    mulh s0, s0, a4
    sub s10, t5, s1
    mul s10, s10, s8
    add t5, t5, s1
    sub s1, t4, s2
    mul s1, s1, s8
    add s10, s10, a3
    add t4, t4, s2
    sub s2, ra, t2
    mul s2, s2, s8
    mulh s10, s10, a4
    add s1, s1, a3
    add t2, ra, t2
    lw ra, 56(a1)
    mulh s1, s1, a4
    add s2, s2, a3
    mulh s2, s2, a4
    sub a5, a5, t1
    sub t1, t3, s0
    mul t1, t1, s8
    sub s8, s9, t5
    add t3, t3, s0
    mul s0, s8, ra
    sub s8, s7, t4
    add t1, t1, a3
    mul s8, s8, ra
    mulh t1, t1, a4
    add s0, s0, a3
    mulh s0, s0, a4
    add s8, s8, a3
    mulh s8, s8, a4
    add t5, s9, t5
    sub s9, s3, t2
    sh s0, 256(a0)
    sub a6, a6, t0
    mul a5, a5, s11
    mul t0, s9, ra
    sub a7, a7, t6
    add t4, s7, t4
    mul a6, a6, s11
    sub t6, s6, s4
    sh s8, 288(a0)
    mul a7, a7, s11
    mul t6, t6, s11
    add t2, s3, t2
    add a5, a5, a3
    add t0, t0, a3
    add a6, a6, a3
    mulh a5, a5, a4
    sub s0, s5, t3
    mul s0, s0, ra
    mulh t0, t0, a4
    add t3, s5, t3
    add a7, a7, a3
    sh t0, 320(a0)
    mulh a6, a6, a4
    sub t0, a5, s10
    add s0, s0, a3
    mulh s0, s0, a4
    add t6, t6, a3
    mulh a7, a7, a4
    mul t0, t0, ra
    sh s0, 352(a0)
    add a5, a5, s10
    add t0, t0, a3
    mulh t0, t0, a4
    mulh t6, t6, a4
    sub s0, a6, s1
    mul s0, s0, ra
    sub s3, a7, s2
    mul s3, s3, ra
    lw s4, 60(a1)
    sub s5, t6, t1
    add s0, s0, a3
    mul ra, s5, ra
    mulh s0, s0, a4
    add s3, s3, a3
    mul t5, t5, s4
    sh t0, 384(a0)
    mulh t0, s3, a4
    add ra, ra, a3
    mul t4, t4, s4
    add a6, a6, s1
    sh s0, 416(a0)
    mulh ra, ra, a4
    mul t2, t2, s4
    add t5, t5, a3
    add a7, a7, s2
    sh t0, 448(a0)
    mulh t0, t5, a4
    mul t3, t3, s4
    add t4, t4, a3
    add t1, t6, t1
    sh ra, 480(a0)
    mulh t4, t4, a4
    mul a5, a5, s4
    add t2, t2, a3
    mulh t2, t2, a4
    sh t0, 0(a0)
    mul a6, a6, s4
    add t0, t3, a3
    mulh t0, t0, a4
    sh t4, 32(a0)
    mul a7, a7, s4
    add a5, a5, a3
    mulh a5, a5, a4
    sh t2, 64(a0)
    mul t1, t1, s4
    add a6, a6, a3
    mulh a6, a6, a4
    sh t0, 96(a0)
    add a7, a7, a3
    mulh a7, a7, a4
    sh a5, 128(a0)
    add a5, t1, a3
    mulh a5, a5, a4
    sh a6, 160(a0)
    sh a7, 192(a0)
    sh a5, 224(a0)
    addi a0, a0, 2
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
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_plantard_invntt_769
    .section .rodata.spicule_plantard_invntt_769_twiddles, "a", @progbits
    .p2align 5
spicule_plantard_invntt_769_twiddles:
    .word 614364633, 564098435, -1139367137, 1089100940, 1195218467, 1921285760, 502661972
    .word -2088839751, 659045697, -457980908, 592024101, 1949211426, -1669954774, -1100271206
    .word -1513571050, -647875431, -2139105948, -145213459, 413299844, -519417371, -1061175275
    .word -1725806105, -374203913, 698141628, -2083254618, 312767449, -335107981, 1368357591
    .word -541757903, -770748357, 1010909077, -765163224, 195479656, 1748146637, -1709050706
    .word 982983412, -815429422, 1206388733, 1742561504, -664630830, -1781657435, -1413038655
    .word 1217558999, 1820753366, -860110486, -184309390, -1457719719, 1787242568, -686971362
    .word -703726761, 681386229, -1524741316, 1485645385, -1915700627, 44681064, -357448514
    .word -776333490, 888036151, 536172770, 1161707669, 988568545, 1117026605, -67021596
    .word 921546949, -1301335995, 1731391238, -513832238, 1792827701, 27925665, -139628326
    .word -469151174, -977398279, 753992958, -441225509, 1586177779, 497076839, -1290165729
    .word -122872927, -971813146, -1591762912, -217820188, 619949766, -94947261, -1614103444
    .word -1150537403, -1681125040, 787503756, 1474475119, -1223144132, -1580592646, -631120032
    .word 1334846793, -1156122536, 1200803600, 999738811, -1854264164, -1435379187, 474736307
    .word 726067293, -2066499219, -100532394, -1055590142, 1022079344, 1938041160, 1809583100
    .word 1826338499, -1563837247, 212235055, 1871019563, -39095931, -273671518, -525002504
    .word -2005062756, -240160720, -1736976371, -1016494210, -1401868389, 318352582, -966228013, 804259156, 1675539907, -150798592, -1697880440, -2105595150, 759578091, -223405321, -821014555, 636705165
function spicule_plantard_invntt_3329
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
    li a3, 645083
    li a4, 3329
    la a1, spicule_plantard_invntt_3329_twiddles
    addi a2, a0, 512
1:
    lh a5, 0(a0)
    lh a6, 2(a0)
    lh a7, 4(a0)
    lh t0, 6(a0)
    lh t1, 8(a0)
    lh t2, 10(a0)
    lh t3, 12(a0)
    lh t4, 14(a0)
    lh t5, 16(a0)
    lh t6, 18(a0)
    lh ra, 20(a0)
    lh s0, 22(a0)
    lh s1, 24(a0)
    lh s2, 26(a0)
    lh s3, 28(a0)
    lh s4, 30(a0)
    lw s5, 0(a1)
    sub s6, a5, a7
    add a5, a5, a7
    mul a7, s6, s5
    lw s6, 4(a1)
    sub s7, a6, t0
    add a7, a7, a3
    mulh a7, a7, a4
    mul s5, s7, s5
    add a6, a6, t0
    sub t0, t1, t3
    add s5, s5, a3
    mul t0, t0, s6
    mulh s5, s5, a4
    add t1, t1, t3
    lw t3, 8(a1)
    add t0, t0, a3
    sub s7, t2, t4
    mulh t0, t0, a4
    mul s6, s7, s6
    add t2, t2, t4
    sub t4, a5, t1
    add s6, s6, a3
    mulh s6, s6, a4
    add a5, a5, t1
    mul t1, t4, t3
    sub t4, a6, t2
    add a6, a6, t2
    add t1, t1, a3
    mulh t1, t1, a4
    mul t2, t4, t3
    lw t4, 12(a1)
    sub s7, a7, t0
    add t2, t2, a3
    mulh t2, t2, a4
    add a7, a7, t0
    mul t0, s7, t3
    sub s7, t5, ra
    mul s7, s7, t4
    add t0, t0, a3
    sub s8, s5, s6
    add t5, t5, ra
    mulh t0, t0, a4
    add ra, s5, s6
    mul t3, s8, t3
    add s5, s7, a3
    sub s6, t6, s0
    lw s7, 16(a1)
    mulh s5, s5, a4
    mul t4, s6, t4
    add t3, t3, a3
    add t6, t6, s0
    mulh t3, t3, a4
    sub s0, s1, s3
    add t4, t4, a3
    mul s0, s0, s7
    mulh t4, t4, a4
    add s1, s1, s3
    add s0, s0, a3
    sub s3, s2, s4
    mulh s0, s0, a4
    mul s3, s3, s7
    add s2, s2, s4
    lw s4, 20(a1)
    add s3, s3, a3
    mulh s3, s3, a4
    sub s6, t5, s1
    add t5, t5, s1
    mul s1, s6, s4
    sub s6, t6, s2
    add t6, t6, s2
    add s1, s1, a3
    mulh s1, s1, a4
    mul s2, s6, s4
    sub s6, s5, s0
    add s0, s5, s0
    add s2, s2, a3
    mulh s2, s2, a4
    mul s5, s6, s4
    sub s6, t4, s3
    add t4, t4, s3
    add s3, s5, a3
    mulh s3, s3, a4
    mul s4, s6, s4
    lw s5, 24(a1)
    sub s6, a5, t5
    add s4, s4, a3
    mulh s4, s4, a4
    mul s6, s6, s5
    sub s7, a6, t6
    mul s7, s7, s5
    add s6, s6, a3
    mulh s6, s6, a4
    add s7, s7, a3
    add a5, a5, t5
    sh s6, 16(a0)
    sub t5, a7, s0
    mulh s6, s7, a4
    mul t5, t5, s5
    add a6, a6, t6
    sh s6, 18(a0)
    add t5, t5, a3
    sub t6, ra, t4
    mulh t5, t5, a4
    mul t6, t6, s5
    add a7, a7, s0
    sh t5, 20(a0)
    add t5, t6, a3
    sub t6, t1, s1
    mulh t5, t5, a4
    mul t6, t6, s5
    add t4, ra, t4
    sh t5, 22(a0)
    add t5, t6, a3
    sub t6, t2, s2
    mulh t5, t5, a4
    mul t6, t6, s5
    add t1, t1, s1
    sh t5, 24(a0)
    add t5, t6, a3
    sub t6, t0, s3
    mulh t5, t5, a4
    mul t6, t6, s5
    add t2, t2, s2
    sh t5, 26(a0)
    add t5, t6, a3
    sub t6, t3, s4
    mulh t5, t5, a4
    mul t6, t6, s5
    add t0, t0, s3
    sh t5, 28(a0)
    add t5, t6, a3
    mulh t5, t5, a4
    add t3, t3, s4
    addi a1, a1, 28
    sh t5, 30(a0)
    sh a5, 0(a0)
    sh a6, 2(a0)
    sh a7, 4(a0)
    sh t4, 6(a0)
    sh t1, 8(a0)
    sh t2, 10(a0)
    sh t0, 12(a0)
    sh t3, 14(a0)
    addi a0, a0, 32
    bne a0, a2, 1b
    addi a0, a0, -512
    addi a2, a0, 32
2:
    lh a5, 0(a0)
    lh a6, 32(a0)
    lh a7, 64(a0)
    lh t0, 96(a0)
    lh t1, 128(a0)
    lh t2, 160(a0)
    lh t3, 192(a0)
    lh t4, 224(a0)
    lh t5, 256(a0)
    lh t6, 288(a0)
    lh ra, 320(a0)
    lh s0, 352(a0)
    lh s1, 384(a0)
    lh s2, 416(a0)
    lh s3, 448(a0)
    lh s4, 480(a0)
    lw s5, 0(a1)
    lw s6, 4(a1)
    lw s7, 8(a1)
    lw s8, 12(a1)
    lw s9, 16(a1)
    lw s10, 20(a1)
    sub s11, a5, a6
    mul s5, s11, s5
    lw s11, 24(a1)
    add a5, a5, a6
    sub a6, a7, t0
    mul a6, a6, s6
    sub s6, t1, t2
    mul s6, s6, s8
    sub s8, t3, t4
    add s5, s5, a3
    mul s8, s8, s9
    add a6, a6, a3
    mulh s5, s5, a4
    mulh a6, a6, a4
    add a7, a7, t0
    add t0, s6, a3
    add s6, s8, a3
    mulh t0, t0, a4
    sub s8, a5, a7
    add t1, t1, t2
    mulh t2, s6, a4
    add t3, t3, t4
    lw t4, 28(a1)
    mul s6, s8, s7
    sub s8, t5, t6
    mul t4, s8, t4
    sub s8, s5, a6
    mul s7, s8, s7
    lw s8, 32(a1)
    add t4, t4, a3
    sub s9, ra, s0
    mul s8, s9, s8
    mulh t4, t4, a4
    add t5, t5, t6
    lw t6, 36(a1)
    add s8, s8, a3
    sub s9, t1, t3
    mulh s8, s8, a4
    add ra, ra, s0
    mul s0, s9, s10
    add s6, s6, a3
    sub s9, t0, t2
    add a5, a5, a7
    mulh a7, s6, a4
    sub s6, t5, ra
    mul s9, s9, s10
    lw s10, 40(a1)
    add s7, s7, a3
    add a6, s5, a6
    sub s5, s1, s2
    mul s5, s5, s10
    lw s10, 44(a1)
    add s1, s1, s2
    sub s2, s3, s4
    mul s2, s2, s10
    add s5, s5, a3
    mulh s5, s5, a4
    add s2, s2, a3
    mulh s2, s2, a4
    lw s10, 48(a1)
    add s3, s3, s4
    mul s4, s6, t6
    mulh s6, s7, a4
    sub s7, t4, s8
    add s0, s0, a3
    add t1, t1, t3
    mul t3, s7, t6
    mulh t6, s0, a4
    sub s0, s1, s3
    add s7, s9, a3
    add t0, t0, t2
    mul t2, s0, s10
    add s0, s4, a3
    mulh s4, s7, a4
    sub s7, s5, s2
    add s9, a5, t1
    add t5, t5, ra
    mulh ra, s0, a4
    mul s0, s7, s10
    add t3, t3, a3
    add s7, a6, t0
    add t4, t4, s8
    mulh t3, t3, a4
    add t2, t2, a3
    add s1, s1, s3
    add s3, a7, t6
    lw s8, 52(a1)
    mulh t2, t2, a4
    add s0, s0, a3
    add s2, s5, s2
    add s5, s6, s4
    mulh s0, s0, a4
    sub s10, t5, s1
    mul s10, s10, s8
    add t5, t5, s1
    sub s1, t4, s2
    mul s1, s1, s8
    add s10, s10, a3
    add t4, t4, s2
    sub s2, ra, t2
    mul s2, s2, s8
    mulh s10, s10, a4
    add s1, s1, a3
    add t2, ra, t2
    lw ra, 56(a1)
    mulh s1, s1, a4
    add s2, s2, a3
    mulh s2, s2, a4
    sub a5, a5, t1
    sub t1, t3, s0
    mul t1, t1, s8
    sub s8, s9, t5
    add t3, t3, s0
    mul s0, s8, ra
    sub s8, s7, t4
    add t1, t1, a3
    mul s8, s8, ra
    mulh t1, t1, a4
    add s0, s0, a3
    mulh s0, s0, a4
    add s8, s8, a3
    mulh s8, s8, a4
    add t5, s9, t5
    sub s9, s3, t2
    sh s0, 256(a0)
    sub a6, a6, t0
    mul a5, a5, s11
    mul t0, s9, ra
    sub a7, a7, t6
    add t4, s7, t4
    mul a6, a6, s11
    sub t6, s6, s4
    sh s8, 288(a0)
    mul a7, a7, s11
    mul t6, t6, s11
    add t2, s3, t2
    add a5, a5, a3
    add t0, t0, a3
    add a6, a6, a3
    mulh a5, a5, a4
    sub s0, s5, t3
    mul s0, s0, ra
    mulh t0, t0, a4
    add t3, s5, t3
    add a7, a7, a3
    sh t0, 320(a0)
    mulh a6, a6, a4
    sub t0, a5, s10
    add s0, s0, a3
    mulh s0, s0, a4
    add t6, t6, a3
    mulh a7, a7, a4
    mul t0, t0, ra
    sh s0, 352(a0)
    add a5, a5, s10
    add t0, t0, a3
    mulh t0, t0, a4
    mulh t6, t6, a4
    sub s0, a6, s1
    mul s0, s0, ra
    sub s3, a7, s2
    mul s3, s3, ra
    lw s4, 60(a1)
    sub s5, t6, t1
    add s0, s0, a3
    mul ra, s5, ra
    mulh s0, s0, a4
    add s3, s3, a3
    mul t5, t5, s4
    sh t0, 384(a0)
    mulh t0, s3, a4
    add ra, ra, a3
    mul t4, t4, s4
    add a6, a6, s1
    sh s0, 416(a0)
    mulh ra, ra, a4
    mul t2, t2, s4
    add t5, t5, a3
    add a7, a7, s2
    sh t0, 448(a0)
    mulh t0, t5, a4
    mul t3, t3, s4
    add t4, t4, a3
    add t1, t6, t1
    sh ra, 480(a0)
    mulh t4, t4, a4
    mul a5, a5, s4
    add t2, t2, a3
    mulh t2, t2, a4
    sh t0, 0(a0)
    mul a6, a6, s4
    add t0, t3, a3
    mulh t0, t0, a4
    sh t4, 32(a0)
    mul a7, a7, s4
    add a5, a5, a3
    mulh a5, a5, a4
    sh t2, 64(a0)
    mul t1, t1, s4
    add a6, a6, a3
    mulh a6, a6, a4
    sh t0, 96(a0)
    add a7, a7, a3
    mulh a7, a7, a4
    sh a5, 128(a0)
    add a5, t1, a3
    mulh a5, a5, a4
    sh a6, 160(a0)
    sh a7, 192(a0)
    sh a5, 224(a0)
    addi a0, a0, 2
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
    lw s9, 40(sp)
    lw s10, 44(sp)
    lw s11, 48(sp)
    addi sp, sp, 64
    ret
end_function spicule_plantard_invntt_3329
    .section .rodata.spicule_plantard_invntt_3329_twiddles, "a", @progbits
    .p2align 5
spicule_plantard_invntt_3329_twiddles:
    .word 1515946703, -1141798155, -1174052340, 508325958, 1572714068, -1583035408, -1059227441
    .word -1327582261, 1877193576, 282546662, -1563682897, 2073299022, 1103093132, 1748176836
    .word -1143088322, 714752743, -836028479, 1521107372, -1474661346, -1910737929, 580575333
    .word -1323711759, -519937465, 918599193, -1408862808, 677337888, 879894171, 1207596692
    .word 948273044, 1113414472, 1195985186, -723783915, 1586905910, -1979116801, 576704831
    .word -976656727, 717333078, 594767174, -411563403, -1371447953, -1855260730, -690239562
    .word -2122325384, 1598517417, -583155668, 1006330577, -483812777, -1041165097, 1593356747
    .word 140628247, 1666896289, -1851390228, 1330162596, -2043625172, 1303069080, -1839778722
    .word -826997308, -345764865, 1824296713, 1279846067, -945692709, -1703020976, -1719793153
    .word 1214047529, 1150829327, -42575524, 1317260922, -1211467195, 598637677, 1404992306
    .word 828287475, -1884934581, -815385801, -1228239371, 1912028096, 1052776604, -72249375
    .word 1986857806, 696690399, 1744306333, -2130066388, 2097812203, -838608814, 365117376
    .word 359956706, 405112566, 1643673276, 1513366368, -975366559, 1357256112, -1904287092
    .word -300609006, 61928036, 1322421592, 860541660, -1817845876, -1544330385, -1727534157
    .word -1419184147, 1343064270, 2029433330, -932791035, -2112004044, 98052723, 1137927652
    .word 877313836, -752167598, -427045412, 732815087, -21932846, -372858380, -381889552
    .word 2042335004, -734105254, -1094061961, 89021551, 700560902, 1847519726, 51606696, -1028263423, -249002309, -812805466, 1819136043, -1370157786, 886345008, 966335387, 1802363867, -1859131233
