/* ML-DSA, written once: mldsa44.c, mldsa65.c and mldsa87.c each define a parameter set and include this.
 * keygen.inc, sign.inc and verify.inc follow the standard. The memory profile, fast/ or small/, gives
 * them their memory and the steps that work in it. */
#include <spicule/mldsa.h>
#include <string.h>

#include "arch/compact_ntt.h"
#include "arch/decompose.h"
#include "arch/poly.h"
#include "arch/wipe.h"
#include "common/buffers.h"
#include "common/compiler.h"
#include "common/declassify.h"
#include "common/offload.h"
#include "common/products.h"
#include "common/profile.h"
#include "mldsa/message.h"
#include "xof/session.h"
#include "xof/sponge.h"
#include "xof/stuck.h"

/* A verify-only build leaves the steps of the other operations unused, and so out of the library. */
#if SPICULE_VERIFY_ONLY
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

#include "mldsa/parameters.inc"

#include "mldsa/hints.inc"

#if SPICULE_MEMORY == SPICULE_MEMORY_SMALL
#include "mldsa/small/profile.inc"
#else
#include "mldsa/fast/profile.inc"
#endif

#include "mldsa/verify.inc"

#include "mldsa/public_interface.inc"

#if !SPICULE_VERIFY_ONLY
#include "mldsa/keygen.inc"
#include "mldsa/sign.inc"

#include "mldsa/private_interface.inc"
#endif
