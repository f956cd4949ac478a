/* The memory and the steps of keygen.inc. */

typedef struct {
    _Alignas(ARCH_CACHE_LINE) vector_poly s1_hat[L];
    poly t;
    key_stream stream;
    spicule_hash sponge;
    key_seeds seeds;
} key_memory;

static void keys_open(key_memory *m)
{
    key_stream_open(&m->stream, m->seeds.rho, m->seeds.rho_prime);
}

/* Polynomial `index` of s1 followed by s2. One is held at a time. */
static const int32_t *secret_take(key_memory *m, unsigned index)
{
    return secret_acquire(&m->stream, index);
}

static void secret_done(key_memory *m, unsigned index, const int32_t *s)
{
    if (index < L)
        spicule_poly_ntt_small(m->s1_hat[index], s);
    secret_release(&m->stream, index);
}

typedef struct {
    key_memory keys;
    poly s2;
} imported_key_memory;

/* Takes the place of keys_open() and the taking of s1. Returns whether s1 is in range. */
static bool s1_import(imported_key_memory *m, const private_key *sk)
{
    bool in_range = true;
    for (unsigned j = 0; j < L; j++)
        in_range &= poly_unpack_s(m->keys.s1_hat[j], sk->s1[j], ETA);
    return in_range;
}

static void imported_key_open(imported_key_memory *m, const uint8_t rho[32])
{
    matrix_open(&m->keys.stream.a, rho);
    for (unsigned j = 0; j < L; j++)
        spicule_poly_ntt_small(m->keys.s1_hat[j], m->keys.s1_hat[j]);
}

/* Row i of A s1. Rows are taken in order. */
static const int32_t *row_times_s1(key_memory *m, unsigned i, const private_key *sk)
{
    (void)sk;
    matrix_row_times(m->t, &m->stream.a, i, VECTOR(m->s1_hat), poly_row_times);
    spicule_poly_invntt(m->t);
    return m->t;
}
