/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_plantard_ntt_769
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
    li a4, 2792566
    li a5, 769
    la a2, spicule_plantard_ntt_769_twiddles
    addi a3, a0, 32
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
    mul s5, s5, s6
    mul s1, s1, s6
    mul s3, s3, s6
    add s5, s5, a4
    add s1, s1, a4
    mul ra, ra, s6
    mulh s5, s5, a5
    mulh s1, s1, a5
    mul s4, s4, s6
    mul s0, s0, s6
    lw s7, 4(a2)
    add s3, s3, a4
    add ra, ra, a4
    add s8, t5, s5
    add s9, t1, s1
    mulh s3, s3, a5
    mulh ra, ra, a5
    add s4, s4, a4
    add s0, s0, a4
    mul s2, s2, s6
    mul t6, t6, s6
    mulh s4, s4, a5
    mulh s0, s0, a5
    add s6, t3, s3
    add s10, a7, ra
    add s2, s2, a4
    add t6, t6, a4
    mulh s2, s2, a5
    mulh t6, t6, a5
    mul s8, s8, s7
    sub t5, t5, s5
    add s5, t4, s4
    add s11, a6, t6
    add s8, s8, a4
    mul s6, s6, s7
    mulh s8, s8, a5
    sub t3, t3, s3
    add s3, t0, s0
    mul s5, s5, s7
    sub t4, t4, s4
    lw s4, 8(a2)
    add s6, s6, a4
    mulh s6, s6, a5
    add s5, s5, a4
    mulh s5, s5, a5
    sub a6, a6, t6
    add t6, t2, s2
    mul t6, t6, s7
    lw s7, 12(a2)
    sub t2, t2, s2
    add s2, s9, s8
    mul s2, s2, s4
    add t6, t6, a4
    sub s8, s9, s8
    lw s9, 16(a2)
    mulh t6, t6, a5
    add s2, s2, a4
    mulh s2, s2, a5
    sub a7, a7, ra
    add ra, s10, s6
    sub s6, s10, s6
    lw s10, 20(a2)
    sub t0, t0, s0
    add s0, s3, s5
    mul s0, s0, s4
    add s4, s11, t6
    sub s3, s3, s5
    lw s5, 24(a2)
    add s0, s0, a4
    sub t6, s11, t6
    add s11, ra, s2
    mulh s0, s0, a5
    mul s7, s11, s7
    lw s11, 28(a2)
    sub ra, ra, s2
    mul s2, s8, s10
    lw s8, 32(a2)
    add s7, s7, a4
    mulh s7, s7, a5
    mul ra, ra, s9
    add s9, s4, s0
    sub s0, s4, s0
    sub t1, t1, s1
    add s1, s2, a4
    mulh s1, s1, a5
    add s2, s9, s7
    add ra, ra, a4
    mul s3, s3, s10
    sub s4, s9, s7
    mulh ra, ra, a5
    sh s2, 0(a0)
    sh s4, 32(a0)
    add s2, s6, s1
    mul t5, t5, s8
    add s3, s3, a4
    add s4, s0, ra
    mulh s3, s3, a5
    mul s2, s2, s5
    sub s1, s6, s1
    sub ra, s0, ra
    sh s4, 64(a0)
    add t5, t5, a4
    mul t3, t3, s8
    sh ra, 96(a0)
    mulh t5, t5, a5
    add ra, t6, s3
    add s0, s2, a4
    mul t4, t4, s8
    mulh s0, s0, a5
    mul s1, s1, s11
    lw s2, 36(a2)
    add t3, t3, a4
    sub t6, t6, s3
    add s3, t1, t5
    mulh t3, t3, a5
    add t4, t4, a4
    mul t2, t2, s8
    add s4, ra, s0
    add s1, s1, a4
    mulh t4, t4, a5
    sub ra, ra, s0
    mulh s0, s1, a5
    sh s4, 128(a0)
    add s1, a7, t3
    mul s3, s3, s2
    add t2, t2, a4
    sub t1, t1, t5
    lw t5, 40(a2)
    sh ra, 160(a0)
    add ra, t0, t4
    mulh t2, t2, a5
    add s4, t6, s0
    add s3, s3, a4
    sub t6, t6, s0
    sh s4, 192(a0)
    sub a7, a7, t3
    lw t3, 44(a2)
    mulh s0, s3, a5
    add s3, a6, t2
    mul ra, ra, s2
    sh t6, 224(a0)
    sub t0, t0, t4
    add t4, s1, s0
    lw t6, 48(a2)
    add ra, ra, a4
    sub a6, a6, t2
    mulh t2, ra, a5
    mul t4, t4, t5
    sub t5, s1, s0
    mul t1, t1, t6
    add ra, s3, t2
    add t4, t4, a4
    mulh t4, t4, a5
    mul t3, t5, t3
    sub t2, s3, t2
    add t1, t1, a4
    mulh t1, t1, a5
    add t5, ra, t4
    add t3, t3, a4
    mul t0, t0, t6
    sub t4, ra, t4
    mulh t3, t3, a5
    sh t5, 256(a0)
    lw t5, 52(a2)
    sh t4, 288(a0)
    add t4, a7, t1
    add t0, t0, a4
    add t6, t2, t3
    mulh t0, t0, a5
    mul t4, t4, t5
    sub a7, a7, t1
    sub t1, t2, t3
    sh t6, 320(a0)
    lw t2, 56(a2)
    sh t1, 352(a0)
    add t1, a6, t0
    add t3, t4, a4
    mulh t3, t3, a5
    mul a7, a7, t2
    sub a6, a6, t0
    add t0, t1, t3
    add a7, a7, a4
    sub t1, t1, t3
    mulh a7, a7, a5
    sh t0, 384(a0)
    sh t1, 416(a0)
    add t0, a6, a7
    sub a6, a6, a7
    sh t0, 448(a0)
    sh a6, 480(a0)
    addi a1, a1, 4
    addi a0, a0, 2
    bne a0, a3, 1b
    addi a0, a0, -32
    addi a2, a2, 60
    addi a3, a0, 512
