#include "arch/portable/row_product.inc"

#define DEFINE_PRODUCTS(l)                                                                         \
    DEFINE_PRODUCT(row, l, PLAIN)                                                                  \
    DEFINE_PRODUCT(folded, l, FOLDED)                                                              \
    DEFINE_PRODUCT(extended, l, EXTENDED)

DEFINE_PRODUCTS(4)
DEFINE_PRODUCTS(5)
DEFINE_PRODUCTS(7)

void spicule_poly_pointwise(poly a, const poly b)
{
    product(a, NULL, b, 0, EXTENDED);
}
