/* The loop of the row products in arch/poly.h. Each coefficient is summed in full and reduced once.
 *
 * Loads come in runs as long as the registers allow, because a run costs one cycle more than its
 * length. A result is stored after the next coefficient's first run, where a store takes no cycle.
 * The includer sets UNROLL, the coefficients in an iteration of a long row. */
#include "arch/armv7m/function.inc"
#include "arch/ring.h"

out           .req r0
row           .req r1
vector        .req r2
/* An offset reaches four polynomials. With at most four terms, these two take the fourth's operands. */
row_far       .req r8
vector_far    .req r9
modulus       .req r12
minus_inverse .req lr
#include "arch/armv7m/montgomery.inc"

low     .req r3
entry1  .req r6
factor1 .req r7
entry2  .req r10
factor2 .req r11
/* r4 and r5 take turns as the high word of the sum and as the result that waits to be stored. */

    .equ PLAIN, 0
    .equ FOLDED, 1
    .equ EXTENDED, 2
    .equ POLY_BYTES, 4 * POLY_N
    .equ VECTOR_POLY_BYTES, 4 * RING_VECTOR_STRIDE

/* Word .Lat / 4 of polynomial j. An iteration's first load through a pointer also moves it on. */
.macro load_word register, near, far, j, stride
    .if (\j) % 4 == 0 && .Lat == 0
        .if (\j) == 0
            ldr \register, [\near, #.Lstep]!
        .else
            ldr \register, [\far, #.Lstep]!
        .endif
    .elseif (\j) < 4
        ldr \register, [\near, #.Lat + (\j) * \stride]
    .else
        ldr \register, [\far, #.Lat + ((\j) - 4) * \stride]
    .endif
.endm

.macro load_term j, a, v
    .if (\j) < .Lstored
        load_word \a, row, row_far, (\j), POLY_BYTES
    .elseif (\j) < .Lterms && .Lform == EXTENDED
        ldr \a, [out, #.Lat + 4 + .Lout_behind]
    .endif
    .if (\j) < .Lterms
        load_word \v, vector, vector_far, (\j), VECTOR_POLY_BYTES
    .endif
.endm

/* An arithmetic is three macros. This one uses long multiplies. */
.macro long_first high, spare
    smull low, \high, low, \high
.endm

.macro long_next a, v, high
    smlal low, \high, \a, \v
.endm

.macro long_reduce high
    reduce low, \high, entry1
.endm

.macro add_term arithmetic, j, a, v, high, unfolded
    .set .Lterm, \j
    .if (\j) == .Lstored && .Lform == FOLDED
        \arithmetic\()_next \unfolded, \v, \high
    .elseif (\j) < .Lterms
        \arithmetic\()_next \a, \v, \high
    .endif
.endm

.macro first_run high
    load_term 0, low, \high
    load_term 1, entry1, factor1
    load_term 2, entry2, factor2
    .if .Lterms == 4
        load_term 3, row_far, vector_far
    .endif
.endm

/* Leaves the result in `high`. */
.macro sum_and_reduce arithmetic, high, spare
    .if .Lform == FOLDED
        ubfx \spare, low, #0, #POLY_FOLD_BITS
        bfi \spare, entry1, #POLY_FOLD_BITS, #POLY_FOLD_BITS
        bfi \spare, entry2, #2 * POLY_FOLD_BITS, #POLY_FOLD_BITS
        .irp entry, low, entry1, entry2
            lsrs \entry, #POLY_FOLD_BITS
        .endr
    .endif
    \arithmetic\()_first \high, \spare
    add_term \arithmetic, 1, entry1, factor1, \high, \spare
    add_term \arithmetic, 2, entry2, factor2, \high, \spare
    .if .Lterms == 4
        add_term \arithmetic, 3, row_far, vector_far, \high, \spare
    .else
        .irp j, 3, 5, 7
            load_term \j, entry1, factor1
            load_term (\j + 1), entry2, factor2
            add_term \arithmetic, \j, entry1, factor1, \high, \spare
            add_term \arithmetic, (\j + 1), entry2, factor2, \high, \spare
        .endr
    .endif
    \arithmetic\()_reduce \high
.endm

/* `out` points one word before the iteration's first result. */
.macro coefficient arithmetic, high, previous
    .if .Lat == 0
        .set .Lout_behind, .Lstep
        first_run \high
        str \previous, [out, #.Lstep]!
        .set .Lout_behind, 0
2:
    .else
        first_run \high
        str \previous, [out, #.Lat]
    .endif
    sum_and_reduce \arithmetic, \high, \previous
    .set .Lat, .Lat + 4
.endm

.macro product name, l, form, arithmetic=long
function \name
    .set .Lform, \form
    .set .Lterms, \l
    .set .Lstored, \l
    .if \form == EXTENDED
        .set .Lterms, \l + 1
    .elseif \form == FOLDED
        .set .Lstored, \l - 1
    .endif
    .set .Lstep, 4 * UNROLL
    .if .Lterms <= 4
        .set .Lstep, 2 * .Lstep
    .endif

    subs out, #4
    add low, out, #POLY_BYTES - .Lstep
    push {r3-r11, lr}
    subs row, #.Lstep
    subs vector, #.Lstep
    .if .Lterms > 4
        add row_far, row, #4 * POLY_BYTES
        add vector_far, vector, #4 * POLY_BYTES
        .if VECTOR_POLY_BYTES > POLY_BYTES
            add vector_far, #4 * (VECTOR_POLY_BYTES - POLY_BYTES)
        .endif
    .endif
    load_modulus
    .set .Lat, 0
    .set .Lout_behind, 0
    first_run r4
    b 2f
    .p2align 2
1:
    .rept .Lstep / 8
        coefficient \arithmetic, r4, r5
        coefficient \arithmetic, r5, r4
    .endr
    ldr entry1, [sp]
    cmp out, entry1
    bne 1b
    str r5, [out, #.Lstep]
    pop {r3-r11, pc}
end_function \name
.endm
