/* Generated from sim/spicule/generate/helium/packing.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_poly_pack_s_3
    tst r0, #3
    bne 8f
    movs r3, #2
7:
    push {r3, lr}
    vpush {d8-d11}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0xc
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x80
    vmul.i32 q1, q1, r12
    load_constant r12, 0x2
    vdup.32 q2, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q3, [r1, q1]
    add r1, r1, #4
    vsub.i32 q3, q2, q3
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #3
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #6
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #9
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #12
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #15
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #18
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #21
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #24
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #27
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #30
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #2
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #1
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #4
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #7
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #10
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #13
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #19
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #22
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #25
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #28
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #31
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #1
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #2
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #5
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #8
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #11
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #14
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #17
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #20
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #23
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #26
    add r1, r1, #388
    vsub.i32 q4, q2, q5
    vsli.32 q3, q4, #29
    vstrw.32 q3, [r0, q0]
    add r0, r0, #40
    le lr, 1b
    vpop {d8-d11}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #48
    mov r4, r0
    mov r5, r1
    mov r6, r2
    movs r7, #1
    mov r8, #2
9:
    mov r0, sp
    mov r1, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #512
    vldrw.u32 q0, [sp, #0]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #16]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #32]
    vstrb.8 q0, [r4], #16
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #48
    pop {r4-r8, pc}
end_function spicule_poly_pack_s_3

function spicule_poly_pack_s_4
    tst r0, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d11}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x8
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0x4
    vdup.32 q2, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q3, [r1, q1]
    add r1, r1, #4
    vsub.i32 q3, q2, q3
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #4
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #8
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #12
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #20
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #24
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #28
    vstrw.32 q3, [r0, q0]
    add r1, r1, #4
    vsub.i32 q3, q2, q5
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #4
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #8
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #12
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #20
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #24
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #196
    vsub.i32 q4, q2, q4
    vsli.32 q3, q4, #28
    vstrw.32 q3, [r0, q0]
    add r0, r0, #28
    le lr, 1b
    vpop {d8-d11}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #32
    mov r4, r0
    mov r5, r1
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    mov r0, sp
    mov r1, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    vldrw.u32 q0, [sp, #0]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #16]
    vstrb.8 q0, [r4], #16
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #32
    pop {r4-r8, pc}
end_function spicule_poly_pack_s_4

function spicule_poly_pack_z_18
    tst r0, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d11}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x24
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0x20000
    vdup.32 q2, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q3, [r1, q1]
    add r1, r1, #4
    vsub.i32 q3, q2, q3
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #18
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #14
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #4
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #22
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #10
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #8
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #26
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #6
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #12
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #30
    vstrw.32 q3, [r0, q0]
    add r0, r0, #4
    vshr.u32 q3, q4, #2
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #16
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #2
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #20
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #12
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #6
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #24
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #8
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #10
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #28
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #4
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #196
    vsli.32 q3, q4, #14
    vstrw.32 q3, [r0, q0]
    add r0, r0, #112
    le lr, 1b
    vpop {d8-d11}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #144
    mov r4, r0
    mov r5, r1
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    mov r0, sp
    mov r1, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    vldrw.u32 q0, [sp, #0]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #16]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #32]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #48]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #64]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #80]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #96]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #112]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #128]
    vstrb.8 q0, [r4], #16
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #144
    pop {r4-r8, pc}
end_function spicule_poly_pack_z_18

function spicule_poly_pack_z_20
    tst r0, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d11}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x28
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0x80000
    vdup.32 q2, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q3, [r1, q1]
    add r1, r1, #4
    vsub.i32 q3, q2, q3
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #20
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #12
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #8
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #28
    vstrw.32 q3, [r0, q0]
    add r0, r0, #4
    vshr.u32 q3, q4, #4
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #16
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #4
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #24
    vstrw.32 q3, [r0, q0]
    add r0, r0, #4
    vshr.u32 q3, q4, #8
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #12
    vstrw.32 q3, [r0, q0]
    add r0, r0, #4
    add r1, r1, #4
    vsub.i32 q3, q2, q5
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #20
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #12
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #8
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #28
    vstrw.32 q3, [r0, q0]
    add r0, r0, #4
    vshr.u32 q3, q4, #4
    add r1, r1, #4
    vsub.i32 q4, q2, q5
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #16
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #16
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #4
    vsli.32 q3, q4, #4
    vldrw.u32 q4, [r1, q1]
    add r1, r1, #4
    vsub.i32 q4, q2, q4
    vldrw.u32 q5, [r1, q1]
    vsli.32 q3, q4, #24
    vstrw.32 q3, [r0, q0]
    vshr.u32 q3, q4, #8
    add r0, r0, #4
    vsub.i32 q4, q2, q5
    add r1, r1, #196
    vsli.32 q3, q4, #12
    vstrw.32 q3, [r0, q0]
    add r0, r0, #124
    le lr, 1b
    vpop {d8-d11}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #160
    mov r4, r0
    mov r5, r1
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    mov r0, sp
    mov r1, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    vldrw.u32 q0, [sp, #0]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #16]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #32]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #48]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #64]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #80]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #96]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #112]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #128]
    vstrb.8 q0, [r4], #16
    vldrw.u32 q0, [sp, #144]
    vstrb.8 q0, [r4], #16
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #160
    pop {r4-r8, pc}
end_function spicule_poly_pack_z_20

function spicule_poly_unpack_s_3
    tst r1, #3
    bne 8f
    movs r3, #2
7:
    push {r3, lr}
    vpush {d8-d15}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0xc
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x80
    vmul.i32 q1, q1, r12
    load_constant r12, 0x7
    vdup.32 q2, r12
    load_constant r12, 0x2
    vdup.32 q3, r12
    load_constant r12, 0x0
    vdup.32 q4, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q5, [r1, q0]
    add r1, r1, #4
    vand q6, q5, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vshr.u32 q7, q5, #3
    add r0, r0, #4
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #6
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #9
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #12
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #15
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vmaxa.s32 q4, q7
    vldrw.u32 q6, [r1, q0]
    vshr.u32 q7, q5, #18
    add r1, r1, #4
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #21
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #24
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #27
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q5, q5, #30
    add r0, r0, #4
    vsli.32 q5, q6, #2
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #1
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #7
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #10
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #13
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #16
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vmaxa.s32 q4, q5
    vldrw.u32 q5, [r1, q0]
    vshr.u32 q7, q6, #19
    add r1, r1, #40
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #22
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #25
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #28
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q6, q6, #31
    add r0, r0, #4
    vsli.32 q6, q5, #1
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #2
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #5
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #8
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #11
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #14
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #17
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #20
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #23
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #26
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q5, q5, #29
    add r0, r0, #4
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #388
    vmaxa.s32 q4, q7
    vmaxa.s32 q4, q5
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #48
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #2
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #32]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #512
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #48
    pop {r4-r8, pc}
end_function spicule_poly_unpack_s_3

function spicule_poly_unpack_s_4
    tst r1, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d15}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x8
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0xf
    vdup.32 q2, r12
    load_constant r12, 0x4
    vdup.32 q3, r12
    load_constant r12, 0x0
    vdup.32 q4, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q5, [r1, q0]
    add r1, r1, #4
    vand q6, q5, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vshr.u32 q7, q5, #4
    add r0, r0, #4
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #8
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #12
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vmaxa.s32 q4, q7
    vldrw.u32 q6, [r1, q0]
    vshr.u32 q7, q5, #16
    add r1, r1, #28
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #20
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q5, #24
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q5, q5, #28
    add r0, r0, #4
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vand q7, q6, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #8
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #12
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #16
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #20
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q7
    add r0, r0, #4
    vshr.u32 q7, q6, #24
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q6, q6, #28
    add r0, r0, #4
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #196
    vmaxa.s32 q4, q7
    vmaxa.s32 q4, q6
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #32
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #32
    pop {r4-r8, pc}
end_function spicule_poly_unpack_s_4

function spicule_poly_unpack_z_18
    tst r1, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d15}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x24
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0x3ffff
    vdup.32 q2, r12
    load_constant r12, 0x20000
    vdup.32 q3, r12
    load_constant r12, 0x0
    vdup.32 q4, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q5, [r1, q0]
    add r1, r1, #4
    vand q6, q5, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q5, q5, #18
    add r1, r1, #4
    vsli.32 q5, q7, #14
    vldrw.u32 q6, [r1, q0]
    vand q5, q5, q2
    add r1, r1, #4
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #22
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #10
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #8
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #26
    vldrw.u32 q6, [r1, q0]
    vsli.32 q5, q7, #6
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #12
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #30
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #2
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #16
    vldrw.u32 q6, [r1, q0]
    vsli.32 q5, q7, #16
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #2
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #20
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #12
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #6
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #24
    vldrw.u32 q6, [r1, q0]
    vsli.32 q5, q7, #8
    add r1, r1, #112
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #10
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vshr.u32 q7, q7, #28
    add r0, r0, #4
    vsli.32 q7, q6, #4
    vand q7, q7, q2
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vshr.u32 q6, q6, #14
    add r0, r0, #4
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #196
    vmaxa.s32 q4, q7
    vmaxa.s32 q4, q6
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #144
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #32]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #48]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #64]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #80]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #96]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #112]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #128]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #144
    pop {r4-r8, pc}
end_function spicule_poly_unpack_z_18

function spicule_poly_unpack_z_20
    tst r1, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d15}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x28
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0xfffff
    vdup.32 q2, r12
    load_constant r12, 0x80000
    vdup.32 q3, r12
    load_constant r12, 0x0
    vdup.32 q4, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q5, [r1, q0]
    add r1, r1, #4
    vand q6, q5, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q5, q5, #20
    add r1, r1, #4
    vsli.32 q5, q7, #12
    vldrw.u32 q6, [r1, q0]
    vand q5, q5, q2
    add r1, r1, #4
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #8
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #28
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #4
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #16
    vldrw.u32 q6, [r1, q0]
    vsli.32 q5, q7, #16
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #24
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #8
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vshr.u32 q6, q6, #12
    add r0, r0, #4
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vmaxa.s32 q4, q6
    vldrw.u32 q5, [r1, q0]
    vand q6, q7, q2
    add r1, r1, #4
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q7, #20
    vldrw.u32 q7, [r1, q0]
    vsli.32 q6, q5, #12
    add r1, r1, #4
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q6, q5, #8
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vmaxa.s32 q4, q6
    add r0, r0, #4
    vshr.u32 q5, q5, #28
    vldrw.u32 q6, [r1, q0]
    vsli.32 q5, q7, #4
    add r1, r1, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q7, #16
    vldrw.u32 q7, [r1, q0]
    vsli.32 q5, q6, #16
    add r1, r1, #124
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #4
    vshr.u32 q5, q6, #4
    vand q5, q5, q2
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vshr.u32 q6, q6, #24
    add r0, r0, #4
    vsli.32 q6, q7, #8
    vand q6, q6, q2
    vsub.i32 q6, q3, q6
    vstrw.32 q6, [r0, q1]
    vshr.u32 q7, q7, #12
    add r0, r0, #4
    vsub.i32 q7, q3, q7
    vstrw.32 q7, [r0, q1]
    vmaxa.s32 q4, q5
    add r0, r0, #196
    vmaxa.s32 q4, q6
    vmaxa.s32 q4, q7
    le lr, 1b
    mov r0, #0
    vmaxv.u32 r0, q4
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #160
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #32]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #48]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #64]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #80]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #96]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #112]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #128]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #144]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #160
    pop {r4-r8, pc}
end_function spicule_poly_unpack_z_20

function spicule_poly_unpack_t1
    tst r1, #3
    bne 8f
    movs r3, #4
7:
    push {r3, lr}
    vpush {d8-d11}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x14
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x40
    vmul.i32 q1, q1, r12
    load_constant r12, 0x3ff
    vdup.32 q2, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q3, [r1, q0]
    add r1, r1, #4
    vand q4, q3, q2
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q3, #10
    add r0, r0, #4
    vand q4, q4, q2
    vstrw.32 q4, [r0, q1]
    add r0, r0, #4
    vshr.u32 q4, q3, #20
    vldrw.u32 q5, [r1, q0]
    vand q4, q4, q2
    vstrw.32 q4, [r0, q1]
    vshr.u32 q3, q3, #30
    add r0, r0, #4
    vsli.32 q3, q5, #2
    add r1, r1, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q5, #8
    add r0, r0, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    add r0, r0, #4
    vshr.u32 q3, q5, #18
    vldrw.u32 q4, [r1, q0]
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q5, #28
    add r0, r0, #4
    vsli.32 q3, q4, #4
    add r1, r1, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q4, #6
    add r0, r0, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    add r0, r0, #4
    vshr.u32 q3, q4, #16
    vldrw.u32 q5, [r1, q0]
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q4, #26
    add r0, r0, #4
    vsli.32 q3, q5, #6
    add r1, r1, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q5, #4
    add r0, r0, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    add r0, r0, #4
    vshr.u32 q3, q5, #14
    vldrw.u32 q4, [r1, q0]
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q5, #24
    add r0, r0, #4
    vsli.32 q3, q4, #8
    add r1, r1, #64
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q4, #2
    add r0, r0, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    vshr.u32 q3, q4, #12
    add r0, r0, #4
    vand q3, q3, q2
    vstrw.32 q3, [r0, q1]
    add r0, r0, #4
    vshr.u32 q3, q4, #22
    vstrw.32 q3, [r0, q1]
    add r0, r0, #196
    le lr, 1b
    vpop {d8-d11}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #80
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #4
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #32]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #48]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #64]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #256
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #80
    pop {r4-r8, pc}
end_function spicule_poly_unpack_t1

function spicule_poly_unpack_t0
    tst r1, #3
    bne 8f
    movs r3, #2
7:
    push {r3, lr}
    vpush {d8-d15}
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x34
    vmul.i32 q0, q0, r12
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x80
    vmul.i32 q1, q1, r12
    load_constant r12, 0x1fff
    vdup.32 q2, r12
    load_constant r12, 0x1000
    vdup.32 q3, r12
    mov lr, r3
    .p2align 2
1:
    vldrw.u32 q4, [r1, q0]
    add r1, r1, #4
    vand q5, q4, q2
    vldrw.u32 q6, [r1, q0]
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vshr.u32 q5, q4, #13
    add r0, r0, #4
    vand q5, q5, q2
    add r1, r1, #4
    vsub.i32 q5, q3, q5
    vstrw.32 q5, [r0, q1]
    vshr.u32 q4, q4, #26
    add r0, r0, #4
    vsli.32 q4, q6, #6
    vldrw.u32 q5, [r1, q0]
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #7
    add r0, r0, #4
    vand q4, q4, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #20
    add r0, r0, #4
    vsli.32 q4, q5, #12
    add r1, r1, #4
    vand q4, q4, q2
    vldrw.u32 q6, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #1
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #14
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #27
    add r0, r0, #4
    vsli.32 q4, q7, #5
    vand q4, q4, q2
    vldrw.u32 q5, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #8
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #21
    add r0, r0, #4
    vsli.32 q4, q6, #11
    vand q4, q4, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #2
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #15
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #28
    add r0, r0, #4
    vsli.32 q4, q5, #4
    vand q4, q4, q2
    vldrw.u32 q6, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #9
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #22
    add r0, r0, #4
    vsli.32 q4, q7, #10
    vand q4, q4, q2
    vldrw.u32 q5, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #3
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #16
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #29
    add r0, r0, #4
    vsli.32 q4, q6, #3
    vand q4, q4, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #10
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #23
    add r0, r0, #4
    vsli.32 q4, q5, #9
    vand q4, q4, q2
    vldrw.u32 q6, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #4
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #17
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #30
    add r0, r0, #4
    vsli.32 q4, q7, #2
    vand q4, q4, q2
    vldrw.u32 q5, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #11
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #24
    add r0, r0, #4
    vsli.32 q4, q6, #8
    vand q4, q4, q2
    vldrw.u32 q7, [r1, q0]
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #5
    add r0, r0, #4
    vand q4, q4, q2
    add r1, r1, #160
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #18
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q6, #31
    add r0, r0, #4
    vsli.32 q4, q5, #1
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #12
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q5, #25
    add r0, r0, #4
    vsli.32 q4, q7, #7
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #6
    add r0, r0, #4
    vand q4, q4, q2
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    vshr.u32 q4, q7, #19
    add r0, r0, #4
    vsub.i32 q4, q3, q4
    vstrw.32 q4, [r0, q1]
    add r0, r0, #388
    le lr, 1b
    vpop {d8-d15}
    pop {r3, pc}
8:
    push {r4-r8, lr}
    sub sp, #208
    mov r4, r1
    mov r5, r0
    mov r6, r2
    movs r7, #1
    mov r8, #2
9:
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #0]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #16]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #32]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #48]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #64]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #80]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #96]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #112]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #128]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #144]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #160]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #176]
    vldrb.u8 q0, [r4], #16
    vstrw.32 q0, [sp, #192]
    mov r1, sp
    mov r0, r5
    mov r2, r6
    movs r3, #1
    bl 7b
    ands r7, r0
    add r5, #512
    subs r8, #1
    bne 9b
    mov r0, r7
    add sp, #208
    pop {r4-r8, pc}
end_function spicule_poly_unpack_t0
