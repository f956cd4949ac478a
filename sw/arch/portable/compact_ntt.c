/* Passes of two layers, which share one table. */
#include "arch/compact_ntt.h"

#include "arch/portable/montgomery.h"

void spicule_compact_ntt(poly a)
{
    const int32_t *zetas = spicule_compact_constants.zetas;
    for (unsigned len = POLY_N / 4, block = 1; len >= 1; len /= 4, block *= 2) {
        for (int32_t *at = a; at != a + POLY_N; at += 3 * len, block++) {
            const int32_t outer = zetas[block], left = zetas[2 * block], right = zetas[2 * block + 1];
            for (const int32_t *end = at + len; at != end; at++) {
                const int32_t c = montgomery_multiply(at[2 * len], outer);
                const int32_t d = montgomery_multiply(at[3 * len], outer);
                const int32_t first = at[0] + c, second = montgomery_multiply(at[len] + d, left);
                const int32_t third = at[0] - c, fourth = montgomery_multiply(at[len] - d, right);
                at[0] = first + second;
                at[len] = first - second;
                at[2 * len] = third + fourth;
                at[3 * len] = third - fourth;
            }
        }
    }
}

/* Each of the four passes at most quadruples a coefficient, and 256q < 2^31. */
void spicule_compact_invntt(poly a)
{
    const int32_t *zetas = spicule_compact_constants.zetas;
    for (unsigned len = 1, block = POLY_N / 2; len < POLY_N; len *= 4, block /= 2) {
        for (int32_t *at = a; at != a + POLY_N; at += 3 * len) {
            block--;
            const int32_t outer = zetas[block], left = zetas[2 * block + 1], right = zetas[2 * block];
            for (const int32_t *end = at + len; at != end; at++) {
                const int32_t first = at[0] + at[len], third = at[2 * len] + at[3 * len];
                const int32_t second = montgomery_multiply(at[len] - at[0], left);
                const int32_t fourth = montgomery_multiply(at[3 * len] - at[2 * len], right);
                at[0] = first + third;
                at[len] = second + fourth;
                at[2 * len] = montgomery_multiply(third - first, outer);
                at[3 * len] = montgomery_multiply(fourth - second, outer);
            }
        }
    }
    for (unsigned j = 0; j < POLY_N; j++)
        a[j] = montgomery_multiply(a[j], spicule_compact_constants.inverse_scale);
}
