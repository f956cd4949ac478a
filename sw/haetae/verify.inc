/* Verification. All its data is public. */

typedef struct {
    poly z1[L];
    union {
        poly u;
        struct {
            spicule_hash sponge;
            _Alignas(4) uint8_t c[32];
        };
    };
    int8_t hints[K][POLY_N];
    commitment committed;
    matrix_stream a;
} verification_memory;

static int check_signature(const signature *sig, const haetae_message *message, const public_key *pk)
{
    verification_memory m;
    uint64_t norm = 0;
    if (!response_decode(m.z1, &norm, (int8_t *)m.hints, sig))
        return SPICULE_INVALID_SIGNATURE;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    commitment_open(&m.committed);
    spicule_haetae_mu(m.committed.mu, &m.sponge, (const uint8_t *)pk, sizeof *pk, message);
    matrix_open(&m.a, pk->rho);
    spicule_haetae_take_parity(m.committed.parity, m.z1[place_in_vector(0)]);
    for (unsigned byte = 0; byte < sizeof sig->c; byte++)
        m.committed.parity[byte] ^= sig->c[byte];
    for (unsigned j = 0; j < L; j++)
        spicule_haetae_ntt(m.z1[j], m.z1[j]);
    for (unsigned i = 0; i < K; i++) {
        first_column(m.u, pk, i);
        matrix_row_times(m.u, &m.a, i, VECTOR(m.z1), poly_extended_row_times);
        spicule_haetae_invntt(m.u);
        if (i == 0)
            spicule_haetae_add_parity(m.u, m.committed.parity);
        norm += PASTE(spicule_haetae_use_hints_, HIGH_BITS)(m.committed.w1[i], m.u, m.hints[i]);
    }
    hash_commitment(m.c, &m.sponge, &m.committed);

    status = spicule_xof_close();
    if (status != SPICULE_OK)
        return status;
    return norm <= VERIFYING_BOUND && spicule_equal(m.c, sig->c, sizeof m.c)
               ? SPICULE_OK
               : SPICULE_INVALID_SIGNATURE;
}