2:
    lh a6, 0(a0)
    lh a7, 2(a0)
    lh t0, 4(a0)
    lh t1, 6(a0)
    lh t2, 8(a0)
    lh t3, 10(a0)
    lh t4, 12(a0)
    lh t5, 14(a0)
    lh t6, 16(a0)
    lh ra, 18(a0)
    lh s0, 20(a0)
    lh s1, 22(a0)
    lh s2, 24(a0)
    lh s3, 26(a0)
    lh s4, 28(a0)
    lh s5, 30(a0)
    lw s6, 0(a2)
    mul t6, t6, s6
    mul ra, ra, s6
    mul s0, s0, s6
    add t6, t6, a4
    mulh t6, t6, a5
    add ra, ra, a4
    mulh ra, ra, a5
    add s7, a6, t6
    sub a6, a6, t6
    add t6, a7, ra
    sub a7, a7, ra
    add ra, s0, a4
    mulh ra, ra, a5
    mul s0, s1, s6
    mul s1, s2, s6
    add s2, t0, ra
    sub t0, t0, ra
    add ra, s0, a4
    mulh ra, ra, a5
    add s0, s1, a4
    mulh s0, s0, a5
    add s1, t1, ra
    sub t1, t1, ra
    add ra, t2, s0
    sub t2, t2, s0
    mul s0, s3, s6
    mul s3, s4, s6
    mul s4, s5, s6
    add s0, s0, a4
    mulh s0, s0, a5
    add s3, s3, a4
    mulh s3, s3, a5
    add s5, t3, s0
    sub t3, t3, s0
    add s0, t4, s3
    sub t4, t4, s3
    add s3, s4, a4
    mulh s3, s3, a5
    lw s4, 4(a2)
    lw s6, 8(a2)
    add s8, t5, s3
    sub t5, t5, s3
    mul ra, ra, s4
    mul s3, s5, s4
    mul s0, s0, s4
    add ra, ra, a4
    mulh ra, ra, a5
    add s3, s3, a4
    mulh s3, s3, a5
    add s5, s7, ra
    sub ra, s7, ra
    add s7, t6, s3
    sub t6, t6, s3
    add s0, s0, a4
    mulh s0, s0, a5
    mul s3, s8, s4
    lw s4, 12(a2)
    add s8, s2, s0
    sub s0, s2, s0
    add s2, s3, a4
    mulh s2, s2, a5
    mul s3, s8, s6
    mul s0, s0, s4
    add s8, s1, s2
    sub s1, s1, s2
    add s2, s3, a4
    mulh s2, s2, a5
    mul s3, s8, s6
    add s0, s0, a4
    add s6, s5, s2
    sub s2, s5, s2
    add s3, s3, a4
    mulh s3, s3, a5
    sh s6, 0(a0)
    mulh s0, s0, a5
    add s5, s7, s3
    sub s3, s7, s3
    sh s5, 2(a0)
    sh s2, 4(a0)
    sh s3, 6(a0)
    add s2, ra, s0
    sub ra, ra, s0
    mul s0, s1, s4
    sh s2, 8(a0)
    lw s1, 16(a2)
    add s0, s0, a4
    mulh s0, s0, a5
    mul t2, t2, s1
    mul t3, t3, s1
    add s2, t6, s0
    sub t6, t6, s0
    sh s2, 10(a0)
    sh ra, 12(a0)
    sh t6, 14(a0)
    add t2, t2, a4
    mulh t2, t2, a5
    add t3, t3, a4
    mulh t3, t3, a5
    add t6, a6, t2
    sub a6, a6, t2
    add t2, a7, t3
    sub a7, a7, t3
    mul t3, t4, s1
    mul t4, t5, s1
    lw t5, 20(a2)
    add t3, t3, a4
    mulh t3, t3, a5
    add t4, t4, a4
    mulh t4, t4, a5
    add ra, t0, t3
    sub t0, t0, t3
    add t3, t1, t4
    sub t1, t1, t4
    mul t4, ra, t5
    mul t3, t3, t5
    lw t5, 24(a2)
    add t4, t4, a4
    mulh t4, t4, a5
    add t3, t3, a4
    mulh t3, t3, a5
    add ra, t6, t4
    sub t4, t6, t4
    add t6, t2, t3
    sub t2, t2, t3
    sh ra, 16(a0)
    sh t6, 18(a0)
    sh t4, 20(a0)
    sh t2, 22(a0)
    mul t0, t0, t5
    mul t1, t1, t5
    addi a2, a2, 28
    add t0, t0, a4
    mulh t0, t0, a5
    add t1, t1, a4
    mulh t1, t1, a5
    add t2, a6, t0
    sub a6, a6, t0
    add t0, a7, t1
    sub a7, a7, t1
    sh t2, 24(a0)
    sh t0, 26(a0)
    sh a6, 28(a0)
    sh a7, 30(a0)
    addi a0, a0, 32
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
end_function spicule_plantard_ntt_769
    .section .rodata.spicule_plantard_ntt_769_twiddles, "a", @progbits
    .p2align 5
