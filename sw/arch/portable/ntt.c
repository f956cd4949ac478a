#include "arch/portable/montgomery.h"
#include "arch/portable/zetas.h"

void RING_KERNEL(ntt)(poly out, const poly in)
{
    const int32_t *zeta = &zetas[1];
    for (unsigned len = POLY_N / 2; len >= 1; len /= 2) {
        for (unsigned start = 0; start < POLY_N; start += 2 * len, zeta++) {
            for (unsigned j = start; j < start + len; j++) {
                int32_t a = in[j], t = montgomery_multiply(in[j + len], *zeta);
                out[j] = a + t;
                out[j + len] = a - t;
            }
        }
        in = out;
    }
}

void RING_KERNEL(ntt_small)(poly out, const poly in)
{
    RING_KERNEL(ntt)(out, in);
}
