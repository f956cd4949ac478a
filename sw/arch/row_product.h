/* What the row products in C share. The back end defines the template product(). */
#ifndef SPICULE_ARCH_ROW_PRODUCT_H
#define SPICULE_ARCH_ROW_PRODUCT_H

#include <stddef.h>

#include "arch/ring.h"
#include "common/compiler.h"

typedef enum { PLAIN, FOLDED, EXTENDED } row_form;

#define DEFINE_PRODUCT(name, l, form)                                                              \
    void RING_KERNEL(name##_product_##l)(poly out, const int32_t *row, const int32_t *v)           \
    {                                                                                              \
        product(out, row, v, l, form);                                                             \
    }

#define DEFINE_PRODUCTS(l) DEFINE_PRODUCT(row, l, PLAIN) DEFINE_PRODUCT(extended, l, EXTENDED)

#define DEFINE_HAETAE_PRODUCTS DEFINE_PRODUCTS(3) DEFINE_PRODUCTS(5) DEFINE_PRODUCTS(6)

#define DEFINE_MLDSA_PRODUCTS                                                                      \
    DEFINE_PRODUCTS(4) DEFINE_PRODUCT(folded, 4, FOLDED)                                           \
    DEFINE_PRODUCTS(5) DEFINE_PRODUCT(folded, 5, FOLDED)                                           \
    DEFINE_PRODUCTS(7) DEFINE_PRODUCT(folded, 7, FOLDED)                                           \
    void spicule_poly_pointwise(poly a, const poly b)                                              \
    {                                                                                              \
        product(a, NULL, b, 0, EXTENDED);                                                          \
    }

#endif
