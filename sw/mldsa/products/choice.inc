/* One way each to multiply the challenge by t0, by t1 and by s1 and s2. */
#include "arch/traits.h"
#include "common/products.h"

#if ARCH_SAFE_LONG_MULTIPLY || SPICULE_VERIFY_ONLY
#include "mldsa/products/t0_ntt.inc"
#include "mldsa/products/t1_ntt.inc"
#elif SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT
#include "mldsa/products/crt.inc"
#include "mldsa/products/t0_crt.inc"
#include "mldsa/products/t1_crt.inc"
#else
#include "mldsa/products/t0_sparse.inc"
#include "mldsa/products/t1_ntt.inc"
#endif

#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT
#include "mldsa/products/s_ntt.inc"
#else
#include "mldsa/products/s_sparse.inc"
#endif
