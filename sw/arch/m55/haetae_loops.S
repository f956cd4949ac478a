/* Generated from sim/spicule/generate/helium/haetae_loops.py. Do not edit. */
#include "arch/armv7m/function.inc"

function spicule_haetae_copy
    push {r3, lr}
    vpush {d8-d15}
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vldrw.u32 q1, [r1], #16
    vldrw.u32 q2, [r1], #16
    vldrw.u32 q3, [r1], #16
    vldrw.u32 q4, [r1], #16
    vldrw.u32 q5, [r1], #16
    vldrw.u32 q6, [r1], #16
    vldrw.u32 q7, [r1], #16
    vstrw.32 q0, [r0], #16
    vstrw.32 q1, [r0], #16
    vstrw.32 q2, [r0], #16
    vstrw.32 q3, [r0], #16
    vstrw.32 q4, [r0], #16
    vstrw.32 q5, [r0], #16
    vstrw.32 q6, [r0], #16
    vstrw.32 q7, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r3, pc}
end_function spicule_haetae_copy

function spicule_haetae_round
    push {r3, lr}
    vpush {d8-d15}
    mov lr, #8
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vrshr.s32 q0, q0, #13
    vldrw.u32 q1, [r1], #16
    vrshr.s32 q1, q1, #13
    vldrw.u32 q2, [r1], #16
    vrshr.s32 q2, q2, #13
    vldrw.u32 q3, [r1], #16
    vrshr.s32 q3, q3, #13
    vldrw.u32 q4, [r1], #16
    vrshr.s32 q4, q4, #13
    vldrw.u32 q5, [r1], #16
    vrshr.s32 q5, q5, #13
    vldrw.u32 q6, [r1], #16
    vrshr.s32 q6, q6, #13
    vldrw.u32 q7, [r1], #16
    vrshr.s32 q7, q7, #13
    vstrw.32 q0, [r0], #16
    vstrw.32 q1, [r0], #16
    vstrw.32 q2, [r0], #16
    vstrw.32 q3, [r0], #16
    vstrw.32 q4, [r0], #16
    vstrw.32 q5, [r0], #16
    vstrw.32 q6, [r0], #16
    vstrw.32 q7, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r3, pc}
end_function spicule_haetae_round

function spicule_haetae_reduce
    push {r3, r10, r11, lr}
    mov r1, r0
    load_constant r11, 0xff801fff
    load_constant r10, 0x7fe001
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vrshr.s32 q1, q0, #23
    vldrw.u32 q2, [r1], #16
    vmla.s32 q0, q1, r11
    vrshr.s32 q1, q2, #23
    vldrw.u32 q3, [r1], #16
    vmla.s32 q2, q1, r11
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r10
    vrshr.s32 q1, q3, #23
    vstrw.32 q0, [r0], #16
    vmla.s32 q3, q1, r11
    vshr.u32 q0, q2, #31
    vmla.s32 q2, q0, r10
    vshr.u32 q0, q3, #31
    vmla.s32 q3, q0, r10
    vldrw.u32 q0, [r1], #16
    vrshr.s32 q1, q0, #23
    vstrw.32 q2, [r0], #16
    vmla.s32 q0, q1, r11
    vstrw.32 q3, [r0], #16
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r10
    vstrw.32 q0, [r0], #16
    le lr, 1b
    pop {r3, r10, r11, pc}
end_function spicule_haetae_reduce

