/* The functions of <spicule/mldsa.h> that see a secret: arguments in, and nothing secret or partial
 * left on the way out. */

/* The stack to erase after a function that holds `memory`. It counts as RAM, so a profile may have
 * tighter bounds on the callees of key generation and of signing. */
#ifndef KEYGEN_CALLEE_BYTES
#define KEYGEN_CALLEE_BYTES CALLEE_STACK_BYTES
#endif
#ifndef SIGNING_CALLEE_BYTES
#define SIGNING_CALLEE_BYTES CALLEE_STACK_BYTES
#endif
#define DEPTH(memory, callees) (sizeof(memory) + (ARCH_CACHE_LINE - 4) + (callees))
#define KEYGEN_DEPTH DEPTH(key_memory, KEYGEN_CALLEE_BYTES)
#define SIGNING_DEPTH DEPTH(signing_memory, SIGNING_CALLEE_BYTES)
#define DERIVATION_DEPTH DEPTH(derivation_memory, CALLEE_STACK_BYTES)

/* A frame above those that holds a key. */
#define KEY_FRAME(key) (sizeof(key) + 16 * sizeof(void *))
#define EXPANSION_DEPTH (KEY_FRAME(public_key) + KEYGEN_DEPTH)

int PUBLIC(_keygen)(uint8_t *pk, uint8_t *sk, const uint8_t seed[32])
{
    int status = SPICULE_ERROR_ARGUMENT;
    if (pk && sk && seed)
        status = generate_keys((public_key *)pk, (private_key *)sk, seed);
    clear_on_error(status, pk, sizeof(public_key));
    clear_on_error(status, sk, sizeof(private_key));
    return spicule_leave(status, KEYGEN_DEPTH);
}

int PUBLIC(_public_key)(uint8_t *pk, const uint8_t *sk)
{
    int status = SPICULE_ERROR_ARGUMENT;
    if (pk && sk)
        status = derive_public_key((public_key *)pk, (const private_key *)sk);
    clear_on_error(status, pk, sizeof(public_key));
    return spicule_leave(status, DERIVATION_DEPTH);
}

static int sign(uint8_t *sig, const mldsa_message *message, const uint8_t *sk, const uint8_t rnd[32])
{
    int status = sig && sk && rnd ? spicule_mldsa_message_status(message) : SPICULE_ERROR_ARGUMENT;
    if (status == SPICULE_OK)
        status = make_signature((signature *)sig, message, (const private_key *)sk, rnd);
    clear_on_error(status, sig, sizeof(signature));
    return spicule_leave(status, SIGNING_DEPTH);
}

int PUBLIC(_sign)(uint8_t *sig, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                  size_t ctx_len, const uint8_t *sk, const uint8_t rnd[32])
{
    return sign(sig, &(mldsa_message){MLDSA_PURE, msg, msg_len, ctx, ctx_len, 0}, sk, rnd);
}

int PUBLIC(_sign_prehash)(uint8_t *sig, spicule_prehash function, const uint8_t *digest,
                          size_t digest_len, const uint8_t *ctx, size_t ctx_len, const uint8_t *sk,
                          const uint8_t rnd[32])
{
    mldsa_message message = {MLDSA_PREHASH, digest, digest_len, ctx, ctx_len, function};
    return sign(sig, &message, sk, rnd);
}

int PUBLIC(_sign_internal)(uint8_t *sig, const uint8_t *formatted, size_t formatted_len,
                           const uint8_t *sk, const uint8_t rnd[32])
{
    mldsa_message message = {.form = MLDSA_FORMATTED, .body = formatted, .len = formatted_len};
    return sign(sig, &message, sk, rnd);
}

int PUBLIC(_sign_mu)(uint8_t *sig, const uint8_t mu[64], const uint8_t *sk, const uint8_t rnd[32])
{
    return sign(sig, &(mldsa_message){.form = MLDSA_EXTERNAL_MU, .body = mu, .len = 64}, sk, rnd);
}

int PUBLIC(_mu_init_sk)(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len, const uint8_t *sk)
{
    if (!sk)
        return clear_on_error(SPICULE_ERROR_ARGUMENT, hash, sizeof *hash);
    return spicule_mldsa_mu_init(hash, ((const private_key *)sk)->tr, ctx, ctx_len);
}

int PUBLIC(_sign_final)(uint8_t *sig, spicule_hash *hash, const uint8_t *sk, const uint8_t rnd[32])
{
    uint8_t mu[SPICULE_MLDSA_MU_BYTES];
    int status = clear_on_error(spicule_hash_final(hash, mu, sizeof mu), sig, sizeof(signature));
    if (status == SPICULE_OK)
        status = PUBLIC(_sign_mu)(sig, mu, sk, rnd);
    spicule_wipe(mu, sizeof mu);
    return status;
}

