/* ML-DSA, written once: mldsa44.c, mldsa65.c and mldsa87.c each define a parameter set and include this. */
#include <spicule/mldsa.h>
#include <string.h>

#include "arch/decompose.h"
#include "arch/poly.h"
#include "arch/wipe.h"
#include "common/compiler.h"
#include "common/declassify.h"
#include "common/offload.h"
#include "common/products.h"
#include "mldsa/message.h"
#include "xof/session.h"
#include "xof/sponge.h"

#include "mldsa/parameters.inc"

#if SPICULE_OFFLOAD < SPICULE_OFFLOAD_SAMPLE
#include "mldsa/expand/ram.inc"
#elif SPICULE_SLOTS > L
#include "mldsa/expand/slots.inc"
#else
#include "mldsa/expand/few_slots.inc"
#endif

#include "mldsa/challenge.inc"
#include "mldsa/hints.inc"
#include "mldsa/products/choice.inc"

#include "mldsa/keygen.inc"
#include "mldsa/sign.inc"
#include "mldsa/verify.inc"

#include "mldsa/interface.inc"
