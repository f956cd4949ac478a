/* Loads every register from a struct call (see call_server.c), calls, and stores them back. */
    .syntax unified
    .thumb

    .equ SCRATCH, 4
    .equ PRESERVED, 24
    .equ STACK, 56

    .bss
    .balign 4
saved:
    .space 8 /* The struct's address, and the server's stack pointer. */

#ifdef HELIUM
    .global vector_registers
vector_registers:
    .space 132 /* s0 to s31 and P0, in and out. */
#endif

    .text
    .global call_on_stack
    .type call_on_stack, %function
call_on_stack:
    push {r3-r11, lr}
#ifdef HELIUM
    ldr r1, =vector_registers
    vldm r1!, {d0-d15}
    vldr P0, [r1]
#endif
    ldr r1, =saved
    mov r2, sp
    stm r1, {r0, r2}
    ldr r1, [r0, #STACK]
    mov sp, r1
    ldr lr, [r0], #SCRATCH
    add r1, r0, #PRESERVED - SCRATCH
    ldm r1, {r4-r11}
    ldm r0, {r0-r3, r12}
    blx lr
    ldr lr, =saved
    ldr lr, [lr]
    add lr, lr, #SCRATCH
    stm lr!, {r0-r3, r12}
    stm lr!, {r4-r11}
    mov r0, sp
    str r0, [lr]
    ldr r1, =saved
    ldr r1, [r1, #4]
    mov sp, r1
#ifdef HELIUM
    ldr r1, =vector_registers
    vstm r1!, {d0-d15}
    vstr P0, [r1]
#endif
    pop {r3-r11, pc}
    .size call_on_stack, . - call_on_stack

/* Its time is the cost of measuring. */
    .global return_at_once
    .type return_at_once, %function
return_at_once:
    bx lr
    .size return_at_once, . - return_at_once