spicule_plantard_ntt_769_twiddles:
    .word 346278248, 223405321, -759578091, 2105595150, 1697880440, 150798592, -1675539907, -804259156, 966228013, -318352582, 1401868389, 1016494210, 1736976371, 240160720, 2005062756
    .word 525002504, 273671518, 39095931, -1871019563, -212235055, 1563837247, -1826338499
    .word -1809583100, -1938041160, -1022079344, 1055590142, 100532394, 2066499219, -726067293
    .word -474736307, 1435379187, 1854264164, -999738811, -1200803600, 1156122536, -1334846793
    .word 631120032, 1580592646, 1223144132, -1474475119, -787503756, 1681125040, 1150537403
    .word 1614103444, 94947261, -619949766, 217820188, 1591762912, 971813146, 122872927
    .word 1290165729, -497076839, -1586177779, 441225509, -753992958, 977398279, 469151174
    .word 139628326, -27925665, -1792827701, 513832238, -1731391238, 1301335995, -921546949
    .word 67021596, -1117026605, -988568545, -1161707669, -536172770, -888036151, 776333490
    .word 357448514, -44681064, 1915700627, -1485645385, 1524741316, -681386229, 703726761
    .word 686971362, -1787242568, 1457719719, 184309390, 860110486, -1820753366, -1217558999
    .word 1413038655, 1781657435, 664630830, -1742561504, -1206388733, 815429422, -982983412
    .word 1709050706, -1748146637, -195479656, 765163224, -1010909077, 770748357, 541757903
    .word -1368357591, 335107981, -312767449, 2083254618, -698141628, 374203913, 1725806105
    .word 1061175275, 519417371, -413299844, 145213459, 2139105948, 647875431, 1513571050
    .word 1100271206, 1669954774, -1949211426, -592024101, 457980908, -659045697, 2088839751
    .word -502661972, -1921285760, -1195218467, -1089100940, 1139367137, -564098435, -614364633
