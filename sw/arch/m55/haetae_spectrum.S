/* Generated from sim/spicule/generate/helium/spectrum.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_haetae_spectrum_add
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    sub sp, #32
    load_address r3, .Lroots
    add r4, r0, #0
    add r5, r0, #4
    add r6, r0, #8
    add r7, r0, #12
    add r8, r4, #1024
    add r9, r5, #1024
    add r10, r6, #1024
    add r11, r7, #1024
    add r2, r1, #512
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1, #0]
    vldrw.u32 q1, [r3], #16
    vmul.i32 q2, q0, q1
    vldrw.u32 q3, [r3], #16
    vmul.i32 q0, q0, q3
    vldrw.u32 q4, [r2, #0]
    vmul.i32 q3, q4, q3
    vldrw.u32 q5, [r1, #256]
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r3], #16
    vadd.i32 q2, q2, q3
    vmul.i32 q3, q5, q7
    vstrw.32 q6, [sp, #0]
    vmul.i32 q1, q4, q1
    vadd.i32 q4, q0, q1
    vldrw.u32 q6, [r3], #16
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q5, [r2, #256]
    vmul.i32 q7, q5, q7
    vstrw.32 q4, [sp, #16]
    vsub.i32 q4, q1, q7
    vmul.i32 q5, q5, q6
    vadd.i32 q1, q1, q7
    add r1, r1, #16
    vadd.i32 q6, q3, q5
    vldrw.u32 q7, [r3], #16
    vsub.i32 q3, q3, q5
    add r2, r2, #16
    vadd.i32 q5, q2, q6
    vstrw.32 q5, [r4, q7]
    vsub.i32 q5, q0, q4
    vstrw.32 q5, [r10, q7]
    vadd.i32 q0, q0, q4
    vstrw.32 q0, [r8, q7]
    vsub.i32 q0, q2, q6
    vldrw.u32 q2, [sp]
    vadd.i32 q4, q2, q1
    vldrw.u32 q5, [sp, #16]
    vadd.i32 q6, q5, q3
    vstrw.32 q0, [r6, q7]
    vsub.i32 q0, q5, q3
    vstrw.32 q6, [r11, q7]
    vsub.i32 q1, q2, q1
    vstrw.32 q1, [r7, q7]
    vstrw.32 q4, [r5, q7]
    vstrw.32 q0, [r9, q7]
    le lr, 1b
    add r0, #256
    add r1, r0, #1024
    add r2, r1, #1024
    load_constant r4, 0x10000
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #-240]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #-240]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-256]
    vqrdmulh.s32 q0, q4, q0
    vldrw.u32 q4, [r3, #0]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-208]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-240]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-256]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-208]
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q6, [r0, #-224]
    vsub.i32 q2, q2, q3
    vstrw.32 q0, [r1, #-240]
    vadd.i32 q0, q6, q2
    vstrw.32 q0, [r0, #-224]
    vqrdmulh.s32 q0, q5, q4
    vsub.i32 q2, q6, q2
    vldrw.u32 q3, [r1, #-224]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r3, #0]
    vadd.i32 q4, q3, q0
    vstrw.32 q2, [r0, #-208]
    vsub.i32 q0, q3, q0
    vstrw.32 q4, [r1, #-224]
    vstrw.32 q0, [r1, #-208]
    vldrw.u32 q0, [r0, #-176]
    vqrdmulh.s32 q2, q0, q1
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #-176]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-192]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-192]
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q4, [r3, #0]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #-144]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-192]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-176]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-192]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-144]
    vqrdmulh.s32 q3, q5, q3
    vstrw.32 q0, [r1, #-176]
    vsub.i32 q0, q2, q3
    vqrdmulh.s32 q2, q5, q4
    vldrw.u32 q3, [r0, #-160]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r1, #-160]
    vadd.i32 q4, q3, q0
    vstrw.32 q4, [r0, #-160]
    vsub.i32 q0, q3, q0
    vstrw.32 q0, [r0, #-144]
    vadd.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-160]
    vsub.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-144]
    add r0, r0, #128
    add r1, r1, #128
    le lr, 1b
    sub r0, #1024
    sub r1, #1024
    add r3, #32
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #-224]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #-224]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-256]
    vqrdmulh.s32 q0, q4, q0
    vldrw.u32 q4, [r3, #32]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-208]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-224]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-256]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #48]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-208]
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q6, [r0, #-240]
    vsub.i32 q2, q2, q3
    vstrw.32 q0, [r1, #-224]
    vadd.i32 q0, q6, q2
    vstrw.32 q0, [r0, #-240]
    vqrdmulh.s32 q0, q5, q4
    vsub.i32 q2, q6, q2
    vldrw.u32 q3, [r1, #-240]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r3, #0]
    vadd.i32 q4, q3, q0
    vstrw.32 q2, [r0, #-208]
    vsub.i32 q0, q3, q0
    vstrw.32 q4, [r1, #-240]
    vstrw.32 q0, [r1, #-208]
    vldrw.u32 q0, [r0, #-160]
    vqrdmulh.s32 q2, q0, q1
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #-160]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-192]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-192]
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q4, [r3, #32]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #-144]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-192]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-160]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-192]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #48]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-144]
    vqrdmulh.s32 q3, q5, q3
    vstrw.32 q0, [r1, #-160]
    vsub.i32 q0, q2, q3
    vqrdmulh.s32 q2, q5, q4
    vldrw.u32 q3, [r0, #-176]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r1, #-176]
    vadd.i32 q4, q3, q0
    vstrw.32 q4, [r0, #-176]
    vsub.i32 q0, q3, q0
    vstrw.32 q0, [r0, #-144]
    vadd.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-176]
    vsub.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-144]
    add r0, r0, #128
    add r1, r1, #128
    le lr, 1b
    sub r0, #1024
    sub r1, #1024
    add r3, #64
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #-192]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #-192]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-256]
    vqrdmulh.s32 q0, q4, q0
    vldrw.u32 q4, [r3, #32]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-176]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-192]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-256]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #48]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-176]
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q6, [r0, #-240]
    vsub.i32 q2, q2, q3
    vstrw.32 q0, [r1, #-192]
    vadd.i32 q0, q6, q2
    vstrw.32 q0, [r0, #-240]
    vqrdmulh.s32 q0, q5, q4
    vsub.i32 q2, q6, q2
    vldrw.u32 q3, [r1, #-240]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r3, #64]
    vadd.i32 q4, q3, q0
    vstrw.32 q2, [r0, #-176]
    vsub.i32 q0, q3, q0
    vstrw.32 q4, [r1, #-240]
    vstrw.32 q0, [r1, #-176]
    vldrw.u32 q0, [r0, #-160]
    vqrdmulh.s32 q2, q0, q1
    vldrw.u32 q3, [r3, #80]
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #-160]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-224]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-224]
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q4, [r3, #96]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #-144]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-224]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-160]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-224]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #112]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-144]
    vqrdmulh.s32 q3, q5, q3
    vstrw.32 q0, [r1, #-160]
    vsub.i32 q0, q2, q3
    vqrdmulh.s32 q2, q5, q4
    vldrw.u32 q3, [r0, #-208]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r1, #-208]
    vadd.i32 q4, q3, q0
    vstrw.32 q4, [r0, #-208]
    vsub.i32 q0, q3, q0
    vstrw.32 q0, [r0, #-144]
    vadd.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-208]
    vsub.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-144]
    add r0, r0, #128
    add r1, r1, #128
    le lr, 1b
    sub r0, #1024
    sub r1, #1024
    add r3, #128
    mov r5, #4
2:
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #-128]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #-128]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-256]
    vqrdmulh.s32 q0, q4, q0
    vldrw.u32 q4, [r3, #32]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-112]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-128]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-256]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #48]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-112]
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q6, [r0, #-240]
    vsub.i32 q2, q2, q3
    vstrw.32 q0, [r1, #-128]
    vadd.i32 q0, q6, q2
    vstrw.32 q0, [r0, #-240]
    vqrdmulh.s32 q0, q5, q4
    vsub.i32 q2, q6, q2
    vldrw.u32 q3, [r1, #-240]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r3, #64]
    vadd.i32 q4, q3, q0
    vstrw.32 q2, [r0, #-112]
    vsub.i32 q0, q3, q0
    vstrw.32 q4, [r1, #-240]
    vstrw.32 q0, [r1, #-112]
    vldrw.u32 q0, [r0, #-96]
    vqrdmulh.s32 q2, q0, q1
    vldrw.u32 q3, [r3, #80]
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #-96]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-224]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-224]
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q4, [r3, #96]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #-80]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-224]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #-96]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-224]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #112]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #-80]
    vqrdmulh.s32 q3, q5, q3
    vstrw.32 q0, [r1, #-96]
    vsub.i32 q0, q2, q3
    vqrdmulh.s32 q2, q5, q4
    vldrw.u32 q3, [r0, #-208]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r1, #-208]
    vadd.i32 q4, q3, q0
    vstrw.32 q4, [r0, #-208]
    vsub.i32 q0, q3, q0
    vstrw.32 q0, [r0, #-80]
    vadd.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-208]
    vsub.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-80]
    add r0, r0, #64
    add r1, r1, #64
    add r3, r3, #128
    le lr, 1b
    add r0, #128
    add r1, #128
    sub r3, #256
    subs r5, #1
    bne 2b
    sub r0, #1024
    sub r1, #1024
    add r3, #256
    mov r5, #2
2:
    mov lr, #4
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #0]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #0]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-256]
    vqrdmulh.s32 q0, q4, q0
    vldrw.u32 q4, [r3, #32]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #16]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-256]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #0]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-256]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #48]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #16]
    vqrdmulh.s32 q3, q5, q3
    vldrw.u32 q6, [r0, #-240]
    vsub.i32 q2, q2, q3
    vstrw.32 q0, [r1, #0]
    vadd.i32 q0, q6, q2
    vstrw.32 q0, [r0, #-240]
    vqrdmulh.s32 q0, q5, q4
    vsub.i32 q2, q6, q2
    vldrw.u32 q3, [r1, #-240]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r3, #64]
    vadd.i32 q4, q3, q0
    vstrw.32 q2, [r0, #16]
    vsub.i32 q0, q3, q0
    vstrw.32 q4, [r1, #-240]
    vstrw.32 q0, [r1, #16]
    vldrw.u32 q0, [r0, #32]
    vqrdmulh.s32 q2, q0, q1
    vldrw.u32 q3, [r3, #80]
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #32]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-224]
    vsub.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-224]
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q4, [r3, #96]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #48]
    vadd.i32 q6, q5, q2
    vstrw.32 q6, [r0, #-224]
    vsub.i32 q2, q5, q2
    vstrw.32 q2, [r0, #32]
    vadd.i32 q2, q3, q0
    vstrw.32 q2, [r1, #-224]
    vsub.i32 q0, q3, q0
    vqrdmulh.s32 q2, q1, q4
    vldrw.u32 q3, [r3, #112]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q5, [r1, #48]
    vqrdmulh.s32 q3, q5, q3
    vstrw.32 q0, [r1, #32]
    vsub.i32 q0, q2, q3
    vqrdmulh.s32 q2, q5, q4
    vldrw.u32 q3, [r0, #-208]
    vadd.i32 q1, q1, q2
    vldrw.u32 q2, [r1, #-208]
    vadd.i32 q4, q3, q0
    vstrw.32 q4, [r0, #-208]
    vsub.i32 q0, q3, q0
    vstrw.32 q0, [r0, #48]
    vadd.i32 q0, q2, q1
    vstrw.32 q0, [r1, #-208]
    vsub.i32 q0, q2, q1
    vstrw.32 q0, [r1, #48]
    add r0, r0, #64
    add r1, r1, #64
    add r3, r3, #128
    le lr, 1b
    add r0, #256
    add r1, #256
    sub r3, #512
    subs r5, #1
    bne 2b
    sub r0, #1024
    sub r1, #1024
    add r3, #512
    mov r5, #1
2:
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r3, #0]
    vldrw.u32 q1, [r0, #256]
    vqrdmulh.s32 q2, q1, q0
    vldrw.u32 q3, [r3, #16]
    vqrdmulh.s32 q1, q1, q3
    vldrw.u32 q4, [r1, #256]
    vqrdmulh.s32 q3, q4, q3
    vldrw.u32 q5, [r0, #-256]
    vsub.i32 q2, q2, q3
    vqrdmulh.s32 q0, q4, q0
    vadd.i32 q3, q5, q2
    vldrw.u32 q4, [r2, #-256]
    vadd.i32 q0, q1, q0
    vmul.i32 q1, q3, q3
    vsub.i32 q2, q5, q2
    vldrw.u32 q5, [r2, #256]
    vrshr.u32 q1, q1, #16
    vmul.i32 q6, q2, q2
    vadd.i32 q1, q4, q1
    vmulh.s32 q3, q3, q3
    vrshr.u32 q4, q6, #16
    vmla.s32 q1, q3, r4
    vadd.i32 q3, q5, q4
    vmulh.s32 q2, q2, q2
    vldrw.u32 q4, [r1, #-256]
    vadd.i32 q5, q4, q0
    vmul.i32 q6, q5, q5
    vsub.i32 q0, q4, q0
    vmla.s32 q3, q2, r4
    vrshr.u32 q2, q6, #16
    vmul.i32 q4, q0, q0
    vadd.i32 q1, q1, q2
    vmulh.s32 q2, q5, q5
    vrshr.u32 q4, q4, #16
    vmla.s32 q1, q2, r4
    vadd.i32 q2, q3, q4
    vmulh.s32 q0, q0, q0
    vldrw.u32 q3, [r3, #32]
    vmla.s32 q2, q0, r4
    vldrw.u32 q0, [r0, #272]
    vqrdmulh.s32 q4, q0, q3
    vldrw.u32 q5, [r3, #48]
    vqrdmulh.s32 q0, q0, q5
    vldrw.u32 q6, [r1, #272]
    vqrdmulh.s32 q5, q6, q5
    vstrw.32 q1, [r2, #-256]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q4, [r0, #-240]
    vadd.i32 q0, q0, q3
    vstrw.32 q2, [r2, #256]
    vadd.i32 q2, q4, q1
    vmul.i32 q3, q2, q2
    vldrw.u32 q5, [r2, #-240]
    vrshr.u32 q3, q3, #16
    vldrw.u32 q6, [r2, #272]
    vsub.i32 q1, q4, q1
    vmul.i32 q4, q1, q1
    vadd.i32 q3, q5, q3
    vmulh.s32 q2, q2, q2
    vrshr.u32 q4, q4, #16
    vmla.s32 q3, q2, r4
    vadd.i32 q2, q6, q4
    vmulh.s32 q1, q1, q1
    vldrw.u32 q4, [r1, #-240]
    vadd.i32 q5, q4, q0
    vmul.i32 q6, q5, q5
    vsub.i32 q0, q4, q0
    vmla.s32 q2, q1, r4
    vrshr.u32 q1, q6, #16
    vmul.i32 q4, q0, q0
    vadd.i32 q1, q3, q1
    vmulh.s32 q3, q5, q5
    vrshr.u32 q4, q4, #16
    vmla.s32 q1, q3, r4
    vadd.i32 q2, q2, q4
    vmulh.s32 q0, q0, q0
    vldrw.u32 q3, [r3, #64]
    vmla.s32 q2, q0, r4
    vldrw.u32 q0, [r0, #288]
    vqrdmulh.s32 q4, q0, q3
    vldrw.u32 q5, [r3, #80]
    vqrdmulh.s32 q0, q0, q5
    vldrw.u32 q6, [r1, #288]
    vqrdmulh.s32 q5, q6, q5
    vstrw.32 q1, [r2, #-240]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q4, [r0, #-224]
    vadd.i32 q0, q0, q3
    vstrw.32 q2, [r2, #272]
    vadd.i32 q2, q4, q1
    vmul.i32 q3, q2, q2
    vldrw.u32 q5, [r2, #-224]
    vrshr.u32 q3, q3, #16
    vldrw.u32 q6, [r2, #288]
    vsub.i32 q1, q4, q1
    vmul.i32 q4, q1, q1
    vadd.i32 q3, q5, q3
    vmulh.s32 q2, q2, q2
    vrshr.u32 q4, q4, #16
    vmla.s32 q3, q2, r4
    vadd.i32 q2, q6, q4
    vmulh.s32 q1, q1, q1
    vldrw.u32 q4, [r1, #-224]
    vadd.i32 q5, q4, q0
    vmul.i32 q6, q5, q5
    vsub.i32 q0, q4, q0
    vmla.s32 q2, q1, r4
    vrshr.u32 q1, q6, #16
    vmul.i32 q4, q0, q0
    vadd.i32 q1, q3, q1
    vmulh.s32 q3, q5, q5
    vrshr.u32 q4, q4, #16
    vmla.s32 q1, q3, r4
    vadd.i32 q2, q2, q4
    vmulh.s32 q0, q0, q0
    vldrw.u32 q3, [r3, #96]
    vmla.s32 q2, q0, r4
    vldrw.u32 q0, [r0, #304]
    vqrdmulh.s32 q4, q0, q3
    vldrw.u32 q5, [r3, #112]
    vqrdmulh.s32 q0, q0, q5
    vldrw.u32 q6, [r1, #304]
    vqrdmulh.s32 q5, q6, q5
    vstrw.32 q1, [r2, #-224]
    vsub.i32 q1, q4, q5
    vqrdmulh.s32 q3, q6, q3
    vldrw.u32 q4, [r0, #-208]
    vadd.i32 q0, q0, q3
    vstrw.32 q2, [r2, #288]
    vadd.i32 q2, q4, q1
    vmul.i32 q3, q2, q2
    vldrw.u32 q5, [r2, #-208]
    vrshr.u32 q3, q3, #16
    vldrw.u32 q6, [r2, #304]
    vsub.i32 q1, q4, q1
    vmul.i32 q4, q1, q1
    vadd.i32 q3, q5, q3
    vmulh.s32 q2, q2, q2
    vrshr.u32 q4, q4, #16
    vmla.s32 q3, q2, r4
    vadd.i32 q2, q6, q4
    vmulh.s32 q1, q1, q1
    vldrw.u32 q4, [r1, #-208]
    vadd.i32 q5, q4, q0
    vmul.i32 q6, q5, q5
    vsub.i32 q0, q4, q0
    vmla.s32 q2, q1, r4
    vrshr.u32 q1, q6, #16
    vmul.i32 q4, q0, q0
    vadd.i32 q1, q3, q1
    vmulh.s32 q3, q5, q5
    vrshr.u32 q4, q4, #16
    vmla.s32 q1, q3, r4
    vadd.i32 q2, q2, q4
    vmulh.s32 q0, q0, q0
    vstrw.32 q1, [r2, #-208]
    vmla.s32 q2, q0, r4
    vstrw.32 q2, [r2, #304]
    add r0, r0, #64
    add r1, r1, #64
    add r2, r2, #64
    add r3, r3, #128
    le lr, 1b
    add r0, #512
    add r1, #512
    sub r3, #1024
    subs r5, #1
    bne 2b
    sub r0, #1024
    sub r1, #1024
    add r3, #1024
    add sp, #32
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_spectrum_add

    .section .rodata.spicule_haetae_spectrum_add, "a", %progbits
    .p2align 4
.Lroots:
    .word 65536, 65531, 65516, 65492
    .word 0, -804, -1608, -2412
    .word 46341, 45769, 45190, 44604
    .word -46341, -46906, -47464, -48015
    .word 0, 512, 256, 768
    .word 65457, 65413, 65358, 65294
    .word -3216, -4019, -4821, -5623
    .word 44011, 43412, 42806, 42194
    .word -48559, -49095, -49624, -50146
    .word 128, 640, 384, 896
    .word 65220, 65137, 65043, 64940
    .word -6424, -7224, -8022, -8820
    .word 41576, 40951, 40320, 39683
    .word -50660, -51166, -51665, -52156
    .word 64, 576, 320, 832
    .word 64827, 64704, 64571, 64429
    .word -9616, -10411, -11204, -11996
    .word 39040, 38391, 37736, 37076
    .word -52639, -53114, -53581, -54040
    .word 192, 704, 448, 960
    .word 64277, 64115, 63944, 63763
    .word -12785, -13573, -14359, -15143
    .word 36410, 35738, 35062, 34380
    .word -54491, -54934, -55368, -55794
    .word 32, 544, 288, 800
    .word 63572, 63372, 63162, 62943
    .word -15924, -16703, -17479, -18253
    .word 33692, 33000, 32303, 31600
    .word -56212, -56621, -57022, -57414
    .word 160, 672, 416, 928
    .word 62714, 62476, 62228, 61971
    .word -19024, -19792, -20557, -21320
    .word 30893, 30182, 29466, 28745
    .word -57798, -58172, -58538, -58896
    .word 96, 608, 352, 864
    .word 61705, 61429, 61145, 60851
    .word -22078, -22834, -23586, -24335
    .word 28020, 27291, 26558, 25821
    .word -59244, -59583, -59914, -60235
    .word 224, 736, 480, 992
    .word 60547, 60235, 59914, 59583
    .word -25080, -25821, -26558, -27291
    .word 25080, 24335, 23586, 22834
    .word -60547, -60851, -61145, -61429
    .word 16, 528, 272, 784
    .word 59244, 58896, 58538, 58172
    .word -28020, -28745, -29466, -30182
    .word 22078, 21320, 20557, 19792
    .word -61705, -61971, -62228, -62476
    .word 144, 656, 400, 912
    .word 57798, 57414, 57022, 56621
    .word -30893, -31600, -32303, -33000
    .word 19024, 18253, 17479, 16703
    .word -62714, -62943, -63162, -63372
    .word 80, 592, 336, 848
    .word 56212, 55794, 55368, 54934
    .word -33692, -34380, -35062, -35738
    .word 15924, 15143, 14359, 13573
    .word -63572, -63763, -63944, -64115
    .word 208, 720, 464, 976
    .word 54491, 54040, 53581, 53114
    .word -36410, -37076, -37736, -38391
    .word 12785, 11996, 11204, 10411
    .word -64277, -64429, -64571, -64704
    .word 48, 560, 304, 816
    .word 52639, 52156, 51665, 51166
    .word -39040, -39683, -40320, -40951
    .word 9616, 8820, 8022, 7224
    .word -64827, -64940, -65043, -65137
    .word 176, 688, 432, 944
    .word 50660, 50146, 49624, 49095
    .word -41576, -42194, -42806, -43412
    .word 6424, 5623, 4821, 4019
    .word -65220, -65294, -65358, -65413
    .word 112, 624, 368, 880
    .word 48559, 48015, 47464, 46906
    .word -44011, -44604, -45190, -45769
    .word 3216, 2412, 1608, 804
    .word -65457, -65492, -65516, -65531
    .word 240, 752, 496, 1008
    .word 2147483647, 1518501888, 0, -1518501888
    .word 0, -1518501888, -2147483648, -1518501888
    .word 2147483647, 1984004096, 1518501888, 821821440
    .word 0, -821821440, -1518501888, -1984004096
    .word 0, -821821440, -1518501888, -1984004096
    .word -2147483648, -1984004096, -1518501888, -821821440
    .word 2147483647, 2106228736, 1984004096, 1785561088
    .word 0, -418938880, -821821440, -1193082880
    .word 1518501888, 1193082880, 821821440, 418938880
    .word -1518501888, -1785561088, -1984004096, -2106228736
    .word 0, -418938880, -821821440, -1193082880
    .word -2147483648, -2106228736, -1984004096, -1785561088
    .word -1518501888, -1785561088, -1984004096, -2106228736
    .word -1518501888, -1193082880, -821821440, -418938880
    .word 2147483647, 2137128960, 2106228736, 2055012352
    .word 0, -210501632, -418938880, -623378432
    .word 1984004096, 1893924864, 1785561088, 1660026880
    .word -821821440, -1012301824, -1193082880, -1362362368
    .word 1518501888, 1362362368, 1193082880, 1012301824
    .word -1518501888, -1660026880, -1785561088, -1893924864
    .word 821821440, 623378432, 418938880, 210501632
    .word -1984004096, -2055012352, -2106228736, -2137128960
    .word 0, -210501632, -418938880, -623378432
    .word -2147483648, -2137128960, -2106228736, -2055012352
    .word -821821440, -1012301824, -1193082880, -1362362368
    .word -1984004096, -1893924864, -1785561088, -1660026880
    .word -1518501888, -1660026880, -1785561088, -1893924864
    .word -1518501888, -1362362368, -1193082880, -1012301824
    .word -1984004096, -2055012352, -2106228736, -2137128960
    .word -821821440, -623378432, -418938880, -210501632
    .word 2147483647, 2144894976, 2137128960, 2124251136
    .word 0, -105381888, -210501632, -315097088
    .word 2106228736, 2083127296, 2055012352, 2021949440
    .word -418938880, -521797632, -623378432, -723451904
    .word 1984004096, 1941307392, 1893924864, 1841954816
    .word -821821440, -918159360, -1012301824, -1104019456
    .word 1785561088, 1724874752, 1660026880, 1591181312
    .word -1193082880, -1279262720, -1362362368, -1442152448
    .word 1518501888, 1442152448, 1362362368, 1279262720
    .word -1518501888, -1591181312, -1660026880, -1724874752
    .word 1193082880, 1104019456, 1012301824, 918159360
    .word -1785561088, -1841954816, -1893924864, -1941307392
    .word 821821440, 723451904, 623378432, 521797632
    .word -1984004096, -2021949440, -2055012352, -2083127296
    .word 418938880, 315097088, 210501632, 105381888
    .word -2106228736, -2124251136, -2137128960, -2144894976
    .word 0, -105381888, -210501632, -315097088
    .word -2147483648, -2144894976, -2137128960, -2124251136
    .word -418938880, -521797632, -623378432, -723451904
    .word -2106228736, -2083127296, -2055012352, -2021949440
    .word -821821440, -918159360, -1012301824, -1104019456
    .word -1984004096, -1941307392, -1893924864, -1841954816
    .word -1193082880, -1279262720, -1362362368, -1442152448
    .word -1785561088, -1724874752, -1660026880, -1591181312
    .word -1518501888, -1591181312, -1660026880, -1724874752
    .word -1518501888, -1442152448, -1362362368, -1279262720
    .word -1785561088, -1841954816, -1893924864, -1941307392
    .word -1193082880, -1104019456, -1012301824, -918159360
    .word -1984004096, -2021949440, -2055012352, -2083127296
    .word -821821440, -723451904, -623378432, -521797632
    .word -2106228736, -2124251136, -2137128960, -2144894976
    .word -418938880, -315097088, -210501632, -105381888
    .word 2147483647, 2146828288, 2144894976, 2141650944
    .word 0, -52690944, -105381888, -157974528
    .word 2137128960, 2131329024, 2124251136, 2115862528
    .word -210501632, -262864896, -315097088, -367132672
    .word 2106228736, 2095316992, 2083127296, 2069692416
    .word -418938880, -470515712, -521797632, -572751872
    .word 2055012352, 2039087104, 2021949440, 2003599360
    .word -623378432, -673611776, -723451904, -772866048
    .word 1984004096, 1963261952, 1941307392, 1918173184
    .word -821821440, -870252544, -918159360, -965541888
    .word 1893924864, 1868496896, 1841954816, 1814298624
    .word -1012301824, -1058504704, -1104019456, -1148911616
    .word 1785561088, 1755742208, 1724874752, 1692958720
    .word -1193082880, -1236533248, -1279262720, -1321205760
    .word 1660026880, 1626079232, 1591181312, 1555300352
    .word -1362362368, -1402667008, -1442152448, -1480785920
    .word 1518501888, 1480785920, 1442152448, 1402667008
    .word -1518501888, -1555300352, -1591181312, -1626079232
    .word 1362362368, 1321205760, 1279262720, 1236533248
    .word -1660026880, -1692958720, -1724874752, -1755742208
    .word 1193082880, 1148911616, 1104019456, 1058504704
    .word -1785561088, -1814298624, -1841954816, -1868496896
    .word 1012301824, 965541888, 918159360, 870252544
    .word -1893924864, -1918173184, -1941307392, -1963261952
    .word 821821440, 772866048, 723451904, 673611776
    .word -1984004096, -2003599360, -2021949440, -2039087104
    .word 623378432, 572751872, 521797632, 470515712
    .word -2055012352, -2069692416, -2083127296, -2095316992
    .word 418938880, 367132672, 315097088, 262864896
    .word -2106228736, -2115862528, -2124251136, -2131329024
    .word 210501632, 157974528, 105381888, 52690944
    .word -2137128960, -2141650944, -2144894976, -2146828288
    .word 0, -52690944, -105381888, -157974528
    .word -2147483648, -2146828288, -2144894976, -2141650944
    .word -210501632, -262864896, -315097088, -367132672
    .word -2137128960, -2131329024, -2124251136, -2115862528
    .word -418938880, -470515712, -521797632, -572751872
    .word -2106228736, -2095316992, -2083127296, -2069692416
    .word -623378432, -673611776, -723451904, -772866048
    .word -2055012352, -2039087104, -2021949440, -2003599360
    .word -821821440, -870252544, -918159360, -965541888
    .word -1984004096, -1963261952, -1941307392, -1918173184
    .word -1012301824, -1058504704, -1104019456, -1148911616
    .word -1893924864, -1868496896, -1841954816, -1814298624
    .word -1193082880, -1236533248, -1279262720, -1321205760
    .word -1785561088, -1755742208, -1724874752, -1692958720
    .word -1362362368, -1402667008, -1442152448, -1480785920
    .word -1660026880, -1626079232, -1591181312, -1555300352
    .word -1518501888, -1555300352, -1591181312, -1626079232
    .word -1518501888, -1480785920, -1442152448, -1402667008
    .word -1660026880, -1692958720, -1724874752, -1755742208
    .word -1362362368, -1321205760, -1279262720, -1236533248
    .word -1785561088, -1814298624, -1841954816, -1868496896
    .word -1193082880, -1148911616, -1104019456, -1058504704
    .word -1893924864, -1918173184, -1941307392, -1963261952
    .word -1012301824, -965541888, -918159360, -870252544
    .word -1984004096, -2003599360, -2021949440, -2039087104
    .word -821821440, -772866048, -723451904, -673611776
    .word -2055012352, -2069692416, -2083127296, -2095316992
    .word -623378432, -572751872, -521797632, -470515712
    .word -2106228736, -2115862528, -2124251136, -2131329024
    .word -418938880, -367132672, -315097088, -262864896
    .word -2137128960, -2141650944, -2144894976, -2146828288
    .word -210501632, -157974528, -105381888, -52690944
