/* Four SHAKE streams side by side, from one seed and consecutive nonces. */
#ifndef SPICULE_XOF_SOFTWARE_FOUR_STREAMS_H
#define SPICULE_XOF_SOFTWARE_FOUR_STREAMS_H

#include <stdbool.h>
#include <string.h>

#include "arch/keccak_x4.h"
#include "arch/wipe.h"
#include "common/compiler.h"
#include "xof/sponge.h"

typedef struct {
    keccak_x4 states;
    unsigned rate_words, next_word;
} four_streams;

/* For the next of `count` polynomials. One on its own is quicker through the scalar permutation. */
static inline unsigned ways_for(unsigned count)
{
    return count < KECCAK_WAYS ? count : KECCAK_WAYS;
}

/* Way j absorbs seed || nonce + j, which fits in one block. */
static inline void start_four(four_streams *s, spicule_hash_function function, const uint8_t *seed,
                              size_t seed_len, uint16_t nonce)
{
    s->next_word = s->rate_words = (unsigned)spicule_sponge_rate(function) / 4;
    spicule_wipe(s->states.words, sizeof s->states.words);
    for (unsigned way = 0; way < KECCAK_WAYS; way++) {
        for (unsigned i = 0; i < seed_len / 4; i++)
            memcpy(&s->states.words[i][way], seed + 4 * i, 4);
        s->states.words[seed_len / 4][way] = (uint16_t)(nonce + way) | SPICULE_SHAKE_SUFFIX << 16;
        s->states.words[s->rate_words - 1][way] = 0x80000000;
    }
}

/* The next `words` words of way j go to out + j stride. */
static inline void squeeze_four(four_streams *s, uint32_t *out, size_t stride, unsigned ways,
                                unsigned words)
{
    while (words > 0) {
        if (s->next_word == s->rate_words) {
            spicule_keccak_permute_x4(&s->states);
            s->next_word = 0;
        }
        const unsigned left = s->rate_words - s->next_word, run = words < left ? words : left;
        for (unsigned way = 0; way < ways; way++) {
            const uint32_t *from = (const uint32_t *)&s->states + s->next_word * KECCAK_WAYS + way;
            uint32_t *to = out + way * stride;
            for (const uint32_t *end = to + run / 2 * 2; to != end; to += 2) {
                const uint32_t first = from[0], second = from[KECCAK_WAYS];
                to[0] = first;
                to[1] = second;
                from += 2 * KECCAK_WAYS;
            }
            if (run % 2)
                *to = *from;
        }
        s->next_word += run;
        out += run;
        words -= run;
    }
}

/* Takes the candidates at the end of `out`, and then those left in its way's block. Returns whether
 * they were enough. */
typedef bool uniform_parser(int32_t *out, const four_streams *s, unsigned way);
typedef void uniform_sampler(int32_t *out, const uint8_t *seed, uint16_t nonce);

/* `count` polynomials of 256 coefficients, whose first 256 candidates take `words` words. */
SPECIALIZED void draw_uniforms(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce,
                               unsigned words, uniform_parser *parse, uniform_sampler *on_its_own)
{
    four_streams s;
    for (unsigned j = 0; j < count; j++, out += 256, nonce++) {
        const unsigned way = j % KECCAK_WAYS, alone = way == 0 && j + 1 == count;
        if (way == 0 && !alone) {
            start_four(&s, SPICULE_SHAKE128, seed, 32, nonce);
            squeeze_four(&s, (uint32_t *)out + 256 - words, 256, ways_for(count - j), words);
        }
        if (alone || !parse(out, &s, way))
            on_its_own(out, seed, nonce);
    }
}

#endif
