/* Generated from sim/spicule/generate/helium/products.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "arch/poly.h"

function spicule_poly_row_product_4
    push {r3, r4, r5, r6, r7, r8, r9, lr}
    vpush {d8-d11}
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[1], r1
    add r1, #4 * POLY_N
    vmov.32 q1[1], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[3], r1
    vmov.32 q1[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q2, [q0, #4]
    vldrw.u32 q3, [q1, #4]
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #8]
    mul r1, r4, r3
    vldrw.u32 q3, [q1, #8]
    smlal r4, r5, r1, r12
    vmlaldav.s32 r6, r7, q2, q3
    vldrw.u32 q2, [q0, #12]
    mul r2, r6, r3
    vldrw.u32 q3, [q1, #12]
    smlal r6, r7, r2, r12
    vmlaldav.s32 r8, r9, q2, q3
    strd r5, r7, [r0, #4]
    vldrw.u32 q2, [q0, #16]
    mul r1, r8, r3
    vldrw.u32 q3, [q1, #16]
    smlal r8, r9, r1, r12
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #20]
    mul r2, r4, r3
    vldrw.u32 q3, [q1, #20]
    smlal r4, r5, r2, r12
    vmlaldav.s32 r6, r7, q2, q3
    strd r9, r5, [r0, #12]
    vldrw.u32 q2, [q0, #24]
    mul r1, r6, r3
    vldrw.u32 q3, [q1, #24]
    smlal r6, r7, r1, r12
    vmlaldav.s32 r8, r9, q2, q3
    vldrw.u32 q2, [q0, #28]
    mul r2, r8, r3
    vldrw.u32 q3, [q1, #28]
    smlal r8, r9, r2, r12
    vmlaldav.s32 r4, r5, q2, q3
    strd r7, r9, [r0, #20]
    vldrw.u32 q2, [q0, #32]
    mul r1, r4, r3
    vldrw.u32 q3, [q1, #32]
    smlal r4, r5, r1, r12
    vmlaldav.s32 r6, r7, q2, q3
    vldrw.u32 q2, [q0, #36]
    mul r2, r6, r3
    vldrw.u32 q3, [q1, #36]
    smlal r6, r7, r2, r12
    vmlaldav.s32 r8, r9, q2, q3
    strd r5, r7, [r0, #28]
    vldrw.u32 q2, [q0, #40]
    mul r1, r8, r3
    vldrw.u32 q3, [q1, #40]
    smlal r8, r9, r1, r12
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #44]
    mul r2, r4, r3
    vldrw.u32 q3, [q1, #44]
    smlal r4, r5, r2, r12
    vmlaldav.s32 r6, r7, q2, q3
    strd r9, r5, [r0, #36]
    vldrw.u32 q2, [q0, #48]
    mul r1, r6, r3
    vldrw.u32 q3, [q1, #48]
    smlal r6, r7, r1, r12
    vmlaldav.s32 r8, r9, q2, q3
    vldrw.u32 q2, [q0, #52]
    mul r2, r8, r3
    vldrw.u32 q3, [q1, #52]
    smlal r8, r9, r2, r12
    vmlaldav.s32 r4, r5, q2, q3
    strd r7, r9, [r0, #44]
    vldrw.u32 q2, [q0, #56]
    mul r1, r4, r3
    vldrw.u32 q3, [q1, #56]
    smlal r4, r5, r1, r12
    vmlaldav.s32 r6, r7, q2, q3
    vldrw.u32 q2, [q0, #60]
    mul r2, r6, r3
    vldrw.u32 q3, [q1, #60]
    smlal r6, r7, r2, r12
    vmlaldav.s32 r8, r9, q2, q3
    strd r5, r7, [r0, #52]
    vldrw.u32 q2, [q0, #64]
    mul r1, r8, r3
    vldrw.u32 q3, [q1, #64]
    smlal r8, r9, r1, r12
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #68]
    mul r2, r4, r3
    vldrw.u32 q3, [q1, #68]
    smlal r4, r5, r2, r12
    vmlaldav.s32 r6, r7, q2, q3
    strd r9, r5, [r0, #60]
    vldrw.u32 q2, [q0, #72]
    mul r1, r6, r3
    vldrw.u32 q3, [q1, #72]
    smlal r6, r7, r1, r12
    vmlaldav.s32 r8, r9, q2, q3
    vldrw.u32 q2, [q0, #76]
    mul r2, r8, r3
    vldrw.u32 q3, [q1, #76]
    smlal r8, r9, r2, r12
    vmlaldav.s32 r4, r5, q2, q3
    strd r7, r9, [r0, #68]
    vldrw.u32 q2, [q0, #80]
    mul r1, r4, r3
    vldrw.u32 q3, [q1, #80]
    smlal r4, r5, r1, r12
    vmlaldav.s32 r6, r7, q2, q3
    vldrw.u32 q2, [q0, #84]
    mul r2, r6, r3
    vldrw.u32 q3, [q1, #84]
    smlal r6, r7, r2, r12
    vmlaldav.s32 r8, r9, q2, q3
    strd r5, r7, [r0, #76]
    vldrw.u32 q2, [q0, #88]
    mul r1, r8, r3
    vldrw.u32 q3, [q1, #88]
    smlal r8, r9, r1, r12
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #92]
    mul r2, r4, r3
    vldrw.u32 q3, [q1, #92]
    smlal r4, r5, r2, r12
    vmlaldav.s32 r6, r7, q2, q3
    strd r9, r5, [r0, #84]
    vldrw.u32 q2, [q0, #96]
    mul r1, r6, r3
    vldrw.u32 q3, [q1, #96]
    smlal r6, r7, r1, r12
    vmlaldav.s32 r8, r9, q2, q3
    vldrw.u32 q2, [q0, #100]
    mul r2, r8, r3
    vldrw.u32 q3, [q1, #100]
    smlal r8, r9, r2, r12
    vmlaldav.s32 r4, r5, q2, q3
    strd r7, r9, [r0, #92]
    vldrw.u32 q2, [q0, #104]
    mul r1, r4, r3
    vldrw.u32 q3, [q1, #104]
    smlal r4, r5, r1, r12
    vmlaldav.s32 r6, r7, q2, q3
    vldrw.u32 q2, [q0, #108]
    mul r2, r6, r3
    vldrw.u32 q3, [q1, #108]
    smlal r6, r7, r2, r12
    vmlaldav.s32 r8, r9, q2, q3
    strd r5, r7, [r0, #100]
    vldrw.u32 q2, [q0, #112]
    mul r1, r8, r3
    vldrw.u32 q3, [q1, #112]
    smlal r8, r9, r1, r12
    vmlaldav.s32 r4, r5, q2, q3
    vldrw.u32 q2, [q0, #116]
    mul r2, r4, r3
    vldrw.u32 q3, [q1, #116]
    smlal r4, r5, r2, r12
    vmlaldav.s32 r6, r7, q2, q3
    strd r9, r5, [r0, #108]
    vldrw.u32 q2, [q0, #120]
    mul r1, r6, r3
    vldrw.u32 q3, [q1, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q4, [q0, #124]
    vmlaldav.s32 r8, r9, q2, q3
    vldrw.u32 q2, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q3, [q0, #128]!
    smlal r8, r9, r2, r12
    vldrw.u32 q5, [q1, #128]!
    vmlaldav.s32 r4, r5, q4, q2
    strd r7, r9, [r0, #116]
    vmlaldav.s32 r6, r7, q3, q5
    mul r1, r4, r3
    mul r2, r6, r3
    smlal r4, r5, r1, r12
    smlal r6, r7, r2, r12
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r4, r5, r6, r7, r8, r9, pc}
end_function spicule_poly_row_product_4

function spicule_poly_folded_product_4
    push {r3, r4, r5, r6, r7, r8, r11, lr}
    vpush {d8-d13}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r2, #1024
    add r5, #4 * ARCH_BANK_GAP_WORDS
    add r6, r2, #2048
    add r6, #8 * ARCH_BANK_GAP_WORDS
    add r7, r2, #3072
    add r7, #12 * ARCH_BANK_GAP_WORDS
    load_constant r8, 0x10
    load_constant r11, 0xfc7fdfff
    load_constant r12, 0x7fe0010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshr.u32 q1, q0, #9
    vldrw.u32 q2, [r2], #16
    vmul.i32 q3, q1, q2
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r3], #16
    vshr.u32 q4, q2, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q0, q2, #9
    vmul.i32 q2, q4, q5
    vadd.i32 q1, q1, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q0, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q0, #0xff000000
    vmul.i32 q5, q0, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q2, q2, q6
    vmla.s32 q1, q0, r8
    vadd.i32 q0, q2, q5
    vmul.i32 q0, q0, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vshr.u32 q1, q2, #9
    vmul.i32 q3, q1, q0
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q0, q1, q0
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r5], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r6], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r7], #16
    vbic.i32 q2, #0xff000000
    vmul.i32 q5, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q6
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q5
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r4, r5, r6, r7, r8, r11, pc}
end_function spicule_poly_folded_product_4

function spicule_poly_extended_product_4
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    vpush {d8-d15}
    sub sp, #128
    sub r10, sp, #4
    vmov.i32 q0, #0
    vstrw.32 q0, [sp, #0]
    vstrw.32 q0, [sp, #16]
    vstrw.32 q0, [sp, #32]
    vstrw.32 q0, [sp, #48]
    vstrw.32 q0, [sp, #64]
    vstrw.32 q0, [sp, #80]
    vstrw.32 q0, [sp, #96]
    vstrw.32 q0, [sp, #112]
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q0[1], r10
    vmov.32 q1[1], r2
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q0[3], r10
    vmov.32 q1[3], r2
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[0], r1
    add r1, #4 * POLY_N
    vmov.32 q2[1], r10
    vmov.32 q3[1], r2
    vmov.32 q3[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[2], r1
    vmov.32 q3[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[3], r0
    vmov.32 q3[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q4, [q0, #4]
    vldrw.u32 q5, [q1, #4]
    vldrw.u32 q6, [q2, #4]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q3, #4]
    vldrw.u32 q5, [q0, #8]
    vmlaldava.s32 r4, r5, q6, q4
    vldrw.u32 q4, [q1, #8]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #8]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #8]
    vmlaldav.s32 r6, r7, q5, q4
    vldrw.u32 q4, [q0, #12]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #12]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #12]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #12]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #4]
    vldrw.u32 q4, [q0, #16]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #16]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #16]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #16]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #20]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #20]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #20]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #20]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #12]
    vldrw.u32 q4, [q0, #24]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #24]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #24]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #24]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #28]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #28]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #28]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #28]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #20]
    vldrw.u32 q4, [q0, #32]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #32]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #32]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #32]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #36]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #36]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #36]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #36]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #28]
    vldrw.u32 q4, [q0, #40]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #40]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #40]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #40]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #44]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #44]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #44]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #44]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #36]
    vldrw.u32 q4, [q0, #48]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #48]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #48]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #48]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #52]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #52]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #52]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #52]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #44]
    vldrw.u32 q4, [q0, #56]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #56]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #56]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #56]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #60]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #60]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #60]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #60]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #52]
    vldrw.u32 q4, [q0, #64]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #64]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #64]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #64]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #68]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #68]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #68]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #68]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #60]
    vldrw.u32 q4, [q0, #72]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #72]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #72]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #72]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #76]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #76]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #76]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #76]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #68]
    vldrw.u32 q4, [q0, #80]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #80]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #80]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #80]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #84]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #84]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #84]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #84]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #76]
    vldrw.u32 q4, [q0, #88]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #88]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #88]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #88]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #92]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #92]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #92]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #92]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #84]
    vldrw.u32 q4, [q0, #96]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #96]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #96]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #96]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #100]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #100]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #100]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #100]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #92]
    vldrw.u32 q4, [q0, #104]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #104]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #104]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #104]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #108]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #108]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #108]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #108]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #100]
    vldrw.u32 q4, [q0, #112]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #112]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #112]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #112]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #116]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #116]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #116]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #116]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #108]
    vldrw.u32 q4, [q0, #120]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #120]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #120]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #124]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #124]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #124]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #116]
    vldrw.u32 q4, [q0, #128]!
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #128]!
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #128]!
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q3, #128]!
    smlal r4, r5, r1, r12
    vmlaldava.s32 r6, r7, q6, q4
    vmov.32 q0[3], r10
    mul r2, r6, r3
    vmov.32 q2[1], r10
    smlal r6, r7, r2, r12
    vmov.32 q0[1], r10
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    add sp, #128
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end_function spicule_poly_extended_product_4

function spicule_poly_row_product_5
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    vpush {d8-d15}
    sub sp, #128
    sub r10, sp, #4
    vmov.i32 q0, #0
    vstrw.32 q0, [sp, #0]
    vstrw.32 q0, [sp, #16]
    vstrw.32 q0, [sp, #32]
    vstrw.32 q0, [sp, #48]
    vstrw.32 q0, [sp, #64]
    vstrw.32 q0, [sp, #80]
    vstrw.32 q0, [sp, #96]
    vstrw.32 q0, [sp, #112]
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q0[1], r10
    vmov.32 q1[1], r2
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q0[3], r10
    vmov.32 q1[3], r2
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[0], r1
    add r1, #4 * POLY_N
    vmov.32 q2[1], r10
    vmov.32 q3[1], r2
    vmov.32 q3[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[2], r1
    add r1, #4 * POLY_N
    vmov.32 q3[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[3], r1
    vmov.32 q3[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q4, [q0, #4]
    vldrw.u32 q5, [q1, #4]
    vldrw.u32 q6, [q2, #4]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q3, #4]
    vldrw.u32 q5, [q0, #8]
    vmlaldava.s32 r4, r5, q6, q4
    vldrw.u32 q4, [q1, #8]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #8]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #8]
    vmlaldav.s32 r6, r7, q5, q4
    vldrw.u32 q4, [q0, #12]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #12]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #12]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #12]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #4]
    vldrw.u32 q4, [q0, #16]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #16]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #16]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #16]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #20]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #20]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #20]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #20]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #12]
    vldrw.u32 q4, [q0, #24]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #24]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #24]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #24]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #28]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #28]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #28]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #28]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #20]
    vldrw.u32 q4, [q0, #32]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #32]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #32]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #32]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #36]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #36]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #36]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #36]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #28]
    vldrw.u32 q4, [q0, #40]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #40]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #40]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #40]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #44]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #44]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #44]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #44]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #36]
    vldrw.u32 q4, [q0, #48]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #48]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #48]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #48]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #52]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #52]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #52]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #52]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #44]
    vldrw.u32 q4, [q0, #56]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #56]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #56]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #56]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #60]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #60]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #60]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #60]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #52]
    vldrw.u32 q4, [q0, #64]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #64]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #64]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #64]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #68]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #68]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #68]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #68]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #60]
    vldrw.u32 q4, [q0, #72]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #72]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #72]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #72]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #76]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #76]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #76]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #76]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #68]
    vldrw.u32 q4, [q0, #80]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #80]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #80]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #80]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #84]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #84]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #84]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #84]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #76]
    vldrw.u32 q4, [q0, #88]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #88]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #88]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #88]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #92]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #92]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #92]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #92]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #84]
    vldrw.u32 q4, [q0, #96]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #96]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #96]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #96]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #100]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #100]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #100]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #100]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #92]
    vldrw.u32 q4, [q0, #104]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #104]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #104]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #104]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #108]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #108]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #108]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #108]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #100]
    vldrw.u32 q4, [q0, #112]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #112]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #112]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #112]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #116]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #116]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #116]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #116]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #108]
    vldrw.u32 q4, [q0, #120]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #120]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #120]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #124]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #124]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #124]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #116]
    vldrw.u32 q4, [q0, #128]!
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #128]!
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #128]!
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q3, #128]!
    smlal r4, r5, r1, r12
    vmlaldava.s32 r6, r7, q6, q4
    vmov.32 q0[3], r10
    mul r2, r6, r3
    vmov.32 q2[1], r10
    smlal r6, r7, r2, r12
    vmov.32 q0[1], r10
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    add sp, #128
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end_function spicule_poly_row_product_5

function spicule_poly_folded_product_5
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d13}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r2, #1024
    add r6, #4 * ARCH_BANK_GAP_WORDS
    add r7, r2, #2048
    add r7, #8 * ARCH_BANK_GAP_WORDS
    add r8, r2, #3072
    add r8, #12 * ARCH_BANK_GAP_WORDS
    add r9, r2, #4096
    add r9, #16 * ARCH_BANK_GAP_WORDS
    load_constant r10, 0x10
    load_constant r11, 0xfc7fdfff
    load_constant r12, 0x7fe0010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshr.u32 q1, q0, #9
    vldrw.u32 q2, [r2], #16
    vmul.i32 q3, q1, q2
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r3], #16
    vshr.u32 q4, q2, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q0, q2, #9
    vmul.i32 q2, q4, q5
    vadd.i32 q1, q1, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q2, q3, q2
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q0, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q2, q2, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q0, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q0, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q2, q2, q5
    vmla.s32 q1, q0, r10
    vadd.i32 q0, q2, q6
    vmul.i32 q0, q0, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vshr.u32 q1, q2, #9
    vmul.i32 q3, q1, q0
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q0, q1, q0
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vshr.u32 q0, q2, #9
    vmul.i32 q3, q0, q1
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r3], #16
    vshr.u32 q4, q1, #9
    vldrw.u32 q5, [r6], #16
    vshl.i32 q6, q4, #4
    vqrdmulh.s32 q6, q6, q5
    vsli.32 q2, q1, #9
    vmul.i32 q1, q4, q5
    vadd.i32 q0, q0, q6
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q3, q1
    vldrw.u32 q3, [r7], #16
    vshr.u32 q5, q4, #9
    vmul.i32 q6, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vsli.32 q2, q4, #18
    vldrw.u32 q4, [r5], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q1, q1, q6
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vbic.i32 q2, #0xff000000
    vldrw.u32 q4, [r9], #16
    vmul.i32 q6, q2, q4
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q2, q2, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r10
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_poly_folded_product_5

function spicule_poly_extended_product_5
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    vpush {d8-d15}
    sub sp, #128
    sub r10, sp, #4
    vmov.i32 q0, #0
    vstrw.32 q0, [sp, #0]
    vstrw.32 q0, [sp, #16]
    vstrw.32 q0, [sp, #32]
    vstrw.32 q0, [sp, #48]
    vstrw.32 q0, [sp, #64]
    vstrw.32 q0, [sp, #80]
    vstrw.32 q0, [sp, #96]
    vstrw.32 q0, [sp, #112]
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q0[1], r10
    vmov.32 q1[1], r2
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[3], r1
    add r1, #4 * POLY_N
    vmov.32 q1[3], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[0], r1
    add r1, #4 * POLY_N
    vmov.32 q2[1], r10
    vmov.32 q3[1], r2
    vmov.32 q3[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[2], r1
    vmov.32 q3[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[3], r0
    vmov.32 q3[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q4, [q0, #4]
    vldrw.u32 q5, [q1, #4]
    vldrw.u32 q6, [q2, #4]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q3, #4]
    vldrw.u32 q5, [q0, #8]
    vmlaldava.s32 r4, r5, q6, q4
    vldrw.u32 q4, [q1, #8]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #8]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #8]
    vmlaldav.s32 r6, r7, q5, q4
    vldrw.u32 q4, [q0, #12]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #12]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #12]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #12]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #4]
    vldrw.u32 q4, [q0, #16]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #16]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #16]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #16]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #20]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #20]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #20]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #20]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #12]
    vldrw.u32 q4, [q0, #24]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #24]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #24]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #24]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #28]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #28]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #28]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #28]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #20]
    vldrw.u32 q4, [q0, #32]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #32]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #32]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #32]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #36]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #36]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #36]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #36]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #28]
    vldrw.u32 q4, [q0, #40]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #40]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #40]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #40]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #44]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #44]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #44]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #44]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #36]
    vldrw.u32 q4, [q0, #48]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #48]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #48]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #48]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #52]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #52]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #52]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #52]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #44]
    vldrw.u32 q4, [q0, #56]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #56]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #56]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #56]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #60]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #60]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #60]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #60]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #52]
    vldrw.u32 q4, [q0, #64]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #64]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #64]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #64]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #68]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #68]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #68]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #68]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #60]
    vldrw.u32 q4, [q0, #72]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #72]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #72]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #72]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #76]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #76]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #76]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #76]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #68]
    vldrw.u32 q4, [q0, #80]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #80]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #80]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #80]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #84]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #84]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #84]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #84]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #76]
    vldrw.u32 q4, [q0, #88]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #88]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #88]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #88]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #92]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #92]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #92]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #92]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #84]
    vldrw.u32 q4, [q0, #96]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #96]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #96]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #96]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #100]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #100]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #100]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #100]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #92]
    vldrw.u32 q4, [q0, #104]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #104]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #104]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #104]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #108]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #108]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #108]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #108]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #100]
    vldrw.u32 q4, [q0, #112]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #112]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #112]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #112]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #116]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #116]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #116]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #116]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #108]
    vldrw.u32 q4, [q0, #120]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #120]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #120]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #124]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #124]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #124]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #116]
    vldrw.u32 q4, [q0, #128]!
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #128]!
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #128]!
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q3, #128]!
    smlal r4, r5, r1, r12
    vmlaldava.s32 r6, r7, q6, q4
    vmov.32 q2[1], r10
    mul r2, r6, r3
    vmov.32 q0[1], r10
    smlal r6, r7, r2, r12
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    add sp, #128
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end_function spicule_poly_extended_product_5

function spicule_poly_row_product_7
    push {r4, r5, r6, r7, r8, r9, r10, lr}
    vpush {d8-d15}
    sub sp, #128
    sub r10, sp, #4
    vmov.i32 q0, #0
    vstrw.32 q0, [sp, #0]
    vstrw.32 q0, [sp, #16]
    vstrw.32 q0, [sp, #32]
    vstrw.32 q0, [sp, #48]
    vstrw.32 q0, [sp, #64]
    vstrw.32 q0, [sp, #80]
    vstrw.32 q0, [sp, #96]
    vstrw.32 q0, [sp, #112]
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q0[1], r10
    vmov.32 q1[1], r2
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[3], r1
    add r1, #4 * POLY_N
    vmov.32 q1[3], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[0], r1
    add r1, #4 * POLY_N
    vmov.32 q3[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[1], r1
    add r1, #4 * POLY_N
    vmov.32 q3[1], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[2], r1
    add r1, #4 * POLY_N
    vmov.32 q3[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[3], r1
    vmov.32 q3[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q4, [q0, #4]
    vldrw.u32 q5, [q1, #4]
    vldrw.u32 q6, [q2, #4]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q3, #4]
    vldrw.u32 q5, [q0, #8]
    vmlaldava.s32 r4, r5, q6, q4
    vldrw.u32 q4, [q1, #8]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #8]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #8]
    vmlaldav.s32 r6, r7, q5, q4
    vldrw.u32 q4, [q0, #12]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #12]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #12]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #12]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #4]
    vldrw.u32 q4, [q0, #16]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #16]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #16]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #16]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #20]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #20]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #20]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #20]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #12]
    vldrw.u32 q4, [q0, #24]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #24]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #24]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #24]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #28]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #28]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #28]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #28]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #20]
    vldrw.u32 q4, [q0, #32]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #32]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #32]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #32]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #36]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #36]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #36]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #36]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #28]
    vldrw.u32 q4, [q0, #40]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #40]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #40]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #40]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #44]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #44]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #44]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #44]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #36]
    vldrw.u32 q4, [q0, #48]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #48]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #48]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #48]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #52]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #52]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #52]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #52]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #44]
    vldrw.u32 q4, [q0, #56]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #56]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #56]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #56]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #60]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #60]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #60]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #60]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #52]
    vldrw.u32 q4, [q0, #64]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #64]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #64]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #64]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #68]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #68]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #68]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #68]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #60]
    vldrw.u32 q4, [q0, #72]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #72]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #72]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #72]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #76]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #76]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #76]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #76]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #68]
    vldrw.u32 q4, [q0, #80]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #80]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #80]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #80]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #84]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #84]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #84]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #84]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #76]
    vldrw.u32 q4, [q0, #88]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #88]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #88]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #88]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #92]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #92]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #92]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #92]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #84]
    vldrw.u32 q4, [q0, #96]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #96]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #96]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #96]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #100]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #100]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #100]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #100]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #92]
    vldrw.u32 q4, [q0, #104]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #104]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #104]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #104]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #108]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #108]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #108]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #108]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #100]
    vldrw.u32 q4, [q0, #112]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #112]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #112]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #112]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #116]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #116]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #116]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #116]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #108]
    vldrw.u32 q4, [q0, #120]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #120]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #120]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #124]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #124]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #124]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #116]
    vldrw.u32 q4, [q0, #128]!
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #128]!
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #128]!
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q3, #128]!
    smlal r4, r5, r1, r12
    vmlaldava.s32 r6, r7, q6, q4
    vmov.32 q0[1], r10
    mul r2, r6, r3
    smlal r6, r7, r2, r12
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    add sp, #128
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end_function spicule_poly_row_product_7

function spicule_poly_folded_product_7
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d11}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r1, #4096
    add r7, r1, #5120
    add r8, r2, #4096
    add r8, #16 * ARCH_BANK_GAP_WORDS
    load_constant r9, 0x10
    load_constant r11, 0xfc7fdfff
    load_constant r12, 0x7fe0010
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshr.u32 q1, q0, #9
    vldrw.u32 q2, [r2], #16
    vmul.i32 q3, q1, q2
    vshl.i32 q1, q1, #4
    vldrw.u32 q4, [r3], #16
    vshr.u32 q5, q4, #9
    vqrdmulh.s32 q1, q1, q2
    vsli.32 q0, q4, #9
    addw r10, r2, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q5, q2
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q2, q5, q2
    vadd.i32 q3, q3, q4
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #8 * POLY_VECTOR_STRIDE
    vshr.u32 q2, q4, #9
    vldrw.u32 q5, [r10, #-16]
    vsli.32 q0, q4, #18
    vmul.i32 q4, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    vadd.i32 q3, q3, q4
    vldrw.u32 q4, [r5], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_VECTOR_STRIDE
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q5, q4, q2
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q2, q4, q2
    vadd.i32 q3, q3, q5
    vldrw.u32 q4, [r6], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r8], #16
    vmul.i32 q5, q4, q2
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q2, q4, q2
    vadd.i32 q3, q3, q5
    vldrw.u32 q4, [r7], #16
    vadd.i32 q1, q1, q2
    addw r10, r8, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q2, [r10, #-16]
    vshl.i32 q5, q4, #4
    vqrdmulh.s32 q5, q5, q2
    vbic.i32 q0, #0xff000000
    vmul.i32 q2, q4, q2
    vadd.i32 q1, q1, q5
    addw r10, r8, #8 * POLY_VECTOR_STRIDE
    vldrw.u32 q4, [r10, #-16]
    vmul.i32 q5, q0, q4
    vadd.i32 q2, q3, q2
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q2, q2, q5
    vmla.s32 q1, q0, r9
    vldrw.u32 q0, [r1], #16
    vmul.i32 q2, q2, r11
    vshr.u32 q3, q0, #9
    vqrdmlah.s32 q1, q2, r12
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q3, q2
    vshl.i32 q3, q3, #4
    vldrw.u32 q4, [r3], #16
    vshr.u32 q5, q4, #9
    vqrdmulh.s32 q2, q3, q2
    vsli.32 q0, q4, #9
    addw r10, r2, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q4, [r4], #16
    vadd.i32 q2, q2, q3
    addw r10, r2, #8 * POLY_VECTOR_STRIDE
    vshr.u32 q3, q4, #9
    vldrw.u32 q5, [r10, #-16]
    vsli.32 q0, q4, #18
    vmul.i32 q4, q3, q5
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q5
    vadd.i32 q1, q1, q4
    vldrw.u32 q4, [r5], #16
    vadd.i32 q2, q2, q3
    addw r10, r2, #12 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q1, q1, q5
    vldrw.u32 q4, [r6], #16
    vadd.i32 q2, q2, q3
    vldrw.u32 q3, [r8], #16
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q1, q1, q5
    vldrw.u32 q4, [r7], #16
    vadd.i32 q2, q2, q3
    addw r10, r8, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vshl.i32 q5, q4, #4
    vqrdmulh.s32 q5, q5, q3
    vbic.i32 q0, #0xff000000
    vmul.i32 q3, q4, q3
    vadd.i32 q2, q2, q5
    addw r10, r8, #8 * POLY_VECTOR_STRIDE
    vldrw.u32 q4, [r10, #-16]
    vmul.i32 q5, q0, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q2, q0, r9
    vldrw.u32 q0, [r1], #16
    vmul.i32 q1, q1, r11
    vshr.u32 q3, q0, #9
    vqrdmlah.s32 q2, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q2, q2, #5
    vstrw.32 q2, [r0], #16
    vmul.i32 q2, q3, q1
    vshl.i32 q3, q3, #4
    vldrw.u32 q4, [r3], #16
    vshr.u32 q5, q4, #9
    vqrdmulh.s32 q1, q3, q1
    vsli.32 q0, q4, #9
    addw r10, r2, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vadd.i32 q2, q2, q4
    vldrw.u32 q4, [r4], #16
    vadd.i32 q1, q1, q3
    addw r10, r2, #8 * POLY_VECTOR_STRIDE
    vshr.u32 q3, q4, #9
    vldrw.u32 q5, [r10, #-16]
    vsli.32 q0, q4, #18
    vmul.i32 q4, q3, q5
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q5
    vadd.i32 q2, q2, q4
    vldrw.u32 q4, [r5], #16
    vadd.i32 q1, q1, q3
    addw r10, r2, #12 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q2, q2, q5
    vldrw.u32 q4, [r6], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q2, q2, q5
    vldrw.u32 q4, [r7], #16
    vadd.i32 q1, q1, q3
    addw r10, r8, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vshl.i32 q5, q4, #4
    vqrdmulh.s32 q5, q5, q3
    vbic.i32 q0, #0xff000000
    vmul.i32 q3, q4, q3
    vadd.i32 q1, q1, q5
    addw r10, r8, #8 * POLY_VECTOR_STRIDE
    vldrw.u32 q4, [r10, #-16]
    vmul.i32 q5, q0, q4
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q2, q2, q5
    vmla.s32 q1, q0, r9
    vldrw.u32 q0, [r1], #16
    vmul.i32 q2, q2, r11
    vshr.u32 q3, q0, #9
    vqrdmlah.s32 q1, q2, r12
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q3, q2
    vshl.i32 q3, q3, #4
    vldrw.u32 q4, [r3], #16
    vshr.u32 q5, q4, #9
    vqrdmulh.s32 q2, q3, q2
    vsli.32 q0, q4, #9
    addw r10, r2, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q4, [r4], #16
    vadd.i32 q2, q2, q3
    addw r10, r2, #8 * POLY_VECTOR_STRIDE
    vshr.u32 q3, q4, #9
    vldrw.u32 q5, [r10, #-16]
    vsli.32 q0, q4, #18
    vmul.i32 q4, q3, q5
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q5
    vadd.i32 q1, q1, q4
    vldrw.u32 q4, [r5], #16
    vadd.i32 q2, q2, q3
    addw r10, r2, #12 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q1, q1, q5
    vldrw.u32 q4, [r6], #16
    vadd.i32 q2, q2, q3
    vldrw.u32 q3, [r8], #16
    vmul.i32 q5, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vadd.i32 q1, q1, q5
    vldrw.u32 q4, [r7], #16
    vadd.i32 q2, q2, q3
    addw r10, r8, #4 * POLY_VECTOR_STRIDE
    vldrw.u32 q3, [r10, #-16]
    vshl.i32 q5, q4, #4
    vqrdmulh.s32 q5, q5, q3
    vbic.i32 q0, #0xff000000
    vmul.i32 q3, q4, q3
    vadd.i32 q2, q2, q5
    addw r10, r8, #8 * POLY_VECTOR_STRIDE
    vldrw.u32 q4, [r10, #-16]
    vmul.i32 q5, q0, q4
    vadd.i32 q1, q1, q3
    vqrdmulh.s32 q0, q0, q4
    vadd.i32 q1, q1, q5
    vmla.s32 q2, q0, r9
    vmul.i32 q0, q1, r11
    vqrdmlah.s32 q2, q0, r12
    vrshr.s32 q0, q2, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_poly_folded_product_7

function spicule_poly_extended_product_7
    push {r3, r4, r5, r6, r7, r8, r9, lr}
    vpush {d8-d15}
    subs r0, #4
    subs r1, #4
    subs r2, #4
    vmov.32 q0[0], r1
    add r1, #4 * POLY_N
    vmov.32 q1[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[1], r1
    add r1, #4 * POLY_N
    vmov.32 q1[1], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[2], r1
    add r1, #4 * POLY_N
    vmov.32 q1[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q0[3], r1
    add r1, #4 * POLY_N
    vmov.32 q1[3], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[0], r1
    add r1, #4 * POLY_N
    vmov.32 q3[0], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[1], r1
    add r1, #4 * POLY_N
    vmov.32 q3[1], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[2], r1
    vmov.32 q3[2], r2
    addw r2, r2, #4 * POLY_VECTOR_STRIDE
    vmov.32 q2[3], r0
    vmov.32 q3[3], r2
    load_constant r3, 0xfc7fdfff
    load_constant r12, 0x7fe001
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q4, [q0, #4]
    vldrw.u32 q5, [q1, #4]
    vldrw.u32 q6, [q2, #4]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q3, #4]
    vldrw.u32 q5, [q0, #8]
    vmlaldava.s32 r4, r5, q6, q4
    vldrw.u32 q4, [q1, #8]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #8]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #8]
    vmlaldav.s32 r6, r7, q5, q4
    vldrw.u32 q4, [q0, #12]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #12]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #12]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #12]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #4]
    vldrw.u32 q4, [q0, #16]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #16]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #16]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #16]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #20]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #20]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #20]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #20]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #12]
    vldrw.u32 q4, [q0, #24]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #24]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #24]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #24]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #28]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #28]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #28]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #28]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #20]
    vldrw.u32 q4, [q0, #32]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #32]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #32]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #32]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #36]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #36]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #36]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #36]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #28]
    vldrw.u32 q4, [q0, #40]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #40]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #40]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #40]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #44]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #44]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #44]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #44]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #36]
    vldrw.u32 q4, [q0, #48]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #48]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #48]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #48]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #52]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #52]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #52]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #52]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #44]
    vldrw.u32 q4, [q0, #56]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #56]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #56]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #56]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #60]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #60]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #60]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #60]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #52]
    vldrw.u32 q4, [q0, #64]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #64]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #64]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #64]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #68]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #68]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #68]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #68]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #60]
    vldrw.u32 q4, [q0, #72]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #72]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #72]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #72]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #76]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #76]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #76]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #76]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #68]
    vldrw.u32 q4, [q0, #80]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #80]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #80]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #80]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #84]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #84]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #84]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #84]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #76]
    vldrw.u32 q4, [q0, #88]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #88]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #88]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #88]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #92]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #92]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #92]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #92]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #84]
    vldrw.u32 q4, [q0, #96]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #96]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #96]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #96]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #100]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #100]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #100]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #100]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #92]
    vldrw.u32 q4, [q0, #104]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #104]
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #104]
    smlal r4, r5, r1, r12
    vldrw.u32 q7, [q3, #104]
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q0, #108]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #108]
    mul r2, r6, r3
    vldrw.u32 q6, [q2, #108]
    smlal r6, r7, r2, r12
    vldrw.u32 q7, [q3, #108]
    vmlaldav.s32 r8, r9, q4, q5
    strd r5, r7, [r0, #100]
    vldrw.u32 q4, [q0, #112]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #112]
    mul r1, r8, r3
    vldrw.u32 q6, [q2, #112]
    smlal r8, r9, r1, r12
    vldrw.u32 q7, [q3, #112]
    vmlaldav.s32 r4, r5, q4, q5
    vldrw.u32 q4, [q0, #116]
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #116]
    mul r2, r4, r3
    vldrw.u32 q6, [q2, #116]
    smlal r4, r5, r2, r12
    vldrw.u32 q7, [q3, #116]
    vmlaldav.s32 r6, r7, q4, q5
    strd r9, r5, [r0, #108]
    vldrw.u32 q4, [q0, #120]
    vmlaldava.s32 r6, r7, q6, q7
    vldrw.u32 q5, [q1, #120]
    mul r1, r6, r3
    vldrw.u32 q6, [q2, #120]
    smlal r6, r7, r1, r12
    vldrw.u32 q7, [q3, #120]
    vmlaldav.s32 r8, r9, q4, q5
    vldrw.u32 q4, [q0, #124]
    vmlaldava.s32 r8, r9, q6, q7
    vldrw.u32 q5, [q1, #124]
    mul r2, r8, r3
    vldrw.u32 q6, [q2, #124]
    smlal r8, r9, r2, r12
    vldrw.u32 q7, [q3, #124]
    vmlaldav.s32 r4, r5, q4, q5
    strd r7, r9, [r0, #116]
    vldrw.u32 q4, [q0, #128]!
    vmlaldava.s32 r4, r5, q6, q7
    vldrw.u32 q5, [q1, #128]!
    mul r1, r4, r3
    vldrw.u32 q6, [q2, #128]!
    vmlaldav.s32 r6, r7, q4, q5
    vldrw.u32 q4, [q3, #128]!
    smlal r4, r5, r1, r12
    vmlaldava.s32 r6, r7, q6, q4
    mul r2, r6, r3
    smlal r6, r7, r2, r12
    strd r5, r7, [r0, #124]
    add r0, r0, #128
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, pc}
end_function spicule_poly_extended_product_7

function spicule_poly_pointwise
    push {r3, lr}
    vpush {d8-d13}
    load_constant r2, 0x3802001
    load_constant r3, 0x7fe001
    mov r12, r0
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r12], #16
    vldrw.u32 q1, [r1], #16
    vmul.i32 q2, q0, q1
    vldrw.u32 q3, [r12], #16
    vmul.i32 q2, q2, r2
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q0, q0, q1
    vldrw.u32 q1, [r12], #16
    vqdmulh.s32 q2, q2, r3
    vldrw.u32 q5, [r1], #16
    vmul.i32 q6, q3, q4
    vhsub.s32 q0, q0, q2
    vmul.i32 q2, q6, r2
    vstrw.32 q0, [r0], #16
    vqdmulh.s32 q0, q3, q4
    vqdmulh.s32 q2, q2, r3
    vldrw.u32 q3, [r12], #16
    vmul.i32 q4, q1, q5
    vhsub.s32 q0, q0, q2
    vmul.i32 q2, q4, r2
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q1, q1, q5
    vldrw.u32 q5, [r12], #16
    vqdmulh.s32 q2, q2, r3
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q3, q4
    vhsub.s32 q1, q1, q2
    vmul.i32 q0, q0, r2
    vldrw.u32 q2, [r1], #16
    vqdmulh.s32 q3, q3, q4
    vldrw.u32 q4, [r12], #16
    vqdmulh.s32 q0, q0, r3
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q5, q2
    vhsub.s32 q0, q3, q0
    vmul.i32 q1, q1, r2
    vldrw.u32 q3, [r1], #16
    vqdmulh.s32 q2, q5, q2
    vldrw.u32 q5, [r12], #16
    vqdmulh.s32 q1, q1, r3
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q4, q3
    vhsub.s32 q1, q2, q1
    vmul.i32 q0, q0, r2
    vldrw.u32 q2, [r1], #16
    vqdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r12], #16
    vqdmulh.s32 q0, q0, r3
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q5, q2
    vhsub.s32 q0, q3, q0
    vmul.i32 q1, q1, r2
    vldrw.u32 q3, [r1], #16
    vqdmulh.s32 q2, q5, q2
    vstrw.32 q0, [r0], #16
    vqdmulh.s32 q0, q1, r3
    vmul.i32 q1, q4, q3
    vhsub.s32 q0, q2, q0
    vmul.i32 q1, q1, r2
    vstrw.32 q0, [r0], #16
    vqdmulh.s32 q0, q4, q3
    vqdmulh.s32 q1, q1, r3
    vhsub.s32 q0, q0, q1
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, pc}
end_function spicule_poly_pointwise