function spicule_plantard_ntt_3329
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
    li a4, 645083
    li a5, 3329
    la a2, spicule_plantard_ntt_3329_twiddles
    addi a3, a0, 32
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
    mul s5, s5, s6
    mul s1, s1, s6
    mul s3, s3, s6
    add s5, s5, a4
    add s1, s1, a4
    mul ra, ra, s6
    mulh s5, s5, a5
    mulh s1, s1, a5
    mul s4, s4, s6
    mul s0, s0, s6
    lw s7, 4(a2)
    add s3, s3, a4
    add ra, ra, a4
    add s8, t5, s5
    add s9, t1, s1
    mulh s3, s3, a5
    mulh ra, ra, a5
    add s4, s4, a4
    add s0, s0, a4
    mul s2, s2, s6
    mul t6, t6, s6
    mulh s4, s4, a5
    mulh s0, s0, a5
    add s6, t3, s3
    add s10, a7, ra
    add s2, s2, a4
    add t6, t6, a4
    mulh s2, s2, a5
    mulh t6, t6, a5
    mul s8, s8, s7
    sub t5, t5, s5
    add s5, t4, s4
    add s11, a6, t6
    add s8, s8, a4
    mul s6, s6, s7
    mulh s8, s8, a5
    sub t3, t3, s3
    add s3, t0, s0
    mul s5, s5, s7
    sub t4, t4, s4
    lw s4, 8(a2)
    add s6, s6, a4
    mulh s6, s6, a5
    add s5, s5, a4
    mulh s5, s5, a5
    sub a6, a6, t6
    add t6, t2, s2
    mul t6, t6, s7
    lw s7, 12(a2)
    sub t2, t2, s2
    add s2, s9, s8
    mul s2, s2, s4
    add t6, t6, a4
    sub s8, s9, s8
    lw s9, 16(a2)
    mulh t6, t6, a5
    add s2, s2, a4
    mulh s2, s2, a5
    sub a7, a7, ra
    add ra, s10, s6
    sub s6, s10, s6
    lw s10, 20(a2)
    sub t0, t0, s0
    add s0, s3, s5
    mul s0, s0, s4
    add s4, s11, t6
    sub s3, s3, s5
    lw s5, 24(a2)
    add s0, s0, a4
    sub t6, s11, t6
    add s11, ra, s2
    mulh s0, s0, a5
    mul s7, s11, s7
    lw s11, 28(a2)
    sub ra, ra, s2
    mul s2, s8, s10
    lw s8, 32(a2)
    add s7, s7, a4
    mulh s7, s7, a5
    mul ra, ra, s9
    add s9, s4, s0
    sub s0, s4, s0
    sub t1, t1, s1
    add s1, s2, a4
    mulh s1, s1, a5
    add s2, s9, s7
    add ra, ra, a4
    mul s3, s3, s10
    sub s4, s9, s7
    mulh ra, ra, a5
    sh s2, 0(a0)
    sh s4, 32(a0)
    add s2, s6, s1
    mul t5, t5, s8
    add s3, s3, a4
    add s4, s0, ra
    mulh s3, s3, a5
    mul s2, s2, s5
    sub s1, s6, s1
    sub ra, s0, ra
    sh s4, 64(a0)
    add t5, t5, a4
    mul t3, t3, s8
    sh ra, 96(a0)
    mulh t5, t5, a5
    add ra, t6, s3
    add s0, s2, a4
    mul t4, t4, s8
    mulh s0, s0, a5
    mul s1, s1, s11
    lw s2, 36(a2)
    add t3, t3, a4
    sub t6, t6, s3
    add s3, t1, t5
    mulh t3, t3, a5
    add t4, t4, a4
    mul t2, t2, s8
    add s4, ra, s0
    add s1, s1, a4
    mulh t4, t4, a5
    sub ra, ra, s0
    mulh s0, s1, a5
    sh s4, 128(a0)
    add s1, a7, t3
    mul s3, s3, s2
    add t2, t2, a4
    sub t1, t1, t5
    lw t5, 40(a2)
    sh ra, 160(a0)
    add ra, t0, t4
    mulh t2, t2, a5
    add s4, t6, s0
    add s3, s3, a4
    sub t6, t6, s0
    sh s4, 192(a0)
    sub a7, a7, t3
    lw t3, 44(a2)
    mulh s0, s3, a5
    add s3, a6, t2
    mul ra, ra, s2
    sh t6, 224(a0)
    sub t0, t0, t4
    add t4, s1, s0
    lw t6, 48(a2)
    add ra, ra, a4
    sub a6, a6, t2
    mulh t2, ra, a5
    mul t4, t4, t5
    sub t5, s1, s0
    mul t1, t1, t6
    add ra, s3, t2
    add t4, t4, a4
    mulh t4, t4, a5
    mul t3, t5, t3
    sub t2, s3, t2
    add t1, t1, a4
    mulh t1, t1, a5
    add t5, ra, t4
    add t3, t3, a4
    mul t0, t0, t6
    sub t4, ra, t4
    mulh t3, t3, a5
    sh t5, 256(a0)
    lw t5, 52(a2)
    sh t4, 288(a0)
    add t4, a7, t1
    add t0, t0, a4
    add t6, t2, t3
    mulh t0, t0, a5
    mul t4, t4, t5
    sub a7, a7, t1
    sub t1, t2, t3
    sh t6, 320(a0)
    lw t2, 56(a2)
    sh t1, 352(a0)
    add t1, a6, t0
    add t3, t4, a4
    mulh t3, t3, a5
    mul a7, a7, t2
    sub a6, a6, t0
    add t0, t1, t3
    add a7, a7, a4
    sub t1, t1, t3
    mulh a7, a7, a5
    sh t0, 384(a0)
    sh t1, 416(a0)
    add t0, a6, a7
    sub a6, a6, a7
    sh t0, 448(a0)
    sh a6, 480(a0)
    addi a1, a1, 4
    addi a0, a0, 2
    bne a0, a3, 1b
    addi a0, a0, -32
    addi a2, a2, 60
    addi a3, a0, 512
