/* Range asymmetric numeral systems, with frequencies that sum to 1,024. All its data is public. */
#ifndef SPICULE_HAETAE_RANS_H
#define SPICULE_HAETAE_RANS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "arch/wide.h"
#include "common/compiler.h"

#define RANS_BITS 10
#define RANS_TOTAL (1 << RANS_BITS)
#define RANS_LEAST_STATE (1u << 23) /* and every state is below 2^31 */
#define RANS_STATE_BYTES 4

/* No symbol takes more than RANS_BITS. */
#define RANS_MOST_BYTES(symbols) ((symbols) * RANS_BITS / 8 + RANS_STATE_BYTES + 1)

/* A table of these is indexed by the symbols' values, which have signs. */
typedef struct {
    uint32_t span;       /* its first slot at the top, and its frequency in the low half */
    uint32_t reciprocal; /* (2^32 - 1) / frequency */
} rans_symbol;

SPECIALIZED uint32_t first_slot(uint32_t span)
{
    return span >> (32 - RANS_BITS);
}

/* Takes the symbols last to first, and writes backwards from the end of its buffer. */
typedef struct {
    uint32_t state;
    uint8_t *first;
} rans_encoder;

SPECIALIZED rans_encoder rans_start(uint8_t *end)
{
    return (rans_encoder){RANS_LEAST_STATE, end};
}

SPECIALIZED void rans_put(rans_encoder *coder, const rans_symbol *symbol)
{
    const uint32_t frequency = (uint16_t)symbol->span, start = first_slot(symbol->span);
    const uint32_t reciprocal = symbol->reciprocal;
    uint32_t x = coder->state;
    for (; x >= frequency << (31 - RANS_BITS); x >>= 8)
        *--coder->first = (uint8_t)x;
    uint32_t quotient = (uint32_t)(wide_multiply(x, reciprocal) >> 32); /* at most 1 low */
    quotient += x - quotient * frequency >= frequency;
    coder->state = x + start + quotient * (RANS_TOTAL - frequency);
}

/* Returns the code's first byte. */
SPECIALIZED const uint8_t *rans_finish(rans_encoder *coder)
{
    for (unsigned i = RANS_STATE_BYTES; i-- > 0;)
        *--coder->first = (uint8_t)(coder->state >> 8 * i);
    return coder->first;
}

typedef struct {
    uint32_t state;
    const uint8_t *next, *end;
} rans_decoder;

/* Returns whether the state is one that an encoder can leave.  In: len >= RANS_STATE_BYTES. */
SPECIALIZED bool rans_open(rans_decoder *coder, const uint8_t *code, size_t len)
{
    *coder = (rans_decoder){0, code + RANS_STATE_BYTES, code + len};
    for (unsigned i = 0; i < RANS_STATE_BYTES; i++)
        coder->state |= (uint32_t)code[i] << 8 * i;
    return coder->state >= RANS_LEAST_STATE && coder->state >> 31 == 0;
}

/* Returns false if the code has run out. */
SPECIALIZED bool rans_get(rans_decoder *coder, int32_t *value, const rans_symbol *symbols,
                          const int8_t value_of_slot[RANS_TOTAL])
{
    const uint32_t slot = coder->state % RANS_TOTAL;
    *value = value_of_slot[slot];
    const uint32_t span = symbols[*value].span;
    uint32_t x = (uint16_t)span * (coder->state >> RANS_BITS) + (slot - first_slot(span));
    for (; __builtin_expect(x < RANS_LEAST_STATE, 0); x = x << 8 | *coder->next++)
        if (coder->next == coder->end)
            return false;
    coder->state = x;
    return true;
}

/* Whether the code was exactly what an encoder makes of the symbols taken. */
SPECIALIZED bool rans_used_up(const rans_decoder *coder)
{
    return coder->state == RANS_LEAST_STATE && coder->next == coder->end;
}

#endif
