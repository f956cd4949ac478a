/* Brackets a function, in a section of its own so that the linker can drop it. */
#pragma once

#include "common/declassify.h"

/* A local function joins the section of the one before it, which branches to it. */
.macro local_function name
    .type \name, @function
\name:
.endm

.macro function name
    .section .text.\name, "ax", @progbits
    .p2align 2
    .global \name
    local_function \name
.endm

.macro end_function name
    .size \name, . - \name
.endm
