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

/* Row i of w1 from the hints. Returns the squared norm of z2, which is what u lacks to reach w1. */
static uint64_t use_hints(verification_memory *m, unsigned i)
{
    uint64_t norm = 0;
    for (unsigned first = 0; first < POLY_N; first += 8) {
        bit_writer w1 = eight_high_parts(&m->committed, i, first);
        UNROLLED
        for (unsigned n = first; n < first + 8; n++) {
            const int32_t u = canonical(m->u[n]);
            int32_t high = high_part(u) + m->hints[i][n];
            int32_t z2 = high * (1 << HALF_ALPHA_BITS) - u;
            /* HIGH_PARTS parts make q - 1. */
            if (__builtin_expect((uint32_t)high >= HIGH_PARTS, 0)) {
                z2 += high < 0 ? -1 : 1;
                high += high < 0 ? HIGH_PARTS : -HIGH_PARTS;
            }
            write_bits(&w1, (uint32_t)high, HIGH_BITS);
            norm += (uint64_t)((int64_t)z2 * z2);
        }
    }
    return norm;
}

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
    take_parity(m.committed.parity, m.z1[place_in_vector(0)]);
    for (unsigned byte = 0; byte < sizeof sig->c; byte++)
        m.committed.parity[byte] ^= sig->c[byte];
    for (unsigned j = 0; j < L; j++)
        spicule_haetae_ntt(m.z1[j], m.z1[j]);
    for (unsigned i = 0; i < K; i++) {
        first_column(m.u, pk, i);
        matrix_row_times(m.u, &m.a, i, VECTOR(m.z1), poly_extended_row_times);
        spicule_haetae_invntt(m.u);
        if (i == 0)
            add_parity(m.u, m.committed.parity);
        norm += use_hints(&m, i);
    }
    hash_commitment(m.c, &m.sponge, &m.committed);

    status = spicule_xof_close();
    if (status != SPICULE_OK)
        return status;
    return norm <= VERIFYING_BOUND && spicule_equal(m.c, sig->c, sizeof m.c)
               ? SPICULE_OK
               : SPICULE_INVALID_SIGNATURE;
}
