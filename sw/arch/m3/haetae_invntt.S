#define RING_HAETAE
#include "arch/m3/invntt.S"
