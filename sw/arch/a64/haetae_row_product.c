#define RING_HAETAE
#include "arch/a64/row_product.inc"

DEFINE_HAETAE_PRODUCTS
