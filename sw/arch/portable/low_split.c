#include "arch/bits.h"
#include "arch/decompose.h"
#include "arch/low.h"

SPECIALIZED void split(low_poly low, poly w, int32_t parts)
{
    for (unsigned block = 0; block < LOW_BLOCKS; block++) {
        bit_writer w1 = {.next = (uint8_t *)w + block * HIGH_BITS_OF(parts)};
        uint32_t words[LOW_BLOCK_WORDS];
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++) {
            int32_t raised_low;
            const uint32_t high = decompose(&raised_low, w[LOW_BLOCK * block + k], parts);
            write_bits(&w1, high, HIGH_BITS_OF(parts));
            low_put(words, k, 2 * (uint32_t)raised_low + ((0u - high) >> 31));
        }
        UNROLLED
        for (unsigned word = 0; word < LOW_BLOCK_WORDS; word++)
            low[block][word] = words[word];
    }
}

void spicule_low_split_44(low_poly low, poly w)
{
    split(low, w, 44);
}

void spicule_low_split_16(low_poly low, poly w)
{
    split(low, w, 16);
}
