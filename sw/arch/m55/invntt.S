/* Generated from sim/spicule/generate/helium/ntt.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "arch/ring.h"

function RING_KERNEL(invntt)
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    load_address r2, .Ltwiddles
    mov r1, r0
    load_constant r12, -RING_Q
    mov lr, #2
    .p2align 2
1:
    vld40.32 {q0, q1, q2, q3}, [r1]
    vld41.32 {q0, q1, q2, q3}, [r1]
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q4, q0, q1
    vldrw.u32 q5, [r2], #16
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r2], #16
    vqrdmulh.s32 q1, q4, q1
    vldrw.u32 q6, [r2], #16
    vmul.i32 q4, q4, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q4, q1, r12
    vsub.i32 q1, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q1, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q1, q1, q6
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #0]
    vmla.s32 q1, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q4, q1
    vstrw.32 q3, [r0, #16]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #32]
    vsub.i32 q4, q4, q1
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #48]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #64]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #80]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #96]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #112]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #128]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #144]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #160]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #176]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #192]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #208]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #224]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #240]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #256]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #272]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #288]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #304]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #320]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #336]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #352]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #368]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vadd.i32 q6, q0, q2
    vstrw.32 q6, [r0, #384]
    vmla.s32 q4, q3, r12
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, q5
    vldrw.u32 q6, [r2], #16
    vmul.i32 q0, q0, q7
    vadd.i32 q3, q1, q4
    vstrw.32 q3, [r0, #400]
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #416]
    vsub.i32 q4, q1, q4
    vqrdmulh.s32 q5, q4, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, q7
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q4, q5, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q5, q0, q1
    vldrw.u32 q7, [r2], #16
    vqrdmulh.s32 q7, q5, q7
    vstrw.32 q4, [r0, #432]
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, q6
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q7, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q6, q2, q3
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q2, q3
    vqrdmulh.s32 q3, q6, q5
    vldrw.u32 q5, [r2], #16
    vmul.i32 q4, q6, q4
    vsub.i32 q6, q0, q2
    vmla.s32 q4, q3, r12
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q6, q5
    vstrw.32 q0, [r0, #448]
    vmul.i32 q0, q6, q7
    vsub.i32 q3, q1, q4
    vmla.s32 q0, q2, r12
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q3, q5
    vstrw.32 q1, [r0, #464]
    vmul.i32 q1, q3, q7
    vstrw.32 q0, [r0, #480]
    vmla.s32 q1, q2, r12
    vstrw.32 q1, [r0, #496]
    add r0, r0, #512
    le lr, 1b
    sub r0, #1024
    mov r1, r0
    ldrd r4, r5, [r2, #0]
    ldrd r6, r7, [r2, #8]
    vld40.32 {q0, q1, q2, q3}, [r1]
    vld41.32 {q0, q1, q2, q3}, [r1]
    vld42.32 {q0, q1, q2, q3}, [r1]
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vsub.i32 q4, q0, q1
    ldrd r8, r9, [r2, #16]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q4, r5
    vadd.i32 q5, q2, q3
    vmul.i32 q4, q4, r4
    vadd.i32 q6, q0, q5
    vstrw.32 q6, [r0, #0]
    vmla.s32 q4, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q5, q0, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q5, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q5, q5, r8
    ldrd r4, r5, [r2, #24]
    vmla.s32 q5, q7, r12
    vstrw.32 q5, [r0, #32]
    vadd.i32 q5, q4, q6
    vstrw.32 q5, [r0, #16]
    vsub.i32 q4, q4, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #32]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #40]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #48]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #64]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #48]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #96]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #80]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #56]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #64]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #112]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #128]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #72]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #160]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #144]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #80]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #88]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #176]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #192]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #96]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #224]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #208]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #104]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #112]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #240]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #256]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #120]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #288]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #272]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #128]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #136]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #304]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #320]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #144]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #352]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #336]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #152]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #160]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #368]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #384]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #168]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #416]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #400]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #176]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #184]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #432]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #448]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    add r2, r2, #192
    ldrd r4, r5, [r2, #0]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #480]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #464]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #8]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #16]
    vmla.s32 q4, q5, r12
    vstrw.32 q4, [r0, #496]
    vsub.i32 q4, q0, q1
    add r0, r0, #512
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q4, r5
    vadd.i32 q5, q2, q3
    vmul.i32 q4, q4, r4
    vadd.i32 q6, q0, q5
    vstrw.32 q6, [r0, #0]
    vmla.s32 q4, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q5, q0, q5
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q5, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q5, q5, r8
    ldrd r4, r5, [r2, #24]
    vmla.s32 q5, q7, r12
    vstrw.32 q5, [r0, #32]
    vadd.i32 q5, q4, q6
    vstrw.32 q5, [r0, #16]
    vsub.i32 q4, q4, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #32]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #40]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #48]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #64]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #48]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #96]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #80]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #56]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #64]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #112]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #128]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #72]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #160]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #144]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #80]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #88]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #176]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #192]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #96]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #224]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #208]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #104]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #112]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #240]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #256]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #120]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #288]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #272]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #128]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #136]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #304]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #320]
    vmla.s32 q5, q1, r12
    vsub.i32 q6, q2, q3
    vqrdmulh.s32 q7, q6, r7
    vsub.i32 q4, q0, q4
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q6, q6, r6
    vld41.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q6, q7, r12
    vld42.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q7, q4, r9
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmul.i32 q4, q4, r8
    ldrd r4, r5, [r2, #144]
    vmla.s32 q4, q7, r12
    vstrw.32 q4, [r0, #352]
    vadd.i32 q4, q5, q6
    vstrw.32 q4, [r0, #336]
    vsub.i32 q4, q5, q6
    vqrdmulh.s32 q5, q4, r9
    ldrd r6, r7, [r2, #152]
    vmul.i32 q4, q4, r8
    ldrd r8, r9, [r2, #160]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q0, q1
    vstrw.32 q4, [r0, #368]
    vadd.i32 q0, q0, q1
    vqrdmulh.s32 q1, q5, r5
    vadd.i32 q4, q2, q3
    vmul.i32 q5, q5, r4
    vadd.i32 q6, q0, q4
    vstrw.32 q6, [r0, #384]
    vmla.s32 q5, q1, r12
    vsub.i32 q1, q2, q3
    vqrdmulh.s32 q6, q1, r7
    vsub.i32 q4, q0, q4
    vmul.i32 q7, q1, r6
    vld40.32 {q0, q1, q2, q3}, [r1]
    vmla.s32 q7, q6, r12
    vld41.32 {q0, q1, q2, q3}, [r1]
    vqrdmulh.s32 q6, q4, r9
    vld42.32 {q0, q1, q2, q3}, [r1]
    vmul.i32 q4, q4, r8
    vld43.32 {q0, q1, q2, q3}, [r1]!
    vmla.s32 q4, q6, r12
    vstrw.32 q4, [r0, #416]
    vadd.i32 q4, q5, q7
    vstrw.32 q4, [r0, #400]
    vsub.i32 q4, q5, q7
    vqrdmulh.s32 q5, q4, r9
    ldrd r4, r5, [r2, #168]
    vmul.i32 q4, q4, r8
    ldrd r6, r7, [r2, #176]
    vmla.s32 q4, q5, r12
    vstrw.32 q4, [r0, #432]
    vsub.i32 q4, q0, q1
    vqrdmulh.s32 q5, q4, r5
    ldrd r8, r9, [r2, #184]
    vmul.i32 q4, q4, r4
    vadd.i32 q0, q0, q1
    vmla.s32 q4, q5, r12
    vsub.i32 q1, q2, q3
    vqrdmulh.s32 q5, q1, r7
    vadd.i32 q2, q2, q3
    vmul.i32 q1, q1, r6
    vsub.i32 q3, q0, q2
    vmla.s32 q1, q5, r12
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q3, r9
    vstrw.32 q0, [r0, #448]
    vmul.i32 q0, q3, r8
    vsub.i32 q3, q4, q1
    vmla.s32 q0, q2, r12
    vstrw.32 q0, [r0, #480]
    vqrdmulh.s32 q0, q3, r9
    vadd.i32 q1, q4, q1
    vmul.i32 q2, q3, r8
    vstrw.32 q1, [r0, #464]
    vmla.s32 q2, q0, r12
    vstrw.32 q2, [r0, #496]
    add r0, r0, #512
    add r2, r2, #192
    sub r0, #1024
    vldrw.u32 q0, [r0, #192]
    vldrw.u32 q1, [r0, #128]
    vadd.i32 q2, q1, q0
    ldrd r6, r7, [r2, #8]
    vldrw.u32 q3, [r0, #64]
    vsub.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #0]
    vsub.i32 q4, q1, q3
    vqrdmulh.s32 q5, q0, r7
    ldrd r4, r5, [r2, #0]
    vadd.i32 q1, q1, q3
    vldrw.u32 q3, [r0, #144]
    vadd.i32 q6, q1, q2
    vstrw.32 q6, [r0, #0]
    vmul.i32 q6, q4, r4
    vsub.i32 q1, q1, q2
    vmul.i32 q0, q0, r6
    vldrw.u32 q2, [r0, #16]
    vqrdmulh.s32 q4, q4, r5
    ldrd r8, r9, [r2, #16]
    vmla.s32 q0, q5, r12
    vldrw.u32 q5, [r0, #80]
    vmla.s32 q6, q4, r12
    vadd.i32 q4, q2, q5
    vmul.i32 q7, q1, r8
    vsub.i32 q2, q2, q5
    vqrdmulh.s32 q1, q1, r9
    vsub.i32 q5, q6, q0
    vmla.s32 q7, q1, r12
    vstrw.32 q7, [r0, #128]
    vqrdmulh.s32 q1, q5, r9
    vadd.i32 q0, q6, q0
    vldrw.u32 q6, [r0, #208]
    vmul.i32 q7, q2, r4
    vstrw.32 q0, [r0, #64]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q2, q3, q6
    vmul.i32 q5, q5, r8
    vsub.i32 q3, q3, q6
    vmla.s32 q5, q1, r12
    vsub.i32 q1, q4, q2
    vstrw.32 q5, [r0, #192]
    vmul.i32 q5, q1, r8
    vadd.i32 q2, q4, q2
    vmla.s32 q7, q0, r12
    vldrw.u32 q0, [r0, #160]
    vqrdmulh.s32 q1, q1, r9
    vldrw.u32 q4, [r0, #224]
    vmla.s32 q5, q1, r12
    vldrw.u32 q1, [r0, #32]
    vmul.i32 q6, q3, r6
    vstrw.32 q2, [r0, #16]
    vqrdmulh.s32 q2, q3, r7
    vsub.i32 q3, q0, q4
    vmla.s32 q6, q2, r12
    vadd.i32 q0, q0, q4
    vmul.i32 q2, q3, r6
    vsub.i32 q4, q7, q6
    vstrw.32 q5, [r0, #144]
    vmul.i32 q5, q4, r8
    vadd.i32 q6, q7, q6
    vqrdmulh.s32 q3, q3, r7
    vldrw.u32 q7, [r0, #96]
    vqrdmulh.s32 q4, q4, r9
    vstrw.32 q6, [r0, #80]
    vadd.i32 q6, q1, q7
    vmla.s32 q2, q3, r12
    vadd.i32 q3, q6, q0
    vmla.s32 q5, q4, r12
    vsub.i32 q0, q6, q0
    vqrdmulh.s32 q4, q0, r9
    vstrw.32 q3, [r0, #32]
    vmul.i32 q0, q0, r8
    vstrw.32 q5, [r0, #208]
    vmla.s32 q0, q4, r12
    vsub.i32 q1, q1, q7
    vldrw.u32 q3, [r0, #48]
    vqrdmulh.s32 q4, q1, r5
    vldrw.u32 q5, [r0, #112]
    vmul.i32 q1, q1, r4
    vadd.i32 q6, q3, q5
    vmla.s32 q1, q4, r12
    vstrw.32 q0, [r0, #160]
    vsub.i32 q0, q3, q5
    vqrdmulh.s32 q3, q0, r5
    vldrw.u32 q4, [r0, #176]
    vadd.i32 q5, q1, q2
    vldrw.u32 q7, [r0, #240]
    vmul.i32 q0, q0, r4
    vsub.i32 q1, q1, q2
    vqrdmulh.s32 q2, q1, r9
    vstrw.32 q5, [r0, #96]
    vsub.i32 q5, q4, q7
    vmla.s32 q0, q3, r12
    vadd.i32 q3, q4, q7
    vmul.i32 q1, q1, r8
    vadd.i32 q4, q6, q3
    vmla.s32 q1, q2, r12
    vstrw.32 q1, [r0, #224]
    vmul.i32 q1, q5, r6
    vsub.i32 q2, q6, q3
    add r2, r2, #24
    vqrdmulh.s32 q3, q5, r7
    ldrd r4, r5, [r2, #0]
    vmla.s32 q1, q3, r12
    ldrd r6, r7, [r2, #8]
    vmul.i32 q3, q2, r8
    vsub.i32 q5, q0, q1
    vqrdmulh.s32 q6, q5, r9
    vadd.i32 q0, q0, q1
    vmul.i32 q1, q5, r8
    vstrw.32 q4, [r0, #48]
    vmla.s32 q1, q6, r12
    vstrw.32 q0, [r0, #112]
    vqrdmulh.s32 q0, q2, r9
    vstrw.32 q1, [r0, #240]
    vmla.s32 q3, q0, r12
    vstrw.32 q3, [r0, #176]
    add r0, r0, #256
    vldrw.u32 q0, [r0, #0]
    vldrw.u32 q1, [r0, #64]
    vsub.i32 q2, q0, q1
    vqrdmulh.s32 q3, q2, r5
    vldrw.u32 q4, [r0, #192]
    vadd.i32 q0, q0, q1
    vldrw.u32 q1, [r0, #128]
    vsub.i32 q5, q1, q4
    vmul.i32 q2, q2, r4
    vldrw.u32 q6, [r0, #16]
    vqrdmulh.s32 q7, q5, r7
    vadd.i32 q1, q1, q4
    vmul.i32 q4, q5, r6
    vldrw.u32 q5, [r0, #144]
    vmla.s32 q2, q3, r12
    vsub.i32 q3, q0, q1
    vmla.s32 q4, q7, r12
    vadd.i32 q0, q0, q1
    ldrd r8, r9, [r2, #16]
    vstrw.32 q0, [r0, #0]
    vsub.i32 q0, q2, q4
    vqrdmulh.s32 q1, q0, r9
    vadd.i32 q2, q2, q4
    vmul.i32 q4, q3, r8
    vldrw.u32 q7, [r0, #208]
    vmul.i32 q0, q0, r8
    vstrw.32 q2, [r0, #64]
    vmla.s32 q0, q1, r12
    vstrw.32 q0, [r0, #192]
    vqrdmulh.s32 q0, q3, r9
    vsub.i32 q1, q5, q7
    vldrw.u32 q2, [r0, #80]
    vsub.i32 q3, q6, q2
    vmla.s32 q4, q0, r12
    vstrw.32 q4, [r0, #128]
    vmul.i32 q0, q3, r4
    vadd.i32 q2, q6, q2
    vmul.i32 q4, q1, r6
    vldrw.u32 q6, [r0, #224]
    vqrdmulh.s32 q3, q3, r5
    vadd.i32 q5, q5, q7
    vmla.s32 q0, q3, r12
    vadd.i32 q3, q2, q5
    vldrw.u32 q7, [r0, #160]
    vqrdmulh.s32 q1, q1, r7
    vsub.i32 q2, q2, q5
    vmla.s32 q4, q1, r12
    vsub.i32 q1, q7, q6
    vstrw.32 q3, [r0, #16]
    vsub.i32 q3, q0, q4
    vmul.i32 q5, q2, r8
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q4, q3, r9
    vstrw.32 q0, [r0, #80]
    vmul.i32 q0, q3, r8
    vadd.i32 q3, q7, q6
    vmla.s32 q0, q4, r12
    vldrw.u32 q4, [r0, #96]
    vqrdmulh.s32 q2, q2, r9
    vldrw.u32 q6, [r0, #32]
    vadd.i32 q7, q6, q4
    vmla.s32 q5, q2, r12
    vsub.i32 q2, q7, q3
    vstrw.32 q0, [r0, #208]
    vadd.i32 q0, q7, q3
    vqrdmulh.s32 q3, q1, r7
    vstrw.32 q5, [r0, #144]
    vsub.i32 q4, q6, q4
    vmul.i32 q5, q4, r4
    vldrw.u32 q6, [r0, #240]
    vqrdmulh.s32 q4, q4, r5
    vldrw.u32 q7, [r0, #176]
    vmla.s32 q5, q4, r12
    vsub.i32 q4, q7, q6
    vmul.i32 q1, q1, r6
    vadd.i32 q6, q7, q6
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r0, #48]
    vqrdmulh.s32 q7, q2, r9
    vstrw.32 q0, [r0, #32]
    vadd.i32 q0, q5, q1
    vstrw.32 q0, [r0, #96]
    vmul.i32 q0, q2, r8
    vsub.i32 q1, q5, q1
    vmul.i32 q2, q1, r8
    vldrw.u32 q5, [r0, #112]
    vmla.s32 q0, q7, r12
    vsub.i32 q7, q3, q5
    vqrdmulh.s32 q1, q1, r9
    vadd.i32 q3, q3, q5
    vqrdmulh.s32 q5, q4, r7
    vstrw.32 q0, [r0, #160]
    vmul.i32 q0, q4, r6
    vadd.i32 q4, q3, q6
    vmla.s32 q2, q1, r12
    vstrw.32 q4, [r0, #48]
    vmul.i32 q1, q7, r4
    vstrw.32 q2, [r0, #224]
    vqrdmulh.s32 q2, q7, r5
    add r2, r2, #24
    vmla.s32 q1, q2, r12
    vsub.i32 q2, q3, q6
    vmla.s32 q0, q5, r12
    ldrd r6, r7, [r2, #8]
    vmul.i32 q3, q2, r8
    vadd.i32 q4, q1, q0
    vqrdmulh.s32 q2, q2, r9
    vsub.i32 q0, q1, q0
    vmul.i32 q1, q0, r8
    ldrd r4, r5, [r2, #0]
    vqrdmulh.s32 q0, q0, r9
    vstrw.32 q4, [r0, #112]
    vmla.s32 q3, q2, r12
    vstrw.32 q3, [r0, #176]
    vmla.s32 q1, q0, r12
    vstrw.32 q1, [r0, #240]
    add r0, r0, #256
    vldrw.u32 q0, [r0, #192]
    vldrw.u32 q1, [r0, #128]
    vsub.i32 q2, q1, q0
    vqrdmulh.s32 q3, q2, r7
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #64]
    vmul.i32 q2, q2, r6
    vldrw.u32 q4, [r0, #0]
    vsub.i32 q5, q4, q1
    vqrdmulh.s32 q6, q5, r5
    ldrd r8, r9, [r2, #16]
    vmul.i32 q5, q5, r4
    vadd.i32 q1, q4, q1
    vmla.s32 q5, q6, r12
    vldrw.u32 q4, [r0, #16]
    vmla.s32 q2, q3, r12
    vadd.i32 q3, q1, q0
    vldrw.u32 q6, [r0, #208]
    vadd.i32 q7, q5, q2
    vstrw.32 q7, [r0, #64]
    vsub.i32 q2, q5, q2
    vqrdmulh.s32 q5, q2, r9
    vsub.i32 q0, q1, q0
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r0, #80]
    vmla.s32 q1, q5, r12
    vldrw.u32 q5, [r0, #144]
    vmul.i32 q7, q0, r8
    vstrw.32 q3, [r0, #0]
    vadd.i32 q3, q5, q6
    vqrdmulh.s32 q0, q0, r9
    vsub.i32 q5, q5, q6
    vmla.s32 q7, q0, r12
    vstrw.32 q7, [r0, #128]
    vmul.i32 q0, q5, r6
    vsub.i32 q6, q4, q2
    vqrdmulh.s32 q5, q5, r7
    vadd.i32 q2, q4, q2
    vmul.i32 q4, q6, r4
    vstrw.32 q1, [r0, #192]
    vsub.i32 q1, q2, q3
    vqrdmulh.s32 q6, q6, r5
    vadd.i32 q2, q2, q3
    vmla.s32 q4, q6, r12
    vldrw.u32 q3, [r0, #96]
    vmul.i32 q6, q1, r8
    vldrw.u32 q7, [r0, #32]
    vmla.s32 q0, q5, r12
    vstrw.32 q2, [r0, #16]
    vsub.i32 q2, q4, q0
    vmul.i32 q5, q2, r8
    vadd.i32 q0, q4, q0
    vldrw.u32 q4, [r0, #160]
    vqrdmulh.s32 q1, q1, r9
    vstrw.32 q0, [r0, #80]
    vmla.s32 q6, q1, r12
    vstrw.32 q6, [r0, #144]
    vqrdmulh.s32 q0, q2, r9
    vsub.i32 q1, q7, q3
    vmul.i32 q2, q1, r4
    vldrw.u32 q6, [r0, #224]
    vmla.s32 q5, q0, r12
    vadd.i32 q0, q4, q6
    vstrw.32 q5, [r0, #208]
    vsub.i32 q4, q4, q6
    vqrdmulh.s32 q5, q4, r7
    vadd.i32 q3, q7, q3
    vmul.i32 q4, q4, r6
    vadd.i32 q6, q3, q0
    vqrdmulh.s32 q1, q1, r5
    vsub.i32 q0, q3, q0
    vmla.s32 q2, q1, r12
    vldrw.u32 q1, [r0, #112]
    vqrdmulh.s32 q3, q0, r9
    vldrw.u32 q7, [r0, #48]
    vmla.s32 q4, q5, r12
    vsub.i32 q5, q7, q1
    vmul.i32 q0, q0, r8
    vstrw.32 q6, [r0, #32]
    vadd.i32 q6, q2, q4
    vmla.s32 q0, q3, r12
    vstrw.32 q6, [r0, #96]
    vqrdmulh.s32 q3, q5, r5
    vsub.i32 q2, q2, q4
    vstrw.32 q0, [r0, #160]
    vqrdmulh.s32 q0, q2, r9
    vadd.i32 q1, q7, q1
    vldrw.u32 q4, [r0, #240]
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r0, #176]
    vmla.s32 q2, q0, r12
    vadd.i32 q0, q6, q4
    vmul.i32 q5, q5, r4
    vsub.i32 q4, q6, q4
    vmul.i32 q6, q4, r6
    vsub.i32 q7, q1, q0
    vqrdmulh.s32 q4, q4, r7
    vadd.i32 q0, q1, q0
    vmla.s32 q5, q3, r12
    vstrw.32 q2, [r0, #224]
    vmla.s32 q6, q4, r12
    add r2, r2, #24
    vmul.i32 q1, q7, r8
    vsub.i32 q2, q5, q6
    vqrdmulh.s32 q3, q7, r9
    ldrd r4, r5, [r2, #0]
    vmul.i32 q4, q2, r8
    vstrw.32 q0, [r0, #48]
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q5, q6
    vstrw.32 q1, [r0, #176]
    vqrdmulh.s32 q1, q2, r9
    vstrw.32 q0, [r0, #112]
    vmla.s32 q4, q1, r12
    vstrw.32 q4, [r0, #240]
    add r0, r0, #256
    vldrw.u32 q0, [r0, #64]
    vldrw.u32 q1, [r0, #0]
    vsub.i32 q2, q1, q0
    vldrw.u32 q3, [r0, #192]
    vmul.i32 q4, q2, r4
    vadd.i32 q0, q1, q0
    vqrdmulh.s32 q1, q2, r5
    ldrd r6, r7, [r2, #8]
    vldrw.u32 q2, [r0, #128]
    vadd.i32 q5, q2, q3
    vmla.s32 q4, q1, r12
    vsub.i32 q1, q2, q3
    ldrd r8, r9, [r2, #16]
    vsub.i32 q2, q0, q5
    vmul.i32 q3, q2, r8
    vldrw.u32 q6, [r0, #16]
    vmul.i32 q7, q1, r6
    vadd.i32 q0, q0, q5
    vqrdmulh.s32 q1, q1, r7
    vldrw.u32 q5, [r0, #80]
    vqrdmulh.s32 q2, q2, r9
    vstrw.32 q0, [r0, #0]
    vadd.i32 q0, q6, q5
    vmla.s32 q7, q1, r12
    vsub.i32 q1, q6, q5
    vmul.i32 q5, q1, r4
    vadd.i32 q6, q4, q7
    vmla.s32 q3, q2, r12
    vstrw.32 q6, [r0, #64]
    vqrdmulh.s32 q1, q1, r5
    vsub.i32 q2, q4, q7
    vldrw.u32 q4, [r0, #144]
    vmul.i32 q6, q2, r8
    vldrw.u32 q7, [r0, #208]
    vmla.s32 q5, q1, r12
    vadd.i32 q1, q4, q7
    vqrdmulh.s32 q2, q2, r9
    vsub.i32 q4, q4, q7
    vmla.s32 q6, q2, r12
    vadd.i32 q2, q0, q1
    vmul.i32 q7, q4, r6
    vstrw.32 q3, [r0, #128]
    vqrdmulh.s32 q3, q4, r7
    vstrw.32 q2, [r0, #16]
    vsub.i32 q0, q0, q1
    vmla.s32 q7, q3, r12
    vstrw.32 q6, [r0, #192]
    vsub.i32 q1, q5, q7
    vqrdmulh.s32 q2, q1, r9
    vldrw.u32 q3, [r0, #32]
    vmul.i32 q1, q1, r8
    vldrw.u32 q4, [r0, #224]
    vadd.i32 q5, q5, q7
    vmul.i32 q6, q0, r8
    vldrw.u32 q7, [r0, #96]
    vmla.s32 q1, q2, r12
    vldrw.u32 q2, [r0, #160]
    vqrdmulh.s32 q0, q0, r9
    vstrw.32 q5, [r0, #80]
    vmla.s32 q6, q0, r12
    vsub.i32 q0, q2, q4
    vstrw.32 q6, [r0, #144]
    vadd.i32 q5, q3, q7
    vmul.i32 q6, q0, r6
    vadd.i32 q2, q2, q4
    vqrdmulh.s32 q0, q0, r7
    vadd.i32 q4, q5, q2
    vmla.s32 q6, q0, r12
    vsub.i32 q0, q5, q2
    vmul.i32 q2, q0, r8
    vstrw.32 q1, [r0, #208]
    vqrdmulh.s32 q0, q0, r9
    vsub.i32 q1, q3, q7
    vmla.s32 q2, q0, r12
    vldrw.u32 q0, [r0, #176]
    vqrdmulh.s32 q3, q1, r5
    vldrw.u32 q5, [r0, #112]
    vmul.i32 q1, q1, r4
    vldrw.u32 q7, [r0, #48]
    vmla.s32 q1, q3, r12
    vstrw.32 q4, [r0, #32]
    vadd.i32 q3, q1, q6
    vstrw.32 q2, [r0, #160]
    vsub.i32 q2, q7, q5
    vmul.i32 q4, q2, r4
    vsub.i32 q1, q1, q6
    vqrdmulh.s32 q2, q2, r5
    vadd.i32 q5, q7, q5
    vmla.s32 q4, q2, r12
    vldrw.u32 q2, [r0, #240]
    vsub.i32 q6, q0, q2
    vmul.i32 q7, q1, r8
    vadd.i32 q0, q0, q2
    vqrdmulh.s32 q2, q6, r7
    vstrw.32 q3, [r0, #96]
    vmul.i32 q3, q6, r6
    vsub.i32 q6, q5, q0
    vmla.s32 q3, q2, r12
    vadd.i32 q0, q5, q0
    vqrdmulh.s32 q1, q1, r9
    vsub.i32 q2, q4, q3
    vmla.s32 q7, q1, r12
    vstrw.32 q7, [r0, #224]
    vqrdmulh.s32 q1, q2, r9
    add r2, r2, #24
    vmul.i32 q2, q2, r8
    vadd.i32 q3, q4, q3
    vmla.s32 q2, q1, r12
    vstrw.32 q2, [r0, #240]
    vmul.i32 q1, q6, r8
    vstrw.32 q3, [r0, #112]
    vqrdmulh.s32 q2, q6, r9
    vstrw.32 q0, [r0, #48]
    vmla.s32 q1, q2, r12
    vstrw.32 q1, [r0, #176]
    add r0, r0, #256
    sub r0, #640
    ldm r2!, {r4-r11}
    ldrd r1, r3, [r2]
    vldrw.u32 q0, [r0, #384]
    vldrw.u32 q1, [r0, #128]
    vsub.i32 q2, q1, q0
    vqrdmulh.s32 q3, q2, r7
    vldrw.u32 q4, [r0, #-128]
    vmul.i32 q2, q2, r6
    vldrw.u32 q5, [r0, #-384]
    vmla.s32 q2, q3, r12
    vsub.i32 q3, q5, q4
    vmul.i32 q6, q3, r4
    vadd.i32 q4, q5, q4
    vqrdmulh.s32 q3, q3, r5
    vldrw.u32 q5, [r0, #144]
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-112]
    vmla.s32 q6, q3, r12
    vsub.i32 q3, q4, q0
    vqrdmulh.s32 q7, q3, r11
    vadd.i32 q0, q4, q0
    vmul.i32 q3, q3, r10
    vadd.i32 q4, q6, q2
    vmla.s32 q3, q7, r12
    vstrw.32 q3, [r0, #128]
    vqrdmulh.s32 q3, q0, r3
    vsub.i32 q2, q6, q2
    vmul.i32 q0, q0, r1
    vrshr.s32 q6, q4, #RING_BITS
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r0, #-368]
    vmla.s32 q4, q6, r12
    vadd.i32 q6, q3, q1
    vqrdmulh.s32 q7, q2, r9
    vstrw.32 q4, [r0, #-128]
    vmul.i32 q2, q2, r8
    vstrw.32 q0, [r0, #-384]
    vmla.s32 q2, q7, r12
    vsub.i32 q0, q3, q1
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q3, [r0, #400]
    vmul.i32 q0, q0, r4
    vstrw.32 q2, [r0, #384]
    vadd.i32 q2, q5, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q6, q2
    vqrdmulh.s32 q4, q1, r3
    vldrw.u32 q7, [r0, #-96]
    vsub.i32 q2, q6, q2
    vldrw.u32 q6, [r0, #-352]
    vmul.i32 q1, q1, r1
    vsub.i32 q3, q5, q3
    vmla.s32 q1, q4, r12
    vldrw.u32 q4, [r0, #416]
    vqrdmulh.s32 q5, q3, r7
    vstrw.32 q1, [r0, #-368]
    vmul.i32 q1, q3, r6
    vsub.i32 q3, q6, q7
    vmla.s32 q1, q5, r12
    vadd.i32 q5, q6, q7
    vqrdmulh.s32 q6, q2, r11
    vadd.i32 q7, q0, q1
    vmul.i32 q2, q2, r10
    vsub.i32 q0, q0, q1
    vmla.s32 q2, q6, r12
    vldrw.u32 q1, [r0, #160]
    vqrdmulh.s32 q6, q0, r9
    vstrw.32 q2, [r0, #144]
    vmul.i32 q0, q0, r8
    vrshr.s32 q2, q7, #RING_BITS
    vmla.s32 q0, q6, r12
    vstrw.32 q0, [r0, #400]
    vmul.i32 q0, q3, r4
    vsub.i32 q6, q1, q4
    vmla.s32 q7, q2, r12
    vadd.i32 q1, q1, q4
    vqrdmulh.s32 q2, q6, r7
    vstrw.32 q7, [r0, #-112]
    vmul.i32 q4, q6, r6
    vadd.i32 q6, q5, q1
    vmla.s32 q4, q2, r12
    vsub.i32 q1, q5, q1
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q3, [r0, #-80]
    vmla.s32 q0, q2, r12
    vldrw.u32 q2, [r0, #-336]
    vqrdmulh.s32 q5, q1, r11
    vadd.i32 q7, q2, q3
    vmul.i32 q1, q1, r10
    vsub.i32 q2, q2, q3
    vmla.s32 q1, q5, r12
    vadd.i32 q3, q0, q4
    vmul.i32 q5, q6, r1
    vstrw.32 q1, [r0, #160]
    vqrdmulh.s32 q1, q6, r3
    vrshr.s32 q6, q3, #RING_BITS
    vmla.s32 q5, q1, r12
    vsub.i32 q0, q0, q4
    vmla.s32 q3, q6, r12
    vldrw.u32 q1, [r0, #176]
    vqrdmulh.s32 q4, q0, r9
    vldrw.u32 q6, [r0, #432]
    vmul.i32 q0, q0, r8
    vstrw.32 q3, [r0, #-96]
    vmul.i32 q3, q2, r4
    vstrw.32 q5, [r0, #-352]
    vmla.s32 q0, q4, r12
    vadd.i32 q4, q1, q6
    vqrdmulh.s32 q2, q2, r5
    vadd.i32 q5, q7, q4
    vstrw.32 q0, [r0, #416]
    vsub.i32 q0, q1, q6
    vmla.s32 q3, q2, r12
    vsub.i32 q1, q7, q4
    vmul.i32 q2, q1, r10
    vldrw.u32 q4, [r0, #448]
    vqrdmulh.s32 q1, q1, r11
    vldrw.u32 q6, [r0, #-320]
    vmla.s32 q2, q1, r12
    vldrw.u32 q1, [r0, #-64]
    vqrdmulh.s32 q7, q0, r7
    vstrw.32 q2, [r0, #176]
    vmul.i32 q0, q0, r6
    vsub.i32 q2, q6, q1
    vmla.s32 q0, q7, r12
    vadd.i32 q1, q6, q1
    vmul.i32 q6, q5, r1
    vadd.i32 q7, q3, q0
    vqrdmulh.s32 q5, q5, r3
    vsub.i32 q0, q3, q0
    vmla.s32 q6, q5, r12
    vstrw.32 q6, [r0, #-336]
    vqrdmulh.s32 q3, q0, r9
    vrshr.s32 q5, q7, #RING_BITS
    vmul.i32 q0, q0, r8
    vldrw.u32 q6, [r0, #192]
    vmla.s32 q7, q5, r12
    vsub.i32 q5, q6, q4
    vmla.s32 q0, q3, r12
    vstrw.32 q0, [r0, #432]
    vadd.i32 q0, q6, q4
    vqrdmulh.s32 q3, q2, r5
    vstrw.32 q7, [r0, #-80]
    vmul.i32 q4, q5, r6
    vadd.i32 q6, q1, q0
    vldrw.u32 q7, [r0, #-48]
    vqrdmulh.s32 q5, q5, r7
    vsub.i32 q0, q1, q0
    vmul.i32 q1, q2, r4
    vldrw.u32 q2, [r0, #-304]
    vmla.s32 q1, q3, r12
    vadd.i32 q3, q2, q7
    vmla.s32 q4, q5, r12
    vsub.i32 q2, q2, q7
    vqrdmulh.s32 q5, q0, r11
    vsub.i32 q7, q1, q4
    vmul.i32 q0, q0, r10
    vadd.i32 q1, q1, q4
    vmla.s32 q0, q5, r12
    vstrw.32 q0, [r0, #192]
    vrshr.s32 q0, q1, #RING_BITS
    vqrdmulh.s32 q4, q7, r9
    vldrw.u32 q5, [r0, #464]
    vmla.s32 q1, q0, r12
    vldrw.u32 q0, [r0, #208]
    vmul.i32 q7, q7, r8
    vstrw.32 q1, [r0, #-64]
    vmla.s32 q7, q4, r12
    vstrw.32 q7, [r0, #448]
    vqrdmulh.s32 q1, q6, r3
    vadd.i32 q4, q0, q5
    vmul.i32 q6, q6, r1
    vsub.i32 q0, q0, q5
    vmul.i32 q5, q2, r4
    vsub.i32 q7, q3, q4
    vmla.s32 q6, q1, r12
    vstrw.32 q6, [r0, #-320]
    vqrdmulh.s32 q1, q2, r5
    vadd.i32 q2, q3, q4
    vqrdmulh.s32 q3, q0, r7
    vldrw.u32 q4, [r0, #-288]
    vmul.i32 q0, q0, r6
    vldrw.u32 q6, [r0, #-32]
    vmla.s32 q5, q1, r12
    vadd.i32 q1, q4, q6
    vmla.s32 q0, q3, r12
    vsub.i32 q3, q4, q6
    vmul.i32 q4, q7, r10
    vsub.i32 q6, q5, q0
    vqrdmulh.s32 q7, q7, r11
    vadd.i32 q0, q5, q0
    vmla.s32 q4, q7, r12
    vldrw.u32 q5, [r0, #224]
    vqrdmulh.s32 q7, q6, r9
    vstrw.32 q4, [r0, #208]
    vmul.i32 q4, q6, r8
    vrshr.s32 q6, q0, #RING_BITS
    vmla.s32 q4, q7, r12
    vldrw.u32 q7, [r0, #480]
    vmla.s32 q0, q6, r12
    vstrw.32 q0, [r0, #-48]
    vadd.i32 q0, q5, q7
    vmul.i32 q6, q2, r1
    vstrw.32 q4, [r0, #464]
    vadd.i32 q4, q1, q0
    vqrdmulh.s32 q2, q2, r3
    vsub.i32 q0, q1, q0
    vmla.s32 q6, q2, r12
    vstrw.32 q6, [r0, #-304]
    vqrdmulh.s32 q1, q3, r5
    vsub.i32 q2, q5, q7
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r0, #-16]
    vqrdmulh.s32 q6, q2, r7
    vldrw.u32 q7, [r0, #-272]
    vmla.s32 q3, q1, r12
    vsub.i32 q1, q7, q5
    vmul.i32 q2, q2, r6
    vadd.i32 q5, q7, q5
    vmla.s32 q2, q6, r12
    vmul.i32 q6, q0, r10
    vadd.i32 q7, q3, q2
    vqrdmulh.s32 q0, q0, r11
    vsub.i32 q2, q3, q2
    vmla.s32 q6, q0, r12
    vldrw.u32 q0, [r0, #240]
    vmul.i32 q3, q2, r8
    vstrw.32 q6, [r0, #224]
    vqrdmulh.s32 q2, q2, r9
    vrshr.s32 q6, q7, #RING_BITS
    vmla.s32 q3, q2, r12
    vldrw.u32 q2, [r0, #496]
    vmla.s32 q7, q6, r12
    vstrw.32 q7, [r0, #-32]
    vqrdmulh.s32 q6, q4, r3
    vadd.i32 q7, q0, q2
    vmul.i32 q4, q4, r1
    vsub.i32 q0, q0, q2
    vqrdmulh.s32 q2, q0, r7
    vstrw.32 q3, [r0, #480]
    vmla.s32 q4, q6, r12
    vadd.i32 q3, q5, q7
    vmul.i32 q0, q0, r6
    vsub.i32 q5, q5, q7
    vmla.s32 q0, q2, r12
    vstrw.32 q4, [r0, #-288]
    vmul.i32 q2, q1, r4
    vqrdmulh.s32 q4, q5, r11
    vqrdmulh.s32 q1, q1, r5
    vmla.s32 q2, q1, r12
    vmul.i32 q1, q5, r10
    vadd.i32 q5, q2, q0
    vqrdmulh.s32 q6, q3, r3
    vrshr.s32 q7, q5, #RING_BITS
    vmul.i32 q3, q3, r1
    vsub.i32 q0, q2, q0
    vmla.s32 q3, q6, r12
    vstrw.32 q3, [r0, #-272]
    vmla.s32 q1, q4, r12
    vstrw.32 q1, [r0, #240]
    vqrdmulh.s32 q1, q0, r9
    vmul.i32 q0, q0, r8
    vmla.s32 q0, q1, r12
    vstrw.32 q0, [r0, #496]
    vmla.s32 q5, q7, r12
    vstrw.32 q5, [r0, #-16]
    add r0, r0, #128
    vldrw.u32 q0, [r0, #384]
    vldrw.u32 q1, [r0, #128]
    vsub.i32 q2, q1, q0
    vldrw.u32 q3, [r0, #-128]
    vmul.i32 q4, q2, r6
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r0, #-384]
    vqrdmulh.s32 q2, q2, r7
    vsub.i32 q5, q1, q3
    vmul.i32 q6, q5, r4
    vadd.i32 q1, q1, q3
    vmla.s32 q4, q2, r12
    vadd.i32 q2, q1, q0
    vmul.i32 q3, q2, r1
    vsub.i32 q0, q1, q0
    vqrdmulh.s32 q1, q5, r5
    vldrw.u32 q5, [r0, #144]
    vqrdmulh.s32 q2, q2, r3
    vldrw.u32 q7, [r0, #-112]
    vmla.s32 q3, q2, r12
    vldrw.u32 q2, [r0, #-368]
    vmla.s32 q6, q1, r12
    vstrw.32 q3, [r0, #-384]
    vmul.i32 q1, q0, r10
    vadd.i32 q3, q6, q4
    vqrdmulh.s32 q0, q0, r11
    vsub.i32 q4, q6, q4
    vmla.s32 q1, q0, r12
    vstrw.32 q1, [r0, #128]
    vqrdmulh.s32 q0, q4, r9
    vadd.i32 q1, q2, q7
    vldrw.u32 q6, [r0, #400]
    vmul.i32 q4, q4, r8
    vsub.i32 q2, q2, q7
    vmla.s32 q4, q0, r12
    vrshr.s32 q0, q3, #RING_BITS
    vmul.i32 q7, q2, r4
    vstrw.32 q4, [r0, #384]
    vmla.s32 q3, q0, r12
    vstrw.32 q3, [r0, #-128]
    vqrdmulh.s32 q0, q2, r5
    vsub.i32 q2, q5, q6
    vmla.s32 q7, q0, r12
    vldrw.u32 q0, [r0, #-352]
    vqrdmulh.s32 q3, q2, r7
    vldrw.u32 q4, [r0, #-96]
    vmul.i32 q2, q2, r6
    vadd.i32 q5, q5, q6
    vmla.s32 q2, q3, r12
    vsub.i32 q3, q1, q5
    vqrdmulh.s32 q6, q3, r11
    vadd.i32 q1, q1, q5
    vmul.i32 q3, q3, r10
    vsub.i32 q5, q7, q2
    vmla.s32 q3, q6, r12
    vstrw.32 q3, [r0, #144]
    vmul.i32 q3, q1, r1
    vadd.i32 q6, q0, q4
    vqrdmulh.s32 q1, q1, r3
    vsub.i32 q0, q0, q4
    vmul.i32 q4, q5, r8
    vadd.i32 q2, q7, q2
    vmla.s32 q3, q1, r12
    vstrw.32 q3, [r0, #-368]
    vqrdmulh.s32 q1, q5, r9
    vrshr.s32 q3, q2, #RING_BITS
    vldrw.u32 q5, [r0, #160]
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r0, #416]
    vadd.i32 q7, q5, q3
    vmla.s32 q4, q1, r12
    vadd.i32 q1, q6, q7
    vstrw.32 q2, [r0, #-112]
    vqrdmulh.s32 q2, q0, r5
    vstrw.32 q4, [r0, #400]
    vqrdmulh.s32 q4, q1, r3
    vsub.i32 q3, q5, q3
    vmul.i32 q1, q1, r1
    vldrw.u32 q5, [r0, #-336]
    vmla.s32 q1, q4, r12
    vldrw.u32 q4, [r0, #-80]
    vmul.i32 q0, q0, r4
    vstrw.32 q1, [r0, #-352]
    vmla.s32 q0, q2, r12
    vsub.i32 q1, q6, q7
    vmul.i32 q2, q3, r6
    vsub.i32 q6, q5, q4
    vqrdmulh.s32 q3, q3, r7
    vadd.i32 q4, q5, q4
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r0, #176]
    vqrdmulh.s32 q5, q1, r11
    vadd.i32 q7, q0, q2
    vmul.i32 q1, q1, r10
    vsub.i32 q0, q0, q2
    vmla.s32 q1, q5, r12
    vstrw.32 q1, [r0, #160]
    vmul.i32 q1, q0, r8
    vrshr.s32 q2, q7, #RING_BITS
    vqrdmulh.s32 q0, q0, r9
    vldrw.u32 q5, [r0, #432]
    vmla.s32 q1, q0, r12
    vstrw.32 q1, [r0, #416]
    vmla.s32 q7, q2, r12
    vadd.i32 q0, q3, q5
    vmul.i32 q1, q6, r4
    vsub.i32 q2, q3, q5
    vmul.i32 q3, q2, r6
    vsub.i32 q5, q4, q0
    vqrdmulh.s32 q6, q6, r5
    vstrw.32 q7, [r0, #-96]
    vmul.i32 q7, q5, r10
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q6, r12
    vldrw.u32 q4, [r0, #-320]
    vqrdmulh.s32 q2, q2, r7
    vldrw.u32 q6, [r0, #-64]
    vmla.s32 q3, q2, r12
    vadd.i32 q2, q4, q6
    vqrdmulh.s32 q5, q5, r11
    vsub.i32 q4, q4, q6
    vmla.s32 q7, q5, r12
    vsub.i32 q5, q1, q3
    vqrdmulh.s32 q6, q5, r9
    vadd.i32 q1, q1, q3
    vmul.i32 q3, q5, r8
    vstrw.32 q7, [r0, #176]
    vmla.s32 q3, q6, r12
    vrshr.s32 q5, q1, #RING_BITS
    vmul.i32 q6, q0, r1
    vldrw.u32 q7, [r0, #448]
    vmla.s32 q1, q5, r12
    vldrw.u32 q5, [r0, #192]
    vqrdmulh.s32 q0, q0, r3
    vstrw.32 q1, [r0, #-80]
    vmla.s32 q6, q0, r12
    vsub.i32 q0, q5, q7
    vmul.i32 q1, q0, r6
    vadd.i32 q5, q5, q7
    vqrdmulh.s32 q7, q4, r5
    vstrw.32 q6, [r0, #-336]
    vmul.i32 q4, q4, r4
    vadd.i32 q6, q2, q5
    vmla.s32 q4, q7, r12
    vstrw.32 q3, [r0, #432]
    vqrdmulh.s32 q0, q0, r7
    vsub.i32 q2, q2, q5
    vmul.i32 q3, q2, r10
    vldrw.u32 q5, [r0, #-48]
    vqrdmulh.s32 q2, q2, r11
    vldrw.u32 q7, [r0, #-304]
    vmla.s32 q3, q2, r12
    vstrw.32 q3, [r0, #192]
    vmla.s32 q1, q0, r12
    vsub.i32 q0, q7, q5
    vmul.i32 q2, q6, r1
    vadd.i32 q3, q4, q1
    vqrdmulh.s32 q6, q6, r3
    vsub.i32 q1, q4, q1
    vmla.s32 q2, q6, r12
    vrshr.s32 q4, q3, #RING_BITS
    vqrdmulh.s32 q6, q1, r9
    vstrw.32 q2, [r0, #-320]
    vmul.i32 q2, q0, r4
    vadd.i32 q5, q7, q5
    vmul.i32 q1, q1, r8
    vldrw.u32 q7, [r0, #464]
    vmla.s32 q1, q6, r12
    vldrw.u32 q6, [r0, #208]
    vmla.s32 q3, q4, r12
    vadd.i32 q4, q6, q7
    vqrdmulh.s32 q0, q0, r5
    vsub.i32 q6, q6, q7
    vqrdmulh.s32 q7, q6, r7
    vstrw.32 q3, [r0, #-64]
    vmul.i32 q3, q6, r6
    vadd.i32 q6, q5, q4
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #448]
    vmul.i32 q0, q6, r1
    vsub.i32 q1, q5, q4
    vmla.s32 q3, q7, r12
    vldrw.u32 q4, [r0, #-32]
    vqrdmulh.s32 q5, q6, r3
    vadd.i32 q6, q2, q3
    vmla.s32 q0, q5, r12
    vsub.i32 q2, q2, q3
    vmul.i32 q3, q1, r10
    vldrw.u32 q5, [r0, #-288]
    vmul.i32 q7, q2, r8
    vstrw.32 q0, [r0, #-304]
    vqrdmulh.s32 q0, q1, r11
    vrshr.s32 q1, q6, #RING_BITS
    vmla.s32 q3, q0, r12
    vldrw.u32 q0, [r0, #224]
    vmla.s32 q6, q1, r12
    vldrw.u32 q1, [r0, #480]
    vqrdmulh.s32 q2, q2, r9
    vstrw.32 q6, [r0, #-48]
    vmla.s32 q7, q2, r12
    vsub.i32 q2, q0, q1
    vqrdmulh.s32 q6, q2, r7
    vstrw.32 q7, [r0, #464]
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q2, q6, r12
    vsub.i32 q1, q5, q4
    vqrdmulh.s32 q6, q1, r5
    vadd.i32 q4, q5, q4
    vmul.i32 q1, q1, r4
    vsub.i32 q5, q4, q0
    vmul.i32 q7, q5, r10
    vadd.i32 q0, q4, q0
    vmla.s32 q1, q6, r12
    vstrw.32 q3, [r0, #208]
    vqrdmulh.s32 q3, q5, r11
    vsub.i32 q4, q1, q2
    vmla.s32 q7, q3, r12
    vldrw.u32 q3, [r0, #-272]
    vmul.i32 q5, q4, r8
    vstrw.32 q7, [r0, #224]
    vqrdmulh.s32 q4, q4, r9
    vadd.i32 q1, q1, q2
    vmla.s32 q5, q4, r12
    vldrw.u32 q2, [r0, #496]
    vmul.i32 q4, q0, r1
    vrshr.s32 q6, q1, #RING_BITS
    vqrdmulh.s32 q0, q0, r3
    vldrw.u32 q7, [r0, #240]
    vmla.s32 q4, q0, r12
    vsub.i32 q0, q7, q2
    vmla.s32 q1, q6, r12
    vstrw.32 q5, [r0, #480]
    vqrdmulh.s32 q5, q0, r7
    vadd.i32 q2, q7, q2
    vmul.i32 q0, q0, r6
    vldrw.u32 q6, [r0, #-16]
    vmla.s32 q0, q5, r12
    vsub.i32 q5, q3, q6
    vqrdmulh.s32 q7, q5, r5
    vadd.i32 q3, q3, q6
    vmul.i32 q5, q5, r4
    vsub.i32 q6, q3, q2
    vmla.s32 q5, q7, r12
    vstrw.32 q4, [r0, #-288]
    vmul.i32 q4, q6, r10
    vadd.i32 q7, q5, q0
    vqrdmulh.s32 q6, q6, r11
    vstrw.32 q1, [r0, #-32]
    vmla.s32 q4, q6, r12
    vadd.i32 q1, q3, q2
    vmul.i32 q2, q1, r1
    vsub.i32 q0, q5, q0
    vqrdmulh.s32 q1, q1, r3
    vstrw.32 q4, [r0, #240]
    vmla.s32 q2, q1, r12
    vrshr.s32 q1, q7, #RING_BITS
    vmul.i32 q3, q0, r8
    vstrw.32 q2, [r0, #-272]
    vqrdmulh.s32 q0, q0, r9
    vmla.s32 q3, q0, r12
    vstrw.32 q3, [r0, #496]
    vmla.s32 q7, q1, r12
    vstrw.32 q7, [r0, #-16]
    add r0, r0, #128
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function RING_KERNEL(invntt)

#ifdef RING_HAETAE
    .section .rodata.spicule_haetae_invntt, "a", %progbits
    .p2align 4
.Ltwiddles:
    .word 6209, -14737, 3318, 2089, 206682777, -490559523, 110448293, 69537819, -25358, 23738, -8387, 14649, -844107240, 790181310, -279183193, 487630213, -27093, 28411, -22599, -22963, -901861245, 945734316, -752266721, -764383411
    .word 17993, -10351, 21325, 31489, 598943985, -344560061, 709858304, 1048193583, 13918, -9864, -11109, -27818, 463296970, -328348995, -369792071, -925994763, 21815, -12892, 3488, -7689, 726169234, -429143881, 116107187, -255948441
    .word -25796, -31018, 23890, 19863, -858687213, -1032515118, 795241027, 661191817, -20151, -6679, 18397, 21596, -670778649, -222327954, 612392179, 718879247, -17979, -30558, -14411, -22739, -598477958, -1017202817, -479707762, -756926986
    .word -7446, -27670, -31908, 24125, -247859551, -921068196, -1062141092, 803063615, 21038, 23006, -17923, 15567, 700304760, 765814779, -596613852, 518188240, 26249, -11384, -23702, -20661, 873766501, -378946164, -788982956, -687755331
    .word -1056, -21547, 15073, 11687, -35151717, -717248154, 501744160, 389032310, 1736, 26136, 28493, -2107, 57787293, 870005001, 948463900, -70136996, 18415, -26852, -19457, 11948, 612991356, -893838930, -647677047, 397720376
    .word -6437, -24371, -31587, -9096, -214272352, -811252368, -1051455768, -302784110, 19868, -18095, 15272, -8506, 661358255, -602339321, 508368395, -283144419, 17623, -25550, -19489, 31550, 586627569, -850498461, -648742251, 1050224127
    .word 15962, -12388, 31804, 12363, 531336847, -412366925, 1058679180, 411534735, 4061, 24275, -15140, -12993, 135180988, 808056757, -503974430, -432505930, 23607, -13883, -4911, 12472, 785820633, -462131903, -163475458, 415163084
    .word -16210, -9778, -8226, -12062, -539592174, -325486260, -273823888, -401515164, -13428, -18137, -1139, -22202, -446986040, -603737401, -37914589, -739051539, 2651, 1018, -7061, 15029, 88245457, 33886788, -235043821, 500279506
    .word 29467, -1416, -27965, -19376, 980886033, -47135257, -930888041, -644980751, 25357, -3537, 14205, -1381, 844073952, -117738280, 472850514, -45970191, 23622, 5153, 14639, 28229, 786319947, 171531059, 487297337, 939675971
    .word -24121, 1632, 20203, -11565, -802930465, 54325381, 672509605, -384971221, -1889, -32007, 22992, 32208, -62880297, -1065436565, 765348752, 1072127375, -20106, 18391, -12542, 13776, -669280707, 612192454, -417493217, 458570129
    .word 21699, 24336, 7159, 19187, 722307871, 810087301, 238306007, 638689392, -22476, -4818, -2483, -32031, -748172345, -160379710, -82653138, -1066235468, 30727, 11556, 27959, 29791, 1022828423, 384671633, 930688316, 991671219
    .word 2327, 22250, 9244, 27091, 77460271, 740649345, 307710676, 901794669, -10179, 23048, -1512, 29263, -338834592, 767212858, -50330868, 974095360, -4163, -10262, -28189, 22393, -138576325, -341597464, -938344466, 745409473
    .word 30949, -5266, -5499, -6087, 1030218273, -175292559, -183048573, -202621688, -3471, -7960, 1709, -9054, -115541298, -264969384, 56888527, -301386030, 16090, -9834, -17596, 21107, 535597661, -327350367, -585728803, 702601605
    .word 19002, -7052, 21646, -1732, 632531184, -234744233, 720543628, -57654142, 12748, 13548, 22086, 12622, 424350465, 450980554, 735190176, 420156226, -3257, -8819, -8603, 32226, -108417749, -293563441, -286373317, 1072726552
    .word -27827, 31458, -30144, 737, -926294351, 1047161667, -1003421746, 24532969, -30008, 27460, 14366, -28092, -998894631, 914077798, 478209820, -935115568, -7610, -23656, -4869, 27065, -253318720, -787451726, -162077378, 900929192
    .word -26974, 24976, -25397, -27092, -897900019, 831391372, -845405456, -901827957, 15997, -9780, 21713, -426, 532501913, -325552836, 722773897, -14180522, 19062, 24379, 6635, 12063, 634528441, 811518668, 220863299, 401548451
    .word 1735, 57754005, 29893, 995066555, -21886, -728532654
    .word -18176, -605035617, -26813, -892540714, -4097, -136379342
    .word -30202, -1005352427, 9574, 318695588, 11497, 382707664
    .word 11161, 371523026, 5600, 186410622, -6682, -222427817
    .word 31897, 1061774928, 12565, 418258832, -15914, -529739041
    .word 4547, 151358767, -31423, -1045996600, 31049, 1033547034
    .word 27155, 903925077, -9941, -330912141, 10435, 347356221
    .word -4116, -137011807, -10828, -360438252, -25463, -847602439
    .word 25947, 863713642, -11865, -394957504, -10859, -361470168
    .word 12778, 425349093, 19070, 634794742, -5119, -170399281
    .word 774, 25764611, 1660, 55257434, 18459, 614456011
    .word -23428, -779862150, 13100, 436067704, -5420, -180418852
    .word -2569, -85515873, 21329, 709991455, 19435, 646944720
    .word 27917, 929290236, 15198, 505905112, -22664, -754430416
    .word -20574, -684859309, 30890, 1028254304, 19683, 655200047
    .word 22628, 753232062, 25359, 844140527, -13297, -442625363
    .word -12029, -400416673, -6128, -203986480, -5818, -193667321
    .word -22642, -753698088, -8719, -290234680, -24647, -820439748
    .word -11883, -395556681, -22985, -765115739, -13268, -441660023
    .word -4390, -146132612, 19924, 663222361, -17287, -575442931
    .word -10923, -363600575, -30428, -1012875427, -28837, -959914838, 21063, 701136950, 3836, 127691276
#else
    .section .rodata.spicule_poly_invntt, "a", %progbits
    .p2align 4
.Ltwiddles:
    .word 731434, 781875, 3773731, -3531229, 187430119, 200355636, 967019376, -904878186, -1054478, -1900052, 3974485, 303005, -270210213, -486888731, 1018462631, 77645096, -1744507, 2236726, 1922253, 3818627, -447030292, 573161516, 492577742, 978523985
    .word 392707, 1716814, 2193087, -3123762, 100631253, 439933955, 561979013, -800464680, -2926054, 3014420, -2358373, 2185084, -749801963, 772445769, -604333585, 559928242, 2354215, -1011223, 327848, -348812, 603268097, -259126110, 84011120, -89383150
    .word 1514152, -3430436, 553718, 1103344, 388001774, -879049958, 141890356, 282732136, -140244, -860144, -508145, -3105558, -35937555, -220412084, -130212265, -795799901, 459163, 653275, -2312838, 3467665, 117660617, 167401858, -592665232, 888589898
    .word 770441, -214880, -3020393, 11879, 197425671, -55063046, -773976352, 3043996, -545376, -3363542, 1370517, -3994671, -139752717, -861908357, 351195274, -1023635298, 2778788, -2683270, 2775755, -1356448, 712065019, -687588511, 711287812, -347590090
    .word 3369273, -2028038, -1723229, -2569011, 863376927, -519685171, -441577800, -658309618, -1163598, -1665318, 1615530, -3980599, -298172236, -426738094, 413979908, -1020029345, -3374250, -2925816, 1226661, -3901472, -864652284, -749740976, 314332144, -999753034
    .word 4022750, -4148469, -3009748, 338420, 1030830548, -1063046068, -771248568, 86720197, -749577, 2612853, -2647994, 3033742, -192079267, 669544140, -678549029, 777397036, -621164, -3035980, -2461387, 1317678, -159173408, -777970524, -630730945, 337655269
    .word 1834526, 1187885, 1393159, -1994046, 470097680, 304395785, 356997292, -510974714, 724804, -507927, -2491325, 1476985, 185731180, -130156402, -638402564, 378477722, 2362063, 1300016, 4182915, -3482206, 605279149, 333129378, 1071872863, -892316032
    .word 2743411, 1179613, 2033807, -2105286, 702999655, 302276083, 521163479, -539479988, -527981, -586241, 2374402, 1623354, -135295244, -150224382, 608441020, 415984810, 2254727, 2391089, -1787943, 2579253, 577774276, 612717067, -458160776, 660934133
    .word 2178965, 1879878, 3472069, 1921994, 558360247, 481719139, 889718424, 492511373, 818761, -2039144, -4040196, 458740, 209807681, -522531086, -1035301089, 117552223, -3258457, 3250154, -235407, -1736313, -834980303, 832852657, -60323094, -444930577
    .word 2218467, -613238, -2513018, -141835, 568482643, -157142369, -643961400, -36345249, 1310261, 1354892, 89301, -2998219, 335754661, 347191365, 22883400, -768294260, 3197248, -1987814, 3488383, 4166425, 819295484, -509377762, 893898890, 1067647297
    .word 12417, -2642980, 3838479, -2296099, 3181859, -677264190, 983611064, -588375860, -1254190, -3195676, -1239911, -3747250, -321386456, -818892658, -317727459, -960233614, 3334383, -2462444, -169688, 565603, 854436357, -631001801, -43482586, 144935890
    .word 3180456, 3611750, 1727088, 1772588, 814992530, 925511710, 442566669, 454226054, 268456, -2387513, -2192938, 4146264, 68791907, -611800717, -561940831, 1062481036, 2962264, -1148858, -482649, -1528066, 759080783, -294395108, -123678909, -391567239
    .word 2455377, -635956, 3768948, 3410568, 629190881, -162963861, 965793731, 873958779, 250446, 3551006, -2678278, 1685153, 64176841, 909946047, -686309310, 431820817, -4158088, 1109516, 2983781, -2811291, -1065510939, 284313712, 764594519, -720393920
    .word 3759465, -1596822, 2454145, -822541, 963363710, -409185979, 628875181, -210776307, 3956944, 1979497, -1009365, 27812, 1013967746, 507246529, -258649997, 7126831, 3815725, -1937570, -2028118, -2508980, 977780347, -496502727, -519705671, -642926661
    .word 3716946, 2296397, 3965306, -87208, 952468207, 588452222, 1016110510, -22347069, 3284915, 3956745, -636927, -1182243, 841760171, 1013916752, -163212680, -302950022, 274060, 3121440, 3222807, -4183372, 70227934, 799869667, 825844983, -1071989969
    .word -2772600, 1780227, 1455890, 1935420, -710479343, 456183549, 373072124, 495951789, 59148, -2660408, 2659525, -1753, 15156688, -681730119, 681503850, -449207, -3852015, 2635473, -1277625, -3073009, -987079667, 675340520, -327391679, -787459213
    .word -1858416, -476219497, -3345963, -857403734, -2283733, -585207070
    .word -1853806, -475038184, -2917338, -747568486, -2815639, -721508096
    .word -3870317, -991769559, -556856, -142694469, 3585098, 918682129
    .word -3192354, -818041395, 2897314, 742437332, 642628, 164673562
    .word 3950053, 1012201926, 1716988, 439978542, -1460718, -374309300
    .word 1935799, 496048908, -3756790, -962678241, -2453983, -628833668
    .word 3574466, 915957677, 817536, 209493775, -1714295, -439288460
    .word -1759347, -450833045, -3415069, -875112161, 3227876, 827143915
    .word -2156050, -552488273, -3241972, -830756018, 1335936, 342333886
    .word 4018989, 1029866791, -2071829, -530906624, -676590, -173376332
    .word 3506380, 898510625, -1095468, -280713909, 434125, 111244624
    .word -928749, -237992130, -394148, -101000509, 3524442, 903139016
    .word -1159875, -297218217, -3704823, -949361686, 1674615, 429120452
    .word -2101410, -538486762, 3110818, 797147778, -2663378, -682491182
    .word 3586446, 919027554, -2740543, -702264730, 4063053, 1041158200
    .word -3182878, -815613168, -3602218, -923069133, 3370349, 863652652
    .word 1221177, 312926867, -557458, -142848732, 3201430, 820367122
    .word 1005239, 257592709, -3764867, -964747974, 3145678, 806080660
    .word -2129892, -545785280, -2682288, -687336873, 2883726, 738955404
    .word -3542485, -907762539, 601683, 154181397, 3201494, 820383522
    .word 100235, 25685240, 75663, 19388660, 3572223, 915382907, -294725, -75523344, 16382, 4197891
#endif
