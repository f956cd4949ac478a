/* Plain enough for a compiler to vectorize. */
#include "arch/haetae_steps.h"

/* RV32 has no carry, so there too a long sum is dearer than two short ones. */
#ifdef __riscv
#define SUMS_ARE_LONG 0
#else
#define SUMS_ARE_LONG ARCH_SAFE_LONG_MULTIPLY
#endif

SPECIALIZED void move(int32_t *restrict out, const int32_t *restrict in, bool rounds)
{
    for (unsigned first = 0; first < POLY_N; first += 16) {
        UNROLLED for (unsigned i = 0; i < 16; i++)
            out[first + i] = rounds ? rounded(in[first + i], FRACTION_BITS) : in[first + i];
    }
}

void spicule_haetae_copy(int32_t out[restrict POLY_N], const int32_t in[restrict POLY_N])
{
    move(out, in, false);
}

void spicule_haetae_round(int32_t out[restrict POLY_N], const int32_t y[restrict POLY_N])
{
    move(out, y, true);
}

void spicule_haetae_reduce(poly a)
{
    FOR_EACH_COEFFICIENT(i) {
        const int32_t x = a[i] - rounded(a[i], 23) * POLY_Q;
        a[i] = x + (x >> 31 & POLY_Q);
    }
}

/* Digits have signs, so each below this one is raised until it borrows nothing. */
SPECIALIZED int32_t digit(int32_t x, unsigned digits, unsigned index)
{
    const unsigned bits = DIGIT_BITS_OF(digits);
    uint32_t raised = (uint32_t)x;
    UNROLLED for (unsigned below = 1; below <= index; below++)
        raised += 1u << (bits * below - 1);
    if (index + 1 == digits)
        return (int32_t)raised >> bits * index;
    return (int32_t)(raised << (32 - bits * (index + 1))) >> (32 - bits);
}

SPECIALIZED void against(inner_products *sums, const int32_t *y, const poly x, unsigned digits)
{
    int64_t y_t = sums->y_t;
    uint32_t t_t = sums->t_t, modular = 0;
    int32_t coarse = 0;
    FOR_EACH_COEFFICIENT(i) {
        UNROLLED for (unsigned d = 0; d < digits; d++) {
            const int32_t t = digit(x[i], digits, d), y_i = y[d * POLY_N + i];
            t_t += (uint32_t)(t * t);
            if (SUMS_ARE_LONG) {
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

SPECIALIZED void respond(int32_t *restrict y, const int32_t *restrict x, unsigned digits)
{
    FOR_EACH_COEFFICIENT(i) {
        UNROLLED for (unsigned d = 0; d < digits; d++)
            y[d * POLY_N + i] = rounded(y[d * POLY_N + i], FRACTION_BITS) + digit(x[i], digits, d);
    }
}

#define WITH_DIGITS(digits)                                                                        \
    void spicule_haetae_against_##digits(inner_products *sums, const int32_t *y, const poly x)     \
    {                                                                                              \
        against(sums, y, x, digits);                                                               \
    }                                                                                              \
    void spicule_haetae_respond_##digits(int32_t *y, const poly x)                                 \
    {                                                                                              \
        respond(y, x, digits);                                                                     \
    }
WITH_DIGITS(1)
WITH_DIGITS(2)
WITH_DIGITS(3)

SPECIALIZED void make_hints(int32_t *restrict u, const int32_t *restrict z2, unsigned bits)
{
    FOR_EACH_COEFFICIENT(i) {
        const int32_t hint =
            high_part(u[i], bits) - rounded(canonical(u[i] - z2[i]), STEP_BITS_OF(bits));
        u[i] = hint + (hint >> 31 & HIGH_PARTS_OF(bits));
    }
}

void spicule_haetae_make_hints_8(poly u, const poly z2)
{
    make_hints(u, z2, 8);
}

void spicule_haetae_make_hints_9(poly u, const poly z2)
{
    make_hints(u, z2, 9);
}

void spicule_haetae_truncate(int32_t s2[restrict POLY_N], int32_t b[restrict POLY_N],
                             const int32_t offset[restrict POLY_N], const int32_t s[restrict POLY_N])
{
    FOR_EACH_COEFFICIENT(i) {
        b[i] = canonical(b[i] + offset[i] + s[i]);
        s2[i] = s[i] - low_bit(b[i]);
    }
}
