/* The inverse NTT of arch/ring.h's modulus in constant time, in four passes of two layers.
 * Only sums grow, fourfold in a pass, so only the last layer passes 2^30. Its two twiddles have w
 * rounded to the nearest, which keeps the quotient from overflowing up to 256q.
 * HAETAE's values are under 14, 63 and 251 times 2^16 after the coarse passes. */
#include "arch/armv7m/function.inc"
#include "arch/armv7m/radix4.inc"
#include "arch/m3/short_barrett.inc"
#include "arch/ring.h"

.macro multiply b, twiddle, high
    twiddle_quotient \high, \b, \twiddle
    mul \b, \b, \twiddle
    mls \b, \high, modulus, \b
.endm

/* Leaves outputs 0 and 2 in xd and xa, the latter before its twiddle, and multiplies `held`. */
.macro first_half
    subs held, xa, xb
    adds xa, xb
    subs xb, xc, xd
    adds xc, xd
    adds xd, xa, xc
    subs xa, xc
    multiply held, inner, xc
.endm

.macro butterflies at, stride
    first_half
    load_inner 2
    str xd, [poly, #\at]
    multiply xb, inner, xc
    multiply xa, outer, xc
    str xa, [poly, #\at + 2 * \stride]
    adds xa, held, xb
    subs held, xb
    store_third_output xa, (\at + \stride)
    multiply held, outer, xc
.endm

/* The last block's twiddles carry the scale, except `outer`. It has two more: the scale itself, and
 * `outer` times the scale. */
.macro scaled_butterflies at, stride
    first_half
    load_inner 3
    multiply xd, inner, xc
    centre xd, xc
    load_inner 4
    str xd, [poly, #\at]
    multiply xa, inner, xc
    centre xa, xc
    load_inner 2
    str xa, [poly, #\at + 2 * \stride]
    multiply xb, inner, xc
    adds xa, held, xb
    subs held, xb
    centre xa, xc
    store_third_output xa, (\at + \stride)
    multiply held, outer, xc
    centre held, xc
.endm

.macro load_left
    load_inner 1
.endm

function RING_KERNEL(invntt)
    push {r3-r11, lr}
    load_constant modulus, RING_Q
    load_address source, .Ltwiddles
    coarse 4, 2
    pass butterflies, 4, 4, block_twiddles, poly, load_left
    coarse 6, 5
    pass butterflies, 16, 4, block_twiddles, poly, load_left
    coarse 8, 7
    pass butterflies, 64, 16, block_twiddles, poly, load_left
    coarse
    .set .Ltwiddle, 0
    block_twiddles
    pass scaled_butterflies, 256, 4, , poly, load_left
    pop {r3-r11, pc}
end_function RING_KERNEL(invntt)

    .section .rodata.RING_KERNEL(invntt), "a", %progbits
    .p2align 2
#include "arch/m3/invntt_twiddles.inc"
