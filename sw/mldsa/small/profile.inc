/* The small profile unpacks one polynomial at a time, keeps sums in 24 bits a coefficient, and
 * multiplies by A a column at a time. No entry of A is ever whole in RAM. */
#include "arch/candidates.h"
#include "arch/low.h"
#include "arch/packed.h"

/* The tight bounds on the stack hold for GCC 12 at -O2, which the tests measure. Others get more. */
#if defined(__thumb__) && __GNUC__ == 12 && defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define TESTED_FRAMES 1
#else
#define TESTED_FRAMES 0
#endif

#if SPICULE_OFFLOAD == SPICULE_OFFLOAD_SAMPLE
#include "mldsa/small/from_slots.inc"
#else
#include "mldsa/small/from_sponge.inc"
#endif

/* What comes before w1 in the commitment, which is hashed row by row. */
typedef struct {
    _Alignas(4) uint8_t mu[SPICULE_MLDSA_MU_BYTES];
} commitment;

/* Adds A[first + r][column] v to each of `count` sums, after entry_request(0, first, column).
 * Column 0 starts them afresh. */
SPECIALIZED void add_column(packed_poly *sums, unsigned first, unsigned count, unsigned column,
                            const poly v, matrix_source *a, const uint8_t rho[32])
{
    packed_product *const add = column == 0 ? spicule_packed_product : spicule_packed_accumulate;
    for (unsigned r = 0; r < count; r++) {
        if (r + 1 < count)
            entry_request(r + 1, first + r + 1, column);
        entry_times(sums[r], a, r, rho, matrix_nonce(first + r, column), v, add);
    }
}

#include "mldsa/small/keys.inc"
#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT
#include "mldsa/small/s_ntt.inc"
#else
#include "mldsa/small/s_sparse.inc"
#endif
#include "mldsa/small/signing.inc"
#include "mldsa/small/verification.inc"