function spicule_haetae_truncate
    push {r7, r8, r9, r10, r11, lr}
    vpush {d8-d15}
    load_constant r12, 0x1
    vdup.32 q0, r12
    mov r12, r1
    load_constant r11, 0x1
    load_constant r10, 0xffff03ff
    load_constant r9, 0xfc01
    load_constant r8, 0xffffffff
    load_constant r7, 0x2
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q1, [r2], #16
    vldrw.u32 q2, [r12], #16
    vmla.s32 q2, q1, r11
    vldrw.u32 q1, [r3], #16
    vmla.s32 q2, q1, r11
    vldrw.u32 q3, [r12], #16
    vrshr.s32 q4, q2, #16
    vldrw.u32 q5, [r2], #16
    vmla.s32 q2, q4, r10
    vldrw.u32 q4, [r12], #16
    vmla.s32 q3, q5, r11
    vshr.u32 q5, q2, #31
    vmla.s32 q2, q5, r9
    vldrw.u32 q5, [r2], #16
    vand q6, q2, q0
    vmla.s32 q4, q5, r11
    vldrw.u32 q5, [r3], #16
    vmla.s32 q3, q5, r11
    vshr.u32 q7, q2, #1
    vmla.s32 q1, q6, r8
    vand q6, q7, q6
    vmla.s32 q1, q6, r7
    vrshr.s32 q6, q3, #16
    vldrw.u32 q7, [r3], #16
    vmla.s32 q3, q6, r10
    vstrw.32 q1, [r0], #16
    vmla.s32 q4, q7, r11
    vstrw.32 q2, [r1], #16
    vshr.u32 q1, q3, #31
    vmla.s32 q3, q1, r9
    vldrw.u32 q1, [r12], #16
    vshr.u32 q2, q3, #1
    vldrw.u32 q6, [r2], #16
    vmla.s32 q1, q6, r11
    vrshr.s32 q6, q4, #16
    vstrw.32 q3, [r1], #16
    vmla.s32 q4, q6, r10
    vand q3, q3, q0
    vmla.s32 q5, q3, r8
    vshr.u32 q6, q4, #31
    vmla.s32 q4, q6, r9
    vand q2, q2, q3
    vldrw.u32 q3, [r3], #16
    vand q6, q4, q0
    vmla.s32 q1, q3, r11
    vstrw.32 q4, [r1], #16
    vmla.s32 q5, q2, r7
    vrshr.s32 q2, q1, #16
    vmla.s32 q7, q6, r8
    vshr.u32 q4, q4, #1
    vmla.s32 q1, q2, r10
    vand q2, q4, q6
    vmla.s32 q7, q2, r7
    vshr.u32 q2, q1, #31
    vmla.s32 q1, q2, r9
    vstrw.32 q5, [r0], #16
    vshr.u32 q2, q1, #1
    vstrw.32 q7, [r0], #16
    vand q4, q1, q0
    vmla.s32 q3, q4, r8
    vstrw.32 q1, [r1], #16
    vand q1, q2, q4
    vmla.s32 q3, q1, r7
    vstrw.32 q3, [r0], #16
    le lr, 1b
    vpop {d8-d15}
    pop {r7, r8, r9, r10, r11, pc}
end_function spicule_haetae_truncate

function spicule_haetae_against_1
    push {r4, r5, r6, lr}
    add r3, r1, #0
    ldm r0, {r4-r6}
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vmladava.s32 r6, q0, q0
    vldrw.u32 q1, [r3], #16
    vmlaldava.s32 r4, r5, q0, q1
    vldrw.u32 q0, [r2], #16
    vmladava.s32 r6, q0, q0
    vldrw.u32 q1, [r3], #16
    vmlaldava.s32 r4, r5, q0, q1
    vldrw.u32 q0, [r2], #16
    vmladava.s32 r6, q0, q0
    vldrw.u32 q1, [r3], #16
    vmlaldava.s32 r4, r5, q0, q1
    vldrw.u32 q0, [r2], #16
    vmladava.s32 r6, q0, q0
    vldrw.u32 q1, [r3], #16
    vmlaldava.s32 r4, r5, q0, q1
    le lr, 1b
    stm r0, {r4-r6}
    pop {r4, r5, r6, pc}
end_function spicule_haetae_against_1

function spicule_haetae_against_2
    push {r4, r5, r6, lr}
    add r3, r1, #0
    add r12, r1, #1024
    ldm r0, {r4-r6}
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vshl.i32 q1, q0, #23
    vldrw.u32 q2, [r3], #16
    vshr.s32 q1, q1, #23
    vmlaldava.s32 r4, r5, q1, q2
    vrshr.s32 q0, q0, #9
    vmladava.s32 r6, q1, q1
    vldrw.u32 q1, [r12], #16
    vmlaldava.s32 r4, r5, q0, q1
    vldrw.u32 q1, [r2], #16
    vshl.i32 q2, q1, #23
    vmladava.s32 r6, q0, q0
    vshr.s32 q0, q2, #23
    vldrw.u32 q2, [r3], #16
    vmlaldava.s32 r4, r5, q0, q2
    vrshr.s32 q1, q1, #9
    vmladava.s32 r6, q0, q0
    vldrw.u32 q0, [r12], #16
    vmlaldava.s32 r4, r5, q1, q0
    vldrw.u32 q0, [r2], #16
    vshl.i32 q2, q0, #23
    vmladava.s32 r6, q1, q1
    vshr.s32 q1, q2, #23
    vldrw.u32 q2, [r3], #16
    vmlaldava.s32 r4, r5, q1, q2
    vrshr.s32 q0, q0, #9
    vmladava.s32 r6, q1, q1
    vldrw.u32 q1, [r12], #16
    vmlaldava.s32 r4, r5, q0, q1
    vldrw.u32 q1, [r2], #16
    vmladava.s32 r6, q0, q0
    vshl.i32 q0, q1, #23
    vldrw.u32 q2, [r3], #16
    vshr.s32 q0, q0, #23
    vmlaldava.s32 r4, r5, q0, q2
    vrshr.s32 q1, q1, #9
    vmladava.s32 r6, q0, q0
    vldrw.u32 q0, [r12], #16
    vmlaldava.s32 r4, r5, q1, q0
    vmladava.s32 r6, q1, q1
    le lr, 1b
    stm r0, {r4-r6}
    pop {r4, r5, r6, pc}
