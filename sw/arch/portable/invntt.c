#include "arch/portable/montgomery.h"
#include "arch/portable/zetas.h"

/* Each of the eight layers at most doubles a coefficient, and 256q < 2^31. */
void RING_KERNEL(invntt)(poly a)
{
    const int32_t *zeta = &zetas[POLY_N - 1];
    for (unsigned len = 1; len < POLY_N; len *= 2) {
        for (unsigned start = 0; start < POLY_N; start += 2 * len, zeta--) {
            for (unsigned j = start; j < start + len; j++) {
                int32_t difference = a[j + len] - a[j];
                a[j] += a[j + len];
                a[j + len] = montgomery_multiply(difference, *zeta);
            }
        }
    }
    for (unsigned j = 0; j < POLY_N; j++)
        a[j] = montgomery_multiply(a[j], INVNTT_SCALE);
}
