/* Generated from sim/spicule/generate/helium/haetae_scale.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_haetae_scale
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d11}
    ldm r2, {r9-r11}
    sub r0, #4
    mov lr, #16
    .p2align 2
1:
    ldrd r2, r3, [r1]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #8]
    umaal r2, r6, r3, r11
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #16]
    umaal r4, r7, r5, r11
    str r6, [r0, #4]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #24]
    umaal r2, r6, r3, r11
    str r7, [r0, #8]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #32]
    umaal r4, r7, r5, r11
    str r6, [r0, #12]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #40]
    umaal r2, r6, r3, r11
    str r7, [r0, #16]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #48]
    umaal r4, r7, r5, r11
    str r6, [r0, #20]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #56]
    umaal r2, r6, r3, r11
    str r7, [r0, #24]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #64]
    umaal r4, r7, r5, r11
    str r6, [r0, #28]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #72]
    umaal r2, r6, r3, r11
    str r7, [r0, #32]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #80]
    umaal r4, r7, r5, r11
    str r6, [r0, #36]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #88]
    umaal r2, r6, r3, r11
    str r7, [r0, #40]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #96]
    umaal r4, r7, r5, r11
    str r6, [r0, #44]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #104]
    umaal r2, r6, r3, r11
    str r7, [r0, #48]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    ldrd r2, r3, [r1, #112]
    umaal r4, r7, r5, r11
    str r6, [r0, #52]
    umull r12, r6, r2, r9
    mov r8, #1 << 4
    umaal r8, r6, r2, r10
    mov r12, #1
    umaal r12, r6, r2, r11
    mov r2, #0
    umlal r8, r2, r3, r9
    add r7, r7, r4, lsr #31
    umaal r12, r2, r3, r10
    ldrd r4, r5, [r1, #120]
    umaal r2, r6, r3, r11
    str r7, [r0, #56]
    umull r12, r7, r4, r9
    mov r8, #1 << 4
    umaal r8, r7, r4, r10
    mov r12, #1
    umaal r12, r7, r4, r11
    mov r4, #0
    umlal r8, r4, r5, r9
    add r6, r6, r2, lsr #31
    umaal r12, r4, r5, r10
    umaal r4, r7, r5, r11
    str r6, [r0, #60]
    add r1, #128
    add r7, r7, r4, lsr #31
    str r7, [r0, #64]!
    le lr, 1b
    sub r0, #1020
    mov r2, r0
    mov r4, #0
    mov r5, #0
    load_constant r12, 0x8
    vmov.32 q0[0], r12
    load_constant r12, 0x4
    vmov.32 q0[1], r12
    load_constant r12, 0x2
    vmov.32 q0[2], r12
    load_constant r12, 0x1
    vmov.32 q0[3], r12
    load_constant r12, 0x1
    vdup.32 q1, r12
    mov lr, #8
    .p2align 2
1:
    ldr r12, [r1]
    add r1, r1, #4
    vmul.i32 q2, q0, r12
    vldrw.u32 q3, [r2], #16
    vshl.i32 q4, q2, #28
    vmlaldava.u32 r4, r5, q3, q3
    vshr.s32 q4, q4, #31
    vldrw.u32 q5, [r2], #16
    vorr q4, q4, q1
    vmul.i32 q3, q3, q4
    vshl.i32 q4, q2, #24
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q4, #31
    vmlaldava.u32 r4, r5, q5, q5
    vorr q3, q3, q1
    vmul.i32 q3, q5, q3
    vldrw.u32 q4, [r2], #16
    vshl.i32 q5, q2, #20
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q5, #31
    vmlaldava.u32 r4, r5, q4, q4
    vorr q3, q3, q1
    vmul.i32 q3, q4, q3
    vldrw.u32 q4, [r2], #16
    vshl.i32 q5, q2, #16
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q5, #31
    vmlaldava.u32 r4, r5, q4, q4
    vorr q3, q3, q1
    vmul.i32 q3, q4, q3
    vldrw.u32 q4, [r2], #16
    vshl.i32 q5, q2, #12
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q5, #31
    vmlaldava.u32 r4, r5, q4, q4
    vorr q3, q3, q1
    vmul.i32 q3, q4, q3
    vldrw.u32 q4, [r2], #16
    vshl.i32 q5, q2, #8
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q5, #31
    vmlaldava.u32 r4, r5, q4, q4
    vorr q3, q3, q1
    vmul.i32 q3, q4, q3
    vldrw.u32 q4, [r2], #16
    vshl.i32 q5, q2, #4
    vstrw.32 q3, [r0], #16
    vshr.s32 q3, q5, #31
    vmlaldava.u32 r4, r5, q4, q4
    vorr q3, q3, q1
    vldrw.u32 q5, [r2], #16
    vmul.i32 q3, q4, q3
    vstrw.32 q3, [r0], #16
    vshr.s32 q2, q2, #31
    vmlaldava.u32 r4, r5, q5, q5
    vorr q2, q2, q1
    vmul.i32 q2, q5, q2
    vstrw.32 q2, [r0], #16
    le lr, 1b
    mov r0, r4
    mov r1, r5
    vpop {d8-d11}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_scale
