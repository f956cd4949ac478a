/* The row products of arch/haetae.h. */
#define RING_HAETAE
#include "arch/armv7m/row_product.inc"

    .equ UNROLL, 4

    .irp m, 3, 5, 6
        product spicule_haetae_row_product_\m, \m, PLAIN
        product spicule_haetae_extended_product_\m, \m, EXTENDED
    .endr
