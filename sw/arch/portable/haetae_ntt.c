#define RING_HAETAE
#include "arch/portable/ntt.c"
