/* Decompose of one coefficient.
 *
 * Decompose works on f = (w / q + 1 / (2 parts)) modulo 1, as a 32-bit fraction, where wrapping round
 * is the reduction modulo q and the special case at q - 1. The high part is floor(f parts), and
 * floor(f q) is w + gamma2. Both are exact while f is within 256 / parts units, and it is within 2. */
#include "arch/poly.h"

fraction      .req r3
whole_ratio   .req r8 @ 2^32 / q is whole_ratio + rest_of_ratio / 2^32
rest_of_ratio .req r9
half_part     .req r10
part_count    .req r11

    .equ WHOLE_RATIO, (1 << 32) / POLY_Q + 1
    .equ REST_OF_RATIO, ((1 << 32) - WHOLE_RATIO * POLY_Q) * (1 << 32) / POLY_Q

.macro load_constants parts
    movw whole_ratio, #WHOLE_RATIO
    load_constant rest_of_ratio, REST_OF_RATIO
    load_constant half_part, (1 << 31) / \parts
    mov part_count, #\parts
.endm

/* Leaves in x where it lies in its part, as a fraction. */
.macro split high, x, parts
    mla fraction, \x, whole_ratio, half_part
    smmlar fraction, \x, rest_of_ratio, fraction
    umull \x, \high, fraction, part_count
.endm

/* With q = parts part_width + 1, f q = part_width (high 2^32 + x) + f. So the top word of
 * part_width x + f is the low part plus gamma2. UMAAL also adds `high`, which is too small to matter. */
.macro raised_low high, x
    umaal fraction, \high, \x, part_width
.endm
