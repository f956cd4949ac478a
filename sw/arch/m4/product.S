#include "arch/armv7m/row_product.inc"

    .equ UNROLL, 8

    product spicule_poly_row_product_1, 1, PLAIN
