#include "arch/a64/fields.h"
#include "arch/poly.h"

SPECIALIZED void pack(uint8_t *out, const poly a, unsigned bits, int32_t top)
{
    for (const int32_t *end = a + POLY_N; a != end; a += GROUP_FIELDS, out += GROUP_BYTES(bits)) {
        uint32x4_t fields[GROUP_VECTORS];
        FOR_EACH_VECTOR(n)
            fields[n] = UNSIGNED(top - vld1q_s32(a + 4 * n));
        write_fields(out, fields, bits);
    }
}

/* Of top - field, or of the field itself if `top` is 0. Returns the largest magnitude.
 * A group is read whole before it is written, so `in` may be the last bytes of `a`. */
SPECIALIZED uint32_t unpack(poly a, const uint8_t *in, unsigned bits, int32_t top)
{
    uint32x4_t largest = {0};
    for (const int32_t *end = a + POLY_N; a != end; a += GROUP_FIELDS, in += GROUP_BYTES(bits)) {
        int32x4_t values[GROUP_VECTORS];
        uint32x4_t magnitudes[GROUP_VECTORS];
        FOR_EACH_VECTOR(n) {
            const int32x4_t field = SIGNED(read_fields(in, n, bits));
            values[n] = top ? top - field : field;
            magnitudes[n] = UNSIGNED(vabsq_s32(values[n]));
        }
        FOR_EACH_VECTOR(n)
            vst1q_s32(a + 4 * n, values[n]);
        largest = vmaxq_u32(largest, largest_of(magnitudes));
    }
    return vmaxvq_u32(largest);
}

#define DEFINE_PACKING(name, bits, top)                                                            \
    void spicule_poly_pack_##name##_##bits(uint8_t out[32 * bits], const poly a)                   \
    {                                                                                              \
        pack(out, a, bits, top);                                                                   \
    }                                                                                              \
    bool spicule_poly_unpack_##name##_##bits(poly a, const uint8_t in[32 * bits], uint32_t limit)  \
    {                                                                                              \
        return unpack(a, in, bits, top) <= limit;                                                  \
    }

DEFINE_PACKING(s, 3, 2)
DEFINE_PACKING(s, 4, 4)
DEFINE_PACKING(z, 18, 1 << 17)
DEFINE_PACKING(z, 20, 1 << 19)

void spicule_poly_unpack_t1(poly t1, const uint8_t in[320])
{
    unpack(t1, in, 10, 0);
}

void spicule_poly_unpack_t0(poly t0, const uint8_t in[416])
{
    unpack(t0, in, 13, 1 << 12);
}
