/* The memory and the steps of verify.inc; fast/verification.inc says how to call them. There is room
 * for one sum, so each row transforms c and z again. */

typedef struct {
    union {
        poly w; /* also each factor on its way to the sum */
        ball_room ball;
        struct {
            _Alignas(4) uint8_t tr[MLDSA_TR_BYTES];
            _Alignas(4) uint8_t c_tilde[C_TILDE_BYTES];
            commitment committed;
        };
    };
    union {
        packed_poly sum;
        uint16_t terms[TAU];
        uint8_t w1[W1_BYTES];
    };
    spicule_hash sponge; /* the commitment's, set aside while the samplers run */
} verification_memory;

static bool response_import(verification_memory *m, const signature *sig, unsigned j)
{
    return poly_unpack_z(m->w, sig->z[j], GAMMA1 - BETA - 1);
}

static void verification_open(verification_memory *m, const signature *sig, const public_key *pk)
{
    (void)sig;
    spicule_sponge_start(&m->sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m->sponge, m->committed.mu, sizeof m->committed.mu);
    matrix_seed(pk->rho);
}

/* z is encoded as y is, whose kernel saves the time of the bound check. */
static void response_unpack(poly z, const uint8_t packed[32 * Z_BITS])
{
    if (!SPICULE_VERIFY_ONLY && (uintptr_t)packed % 4 == 0)
        spicule_candidates_mask(z, packed, GAMMA1_BITS);
    else
        poly_unpack_z(z, packed, GAMMA1 - BETA - 1);
}

/* Into the range that arch/packed.h asks for. */
static void transform_public(poly a)
{
    poly_ntt_public(a);
    if (!ARCH_SAFE_LONG_MULTIPLY)
        for (unsigned i = 0; i < POLY_N; i++)
            a[i] = centred(a[i]);
}

SPECIALIZED void recompute_row(verification_memory *m, const signature *sig, const public_key *pk,
                               unsigned i)
{
    spicule_sponge_suspend(&m->sponge);
    terms_sample(m->terms, &m->ball, sig->c_tilde);
    terms_to_poly(m->w, m->terms, -(1 << 13));
    poly_ntt_public(m->w);
    spicule_packed_store(m->sum, m->w);
    spicule_poly_unpack_t1(m->w, pk->t1[i]);
    transform_public(m->w);
    spicule_packed_multiply(m->w, m->sum);
    spicule_packed_store(m->sum, m->w);

    for (unsigned j = 0; j < L; j++) {
        entry_request(0, i, j);
        response_unpack(m->w, sig->z[j]);
        transform_public(m->w);
        last_entry_times(m->sum, pk->rho, matrix_nonce(i, j), m->w);
    }
    spicule_packed_load(m->w, m->sum, POLY_N);
    poly_invntt_public(m->w);
}

static void commit_row(verification_memory *m, unsigned i)
{
    (void)i;
    poly_high_bits(m->w1, m->w);
    spicule_sponge_resume(&m->sponge);
    spicule_sponge_absorb(&m->sponge, m->w1, W1_BYTES);
}

static void finish_commitment(verification_memory *m)
{
    spicule_sponge_squeeze(&m->sponge, m->c_tilde, sizeof m->c_tilde);
}
