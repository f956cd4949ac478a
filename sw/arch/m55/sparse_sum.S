/* Generated from sim/spicule/generate/helium/sparse.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_sparse_sum_1
    push {r5, r8, r9, r10, r11, lr}
    vpush {d8-d9}
    add r10, r0, #384
    add r9, r1, #384
    mov r8, r2
    mov r5, r3
    mov r11, #1
    mov r1, #32768
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r8, #0]
    vmovlb.u8 q1, q0
    vldrw.u32 q2, [r9, #128]
    vmovlt.u8 q0, q0
    vldrw.u32 q3, [r9, #-384]
    vadd.i32 q2, q2, r5
    vqdmlah.s32 q2, q1, r1
    vldrw.u32 q4, [r9, #384]
    vadd.i32 q3, q3, r5
    vstrw.32 q2, [r10, #128]
    vmovlb.u16 q1, q1
    vmla.s32 q3, q1, r11
    vstrw.32 q3, [r10, #-384]
    vadd.i32 q1, q4, r5
    vqdmlah.s32 q1, q0, r1
    vldrw.u32 q2, [r9, #-128]
    vadd.i32 q2, q2, r5
    vstrw.32 q1, [r10, #384]
    vmovlb.u16 q0, q0
    vmla.s32 q2, q0, r11
    vldrw.u32 q0, [r8, #32]
    vmovlb.u8 q1, q0
    vldrw.u32 q3, [r9, #144]
    vmovlt.u8 q0, q0
    vstrw.32 q2, [r10, #-128]
    vadd.i32 q2, q3, r5
    vqdmlah.s32 q2, q1, r1
    vldrw.u32 q3, [r9, #-368]
    vadd.i32 q3, q3, r5
    vldrw.u32 q4, [r9, #400]
    vmovlb.u16 q1, q1
    vstrw.32 q2, [r10, #144]
    vmla.s32 q3, q1, r11
    vstrw.32 q3, [r10, #-368]
    vadd.i32 q1, q4, r5
    vqdmlah.s32 q1, q0, r1
    vldrw.u32 q2, [r9, #-112]
    vadd.i32 q2, q2, r5
    vstrw.32 q1, [r10, #400]
    vmovlb.u16 q0, q0
    vmla.s32 q2, q0, r11
    vstrw.32 q2, [r10, #-112]
    add r8, r8, #64
    add r9, r9, #32
    add r10, r10, #32
    le lr, 1b
    vpop {d8-d9}
    pop {r5, r8, r9, r10, r11, pc}
end_function spicule_sparse_sum_1

function spicule_sparse_sum_2
    push {r5, r8, r9, r10, r11, lr}
    vpush {d8-d11}
    add r10, r0, #384
    add r9, r1, #384
    mov r8, r2
    mov r5, r3
    mov r11, #1
    mov r1, #32768
    mov lr, #8
    .p2align 2
1:
    vmov.i32 q0, #1
    vldrw.u32 q1, [r8, #0]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r8, #32]
    vmovlb.u8 q4, q3
    vldrw.u32 q5, [r9, #128]
    vadd.i16 q2, q2, q4
    vldrw.u32 q4, [r9, #-384]
    vadd.i32 q5, q5, r5
    vqdmlah.s32 q5, q2, r1
    vmovlt.u8 q1, q1
    vstrw.32 q5, [r10, #128]
    vmovlt.u8 q3, q3
    vmla.s32 q4, q0, r5
    vadd.i16 q1, q1, q3
    vldrw.u32 q3, [r9, #384]
    vmovlb.u16 q2, q2
    vldrw.u32 q5, [r9, #-128]
    vmla.s32 q4, q2, r11
    vstrw.32 q4, [r10, #-384]
    vadd.i32 q2, q3, r5
    vqdmlah.s32 q2, q1, r1
    vstrw.32 q2, [r10, #384]
    vmla.s32 q5, q0, r5
    vmovlb.u16 q1, q1
    vmla.s32 q5, q1, r11
    vldrw.u32 q1, [r8, #64]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r8, #96]
    vmovlb.u8 q4, q3
    vstrw.32 q5, [r10, #-128]
    vadd.i16 q2, q2, q4
    add r8, r8, #128
    vmovlt.u8 q1, q1
    vldrw.u32 q4, [r9, #144]
    vmovlt.u8 q3, q3
    vldrw.u32 q5, [r9, #-368]
    vadd.i32 q4, q4, r5
    vqdmlah.s32 q4, q2, r1
    vstrw.32 q4, [r10, #144]
    vmla.s32 q5, q0, r5
    vadd.i16 q1, q1, q3
    vldrw.u32 q3, [r9, #400]
    vmovlb.u16 q2, q2
    vldrw.u32 q4, [r9, #-112]
    vmla.s32 q5, q2, r11
    vstrw.32 q5, [r10, #-368]
    vadd.i32 q2, q3, r5
    vqdmlah.s32 q2, q1, r1
    vstrw.32 q2, [r10, #400]
    vmla.s32 q4, q0, r5
    vmovlb.u16 q0, q1
    vmla.s32 q4, q0, r11
    vstrw.32 q4, [r10, #-112]
    add r9, r9, #32
    add r10, r10, #32
    le lr, 1b
    vpop {d8-d11}
    pop {r5, r8, r9, r10, r11, pc}
end_function spicule_sparse_sum_2