OWN_FRAME int check_key(const private_key *sk)
{
    public_key pk;
    return derive_public_key(&pk, sk);
}

int PUBLIC(_check_key)(const uint8_t *sk)
{
    const int status = sk ? check_key((const private_key *)sk) : SPICULE_ERROR_ARGUMENT;
    return spicule_leave(status, KEY_FRAME(public_key) + DERIVATION_DEPTH);
}

/* Keys that are kept as a seed. The key that the caller has no use for lives on the stack. */

OWN_FRAME int public_key_of_seed(public_key *pk, const uint8_t seed[32])
{
    private_key sk;
    return generate_keys(pk, &sk, seed);
}

OWN_FRAME int private_key_of_seed(private_key *sk, const uint8_t seed[32])
{
    public_key pk;
    return generate_keys(&pk, sk, seed);
}

int PUBLIC(_seed_public_key)(uint8_t *pk, const uint8_t seed[32])
{
    const int status = pk && seed ? public_key_of_seed((public_key *)pk, seed) : SPICULE_ERROR_ARGUMENT;
    clear_on_error(status, pk, sizeof(public_key));
    return spicule_leave(status, KEY_FRAME(private_key) + KEYGEN_DEPTH);
}

OWN_FRAME int make_signature_of_seed(signature *sig, const mldsa_message *message,
                                     const uint8_t seed[32], const uint8_t rnd[32])
{
    private_key sk;
    const int status = private_key_of_seed(&sk, seed);
    return status == SPICULE_OK ? make_signature(sig, message, &sk, rnd) : status;
}

static int seed_sign(uint8_t *sig, const mldsa_message *message, const uint8_t seed[32],
                     const uint8_t rnd[32])
{
    const size_t deeper = EXPANSION_DEPTH > SIGNING_DEPTH ? EXPANSION_DEPTH : SIGNING_DEPTH;
    int status = sig && seed && rnd ? spicule_mldsa_message_status(message) : SPICULE_ERROR_ARGUMENT;
    if (status == SPICULE_OK)
        status = make_signature_of_seed((signature *)sig, message, seed, rnd);
    clear_on_error(status, sig, sizeof(signature));
    return spicule_leave(status, KEY_FRAME(private_key) + deeper);
}

int PUBLIC(_seed_sign)(uint8_t *sig, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                       size_t ctx_len, const uint8_t seed[32], const uint8_t rnd[32])
{
    return seed_sign(sig, &(mldsa_message){MLDSA_PURE, msg, msg_len, ctx, ctx_len, 0}, seed, rnd);
}

int PUBLIC(_seed_sign_prehash)(uint8_t *sig, spicule_prehash function, const uint8_t *digest,
                               size_t digest_len, const uint8_t *ctx, size_t ctx_len,
                               const uint8_t seed[32], const uint8_t rnd[32])
{
    mldsa_message message = {MLDSA_PREHASH, digest, digest_len, ctx, ctx_len, function};
    return seed_sign(sig, &message, seed, rnd);
}

int PUBLIC(_seed_sign_mu)(uint8_t *sig, const uint8_t mu[64], const uint8_t seed[32],
                          const uint8_t rnd[32])
{
    mldsa_message message = {.form = MLDSA_EXTERNAL_MU, .body = mu, .len = 64};
    return seed_sign(sig, &message, seed, rnd);
}

OWN_FRAME int mu_init_of_seed(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,
                              const uint8_t seed[32])
{
    private_key sk;
    const int status = private_key_of_seed(&sk, seed);
    return status == SPICULE_OK ? spicule_mldsa_mu_init(hash, sk.tr, ctx, ctx_len) : status;
}

int PUBLIC(_mu_init_seed)(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len,
                          const uint8_t seed[32])
{
    const int status = seed ? mu_init_of_seed(hash, ctx, ctx_len, seed) : SPICULE_ERROR_ARGUMENT;
    clear_on_error(status, hash, sizeof *hash);
    return spicule_leave(status, KEY_FRAME(private_key) + EXPANSION_DEPTH);
}

int PUBLIC(_seed_sign_final)(uint8_t *sig, spicule_hash *hash, const uint8_t seed[32],
                             const uint8_t rnd[32])
{
    uint8_t mu[SPICULE_MLDSA_MU_BYTES];
    int status = clear_on_error(spicule_hash_final(hash, mu, sizeof mu), sig, sizeof(signature));
    if (status == SPICULE_OK)
        status = PUBLIC(_seed_sign_mu)(sig, mu, seed, rnd);
    spicule_wipe(mu, sizeof mu);
    return status;
}
