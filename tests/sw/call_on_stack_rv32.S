/* Loads every register from a struct call (see call_server.c), calls, and stores them back. */
#define SCRATCH a0, a1, a2, a3, a4, a5, a6, a7, t0, t1, t2, t3, t4, t5, t6
#define PRESERVED s0, s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, gp, tp

/* Loads or stores the registers, from the second word at ra on. */
.macro each transfer, registers:vararg
    .set .Lat, 4
    .irp register, \registers
        \transfer \register, .Lat(ra)
        .set .Lat, .Lat + 4
    .endr
.endm

    .bss
    .balign 4
saved:
    .space 4 * 17 /* The struct's address, and the server's registers. */

    .text
    .global call_on_stack
    .type call_on_stack, @function
call_on_stack:
    mv t0, ra
    la ra, saved
    sw a0, 0(ra)
    each sw, PRESERVED, sp, t0
    mv ra, a0
    each lw, SCRATCH, PRESERVED, sp
    lw ra, 0(ra)
    jalr ra
    lw ra, saved
    each sw, SCRATCH, PRESERVED, sp
    la ra, saved
    each lw, PRESERVED, sp, t0
    mv ra, t0
    ret
    .size call_on_stack, . - call_on_stack

/* Its time is the cost of measuring. */
    .global return_at_once
    .type return_at_once, @function
return_at_once:
    ret
    .size return_at_once, . - return_at_once
