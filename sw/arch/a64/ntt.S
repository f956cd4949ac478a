/* Generated from sim/spicule/generate/neon/ntt.py. Do not edit. */
#include "arch/a64/function.inc"

#include "arch/ring.h"

#if SPICULE_INTERLEAVE
function RING_KERNEL(ntt), RING_KERNEL(ntt_small)
    sub sp, sp, #144
    stp d8, d9, [sp, #0]
    stp d10, d11, [sp, #16]
    stp d12, d13, [sp, #32]
    stp d14, d15, [sp, #48]
    stp x19, x20, [sp, #64]
    stp x21, x22, [sp, #80]
    stp x23, x24, [sp, #96]
    stp x25, x26, [sp, #112]
    stp x27, x28, [sp, #128]
    load_address x2, LOCAL(twiddles)
    load_constant w5, -RING_Q
    mov x6, #1 << 30
    dup v0.4s, w5
    ldr q1, [x2, #0]
    ldr q2, [x2, #16]
    ldr q3, [x2, #32]
    ldr q4, [x2, #48]
    ldr q5, [x2, #64]
    ldr q6, [x2, #80]
    ldr q7, [x2, #96]
    ldr q8, [x2, #112]
    add x2, x2, #128
    mov w3, #4
1:
    ldr q9, [x1, #512]
    ldr q10, [x1, #0]
    ldr q11, [x1, #576]
    ldr q12, [x1, #64]
    ldr q13, [x1, #640]
    ldr q14, [x1, #128]
    ldr q15, [x1, #704]
    ldr q16, [x1, #192]
    ldr q17, [x1, #768]
    ldr q18, [x1, #256]
    ldr q19, [x1, #832]
    ldr q20, [x1, #320]
    ldr q21, [x1, #896]
    ldr q22, [x1, #384]
    ldr q23, [x1, #960]
    ldr q24, [x1, #448]
    sqrdmulh v25.4s, v15.4s, v1.s[1]
    mul v26.4s, v15.4s, v1.s[0]
    sqrdmulh v27.4s, v23.4s, v1.s[1]
    mul v28.4s, v23.4s, v1.s[0]
    sqrdmulh v29.4s, v19.4s, v1.s[1]
    mul v30.4s, v19.4s, v1.s[0]
    sqrdmulh v31.4s, v21.4s, v1.s[1]
    mul v15.4s, v21.4s, v1.s[0]
    mla v26.4s, v25.4s, v0.4s
    mla v28.4s, v27.4s, v0.4s
    sqrdmulh v23.4s, v11.4s, v1.s[1]
    mla v30.4s, v29.4s, v0.4s
    mul v19.4s, v11.4s, v1.s[0]
    mla v15.4s, v31.4s, v0.4s
    sqrdmulh v21.4s, v13.4s, v1.s[1]
    mul v25.4s, v13.4s, v1.s[0]
    sqrdmulh v27.4s, v17.4s, v1.s[1]
    mul v29.4s, v17.4s, v1.s[0]
    mla v19.4s, v23.4s, v0.4s
    sqrdmulh v11.4s, v9.4s, v1.s[1]
    add v31.4s, v16.4s, v26.4s
    add v13.4s, v24.4s, v28.4s
    sub v17.4s, v24.4s, v28.4s
    add v23.4s, v20.4s, v30.4s
    mla v25.4s, v21.4s, v0.4s
    add v24.4s, v22.4s, v15.4s
    mla v29.4s, v27.4s, v0.4s
    sqrdmulh v28.4s, v13.4s, v1.s[3]
    mul v21.4s, v13.4s, v1.s[2]
    sub v27.4s, v20.4s, v30.4s
    sqrdmulh v13.4s, v23.4s, v1.s[3]
    mul v20.4s, v23.4s, v1.s[2]
    sub v30.4s, v22.4s, v15.4s
    sqrdmulh v23.4s, v24.4s, v1.s[3]
    mla v21.4s, v28.4s, v0.4s
    mul v22.4s, v24.4s, v1.s[2]
    mul v15.4s, v9.4s, v1.s[0]
    add v28.4s, v12.4s, v19.4s
    mla v20.4s, v13.4s, v0.4s
    add v24.4s, v14.4s, v25.4s
    add v9.4s, v18.4s, v29.4s
    mla v22.4s, v23.4s, v0.4s
    mla v15.4s, v11.4s, v0.4s
    sub v13.4s, v18.4s, v29.4s
    sub v23.4s, v12.4s, v19.4s
    sub v11.4s, v14.4s, v25.4s
    add v18.4s, v31.4s, v21.4s
    sub v29.4s, v31.4s, v21.4s
    sqrdmulh v12.4s, v9.4s, v1.s[3]
    mul v19.4s, v9.4s, v1.s[2]
    add v14.4s, v28.4s, v20.4s
    sub v25.4s, v28.4s, v20.4s
    sqrdmulh v31.4s, v18.4s, v2.s[1]
    mul v21.4s, v18.4s, v2.s[0]
    add v9.4s, v24.4s, v22.4s
    add v28.4s, v10.4s, v15.4s
    sqrdmulh v20.4s, v29.4s, v3.s[3]
    sub v18.4s, v24.4s, v22.4s
    mla v19.4s, v12.4s, v0.4s
    mla v21.4s, v31.4s, v0.4s
    sqrdmulh v24.4s, v9.4s, v2.s[1]
    mul v22.4s, v9.4s, v2.s[0]
    sub v12.4s, v10.4s, v15.4s
    mul v31.4s, v29.4s, v3.s[2]
    sqrdmulh v9.4s, v18.4s, v3.s[3]
    mul v10.4s, v18.4s, v3.s[2]
    sub v15.4s, v16.4s, v26.4s
    mla v22.4s, v24.4s, v0.4s
    mla v31.4s, v20.4s, v0.4s
    sqrdmulh v29.4s, v13.4s, v5.s[1]
    add v18.4s, v14.4s, v21.4s
    sub v16.4s, v14.4s, v21.4s
    mul v26.4s, v13.4s, v5.s[0]
    add v24.4s, v28.4s, v19.4s
    sqrdmulh v20.4s, v27.4s, v5.s[1]
    mul v14.4s, v27.4s, v5.s[0]
    sqrdmulh v21.4s, v18.4s, v2.s[3]
    mul v13.4s, v18.4s, v2.s[2]
    sqrdmulh v27.4s, v16.4s, v3.s[1]
    sqrdmulh v18.4s, v30.4s, v5.s[1]
    mul v30.4s, v30.4s, v5.s[0]
    mla v14.4s, v20.4s, v0.4s
    add v20.4s, v25.4s, v31.4s
    sub v25.4s, v25.4s, v31.4s
    sqrdmulh v31.4s, v17.4s, v5.s[1]
    mul v17.4s, v17.4s, v5.s[0]
    mla v30.4s, v18.4s, v0.4s
    mul v18.4s, v16.4s, v3.s[0]
    mla v10.4s, v9.4s, v0.4s
    mla v13.4s, v21.4s, v0.4s
    sub v16.4s, v28.4s, v19.4s
    mla v17.4s, v31.4s, v0.4s
    sqrdmulh v9.4s, v20.4s, v4.s[1]
    add v21.4s, v23.4s, v14.4s
    sub v28.4s, v23.4s, v14.4s
    mla v26.4s, v29.4s, v0.4s
    mul v19.4s, v20.4s, v4.s[0]
    mla v18.4s, v27.4s, v0.4s
    add v31.4s, v11.4s, v30.4s
    sub v23.4s, v11.4s, v30.4s
    sqrdmulh v14.4s, v25.4s, v4.s[3]
    mul v29.4s, v25.4s, v4.s[2]
    add v20.4s, v24.4s, v22.4s
    add v27.4s, v15.4s, v17.4s
    sub v11.4s, v15.4s, v17.4s
    sqrdmulh v30.4s, v31.4s, v5.s[3]
    mul v25.4s, v31.4s, v5.s[2]
    sub v15.4s, v24.4s, v22.4s
    mla v19.4s, v9.4s, v0.4s
    sqrdmulh v17.4s, v27.4s, v5.s[3]
    mul v31.4s, v27.4s, v5.s[2]
    mla v29.4s, v14.4s, v0.4s
    mla v25.4s, v30.4s, v0.4s
    sqrdmulh v24.4s, v23.4s, v7.s[1]
    mul v22.4s, v23.4s, v7.s[0]
    add v9.4s, v16.4s, v10.4s
    mla v31.4s, v17.4s, v0.4s
    add v27.4s, v20.4s, v13.4s
    sqrdmulh v14.4s, v11.4s, v7.s[1]
    mul v30.4s, v11.4s, v7.s[0]
    add v23.4s, v12.4s, v26.4s
    sub v17.4s, v20.4s, v13.4s
    sub v11.4s, v16.4s, v10.4s
    add v20.4s, v15.4s, v18.4s
    sub v13.4s, v15.4s, v18.4s
    mla v30.4s, v14.4s, v0.4s
    mla v22.4s, v24.4s, v0.4s
    sub v16.4s, v12.4s, v26.4s
    add v10.4s, v21.4s, v31.4s
    sub v15.4s, v21.4s, v31.4s
    str q27, [x0, #0]
    add v18.4s, v9.4s, v19.4s
    str q17, [x0, #64]
    sub v14.4s, v9.4s, v19.4s
    sqrdmulh v24.4s, v10.4s, v6.s[1]
    mul v12.4s, v10.4s, v6.s[0]
    sqrdmulh v26.4s, v15.4s, v6.s[3]
    add v21.4s, v28.4s, v30.4s
    sub v31.4s, v28.4s, v30.4s
    mul v27.4s, v15.4s, v6.s[2]
    str q20, [x0, #128]
    mla v12.4s, v24.4s, v0.4s
    add v17.4s, v23.4s, v25.4s
    sqrdmulh v9.4s, v21.4s, v7.s[3]
    mul v19.4s, v21.4s, v7.s[2]
    mla v27.4s, v26.4s, v0.4s
    sqrdmulh v10.4s, v31.4s, v8.s[1]
    mul v28.4s, v31.4s, v8.s[0]
    add v30.4s, v11.4s, v29.4s
    str q13, [x0, #192]
    sub v15.4s, v11.4s, v29.4s
    sub v20.4s, v23.4s, v25.4s
    mla v19.4s, v9.4s, v0.4s
    str q18, [x0, #256]
    mla v28.4s, v10.4s, v0.4s
    str q14, [x0, #320]
    str q30, [x0, #384]
    add v24.4s, v16.4s, v22.4s
    add v21.4s, v17.4s, v12.4s
    str q15, [x0, #448]
    sub v26.4s, v17.4s, v12.4s
    sub v31.4s, v16.4s, v22.4s
    add v13.4s, v20.4s, v27.4s
    sub v11.4s, v20.4s, v27.4s
    str q21, [x0, #512]
    add v29.4s, v24.4s, v19.4s
    str q26, [x0, #576]
    sub v23.4s, v24.4s, v19.4s
    str q13, [x0, #640]
    add v25.4s, v31.4s, v28.4s
    str q11, [x0, #704]
    sub v9.4s, v31.4s, v28.4s
    str q29, [x0, #768]
    str q23, [x0, #832]
    str q25, [x0, #896]
    str q9, [x0, #960]
    add x0, x0, #16
    add x1, x1, #16
    subs w3, w3, #1
    b.ne 1b
    sub x0, x0, #64
    mov w3, #4
1:
    mov x4, x0
    ldr w7, [x2, #368]
    ldr q1, [x2, #0]
    ldr w8, [x2, #372]
    ldr q2, [x0, #32]
    ldr w9, [x0, #224]
    ldr q3, [x0, #0]
    ldr w10, [x0, #192]
    ldr w11, [x0, #228]
    ldr q4, [x0, #48]
    ldr w12, [x0, #196]
    ldr q5, [x0, #16]
    ldr w13, [x0, #232]
    ldr w14, [x0, #200]
    ldr q6, [x2, #16]
    ldr w15, [x0, #236]
    ldr q7, [x2, #32]
    ldr w16, [x0, #204]
    sqrdmulh v8.4s, v4.4s, v1.s[1]
    smaddl x17, w9, w8, x6
    smaddl x19, w11, w8, x6
    mul v9.4s, v4.4s, v1.s[0]
    ldr w20, [x0, #240]
    ldr q10, [x2, #48]
    mul w21, w9, w7
    asr x22, x17, #31
    sqrdmulh v11.4s, v2.4s, v1.s[1]
    mul w23, w11, w7
    mul v12.4s, v2.4s, v1.s[0]
    asr x24, x19, #31
    ldr q13, [x2, #64]
    madd w25, w22, w5, w21
    ldr w26, [x0, #208]
    ldr q14, [x2, #80]
    madd w27, w24, w5, w23
    mla v9.4s, v8.4s, v0.4s
    smaddl x28, w13, w8, x6
    add w9, w10, w25
    ldr q15, [x2, #96]
    smaddl x17, w15, w8, x6
    ldr q16, [x2, #112]
    ldr w11, [x0, #244]
    mla v12.4s, v11.4s, v0.4s
    add w19, w12, w27
    mul w22, w13, w7
    add v17.4s, v5.4s, v9.4s
    asr x21, x28, #31
    sub v18.4s, v5.4s, v9.4s
    mul w24, w15, w7
    asr x23, x17, #31
    add v19.4s, v3.4s, v12.4s
    madd w13, w21, w5, w22
    sub v20.4s, v3.4s, v12.4s
    ldr w28, [x0, #212]
    ldr q21, [x0, #96]
    madd w15, w23, w5, w24
    add w17, w14, w13
    sqrdmulh v22.4s, v17.4s, v1.s[3]
    ldr w21, [x0, #248]
    mul v23.4s, v17.4s, v1.s[2]
    add w22, w16, w15
    smaddl x23, w20, w8, x6
    sqrdmulh v4.4s, v18.4s, v6.s[1]
    smaddl x24, w11, w8, x6
    mul v2.4s, v18.4s, v6.s[0]
    mul w20, w20, w7
    ldr q8, [x0, #64]
    asr x23, x23, #31
    mul w11, w11, w7
    sqrdmulh v11.4s, v21.4s, v6.s[3]
    asr x24, x24, #31
    ldr q5, [x0, #112]
    madd w23, w23, w5, w20
    ldr w20, [x0, #216]
    mla v23.4s, v22.4s, v0.4s
    sub w10, w10, w25
    mul v9.4s, v21.4s, v6.s[2]
    ldr w25, [x0, #252]
    mla v2.4s, v4.4s, v0.4s
    madd w24, w24, w5, w11
    smaddl x11, w21, w8, x6
    ldr q3, [x0, #80]
    mul w21, w21, w7
    sqrdmulh v12.4s, v5.4s, v6.s[3]
    smaddl x8, w25, w8, x6
    asr x11, x11, #31
    mul v17.4s, v5.4s, v6.s[2]
    mul w25, w25, w7
    ldr q1, [x2, #128]
    add w7, w26, w23
    mla v9.4s, v11.4s, v0.4s
    asr x8, x8, #31
    sub w12, w12, w27
    mla v17.4s, v12.4s, v0.4s
    ldr w27, [x0, #220]
    add v18.4s, v19.4s, v23.4s
    madd w11, w11, w5, w21
    add w21, w28, w24
    sub v22.4s, v19.4s, v23.4s
    madd w8, w8, w5, w25
    add v21.4s, v20.4s, v2.4s
    ldr w25, [x2, #376]
    sub v4.4s, v20.4s, v2.4s
    sub w14, w14, w13
    ldr w13, [x2, #380]
    trn2 v5.4s, v18.4s, v22.4s
    sub w16, w16, w15
    trn1 v6.4s, v18.4s, v22.4s
    add w15, w20, w11
    sub w26, w26, w23
    trn2 v11.4s, v21.4s, v4.4s
    add w23, w27, w8
    trn1 v12.4s, v21.4s, v4.4s
    sub w28, w28, w24
    add v19.4s, v3.4s, v17.4s
    smaddl x24, w7, w13, x6
    mul w7, w7, w25
    sub v23.4s, v3.4s, v17.4s
    asr x24, x24, #31
    add v20.4s, v8.4s, v9.4s
    sub w20, w20, w11
    sub v2.4s, v8.4s, v9.4s
    smaddl x11, w21, w13, x6
    mul w21, w21, w25
    trn2 v18.2d, v5.2d, v11.2d
    asr x11, x11, #31
    trn2 v22.2d, v6.2d, v12.2d
    madd w24, w24, w5, w7
    ldr w7, [x2, #384]
    sqrdmulh v21.4s, v19.4s, v1.s[1]
    madd w11, w11, w5, w21
    mul v4.4s, v19.4s, v1.s[0]
    ldr w21, [x2, #388]
    ldr q3, [x2, #144]
    sub w27, w27, w8
    add w8, w9, w24
    ldr q17, [x2, #160]
    sub w9, w9, w24
    sqrdmulh v8.4s, v18.4s, v10.4s
    add w24, w19, w11
    sub w19, w19, w11
    mul v9.4s, v18.4s, v7.4s
    smaddl x11, w15, w13, x6
    trn1 v19.2d, v5.2d, v11.2d
    smaddl x13, w23, w13, x6
    sqrdmulh v18.4s, v23.4s, v1.s[3]
    mul w15, w15, w25
    mul w23, w23, w25
    mul v5.4s, v23.4s, v1.s[2]
    asr x25, x11, #31
    mla v4.4s, v21.4s, v0.4s
    asr x11, x13, #31
    madd w13, w25, w5, w15
    sqrdmulh v11.4s, v22.4s, v10.4s
    madd w25, w11, w5, w23
    mla v9.4s, v8.4s, v0.4s
    add w15, w17, w13
    mul v23.4s, v22.4s, v7.4s
    add w11, w22, w25
    ldr w23, [x2, #392]
    trn1 v1.2d, v6.2d, v12.2d
    sub w17, w17, w13
    ldr q21, [x2, #176]
    sub w13, w22, w25
    ldr w22, [x2, #396]
    ldr q10, [x2, #192]
    smaddl x25, w15, w21, x6
    mla v5.4s, v18.4s, v0.4s
    smaddl x21, w11, w21, x6
    mla v23.4s, v11.4s, v0.4s
    mul w15, w15, w7
    mul w11, w11, w7
    add v8.4s, v20.4s, v4.4s
    ldr w7, [x2, #400]
    sub v22.4s, v20.4s, v4.4s
    asr x25, x25, #31
    asr x21, x21, #31
    add v7.4s, v19.4s, v9.4s
    madd w25, w25, w5, w15
    ldr q6, [x2, #208]
    madd w15, w21, w5, w11
    ldr q12, [x2, #224]
    ldr w21, [x2, #404]
    add w11, w8, w25
    sub v18.4s, v19.4s, v9.4s
    sub w8, w8, w25
    add v11.4s, v2.4s, v5.4s
    add w25, w24, w15
    sub w24, w24, w15
    sub v20.4s, v2.4s, v5.4s
    ldr w15, [x2, #408]
    sqrdmulh v4.4s, v7.4s, v14.4s
    smaddl x22, w25, w22, x6
    mul v19.4s, v7.4s, v13.4s
    mul w25, w25, w23
    ldr w23, [x2, #412]
    add v9.4s, v1.4s, v23.4s
    asr x22, x22, #31
    ldr q2, [x2, #240]
    smaddl x21, w24, w21, x6
    madd w22, w22, w5, w25
    ldr q5, [x0, #160]
    mul w25, w24, w7
    sub v14.4s, v1.4s, v23.4s
    add w24, w11, w22
    trn2 v7.4s, v8.4s, v22.4s
    sub w7, w11, w22
    str w24, [x0, #192]
    trn2 v13.4s, v11.4s, v20.4s
    ldr w11, [x2, #416]
    ldr q1, [x0, #128]
    str w7, [x0, #196]
    asr x22, x21, #31
    sqrdmulh v23.4s, v18.4s, v16.4s
    ldr w24, [x2, #420]
    mla v19.4s, v4.4s, v0.4s
    madd w7, w22, w5, w25
    ldr q16, [x0, #176]
    smaddl x21, w17, w23, x6
    add w22, w8, w7
    mul v4.4s, v18.4s, v15.4s
    smaddl x25, w13, w23, x6
    sqrdmulh v18.4s, v5.4s, v2.s[1]
    sub w23, w8, w7
    mul v15.4s, v5.4s, v2.s[0]
    mul w8, w17, w15
    mul w7, w13, w15
    sqrdmulh v5.4s, v16.4s, v2.s[1]
    str w22, [x0, #200]
    mul v16.4s, v16.4s, v2.s[0]
    asr x17, x21, #31
    asr x13, x25, #31
    trn1 v8.4s, v8.4s, v22.4s
    ldr w15, [x2, #424]
    mla v4.4s, v23.4s, v0.4s
    str w23, [x0, #204]
    trn2 v22.2d, v7.2d, v13.2d
    madd w22, w17, w5, w8
    madd w21, w13, w5, w7
    ldr q23, [x0, #144]
    ldr w25, [x2, #428]
    mla v15.4s, v18.4s, v0.4s
    add w23, w9, w22
    add w17, w19, w21
    mla v16.4s, v5.4s, v0.4s
    sub w8, w9, w22
    add v24.4s, v9.4s, v19.4s
    sub w13, w19, w21
    sub v25.4s, v9.4s, v19.4s
    smaddl x7, w17, w24, x6
    ldr w9, [x2, #432]
    trn1 v18.4s, v11.4s, v20.4s
    mul w22, w17, w11
    sqrdmulh v5.4s, v22.4s, v17.4s
    ldr w19, [x2, #436]
    asr x21, x7, #31
    mul v9.4s, v22.4s, v3.4s
    smaddl x24, w13, w25, x6
    ldr q19, [x2, #256]
    madd w17, w21, w5, w22
    trn1 v11.2d, v7.2d, v13.2d
    mul w11, w13, w15
    add w7, w23, w17
    add v26.4s, v14.4s, v4.4s
    sub w25, w23, w17
    sub v27.4s, v14.4s, v4.4s
    str w7, [x0, #208]
    str w25, [x0, #212]
    trn2 v20.2d, v8.2d, v18.2d
    asr x21, x24, #31
    add v22.4s, v1.4s, v15.4s
    smaddl x22, w26, w19, x6
    add v7.4s, v23.4s, v16.4s
    madd w13, w21, w5, w11
    smaddl x15, w28, w19, x6
    sub v13.4s, v23.4s, v16.4s
    add w23, w8, w13
    sub v14.4s, v1.4s, v15.4s
    mul w17, w26, w9
    mul w7, w28, w9
    st4 {v24.4s - v27.4s}, [x4], #64
    sub w25, w8, w13
    mla v9.4s, v5.4s, v0.4s
    asr x24, x22, #31
    sqrdmulh v4.4s, v20.4s, v17.4s
    asr x21, x15, #31
    str w23, [x0, #216]
    sqrdmulh v23.4s, v7.4s, v2.s[3]
    smaddl x11, w20, w19, x6
    mul v16.4s, v7.4s, v2.s[2]
    smaddl x26, w27, w19, x6
    madd w28, w24, w5, w17
    sqrdmulh v1.4s, v13.4s, v19.s[1]
    madd w8, w21, w5, w7
    mul v15.4s, v13.4s, v19.s[0]
    str w25, [x0, #220]
    mul v5.4s, v20.4s, v3.4s
    mul w13, w20, w9
    mul w22, w27, w9
    trn1 v17.2d, v8.2d, v18.2d
    add w15, w10, w28
    ldr q7, [x2, #272]
    add w23, w12, w8
    asr x19, x11, #31
    mla v16.4s, v23.4s, v0.4s
    asr x24, x26, #31
    ldr q2, [x2, #288]
    madd w17, w19, w5, w13
    mla v15.4s, v1.4s, v0.4s
    madd w21, w24, w5, w22
    ldr w7, [x2, #440]
    mla v5.4s, v4.4s, v0.4s
    sub w25, w10, w28
    add v13.4s, v11.4s, v9.4s
    sub w20, w12, w8
    ldr w27, [x2, #444]
    sub v19.4s, v11.4s, v9.4s
    add w9, w14, w17
    ldr q20, [x2, #304]
    add w11, w16, w21
    ldr q3, [x2, #320]
    sub w26, w14, w17
    sub w19, w16, w21
    sqrdmulh v8.4s, v13.4s, v10.4s
    smaddl x13, w9, w27, x6
    mul v18.4s, v13.4s, v21.4s
    smaddl x24, w11, w27, x6
    add v23.4s, v22.4s, v16.4s
    ldr w22, [x2, #448]
    mul w10, w9, w7
    sub v1.4s, v22.4s, v16.4s
    mul w28, w11, w7
    add v4.4s, v14.4s, v15.4s
    ldr w12, [x2, #452]
    asr x8, x13, #31
    sub v11.4s, v14.4s, v15.4s
    asr x14, x24, #31
    add v9.4s, v17.4s, v5.4s
    madd w17, w8, w5, w10
    sub v10.4s, v17.4s, v5.4s
    madd w16, w14, w5, w28
    add w21, w15, w17
    sqrdmulh v13.4s, v19.4s, v12.4s
    add w27, w23, w16
    trn2 v21.4s, v23.4s, v1.4s
    sub w9, w15, w17
    sub w11, w23, w16
    mla v18.4s, v8.4s, v0.4s
    ldr w7, [x2, #456]
    trn2 v22.4s, v4.4s, v11.4s
    ldr w13, [x2, #460]
    mul v16.4s, v19.4s, v6.4s
    smaddl x24, w27, w12, x6
    mul w8, w27, w22
    trn1 v14.4s, v23.4s, v1.4s
    asr x10, x24, #31
    trn1 v15.4s, v4.4s, v11.4s
    ldr w14, [x2, #464]
    madd w28, w10, w5, w8
    ldr q17, [x2, #336]
    ldr w15, [x2, #468]
    ldr q5, [x2, #352]
    add w17, w21, w28
    trn2 v12.2d, v21.2d, v22.2d
    sub w23, w21, w28
    smaddl x16, w11, w13, x6
    mla v16.4s, v13.4s, v0.4s
    str w17, [x0, #224]
    trn1 v8.2d, v21.2d, v22.2d
    mul w12, w11, w7
    str w23, [x0, #228]
    trn2 v19.2d, v14.2d, v15.2d
    asr x27, x16, #31
    trn1 v6.2d, v14.2d, v15.2d
    smaddl x22, w26, w15, x6
    add v28.4s, v9.4s, v18.4s
    madd w24, w27, w5, w12
    smaddl x10, w19, w15, x6
    sub v29.4s, v9.4s, v18.4s
    add w8, w9, w24
    sqrdmulh v23.4s, v12.4s, v2.4s
    sub w21, w9, w24
    mul w28, w26, w14
    mul v1.4s, v12.4s, v7.4s
    mul w13, w19, w14
    sqrdmulh v4.4s, v19.4s, v2.4s
    str w8, [x0, #232]
    mul v11.4s, v19.4s, v7.4s
    asr x17, x22, #31
    asr x11, x10, #31
    add v30.4s, v10.4s, v16.4s
    str w21, [x0, #236]
    sub v31.4s, v10.4s, v16.4s
    madd w7, w17, w5, w28
    madd w23, w11, w5, w13
    mla v1.4s, v23.4s, v0.4s
    ldr w16, [x2, #472]
    mla v11.4s, v4.4s, v0.4s
    add w27, w25, w7
    st4 {v28.4s - v31.4s}, [x4], #64
    add w12, w20, w23
    ldr w15, [x2, #476]
    add v13.4s, v8.4s, v1.4s
    sub w9, w25, w7
    sub v21.4s, v8.4s, v1.4s
    sub w24, w20, w23
    mul w26, w12, w16
    add v22.4s, v6.4s, v11.4s
    smaddl x19, w12, w15, x6
    sub v14.4s, v6.4s, v11.4s
    ldr w14, [x2, #480]
    sqrdmulh v15.4s, v13.4s, v3.4s
    asr x8, x19, #31
    ldr w22, [x2, #484]
    mul v9.4s, v13.4s, v20.4s
    madd w10, w8, w5, w26
    sqrdmulh v18.4s, v21.4s, v5.4s
    mul w21, w24, w14
    add w17, w27, w10
    mul v12.4s, v21.4s, v17.4s
    sub w28, w27, w10
    mla v9.4s, v15.4s, v0.4s
    smaddl x11, w24, w22, x6
    mla v12.4s, v18.4s, v0.4s
    str w17, [x0, #240]
    str w28, [x0, #244]
    add v24.4s, v22.4s, v9.4s
    asr x13, x11, #31
    sub v25.4s, v22.4s, v9.4s
    madd w25, w13, w5, w21
    add w7, w9, w25
    add v26.4s, v14.4s, v12.4s
    sub w20, w9, w25
    sub v27.4s, v14.4s, v12.4s
    str w7, [x0, #248]
    st4 {v24.4s - v27.4s}, [x4], #64
    str w20, [x0, #252]
    add x2, x2, #496
    add x0, x0, #256
    subs w3, w3, #1
    b.ne 1b
    sub x0, x0, #1024
    ldp d8, d9, [sp, #0]
    ldp d10, d11, [sp, #16]
    ldp d12, d13, [sp, #32]
    ldp d14, d15, [sp, #48]
    ldp x19, x20, [sp, #64]
    ldp x21, x22, [sp, #80]
    ldp x23, x24, [sp, #96]
    ldp x25, x26, [sp, #112]
    ldp x27, x28, [sp, #128]
    add sp, sp, #144
    ret
end_function RING_KERNEL(ntt), RING_KERNEL(ntt_small)

constants
#ifdef RING_HAETAE
LOCAL(twiddles):
    .word 28837, 959914838, 16153, 537694780, 17287, 575442931, -19924, -663222361
    .word 4390, 146132612, 13268, 441660023, 22985, 765115739, 11883, 395556681
    .word 20201, 672443030, 24647, 820439748, 8719, 290234680, 22642, 753698088
    .word 5818, 193667321, 6128, 203986480, 12029, 400416673, 12029, 400416673
    .word 13297, 442625363, -25359, -844140527, -22628, -753232062, -19683, -655200047
    .word -12063, -6635, -24379, -19062, -401548451, -220863299, -811518668, -634528441
    .word 426, -21713, 9780, -15997, 14180522, -722773897, 325552836, -532501913
    .word 27092, 25397, -24976, 26974, 901827957, 845405456, -831391372, 897900019
    .word -30890, -1028254304, 20574, 684859309, -27065, 4869, 23656, 7610
    .word -900929192, 162077378, 787451726, 253318720, 28092, -14366, -27460, 30008
    .word 935115568, -478209820, -914077798, 998894631, -737, 30144, -31458, 27827
    .word -24532969, 1003421746, -1047161667, 926294351, 22664, 754430416, -15198, -505905112
    .word -27917, -929290236, -27917, -929290236, -32226, 8603, 8819, 3257
    .word -1072726552, 286373317, 293563441, 108417749, -12622, -22086, -13548, -12748
    .word -420156226, -735190176, -450980554, -424350465, 1732, -21646, 7052, -19002
    .word 57654142, -720543628, 234744233, -632531184, -19435, -646944720, -21329, -709991455
    .word -21107, -702601605, 9054, 301386030, 6087, 202621688, 17596, 585728803
    .word -1709, -56888527, 5499, 183048573, 2569, 85515873, 9834, 327350367
    .word 7960, 264969384, 5266, 175292559, -16090, -535597661, 3471, 115541298
    .word -30949, -1030218273, 0, 0
    .word 5420, 180418852, -13100, -436067704, 23428, 779862150, -18459, -614456011
    .word -22393, 28189, 10262, 4163, -745409473, 938344466, 341597464, 138576325
    .word -29263, 1512, -23048, 10179, -974095360, 50330868, -767212858, 338834592
    .word -27091, -9244, -22250, -2327, -901794669, -307710676, -740649345, -77460271
    .word -1660, -55257434, -774, -25764611, -29791, -27959, -11556, -30727
    .word -991671219, -930688316, -384671633, -1022828423, 32031, 2483, 4818, 22476
    .word 1066235468, 82653138, 160379710, 748172345, -19187, -7159, -24336, -21699
    .word -638689392, -238306007, -810087301, -722307871, 5119, 170399281, -19070, -634794742
    .word -12778, -425349093, -12778, -425349093, -13776, 12542, -18391, 20106
    .word -458570129, 417493217, -612192454, 669280707, -32208, -22992, 32007, 1889
    .word -1072127375, -765348752, 1065436565, 62880297, 11565, -20203, -1632, 24121
    .word 384971221, -672509605, -54325381, 802930465, 10859, 361470168, 11865, 394957504
    .word -28229, -939675971, 1381, 45970191, 19376, 644980751, -14639, -487297337
    .word -14205, -472850514, 27965, 930888041, -25947, -863713642, -5153, -171531059
    .word 3537, 117738280, 1416, 47135257, -23622, -786319947, -25357, -844073952
    .word -29467, -980886033, 0, 0
    .word 25463, 847602439, 10828, 360438252, 4116, 137011807, -10435, -347356221
    .word -15029, 7061, -1018, -2651, -500279506, 235043821, -33886788, -88245457
    .word 22202, 1139, 18137, 13428, 739051539, 37914589, 603737401, 446986040
    .word 12062, 8226, 9778, 16210, 401515164, 273823888, 325486260, 539592174
    .word 9941, 330912141, -27155, -903925077, -12472, 4911, 13883, -23607
    .word -415163084, 163475458, 462131903, -785820633, 12993, 15140, -24275, -4061
    .word 432505930, 503974430, -808056757, -135180988, -12363, -31804, 12388, -15962
    .word -411534735, -1058679180, 412366925, -531336847, -31049, -1033547034, 31423, 1045996600
    .word -4547, -151358767, -4547, -151358767, -31550, 19489, 25550, -17623
    .word -1050224127, 648742251, 850498461, -586627569, 8506, -15272, 18095, -19868
    .word 283144419, -508368395, 602339321, -661358255, 9096, 31587, 24371, 6437
    .word 302784110, 1051455768, 811252368, 214272352, 15914, 529739041, -12565, -418258832
    .word -11948, -397720376, 2107, 70136996, -11687, -389032310, 19457, 647677047
    .word -28493, -948463900, -15073, -501744160, -31897, -1061774928, 26852, 893838930
    .word -26136, -870005001, 21547, 717248154, -18415, -612991356, -1736, -57787293
    .word 1056, 35151717, 0, 0
    .word 6682, 222427817, -5600, -186410622, -11161, -371523026, -11497, -382707664
    .word 20661, 23702, 11384, -26249, 687755331, 788982956, 378946164, -873766501
    .word -15567, 17923, -23006, -21038, -518188240, 596613852, -765814779, -700304760
    .word -24125, 31908, 27670, 7446, -803063615, 1062141092, 921068196, 247859551
    .word -9574, -318695588, 30202, 1005352427, 22739, 14411, 30558, 17979
    .word 756926986, 479707762, 1017202817, 598477958, -21596, -18397, 6679, 20151
    .word -718879247, -612392179, 222327954, 670778649, -19863, -23890, 31018, 25796
    .word -661191817, -795241027, 1032515118, 858687213, 4097, 136379342, 26813, 892540714
    .word 18176, 605035617, 18176, 605035617, 7689, -3488, 12892, -21815
    .word 255948441, -116107187, 429143881, -726169234, 27818, 11109, 9864, -13918
    .word 925994763, 369792071, 328348995, -463296970, -31489, -21325, 10351, -17993
    .word -1048193583, -709858304, 344560061, -598943985, 21886, 728532654, -29893, -995066555
    .word 22963, 764383411, -14649, -487630213, -2089, -69537819, 22599, 752266721
    .word 8387, 279183193, -3318, -110448293, -1735, -57754005, -28411, -945734316
    .word -23738, -790181310, 14737, 490559523, 27093, 901861245, 25358, 844107240
    .word -6209, -206682777, 0, 0
#else
LOCAL(twiddles):
    .word -3572223, -915382907, 3765607, 964937599, -3201494, -820383522, -601683, -154181397
    .word 3542485, 907762539, -2883726, -738955404, 2682288, 687336873, 2129892, 545785280
    .word 3761513, 963888510, -3145678, -806080660, 3764867, 964747974, -1005239, -257592709
    .word -3201430, -820367122, 557458, 142848732, -1221177, -312926867, -1221177, -312926867
    .word -3370349, -863652652, 3602218, 923069133, 3182878, 815613168, -4063053, -1041158200
    .word 3073009, 1277625, -2635473, 3852015, 787459213, 327391679, -675340520, 987079667
    .word 1753, -2659525, 2660408, -59148, 449207, -681503850, 681730119, -15156688
    .word -1935420, -1455890, -1780227, 2772600, -495951789, -373072124, -456183549, 710479343
    .word 2740543, 702264730, -3586446, -919027554, 4183372, -3222807, -3121440, -274060
    .word 1071989969, -825844983, -799869667, -70227934, 1182243, 636927, -3956745, -3284915
    .word 302950022, 163212680, -1013916752, -841760171, 87208, -3965306, -2296397, -3716946
    .word 22347069, -1016110510, -588452222, -952468207, 2663378, 682491182, -3110818, -797147778
    .word 2101410, 538486762, 2101410, 538486762, 2508980, 2028118, 1937570, -3815725
    .word 642926661, 519705671, 496502727, -977780347, -27812, 1009365, -1979497, -3956944
    .word -7126831, 258649997, -507246529, -1013967746, 822541, -2454145, 1596822, -3759465
    .word 210776307, -628875181, 409185979, -963363710, -1674615, -429120452, 3704823, 949361686
    .word 2811291, 720393920, -1685153, -431820817, -3410568, -873958779, -2983781, -764594519
    .word 2678278, 686309310, -3768948, -965793731, 1159875, 297218217, -1109516, -284313712
    .word -3551006, -909946047, 635956, 162963861, 4158088, 1065510939, -250446, -64176841
    .word -2455377, -629190881, 0, 0
    .word -3524442, -903139016, 394148, 101000509, 928749, 237992130, -434125, -111244624
    .word 1528066, 482649, 1148858, -2962264, 391567239, 123678909, 294395108, -759080783
    .word -4146264, 2192938, 2387513, -268456, -1062481036, 561940831, 611800717, -68791907
    .word -1772588, -1727088, -3611750, -3180456, -454226054, -442566669, -925511710, -814992530
    .word 1095468, 280713909, -3506380, -898510625, -565603, 169688, 2462444, -3334383
    .word -144935890, 43482586, 631001801, -854436357, 3747250, 1239911, 3195676, 1254190
    .word 960233614, 317727459, 818892658, 321386456, 2296099, -3838479, 2642980, -12417
    .word 588375860, -983611064, 677264190, -3181859, 676590, 173376332, 2071829, 530906624
    .word -4018989, -1029866791, -4018989, -1029866791, -4166425, -3488383, 1987814, -3197248
    .word -1067647297, -893898890, 509377762, -819295484, 2998219, -89301, -1354892, -1310261
    .word 768294260, -22883400, -347191365, -335754661, 141835, 2513018, 613238, -2218467
    .word 36345249, 643961400, 157142369, -568482643, -1335936, -342333886, 3241972, 830756018
    .word 1736313, 444930577, -458740, -117552223, -1921994, -492511373, 235407, 60323094
    .word 4040196, 1035301089, -3472069, -889718424, 2156050, 552488273, -3250154, -832852657
    .word 2039144, 522531086, -1879878, -481719139, 3258457, 834980303, -818761, -209807681
    .word -2178965, -558360247, 0, 0
    .word -3227876, -827143915, 3415069, 875112161, 1759347, 450833045, 1714295, 439288460
    .word -2579253, 1787943, -2391089, -2254727, -660934133, 458160776, -612717067, -577774276
    .word -1623354, -2374402, 586241, 527981, -415984810, -608441020, 150224382, 135295244
    .word 2105286, -2033807, -1179613, -2743411, 539479988, -521163479, -302276083, -702999655
    .word -817536, -209493775, -3574466, -915957677, 3482206, -4182915, -1300016, -2362063
    .word 892316032, -1071872863, -333129378, -605279149, -1476985, 2491325, 507927, -724804
    .word -378477722, 638402564, 130156402, -185731180, 1994046, -1393159, -1187885, -1834526
    .word 510974714, -356997292, -304395785, -470097680, 2453983, 628833668, 3756790, 962678241
    .word -1935799, -496048908, -1935799, -496048908, -1317678, 2461387, 3035980, 621164
    .word -337655269, 630730945, 777970524, 159173408, -3033742, 2647994, -2612853, 749577
    .word -777397036, 678549029, -669544140, 192079267, -338420, 3009748, 4148469, -4022750
    .word -86720197, 771248568, 1063046068, -1030830548, 1460718, 374309300, -1716988, -439978542
    .word 3901472, 999753034, 3980599, 1020029345, 2569011, 658309618, -1226661, -314332144
    .word -1615530, -413979908, 1723229, 441577800, -3950053, -1012201926, 2925816, 749740976
    .word 1665318, 426738094, 2028038, 519685171, 3374250, 864652284, 1163598, 298172236
    .word -3369273, -863376927, 0, 0
    .word -642628, -164673562, -2897314, -742437332, 3192354, 818041395, -3585098, -918682129
    .word 1356448, -2775755, 2683270, -2778788, 347590090, -711287812, 687588511, -712065019
    .word 3994671, -1370517, 3363542, 545376, 1023635298, -351195274, 861908357, 139752717
    .word -11879, 3020393, 214880, -770441, -3043996, 773976352, 55063046, -197425671
    .word 556856, 142694469, 3870317, 991769559, -3467665, 2312838, -653275, -459163
    .word -888589898, 592665232, -167401858, -117660617, 3105558, 508145, 860144, 140244
    .word 795799901, 130212265, 220412084, 35937555, -1103344, -553718, 3430436, -1514152
    .word -282732136, -141890356, 879049958, -388001774, 2815639, 721508096, 2917338, 747568486
    .word 1853806, 475038184, 1853806, 475038184, 348812, -327848, 1011223, -2354215
    .word 89383150, -84011120, 259126110, -603268097, -2185084, 2358373, -3014420, 2926054
    .word -559928242, 604333585, -772445769, 749801963, 3123762, -2193087, -1716814, -392707
    .word 800464680, -561979013, -439933955, -100631253, 2283733, 585207070, 3345963, 857403734
    .word -3818627, -978523985, -303005, -77645096, 3531229, 904878186, -1922253, -492577742
    .word -3974485, -1018462631, -3773731, -967019376, 1858416, 476219497, -2236726, -573161516
    .word 1900052, 486888731, -781875, -200355636, 1744507, 447030292, 1054478, 270210213
    .word -731434, -187430119, 0, 0
#endif
#else
function RING_KERNEL(ntt), RING_KERNEL(ntt_small)
    sub sp, sp, #64
    stp d8, d9, [sp, #0]
    stp d10, d11, [sp, #16]
    stp d12, d13, [sp, #32]
    stp d14, d15, [sp, #48]
    load_address x2, LOCAL(twiddles)
    load_constant w5, -RING_Q
    dup v0.4s, w5
    ldr q1, [x2, #0]
    ldr q2, [x2, #16]
    ldr q3, [x2, #32]
    ldr q4, [x2, #48]
    ldr q5, [x2, #64]
    ldr q6, [x2, #80]
    ldr q7, [x2, #96]
    ldr q8, [x2, #112]
    add x2, x2, #128
    mov w3, #4
1:
    ldr q9, [x1, #512]
    ldr q10, [x1, #0]
    ldr q11, [x1, #576]
    ldr q12, [x1, #64]
    ldr q13, [x1, #640]
    ldr q14, [x1, #128]
    ldr q15, [x1, #704]
    ldr q16, [x1, #192]
    ldr q17, [x1, #768]
    ldr q18, [x1, #256]
    ldr q19, [x1, #832]
    ldr q20, [x1, #320]
    ldr q21, [x1, #896]
    ldr q22, [x1, #384]
    ldr q23, [x1, #960]
    ldr q24, [x1, #448]
    sqrdmulh v25.4s, v15.4s, v1.s[1]
    mul v26.4s, v15.4s, v1.s[0]
    sqrdmulh v27.4s, v23.4s, v1.s[1]
    mul v28.4s, v23.4s, v1.s[0]
    sqrdmulh v29.4s, v19.4s, v1.s[1]
    mul v30.4s, v19.4s, v1.s[0]
    sqrdmulh v31.4s, v21.4s, v1.s[1]
    mul v15.4s, v21.4s, v1.s[0]
    mla v26.4s, v25.4s, v0.4s
    mla v28.4s, v27.4s, v0.4s
    sqrdmulh v23.4s, v11.4s, v1.s[1]
    mla v30.4s, v29.4s, v0.4s
    mul v19.4s, v11.4s, v1.s[0]
    mla v15.4s, v31.4s, v0.4s
    sqrdmulh v21.4s, v13.4s, v1.s[1]
    mul v25.4s, v13.4s, v1.s[0]
    sqrdmulh v27.4s, v17.4s, v1.s[1]
    mul v29.4s, v17.4s, v1.s[0]
    mla v19.4s, v23.4s, v0.4s
    sqrdmulh v11.4s, v9.4s, v1.s[1]
    add v31.4s, v16.4s, v26.4s
    add v13.4s, v24.4s, v28.4s
    sub v17.4s, v24.4s, v28.4s
    add v23.4s, v20.4s, v30.4s
    mla v25.4s, v21.4s, v0.4s
    add v24.4s, v22.4s, v15.4s
    mla v29.4s, v27.4s, v0.4s
    sqrdmulh v28.4s, v13.4s, v1.s[3]
    mul v21.4s, v13.4s, v1.s[2]
    sub v27.4s, v20.4s, v30.4s
    sqrdmulh v13.4s, v23.4s, v1.s[3]
    mul v20.4s, v23.4s, v1.s[2]
    sub v30.4s, v22.4s, v15.4s
    sqrdmulh v23.4s, v24.4s, v1.s[3]
    mla v21.4s, v28.4s, v0.4s
    mul v22.4s, v24.4s, v1.s[2]
    mul v15.4s, v9.4s, v1.s[0]
    add v28.4s, v12.4s, v19.4s
    mla v20.4s, v13.4s, v0.4s
    add v24.4s, v14.4s, v25.4s
    add v9.4s, v18.4s, v29.4s
    mla v22.4s, v23.4s, v0.4s
    mla v15.4s, v11.4s, v0.4s
    sub v13.4s, v18.4s, v29.4s
    sub v23.4s, v12.4s, v19.4s
    sub v11.4s, v14.4s, v25.4s
    add v18.4s, v31.4s, v21.4s
    sub v29.4s, v31.4s, v21.4s
    sqrdmulh v12.4s, v9.4s, v1.s[3]
    mul v19.4s, v9.4s, v1.s[2]
    add v14.4s, v28.4s, v20.4s
    sub v25.4s, v28.4s, v20.4s
    sqrdmulh v31.4s, v18.4s, v2.s[1]
    mul v21.4s, v18.4s, v2.s[0]
    add v9.4s, v24.4s, v22.4s
    add v28.4s, v10.4s, v15.4s
    sqrdmulh v20.4s, v29.4s, v3.s[3]
    sub v18.4s, v24.4s, v22.4s
    mla v19.4s, v12.4s, v0.4s
    mla v21.4s, v31.4s, v0.4s
    sqrdmulh v24.4s, v9.4s, v2.s[1]
    mul v22.4s, v9.4s, v2.s[0]
    sub v12.4s, v10.4s, v15.4s
    mul v31.4s, v29.4s, v3.s[2]
    sqrdmulh v9.4s, v18.4s, v3.s[3]
    mul v10.4s, v18.4s, v3.s[2]
    sub v15.4s, v16.4s, v26.4s
    mla v22.4s, v24.4s, v0.4s
    mla v31.4s, v20.4s, v0.4s
    sqrdmulh v29.4s, v13.4s, v5.s[1]
    add v18.4s, v14.4s, v21.4s
    sub v16.4s, v14.4s, v21.4s
    mul v26.4s, v13.4s, v5.s[0]
    add v24.4s, v28.4s, v19.4s
    sqrdmulh v20.4s, v27.4s, v5.s[1]
    mul v14.4s, v27.4s, v5.s[0]
    sqrdmulh v21.4s, v18.4s, v2.s[3]
    mul v13.4s, v18.4s, v2.s[2]
    sqrdmulh v27.4s, v16.4s, v3.s[1]
    sqrdmulh v18.4s, v30.4s, v5.s[1]
    mul v30.4s, v30.4s, v5.s[0]
    mla v14.4s, v20.4s, v0.4s
    add v20.4s, v25.4s, v31.4s
    sub v25.4s, v25.4s, v31.4s
    sqrdmulh v31.4s, v17.4s, v5.s[1]
    mul v17.4s, v17.4s, v5.s[0]
    mla v30.4s, v18.4s, v0.4s
    mul v18.4s, v16.4s, v3.s[0]
    mla v10.4s, v9.4s, v0.4s
    mla v13.4s, v21.4s, v0.4s
    sub v16.4s, v28.4s, v19.4s
    mla v17.4s, v31.4s, v0.4s
    sqrdmulh v9.4s, v20.4s, v4.s[1]
    add v21.4s, v23.4s, v14.4s
    sub v28.4s, v23.4s, v14.4s
    mla v26.4s, v29.4s, v0.4s
    mul v19.4s, v20.4s, v4.s[0]
    mla v18.4s, v27.4s, v0.4s
    add v31.4s, v11.4s, v30.4s
    sub v23.4s, v11.4s, v30.4s
    sqrdmulh v14.4s, v25.4s, v4.s[3]
    mul v29.4s, v25.4s, v4.s[2]
    add v20.4s, v24.4s, v22.4s
    add v27.4s, v15.4s, v17.4s
    sub v11.4s, v15.4s, v17.4s
    sqrdmulh v30.4s, v31.4s, v5.s[3]
    mul v25.4s, v31.4s, v5.s[2]
    sub v15.4s, v24.4s, v22.4s
    mla v19.4s, v9.4s, v0.4s
    sqrdmulh v17.4s, v27.4s, v5.s[3]
    mul v31.4s, v27.4s, v5.s[2]
    mla v29.4s, v14.4s, v0.4s
    mla v25.4s, v30.4s, v0.4s
    sqrdmulh v24.4s, v23.4s, v7.s[1]
    mul v22.4s, v23.4s, v7.s[0]
    add v9.4s, v16.4s, v10.4s
    mla v31.4s, v17.4s, v0.4s
    add v27.4s, v20.4s, v13.4s
    sqrdmulh v14.4s, v11.4s, v7.s[1]
    mul v30.4s, v11.4s, v7.s[0]
    add v23.4s, v12.4s, v26.4s
    sub v17.4s, v20.4s, v13.4s
    sub v11.4s, v16.4s, v10.4s
    add v20.4s, v15.4s, v18.4s
    sub v13.4s, v15.4s, v18.4s
    mla v30.4s, v14.4s, v0.4s
    mla v22.4s, v24.4s, v0.4s
    sub v16.4s, v12.4s, v26.4s
    add v10.4s, v21.4s, v31.4s
    sub v15.4s, v21.4s, v31.4s
    str q27, [x0, #0]
    add v18.4s, v9.4s, v19.4s
    str q17, [x0, #64]
    sub v14.4s, v9.4s, v19.4s
    sqrdmulh v24.4s, v10.4s, v6.s[1]
    mul v12.4s, v10.4s, v6.s[0]
    sqrdmulh v26.4s, v15.4s, v6.s[3]
    add v21.4s, v28.4s, v30.4s
    sub v31.4s, v28.4s, v30.4s
    mul v27.4s, v15.4s, v6.s[2]
    str q20, [x0, #128]
    mla v12.4s, v24.4s, v0.4s
    add v17.4s, v23.4s, v25.4s
    sqrdmulh v9.4s, v21.4s, v7.s[3]
    mul v19.4s, v21.4s, v7.s[2]
    mla v27.4s, v26.4s, v0.4s
    sqrdmulh v10.4s, v31.4s, v8.s[1]
    mul v28.4s, v31.4s, v8.s[0]
    add v30.4s, v11.4s, v29.4s
    str q13, [x0, #192]
    sub v15.4s, v11.4s, v29.4s
    sub v20.4s, v23.4s, v25.4s
    mla v19.4s, v9.4s, v0.4s
    str q18, [x0, #256]
    mla v28.4s, v10.4s, v0.4s
    str q14, [x0, #320]
    str q30, [x0, #384]
    add v24.4s, v16.4s, v22.4s
    add v21.4s, v17.4s, v12.4s
    str q15, [x0, #448]
    sub v26.4s, v17.4s, v12.4s
    sub v31.4s, v16.4s, v22.4s
    add v13.4s, v20.4s, v27.4s
    sub v11.4s, v20.4s, v27.4s
    str q21, [x0, #512]
    add v29.4s, v24.4s, v19.4s
    str q26, [x0, #576]
    sub v23.4s, v24.4s, v19.4s
    str q13, [x0, #640]
    add v25.4s, v31.4s, v28.4s
    str q11, [x0, #704]
    sub v9.4s, v31.4s, v28.4s
    str q29, [x0, #768]
    str q23, [x0, #832]
    str q25, [x0, #896]
    str q9, [x0, #960]
    add x0, x0, #16
    add x1, x1, #16
    subs w3, w3, #1
    b.ne 1b
    sub x0, x0, #64
    mov w3, #4
1:
    mov x4, x0
    ldr q1, [x2, #0]
    ldr q2, [x0, #32]
    ldr q3, [x0, #0]
    ldr q4, [x0, #48]
    ldr q5, [x0, #16]
    ldr q6, [x2, #16]
    ldr q7, [x2, #32]
    ldr q8, [x2, #48]
    ldr q9, [x2, #64]
    ldr q10, [x2, #80]
    sqrdmulh v11.4s, v4.4s, v1.s[1]
    mul v12.4s, v4.4s, v1.s[0]
    sqrdmulh v13.4s, v2.4s, v1.s[1]
    mul v14.4s, v2.4s, v1.s[0]
    ldr q15, [x2, #96]
    ldr q16, [x2, #112]
    mla v12.4s, v11.4s, v0.4s
    mla v14.4s, v13.4s, v0.4s
    add v17.4s, v5.4s, v12.4s
    sub v18.4s, v5.4s, v12.4s
    add v19.4s, v3.4s, v14.4s
    sub v20.4s, v3.4s, v14.4s
    ldr q21, [x0, #96]
    sqrdmulh v22.4s, v17.4s, v1.s[3]
    mul v23.4s, v17.4s, v1.s[2]
    sqrdmulh v4.4s, v18.4s, v6.s[1]
    ldr q2, [x0, #64]
    mul v11.4s, v18.4s, v6.s[0]
    sqrdmulh v13.4s, v21.4s, v6.s[3]
    ldr q5, [x0, #112]
    mul v12.4s, v21.4s, v6.s[2]
    mla v23.4s, v22.4s, v0.4s
    sqrdmulh v3.4s, v5.4s, v6.s[3]
    ldr q14, [x0, #80]
    mul v17.4s, v5.4s, v6.s[2]
    mla v11.4s, v4.4s, v0.4s
    ldr q1, [x2, #128]
    mla v12.4s, v13.4s, v0.4s
    mla v17.4s, v3.4s, v0.4s
    add v18.4s, v19.4s, v23.4s
    sub v21.4s, v19.4s, v23.4s
    add v22.4s, v20.4s, v11.4s
    sub v5.4s, v20.4s, v11.4s
    add v6.4s, v2.4s, v12.4s
    sub v4.4s, v2.4s, v12.4s
    trn2 v13.4s, v18.4s, v21.4s
    add v3.4s, v14.4s, v17.4s
    sub v19.4s, v14.4s, v17.4s
    trn2 v23.4s, v22.4s, v5.4s
    trn1 v20.4s, v18.4s, v21.4s
    trn1 v11.4s, v22.4s, v5.4s
    sqrdmulh v2.4s, v3.4s, v1.s[1]
    mul v12.4s, v3.4s, v1.s[0]
    sqrdmulh v14.4s, v19.4s, v1.s[3]
    mul v17.4s, v19.4s, v1.s[2]
    ldr q18, [x2, #144]
    ldr q21, [x2, #160]
    trn2 v22.2d, v13.2d, v23.2d
    mla v12.4s, v2.4s, v0.4s
    trn2 v5.2d, v20.2d, v11.2d
    mla v17.4s, v14.4s, v0.4s
    trn1 v3.2d, v13.2d, v23.2d
    trn1 v19.2d, v20.2d, v11.2d
    sqrdmulh v1.4s, v22.4s, v8.4s
    mul v2.4s, v22.4s, v7.4s
    sqrdmulh v14.4s, v5.4s, v8.4s
    mul v13.4s, v5.4s, v7.4s
    ldr q23, [x2, #176]
    ldr q20, [x2, #192]
    add v11.4s, v6.4s, v12.4s
    sub v22.4s, v6.4s, v12.4s
    add v8.4s, v4.4s, v17.4s
    sub v5.4s, v4.4s, v17.4s
    mla v2.4s, v1.4s, v0.4s
    ldr q7, [x2, #208]
    ldr q6, [x2, #224]
    trn2 v12.4s, v11.4s, v22.4s
    trn1 v4.4s, v11.4s, v22.4s
    trn2 v17.4s, v8.4s, v5.4s
    trn1 v1.4s, v8.4s, v5.4s
    mla v13.4s, v14.4s, v0.4s
    trn2 v11.2d, v12.2d, v17.2d
    ldr q22, [x2, #240]
    ldr q8, [x0, #160]
    add v5.4s, v3.4s, v2.4s
    sub v14.4s, v3.4s, v2.4s
    trn2 v3.2d, v4.2d, v1.2d
    trn1 v2.2d, v12.2d, v17.2d
    ldr q12, [x0, #128]
    add v17.4s, v19.4s, v13.4s
    sqrdmulh v10.4s, v5.4s, v10.4s
    mul v5.4s, v5.4s, v9.4s
    ldr q9, [x0, #176]
    sqrdmulh v16.4s, v14.4s, v16.4s
    mul v14.4s, v14.4s, v15.4s
    ldr q15, [x0, #144]
    sub v19.4s, v19.4s, v13.4s
    sqrdmulh v13.4s, v9.4s, v22.s[1]
    mul v9.4s, v9.4s, v22.s[0]
    mla v5.4s, v10.4s, v0.4s
    sqrdmulh v10.4s, v8.4s, v22.s[1]
    mul v8.4s, v8.4s, v22.s[0]
    mla v14.4s, v16.4s, v0.4s
    ldr q16, [x2, #256]
    mla v9.4s, v13.4s, v0.4s
    sqrdmulh v13.4s, v11.4s, v21.4s
    mul v11.4s, v11.4s, v18.4s
    mla v8.4s, v10.4s, v0.4s
    sqrdmulh v10.4s, v3.4s, v21.4s
    mul v21.4s, v3.4s, v18.4s
    trn1 v3.2d, v4.2d, v1.2d
    add v24.4s, v17.4s, v5.4s
    mla v11.4s, v13.4s, v0.4s
    sub v25.4s, v17.4s, v5.4s
    add v26.4s, v19.4s, v14.4s
    mla v21.4s, v10.4s, v0.4s
    ldr q18, [x2, #272]
    ldr q4, [x2, #288]
    add v1.4s, v15.4s, v9.4s
    sub v13.4s, v15.4s, v9.4s
    add v17.4s, v12.4s, v8.4s
    sub v5.4s, v12.4s, v8.4s
    sub v27.4s, v19.4s, v14.4s
    sqrdmulh v10.4s, v1.4s, v22.s[3]
    mul v15.4s, v1.4s, v22.s[2]
    sqrdmulh v9.4s, v13.4s, v16.s[1]
    mul v12.4s, v13.4s, v16.s[0]
    add v8.4s, v2.4s, v11.4s
    sub v19.4s, v2.4s, v11.4s
    add v14.4s, v3.4s, v21.4s
    mla v15.4s, v10.4s, v0.4s
    sub v1.4s, v3.4s, v21.4s
    mla v12.4s, v9.4s, v0.4s
    sqrdmulh v22.4s, v8.4s, v20.4s
    mul v13.4s, v8.4s, v23.4s
    sqrdmulh v2.4s, v19.4s, v6.4s
    mul v11.4s, v19.4s, v7.4s
    st4 {v24.4s - v27.4s}, [x4], #64
    ldr q10, [x2, #304]
    ldr q3, [x2, #320]
    ldr q21, [x2, #336]
    ldr q9, [x2, #352]
    add v20.4s, v17.4s, v15.4s
    ldr q8, [x0, #224]
    sub v23.4s, v17.4s, v15.4s
    add v6.4s, v5.4s, v12.4s
    sub v19.4s, v5.4s, v12.4s
    ldr q7, [x0, #192]
    sqrdmulh v17.4s, v8.4s, v16.s[3]
    mul v15.4s, v8.4s, v16.s[2]
    ldr q5, [x0, #240]
    trn2 v12.4s, v20.4s, v23.4s
    trn2 v8.4s, v6.4s, v19.4s
    trn1 v20.4s, v20.4s, v23.4s
    sqrdmulh v23.4s, v5.4s, v16.s[3]
    mul v5.4s, v5.4s, v16.s[2]
    ldr q16, [x0, #208]
    mla v15.4s, v17.4s, v0.4s
    ldr q17, [x2, #368]
    trn1 v6.4s, v6.4s, v19.4s
    trn2 v19.2d, v12.2d, v8.2d
    mla v5.4s, v23.4s, v0.4s
    trn1 v23.2d, v12.2d, v8.2d
    mla v13.4s, v22.4s, v0.4s
    mla v11.4s, v2.4s, v0.4s
    trn2 v12.2d, v20.2d, v6.2d
    sqrdmulh v8.4s, v19.4s, v4.4s
    mul v22.4s, v19.4s, v18.4s
    trn1 v2.2d, v20.2d, v6.2d
    add v19.4s, v7.4s, v15.4s
    sub v20.4s, v7.4s, v15.4s
    sqrdmulh v6.4s, v12.4s, v4.4s
    mul v7.4s, v12.4s, v18.4s
    add v15.4s, v16.4s, v5.4s
    sub v4.4s, v16.4s, v5.4s
    mla v22.4s, v8.4s, v0.4s
    add v28.4s, v14.4s, v13.4s
    sub v29.4s, v14.4s, v13.4s
    ldr q12, [x2, #384]
    sqrdmulh v18.4s, v15.4s, v17.s[1]
    mul v16.4s, v15.4s, v17.s[0]
    sqrdmulh v5.4s, v4.4s, v17.s[3]
    mul v8.4s, v4.4s, v17.s[2]
    ldr q14, [x2, #400]
    mla v7.4s, v6.4s, v0.4s
    add v30.4s, v1.4s, v11.4s
    mla v16.4s, v18.4s, v0.4s
    add v13.4s, v23.4s, v22.4s
    mla v8.4s, v5.4s, v0.4s
    sub v15.4s, v23.4s, v22.4s
    sub v31.4s, v1.4s, v11.4s
    sqrdmulh v4.4s, v13.4s, v3.4s
    mul v17.4s, v13.4s, v10.4s
    sqrdmulh v6.4s, v15.4s, v9.4s
    mul v18.4s, v15.4s, v21.4s
    add v5.4s, v2.4s, v7.4s
    add v23.4s, v19.4s, v16.4s
    sub v22.4s, v19.4s, v16.4s
    add v1.4s, v20.4s, v8.4s
    sub v11.4s, v20.4s, v8.4s
    mla v17.4s, v4.4s, v0.4s
    mla v18.4s, v6.4s, v0.4s
    sub v3.4s, v2.4s, v7.4s
    trn2 v13.4s, v23.4s, v22.4s
    trn1 v10.4s, v23.4s, v22.4s
    trn2 v9.4s, v1.4s, v11.4s
    trn1 v15.4s, v1.4s, v11.4s
    st4 {v28.4s - v31.4s}, [x4], #64
    ldr q21, [x2, #416]
    ldr q19, [x2, #432]
    ldr q16, [x2, #448]
    trn2 v20.2d, v13.2d, v9.2d
    trn2 v8.2d, v10.2d, v15.2d
    trn1 v4.2d, v13.2d, v9.2d
    ldr q6, [x2, #464]
    trn1 v2.2d, v10.2d, v15.2d
    add v24.4s, v5.4s, v17.4s
    sqrdmulh v7.4s, v20.4s, v14.4s
    mul v23.4s, v20.4s, v12.4s
    sqrdmulh v22.4s, v8.4s, v14.4s
    mul v1.4s, v8.4s, v12.4s
    sub v25.4s, v5.4s, v17.4s
    add v26.4s, v3.4s, v18.4s
    sub v27.4s, v3.4s, v18.4s
    mla v23.4s, v7.4s, v0.4s
    mla v1.4s, v22.4s, v0.4s
    st4 {v24.4s - v27.4s}, [x4], #64
    add v11.4s, v4.4s, v23.4s
    sub v13.4s, v4.4s, v23.4s
    add v9.4s, v2.4s, v1.4s
    sub v10.4s, v2.4s, v1.4s
    sqrdmulh v15.4s, v11.4s, v19.4s
    mul v20.4s, v11.4s, v21.4s
    sqrdmulh v14.4s, v13.4s, v6.4s
    mul v8.4s, v13.4s, v16.4s
    mla v20.4s, v15.4s, v0.4s
    mla v8.4s, v14.4s, v0.4s
    add v28.4s, v9.4s, v20.4s
    sub v29.4s, v9.4s, v20.4s
    add v30.4s, v10.4s, v8.4s
    sub v31.4s, v10.4s, v8.4s
    st4 {v28.4s - v31.4s}, [x4], #64
    add x2, x2, #480
    add x0, x0, #256
    subs w3, w3, #1
    b.ne 1b
    sub x0, x0, #1024
    ldp d8, d9, [sp, #0]
    ldp d10, d11, [sp, #16]
    ldp d12, d13, [sp, #32]
    ldp d14, d15, [sp, #48]
    add sp, sp, #64
    ret
end_function RING_KERNEL(ntt), RING_KERNEL(ntt_small)

constants
#ifdef RING_HAETAE
LOCAL(twiddles):
    .word 28837, 959914838, 16153, 537694780, 17287, 575442931, -19924, -663222361
    .word 4390, 146132612, 13268, 441660023, 22985, 765115739, 11883, 395556681
    .word 20201, 672443030, 24647, 820439748, 8719, 290234680, 22642, 753698088
    .word 5818, 193667321, 6128, 203986480, 12029, 400416673, 12029, 400416673
    .word 13297, 442625363, -25359, -844140527, -22628, -753232062, -19683, -655200047
    .word -12063, -6635, -24379, -19062, -401548451, -220863299, -811518668, -634528441
    .word 426, -21713, 9780, -15997, 14180522, -722773897, 325552836, -532501913
    .word 27092, 25397, -24976, 26974, 901827957, 845405456, -831391372, 897900019
    .word -30890, -1028254304, 20574, 684859309, -27065, 4869, 23656, 7610
    .word -900929192, 162077378, 787451726, 253318720, 28092, -14366, -27460, 30008
    .word 935115568, -478209820, -914077798, 998894631, -737, 30144, -31458, 27827
    .word -24532969, 1003421746, -1047161667, 926294351, 22664, 754430416, -15198, -505905112
    .word -27917, -929290236, -19435, -646944720, -32226, 8603, 8819, 3257
    .word -1072726552, 286373317, 293563441, 108417749, -12622, -22086, -13548, -12748
    .word -420156226, -735190176, -450980554, -424350465, 1732, -21646, 7052, -19002
    .word 57654142, -720543628, 234744233, -632531184, -21329, -709991455, 2569, 85515873
    .word -21107, 17596, 9834, -16090, -702601605, 585728803, 327350367, -535597661
    .word 9054, -1709, 7960, 3471, 301386030, -56888527, 264969384, 115541298
    .word 6087, 5499, 5266, -30949, 202621688, 183048573, 175292559, -1030218273
    .word 5420, 180418852, -13100, -436067704, 23428, 779862150, -18459, -614456011
    .word -22393, 28189, 10262, 4163, -745409473, 938344466, 341597464, 138576325
    .word -29263, 1512, -23048, 10179, -974095360, 50330868, -767212858, 338834592
    .word -27091, -9244, -22250, -2327, -901794669, -307710676, -740649345, -77460271
    .word -1660, -55257434, -774, -25764611, -29791, -27959, -11556, -30727
    .word -991671219, -930688316, -384671633, -1022828423, 32031, 2483, 4818, 22476
    .word 1066235468, 82653138, 160379710, 748172345, -19187, -7159, -24336, -21699
    .word -638689392, -238306007, -810087301, -722307871, 5119, 170399281, -19070, -634794742
    .word -12778, -425349093, 10859, 361470168, -13776, 12542, -18391, 20106
    .word -458570129, 417493217, -612192454, 669280707, -32208, -22992, 32007, 1889
    .word -1072127375, -765348752, 1065436565, 62880297, 11565, -20203, -1632, 24121
    .word 384971221, -672509605, -54325381, 802930465, 11865, 394957504, -25947, -863713642
    .word -28229, -14639, -5153, -23622, -939675971, -487297337, -171531059, -786319947
    .word 1381, -14205, 3537, -25357, 45970191, -472850514, 117738280, -844073952
    .word 19376, 27965, 1416, -29467, 644980751, 930888041, 47135257, -980886033
    .word 25463, 847602439, 10828, 360438252, 4116, 137011807, -10435, -347356221
    .word -15029, 7061, -1018, -2651, -500279506, 235043821, -33886788, -88245457
    .word 22202, 1139, 18137, 13428, 739051539, 37914589, 603737401, 446986040
    .word 12062, 8226, 9778, 16210, 401515164, 273823888, 325486260, 539592174
    .word 9941, 330912141, -27155, -903925077, -12472, 4911, 13883, -23607
    .word -415163084, 163475458, 462131903, -785820633, 12993, 15140, -24275, -4061
    .word 432505930, 503974430, -808056757, -135180988, -12363, -31804, 12388, -15962
    .word -411534735, -1058679180, 412366925, -531336847, -31049, -1033547034, 31423, 1045996600
    .word -4547, -151358767, 15914, 529739041, -31550, 19489, 25550, -17623
    .word -1050224127, 648742251, 850498461, -586627569, 8506, -15272, 18095, -19868
    .word 283144419, -508368395, 602339321, -661358255, 9096, 31587, 24371, 6437
    .word 302784110, 1051455768, 811252368, 214272352, -12565, -418258832, -31897, -1061774928
    .word -11948, 19457, 26852, -18415, -397720376, 647677047, 893838930, -612991356
    .word 2107, -28493, -26136, -1736, 70136996, -948463900, -870005001, -57787293
    .word -11687, -15073, 21547, 1056, -389032310, -501744160, 717248154, 35151717
    .word 6682, 222427817, -5600, -186410622, -11161, -371523026, -11497, -382707664
    .word 20661, 23702, 11384, -26249, 687755331, 788982956, 378946164, -873766501
    .word -15567, 17923, -23006, -21038, -518188240, 596613852, -765814779, -700304760
    .word -24125, 31908, 27670, 7446, -803063615, 1062141092, 921068196, 247859551
    .word -9574, -318695588, 30202, 1005352427, 22739, 14411, 30558, 17979
    .word 756926986, 479707762, 1017202817, 598477958, -21596, -18397, 6679, 20151
    .word -718879247, -612392179, 222327954, 670778649, -19863, -23890, 31018, 25796
    .word -661191817, -795241027, 1032515118, 858687213, 4097, 136379342, 26813, 892540714
    .word 18176, 605035617, 21886, 728532654, 7689, -3488, 12892, -21815
    .word 255948441, -116107187, 429143881, -726169234, 27818, 11109, 9864, -13918
    .word 925994763, 369792071, 328348995, -463296970, -31489, -21325, 10351, -17993
    .word -1048193583, -709858304, 344560061, -598943985, -29893, -995066555, -1735, -57754005
    .word 22963, 22599, -28411, 27093, 764383411, 752266721, -945734316, 901861245
    .word -14649, 8387, -23738, 25358, -487630213, 279183193, -790181310, 844107240
    .word -2089, -3318, 14737, -6209, -69537819, -110448293, 490559523, -206682777
#else
LOCAL(twiddles):
    .word -3572223, -915382907, 3765607, 964937599, -3201494, -820383522, -601683, -154181397
    .word 3542485, 907762539, -2883726, -738955404, 2682288, 687336873, 2129892, 545785280
    .word 3761513, 963888510, -3145678, -806080660, 3764867, 964747974, -1005239, -257592709
    .word -3201430, -820367122, 557458, 142848732, -1221177, -312926867, -1221177, -312926867
    .word -3370349, -863652652, 3602218, 923069133, 3182878, 815613168, -4063053, -1041158200
    .word 3073009, 1277625, -2635473, 3852015, 787459213, 327391679, -675340520, 987079667
    .word 1753, -2659525, 2660408, -59148, 449207, -681503850, 681730119, -15156688
    .word -1935420, -1455890, -1780227, 2772600, -495951789, -373072124, -456183549, 710479343
    .word 2740543, 702264730, -3586446, -919027554, 4183372, -3222807, -3121440, -274060
    .word 1071989969, -825844983, -799869667, -70227934, 1182243, 636927, -3956745, -3284915
    .word 302950022, 163212680, -1013916752, -841760171, 87208, -3965306, -2296397, -3716946
    .word 22347069, -1016110510, -588452222, -952468207, 2663378, 682491182, -3110818, -797147778
    .word 2101410, 538486762, -1674615, -429120452, 2508980, 2028118, 1937570, -3815725
    .word 642926661, 519705671, 496502727, -977780347, -27812, 1009365, -1979497, -3956944
    .word -7126831, 258649997, -507246529, -1013967746, 822541, -2454145, 1596822, -3759465
    .word 210776307, -628875181, 409185979, -963363710, 3704823, 949361686, 1159875, 297218217
    .word 2811291, -2983781, -1109516, 4158088, 720393920, -764594519, -284313712, 1065510939
    .word -1685153, 2678278, -3551006, -250446, -431820817, 686309310, -909946047, -64176841
    .word -3410568, -3768948, 635956, -2455377, -873958779, -965793731, 162963861, -629190881
    .word -3524442, -903139016, 394148, 101000509, 928749, 237992130, -434125, -111244624
    .word 1528066, 482649, 1148858, -2962264, 391567239, 123678909, 294395108, -759080783
    .word -4146264, 2192938, 2387513, -268456, -1062481036, 561940831, 611800717, -68791907
    .word -1772588, -1727088, -3611750, -3180456, -454226054, -442566669, -925511710, -814992530
    .word 1095468, 280713909, -3506380, -898510625, -565603, 169688, 2462444, -3334383
    .word -144935890, 43482586, 631001801, -854436357, 3747250, 1239911, 3195676, 1254190
    .word 960233614, 317727459, 818892658, 321386456, 2296099, -3838479, 2642980, -12417
    .word 588375860, -983611064, 677264190, -3181859, 676590, 173376332, 2071829, 530906624
    .word -4018989, -1029866791, -1335936, -342333886, -4166425, -3488383, 1987814, -3197248
    .word -1067647297, -893898890, 509377762, -819295484, 2998219, -89301, -1354892, -1310261
    .word 768294260, -22883400, -347191365, -335754661, 141835, 2513018, 613238, -2218467
    .word 36345249, 643961400, 157142369, -568482643, 3241972, 830756018, 2156050, 552488273
    .word 1736313, 235407, -3250154, 3258457, 444930577, 60323094, -832852657, 834980303
    .word -458740, 4040196, 2039144, -818761, -117552223, 1035301089, 522531086, -209807681
    .word -1921994, -3472069, -1879878, -2178965, -492511373, -889718424, -481719139, -558360247
    .word -3227876, -827143915, 3415069, 875112161, 1759347, 450833045, 1714295, 439288460
    .word -2579253, 1787943, -2391089, -2254727, -660934133, 458160776, -612717067, -577774276
    .word -1623354, -2374402, 586241, 527981, -415984810, -608441020, 150224382, 135295244
    .word 2105286, -2033807, -1179613, -2743411, 539479988, -521163479, -302276083, -702999655
    .word -817536, -209493775, -3574466, -915957677, 3482206, -4182915, -1300016, -2362063
    .word 892316032, -1071872863, -333129378, -605279149, -1476985, 2491325, 507927, -724804
    .word -378477722, 638402564, 130156402, -185731180, 1994046, -1393159, -1187885, -1834526
    .word 510974714, -356997292, -304395785, -470097680, 2453983, 628833668, 3756790, 962678241
    .word -1935799, -496048908, 1460718, 374309300, -1317678, 2461387, 3035980, 621164
    .word -337655269, 630730945, 777970524, 159173408, -3033742, 2647994, -2612853, 749577
    .word -777397036, 678549029, -669544140, 192079267, -338420, 3009748, 4148469, -4022750
    .word -86720197, 771248568, 1063046068, -1030830548, -1716988, -439978542, -3950053, -1012201926
    .word 3901472, -1226661, 2925816, 3374250, 999753034, -314332144, 749740976, 864652284
    .word 3980599, -1615530, 1665318, 1163598, 1020029345, -413979908, 426738094, 298172236
    .word 2569011, 1723229, 2028038, -3369273, 658309618, 441577800, 519685171, -863376927
    .word -642628, -164673562, -2897314, -742437332, 3192354, 818041395, -3585098, -918682129
    .word 1356448, -2775755, 2683270, -2778788, 347590090, -711287812, 687588511, -712065019
    .word 3994671, -1370517, 3363542, 545376, 1023635298, -351195274, 861908357, 139752717
    .word -11879, 3020393, 214880, -770441, -3043996, 773976352, 55063046, -197425671
    .word 556856, 142694469, 3870317, 991769559, -3467665, 2312838, -653275, -459163
    .word -888589898, 592665232, -167401858, -117660617, 3105558, 508145, 860144, 140244
    .word 795799901, 130212265, 220412084, 35937555, -1103344, -553718, 3430436, -1514152
    .word -282732136, -141890356, 879049958, -388001774, 2815639, 721508096, 2917338, 747568486
    .word 1853806, 475038184, 2283733, 585207070, 348812, -327848, 1011223, -2354215
    .word 89383150, -84011120, 259126110, -603268097, -2185084, 2358373, -3014420, 2926054
    .word -559928242, 604333585, -772445769, 749801963, 3123762, -2193087, -1716814, -392707
    .word 800464680, -561979013, -439933955, -100631253, 3345963, 857403734, 1858416, 476219497
    .word -3818627, -1922253, -2236726, 1744507, -978523985, -492577742, -573161516, 447030292
    .word -303005, -3974485, 1900052, 1054478, -77645096, -1018462631, 486888731, 270210213
    .word 3531229, -3773731, -781875, -731434, 904878186, -967019376, -200355636, -187430119
#endif
#endif
