/* ML-DSA, FIPS 204. Buffers may have any alignment, and may be null when their length is 0.
 * Every function returns a code from <spicule/status.h>. After an error, outputs hold zeros.
 * An output must not overlap a key. */
#ifndef SPICULE_MLDSA_H
#define SPICULE_MLDSA_H

#include <stddef.h>
#include <stdint.h>

#include <spicule/sha3.h>
#include <spicule/status.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SPICULE_MLDSA_SEED_BYTES 32
#define SPICULE_MLDSA_RND_BYTES 32
#define SPICULE_MLDSA_MU_BYTES 64
#define SPICULE_MLDSA_MAX_CONTEXT_BYTES 255

/* A sound key needs more with a probability below 2^-256, FIPS 204 Appendix C. */
#define SPICULE_MLDSA_MAX_ATTEMPTS 1024

#define SPICULE_MLDSA44_PK_BYTES 1312
#define SPICULE_MLDSA44_SK_BYTES 2560
#define SPICULE_MLDSA44_SIG_BYTES 2420

#define SPICULE_MLDSA65_PK_BYTES 1952
#define SPICULE_MLDSA65_SK_BYTES 4032
#define SPICULE_MLDSA65_SIG_BYTES 3309

#define SPICULE_MLDSA87_PK_BYTES 2592
#define SPICULE_MLDSA87_SK_BYTES 4896
#define SPICULE_MLDSA87_SIG_BYTES 4627

/* The function that made a HashML-DSA digest. Each value is the last arc of its OID,
 * 2.16.840.1.101.3.4.2.n. SHAKE128 digests have 32 bytes, and SHAKE256 digests 64. */
typedef enum {
    SPICULE_PREHASH_SHA256 = 1,
    SPICULE_PREHASH_SHA384 = 2,
    SPICULE_PREHASH_SHA512 = 3,
    SPICULE_PREHASH_SHA224 = 4,
    SPICULE_PREHASH_SHA512_224 = 5,
    SPICULE_PREHASH_SHA512_256 = 6,
    SPICULE_PREHASH_SHA3_224 = 7,
    SPICULE_PREHASH_SHA3_256 = 8,
    SPICULE_PREHASH_SHA3_384 = 9,
    SPICULE_PREHASH_SHA3_512 = 10,
    SPICULE_PREHASH_SHAKE128 = 11,
    SPICULE_PREHASH_SHAKE256 = 12
} spicule_prehash;

/* The functions of one parameter set, as in spicule_mldsa44_sign().
 * `seed` and `rnd` are fresh random bytes. An `rnd` of 32 zeros signs deterministically. */
