/* Generated from sim/spicule/generate/helium/sparse.py. Do not edit. */
#include "arch/armv7m/function.inc"

#include "common/declassify.h"

function spicule_sparse_table
    push {r3, lr}
    mov r12, #0x11
    mul r12, r2, r12
    add r0, #384
    add r2, r0, #1024
    add r3, r0, #2048
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vsub.i8 q0, q0, r12
    vldrw.u32 q1, [r1], #16
    vneg.s8 q2, q0
    vstrw.32 q0, [r3, #-384]
    vshr.u32 q3, q0, #8
    vstrw.32 q0, [r0, #-384]
    vsli.32 q3, q2, #24
    vstrw.32 q2, [r2, #-384]
    vneg.s8 q0, q3
    vstrw.32 q3, [r0, #-128]
    vshr.u32 q2, q3, #8
    vstrw.32 q0, [r2, #-128]
    vsli.32 q2, q0, #24
    vstrw.32 q2, [r0, #128]
    vneg.s8 q0, q2
    vstrw.32 q0, [r2, #128]
    vsub.i8 q1, q1, r12
    vstrw.32 q1, [r3, #-368]
    vshr.u32 q2, q2, #8
    vstrw.32 q1, [r0, #-368]
    vsli.32 q2, q0, #24
    vstrw.32 q2, [r0, #384]
    vneg.s8 q0, q2
    vstrw.32 q0, [r2, #384]
    vneg.s8 q0, q1
    vstrw.32 q0, [r2, #-368]
    vshr.u32 q1, q1, #8
    add r3, r3, #32
    vsli.32 q1, q0, #24
    vstrw.32 q1, [r0, #-112]
    vneg.s8 q0, q1
    vstrw.32 q0, [r2, #-112]
    vshr.u32 q1, q1, #8
    vsli.32 q1, q0, #24
    vstrw.32 q1, [r0, #144]
    vneg.s8 q0, q1
    vstrw.32 q0, [r2, #144]
    vshr.u32 q1, q1, #8
    vsli.32 q1, q0, #24
    vstrw.32 q1, [r0, #400]
    vneg.s8 q0, q1
    vstrw.32 q0, [r2, #400]
    add r0, r0, #32
    add r2, r2, #32
    le lr, 1b
    pop {r3, pc}
end_function spicule_sparse_table

function spicule_sparse_add_39
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    sub sp, #160
    ldm r0, {r0-r7}
    add r0, #4 * 512
    mvn r12, #3
    vldrh.u32 q0, [r1, #32]
    vmul.i32 q0, q0, r12
    vldrh.u32 q1, [r1, #0]
    vmul.i32 q1, q1, r12
    vldrh.u32 q2, [r1, #48]
    vadd.i32 q0, q0, r0
    vldrh.u32 q3, [r1, #16]
    vmul.i32 q2, q2, r12
    vldrh.u32 q4, [r1, #40]
    vadd.i32 q1, q1, r0
    vldrh.u32 q5, [r1, #24]
    vmul.i32 q3, q3, r12
    vldrh.u32 q6, [r1, #56]
    vmul.i32 q6, q6, r12
    vldrh.u32 q7, [r1, #8]
    vadd.i32 q3, q3, r0
    vstrw.32 q0, [sp, #64]
    vmul.i32 q0, q4, r12
    vstrw.32 q3, [sp, #32]
    vmul.i32 q3, q5, r12
    vstrw.32 q1, [sp, #0]
    vadd.i32 q1, q6, r0
    vstrw.32 q1, [sp, #112]
    vadd.i32 q0, q0, r0
    vstrw.32 q0, [sp, #80]
    vadd.i32 q0, q2, r0
    vmul.i32 q1, q7, r12
    vldrh.u32 q2, [r1, #64]
    vadd.i32 q3, q3, r0
    vstrw.32 q3, [sp, #48]
    vadd.i32 q1, q1, r0
    vstrw.32 q0, [sp, #96]
    vmul.i32 q0, q2, r12
    vstrw.32 q1, [sp, #16]
    vadd.i32 q0, q0, r0
    vldrh.u32 q1, [r1, #70]
    vmul.i32 q1, q1, r12
    vstrw.32 q0, [sp, #128]
    vadd.i32 q0, q1, r0
    vstrw.32 q0, [sp, #140]
    mov r11, #1
    mov r0, #8
    mov r1, #32768
    mov lr, #8
    .p2align 2
1:
    ldrd r8, r9, [sp, #0]
    ldrd r10, r12, [sp, #8]
    vldrw.u32 q0, [r8], #16
    vldrw.u32 q1, [r9], #16
    vadd.i8 q0, q0, q1
    vldrw.u32 q1, [r10], #16
    vadd.i8 q0, q0, q1
    vldrw.u32 q1, [r8], #16
    vrshr.s8 q2, q0, #4
    vldrw.u32 q3, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #0]
    ldrd r8, r9, [sp, #16]
    vldrw.u32 q3, [r10], #16
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vrshr.s8 q4, q1, #4
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q3, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q3, q5
    vldrw.u32 q5, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q6, [r8], #16
    vadd.i8 q0, q0, q3
    strd r10, r12, [sp, #8]
    ldrd r10, r12, [sp, #24]
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q3, q5, q3
    vldrw.u32 q5, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vldrw.u32 q7, [r10], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #16]
    ldrd r8, r9, [sp, #32]
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q6, q5
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #24]
    ldrd r10, r12, [sp, #40]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #32]
    strd r10, r12, [sp, #40]
    ldrd r8, r9, [sp, #48]
    ldrd r10, r12, [sp, #56]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #48]
    ldrd r8, r9, [sp, #64]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #56]
    strd r8, r9, [sp, #64]
    ldrd r10, r12, [sp, #72]
    ldrd r8, r9, [sp, #80]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #72]
    ldrd r10, r12, [sp, #88]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #80]
    strd r10, r12, [sp, #88]
    ldrd r8, r9, [sp, #96]
    ldrd r10, r12, [sp, #104]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #96]
    ldrd r8, r9, [sp, #112]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #104]
    strd r8, r9, [sp, #112]
    ldrd r10, r12, [sp, #120]
    ldrd r8, r9, [sp, #128]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #120]
    ldrd r10, r12, [sp, #136]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #128]
    strd r10, r12, [sp, #136]
    ldrd r8, r9, [sp, #144]
    ldr r10, [sp, #152]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vadd.i8 q5, q5, q6
    strd r8, r9, [sp, #144]
    vldrw.u32 q6, [r10], #16
    vadd.i8 q0, q0, q5
    str r10, [sp, #152]
    vqrdmlah.s8 q2, q5, r0
    vadd.i8 q3, q3, q7
    mvn r9, #15
    vadd.i8 q3, q3, q6
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vmla.s8 q0, q2, r9
    mov r8, #78
    vadd.i8 q0, q0, r8
    vstrw.32 q0, [r2, #0]
    vadd.i8 q0, q2, r8
    vstrw.32 q0, [r2, #16]
    vmla.s8 q1, q4, r9
    vadd.i8 q0, q4, r8
    vstrw.32 q0, [r2, #48]
    vadd.i8 q0, q1, r8
    vstrw.32 q0, [r2, #32]
    mov r12, r7
    mov r8, r2
    add r9, r3, #384
    cmp r4, #0
    beq 2f
    add r10, r4, #384
    add r4, #32
    .p2align 2
3:
    vldrw.u32 q0, [r8, #0]
    vmovlb.u8 q1, q0
    vldrw.u32 q2, [r9, #128]
    vadd.i32 q2, q2, r5
    vqdmlah.s32 q2, q1, r1
    vmovlt.u8 q0, q0
    vldrw.u32 q3, [r9, #-384]
    vadd.i32 q3, q3, r5
    vstrw.32 q2, [r10, #128]
    vmovlb.u16 q1, q1
    vmla.s32 q3, q1, r11
    vldrw.u32 q1, [r9, #384]
    vmax.u32 q2, q2, q3
    vldrw.u32 q4, [r9, #-128]
    vadd.i32 q1, q1, r5
    vstrw.32 q3, [r10, #-384]
    vadd.i32 q3, q4, r5
    vqdmlah.s32 q1, q0, r1
    vmovlb.u16 q0, q0
    vstrw.32 q1, [r10, #384]
    vmax.u32 q1, q2, q1
    vmla.s32 q3, q0, r11
    vldrw.u32 q0, [r8, #32]
    vmax.u32 q1, q1, q3
    vstrw.32 q3, [r10, #-128]
    vmovlb.u8 q2, q0
    add r8, r8, #16
    vmovlt.u8 q0, q0
    vldrw.u32 q3, [r9, #144]
    vadd.i32 q3, q3, r5
    vldrw.u32 q4, [r9, #-368]
    vadd.i32 q4, q4, r5
    vqdmlah.s32 q3, q2, r1
    vmovlb.u16 q2, q2
    vstrw.32 q3, [r10, #144]
    vmax.u32 q1, q1, q3
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r9, #400]
    vmax.u32 q1, q1, q4
    vldrw.u32 q3, [r9, #-112]
    vadd.i32 q2, q2, r5
    vstrw.32 q4, [r10, #-368]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q2, q0, r1
    vmovlb.u16 q0, q0
    vmla.s32 q3, q0, r11
    vmax.u32 q0, q1, q2
    vstrw.32 q2, [r10, #400]
    vmax.u32 q0, q0, q3
    vstrw.32 q3, [r10, #-112]
    vmaxv.u32 r11, q0
    add r9, r9, #1024
    add r10, r10, #1024
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
    b 4f
2:
    .p2align 2
3:
    vmov.i32 q0, #1
    vldrw.u32 q1, [r8, #0]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r9, #128]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q2, r1
    vmovlt.u8 q1, q1
    vldrw.u32 q4, [r9, #-384]
    vmla.s32 q4, q0, r5
    vmovlb.u16 q2, q2
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r9, #384]
    vadd.i32 q2, q2, r5
    vqdmlah.s32 q2, q1, r1
    vmax.u32 q3, q3, q4
    vldrw.u32 q4, [r9, #-128]
    vmax.u32 q2, q3, q2
    vmla.s32 q4, q0, r5
    vmovlb.u16 q1, q1
    vldrw.u32 q3, [r8, #32]
    vmovlb.u8 q5, q3
    vmla.s32 q4, q1, r11
    vmovlt.u8 q1, q3
    vldrw.u32 q3, [r9, #144]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q5, r1
    vmax.u32 q2, q2, q4
    vldrw.u32 q4, [r9, #-368]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q3, q5
    vmla.s32 q4, q3, r11
    vldrw.u32 q3, [r9, #400]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q1, r1
    vmax.u32 q2, q2, q4
    vldrw.u32 q4, [r9, #-112]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q0, q1
    vmla.s32 q4, q0, r11
    add r8, r8, #16
    vmax.u32 q0, q2, q4
    add r9, r9, #1024
    vmaxv.u32 r11, q0
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
4:
    add r3, #32
    add r2, #64
    subs lr, #1
    bne 1b
    mov r0, #1
    b 6f
5:
    mov r0, #0
6:
    add sp, #160
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_sparse_add_39

function spicule_sparse_add_49
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    sub sp, #200
    ldm r0, {r0-r7}
    add r0, #4 * 512
    mvn r12, #3
    vldrh.u32 q0, [r1, #32]
    vmul.i32 q0, q0, r12
    vldrh.u32 q1, [r1, #0]
    vmul.i32 q1, q1, r12
    vldrh.u32 q2, [r1, #48]
    vadd.i32 q0, q0, r0
    vldrh.u32 q3, [r1, #16]
    vmul.i32 q2, q2, r12
    vldrh.u32 q4, [r1, #40]
    vadd.i32 q1, q1, r0
    vldrh.u32 q5, [r1, #24]
    vmul.i32 q3, q3, r12
    vldrh.u32 q6, [r1, #56]
    vmul.i32 q6, q6, r12
    vldrh.u32 q7, [r1, #8]
    vadd.i32 q3, q3, r0
    vstrw.32 q0, [sp, #64]
    vmul.i32 q0, q4, r12
    vstrw.32 q3, [sp, #32]
    vmul.i32 q3, q5, r12
    vstrw.32 q1, [sp, #0]
    vadd.i32 q1, q6, r0
    vstrw.32 q1, [sp, #112]
    vadd.i32 q0, q0, r0
    vstrw.32 q0, [sp, #80]
    vadd.i32 q0, q2, r0
    vmul.i32 q1, q7, r12
    vldrh.u32 q2, [r1, #64]
    vadd.i32 q3, q3, r0
    vstrw.32 q3, [sp, #48]
    vadd.i32 q1, q1, r0
    vstrw.32 q0, [sp, #96]
    vmul.i32 q0, q2, r12
    vstrw.32 q1, [sp, #16]
    vadd.i32 q0, q0, r0
    vldrh.u32 q1, [r1, #90]
    vmul.i32 q1, q1, r12
    vldrh.u32 q2, [r1, #80]
    vadd.i32 q1, q1, r0
    vldrh.u32 q3, [r1, #72]
    vmul.i32 q2, q2, r12
    vldrh.u32 q4, [r1, #88]
    vmul.i32 q3, q3, r12
    vstrw.32 q0, [sp, #128]
    vmul.i32 q0, q4, r12
    vstrw.32 q1, [sp, #180]
    vadd.i32 q0, q0, r0
    vstrw.32 q0, [sp, #176]
    vadd.i32 q0, q3, r0
    vstrw.32 q0, [sp, #144]
    vadd.i32 q0, q2, r0
    vstrw.32 q0, [sp, #160]
    mov r11, #1
    mov r0, #8
    mov r1, #32768
    mov lr, #8
    .p2align 2
1:
    ldrd r8, r9, [sp, #0]
    ldrd r10, r12, [sp, #8]
    vldrw.u32 q0, [r8], #16
    vrshr.s8 q1, q0, #4
    vldrw.u32 q2, [r8], #16
    vrshr.s8 q3, q2, #4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #0]
    vqrdmlah.s8 q3, q5, r0
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #8]
    vqrdmlah.s8 q3, q5, r0
    ldrd r8, r9, [sp, #16]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #16]
    vqrdmlah.s8 q3, q5, r0
    ldrd r10, r12, [sp, #24]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #24]
    vqrdmlah.s8 q3, q5, r0
    ldrd r8, r9, [sp, #32]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #32]
    vqrdmlah.s8 q3, q5, r0
    ldrd r10, r12, [sp, #40]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #40]
    vqrdmlah.s8 q3, q5, r0
    ldrd r8, r9, [sp, #48]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #48]
    vqrdmlah.s8 q3, q5, r0
    ldrd r10, r12, [sp, #56]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #56]
    vqrdmlah.s8 q3, q5, r0
    ldrd r8, r9, [sp, #64]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #64]
    vqrdmlah.s8 q3, q5, r0
    ldrd r10, r12, [sp, #72]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #72]
    vqrdmlah.s8 q3, q5, r0
    ldrd r8, r9, [sp, #80]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r9], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q0, q0, q4
    strd r8, r9, [sp, #80]
    vqrdmlah.s8 q3, q5, r0
    ldrd r10, r12, [sp, #88]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q1, q4, r0
    vadd.i8 q0, q0, q4
    vldrw.u32 q4, [r10], #16
    vqrdmlah.s8 q3, q4, r0
    vadd.i8 q2, q2, q4
    vldrw.u32 q4, [r12], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q0, q0, q4
    strd r10, r12, [sp, #88]
    vqrdmlah.s8 q3, q5, r0
    ldr r8, [sp, #96]
    vadd.i8 q2, q2, q5
    vldrw.u32 q4, [r8], #16
    vqrdmlah.s8 q1, q4, r0
    vldrw.u32 q5, [r8], #16
    vadd.i8 q0, q0, q4
    str r8, [sp, #96]
    vqrdmlah.s8 q3, q5, r0
    vadd.i8 q2, q2, q5
    mvn r9, #15
    vmla.s8 q0, q1, r9
    mov r8, #100
    vadd.i8 q0, q0, r8
    vstrw.32 q0, [r2, #0]
    vadd.i8 q0, q1, r8
    vmla.s8 q2, q3, r9
    vstrw.32 q0, [r2, #16]
    vadd.i8 q0, q2, r8
    vstrw.32 q0, [r2, #64]
    vadd.i8 q0, q3, r8
    ldrd r8, r9, [sp, #100]
    ldrd r10, r12, [sp, #108]
    vldrw.u32 q1, [r8], #16
    vrshr.s8 q2, q1, #4
    vldrw.u32 q3, [r8], #16
    vrshr.s8 q4, q3, #4
    vldrw.u32 q5, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    vadd.i8 q1, q1, q5
    vldrw.u32 q5, [r9], #16
    vqrdmlah.s8 q4, q5, r0
    vstrw.32 q0, [r2, #80]
    vadd.i8 q0, q3, q5
    strd r8, r9, [sp, #100]
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #108]
    vqrdmlah.s8 q4, q5, r0
    ldrd r8, r9, [sp, #116]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r9], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #116]
    vqrdmlah.s8 q4, q5, r0
    ldrd r10, r12, [sp, #124]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #124]
    vqrdmlah.s8 q4, q5, r0
    ldrd r8, r9, [sp, #132]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r9], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #132]
    vqrdmlah.s8 q4, q5, r0
    ldrd r10, r12, [sp, #140]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #140]
    vqrdmlah.s8 q4, q5, r0
    ldrd r8, r9, [sp, #148]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r9], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #148]
    vqrdmlah.s8 q4, q5, r0
    ldrd r10, r12, [sp, #156]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #156]
    vqrdmlah.s8 q4, q5, r0
    ldrd r8, r9, [sp, #164]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r9], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #164]
    vqrdmlah.s8 q4, q5, r0
    ldrd r10, r12, [sp, #172]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #172]
    vqrdmlah.s8 q4, q5, r0
    ldrd r8, r9, [sp, #180]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r9], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #180]
    vqrdmlah.s8 q4, q5, r0
    ldrd r10, r12, [sp, #188]
    vadd.i8 q0, q0, q5
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q2, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q0, q0, q3
    vldrw.u32 q3, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q5, [r12], #16
    vadd.i8 q1, q1, q3
    strd r10, r12, [sp, #188]
    vqrdmlah.s8 q4, q5, r0
    vadd.i8 q0, q0, q5
    mvn r9, #15
    vmla.s8 q1, q2, r9
    mov r8, #96
    vadd.i8 q1, q1, r8
    vstrw.32 q1, [r2, #32]
    vadd.i8 q1, q2, r8
    vstrw.32 q1, [r2, #48]
    vmla.s8 q0, q4, r9
    vadd.i8 q1, q4, r8
    vstrw.32 q1, [r2, #112]
    vadd.i8 q0, q0, r8
    vstrw.32 q0, [r2, #96]
    mov r12, r7
    mov r8, r2
    add r9, r3, #384
    cmp r4, #0
    beq 2f
    add r10, r4, #384
    add r4, #32
    .p2align 2
3:
    vmov.i32 q0, #1
    vldrw.u32 q1, [r8, #0]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r8, #32]
    vmovlb.u8 q4, q3
    vldrw.u32 q5, [r9, #128]
    vadd.i16 q2, q2, q4
    vldrw.u32 q4, [r9, #-384]
    vadd.i32 q5, q5, r5
    vqdmlah.s32 q5, q2, r1
    vmovlt.u8 q1, q1
    vstrw.32 q5, [r10, #128]
    vmovlt.u8 q3, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q2, q2
    vmla.s32 q4, q2, r11
    vadd.i16 q1, q1, q3
    vldrw.u32 q2, [r9, #384]
    vmax.u32 q3, q5, q4
    vldrw.u32 q5, [r9, #-128]
    vadd.i32 q2, q2, r5
    vstrw.32 q4, [r10, #-384]
    vqdmlah.s32 q2, q1, r1
    vstrw.32 q2, [r10, #384]
    vmax.u32 q2, q3, q2
    vmla.s32 q5, q0, r5
    vmovlb.u16 q1, q1
    vmla.s32 q5, q1, r11
    vldrw.u32 q1, [r8, #64]
    vmax.u32 q2, q2, q5
    vldrw.u32 q3, [r8, #96]
    vmovlb.u8 q4, q1
    vstrw.32 q5, [r10, #-128]
    vmovlb.u8 q5, q3
    add r8, r8, #16
    vadd.i16 q4, q4, q5
    vldrw.u32 q5, [r9, #144]
    vadd.i32 q5, q5, r5
    vqdmlah.s32 q5, q4, r1
    vmovlt.u8 q1, q1
    vldrw.u32 q6, [r9, #-368]
    vmovlt.u8 q3, q3
    vstrw.32 q5, [r10, #144]
    vadd.i16 q1, q1, q3
    vmla.s32 q6, q0, r5
    vmovlb.u16 q3, q4
    vmla.s32 q6, q3, r11
    vmax.u32 q2, q2, q5
    vldrw.u32 q3, [r9, #400]
    vmax.u32 q2, q2, q6
    vstrw.32 q6, [r10, #-368]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q1, r1
    vldrw.u32 q4, [r9, #-112]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q0, q1
    vmla.s32 q4, q0, r11
    vstrw.32 q3, [r10, #400]
    vmax.u32 q0, q2, q4
    vstrw.32 q4, [r10, #-112]
    vmaxv.u32 r11, q0
    add r9, r9, #1024
    add r10, r10, #1024
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
    b 4f
2:
    .p2align 2
3:
    vmov.i32 q0, #1
    vldrw.u32 q1, [r8, #0]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r8, #32]
    vmovlb.u8 q4, q3
    vldrw.u32 q5, [r9, #128]
    vadd.i16 q2, q2, q4
    vmla.s32 q5, q0, r5
    vmovlt.u8 q1, q1
    vqdmlah.s32 q5, q2, r1
    vmovlt.u8 q3, q3
    vldrw.u32 q4, [r9, #-384]
    vadd.i16 q1, q1, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q2, q2
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r9, #384]
    vmla.s32 q2, q0, r5
    vmax.u32 q3, q5, q4
    vqdmlah.s32 q2, q1, r1
    vldrw.u32 q4, [r9, #-128]
    vmax.u32 q2, q3, q2
    vmla.s32 q4, q0, r5
    vmovlb.u16 q1, q1
    vmla.s32 q4, q1, r11
    vldrw.u32 q1, [r8, #64]
    vmax.u32 q2, q2, q4
    vldrw.u32 q3, [r8, #96]
    vmovlb.u8 q4, q1
    vldrw.u32 q5, [r9, #144]
    vmovlb.u8 q6, q3
    vmla.s32 q5, q0, r5
    vadd.i16 q4, q4, q6
    vqdmlah.s32 q5, q4, r1
    vmovlt.u8 q1, q1
    vldrw.u32 q6, [r9, #-368]
    vmovlt.u8 q3, q3
    vmla.s32 q6, q0, r5
    vmovlb.u16 q4, q4
    vmla.s32 q6, q4, r11
    vadd.i16 q1, q1, q3
    vldrw.u32 q3, [r9, #400]
    vmax.u32 q2, q2, q5
    vmla.s32 q3, q0, r5
    vmax.u32 q2, q2, q6
    vqdmlah.s32 q3, q1, r1
    vldrw.u32 q4, [r9, #-112]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q0, q1
    vmla.s32 q4, q0, r11
    add r8, r8, #16
    vmax.u32 q0, q2, q4
    add r9, r9, #1024
    vmaxv.u32 r11, q0
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
4:
    add r3, #32
    add r2, #128
    subs lr, #1
    bne 1b
    mov r0, #1
    b 6f
5:
    mov r0, #0
6:
    add sp, #200
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_sparse_add_49

function spicule_sparse_add_60
    push {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    sub sp, #240
    ldm r0, {r0-r7}
    add r0, #4 * 512
    mvn r12, #3
    vldrh.u32 q0, [r1, #32]
    vmul.i32 q0, q0, r12
    vldrh.u32 q1, [r1, #0]
    vmul.i32 q1, q1, r12
    vldrh.u32 q2, [r1, #48]
    vadd.i32 q0, q0, r0
    vldrh.u32 q3, [r1, #16]
    vmul.i32 q2, q2, r12
    vldrh.u32 q4, [r1, #40]
    vadd.i32 q1, q1, r0
    vldrh.u32 q5, [r1, #24]
    vmul.i32 q3, q3, r12
    vldrh.u32 q6, [r1, #56]
    vmul.i32 q6, q6, r12
    vldrh.u32 q7, [r1, #8]
    vadd.i32 q3, q3, r0
    vstrw.32 q0, [sp, #64]
    vmul.i32 q0, q4, r12
    vstrw.32 q3, [sp, #32]
    vmul.i32 q3, q5, r12
    vstrw.32 q1, [sp, #0]
    vadd.i32 q1, q6, r0
    vstrw.32 q1, [sp, #112]
    vadd.i32 q0, q0, r0
    vstrw.32 q0, [sp, #80]
    vadd.i32 q0, q2, r0
    vmul.i32 q1, q7, r12
    vldrh.u32 q2, [r1, #64]
    vadd.i32 q3, q3, r0
    vstrw.32 q3, [sp, #48]
    vadd.i32 q1, q1, r0
    vstrw.32 q0, [sp, #96]
    vmul.i32 q0, q2, r12
    vstrw.32 q1, [sp, #16]
    vadd.i32 q0, q0, r0
    vldrh.u32 q1, [r1, #96]
    vmul.i32 q1, q1, r12
    vldrh.u32 q2, [r1, #80]
    vadd.i32 q1, q1, r0
    vldrh.u32 q3, [r1, #72]
    vmul.i32 q2, q2, r12
    vldrh.u32 q4, [r1, #88]
    vmul.i32 q3, q3, r12
    vldrh.u32 q5, [r1, #112]
    vmul.i32 q5, q5, r12
    vldrh.u32 q6, [r1, #104]
    vadd.i32 q2, q2, r0
    vstrw.32 q0, [sp, #128]
    vadd.i32 q0, q5, r0
    vstrw.32 q0, [sp, #224]
    vmul.i32 q0, q4, r12
    vstrw.32 q1, [sp, #192]
    vadd.i32 q0, q0, r0
    vstrw.32 q0, [sp, #176]
    vadd.i32 q0, q3, r0
    vstrw.32 q2, [sp, #160]
    vmul.i32 q1, q6, r12
    vstrw.32 q0, [sp, #144]
    vadd.i32 q0, q1, r0
    vstrw.32 q0, [sp, #208]
    mov r11, #1
    mov r0, #8
    mov r1, #32768
    mov lr, #8
    .p2align 2
1:
    ldrd r8, r9, [sp, #0]
    ldrd r10, r12, [sp, #8]
    vldrw.u32 q0, [r8], #16
    vldrw.u32 q1, [r9], #16
    vadd.i8 q0, q0, q1
    vldrw.u32 q1, [r10], #16
    vadd.i8 q0, q0, q1
    vldrw.u32 q1, [r8], #16
    vrshr.s8 q2, q0, #4
    vldrw.u32 q3, [r9], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #0]
    ldrd r8, r9, [sp, #16]
    vldrw.u32 q3, [r10], #16
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vrshr.s8 q4, q1, #4
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q3, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q3, q5
    vldrw.u32 q5, [r12], #16
    vqrdmlah.s8 q2, q3, r0
    vldrw.u32 q6, [r8], #16
    vadd.i8 q0, q0, q3
    strd r10, r12, [sp, #8]
    ldrd r10, r12, [sp, #24]
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q3, q5, q3
    vldrw.u32 q5, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vldrw.u32 q7, [r10], #16
    vadd.i8 q1, q1, q3
    strd r8, r9, [sp, #16]
    ldrd r8, r9, [sp, #32]
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q6, q5
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #24]
    ldrd r10, r12, [sp, #40]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #32]
    strd r10, r12, [sp, #40]
    ldrd r8, r9, [sp, #48]
    ldrd r10, r12, [sp, #56]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #48]
    ldrd r8, r9, [sp, #64]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #56]
    strd r8, r9, [sp, #64]
    ldrd r10, r12, [sp, #72]
    ldrd r8, r9, [sp, #80]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #72]
    ldrd r10, r12, [sp, #88]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #80]
    strd r10, r12, [sp, #88]
    ldrd r8, r9, [sp, #96]
    ldrd r10, r12, [sp, #104]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #96]
    ldrd r8, r9, [sp, #112]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #104]
    strd r8, r9, [sp, #112]
    ldrd r10, r12, [sp, #120]
    ldrd r8, r9, [sp, #128]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #120]
    ldrd r10, r12, [sp, #136]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #128]
    strd r10, r12, [sp, #136]
    ldrd r8, r9, [sp, #144]
    ldrd r10, r12, [sp, #152]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #144]
    ldrd r8, r9, [sp, #160]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #152]
    strd r8, r9, [sp, #160]
    ldrd r10, r12, [sp, #168]
    ldrd r8, r9, [sp, #176]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #168]
    ldrd r10, r12, [sp, #184]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #176]
    strd r10, r12, [sp, #184]
    ldrd r8, r9, [sp, #192]
    ldrd r10, r12, [sp, #200]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r8], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r9], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r10], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r8], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r9], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r10], #16
    vqrdmlah.s8 q2, q5, r0
    strd r8, r9, [sp, #192]
    ldrd r8, r9, [sp, #208]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r12], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r8], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r9], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r12], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r8], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r9], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #200]
    strd r8, r9, [sp, #208]
    ldrd r10, r12, [sp, #216]
    ldrd r8, r9, [sp, #224]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r10], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r12], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r8], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r10], #16
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r12], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r8], #16
    vqrdmlah.s8 q2, q5, r0
    strd r10, r12, [sp, #216]
    ldrd r10, r12, [sp, #232]
    vadd.i8 q0, q0, q5
    vldrw.u32 q5, [r9], #16
    vadd.i8 q3, q7, q3
    vldrw.u32 q7, [r10], #16
    vadd.i8 q3, q3, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q5, q5, q7
    vldrw.u32 q7, [r9], #16
    vqrdmlah.s8 q4, q3, r0
    strd r8, r9, [sp, #224]
    vadd.i8 q1, q1, q3
    vldrw.u32 q3, [r10], #16
    vadd.i8 q5, q5, q6
    vldrw.u32 q6, [r12], #16
    vadd.i8 q0, q0, q5
    strd r10, r12, [sp, #232]
    vqrdmlah.s8 q2, q5, r0
    vadd.i8 q3, q7, q3
    mvn r9, #15
    vadd.i8 q3, q3, q6
    vqrdmlah.s8 q4, q3, r0
    vadd.i8 q1, q1, q3
    vmla.s8 q0, q2, r9
    mov r8, #120
    vadd.i8 q0, q0, r8
    vstrw.32 q0, [r2, #0]
    vadd.i8 q0, q2, r8
    vstrw.32 q0, [r2, #16]
    vmla.s8 q1, q4, r9
    vadd.i8 q0, q4, r8
    vstrw.32 q0, [r2, #48]
    vadd.i8 q0, q1, r8
    vstrw.32 q0, [r2, #32]
    mov r12, r7
    mov r8, r2
    add r9, r3, #384
    cmp r4, #0
    beq 2f
    add r10, r4, #384
    add r4, #32
    .p2align 2
3:
    vldrw.u32 q0, [r8, #0]
    vmovlb.u8 q1, q0
    vldrw.u32 q2, [r9, #128]
    vadd.i32 q2, q2, r5
    vqdmlah.s32 q2, q1, r1
    vmovlt.u8 q0, q0
    vldrw.u32 q3, [r9, #-384]
    vadd.i32 q3, q3, r5
    vstrw.32 q2, [r10, #128]
    vmovlb.u16 q1, q1
    vmla.s32 q3, q1, r11
    vldrw.u32 q1, [r9, #384]
    vmax.u32 q2, q2, q3
    vldrw.u32 q4, [r9, #-128]
    vadd.i32 q1, q1, r5
    vstrw.32 q3, [r10, #-384]
    vadd.i32 q3, q4, r5
    vqdmlah.s32 q1, q0, r1
    vmovlb.u16 q0, q0
    vstrw.32 q1, [r10, #384]
    vmax.u32 q1, q2, q1
    vmla.s32 q3, q0, r11
    vldrw.u32 q0, [r8, #32]
    vmax.u32 q1, q1, q3
    vstrw.32 q3, [r10, #-128]
    vmovlb.u8 q2, q0
    add r8, r8, #16
    vmovlt.u8 q0, q0
    vldrw.u32 q3, [r9, #144]
    vadd.i32 q3, q3, r5
    vldrw.u32 q4, [r9, #-368]
    vadd.i32 q4, q4, r5
    vqdmlah.s32 q3, q2, r1
    vmovlb.u16 q2, q2
    vstrw.32 q3, [r10, #144]
    vmax.u32 q1, q1, q3
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r9, #400]
    vmax.u32 q1, q1, q4
    vldrw.u32 q3, [r9, #-112]
    vadd.i32 q2, q2, r5
    vstrw.32 q4, [r10, #-368]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q2, q0, r1
    vmovlb.u16 q0, q0
    vmla.s32 q3, q0, r11
    vmax.u32 q0, q1, q2
    vstrw.32 q2, [r10, #400]
    vmax.u32 q0, q0, q3
    vstrw.32 q3, [r10, #-112]
    vmaxv.u32 r11, q0
    add r9, r9, #1024
    add r10, r10, #1024
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
    b 4f
2:
    .p2align 2
3:
    vmov.i32 q0, #1
    vldrw.u32 q1, [r8, #0]
    vmovlb.u8 q2, q1
    vldrw.u32 q3, [r9, #128]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q2, r1
    vmovlt.u8 q1, q1
    vldrw.u32 q4, [r9, #-384]
    vmla.s32 q4, q0, r5
    vmovlb.u16 q2, q2
    vmla.s32 q4, q2, r11
    vldrw.u32 q2, [r9, #384]
    vadd.i32 q2, q2, r5
    vqdmlah.s32 q2, q1, r1
    vmax.u32 q3, q3, q4
    vldrw.u32 q4, [r9, #-128]
    vmax.u32 q2, q3, q2
    vmla.s32 q4, q0, r5
    vmovlb.u16 q1, q1
    vldrw.u32 q3, [r8, #32]
    vmovlb.u8 q5, q3
    vmla.s32 q4, q1, r11
    vmovlt.u8 q1, q3
    vldrw.u32 q3, [r9, #144]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q5, r1
    vmax.u32 q2, q2, q4
    vldrw.u32 q4, [r9, #-368]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q3, q5
    vmla.s32 q4, q3, r11
    vldrw.u32 q3, [r9, #400]
    vadd.i32 q3, q3, r5
    vqdmlah.s32 q3, q1, r1
    vmax.u32 q2, q2, q4
    vldrw.u32 q4, [r9, #-112]
    vmax.u32 q2, q2, q3
    vmla.s32 q4, q0, r5
    vmovlb.u16 q0, q1
    vmla.s32 q4, q0, r11
    add r8, r8, #16
    vmax.u32 q0, q2, q4
    add r9, r9, #1024
    vmaxv.u32 r11, q0
    cmp r11, r6
    DECLASSIFY(c, "which bound failed, and in which block of coefficients")
    bhs 5f
    mov r11, #1
    subs r12, #1
    bne 3b
4:
    add r3, #32
    add r2, #64
    subs lr, #1
    bne 1b
    mov r0, #1
    b 6f
5:
    mov r0, #0
6:
    add sp, #240
    vpop {d8-d15}
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end_function spicule_sparse_add_60
