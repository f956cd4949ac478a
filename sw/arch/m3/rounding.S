/* The rounding kernels of arch/poly.h. */
#include "arch/m3/decompose.inc"

#include "arch/armv7m/rounding.inc"
