/* The inverse NTT of arch/ring.h's modulus, in four passes of two layers.
 *
 * Four Gentleman-Sande butterflies would take 20 instructions. Writing outputs 1 and 3 as sums of two
 * products, each reduced once, takes 17. Only output 0 grows, fourfold in a pass, and 256q < 2^31. */
#include "arch/armv7m/function.inc"
#include "arch/armv7m/radix4.inc"
#include "arch/ring.h"

minus_inverse .req r8
#include "arch/armv7m/montgomery.inc"

outer       .req r9
left        .req r10
right       .req r11
outer_left  .req r12
outer_right .req lr

.macro twiddles
    load_twiddles outer, left, right, outer_left, outer_right
.endm

.macro butterflies at, stride, third_left=outer_left, third_right=outer_right, scale, spare
    subs held, xa, xb
    adds xa, xb
    subs xb, xc, xd
    adds xc, xd
    adds xd, xa, xc
    subs xa, xc
    .ifnb \scale
        smull xc, xd, xd, \scale
        reduce xc, xd, \spare
    .endif
    str xd, [poly, #\at]
    smull xc, xa, xa, outer
    reduce xc, xa, xd
    str xa, [poly, #\at + 2 * \stride]
    smull xc, xa, held, left
    smlal xc, xa, xb, right
    reduce xc, xa, xd
    store_third_output xa, (\at + \stride)
    smull xc, held, held, \third_left
    smlal xc, held, xb, \third_right
    reduce xc, held, xb
.endm

/* The last block's twiddles carry the scale, and repeat, which frees two registers. */
.macro scaled_butterflies at, stride
    butterflies \at, \stride, right, left, outer_left, outer_right
.endm

function RING_KERNEL(invntt)
    push {r3-r11, lr}
    load_modulus
    load_address source, .Ltwiddles
    pass butterflies, 4, 8, twiddles
    pass butterflies, 16, 8, twiddles
    pass butterflies, 64, 16, twiddles
    ldm source, {outer, left, right, outer_left}
    pass scaled_butterflies, 256, 8
    pop {r3-r11, pc}
end_function RING_KERNEL(invntt)

    .section .rodata.RING_KERNEL(invntt), "a", %progbits
    .p2align 2
#include "arch/m4/invntt_twiddles.inc"
