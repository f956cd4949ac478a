/* Calls each function of ML-DSA and of the hashes that takes a secret. */
#include <spicule/cshake.h>
#include <spicule/mldsa.h>
#include <spicule/sha3.h>
#include <stdbool.h>
#include <string.h>

#include "expect.h"

/* FIPS 204 Algorithm 24: rho, K, tr, and then s1, s2 and t0. */
enum { RHO_BYTES = 32, KEY_BYTES = 32, TR_AT = 64, TR_BYTES = 64, S1_AT = 128, T0_BYTES = 416 };

typedef struct {
    size_t pk_bytes, sk_bytes, sig_bytes;
    unsigned causes; /* a bit for each cause of rejection that can happen */
    uint32_t rnd;    /* with it, one signature meets them all */
    __typeof__(spicule_mldsa44_keygen) *keygen;
    __typeof__(spicule_mldsa44_public_key) *public_key;
    __typeof__(spicule_mldsa44_sign) *sign;
    __typeof__(spicule_mldsa44_sign_prehash) *sign_prehash;
    __typeof__(spicule_mldsa44_sign_internal) *sign_internal;
    __typeof__(spicule_mldsa44_sign_mu) *sign_mu;
    __typeof__(spicule_mldsa44_mu_init_sk) *mu_init_sk;
    __typeof__(spicule_mldsa44_check_key) *check_key;
    __typeof__(spicule_mldsa44_seed_public_key) *seed_public_key;
    __typeof__(spicule_mldsa44_mu_init_seed) *mu_init_seed;
    __typeof__(spicule_mldsa44_seed_sign_final) *seed_sign_final;
    __typeof__(spicule_mldsa44_seed_sign) *seed_sign;
    __typeof__(spicule_mldsa44_seed_sign_mu) *seed_sign_mu;
    __typeof__(spicule_mldsa44_seed_sign_prehash) *seed_sign_prehash;
    __typeof__(spicule_mldsa44_sign_final) *sign_final;
} parameter_set;

#define SET(n, causes, rnd)                                                                        \
    {                                                                                              \
        SPICULE_MLDSA##n##_PK_BYTES, SPICULE_MLDSA##n##_SK_BYTES, SPICULE_MLDSA##n##_SIG_BYTES,    \
        causes, rnd, spicule_mldsa##n##_keygen, spicule_mldsa##n##_public_key,                     \
        spicule_mldsa##n##_sign, spicule_mldsa##n##_sign_prehash,                                  \
        spicule_mldsa##n##_sign_internal, spicule_mldsa##n##_sign_mu,                              \
        spicule_mldsa##n##_mu_init_sk, spicule_mldsa##n##_check_key,                               \
        spicule_mldsa##n##_seed_public_key, spicule_mldsa##n##_mu_init_seed,                       \
        spicule_mldsa##n##_seed_sign_final, spicule_mldsa##n##_seed_sign,                          \
        spicule_mldsa##n##_seed_sign_mu, spicule_mldsa##n##_seed_sign_prehash,                     \
        spicule_mldsa##n##_sign_final                                                              \
    }

#define CAUSE(name) (1u << SPICULE_MLDSA_REJECTED_##name)
#define USUAL_CAUSES (CAUSE(R0) | CAUSE(Z) | CAUSE(HINTS))

/* Only ML-DSA-44's c t0 can reach gamma2. */
static const parameter_set sets[] = {
    SET(44, USUAL_CAUSES | CAUSE(CT0), 434),
    SET(65, USUAL_CAUSES, 41),
    SET(87, USUAL_CAUSES, 55),
};

/* Each has room to start at an odd address. */
static struct {
    _Alignas(4) uint8_t pk[SPICULE_MLDSA87_PK_BYTES + 4], sk[SPICULE_MLDSA87_SK_BYTES + 4],
        sig[SPICULE_MLDSA87_SIG_BYTES + 1], secret[1200], digest[400];
    spicule_hash hash;
} buffers;

