/* Decompose of one coefficient, from 32-bit multiplies.
 *
 * With u = (w + gamma2) mod q, the high part is (u - 1) / (2 gamma2) rounded down, or 0 for u = 0.
 * 2 gamma2 is 93 * 2^11 or 1023 * 2^9, so after a shift the dividend has at most 14 bits, and a
 * reciprocal that is rounded up divides it exactly. */
#include "arch/poly.h"

modulus    .req r8
gamma2     .req r9
reciprocal .req r10

    .equ RECIPROCAL_BITS_44, 19
    .equ RECIPROCAL_BITS_16, 27
    .equ SHIFT_44, 11
    .equ SHIFT_16, 9

.macro load_constants parts
    .set .Ldivisor, (POLY_Q - 1) / \parts >> SHIFT_\parts
    load_constant modulus, POLY_Q
    load_constant gamma2, (POLY_Q - 1) / (2 * \parts)
    load_constant reciprocal, (1 << RECIPROCAL_BITS_\parts) / .Ldivisor + 1
.endm

/* Leaves u in x. */
.macro split high, x, parts
    adds \x, gamma2
    it mi
    addmi \x, modulus
    subs \high, \x, #1
    usat \high, #14, \high, asr #SHIFT_\parts
    mul \high, \high, reciprocal
    lsrs \high, #RECIPROCAL_BITS_\parts
.endm

.macro raised_low high, x
    mls \high, \high, part_width, \x
.endm
