/* Several of HAETAE's polynomials, up to four at a time. One that needs more bytes than were made
 * for it is sampled again on its own. */
#include <stdbool.h>

#include "arch/gaussian.h"
#include "common/compiler.h"
#include "xof/software/four_streams.h"
#include "xof/software/haetae_stream.h"

enum {
    UNIFORM_WORDS = N / 2,
    SPARE_WORDS = 4 * 168 / 4 - UNIFORM_WORDS, /* the rest of the fourth block */
    STACK_BYTES = sizeof(four_streams) + 1024,
    GAUSSIAN_STACK_BYTES = sizeof(four_streams) + SPICULE_GAUSSIAN_STACK_BYTES
};

/* Returns whether the fourth block was enough. */
static bool parse_uniform(int32_t *out, const four_streams *s, unsigned way)
{
    size_t found = spicule_parse_uniform16(out, 0, (uint8_t *)(out + N - UNIFORM_WORDS), 2 * N);
    for (unsigned half = 0; found < N && half < 2 * SPARE_WORDS; half++) {
        const uint8_t *word = (const uint8_t *)&s->states.words[s->next_word + half / 2][way];
        found = spicule_parse_uniform16(out, found, word + half % 2 * 2, 2);
    }
    return found == N;
}

OWN_FRAME void uniforms(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce)
{
    draw_uniforms(out, count, seed, nonce, UNIFORM_WORDS, parse_uniform, spicule_sample_uniform16);
}

OWN_FRAME void hash_ternaries(ternary_run *run, const uint8_t seed[64])
{
    four_streams s;
    start_four(&s, SPICULE_SHAKE256, seed, 64, run->nonce);
    squeeze_four(&s, (uint32_t *)run->bytes, TERNARY_BYTES / 4, KECCAK_WAYS, TERNARY_BYTES / 4);
    run->waiting = KECCAK_WAYS;
}

/* The streams from `first` on share each batch, with an even number of candidates each. */
OWN_FRAME void gaussians(gaussian_poly *out, uint32_t sum[3], const uint8_t seed[64], uint16_t nonce,
                         unsigned first, unsigned ways)
{
    static const uint8_t shares[KECCAK_WAYS + 1] = {[2] = 16, [3] = 10, [4] = 8};
    four_streams s;
    uint32_t batch[sizeof(gaussian_batch) / 4];
    _Alignas(uint32_t) uint8_t wholes[GAUSSIAN_BATCH];
    size_t kept[KECCAK_WAYS] = {0};
    start_four(&s, SPICULE_SHAKE256, seed, 64, (uint16_t)(nonce + first));
    squeeze_four(&s, out->negative, sizeof *out / 4, ways, sizeof out->negative / 4);

    for (size_t most_missing = N; most_missing;) {
        const size_t share = most_missing < shares[ways] ? (most_missing + 1) / 2 * 2 : shares[ways];
        const size_t share_bytes = share * GAUSSIAN_CANDIDATE_BYTES;
        squeeze_four(&s, batch, share_bytes / 4, ways, share_bytes / 4);
        spicule_gaussian_search(wholes, (uint8_t *)batch);
        most_missing = 0;
        for (unsigned way = 0; way < ways; way++) {
            const size_t wanted = samples_of_stream(first + way);
            kept[way] = spicule_gaussian_candidates(out[way].magnitude, sum,
                                                    (uint8_t *)batch + way * share_bytes,
                                                    wholes + way * share, share, kept[way], wanted);
            most_missing = wanted - kept[way] > most_missing ? wanted - kept[way] : most_missing;
        }
    }
}

/* These go deeper than their callers erase. */
void spicule_sample_uniforms16(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce)
{
    uniforms(out, count, seed, nonce);
    spicule_leave(SPICULE_OK, STACK_BYTES);
}

void spicule_sample_next_ternary(int32_t out[256], ternary_run *run, const uint8_t seed[64])
{
    if (!run->waiting) {
        hash_ternaries(run, seed);
        spicule_leave(SPICULE_OK, STACK_BYTES);
    }
    const uint8_t *bytes = (const uint8_t *)run->bytes[KECCAK_WAYS - run->waiting--];
    if (spicule_parse_ternary(out, 0, bytes, TERNARY_BYTES) < N)
        spicule_sample_ternary(out, seed, run->nonce);
    run->nonce++;
}

void spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                              const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    sum_of_squares[0] = sum_of_squares[1] = sum_of_squares[2] = 0;
    for (unsigned first = 0; first < count; first += KECCAK_WAYS) {
        if (first + 1 == count)
            spicule_gaussian_stream(&out[first], sum_of_squares, seed, nonce, first);
        else
            gaussians(&out[first], sum_of_squares, seed, nonce, first, ways_for(count - first));
    }
    spicule_leave(SPICULE_OK, GAUSSIAN_STACK_BYTES);
}
