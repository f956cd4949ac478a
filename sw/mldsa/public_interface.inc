/* The functions of <spicule/mldsa.h> that see no secret. */

#define PUBLIC(name) PASTE(PASTE(spicule_mldsa, SET), name)

static int verify(const uint8_t *sig, size_t sig_len, const mldsa_message *message,
                  const uint8_t *pk)
{
    if (!pk || (!sig && sig_len > 0) || spicule_mldsa_message_status(message) != SPICULE_OK)
        return SPICULE_ERROR_ARGUMENT;
    if (sig_len != sizeof(signature))
        return SPICULE_INVALID_SIGNATURE;
    return check_signature((const signature *)sig, message, (const public_key *)pk);
}

int PUBLIC(_verify)(const uint8_t *sig, size_t sig_len, const uint8_t *msg, size_t msg_len,
                    const uint8_t *ctx, size_t ctx_len, const uint8_t *pk)
{
    return verify(sig, sig_len, &(mldsa_message){MLDSA_PURE, msg, msg_len, ctx, ctx_len, 0}, pk);
}

int PUBLIC(_verify_prehash)(const uint8_t *sig, size_t sig_len, spicule_prehash function,
                            const uint8_t *digest, size_t digest_len, const uint8_t *ctx,
                            size_t ctx_len, const uint8_t *pk)
{
    mldsa_message message = {MLDSA_PREHASH, digest, digest_len, ctx, ctx_len, function};
    return verify(sig, sig_len, &message, pk);
}

int PUBLIC(_verify_internal)(const uint8_t *sig, size_t sig_len, const uint8_t *formatted,
                             size_t formatted_len, const uint8_t *pk)
{
    mldsa_message message = {.form = MLDSA_FORMATTED, .body = formatted, .len = formatted_len};
    return verify(sig, sig_len, &message, pk);
}

int PUBLIC(_verify_mu)(const uint8_t *sig, size_t sig_len, const uint8_t mu[64], const uint8_t *pk)
{
    mldsa_message message = {.form = MLDSA_EXTERNAL_MU, .body = mu, .len = 64};
    return verify(sig, sig_len, &message, pk);
}

int PUBLIC(_mu_init_pk)(spicule_hash *hash, const uint8_t *ctx, size_t ctx_len, const uint8_t *pk)
{
    uint8_t tr[MLDSA_TR_BYTES];
    int status = spicule_shake256(tr, sizeof tr, pk, sizeof(public_key));
    if (status == SPICULE_OK)
        status = spicule_mldsa_mu_init(hash, tr, ctx, ctx_len);
    return clear_on_error(status, hash, sizeof *hash);
}

int PUBLIC(_verify_final)(const uint8_t *sig, size_t sig_len, spicule_hash *hash, const uint8_t *pk)
{
    uint8_t mu[SPICULE_MLDSA_MU_BYTES];
    int status = spicule_hash_final(hash, mu, sizeof mu);
    if (status == SPICULE_OK)
        status = PUBLIC(_verify_mu)(sig, sig_len, mu, pk);
    spicule_wipe(mu, sizeof mu);
    return status;
}
