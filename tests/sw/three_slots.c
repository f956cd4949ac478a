/* ML-DSA-44 for three slots, beside the library's own. The default accelerator runs it too. */
#undef SPICULE_SLOTS
#define SPICULE_SLOTS 3
#define spicule_mldsa three_slots_mldsa
#include "mldsa/mldsa44.c"
