/* The memory and the steps of sign.inc. */

typedef struct {
    union {
        /* The last row of A y_hat overwrites y_hat[0], and the rest of y_hat is then free. */
        struct {
            _Alignas(ARCH_CACHE_LINE) poly first_rows[K - 1];
            vector_poly y_hat[L];
        };
        struct {
            poly w[K]; /* in turn w, its low part, r0 and z */
            union {
                spicule_hash sponge;
                product_memory products;
            };
            hint_bits hints[K];
        };
    };
    decoded_secrets secrets;
    commitment committed;
    _Alignas(4) uint8_t rho_second[64];
    _Alignas(4) uint8_t c_tilde[C_TILDE_BYTES];
    challenge c;
    signing_stream stream;
} signing_memory;

/* Returns whether s1 and s2 are in range. */
static bool secrets_import(signing_memory *m, const private_key *sk)
{
    return secrets_decode(&m->secrets, &m->products, sk);
}

static void signing_open(signing_memory *m, const uint8_t rho[32])
{
    signing_stream_open(&m->stream, rho, m->rho_second);
}

/* w = A y, decomposed, and c_tilde = H(mu || w1). */
static void commit(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    (void)sk;
    mask_expand(&m->stream, kappa);
    UNROLLED
    for (unsigned j = 0; j < L; j++)
        mask_transform(m->y_hat[j], &m->stream, j);
    for (unsigned i = 0; i < K; i++) {
        signing_row_times(m->w[i], &m->stream, i, VECTOR(m->y_hat));
        spicule_poly_invntt(m->w[i]);
        poly_decompose(m->committed.w1[i], m->w[i]);
    }
    hash_commitment(m->c_tilde, &m->sponge, &m->committed);
}

static void sample_in_ball(signing_memory *m)
{
    challenge_request(&m->c, m->c_tilde);
    products_begin(&m->products, &m->secrets);
    challenge_acquire(&m->c);
    mask_anticipate(&m->stream);
}

static bool check_r0(signing_memory *m, const private_key *sk)
{
    (void)sk;
    return r0_within_bound(m->w, &m->products, &m->secrets, &m->c);
}

static bool check_z(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    (void)sk, (void)kappa;
    return z_within_bound(&m->stream, &m->products, &m->secrets, &m->c);
}

static void hints_begin(signing_memory *m)
{
    t0_prepare(&m->products.t0, &m->c);
}

/* Row i of MakeHint(-c t0, w - c s2 + c t0), from what check_r0() left. Returns that row of c t0. */
static const int32_t *make_hint_row(signing_memory *m, const private_key *sk, unsigned i)
{
    const int32_t *ct0 = t0_product(&m->products.t0, &m->c, sk->t0[i]);
    poly_hints(m->hints[i], m->w[i], ct0, m->committed.w1[i], BETA + 1);
    return ct0;
}

/* Computes the accepted attempt's z, while the session is still open.
 * Returns whether each polynomial is masked. */
static bool response_keep(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    (void)sk, (void)kappa;
    bool masked = true;
    for (unsigned j = 0; j < L; j++) {
        z_compute(m->w[j], mask_acquire(&m->stream, j, 1), &m->products, j);
        masked &= is_masked(m->w[j]);
    }
    return masked;
}

static void response_encode(signature *sig, const signing_memory *m)
{
    for (unsigned j = 0; j < L; j++)
        poly_pack_z(sig->z[j], m->w[j]);
}
