/* What every forward NTT shares. */
#include "arch/armv7m/function.inc"
#include "arch/armv7m/radix4.inc"
#include "arch/ring.h"

/* difference = a - zeta b, from the sum. */
.macro mirror difference, a, sum
    rsb \difference, \sum, \a, lsl #1
.endm

/* For inputs of at most 4, three products stay under 5.4q and need no reduction.
 * r8 to r12 hold the factors of c; of b and d in outputs 0 and 1; and of b and d in 2 and 3. */
.macro unreduced_butterflies at, stride
    mla xc, xc, r8, xa
    mirror xa, xa, xc
    mla held, xb, r9, xc
    mla held, xd, r10, held
    mirror xc, xc, held
    str held, [poly, #\at]
    str xc, [poly, #\at + \stride]
    mla xb, xb, r11, xa
    mla xb, xd, r12, xb
    store_third_output xb, (\at + 2 * \stride)
    mirror held, xa, xb
.endm

.macro first_pass_of_small_input
    load_address xa, .Lunreduced_twiddles
    ldm xa, {r8-r12}
    pass unreduced_butterflies, 256, 8, , source
    .pushsection .rodata.RING_KERNEL(ntt_small), "a", %progbits
    .p2align 2
#include "arch/armv7m/unreduced_twiddles.inc"
    .popsection
.endm
