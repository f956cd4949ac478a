#include "arch/portable/packed_fields.h"

void spicule_packed_multiply(poly v, const packed_poly a)
{
    for (const int32_t *end = v + POLY_N; v != end; v += 4, a += 3) {
        int32_t factors[4];
        unpack_four(factors, a);
        UNROLLED
        for (unsigned k = 0; k < 4; k++)
            v[k] = product_of(factors[k], v[k]);
    }
}

void spicule_packed_product(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count)
{
    for (const int32_t *end = a + count; a != end; a += 4, v += 4, sum += 3) {
        int32_t values[4];
        UNROLLED
        for (unsigned k = 0; k < 4; k++)
            values[k] = product_of(a[k], v[k]);
        pack_four(sum, values);
    }
}

void spicule_packed_accumulate(uint32_t *sum, const int32_t *a, const int32_t *v, size_t count)
{
    for (const int32_t *end = a + count; a != end; a += 4, v += 4, sum += 3) {
        int32_t values[4];
        unpack_four(values, sum);
        UNROLLED
        for (unsigned k = 0; k < 4; k++)
            values[k] = centred(values[k] + product_of(a[k], v[k]));
        pack_four(sum, values);
    }
}