end_function spicule_haetae_against_2

function spicule_haetae_against_3
    push {r3, r4, r5, r6, r7, lr}
    add r3, r1, #0
    add r12, r1, #1024
    add r7, r1, #2048
    ldm r0, {r4-r6}
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vshl.i32 q1, q0, #25
    vldrw.u32 q2, [r3], #16
    vshr.s32 q1, q1, #25
    vmlaldava.s32 r4, r5, q1, q2
    vrshr.s32 q0, q0, #7
    vmladava.s32 r6, q1, q1
    vshl.i32 q1, q0, #25
    vldrw.u32 q2, [r12], #16
    vshr.s32 q1, q1, #25
    vmlaldava.s32 r4, r5, q1, q2
    vrshr.s32 q0, q0, #7
    vldrw.u32 q2, [r7], #16
    vmladava.s32 r6, q1, q1
    vldrw.u32 q1, [r2], #16
    vshl.i32 q3, q1, #25
    vmlaldava.s32 r4, r5, q0, q2
    vshr.s32 q2, q3, #25
    vmladava.s32 r6, q0, q0
    vrshr.s32 q0, q1, #7
    vldrw.u32 q1, [r3], #16
    vshl.i32 q3, q0, #25
    vmlaldava.s32 r4, r5, q2, q1
    vshr.s32 q1, q3, #25
    vmladava.s32 r6, q2, q2
    vrshr.s32 q0, q0, #7
    vldrw.u32 q2, [r12], #16
    vmlaldava.s32 r4, r5, q1, q2
    vldrw.u32 q2, [r7], #16
    vmladava.s32 r6, q1, q1
    vldrw.u32 q1, [r2], #16
    vshl.i32 q3, q1, #25
    vmlaldava.s32 r4, r5, q0, q2
    vshr.s32 q2, q3, #25
    vmladava.s32 r6, q0, q0
    vrshr.s32 q0, q1, #7
    vldrw.u32 q1, [r3], #16
    vshl.i32 q3, q0, #25
    vmlaldava.s32 r4, r5, q2, q1
    vshr.s32 q1, q3, #25
    vmladava.s32 r6, q2, q2
    vrshr.s32 q0, q0, #7
    vldrw.u32 q2, [r12], #16
    vmlaldava.s32 r4, r5, q1, q2
    vldrw.u32 q2, [r7], #16
    vmladava.s32 r6, q1, q1
    vldrw.u32 q1, [r2], #16
    vshl.i32 q3, q1, #25
    vmlaldava.s32 r4, r5, q0, q2
    vshr.s32 q2, q3, #25
    vmladava.s32 r6, q0, q0
    vrshr.s32 q0, q1, #7
    vmladava.s32 r6, q2, q2
    vshl.i32 q1, q0, #25
    vldrw.u32 q3, [r3], #16
    vmlaldava.s32 r4, r5, q2, q3
    vshr.s32 q1, q1, #25
    vmladava.s32 r6, q1, q1
    vldrw.u32 q2, [r12], #16
    vmlaldava.s32 r4, r5, q1, q2
    vrshr.s32 q0, q0, #7
    vldrw.u32 q1, [r7], #16
    vmlaldava.s32 r4, r5, q0, q1
    vmladava.s32 r6, q0, q0
    le lr, 1b
    stm r0, {r4-r6}
    pop {r3, r4, r5, r6, r7, pc}
end_function spicule_haetae_against_3

function spicule_haetae_respond_1
    push {r3, r4, r11, lr}
    add r2, r0, #0
    add r4, r0, #0
    load_constant r11, 0x1
    mov lr, #32
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q0, q0, #13
    vldrw.u32 q1, [r1], #16
    vmla.s32 q0, q1, r11
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q1, q1, #13
    vldrw.u32 q2, [r1], #16
    vmla.s32 q1, q2, r11
    vstrw.32 q0, [r4], #16
    vstrw.32 q1, [r4], #16
    le lr, 1b
    pop {r3, r4, r11, pc}
