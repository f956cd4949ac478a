/* The arithmetic of the row products in arch/poly.h without long multiplies.
 *
 * They need |v| <= 2^22 + 2^17, as this back end's NTT gives. They find the sum S modulo 2^32,
 * and an estimate of it that leaves out the low six bits of the row's entries. Montgomery's m makes
 * S + m q a multiple of 2^32, so an estimate within 2^31 is enough to round to the exact result.
 * Seven terms err by at most 7 * 63 |v| < 0.89 * 2^31. */
#include "arch/armv7m/row_product.inc"

    .equ UNROLL, 4

/* With e = entry >> 6: `low` sums entry v, `high` sums e (v >> 12), and `middle` sums e v. */
middle .req r12

.macro short_start high, scratch
    lsr \scratch, low, #6
    mul low, low, \high
    mul middle, \scratch, \high
    asrs \high, #12
    mul \high, \scratch, \high
.endm

/* In a folded row, `spare` holds the last entry. */
.macro short_first high, spare
    .if .Lform == FOLDED
        short_start \high, minus_inverse
        load_constant minus_inverse, POLY_MINUS_Q_INVERSE
    .else
        short_start \high, \spare
    .endif
.endm

.macro short_next entry, v, high
    mla low, \entry, \v, low
    lsrs \entry, #6
    mla middle, \entry, \v, middle
    asrs \v, #12
    mla \high, \entry, \v, \high
.endm

/* Adds up the estimate and m q = m (2^23 - 2^13 + 1) in units of 2^24, and rounds. */
.macro short_reduce high
    sub middle, middle, \high, lsl #12
    mul low, low, minus_inverse
    asrs \high, #6
    add \high, \high, middle, lsr #18
    add \high, \high, low, asr #1
    sub \high, \high, low, asr #11
    add \high, \high, low, asr #24
    adds \high, #129
    asrs \high, #8
.endm
