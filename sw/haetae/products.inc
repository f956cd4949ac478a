/* c s, and what the rejection tests need of it.
 *
 * A coefficient of c s is at most TAU S2_ETA, so several polynomials of s share one as its digits,
 * and go through ML-DSA's NTT together. A product stays under 0.23 * 8380417, which makes the inverse
 * NTT's result exact. The first polynomial of s is 1, and needs no product. */
#define SECRETS (M + K)

/* With three, s1 is in the first product, and s2 in the second. Every later product has two. */
#if TAU < 64
#define FIRST_DIGITS 3
#else
#define FIRST_DIGITS 2
#endif

#define PRODUCTS (SECRETS / 2)
_Static_assert(FIRST_DIGITS + 2 * (PRODUCTS - 1) == SECRETS, "each polynomial is one digit");

/* The polynomial of s that is a product's lowest digit. */
static unsigned first_of(unsigned product)
{
    return product ? FIRST_DIGITS + 2 * (product - 1) : 0;
}

/* Returns whether every coefficient is in range.  Out: 0 <= s_hat < 8380417. */
static bool secrets_transform(poly s_hat[PRODUCTS], const private_key *sk)
{
    bool sound = true;
    for (unsigned p = 0; p < PRODUCTS; p++) {
        const unsigned digits = first_of(p + 1) - first_of(p);
        sound &= secret_decode(s_hat[p], sk, first_of(p));
        for (unsigned d = 1; d < digits; d++)
            sound &= secret_add(s_hat[p], sk, first_of(p) + d, 1 << DIGIT_BITS_OF(digits) * d);
        spicule_poly_ntt(s_hat[p], s_hat[p]);
        spicule_haetae_reduce(s_hat[p]);
    }
    return sound;
}

/* t = +-c s. */
typedef struct {
    poly first;
    poly products[PRODUCTS];
} shift;

/* `sign` is 1 or -1, and secret. */
static void shift_compute(shift *t, const int32_t *s_hat, const uint8_t c[32], int32_t sign)
{
    for (unsigned byte = 0; byte < 32; byte++) {
        const int32_t bits = c[byte];
        UNROLLED
        for (unsigned i = 0; i < 8; i++)
            t->first[8 * byte + i] = -(bits >> i & 1) & sign;
    }
    int32_t *c_hat = t->products[PRODUCTS - 1];
    spicule_poly_ntt_small(c_hat, t->first);
    for (unsigned p = 0; p < PRODUCTS; p++) {
        spicule_poly_row_product_1(t->products[p], s_hat + p * POLY_N, c_hat);
        spicule_poly_invntt(t->products[p]);
    }
}

static inner_products shift_against(const shift *t, const int32_t *y)
{
    inner_products sums = {0, 0};
    spicule_haetae_against_1(&sums, y, t->first);
    PASTE(spicule_haetae_against_, FIRST_DIGITS)(&sums, y + POLY_N, t->products[0]);
    for (unsigned p = 1; p < PRODUCTS; p++)
        spicule_haetae_against_2(&sums, y + (1 + first_of(p)) * POLY_N, t->products[p]);
    return sums;
}

/* Turns y into z = y + t, rounded. */
static void shift_apply(int32_t *y, const shift *t)
{
    spicule_haetae_respond_1(y, t->first);
    PASTE(spicule_haetae_respond_, FIRST_DIGITS)(y + POLY_N, t->products[0]);
    for (unsigned p = 1; p < PRODUCTS; p++)
        spicule_haetae_respond_2(y + (1 + first_of(p)) * POLY_N, t->products[p]);
}
