/* Generated from sim/spicule/generate/helium/ntt.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "arch/ring.h"

function RING_KERNEL(ntt_small)
    push {r3, r4, r5, r6, r7, r8, r9, lr}
    vpush {d8-d15}
    load_address r2, .Lunreduced_twiddles
    ldm r2, {r4-r8}
    load_constant r12, -RING_Q
    add r1, #384
    add r0, #384
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r1, #-128]
    vmul.i32 q1, q0, r5
    vldrw.u32 q2, [r1, #384]
    vmla.s32 q1, q2, r6
    vldrw.u32 q3, [r1, #128]
    vmul.i32 q0, q0, r7
    vldrw.u32 q4, [r1, #-384]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #400]
    vsub.i32 q6, q4, q3
    vldrw.u32 q7, [r1, #-112]
    vadd.i32 q3, q4, q3
    vldrw.u32 q4, [r1, #144]
    vmla.s32 q0, q2, r8
    vadd.i32 q2, q3, q1
    vstrw.32 q2, [r0, #-384]
    vsub.i32 q1, q3, q1
    vstrw.32 q1, [r0, #-128]
    vadd.i32 q1, q6, q0
    vstrw.32 q1, [r0, #128]
    vsub.i32 q0, q6, q0
    vmul.i32 q1, q7, r5
    vldrw.u32 q2, [r1, #-368]
    vmul.i32 q3, q4, r4
    vstrw.32 q0, [r0, #384]
    vmla.s32 q1, q5, r6
    vsub.i32 q0, q2, q3
    vldrw.u32 q4, [r1, #416]
    vadd.i32 q2, q2, q3
    vldrw.u32 q3, [r1, #-96]
    vadd.i32 q6, q2, q1
    vstrw.32 q6, [r0, #-368]
    vmul.i32 q6, q7, r7
    vsub.i32 q1, q2, q1
    vldrw.u32 q2, [r1, #160]
    vmla.s32 q6, q5, r8
    vldrw.u32 q5, [r1, #-352]
    vsub.i32 q7, q0, q6
    vstrw.32 q1, [r0, #-112]
    vadd.i32 q0, q0, q6
    vstrw.32 q0, [r0, #144]
    vmul.i32 q0, q2, r4
    vstrw.32 q7, [r0, #400]
    vmul.i32 q1, q3, r5
    vsub.i32 q2, q5, q0
    vldrw.u32 q6, [r1, #432]
    vmla.s32 q1, q4, r6
    vldrw.u32 q7, [r1, #-80]
    vmul.i32 q3, q3, r7
    vadd.i32 q0, q5, q0
    vldrw.u32 q5, [r1, #176]
    vmla.s32 q3, q4, r8
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-352]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-96]
    vadd.i32 q0, q2, q3
    vstrw.32 q0, [r0, #160]
    vsub.i32 q0, q2, q3
    vmul.i32 q1, q7, r5
    vldrw.u32 q2, [r1, #-336]
    vmul.i32 q3, q5, r4
    vstrw.32 q0, [r0, #416]
    vmla.s32 q1, q6, r6
    vadd.i32 q0, q2, q3
    vldrw.u32 q4, [r1, #448]
    vadd.i32 q5, q0, q1
    vstrw.32 q5, [r0, #-336]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-80]
    vmul.i32 q0, q7, r7
    vsub.i32 q1, q2, q3
    vldrw.u32 q2, [r1, #-64]
    vmla.s32 q0, q6, r8
    vldrw.u32 q3, [r1, #192]
    vsub.i32 q5, q1, q0
    vldrw.u32 q6, [r1, #-320]
    vadd.i32 q0, q1, q0
    vstrw.32 q0, [r0, #176]
    vmul.i32 q0, q3, r4
    vstrw.32 q5, [r0, #432]
    vmul.i32 q1, q2, r5
    vsub.i32 q3, q6, q0
    vldrw.u32 q5, [r1, #464]
    vmla.s32 q1, q4, r6
    vldrw.u32 q7, [r1, #-48]
    vmul.i32 q2, q2, r7
    vadd.i32 q0, q6, q0
    vldrw.u32 q6, [r1, #208]
    vmla.s32 q2, q4, r8
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-320]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-64]
    vadd.i32 q0, q3, q2
    vstrw.32 q0, [r0, #192]
    vsub.i32 q0, q3, q2
    vmul.i32 q1, q7, r5
    vldrw.u32 q2, [r1, #-304]
    vmul.i32 q3, q6, r4
    vstrw.32 q0, [r0, #448]
    vmla.s32 q1, q5, r6
    vadd.i32 q0, q2, q3
    vldrw.u32 q4, [r1, #480]
    vadd.i32 q6, q0, q1
    vstrw.32 q6, [r0, #-304]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-48]
    vmul.i32 q0, q7, r7
    vsub.i32 q1, q2, q3
    vldrw.u32 q2, [r1, #-32]
    vmla.s32 q0, q5, r8
    vldrw.u32 q3, [r1, #224]
    vsub.i32 q5, q1, q0
    vldrw.u32 q6, [r1, #-288]
    vadd.i32 q0, q1, q0
    vstrw.32 q0, [r0, #208]
    vmul.i32 q0, q3, r4
    vstrw.32 q5, [r0, #464]
    vmul.i32 q1, q2, r5
    vsub.i32 q3, q6, q0
    vldrw.u32 q5, [r1, #496]
    vmla.s32 q1, q4, r6
    vldrw.u32 q7, [r1, #-16]
    vmul.i32 q2, q2, r7
    vadd.i32 q0, q6, q0
    vldrw.u32 q6, [r1, #240]
    vmla.s32 q2, q4, r8
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-288]
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-32]
    vadd.i32 q0, q3, q2
    vstrw.32 q0, [r0, #224]
    vsub.i32 q0, q3, q2
    vmul.i32 q1, q7, r5
    vldrw.u32 q2, [r1, #-272]
    vmul.i32 q3, q6, r4
    vstrw.32 q0, [r0, #480]
    vmla.s32 q1, q5, r6
    vadd.i32 q0, q2, q3
    vmul.i32 q4, q7, r7
    vadd.i32 q6, q0, q1
    vstrw.32 q6, [r0, #-272]
    vsub.i32 q2, q2, q3
    vmla.s32 q4, q5, r8
    vsub.i32 q0, q0, q1
    vstrw.32 q0, [r0, #-16]
    vadd.i32 q0, q2, q4
    vstrw.32 q0, [r0, #240]
    vsub.i32 q0, q2, q4
    vstrw.32 q0, [r0, #496]
    add r1, r1, #128
    add r0, r0, #128
    le lr, 1b
    load_address r2, (.Ltwiddles + 24)
    sub r0, #640
    mov r1, r0
    mov lr, #4
    .p2align 2
1:
    ldrd r4, r5, [r2, #0]
    vldrw.u32 q0, [r1, #192]
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q2, [r1, #64]
    vmul.i32 q0, q0, r4
    vldrw.u32 q3, [r1, #128]
    vmla.s32 q0, q1, r12
    ldrd r6, r7, [r2, #8]
    vqrdmulh.s32 q1, q3, r5
    vsub.i32 q4, q2, q0
    vmul.i32 q3, q3, r4
    vadd.i32 q0, q2, q0
    vmla.s32 q3, q1, r12
    vldrw.u32 q1, [r1, #0]
    vqrdmulh.s32 q2, q0, r7
    vsub.i32 q5, q1, q3
    vmul.i32 q0, q0, r6
    vadd.i32 q1, q1, q3
    vmla.s32 q0, q2, r12
    ldrd r8, r9, [r2, #16]
    vsub.i32 q2, q1, q0
    vqrdmulh.s32 q3, q4, r9
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r1, #208]
    vmul.i32 q4, q4, r8
    vstrw.32 q0, [r0, #0]
    vmla.s32 q4, q3, r12
    vstrw.32 q2, [r0, #64]
    vsub.i32 q0, q5, q4
    vstrw.32 q0, [r0, #192]
    vqrdmulh.s32 q0, q1, r5
    vadd.i32 q2, q5, q4
    vldrw.u32 q3, [r1, #80]
    vmul.i32 q1, q1, r4
    vldrw.u32 q4, [r1, #144]
    vmla.s32 q1, q0, r12
    vstrw.32 q2, [r0, #128]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q2, q3, q1
    vmul.i32 q4, q4, r4
    vadd.i32 q1, q3, q1
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #16]
    vqrdmulh.s32 q3, q1, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q1, q1, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r1, #224]
    vqrdmulh.s32 q4, q2, r9
    vsub.i32 q6, q0, q1
    vmul.i32 q2, q2, r8
    vadd.i32 q0, q0, q1
    vmla.s32 q2, q4, r12
    vstrw.32 q0, [r0, #16]
    vsub.i32 q0, q5, q2
    vstrw.32 q6, [r0, #80]
    vadd.i32 q1, q5, q2
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q4, [r1, #96]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #160]
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r0, #144]
    vqrdmulh.s32 q1, q5, r5
    vstrw.32 q0, [r0, #208]
    vmul.i32 q0, q5, r4
    vsub.i32 q2, q4, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q4, q3
    vqrdmulh.s32 q3, q1, r7
    vldrw.u32 q4, [r1, #32]
    vmul.i32 q1, q1, r6
    vsub.i32 q5, q4, q0
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q3, q2, r9
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #32]
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r1, #240]
    vmla.s32 q1, q3, r12
    vstrw.32 q0, [r0, #96]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #224]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q1, q5, q1
    vldrw.u32 q3, [r1, #112]
    vmul.i32 q2, q2, r4
    vldrw.u32 q4, [r1, #176]
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #160]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q4, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #48]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    add r1, r1, #256
    vsub.i32 q3, q0, q2
    vqrdmulh.s32 q4, q1, r9
    vadd.i32 q0, q0, q2
    vmul.i32 q1, q1, r8
    vstrw.32 q0, [r0, #48]
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [r0, #112]
    vadd.i32 q0, q5, q1
    vstrw.32 q0, [r0, #176]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #240]
    add r0, r0, #256
    add r2, r2, #24
    le lr, 1b
    sub r0, #1024
    mov r1, r0
    mov lr, #2
    .p2align 2
1:
    ldrd r4, r5, [r2, #0]
    vldrw.u32 q0, [r1, #48]
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q2, [r1, #16]
    vmul.i32 q0, q0, r4
    vldrw.u32 q3, [r1, #32]
    vmla.s32 q0, q1, r12
    ldrd r6, r7, [r2, #8]
    vqrdmulh.s32 q1, q3, r5
    vsub.i32 q4, q2, q0
    vmul.i32 q3, q3, r4
    vadd.i32 q0, q2, q0
    vmla.s32 q3, q1, r12
    vldrw.u32 q1, [r1, #0]
    vqrdmulh.s32 q2, q0, r7
    vsub.i32 q5, q1, q3
    vmul.i32 q0, q0, r6
    vadd.i32 q3, q1, q3
    vmla.s32 q0, q2, r12
    ldrd r8, r9, [r2, #16]
    vsub.i32 q1, q3, q0
    vqrdmulh.s32 q6, q4, r9
    vadd.i32 q0, q3, q0
    vmul.i32 q2, q4, r8
    vldrw.u32 q4, [r1, #112]
    vmla.s32 q2, q6, r12
    vldrw.u32 q6, [r1, #80]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #96]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #24]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q4, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q6, q4
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q6, q4
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #32]
    vldrw.u32 q0, [r1, #64]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #40]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #176]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #144]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #160]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #48]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #56]
    vldrw.u32 q0, [r1, #128]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #64]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #240]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #208]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #224]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #72]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #80]
    vldrw.u32 q0, [r1, #192]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #88]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #304]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #272]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #288]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #96]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #104]
    vldrw.u32 q0, [r1, #256]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #112]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #368]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #336]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #352]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #120]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #128]
    vldrw.u32 q0, [r1, #320]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #136]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #432]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #400]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #416]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #144]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #152]
    vldrw.u32 q0, [r1, #384]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #160]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #496]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #464]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #480]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #168]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    ldrd r6, r7, [r2, #176]
    vmla.s32 q1, q0, r12
    vadd.i32 q0, q4, q6
    vqrdmulh.s32 q3, q0, r7
    vldrw.u32 q4, [r1, #448]
    vmul.i32 q0, q0, r6
    vsub.i32 q5, q4, q1
    vmla.s32 q0, q3, r12
    ldrd r8, r9, [r2, #184]
    vadd.i32 q3, q4, q1
    vqrdmulh.s32 q4, q2, r9
    vsub.i32 q1, q3, q0
    vmul.i32 q2, q2, r8
    vadd.i32 q0, q3, q0
    vmla.s32 q2, q4, r12
    add r1, r1, #512
    vsub.i32 q3, q5, q2
    add r2, r2, #192
    vadd.i32 q2, q5, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vst41.32 {q0, q1, q2, q3}, [r0]
    vst42.32 {q0, q1, q2, q3}, [r0]
    vst43.32 {q0, q1, q2, q3}, [r0]!
    le lr, 1b
    sub r0, #1024
    mov r1, r0
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r1, #48]
    vldrw.u32 q1, [r2], #16
    vmul.i32 q2, q0, q1
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #16]
    vmla.s32 q2, q0, r12
    vldrw.u32 q0, [r1, #32]
    vsub.i32 q5, q4, q2
    vqrdmulh.s32 q3, q0, q3
    vadd.i32 q2, q4, q2
    vldrw.u32 q4, [r1, #0]
    vmul.i32 q0, q0, q1
    vldrw.u32 q1, [r2], #16
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q2, q3
    vsub.i32 q6, q4, q0
    vmul.i32 q2, q2, q1
    vadd.i32 q0, q4, q0
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q0, q2
    vldrw.u32 q4, [r2], #16
    vqrdmulh.s32 q4, q5, q4
    vadd.i32 q0, q0, q2
    vmul.i32 q2, q5, q3
    vldrw.u32 q5, [r1, #112]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q5, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q5, q5, q4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q5, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #80]
    vsub.i32 q2, q0, q5
    vldrw.u32 q1, [r1, #96]
    vadd.i32 q0, q0, q5
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q5, [r1, #64]
    vmul.i32 q1, q1, q4
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q5, q1
    vmul.i32 q0, q0, q4
    vadd.i32 q4, q5, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #176]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #144]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #160]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #128]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #240]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #208]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #224]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #192]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #304]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #272]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #288]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #256]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #368]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #336]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #352]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #320]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #432]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #400]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #416]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #384]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #496]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #464]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #480]
    vqrdmulh.s32 q3, q1, q7
    vadd.i32 q0, q0, q4
    vmul.i32 q1, q1, q5
    vldrw.u32 q4, [r1, #448]
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q5, q4, q1
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q0, q6
    vadd.i32 q4, q4, q1
    vmul.i32 q0, q0, q3
    vldrw.u32 q3, [r2], #16
    vmla.s32 q0, q6, r12
    vldrw.u32 q1, [r2], #16
    vqrdmulh.s32 q6, q2, q1
    vsub.i32 q1, q4, q0
    vmul.i32 q2, q2, q3
    vadd.i32 q0, q4, q0
    vmla.s32 q2, q6, r12
    add r1, r1, #512
    vsub.i32 q3, q5, q2
    vadd.i32 q2, q5, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vst41.32 {q0, q1, q2, q3}, [r0]
    vst42.32 {q0, q1, q2, q3}, [r0]
    vst43.32 {q0, q1, q2, q3}, [r0]!
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, pc}
end_function RING_KERNEL(ntt_small)

function RING_KERNEL(ntt)
    push {r3, r4, r5, r6, r7, r8, r9, lr}
    vpush {d8-d15}
    load_address r2, .Ltwiddles
    ldm r2, {r4-r9}
    load_constant r12, -RING_Q
    add r1, #384
    add r0, #384
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r1, #384]
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q2, [r1, #-128]
    vmul.i32 q0, q0, r4
    vldrw.u32 q3, [r1, #128]
    vmla.s32 q0, q1, r12
    vldrw.u32 q1, [r1, #-384]
    vqrdmulh.s32 q4, q3, r5
    vsub.i32 q5, q2, q0
    vmul.i32 q3, q3, r4
    vadd.i32 q0, q2, q0
    vmla.s32 q3, q4, r12
    vldrw.u32 q2, [r1, #400]
    vqrdmulh.s32 q4, q0, r7
    vsub.i32 q6, q1, q3
    vmul.i32 q0, q0, r6
    vadd.i32 q1, q1, q3
    vmla.s32 q0, q4, r12
    vldrw.u32 q3, [r1, #-112]
    vqrdmulh.s32 q4, q5, r9
    vsub.i32 q7, q1, q0
    vmul.i32 q5, q5, r8
    vadd.i32 q0, q1, q0
    vmla.s32 q5, q4, r12
    vstrw.32 q0, [r0, #-384]
    vsub.i32 q0, q6, q5
    vstrw.32 q7, [r0, #-128]
    vadd.i32 q1, q6, q5
    vqrdmulh.s32 q4, q2, r5
    vldrw.u32 q5, [r1, #144]
    vmul.i32 q2, q2, r4
    vstrw.32 q1, [r0, #128]
    vmla.s32 q2, q4, r12
    vstrw.32 q0, [r0, #384]
    vqrdmulh.s32 q0, q5, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q5, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #-368]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r1, #416]
    vqrdmulh.s32 q4, q1, r9
    vsub.i32 q6, q0, q2
    vmul.i32 q1, q1, r8
    vadd.i32 q0, q0, q2
    vmla.s32 q1, q4, r12
    vstrw.32 q0, [r0, #-368]
    vsub.i32 q0, q5, q1
    vstrw.32 q6, [r0, #-112]
    vadd.i32 q1, q5, q1
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q4, [r1, #-96]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #160]
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r0, #144]
    vqrdmulh.s32 q1, q5, r5
    vstrw.32 q0, [r0, #400]
    vmul.i32 q0, q5, r4
    vsub.i32 q2, q4, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q4, q3
    vqrdmulh.s32 q3, q1, r7
    vldrw.u32 q4, [r1, #-352]
    vmul.i32 q1, q1, r6
    vsub.i32 q5, q4, q0
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q3, q2, r9
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-352]
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r1, #432]
    vmla.s32 q1, q3, r12
    vstrw.32 q0, [r0, #-96]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #416]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q1, q5, q1
    vldrw.u32 q3, [r1, #-80]
    vmul.i32 q2, q2, r4
    vldrw.u32 q4, [r1, #176]
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #160]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q4, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #-336]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r1, #448]
    vqrdmulh.s32 q4, q1, r9
    vsub.i32 q6, q0, q2
    vmul.i32 q1, q1, r8
    vadd.i32 q0, q0, q2
    vmla.s32 q1, q4, r12
    vstrw.32 q0, [r0, #-336]
    vsub.i32 q0, q5, q1
    vstrw.32 q6, [r0, #-80]
    vadd.i32 q1, q5, q1
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q4, [r1, #-64]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #192]
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r0, #176]
    vqrdmulh.s32 q1, q5, r5
    vstrw.32 q0, [r0, #432]
    vmul.i32 q0, q5, r4
    vsub.i32 q2, q4, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q4, q3
    vqrdmulh.s32 q3, q1, r7
    vldrw.u32 q4, [r1, #-320]
    vmul.i32 q1, q1, r6
    vsub.i32 q5, q4, q0
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q3, q2, r9
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-320]
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r1, #464]
    vmla.s32 q1, q3, r12
    vstrw.32 q0, [r0, #-64]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #448]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q1, q5, q1
    vldrw.u32 q3, [r1, #-48]
    vmul.i32 q2, q2, r4
    vldrw.u32 q4, [r1, #208]
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #192]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q4, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #-304]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r1, #480]
    vqrdmulh.s32 q4, q1, r9
    vsub.i32 q6, q0, q2
    vmul.i32 q1, q1, r8
    vadd.i32 q0, q0, q2
    vmla.s32 q1, q4, r12
    vstrw.32 q0, [r0, #-304]
    vsub.i32 q0, q5, q1
    vstrw.32 q6, [r0, #-48]
    vadd.i32 q1, q5, q1
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q4, [r1, #-32]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #224]
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r0, #208]
    vqrdmulh.s32 q1, q5, r5
    vstrw.32 q0, [r0, #464]
    vmul.i32 q0, q5, r4
    vsub.i32 q2, q4, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q4, q3
    vqrdmulh.s32 q3, q1, r7
    vldrw.u32 q4, [r1, #-288]
    vmul.i32 q1, q1, r6
    vsub.i32 q5, q4, q0
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q3, q2, r9
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #-288]
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r1, #496]
    vmla.s32 q1, q3, r12
    vstrw.32 q0, [r0, #-32]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #480]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q1, q5, q1
    vldrw.u32 q3, [r1, #-16]
    vmul.i32 q2, q2, r4
    vldrw.u32 q4, [r1, #240]
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #224]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q4, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #-272]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    add r1, r1, #128
    vsub.i32 q3, q0, q2
    vqrdmulh.s32 q4, q1, r9
    vadd.i32 q0, q0, q2
    vmul.i32 q1, q1, r8
    vstrw.32 q0, [r0, #-272]
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [r0, #-16]
    vadd.i32 q0, q5, q1
    vstrw.32 q0, [r0, #240]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #496]
    add r0, r0, #128
    le lr, 1b
    load_address r2, (.Ltwiddles + 24)
    sub r0, #640
    mov r1, r0
    mov lr, #4
    .p2align 2
1:
    ldrd r4, r5, [r2, #0]
    vldrw.u32 q0, [r1, #192]
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q2, [r1, #64]
    vmul.i32 q0, q0, r4
    vldrw.u32 q3, [r1, #128]
    vmla.s32 q0, q1, r12
    ldrd r6, r7, [r2, #8]
    vqrdmulh.s32 q1, q3, r5
    vsub.i32 q4, q2, q0
    vmul.i32 q3, q3, r4
    vadd.i32 q0, q2, q0
    vmla.s32 q3, q1, r12
    vldrw.u32 q1, [r1, #0]
    vqrdmulh.s32 q2, q0, r7
    vsub.i32 q5, q1, q3
    vmul.i32 q0, q0, r6
    vadd.i32 q1, q1, q3
    vmla.s32 q0, q2, r12
    ldrd r8, r9, [r2, #16]
    vsub.i32 q2, q1, q0
    vqrdmulh.s32 q3, q4, r9
    vadd.i32 q0, q1, q0
    vldrw.u32 q1, [r1, #208]
    vmul.i32 q4, q4, r8
    vstrw.32 q0, [r0, #0]
    vmla.s32 q4, q3, r12
    vstrw.32 q2, [r0, #64]
    vsub.i32 q0, q5, q4
    vstrw.32 q0, [r0, #192]
    vqrdmulh.s32 q0, q1, r5
    vadd.i32 q2, q5, q4
    vldrw.u32 q3, [r1, #80]
    vmul.i32 q1, q1, r4
    vldrw.u32 q4, [r1, #144]
    vmla.s32 q1, q0, r12
    vstrw.32 q2, [r0, #128]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q2, q3, q1
    vmul.i32 q4, q4, r4
    vadd.i32 q1, q3, q1
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #16]
    vqrdmulh.s32 q3, q1, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q1, q1, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r1, #224]
    vqrdmulh.s32 q4, q2, r9
    vsub.i32 q6, q0, q1
    vmul.i32 q2, q2, r8
    vadd.i32 q0, q0, q1
    vmla.s32 q2, q4, r12
    vstrw.32 q0, [r0, #16]
    vsub.i32 q0, q5, q2
    vstrw.32 q6, [r0, #80]
    vadd.i32 q1, q5, q2
    vqrdmulh.s32 q2, q3, r5
    vldrw.u32 q4, [r1, #96]
    vmul.i32 q3, q3, r4
    vldrw.u32 q5, [r1, #160]
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r0, #144]
    vqrdmulh.s32 q1, q5, r5
    vstrw.32 q0, [r0, #208]
    vmul.i32 q0, q5, r4
    vsub.i32 q2, q4, q3
    vmla.s32 q0, q1, r12
    vadd.i32 q1, q4, q3
    vqrdmulh.s32 q3, q1, r7
    vldrw.u32 q4, [r1, #32]
    vmul.i32 q1, q1, r6
    vsub.i32 q5, q4, q0
    vmla.s32 q1, q3, r12
    vadd.i32 q0, q4, q0
    vqrdmulh.s32 q3, q2, r9
    vadd.i32 q4, q0, q1
    vstrw.32 q4, [r0, #32]
    vsub.i32 q0, q0, q1
    vmul.i32 q1, q2, r8
    vldrw.u32 q2, [r1, #240]
    vmla.s32 q1, q3, r12
    vstrw.32 q0, [r0, #96]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #224]
    vqrdmulh.s32 q0, q2, r5
    vadd.i32 q1, q5, q1
    vldrw.u32 q3, [r1, #112]
    vmul.i32 q2, q2, r4
    vldrw.u32 q4, [r1, #176]
    vmla.s32 q2, q0, r12
    vstrw.32 q1, [r0, #160]
    vqrdmulh.s32 q0, q4, r5
    vsub.i32 q1, q3, q2
    vmul.i32 q4, q4, r4
    vadd.i32 q2, q3, q2
    vmla.s32 q4, q0, r12
    vldrw.u32 q0, [r1, #48]
    vqrdmulh.s32 q3, q2, r7
    vsub.i32 q5, q0, q4
    vmul.i32 q2, q2, r6
    vadd.i32 q0, q0, q4
    vmla.s32 q2, q3, r12
    add r1, r1, #256
    vsub.i32 q3, q0, q2
    vqrdmulh.s32 q4, q1, r9
    vadd.i32 q0, q0, q2
    vmul.i32 q1, q1, r8
    vstrw.32 q0, [r0, #48]
    vmla.s32 q1, q4, r12
    vstrw.32 q3, [r0, #112]
    vadd.i32 q0, q5, q1
    vstrw.32 q0, [r0, #176]
    vsub.i32 q0, q5, q1
    vstrw.32 q0, [r0, #240]
    add r0, r0, #256
    add r2, r2, #24
    le lr, 1b
    sub r0, #1024
    mov r1, r0
    mov lr, #2
    .p2align 2
1:
    ldrd r4, r5, [r2, #0]
    vldrw.u32 q0, [r1, #48]
    vqrdmulh.s32 q1, q0, r5
    vldrw.u32 q2, [r1, #16]
    vmul.i32 q0, q0, r4
    vldrw.u32 q3, [r1, #32]
    vmla.s32 q0, q1, r12
    ldrd r6, r7, [r2, #8]
    vqrdmulh.s32 q1, q3, r5
    vsub.i32 q4, q2, q0
    vmul.i32 q3, q3, r4
    vadd.i32 q0, q2, q0
    vmla.s32 q3, q1, r12
    vldrw.u32 q1, [r1, #0]
    vqrdmulh.s32 q2, q0, r7
    vsub.i32 q5, q1, q3
    vmul.i32 q0, q0, r6
    vadd.i32 q3, q1, q3
    vmla.s32 q0, q2, r12
    ldrd r8, r9, [r2, #16]
    vsub.i32 q1, q3, q0
    vqrdmulh.s32 q6, q4, r9
    vadd.i32 q0, q3, q0
    vmul.i32 q2, q4, r8
    vldrw.u32 q4, [r1, #112]
    vmla.s32 q2, q6, r12
    vldrw.u32 q6, [r1, #80]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #96]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #24]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q4, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q6, q4
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q6, q4
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #32]
    vldrw.u32 q0, [r1, #64]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #40]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #176]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #144]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #160]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #48]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #56]
    vldrw.u32 q0, [r1, #128]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #64]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #240]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #208]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #224]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #72]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #80]
    vldrw.u32 q0, [r1, #192]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #88]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #304]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #272]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #288]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #96]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #104]
    vldrw.u32 q0, [r1, #256]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #112]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #368]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #336]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #352]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #120]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #128]
    vldrw.u32 q0, [r1, #320]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #136]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #432]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #400]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #416]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #144]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    vadd.i32 q3, q4, q6
    vmla.s32 q1, q0, r12
    ldrd r6, r7, [r2, #152]
    vldrw.u32 q0, [r1, #384]
    vqrdmulh.s32 q4, q3, r7
    vsub.i32 q5, q0, q1
    vmul.i32 q3, q3, r6
    vadd.i32 q0, q0, q1
    vmla.s32 q3, q4, r12
    ldrd r8, r9, [r2, #160]
    vsub.i32 q1, q0, q3
    vqrdmulh.s32 q4, q2, r9
    vadd.i32 q0, q0, q3
    vmul.i32 q2, q2, r8
    vldrw.u32 q6, [r1, #496]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r1, #464]
    vsub.i32 q3, q5, q2
    vldrw.u32 q7, [r1, #480]
    vadd.i32 q2, q5, q2
    ldrd r4, r5, [r2, #168]
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q5, q6, r5
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q6, q6, r4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q6, q5, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vqrdmulh.s32 q0, q7, r5
    vsub.i32 q2, q4, q6
    vmul.i32 q1, q7, r4
    ldrd r6, r7, [r2, #176]
    vmla.s32 q1, q0, r12
    vadd.i32 q0, q4, q6
    vqrdmulh.s32 q3, q0, r7
    vldrw.u32 q4, [r1, #448]
    vmul.i32 q0, q0, r6
    vsub.i32 q5, q4, q1
    vmla.s32 q0, q3, r12
    ldrd r8, r9, [r2, #184]
    vadd.i32 q3, q4, q1
    vqrdmulh.s32 q4, q2, r9
    vsub.i32 q1, q3, q0
    vmul.i32 q2, q2, r8
    vadd.i32 q0, q3, q0
    vmla.s32 q2, q4, r12
    add r1, r1, #512
    vsub.i32 q3, q5, q2
    add r2, r2, #192
    vadd.i32 q2, q5, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vst41.32 {q0, q1, q2, q3}, [r0]
    vst42.32 {q0, q1, q2, q3}, [r0]
    vst43.32 {q0, q1, q2, q3}, [r0]!
    le lr, 1b
    sub r0, #1024
    mov r1, r0
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r1, #48]
    vldrw.u32 q1, [r2], #16
    vmul.i32 q2, q0, q1
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q0, q0, q3
    vldrw.u32 q4, [r1, #16]
    vmla.s32 q2, q0, r12
    vldrw.u32 q0, [r1, #32]
    vsub.i32 q5, q4, q2
    vqrdmulh.s32 q3, q0, q3
    vadd.i32 q2, q4, q2
    vldrw.u32 q4, [r1, #0]
    vmul.i32 q0, q0, q1
    vldrw.u32 q1, [r2], #16
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q2, q3
    vsub.i32 q6, q4, q0
    vmul.i32 q2, q2, q1
    vadd.i32 q0, q4, q0
    vmla.s32 q2, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q0, q2
    vldrw.u32 q4, [r2], #16
    vqrdmulh.s32 q4, q5, q4
    vadd.i32 q0, q0, q2
    vmul.i32 q2, q5, q3
    vldrw.u32 q5, [r1, #112]
    vmla.s32 q2, q4, r12
    vldrw.u32 q4, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q5, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q5, q5, q4
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q5, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #80]
    vsub.i32 q2, q0, q5
    vldrw.u32 q1, [r1, #96]
    vadd.i32 q0, q0, q5
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q5, [r1, #64]
    vmul.i32 q1, q1, q4
    vldrw.u32 q4, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q5, q1
    vmul.i32 q0, q0, q4
    vadd.i32 q4, q5, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #176]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #144]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #160]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #128]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #240]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #208]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #224]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #192]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #304]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #272]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #288]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #256]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #368]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #336]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #352]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #320]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #432]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #400]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #416]
    vadd.i32 q0, q0, q4
    vqrdmulh.s32 q3, q1, q7
    vldrw.u32 q4, [r1, #384]
    vmul.i32 q1, q1, q5
    vldrw.u32 q5, [r2], #16
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vqrdmulh.s32 q3, q0, q3
    vsub.i32 q6, q4, q1
    vmul.i32 q0, q0, q5
    vadd.i32 q4, q4, q1
    vmla.s32 q0, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q1, q4, q0
    vldrw.u32 q5, [r2], #16
    vqrdmulh.s32 q5, q2, q5
    vadd.i32 q0, q4, q0
    vmul.i32 q2, q2, q3
    vldrw.u32 q4, [r1, #496]
    vmla.s32 q2, q5, r12
    vldrw.u32 q5, [r2], #16
    vsub.i32 q3, q6, q2
    vldrw.u32 q7, [r2], #16
    vadd.i32 q2, q6, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vqrdmulh.s32 q6, q4, q7
    vst41.32 {q0, q1, q2, q3}, [r0]
    vmul.i32 q4, q4, q5
    vst42.32 {q0, q1, q2, q3}, [r0]
    vmla.s32 q4, q6, r12
    vst43.32 {q0, q1, q2, q3}, [r0]!
    vldrw.u32 q0, [r1, #464]
    vsub.i32 q2, q0, q4
    vldrw.u32 q1, [r1, #480]
    vqrdmulh.s32 q3, q1, q7
    vadd.i32 q0, q0, q4
    vmul.i32 q1, q1, q5
    vldrw.u32 q4, [r1, #448]
    vmla.s32 q1, q3, r12
    vldrw.u32 q3, [r2], #16
    vsub.i32 q5, q4, q1
    vldrw.u32 q6, [r2], #16
    vqrdmulh.s32 q6, q0, q6
    vadd.i32 q4, q4, q1
    vmul.i32 q0, q0, q3
    vldrw.u32 q3, [r2], #16
    vmla.s32 q0, q6, r12
    vldrw.u32 q1, [r2], #16
    vqrdmulh.s32 q6, q2, q1
    vsub.i32 q1, q4, q0
    vmul.i32 q2, q2, q3
    vadd.i32 q0, q4, q0
    vmla.s32 q2, q6, r12
    add r1, r1, #512
    vsub.i32 q3, q5, q2
    vadd.i32 q2, q5, q2
    vst40.32 {q0, q1, q2, q3}, [r0]
    vst41.32 {q0, q1, q2, q3}, [r0]
    vst42.32 {q0, q1, q2, q3}, [r0]
    vst43.32 {q0, q1, q2, q3}, [r0]!
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, pc}
end_function RING_KERNEL(ntt)

#ifdef RING_HAETAE
    .section .rodata.spicule_haetae_ntt, "a", %progbits
    .p2align 4
.Lunreduced_twiddles:
    .word 28837, 16153, 20201, 20201, 16153, 0
.Ltwiddles:
    .word 28837, 959914838, 16153, 537694780, 20201, 672443030
    .word 17287, 575442931, -19924, -663222361, 4390, 146132612
    .word 13268, 441660023, 22985, 765115739, 11883, 395556681
    .word 24647, 820439748, 8719, 290234680, 22642, 753698088
    .word 5818, 193667321, 6128, 203986480, 12029, 400416673
    .word 13297, 442625363, -25359, -844140527, -22628, -753232062
    .word -19683, -655200047, -30890, -1028254304, 20574, 684859309
    .word 22664, 754430416, -15198, -505905112, -27917, -929290236
    .word -19435, -646944720, -21329, -709991455, 2569, 85515873
    .word 5420, 180418852, -13100, -436067704, 23428, 779862150
    .word -18459, -614456011, -1660, -55257434, -774, -25764611
    .word 5119, 170399281, -19070, -634794742, -12778, -425349093
    .word 10859, 361470168, 11865, 394957504, -25947, -863713642
    .word 25463, 847602439, 10828, 360438252, 4116, 137011807
    .word -10435, -347356221, 9941, 330912141, -27155, -903925077
    .word -31049, -1033547034, 31423, 1045996600, -4547, -151358767
    .word 15914, 529739041, -12565, -418258832, -31897, -1061774928
    .word 6682, 222427817, -5600, -186410622, -11161, -371523026
    .word -11497, -382707664, -9574, -318695588, 30202, 1005352427
    .word 4097, 136379342, 26813, 892540714, 18176, 605035617
    .word 21886, 728532654, -29893, -995066555, -1735, -57754005
    .word -12063, -6635, -24379, -19062, -401548451, -220863299, -811518668, -634528441, 426, -21713, 9780, -15997, 14180522, -722773897, 325552836, -532501913, 27092, 25397, -24976, 26974, 901827957, 845405456, -831391372, 897900019
    .word -27065, 4869, 23656, 7610, -900929192, 162077378, 787451726, 253318720, 28092, -14366, -27460, 30008, 935115568, -478209820, -914077798, 998894631, -737, 30144, -31458, 27827, -24532969, 1003421746, -1047161667, 926294351
    .word -32226, 8603, 8819, 3257, -1072726552, 286373317, 293563441, 108417749, -12622, -22086, -13548, -12748, -420156226, -735190176, -450980554, -424350465, 1732, -21646, 7052, -19002, 57654142, -720543628, 234744233, -632531184
    .word -21107, 17596, 9834, -16090, -702601605, 585728803, 327350367, -535597661, 9054, -1709, 7960, 3471, 301386030, -56888527, 264969384, 115541298, 6087, 5499, 5266, -30949, 202621688, 183048573, 175292559, -1030218273
    .word -22393, 28189, 10262, 4163, -745409473, 938344466, 341597464, 138576325, -29263, 1512, -23048, 10179, -974095360, 50330868, -767212858, 338834592, -27091, -9244, -22250, -2327, -901794669, -307710676, -740649345, -77460271
    .word -29791, -27959, -11556, -30727, -991671219, -930688316, -384671633, -1022828423, 32031, 2483, 4818, 22476, 1066235468, 82653138, 160379710, 748172345, -19187, -7159, -24336, -21699, -638689392, -238306007, -810087301, -722307871
    .word -13776, 12542, -18391, 20106, -458570129, 417493217, -612192454, 669280707, -32208, -22992, 32007, 1889, -1072127375, -765348752, 1065436565, 62880297, 11565, -20203, -1632, 24121, 384971221, -672509605, -54325381, 802930465
    .word -28229, -14639, -5153, -23622, -939675971, -487297337, -171531059, -786319947, 1381, -14205, 3537, -25357, 45970191, -472850514, 117738280, -844073952, 19376, 27965, 1416, -29467, 644980751, 930888041, 47135257, -980886033
    .word -15029, 7061, -1018, -2651, -500279506, 235043821, -33886788, -88245457, 22202, 1139, 18137, 13428, 739051539, 37914589, 603737401, 446986040, 12062, 8226, 9778, 16210, 401515164, 273823888, 325486260, 539592174
    .word -12472, 4911, 13883, -23607, -415163084, 163475458, 462131903, -785820633, 12993, 15140, -24275, -4061, 432505930, 503974430, -808056757, -135180988, -12363, -31804, 12388, -15962, -411534735, -1058679180, 412366925, -531336847
    .word -31550, 19489, 25550, -17623, -1050224127, 648742251, 850498461, -586627569, 8506, -15272, 18095, -19868, 283144419, -508368395, 602339321, -661358255, 9096, 31587, 24371, 6437, 302784110, 1051455768, 811252368, 214272352
    .word -11948, 19457, 26852, -18415, -397720376, 647677047, 893838930, -612991356, 2107, -28493, -26136, -1736, 70136996, -948463900, -870005001, -57787293, -11687, -15073, 21547, 1056, -389032310, -501744160, 717248154, 35151717
    .word 20661, 23702, 11384, -26249, 687755331, 788982956, 378946164, -873766501, -15567, 17923, -23006, -21038, -518188240, 596613852, -765814779, -700304760, -24125, 31908, 27670, 7446, -803063615, 1062141092, 921068196, 247859551
    .word 22739, 14411, 30558, 17979, 756926986, 479707762, 1017202817, 598477958, -21596, -18397, 6679, 20151, -718879247, -612392179, 222327954, 670778649, -19863, -23890, 31018, 25796, -661191817, -795241027, 1032515118, 858687213
    .word 7689, -3488, 12892, -21815, 255948441, -116107187, 429143881, -726169234, 27818, 11109, 9864, -13918, 925994763, 369792071, 328348995, -463296970, -31489, -21325, 10351, -17993, -1048193583, -709858304, 344560061, -598943985
    .word 22963, 22599, -28411, 27093, 764383411, 752266721, -945734316, 901861245, -14649, 8387, -23738, 25358, -487630213, 279183193, -790181310, 844107240, -2089, -3318, 14737, -6209, -69537819, -110448293, 490559523, -206682777
#else
    .section .rodata.spicule_poly_ntt, "a", %progbits
    .p2align 4
.Lunreduced_twiddles:
    .word -3572223, 3765607, 3761513, 3761513, 3765607, 0
.Ltwiddles:
    .word -3572223, -915382907, 3765607, 964937599, 3761513, 963888510
    .word -3201494, -820383522, -601683, -154181397, 3542485, 907762539
    .word -2883726, -738955404, 2682288, 687336873, 2129892, 545785280
    .word -3145678, -806080660, 3764867, 964747974, -1005239, -257592709
    .word -3201430, -820367122, 557458, 142848732, -1221177, -312926867
    .word -3370349, -863652652, 3602218, 923069133, 3182878, 815613168
    .word -4063053, -1041158200, 2740543, 702264730, -3586446, -919027554
    .word 2663378, 682491182, -3110818, -797147778, 2101410, 538486762
    .word -1674615, -429120452, 3704823, 949361686, 1159875, 297218217
    .word -3524442, -903139016, 394148, 101000509, 928749, 237992130
    .word -434125, -111244624, 1095468, 280713909, -3506380, -898510625
    .word 676590, 173376332, 2071829, 530906624, -4018989, -1029866791
    .word -1335936, -342333886, 3241972, 830756018, 2156050, 552488273
    .word -3227876, -827143915, 3415069, 875112161, 1759347, 450833045
    .word 1714295, 439288460, -817536, -209493775, -3574466, -915957677
    .word 2453983, 628833668, 3756790, 962678241, -1935799, -496048908
    .word 1460718, 374309300, -1716988, -439978542, -3950053, -1012201926
    .word -642628, -164673562, -2897314, -742437332, 3192354, 818041395
    .word -3585098, -918682129, 556856, 142694469, 3870317, 991769559
    .word 2815639, 721508096, 2917338, 747568486, 1853806, 475038184
    .word 2283733, 585207070, 3345963, 857403734, 1858416, 476219497
    .word 3073009, 1277625, -2635473, 3852015, 787459213, 327391679, -675340520, 987079667, 1753, -2659525, 2660408, -59148, 449207, -681503850, 681730119, -15156688, -1935420, -1455890, -1780227, 2772600, -495951789, -373072124, -456183549, 710479343
    .word 4183372, -3222807, -3121440, -274060, 1071989969, -825844983, -799869667, -70227934, 1182243, 636927, -3956745, -3284915, 302950022, 163212680, -1013916752, -841760171, 87208, -3965306, -2296397, -3716946, 22347069, -1016110510, -588452222, -952468207
    .word 2508980, 2028118, 1937570, -3815725, 642926661, 519705671, 496502727, -977780347, -27812, 1009365, -1979497, -3956944, -7126831, 258649997, -507246529, -1013967746, 822541, -2454145, 1596822, -3759465, 210776307, -628875181, 409185979, -963363710
    .word 2811291, -2983781, -1109516, 4158088, 720393920, -764594519, -284313712, 1065510939, -1685153, 2678278, -3551006, -250446, -431820817, 686309310, -909946047, -64176841, -3410568, -3768948, 635956, -2455377, -873958779, -965793731, 162963861, -629190881
    .word 1528066, 482649, 1148858, -2962264, 391567239, 123678909, 294395108, -759080783, -4146264, 2192938, 2387513, -268456, -1062481036, 561940831, 611800717, -68791907, -1772588, -1727088, -3611750, -3180456, -454226054, -442566669, -925511710, -814992530
    .word -565603, 169688, 2462444, -3334383, -144935890, 43482586, 631001801, -854436357, 3747250, 1239911, 3195676, 1254190, 960233614, 317727459, 818892658, 321386456, 2296099, -3838479, 2642980, -12417, 588375860, -983611064, 677264190, -3181859
    .word -4166425, -3488383, 1987814, -3197248, -1067647297, -893898890, 509377762, -819295484, 2998219, -89301, -1354892, -1310261, 768294260, -22883400, -347191365, -335754661, 141835, 2513018, 613238, -2218467, 36345249, 643961400, 157142369, -568482643
    .word 1736313, 235407, -3250154, 3258457, 444930577, 60323094, -832852657, 834980303, -458740, 4040196, 2039144, -818761, -117552223, 1035301089, 522531086, -209807681, -1921994, -3472069, -1879878, -2178965, -492511373, -889718424, -481719139, -558360247
    .word -2579253, 1787943, -2391089, -2254727, -660934133, 458160776, -612717067, -577774276, -1623354, -2374402, 586241, 527981, -415984810, -608441020, 150224382, 135295244, 2105286, -2033807, -1179613, -2743411, 539479988, -521163479, -302276083, -702999655
    .word 3482206, -4182915, -1300016, -2362063, 892316032, -1071872863, -333129378, -605279149, -1476985, 2491325, 507927, -724804, -378477722, 638402564, 130156402, -185731180, 1994046, -1393159, -1187885, -1834526, 510974714, -356997292, -304395785, -470097680
    .word -1317678, 2461387, 3035980, 621164, -337655269, 630730945, 777970524, 159173408, -3033742, 2647994, -2612853, 749577, -777397036, 678549029, -669544140, 192079267, -338420, 3009748, 4148469, -4022750, -86720197, 771248568, 1063046068, -1030830548
    .word 3901472, -1226661, 2925816, 3374250, 999753034, -314332144, 749740976, 864652284, 3980599, -1615530, 1665318, 1163598, 1020029345, -413979908, 426738094, 298172236, 2569011, 1723229, 2028038, -3369273, 658309618, 441577800, 519685171, -863376927
    .word 1356448, -2775755, 2683270, -2778788, 347590090, -711287812, 687588511, -712065019, 3994671, -1370517, 3363542, 545376, 1023635298, -351195274, 861908357, 139752717, -11879, 3020393, 214880, -770441, -3043996, 773976352, 55063046, -197425671
    .word -3467665, 2312838, -653275, -459163, -888589898, 592665232, -167401858, -117660617, 3105558, 508145, 860144, 140244, 795799901, 130212265, 220412084, 35937555, -1103344, -553718, 3430436, -1514152, -282732136, -141890356, 879049958, -388001774
    .word 348812, -327848, 1011223, -2354215, 89383150, -84011120, 259126110, -603268097, -2185084, 2358373, -3014420, 2926054, -559928242, 604333585, -772445769, 749801963, 3123762, -2193087, -1716814, -392707, 800464680, -561979013, -439933955, -100631253
    .word -3818627, -1922253, -2236726, 1744507, -978523985, -492577742, -573161516, 447030292, -303005, -3974485, 1900052, 1054478, -77645096, -1018462631, 486888731, 270210213, 3531229, -3773731, -781875, -731434, 904878186, -967019376, -200355636, -187430119
#endif
