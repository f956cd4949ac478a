/* The driver's operation context. A PSA core includes this from within <psa/crypto.h>. */
#ifndef SPICULE_PSA_TYPES_H
#define SPICULE_PSA_TYPES_H

#include <spicule/sha3.h>

typedef spicule_hash spicule_psa_xof_operation_t;

#endif
