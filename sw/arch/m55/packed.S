/* Generated from sim/spicule/generate/helium/packed.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_packed_store
    push {r3, r4, r5, lr}
    load_address r12, .Lplaces
    vldrw.u32 q0, [r12]
    load_constant r4, 0xff801fff
    load_constant r5, 0xfc7fdfff
    mov lr, #32
    .p2align 2
1:
    vldrw.u32 q1, [r1], #16
    vrshr.s32 q2, q1, #23
    vldrw.u32 q3, [r1], #16
    vmla.s32 q1, q2, r4
    vrshr.s32 q2, q3, #23
    vsli.32 q1, q1, #8
    vstrb.8 q1, [r0, q0]
    vmla.s32 q3, q2, r4
    add r0, r0, #12
    vsli.32 q3, q3, #8
    vstrb.8 q3, [r0, q0]
    add r0, r0, #12
    le lr, 1b
    pop {r3, r4, r5, pc}
end_function spicule_packed_store

function spicule_packed_load
    push {r3, lr}
    load_address r12, .Lplaces
    vldrw.u32 q0, [r12]
    lsr lr, r2, #3
    .p2align 2
1:
    vldrb.u8 q1, [r1, q0]
    add r1, r1, #12
    vldrb.u8 q2, [r1, q0]
    vshr.s32 q1, q1, #8
    vstrw.32 q1, [r0], #16
    vshr.s32 q1, q2, #8
    vstrw.32 q1, [r0], #16
    add r1, r1, #12
    le lr, 1b
    pop {r3, pc}
end_function spicule_packed_load

    .section .rodata.spicule_packed_places, "a", %progbits
    .p2align 4
.Lplaces:
    .word 50462977, 117835013, 185207049, 134479872
