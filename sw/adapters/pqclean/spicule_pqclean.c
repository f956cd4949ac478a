#include "spicule_pqclean.h"

#include <stdbool.h>
#include <string.h>

#include <spicule/wipe.h>

#define NAME(SET, name) PQCLEAN_##SET##_CLEAN_crypto_##name

#define EACH_SET(DEFINE)                                                                           \
    DEFINE(MLDSA44, mldsa44)                                                                       \
    DEFINE(MLDSA65, mldsa65)                                                                       \
    DEFINE(MLDSA87, mldsa87)                                                                       \
    DEFINE(HAETAE2, haetae2)                                                                       \
    DEFINE(HAETAE3, haetae3)                                                                       \
    DEFINE(HAETAE5, haetae5)

typedef int verify_function(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                            const uint8_t *ctx, size_t ctxlen, const uint8_t *pk);

static bool overlap(const uint8_t *a, size_t a_len, const uint8_t *b, size_t b_len)
{
    return (uintptr_t)a - (uintptr_t)b < b_len || (uintptr_t)b - (uintptr_t)a < a_len;
}

/* Some sets have signatures of odd length, and newlib's memmove() then goes byte by byte. */
static void move(uint8_t *to, const uint8_t *from, size_t len)
{
    if (len == 0 || to == from)
        return;
    if (overlap(to, len, from, len))
        memmove(to, from, len);
    else
        memcpy(to, from, len);
}

static int open_attached(verify_function *verify, size_t sig_bytes, uint8_t *m, size_t *mlen,
                         const uint8_t *sm, size_t smlen, const uint8_t *ctx, size_t ctxlen,
                         const uint8_t *pk)
{
    *mlen = 0;
    if (smlen < sig_bytes ||
        verify(sm, sig_bytes, sm + sig_bytes, smlen - sig_bytes, ctx, ctxlen, pk) != SPICULE_OK)
        return -1;
    *mlen = smlen - sig_bytes;
    move(m, sm + sig_bytes, *mlen);
    return 0;
}

#define DEFINE_VERIFYING(SET, set)                                                                 \
    int NAME(SET, sign_verify_ctx)(const uint8_t *sig, size_t siglen, const uint8_t *m,            \
                                   size_t mlen, const uint8_t *ctx, size_t ctxlen,                 \
                                   const uint8_t *pk)                                              \
    {                                                                                              \
        return spicule_##set##_verify(sig, siglen, m, mlen, ctx, ctxlen, pk) ? -1 : 0;             \
    }                                                                                              \
    int NAME(SET, sign_open_ctx)(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,        \
                                 const uint8_t *ctx, size_t ctxlen, const uint8_t *pk)             \
    {                                                                                              \
        return open_attached(spicule_##set##_verify, SPICULE_##SET##_SIG_BYTES, m, mlen, sm,       \
                             smlen, ctx, ctxlen, pk);                                              \
    }                                                                                              \
    int NAME(SET, sign_verify)(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,   \
                               const uint8_t *pk)                                                  \
    {                                                                                              \
        return NAME(SET, sign_verify_ctx)(sig, siglen, m, mlen, NULL, 0, pk);                      \
    }                                                                                              \
    int NAME(SET, sign_open)(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen,            \
                             const uint8_t *pk)                                                    \
    {                                                                                              \
        return NAME(SET, sign_open_ctx)(m, mlen, sm, smlen, NULL, 0, pk);                          \
    }

EACH_SET(DEFINE_VERIFYING)

#if !SPICULE_VERIFY_ONLY

/* The program's own, as PQClean's header renames the function. */
#include "randombytes.h"

enum { RANDOM_BYTES = 32 };

typedef int keygen_function(uint8_t *pk, uint8_t *sk, const uint8_t seed[RANDOM_BYTES]);
typedef int sign_function(uint8_t *sig, const uint8_t *m, size_t mlen, const uint8_t *ctx,
                          size_t ctxlen, const uint8_t *sk, const uint8_t rnd[RANDOM_BYTES]);

static int keypair(keygen_function *keygen, uint8_t *pk, uint8_t *sk)
{
    uint8_t seed[RANDOM_BYTES];
    const bool made = randombytes(seed, sizeof seed) == 0 && keygen(pk, sk, seed) == SPICULE_OK;
    spicule_wipe(seed, sizeof seed);
    return made ? 0 : -1;
}

static int sign_detached(sign_function *sign, size_t sig_bytes, uint8_t *sig, size_t *siglen,
                         const uint8_t *m, size_t mlen, const uint8_t *ctx, size_t ctxlen,
                         const uint8_t *sk)
{
    uint8_t rnd[RANDOM_BYTES];
    const bool made = randombytes(rnd, sizeof rnd) == 0 &&
                      sign(sig, m, mlen, ctx, ctxlen, sk, rnd) == SPICULE_OK;
    spicule_wipe(rnd, sizeof rnd);
    *siglen = made ? sig_bytes : 0;
    return made ? 0 : -1;
}

static int sign_attached(sign_function *sign, size_t sig_bytes, uint8_t *sm, size_t *smlen,
                         const uint8_t *m, size_t mlen, const uint8_t *ctx, size_t ctxlen,
                         const uint8_t *sk)
{
    uint8_t *const moved = sm + sig_bytes;
    move(moved, m, mlen);
    if (sign_detached(sign, sig_bytes, sm, smlen, moved, mlen, ctx, ctxlen, sk) == 0) {
        *smlen += mlen;
        return 0;
    }
    /* A caller who signs in place gets the message back. */
    if (overlap(sm, sig_bytes + mlen, m, mlen))
        move((uint8_t *)(uintptr_t)m, moved, mlen);
    return -1;
}

#define DEFINE_SIGNING(SET, set)                                                                   \
    int NAME(SET, sign_keypair)(uint8_t *pk, uint8_t *sk)                                          \
    {                                                                                              \
        return keypair(spicule_##set##_keygen, pk, sk);                                            \
    }                                                                                              \
    int NAME(SET, sign_signature_ctx)(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen, \
                                      const uint8_t *ctx, size_t ctxlen, const uint8_t *sk)        \
    {                                                                                              \
        return sign_detached(spicule_##set##_sign, SPICULE_##SET##_SIG_BYTES, sig, siglen, m,      \
                             mlen, ctx, ctxlen, sk);                                               \
    }                                                                                              \
    int NAME(SET, sign_ctx)(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,             \
                            const uint8_t *ctx, size_t ctxlen, const uint8_t *sk)                  \
    {                                                                                              \
        return sign_attached(spicule_##set##_sign, SPICULE_##SET##_SIG_BYTES, sm, smlen, m, mlen,  \
                             ctx, ctxlen, sk);                                                     \
    }                                                                                              \
    int NAME(SET, sign_signature)(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,     \
                                  const uint8_t *sk)                                               \
    {                                                                                              \
        return NAME(SET, sign_signature_ctx)(sig, siglen, m, mlen, NULL, 0, sk);                   \
    }                                                                                              \
    int NAME(SET, sign)(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,                 \
                        const uint8_t *sk)                                                         \
    {                                                                                              \
        return NAME(SET, sign_ctx)(sm, smlen, m, mlen, NULL, 0, sk);                               \
    }

EACH_SET(DEFINE_SIGNING)

#endif
