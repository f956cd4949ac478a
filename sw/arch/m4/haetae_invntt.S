#define RING_HAETAE
#include "arch/m4/invntt.S"
