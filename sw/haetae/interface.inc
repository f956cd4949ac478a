/* The functions of <spicule/haetae.h>: arguments in, and nothing secret or partial left behind. */

#define PUBLIC(name) PASTE(PASTE(spicule_haetae, SET), name)

static int verify(const uint8_t *sig, size_t sig_len, const haetae_message *message,
                  const uint8_t *pk)
{
    if (!pk || !is_buffer(sig, sig_len) || !spicule_haetae_message_sound(message))
        return SPICULE_ERROR_ARGUMENT;
    if (sig_len != sizeof(signature))
        return SPICULE_INVALID_SIGNATURE;
    return check_signature((const signature *)sig, message, (const public_key *)pk);
}

int PUBLIC(_verify)(const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t msg_len,
                    const uint8_t *ctx, size_t ctx_len, const uint8_t *pk)
{
    return verify(sig, sig_len, &(haetae_message){msg, msg_len, ctx, ctx_len, false}, pk);
}

int PUBLIC(_verify_mu)(const uint8_t *sig, size_t sig_len, const uint8_t mu[64], const uint8_t *pk)
{
    return verify(sig, sig_len, &(haetae_message){.body = mu, .len = 64, .is_mu = true}, pk);
}

int PUBLIC(_mu_init_pk)(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len, const uint8_t *pk)
{
    return spicule_haetae_mu_init(hash, pk, sizeof(public_key), ctx, ctx_len);
}

#if !SPICULE_VERIFY_ONLY

int PUBLIC(_keygen)(uint8_t *pk, uint8_t *sk, const uint8_t seed[32])
{
    int status = SPICULE_ERROR_ARGUMENT;
    if (pk && sk && seed)
        status = generate_keys((public_key *)pk, (private_key *)sk, seed);
    clear_on_error(status, pk, sizeof(public_key));
    clear_on_error(status, sk, sizeof(private_key));
    return spicule_leave(status, sizeof(keygen_memory) + CALLEE_STACK_BYTES);
}

int PUBLIC(_public_key)(uint8_t *pk, const uint8_t *sk)
{
    const int status =
        pk && sk ? check_private_key((const private_key *)sk) : SPICULE_ERROR_ARGUMENT;
    if (status == SPICULE_OK)
        memcpy(pk, sk, sizeof(public_key));
    clear_on_error(status, pk, sizeof(public_key));
    return spicule_leave(status, sizeof(checking_memory) + CALLEE_STACK_BYTES);
}

static int sign(uint8_t *sig, const haetae_message *message, const uint8_t *sk, const uint8_t rnd[32])
{
    int status = SPICULE_ERROR_ARGUMENT;
    if (sig && sk && rnd && spicule_haetae_message_sound(message))
        status = make_signature((signature *)sig, message, (const private_key *)sk, rnd);
    clear_on_error(status, sig, sizeof(signature));
    return spicule_leave(status, sizeof(signing_memory) + SIGNING_STACK_BYTES);
}

int PUBLIC(_sign)(uint8_t *sig, const uint8_t *msg, size_t msg_len, const uint8_t *ctx,
                  size_t ctx_len, const uint8_t *sk, const uint8_t rnd[32])
{
    return sign(sig, &(haetae_message){msg, msg_len, ctx, ctx_len, false}, sk, rnd);
}

int PUBLIC(_sign_mu)(uint8_t *sig, const uint8_t mu[64], const uint8_t *sk, const uint8_t rnd[32])
{
    return sign(sig, &(haetae_message){.body = mu, .len = 64, .is_mu = true}, sk, rnd);
}

/* A private key begins with its public one. */
int PUBLIC(_mu_init_sk)(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len, const uint8_t *sk)
{
    return PUBLIC(_mu_init_pk)(hash, ctx, ctx_len, sk);
}

#endif
