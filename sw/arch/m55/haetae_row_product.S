/* Generated from sim/spicule/generate/helium/products.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "arch/poly.h"

function spicule_haetae_row_product_3
    push {r4, r5, r6, r7, r11, lr}
    vpush {d8-d13}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r2, #1024
    add r6, r2, #2048
    load_constant r7, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r5], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r7
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vldrw.u32 q5, [r4], #16
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q3, [r6], #16
    vmul.i32 q6, q5, q3
    vadd.i32 q0, q2, q0
    vqrdmulh.s32 q2, q5, q3
    vadd.i32 q1, q1, q4
    vmla.s32 q0, q2, r7
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r4, r5, r6, r7, r11, pc}
end_function spicule_haetae_row_product_3

function spicule_haetae_extended_product_3
    push {r3, r4, r5, r6, r7, r8, r11, lr}
    vpush {d8-d13}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r2, #1024
    add r6, r2, #2048
    add r7, r2, #3072
    load_constant r8, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r5], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r0]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r5], #16
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    vldrw.u32 q2, [r6], #16
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vldrw.u32 q5, [r0]
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r7], #16
    vmul.i32 q6, q5, q3
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q5, q3
    vadd.i32 q1, q1, q4
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r4, r5, r6, r7, r8, r11, pc}
end_function spicule_haetae_extended_product_3

function spicule_haetae_row_product_5
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    vpush {d8-d13}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r1, #4096
    add r7, r2, #4096
    load_constant r8, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    vqrdmulh.s32 q1, q1, q2
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q0, q0, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q0, q0, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q0, q0, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q5
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q1, q1, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r3], #16
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q1, q2, q1
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r6], #16
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vmul.i32 q5, q3, q2
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q0, q0, q5
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q3, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r3], #16
    vrshr.s32 q1, q1, #5
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vmul.i32 q4, q0, q3
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q3
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r4], #16
    vadd.i32 q0, q2, q0
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q2, q3, q2
    vadd.i32 q1, q1, q4
    vldrw.u32 q3, [r5], #16
    vadd.i32 q0, q0, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vmul.i32 q4, q3, q2
    vshl.i32 q3, q3, #4
    vldrw.u32 q5, [r6], #16
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r7], #16
    vmul.i32 q6, q5, q3
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q5, q3
    vadd.i32 q1, q1, q4
    vmla.s32 q0, q2, r8
    vadd.i32 q1, q1, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r4, r5, r6, r7, r8, r10, r11, pc}
end_function spicule_haetae_row_product_5

function spicule_haetae_extended_product_5
    push {r4, r5, r6, r7, r8, r10, r11, lr}
    vpush {d8-d15}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r1, #4096
    add r7, r2, #4096
    load_constant r8, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q4, [r10, #-16]
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r4], #16
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vmul.i32 q6, q3, q4
    vldrw.u32 q7, [r5], #16
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q4
    vldrw.u32 q4, [r6], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r7], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r0]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q7, q5
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q5, q7, q5
    vldrw.u32 q7, [r1], #16
    vadd.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r3], #16
    vadd.i32 q1, q1, q3
    addw r10, r7, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q3
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r10, #-16]
    vmla.s32 q1, q2, r8
    vldrw.u32 q2, [r4], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q0, q0, r11
    vshl.i32 q6, q7, #4
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r5], #16
    vrshr.s32 q1, q1, #5
    vmul.i32 q7, q7, q5
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q1, q6, q5
    vshl.i32 q5, q4, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q4, q4, q3
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r7], #16
    vadd.i32 q4, q7, q4
    vmul.i32 q7, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r0]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q0, q5
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q5
    vldrw.u32 q5, [r1], #16
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r2], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q6, q3
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q6, [r3], #16
    vadd.i32 q0, q0, q3
    addw r10, r7, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q2, q3
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r10, #-16]
    vmla.s32 q0, q2, r8
    vldrw.u32 q2, [r4], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q4, q4, r11
    vshl.i32 q7, q5, #4
    vqrdmlah.s32 q0, q4, r12
    vldrw.u32 q4, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q5, q5, q1
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q7, q1
    vshl.i32 q1, q6, #4
    vldrw.u32 q7, [r6], #16
    vmul.i32 q6, q6, q3
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r7], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r0]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r1], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r2], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q7, q1
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q1, q7, q1
    vldrw.u32 q7, [r3], #16
    vadd.i32 q0, q0, q1
    addw r10, r7, #4 * POLY_N
    vldrw.u32 q1, [r10, #-16]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q2, q1
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q1, q2, q1
    vldrw.u32 q2, [r10, #-16]
    vmla.s32 q0, q1, r8
    vldrw.u32 q1, [r4], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q5, q5, r11
    vshl.i32 q6, q4, #4
    vqrdmlah.s32 q0, q5, r12
    vldrw.u32 q5, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q4, q4, q3
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q6, q3
    vshl.i32 q3, q7, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q7, q7, q2
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    addw r10, r7, #4 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q0, q0, q3
    vmul.i32 q3, q6, q2
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q2, q6, q2
    vadd.i32 q4, q4, q7
    vmul.i32 q6, q1, q5
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q1, q1, q5
    vadd.i32 q2, q4, q3
    vmla.s32 q0, q1, r8
    vadd.i32 q1, q2, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, r10, r11, pc}
end_function spicule_haetae_extended_product_5

function spicule_haetae_row_product_6
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r1, #4096
    add r7, r1, #5120
    add r8, r2, #4096
    load_constant r9, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q4, [r10, #-16]
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r4], #16
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vmul.i32 q6, q3, q4
    vldrw.u32 q7, [r5], #16
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q4
    vldrw.u32 q4, [r6], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q7, q5
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q5, q7, q5
    vldrw.u32 q7, [r1], #16
    vadd.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r3], #16
    vadd.i32 q1, q1, q3
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q3
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r10, #-16]
    vmla.s32 q1, q2, r9
    vldrw.u32 q2, [r4], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q0, q0, r11
    vshl.i32 q6, q7, #4
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r5], #16
    vrshr.s32 q1, q1, #5
    vmul.i32 q7, q7, q5
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q1, q6, q5
    vshl.i32 q5, q4, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q4, q4, q3
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q4, q7, q4
    vmul.i32 q7, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r7], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q0, q5
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q5
    vldrw.u32 q5, [r1], #16
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r2], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q6, q3
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q6, [r3], #16
    vadd.i32 q0, q0, q3
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q2, q3
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r10, #-16]
    vmla.s32 q0, q2, r9
    vldrw.u32 q2, [r4], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q4, q4, r11
    vshl.i32 q7, q5, #4
    vqrdmlah.s32 q0, q4, r12
    vldrw.u32 q4, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q5, q5, q1
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q7, q1
    vshl.i32 q1, q6, #4
    vldrw.u32 q7, [r6], #16
    vmul.i32 q6, q6, q3
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r8], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q2, q3
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q3
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r7], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r1], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r2], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q7, q1
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q1, q7, q1
    vldrw.u32 q7, [r3], #16
    vadd.i32 q0, q0, q1
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q1, [r10, #-16]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q2, q1
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q1, q2, q1
    vldrw.u32 q2, [r10, #-16]
    vmla.s32 q0, q1, r9
    vldrw.u32 q1, [r4], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q5, q5, r11
    vshl.i32 q6, q4, #4
    vqrdmlah.s32 q0, q5, r12
    vldrw.u32 q5, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q4, q4, q3
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q6, q3
    vshl.i32 q3, q7, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q7, q7, q2
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r8], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r7], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q5, q3
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q3, q5, q3
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q0, q0, q3
    vmul.i32 q3, q6, q2
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q2, q6, q2
    vadd.i32 q4, q4, q7
    vmul.i32 q6, q1, q5
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q1, q1, q5
    vadd.i32 q2, q4, q3
    vmla.s32 q0, q1, r9
    vadd.i32 q1, q2, q6
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_row_product_6

function spicule_haetae_extended_product_6
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    add r3, r1, #1024
    add r4, r1, #2048
    add r5, r1, #3072
    add r6, r1, #4096
    add r7, r1, #5120
    add r8, r2, #4096
    load_constant r9, 0x10
    load_constant r11, 0xc7f0fbff
    load_constant r12, 0xfc010
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r3], #16
    addw r10, r2, #4 * POLY_N
    vldrw.u32 q4, [r10, #-16]
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r4], #16
    addw r10, r2, #8 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vmul.i32 q6, q3, q4
    vldrw.u32 q7, [r5], #16
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q4
    vldrw.u32 q4, [r6], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    vldrw.u32 q5, [r7], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q7, q2
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q2, q7, q2
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q7, [r10, #-16]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r0]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q4, q3
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q4, [r1], #16
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r2], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q5, q7
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q5, q5, q7
    vldrw.u32 q7, [r3], #16
    vadd.i32 q1, q1, q5
    addw r10, r8, #8 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q0, q0, q6
    vmul.i32 q6, q2, q5
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q2, q2, q5
    vldrw.u32 q5, [r10, #-16]
    vmla.s32 q1, q2, r9
    vldrw.u32 q2, [r4], #16
    vadd.i32 q0, q0, q6
    vmul.i32 q0, q0, r11
    vshl.i32 q6, q4, #4
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r5], #16
    vrshr.s32 q1, q1, #5
    vmul.i32 q4, q4, q3
    vstrw.32 q1, [r0], #16
    vqrdmulh.s32 q1, q6, q3
    vshl.i32 q3, q7, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q7, q7, q5
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q3, q3, q5
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q2, q5
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q2, q2, q5
    vldrw.u32 q5, [r7], #16
    vadd.i32 q1, q1, q2
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q0, q2
    vshl.i32 q0, q0, #4
    vqrdmulh.s32 q0, q0, q2
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q6, q3
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q6, [r1], #16
    vadd.i32 q0, q0, q3
    vldrw.u32 q3, [r2], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q5, q2
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q2, q5, q2
    vldrw.u32 q5, [r3], #16
    vadd.i32 q0, q0, q2
    addw r10, r8, #8 * POLY_N
    vldrw.u32 q2, [r10, #-16]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q1, q2
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r10, #-16]
    vmla.s32 q0, q1, r9
    vldrw.u32 q1, [r4], #16
    vadd.i32 q4, q4, q7
    vmul.i32 q4, q4, r11
    vshl.i32 q7, q6, #4
    vqrdmlah.s32 q0, q4, r12
    vldrw.u32 q4, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q6, q6, q3
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q7, q3
    vshl.i32 q3, q5, #4
    vldrw.u32 q7, [r6], #16
    vmul.i32 q5, q5, q2
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q2, q3, q2
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r8], #16
    vadd.i32 q5, q6, q5
    vmul.i32 q6, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r7], #16
    vadd.i32 q0, q0, q1
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q1, [r10, #-16]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q4, q1
    vshl.i32 q4, q4, #4
    vqrdmulh.s32 q1, q4, q1
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q4, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q7, q2
    vshl.i32 q7, q7, #4
    vqrdmulh.s32 q2, q7, q2
    vldrw.u32 q7, [r1], #16
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r2], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q3, q4
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q4
    vldrw.u32 q4, [r3], #16
    vadd.i32 q0, q0, q3
    addw r10, r8, #8 * POLY_N
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q5, q5, q6
    vmul.i32 q6, q1, q3
    addw r10, r2, #4 * POLY_N
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r10, #-16]
    vmla.s32 q0, q1, r9
    vldrw.u32 q1, [r4], #16
    vadd.i32 q5, q5, q6
    vmul.i32 q5, q5, r11
    vshl.i32 q6, q7, #4
    vqrdmlah.s32 q0, q5, r12
    vldrw.u32 q5, [r5], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q7, q7, q2
    vstrw.32 q0, [r0], #16
    vqrdmulh.s32 q0, q6, q2
    vshl.i32 q2, q4, #4
    vldrw.u32 q6, [r6], #16
    vmul.i32 q4, q4, q3
    addw r10, r2, #8 * POLY_N
    vqrdmulh.s32 q2, q2, q3
    vldrw.u32 q3, [r10, #-16]
    vadd.i32 q0, q0, q2
    vldrw.u32 q2, [r8], #16
    vadd.i32 q4, q7, q4
    vmul.i32 q7, q1, q3
    vshl.i32 q1, q1, #4
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q3, [r7], #16
    vadd.i32 q0, q0, q1
    addw r10, r2, #12 * POLY_N
    vldrw.u32 q1, [r10, #-16]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q5, q1
    vshl.i32 q5, q5, #4
    vqrdmulh.s32 q1, q5, q1
    addw r10, r8, #4 * POLY_N
    vldrw.u32 q5, [r10, #-16]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0]
    vadd.i32 q4, q4, q7
    vmul.i32 q7, q6, q2
    vshl.i32 q6, q6, #4
    vqrdmulh.s32 q2, q6, q2
    addw r10, r8, #8 * POLY_N
    vldrw.u32 q6, [r10, #-16]
    vadd.i32 q0, q0, q2
    vmul.i32 q2, q3, q5
    vshl.i32 q3, q3, #4
    vqrdmulh.s32 q3, q3, q5
    vadd.i32 q4, q4, q7
    vmul.i32 q5, q1, q6
    vadd.i32 q0, q0, q3
    vqrdmulh.s32 q1, q1, q6
    vadd.i32 q2, q4, q2
    vmla.s32 q0, q1, r9
    vadd.i32 q1, q2, q5
    vmul.i32 q1, q1, r11
    vqrdmlah.s32 q0, q1, r12
    vrshr.s32 q0, q0, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_extended_product_6
