/* The memory and the steps of keygen.inc; fast/keys.inc says how to call them. A s1 is summed a few
 * rows at a time, and s1 is read back from sk and transformed again for each batch. */

/* A polynomial of s1 or s2 lies on this and on the first sum, which has been used by then. */
typedef uint8_t overhang[sizeof(poly) - sizeof(packed_poly)];

#define BATCH_ROWS (SPICULE_OFFLOAD < SPICULE_OFFLOAD_SAMPLE ? 2 : K == 6 ? 3 : 4)
_Static_assert(K % BATCH_ROWS == 0, "every batch is full");

typedef struct {
#if SPICULE_OFFLOAD == SPICULE_OFFLOAD_SAMPLE /* which keeps the seeds, and s */
    union {
        packed_poly sums[BATCH_ROWS];
        key_seeds seeds;
        poly s;
    };
#else
    union {
        struct {
            overhang start_of_s;
            packed_poly sums[BATCH_ROWS];
        };
        poly s;
    };
    key_seeds seeds;
#endif
    union {
        struct {
            poly t;
            union {
                matrix_source a;
                sampler_room room;
            };
        };
        spicule_hash sponge;
    };
} key_memory;

static void keys_open(key_memory *m)
{
    matrix_seed(m->seeds.rho);
    secret_seed(m->seeds.rho_prime);
}

static const int32_t *secret_take(key_memory *m, unsigned index)
{
    return secret_sample(m->s, &m->room, m->seeds.rho_prime, index);
}

static void secret_done(key_memory *m, unsigned index, const int32_t *s)
{
    (void)m, (void)index, (void)s;
}

typedef union {
    struct {
        overhang start_of_s2;
        key_memory keys;
    };
    poly s2;
} imported_key_memory;

static bool s1_import(imported_key_memory *m, const private_key *sk)
{
    bool in_range = true;
    for (unsigned j = 0; j < L; j++)
        in_range &= poly_unpack_s(m->keys.t, sk->s1[j], ETA);
    return in_range;
}

static void imported_key_open(imported_key_memory *m, const uint8_t rho[32])
{
    (void)m;
    matrix_seed(rho);
}

static void sum_batch(key_memory *m, unsigned first, const private_key *sk)
{
    for (unsigned j = 0; j < L; j++) {
        entry_request(0, first, j);
        poly_unpack_s(m->t, sk->s1[j], ETA);
        spicule_poly_ntt_small(m->t, m->t);
        add_column(m->sums, first, BATCH_ROWS, j, m->t, &m->a, sk->rho);
    }
}

static const int32_t *row_times_s1(key_memory *m, unsigned i, const private_key *sk)
{
    unsigned in_batch = i; /* No remainder, which the compiler may take with a divide. */
    while (in_batch >= BATCH_ROWS)
        in_batch -= BATCH_ROWS;
    if (in_batch == 0)
        sum_batch(m, i, sk);
    spicule_packed_load(m->t, m->sums[in_batch], POLY_N);
    spicule_poly_invntt(m->t);
    return m->t;
}
