/* Verification. Its time may depend on all its data. */

OWN_FRAME int verdict(const uint8_t c_tilde[C_TILDE_BYTES], const signature *sig)
{
    return spicule_equal(c_tilde, sig->c_tilde, C_TILDE_BYTES) ? SPICULE_OK : SPICULE_INVALID_SIGNATURE;
}

/* ML-DSA.Verify_internal, FIPS 204 Algorithm 8. */
SPECIALIZED int check_in(verification_memory *m, const signature *sig, const mldsa_message *message,
                         const public_key *pk)
{
    if (!hints_well_formed(sig))
        return SPICULE_INVALID_SIGNATURE;
    for (unsigned j = 0; j < L; j++)
        if (!response_import(m, sig, j))
            return SPICULE_INVALID_SIGNATURE;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    if (message->form != MLDSA_EXTERNAL_MU)
        spicule_mldsa_hash(m->tr, sizeof m->tr, &m->sponge, (const uint8_t *)pk, sizeof *pk);
    spicule_mldsa_mu(m->committed.mu, &m->sponge, m->tr, message);
    verification_open(m, sig, pk);
    for (unsigned i = 0; i < K; i++) {
        recompute_row(m, sig, pk, i);
        hints_apply(m->w, sig, i);
        commit_row(m, i);
    }
    finish_commitment(m);

    status = spicule_xof_close();
    if (status != SPICULE_OK)
        return status;
    return verdict(m->c_tilde, sig);
}

/* A signature may be a bearer token, and a message confidential: FIPS 204 section 3.6.3. */
static int check_signature(const signature *sig, const mldsa_message *message, const public_key *pk)
{
    verification_memory m;
    const int status = check_in(&m, sig, message, pk);
    spicule_wipe(&m, sizeof m);
    return status;
}
