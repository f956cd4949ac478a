/* The low part of w in 20 bits a coefficient, which is all that an attempt needs of w once w1 is
 * hashed. A field is 2 (w0 + gamma2), plus 1 if w1 is 0. */

enum { LOW_BITS = 20, LOW_BLOCK = 8, LOW_BLOCK_WORDS = LOW_BLOCK * LOW_BITS / 32 };

typedef uint32_t low_poly[POLY_N / LOW_BLOCK][LOW_BLOCK_WORDS];

_Static_assert(4 * GAMMA2 + 1 < 1 << LOW_BITS, "a field holds a low part");

SPECIALIZED uint32_t field_get(const uint32_t *words, unsigned k, unsigned bits)
{
    const unsigned word = k * bits / 32, shift = k * bits % 32;
    uint32_t field = words[word] >> shift;
    if (shift + bits > 32)
        field |= words[word + 1] << (32 - shift);
    return field & ((1u << bits) - 1);
}

/* Fields are put in order. */
SPECIALIZED void field_put(uint32_t words[LOW_BLOCK_WORDS], unsigned k, uint32_t field)
{
    const unsigned word = k * LOW_BITS / 32, shift = k * LOW_BITS % 32;
    words[word] = shift == 0 ? field : words[word] | field << shift;
    if (shift + LOW_BITS > 32)
        words[word + 1] = field >> (32 - shift);
}

/* From what poly_decompose() gives. `w1` may be the last bytes of a packed_poly that starts at or
 * after `out`, since it is read before it is overwritten. */
static void low_parts_store(low_poly out, const poly low, const uint8_t *w1)
{
    const unsigned bits = HIGH_BITS_OF(HIGH_PARTS);
    for (unsigned block = 0; block < POLY_N / LOW_BLOCK; block++, low += LOW_BLOCK, w1 += bits) {
        uint32_t high[2] = {w1[0] | w1[1] << 8 | w1[2] << 16 | (uint32_t)w1[3] << 24, 0};
        if (bits > 4)
            high[1] = w1[4] | w1[5] << 8;
        uint32_t words[LOW_BLOCK_WORDS];
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++)
            field_put(words, k, 2 * (uint32_t)low[k] + ((field_get(high, k, bits) - 1) >> 31));
        UNROLLED
        for (unsigned word = 0; word < LOW_BLOCK_WORDS; word++)
            out[block][word] = words[word];
    }
}

/* MakeHint, FIPS 204 Algorithm 39, once the fields hold r0. The low range is (-gamma2, gamma2], and for
 * high part 0 it includes -gamma2. `hints` may start where `r0` does.  In: |ct0[i]| < 2^18. */
static void low_parts_hint(hint_bits hints, low_poly r0, const poly ct0)
{
    uint32_t found = 0;
    for (unsigned block = 0; block < POLY_N / LOW_BLOCK; block++, ct0 += LOW_BLOCK) {
        UNROLLED
        for (unsigned k = 0; k < LOW_BLOCK; k++) {
            const uint32_t moved = field_get(r0[block], k, LOW_BITS) + 2 * (uint32_t)ct0[k];
            found = found >> 1 | (((moved - 1) | (4 * GAMMA2 + 1 - moved)) & 0x80000000u);
        }
        if (block % 4 == 3)
            hints[block / 4] = found;
    }
}
