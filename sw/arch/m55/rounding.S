/* Generated from sim/spicule/generate/helium/rounding.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_poly_decompose_44
    push {r3, r4, r6, lr}
    vpush {d8-d11}
    sub sp, #256
    load_constant r4, 0xfffe8c00
    load_constant r6, 0x581604d2
    load_constant r12, 0xfffd1800
    mov r2, sp
    mov r3, r1
    vmov.i32 q0, #1
    mov lr, #4
    .p2align 2
1:
    vldrw.u32 q1, [r1], #16
    vqdmulh.s32 q2, q1, r6
    vldrw.u32 q3, [r1], #16
    vrshr.s32 q2, q2, #17
    vqdmulh.s32 q4, q3, r6
    vstrb.32 q2, [r2], #4
    vmla.s32 q1, q2, r12
    vrshr.s32 q4, q4, #17
    vqdmlash.s32 q2, q0, r4
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q1, q2
    vmla.s32 q3, q4, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q4, [r2], #4
    vqdmlash.s32 q4, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q2, [r1], #16
    vsub.i32 q3, q3, q4
    vmla.s32 q5, q1, r12
    vstrw.32 q3, [r3], #16
    vqdmulh.s32 q3, q2, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q3, q3, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q1, q5, q1
    vmla.s32 q2, q3, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q4, r6
    vstrb.32 q3, [r2], #4
    vqdmlash.s32 q3, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q2, q2, q3
    vmla.s32 q4, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q1, q4, q1
    vmla.s32 q5, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q3, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q2, q5, q2
    vmla.s32 q3, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q4, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q3, q1
    vmla.s32 q4, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q2, q4, q2
    vmla.s32 q5, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q3, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q1, q5, q1
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q4, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q2, q3, q2
    vmla.s32 q4, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q1, q4, q1
    vmla.s32 q5, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q3, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q2, q5, q2
    vmla.s32 q3, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q4, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q3, q1
    vmla.s32 q4, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q2, q4, q2
    vmla.s32 q5, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q3, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vstrb.32 q2, [r2], #4
    vmla.s32 q3, q2, r12
    vsub.i32 q1, q5, q1
    vqdmlash.s32 q2, q0, r4
    vstrw.32 q1, [r3], #16
    vsub.i32 q1, q3, q2
    vstrw.32 q1, [r3], #16
    le lr, 1b
    mov r2, sp
    mov r4, #44
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x3
    vmul.i32 q0, q0, r12
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q1, [r2], #16
    vshr.u8 q2, q1, #7
    vmla.u8 q1, q2, r4
    vldrw.u32 q2, [r2], #16
    vshr.u8 q3, q2, #7
    vmla.u8 q2, q3, r4
    vshr.u16 q3, q1, #8
    vldrw.u32 q4, [r2], #16
    vsli.16 q1, q3, #6
    vshr.u32 q3, q1, #16
    vsli.32 q1, q3, #12
    vstrb.32 q1, [r0, q0]
    vshr.u32 q3, q1, #8
    add r0, r0, #1
    vshr.u32 q1, q1, #16
    vstrb.32 q3, [r0, q0]
    vshr.u16 q3, q2, #8
    add r0, r0, #1
    vsli.16 q2, q3, #6
    vstrb.32 q1, [r0, q0]
    vshr.u32 q1, q2, #16
    add r0, r0, #10
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q4, #7
    vmla.u8 q4, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q4, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q4, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q4, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q4, q1, #12
    vstrb.32 q4, [r0, q0]
    vshr.u32 q1, q4, #8
    add r0, r0, #1
    vshr.u32 q3, q4, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vldrw.u32 q3, [r2], #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q3, #7
    vmla.u8 q3, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q3, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q3, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q3, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q3, q1, #12
    vstrb.32 q3, [r0, q0]
    vshr.u32 q1, q3, #8
    add r0, r0, #1
    vshr.u32 q3, q3, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vldrw.u32 q3, [r2], #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q3, #7
    vmla.u8 q3, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q3, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q3, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q3, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q3, q1, #12
    vstrb.32 q3, [r0, q0]
    vshr.u32 q1, q3, #8
    add r0, r0, #1
    vshr.u32 q3, q3, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    add r0, r0, #1
    vshr.u32 q1, q2, #8
    vstrb.32 q1, [r0, q0]
    add r0, r0, #1
    vshr.u32 q1, q2, #16
    vstrb.32 q1, [r0, q0]
    add r0, r0, #10
    le lr, 1b
    add sp, #256
    vpop {d8-d11}
    pop {r3, r4, r6, pc}
end_function spicule_poly_decompose_44

function spicule_poly_decompose_16
    push {r3, r4, r6, lr}
    vpush {d8-d11}
    sub sp, #256
    load_constant r4, 0xfffc0100
    load_constant r6, 0x200801c1
    load_constant r12, 0xfff80200
    mov r2, sp
    mov r3, r1
    vmov.i32 q0, #1
    mov lr, #4
    .p2align 2
1:
    vldrw.u32 q1, [r1], #16
    vqdmulh.s32 q2, q1, r6
    vldrw.u32 q3, [r1], #16
    vrshr.s32 q2, q2, #17
    vqdmulh.s32 q4, q3, r6
    vstrb.32 q2, [r2], #4
    vmla.s32 q1, q2, r12
    vrshr.s32 q4, q4, #17
    vqdmlash.s32 q2, q0, r4
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q1, q2
    vmla.s32 q3, q4, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q4, [r2], #4
    vqdmlash.s32 q4, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q2, [r1], #16
    vsub.i32 q3, q3, q4
    vmla.s32 q5, q1, r12
    vstrw.32 q3, [r3], #16
    vqdmulh.s32 q3, q2, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q3, q3, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q1, q5, q1
    vmla.s32 q2, q3, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q4, r6
    vstrb.32 q3, [r2], #4
    vqdmlash.s32 q3, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q2, q2, q3
    vmla.s32 q4, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q1, q4, q1
    vmla.s32 q5, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q3, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q2, q5, q2
    vmla.s32 q3, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q4, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q3, q1
    vmla.s32 q4, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q2, q4, q2
    vmla.s32 q5, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q3, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q1, q5, q1
    vmla.s32 q3, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q4, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q2, q3, q2
    vmla.s32 q4, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q1, q4, q1
    vmla.s32 q5, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q3, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q4, [r1], #16
    vsub.i32 q2, q5, q2
    vmla.s32 q3, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q4, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vldrw.u32 q5, [r1], #16
    vsub.i32 q1, q3, q1
    vmla.s32 q4, q2, r12
    vstrw.32 q1, [r3], #16
    vqdmulh.s32 q1, q5, r6
    vstrb.32 q2, [r2], #4
    vqdmlash.s32 q2, q0, r4
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vsub.i32 q2, q4, q2
    vmla.s32 q5, q1, r12
    vstrw.32 q2, [r3], #16
    vqdmulh.s32 q2, q3, r6
    vstrb.32 q1, [r2], #4
    vqdmlash.s32 q1, q0, r4
    vrshr.s32 q2, q2, #17
    vstrb.32 q2, [r2], #4
    vmla.s32 q3, q2, r12
    vsub.i32 q1, q5, q1
    vqdmlash.s32 q2, q0, r4
    vstrw.32 q1, [r3], #16
    vsub.i32 q1, q3, q2
    vstrw.32 q1, [r3], #16
    le lr, 1b
    mov r2, sp
    mov r4, #16
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vshr.u16 q1, q0, #8
    vldrw.u32 q2, [r2], #16
    vsli.16 q0, q1, #4
    vldrw.u32 q1, [r2], #16
    vshr.u16 q3, q2, #8
    vldrw.u32 q4, [r2], #16
    vsli.16 q2, q3, #4
    vldrw.u32 q3, [r2], #16
    vshr.u16 q5, q1, #8
    vstrb.16 q0, [r0], #8
    vsli.16 q1, q5, #4
    vstrb.16 q2, [r0], #8
    vshr.u16 q0, q4, #8
    vstrb.16 q1, [r0], #8
    vsli.16 q4, q0, #4
    vstrb.16 q4, [r0], #8
    vshr.u16 q0, q3, #8
    vsli.16 q3, q0, #4
    vldrw.u32 q0, [r2], #16
    vshr.u16 q1, q0, #8
    vldrw.u32 q2, [r2], #16
    vsli.16 q0, q1, #4
    vldrw.u32 q1, [r2], #16
    vshr.u16 q4, q2, #8
    vstrb.16 q3, [r0], #8
    vsli.16 q2, q4, #4
    vstrb.16 q0, [r0], #8
    vshr.u16 q0, q1, #8
    vstrb.16 q2, [r0], #8
    vsli.16 q1, q0, #4
    vstrb.16 q1, [r0], #8
    le lr, 1b
    add sp, #256
    vpop {d8-d11}
    pop {r3, r4, r6, pc}
end_function spicule_poly_decompose_16

function spicule_poly_high_bits_44
    push {r3, r4, r6, lr}
    vpush {d8-d15}
    sub sp, #256
    load_constant r4, 0xfffe8c00
    load_constant r6, 0x581604d2
    load_constant r12, 0xfffd1800
    mov r2, sp
    mov r3, r1
    vmov.i32 q0, #1
    mov lr, #4
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vqdmulh.s32 q0, q0, r6
    vldrw.u32 q1, [r1], #16
    vqdmulh.s32 q1, q1, r6
    vldrw.u32 q2, [r1], #16
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vrshr.s32 q0, q0, #17
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q3, q3, r6
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q3, q3, #17
    vldrw.u32 q6, [r1], #16
    vqdmulh.s32 q5, q5, r6
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q4, q4, r6
    vstrb.32 q0, [r2], #4
    vqdmulh.s32 q0, q7, r6
    vstrb.32 q1, [r2], #4
    vqdmulh.s32 q1, q2, r6
    vrshr.s32 q2, q4, #17
    vldrw.u32 q4, [r1], #16
    vrshr.s32 q1, q1, #17
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q7, q7, r6
    vstrb.32 q1, [r2], #4
    vrshr.s32 q1, q7, #17
    vstrb.32 q3, [r2], #4
    vrshr.s32 q0, q0, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q5, #17
    vqdmulh.s32 q3, q4, r6
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q4, q4, r6
    vldrw.u32 q5, [r1], #16
    vqdmulh.s32 q5, q5, r6
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q6, q6, r6
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q6, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q5, #17
    vstrb.32 q0, [r2], #4
    vqdmulh.s32 q0, q7, r6
    vrshr.s32 q4, q4, #17
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q3, q3, #17
    vldrw.u32 q6, [r1], #16
    vrshr.s32 q0, q0, #17
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q7, q7, r6
    vstrb.32 q3, [r2], #4
    vqdmulh.s32 q3, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmulh.s32 q1, q6, r6
    vstrb.32 q4, [r2], #4
    vrshr.s32 q3, q3, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q7, #17
    vstrb.32 q0, [r2], #4
    vrshr.s32 q0, q1, #17
    vstrb.32 q3, [r2], #4
    vstrb.32 q0, [r2], #4
    vstrb.32 q2, [r2], #4
    le lr, 1b
    mov r2, sp
    mov r4, #44
    mov r12, #0
    vidup.u32 q0, r12, #1
    load_constant r12, 0x3
    vmul.i32 q0, q0, r12
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q1, [r2], #16
    vshr.u8 q2, q1, #7
    vmla.u8 q1, q2, r4
    vldrw.u32 q2, [r2], #16
    vshr.u8 q3, q2, #7
    vmla.u8 q2, q3, r4
    vshr.u16 q3, q1, #8
    vldrw.u32 q4, [r2], #16
    vsli.16 q1, q3, #6
    vshr.u32 q3, q1, #16
    vsli.32 q1, q3, #12
    vstrb.32 q1, [r0, q0]
    vshr.u32 q3, q1, #8
    add r0, r0, #1
    vshr.u32 q1, q1, #16
    vstrb.32 q3, [r0, q0]
    vshr.u16 q3, q2, #8
    add r0, r0, #1
    vsli.16 q2, q3, #6
    vstrb.32 q1, [r0, q0]
    vshr.u32 q1, q2, #16
    add r0, r0, #10
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q4, #7
    vmla.u8 q4, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q4, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q4, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q4, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q4, q1, #12
    vstrb.32 q4, [r0, q0]
    vshr.u32 q1, q4, #8
    add r0, r0, #1
    vshr.u32 q3, q4, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vldrw.u32 q3, [r2], #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q3, #7
    vmla.u8 q3, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q3, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q3, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q3, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q3, q1, #12
    vstrb.32 q3, [r0, q0]
    vshr.u32 q1, q3, #8
    add r0, r0, #1
    vshr.u32 q3, q3, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vldrw.u32 q3, [r2], #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    vshr.u32 q1, q2, #8
    add r0, r0, #1
    vshr.u32 q2, q2, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q3, #7
    vmla.u8 q3, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q3, #8
    vstrb.32 q2, [r0, q0]
    vsli.16 q3, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q3, #16
    vldrw.u32 q2, [r2], #16
    vsli.32 q3, q1, #12
    vstrb.32 q3, [r0, q0]
    vshr.u32 q1, q3, #8
    add r0, r0, #1
    vshr.u32 q3, q3, #16
    vstrb.32 q1, [r0, q0]
    vshr.u8 q1, q2, #7
    vmla.u8 q2, q1, r4
    add r0, r0, #1
    vshr.u16 q1, q2, #8
    vstrb.32 q3, [r0, q0]
    vsli.16 q2, q1, #6
    add r0, r0, #10
    vshr.u32 q1, q2, #16
    vsli.32 q2, q1, #12
    vstrb.32 q2, [r0, q0]
    add r0, r0, #1
    vshr.u32 q1, q2, #8
    vstrb.32 q1, [r0, q0]
    add r0, r0, #1
    vshr.u32 q1, q2, #16
    vstrb.32 q1, [r0, q0]
    add r0, r0, #10
    le lr, 1b
    add sp, #256
    vpop {d8-d15}
    pop {r3, r4, r6, pc}
end_function spicule_poly_high_bits_44

function spicule_poly_high_bits_16
    push {r3, r4, r6, lr}
    vpush {d8-d15}
    sub sp, #256
    load_constant r4, 0xfffc0100
    load_constant r6, 0x200801c1
    load_constant r12, 0xfff80200
    mov r2, sp
    mov r3, r1
    vmov.i32 q0, #1
    mov lr, #4
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vqdmulh.s32 q0, q0, r6
    vldrw.u32 q1, [r1], #16
    vqdmulh.s32 q1, q1, r6
    vldrw.u32 q2, [r1], #16
    vrshr.s32 q1, q1, #17
    vldrw.u32 q3, [r1], #16
    vrshr.s32 q0, q0, #17
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q3, q3, r6
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q3, q3, #17
    vldrw.u32 q6, [r1], #16
    vqdmulh.s32 q5, q5, r6
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q4, q4, r6
    vstrb.32 q0, [r2], #4
    vqdmulh.s32 q0, q7, r6
    vstrb.32 q1, [r2], #4
    vqdmulh.s32 q1, q2, r6
    vrshr.s32 q2, q4, #17
    vldrw.u32 q4, [r1], #16
    vrshr.s32 q1, q1, #17
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q7, q7, r6
    vstrb.32 q1, [r2], #4
    vrshr.s32 q1, q7, #17
    vstrb.32 q3, [r2], #4
    vrshr.s32 q0, q0, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q5, #17
    vqdmulh.s32 q3, q4, r6
    vldrw.u32 q4, [r1], #16
    vqdmulh.s32 q4, q4, r6
    vldrw.u32 q5, [r1], #16
    vqdmulh.s32 q5, q5, r6
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q6, q6, r6
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q6, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q5, #17
    vstrb.32 q0, [r2], #4
    vqdmulh.s32 q0, q7, r6
    vrshr.s32 q4, q4, #17
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q3, q3, #17
    vldrw.u32 q6, [r1], #16
    vrshr.s32 q0, q0, #17
    vldrw.u32 q7, [r1], #16
    vqdmulh.s32 q7, q7, r6
    vstrb.32 q3, [r2], #4
    vqdmulh.s32 q3, q5, r6
    vstrb.32 q1, [r2], #4
    vqdmulh.s32 q1, q6, r6
    vstrb.32 q4, [r2], #4
    vrshr.s32 q3, q3, #17
    vstrb.32 q2, [r2], #4
    vrshr.s32 q2, q7, #17
    vstrb.32 q0, [r2], #4
    vrshr.s32 q0, q1, #17
    vstrb.32 q3, [r2], #4
    vstrb.32 q0, [r2], #4
    vstrb.32 q2, [r2], #4
    le lr, 1b
    mov r2, sp
    mov r4, #16
    mov lr, #2
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vshr.u16 q1, q0, #8
    vldrw.u32 q2, [r2], #16
    vsli.16 q0, q1, #4
    vldrw.u32 q1, [r2], #16
    vshr.u16 q3, q2, #8
    vldrw.u32 q4, [r2], #16
    vsli.16 q2, q3, #4
    vldrw.u32 q3, [r2], #16
    vshr.u16 q5, q1, #8
    vstrb.16 q0, [r0], #8
    vsli.16 q1, q5, #4
    vstrb.16 q2, [r0], #8
    vshr.u16 q0, q4, #8
    vstrb.16 q1, [r0], #8
    vsli.16 q4, q0, #4
    vstrb.16 q4, [r0], #8
    vshr.u16 q0, q3, #8
    vsli.16 q3, q0, #4
    vldrw.u32 q0, [r2], #16
    vshr.u16 q1, q0, #8
    vldrw.u32 q2, [r2], #16
    vsli.16 q0, q1, #4
    vldrw.u32 q1, [r2], #16
    vshr.u16 q4, q2, #8
    vstrb.16 q3, [r0], #8
    vsli.16 q2, q4, #4
    vstrb.16 q0, [r0], #8
    vshr.u16 q0, q1, #8
    vstrb.16 q2, [r0], #8
    vsli.16 q1, q0, #4
    vstrb.16 q1, [r0], #8
    le lr, 1b
    add sp, #256
    vpop {d8-d15}
    pop {r3, r4, r6, pc}
end_function spicule_poly_high_bits_16
