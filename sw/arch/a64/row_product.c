#include "arch/a64/row_product.inc"

DEFINE_MLDSA_PRODUCTS
