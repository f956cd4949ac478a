/* Brackets a function, for ELF and for Apple's Mach-O. */
#pragma once

/* 1 gives part of each NTT to the integer unit, which pays only on an out-of-order core. */
#ifndef SPICULE_INTERLEAVE
#define SPICULE_INTERLEAVE 0
#endif

#ifdef __APPLE__

#define LOCAL(name) L##name

.macro function names:vararg
    .text
    .p2align 4
    .irp name, \names
        .globl _\name
_\name:
    .endr
.endm

.macro end_function names:vararg
.endm

.macro constants
    .const
    .p2align 4
.endm

.macro load_address register, symbol
    adrp \register, \symbol@PAGE
    add \register, \register, \symbol@PAGEOFF
.endm

#else

#define LOCAL(name) .L_##name

    .section .note.GNU-stack, "", %progbits

.macro function names:vararg
    .text
    .p2align 4
    .irp name, \names
        .global \name
        .type \name, %function
\name:
    .endr
.endm

.macro end_function names:vararg
    .irp name, \names
        .size \name, . - \name
    .endr
.endm

.macro constants
    .section .rodata
    .p2align 4
.endm

.macro load_address register, symbol
    adrp \register, \symbol
    add \register, \register, :lo12:\symbol
.endm

#endif

/* A 32-bit value. */
.macro load_constant register, value
    movz \register, #(\value) & 0xffff
    movk \register, #((\value) >> 16) & 0xffff, lsl #16
.endm