end_function spicule_haetae_respond_1

function spicule_haetae_respond_2
    push {r4, r5, r11, lr}
    vpush {d8-d9}
    add r2, r0, #0
    add r3, r0, #1024
    add r4, r0, #0
    add r5, r0, #1024
    load_constant r11, 0x1
    mov lr, #32
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #23
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q2, q2, #13
    vldrw.u32 q3, [r3], #16
    vshr.s32 q1, q1, #23
    vmla.s32 q2, q1, r11
    vrshr.s32 q0, q0, #9
    vldrw.u32 q1, [r1], #16
    vrshr.s32 q3, q3, #13
    vstrw.32 q2, [r4], #16
    vshl.i32 q2, q1, #23
    vmla.s32 q3, q0, r11
    vshr.s32 q0, q2, #23
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q1, q1, #9
    vldrw.u32 q4, [r3], #16
    vrshr.s32 q2, q2, #13
    vstrw.32 q3, [r5], #16
    vmla.s32 q2, q0, r11
    vrshr.s32 q0, q4, #13
    vstrw.32 q2, [r4], #16
    vmla.s32 q0, q1, r11
    vstrw.32 q0, [r5], #16
    le lr, 1b
    vpop {d8-d9}
    pop {r4, r5, r11, pc}
end_function spicule_haetae_respond_2

function spicule_haetae_respond_3
    push {r3, r4, r5, r6, r11, lr}
    vpush {d8-d13}
    add r2, r0, #0
    add r3, r0, #1024
    add r12, r0, #2048
    add r4, r0, #0
    add r5, r0, #1024
    add r6, r0, #2048
    load_constant r11, 0x1
    mov lr, #32
    .p2align 2
1:
    vldrw.u32 q0, [r1], #16
    vshl.i32 q1, q0, #25
    vldrw.u32 q2, [r2], #16
    vshr.s32 q1, q1, #25
    vldrw.u32 q3, [r3], #16
    vrshr.s32 q0, q0, #7
    vldrw.u32 q4, [r12], #16
    vrshr.s32 q2, q2, #13
    vldrw.u32 q5, [r1], #16
    vshl.i32 q6, q0, #25
    vmla.s32 q2, q1, r11
    vrshr.s32 q1, q3, #13
    vstrw.32 q2, [r4], #16
    vshr.s32 q2, q6, #25
    vmla.s32 q1, q2, r11
    vrshr.s32 q0, q0, #7
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q3, q4, #13
    vstrw.32 q1, [r5], #16
    vshl.i32 q1, q5, #25
    vmla.s32 q3, q0, r11
    vshr.s32 q0, q1, #25
    vstrw.32 q3, [r6], #16
    vrshr.s32 q1, q5, #7
    vrshr.s32 q2, q2, #13
    vldrw.u32 q3, [r3], #16
    vshl.i32 q4, q1, #25
    vmla.s32 q2, q0, r11
    vshr.s32 q0, q4, #25
    vldrw.u32 q4, [r12], #16
    vrshr.s32 q3, q3, #13
    vstrw.32 q2, [r4], #16
    vrshr.s32 q1, q1, #7
    vmla.s32 q3, q0, r11
    vrshr.s32 q0, q4, #13
    vstrw.32 q3, [r5], #16
    vmla.s32 q0, q1, r11
    vstrw.32 q0, [r6], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r4, r5, r6, r11, pc}
end_function spicule_haetae_respond_3

