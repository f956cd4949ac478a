#define RING_HAETAE
#include "arch/m55/invntt.S"
