/* HAETAE, version 1.2.0. Buffers may have any alignment, and may be null when their length is 0.
 * Every function returns a code from <spicule/status.h>. After an error, outputs hold zeros.
 * An output must not overlap a key. */
#ifndef SPICULE_HAETAE_H
#define SPICULE_HAETAE_H

#include <stddef.h>
#include <stdint.h>

#include <spicule/sha3.h>
#include <spicule/status.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPICULE_HAETAE_SEED_BYTES 32
#define SPICULE_HAETAE_RND_BYTES 32
#define SPICULE_HAETAE_MU_BYTES 64
#define SPICULE_HAETAE_MAX_CONTEXT_BYTES 255

#define SPICULE_HAETAE2_PK_BYTES 992
#define SPICULE_HAETAE2_SK_BYTES 1408
#define SPICULE_HAETAE2_SIG_BYTES 1474

#define SPICULE_HAETAE3_PK_BYTES 1472
#define SPICULE_HAETAE3_SK_BYTES 2112
#define SPICULE_HAETAE3_SIG_BYTES 2349

#define SPICULE_HAETAE5_PK_BYTES 2080
#define SPICULE_HAETAE5_SK_BYTES 2752
#define SPICULE_HAETAE5_SIG_BYTES 2948

/* The functions of one parameter set, as in spicule_haetae2_sign().
 * `seed` and `rnd` are fresh random bytes. An `rnd` of 32 zeros signs deterministically. */
#define SPICULE_HAETAE_DECLARE(set)                                                                \
    int spicule_haetae##set##_keygen(uint8_t *pk, uint8_t *sk, const uint8_t seed[32]);            \
    int spicule_haetae##set##_sign(uint8_t *sig, const uint8_t *msg, size_t msg_len,               \
                                   const uint8_t *ctx, size_t ctx_len, const uint8_t *sk,          \
                                   const uint8_t rnd[32]);                                         \
    int spicule_haetae##set##_verify(const uint8_t *sig, size_t sig_len, const uint8_t *msg,       \
                                     size_t msg_len, const uint8_t *ctx, size_t ctx_len,           \
                                     const uint8_t *pk);                                           \
                                                                                                   \
    /* Copies pk out of sk. Returns SPICULE_ERROR_KEY unless the secret belongs to it and passes   \
     * the test of key generation. */                                                              \
    int spicule_haetae##set##_public_key(uint8_t *pk, const uint8_t *sk);                          \
                                                                                                   \
    /* External mu, which is SHAKE256(pk || length of the context || context || message). */       \
    int spicule_haetae##set##_sign_mu(uint8_t *sig, const uint8_t mu[64], const uint8_t *sk,       \
                                      const uint8_t rnd[32]);                                      \
    int spicule_haetae##set##_verify_mu(const uint8_t *sig, size_t sig_len, const uint8_t mu[64],  \
                                        const uint8_t *pk);                                        \
                                                                                                   \
    /* A message in pieces: start mu from either key, pass the pieces to spicule_hash_update(),    \
     * and take 64 bytes from spicule_hash_final() for the external-mu functions. */               \
    int spicule_haetae##set##_mu_init_sk(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,   \
                                         const uint8_t *sk);                                       \
    int spicule_haetae##set##_mu_init_pk(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,   \
                                         const uint8_t *pk);

SPICULE_HAETAE_DECLARE(2)
SPICULE_HAETAE_DECLARE(3)
SPICULE_HAETAE_DECLARE(5)

#undef SPICULE_HAETAE_DECLARE

typedef enum {
    SPICULE_HAETAE_FIRST_ATTEMPT,
    SPICULE_HAETAE_REJECTED_KEY,
    SPICULE_HAETAE_REJECTED_NORMS, /* which of the two tests failed is a secret */
    SPICULE_HAETAE_REJECTED_ENCODING
} spicule_haetae_attempt_cause;

/* Called before each attempt of key generation and of signing. The library's own is weak and empty:
 * define it to feed a watchdog or to time the attempts. It must not call into Spicule. */
void spicule_haetae_on_attempt(spicule_haetae_attempt_cause cause);

#ifdef __cplusplus
}
#endif

#endif
