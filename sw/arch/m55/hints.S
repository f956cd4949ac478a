/* Generated from sim/spicule/generate/helium/rounding.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_poly_make_hints_44
    ldr r12, [sp]
    push {r4, r5, r6, r7, r8, lr}
    vpush {d8-d15}
    mov r4, r12
    mov r5, #1
    mov r6, #-1
    load_constant r12, 0x4000000
    vmov.32 q0[0], r12
    load_constant r12, 0x100000
    vmov.32 q0[1], r12
    load_constant r12, 0x4000
    vmov.32 q0[2], r12
    load_constant r12, 0x100
    vmov.32 q0[3], r12
    load_constant r12, 0x1
    vdup.32 q1, r12
    load_constant r12, 0x2e800
    vdup.32 q2, r12
    load_address r7, .Llane_weights
    mov lr, #8
    .p2align 2
1:
    ldr r12, [r3]
    vldrw.u32 q3, [r1, #0]
    vmul.i32 q4, q0, r12
    vadd.i32 q3, q3, r4
    vldrw.u32 q5, [r2, #0]
    vshr.u32 q4, q4, #26
    vmla.s32 q3, q5, r5
    vmin.u32 q4, q4, q1
    ldr r12, [r3, #2]
    vsub.i32 q5, q2, q3
    vmla.s32 q3, q4, r6
    lsr r12, r12, #8
    vorr q3, q5, q3
    vmul.i32 q4, q0, r12
    vldrw.u32 q5, [r1, #16]
    vshr.u32 q4, q4, #26
    vldrw.u32 q6, [r2, #16]
    vadd.i32 q5, q5, r4
    vmla.s32 q5, q6, r5
    vmin.u32 q4, q4, q1
    ldr r12, [r3, #5]
    vsub.i32 q6, q2, q5
    vmla.s32 q5, q4, r6
    lsr r12, r12, #8
    vorr q4, q6, q5
    vmul.i32 q5, q0, r12
    vsri.32 q4, q3, #4
    vldrw.u32 q3, [r1, #32]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #32]
    vadd.i32 q3, q3, r4
    vmla.s32 q3, q6, r5
    vmin.u32 q5, q5, q1
    ldr r12, [r3, #8]
    vsub.i32 q6, q2, q3
    vmla.s32 q3, q5, r6
    lsr r12, r12, #8
    vorr q3, q6, q3
    vmul.i32 q5, q0, r12
    vsri.32 q3, q4, #4
    vldrw.u32 q4, [r1, #48]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #48]
    vadd.i32 q4, q4, r4
    vmla.s32 q4, q6, r5
    vmin.u32 q5, q5, q1
    ldr r12, [r3, #11]
    vsub.i32 q6, q2, q4
    vmla.s32 q4, q5, r6
    lsr r12, r12, #8
    vorr q4, q6, q4
    vmul.i32 q5, q0, r12
    vsri.32 q4, q3, #4
    vldrw.u32 q3, [r1, #64]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #64]
    vadd.i32 q3, q3, r4
    vmla.s32 q3, q6, r5
    vmin.u32 q5, q5, q1
    ldr r12, [r3, #14]
    vsub.i32 q6, q2, q3
    vmla.s32 q3, q5, r6
    lsr r12, r12, #8
    vorr q3, q6, q3
    vmul.i32 q5, q0, r12
    vsri.32 q3, q4, #4
    vldrw.u32 q4, [r1, #80]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #80]
    vadd.i32 q4, q4, r4
    vmla.s32 q4, q6, r5
    vmin.u32 q5, q5, q1
    ldr r12, [r3, #17]
    vsub.i32 q6, q2, q4
    vmla.s32 q4, q5, r6
    lsr r12, r12, #8
    vorr q4, q6, q4
    vmul.i32 q5, q0, r12
    vsri.32 q4, q3, #4
    vldrw.u32 q3, [r1, #96]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #96]
    vadd.i32 q3, q3, r4
    vmla.s32 q3, q6, r5
    vmin.u32 q5, q5, q1
    ldr r12, [r3, #20]
    vsub.i32 q6, q2, q3
    vmla.s32 q3, q5, r6
    lsr r12, r12, #8
    vorr q3, q6, q3
    vmul.i32 q5, q0, r12
    vsri.32 q3, q4, #4
    vldrw.u32 q4, [r1, #112]
    vshr.u32 q5, q5, #26
    vldrw.u32 q6, [r2, #112]
    vadd.i32 q4, q4, r4
    vmla.s32 q4, q6, r5
    vmin.u32 q5, q5, q1
    vldrw.u32 q6, [r7]
    vsub.i32 q7, q2, q4
    vmla.s32 q4, q5, r6
    vmov.i8 q5, #0x11
    add r1, r1, #128
    vorr q4, q7, q4
    add r2, r2, #128
    vsri.32 q4, q3, #4
    add r3, r3, #24
    vand q3, q4, q5
    vmladav.u32 r8, q3, q6
    str r8, [r0]
    add r0, r0, #4
    le lr, 1b
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, pc}
end_function spicule_poly_make_hints_44

function spicule_poly_make_hints_16
    ldr r12, [sp]
    push {r4, r5, r6, r7, r8, lr}
    vpush {d8-d15}
    mov r4, r12
    mov r5, #1
    mov r6, #-1
    load_constant r12, 0x10000000
    vmov.32 q0[0], r12
    load_constant r12, 0x1000000
    vmov.32 q0[1], r12
    load_constant r12, 0x100000
    vmov.32 q0[2], r12
    load_constant r12, 0x10000
    vmov.32 q0[3], r12
    load_constant r12, 0x1
    vdup.32 q1, r12
    load_constant r12, 0x7fe00
    vdup.32 q2, r12
    load_address r7, .Llane_weights
    mov lr, #8
    .p2align 2
1:
    ldrh r12, [r3, #0]
    vldrw.u32 q3, [r1, #0]
    vmul.i32 q4, q0, r12
    vadd.i32 q3, q3, r4
    vldrw.u32 q5, [r2, #0]
    vshr.u32 q4, q4, #28
    vmla.s32 q3, q5, r5
    ldrh r12, [r3, #2]
    vmin.u32 q4, q4, q1
    vmul.i32 q5, q0, r12
    vsub.i32 q6, q2, q3
    vmla.s32 q3, q4, r6
    vshr.u32 q4, q5, #28
    vldrw.u32 q5, [r1, #16]
    vorr q3, q6, q3
    vldrw.u32 q6, [r2, #16]
    vadd.i32 q5, q5, r4
    vmla.s32 q5, q6, r5
    vmin.u32 q4, q4, q1
    ldrh r12, [r3, #4]
    vsub.i32 q6, q2, q5
    vmla.s32 q5, q4, r6
    vldrw.u32 q4, [r1, #32]
    vorr q5, q6, q5
    vmul.i32 q6, q0, r12
    vsri.32 q5, q3, #4
    vldrw.u32 q3, [r2, #32]
    vadd.i32 q4, q4, r4
    vmla.s32 q4, q3, r5
    vshr.u32 q3, q6, #28
    ldrh r12, [r3, #6]
    vmin.u32 q3, q3, q1
    vmul.i32 q6, q0, r12
    vsub.i32 q7, q2, q4
    vmla.s32 q4, q3, r6
    vshr.u32 q3, q6, #28
    vldrw.u32 q6, [r1, #48]
    vorr q4, q7, q4
    vldrw.u32 q7, [r2, #48]
    vadd.i32 q6, q6, r4
    vmla.s32 q6, q7, r5
    vmin.u32 q3, q3, q1
    ldrh r12, [r3, #8]
    vsub.i32 q7, q2, q6
    vmla.s32 q6, q3, r6
    vsri.32 q4, q5, #4
    vmul.i32 q3, q0, r12
    vorr q5, q7, q6
    vldrw.u32 q6, [r1, #64]
    vsri.32 q5, q4, #4
    vldrw.u32 q4, [r2, #64]
    vadd.i32 q6, q6, r4
    vmla.s32 q6, q4, r5
    vshr.u32 q3, q3, #28
    ldrh r12, [r3, #10]
    vmin.u32 q3, q3, q1
    vmul.i32 q4, q0, r12
    vsub.i32 q7, q2, q6
    vmla.s32 q6, q3, r6
    vshr.u32 q3, q4, #28
    vldrw.u32 q4, [r1, #80]
    vorr q6, q7, q6
    vldrw.u32 q7, [r2, #80]
    vadd.i32 q4, q4, r4
    vmla.s32 q4, q7, r5
    vmin.u32 q3, q3, q1
    ldrh r12, [r3, #12]
    vsub.i32 q7, q2, q4
    vmla.s32 q4, q3, r6
    vsri.32 q6, q5, #4
    vmul.i32 q3, q0, r12
    vorr q4, q7, q4
    vldrw.u32 q5, [r1, #96]
    vsri.32 q4, q6, #4
    vldrw.u32 q6, [r2, #96]
    vadd.i32 q5, q5, r4
    vmla.s32 q5, q6, r5
    vshr.u32 q3, q3, #28
    ldrh r12, [r3, #14]
    vmin.u32 q3, q3, q1
    vmul.i32 q6, q0, r12
    vsub.i32 q7, q2, q5
    vmla.s32 q5, q3, r6
    vshr.u32 q3, q6, #28
    vldrw.u32 q6, [r1, #112]
    vorr q5, q7, q5
    vldrw.u32 q7, [r2, #112]
    vadd.i32 q6, q6, r4
    vmla.s32 q6, q7, r5
    vsri.32 q5, q4, #4
    vldrw.u32 q4, [r7]
    vmin.u32 q3, q3, q1
    add r1, r1, #128
    vsub.i32 q7, q2, q6
    vmla.s32 q6, q3, r6
    vmov.i8 q3, #0x11
    add r2, r2, #128
    vorr q6, q7, q6
    add r3, r3, #16
    vsri.32 q6, q5, #4
    vand q3, q6, q3
    vmladav.u32 r8, q3, q4
    str r8, [r0]
    add r0, r0, #4
    le lr, 1b
    vpop {d8-d15}
    pop {r4, r5, r6, r7, r8, pc}
end_function spicule_poly_make_hints_16

function spicule_poly_within
    push {r3, lr}
    load_constant r12, 0x0
    vdup.32 q0, r12
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q1, [r0], #16
    vmaxa.s32 q0, q1
    vldrw.u32 q1, [r0], #16
    vmaxa.s32 q0, q1
    vldrw.u32 q1, [r0], #16
    vmaxa.s32 q0, q1
    vldrw.u32 q1, [r0], #16
    vmaxa.s32 q0, q1
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q0
    sub r0, r1, r0
    mvn r0, r0
    lsr r0, #31
    pop {r3, pc}
end_function spicule_poly_within

    .section .rodata.spicule_poly_make_hints, "a", %progbits
    .p2align 4
.Llane_weights:
    .word 1, 2, 4, 8
