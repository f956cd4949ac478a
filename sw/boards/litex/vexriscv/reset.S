/* Where the core starts. */
    .section .vectors, "ax"
    .global board_reset
    .type board_reset, @function
board_reset:
    la sp, board_stack_top
    tail start_cpu
    .size board_reset, . - board_reset

    .section .text.board_restart, "ax"
    .global board_restart
    .type board_restart, @function
board_restart:
    la sp, board_stack_top
    la t0, board_stack_limit
1:  .irp offset, 0, 4, 8, 12, 16, 20, 24, 28 /* The stack is whole cache lines. */
    sw zero, \offset(t0)
    .endr
    addi t0, t0, 32
    bltu t0, sp, 1b
    tail run_program
    .size board_restart, . - board_restart
