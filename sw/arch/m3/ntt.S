/* The NTT of arch/ring.h's modulus in constant time, in four passes of two layers. The last
 * centres its outputs. HAETAE's values are under 13, 58, 241 and 978 times 2^16 after each pass, which
 * centring brings under 2^20. */
#include "arch/armv7m/forward.inc"
#include "arch/m3/short_barrett.inc"

/* b = a + twiddle b. */
.macro add_product a, b, twiddle
    twiddle_quotient held, \b, \twiddle
    mla \b, \b, \twiddle, \a
    mls \b, held, modulus, \b
.endm

.macro butterflies at, stride, twiddles=source, centred=0
    add_product xa, xc, outer
    mirror xa, xa, xc
    add_product xb, xd, outer
    mirror xb, xb, xd
    load_inner 1, \twiddles
    add_product xc, xd, inner
    mirror xc, xc, xd
    .if \centred
        centre xd, held
        centre xc, held
    .endif
    load_inner 2, \twiddles
    str xd, [poly, #\at]
    str xc, [poly, #\at + \stride]
    add_product xa, xb, inner
    .if \centred
        mirror held, xa, xb
        centre xb, xa
        store_third_output xb, (\at + 2 * \stride)
        centre held, xa
    .else
        store_third_output xb, (\at + 2 * \stride)
        mirror held, xa, xb
    .endif
.endm

/* `source` points at the input, so the inner twiddles wait on the stack, above the end of the pass. */
.macro first_butterflies at, stride
    .set .Lblock, 4 - TWIDDLE_BYTES
    butterflies \at, \stride, sp
.endm

.macro last_butterflies at, stride
    butterflies \at, \stride, source, 1
.endm

function RING_KERNEL(ntt_small)
    push {r3-r11, lr}
    load_constant modulus, RING_Q
    first_pass_of_small_input
    b RING_KERNEL(ntt_later_passes)
end_function RING_KERNEL(ntt_small)

function RING_KERNEL(ntt)
    push {r3-r11, lr}
    load_address r12, .Ltwiddles
    coarse 1, 3
    .if TWIDDLE_BYTES > 8
        ldm r12!, {outer, outer_whole, outer_rest}
        ldm r12, {r3-r7, r11}
        push {r2-r7, r11}
    .else
        ldm r12!, {outer, outer_whole}
        ldm r12, {r3-r6}
        push {r2-r6}
    .endif
    load_constant modulus, RING_Q
    pass first_butterflies, 256, 4, , source
    add sp, #4 + 2 * TWIDDLE_BYTES
    b RING_KERNEL(ntt_later_passes)
end_function RING_KERNEL(ntt)

function RING_KERNEL(ntt_later_passes)
    load_address source, (.Ltwiddles + 3 * TWIDDLE_BYTES)
    coarse 4, 5
    pass butterflies, 64, 16, block_twiddles
    coarse 6, 7
    pass butterflies, 16, 4, block_twiddles
    coarse 8, 9
    pass last_butterflies, 4, 4, block_twiddles
    pop {r3-r11, pc}
end_function RING_KERNEL(ntt_later_passes)

    .section .rodata.RING_KERNEL(ntt), "a", %progbits
    .p2align 2
#include "arch/m3/ntt_twiddles.inc"
