/* Generated from sim/spicule/generate/helium/products.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_poly_row_product_1
    push {r11, lr}
    vpush {d8-d9}
    load_constant r3, 0x10
    load_constant r11, 0xfc7fdfff
    load_constant r12, 0x7fe0010
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #4
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, q2
    vldrw.u32 q3, [r1], #16
    vqrdmulh.s32 q1, q1, q2
    vldrw.u32 q2, [r2], #16
    vmul.i32 q0, q0, r11
    vshl.i32 q4, q3, #4
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r1], #16
    vmul.i32 q3, q3, q2
    vrshr.s32 q1, q1, #5
    vqrdmulh.s32 q2, q4, q2
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q3, r11
    vshl.i32 q3, q0, #4
    vqrdmlah.s32 q2, q1, r12
    vldrw.u32 q1, [r2], #16
    vmul.i32 q0, q0, q1
    vrshr.s32 q2, q2, #5
    vqrdmulh.s32 q1, q3, q1
    vldrw.u32 q3, [r1], #16
    vmul.i32 q0, q0, r11
    vldrw.u32 q4, [r2], #16
    vqrdmlah.s32 q1, q0, r12
    vstrw.32 q2, [r0], #16
    vrshr.s32 q0, q1, #5
    vmul.i32 q1, q3, q4
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q1, r11
    vshl.i32 q1, q3, #4
    vqrdmulh.s32 q1, q1, q4
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q1, #5
    vmul.i32 q3, q2, q0
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q3, r11
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q0, q2, q0
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q0, q0, #5
    vmul.i32 q3, q2, q1
    vstrw.32 q0, [r0], #16
    vmul.i32 q0, q3, r11
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q1, q2, q1
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q1, q0, r12
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q1, #5
    vmul.i32 q3, q2, q0
    vstrw.32 q1, [r0], #16
    vmul.i32 q1, q3, r11
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q0, q2, q0
    vldrw.u32 q2, [r1], #16
    vqrdmlah.s32 q0, q1, r12
    vldrw.u32 q1, [r2], #16
    vmul.i32 q3, q2, q1
    vshl.i32 q2, q2, #4
    vqrdmulh.s32 q1, q2, q1
    vrshr.s32 q0, q0, #5
    vmul.i32 q2, q3, r11
    vstrw.32 q0, [r0], #16
    vqrdmlah.s32 q1, q2, r12
    vrshr.s32 q0, q1, #5
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d9}
    pop {r11, pc}
end_function spicule_poly_row_product_1
