/* c s for one polynomial at a time, in half the memory of arch/sparse.h. Addresses and time depend on
 * the challenge and on nothing else.
 *
 * A word has eight nibbles: nibble n of word j stands for coefficient j + 32n. The table has only the
 * shifts below x^256, so the terms with a minus sign are summed first, and that sum is negated. */
#ifndef SPICULE_ARCH_SINGLE_H
#define SPICULE_ARCH_SINGLE_H

#define SINGLE_WORDS 32
#define SINGLE_TABLE_WORDS (256 + 2 * SINGLE_WORDS)

/* A byte holds the sum of 63 terms for eta = 2, and of 31 for eta = 4. */
#define SINGLE_GROUPS(eta) ((eta) / 2)

#ifndef __ASSEMBLER__

#include <stdbool.h>
#include <stdint.h>

/* A polynomial as sk stores it, eta - s in 3 or 4 bits, into nibbles. Returns whether every
 * |s[i]| <= eta. */
typedef bool single_decode(uint32_t nibbles[SINGLE_WORDS], const uint8_t *packed);
single_decode spicule_single_decode_3, spicule_single_decode_4;

/* Puts the exponents of 256 and more first. Returns how many there are. */
unsigned spicule_single_sort(uint16_t *terms, unsigned tau);

/* Byte n of word j, summed over the groups, is coefficient j + 64n of c s plus tau eta. */
typedef uint32_t single_lanes[2 * SINGLE_WORDS];

/* In: the table starts with the nibbles of s, |s[i]| <= eta; the terms are sorted, and are at most 60
 * for eta = 2 and 49 for eta = 4. */
typedef void single_product(single_lanes *groups, uint32_t table[SINGLE_TABLE_WORDS],
                            const uint16_t *terms, unsigned negatives, unsigned tau);
single_product spicule_single_product_2, spicule_single_product_4;

/* Their inner loop: adds 3 or 6 rows of nibbles, each at most 2 eta, to the first half of `sums`,
 * and the rows' high nibbles, moved down, to the second half. */
typedef void single_pass(single_lanes sums, const uint32_t *const *rows);
single_pass spicule_single_add_3_eta_2, spicule_single_add_6_eta_2, spicule_single_add_3_eta_4,
    spicule_single_add_6_eta_4;

#endif
#endif
