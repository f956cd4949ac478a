/* The products of arch/packed.h on eight coefficients at a time. TBL moves their bytes. */
#include "arch/a64/fields.h"
#include "arch/packed.h"

typedef struct {
    int32x4_t half[2];
} eight;

#define FOR_EACH_HALF(n) UNROLLED for (unsigned n = 0; n < 2; n++)

/* The two loads overlap by eight bytes. */
SPECIALIZED eight unpack(const uint32_t words[6])
{
    const uint8x16_t places = {0, 1, 2, 3, 0, 5, 6, 7, 0, 9, 10, 11, 0, 0, 4, 8};
    return (eight){{SIGNED(vqtbl1q_u8(AS_BYTES(vld1q_u32(words)), places)) >> 8,
                    SIGNED(vqtbl1q_u8(AS_BYTES(vld1q_u32(words + 2)), places + 4)) >> 8}};
}

SPECIALIZED void pack(uint32_t words[6], eight x)
{
    const uint8x16_t first = {12, 0, 1, 2, 13, 4, 5, 6, 14, 8, 9, 10, 28, 16, 17, 18};
    const uint8x8_t rest = {13, 4, 5, 6, 14, 8, 9, 10};
    const uint8x16x2_t both = {{AS_BYTES(x.half[0]), AS_BYTES(x.half[1])}};
    vst1q_u32(words, UNSIGNED(vqtbl2q_u8(both, first)));
    vst1_u32(words + 4, (uint32x2_t)vqtbl1_u8(both.val[1], rest));
}

/* Montgomery's. The two doubled products have the same low word, so their floors cancel. */
SPECIALIZED int32x4_t product(int32x4_t a, int32x4_t b)
{
    const int32x4_t multiple = SIGNED(UNSIGNED(a) * UNSIGNED(b) * (uint32_t)POLY_MINUS_Q_INVERSE);
    return vhsubq_s32(vqdmulhq_s32(a, b), vqdmulhq_n_s32(multiple, -POLY_Q));
}

void spicule_packed_multiply(poly v, const packed_poly a)
{
    for (const int32_t *end = v + POLY_N; v != end; v += 8, a += 6) {
        const eight factors = unpack(a);
        FOR_EACH_HALF(n)
            vst1q_s32(v + 4 * n, product(factors.half[n], vld1q_s32(v + 4 * n)));
    }
}

SPECIALIZED void products(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count, bool adds)
{
    for (const int32_t *end = a + count; a != end; a += 8, v += 8, sum += 6) {
        eight x;
        FOR_EACH_HALF(n) {
            x.half[n] = product(vld1q_s32(a + 4 * n), vld1q_s32(v + 4 * n));
            if (adds) {
                x.half[n] += unpack(sum).half[n];
                x.half[n] = vmlsq_n_s32(x.half[n], vrshrq_n_s32(x.half[n], 23), POLY_Q);
            }
        }
        pack(sum, x);
    }
}

void spicule_packed_product(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count)
{
    products(sum, a, v, count, false);
}

void spicule_packed_accumulate(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count)
{
    products(sum, a, v, count, true);
}
