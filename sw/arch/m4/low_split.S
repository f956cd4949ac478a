/* The kernels of arch/low.h. */
#include "arch/m4/decompose.inc"

#include "arch/armv7m/low_split.inc"
