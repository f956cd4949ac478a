/* Forward butterflies by Barrett's method with a long multiply. The includer defines
 * `add_product a, b, zeta`, which sets b = a + zeta b and may change `held`. */
#include "arch/armv7m/forward.inc"

/* Each twiddle is followed by round(twiddle 2^32 / q). */
outer          .req r8
outer_quotient .req r9
left           .req r10
left_quotient  .req r11
right          .req r12
right_quotient .req lr

.macro block_twiddles
    load_twiddles outer, outer_quotient, left, left_quotient, right, right_quotient
.endm

.macro butterflies at, stride
    add_product xa, xc, outer
    mirror xa, xa, xc
    add_product xb, xd, outer
    mirror xb, xb, xd
    add_product xc, xd, left
    mirror xc, xc, xd
    str xd, [poly, #\at]
    str xc, [poly, #\at + \stride]
    add_product xa, xb, right
    store_third_output xb, (\at + 2 * \stride)
    mirror held, xa, xb
.endm

    .section .rodata.RING_KERNEL(barrett_twiddles), "a", %progbits
    .p2align 2
#include "arch/armv7m/barrett_twiddles.inc"