#define SPICULE_MLDSA_DECLARE(set)                                                                 \
    int spicule_mldsa##set##_keygen(uint8_t *pk, uint8_t *sk, const uint8_t seed[32]);             \
    int spicule_mldsa##set##_sign(uint8_t *sig, const uint8_t *msg, size_t msg_len,                \
                                  const uint8_t *ctx, size_t ctx_len, const uint8_t *sk,           \
                                  const uint8_t rnd[32]);                                          \
    int spicule_mldsa##set##_verify(const uint8_t *sig, size_t sig_len, const uint8_t *msg,        \
                                    size_t msg_len, const uint8_t *ctx, size_t ctx_len,            \
                                    const uint8_t *pk);                                            \
                                                                                                   \
    /* Derives pk from sk, and returns SPICULE_ERROR_KEY unless all parts of sk agree. */          \
    int spicule_mldsa##set##_public_key(uint8_t *pk, const uint8_t *sk);                           \
    /* The same check alone, for a key that comes from outside. */                                 \
    int spicule_mldsa##set##_check_key(const uint8_t *sk);                                         \
                                                                                                   \
    /* HashML-DSA, Algorithms 4 and 5, on a digest that the caller brings. */                      \
    int spicule_mldsa##set##_sign_prehash(uint8_t *sig, spicule_prehash function,                  \
                                          const uint8_t *digest, size_t digest_len,                \
                                          const uint8_t *ctx, size_t ctx_len, const uint8_t *sk,   \
                                          const uint8_t rnd[32]);                                  \
    int spicule_mldsa##set##_verify_prehash(const uint8_t *sig, size_t sig_len,                    \
                                            spicule_prehash function, const uint8_t *digest,       \
                                            size_t digest_len, const uint8_t *ctx, size_t ctx_len, \
                                            const uint8_t *pk);                                    \
                                                                                                   \
    /* The internal interface, Algorithms 7 and 8: `formatted` is M'. */                           \
    int spicule_mldsa##set##_sign_internal(uint8_t *sig, const uint8_t *formatted,                 \
                                           size_t formatted_len, const uint8_t *sk,                \
                                           const uint8_t rnd[32]);                                 \
    int spicule_mldsa##set##_verify_internal(const uint8_t *sig, size_t sig_len,                   \
                                             const uint8_t *formatted, size_t formatted_len,       \
                                             const uint8_t *pk);                                   \
                                                                                                   \
    /* External mu. */                                                                             \
    int spicule_mldsa##set##_sign_mu(uint8_t *sig, const uint8_t mu[64], const uint8_t *sk,        \
                                     const uint8_t rnd[32]);                                       \
    int spicule_mldsa##set##_verify_mu(const uint8_t *sig, size_t sig_len, const uint8_t mu[64],   \
                                       const uint8_t *pk);                                         \
                                                                                                   \
    /* A message in pieces: start mu from either key, pass the pieces to spicule_hash_update(),    \
     * and end with a _final function and the same key pair. That closes the hash. */              \
    int spicule_mldsa##set##_mu_init_sk(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,    \
                                        const uint8_t *sk);                                        \
    int spicule_mldsa##set##_mu_init_pk(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,    \
                                        const uint8_t *pk);                                        \
    int spicule_mldsa##set##_sign_final(uint8_t *sig, spicule_hash *hash, const uint8_t *sk,       \
                                        const uint8_t rnd[32]);                                    \
    int spicule_mldsa##set##_verify_final(const uint8_t *sig, size_t sig_len, spicule_hash *hash,  \
                                          const uint8_t *pk);                                      \
                                                                                                   \
    /* For a private key that is kept as its seed. Each call expands it again, on the stack. */    \
    int spicule_mldsa##set##_seed_public_key(uint8_t *pk, const uint8_t seed[32]);                 \
    int spicule_mldsa##set##_seed_sign(uint8_t *sig, const uint8_t *msg, size_t msg_len,           \
                                       const uint8_t *ctx, size_t ctx_len, const uint8_t seed[32], \
                                       const uint8_t rnd[32]);                                     \
    int spicule_mldsa##set##_seed_sign_prehash(                                                    \
        uint8_t *sig, spicule_prehash function, const uint8_t *digest, size_t digest_len,          \
        const uint8_t *ctx, size_t ctx_len, const uint8_t seed[32], const uint8_t rnd[32]);        \
    int spicule_mldsa##set##_seed_sign_mu(uint8_t *sig, const uint8_t mu[64],                      \
                                          const uint8_t seed[32], const uint8_t rnd[32]);          \
    int spicule_mldsa##set##_mu_init_seed(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,  \
                                          const uint8_t seed[32]);                                 \
    int spicule_mldsa##set##_seed_sign_final(uint8_t *sig, spicule_hash *hash,                     \
                                             const uint8_t seed[32], const uint8_t rnd[32]);

SPICULE_MLDSA_DECLARE(44)
SPICULE_MLDSA_DECLARE(65)
SPICULE_MLDSA_DECLARE(87)

#undef SPICULE_MLDSA_DECLARE

typedef enum {
    SPICULE_MLDSA_FIRST_ATTEMPT,
    SPICULE_MLDSA_REJECTED_R0,
    SPICULE_MLDSA_REJECTED_Z,
    SPICULE_MLDSA_REJECTED_CT0,
    SPICULE_MLDSA_REJECTED_HINTS
} spicule_mldsa_attempt_cause;

/* Called before each signing attempt. The library's own is weak and empty: define it to feed a
 * watchdog or to time the attempts. It must not call into Spicule. */
void spicule_mldsa_on_attempt(spicule_mldsa_attempt_cause cause);

#ifdef __cplusplus
}
#endif

#endif
