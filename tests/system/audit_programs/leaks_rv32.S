/* One planted leak in each function, on the line that names it, and some near misses.
 * a0 points to a secret. */
#include "common/declassify.h"

    .section .rodata.planted, "a"
    .global planted, planted_end
    .p2align 2
planted:

#define PLANT(name)                                                                                \
    .section .rodata.planted; .word spicule_##name;                                                \
    .text; .global spicule_##name; .type spicule_##name, @function;                                \
    spicule_##name: lw a1, 0(a0)

.macro return
    li a1, 0
    li a2, 0
    ret
.endm

PLANT(branches)
    li a2, 7
    beq a1, a2, 1f /* BRANCH */
1:  bne a2, a1, 1f /* BRANCH */
1:  blt a1, a2, 1f /* BRANCH */
1:  bge a2, a1, 1f /* BRANCH */
1:  bltu a1, a2, 1f /* BRANCH */
1:  bgeu a2, a1, 1f /* BRANCH */
1:  return

PLANT(branch_on_public_bits)
    andi a1, a1, 15
    li a2, 16
    bgeu a1, a2, 1f
1:  srli a1, a1, 4
    bnez a1, 1f
1:  return

PLANT(computed_jump)
    andi a1, a1, 4
    la a2, 1f
    add a2, a2, a1
    jr a2 /* BRANCH */
1:  nop
    return

/* The data cache would tell which line was read. */
PLANT(addresses)
    andi a1, a1, 32
    add a1, a0, a1
    lbu a2, 0(a1) /* ADDRESS */
    sw zero, 0(a1) /* ADDRESS */
    return

PLANT(through_memory)
    addi sp, sp, -16
    sb a1, 1(sp)
    sb zero, 0(sp)
    lbu a2, 0(sp)
    beqz a2, 1f
1:  lh a2, 0(sp)
    bltz a2, 1f /* BRANCH */
1:  sw zero, 0(sp)
    addi sp, sp, 16
    return

/* Each operand of each instruction. A loss of the secret would leave a line without its finding. */
#define THROUGH(instruction, left, right) li a2, 1021; instruction a2, left, right; beqz a2, 1f; 1:

PLANT(through_arithmetic)
    THROUGH(add, a1, a2) /* BRANCH */
    THROUGH(add, a2, a1) /* BRANCH */
    THROUGH(sub, a1, a2) /* BRANCH */
    THROUGH(sub, a2, a1) /* BRANCH */
    THROUGH(and, a1, a2) /* BRANCH */
    THROUGH(and, a2, a1) /* BRANCH */
    THROUGH(or, a1, zero) /* BRANCH */
    THROUGH(or, zero, a1) /* BRANCH */
    THROUGH(xor, a1, a2) /* BRANCH */
    THROUGH(xor, a2, a1) /* BRANCH */
    THROUGH(sll, a1, a2) /* BRANCH */
    THROUGH(sll, a2, a1) /* BRANCH */
    THROUGH(srl, a1, a2) /* BRANCH */
    THROUGH(srl, a2, a1) /* BRANCH */
    THROUGH(sra, a1, a2) /* BRANCH */
    THROUGH(sra, a2, a1) /* BRANCH */
    THROUGH(slt, a1, a2) /* BRANCH */
    THROUGH(slt, a2, a1) /* BRANCH */
    THROUGH(sltu, a1, a2) /* BRANCH */
    THROUGH(sltu, a2, a1) /* BRANCH */
    THROUGH(mul, a1, a2) /* BRANCH */
    THROUGH(mul, a2, a1) /* BRANCH */
    THROUGH(mulh, a1, a2) /* BRANCH */
    THROUGH(mulh, a2, a1) /* BRANCH */
    THROUGH(mulhsu, a1, a2) /* BRANCH */
    THROUGH(mulhsu, a2, a1) /* BRANCH */
    THROUGH(mulhu, a1, a2) /* BRANCH */
    THROUGH(mulhu, a2, a1) /* BRANCH */
    THROUGH(and, a1, zero)
    THROUGH(or, a1, a2)
    return

PLANT(divides)
    li a2, 3
    divu a2, a1, a2 /* TIME */
    rem a2, a0, a1 /* TIME */
    div a2, a0, a0 /* FORBIDDEN */
    return

PLANT(control_register)
    andi a1, a1, 4
    csrc 0xbc0, a1 /* COMMAND */
    csrw 0xbc0, zero
    return

PLANT(declared)
    sltiu a2, a1, 7
    DECLASSIFY(a2, "a test")
    beqz a2, 1f
1:  beqz a1, 1f /* BRANCH */
1:  return

PLANT(branch_past_a_mark)
    j 1f
1:  DECLASSIFY(a1, "a test")
    beqz a1, 1f /* BRANCH */
1:  return

PLANT(declared_after_a_call)
    mv a2, ra
    call 2f
    DECLASSIFY(a1, "a test")
    mv ra, a2
    beqz a1, 1f
1:  return
2:  ret

PLANT(left_on_the_stack)
    sw a1, -64(sp) /* STACK */
    return

PLANT(left_in_static_data)
    sw a1, word, a2 /* STATIC */
    return

PLANT(left_in_a_register) /* REGISTER */
    mv t6, a1
    return

    .section .rodata.planted
planted_end:

    .bss
    .p2align 2
word:
    .space 4
