#include "arch/portable/row_product.inc"

DEFINE_PRODUCT(row, 1, PLAIN)
