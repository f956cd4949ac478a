/* Key generation, and the check of a private key. */

/* About one candidate in ten passes, so this is reached with probability below 2^-256. The nonce
 * still fits 16 bits. */
#define MAX_KEY_ATTEMPTS 2048

#define PEAKS (POLY_N / TAU + 1)

/* Whether no challenge can make c s long: a weighted sum of the largest bins stays in its bound. */
static bool peaks_are_low(const poly power)
{
    int32_t peaks[PEAKS];
    (PEAKS == 5   ? spicule_haetae_peaks_5
     : PEAKS == 4 ? spicule_haetae_peaks_4
                  : spicule_haetae_peaks_3)(peaks, power);
    uint32_t total = 0;
    UNROLLED
    for (unsigned rank = 0; rank < PEAKS; rank++) {
        const uint32_t peak = (uint32_t)peaks[rank];
        const uint32_t above_least = ((uint32_t)peaks[PEAKS - 1] - peak) >> 31;
        total += ((peak + 0x10200) >> 10) * (POLY_N % TAU + above_least * (TAU - POLY_N % TAU));
    }
    return (total + 32) >> 6 <= KEY_BOUND;
}

typedef struct {
    struct {
        _Alignas(4) uint8_t rho[32];
        uint8_t sigma[64];
        uint8_t key[32];
    } seeds;
    secret_stream secrets;
    poly s1_hat[M];
    union {
        spicule_hash sponge;
        haetae_spectrum spectrum;
    };
#if TRUNCATED_KEY
    kept_matrix a;
    poly offset[K], b[K], s2;
#else
    matrix_stream a;
#endif
} keygen_memory;

/* Row i of A s1, in the form that a whole key has it: -2 NTT(A s1 + s2). */
static inline void whole_row(poly b, matrix_stream *a, unsigned i, const int32_t *s1_hat,
                             const poly s2)
{
    matrix_row_times(b, a, i, s1_hat, poly_row_times);
    spicule_haetae_invntt(b);
    FOR_EACH_COEFFICIENT(n)
        b[n] = -2 * (b[n] + s2[n]);
    spicule_haetae_ntt(b, b);
    FOR_EACH_COEFFICIENT(n)
        b[n] = canonical(b[n]);
}

/* The next secret of the candidate that is kept. 89 coefficients agree with probability 3^-88. */
static const int32_t *kept_secret(keygen_memory *m)
{
    const int32_t *s = secrets_next(&m->secrets);
    check_words_vary(s, 89, 1);
    return s;
}

#if TRUNCATED_KEY

static void candidates_open(keygen_memory *m)
{
    matrix_keep(&m->a, m->seeds.rho);
    for (unsigned i = 0; i < K; i++)
        spicule_haetae_copy(m->offset[i], offset_acquire(m->s2, m->seeds.rho, i));
}

/* The low bit of b = a + A s1 + s2 moves into s2, so the test must wait for b. */
static void measure_candidate(keygen_memory *m)
{
    kept_rewind(&m->a);
    for (unsigned j = 0; j < M; j++) {
        const int32_t *s1 = secrets_next(&m->secrets);
        spicule_haetae_spectrum_add(&m->spectrum, s1);
        spicule_haetae_ntt_small(m->s1_hat[j], s1);
    }
    for (unsigned i = 0; i < K; i++) {
        int32_t *b = m->b[i];
        kept_row_times(b, &m->a, i, VECTOR(m->s1_hat), poly_row_times);
        spicule_haetae_invntt(b);
        spicule_haetae_truncate(m->s2, b, m->offset[i], secrets_next(&m->secrets));
        spicule_haetae_spectrum_add(&m->spectrum, m->s2);
    }
}

static void store_candidate(private_key *sk, keygen_memory *m)
{
    for (unsigned j = 0; j < M; j++)
        pack(sk->s1[j], kept_secret(m), 2, 1, -1);
    for (unsigned i = 0; i < K; i++) {
        const int32_t *s2 = kept_secret(m);
        int32_t *b = m->b[i];
        FOR_EACH_COEFFICIENT(n) {
            m->s2[n] = s2[n] - low_bit(b[n]);
            b[n] = (b[n] - low_bit(b[n])) >> 1;
        }
        pack(sk->s2[i], m->s2, S2_BITS, S2_ETA, -1);
        pack(sk->pk.b[i], b, B_BITS, 0, 1);
    }
}

#else

static void candidates_open(keygen_memory *m)
{
    matrix_open(&m->a, m->seeds.rho);
}

static void measure_candidate(keygen_memory *m)
{
    for (unsigned j = 0; j < SECRETS; j++)
        spicule_haetae_spectrum_add(&m->spectrum, secrets_next(&m->secrets));
}

/* Only the candidate that passed needs its b. */
static void store_candidate(private_key *sk, keygen_memory *m)
{
    for (unsigned j = 0; j < M; j++) {
        const int32_t *s1 = kept_secret(m);
        pack(sk->s1[j], s1, 2, 1, -1);
        spicule_haetae_ntt_small(m->s1_hat[j], s1);
    }
    for (unsigned i = 0; i < K; i++) {
        const int32_t *s2 = kept_secret(m);
        pack(sk->s2[i], s2, S2_BITS, S2_ETA, -1);
        whole_row(m->spectrum.real, &m->a, i, VECTOR(m->s1_hat), s2);
        pack(sk->pk.b[i], m->spectrum.real, B_BITS, 0, 1);
    }
}

