#define RING_HAETAE
#include "arch/m55/ntt.S"