static unsigned causes_seen;

void spicule_mldsa_on_attempt(spicule_mldsa_attempt_cause cause)
{
    causes_seen |= 1u << cause;
}

#define HASHES(call, digest, len) (SUCCEEDS(call), take_digest(digest, len))

/* As a caller brings it, whatever key generation has declared. */
static void classify_key(const parameter_set *set, const uint8_t *sk)
{
    audit_secret(sk, set->sk_bytes);
    audit_public(sk, RHO_BYTES);
    audit_public(sk + TR_AT, TR_BYTES);
}

static void make_keys(const parameter_set *set, size_t odd)
{
    uint8_t *pk = buffers.pk + odd, *sk = buffers.sk + odd;
    SUCCEEDS(set->keygen(pk, sk, fresh_secret(odd, 0)));
    audit_expect_secret(sk + RHO_BYTES, KEY_BYTES);
    audit_expect_secret(sk + S1_AT, set->sk_bytes - S1_AT);
    audit_result(sk, set->sk_bytes);
    classify_key(set, sk);
    SUCCEEDS(set->public_key(pk, sk));
    audit_result(pk, set->pk_bytes);
}

static void sign_in_each_way(const parameter_set *set)
{
    uint8_t *sig = buffers.sig + 1;
    const uint8_t *sk = buffers.sk + 1;
    const uint8_t *rnd = fresh_secret(1, 1);
    SIGNS(set->sign_prehash(sig, SPICULE_PREHASH_SHA512, message, 64, NULL, 0, sk, rnd));
    SIGNS(set->sign_internal(sig, message, sizeof message, sk, rnd));
    SIGNS(set->sign_mu(sig, message, sk, rnd));
    SUCCEEDS(set->mu_init_sk(&buffers.hash, context, sizeof context, sk));
}

/* These wrap the calls above in the same way for every parameter set. A hash of mu is open. */
static void use_a_seed(const parameter_set *set)
{
    const uint8_t *seed = fresh_secret(0, 2), *rnd = seed + SPICULE_MLDSA_SEED_BYTES;
    SUCCEEDS(set->check_key(buffers.sk + 1));
    SIGNS(set->sign_final(buffers.sig, &buffers.hash, buffers.sk + 1, rnd));
    SUCCEEDS(set->seed_public_key(buffers.pk, seed));
    audit_result(buffers.pk, set->pk_bytes);
    SUCCEEDS(set->mu_init_seed(&buffers.hash, context, sizeof context, seed));
    SIGNS(set->seed_sign_final(buffers.sig, &buffers.hash, seed, rnd));
    SIGNS(set->seed_sign(buffers.sig, message, 64, context, sizeof context, seed, rnd));
    SIGNS(set->seed_sign_mu(buffers.sig, message, seed, rnd));
    SIGNS(set->seed_sign_prehash(buffers.sig, SPICULE_PREHASH_SHA512, message, 64, NULL, 0, seed,
                                 rnd));
}

/* Signing takes any t0. An extreme one makes the two rare causes of rejection likely. */
static void sign_after_each_rejection(const parameter_set *set)
{
    memset(buffers.sk + set->sk_bytes - T0_BYTES, 0, T0_BYTES);
    classify_key(set, buffers.sk);
    causes_seen = 0;
    const uint8_t *sk = buffers.sk, *rnd = fresh_secret(0, set->rnd);
    SIGNS(set->sign(buffers.sig, message, 64, context, sizeof context, sk, rnd));
    EXPECT((causes_seen & set->causes) == set->causes);
}

/* The key now has a wrong t0, and then also an s1 out of range. */
static void refuse_keys(const parameter_set *set)
{
    REFUSES_KEY(set->public_key(buffers.pk, buffers.sk));
    buffers.sk[S1_AT] = 0xff;
    classify_key(set, buffers.sk);
    REFUSES_KEY(set->public_key(buffers.pk, buffers.sk));
    REFUSES_KEY(set->sign_mu(buffers.sig, message, buffers.sk, fresh_secret(0, 0)));
}

