/* Signing. */

/* Of points drawn from the ball, of which at least one in 6.5 is accepted. So this is reached with
 * probability below 2^-256, and the nonce still fits 16 bits. */
#define MAX_SAMPLES 1280

/* A point lacks half a polynomial's share of the squared radius with probability below 2^-94. So one
 * that does has lost samples, and where y is zero, z is c s. */
#define LEAST_NORM ((uint64_t)(SIGNING_BOUND - SIGNING_BOUND / (2 * (L + K))) << 2 * FRACTION_BITS)

typedef struct {
    union {
        gaussian_poly samples[L + K];
        struct {
            poly y[L + K]; /* y1 and y2, and at last z rounded */
            poly u[K];     /* at last the hints */
            union {
                poly y_hat[L];
                spicule_hash sponge;
                shift t;
                struct {
                    signature sig;
                    uint8_t code_room[CODE_ROOM_BYTES];
                };
            };
        };
    };
    poly s_hat[PRODUCTS], first_column[K];
    signing_matrix a;
    commitment committed;
    _Alignas(4) uint8_t seed[64];
    _Alignas(4) uint8_t c[32];
} signing_memory;

/* u = A y1 + y2, from y rounded. */
static void commit(signing_memory *m)
{
    signing_rewind(&m->a);
    for (unsigned j = 0; j < L; j++) {
        int32_t *y_hat = m->y_hat[place_in_vector(j)];
        spicule_haetae_round(y_hat, m->y[j]);
        if (j == 0)
            spicule_haetae_take_parity(m->committed.parity, y_hat);
        spicule_haetae_ntt(y_hat, y_hat);
    }
    for (unsigned i = 0; i < K; i++) {
        int32_t *u = m->u[i];
        spicule_haetae_copy(u, m->first_column[i]);
        signing_row_times(u, &m->a, i, VECTOR(m->y_hat));
        spicule_haetae_invntt(u);
        if (i == 0)
            spicule_haetae_add_parity(u, m->committed.parity);
        PASTE(spicule_haetae_commit_, HIGH_BITS)(m->committed.w1[i], u, m->y[L + i]);
    }
}

/* The two random bits come from the nonce after the point's, which the next point uses again. */
static uint32_t draw_coins(signing_memory *m, uint16_t nonce)
{
    const uint8_t nonce_bytes[] = {(uint8_t)nonce, (uint8_t)(nonce >> 8)};
    uint8_t coins;
    spicule_sponge_start(&m->sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m->sponge, m->seed, sizeof m->seed);
    spicule_sponge_absorb(&m->sponge, nonce_bytes, sizeof nonce_bytes);
    spicule_sponge_squeeze(&m->sponge, &coins, 1);
    return coins;
}

/* Retry if |z| > B1, or if the coin is set and |2z - y| < B0. Each test alone would tell of the key,
 * so both are made in full. With z = y + t, both norms follow from three inner products. */
static bool norms_accept(uint64_t y_y, inner_products sums, uint32_t coin)
{
    const uint64_t y_t = (uint64_t)sums.y_t << FRACTION_BITS;
    const uint64_t t_t = (uint64_t)sums.t_t << 2 * FRACTION_BITS;
    const uint64_t z_margin = ((uint64_t)SIGNING_BOUND << 2 * FRACTION_BITS) - (y_y + 2 * y_t + t_t);
    const uint64_t mirror_excess = y_y + 4 * (y_t + t_t) - shape.largest_norm;
    return !((uint32_t)(z_margin >> 63) | (coin & (uint32_t)(mirror_excess >> 63)));
}

