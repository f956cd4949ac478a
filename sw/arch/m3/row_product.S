/* The row products of arch/poly.h. Only the extended ones, which see public data, use long multiplies. */
#include "arch/m3/short_product.inc"

    .irp l, 4, 5, 7
        product spicule_poly_row_product_\l, \l, PLAIN, short
        product spicule_poly_folded_product_\l, \l, FOLDED, short
        product spicule_poly_extended_product_\l, \l, EXTENDED
    .endr
