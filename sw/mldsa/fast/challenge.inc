/* The challenge, as signing and verification share it. */

typedef struct {
    _Alignas(4) uint8_t mu[SPICULE_MLDSA_MU_BYTES];
    uint8_t w1[K][W1_BYTES];
} commitment;

/* c_tilde = H(mu || w1Encode(w1)), FIPS 204 Algorithm 7 line 15 and Algorithm 8 line 12. */
static void hash_commitment(uint8_t c_tilde[C_TILDE_BYTES], spicule_hash *sponge,
                            const commitment *in)
{
    spicule_mldsa_hash(c_tilde, C_TILDE_BYTES, sponge, (const uint8_t *)in, sizeof *in);
}

/* c times `unit`. */
static inline void challenge_poly(poly out, const challenge *c, int32_t unit)
{
#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT
    UNROLLED
    for (unsigned i = 0; i < POLY_N; i++)
        out[i] = (int32_t)((uint32_t)c->coefficients[i] * (uint32_t)unit);
#else
    terms_to_poly(out, c->terms, unit);
#endif
}