function spicule_haetae_make_hints_8
    push {r3, r8, r9, r10, r11, lr}
    vpush {d8-d13}
    mov r2, r0
    load_constant r11, 0xfc
    load_constant r10, 0xffffffff
    load_constant r9, 0xffff03ff
    load_constant r8, 0xfc01
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q0, #8
    vldrw.u32 q2, [r1], #16
    vsub.i32 q3, q1, r11
    vmla.s32 q0, q2, r10
    vmin.u32 q1, q1, q3
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q3, q0, #16
    vldrw.u32 q4, [r1], #16
    vrshr.s32 q5, q2, #8
    vmla.s32 q0, q3, r9
    vsub.i32 q3, q5, r11
    vmla.s32 q2, q4, r10
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r8
    vrshr.s32 q4, q2, #16
    vldrw.u32 q6, [r2], #16
    vrshr.s32 q0, q0, #8
    vmla.s32 q2, q4, r9
    vmin.u32 q3, q5, q3
    vmla.s32 q1, q0, r10
    vshr.u32 q0, q2, #31
    vmla.s32 q2, q0, r8
    vshr.u32 q0, q1, #31
    vmla.s32 q1, q0, r11
    vrshr.s32 q0, q2, #8
    vstrw.32 q1, [r0], #16
    vrshr.s32 q1, q6, #8
    vmla.s32 q3, q0, r10
    vsub.i32 q0, q1, r11
    vldrw.u32 q2, [r1], #16
    vshr.u32 q4, q3, #31
    vmla.s32 q3, q4, r11
    vmin.u32 q0, q1, q0
    vmla.s32 q6, q2, r10
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q2, q6, #16
    vstrw.32 q3, [r0], #16
    vmla.s32 q6, q2, r9
    vrshr.s32 q2, q1, #8
    vldrw.u32 q3, [r1], #16
    vmla.s32 q1, q3, r10
    vshr.u32 q3, q6, #31
    vmla.s32 q6, q3, r8
    vrshr.s32 q3, q1, #16
    vrshr.s32 q4, q6, #8
    vmla.s32 q1, q3, r9
    vsub.i32 q3, q2, r11
    vmla.s32 q0, q4, r10
    vshr.u32 q4, q1, #31
    vmla.s32 q1, q4, r8
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r11
    vrshr.s32 q1, q1, #8
    vstrw.32 q0, [r0], #16
    vmin.u32 q0, q2, q3
    vmla.s32 q0, q1, r10
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r11
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r8, r9, r10, r11, pc}
end_function spicule_haetae_make_hints_8

function spicule_haetae_make_hints_9
    push {r3, r8, r9, r10, r11, lr}
    vpush {d8-d13}
    mov r2, r0
    load_constant r11, 0x1f8
    load_constant r10, 0xffffffff
    load_constant r9, 0xffff03ff
    load_constant r8, 0xfc01
    mov lr, #16
    .p2align 2
1:
    vldrw.u32 q0, [r2], #16
    vrshr.s32 q1, q0, #7
    vldrw.u32 q2, [r1], #16
    vsub.i32 q3, q1, r11
    vmla.s32 q0, q2, r10
    vmin.u32 q1, q1, q3
    vldrw.u32 q2, [r2], #16
    vrshr.s32 q3, q0, #16
    vldrw.u32 q4, [r1], #16
    vrshr.s32 q5, q2, #7
    vmla.s32 q0, q3, r9
    vsub.i32 q3, q5, r11
    vmla.s32 q2, q4, r10
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r8
    vrshr.s32 q4, q2, #16
    vldrw.u32 q6, [r2], #16
    vrshr.s32 q0, q0, #7
    vmla.s32 q2, q4, r9
    vmin.u32 q3, q5, q3
    vmla.s32 q1, q0, r10
    vshr.u32 q0, q2, #31
    vmla.s32 q2, q0, r8
    vshr.u32 q0, q1, #31
    vmla.s32 q1, q0, r11
    vrshr.s32 q0, q2, #7
    vstrw.32 q1, [r0], #16
    vrshr.s32 q1, q6, #7
    vmla.s32 q3, q0, r10
    vsub.i32 q0, q1, r11
    vldrw.u32 q2, [r1], #16
    vshr.u32 q4, q3, #31
    vmla.s32 q3, q4, r11
    vmin.u32 q0, q1, q0
    vmla.s32 q6, q2, r10
    vldrw.u32 q1, [r2], #16
    vrshr.s32 q2, q6, #16
    vstrw.32 q3, [r0], #16
    vmla.s32 q6, q2, r9
    vrshr.s32 q2, q1, #7
    vldrw.u32 q3, [r1], #16
    vmla.s32 q1, q3, r10
    vshr.u32 q3, q6, #31
    vmla.s32 q6, q3, r8
    vrshr.s32 q3, q1, #16
    vrshr.s32 q4, q6, #7
    vmla.s32 q1, q3, r9
    vsub.i32 q3, q2, r11
    vmla.s32 q0, q4, r10
    vshr.u32 q4, q1, #31
    vmla.s32 q1, q4, r8
    vshr.u32 q4, q0, #31
    vmla.s32 q0, q4, r11
    vrshr.s32 q1, q1, #7
    vstrw.32 q0, [r0], #16
    vmin.u32 q0, q2, q3
    vmla.s32 q0, q1, r10
    vshr.u32 q1, q0, #31
    vmla.s32 q0, q1, r11
    vstrw.32 q0, [r0], #16
    le lr, 1b
    vpop {d8-d13}
    pop {r3, r8, r9, r10, r11, pc}
end_function spicule_haetae_make_hints_9
