/* HAETAE, written once: haetae2.c and its siblings each define a parameter set and include this. */
#include <spicule/haetae.h>
#include <string.h>

#include "arch/bits.h"
#include "arch/haetae_steps.h"
#include "arch/wipe.h"
#include "common/buffers.h"
#include "common/compiler.h"
#include "common/declassify.h"
#include "common/offload.h"
#include "common/profile.h"
#include "haetae/hyperball.h"
#include "haetae/message.h"
#include "haetae/rans.h"
#include "xof/session.h"
#include "xof/sponge.h"
#include "xof/stuck.h"

#if SPICULE_VERIFY_ONLY
#pragma GCC diagnostic ignored "-Wunused-function" /* Nothing then reaches the private key. */
#endif

#include "haetae/parameters.inc"
#include "haetae/tables.inc"

#if SPICULE_GAUSSIAN && SPICULE_SLOTS >= M + 2
#include "haetae/expand/slots.inc"
#else
#include "haetae/expand/ram.inc"
#endif

#include "haetae/commitment.inc"
#include "haetae/encoding.inc"
#include "haetae/keys.inc"
#include "haetae/products.inc"

#include "haetae/keygen.inc"
#include "haetae/sign.inc"
#include "haetae/verify.inc"

#include "haetae/interface.inc"
