/* Loads every register from a struct call (see call_server.c), calls, and stores them back. */
#define SCRATCH 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17
#define PRESERVED 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29

/* Loads or stores the registers, from x30 plus one register's size on. x18 holds the stack pointer. */
.macro each transfer, width, size, numbers:vararg
    .set .Lat, \size
    .irp number, \numbers
        \transfer \width\number, [x30, #.Lat]
        .set .Lat, .Lat + \size
    .endr
.endm

    .section .note.GNU-stack, "", %progbits

    .bss
    .balign 16
saved:
    .space 8 * 14 /* The struct's address, and the server's registers. */
    .global neon_registers
neon_registers:
    .space 16 * 32 /* In and out. */

.macro each_vector transfer
    ldr x30, =neon_registers
    .irp number, SCRATCH, 18, PRESERVED, 30, 31
        \transfer q\number, [x30], #16
    .endr
.endm

    .text
    .global call_on_stack
    .type call_on_stack, %function
call_on_stack:
    mov x17, x30
    mov x18, sp
    ldr x30, =saved
    str x0, [x30]
    each str, x, 8, PRESERVED, 18, 17
    each_vector ldr
    mov x30, x0
    each ldr, w, 4, SCRATCH, PRESERVED, 18
    mov sp, x18
    ldr w30, [x30]
    blr x30
    each_vector str
    mov x18, sp
    ldr x30, =saved
    ldr x30, [x30]
    each str, w, 4, SCRATCH, PRESERVED, 18
    ldr x30, =saved
    each ldr, x, 8, PRESERVED, 18, 17
    mov sp, x18
    ret x17
    .size call_on_stack, . - call_on_stack

/* Its time is the cost of measuring. */
    .global return_at_once
    .type return_at_once, %function
return_at_once:
    ret
    .size return_at_once, . - return_at_once
