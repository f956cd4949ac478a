/* The names of pqm4, which have no prefix, for the set that SPICULE_CRYPTO_SIGN names. */
#ifndef SPICULE_PQCLEAN_API_H
#define SPICULE_PQCLEAN_API_H

#include "spicule_pqclean.h"

#ifndef SPICULE_CRYPTO_SIGN
#error "define SPICULE_CRYPTO_SIGN as a parameter set, such as MLDSA65"
#endif

#define SPICULE_PQM4_PASTE(SET, name) PQCLEAN_##SET##_CLEAN##name
#define SPICULE_PQM4_EXPAND(SET, name) SPICULE_PQM4_PASTE(SET, name)
#define SPICULE_PQM4(name) SPICULE_PQM4_EXPAND(SPICULE_CRYPTO_SIGN, name)

#define CRYPTO_ALGNAME SPICULE_PQM4(_CRYPTO_ALGNAME)
#define CRYPTO_PUBLICKEYBYTES SPICULE_PQM4(_CRYPTO_PUBLICKEYBYTES)
#define CRYPTO_SECRETKEYBYTES SPICULE_PQM4(_CRYPTO_SECRETKEYBYTES)
#define CRYPTO_BYTES SPICULE_PQM4(_CRYPTO_BYTES)

#define crypto_sign_keypair SPICULE_PQM4(_crypto_sign_keypair)
#define crypto_sign_signature_ctx SPICULE_PQM4(_crypto_sign_signature_ctx)
#define crypto_sign_verify_ctx SPICULE_PQM4(_crypto_sign_verify_ctx)
#define crypto_sign_ctx SPICULE_PQM4(_crypto_sign_ctx)
#define crypto_sign_open_ctx SPICULE_PQM4(_crypto_sign_open_ctx)
#define crypto_sign_signature SPICULE_PQM4(_crypto_sign_signature)
#define crypto_sign_verify SPICULE_PQM4(_crypto_sign_verify)
#define crypto_sign SPICULE_PQM4(_crypto_sign)
#define crypto_sign_open SPICULE_PQM4(_crypto_sign_open)

#endif
