#define RING_HAETAE
#include "arch/m3/ntt.S"
