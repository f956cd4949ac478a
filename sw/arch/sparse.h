/* c s for a challenge of tau terms, as a sum of shifted copies of s that the terms index, after
 * ESPM-D. Addresses depend on the challenge and on nothing else.
 *
 * A word has four byte lanes: lane n of word j stands for coefficient j + 64n. A shift by any power
 * of x is then an aligned read of one table. Values are raised by eta, so that lanes never borrow.
 * A table holds two polynomials, one in the low nibbles and one in the high. */
#ifndef SPICULE_ARCH_SPARSE_H
#define SPICULE_ARCH_SPARSE_H

#define SPARSE_WORDS 64
#define SPARSE_TABLE_WORDS (512 + SPARSE_WORDS)
#define SPARSE_BLOCK_WORDS 4

/* A byte holds the sum of at most 63 terms for eta = 2, and 31 for eta = 4. So the 49 terms of
 * ML-DSA-65 are summed in two groups, the first of 25, which are widened before they are added. */
#define SPARSE_GROUPS(tau, eta) ((2 * (eta) * (tau) + 255) / 256)

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

/* Two polynomials as sk stores them, eta - s in 3 or 4 bits, into nibbles of eta - s, or of eta + s if
 * `negate`. Returns whether every |s[i]| <= eta. */
typedef bool sparse_decode(uint32_t pair[SPARSE_WORDS], const uint8_t *low, const uint8_t *high,
                           bool negate);
sparse_decode spicule_sparse_decode_3, spicule_sparse_decode_4;

/* Word m of the table is word 0 of x^-m times the pair. A back end may centre its values. */
void spicule_sparse_table(uint32_t table[SPARSE_TABLE_WORDS], const uint32_t pair[SPARSE_WORDS],
                          unsigned eta);

/* Assembly relies on the order of the fields. */
typedef struct {
    const uint32_t *table;
    const uint16_t *terms; /* exponents below 512 */
    uint32_t *product;     /* gets the lanes, in the order block, group, polynomial, word */
    const int32_t *addend; /* one polynomial after the other */
    int32_t *sums;         /* gets addend + product + offset; may be `addend`, or null */
    int32_t offset;
    uint32_t range;
    uint32_t polys; /* 2, or 1 to ignore the high nibbles */
} sparse_job;

/* Multiplies the table's pair by the challenge, so that each coefficient is raised by tau eta.
 * Returns whether every sum, taken as unsigned, is below `range`. Stops, with partial results,
 * within a block of the first that is not. */
bool spicule_sparse_add_39(const sparse_job *job);
bool spicule_sparse_add_49(const sparse_job *job);
bool spicule_sparse_add_60(const sparse_job *job);

/* out = addend + product + offset, from a product of one or two groups that a job left. `lanes` points
 * at the polynomial's first word in it. */
typedef void sparse_sum(int32_t *out, const int32_t *addend, const uint32_t *lanes, int32_t offset);
sparse_sum spicule_sparse_sum_1, spicule_sparse_sum_2;

#endif
#endif
