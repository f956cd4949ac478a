/* The memory and the steps of sign.inc; fast/signing.inc says how to call them. Row by row, w shrinks
 * from 24 bits to 20, which makes room for the products. s1, s2 and t0 are read from sk as needed. */

#define low_split PASTE(spicule_low_split_, HIGH_PARTS)

_Static_assert(4 * GAMMA2 + 1 < 1 << LOW_BITS, "a field holds a low part");

typedef struct {
    union {
        struct {
            packed_poly w_hat[K];
            poly in_hand; /* a polynomial of y, or a row of w */
            union {
                matrix_source a;
                sampler_room room;
                spicule_hash sponge;
            };
        };
        struct {
            union {
                low_poly low[K];
                struct {
                    hint_bits hints[K];
                    uint8_t z[L][32 * Z_BITS];
                };
            };
            _Alignas(4) uint8_t c_tilde[C_TILDE_BYTES];
            product_memory products;
        };
    };
    commitment committed;
    _Alignas(4) uint8_t rho_second[64];
} signing_memory;

static bool secrets_import(signing_memory *m, const private_key *sk)
{
    bool in_range = true;
    for (unsigned j = 0; j < L; j++)
        in_range &= secret_in_range(&m->products, sk->s1[j]);
    for (unsigned i = 0; i < K; i++)
        in_range &= secret_in_range(&m->products, sk->s2[i]);
    return in_range;
}

static void signing_open(signing_memory *m, const uint8_t rho[32])
{
    matrix_seed(rho);
    secret_seed(m->rho_second);
}

SPECIALIZED void commit(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    for (unsigned j = 0; j < L; j++) {
        const uint16_t nonce = (uint16_t)(kappa + j);
        mask_request(nonce);
        entry_request(0, 0, j);
        spicule_poly_ntt(m->in_hand, mask_sample(m->in_hand, &m->room, m->rho_second, nonce));
        add_column(m->w_hat, 0, K, j, m->in_hand, &m->a, sk->rho);
    }

    spicule_sponge_start(&m->sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m->sponge, m->committed.mu, sizeof m->committed.mu);
    for (unsigned i = 0; i < K; i++) {
        spicule_packed_load(m->in_hand, m->w_hat[i], POLY_N);
        spicule_poly_invntt(m->in_hand);
        low_split(m->low[i], m->in_hand);
        spicule_sponge_absorb(&m->sponge, (const uint8_t *)m->in_hand, W1_BYTES);
    }
    spicule_sponge_squeeze(&m->sponge, m->c_tilde, sizeof m->c_tilde);
}

SPECIALIZED void sample_in_ball(signing_memory *m)
{
    products_begin(&m->products, m->c_tilde);
}

/* low -= c s2. Returns whether that r0 stays below gamma2 - beta; if not, `low` is spoilt. */
OWN_FRAME bool subtract_product(low_poly low, const product_memory *products)
{
    uint32_t outside = 0;
    for (unsigned block = 0; block < LOW_BLOCKS; block++) {
        uint32_t words[LOW_BLOCK_WORDS];
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++) {
            const uint32_t r0 =
                low_get(low[block], k) + 2 * BETA - 2 * raised_product(products, block, k);
            outside |= (r0 - 2 * (BETA + 1)) | (2 * (2 * GAMMA2 - BETA) - 1 - r0);
            low_put(words, k, r0);
        }
        UNROLLED
        for (unsigned word = 0; word < LOW_BLOCK_WORDS; word++)
            low[block][word] = words[word];
    }
    return !(outside >> 31);
}

static bool check_r0(signing_memory *m, const private_key *sk)
{
    for (unsigned i = 0; i < K; i++) {
        challenge_times(&m->products, sk->s2[i]);
        bool within = subtract_product(m->low[i], &m->products);
        DECLASSIFY(within, "which bound failed, and in which polynomial");
        if (!within)
            return false;
    }
    return true;
}

/* work = y + c s1. Returns whether that stays below gamma1 - beta. */
OWN_FRAME bool add_product(product_memory *products, const poly y)
{
    const int32_t limit = GAMMA1 - BETA - 1;
    int32_t outside = 0, *z = products->work;
    for (unsigned block = 0; block < LOW_BLOCKS; block++, y += LOW_BLOCK, z += LOW_BLOCK) {
        int32_t sums[LOW_BLOCK];
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++)
            sums[k] = y[k] + (int32_t)raised_product(products, block, k) - BETA;
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++) {
            z[k] = sums[k];
            outside |= (limit - sums[k]) | (limit + sums[k]);
        }
    }
    return outside >= 0;
}

/* Leaves z[j] in `work`, and returns whether it is within its bound. */
SPECIALIZED bool respond(signing_memory *m, const private_key *sk, uint16_t kappa, unsigned j)
{
    product_memory *products = &m->products;
    const uint16_t nonce = (uint16_t)(kappa + j);
    mask_request(nonce);
    challenge_times(products, sk->s1[j]);
    return add_product(products, mask_sample(products->work, &products->room, m->rho_second, nonce));
}

SPECIALIZED bool check_z(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    for (unsigned j = 0; j < L; j++) {
        bool within = respond(m, sk, kappa, j);
        DECLASSIFY(within, "which bound failed, and in which polynomial");
        if (!within)
            return false;
    }
    return true;
}

static void hints_begin(signing_memory *m)
{
    challenge_transform(&m->products);
}

/* MakeHint, FIPS 204 Algorithm 39. The low range is (-gamma2, gamma2], and for high part 0 it includes
 * -gamma2: so a field plus 2 ct0 needs no hint up to 4 gamma2 + 1, unless it is 1.
 * `hints` may start where `r0` does.  In: |ct0[i]| < 2^18. */
OWN_FRAME void find_hints(hint_bits hints, low_poly r0, const poly ct0)
{
    uint32_t found = 0;
    for (unsigned block = 0; block < LOW_BLOCKS; block++, ct0 += LOW_BLOCK) {
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++) {
            const uint32_t moved = (low_get(r0[block], k) + 2 * (uint32_t)ct0[k]) ^ 1;
            found = found >> 1 | (((moved - 1) | (4 * GAMMA2 + 1 - moved)) & 0x80000000u);
        }
        if (block % 4 == 3)
            hints[block / 4] = found;
    }
}

/* |c t0| <= tau 2^12 < 0.03q, so the inverse NTT gives it exactly. */
static const int32_t *make_hint_row(signing_memory *m, const private_key *sk, unsigned i)
{
    int32_t *ct0 = m->products.work;
    spicule_poly_unpack_t0(ct0, sk->t0[i]);
    spicule_poly_ntt(ct0, ct0);
    spicule_packed_multiply(ct0, m->products.c_hat);
    spicule_poly_invntt(ct0);
    find_hints(m->hints[i], m->low[i], ct0);
    return ct0;
}

/* There was no room to keep z while it was checked, nor c while the hints were made. */
SPECIALIZED bool response_keep(signing_memory *m, const private_key *sk, uint16_t kappa)
{
    sample_in_ball(m);
    for (unsigned j = 0; j < L; j++) {
        respond(m, sk, kappa, j);
        if (!is_masked(m->products.work))
            return false;
        poly_pack_z(m->z[j], m->products.work);
    }
    return true;
}

static void response_encode(signature *sig, const signing_memory *m)
{
    memcpy(sig->z, m->z, sizeof sig->z);
}
