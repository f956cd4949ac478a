/* What follows from a parameter set: bounds, encodings and kernels. */
#define BETA (TAU * ETA)
#define GAMMA1_BITS (Z_BITS - 1)
#define GAMMA1 (1 << GAMMA1_BITS)
#define GAMMA2 GAMMA2_OF(HIGH_PARTS)
#define W1_BYTES (32 * HIGH_BITS_OF(HIGH_PARTS))

/* FIPS 204 Algorithms 22, 24 and 26. */
typedef struct {
    uint8_t rho[32];
    uint8_t t1[K][320];
} public_key;

typedef struct {
    uint8_t rho[32];
    uint8_t key[32];
    uint8_t tr[MLDSA_TR_BYTES];
    uint8_t s1[L][32 * ETA_BITS];
    uint8_t s2[K][32 * ETA_BITS];
    uint8_t t0[K][416];
} private_key;

typedef struct {
    uint8_t c_tilde[C_TILDE_BYTES];
    uint8_t z[L][32 * Z_BITS];
    uint8_t hint_indices[OMEGA];
    uint8_t hint_ends[K];
} signature;

/* Algorithm 6 line 1. */
typedef struct {
    _Alignas(4) uint8_t rho[32];
    uint8_t rho_prime[64];
    uint8_t key[32];
} key_seeds;

#define SET_CONSTANT(name) PASTE(PASTE(SPICULE_MLDSA, SET), name)
_Static_assert(sizeof(public_key) == SET_CONSTANT(_PK_BYTES), "FIPS 204 Table 2");
_Static_assert(sizeof(private_key) == SET_CONSTANT(_SK_BYTES), "FIPS 204 Table 2");
_Static_assert(sizeof(signature) == SET_CONSTANT(_SIG_BYTES), "FIPS 204 Table 2");

#define poly_row_times PASTE(spicule_poly_row_product_, L)
#define poly_folded_row_times PASTE(spicule_poly_folded_product_, L)
#define poly_extended_row_times PASTE(spicule_poly_extended_product_, L)
#define poly_decompose PASTE(spicule_poly_decompose_, HIGH_PARTS)
#define poly_high_bits PASTE(spicule_poly_high_bits_, HIGH_PARTS)
#define poly_hints PASTE(spicule_poly_make_hints_, HIGH_PARTS)
#define poly_pack_s PASTE(spicule_poly_pack_s_, ETA_BITS)
#define poly_unpack_s PASTE(spicule_poly_unpack_s_, ETA_BITS)
#define poly_pack_z PASTE(spicule_poly_pack_z_, Z_BITS)
#define poly_unpack_z PASTE(spicule_poly_unpack_z_, Z_BITS)
#define sparse_decode_pair PASTE(spicule_sparse_decode_, ETA_BITS)
#define sparse_add PASTE(spicule_sparse_add_, TAU)

#if SPICULE_VERIFY_ONLY
#define poly_ntt_public spicule_compact_ntt
#define poly_invntt_public spicule_compact_invntt
#else
#define poly_ntt_public spicule_poly_ntt_public
#define poly_invntt_public spicule_poly_invntt
#endif

/* The two bytes that follow rho for A[row][column], Algorithm 32. */
static uint16_t matrix_nonce(unsigned row, unsigned column)
{
    return (uint16_t)(row << 8 | column);
}

/* The challenge's terms index memory, so even a faulty accelerator's must be in range. */
static inline void copy_terms(uint16_t terms[TAU], const int32_t *slot)
{
    check_words_vary(slot, 2, 1); /* No two terms are equal. */
#pragma GCC unroll 8
    for (unsigned t = 0; t < TAU; t++)
        terms[t] = slot[t] & 511;
}

/* `unit` times the sum of x^terms[t], where x^256 = -1. */
static inline void terms_to_poly(poly out, const uint16_t terms[TAU], int32_t unit)
{
    spicule_wipe(out, sizeof(poly));
    for (unsigned t = 0; t < TAU; t++)
        out[terms[t] % POLY_N] = unit - terms[t] / POLY_N * 2 * unit;
}

/* An array of polynomials as the kernels take it. */
#define VECTOR(polys) ((int32_t *)&(polys))

/* A mask that silently read as zeros or ones leaves z within BETA + 1. The first 16 coefficients of a
 * sound z all are with probability below 2^-170. */
static inline bool is_masked(const poly z)
{
    int32_t outside = 0;
    for (unsigned i = 0; i < 16; i++)
        outside |= (BETA + 1 - z[i]) | (BETA + 1 + z[i]);
    bool masked = outside < 0;
    DECLASSIFY(masked, "the accepted attempt's z is in the signature");
    return masked;
}
