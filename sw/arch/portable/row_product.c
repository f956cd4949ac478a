#include "arch/portable/row_product.inc"

DEFINE_MLDSA_PRODUCTS
