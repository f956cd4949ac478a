#include "arch/portable/packed_fields.h"

void spicule_packed_store(packed_poly out, const poly a)
{
    for (const int32_t *end = a + POLY_N; a != end; a += 4, out += 3)
        pack_four(out, (int32_t[]){centred(a[0]), centred(a[1]), centred(a[2]), centred(a[3])});
}

void spicule_packed_load(int32_t *out, const uint32_t *a, size_t count)
{
    for (const int32_t *end = out + count; out != end; out += 8, a += 6) {
        unpack_four(out, a);
        unpack_four(out + 4, a + 3);
    }
}
