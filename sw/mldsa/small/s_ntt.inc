/* c s through the NTT modulo q, as c t0 goes. s_sparse.inc has the same functions, and says how to
 * call them. */

typedef struct {
    poly work;
    sampler_room room;
    packed_poly c_hat;
    uint16_t cs[POLY_N];
} product_memory;

static bool secret_in_range(product_memory *m, const uint8_t s[32 * ETA_BITS])
{
    return poly_unpack_s(m->work, s, ETA);
}

static void products_begin(product_memory *m, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_poly_ntt_small(m->work, challenge_sample(m->work, c_tilde));
    spicule_packed_store(m->c_hat, m->work);
}

static void challenge_transform(product_memory *m)
{
    (void)m;
}

static void challenge_times(product_memory *m, const uint8_t s[32 * ETA_BITS])
{
    poly_unpack_s(m->work, s, ETA);
    spicule_poly_ntt_small(m->work, m->work);
    spicule_packed_multiply(m->work, m->c_hat);
    spicule_poly_invntt(m->work);
    UNROLLED
    for (unsigned i = 0; i < POLY_N; i++)
        m->cs[i] = (uint16_t)(m->work[i] + BETA);
}

SPECIALIZED uint32_t raised_product(const product_memory *m, unsigned block, unsigned k)
{
    return m->cs[LOW_BLOCK * block + k];
}