#endif

static int find_key(private_key *sk, keygen_memory *m)
{
    candidates_open(m);
    secrets_open(&m->secrets, m->seeds.sigma);
    for (unsigned tried = 0; tried < MAX_KEY_ATTEMPTS && spicule_xof_status() == SPICULE_OK;
         tried++) {
        spicule_haetae_on_attempt(tried ? SPICULE_HAETAE_REJECTED_KEY
                                        : SPICULE_HAETAE_FIRST_ATTEMPT);
        spicule_wipe(m->spectrum.power, sizeof m->spectrum.power);
        measure_candidate(m);
        bool passed = peaks_are_low(m->spectrum.power);
        DECLASSIFY(passed, "whether a key candidate is discarded");
        if (passed) {
            secrets_seek(&m->secrets, (uint16_t)(tried * SECRETS));
            store_candidate(sk, m);
            return SPICULE_OK;
        }
    }
    return SPICULE_ERROR_ATTEMPTS;
}

OWN_FRAME int generate_keys(public_key *pk, private_key *sk, const uint8_t seed[32])
{
    keygen_memory m;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    spicule_sponge_start(&m.sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&m.sponge, seed, SPICULE_HAETAE_SEED_BYTES);
    spicule_sponge_squeeze(&m.sponge, (uint8_t *)&m.seeds, sizeof m.seeds);
    DECLASSIFY_BYTES(m.seeds.rho, sizeof m.seeds.rho, "rho is part of the public key");
    memcpy(sk->pk.rho, m.seeds.rho, sizeof sk->pk.rho);
    memcpy(sk->key, m.seeds.key, sizeof sk->key);
    const int found = find_key(sk, &m);
    *pk = sk->pk;

    status = spicule_xof_close();
    return status != SPICULE_OK ? status : found;
}

typedef struct {
    matrix_stream a;
    poly s1_hat[M], s2, b;
    haetae_spectrum spectrum;
    uint8_t packed[32 * B_BITS];
} checking_memory;

/* Row i of the public key, from m->s2. Returns false if a truncated one is not even. */
static bool derive_row(checking_memory *m, const private_key *sk, unsigned i)
{
    int32_t odd = 0;
    if (TRUNCATED_KEY) {
        matrix_row_times(m->b, &m->a, i, VECTOR(m->s1_hat), poly_row_times);
        spicule_haetae_invntt(m->b);
        const int32_t *offset = offset_acquire(m->spectrum.real, sk->pk.rho, i);
        for (unsigned n = 0; n < POLY_N; n++) {
            const int32_t b = canonical(m->b[n] + offset[n] + m->s2[n]);
            odd |= b;
            m->b[n] = b >> 1;
        }
    } else {
        whole_row(m->b, &m->a, i, VECTOR(m->s1_hat), m->s2);
    }
    pack(m->packed, m->b, B_BITS, 0, 1);
    return (odd & 1) == 0;
}

/* Returns the squared norm of s. */
static uint32_t add_to_spectrum(haetae_spectrum *spectrum, const poly s)
{
    uint32_t norm = 0;
    spicule_haetae_spectrum_add(spectrum, s);
    FOR_EACH_COEFFICIENT(n)
        norm += (uint32_t)(s[n] * s[n]);
    return norm;
}

/* No sampled secret overflows a bin, but a crafted one can. By Parseval's theorem the mean of the bins
 * is the squared norm. Each that has wrapped takes 256 from it, and rounding less than 2. */
static bool bins_are_exact(const poly power, uint32_t norm)
{
    uint32_t mean = 0, signs = 0;
    FOR_EACH_COEFFICIENT(n) {
        mean += (uint32_t)power[n] / POLY_N;
        signs |= (uint32_t)power[n];
    }
    return !((signs | ((mean >> 16) + 128 - norm)) >> 31);
}

OWN_FRAME int check_private_key(const private_key *sk)
{
    checking_memory m;
    bool sound = true;
    uint32_t norm = 0;
    int status = spicule_xof_open();
    if (status != SPICULE_OK)
        return status;

    matrix_open(&m.a, sk->pk.rho);
    spicule_wipe(m.spectrum.power, sizeof m.spectrum.power);
    for (unsigned j = 0; j < M; j++) {
        sound &= secret_decode(m.s1_hat[j], sk, j);
        norm += add_to_spectrum(&m.spectrum, m.s1_hat[j]);
        spicule_haetae_ntt_small(m.s1_hat[j], m.s1_hat[j]);
    }
    for (unsigned i = 0; i < K; i++) {
        sound &= secret_decode(m.s2, sk, M + i);
        norm += add_to_spectrum(&m.spectrum, m.s2);
        sound &= derive_row(&m, sk, i);
        sound &= spicule_equal(m.packed, sk->pk.b[i], sizeof m.packed);
    }
    sound &= bins_are_exact(m.spectrum.power, norm);
    sound &= peaks_are_low(m.spectrum.power);
    DECLASSIFY(sound, "the status tells whether the parts of the key agree");

    status = spicule_xof_close();
    return status == SPICULE_OK && !sound ? SPICULE_ERROR_KEY : status;
}
