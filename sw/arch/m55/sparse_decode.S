/* Generated from sim/spicule/generate/helium/sparse_decode.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_sparse_decode_3
    push {r4, lr}
    vpush {d8-d15}
    lsl r4, r3, #1
    rsb r4, r4, #1
    mov r12, #68
    mul r3, r3, r12
    load_address r12, .Lplaces
    vldrb.u8 q0, [r12]
    mov r12, #0
    vidup.u32 q1, r12, #1
    load_constant r12, 0x20
    vmul.i32 q1, q1, r12
    load_constant r12, 0x0
    vdup.32 q2, r12
    mov lr, #2
    .p2align 2
1:
    vldrb.u8 q3, [r1, q0]
    add r1, r1, #1
    vshl.i8 q4, q3, #5
    vldrb.u8 q5, [r2, q0]
    vshr.u8 q4, q4, #5
    add r2, r2, #1
    vshl.i8 q6, q5, #5
    vldrb.u8 q7, [r1, q0]
    vshr.u8 q6, q6, #5
    add r1, r1, #1
    vmaxa.s8 q2, q4
    vsli.8 q4, q6, #4
    vmul.i8 q4, q4, r4
    vmaxa.s8 q2, q6
    vadd.i8 q4, q4, r3
    vstrw.32 q4, [r0, q1]
    vshl.i8 q4, q3, #2
    add r0, r0, #4
    vshr.u8 q4, q4, #5
    vshl.i8 q6, q5, #2
    vshr.u8 q6, q6, #5
    vmaxa.s8 q2, q4
    vsli.8 q4, q6, #4
    vmul.i8 q4, q4, r4
    vmaxa.s8 q2, q6
    vldrb.u8 q6, [r2, q0]
    vadd.i8 q4, q4, r3
    vstrw.32 q4, [r0, q1]
    vshr.u8 q3, q3, #6
    add r0, r0, #4
    vshl.i8 q4, q7, #7
    add r2, r2, #1
    vshr.u8 q4, q4, #5
    vorr q3, q3, q4
    vshr.u8 q4, q5, #6
    vshl.i8 q5, q6, #7
    vshr.u8 q5, q5, #5
    vorr q4, q4, q5
    vmaxa.s8 q2, q3
    vsli.8 q3, q4, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q4
    vldrb.u8 q4, [r1, q0]
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    vshl.i8 q3, q7, #4
    add r0, r0, #4
    vshr.u8 q3, q3, #5
    add r1, r1, #1
    vshl.i8 q5, q6, #4
    vshr.u8 q5, q5, #5
    vmaxa.s8 q2, q3
    vsli.8 q3, q5, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q5
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    vshl.i8 q3, q7, #1
    add r0, r0, #4
    vshr.u8 q3, q3, #5
    vshl.i8 q5, q6, #1
    vshr.u8 q5, q5, #5
    vmaxa.s8 q2, q3
    vsli.8 q3, q5, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q5
    vldrb.u8 q5, [r2, q0]
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    vshr.u8 q3, q7, #7
    add r0, r0, #4
    vshl.i8 q7, q4, #6
    add r2, r2, #1
    vshr.u8 q7, q7, #5
    vorr q3, q3, q7
    vshr.u8 q6, q6, #7
    vshl.i8 q7, q5, #6
    vshr.u8 q7, q7, #5
    vorr q6, q6, q7
    add r1, r1, #9
    vmaxa.s8 q2, q3
    add r2, r2, #9
    vsli.8 q3, q6, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q6
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    vshl.i8 q3, q4, #3
    add r0, r0, #4
    vshr.u8 q3, q3, #5
    vshl.i8 q6, q5, #3
    vshr.u8 q6, q6, #5
    vmaxa.s8 q2, q3
    vsli.8 q3, q6, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q6
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    vshr.u8 q3, q4, #5
    add r0, r0, #4
    vshr.u8 q4, q5, #5
    vmaxa.s8 q2, q3
    vsli.8 q3, q4, #4
    vmul.i8 q3, q3, r4
    vmaxa.s8 q2, q4
    vadd.i8 q3, q3, r3
    vstrw.32 q3, [r0, q1]
    add r0, r0, #100
    le lr, 1b
    mov r2, #4
    mov r0, #0
    vmaxv.u8 r0, q2
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r4, pc}
end_function spicule_sparse_decode_3

    .section .rodata.spicule_sparse_decode_3, "a", %progbits
    .p2align 4
.Lplaces:
    .word 1211111424, 1261640451, 1312169478, 1362698505

function spicule_sparse_decode_4
    push {r3, r4, r5, lr}
    vpush {d8-d15}
    lsl r4, r3, #1
    rsb r4, r4, #1
    mov r12, #136
    mul r3, r3, r12
    load_constant r12, 0x0
    vdup.32 q0, r12
    mov r12, #16
    mov r5, #240
    mov lr, #4
    .p2align 2
1:
    vldrb.u16 q1, [r1, #0]
    vshr.u16 q2, q1, #4
    vmla.u16 q1, q2, r5
    vldrb.u16 q2, [r2, #0]
    vshr.u16 q3, q2, #4
    vmla.u16 q2, q3, r5
    vmaxa.s8 q0, q1
    vmla.u8 q1, q2, r12
    vmaxa.s8 q0, q2
    vmul.i8 q1, q1, r4
    vldrb.u16 q2, [r1, #32]
    vshr.u16 q3, q2, #4
    vmla.u16 q2, q3, r5
    vadd.i8 q4, q1, r3
    vldrb.u16 q1, [r2, #32]
    vshr.u16 q3, q1, #4
    vmla.u16 q1, q3, r5
    vmaxa.s8 q0, q2
    vmla.u8 q2, q1, r12
    vmaxa.s8 q0, q1
    vmul.i8 q1, q2, r4
    vldrb.u16 q2, [r1, #64]
    vshr.u16 q3, q2, #4
    vmla.u16 q2, q3, r5
    vadd.i8 q5, q1, r3
    vldrb.u16 q1, [r2, #64]
    vshr.u16 q3, q1, #4
    vmla.u16 q1, q3, r5
    vmaxa.s8 q0, q2
    vmla.u8 q2, q1, r12
    vmaxa.s8 q0, q1
    vmul.i8 q1, q2, r4
    vldrb.u16 q2, [r1, #96]
    vshr.u16 q3, q2, #4
    vmla.u16 q2, q3, r5
    vadd.i8 q6, q1, r3
    vldrb.u16 q1, [r2, #96]
    vshr.u16 q3, q1, #4
    vmla.u16 q1, q3, r5
    vmaxa.s8 q0, q2
    vmla.u8 q2, q1, r12
    vmaxa.s8 q0, q1
    vmul.i8 q1, q2, r4
    add r1, r1, #8
    vadd.i8 q7, q1, r3
    vst40.8 {q4, q5, q6, q7}, [r0]
    add r2, r2, #8
    vst41.8 {q4, q5, q6, q7}, [r0]
    vst42.8 {q4, q5, q6, q7}, [r0]
    vst43.8 {q4, q5, q6, q7}, [r0]!
    le lr, 1b
    mov r2, #8
    mov r0, #0
    vmaxv.u8 r0, q0
    sub r0, r2, r0
    mvn r0, r0
    lsr r0, #31
    vpop {d8-d15}
    pop {r3, r4, r5, pc}
end_function spicule_sparse_decode_4
