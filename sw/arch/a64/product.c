#include "arch/a64/row_product.inc"

DEFINE_PRODUCT(row, 1, PLAIN)
