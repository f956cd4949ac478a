/* Generated from sim/spicule/generate/rv32/. Do not edit. */
#include "arch/rv32/function.inc"

function spicule_plantard_prepare_769
    li a4, 2792566
    li a5, 769
    li a6, -452395775
    la a2, spicule_plantard_prepare_769_roots
    addi a3, a2, 256
1:
    lh a7, 0(a1)
    lh t0, 2(a1)
    lh t1, 4(a1)
    lh t2, 6(a1)
    lw t3, 0(a2)
    mul a7, a7, a6
    mul t4, t0, a6
    sub t5, zero, t3
    mul t0, t0, t3
    sw a7, 0(a0)
    sw t4, 4(a0)
    add a7, t0, a4
    mulh a7, a7, a5
    mul t0, t2, t5
    mul t1, t1, a6
    mul a7, a7, a6
    add t0, t0, a4
    mulh t0, t0, a5
    sw a7, 8(a0)
    sw t1, 12(a0)
    mul a7, t2, a6
    mul t0, t0, a6
    addi a1, a1, 8
    sw a7, 16(a0)
    sw t0, 20(a0)
    addi a0, a0, 24
    addi a2, a2, 4
    bne a2, a3, 1b
    ret
end_function spicule_plantard_prepare_769
    .section .rodata.spicule_plantard_prepare_769_roots, "a", @progbits
    .p2align 5
spicule_plantard_prepare_769_roots:
    .word 39095931, -1871019563, 1563837247, -1826338499, -1022079344, 1055590142, 2066499219, -726067293
    .word 1854264164, -999738811, 1156122536, -1334846793, 1223144132, -1474475119, 1681125040, 1150537403
    .word -619949766, 217820188, 971813146, 122872927, -1586177779, 441225509, 977398279, 469151174
    .word -1792827701, 513832238, 1301335995, -921546949, -988568545, -1161707669, -888036151, 776333490
    .word 1915700627, -1485645385, -681386229, 703726761, 1457719719, 184309390, -1820753366, -1217558999
    .word 664630830, -1742561504, 815429422, -982983412, -195479656, 765163224, 770748357, 541757903
    .word -312767449, 2083254618, 374203913, 1725806105, -413299844, 145213459, 647875431, 1513571050
    .word -1949211426, -592024101, -659045697, 2088839751, -1195218467, -1089100940, -564098435, -614364633
function spicule_plantard_prepare_3329
    li a4, 645083
    li a5, 3329
    li a6, 1806234369
    la a2, spicule_plantard_prepare_3329_roots
    addi a3, a2, 256
1:
    lh a7, 0(a1)
    lh t0, 2(a1)
    lh t1, 4(a1)
    lh t2, 6(a1)
    lw t3, 0(a2)
    mul a7, a7, a6
    mul t4, t0, a6
    sub t5, zero, t3
    mul t0, t0, t3
    sw a7, 0(a0)
    sw t4, 4(a0)
    add a7, t0, a4
    mulh a7, a7, a5
    mul t0, t2, t5
    mul t1, t1, a6
    mul a7, a7, a6
    add t0, t0, a4
    mulh t0, t0, a5
    sw a7, 8(a0)
    sw t1, 12(a0)
    mul a7, t2, a6
    mul t0, t0, a6
    addi a1, a1, 8
    sw a7, 16(a0)
    sw t0, 20(a0)
    addi a0, a0, 24
    addi a2, a2, 4
    bne a2, a3, 1b
    ret
end_function spicule_plantard_prepare_3329
    .section .rodata.spicule_plantard_prepare_3329_roots, "a", @progbits
    .p2align 5
spicule_plantard_prepare_3329_roots:
    .word 21932846, -732815087, 752167598, -877313836, 2112004044, 932791035, -1343064270, 1419184147
    .word 1817845876, -860541660, -61928036, 300609006, 975366559, -1513366368, -405112566, -359956706
    .word -2097812203, 2130066388, -696690399, -1986857806, -1912028096, 1228239371, 1884934581, -828287475
    .word 1211467195, -1317260922, -1150829327, -1214047529, 945692709, -1279846067, 345764865, 826997308
    .word 2043625172, -1330162596, -1666896289, -140628247, 483812777, -1006330577, -1598517417, 2122325384
    .word 1371447953, 411563403, -717333078, 976656727, -1586905910, 723783915, -1113414472, -948273044
    .word -677337888, 1408862808, 519937465, 1323711759, 1474661346, -1521107372, -714752743, 1143088322
    .word -2073299022, 1563682897, -1877193576, 1327582261, -1572714068, -508325958, 1141798155, -1515946703