/* From the point in m->y. Returns whether the attempt stands; if not, `cause` says why. */
static bool attempt(signing_memory *m, uint64_t y_y, uint16_t next_nonce,
                    spicule_haetae_attempt_cause *cause)
{
    const uint32_t coins = draw_coins(m, next_nonce);
    commit(m);
    hash_commitment(m->c, &m->sponge, &m->committed);
    spicule_gaussian_request(m->seed, next_nonce, L + K);

    shift_compute(&m->t, VECTOR(m->s_hat), m->c, 1 - 2 * (int32_t)(coins & 1));
    bool accepted = norms_accept(y_y, shift_against(&m->t, VECTOR(m->y)), coins >> 1 & 1);
    DECLASSIFY(accepted, "whether the attempt is rejected, by either norm");
    *cause = SPICULE_HAETAE_REJECTED_NORMS;
    if (!accepted)
        return false;

    shift_apply(VECTOR(m->y), &m->t);
    for (unsigned i = 0; i < K; i++)
        PASTE(spicule_haetae_make_hints_, HIGH_BITS)(m->u[i], m->y[L + i]);
    DECLASSIFY_BYTES(m->y, L * sizeof(poly), "z1 has passed the norms, so it is a signature's");
    DECLASSIFY_BYTES(m->u, sizeof m->u, "the hints have passed the norms, so they are a signature's");
    *cause = SPICULE_HAETAE_REJECTED_ENCODING;
    return response_encode(&m->sig, m->code_room, VECTOR(m->y), VECTOR(m->u));
}

static int find_response(signing_memory *m)
{
    spicule_haetae_attempt_cause cause = SPICULE_HAETAE_FIRST_ATTEMPT;
    bool begun = false;
    spicule_gaussian_request(m->seed, 0, L + K);
    for (uint16_t nonce = 0; nonce < MAX_SAMPLES * (L + K); nonce += L + K) {
        if (!begun)
            spicule_haetae_on_attempt(cause);
        const uint64_t y_y = spicule_haetae_hyperball(m->samples, &shape, m->seed, nonce);
        if (spicule_xof_status() != SPICULE_OK)
            break;
        bool spoiled = (y_y - LEAST_NORM) >> 63;
        DECLASSIFY(spoiled, "the status tells whether samples were lost");
        if (spoiled)
            return SPICULE_ERROR_ACCELERATOR;
        bool outside = (shape.largest_norm - y_y) >> 63;
        DECLASSIFY(outside, "whether a point of the hyperball is discarded");
        begun = outside;
        if (outside)
            spicule_gaussian_request(m->seed, nonce + L + K, L + K);
        else if (attempt(m, y_y, nonce + L + K, &cause))
            return SPICULE_OK;
    }
    return SPICULE_ERROR_ATTEMPTS;
}

OWN_FRAME int make_signature(signature *sig, const haetae_message *message, const private_key *sk,
                             const uint8_t rnd[32])
{
    signing_memory m;
    bool sound = secrets_transform(m.s_hat, sk);
    DECLASSIFY(sound, "the status tells whether the key is malformed");
    if (!sound)
        return SPICULE_ERROR_KEY;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    commitment_open(&m.committed);
    spicule_haetae_mu(m.committed.mu, &m.sponge, (const uint8_t *)&sk->pk, sizeof sk->pk, message);
    spicule_sponge_start(&m.sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m.sponge, sk->key, sizeof sk->key);
    spicule_sponge_absorb(&m.sponge, rnd, SPICULE_HAETAE_RND_BYTES);
    spicule_sponge_absorb(&m.sponge, m.committed.mu, sizeof m.committed.mu);
    spicule_sponge_squeeze(&m.sponge, m.seed, sizeof m.seed);
    signing_keep(&m.a, m.y, sk->pk.rho);
    for (unsigned i = 0; i < K; i++)
        first_column(m.first_column[i], &sk->pk, i);
    const int found = find_response(&m);

    /* A point that read as zeros would make z = c s, so nothing reaches `sig` before this check. */
    status = spicule_xof_close();
    if (status != SPICULE_OK)
        return status;
    if (found != SPICULE_OK)
        return found;
    memcpy(m.sig.c, m.c, sizeof m.sig.c);
    *sig = m.sig;
    return SPICULE_OK;
}
