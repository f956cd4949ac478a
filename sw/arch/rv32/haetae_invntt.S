#define RING_HAETAE
#include "arch/rv32/invntt.S"
