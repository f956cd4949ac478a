/* Generated from sim/spicule/generate/helium/packed.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_packed_multiply
    push {r3, r4, r5, lr}
    vpush {d8-d11}
    load_address r12, .Lplaces
    vldrw.u32 q0, [r12]
    mov r12, r0
    load_constant r4, 0xff801fff
    load_constant r5, 0xfc7fdfff
    mov lr, #32
    .p2align 2
1:
    vldrb.u8 q1, [r1, q0]
    add r1, r1, #12
    vshr.s32 q1, q1, #8
    vldrw.u32 q2, [r12], #16
    vmul.i32 q3, q1, q2
    vldrb.u8 q4, [r1, q0]
    vmul.i32 q3, q3, r5
    add r1, r1, #12
    vqdmulh.s32 q1, q1, q2
    vshr.s32 q2, q4, #8
    vqdmulh.s32 q3, q3, r4
    vldrw.u32 q4, [r12], #16
    vmul.i32 q5, q2, q4
    vhsub.s32 q1, q1, q3
    vmul.i32 q3, q5, r5
    vstrw.32 q1, [r0], #16
    vqdmulh.s32 q1, q2, q4
    vqdmulh.s32 q2, q3, r4
    vhsub.s32 q1, q1, q2
    vstrw.32 q1, [r0], #16
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r4, r5, pc}
end_function spicule_packed_multiply

function spicule_packed_product
    push {r3, r4, r5, lr}
    vpush {d8-d11}
    load_address r12, .Lplaces
    vldrw.u32 q0, [r12]
    load_constant r4, 0xff801fff
    load_constant r5, 0xfc7fdfff
    lsr lr, r3, #3
    .p2align 2
1:
    vldrw.u32 q1, [r1], #16
    vldrw.u32 q2, [r2], #16
    vmul.i32 q3, q1, q2
    vldrw.u32 q4, [r1], #16
    vmul.i32 q3, q3, r5
    vldrw.u32 q5, [r2], #16
    vqdmulh.s32 q1, q1, q2
    vqdmulh.s32 q2, q3, r4
    vmul.i32 q3, q4, q5
    vhsub.s32 q1, q1, q2
    vmul.i32 q2, q3, r5
    vsli.32 q1, q1, #8
    vqdmulh.s32 q3, q4, q5
    vstrb.8 q1, [r0, q0]
    vqdmulh.s32 q1, q2, r4
    add r0, r0, #12
    vhsub.s32 q1, q3, q1
    vsli.32 q1, q1, #8
    vstrb.8 q1, [r0, q0]
    add r0, r0, #12
    le lr, 1b
    vpop {d8-d11}
    pop {r3, r4, r5, pc}
end_function spicule_packed_product

function spicule_packed_accumulate
    push {r3, r4, r5, lr}
    vpush {d8-d15}
    load_address r12, .Lplaces
    vldrw.u32 q0, [r12]
    mov r12, r0
    load_constant r4, 0xff801fff
    load_constant r5, 0xfc7fdfff
    lsr lr, r3, #3
    .p2align 2
1:
    vldrb.u8 q1, [r12, q0]
    add r12, r12, #12
    vldrw.u32 q2, [r1], #16
    vshr.s32 q1, q1, #8
    vldrw.u32 q3, [r2], #16
    vmul.i32 q4, q2, q3
    vldrw.u32 q5, [r1], #16
    vmul.i32 q4, q4, r5
    vldrw.u32 q6, [r2], #16
    vqdmulh.s32 q2, q2, q3
    vldrb.u8 q3, [r12, q0]
    vqdmulh.s32 q4, q4, r4
    vshr.s32 q3, q3, #8
    vmul.i32 q7, q5, q6
    vhsub.s32 q2, q2, q4
    vmul.i32 q4, q7, r5
    vadd.i32 q1, q2, q1
    vqdmulh.s32 q2, q5, q6
    vrshr.s32 q5, q1, #23
    vqdmulh.s32 q4, q4, r4
    add r12, r12, #12
    vhsub.s32 q2, q2, q4
    vmla.s32 q1, q5, r4
    vadd.i32 q2, q2, q3
    vsli.32 q1, q1, #8
    vstrb.8 q1, [r0, q0]
    vrshr.s32 q1, q2, #23
    add r0, r0, #12
    vmla.s32 q2, q1, r4
    vsli.32 q2, q2, #8
    vstrb.8 q2, [r0, q0]
    add r0, r0, #12
    le lr, 1b
    vpop {d8-d15}
    pop {r3, r4, r5, pc}
end_function spicule_packed_accumulate

    .section .rodata.spicule_packed_places, "a", %progbits
    .p2align 4
.Lplaces:
    .word 50462977, 117835013, 185207049, 134479872
