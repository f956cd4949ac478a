#define RING_HAETAE
#include "arch/portable/row_product.inc"

DEFINE_PRODUCT(row, 3, PLAIN)
DEFINE_PRODUCT(row, 5, PLAIN)
DEFINE_PRODUCT(row, 6, PLAIN)
DEFINE_PRODUCT(extended, 3, EXTENDED)
DEFINE_PRODUCT(extended, 5, EXTENDED)
DEFINE_PRODUCT(extended, 6, EXTENDED)