2:
    lh a6, 0(a0)
    lh a7, 2(a0)
    lh t0, 4(a0)
    lh t1, 6(a0)
    lh t2, 8(a0)
    lh t3, 10(a0)
    lh t4, 12(a0)
    lh t5, 14(a0)
    lh t6, 16(a0)
    lh ra, 18(a0)
    lh s0, 20(a0)
    lh s1, 22(a0)
    lh s2, 24(a0)
    lh s3, 26(a0)
    lh s4, 28(a0)
    lh s5, 30(a0)
    lw s6, 0(a2)
    mul t6, t6, s6
    mul ra, ra, s6
    mul s0, s0, s6
    add t6, t6, a4
    mulh t6, t6, a5
    add ra, ra, a4
    mulh ra, ra, a5
    add s7, a6, t6
    sub a6, a6, t6
    add t6, a7, ra
    sub a7, a7, ra
    add ra, s0, a4
    mulh ra, ra, a5
    mul s0, s1, s6
    mul s1, s2, s6
    add s2, t0, ra
    sub t0, t0, ra
    add ra, s0, a4
    mulh ra, ra, a5
    add s0, s1, a4
    mulh s0, s0, a5
    add s1, t1, ra
    sub t1, t1, ra
    add ra, t2, s0
    sub t2, t2, s0
    mul s0, s3, s6
    mul s3, s4, s6
    mul s4, s5, s6
    add s0, s0, a4
    mulh s0, s0, a5
    add s3, s3, a4
    mulh s3, s3, a5
    add s5, t3, s0
    sub t3, t3, s0
    add s0, t4, s3
    sub t4, t4, s3
    add s3, s4, a4
    mulh s3, s3, a5
    lw s4, 4(a2)
    lw s6, 8(a2)
    add s8, t5, s3
    sub t5, t5, s3
    mul ra, ra, s4
    mul s3, s5, s4
    mul s0, s0, s4
    add ra, ra, a4
    mulh ra, ra, a5
    add s3, s3, a4
    mulh s3, s3, a5
    add s5, s7, ra
    sub ra, s7, ra
    add s7, t6, s3
    sub t6, t6, s3
    add s0, s0, a4
    mulh s0, s0, a5
    mul s3, s8, s4
    lw s4, 12(a2)
    add s8, s2, s0
    sub s0, s2, s0
    add s2, s3, a4
    mulh s2, s2, a5
    mul s3, s8, s6
    mul s0, s0, s4
    add s8, s1, s2
    sub s1, s1, s2
    add s2, s3, a4
    mulh s2, s2, a5
    mul s3, s8, s6
    add s0, s0, a4
    add s6, s5, s2
    sub s2, s5, s2
    add s3, s3, a4
    mulh s3, s3, a5
    sh s6, 0(a0)
    mulh s0, s0, a5
    add s5, s7, s3
    sub s3, s7, s3
    sh s5, 2(a0)
    sh s2, 4(a0)
    sh s3, 6(a0)
    add s2, ra, s0
    sub ra, ra, s0
    mul s0, s1, s4
    sh s2, 8(a0)
    lw s1, 16(a2)
    add s0, s0, a4
    mulh s0, s0, a5
    mul t2, t2, s1
    mul t3, t3, s1
    add s2, t6, s0
    sub t6, t6, s0
    sh s2, 10(a0)
    sh ra, 12(a0)
    sh t6, 14(a0)
    add t2, t2, a4
    mulh t2, t2, a5
    add t3, t3, a4
    mulh t3, t3, a5
    add t6, a6, t2
    sub a6, a6, t2
    add t2, a7, t3
    sub a7, a7, t3
    mul t3, t4, s1
    mul t4, t5, s1
    lw t5, 20(a2)
    add t3, t3, a4
    mulh t3, t3, a5
    add t4, t4, a4
    mulh t4, t4, a5
    add ra, t0, t3
    sub t0, t0, t3
    add t3, t1, t4
    sub t1, t1, t4
    mul t4, ra, t5
    mul t3, t3, t5
    lw t5, 24(a2)
    add t4, t4, a4
    mulh t4, t4, a5
    add t3, t3, a4
    mulh t3, t3, a5
    add ra, t6, t4
    sub t4, t6, t4
    add t6, t2, t3
    sub t2, t2, t3
    sh ra, 16(a0)
    sh t6, 18(a0)
    sh t4, 20(a0)
    sh t2, 22(a0)
    mul t0, t0, t5
    mul t1, t1, t5
    addi a2, a2, 28
    add t0, t0, a4
    mulh t0, t0, a5
    add t1, t1, a4
    mulh t1, t1, a5
    add t2, a6, t0
    sub a6, a6, t0
    add t0, a7, t1
    sub a7, a7, t1
    sh t2, 24(a0)
    sh t0, 26(a0)
    sh a6, 28(a0)
    sh a7, 30(a0)
    addi a0, a0, 32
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
end_function spicule_plantard_ntt_3329
    .section .rodata.spicule_plantard_ntt_3329_twiddles, "a", @progbits
    .p2align 5
