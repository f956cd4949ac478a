#include "arch/single.h"

#include "common/compiler.h"

#define IN_EACH_LANE(byte) (0x01010101u * (byte))
#define IN_EACH_NIBBLE(value) (0x11111111u * (value))

enum { N = 256, PASS_ROWS = 6 };

/* Eight fields, each in a nibble. */
SPECIALIZED uint32_t read_eight(const uint8_t *in, unsigned bits)
{
    uint32_t word = in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16;
    if (bits == 4)
        return word | (uint32_t)in[3] << 24;
    word = (word & 0xFFF) | word >> 12 << 16;
    word += (word & 0x0FC00FC0) * 3;
    return word + (word & 0x38383838);
}

SPECIALIZED void transpose_nibbles(uint32_t words[8])
{
    static const uint32_t masks[] = {0x0F0F0F0F, 0x00FF00FF, 0x0000FFFF};
    UNROLLED
    for (unsigned stage = 0; stage < 3; stage++) {
        const unsigned apart = 1u << stage;
        UNROLLED
        for (unsigned n = 0; n < 8; n++) {
            if (n & apart)
                continue;
            const uint32_t traded = (words[n] >> 4 * apart ^ words[n + apart]) & masks[stage];
            words[n + apart] ^= traded;
            words[n] ^= traded << 4 * apart;
        }
    }
}

SPECIALIZED bool decode(uint32_t *nibbles, const uint8_t *packed, unsigned bits)
{
    uint32_t too_large = 0;
    for (unsigned j = 0; j < SINGLE_WORDS; j += 8, packed += bits) {
        uint32_t words[8];
        UNROLLED
        for (unsigned n = 0; n < 8; n++)
            words[n] = read_eight(packed + n * SINGLE_WORDS / 8 * bits, bits);
        transpose_nibbles(words);
        UNROLLED
        for (unsigned n = 0; n < 8; n++) {
            const uint32_t stored = nibbles[j + n] = words[n];
            /* Bit 3 of a nibble ends up set if its value is above 2 eta. */
            too_large |= bits == 3 ? stored + IN_EACH_NIBBLE(3)
                                   : stored & ((stored & IN_EACH_NIBBLE(7)) + IN_EACH_NIBBLE(7));
        }
    }
    return (too_large & IN_EACH_NIBBLE(8)) == 0;
}

bool spicule_single_decode_3(uint32_t nibbles[SINGLE_WORDS], const uint8_t *packed)
{
    return decode(nibbles, packed, 3);
}

bool spicule_single_decode_4(uint32_t nibbles[SINGLE_WORDS], const uint8_t *packed)
{
    return decode(nibbles, packed, 4);
}

unsigned spicule_single_sort(uint16_t *terms, unsigned tau)
{
    unsigned negatives = 0;
    for (unsigned t = 0; t < tau; t++) {
        const uint16_t term = terms[t];
        terms[t] = terms[negatives];
        terms[negatives] = term;
        negatives += term / N;
    }
    return negatives;
}

/* Word m becomes word 0 of eta - x^-m s, so x^e s starts at word 256 - e. A row of zeros follows. */
SPECIALIZED void fill_table(uint32_t *table, unsigned eta)
{
    for (const uint32_t *end = table + SINGLE_WORDS; table != end; table++) {
        const uint32_t word = *table, negated = IN_EACH_NIBBLE(2 * eta) - word;
        UNROLLED
        for (unsigned row = 1; row < 8; row++)
            table[row * SINGLE_WORDS] = word >> 4 * row | negated << (32 - 4 * row);
        table[N] = negated;
        table[N + SINGLE_WORDS] = 0;
    }
}

/* The groups take the passes in turn, from `group` on. At most ten passes give each 30 terms.
 * Returns the next group, and counts the terms that each has taken. */
SPECIALIZED unsigned add_terms(single_lanes *groups, unsigned group, unsigned *taken,
                               const uint32_t *table, const uint16_t *terms, unsigned count,
                               unsigned eta)
{
    single_pass *const add_3 = eta == 2 ? spicule_single_add_3_eta_2 : spicule_single_add_3_eta_4;
    single_pass *const add_6 = eta == 2 ? spicule_single_add_6_eta_2 : spicule_single_add_6_eta_4;
    const uint32_t *rows[PASS_ROWS];
    for (; count >= PASS_ROWS; count -= PASS_ROWS, terms += PASS_ROWS) {
        UNROLLED
        for (unsigned t = 0; t < PASS_ROWS; t++)
            rows[t] = table + N - terms[t] % N;
        add_6(groups[group], rows);
        taken[group] += PASS_ROWS;
        group = (group + 1) % SINGLE_GROUPS(eta);
    }
    if (count == 0)
        return group;
    for (unsigned t = 0; t < PASS_ROWS; t++)
        rows[t] = t < count ? table + N - terms[t] % N : table + N + SINGLE_WORDS;
    (count > 3 ? add_6 : add_3)(groups[group], rows);
    taken[group] += count;
    return (group + 1) % SINGLE_GROUPS(eta);
}

SPECIALIZED void product(single_lanes *groups, uint32_t *table, const uint16_t *terms,
                         unsigned negatives, unsigned tau, unsigned eta)
{
    unsigned taken[2] = {0, 0};
    fill_table(table, eta);
    for (unsigned g = 0; g < SINGLE_GROUPS(eta); g++) {
        UNROLLED
        for (unsigned j = 0; j < 2 * SINGLE_WORDS; j++)
            groups[g][j] = 0;
    }
    const unsigned next = add_terms(groups, 0, taken, table, terms, negatives, eta);
    for (unsigned g = 0; g < SINGLE_GROUPS(eta); g++) {
        const uint32_t top = 2 * eta * taken[g];
        UNROLLED
        for (unsigned j = 0; j < SINGLE_WORDS; j++) {
            groups[g][j] = IN_EACH_NIBBLE(top) - groups[g][j];
            groups[g][SINGLE_WORDS + j] = IN_EACH_LANE(top) - groups[g][SINGLE_WORDS + j];
        }
    }
    add_terms(groups, next, taken, table, terms + negatives, tau - negatives, eta);
    for (unsigned g = 0; g < SINGLE_GROUPS(eta); g++) {
        UNROLLED
        for (unsigned j = 0; j < SINGLE_WORDS; j++)
            groups[g][j] -= groups[g][SINGLE_WORDS + j] << 4;
    }
}

void spicule_single_product_2(single_lanes *groups, uint32_t table[SINGLE_TABLE_WORDS],
                              const uint16_t *terms, unsigned negatives, unsigned tau)
{
    product(groups, table, terms, negatives, tau, 2);
}

void spicule_single_product_4(single_lanes *groups, uint32_t table[SINGLE_TABLE_WORDS],
                              const uint16_t *terms, unsigned negatives, unsigned tau)
{
    product(groups, table, terms, negatives, tau, 4);
}
