/* The products of arch/packed.h.
 *
 * The old value joins the product before Montgomery's reduction, times 2^32 modulo q, so that the sum
 * needs no reduction of its own. It lies in the top 24 bits of a word, which leaves a factor of 2^24.
 * A finished word is stored straight after the next run of loads, where a store takes no cycle. */
#include "arch/armv7m/function.inc"
#include "arch/packed.h"
#include "arch/ring.h"

sum           .req r0
entries       .req r1
vector        .req r2
entries_end   .req r3
word0         .req r4
word1         .req r5
word2         .req r6
fourth        .req r7
low           .req r8
high          .req r9
spare         .req r10
carry_factor  .req r11
modulus       .req r12
minus_inverse .req lr
#include "arch/armv7m/montgomery.inc"

/* Coefficient k of the group. An iteration's last loads also move the pointers on. */
.macro load_factors k
    .if .Lgroup == 0 && \k == 0
        ldr low, [entries], #32
        ldr high, [vector], #32
    .else
        ldr low, [entries, #16 * .Lgroup + 4 * \k]
        ldr high, [vector, #16 * .Lgroup + 4 * \k]
    .endif
.endm

.macro add_product result, old, adds
    smull low, \result, low, high
    .if \adds
        smlal low, \result, \old, carry_factor
    .endif
    reduce low, \result, \old
.endm

.macro finish_word word, k, adds
    .if \adds
        bic \word, #255
    .endif
    add_product high, \word, \adds
    .if \k
        lsrs \word, fourth, #8 * \k
        bfi \word, high, #8, #24
    .else
        bfi fourth, high, #8, #24
    .endif
.endm

/* Leaves word 0 in `fourth`, yet to be stored. The second group of an iteration goes first. */
.macro group index, adds
    .set .Lgroup, \index
    .if \adds
        ldr word0, [sum, #12 * \index]
        ldr word1, [sum, #12 * \index + 4]
        ldr word2, [sum, #12 * \index + 8]
    .endif
    load_factors 3
    .if \index == 0
        str fourth, [sum, #12]
    .endif
    .if \adds
        lsl spare, word2, #24
        bfi spare, word1, #16, #8
        bfi spare, word0, #8, #8
    .endif
    add_product fourth, spare, \adds
    load_factors 2
    finish_word word2, 2, \adds
    load_factors 1
    str word2, [sum, #12 * \index + 8]
    finish_word word1, 1, \adds
    load_factors 0
    str word1, [sum, #12 * \index + 4]
    finish_word word0, 0, \adds
.endm

.macro packed_product name, adds
function \name
    push {r4-r11, lr}
    load_modulus
    movw carry_factor, #(1 << 24) % POLY_Q
    add entries_end, entries, r3, lsl #2
    .p2align 2
1:
    group 1, \adds
    group 0, \adds
    str fourth, [sum], #24
    cmp entries, entries_end
    bne 1b
    pop {r4-r11, pc}
end_function \name
.endm

    packed_product spicule_packed_product, 0
    packed_product spicule_packed_accumulate, 1

.macro multiply_and_store word, v
    asrs \word, #8
    smull \word, \v, \word, \v
    reduce \word, \v, r3
    str \v, [r0], #4
.endm

/* r0 v, r1 words. */
function spicule_packed_multiply
    push {r4-r11, lr}
    load_modulus
    add r2, r0, #4 * POLY_N
    .p2align 2
1:
    ldm r1!, {word0, word1, word2}
    ldm r0, {r8-r11}
    lsls fourth, word2, #24
    bfi fourth, word1, #16, #8
    bfi fourth, word0, #8, #8
    .irp pair, "word0, r8", "word1, r9", "word2, r10", "fourth, r11"
        multiply_and_store \pair
    .endr
    cmp r0, r2
    bne 1b
    pop {r4-r11, pc}
end_function spicule_packed_multiply