spicule_plantard_ntt_3329_twiddles:
    .word -2064267850, -966335387, -886345008, 1370157786, -1819136043, 812805466, 249002309, 1028263423, -51606696, -1847519726, -700560902, -89021551, 1094061961, 734105254, -2042335004
    .word 381889552, 372858380, 21932846, -732815087, 427045412, 752167598, -877313836
    .word -1137927652, -98052723, 2112004044, 932791035, -2029433330, -1343064270, 1419184147
    .word 1727534157, 1544330385, 1817845876, -860541660, -1322421592, -61928036, 300609006
    .word 1904287092, -1357256112, 975366559, -1513366368, -1643673276, -405112566, -359956706
    .word -365117376, 838608814, -2097812203, 2130066388, -1744306333, -696690399, -1986857806
    .word 72249375, -1052776604, -1912028096, 1228239371, 815385801, 1884934581, -828287475
    .word -1404992306, -598637677, 1211467195, -1317260922, 42575524, -1150829327, -1214047529
    .word 1719793153, 1703020976, 945692709, -1279846067, -1824296713, 345764865, 826997308
    .word 1839778722, -1303069080, 2043625172, -1330162596, 1851390228, -1666896289, -140628247
    .word -1593356747, 1041165097, 483812777, -1006330577, 583155668, -1598517417, 2122325384
    .word 690239562, 1855260730, 1371447953, 411563403, -594767174, -717333078, 976656727
    .word -576704831, 1979116801, -1586905910, 723783915, -1195985186, -1113414472, -948273044
    .word -1207596692, -879894171, -677337888, 1408862808, -918599193, 519937465, 1323711759
    .word -580575333, 1910737929, 1474661346, -1521107372, 836028479, -714752743, 1143088322
    .word -1748176836, -1103093132, -2073299022, 1563682897, -282546662, -1877193576, 1327582261
    .word 1059227441, 1583035408, -1572714068, -508325958, 1174052340, 1141798155, -1515946703
