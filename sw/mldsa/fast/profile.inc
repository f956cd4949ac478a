/* The fast profile keeps whole vectors in RAM, and multiplies by A a row at a time. */

/* Clang spills more than GCC, above Helium's sparse product, which alone takes 344 bytes. */
#if defined(__clang__) && defined(__ARM_ARCH_8_1M_MAIN__)
#define SPILLED_BYTES 128
#else
#define SPILLED_BYTES 0
#endif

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
