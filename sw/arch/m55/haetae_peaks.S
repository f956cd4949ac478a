/* Generated from sim/spicule/generate/helium/haetae_loops.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_haetae_peaks_3
    push {r3, lr}
    vpush {d12-d15}
    sub sp, #48
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    mov lr, #64
    .p2align 2
1:
    vldrw.u32 q6, [r1], #16
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmax.s32 q2, q2, q6
    le lr, 1b
    vstrw.32 q0, [sp, #0]
    vstrw.32 q1, [sp, #16]
    vstrw.32 q2, [sp, #32]
    mov r1, sp
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    mov lr, #12
    .p2align 2
1:
    ldr r2, [r1], #4
    vdup.32 q6, r2
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmax.s32 q2, q2, q6
    le lr, 1b
    vmov.32 r2, q0[0]
    str r2, [r0], #4
    vmov.32 r2, q1[0]
    str r2, [r0], #4
    vmov.32 r2, q2[0]
    str r2, [r0], #4
    add sp, #48
    vpop {d12-d15}
    pop {r3, pc}
end_function spicule_haetae_peaks_3

function spicule_haetae_peaks_4
    push {r3, lr}
    vpush {d12-d15}
    sub sp, #64
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    vmov.i32 q3, #0
    mov lr, #64
    .p2align 2
1:
    vldrw.u32 q6, [r1], #16
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmin.s32 q7, q2, q6
    vmax.s32 q2, q2, q6
    vmax.s32 q3, q3, q7
    le lr, 1b
    vstrw.32 q0, [sp, #0]
    vstrw.32 q1, [sp, #16]
    vstrw.32 q2, [sp, #32]
    vstrw.32 q3, [sp, #48]
    mov r1, sp
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    vmov.i32 q3, #0
    mov lr, #16
    .p2align 2
1:
    ldr r2, [r1], #4
    vdup.32 q6, r2
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmin.s32 q7, q2, q6
    vmax.s32 q2, q2, q6
    vmax.s32 q3, q3, q7
    le lr, 1b
    vmov.32 r2, q0[0]
    str r2, [r0], #4
    vmov.32 r2, q1[0]
    str r2, [r0], #4
    vmov.32 r2, q2[0]
    str r2, [r0], #4
    vmov.32 r2, q3[0]
    str r2, [r0], #4
    add sp, #64
    vpop {d12-d15}
    pop {r3, pc}
end_function spicule_haetae_peaks_4

function spicule_haetae_peaks_5
    push {r3, lr}
    vpush {d8-d15}
    sub sp, #80
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    vmov.i32 q3, #0
    vmov.i32 q4, #0
    mov lr, #64
    .p2align 2
1:
    vldrw.u32 q6, [r1], #16
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmin.s32 q7, q2, q6
    vmax.s32 q2, q2, q6
    vmin.s32 q6, q3, q7
    vmax.s32 q3, q3, q7
    vmax.s32 q4, q4, q6
    le lr, 1b
    vstrw.32 q0, [sp, #0]
    vstrw.32 q1, [sp, #16]
    vstrw.32 q2, [sp, #32]
    vstrw.32 q3, [sp, #48]
    vstrw.32 q4, [sp, #64]
    mov r1, sp
    vmov.i32 q0, #0
    vmov.i32 q1, #0
    vmov.i32 q2, #0
    vmov.i32 q3, #0
    vmov.i32 q4, #0
    mov lr, #20
    .p2align 2
1:
    ldr r2, [r1], #4
    vdup.32 q6, r2
    vmin.s32 q7, q0, q6
    vmax.s32 q0, q0, q6
    vmin.s32 q6, q1, q7
    vmax.s32 q1, q1, q7
    vmin.s32 q7, q2, q6
    vmax.s32 q2, q2, q6
    vmin.s32 q6, q3, q7
    vmax.s32 q3, q3, q7
    vmax.s32 q4, q4, q6
    le lr, 1b
    vmov.32 r2, q0[0]
    str r2, [r0], #4
    vmov.32 r2, q1[0]
    str r2, [r0], #4
    vmov.32 r2, q2[0]
    str r2, [r0], #4
    vmov.32 r2, q3[0]
    str r2, [r0], #4
    vmov.32 r2, q4[0]
    str r2, [r0], #4
    add sp, #80
    vpop {d8-d15}
    pop {r3, pc}
end_function spicule_haetae_peaks_5
