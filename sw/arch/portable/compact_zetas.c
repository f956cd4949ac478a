#include "arch/compact_ntt.h"
#include "arch/portable/zetas.h"

const compact_constants spicule_compact_constants = {zetas, INVNTT_SCALE};
