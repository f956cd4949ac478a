/* The kernels of arch/low.h. */
#include "arch/m3/decompose.inc"

#include "arch/armv7m/low_split.inc"
