/* The low parts of w in 20 bits each, for the small memory profile. They are all that an attempt needs
 * of w once w1 is hashed. A field is 2 (w0 + gamma2), plus 1 unless w1 is 0. */
#ifndef SPICULE_ARCH_LOW_H
#define SPICULE_ARCH_LOW_H

#include "arch/poly.h"

#define LOW_BITS 20
#define LOW_BLOCK 8 /* fields, which fill whole words */
#define LOW_BLOCK_WORDS (LOW_BLOCK * LOW_BITS / 32)
#define LOW_BLOCKS (POLY_N / LOW_BLOCK)

#ifndef __ASSEMBLER__

#include "common/compiler.h"

typedef uint32_t low_poly[LOW_BLOCKS][LOW_BLOCK_WORDS];

/* Decompose, as in arch/poly.h. w1Encode's bytes replace the start of w.  In: -q < w[i] < q - gamma2. */
void spicule_low_split_44(low_poly low, poly w);
void spicule_low_split_16(low_poly low, poly w);

SPECIALIZED uint32_t low_get(const uint32_t block[LOW_BLOCK_WORDS], unsigned k)
{
    const unsigned word = k * LOW_BITS / 32, shift = k * LOW_BITS % 32;
    uint32_t field = block[word] >> shift;
    if (shift + LOW_BITS > 32)
        field |= block[word + 1] << (32 - shift);
    return field & ((1u << LOW_BITS) - 1);
}

/* A block's fields are put in order. */
SPECIALIZED void low_put(uint32_t block[LOW_BLOCK_WORDS], unsigned k, uint32_t field)
{
    const unsigned word = k * LOW_BITS / 32, shift = k * LOW_BITS % 32;
    block[word] = shift == 0 ? field : block[word] | field << shift;
    if (shift + LOW_BITS > 32)
        block[word + 1] = field >> (32 - shift);
}

#endif
#endif
