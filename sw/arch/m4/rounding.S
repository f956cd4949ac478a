/* The rounding kernels of arch/poly.h. */
#include "arch/m4/decompose.inc"

#include "arch/armv7m/rounding.inc"
