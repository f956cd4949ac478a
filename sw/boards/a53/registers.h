/* The devices of renode/a53.repl. The host link and the accelerator lie where a Cortex-M has them. */
#ifndef SPICULE_BOARDS_A53_REGISTERS_H
#define SPICULE_BOARDS_A53_REGISTERS_H

#define CONSOLE_UART_BASE 0x40004000u
#define INSTRUCTION_COUNTER_ADDRESS 0x40010800u /* Reads as the number executed, modulo 2^32. */

#endif
