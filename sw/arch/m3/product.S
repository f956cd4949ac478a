#include "arch/m3/short_product.inc"

    product spicule_poly_row_product_1, 1, PLAIN, short
