/* The fast profile keeps whole vectors in RAM, and multiplies by A a row at a time. */
#if SPICULE_OFFLOAD < SPICULE_OFFLOAD_SAMPLE
#include "mldsa/expand/ram.inc"
#elif SPICULE_SLOTS > L
#include "mldsa/expand/slots.inc"
#else
#include "mldsa/expand/few_slots.inc"
#endif

#include "mldsa/fast/challenge.inc"
#include "mldsa/products/choice.inc"

#include "mldsa/fast/keys.inc"
#include "mldsa/fast/signing.inc"
#include "mldsa/fast/verification.inc"
