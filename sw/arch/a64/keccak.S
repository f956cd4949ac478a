/* Generated from sim/spicule/generate/neon/keccak.py. Do not edit. */
#include "arch/a64/function.inc"

function spicule_keccak_permute
    sub sp, sp, #128
    stp x19, x20, [sp, #32]
    stp x21, x22, [sp, #48]
    stp x23, x24, [sp, #64]
    stp x25, x26, [sp, #80]
    stp x27, x28, [sp, #96]
    stp x29, x30, [sp, #112]
    str x0, [sp, #16]
    ldr x1, [x0, #0]
    ldr x2, [x0, #8]
    ldr x3, [x0, #16]
    ldr x4, [x0, #24]
    ldr x5, [x0, #32]
    ldr x6, [x0, #40]
    ldr x7, [x0, #48]
    ldr x8, [x0, #56]
    ldr x9, [x0, #64]
    ldr x10, [x0, #72]
    ldr x11, [x0, #80]
    ldr x12, [x0, #88]
    ldr x13, [x0, #96]
    ldr x14, [x0, #104]
    ldr x15, [x0, #112]
    ldr x16, [x0, #120]
    ldr x17, [x0, #128]
    ldr x19, [x0, #136]
    ldr x20, [x0, #144]
    ldr x21, [x0, #152]
    ldr x22, [x0, #160]
    ldr x23, [x0, #168]
    ldr x24, [x0, #176]
    ldr x25, [x0, #184]
    ldr x26, [x0, #192]
    eor x27, x1, x6
    str x1, [sp, #0]
    eor x28, x2, x7
    str x2, [sp, #8]
    eor x30, x3, x8
    eor x0, x4, x9
    eor x1, x5, x10
    eor x2, x27, x11
    eor x27, x28, x12
    eor x28, x30, x13
    eor x30, x0, x14
    eor x0, x1, x15
    eor x1, x2, x16
    eor x2, x27, x17
    eor x27, x28, x19
    eor x28, x30, x20
    eor x30, x0, x21
    eor x0, x1, x22
    eor x1, x2, x23
    eor x2, x27, x24
    eor x27, x28, x25
    eor x28, x30, x26
    eor x30, x1, x27, ror #63
    eor x27, x27, x0, ror #63
    eor x0, x0, x2, ror #63
    eor x2, x2, x28, ror #63
    eor x28, x28, x1, ror #63
    eor x1, x3, x30
    eor x3, x8, x30
    eor x8, x13, x30
    eor x13, x19, x30
    eor x19, x24, x30
    ldr x24, [sp, #8]
    eor x30, x5, x27
    eor x5, x10, x27
    eor x10, x15, x27
    eor x15, x21, x27
    eor x21, x26, x27
    eor x26, x24, x0
    eor x27, x7, x0
    eor x24, x12, x0
    eor x7, x17, x0
    eor x12, x23, x0
    ldr x17, [sp, #0]
    eor x23, x4, x2
    eor x0, x9, x2
    eor x4, x14, x2
    eor x9, x20, x2
    eor x14, x25, x2
    eor x20, x17, x28
    eor x25, x6, x28
    eor x2, x11, x28
    eor x17, x16, x28
    eor x6, x22, x28
    bic x11, x8, x27, ror #63
    bic x16, x20, x21, ror #50
    bic x22, x27, x20, ror #44
    bic x28, x9, x8, ror #42
    eor x20, x20, x11, ror #21
    bic x11, x21, x9, ror #57
    eor x9, x9, x16, ror #21
    eor x16, x21, x22, ror #34
    eor x21, x27, x28, ror #23
    eor x22, x8, x11, ror #29
    bic x27, x2, x5, ror #47
    bic x28, x23, x19, ror #31
    bic x8, x5, x23, ror #56
    bic x11, x7, x2, ror #42
    eor x23, x23, x27, ror #25
    bic x27, x19, x7, ror #16
    eor x7, x7, x28, ror #17
    eor x28, x19, x8, ror #41
    eor x19, x5, x11, ror #39
    eor x8, x2, x27, ror #6
    bic x5, x4, x3, ror #19
    bic x11, x26, x6, ror #47
    bic x2, x3, x26, ror #5
    bic x27, x15, x4, ror #47
    eor x26, x26, x5, ror #40
    bic x5, x6, x15, ror #10
    eor x15, x15, x11, ror #7
    eor x11, x6, x2, ror #12
    eor x6, x3, x27, ror #62
    eor x2, x4, x5, ror #7
    bic x3, x24, x25, ror #38
    bic x27, x30, x14, ror #35
    bic x4, x25, x30, ror #9
    bic x5, x13, x24, ror #5
    eor x30, x30, x3, ror #17
    bic x3, x14, x13, ror #41
    eor x13, x13, x27, ror #52
    eor x27, x14, x4, ror #20
    eor x14, x25, x5, ror #21
    eor x4, x24, x3, ror #18
    bic x25, x10, x0, ror #48
    bic x5, x1, x12, ror #60
    bic x24, x0, x1, ror #57
    bic x3, x17, x10, ror #2
    eor x1, x1, x25, ror #23
    bic x25, x12, x17, ror #25
    eor x17, x17, x5, ror #43
    eor x5, x12, x24, ror #11
    eor x12, x0, x3, ror #14
    eor x24, x10, x25, ror #37
    ldr x0, LOCAL(round_constants) + 0
    eor x3, x20, x0
    eor x10, x3, x23, ror #36
    str x3, [sp, #0]
    eor x25, x21, x19, ror #24
    str x21, [sp, #8]
    eor x20, x22, x8, ror #40
    eor x0, x9, x7, ror #40
    eor x3, x16, x28, ror #17
    eor x21, x10, x26, ror #63
    eor x10, x25, x6, ror #38
    eor x25, x20, x2, ror #18
    eor x20, x0, x15, ror #13
    eor x0, x3, x11, ror #60
    eor x3, x21, x30, ror #37
    eor x21, x10, x14, ror #8
    eor x10, x25, x4, ror #33
    eor x25, x20, x13, ror #6
    eor x20, x0, x27, ror #22
    eor x0, x3, x1, ror #2
    eor x3, x21, x12, ror #53
    eor x21, x10, x24, ror #4
    eor x10, x25, x17, ror #44
    eor x25, x20, x5, ror #12
    eor x20, x3, x10, ror #22
    eor x10, x10, x0, ror #20
    eor x0, x0, x21, ror #20
    eor x21, x21, x25, ror #28
    eor x25, x25, x3, ror #33
    eor x3, x22, x20, ror #63
    eor x22, x8, x20, ror #23
    eor x8, x2, x20, ror #45
    eor x2, x4, x20, ror #30
    eor x4, x24, x20, ror #59
    ldr x24, [sp, #8]
    eor x20, x16, x10, ror #57
    eor x16, x28, x10, ror #40
    eor x28, x11, x10, ror #61
    eor x11, x27, x10, ror #35
    eor x27, x5, x10, ror #45
    eor x5, x24, x0, ror #44
    eor x10, x19, x0, ror #20
    eor x24, x6, x0, ror #6
    eor x19, x14, x0, ror #36
    eor x6, x12, x0, ror #55
    ldr x14, [sp, #0]
    eor x12, x9, x21, ror #42
    eor x0, x7, x21, ror #2
    eor x9, x15, x21, ror #29
    eor x7, x13, x21, ror #36
    eor x15, x17, x21, ror #62
    eor x13, x14, x25, ror #50
    eor x17, x23, x25, ror #14
    eor x21, x26, x25, ror #51
    eor x14, x30, x25, ror #13
    eor x23, x1, x25, ror #48
    bic x26, x8, x10, ror #4
    bic x30, x13, x27, ror #48
    bic x1, x10, x13
    bic x25, x7, x8, ror #32
    eor x13, x13, x26, ror #60
    bic x26, x27, x7, ror #44
    eor x7, x7, x30, ror #36
    eor x30, x27, x1, ror #16
    eor x27, x10, x25, ror #28
    eor x1, x8, x26, ror #52
    bic x10, x21, x16, ror #51
    bic x25, x12, x4, ror #13
    bic x8, x16, x12, ror #32
    bic x26, x19, x21, ror #13
    eor x12, x12, x10, ror #45
    bic x10, x4, x19, ror #19
    eor x19, x19, x25, ror #32
    eor x25, x4, x8, ror #19
    eor x4, x16, x26
    eor x8, x21, x10, ror #32
    bic x16, x9, x22, ror #24
    bic x26, x5, x23, ror #29
    bic x21, x22, x5, ror #28
    bic x10, x11, x9, ror #31
    eor x5, x5, x16, ror #12
    bic x16, x23, x11, ror #16
    eor x11, x11, x26, ror #19
    eor x26, x23, x21, ror #7
    eor x23, x22, x10, ror #9
    eor x21, x9, x16, ror #17
    bic x22, x24, x17, ror #16
    bic x10, x20, x15, ror #8
    bic x9, x17, x20, ror #23
    bic x16, x2, x24, ror #9
    eor x20, x20, x22, ror #25
    bic x22, x15, x2, ror #8
    eor x2, x2, x10, ror #48
    eor x10, x15, x9, ror #33
    eor x15, x17, x16, ror #39
    eor x9, x24, x22, ror #47
    bic x17, x28, x0, ror #21
    bic x16, x3, x6, ror #48
    bic x24, x0, x3, ror #59
    bic x22, x14, x28, ror #11
    eor x3, x3, x17, ror #48
    bic x17, x6, x14, ror #53
    eor x14, x14, x16, ror #27
    eor x16, x6, x24, ror #21
    eor x6, x0, x22, ror #32
    eor x24, x28, x17
    ldr x0, LOCAL(round_constants) + 8
    eor x22, x13, x0
    eor x28, x22, x12, ror #15
    str x22, [sp, #0]
    eor x17, x27, x4, ror #47
    str x27, [sp, #8]
    eor x13, x1, x8
    eor x0, x7, x19, ror #19
    eor x22, x30, x25, ror #44
    eor x27, x28, x5, ror #19
    eor x28, x17, x23, ror #55
    eor x17, x13, x21, ror #35
    eor x13, x0, x11, ror #36
    eor x0, x22, x26
    eor x22, x27, x20, ror #23
    eor x27, x28, x15
    eor x28, x17, x9, ror #52
    eor x17, x13, x2, ror #11
    eor x13, x0, x10, ror #47
    eor x0, x22, x3, ror #23
    eor x22, x27, x6, ror #28
    eor x27, x28, x24, ror #11
    eor x28, x17, x14, ror #32
    eor x17, x13, x16, ror #23
    eor x13, x22, x28, ror #27
    eor x28, x28, x0, ror #35
    eor x0, x0, x27, ror #59
    eor x27, x27, x17, ror #51
    eor x17, x17, x22, ror #15
    eor x22, x1, x13, ror #4
    eor x1, x8, x13, ror #4
    eor x8, x21, x13, ror #33
    eor x21, x9, x13, ror #16
    eor x9, x24, x13, ror #57
    ldr x24, [sp, #8]
    eor x13, x30, x28, ror #44
    eor x30, x25, x28
    eor x25, x26, x28, ror #44
    eor x26, x10, x28, ror #61
    eor x10, x16, x28, ror #21
    eor x16, x24, x0
    eor x28, x4, x0, ror #17
    eor x24, x23, x0, ror #9
    eor x4, x15, x0
    eor x23, x6, x0, ror #36
    ldr x15, [sp, #0]
    eor x6, x7, x27, ror #32
    eor x0, x19, x27, ror #13
    eor x7, x11, x27, ror #60
    eor x19, x2, x27, ror #21
    eor x11, x14, x27
    eor x2, x15, x17, ror #48
    eor x14, x12, x17, ror #33
    eor x27, x5, x17, ror #29
    eor x15, x20, x17, ror #25
    eor x12, x3, x17, ror #25
    bic x5, x8, x28, ror #15
    bic x20, x2, x10, ror #57
    bic x3, x28, x2, ror #61
    bic x17, x19, x8, ror #34
    eor x2, x2, x5, ror #52
    bic x5, x10, x19, ror #25
    eor x19, x19, x20, ror #46
    eor x20, x10, x3, ror #10
    eor x10, x28, x17, ror #15
    eor x3, x8, x5, ror #5
    bic x28, x27, x30, ror #56
    bic x17, x6, x9, ror #10
    bic x8, x30, x6, ror #56
    bic x5, x4, x27, ror #61
    eor x6, x6, x28, ror #16
    bic x28, x9, x4, ror #9
    eor x4, x4, x17, ror #45
    eor x17, x9, x8, ror #62
    eor x9, x30, x5, ror #11
    eor x8, x27, x28, ror #58
    bic x30, x7, x1, ror #15
    bic x5, x16, x12, ror #6
    bic x27, x1, x16, ror #9
    bic x28, x26, x7, ror #16
    eor x16, x16, x30, ror #40
    bic x30, x12, x26, ror #18
    eor x26, x26, x5, ror #40
    eor x5, x12, x27, ror #49
    eor x12, x1, x28, ror #33
    eor x27, x7, x30, ror #30
    bic x1, x24, x14, ror #62
    bic x28, x13, x11, ror #47
    bic x7, x14, x13, ror #42
    bic x30, x21, x24, ror #12
    eor x13, x13, x1, ror #24
    bic x1, x11, x21, ror #29
    eor x21, x21, x28, ror #52
    eor x28, x11, x7, ror #39
    eor x11, x14, x30, ror #54
    eor x7, x24, x1, ror #23
    bic x14, x25, x0, ror #47
    bic x30, x22, x23, ror #28
    bic x24, x0, x22, ror #6
    bic x1, x15, x25, ror #27
    eor x22, x22, x14, ror #11
    bic x14, x23, x15, ror #20
    eor x15, x15, x30, ror #16
    eor x30, x23, x24, ror #30
    eor x23, x0, x1, ror #54
    eor x24, x25, x14, ror #17
    ldr x0, LOCAL(round_constants) + 16
    eor x1, x2, x0
    eor x25, x1, x6
    str x1, [sp, #0]
    eor x14, x10, x9, ror #5
    str x10, [sp, #8]
    eor x2, x3, x8, ror #28
    eor x0, x19, x4, ror #1
    eor x1, x20, x17, ror #17
    eor x10, x25, x16, ror #63
    eor x25, x14, x12, ror #51
    eor x14, x2, x27, ror #51
    eor x2, x0, x26, ror #5
    eor x0, x1, x5, ror #12
    eor x1, x10, x13, ror #21
    eor x10, x25, x11, ror #40
    eor x25, x14, x7, ror #57
    eor x14, x2, x21, ror #15
    eor x2, x0, x28, ror #11
    eor x0, x1, x22, ror #62
    eor x1, x10, x23, ror #53
    eor x10, x25, x24, ror #21
    eor x25, x14, x15, ror #28
    eor x14, x2, x30, ror #33
    eor x2, x1, x25, ror #14
    eor x25, x25, x0, ror #45
    eor x0, x0, x10, ror #51
    eor x10, x10, x14, ror #4
    eor x14, x14, x1, ror #9
    eor x1, x3, x2, ror #15
    eor x3, x8, x2, ror #51
    eor x8, x27, x2, ror #28
    eor x27, x7, x2, ror #22
    eor x7, x24, x2, ror #58
    ldr x24, [sp, #8]
    eor x2, x20, x25, ror #25
    eor x20, x17, x25, ror #8
    eor x17, x5, x25, ror #13
    eor x5, x28, x25, ror #14
    eor x28, x30, x25, ror #56
    eor x30, x24, x0, ror #61
    eor x25, x9, x0, ror #56
    eor x24, x12, x0, ror #10
    eor x9, x11, x0, ror #21
    eor x12, x23, x0, ror #8
    ldr x11, [sp, #0]
    eor x23, x19, x10, ror #34
    eor x0, x4, x10, ror #33
    eor x19, x26, x10, ror #29
    eor x4, x21, x10, ror #19
    eor x26, x15, x10, ror #6
    eor x21, x11, x14, ror #57
    eor x15, x6, x14, ror #57
    eor x10, x16, x14, ror #58
    eor x11, x13, x14, ror #36
    eor x6, x22, x14, ror #59
    bic x16, x8, x25, ror #32
    bic x13, x21, x28, ror #12
    bic x22, x25, x21, ror #36
    bic x14, x4, x8, ror #48
    eor x21, x21, x16, ror #60
    bic x16, x28, x4
    eor x4, x4, x13, ror #52
    eor x13, x28, x22, ror #16
    eor x28, x25, x14, ror #48
    eor x22, x8, x16, ror #16
    bic x25, x10, x20, ror #58
    bic x14, x23, x7, ror #22
    bic x8, x20, x23
    bic x16, x9, x10, ror #62
    eor x23, x23, x25, ror #6
    bic x25, x7, x9, ror #50
    eor x9, x9, x14, ror #56
    eor x14, x7, x8, ror #42
    eor x7, x20, x16, ror #8
    eor x8, x10, x25, ror #16
    bic x20, x19, x3, ror #12
    bic x16, x30, x6, ror #42
    bic x10, x3, x30, ror #56
    bic x25, x5, x19, ror #2
    eor x30, x30, x20, ror #60
    bic x20, x6, x5, ror #16
    eor x5, x5, x16, ror #6
    eor x16, x6, x10, ror #30
    eor x6, x3, x25, ror #50
    eor x10, x19, x20, ror #46
    bic x3, x24, x15, ror #48
    bic x25, x2, x26, ror #24
    bic x19, x15, x2, ror #2
    bic x20, x27, x24, ror #14
    eor x2, x2, x3, ror #14
    bic x3, x26, x27, ror #40
    eor x27, x27, x25
    eor x25, x26, x19, ror #38
    eor x26, x15, x20, ror #2
    eor x19, x24, x3, ror #10
    bic x15, x17, x0, ror #62
    bic x20, x1, x12
    bic x24, x0, x1, ror #26
    bic x3, x11, x17, ror #50
    eor x1, x1, x15, ror #40
    bic x15, x12, x11, ror #54
    eor x11, x11, x20, ror #10
    eor x20, x12, x24, ror #38
    eor x12, x0, x3, ror #16
    eor x24, x17, x15, ror #24
    ldr x0, LOCAL(round_constants) + 24
    eor x3, x21, x0
    eor x17, x3, x23, ror #54
    str x3, [sp, #0]
    eor x15, x28, x7, ror #26
    str x28, [sp, #8]
    eor x21, x22, x8
    eor x0, x4, x9, ror #50
    eor x3, x13, x14
    eor x28, x17, x30, ror #2
    eor x17, x15, x6, ror #46
    eor x15, x21, x10, ror #2
    eor x21, x0, x5, ror #48
    eor x0, x3, x16, ror #32
    eor x3, x28, x2, ror #30
    eor x28, x17, x26
    eor x17, x15, x19, ror #48
    eor x15, x21, x27, ror #18
    eor x21, x0, x25, ror #42
    eor x0, x3, x1, ror #54
    eor x3, x28, x12
    eor x28, x17, x24, ror #34
    eor x17, x15, x11, ror #32
    eor x15, x21, x20, ror #42
    eor x21, x3, x17, ror #47
    eor x17, x17, x0, ror #51
    eor x0, x0, x28, ror #59
    eor x28, x28, x15, ror #15
    eor x15, x15, x3, ror #15
    eor x3, x22, x21, ror #32
    eor x22, x8, x21, ror #32
    eor x8, x10, x21, ror #30
    eor x10, x19, x21, ror #48
    eor x19, x24, x21, ror #62
    ldr x24, [sp, #8]
    eor x21, x13, x17
    eor x13, x14, x17
    eor x14, x16, x17, ror #32
    eor x16, x25, x17, ror #22
    eor x25, x20, x17, ror #22
    eor x20, x24, x0, ror #36
    eor x17, x7, x0, ror #10
    eor x24, x6, x0, ror #54
    eor x7, x26, x0, ror #36
    eor x6, x12, x0, ror #36
    ldr x26, [sp, #0]
    eor x12, x4, x28, ror #48
    eor x0, x9, x28, ror #62
    eor x4, x5, x28
    eor x9, x27, x28, ror #30
    eor x5, x11, x28, ror #16
    eor x27, x26, x15, ror #12
    eor x11, x23, x15, ror #22
    eor x28, x30, x15, ror #10
    eor x26, x2, x15, ror #46
    eor x23, x1, x15, ror #22
    bic x30, x8, x17, ror #55
    bic x2, x27, x25, ror #40
    bic x1, x17, x27, ror #54
    bic x15, x9, x8, ror #10
    eor x27, x27, x30, ror #19
    bic x30, x25, x9, ror #33
    eor x9, x9, x2, ror #55
    eor x2, x25, x1, ror #34
    eor x25, x17, x15, ror #63
    eor x1, x8, x30, ror #21
    bic x17, x28, x13, ror #57
    bic x15, x12, x19, ror #49
    bic x8, x13, x12, ror #56
    bic x30, x7, x28, ror #16
    eor x12, x12, x17, ror #15
    bic x17, x19, x7, ror #14
    eor x7, x7, x15, ror #1
    eor x15, x19, x8, ror #23
    eor x19, x13, x30, ror #55
    eor x8, x28, x17, ror #34
    bic x13, x4, x22, ror #19
    bic x30, x20, x23, ror #9
    bic x28, x22, x20, ror #37
    bic x17, x16, x4, ror #53
    eor x20, x20, x13, ror #8
    bic x13, x23, x16, ror #10
    eor x16, x16, x30, ror #45
    eor x30, x23, x28, ror #18
    eor x23, x22, x17, ror #56
    eor x28, x4, x13, ror #1
    bic x22, x24, x11, ror #18
    bic x17, x21, x5, ror #3
    bic x4, x11, x21, ror #31
    bic x13, x10, x24, ror #35
    eor x21, x21, x22, ror #15
    bic x22, x5, x10, ror #41
    eor x10, x10, x17, ror #20
    eor x17, x5, x4, ror #30
    eor x5, x11, x13, ror #11
    eor x4, x24, x22, ror #52
    bic x11, x14, x0, ror #2
    bic x13, x3, x6, ror #28
    bic x24, x0, x3, ror #55
    bic x22, x26, x14, ror #16
    eor x3, x3, x11, ror #7
    bic x11, x6, x26, ror #27
    eor x26, x26, x13, ror #9
    eor x13, x6, x24, ror #45
    eor x6, x0, x22, ror #46
    eor x24, x14, x11, ror #21
    ldr x0, LOCAL(round_constants) + 32
    eor x22, x27, x0
    eor x14, x22, x12, ror #48
    str x22, [sp, #0]
    eor x11, x25, x19, ror #46
    str x25, [sp, #8]
    eor x27, x1, x8, ror #44
    eor x0, x9, x7, ror #38
    eor x22, x2, x15, ror #57
    eor x25, x14, x20, ror #27
    eor x14, x11, x23, ror #44
    eor x11, x27, x28, ror #16
    eor x27, x0, x16, ror #37
    eor x0, x22, x30, ror #60
    eor x22, x25, x21, ror #49
    eor x25, x14, x5, ror #8
    eor x14, x11, x4, ror #45
    eor x11, x27, x10, ror #20
    eor x27, x0, x17, ror #12
    eor x0, x22, x3, ror #62
    eor x22, x25, x6, ror #61
    eor x25, x14, x24, ror #50
    eor x14, x11, x26, ror #44
    eor x11, x27, x13, ror #50
    eor x27, x22, x14, ror #62
    eor x14, x14, x0, ror #54
    eor x0, x0, x25, ror #18
    eor x25, x25, x11, ror #20
    eor x11, x11, x22, ror #33
    eor x22, x1, x27, ror #55
    eor x1, x8, x27, ror #11
    eor x8, x28, x27, ror #39
    eor x28, x4, x27, ror #10
    eor x4, x24, x27, ror #5
    ldr x24, [sp, #8]
    eor x27, x2, x14, ror #33
    eor x2, x15, x14, ror #40
    eor x15, x30, x14, ror #37
    eor x30, x17, x14, ror #21
    eor x17, x13, x14, ror #47
    eor x13, x24, x0, ror #54
    eor x14, x19, x0, ror #8
    eor x24, x23, x0, ror #10
    eor x19, x5, x0, ror #46
    eor x23, x6, x0, ror #57
    ldr x5, [sp, #0]
    eor x6, x9, x25, ror #10
    eor x0, x7, x25, ror #36
    eor x9, x16, x25, ror #37
    eor x7, x10, x25, ror #54
    eor x16, x26, x25, ror #30
    eor x10, x5, x11, ror #40
    eor x26, x12, x11, ror #56
    eor x25, x20, x11, ror #13
    eor x5, x21, x11, ror #55
    eor x12, x3, x11, ror #42
    bic x20, x8, x14, ror #20
    bic x21, x10, x17, ror #12
    bic x3, x14, x10, ror #52
    bic x11, x7, x8, ror #48
    eor x10, x10, x20, ror #56
    bic x20, x17, x7, ror #60
    eor x7, x7, x21, ror #56
    eor x21, x17, x3
    eor x17, x14, x11, ror #60
    eor x3, x8, x20, ror #20
    bic x14, x25, x2, ror #53
    bic x11, x6, x4, ror #27
    bic x8, x2, x6, ror #32
    bic x20, x19, x25, ror #51
    eor x6, x6, x14, ror #43
    bic x14, x4, x19, ror #29
    eor x19, x19, x11, ror #8
    eor x11, x4, x8, ror #5
    eor x4, x2, x20, ror #24
    eor x8, x25, x14, ror #48
    bic x2, x9, x1, ror #36
    bic x20, x13, x12, ror #35
    bic x25, x1, x13, ror #16
    bic x14, x30, x9, ror #41
    eor x13, x13, x2, ror #12
    bic x2, x12, x30
    eor x30, x30, x20, ror #29
    eor x20, x12, x25, ror #13
    eor x12, x1, x14, ror #51
    eor x25, x9, x2, ror #23
    bic x1, x24, x26, ror #32
    bic x14, x27, x16, ror #48
    bic x9, x26, x27, ror #1
    bic x2, x28, x24, ror #59
    eor x27, x27, x1, ror #31
    bic x1, x16, x28, ror #52
    eor x28, x28, x14, ror #28
    eor x14, x16, x9, ror #15
    eor x16, x26, x2, ror #37
    eor x9, x24, x1, ror #17
    bic x26, x15, x0, ror #59
    bic x2, x22, x23, ror #48
    bic x24, x0, x22, ror #29
    bic x1, x5, x15, ror #53
    eor x22, x22, x26, ror #40
    bic x26, x23, x5, ror #3
    eor x5, x5, x2, ror #13
    eor x2, x23, x24, ror #51
    eor x23, x0, x1, ror #16
    eor x24, x15, x26, ror #8
    ldr x0, LOCAL(round_constants) + 40
    eor x1, x10, x0
    eor x15, x1, x6, ror #45
    str x1, [sp, #0]
    eor x26, x17, x4, ror #1
    str x17, [sp, #8]
    eor x10, x3, x8, ror #32
    eor x0, x7, x19, ror #29
    eor x1, x21, x11, ror #60
    eor x17, x15, x13, ror #9
    eor x15, x26, x12, ror #45
    eor x26, x10, x25, ror #29
    eor x10, x0, x30, ror #36
    eor x0, x1, x20, ror #32
    eor x1, x17, x27, ror #13
    eor x17, x15, x16
    eor x15, x26, x9, ror #52
    eor x26, x10, x28, ror #41
    eor x10, x0, x14, ror #49
    eor x0, x1, x22, ror #21
    eor x1, x17, x23, ror #44
    eor x17, x15, x24, ror #5
    eor x15, x26, x5
    eor x26, x10, x2, ror #57
    eor x10, x1, x15, ror #59
    eor x15, x15, x0, ror #55
    eor x0, x0, x17, ror #55
    eor x17, x17, x26, ror #19
    eor x26, x26, x1, ror #63
    eor x1, x3, x10, ror #20
    eor x3, x8, x10, ror #52
    eor x8, x25, x10, ror #55
    eor x25, x9, x10, ror #32
    eor x9, x24, x10, ror #15
    ldr x24, [sp, #8]
    eor x10, x21, x15, ror #60
    eor x21, x11, x15
    eor x11, x20, x15, ror #28
    eor x20, x14, x15, ror #11
    eor x14, x2, x15, ror #3
    eor x2, x24, x0, ror #52
    eor x15, x4, x0, ror #51
    eor x24, x12, x0, ror #7
    eor x4, x16, x0, ror #52
    eor x12, x23, x0, ror #8
    ldr x16, [sp, #0]
    eor x23, x7, x17, ror #48
    eor x0, x19, x17, ror #19
    eor x7, x30, x17, ror #12
    eor x19, x28, x17, ror #7
    eor x30, x5, x17, ror #48
    eor x28, x16, x26, ror #12
    eor x5, x6, x26, ror #31
    eor x17, x13, x26, ror #3
    eor x16, x27, x26, ror #63
    eor x6, x22, x26, ror #55
    bic x13, x8, x15, ror #55
    bic x27, x28, x14, ror #55
    bic x22, x15, x28, ror #31
    bic x26, x19, x8, ror #14
    eor x28, x28, x13, ror #42
    bic x13, x14, x19, ror #37
    eor x19, x19, x27, ror #36
    eor x27, x14, x22, ror #42
    eor x14, x15, x26, ror #59
    eor x22, x8, x13, ror #13
    bic x15, x17, x21, ror #46
    bic x26, x23, x9, ror #20
    bic x8, x21, x23, ror #56
    bic x13, x4, x17, ror #39
    eor x23, x23, x15, ror #26
    bic x15, x9, x4, ror #31
    eor x4, x4, x26, ror #13
    eor x26, x9, x8, ror #52
    eor x9, x21, x13, ror #43
    eor x8, x17, x15, ror #58
    bic x21, x7, x3, ror #63
    bic x13, x2, x6, ror #56
    bic x17, x3, x2, ror #57
    bic x15, x20, x7, ror #30
    eor x2, x2, x21, ror #8
    bic x21, x6, x20, ror #50
    eor x20, x20, x13, ror #22
    eor x13, x6, x17, ror #15
    eor x6, x3, x15, ror #35
    eor x17, x7, x21, ror #48
    bic x3, x24, x5, ror #26
    bic x15, x10, x30, ror #31
    bic x7, x5, x10, ror #40
    bic x21, x25, x24, ror #18
    eor x10, x10, x3, ror #62
    bic x3, x30, x25, ror #13
    eor x25, x25, x15, ror #20
    eor x15, x30, x7, ror #57
    eor x30, x5, x21, ror #20
    eor x7, x24, x3, ror #33
    bic x5, x11, x0, ror #41
    bic x21, x1, x12, ror #60
    bic x24, x0, x1, ror #12
    bic x3, x16, x11, ror #33
    eor x1, x1, x5, ror #11
    bic x5, x12, x16, ror #46
    eor x16, x16, x21, ror #22
    eor x21, x12, x24, ror #56
    eor x12, x0, x3, ror #54
    eor x24, x11, x5, ror #49
    ldr x0, LOCAL(round_constants) + 48
    eor x3, x28, x0
    eor x11, x3, x23, ror #44
    str x3, [sp, #0]
    eor x5, x14, x9, ror #19
    str x14, [sp, #8]
    eor x28, x22, x8, ror #28
    eor x0, x19, x4, ror #3
    eor x3, x27, x26, ror #9
    eor x14, x11, x2, ror #11
    eor x11, x5, x6, ror #49
    eor x5, x28, x17, ror #41
    eor x28, x0, x20, ror #25
    eor x0, x3, x13, ror #12
    eor x3, x14, x10, ror #49
    eor x14, x11, x30, ror #40
    eor x11, x5, x7, ror #5
    eor x5, x28, x25, ror #1
    eor x28, x0, x15, ror #25
    eor x0, x3, x1, ror #58
    eor x3, x14, x12, ror #13
    eor x14, x11, x24, ror #27
    eor x11, x5, x16, ror #8
    eor x5, x28, x21, ror #63
    eor x28, x3, x11, ror #58
    eor x11, x11, x0, ror #35
    eor x0, x0, x14, ror #41
    eor x14, x14, x5, ror #12
    eor x5, x5, x3, ror #41
    eor x3, x22, x28, ror #55
    eor x22, x8, x28, ror #27
    eor x8, x17, x28, ror #14
    eor x17, x7, x28, ror #50
    eor x7, x24, x28, ror #28
    ldr x24, [sp, #8]
    eor x28, x27, x11, ror #37
    eor x27, x26, x11, ror #28
    eor x26, x13, x11, ror #25
    eor x13, x15, x11, ror #12
    eor x15, x21, x11, ror #38
    eor x21, x24, x0, ror #31
    eor x11, x9, x0, ror #12
    eor x24, x6, x0, ror #46
    eor x9, x30, x0, ror #55
    eor x6, x12, x0, ror #18
    ldr x30, [sp, #0]
    eor x12, x19, x14, ror #14
    eor x0, x4, x14, ror #11
    eor x19, x20, x14, ror #53
    eor x4, x25, x14, ror #13
    eor x20, x16, x14, ror #6
    eor x25, x30, x5, ror #55
    eor x16, x23, x5, ror #11
    eor x14, x2, x5, ror #44
    eor x30, x10, x5, ror #6
    eor x23, x1, x5, ror #61
    bic x2, x8, x11, ror #32
    bic x10, x25, x15, ror #40
    bic x1, x11, x25, ror #56
    bic x5, x4, x8, ror #32
    eor x25, x25, x2, ror #40
    bic x2, x15, x4, ror #32
    eor x4, x4, x10, ror #56
    eor x10, x15, x1, ror #32
    eor x15, x11, x5
    eor x1, x8, x2
    bic x11, x14, x27, ror #36
    bic x5, x12, x7, ror #8
    bic x8, x27, x12, ror #20
    bic x2, x9, x14, ror #44
    eor x12, x12, x11, ror #8
    bic x11, x7, x9, ror #20
    eor x9, x9, x5, ror #36
    eor x5, x7, x8, ror #36
    eor x7, x27, x2, ror #48
    eor x8, x14, x11
    bic x27, x19, x22, ror #36
    bic x2, x21, x23, ror #8
    bic x14, x22, x21, ror #32
    bic x11, x13, x19, ror #20
    eor x21, x21, x27, ror #60
    bic x27, x23, x13, ror #32
    eor x13, x13, x2, ror #24
    eor x2, x23, x14, ror #24
    eor x23, x22, x11, ror #8
    eor x14, x19, x27, ror #12
    bic x22, x24, x16
    bic x11, x28, x20, ror #16
    bic x19, x16, x28, ror #20
    bic x27, x17, x24, ror #40
    eor x28, x28, x22, ror #44
    bic x22, x20, x17, ror #52
    eor x17, x17, x11, ror #60
    eor x11, x20, x19, ror #28
    eor x20, x16, x27, ror #24
    eor x19, x24, x22, ror #36
    bic x16, x26, x0, ror #12
    bic x27, x3, x6
    bic x24, x0, x3, ror #4
    bic x22, x30, x26, ror #20
    eor x3, x3, x16, ror #48
    bic x16, x6, x30, ror #28
    eor x30, x30, x27, ror #36
    eor x27, x6, x24, ror #60
    eor x6, x0, x22, ror #32
    eor x24, x26, x16, ror #16
    ldr x0, LOCAL(round_constants) + 56
    eor x22, x25, x0
    eor x26, x22, x12
    str x22, [sp, #0]
    eor x16, x15, x7, ror #36
    str x15, [sp, #8]
    eor x25, x1, x8, ror #32
    eor x0, x4, x9, ror #20
    eor x22, x10, x5, ror #32
    eor x15, x26, x21, ror #32
    eor x26, x16, x23, ror #56
    eor x16, x25, x14, ror #52
    eor x25, x0, x13
    eor x0, x22, x2
    eor x22, x15, x28, ror #28
    eor x15, x26, x20
    eor x26, x16, x19, ror #32
    eor x16, x25, x17, ror #24
    eor x25, x0, x11, ror #4
    eor x0, x22, x3, ror #44
    eor x22, x15, x6, ror #32
    eor x15, x26, x24, ror #52
    eor x26, x16, x30
    eor x16, x25, x27, ror #4
    eor x25, x22, x26, ror #63
    eor x26, x26, x0, ror #55
    eor x0, x0, x15, ror #39
    eor x15, x15, x16, ror #63
    eor x16, x16, x22, ror #31
    eor x22, x1, x25, ror #32
    eor x1, x8, x25
    eor x8, x14, x25, ror #44
    eor x14, x19, x25
    eor x19, x24, x25, ror #44
    ldr x24, [sp, #8]
    eor x25, x10, x26, ror #32
    eor x10, x5, x26
    eor x5, x2, x26, ror #32
    eor x2, x11, x26, ror #28
    eor x11, x27, x26, ror #28
    eor x27, x24, x0, ror #56
    eor x26, x7, x0, ror #20
    eor x24, x23, x0
    eor x7, x20, x0, ror #56
    eor x23, x6, x0, ror #24
    ldr x20, [sp, #0]
    eor x6, x4, x15, ror #32
    eor x0, x9, x15, ror #12
    eor x4, x13, x15, ror #32
    eor x9, x17, x15, ror #8
    eor x13, x30, x15, ror #32
    eor x17, x20, x16, ror #40
    eor x30, x12, x16, ror #40
    eor x15, x21, x16, ror #8
    eor x20, x28, x16, ror #12
    eor x12, x3, x16, ror #60
    bic x21, x8, x26, ror #15
    bic x28, x17, x11, ror #30
    bic x3, x26, x17
    bic x16, x9, x8, ror #38
    eor x17, x17, x21, ror #49
    bic x21, x11, x9, ror #45
    eor x9, x9, x28, ror #53
    eor x28, x11, x3, ror #34
    eor x11, x26, x16, ror #11
    eor x3, x8, x21, ror #45
    bic x26, x15, x10, ror #23
    bic x16, x6, x19, ror #51
    bic x8, x10, x6, ror #56
    bic x21, x7, x15, ror #2
    eor x6, x6, x26, ror #49
    bic x26, x19, x7, ror #60
    eor x7, x7, x16, ror #17
    eor x16, x19, x8, ror #21
    eor x19, x10, x21, ror #39
    eor x8, x15, x26, ror #2
    bic x10, x4, x1, ror #19
    bic x21, x27, x12, ror #19
    bic x15, x1, x27, ror #5
    bic x26, x2, x4, ror #11
    eor x27, x27, x10, ror #40
    bic x10, x12, x2, ror #10
    eor x2, x2, x21, ror #35
    eor x21, x12, x15, ror #40
    eor x12, x1, x26, ror #34
    eor x15, x4, x10, ror #43
    bic x1, x24, x30, ror #38
    bic x26, x25, x13, ror #3
    bic x4, x30, x25, ror #49
    bic x10, x14, x24, ror #61
    eor x25, x25, x1, ror #41
    bic x1, x13, x14, ror #41
    eor x14, x14, x26, ror #20
    eor x26, x13, x4, ror #12
    eor x13, x30, x10, ror #29
    eor x4, x24, x1, ror #26
    bic x30, x5, x0, ror #36
    bic x10, x22, x23, ror #60
    bic x24, x0, x22, ror #5
    bic x1, x20, x5, ror #14
    eor x22, x22, x30, ror #23
    bic x30, x23, x20, ror #13
    eor x20, x20, x10, ror #55
    eor x10, x23, x24, ror #63
    eor x23, x0, x1, ror #14
    eor x24, x5, x30, ror #37
    ldr x0, LOCAL(round_constants) + 64
    eor x1, x17, x0
    eor x5, x1, x6, ror #44
    str x1, [sp, #0]
    eor x30, x11, x19, ror #52
    str x11, [sp, #8]
    eor x17, x3, x8, ror #44
    eor x0, x9, x7, ror #16
    eor x1, x28, x16, ror #1
    eor x11, x5, x27, ror #7
    eor x5, x30, x12, ror #2
    eor x30, x17, x15, ror #62
    eor x17, x0, x2, ror #25
    eor x0, x1, x21, ror #60
    eor x1, x11, x25, ror #13
    eor x11, x5, x13, ror #28
    eor x5, x30, x4, ror #5
    eor x30, x17, x14, ror #46
    eor x17, x0, x26, ror #50
    eor x0, x1, x22, ror #42
    eor x1, x11, x23, ror #37
    eor x11, x5, x24, ror #16
    eor x5, x30, x20, ror #40
    eor x30, x17, x10, ror #8
    eor x17, x1, x5, ror #10
    eor x5, x5, x0, ror #52
    eor x0, x0, x11, ror #48
    eor x11, x11, x30, ror #44
    eor x30, x30, x1, ror #33
    eor x1, x3, x17, ror #15
    eor x3, x8, x17, ror #35
    eor x8, x15, x17, ror #17
    eor x15, x4, x17, ror #10
    eor x4, x24, x17, ror #63
    ldr x24, [sp, #8]
    eor x17, x28, x5, ror #45
    eor x28, x16, x5, ror #44
    eor x16, x21, x5, ror #49
    eor x21, x26, x5, ror #59
    eor x26, x10, x5, ror #37
    eor x10, x24, x0
    eor x5, x19, x0, ror #12
    eor x24, x12, x0, ror #62
    eor x19, x13, x0, ror #36
    eor x12, x23, x0, ror #27
    ldr x13, [sp, #0]
    eor x23, x9, x11, ror #38
    eor x0, x7, x11, ror #22
    eor x9, x2, x11, ror #13
    eor x7, x14, x11, ror #56
    eor x2, x20, x11, ror #62
    eor x14, x13, x30, ror #30
    eor x20, x6, x30, ror #50
    eor x11, x27, x30, ror #23
    eor x13, x25, x30, ror #17
    eor x6, x22, x30, ror #52
    bic x27, x8, x5, ror #4
    bic x25, x14, x26, ror #24
    bic x22, x5, x14, ror #56
    bic x30, x7, x8, ror #32
    eor x14, x14, x27, ror #4
    bic x27, x26, x7, ror #12
    eor x7, x7, x25, ror #28
    eor x25, x26, x22, ror #48
    eor x26, x5, x30, ror #28
    eor x22, x8, x27, ror #20
    bic x5, x11, x28, ror #7
    bic x30, x23, x4, ror #21
    bic x8, x28, x23, ror #36
    bic x27, x19, x11, ror #21
    eor x23, x23, x5, ror #21
    bic x5, x4, x19, ror #43
    eor x19, x19, x30
    eor x30, x4, x8, ror #7
    eor x4, x28, x27, ror #36
    eor x8, x11, x5
    bic x28, x9, x3, ror #12
    bic x27, x10, x6, ror #25
    bic x11, x3, x10, ror #40
    bic x5, x21, x9, ror #3
    eor x10, x10, x28, ror #12
    bic x28, x6, x21, ror #48
    eor x21, x21, x27, ror #55
    eor x27, x6, x11, ror #63
    eor x6, x3, x5, ror #49
    eor x11, x9, x28, ror #13
    bic x3, x24, x20, ror #16
    bic x5, x17, x2, ror #56
    bic x9, x20, x17, ror #59
    bic x28, x15, x24, ror #17
    eor x17, x17, x3, ror #53
    bic x3, x2, x15, ror #44
    eor x15, x15, x5, ror #28
    eor x5, x2, x9, ror #13
    eor x2, x20, x28, ror #31
    eor x9, x24, x3, ror #3
    bic x20, x16, x0, ror #49
    bic x28, x1, x12, ror #48
    bic x24, x0, x1, ror #15
    bic x3, x13, x16, ror #15
    eor x1, x1, x20
    bic x20, x12, x13, ror #1
    eor x13, x13, x28, ror #15
    eor x28, x12, x24, ror #1
    eor x12, x0, x3
    eor x24, x16, x20, ror #48
    ldr x0, LOCAL(round_constants) + 72
    eor x3, x14, x0
    eor x16, x3, x23, ror #47
    str x3, [sp, #0]
    eor x20, x26, x4, ror #3
    str x26, [sp, #8]
    eor x14, x22, x8
    eor x0, x7, x19, ror #11
    eor x3, x25, x30, ror #44
    eor x26, x16, x10, ror #63
    eor x16, x20, x6, ror #15
    eor x20, x14, x11, ror #7
    eor x14, x0, x21, ror #36
    eor x0, x3, x27
    eor x3, x26, x17, ror #3
    eor x26, x16, x2
    eor x16, x20, x9, ror #52
    eor x20, x14, x15, ror #3
    eor x14, x0, x5, ror #35
    eor x0, x3, x1, ror #51
    eor x3, x26, x12, ror #28
    eor x26, x16, x24, ror #47
    eor x16, x20, x13
    eor x20, x14, x28, ror #11
    eor x14, x3, x16, ror #27
    eor x16, x16, x0, ror #27
    eor x0, x0, x26, ror #3
    eor x26, x26, x20, ror #19
    eor x20, x20, x3, ror #47
    eor x3, x22, x14, ror #4
    eor x22, x8, x14, ror #4
    eor x8, x11, x14, ror #61
    eor x11, x9, x14, ror #16
    eor x9, x24, x14, ror #21
    ldr x24, [sp, #8]
    eor x14, x25, x16, ror #12
    eor x25, x30, x16, ror #32
    eor x30, x27, x16, ror #12
    eor x27, x5, x16, ror #41
    eor x5, x28, x16, ror #1
    eor x28, x24, x0, ror #56
    eor x16, x4, x0, ror #53
    eor x24, x6, x0, ror #41
    eor x4, x2, x0, ror #56
    eor x6, x12, x0, ror #28
    ldr x2, [sp, #0]
    eor x12, x7, x26, ror #32
    eor x0, x19, x26, ror #21
    eor x7, x21, x26, ror #60
    eor x19, x15, x26, ror #29
    eor x21, x13, x26, ror #32
    eor x15, x2, x20, ror #24
    eor x13, x23, x20, ror #41
    eor x26, x10, x20, ror #25
    eor x2, x17, x20, ror #21
    eor x23, x1, x20, ror #37
    bic x10, x8, x16, ror #63
    bic x17, x15, x5, ror #21
    bic x1, x16, x15, ror #33
    bic x20, x19, x8, ror #14
    eor x15, x15, x10, ror #32
    bic x10, x5, x19, ror #61
    eor x19, x19, x17, ror #46
    eor x17, x5, x1, ror #10
    eor x5, x16, x20, ror #51
    eor x1, x8, x10, ror #53
    bic x16, x26, x25, ror #52
    bic x20, x12, x9, ror #46
    bic x8, x25, x12, ror #24
    bic x10, x4, x26, ror #33
    eor x12, x12, x16, ror #52
    bic x16, x9, x4, ror #37
    eor x4, x4, x20, ror #45
    eor x20, x9, x8, ror #58
    eor x9, x25, x10, ror #43
    eor x8, x26, x16, ror #58
    bic x25, x7, x22, ror #15
    bic x10, x28, x23, ror #26
    bic x26, x22, x28, ror #9
    bic x16, x27, x7, ror #60
    eor x28, x28, x25, ror #40
    bic x25, x23, x27, ror #18
    eor x27, x27, x10, ror #20
    eor x10, x23, x26, ror #29
    eor x23, x22, x16, ror #53
    eor x26, x7, x25, ror #50
    bic x22, x24, x13, ror #62
    bic x16, x14, x21, ror #47
    bic x7, x13, x14, ror #50
    bic x25, x11, x24, ror #36
    eor x14, x14, x22, ror #16
    bic x22, x21, x11, ror #61
    eor x11, x11, x16, ror #20
    eor x16, x21, x7, ror #31
    eor x21, x13, x25, ror #30
    eor x7, x24, x22, ror #31
    bic x13, x30, x0, ror #7
    bic x25, x3, x6, ror #28
    bic x24, x0, x3, ror #14
    bic x22, x2, x30, ror #23
    eor x3, x3, x13, ror #43
    bic x13, x6, x2, ror #56
    eor x2, x2, x25, ror #44
    eor x25, x6, x24, ror #22
    eor x6, x0, x22, ror #34
    eor x24, x30, x13, ror #49
    ldr x0, LOCAL(round_constants) + 80
    eor x22, x15, x0
    eor x30, x22, x12, ror #8
    str x22, [sp, #0]
    eor x13, x5, x9, ror #17
    str x5, [sp, #8]
    eor x15, x1, x8, ror #28
    eor x0, x19, x4, ror #9
    eor x22, x17, x20, ror #33
    eor x5, x30, x28, ror #7
    eor x30, x13, x23, ror #31
    eor x13, x15, x26, ror #15
    eor x15, x0, x27, ror #33
    eor x0, x22, x10, ror #12
    eor x22, x5, x14, ror #61
    eor x5, x30, x21, ror #44
    eor x30, x13, x7, ror #45
    eor x13, x15, x11, ror #23
    eor x15, x0, x16, ror #23
    eor x0, x22, x3, ror #6
    eor x22, x5, x6, ror #25
    eor x5, x30, x24, ror #17
    eor x30, x13, x2, ror #8
    eor x13, x15, x25, ror #13
    eor x15, x22, x30, ror #50
    eor x30, x30, x0, ror #45
    eor x0, x0, x5, ror #31
    eor x5, x5, x13, ror #52
    eor x13, x13, x22, ror #9
    eor x22, x1, x15, ror #63
    eor x1, x8, x15, ror #35
    eor x8, x26, x15, ror #48
    eor x26, x7, x15, ror #18
    eor x7, x24, x15, ror #46
    ldr x24, [sp, #8]
    eor x15, x17, x30, ror #61
    eor x17, x20, x30, ror #28
    eor x20, x10, x30, ror #49
    eor x10, x16, x30, ror #38
    eor x16, x25, x30, ror #48
    eor x25, x24, x0, ror #33
    eor x30, x9, x0, ror #16
    eor x24, x23, x0, ror #2
    eor x9, x21, x0, ror #53
    eor x23, x6, x0, ror #8
    ldr x21, [sp, #0]
    eor x6, x19, x5, ror #14
    eor x0, x4, x5, ror #5
    eor x19, x27, x5, ror #45
    eor x4, x11, x5, ror #55
    eor x27, x2, x5, ror #6
    eor x11, x21, x13, ror #21
    eor x2, x12, x13, ror #13
    eor x5, x28, x13, ror #14
    eor x21, x14, x13, ror #24
    eor x12, x3, x13, ror #15
    bic x28, x8, x30
    bic x14, x11, x16, ror #20
    bic x3, x30, x11, ror #60
    bic x13, x4, x8, ror #48
    eor x11, x11, x28, ror #4
    bic x28, x16, x4
    eor x4, x4, x14, ror #44
    eor x14, x16, x3, ror #48
    eor x16, x30, x13, ror #16
    eor x3, x8, x28, ror #16
    bic x30, x5, x17, ror #30
    bic x13, x6, x7, ror #62
    bic x8, x17, x6, ror #20
    bic x28, x9, x5, ror #38
    eor x6, x6, x30, ror #14
    bic x30, x7, x9, ror #42
    eor x9, x9, x13, ror #24
    eor x13, x7, x8, ror #46
    eor x7, x17, x28, ror #60
    eor x8, x5, x30, ror #48
    bic x17, x19, x1, ror #28
    bic x28, x25, x12, ror #22
    bic x5, x1, x25, ror #40
    bic x30, x10, x19, ror #54
    eor x25, x25, x17, ror #60
    bic x17, x12, x10, ror #48
    eor x10, x10, x28, ror #58
    eor x28, x12, x5, ror #2
    eor x12, x1, x30, ror #46
    eor x5, x19, x17, ror #26
    bic x1, x24, x2, ror #48
    bic x30, x15, x27, ror #40
    bic x19, x2, x15, ror #22
    bic x17, x26, x24, ror #54
    eor x15, x15, x1, ror #58
    bic x1, x27, x26, ror #28
    eor x26, x26, x30, ror #60
    eor x30, x27, x19, ror #2
    eor x27, x2, x17, ror #26
    eor x19, x24, x1, ror #46
    bic x2, x20, x0, ror #42
    bic x17, x22, x23, ror #20
    bic x24, x0, x22, ror #62
    bic x1, x21, x20, ror #38
    eor x22, x22, x2, ror #24
    bic x2, x23, x21, ror #30
    eor x21, x21, x17, ror #14
    eor x17, x23, x24, ror #46
    eor x23, x0, x1, ror #48
    eor x24, x20, x2, ror #60
    ldr x0, LOCAL(round_constants) + 88
    eor x1, x11, x0
    eor x20, x1, x6, ror #54
    str x1, [sp, #0]
    eor x2, x16, x7, ror #30
    str x16, [sp, #8]
    eor x11, x3, x8
    eor x0, x4, x9, ror #10
    eor x1, x14, x13, ror #32
    eor x16, x20, x25, ror #30
    eor x20, x2, x12, ror #50
    eor x2, x11, x5, ror #22
    eor x11, x0, x10, ror #16
    eor x0, x1, x28, ror #32
    eor x1, x16, x15, ror #58
    eor x16, x20, x27, ror #32
    eor x20, x2, x19, ror #48
    eor x2, x11, x26, ror #42
    eor x11, x0, x30, ror #14
    eor x0, x1, x22, ror #34
    eor x1, x16, x23, ror #32
    eor x16, x20, x24, ror #54
    eor x20, x2, x21
    eor x2, x11, x17, ror #34
    eor x11, x1, x20, ror #15
    eor x20, x20, x0, ror #43
    eor x0, x0, x16, ror #3
    eor x16, x16, x2, ror #15
    eor x2, x2, x1, ror #47
    eor x1, x3, x11
    eor x3, x8, x11
    eor x8, x5, x11, ror #42
    eor x5, x19, x11, ror #16
    eor x19, x24, x11, ror #10
    ldr x24, [sp, #8]
    eor x11, x14, x20
    eor x14, x13, x20, ror #32
    eor x13, x28, x20, ror #32
    eor x28, x30, x20, ror #50
    eor x30, x17, x20, ror #30
    eor x17, x24, x0, ror #60
    eor x20, x7, x0, ror #30
    eor x24, x12, x0, ror #10
    eor x7, x27, x0, ror #28
    eor x12, x23, x0, ror #28
    ldr x27, [sp, #0]
    eor x23, x4, x16, ror #48
    eor x0, x9, x16, ror #38
    eor x4, x10, x16, ror #32
    eor x9, x26, x16, ror #6
    eor x10, x21, x16, ror #48
    eor x26, x27, x2, ror #20
    eor x21, x6, x2, ror #30
    eor x16, x25, x2, ror #54
    eor x27, x15, x2, ror #26
    eor x6, x22, x2, ror #50
    bic x25, x8, x20, ror #7
    bic x15, x26, x30, ror #40
    bic x22, x20, x26, ror #10
    bic x2, x9, x8, ror #6
    eor x26, x26, x25, ror #47
    bic x25, x30, x9, ror #1
    eor x9, x9, x15, ror #23
    eor x15, x30, x22, ror #14
    eor x30, x20, x2, ror #51
    eor x22, x8, x25, ror #57
    bic x20, x16, x14, ror #5
    bic x2, x23, x19, ror #5
    bic x8, x14, x23, ror #24
    bic x25, x7, x16, ror #36
    eor x23, x23, x20, ror #35
    bic x20, x19, x7, ror #58
    eor x7, x7, x2, ror #1
    eor x2, x19, x8, ror #35
    eor x19, x14, x25, ror #23
    eor x8, x16, x20, ror #34
    bic x14, x4, x3, ror #51
    bic x25, x17, x6, ror #13
    bic x16, x3, x17, ror #5
    bic x20, x28, x4, ror #49
    eor x17, x17, x14, ror #8
    bic x14, x6, x28, ror #10
    eor x28, x28, x25, ror #41
    eor x25, x6, x16, ror #46
    eor x6, x3, x20, ror #28
    eor x16, x4, x14, ror #5
    bic x3, x24, x21, ror #38
    bic x20, x11, x10, ror #35
    bic x4, x21, x11, ror #39
    bic x14, x5, x24, ror #7
    eor x11, x11, x3, ror #51
    bic x3, x10, x5, ror #9
    eor x5, x5, x20, ror #20
    eor x20, x10, x4, ror #54
    eor x10, x21, x14, ror #19
    eor x4, x24, x3, ror #48
    bic x21, x13, x0, ror #26
    bic x14, x1, x12, ror #28
    bic x24, x0, x1, ror #31
    bic x3, x27, x13, ror #60
    eor x1, x1, x21, ror #7
    bic x21, x12, x27, ror #47
    eor x27, x27, x14, ror #53
    eor x14, x12, x24, ror #5
    eor x12, x0, x3, ror #42
    eor x24, x13, x21, ror #21
    ldr x0, LOCAL(round_constants) + 96
    eor x3, x26, x0
    eor x13, x3, x23, ror #56
    str x3, [sp, #0]
    eor x21, x30, x19, ror #42
    str x30, [sp, #8]
    eor x26, x22, x8, ror #44
    eor x0, x9, x7, ror #14
    eor x3, x15, x2, ror #21
    eor x30, x13, x17, ror #3
    eor x13, x21, x6, ror #8
    eor x21, x26, x16, ror #28
    eor x26, x0, x28, ror #49
    eor x0, x3, x25, ror #40
    eor x3, x30, x11, ror #57
    eor x30, x13, x10, ror #28
    eor x13, x21, x4, ror #61
    eor x21, x26, x5, ror #60
    eor x26, x0, x20, ror #52
    eor x0, x3, x1, ror #6
    eor x3, x30, x12, ror #49
    eor x30, x13, x24, ror #30
    eor x13, x21, x27, ror #40
    eor x21, x26, x14, ror #58
    eor x26, x3, x13, ror #50
    eor x13, x13, x0, ror #22
    eor x0, x0, x30, ror #46
    eor x30, x30, x21, ror #56
    eor x21, x21, x3, ror #13
    eor x3, x22, x26, ror #7
    eor x22, x8, x26, ror #27
    eor x8, x16, x26, ror #43
    eor x16, x4, x26, ror #10
    eor x4, x24, x26, ror #41
    ldr x24, [sp, #8]
    eor x26, x15, x13, ror #1
    eor x15, x2, x13, ror #44
    eor x2, x25, x13, ror #25
    eor x25, x20, x13, ror #13
    eor x20, x14, x13, ror #7
    eor x14, x24, x0, ror #10
    eor x13, x19, x0, ror #32
    eor x24, x6, x0, ror #2
    eor x19, x10, x0, ror #46
    eor x6, x12, x0, ror #25
    ldr x10, [sp, #0]
    eor x12, x9, x30, ror #6
    eor x0, x7, x30, ror #56
    eor x9, x28, x30, ror #21
    eor x7, x5, x30, ror #10
    eor x28, x27, x30, ror #30
    eor x5, x10, x21, ror #40
    eor x27, x23, x21, ror #48
    eor x30, x17, x21, ror #37
    eor x10, x11, x21, ror #47
    eor x23, x1, x21, ror #34
    bic x17, x8, x13, ror #20
    bic x11, x5, x20, ror #20
    bic x1, x13, x5, ror #12
    bic x21, x7, x8, ror #16
    eor x5, x5, x17, ror #32
    bic x17, x20, x7, ror #60
    eor x7, x7, x11, ror #48
    eor x11, x20, x1, ror #32
    eor x20, x13, x21, ror #28
    eor x1, x8, x17, ror #52
    bic x13, x30, x15, ror #41
    bic x21, x12, x4, ror #3
    bic x8, x15, x12, ror #36
    bic x17, x19, x30, ror #27
    eor x12, x12, x13, ror #51
    bic x13, x4, x19, ror #21
    eor x19, x19, x21, ror #40
    eor x21, x4, x8, ror #25
    eor x4, x15, x17, ror #60
    eor x8, x30, x13, ror #16
    bic x15, x9, x22, ror #20
    bic x17, x14, x23, ror #63
    bic x30, x22, x14, ror #32
    bic x13, x25, x9, ror #45
    eor x14, x14, x15, ror #12
    bic x15, x23, x25, ror #32
    eor x25, x25, x17, ror #33
    eor x17, x23, x30, ror #33
    eor x23, x22, x13, ror #63
    eor x30, x9, x15, ror #51
    bic x22, x24, x27, ror #32
    bic x13, x26, x28, ror #12
    bic x9, x27, x26, ror #57
    bic x15, x16, x24, ror #23
    eor x26, x26, x22, ror #39
    bic x22, x28, x16, ror #4
    eor x16, x16, x13, ror #48
    eor x13, x28, x9, ror #59
    eor x28, x27, x15, ror #9
    eor x9, x24, x22, ror #37
    bic x27, x2, x0, ror #23
    bic x15, x3, x6, ror #52
    bic x24, x0, x3, ror #49
    bic x22, x10, x2, ror #25
    eor x3, x3, x27, ror #56
    bic x27, x6, x10, ror #43
    eor x10, x10, x15, ror #33
    eor x15, x6, x24, ror #27
    eor x6, x0, x22, ror #16
    eor x24, x2, x27, ror #60
    ldr x0, LOCAL(round_constants) + 104
    eor x22, x5, x0
    eor x2, x22, x12, ror #13
    str x22, [sp, #0]
    eor x27, x20, x4, ror #53
    str x20, [sp, #8]
    eor x5, x1, x8, ror #32
    eor x0, x7, x19, ror #21
    eor x22, x11, x21, ror #60
    eor x20, x2, x14, ror #53
    eor x2, x27, x23, ror #33
    eor x27, x5, x30, ror #33
    eor x5, x0, x25, ror #4
    eor x0, x22, x17, ror #32
    eor x22, x20, x26, ror #13
    eor x20, x2, x28, ror #32
    eor x2, x27, x9, ror #20
    eor x27, x5, x16, ror #13
    eor x5, x0, x13, ror #5
    eor x0, x22, x3, ror #49
    eor x22, x20, x6, ror #12
    eor x20, x2, x24, ror #9
    eor x2, x27, x10
    eor x27, x5, x15, ror #17
    eor x5, x22, x2, ror #27
    eor x2, x2, x0, ror #47
    eor x0, x0, x20, ror #31
    eor x20, x20, x27, ror #51
    eor x27, x27, x22, ror #31
    eor x22, x1, x5, ror #20
    eor x1, x8, x5, ror #52
    eor x8, x30, x5, ror #51
    eor x30, x9, x5
    eor x9, x24, x5, ror #11
    ldr x24, [sp, #8]
    eor x5, x11, x2, ror #60
    eor x11, x21, x2
    eor x21, x17, x2, ror #28
    eor x17, x13, x2, ror #55
    eor x13, x15, x2, ror #43
    eor x15, x24, x0, ror #12
    eor x2, x4, x0, ror #23
    eor x24, x23, x0, ror #43
    eor x4, x28, x0, ror #44
    eor x23, x6, x0
    ldr x28, [sp, #0]
    eor x6, x7, x20, ror #16
    eor x0, x19, x20, ror #59
    eor x7, x25, x20, ror #12
    eor x19, x16, x20, ror #3
    eor x25, x10, x20, ror #16
    eor x16, x28, x27, ror #20
    eor x10, x12, x27, ror #7
    eor x20, x14, x27, ror #31
    eor x28, x26, x27, ror #7
    eor x12, x3, x27, ror #35
    bic x14, x8, x2, ror #39
    bic x26, x16, x13, ror #23
    bic x3, x2, x16, ror #3
    bic x27, x19, x8, ror #14
    eor x16, x16, x14, ror #22
    bic x14, x13, x19, ror #49
    eor x19, x19, x26, ror #56
    eor x26, x13, x3, ror #38
    eor x13, x2, x27, ror #11
    eor x3, x8, x14, ror #1
    bic x2, x20, x11, ror #10
    bic x27, x6, x9, ror #56
    bic x8, x11, x6, ror #56
    bic x14, x4, x20, ror #11
    eor x6, x6, x2, ror #62
    bic x2, x9, x4, ror #59
    eor x4, x4, x27, ror #13
    eor x27, x9, x8, ror #16
    eor x9, x11, x14, ror #43
    eor x8, x20, x2, ror #58
    bic x11, x7, x1, ror #63
    bic x14, x15, x12, ror #44
    bic x20, x1, x15, ror #57
    bic x2, x17, x7, ror #42
    eor x15, x15, x11, ror #8
    bic x11, x12, x17, ror #50
    eor x17, x17, x14, ror #34
    eor x14, x12, x20, ror #27
    eor x12, x1, x2, ror #23
    eor x20, x7, x11, ror #36
    bic x1, x24, x10, ror #30
    bic x2, x5, x25, ror #31
    bic x7, x10, x5, ror #16
    bic x11, x30, x24, ror #38
    eor x5, x5, x1, ror #18
    bic x1, x25, x30, ror #13
    eor x30, x30, x2, ror #20
    eor x2, x25, x7, ror #17
    eor x25, x10, x11, ror #60
    eor x7, x24, x1, ror #13
    bic x10, x21, x0, ror #33
    bic x11, x22, x23, ror #28
    bic x24, x0, x22, ror #52
    bic x1, x28, x21, ror #41
    eor x22, x22, x10, ror #43
    bic x10, x23, x28, ror #38
    eor x28, x28, x11, ror #62
    eor x11, x23, x24, ror #48
    eor x23, x0, x1, ror #54
    eor x24, x21, x10, ror #49
    ldr x0, LOCAL(round_constants) + 112
    eor x1, x16, x0
    eor x21, x1, x6, ror #52
    str x1, [sp, #0]
    eor x10, x13, x9, ror #63
    str x13, [sp, #8]
    eor x16, x3, x8, ror #28
    eor x0, x19, x4, ror #31
    eor x1, x26, x27, ror #21
    eor x13, x21, x15, ror #51
    eor x21, x10, x12, ror #61
    eor x10, x16, x20, ror #37
    eor x16, x0, x17, ror #9
    eor x0, x1, x14, ror #8
    eor x1, x13, x5, ror #57
    eor x13, x21, x25, ror #44
    eor x21, x10, x7, ror #53
    eor x10, x16, x30, ror #29
    eor x16, x0, x2, ror #1
    eor x0, x1, x22, ror #34
    eor x1, x13, x23, ror #49
    eor x13, x21, x24, ror #55
    eor x21, x10, x28, ror #28
    eor x10, x16, x11, ror #39
    eor x16, x1, x21, ror #10
    eor x21, x21, x0, ror #55
    eor x0, x0, x13, ror #21
    eor x13, x13, x10
    eor x10, x10, x1, ror #37
    eor x1, x3, x16, ror #39
    eor x3, x8, x16, ror #11
    eor x8, x20, x16, ror #2
    eor x20, x7, x16, ror #50
    eor x7, x24, x16, ror #48
    ldr x24, [sp, #8]
    eor x16, x26, x21, ror #49
    eor x26, x27, x21, ror #28
    eor x27, x14, x21, ror #41
    eor x14, x2, x21, ror #48
    eor x2, x11, x21, ror #10
    eor x11, x24, x0, ror #3
    eor x21, x9, x0, ror #4
    eor x24, x12, x0, ror #6
    eor x9, x25, x0, ror #23
    eor x12, x23, x0, ror #18
    ldr x25, [sp, #0]
    eor x23, x19, x13, ror #14
    eor x0, x4, x13, ror #47
    eor x19, x17, x13, ror #5
    eor x4, x30, x13, ror #49
    eor x17, x28, x13, ror #50
    eor x30, x25, x10, ror #23
    eor x28, x6, x10, ror #35
    eor x13, x15, x10, ror #36
    eor x25, x5, x10, ror #30
    eor x6, x22, x10, ror #53
    bic x15, x8, x21
    bic x5, x30, x2, ror #48
    bic x22, x21, x30, ror #48
    bic x10, x4, x8
    eor x30, x30, x15, ror #16
    bic x15, x2, x4, ror #32
    eor x4, x4, x5, ror #48
    eor x5, x2, x22, ror #32
    eor x2, x21, x10
    eor x22, x8, x15, ror #32
    bic x21, x13, x26, ror #40
    bic x10, x23, x7, ror #36
    bic x8, x26, x23, ror #20
    bic x15, x9, x13, ror #52
    eor x23, x23, x21, ror #4
    bic x21, x7, x9, ror #44
    eor x9, x9, x10, ror #48
    eor x10, x7, x8, ror #8
    eor x7, x26, x15, ror #36
    eor x8, x13, x21, ror #32
    bic x26, x19, x3, ror #52
    bic x15, x11, x6, ror #20
    bic x13, x3, x11, ror #16
    bic x21, x14, x19, ror #40
    eor x11, x11, x26, ror #60
    bic x26, x6, x14
    eor x14, x14, x15, ror #44
    eor x15, x6, x13, ror #28
    eor x6, x3, x21, ror #36
    eor x13, x19, x26, ror #24
    bic x3, x24, x28, ror #32
    bic x21, x16, x17, ror #48
    bic x19, x28, x16, ror #44
    bic x26, x20, x24, ror #52
    eor x16, x16, x3, ror #52
    bic x3, x17, x20, ror #16
    eor x20, x20, x21
    eor x21, x17, x19, ror #36
    eor x17, x28, x26, ror #44
    eor x19, x24, x3, ror #60
    bic x28, x27, x0, ror #56
    bic x26, x1, x12, ror #20
    bic x24, x0, x1, ror #40
    bic x3, x25, x27, ror #40
    eor x1, x1, x28, ror #32
    bic x28, x12, x25, ror #36
    eor x25, x25, x26, ror #8
    eor x26, x12, x24, ror #4
    eor x12, x0, x3, ror #32
    eor x24, x27, x28, ror #52
    ldr x0, LOCAL(round_constants) + 120
    eor x3, x30, x0
    eor x27, x3, x23, ror #44
    str x3, [sp, #0]
    eor x28, x2, x7, ror #8
    str x2, [sp, #8]
    eor x30, x22, x8, ror #32
    eor x0, x4, x9, ror #44
    eor x3, x5, x10, ror #32
    eor x2, x27, x11, ror #60
    eor x27, x28, x6, ror #28
    eor x28, x30, x13, ror #40
    eor x30, x0, x14
    eor x0, x3, x15, ror #32
    eor x3, x2, x16, ror #60
    eor x2, x27, x17
    eor x27, x28, x19, ror #32
    eor x28, x30, x20, ror #44
    eor x30, x0, x21, ror #60
    eor x0, x3, x1, ror #24
    eor x3, x2, x12, ror #32
    eor x2, x27, x24, ror #40
    eor x27, x28, x25
    eor x28, x30, x26, ror #60
    eor x30, x3, x27, ror #63
    eor x27, x27, x0, ror #47
    eor x0, x0, x2, ror #15
    eor x2, x2, x28, ror #31
    eor x28, x28, x3, ror #31
    eor x3, x22, x30
    eor x22, x8, x30, ror #32
    eor x8, x13, x30, ror #24
    eor x13, x19, x30, ror #32
    eor x19, x24, x30, ror #24
    ldr x24, [sp, #8]
    eor x30, x5, x27, ror #32
    eor x5, x10, x27
    eor x10, x15, x27
    eor x15, x21, x27, ror #36
    eor x21, x26, x27, ror #36
    eor x26, x24, x0, ror #48
    eor x27, x7, x0, ror #40
    eor x24, x6, x0, ror #20
    eor x7, x17, x0, ror #48
    eor x6, x12, x0, ror #16
    ldr x17, [sp, #0]
    eor x12, x4, x2
    eor x0, x9, x2, ror #20
    eor x4, x14, x2
    eor x9, x20, x2, ror #20
    eor x14, x25, x2
    eor x20, x17, x28, ror #48
    eor x25, x23, x28, ror #4
    eor x2, x11, x28, ror #52
    eor x17, x16, x28, ror #52
    eor x23, x1, x28, ror #24
    bic x11, x8, x27, ror #31
    bic x16, x20, x21, ror #30
    bic x1, x27, x20, ror #20
    bic x28, x9, x8, ror #38
    eor x20, x20, x11, ror #13
    bic x11, x21, x9, ror #9
    eor x9, x9, x16, ror #25
    eor x16, x21, x1, ror #14
    eor x21, x27, x28, ror #59
    eor x1, x8, x11, ror #17
    bic x27, x2, x5, ror #3
    bic x28, x12, x19, ror #7
    bic x8, x5, x12, ror #56
    bic x11, x7, x2, ror #22
    eor x12, x12, x27, ror #5
    bic x27, x19, x7, ror #40
    eor x7, x7, x28, ror #17
    eor x28, x19, x8, ror #1
    eor x19, x5, x11, ror #39
    eor x8, x2, x27, ror #2
    bic x5, x4, x22, ror #51
    bic x11, x26, x23, ror #55
    bic x2, x22, x26, ror #37
    bic x27, x15, x4, ror #19
    eor x26, x26, x5, ror #40
    bic x5, x23, x15, ror #30
    eor x15, x15, x11, ror #43
    eor x11, x23, x2, ror #36
    eor x23, x22, x27, ror #58
    eor x2, x4, x5, ror #15
    bic x22, x24, x25, ror #38
    bic x27, x30, x14, ror #3
    bic x4, x25, x30, ror #13
    bic x5, x13, x24, ror #1
    eor x30, x30, x22, ror #13
    bic x22, x14, x13, ror #9
    eor x13, x13, x27, ror #52
    eor x27, x14, x4, ror #48
    eor x14, x25, x5, ror #25
    eor x4, x24, x22, ror #54
    bic x25, x10, x0, ror #28
    bic x5, x3, x6, ror #28
    bic x24, x0, x3, ror #13
    bic x22, x17, x10, ror #22
    eor x3, x3, x25, ror #23
    bic x25, x6, x17, ror #37
    eor x17, x17, x5, ror #63
    eor x5, x6, x24, ror #23
    eor x6, x0, x22, ror #14
    eor x24, x10, x25, ror #5
    ldr x0, LOCAL(round_constants) + 128
    eor x22, x20, x0
    eor x10, x22, x12, ror #52
    str x22, [sp, #0]
    eor x25, x21, x19, ror #16
    str x21, [sp, #8]
    eor x20, x1, x8, ror #44
    eor x0, x9, x7, ror #60
    eor x22, x16, x28, ror #29
    eor x21, x10, x26, ror #15
    eor x10, x25, x23, ror #62
    eor x25, x20, x2, ror #42
    eor x20, x0, x15, ror #61
    eor x0, x22, x11, ror #40
    eor x22, x21, x30, ror #21
    eor x21, x10, x14, ror #28
    eor x10, x25, x4, ror #21
    eor x25, x20, x13, ror #58
    eor x20, x0, x27, ror #58
    eor x0, x22, x3, ror #18
    eor x22, x21, x6, ror #25
    eor x21, x10, x24, ror #28
    eor x10, x25, x17, ror #44
    eor x25, x20, x5, ror #16
    eor x20, x22, x10, ror #58
    eor x10, x10, x0, ror #24
    eor x0, x0, x21, ror #12
    eor x21, x21, x25, ror #16
    eor x25, x25, x22, ror #13
    eor x22, x1, x20, ror #31
    eor x1, x8, x20, ror #51
    eor x8, x2, x20, ror #53
    eor x2, x4, x20, ror #10
    eor x4, x24, x20, ror #3
    ldr x24, [sp, #8]
    eor x20, x16, x10, ror #9
    eor x16, x28, x10, ror #44
    eor x28, x11, x10, ror #33
    eor x11, x27, x10, ror #15
    eor x27, x5, x10, ror #57
    eor x5, x24, x0, ror #20
    eor x10, x19, x0, ror #4
    eor x24, x23, x0, ror #22
    eor x19, x14, x0, ror #56
    eor x23, x6, x0, ror #59
    ldr x14, [sp, #0]
    eor x6, x9, x21, ror #38
    eor x0, x7, x21, ror #42
    eor x9, x15, x21, ror #41
    eor x7, x13, x21, ror #44
    eor x15, x17, x21, ror #58
    eor x13, x14, x25, ror #30
    eor x17, x12, x25, ror #42
    eor x21, x26, x25, ror #15
    eor x14, x30, x25, ror #9
    eor x12, x3, x25, ror #12
    bic x26, x8, x10, ror #4
    bic x30, x13, x27, ror #32
    bic x3, x10, x13, ror #48
    bic x25, x7, x8
    eor x13, x13, x26, ror #12
    bic x26, x27, x7, ror #44
    eor x7, x7, x30, ror #52
    eor x30, x27, x3, ror #48
    eor x27, x10, x25, ror #60
    eor x3, x8, x26, ror #20
    bic x10, x21, x16, ror #27
    bic x25, x6, x4, ror #33
    bic x8, x16, x6, ror #36
    bic x26, x19, x21, ror #49
    eor x6, x6, x10, ror #1
    bic x10, x4, x19, ror #47
    eor x19, x19, x25, ror #48
    eor x25, x4, x8, ror #59
    eor x4, x16, x26, ror #52
    eor x8, x21, x10, ror #32
    bic x16, x9, x1, ror #40
    bic x26, x5, x12, ror #21
    bic x21, x1, x5, ror #56
    bic x10, x11, x9, ror #59
    eor x5, x5, x16, ror #32
    bic x16, x12, x11, ror #16
    eor x11, x11, x26, ror #27
    eor x26, x12, x21, ror #51
    eor x12, x1, x10, ror #29
    eor x21, x9, x16, ror #53
    bic x1, x24, x17, ror #48
    bic x10, x20, x15, ror #24
    bic x9, x17, x20, ror #51
    bic x16, x2, x24, ror #13
    eor x20, x20, x1, ror #29
    bic x1, x15, x2, ror #56
    eor x2, x2, x10, ror #48
    eor x10, x15, x9, ror #53
    eor x15, x17, x16, ror #3
    eor x9, x24, x1, ror #59
    bic x17, x28, x0, ror #13
    bic x16, x22, x23, ror #52
    bic x24, x0, x22, ror #35
    bic x1, x14, x28, ror #51
    eor x22, x22, x17, ror #16
    bic x17, x23, x14, ror #41
    eor x14, x14, x16, ror #35
    eor x16, x23, x24, ror #41
    eor x23, x0, x1
    eor x24, x28, x17, ror #36
    ldr x0, LOCAL(round_constants) + 136
    eor x1, x13, x0
    eor x28, x1, x6, ror #11
    str x1, [sp, #0]
    eor x17, x27, x4, ror #23
    str x27, [sp, #8]
    eor x13, x3, x8
    eor x0, x7, x19, ror #15
    eor x1, x30, x25, ror #12
    eor x27, x28, x5, ror #43
    eor x28, x17, x12, ror #35
    eor x17, x13, x21, ror #63
    eor x13, x0, x11, ror #4
    eor x0, x1, x26, ror #32
    eor x1, x27, x20, ror #3
    eor x27, x28, x15
    eor x28, x17, x9, ror #20
    eor x17, x13, x2, ror #7
    eor x13, x0, x10, ror #59
    eor x0, x1, x22, ror #15
    eor x1, x27, x23, ror #28
    eor x27, x28, x24, ror #19
    eor x28, x17, x14, ror #32
    eor x17, x13, x16, ror #35
    eor x13, x1, x28, ror #59
    eor x28, x28, x0, ror #51
    eor x0, x0, x27, ror #11
    eor x27, x27, x17, ror #19
    eor x17, x17, x1, ror #47
    eor x1, x3, x13, ror #4
    eor x3, x8, x13, ror #4
    eor x8, x21, x13, ror #5
    eor x21, x9, x13, ror #48
    eor x9, x24, x13, ror #49
    ldr x24, [sp, #8]
    eor x13, x30, x28, ror #44
    eor x30, x25, x28, ror #32
    eor x25, x26, x28, ror #12
    eor x26, x10, x28, ror #49
    eor x10, x16, x28, ror #9
    eor x16, x24, x0, ror #48
    eor x28, x4, x0, ror #25
    eor x24, x12, x0, ror #13
    eor x4, x15, x0, ror #48
    eor x12, x23, x0, ror #20
    ldr x15, [sp, #0]
    eor x23, x7, x27
    eor x0, x19, x27, ror #49
    eor x7, x11, x27, ror #60
    eor x19, x2, x27, ror #57
    eor x11, x14, x27, ror #32
    eor x2, x15, x17, ror #32
    eor x14, x6, x17, ror #21
    eor x27, x5, x17, ror #53
    eor x15, x20, x17, ror #29
    eor x6, x22, x17, ror #17
    bic x5, x8, x28, ror #27
    bic x20, x2, x10, ror #53
    bic x22, x28, x2, ror #5
    bic x17, x19, x8, ror #34
    eor x2, x2, x5, ror #32
    bic x5, x10, x19, ror #9
    eor x19, x19, x20, ror #2
    eor x20, x10, x22, ror #6
    eor x10, x28, x17, ror #3
    eor x22, x8, x5, ror #21
    bic x28, x27, x30, ror #48
    bic x17, x23, x9, ror #50
    bic x8, x30, x23, ror #24
    bic x5, x4, x27, ror #5
    eor x23, x23, x28, ror #56
    bic x28, x9, x4, ror #1
    eor x4, x4, x17, ror #13
    eor x17, x9, x8, ror #54
    eor x9, x30, x5, ror #11
    eor x8, x27, x28, ror #58
    bic x30, x7, x3, ror #15
    bic x5, x16, x6, ror #46
    bic x27, x3, x16, ror #9
    bic x28, x26, x7, ror #36
    eor x16, x16, x30, ror #40
    bic x30, x6, x26, ror #22
    eor x26, x26, x5, ror #60
    eor x5, x6, x27, ror #9
    eor x6, x3, x28, ror #13
    eor x27, x7, x30, ror #6
    bic x3, x24, x14, ror #62
    bic x28, x13, x11, ror #47
    bic x7, x14, x13, ror #30
    bic x30, x21, x24, ror #24
    eor x13, x13, x3, ror #36
    bic x3, x11, x21, ror #29
    eor x21, x21, x28, ror #52
    eor x28, x11, x7, ror #51
    eor x11, x14, x30, ror #42
    eor x7, x24, x3, ror #11
    bic x14, x25, x0, ror #11
    bic x30, x1, x12, ror #28
    bic x24, x0, x1, ror #42
    bic x3, x15, x25, ror #63
    eor x1, x1, x14, ror #11
    bic x14, x12, x15, ror #48
    eor x15, x15, x30, ror #52
    eor x30, x12, x24, ror #58
    eor x12, x0, x3, ror #54
    eor x24, x25, x14, ror #17
    ldr x0, LOCAL(round_constants) + 144
    eor x3, x2, x0
    eor x25, x3, x23, ror #48
    str x3, [sp, #0]
    eor x14, x10, x9, ror #29
    str x10, [sp, #8]
    eor x2, x22, x8, ror #8
    eor x0, x19, x4, ror #37
    eor x3, x20, x17, ror #45
    eor x10, x25, x16, ror #15
    eor x25, x14, x6, ror #11
    eor x14, x2, x27, ror #23
    eor x2, x0, x26, ror #21
    eor x0, x3, x5, ror #8
    eor x3, x10, x13, ror #5
    eor x10, x25, x11, ror #44
    eor x25, x14, x7, ror #9
    eor x14, x2, x21, ror #19
    eor x2, x0, x28, ror #63
    eor x0, x3, x1, ror #14
    eor x3, x10, x12, ror #41
    eor x10, x25, x24, ror #57
    eor x25, x14, x15, ror #28
    eor x14, x2, x30, ror #53
    eor x2, x3, x25, ror #2
    eor x25, x25, x0, ror #1
    eor x0, x0, x10, ror #31
    eor x10, x10, x14, ror #20
    eor x14, x14, x3, ror #5
    eor x3, x22, x2, ror #27
    eor x22, x8, x2, ror #19
    eor x8, x27, x2, ror #4
    eor x27, x7, x2, ror #18
    eor x7, x24, x2, ror #34
    ldr x24, [sp, #8]
    eor x2, x20, x25, ror #9
    eor x20, x17, x25, ror #28
    eor x17, x5, x25, ror #1
    eor x5, x28, x25, ror #10
    eor x28, x30, x25, ror #20
    eor x30, x24, x0, ror #5
    eor x25, x9, x0, ror #40
    eor x24, x6, x0, ror #58
    eor x9, x11, x0, ror #25
    eor x6, x12, x0, ror #28
    ldr x11, [sp, #0]
    eor x12, x19, x10, ror #34
    eor x0, x4, x10, ror #61
    eor x19, x26, x10, ror #13
    eor x4, x21, x10, ror #15
    eor x26, x15, x10, ror #6
    eor x21, x11, x14, ror #53
    eor x15, x23, x14, ror #5
    eor x10, x16, x14, ror #38
    eor x11, x13, x14, ror #48
    eor x23, x1, x14, ror #39
    bic x16, x8, x25, ror #32
    bic x13, x21, x28, ror #28
    bic x1, x25, x21, ror #20
    bic x14, x4, x8, ror #16
    eor x21, x21, x16, ror #12
    bic x16, x28, x4, ror #32
    eor x4, x4, x13, ror #4
    eor x13, x28, x1, ror #16
    eor x28, x25, x14, ror #16
    eor x1, x8, x16, ror #16
    bic x25, x10, x20, ror #2
    bic x14, x12, x7, ror #58
    bic x8, x20, x12, ror #20
    bic x16, x9, x10, ror #18
    eor x12, x12, x25, ror #42
    bic x25, x7, x9, ror #30
    eor x9, x9, x14, ror #40
    eor x14, x7, x8, ror #50
    eor x7, x20, x16, ror #44
    eor x8, x10, x25, ror #16
    bic x20, x19, x22, ror #40
    bic x16, x30, x23, ror #2
    bic x10, x22, x30, ror #24
    bic x25, x5, x19, ror #14
    eor x30, x30, x20
    bic x20, x23, x5, ror #48
    eor x5, x5, x16, ror #14
    eor x16, x23, x10, ror #38
    eor x23, x22, x25, ror #10
    eor x10, x19, x20, ror #2
    bic x22, x24, x15, ror #16
    bic x25, x2, x26, ror #8
    bic x19, x15, x2, ror #14
    bic x20, x27, x24, ror #34
    eor x2, x2, x22, ror #34
    bic x22, x26, x27, ror #56
    eor x27, x27, x25
    eor x25, x26, x19, ror #42
    eor x26, x15, x20, ror #14
    eor x19, x24, x22, ror #38
    bic x15, x17, x0, ror #22
    bic x20, x3, x6
    bic x24, x0, x3, ror #54
    bic x22, x11, x17, ror #58
    eor x3, x3, x15, ror #52
    bic x15, x6, x11, ror #58
    eor x11, x11, x20, ror #6
    eor x20, x6, x24, ror #10
    eor x6, x0, x22, ror #48
    eor x24, x17, x15, ror #12
    ldr x0, LOCAL(round_constants) + 152
    eor x22, x21, x0
    eor x17, x22, x12, ror #34
    str x22, [sp, #0]
    eor x15, x28, x7, ror #34
    str x28, [sp, #8]
    eor x21, x1, x8
    eor x0, x4, x9, ror #62
    eor x22, x13, x14
    eor x28, x17, x30, ror #58
    eor x17, x15, x23, ror #54
    eor x15, x21, x10, ror #46
    eor x21, x0, x5, ror #48
    eor x0, x22, x16, ror #32
    eor x22, x28, x2, ror #26
    eor x28, x17, x26, ror #32
    eor x17, x15, x19, ror #48
    eor x15, x21, x27, ror #30
    eor x21, x0, x25, ror #6
    eor x0, x22, x3, ror #34
    eor x22, x28, x6
    eor x28, x17, x24, ror #10
    eor x17, x15, x11, ror #32
    eor x15, x21, x20, ror #6
    eor x21, x22, x17, ror #15
    eor x17, x17, x0, ror #3
    eor x0, x0, x28, ror #11
    eor x28, x28, x15, ror #15
    eor x15, x15, x22, ror #15
    eor x22, x1, x21, ror #32
    eor x1, x8, x21, ror #32
    eor x8, x10, x21, ror #50
    eor x10, x19, x21, ror #48
    eor x19, x24, x21, ror #22
    ldr x24, [sp, #8]
    eor x21, x13, x17, ror #32
    eor x13, x14, x17, ror #32
    eor x14, x16, x17
    eor x16, x25, x17, ror #26
    eor x25, x20, x17, ror #26
    eor x20, x24, x0, ror #20
    eor x17, x7, x0, ror #50
    eor x24, x23, x0, ror #30
    eor x7, x26, x0, ror #52
    eor x23, x6, x0, ror #20
    ldr x26, [sp, #0]
    eor x6, x4, x28, ror #16
    eor x0, x9, x28, ror #18
    eor x4, x5, x28, ror #32
    eor x9, x27, x28, ror #50
    eor x5, x11, x28, ror #48
    eor x27, x26, x15, ror #28
    eor x11, x12, x15, ror #58
    eor x28, x30, x15, ror #34
    eor x26, x2, x15, ror #2
    eor x12, x3, x15, ror #58
    bic x30, x8, x17, ror #19
    bic x2, x27, x25, ror #20
    bic x3, x17, x27, ror #30
    bic x15, x9, x8, ror #10
    eor x27, x27, x30, ror #15
    bic x30, x25, x9, ror #49
    eor x9, x9, x2, ror #59
    eor x2, x25, x3, ror #14
    eor x25, x17, x15, ror #35
    eor x3, x8, x30, ror #5
    bic x17, x28, x13, ror #17
    bic x15, x6, x19, ror #57
    bic x8, x13, x6, ror #24
    bic x30, x7, x28, ror #24
    eor x6, x6, x17, ror #23
    bic x17, x19, x7, ror #6
    eor x7, x7, x15, ror #1
    eor x15, x19, x8, ror #47
    eor x19, x13, x30, ror #23
    eor x8, x28, x17, ror #34
    bic x13, x4, x1, ror #51
    bic x30, x20, x12, ror #37
    bic x28, x1, x20, ror #37
    bic x17, x16, x4, ror #57
    eor x20, x20, x13, ror #40
    bic x13, x12, x16, ror #10
    eor x16, x16, x30, ror #17
    eor x30, x12, x28, ror #54
    eor x12, x1, x17, ror #20
    eor x28, x4, x13, ror #61
    bic x1, x24, x11, ror #38
    bic x17, x21, x5, ror #35
    bic x4, x11, x21, ror #3
    bic x13, x10, x24, ror #43
    eor x21, x21, x1, ror #23
    bic x1, x5, x10, ror #9
    eor x10, x10, x17, ror #20
    eor x17, x5, x4, ror #26
    eor x5, x11, x13, ror #47
    eor x4, x24, x1, ror #12
    bic x11, x14, x0, ror #46
    bic x13, x22, x23, ror #28
    bic x24, x0, x22, ror #11
    bic x1, x26, x14, ror #36
    eor x22, x22, x11, ror #7
    bic x11, x23, x26, ror #7
    eor x26, x26, x13, ror #29
    eor x13, x23, x24, ror #25
    eor x23, x0, x1, ror #46
    eor x24, x14, x11, ror #21
    ldr x0, LOCAL(round_constants) + 160
    eor x1, x27, x0
    eor x14, x1, x6, ror #32
    str x1, [sp, #0]
    eor x11, x25, x19, ror #38
    str x25, [sp, #8]
    eor x27, x3, x8, ror #40
    eor x0, x9, x7, ror #26
    eor x1, x2, x15, ror #5
    eor x25, x14, x20, ror #43
    eor x14, x11, x12, ror #36
    eor x11, x27, x28, ror #4
    eor x27, x0, x16, ror #21
    eor x0, x1, x30, ror #60
    eor x1, x25, x21, ror #1
    eor x25, x14, x5, ror #28
    eor x14, x11, x4, ror #9
    eor x11, x27, x10, ror #40
    eor x27, x0, x17, ror #16
    eor x0, x1, x22, ror #14
    eor x1, x25, x23, ror #33
    eor x25, x14, x24, ror #6
    eor x14, x11, x26, ror #44
    eor x11, x27, x13, ror #22
    eor x27, x1, x14, ror #34
    eor x14, x14, x0, ror #58
    eor x0, x0, x25, ror #14
    eor x25, x25, x11, ror #4
    eor x11, x11, x1, ror #13
    eor x1, x3, x27, ror #19
    eor x3, x8, x27, ror #43
    eor x8, x28, x27, ror #15
    eor x28, x4, x27, ror #10
    eor x4, x24, x27, ror #13
    ldr x24, [sp, #8]
    eor x27, x2, x14, ror #49
    eor x2, x15, x14, ror #44
    eor x15, x30, x14, ror #53
    eor x30, x17, x14, ror #33
    eor x17, x13, x14, ror #27
    eor x13, x24, x0, ror #30
    eor x14, x19, x0, ror #56
    eor x24, x12, x0, ror #58
    eor x19, x5, x0, ror #2
    eor x12, x23, x0, ror #61
    ldr x5, [sp, #0]
    eor x23, x9, x25, ror #10
    eor x0, x7, x25, ror #48
    eor x9, x16, x25, ror #53
    eor x7, x10, x25, ror #34
    eor x16, x26, x25, ror #30
    eor x10, x5, x11, ror #20
    eor x26, x6, x11, ror #52
    eor x25, x20, x11, ror #41
    eor x5, x21, x11, ror #19
    eor x6, x22, x11, ror #6
    bic x20, x8, x14, ror #52
    bic x21, x10, x17, ror #28
    bic x22, x14, x10, ror #36
    bic x11, x7, x8, ror #16
    eor x10, x10, x20, ror #40
    bic x20, x17, x7, ror #60
    eor x7, x7, x21, ror #40
    eor x21, x17, x22
    eor x17, x14, x11, ror #60
    eor x22, x8, x20, ror #52
    bic x14, x25, x2, ror #29
    bic x11, x23, x4, ror #47
    bic x8, x2, x23, ror #36
    bic x20, x19, x25, ror #23
    eor x23, x23, x14, ror #63
    bic x14, x4, x19, ror #57
    eor x19, x19, x11, ror #24
    eor x11, x4, x8, ror #45
    eor x4, x2, x20, ror #12
    eor x8, x25, x14, ror #48
    bic x2, x9, x3, ror #48
    bic x20, x13, x6, ror #27
    bic x25, x3, x13, ror #48
    bic x14, x30, x9, ror #37
    eor x13, x13, x2, ror #32
    bic x2, x6, x30, ror #32
    eor x30, x30, x20, ror #5
    eor x20, x6, x25, ror #53
    eor x6, x3, x14, ror #43
    eor x25, x9, x2, ror #59
    bic x3, x24, x26
    bic x14, x27, x16
    bic x9, x26, x27, ror #61
    bic x2, x28, x24, ror #51
    eor x27, x27, x3, ror #3
    bic x3, x16, x28, ror #16
    eor x28, x28, x14, ror #48
    eor x14, x16, x9, ror #3
    eor x16, x26, x2, ror #13
    eor x9, x24, x3, ror #61
    bic x26, x15, x0, ror #63
    bic x2, x1, x12, ror #48
    bic x24, x0, x1, ror #41
    bic x3, x5, x15, ror #17
    eor x1, x1, x26, ror #24
    bic x26, x12, x5, ror #23
    eor x5, x5, x2, ror #57
    eor x2, x12, x24, ror #39
    eor x12, x0, x3, ror #48
    eor x24, x15, x26, ror #24
    ldr x0, LOCAL(round_constants) + 168
    eor x3, x10, x0
    eor x15, x3, x23, ror #41
    str x3, [sp, #0]
    eor x26, x17, x4, ror #41
    str x17, [sp, #8]
    eor x10, x22, x8
    eor x0, x7, x19, ror #57
    eor x3, x21, x11, ror #60
    eor x17, x15, x13, ror #33
    eor x15, x26, x6, ror #21
    eor x26, x10, x25, ror #25
    eor x10, x0, x30, ror #4
    eor x0, x3, x20, ror #32
    eor x3, x17, x27, ror #57
    eor x17, x15, x16, ror #32
    eor x15, x26, x9, ror #20
    eor x26, x10, x28, ror #49
    eor x10, x0, x14, ror #29
    eor x0, x3, x1, ror #17
    eor x3, x17, x12, ror #12
    eor x17, x15, x24, ror #1
    eor x15, x26, x5
    eor x26, x10, x2, ror #37
    eor x10, x3, x15, ror #59
    eor x15, x15, x0, ror #39
    eor x0, x0, x17, ror #39
    eor x17, x17, x26, ror #51
    eor x26, x26, x3, ror #63
    eor x3, x22, x10, ror #52
    eor x22, x8, x10, ror #52
    eor x8, x25, x10, ror #27
    eor x25, x9, x10, ror #32
    eor x9, x24, x10, ror #51
    ldr x24, [sp, #8]
    eor x10, x21, x15, ror #60
    eor x21, x11, x15
    eor x11, x20, x15, ror #28
    eor x20, x14, x15, ror #31
    eor x14, x2, x15, ror #23
    eor x2, x24, x0, ror #36
    eor x15, x4, x0, ror #59
    eor x24, x6, x0, ror #15
    eor x4, x16, x0, ror #4
    eor x6, x12, x0, ror #24
    ldr x16, [sp, #0]
    eor x12, x7, x17, ror #16
    eor x0, x19, x17, ror #23
    eor x7, x30, x17, ror #12
    eor x19, x28, x17, ror #31
    eor x30, x5, x17, ror #16
    eor x28, x16, x26, ror #28
    eor x5, x23, x26, ror #51
    eor x17, x13, x26, ror #59
    eor x16, x27, x26, ror #35
    eor x23, x1, x26, ror #11
    bic x13, x8, x15, ror #3
    bic x27, x28, x14, ror #51
    bic x1, x15, x28, ror #39
    bic x26, x19, x8, ror #34
    eor x28, x28, x13, ror #22
    bic x13, x14, x19, ror #1
    eor x19, x19, x27, ror #12
    eor x27, x14, x1, ror #38
    eor x14, x15, x26, ror #27
    eor x1, x8, x13, ror #29
    bic x15, x17, x21, ror #38
    bic x26, x12, x9, ror #48
    bic x8, x21, x12, ror #56
    bic x13, x4, x17, ror #15
    eor x12, x12, x15, ror #34
    bic x15, x9, x4, ror #35
    eor x4, x4, x26, ror #45
    eor x26, x9, x8, ror #24
    eor x9, x21, x13, ror #11
    eor x8, x17, x15, ror #14
    bic x21, x7, x22, ror #31
    bic x13, x2, x23, ror #36
    bic x17, x22, x2, ror #57
    bic x15, x20, x7, ror #18
    eor x2, x2, x21, ror #40
    bic x21, x23, x20, ror #50
    eor x20, x20, x13, ror #42
    eor x13, x23, x17, ror #35
    eor x23, x22, x15, ror #15
    eor x17, x7, x21, ror #60
    bic x22, x24, x5, ror #30
    bic x15, x10, x30, ror #31
    bic x7, x5, x10, ror #60
    bic x21, x25, x24, ror #58
    eor x10, x10, x22, ror #38
    bic x22, x30, x25, ror #13
    eor x25, x25, x15, ror #20
    eor x15, x30, x7, ror #37
    eor x30, x5, x21, ror #40
    eor x7, x24, x22, ror #57
    bic x5, x11, x0, ror #5
    bic x21, x3, x6, ror #60
    bic x24, x0, x3, ror #16
    bic x22, x16, x11, ror #5
    eor x3, x3, x5, ror #43
    bic x5, x6, x16, ror #42
    eor x16, x16, x21, ror #26
    eor x21, x6, x24, ror #52
    eor x6, x0, x22, ror #54
    eor x24, x11, x5, ror #17
    ldr x0, LOCAL(round_constants) + 176
    eor x22, x28, x0
    eor x11, x22, x12, ror #60
    str x22, [sp, #0]
    eor x5, x14, x9, ror #43
    str x14, [sp, #8]
    eor x28, x1, x8, ror #8
    eor x0, x19, x4, ror #27
    eor x22, x27, x26, ror #57
    eor x14, x11, x2, ror #27
    eor x11, x5, x23, ror #9
    eor x5, x28, x17, ror #45
    eor x28, x0, x20, ror #61
    eor x0, x22, x13, ror #12
    eor x22, x14, x10, ror #1
    eor x14, x11, x30, ror #44
    eor x11, x5, x7, ror #17
    eor x5, x28, x25, ror #57
    eor x28, x0, x15, ror #45
    eor x0, x22, x3, ror #42
    eor x22, x14, x6, ror #1
    eor x14, x11, x24, ror #63
    eor x11, x5, x16, ror #28
    eor x5, x28, x21, ror #51
    eor x28, x22, x11, ror #26
    eor x11, x11, x0, ror #11
    eor x0, x0, x14, ror #21
    eor x14, x14, x5, ror #28
    eor x5, x5, x22, ror #37
    eor x22, x1, x28, ror #3
    eor x1, x8, x28, ror #59
    eor x8, x17, x28, ror #22
    eor x17, x7, x28, ror #50
    eor x7, x24, x28, ror #4
    ldr x24, [sp, #8]
    eor x28, x27, x11, ror #1
    eor x27, x26, x11, ror #8
    eor x26, x13, x11, ror #53
    eor x13, x15, x11, ror #20
    eor x15, x21, x11, ror #14
    eor x21, x24, x0, ror #39
    eor x11, x9, x0, ror #60
    eor x24, x23, x0, ror #30
    eor x9, x30, x0, ror #59
    eor x23, x6, x0, ror #38
    ldr x30, [sp, #0]
    eor x6, x19, x14, ror #34
    eor x0, x4, x14, ror #7
    eor x19, x20, x14, ror #37
    eor x4, x25, x14, ror #41
    eor x20, x16, x14, ror #6
    eor x25, x30, x5, ror #51
    eor x16, x12, x5, ror #55
    eor x14, x2, x5, ror #24
    eor x30, x10, x5, ror #50
    eor x12, x3, x5, ror #9
    bic x2, x8, x11
    bic x10, x25, x15, ror #24
    bic x3, x11, x25, ror #40
    bic x5, x4, x8
    eor x25, x25, x2, ror #24
    bic x2, x15, x4
    eor x4, x4, x10, ror #40
    eor x10, x15, x3
    eor x15, x11, x5
    eor x3, x8, x2
    bic x11, x14, x27
    bic x5, x6, x7
    bic x8, x27, x6
    bic x2, x9, x14
    eor x6, x6, x11
    bic x11, x7, x9
    eor x9, x9, x5
    eor x5, x7, x8
    eor x7, x27, x2
    eor x8, x14, x11
    bic x27, x19, x1
    bic x2, x21, x12
    bic x14, x1, x21
    bic x11, x13, x19
    eor x21, x21, x27
    bic x27, x12, x13
    eor x13, x13, x2
    eor x2, x12, x14
    eor x12, x1, x11
    eor x14, x19, x27
    bic x1, x24, x16
    bic x11, x28, x20
    bic x19, x16, x28
    bic x27, x17, x24
    eor x28, x28, x1
    bic x1, x20, x17
    eor x17, x17, x11
    eor x11, x20, x19
    eor x20, x16, x27
    eor x19, x24, x1
    bic x16, x26, x0
    bic x27, x22, x23
    bic x24, x0, x22
    bic x1, x30, x26
    eor x22, x22, x16
    bic x16, x23, x30
    eor x30, x30, x27
    eor x27, x23, x24
    eor x23, x0, x1
    eor x24, x26, x16
    ldr x0, LOCAL(round_constants) + 184
    eor x1, x25, x0
    ldr x26, [sp, #16]
    ror x16, x1, #0
    ror x25, x15, #24
    ror x0, x3, #24
    ror x1, x4, #24
    ror x15, x10, #24
    ror x3, x6, #24
    ror x4, x7, #24
    ror x10, x8, #24
    ror x6, x9, #24
    ror x7, x5, #24
    ror x8, x21, #24
    ror x9, x12, #24
    ror x5, x14, #24
    ror x21, x13, #24
    ror x12, x2, #24
    ror x14, x28, #24
    ror x13, x20, #24
    ror x2, x19, #24
    ror x28, x17, #24
    ror x20, x11, #24
    ror x19, x22, #24
    ror x17, x23, #24
    ror x11, x24, #24
    ror x22, x30, #24
    ror x23, x27, #24
    str x16, [x26, #0]
    str x25, [x26, #8]
    str x0, [x26, #16]
    str x1, [x26, #24]
    str x15, [x26, #32]
    str x3, [x26, #40]
    str x4, [x26, #48]
    str x10, [x26, #56]
    str x6, [x26, #64]
    str x7, [x26, #72]
    str x8, [x26, #80]
    str x9, [x26, #88]
    str x5, [x26, #96]
    str x21, [x26, #104]
    str x12, [x26, #112]
    str x14, [x26, #120]
    str x13, [x26, #128]
    str x2, [x26, #136]
    str x28, [x26, #144]
    str x20, [x26, #152]
    str x19, [x26, #160]
    str x17, [x26, #168]
    str x11, [x26, #176]
    str x22, [x26, #184]
    str x23, [x26, #192]
    ldp x19, x20, [sp, #32]
    ldp x21, x22, [sp, #48]
    ldp x23, x24, [sp, #64]
    ldp x25, x26, [sp, #80]
    ldp x27, x28, [sp, #96]
    ldp x29, x30, [sp, #112]
    add sp, sp, #128
    ret
end_function spicule_keccak_permute

    .p2align 3
LOCAL(round_constants):
    .quad 0x0000000000000001
    .quad 0x0000000000008082
    .quad 0x800000000000808a
    .quad 0x8000000080008000
    .quad 0x000000000000808b
    .quad 0x0000000080000001
    .quad 0x8000000080008081
    .quad 0x8000000000008009
    .quad 0x000000000000008a
    .quad 0x0000000000000088
    .quad 0x0000000080008009
    .quad 0x000000008000000a
    .quad 0x000000008000808b
    .quad 0x800000000000008b
    .quad 0x8000000000008089
    .quad 0x8000000000008003
    .quad 0x8000000000008002
    .quad 0x8000000000000080
    .quad 0x000000000000800a
    .quad 0x800000008000000a
    .quad 0x8000000080008081
    .quad 0x8000000000008080
    .quad 0x0000000080000001
    .quad 0x8000000080008008

function spicule_keccak_xor_lanes
    add x0, x0, x1, lsl #3
1:
    ldr x4, [x0]
    ldr x5, [x2], #8
    eor x4, x4, x5
    str x4, [x0], #8
    subs x3, x3, #1
    b.ne 1b
    ret
end_function spicule_keccak_xor_lanes

function spicule_keccak_read_lanes
    add x0, x0, x1, lsl #3
1:
    ldr x4, [x0], #8
    str x4, [x2], #8
    subs x3, x3, #1
    b.ne 1b
    ret
end_function spicule_keccak_read_lanes
