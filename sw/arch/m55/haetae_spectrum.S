/* Generated from sim/spicule/generate/helium/spectrum.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "arch/m4/haetae_twist.inc"

function spicule_haetae_spectrum_add
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d13}
    sub sp, #8
    twist_pass @ changes r4 r5 r6 r7 r8 r9 r10 r11
    add r0, #256
    add r1, r0, #1024
    add r2, r1, #1024
    load_address r3, .Lroots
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
    add sp, #8
    vpop {d8-d13}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_spectrum_add

    .section .rodata.spicule_haetae_spectrum_add, "a", %progbits
    .p2align 4
.Lroots:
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
