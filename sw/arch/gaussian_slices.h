/* The table of the bit-sliced Gaussian search, and its look-up. Tail i is 2^83 - 1 less entry i, and
 * lies in row i / COLUMNS. A tile is TILE_BITS bits of every tail, the lowest tile first. */
#ifndef SPICULE_ARCH_GAUSSIAN_SLICES_H
#define SPICULE_ARCH_GAUSSIAN_SLICES_H

#define TAILS 166
#define COLUMNS 8
#define ROWS 21
#define TILE_BITS 4
#define TILES 21

#ifndef __ASSEMBLER__

#include <stdint.h>

/* A bit of each candidate. */
typedef uint32_t lanes;

/* At least 2. The later rows are zero in that tile. */
extern const uint8_t spicule_gaussian_rows_in_tile[TILES];
/* For each tile, row and bit of the tile, the columns that have that bit. A spare row ends it. */
extern const uint8_t spicule_gaussian_sliced_tails[];

/* The candidates whose tail is above their rest. Each is in one row, and in each set of columns that
 * has its own. */
lanes spicule_gaussian_below_tail(const lanes rest[TILES * TILE_BITS], const lanes in_row[ROWS],
                                  const lanes in_columns[1 << COLUMNS]);

#endif
#endif
