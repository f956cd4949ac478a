/* c s, and what the rejection tests need of it.
 *
 * A coefficient of c s is at most TAU S2_ETA, so several polynomials of s share one as its digits,
 * and go through ML-DSA's NTT together. A product stays under 0.23 * 8380417, which makes the inverse
 * NTT's result exact. The first polynomial of s is 1, and needs no product. */
#define SECRETS (M + K)

#if TAU < 64
#define DIGITS 3 /* s1 in the first product, and s2 in the second */
#define DIGIT_BITS(product) ((product) == 0 ? 7 : 8)
#else
#define DIGITS 2
#define DIGIT_BITS(product) 9
#endif

#define PRODUCTS ((SECRETS + DIGITS - 1) / DIGITS)

SPECIALIZED unsigned digits_in(unsigned product)
{
    return product + 1 < PRODUCTS ? DIGITS : SECRETS - product * DIGITS;
}

/* Digits have signs, so each below this one is raised until it borrows nothing. */
SPECIALIZED int32_t digit(int32_t x, unsigned product, unsigned index)
{
    const unsigned bits = DIGIT_BITS(product);
    uint32_t raised = (uint32_t)x;
    UNROLLED
    for (unsigned below = 1; below <= index; below++)
        raised += 1u << (bits * below - 1);
    if (index + 1 == digits_in(product))
        return (int32_t)raised >> bits * index;
    return (int32_t)(raised << (32 - bits * (index + 1))) >> (32 - bits);
}

/* Returns whether every coefficient is in range.  Out: 0 <= s_hat < 8380417. */
static bool secrets_transform(poly s_hat[PRODUCTS], poly scratch, const private_key *sk)
{
    bool sound = true;
    for (unsigned p = 0; p < PRODUCTS; p++) {
        int32_t *s = s_hat[p];
        sound &= secret_decode(s, sk, p * DIGITS);
        for (unsigned d = 1; d < digits_in(p); d++) {
            sound &= secret_decode(scratch, sk, p * DIGITS + d);
            FOR_EACH_COEFFICIENT(i)
                s[i] += scratch[i] * (1 << DIGIT_BITS(p) * d);
        }
        spicule_poly_ntt(s, s);
        FOR_EACH_COEFFICIENT(i) {
            const int32_t x = s[i] - ((s[i] + (1 << 22)) >> 23) * POLY_Q;
            s[i] = x + (x >> 31 & POLY_Q);
        }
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

typedef struct {
    int64_t y_t;
    uint32_t t_t; /* at most 256 (L + K) 160^2 */
} inner_products;

/* Adds the terms of one product, or with `product` at PRODUCTS those of the first polynomial. */
SPECIALIZED void add_terms(inner_products *sums, const int32_t *y, const poly x, unsigned product)
{
    const unsigned digits = product < PRODUCTS ? digits_in(product) : 1;
    int64_t y_t = sums->y_t;
    uint32_t t_t = sums->t_t, modular = 0;
    int32_t coarse = 0;
    FOR_EACH_COEFFICIENT(i) {
        UNROLLED
        for (unsigned d = 0; d < digits; d++) {
            const int32_t t = digits > 1 ? digit(x[i], product, d) : x[i], y_i = y[d * POLY_N + i];
            t_t += (uint32_t)(t * t);
            if (ARCH_SAFE_LONG_MULTIPLY) {
                y_t += (int64_t)y_i * t;
            } else {
                modular += (uint32_t)y_i * (uint32_t)t;
                coarse += (y_i >> FRACTION_BITS) * t;
            }
        }
    }
    /* Both parts are under 512 * 160 * 2^13 < 2^31, since y lies in the ball. */
    const int32_t fine = (int32_t)(modular - ((uint32_t)coarse << FRACTION_BITS));
    *sums = (inner_products){y_t + (int64_t)((uint64_t)coarse << FRACTION_BITS) + fine, t_t};
}

static inner_products shift_against(const shift *t, const int32_t *y)
{
    inner_products sums = {0, 0};
    add_terms(&sums, y, t->first, PRODUCTS);
    y += POLY_N;
    if (DIGITS == 3) {
        add_terms(&sums, y, t->products[0], 0);
        add_terms(&sums, y + DIGITS * POLY_N, t->products[1], 1);
    } else {
        _Static_assert(DIGITS == 3 || SECRETS % DIGITS == 0, "the products are all alike");
        for (unsigned p = 0; p < PRODUCTS; p++)
            add_terms(&sums, y + p * DIGITS * POLY_N, t->products[p], 0);
    }
    return sums;
}

SPECIALIZED void respond_to(int32_t *y, const poly x, unsigned product)
{
    const unsigned digits = product < PRODUCTS ? digits_in(product) : 1;
    FOR_EACH_COEFFICIENT(i) {
        const int32_t packed = x[i];
        UNROLLED
        for (unsigned d = 0; d < digits; d++)
            y[d * POLY_N + i] =
                rounded(y[d * POLY_N + i]) + (digits > 1 ? digit(packed, product, d) : packed);
    }
}

/* Turns y into z = y + t, rounded. */
static void shift_apply(int32_t *y, const shift *t)
{
    respond_to(y, t->first, PRODUCTS);
    y += POLY_N;
    if (DIGITS == 3) {
        respond_to(y, t->products[0], 0);
        respond_to(y + DIGITS * POLY_N, t->products[1], 1);
    } else {
        for (unsigned p = 0; p < PRODUCTS; p++)
            respond_to(y + p * DIGITS * POLY_N, t->products[p], 0);
    }
}
