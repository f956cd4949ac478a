#include "haetae/hyperball.h"

#include "arch/wide.h"

#define NEWTON_STEPS 6

typedef uint32_t fixed[3]; /* with 76 bits of fraction */

/* out = (a b + addend) / 2^76, rounded down. `out` may be a or b. */
static void multiply(fixed out, const fixed a, const fixed b, const uint32_t addend[6])
{
    uint32_t product[6];
    wide_product(product, a, 3, b, 3);
    wide_add(product, addend, 6);
    UNROLLED
    for (unsigned i = 0; i < 3; i++)
        out[i] = wide_bits(product, 76 + 32 * i);
}

static const uint32_t down[6] = {0};
static const uint32_t nearest[6] = {[2] = 1 << 11};
/* The specification's product rounds at bit 48, and then again at bit 76. */
static const uint32_t twice[6] = {[1] = 1 << 15, [2] = 1 << 11};

/* b = a - b, as the complement of b + ~a. */
static void subtract_from(fixed b, const fixed a)
{
    wide_add(b, (const fixed){~a[0], ~a[1], ~a[2]}, 3);
    UNROLLED
    for (unsigned i = 0; i < 3; i++)
        b[i] = ~b[i];
}

/* Newton's method from below. No value is negative while the sum is under 3D, which fails with a
 * probability below 2^-999. */
static void inverse_square_root(fixed root, fixed sum, const hyperball_shape *shape)
{
    static const fixed three_halves = {[2] = 3 << 11};
    wide_add(sum, (const fixed){1}, 3);
    const fixed half_sum = {wide_bits(sum, 1), wide_bits(sum, 33), sum[2] >> 1};

    multiply(root, half_sum, shape->slope, twice);
    subtract_from(root, shape->intercept);
    for (unsigned step = 0; step < NEWTON_STEPS; step++) {
        fixed factor;
        multiply(factor, root, root, down);
        multiply(factor, half_sum, factor, twice);
        subtract_from(factor, three_halves);
        multiply(root, root, factor, twice);
    }
}

uint64_t spicule_haetae_hyperball(gaussian_poly *samples, const hyperball_shape *shape,
                                  const uint8_t seed[64], uint16_t nonce)
{
    fixed sum, scale;
    spicule_gaussian_collect(samples, sum, seed, nonce, shape->polys);
    inverse_square_root(scale, sum, shape);
    multiply(scale, scale, shape->radius, nearest);
    const fixed factor = {scale[0] << 5, wide_bits(scale, 27), wide_bits(scale, 59)};

    uint64_t norm = 0;
    for (unsigned j = 0; j < shape->polys; j++)
        norm += spicule_haetae_scale((int32_t *)samples + j * POLY_N, &samples[j], factor);
    return norm;
}
