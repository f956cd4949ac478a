#define RING_HAETAE
#include "arch/a64/ntt.S"
