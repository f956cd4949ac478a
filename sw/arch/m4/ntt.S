/* The NTT of arch/ring.h's modulus, in four passes of two layers. */
#include "arch/armv7m/barrett.inc"

/* The product is under 0.51q for |b| < 10q. */
.macro add_product a, b, zeta
    smmulr held, \b, \zeta\()_quotient
    mla \b, \b, \zeta, \a
    mls \b, held, modulus, \b
.endm

.macro enter
    push {r3-r11, lr}
    load_constant modulus, RING_Q
.endm

function RING_KERNEL(ntt_small)
    enter
    first_pass_of_small_input
    b RING_KERNEL(ntt_later_passes)
end_function RING_KERNEL(ntt_small)

function RING_KERNEL(ntt)
    enter
    load_address xa, .Ltwiddles
    ldm xa, {outer, outer_quotient, left, left_quotient, right, right_quotient}
    pass butterflies, 256, 8, , source
    b RING_KERNEL(ntt_later_passes)
end_function RING_KERNEL(ntt)

function RING_KERNEL(ntt_later_passes)
    load_address source, (.Ltwiddles + 24)
    pass butterflies, 64, 16, block_twiddles
    pass butterflies, 16, 8, block_twiddles
    pass butterflies, 4, 8, block_twiddles
    pop {r3-r11, pc}
end_function RING_KERNEL(ntt_later_passes)
