/* The signature interface of PQClean, as in PQCLEAN_MLDSA65_CLEAN_crypto_sign_keypair(). Each
 * function returns 0, or -1 for any failure. The program supplies randombytes(). */
#ifndef SPICULE_PQCLEAN_H
#define SPICULE_PQCLEAN_H

#include <spicule/haetae.h>
#include <spicule/mldsa.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPICULE_PQCLEAN_DECLARE(SET)                                                               \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_keypair(uint8_t *pk, uint8_t *sk);                       \
                                                                                                   \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_signature_ctx(uint8_t *sig, size_t *siglen,              \
                                                        const uint8_t *m, size_t mlen,             \
                                                        const uint8_t *ctx, size_t ctxlen,         \
                                                        const uint8_t *sk);                        \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen,            \
                                                     const uint8_t *m, size_t mlen,                \
                                                     const uint8_t *ctx, size_t ctxlen,            \
                                                     const uint8_t *pk);                           \
                                                                                                   \
    /* `sm` is the signature and then the message. It may overlap `m` in any way. */               \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_ctx(uint8_t *sm, size_t *smlen, const uint8_t *m,        \
                                              size_t mlen, const uint8_t *ctx, size_t ctxlen,      \
                                              const uint8_t *sk);                                  \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_open_ctx(uint8_t *m, size_t *mlen, const uint8_t *sm,    \
                                                   size_t smlen, const uint8_t *ctx,               \
                                                   size_t ctxlen, const uint8_t *pk);              \
                                                                                                   \
    /* The same with an empty context. */                                                          \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_signature(uint8_t *sig, size_t *siglen,                  \
                                                    const uint8_t *m, size_t mlen,                 \
                                                    const uint8_t *sk);                            \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_verify(const uint8_t *sig, size_t siglen,                \
                                                 const uint8_t *m, size_t mlen,                    \
                                                 const uint8_t *pk);                               \
    int PQCLEAN_##SET##_CLEAN_crypto_sign(uint8_t *sm, size_t *smlen, const uint8_t *m,            \
                                          size_t mlen, const uint8_t *sk);                         \
    int PQCLEAN_##SET##_CLEAN_crypto_sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm,        \
                                               size_t smlen, const uint8_t *pk);

SPICULE_PQCLEAN_DECLARE(MLDSA44)
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_ALGNAME "ML-DSA-44"
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_MLDSA44_PK_BYTES
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_MLDSA44_SK_BYTES
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_BYTES SPICULE_MLDSA44_SIG_BYTES

SPICULE_PQCLEAN_DECLARE(MLDSA65)
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_ALGNAME "ML-DSA-65"
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_MLDSA65_PK_BYTES
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_MLDSA65_SK_BYTES
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_BYTES SPICULE_MLDSA65_SIG_BYTES

SPICULE_PQCLEAN_DECLARE(MLDSA87)
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_ALGNAME "ML-DSA-87"
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_MLDSA87_PK_BYTES
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_MLDSA87_SK_BYTES
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_BYTES SPICULE_MLDSA87_SIG_BYTES

SPICULE_PQCLEAN_DECLARE(HAETAE2)
#define PQCLEAN_HAETAE2_CLEAN_CRYPTO_ALGNAME "HAETAE-2"
#define PQCLEAN_HAETAE2_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_HAETAE2_PK_BYTES
#define PQCLEAN_HAETAE2_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_HAETAE2_SK_BYTES
#define PQCLEAN_HAETAE2_CLEAN_CRYPTO_BYTES SPICULE_HAETAE2_SIG_BYTES

SPICULE_PQCLEAN_DECLARE(HAETAE3)
#define PQCLEAN_HAETAE3_CLEAN_CRYPTO_ALGNAME "HAETAE-3"
#define PQCLEAN_HAETAE3_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_HAETAE3_PK_BYTES
#define PQCLEAN_HAETAE3_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_HAETAE3_SK_BYTES
#define PQCLEAN_HAETAE3_CLEAN_CRYPTO_BYTES SPICULE_HAETAE3_SIG_BYTES

SPICULE_PQCLEAN_DECLARE(HAETAE5)
#define PQCLEAN_HAETAE5_CLEAN_CRYPTO_ALGNAME "HAETAE-5"
#define PQCLEAN_HAETAE5_CLEAN_CRYPTO_PUBLICKEYBYTES SPICULE_HAETAE5_PK_BYTES
#define PQCLEAN_HAETAE5_CLEAN_CRYPTO_SECRETKEYBYTES SPICULE_HAETAE5_SK_BYTES
#define PQCLEAN_HAETAE5_CLEAN_CRYPTO_BYTES SPICULE_HAETAE5_SIG_BYTES

#undef SPICULE_PQCLEAN_DECLARE

#ifdef __cplusplus
}
#endif

#endif
