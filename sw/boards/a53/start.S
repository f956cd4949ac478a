/* Where the core starts, at EL3. Without the MMU all memory is Device memory, on which an unaligned
 * access faults. So the first GiB is mapped as Normal memory, and the second as Device-nGnRE.
 * The fields are those of the Arm Architecture Reference Manual (DDI 0487), D8 and D23. */

    .equ MEMORY_TYPES, 0x04ff /* 0: Normal and write-back. 1: Device-nGnRE */
    .equ BLOCK, 1 | 1 << 6 | 1 << 10 /* valid, writable and accessed */
    .equ NORMAL, BLOCK | 3 << 8 /* inner shareable */
    .equ DEVICE, BLOCK | 1 << 2 | 1 << 54 /* never executed */
    .equ TRANSLATION, 0x80800000 | 3 << 12 | 1 << 10 | 1 << 8 | 32 /* 4 GiB, with a cached table */
    .equ MMU_CACHES_AND_STACK_CHECK, 1 | 1 << 2 | 1 << 3 | 1 << 12

    .section .note.GNU-stack, "", %progbits

    .section .vectors, "ax"
    .global board_reset
    .type board_reset, %function
board_reset:
    ldr x0, =board_stack_top
    mov sp, x0
    msr cptr_el3, xzr /* NEON does not trap */
    adr x0, exceptions
    msr vbar_el3, x0
    mov x0, #MEMORY_TYPES
    msr mair_el3, x0
    ldr x0, =TRANSLATION
    msr tcr_el3, x0
    adr x0, gibibytes
    msr ttbr0_el3, x0
    tlbi alle3
    dsb sy
    isb
    mrs x0, sctlr_el3
    mov x1, #MMU_CACHES_AND_STACK_CHECK
    orr x0, x0, x1
    msr sctlr_el3, x0
    isb
    b board_start
    .size board_reset, . - board_reset
    .ltorg

    .p2align 6
gibibytes:
    .quad NORMAL, 0x40000000 | DEVICE, 0, 0

    .p2align 11
    .type exceptions, %function
exceptions:
    .rept 16
        .p2align 7
        b take_exception
    .endr
take_exception:
    ldr x0, =board_stack_top
    mov sp, x0
    mrs x0, esr_el3
    mrs x1, elr_el3
    b board_fault
    .size exceptions, . - exceptions
