/* The three sets of the scheme under test, each with a genuine key pair. */
#ifndef FUZZ_SCHEMES_H
#define FUZZ_SCHEMES_H

#include <spicule/mldsa.h>

#include "fuzz.h"

typedef struct {
    __typeof__(spicule_mldsa44_keygen) *keygen;
    __typeof__(spicule_mldsa44_public_key) *public_key;
    __typeof__(spicule_mldsa44_sign) *sign;
    __typeof__(spicule_mldsa44_verify) *verify;
    size_t pk_bytes, sk_bytes, sig_bytes;
    buffer pk, sk;
} scheme;

#define SCHEME(set, SET)                                                                           \
    {spicule_##set##_keygen, spicule_##set##_public_key, spicule_##set##_sign,                     \
     spicule_##set##_verify, SPICULE_##SET##_PK_BYTES, SPICULE_##SET##_SK_BYTES,                   \
     SPICULE_##SET##_SIG_BYTES, {0}, {0}}

enum { SETS = 3 };

#ifdef FUZZ_HAETAE
#include <spicule/haetae.h>
static scheme schemes[SETS] = {SCHEME(haetae2, HAETAE2), SCHEME(haetae3, HAETAE3),
                               SCHEME(haetae5, HAETAE5)};
#else
static scheme schemes[SETS] = {SCHEME(mldsa44, MLDSA44), SCHEME(mldsa65, MLDSA65),
                               SCHEME(mldsa87, MLDSA87)};
#endif

/* The seed of each key and the randomness of each signature, here and in fuzz_seeds.py. */
static const uint8_t zeros[32];

static void make_keys(void)
{
    for (scheme *s = schemes; s < schemes + SETS; s++) {
        s->pk = new_buffer(s->pk_bytes);
        s->sk = new_buffer(s->sk_bytes);
        assert(s->keygen(s->pk.data, s->sk.data, zeros) == SPICULE_OK);
    }
}

#endif
