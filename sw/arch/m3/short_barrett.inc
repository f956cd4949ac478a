/* Barrett multiplication from 32-bit multiplies, with an approximate quotient as in Hwang, Kim and Seo.
 *
 * A twiddle z is three words: z, w = ceil(z 2^15 / q), and f - 2^15 w, where f is the rest of
 * z 2^30 / q and lies in (-2^15, 0]. With b = 2^15 high + low, the quotient b z / q is about
 * high w + (high f + low w) / 2^15. The third word lets b stand in for low, modulo 2^32.
 * Rounding w up and the shift down err in opposite directions: the product is within (1 + |b| / 2^31) q.
 * In: |b| < 2^30. */
#include "arch/ring.h"

/* Leaves the quotient in `high`. `scratch` may be the twiddle's third word. */
.macro estimate_quotient high, scratch, b, whole, rest
    asr \high, \b, #15
    mul \scratch, \high, \rest
    mla \scratch, \b, \whole, \scratch
    mul \high, \high, \whole
    add \high, \high, \scratch, asr #15
.endm

/* With p = 2^RING_BITS.  Out: |x| <= p / 2 + (p - q) (1 + |x before| / q). */
.macro centre x, scratch
    add \scratch, \x, #1 << (RING_BITS - 1)
    asr \scratch, #RING_BITS
    mls \x, \scratch, modulus, \x
.endm

/* A block's first twiddle stays in registers. Its others are loaded for each group. */
outer       .req r8
outer_whole .req r9
outer_rest  .req r10
inner       .req r11
inner_whole .req r12
inner_rest  .req lr

/* HAETAE's q leaves room for a coarse quotient, (b >> shift) w >> (16 - shift), from a twiddle of two
 * words: z, and w = round(z 2^16 / q). Such a product is within (1 + 2^shift / 2 + |b| / 2^17) q, so
 * it keeps about the size of b.  In: |b| <= 2^(16 + shift).
 * This sets the shifts of the passes that follow. Without any, or for ML-DSA, quotients are fine. */
.macro coarse outer_shift=0, inner_shift=0
    .set .Lshift_outer, 0
    .set .Lshift_inner, 0
    .set TWIDDLE_BYTES, 12
    .if RING_BITS == 16 && \outer_shift
        .set .Lshift_outer, \outer_shift
        .set .Lshift_inner, \inner_shift
        .set TWIDDLE_BYTES, 8
    .endif
.endm

/* Of b times `outer` or `inner`. May change `inner_rest`. */
.macro twiddle_quotient quotient, b, twiddle
    .if .Lshift_\twiddle
        asr \quotient, \b, #.Lshift_\twiddle
        mul \quotient, \quotient, \twiddle\()_whole
        asr \quotient, \quotient, #16 - .Lshift_\twiddle
    .else
        estimate_quotient \quotient, inner_rest, \b, \twiddle\()_whole, \twiddle\()_rest
    .endif
.endm

.macro block_twiddles
    .set .Lblock, .Ltwiddle
    load_twiddles outer, outer_whole
    .if TWIDDLE_BYTES > 8
        load_twiddles outer_rest
    .endif
    .set .Ltwiddle, .Lblock + 3 * TWIDDLE_BYTES
.endm

.macro load_inner index, base=source
    ldr inner, [\base, #.Lblock + \index * TWIDDLE_BYTES]
    ldr inner_whole, [\base, #.Lblock + \index * TWIDDLE_BYTES + 4]
    .if TWIDDLE_BYTES > 8
        ldr inner_rest, [\base, #.Lblock + \index * TWIDDLE_BYTES + 8]
    .endif
.endm
