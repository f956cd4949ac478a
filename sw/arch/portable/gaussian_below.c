#include <stddef.h>

#include "arch/gaussian_slices.h"
#include "common/compiler.h"

SPECIALIZED void look_up(lanes tail[TILE_BITS], lanes in_row, const lanes *in_columns,
                         const uint8_t sets[TILE_BITS])
{
    size_t set[TILE_BITS]; /* All first, so that no load waits for its address. */
    UNROLLED for (unsigned bit = 0; bit < TILE_BITS; bit++)
        set[bit] = sets[bit];
    UNROLLED for (unsigned bit = 0; bit < TILE_BITS; bit++)
        SETTLE(set[bit]);
    UNROLLED for (unsigned bit = 0; bit < TILE_BITS; bit++)
        tail[bit] |= in_columns[set[bit]] & in_row;
    UNROLLED for (unsigned bit = 0; bit < TILE_BITS; bit++)
        SETTLE(tail[bit]);
}

lanes spicule_gaussian_below_tail(const lanes rest[TILES * TILE_BITS], const lanes in_row[ROWS],
                                  const lanes in_columns[1 << COLUMNS])
{
    const uint8_t *sets = spicule_gaussian_sliced_tails;
    lanes below = 0;
    for (unsigned tile = 0; tile < TILES; tile++, rest += TILE_BITS) {
        lanes tail[TILE_BITS] = {0};
        const unsigned rows = spicule_gaussian_rows_in_tile[tile];
        const lanes *row = in_row, *end = in_row + rows;
        if (rows % 2) {
            look_up(tail, *row++, in_columns, sets);
            sets += TILE_BITS;
        }
        do {
            look_up(tail, row[0], in_columns, sets);
            look_up(tail, row[1], in_columns, sets + TILE_BITS);
            sets += 2 * TILE_BITS;
        } while ((row += 2) != end);
        UNROLLED for (unsigned bit = 0; bit < TILE_BITS; bit++)
            below ^= (below ^ tail[bit]) & (rest[bit] ^ tail[bit]);
    }
    return below;
}