static void take_digest(const uint8_t *digest, size_t len)
{
    audit_expect_secret(digest, len);
    audit_result(digest, len);
    audit_public(digest, len);
}

static void hash_at_once(size_t odd, size_t len)
{
    const uint8_t *in = fresh_secret(odd, 0);
    uint8_t *out = buffers.digest + odd;
    HASHES(spicule_sha3_224(out, in, len), out, 28);
    HASHES(spicule_sha3_256(out, in, len), out, 32);
    HASHES(spicule_sha3_384(out, in, len), out, 48);
    HASHES(spicule_sha3_512(out, in, len), out, 64);
    HASHES(spicule_shake128(out, 391, in, len), out, 391);
    HASHES(spicule_shake256(out, 392, in, len), out, 392);
    HASHES(spicule_cshake128(out, 32, in, len, NULL, 0, context, 5), out, 32);
    HASHES(spicule_cshake256(out, 64, in, len, NULL, 0, context, 5), out, 64);
    HASHES(spicule_kmac128(out, 32, message, 64, in, len, context, 5), out, 32);
    HASHES(spicule_kmac256(out, 64, in, len, in, 32, NULL, 0), out, 64);
}

static void finish_in_pieces(bool squeezes, size_t digest_len)
{
    static const size_t pieces[] = {3, 1, 132, 1027, 37};
    const uint8_t *in = fresh_secret(0, 0);
    uint8_t *out = buffers.digest;
    for (size_t i = 0; i < COUNT(pieces); in += pieces[i++])
        SUCCEEDS(spicule_hash_update(&buffers.hash, in, pieces[i]));
    if (squeezes)
        HASHES(spicule_hash_squeeze(&buffers.hash, out, 171), out, 171);
    HASHES(spicule_hash_final(&buffers.hash, out, digest_len), out, digest_len);
}

#define IN_PIECES(squeezes, digest_len, init, ...)                                                 \
    (SUCCEEDS(init(&buffers.hash, __VA_ARGS__)), finish_in_pieces(squeezes, digest_len))

static void hash_in_pieces(void)
{
    const uint8_t *key = fresh_secret(0, 0);
    IN_PIECES(false, 32, spicule_hash_init, SPICULE_SHA3_256);
    IN_PIECES(false, 64, spicule_hash_init, SPICULE_SHA3_512);
    IN_PIECES(true, 200, spicule_hash_init, SPICULE_SHAKE128);
    IN_PIECES(true, 200, spicule_hash_init, SPICULE_SHAKE256);
    IN_PIECES(true, 32, spicule_cshake128_init, NULL, 0, context, 5);
    IN_PIECES(true, 64, spicule_cshake256_init, NULL, 0, context, 5);
    IN_PIECES(false, 32, spicule_kmac128_init, key, 32, context, 5);
    IN_PIECES(false, 64, spicule_kmac256_init, key, 33, context, 5);
    IN_PIECES(true, 32, spicule_kmacxof128_init, key, 200, NULL, 0);
    IN_PIECES(true, 64, spicule_kmacxof256_init, key + 1, 32, NULL, 0);
}

int main(void)
{
    audit_buffers(&buffers, sizeof buffers);
    for (const parameter_set *set = sets; set < sets + COUNT(sets); set++) {
        make_keys(set, 1);
        sign_in_each_way(set);
        if (set == sets)
            use_a_seed(set);
        make_keys(set, 0);
        sign_after_each_rejection(set);
        refuse_keys(set);
    }
    for (size_t odd = 0; odd < 2; odd++) {
        hash_at_once(odd, 33);
        hash_at_once(odd, 1151);
    }
    hash_in_pieces();
    return first_surprise;
}
