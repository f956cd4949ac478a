/* Generated from sim/spicule/generate/helium/haetae_fields.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_haetae_take_parity
    push {r3, lr}
    load_constant r12, 0x1
    vmov.32 q0[0], r12
    load_constant r12, 0x2
    vmov.32 q0[1], r12
    load_constant r12, 0x4
    vmov.32 q0[2], r12
    load_constant r12, 0x8
    vmov.32 q0[3], r12
    load_constant r12, 0x11111111
    vdup.32 q1, r12
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q2, [r1]
    vldrw.u32 q3, [r1, #16]
    vsli.32 q2, q3, #4
    vldrw.u32 q3, [r1, #32]
    vsli.32 q2, q3, #8
    vldrw.u32 q3, [r1, #48]
    vsli.32 q2, q3, #12
    vldrw.u32 q3, [r1, #64]
    vsli.32 q2, q3, #16
    vldrw.u32 q3, [r1, #80]
    vsli.32 q2, q3, #20
    vldrw.u32 q3, [r1, #96]
    vsli.32 q2, q3, #24
    vldrw.u32 q3, [r1, #112]
    vsli.32 q2, q3, #28
    add r1, r1, #128
    vand q2, q2, q1
    vmladav.u32 r2, q2, q0
    str r2, [r0]
    add r0, r0, #4
    le lr, 1b
    pop {r3, pc}
end_function spicule_haetae_take_parity

function spicule_haetae_add_parity
    push {r11, lr}
    vpush {d8-d11}
    mov r2, r0
    load_constant r12, 0x8
    vmov.32 q0[0], r12
    load_constant r12, 0x4
    vmov.32 q0[1], r12
    load_constant r12, 0x2
    vmov.32 q0[2], r12
    load_constant r12, 0x1
    vmov.32 q0[3], r12
    load_constant r11, 0x7e00
    mov lr, #8
    .p2align 2
1:
    ldr r12, [r1]
    add r1, r1, #4
    vmul.i32 q1, q0, r12
    vldrw.u32 q2, [r2], #16
    vshl.i32 q3, q1, #28
    vldrw.u32 q4, [r2], #16
    vshr.u32 q3, q3, #31
    vmla.s32 q2, q3, r11
    vshl.i32 q3, q1, #24
    vstrw.32 q2, [r0], #16
    vshr.u32 q2, q3, #31
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r2], #16
    vshl.i32 q3, q1, #20
    vstrw.32 q4, [r0], #16
    vshr.u32 q3, q3, #31
    vmla.s32 q2, q3, r11
    vldrw.u32 q3, [r2], #16
    vshl.i32 q4, q1, #16
    vstrw.32 q2, [r0], #16
    vshr.u32 q2, q4, #31
    vmla.s32 q3, q2, r11
    vldrw.u32 q2, [r2], #16
    vshl.i32 q4, q1, #12
    vstrw.32 q3, [r0], #16
    vshr.u32 q3, q4, #31
    vmla.s32 q2, q3, r11
    vldrw.u32 q3, [r2], #16
    vshl.i32 q4, q1, #8
    vstrw.32 q2, [r0], #16
    vshr.u32 q2, q4, #31
    vmla.s32 q3, q2, r11
    vldrw.u32 q2, [r2], #16
    vshl.i32 q4, q1, #4
    vldrw.u32 q5, [r2], #16
    vshr.u32 q4, q4, #31
    vstrw.32 q3, [r0], #16
    vmla.s32 q2, q4, r11
    vstrw.32 q2, [r0], #16
    vshr.u32 q1, q1, #31
    vmla.s32 q5, q1, r11
    vstrw.32 q5, [r0], #16
    le lr, 1b
    vpop {d8-d11}
    pop {r11, pc}
end_function spicule_haetae_add_parity

function spicule_haetae_column_15
    push {r9, r10, r11, lr}
    vpush {d8-d15}
    load_constant r12, 0x7fff
    vdup.32 q0, r12
    load_constant r12, 0x0
    vmov.32 q2[0], r12
    load_constant r12, 0x1
    vmov.32 q2[1], r12
    load_constant r12, 0x3
    vmov.32 q2[2], r12
    load_constant r12, 0x5
    vmov.32 q2[3], r12
    load_constant r12, 0x1
    vmov.32 q3[0], r12
    load_constant r12, 0x2
    vmov.32 q3[1], r12
    load_constant r12, 0x4
    vmov.32 q3[2], r12
    load_constant r12, 0x6
    vmov.32 q3[3], r12
    load_constant r12, 0x1
    vmov.32 q4[0], r12
    load_constant r12, 0x3
    vmov.32 q4[1], r12
    load_constant r12, 0x5
    vmov.32 q4[2], r12
    load_constant r12, 0x7
    vmov.32 q4[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffff9
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffa
    vmov.32 q1[2], r12
    load_constant r12, 0xfffffffb
    vmov.32 q1[3], r12
    load_constant r11, 0x100
    load_constant r10, 0x10000
    load_constant r9, 0xfffffffe
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    vmla.s32 q5, q6, r11
    vldrb.u32 q6, [r1, q4]
    add r1, r1, #15
    vmla.s32 q5, q6, r10
    vldrw.u32 q6, [r2, #0]
    vshl.u32 q5, q5, q1
    vldrb.u32 q7, [r1, q2]
    vand q5, q5, q0
    vmla.s32 q6, q5, r9
    vldrb.u32 q5, [r1, q3]
    vmla.s32 q7, q5, r11
    vldrb.u32 q5, [r1, q4]
    add r1, r1, #15
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [r2, #32]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #0]
    vand q6, q7, q0
    vmla.s32 q5, q6, r9
    vldrb.u32 q6, [r1, q2]
    vldrb.u32 q7, [r1, q3]
    vmla.s32 q6, q7, r11
    vldrb.u32 q7, [r1, q4]
    add r1, r1, #15
    vmla.s32 q6, q7, r10
    vldrw.u32 q7, [r2, #64]
    vshl.u32 q6, q6, q1
    vstrw.32 q5, [r0, #32]
    vand q5, q6, q0
    vmla.s32 q7, q5, r9
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    vmla.s32 q5, q6, r11
    vldrb.u32 q6, [r1, q4]
    add r1, r1, #15
    vmla.s32 q5, q6, r10
    vldrw.u32 q6, [r2, #96]
    vshl.u32 q5, q5, q1
    vstrw.32 q7, [r0, #64]
    vand q5, q5, q0
    vmla.s32 q6, q5, r9
    vstrw.32 q6, [r0, #96]
    add r0, r0, #128
    add r2, r2, #128
    le lr, 1b
    sub r1, #480
    sub r0, #1024
    sub r2, #1024
    load_constant r12, 0x7
    vmov.32 q2[0], r12
    load_constant r12, 0x9
    vmov.32 q2[1], r12
    load_constant r12, 0xb
    vmov.32 q2[2], r12
    load_constant r12, 0xd
    vmov.32 q2[3], r12
    load_constant r12, 0x8
    vmov.32 q3[0], r12
    load_constant r12, 0xa
    vmov.32 q3[1], r12
    load_constant r12, 0xc
    vmov.32 q3[2], r12
    load_constant r12, 0xe
    vmov.32 q3[3], r12
    load_constant r12, 0x9
    vmov.32 q4[0], r12
    load_constant r12, 0xb
    vmov.32 q4[1], r12
    load_constant r12, 0xd
    vmov.32 q4[2], r12
    load_constant r12, 0xe
    vmov.32 q4[3], r12
    load_constant r12, 0xfffffffc
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffffd
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffe
    vmov.32 q1[2], r12
    load_constant r12, 0xffffffff
    vmov.32 q1[3], r12
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    vmla.s32 q5, q6, r11
    vldrb.u32 q6, [r1, q4]
    add r1, r1, #15
    vmla.s32 q5, q6, r10
    vldrw.u32 q6, [r2, #16]
    vshl.u32 q5, q5, q1
    vldrb.u32 q7, [r1, q2]
    vand q5, q5, q0
    vmla.s32 q6, q5, r9
    vldrb.u32 q5, [r1, q3]
    vmla.s32 q7, q5, r11
    vldrb.u32 q5, [r1, q4]
    add r1, r1, #15
    vmla.s32 q7, q5, r10
    vldrw.u32 q5, [r2, #48]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #16]
    vand q6, q7, q0
    vmla.s32 q5, q6, r9
    vldrb.u32 q6, [r1, q2]
    vldrb.u32 q7, [r1, q3]
    vmla.s32 q6, q7, r11
    vldrb.u32 q7, [r1, q4]
    add r1, r1, #15
    vmla.s32 q6, q7, r10
    vldrw.u32 q7, [r2, #80]
    vshl.u32 q6, q6, q1
    vstrw.32 q5, [r0, #48]
    vand q5, q6, q0
    vmla.s32 q7, q5, r9
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    vmla.s32 q5, q6, r11
    vldrb.u32 q6, [r1, q4]
    add r1, r1, #15
    vmla.s32 q5, q6, r10
    vldrw.u32 q6, [r2, #112]
    vshl.u32 q5, q5, q1
    vstrw.32 q7, [r0, #80]
    vand q5, q5, q0
    vmla.s32 q6, q5, r9
    vstrw.32 q6, [r0, #112]
    add r0, r0, #128
    add r2, r2, #128
    le lr, 1b
    vpop {d8-d15}
    pop {r9, r10, r11, pc}
end_function spicule_haetae_column_15

function spicule_haetae_column_16
    push {r3, r10, r11, lr}
    vpush {d8-d11}
    load_constant r12, 0x1
    vdup.32 q4, r12
    load_constant r12, 0xffff
    vdup.32 q0, r12
    load_constant r12, 0x0
    vmov.32 q2[0], r12
    load_constant r12, 0x2
    vmov.32 q2[1], r12
    load_constant r12, 0x4
    vmov.32 q2[2], r12
    load_constant r12, 0x6
    vmov.32 q2[3], r12
    load_constant r12, 0x1
    vmov.32 q3[0], r12
    load_constant r12, 0x3
    vmov.32 q3[1], r12
    load_constant r12, 0x5
    vmov.32 q3[2], r12
    load_constant r12, 0x7
    vmov.32 q3[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0x0
    vmov.32 q1[1], r12
    load_constant r12, 0x0
    vmov.32 q1[2], r12
    load_constant r12, 0x0
    vmov.32 q1[3], r12
    load_constant r11, 0x100
    load_constant r10, 0xfc01
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q0, [r1, q2]
    vldrb.u32 q1, [r1, q3]
    add r1, r1, #16
    vmla.s32 q0, q1, r11
    vldrb.u32 q1, [r1, q2]
    vand q5, q0, q4
    vmla.s32 q0, q5, r10
    vldrb.u32 q5, [r1, q3]
    vshr.u32 q0, q0, #1
    vstrw.32 q0, [r0, #0]
    vmla.s32 q1, q5, r11
    add r1, r1, #16
    vand q0, q1, q4
    vldrb.u32 q5, [r1, q2]
    vmla.s32 q1, q0, r10
    vldrb.u32 q0, [r1, q3]
    vshr.u32 q1, q1, #1
    vstrw.32 q1, [r0, #32]
    vmla.s32 q5, q0, r11
    add r1, r1, #16
    vand q0, q5, q4
    vldrb.u32 q1, [r1, q2]
    vmla.s32 q5, q0, r10
    vldrb.u32 q0, [r1, q3]
    vshr.u32 q5, q5, #1
    vmla.s32 q1, q0, r11
    vstrw.32 q5, [r0, #64]
    vand q0, q1, q4
    vmla.s32 q1, q0, r10
    add r1, r1, #16
    vshr.u32 q0, q1, #1
    vstrw.32 q0, [r0, #96]
    add r0, r0, #128
    le lr, 1b
    sub r1, #512
    sub r0, #1024
    load_constant r12, 0x8
    vmov.32 q2[0], r12
    load_constant r12, 0xa
    vmov.32 q2[1], r12
    load_constant r12, 0xc
    vmov.32 q2[2], r12
    load_constant r12, 0xe
    vmov.32 q2[3], r12
    load_constant r12, 0x9
    vmov.32 q3[0], r12
    load_constant r12, 0xb
    vmov.32 q3[1], r12
    load_constant r12, 0xd
    vmov.32 q3[2], r12
    load_constant r12, 0xf
    vmov.32 q3[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0x0
    vmov.32 q1[1], r12
    load_constant r12, 0x0
    vmov.32 q1[2], r12
    load_constant r12, 0x0
    vmov.32 q1[3], r12
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q0, [r1, q2]
    vldrb.u32 q1, [r1, q3]
    add r1, r1, #16
    vmla.s32 q0, q1, r11
    vldrb.u32 q1, [r1, q2]
    vand q5, q0, q4
    vmla.s32 q0, q5, r10
    vldrb.u32 q5, [r1, q3]
    vshr.u32 q0, q0, #1
    vstrw.32 q0, [r0, #16]
    vmla.s32 q1, q5, r11
    add r1, r1, #16
    vand q0, q1, q4
    vldrb.u32 q5, [r1, q2]
    vmla.s32 q1, q0, r10
    vldrb.u32 q0, [r1, q3]
    vshr.u32 q1, q1, #1
    vstrw.32 q1, [r0, #48]
    vmla.s32 q5, q0, r11
    add r1, r1, #16
    vand q0, q5, q4
    vldrb.u32 q1, [r1, q2]
    vmla.s32 q5, q0, r10
    vldrb.u32 q0, [r1, q3]
    vshr.u32 q5, q5, #1
    vmla.s32 q1, q0, r11
    vstrw.32 q5, [r0, #80]
    vand q0, q1, q4
    vmla.s32 q1, q0, r10
    add r1, r1, #16
    vshr.u32 q0, q1, #1
    vstrw.32 q0, [r0, #112]
    add r0, r0, #128
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r10, r11, pc}
end_function spicule_haetae_column_16

function spicule_haetae_commit_8
    push {r3, r8, r9, r10, r11, lr}
    vpush {d8-d11}
    mov r3, r1
    load_constant r11, 0x1
    load_constant r10, 0xffff03ff
    load_constant r9, 0xfc01
    load_constant r8, 0xfc
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q0, q0, #13
    vldrw.u32 q1, [r3], #16
    vmla.s32 q0, q1, r11
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q2, q0, #16
    vldrw.u32 q3, [r2], #16
    vmla.s32 q0, q2, r10
    vrshr.s32 q2, q3, #13
    vldrw.u32 q3, [r3], #16
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r9
    vrshr.s32 q1, q1, #13
    vldrw.u32 q4, [r3], #16
    vrshr.s32 q5, q0, #8
    vmla.s32 q2, q4, r11
    vsub.i32 q4, q5, r8
    vmla.s32 q1, q3, r11
    vrshr.s32 q3, q2, #16
    vstrw.32 q0, [r1], #16
    vmin.u32 q0, q5, q4
    vmla.s32 q2, q3, r10
    vrshr.s32 q3, q1, #16
    vldrw.u32 q4, [r2], #16
    vshr.u32 q5, q2, #31
    vstrb.32 q0, [r0], #4
    vmla.s32 q1, q3, r10
    vrshr.s32 q0, q4, #13
    vmla.s32 q2, q5, r9
    vshr.u32 q3, q1, #31
    vmla.s32 q1, q3, r9
    vrshr.s32 q3, q2, #8
    vldrw.u32 q4, [r3], #16
    vrshr.s32 q5, q1, #8
    vmla.s32 q0, q4, r11
    vsub.i32 q4, q5, r8
    vstrw.32 q1, [r1], #16
    vrshr.s32 q1, q0, #16
    vstrw.32 q2, [r1], #16
    vsub.i32 q2, q3, r8
    vmla.s32 q0, q1, r10
    vmin.u32 q1, q5, q4
    vstrb.32 q1, [r0], #4
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r9
    vmin.u32 q1, q3, q2
    vstrb.32 q1, [r0], #4
    vrshr.s32 q1, q0, #8
    vstrw.32 q0, [r1], #16
    vsub.i32 q0, q1, r8
    vmin.u32 q0, q1, q0
    vstrb.32 q0, [r0], #4
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r8, r9, r10, r11, pc}
end_function spicule_haetae_commit_8

function spicule_haetae_commit_9
    push {r5, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    sub sp, #512
    mov r3, r1
    mov r5, sp
    load_constant r11, 0x1
    load_constant r10, 0xffff03ff
    load_constant r9, 0xfc01
    load_constant r8, 0x1f8
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q0, q0, #13
    vldrw.u32 q1, [r3], #16
    vmla.s32 q0, q1, r11
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q2, q0, #16
    vldrw.u32 q3, [r2], #16
    vmla.s32 q0, q2, r10
    vrshr.s32 q2, q3, #13
    vldrw.u32 q3, [r3], #16
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r9
    vrshr.s32 q1, q1, #13
    vldrw.u32 q4, [r3], #16
    vrshr.s32 q5, q0, #7
    vmla.s32 q2, q4, r11
    vsub.i32 q4, q5, r8
    vmla.s32 q1, q3, r11
    vrshr.s32 q3, q2, #16
    vstrw.32 q0, [r1], #16
    vmin.u32 q0, q5, q4
    vmla.s32 q2, q3, r10
    vrshr.s32 q3, q1, #16
    vldrw.u32 q4, [r2], #16
    vshr.u32 q5, q2, #31
    vstrh.32 q0, [r5], #8
    vmla.s32 q1, q3, r10
    vrshr.s32 q0, q4, #13
    vmla.s32 q2, q5, r9
    vshr.u32 q3, q1, #31
    vmla.s32 q1, q3, r9
    vrshr.s32 q3, q2, #7
    vldrw.u32 q4, [r3], #16
    vrshr.s32 q5, q1, #7
    vmla.s32 q0, q4, r11
    vsub.i32 q4, q5, r8
    vstrw.32 q1, [r1], #16
    vrshr.s32 q1, q0, #16
    vstrw.32 q2, [r1], #16
    vsub.i32 q2, q3, r8
    vmla.s32 q0, q1, r10
    vmin.u32 q1, q5, q4
    vstrh.32 q1, [r5], #8
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r9
    vmin.u32 q1, q3, q2
    vstrh.32 q1, [r5], #8
    vrshr.s32 q1, q0, #7
    vstrw.32 q0, [r1], #16
    vsub.i32 q0, q1, r8
    vmin.u32 q0, q1, q0
    vstrh.32 q0, [r5], #8
    le lr, 1b
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x24
    vmul.i32 q0, q0, r12
    mov r5, sp
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q2, [r5, q1]
    add r5, r5, #4
    vshr.u32 q3, q2, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q3, #9
    add r5, r5, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q5, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #18
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #14
    add r0, r0, #4
    vshr.u32 q3, q5, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q5, q3, #9
    add r5, r5, #4
    vsli.32 q2, q5, #4
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q5, q4, #16
    add r5, r5, #4
    vsli.32 q4, q5, #9
    vldrw.u32 q5, [r5, q1]
    vsli.32 q2, q4, #22
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #10
    add r0, r0, #4
    vshr.u32 q4, q3, #16
    add r5, r5, #4
    vsli.32 q3, q4, #9
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q3, #8
    add r5, r5, #4
    vshr.u32 q3, q5, #16
    vldrw.u32 q6, [r5, q1]
    vsli.32 q5, q3, #9
    add r5, r5, #4
    vsli.32 q2, q5, #26
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #6
    add r0, r0, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q5, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #12
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q4, q6, #16
    add r5, r5, #4
    vsli.32 q6, q4, #9
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q6, #30
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q6, #2
    add r0, r0, #4
    vshr.u32 q6, q5, #16
    add r5, r5, #4
    vsli.32 q5, q6, #9
    vldrw.u32 q6, [r5, q1]
    vsli.32 q2, q5, #16
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #16
    add r0, r0, #4
    vshr.u32 q5, q3, #16
    add r5, r5, #4
    vsli.32 q3, q5, #9
    vldrw.u32 q5, [r5, q1]
    vsli.32 q2, q3, #2
    add r5, r5, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q7, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #20
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #12
    add r0, r0, #4
    vshr.u32 q3, q6, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q6, q3, #9
    add r5, r5, #4
    vsli.32 q2, q6, #6
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q6, q5, #16
    add r5, r5, #196
    vsli.32 q5, q6, #9
    vsli.32 q2, q5, #24
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #8
    add r0, r0, #4
    vshr.u32 q5, q7, #16
    vsli.32 q7, q5, #9
    vsli.32 q2, q7, #10
    vshr.u32 q5, q4, #16
    vsli.32 q4, q5, #9
    vsli.32 q2, q4, #28
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #4
    add r0, r0, #4
    vshr.u32 q4, q3, #16
    vsli.32 q3, q4, #9
    vsli.32 q2, q3, #14
    vstrw.32 q2, [r0, q0]
    add r0, r0, #112
    le lr, 1b
    add sp, #512
    vpop {d8-d15}
    pop {r5, r8, r9, r10, r11, pc}
end_function spicule_haetae_commit_9

function spicule_haetae_use_hints_8
    push {r4, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    mov r4, #0
    mov r6, r1
    load_constant r11, 0xffff03ff
    load_constant r10, 0xfc01
    load_constant r9, 0x820821
    load_constant r8, 0xffffff00
    load_constant r7, 0xffffff04
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vrshr.s32 q1, q0, #16
    vldrb.s32 q2, [r2], #4
    vmla.s32 q0, q1, r11
    vldrw.u32 q1, [r1], #16
    vshr.u32 q3, q0, #31
    vldrb.s32 q4, [r2], #4
    vmla.s32 q0, q3, r10
    vrshr.s32 q3, q1, #16
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q6, q0, #8
    vmla.s32 q1, q3, r11
    vldrb.s32 q3, [r2], #4
    vshr.u32 q7, q1, #31
    vmla.s32 q1, q7, r10
    vadd.i32 q2, q6, q2
    vqdmulh.s32 q6, q2, r9
    vrshr.s32 q7, q1, #8
    vmla.s32 q0, q2, r8
    vadd.i32 q4, q7, q4
    vmla.s32 q2, q6, r7
    vstrb.32 q2, [r0], #4
    vqdmulh.s32 q2, q4, r9
    vsub.i32 q0, q0, q6
    vmladava.s32 r4, q0, q0
    vldrw.u32 q0, [r1], #16
    vmla.s32 q1, q4, r8
    vrshr.s32 q6, q5, #16
    vmla.s32 q4, q2, r7
    vstrb.32 q4, [r0], #4
    vmla.s32 q5, q6, r11
    vsub.i32 q1, q1, q2
    vmladava.s32 r4, q1, q1
    vshr.u32 q1, q5, #31
    vmla.s32 q5, q1, r10
    vrshr.s32 q1, q0, #16
    vldrb.s32 q2, [r2], #4
    vrshr.s32 q4, q5, #8
    vmla.s32 q0, q1, r11
    vadd.i32 q1, q4, q3
    vqdmulh.s32 q3, q1, r9
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r10
    vmla.s32 q5, q1, r8
    vrshr.s32 q4, q0, #8
    vmla.s32 q1, q3, r7
    vadd.i32 q2, q4, q2
    vqdmulh.s32 q4, q2, r9
    vstrb.32 q1, [r0], #4
    vmla.s32 q0, q2, r8
    vsub.i32 q1, q5, q3
    vmla.s32 q2, q4, r7
    vstrb.32 q2, [r0], #4
    vmladava.s32 r4, q1, q1
    vsub.i32 q0, q0, q4
    vmladava.s32 r4, q0, q0
    le lr, 1b
    mov r0, r4
    vpop {d8-d15}
    pop {r4, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_use_hints_8

function spicule_haetae_use_hints_9
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    mov r4, #0
    mov r6, r1
    mov r5, r6
    load_constant r11, 0xffff03ff
    load_constant r10, 0xfc01
    load_constant r9, 0x410411
    load_constant r8, 0xffffff80
    load_constant r7, 0xfffffe08
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vrshr.s32 q1, q0, #16
    vldrb.s32 q2, [r2], #4
    vmla.s32 q0, q1, r11
    vldrw.u32 q1, [r1], #16
    vshr.u32 q3, q0, #31
    vldrb.s32 q4, [r2], #4
    vmla.s32 q0, q3, r10
    vrshr.s32 q3, q1, #16
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q6, q0, #7
    vmla.s32 q1, q3, r11
    vldrb.s32 q3, [r2], #4
    vshr.u32 q7, q1, #31
    vmla.s32 q1, q7, r10
    vadd.i32 q2, q6, q2
    vqdmulh.s32 q6, q2, r9
    vrshr.s32 q7, q1, #7
    vmla.s32 q0, q2, r8
    vadd.i32 q4, q7, q4
    vmla.s32 q2, q6, r7
    vstrh.32 q2, [r5], #8
    vqdmulh.s32 q2, q4, r9
    vsub.i32 q0, q0, q6
    vmladava.s32 r4, q0, q0
    vldrw.u32 q0, [r1], #16
    vmla.s32 q1, q4, r8
    vrshr.s32 q6, q5, #16
    vmla.s32 q4, q2, r7
    vstrh.32 q4, [r5], #8
    vmla.s32 q5, q6, r11
    vsub.i32 q1, q1, q2
    vmladava.s32 r4, q1, q1
    vshr.u32 q1, q5, #31
    vmla.s32 q5, q1, r10
    vrshr.s32 q1, q0, #16
    vldrb.s32 q2, [r2], #4
    vrshr.s32 q4, q5, #7
    vmla.s32 q0, q1, r11
    vadd.i32 q1, q4, q3
    vqdmulh.s32 q3, q1, r9
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r10
    vmla.s32 q5, q1, r8
    vrshr.s32 q4, q0, #7
    vmla.s32 q1, q3, r7
    vadd.i32 q2, q4, q2
    vqdmulh.s32 q4, q2, r9
    vstrh.32 q1, [r5], #8
    vmla.s32 q0, q2, r8
    vsub.i32 q1, q5, q3
    vmla.s32 q2, q4, r7
    vstrh.32 q2, [r5], #8
    vmladava.s32 r4, q1, q1
    vsub.i32 q0, q0, q4
    vmladava.s32 r4, q0, q0
    le lr, 1b
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x24
    vmul.i32 q0, q0, r12
    mov r5, r6
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q2, [r5, q1]
    add r5, r5, #4
    vshr.u32 q3, q2, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q3, #9
    add r5, r5, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q5, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #18
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #14
    add r0, r0, #4
    vshr.u32 q3, q5, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q5, q3, #9
    add r5, r5, #4
    vsli.32 q2, q5, #4
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q5, q4, #16
    add r5, r5, #4
    vsli.32 q4, q5, #9
    vldrw.u32 q5, [r5, q1]
    vsli.32 q2, q4, #22
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #10
    add r0, r0, #4
    vshr.u32 q4, q3, #16
    add r5, r5, #4
    vsli.32 q3, q4, #9
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q3, #8
    add r5, r5, #4
    vshr.u32 q3, q5, #16
    vldrw.u32 q6, [r5, q1]
    vsli.32 q5, q3, #9
    add r5, r5, #4
    vsli.32 q2, q5, #26
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #6
    add r0, r0, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q5, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #12
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q4, q6, #16
    add r5, r5, #4
    vsli.32 q6, q4, #9
    vldrw.u32 q4, [r5, q1]
    vsli.32 q2, q6, #30
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q6, #2
    add r0, r0, #4
    vshr.u32 q6, q5, #16
    add r5, r5, #4
    vsli.32 q5, q6, #9
    vldrw.u32 q6, [r5, q1]
    vsli.32 q2, q5, #16
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #16
    add r0, r0, #4
    vshr.u32 q5, q3, #16
    add r5, r5, #4
    vsli.32 q3, q5, #9
    vldrw.u32 q5, [r5, q1]
    vsli.32 q2, q3, #2
    add r5, r5, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q7, [r5, q1]
    vsli.32 q4, q3, #9
    add r5, r5, #4
    vsli.32 q2, q4, #20
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #12
    add r0, r0, #4
    vshr.u32 q3, q6, #16
    vldrw.u32 q4, [r5, q1]
    vsli.32 q6, q3, #9
    add r5, r5, #4
    vsli.32 q2, q6, #6
    vldrw.u32 q3, [r5, q1]
    vshr.u32 q6, q5, #16
    add r5, r5, #196
    vsli.32 q5, q6, #9
    vsli.32 q2, q5, #24
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q5, #8
    add r0, r0, #4
    vshr.u32 q5, q7, #16
    vsli.32 q7, q5, #9
    vsli.32 q2, q7, #10
    vshr.u32 q5, q4, #16
    vsli.32 q4, q5, #9
    vsli.32 q2, q4, #28
    vstrw.32 q2, [r0, q0]
    vshr.u32 q2, q4, #4
    add r0, r0, #4
    vshr.u32 q4, q3, #16
    vsli.32 q3, q4, #9
    vsli.32 q2, q3, #14
    vstrw.32 q2, [r0, q0]
    add r0, r0, #112
    le lr, 1b
    mov r0, r4
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_use_hints_9

function spicule_haetae_add_secret_2
    push {r11, lr}
    vpush {d8-d13}
    load_constant r12, 0x0
    vdup.32 q4, r12
    rsb r2, r2, #0
    load_constant r12, 0x3
    vdup.32 q0, r12
    load_constant r12, 0x0
    vmov.32 q2[0], r12
    load_constant r12, 0x0
    vmov.32 q2[1], r12
    load_constant r12, 0x0
    vmov.32 q2[2], r12
    load_constant r12, 0x0
    vmov.32 q2[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffffe
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffc
    vmov.32 q1[2], r12
    load_constant r12, 0xfffffffa
    vmov.32 q1[3], r12
    load_constant r11, 0x1
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q3, [r1, q2]
    add r1, r1, #2
    vshl.u32 q3, q3, q1
    vldrw.u32 q5, [r0, #0]
    vand q3, q3, q0
    vldrb.u32 q6, [r1, q2]
    vsub.i32 q3, q3, r11
    vmla.s32 q5, q3, r2
    vmaxa.s32 q4, q3
    vstrw.32 q5, [r0, #0]
    vshl.u32 q3, q6, q1
    add r1, r1, #2
    vand q3, q3, q0
    vldrw.u32 q5, [r0, #32]
    vsub.i32 q3, q3, r11
    vldrb.u32 q6, [r1, q2]
    vmaxa.s32 q4, q3
    vmla.s32 q5, q3, r2
    vshl.u32 q3, q6, q1
    vstrw.32 q5, [r0, #32]
    vand q3, q3, q0
    add r1, r1, #2
    vsub.i32 q3, q3, r11
    vldrb.u32 q5, [r1, q2]
    vmaxa.s32 q4, q3
    vldrw.u32 q6, [r0, #64]
    vshl.u32 q5, q5, q1
    vmla.s32 q6, q3, r2
    vand q3, q5, q0
    vstrw.32 q6, [r0, #64]
    vsub.i32 q3, q3, r11
    add r1, r1, #2
    vmaxa.s32 q4, q3
    vldrw.u32 q5, [r0, #96]
    vmla.s32 q5, q3, r2
    vstrw.32 q5, [r0, #96]
    add r0, r0, #128
    le lr, 1b
    sub r1, #64
    sub r0, #1024
    load_constant r12, 0x1
    vmov.32 q2[0], r12
    load_constant r12, 0x1
    vmov.32 q2[1], r12
    load_constant r12, 0x1
    vmov.32 q2[2], r12
    load_constant r12, 0x1
    vmov.32 q2[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffffe
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffc
    vmov.32 q1[2], r12
    load_constant r12, 0xfffffffa
    vmov.32 q1[3], r12
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q3, [r1, q2]
    add r1, r1, #2
    vshl.u32 q3, q3, q1
    vldrw.u32 q5, [r0, #16]
    vand q3, q3, q0
    vldrb.u32 q6, [r1, q2]
    vsub.i32 q3, q3, r11
    vmla.s32 q5, q3, r2
    vmaxa.s32 q4, q3
    vstrw.32 q5, [r0, #16]
    vshl.u32 q3, q6, q1
    add r1, r1, #2
    vand q3, q3, q0
    vldrw.u32 q5, [r0, #48]
    vsub.i32 q3, q3, r11
    vldrb.u32 q6, [r1, q2]
    vmaxa.s32 q4, q3
    vmla.s32 q5, q3, r2
    vshl.u32 q3, q6, q1
    vstrw.32 q5, [r0, #48]
    vand q3, q3, q0
    add r1, r1, #2
    vsub.i32 q3, q3, r11
    vldrb.u32 q5, [r1, q2]
    vmaxa.s32 q4, q3
    vldrw.u32 q6, [r0, #80]
    vshl.u32 q5, q5, q1
    vmla.s32 q6, q3, r2
    vand q3, q5, q0
    vstrw.32 q6, [r0, #80]
    vsub.i32 q3, q3, r11
    add r1, r1, #2
    vmaxa.s32 q4, q3
    vldrw.u32 q5, [r0, #112]
    vmla.s32 q5, q3, r2
    vstrw.32 q5, [r0, #112]
    add r0, r0, #128
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r11, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d13}
    pop {r11, pc}
end_function spicule_haetae_add_secret_2

function spicule_haetae_add_secret_3
    push {r3, r10, r11, lr}
    vpush {d8-d15}
    load_constant r12, 0x0
    vdup.32 q4, r12
    rsb r2, r2, #0
    load_constant r12, 0x7
    vdup.32 q0, r12
    load_constant r12, 0x0
    vmov.32 q2[0], r12
    load_constant r12, 0x0
    vmov.32 q2[1], r12
    load_constant r12, 0x0
    vmov.32 q2[2], r12
    load_constant r12, 0x1
    vmov.32 q2[3], r12
    load_constant r12, 0x0
    vmov.32 q3[0], r12
    load_constant r12, 0x0
    vmov.32 q3[1], r12
    load_constant r12, 0x1
    vmov.32 q3[2], r12
    load_constant r12, 0x1
    vmov.32 q3[3], r12
    load_constant r12, 0x0
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffffd
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffa
    vmov.32 q1[2], r12
    load_constant r12, 0xffffffff
    vmov.32 q1[3], r12
    load_constant r11, 0x100
    load_constant r10, 0x2
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    add r1, r1, #3
    vmla.s32 q5, q6, r11
    vldrw.u32 q6, [r0, #0]
    vshl.u32 q5, q5, q1
    vldrb.u32 q7, [r1, q2]
    vand q5, q5, q0
    vsub.i32 q5, q5, r10
    vmla.s32 q6, q5, r2
    vmaxa.s32 q4, q5
    vldrb.u32 q5, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q5, r11
    vldrw.u32 q5, [r0, #32]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #0]
    vand q6, q7, q0
    vsub.i32 q6, q6, r10
    vldrb.u32 q7, [r1, q2]
    vmaxa.s32 q4, q6
    vmla.s32 q5, q6, r2
    vldrb.u32 q6, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q6, r11
    vldrw.u32 q6, [r0, #64]
    vshl.u32 q7, q7, q1
    vstrw.32 q5, [r0, #32]
    vand q5, q7, q0
    vsub.i32 q5, q5, r10
    vldrb.u32 q7, [r1, q2]
    vmaxa.s32 q4, q5
    vmla.s32 q6, q5, r2
    vldrb.u32 q5, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q5, r11
    vldrw.u32 q5, [r0, #96]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #64]
    vand q6, q7, q0
    vsub.i32 q6, q6, r10
    vmla.s32 q5, q6, r2
    vmaxa.s32 q4, q6
    vstrw.32 q5, [r0, #96]
    add r0, r0, #128
    le lr, 1b
    sub r1, #96
    sub r0, #1024
    load_constant r12, 0x1
    vmov.32 q2[0], r12
    load_constant r12, 0x1
    vmov.32 q2[1], r12
    load_constant r12, 0x2
    vmov.32 q2[2], r12
    load_constant r12, 0x2
    vmov.32 q2[3], r12
    load_constant r12, 0x1
    vmov.32 q3[0], r12
    load_constant r12, 0x2
    vmov.32 q3[1], r12
    load_constant r12, 0x2
    vmov.32 q3[2], r12
    load_constant r12, 0x2
    vmov.32 q3[3], r12
    load_constant r12, 0xfffffffc
    vmov.32 q1[0], r12
    load_constant r12, 0xfffffff9
    vmov.32 q1[1], r12
    load_constant r12, 0xfffffffe
    vmov.32 q1[2], r12
    load_constant r12, 0xfffffffb
    vmov.32 q1[3], r12
    mov lr, #8
    .p2align 2
1:
    vldrb.u32 q5, [r1, q2]
    vldrb.u32 q6, [r1, q3]
    add r1, r1, #3
    vmla.s32 q5, q6, r11
    vldrw.u32 q6, [r0, #16]
    vshl.u32 q5, q5, q1
    vldrb.u32 q7, [r1, q2]
    vand q5, q5, q0
    vsub.i32 q5, q5, r10
    vmla.s32 q6, q5, r2
    vmaxa.s32 q4, q5
    vldrb.u32 q5, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q5, r11
    vldrw.u32 q5, [r0, #48]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #16]
    vand q6, q7, q0
    vsub.i32 q6, q6, r10
    vldrb.u32 q7, [r1, q2]
    vmaxa.s32 q4, q6
    vmla.s32 q5, q6, r2
    vldrb.u32 q6, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q6, r11
    vldrw.u32 q6, [r0, #80]
    vshl.u32 q7, q7, q1
    vstrw.32 q5, [r0, #48]
    vand q5, q7, q0
    vsub.i32 q5, q5, r10
    vldrb.u32 q7, [r1, q2]
    vmaxa.s32 q4, q5
    vmla.s32 q6, q5, r2
    vldrb.u32 q5, [r1, q3]
    add r1, r1, #3
    vmla.s32 q7, q5, r11
    vldrw.u32 q5, [r0, #112]
    vshl.u32 q7, q7, q1
    vstrw.32 q6, [r0, #80]
    vand q6, q7, q0
    vsub.i32 q6, q6, r10
    vmla.s32 q5, q6, r2
    vmaxa.s32 q4, q6
    vstrw.32 q5, [r0, #112]
    add r0, r0, #128
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r10, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, r10, r11, pc}
end_function spicule_haetae_add_secret_3
