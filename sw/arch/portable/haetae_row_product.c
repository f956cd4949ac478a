#define RING_HAETAE
#include "arch/portable/row_product.inc"

DEFINE_HAETAE_PRODUCTS
