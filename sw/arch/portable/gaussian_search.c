/* A bit-sliced search: each word holds one bit of all 32 candidates.
 *
 * An entry is below t exactly if its complement, a tail, is above that of t, the rest. The tails
 * fall, and between each two lies a fence of a few bits. The fences leave one tail in doubt for
 * each candidate. Those are looked up together, at addresses that only the table decides. */
#include "arch/gaussian.h"
#include "arch/gaussian_slices.h"
#include "common/compiler.h"

enum { BITS = 83, BYTES = 11 };

_Static_assert(8 * sizeof(lanes) == GAUSSIAN_BATCH, "a bit for each candidate");

/* Fence i comes just before tail i, and shares its row and column. */
typedef struct {
    lanes reached[ROWS + 1]; /* the fence that begins each row */
    lanes odd[COLUMNS];      /* whether an odd number of the column's fences are above the rest */
} fenced;

/* Bit j of a byte of word k trades places with bit k of that byte of word j. */
SPECIALIZED void transpose(uint32_t words[8])
{
    UNROLLED for (unsigned stage = 0; stage < 3; stage++) {
        const unsigned gap = 1u << stage;
        const uint32_t mask = UINT32_MAX / ((1u << gap) + 1);
        UNROLLED for (unsigned k = 0; k < 8; k++) {
            if (k & gap)
                continue;
            const uint32_t change = (words[k] >> gap ^ words[k + gap]) & mask;
            words[k + gap] ^= change;
            words[k] ^= change << gap;
        }
    }
}

OWN_FRAME void slice(lanes rest[8 * BYTES], const uint8_t *in)
{
    for (const uint8_t *end = in + BYTES; in != end; in++, rest += 8) {
        uint32_t words[8] = {0};
        UNROLLED for (unsigned i = 0; i < GAUSSIAN_BATCH; i++)
            words[i / 4] |= (uint32_t)in[i * GAUSSIAN_CANDIDATE_BYTES] << i % 4 * 8;
        transpose(words);
        UNROLLED for (unsigned bit = 0; bit < 8; bit++)
            rest[bit] = ~words[bit];
    }
}

/* The index of the tail in doubt is the number of fences above the rest. */
OWN_FRAME void compare_fences(fenced *restrict out, const lanes *restrict rest)
{
    lanes higher = 0, odd[COLUMNS];
    UNROLLED for (unsigned k = 0; k < COLUMNS; k++) /* As if all were above. Index 0 has none. */
        odd[k] = -(lanes)(((TAILS - 1 - k) / COLUMNS + (k > 0)) % 2);
#define FENCE(index, is_reached)                                                                   \
    odd[index % COLUMNS] ^= (is_reached);                                                          \
    SETTLE(odd[index % COLUMNS]);                                                                  \
    if (index % COLUMNS == 0)                                                                      \
    out->reached[index / COLUMNS] = (is_reached)
#include "arch/portable/gaussian_fences.inc"
    out->reached[0] = 0;
    out->reached[ROWS] = UINT32_MAX;
    UNROLLED for (unsigned k = 0; k < COLUMNS; k++)
        out->odd[k] = odd[k];
}

/* Bit b of a count is the parity of how many multiples of 2^b it has passed. */
SPECIALIZED lanes index_bit(const fenced *found, unsigned bit)
{
    lanes parity = 0;
    if (1u << bit < COLUMNS) {
        UNROLLED for (unsigned k = 0; k < COLUMNS; k += 1u << bit)
            parity ^= found->odd[k];
    } else {
        const unsigned step = (1u << bit) / COLUMNS;
        UNROLLED for (unsigned row = step; row < ROWS; row += step)
            parity ^= ~found->reached[row];
    }
    return parity;
}

/* Entry m has the candidates whose column is in the set m. */
OWN_FRAME void tabulate(lanes *restrict in_columns, const lanes column[COLUMNS])
{
    lanes low[8] = {0};
    UNROLLED for (unsigned m = 1; m < 8; m++)
        low[m] = low[m & (m - 1)] | column[__builtin_ctz(m)];
    UNROLLED for (unsigned m = 0; m < 8; m++)
        in_columns[m] = low[m];
    lanes *next = in_columns + 8;
    for (unsigned k = 3; k < COLUMNS; k++) {
        for (const lanes *without = in_columns, *end = next; without != end; without += 8) {
            const lanes high = *without | column[k];
            UNROLLED for (unsigned m = 0; m < 8; m++)
                *next++ = high | low[m];
        }
    }
}

void spicule_gaussian_search(uint8_t wholes[GAUSSIAN_BATCH], const gaussian_batch in)
{
    lanes rest[8 * BYTES], in_row[ROWS], in_column[COLUMNS], in_columns[1 << COLUMNS], x[8];
    fenced found;
    slice(rest, in);
    rest[BITS] = 0; /* The last tile reaches a spare bit. */
    compare_fences(&found, rest);
    UNROLLED for (unsigned row = 0; row < ROWS; row++)
        in_row[row] = found.reached[row] ^ found.reached[row + 1];
    UNROLLED for (unsigned k = 0; k < COLUMNS; k++)
        in_column[k] = found.odd[k] ^ found.odd[(k + 1) % COLUMNS] ^ -(lanes)(k == 0);
    tabulate(in_columns, in_column);

    lanes carry = spicule_gaussian_below_tail(rest, in_row, in_columns);
    UNROLLED for (unsigned bit = 0; bit < 8; bit++) {
        x[bit] = index_bit(&found, bit) ^ carry;
        carry &= ~x[bit];
    }
    transpose(x);
    UNROLLED for (unsigned i = 0; i < GAUSSIAN_BATCH; i++)
        wholes[i] = (uint8_t)(x[i / 4] >> i % 4 * 8);
}
