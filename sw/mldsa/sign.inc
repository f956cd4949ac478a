/* Signing. */

_Static_assert(SPICULE_MLDSA_MAX_ATTEMPTS * L <= UINT16_MAX, "kappa fits 16 bits");

/* MakeHint(-c t0, w - c s2 + c t0). Returns whether |c t0| < gamma2. */
static bool make_hints(signing_memory *m, const private_key *sk)
{
    bool within_bound = true;
    hints_begin(m);
    for (unsigned i = 0; i < K; i++) {
        const int32_t *ct0 = make_hint_row(m, sk, i);
        if (TAU << 12 >= GAMMA2)
            within_bound &= spicule_poly_within(ct0, GAMMA2 - 1);
    }
    if (TAU << 12 >= GAMMA2)
        DECLASSIFY(within_bound, "which bound failed: that on c t0");
    return within_bound;
}

/* Algorithm 7 lines 11 to 30. The checks run from the likeliest to fail to the costliest to make.
 * Returns whether the attempt stands; if not, `cause` says why. */
static bool attempt(signing_memory *m, const private_key *sk, uint16_t kappa,
                    spicule_mldsa_attempt_cause *cause)
{
    commit(m, sk, kappa);
    DECLASSIFY_BYTES(m->c_tilde, sizeof m->c_tilde, "an attempt's challenge");
    sample_in_ball(m);

    *cause = SPICULE_MLDSA_REJECTED_R0;
    if (!check_r0(m, sk))
        return false;
    *cause = SPICULE_MLDSA_REJECTED_Z;
    if (!check_z(m, sk, kappa))
        return false;
    *cause = SPICULE_MLDSA_REJECTED_CT0;
    if (!make_hints(m, sk))
        return false;
    *cause = SPICULE_MLDSA_REJECTED_HINTS;
    unsigned count = 0;
    for (unsigned i = 0; i < K; i++)
        count += hints_count(m->hints[i]);
    bool few_enough = count <= OMEGA;
    DECLASSIFY(few_enough, "which bound failed: that on the number of hints");
    return few_enough;
}

static int find_response(signing_memory *m, const private_key *sk)
{
    spicule_mldsa_attempt_cause cause = SPICULE_MLDSA_FIRST_ATTEMPT;
    for (uint16_t kappa = 0;
         kappa < SPICULE_MLDSA_MAX_ATTEMPTS * L && spicule_xof_status() == SPICULE_OK; kappa += L) {
        spicule_mldsa_on_attempt(cause);
        if (attempt(m, sk, kappa, &cause))
            return response_keep(m, sk, kappa) ? SPICULE_OK : SPICULE_ERROR_ACCELERATOR;
    }
    return SPICULE_ERROR_ATTEMPTS;
}

/* ML-DSA.Sign_internal, FIPS 204 Algorithm 7. */
OWN_FRAME int make_signature(signature *sig, const mldsa_message *message, const private_key *sk,
                             const uint8_t rnd[32])
{
    signing_memory m;
    bool sound = secrets_import(&m, sk);
    DECLASSIFY(sound, "the status tells whether the key is malformed");
    if (!sound)
        return SPICULE_ERROR_KEY;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    spicule_mldsa_mu(m.committed.mu, &m.sponge, sk->tr, message);
    spicule_sponge_start(&m.sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m.sponge, sk->key, sizeof sk->key);
    spicule_sponge_absorb(&m.sponge, rnd, SPICULE_MLDSA_RND_BYTES);
    spicule_sponge_absorb(&m.sponge, m.committed.mu, sizeof m.committed.mu);
    spicule_sponge_squeeze(&m.sponge, m.rho_second, sizeof m.rho_second);
    signing_open(&m, sk->rho);
    int found = find_response(&m, sk);

    /* A mask that read as zeros would make z = c s1, so nothing reaches `sig` before this check. */
    status = spicule_xof_close();
    if (status != SPICULE_OK)
        return status;
    if (found != SPICULE_OK)
        return found;
    memcpy(sig->c_tilde, m.c_tilde, sizeof sig->c_tilde);
    response_encode(sig, &m);
    DECLASSIFY_BYTES(m.hints, sizeof m.hints, "the accepted attempt's hints are in the signature");
    hints_encode(sig, m.hints);
    return SPICULE_OK;
}
