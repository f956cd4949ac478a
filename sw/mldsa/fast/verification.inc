/* The memory and the steps of verify.inc. */

typedef struct {
    _Alignas(ARCH_CACHE_LINE) t1_memory products;
    union {
        poly w;
        struct {
            spicule_hash sponge;
            _Alignas(4) uint8_t tr[MLDSA_TR_BYTES];
            _Alignas(4) uint8_t c_tilde[C_TILDE_BYTES];
            challenge c;
        };
    };
    commitment committed;
    matrix_stream a;
} verification_memory;

/* Returns whether z[j] is within its bound. */
static bool response_import(verification_memory *m, const signature *sig, unsigned j)
{
    return poly_unpack_z(m->products.z[j], sig->z[j], GAMMA1 - BETA - 1);
}

/* Once mu is known. */
static void verification_open(verification_memory *m, const signature *sig, const public_key *pk)
{
    challenge_request(&m->c, sig->c_tilde);
    matrix_open(&m->a, pk->rho);
    t1_transform_z(&m->products);
    challenge_acquire(&m->c);
    t1_prepare(&m->products, &m->c);
}

/* Row i of A z - c t1 2^13, into m->w. Rows are taken in order.  Out: |w[i]| < 0.77q. */
static void recompute_row(verification_memory *m, const signature *sig, const public_key *pk,
                          unsigned i)
{
    (void)sig;
    approximate_commitment(m->w, &m->products, &m->a, i, pk->t1[i]);
}

/* Appends the high bits of m->w to the commitment. */
static void commit_row(verification_memory *m, unsigned i)
{
    poly_high_bits(m->committed.w1[i], m->w);
}

static void finish_commitment(verification_memory *m)
{
    hash_commitment(m->c_tilde, &m->sponge, &m->committed);
}
