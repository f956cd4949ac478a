/* spicule_gaussian_search() for ARMv7-M, by the method of the portable one. Two candidates share
 * each load of the table. */
#include "arch/armv7m/function.inc"
#include "arch/gaussian_tables.h"

    .equ CANDIDATE_BYTES, 26

    table .req r0
    runs .req r1
    a_count .req r2     /* of the tails that are not above the candidate's complement */
    b_count .req r3
    a_low .req r4
    b_low .req r5
    a_middle .req r6
    b_middle .req r7
    a_high .req r8
    b_high .req r9
    scratch .req lr

.macro load_complement which, offset
    ldr \which\()_low, [r11, #\offset]
    ldr \which\()_middle, [r11, #\offset + 4]
    ldr \which\()_high, [r11, #\offset + 8]
    mvns \which\()_low, \which\()_low
    mvns \which\()_middle, \which\()_middle
    mvn \which\()_high, \which\()_high
    ubfx \which\()_high, \which\()_high, #0, #19
.endm

/* Drops the word `top`, and sets all bits of the lower ones unless it was zero. */
.macro saturate top, lower:vararg
    cmp \top, #1
    sbc scratch, scratch, scratch
    .irp word, \lower
        orn \word, \word, scratch
    .endr
.endm

.macro compare_one which, low, middle, high
    cmp \which\()_low, \low
    .ifnb \middle
        sbcs scratch, \which\()_middle, \middle
    .endif
    .ifnb \high
        sbcs scratch, \which\()_high, \high
    .endif
    adc \which\()_count, \which\()_count, #0
.endm

.macro compare tail:vararg
    compare_one a, \tail
    compare_one b, \tail
.endm

.macro three_words
    ldm table!, {r10-r12}
    compare r10, r11, r12
.endm

.macro two_words
    ldm table!, {r8-r11}
    compare r8, r9
    compare r10, r11
.endm

.macro one_word
    ldm table!, {r6-r11}
    .irp tail, r6, r7, r8, r9, r10, r11
        compare \tail
    .endr
.endm

/* `step` takes `each` tails, and a run has `steps` of them. */
.macro scan tails, step, each, steps
    .if \tails % (\each * \steps)
        .error "the runs must be whole"
    .endif
    movs runs, #\tails / (\each * \steps)
    .p2align 2
1:  .rept \steps
        \step
    .endr
    subs runs, #1
    bne 1b
.endm

/* r0 x, r1 in, r2 count. They are kept on the stack. */
function spicule_gaussian_search
    push {r4-r11, lr}
.Lpair:
    mov r11, r1
    adds r1, #2 * CANDIDATE_BYTES
    push {r0-r2}
    load_complement a, 0
    load_complement b, CANDIDATE_BYTES
    load_address table, tails
    movs a_count, #0
    movs b_count, #0

    scan GAUSSIAN_TAILS_OF_3, three_words, 1, 4
    saturate a_high, a_middle, a_low
    saturate b_high, b_middle, b_low
    scan GAUSSIAN_TAILS_OF_2, two_words, 2, 3
    saturate a_middle, a_low
    saturate b_middle, b_low
    scan GAUSSIAN_TAILS_OF_1, one_word, 6, 2

    rsb r4, a_count, #GAUSSIAN_TAILS_OF_3 + GAUSSIAN_TAILS_OF_2 + GAUSSIAN_TAILS_OF_1
    rsb r5, b_count, #GAUSSIAN_TAILS_OF_3 + GAUSSIAN_TAILS_OF_2 + GAUSSIAN_TAILS_OF_1
    pop {r0-r2}
    strb r4, [r0], #1
    strb r5, [r0], #1
    subs r2, #2
    bne .Lpair
    pop {r4-r11, pc}
end_function spicule_gaussian_search

    .section .rodata.spicule_gaussian_tails, "a", %progbits
    .p2align 2
tails:
    .word GAUSSIAN_TAILS
