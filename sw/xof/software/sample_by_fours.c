/* Several polynomials, up to four at a time. As in sample.c, a polynomial's bytes go to the end of
 * its own array and are parsed in place. */
#include "arch/candidates.h"
#include "common/compiler.h"
#include "xof/sample.h"
#include "xof/software/four_streams.h"

enum {
    N = 256,
    UNIFORM_WORDS = 3 * N / 4,
    /* The rest of the fifth block. More than 24 discards have a probability below 2^-130. */
    SPARE_WORDS = 5 * 168 / 4 - UNIFORM_WORDS,
    STACK_BYTES = sizeof(keccak_x4) + 1024
};

static const uint8_t *end_of(const int32_t *poly, unsigned words)
{
    return (const uint8_t *)(poly + N - words);
}

/* Returns whether the fifth block was enough. */
static bool parse_uniform(int32_t *out, const four_streams *s, unsigned way)
{
    size_t found = spicule_candidates_uniform(out, end_of(out, UNIFORM_WORDS), N);
    if (found == N)
        return true;
    uint32_t spare[SPARE_WORDS];
    for (unsigned i = 0; i < SPARE_WORDS; i++)
        spare[i] = s->states.words[s->next_word + i][way];
    for (size_t at = 0; found < N && at < sizeof spare; at += 3)
        found += spicule_candidates_uniform(out + found, (const uint8_t *)spare + at, 1);
    return found == N;
}

OWN_FRAME void uniforms(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce)
{
    draw_uniforms(out, count, seed, nonce, UNIFORM_WORDS, parse_uniform, spicule_sample_uniform);
}

OWN_FRAME void masks(int32_t *out, unsigned count, const uint8_t seed[64], uint16_t nonce,
                     unsigned gamma1_bits)
{
    const unsigned words = N / 32 * (gamma1_bits + 1);
    four_streams s;
    for (unsigned j = 0; j < count; j++, out += N, nonce++) {
        if (j % KECCAK_WAYS == 0 && j + 1 == count) {
            spicule_sample_mask(out, seed, nonce, gamma1_bits);
            continue;
        }
        if (j % KECCAK_WAYS == 0) {
            start_four(&s, SPICULE_SHAKE256, seed, 64, nonce);
            squeeze_four(&s, (uint32_t *)out + N - words, N, ways_for(count - j), words);
        }
        spicule_candidates_mask(out, end_of(out, words), gamma1_bits);
    }
}

/* These go deeper than their callers erase. */
void spicule_sample_uniforms(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce)
{
    uniforms(out, count, seed, nonce);
    spicule_leave(SPICULE_OK, STACK_BYTES);
}

void spicule_sample_masks(int32_t *out, unsigned count, const uint8_t seed[64], uint16_t nonce,
                          unsigned gamma1_bits)
{
    masks(out, count, seed, nonce, gamma1_bits);
    spicule_leave(SPICULE_OK, STACK_BYTES);
}
