#define RING_HAETAE
#include "arch/portable/invntt.c"
