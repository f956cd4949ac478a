/* One planted leak in each function, on the line that names it, and some near misses.
 * x0 points to a secret. */
#include "common/declassify.h"

    .section .note.GNU-stack, "", %progbits
    .section .rodata.planted, "a"
    .global planted, planted_end
    .p2align 3
planted:

#define PLANT(name)                                                                                \
    .section .rodata.planted; .quad spicule_##name;                                                \
    .text; .global spicule_##name; .type spicule_##name, %function;                                \
    spicule_##name: ldr x1, [x0]

.macro return
    mov x1, #0
    subs x2, x1, x1
    movi v0.2d, #0
    movi v1.2d, #0
    ret
.endm

PLANT(branches)
    cmp x1, #7
    b.eq 1f /* BRANCH */
1:  b.hi 1f /* BRANCH */
1:  b.lt 1f /* BRANCH */
1:  cbz w1, 1f /* BRANCH */
1:  tbnz x1, #63, 1f /* BRANCH */
1:  return

PLANT(branch_on_public_bits)
    lsl x1, x1, #32
    cbz w1, 1f
1:  tbz x1, #31, 1f
1:  cbz x1, 1f /* BRANCH */
1:  lsr x1, x1, #60
    cmp x1, #16
    b.hs 1f
1:  return

PLANT(through_conditions)
    cmp x1, #7
    cset w2, eq
    ccmp x0, x0, #0, eq
    b.eq 1f /* BRANCH */
1:  cbz w2, 1f /* BRANCH */
1:  return

PLANT(computed_jump)
    and x1, x1, #4
    adr x2, 1f
    add x2, x2, x1
    br x2 /* BRANCH */
1:  nop
    return

PLANT(addresses)
    and x1, x1, #32
    ldrb w2, [x0, w1, uxtw] /* ADDRESS */
    prfm pldl1keep, [x0, x1] /* ADDRESS */
    add x1, x0, x1
    ld2 {v0.4s, v1.4s}, [x1] /* ADDRESS */
    stp q0, q1, [x1] /* ADDRESS */
    return

PLANT(through_a_lane)
    movi v0.2d, #0
    mov v0.s[3], w1
    rev64 v0.4s, v0.4s
    mov w2, v0.s[3]
    cbz w2, 1f
1:  umaxv s0, v0.4s
    fmov w2, s0
    cbz w2, 1f /* BRANCH */
1:  return

PLANT(table_in_a_register)
    dup v0.16b, w1
    movi v1.16b, #1
    tbl v0.16b, {v1.16b}, v0.16b
    fmov w2, s0
    cbz w2, 1f /* BRANCH */
1:  return

PLANT(divides)
    udiv w2, w1, w0 /* TIME */
    sdiv x2, x0, x1 /* TIME */
    udiv x2, x0, x0 /* FORBIDDEN */
    return

PLANT(multiplies)
    mul x2, x1, x0 /* TIME */
    msub x2, x0, x1, x0 /* TIME */
    umulh x2, x0, x1 /* TIME */
    smulh x2, x1, x0 /* TIME */
    madd x2, x0, x0, x1
    umaddl x2, w1, w1, x1
    mul w2, w1, w1
    return

PLANT(declared)
    DECLASSIFY(w1, "a test")
    cbz w1, 1f
1:  cmp x1, #7
    DECLASSIFY(z, "a test")
    b.eq 1f
1:  b.mi 1f /* BRANCH */
1:  return

PLANT(branch_past_a_mark)
    b 1f
1:  DECLASSIFY(x1, "a test")
    cbz x1, 1f /* BRANCH */
1:  return

PLANT(left_on_the_stack)
    movi v0.2d, #0
    mov v0.b[15], w1
    str q0, [sp, #-64] /* STACK */
    return

PLANT(left_in_static_data)
    adrp x2, word
    str w1, [x2, :lo12:word] /* STATIC */
    return

PLANT(left_in_the_top_of_a_register) /* REGISTER */
    lsl x17, x1, #63
    return

PLANT(left_in_a_flag) /* REGISTER */
    cmp x1, #7
    mov x1, #0
    ret

/* Its low half is all that a callee restores. */
PLANT(left_in_the_top_of_a_vector) /* REGISTER */
    mov v15.d[1], x1
    return

PLANT(cleared_from_the_top_of_a_vector)
    mov v15.d[1], x1
    fmov d15, d15
    return

    .section .rodata.planted
planted_end:

    .bss
    .p2align 2
word:
    .space 4
