/* A polynomial's bytes are squeezed into the end of its own array and parsed in place, and never
 * more of them than could all be used. So there is no block buffer, and no block is made in
 * vain. */
#include "xof/sample.h"

#include "xof/software/stream.h"

enum { N = 256, SMALL_PER_LANE = 16 };

void spicule_sample_uniform(int32_t out[256], const uint8_t seed[32], uint16_t nonce)
{
    spicule_hash sponge;
    start_stream(&sponge, SPICULE_SHAKE128, seed, 32, nonce);
    draw_uniform(out, N, &sponge);
}

/* Takes at most `room` coefficients from one lane. Not inlined, so that its buffer is not on the
 * stack during a permutation. */
OWN_FRAME size_t last_small(int32_t *out, size_t room, const uint8_t lane[STREAM_LANE_BYTES],
                            unsigned eta)
{
    int32_t found[SMALL_PER_LANE];
    const size_t count = spicule_candidates_small(found, lane, SMALL_PER_LANE, eta);
    size_t kept = 0;
    for (; kept < count && kept < room; kept++)
        out[kept] = found[kept];
    return kept;
}

void spicule_sample_small_in(spicule_hash *sponge, int32_t out[256], const uint8_t seed[64],
                             uint16_t nonce, unsigned eta)
{
    start_stream(sponge, SPICULE_SHAKE256, seed, 64, nonce);
    size_t missing = N;
    do {
        const size_t count = missing - missing % SMALL_PER_LANE;
        if (count) {
            const uint8_t *bytes = squeeze_into_end(sponge, out, count / 2);
            missing -= spicule_candidates_small(out + N - missing, bytes, count, eta);
        } else {
            _Alignas(uint32_t) uint8_t lane[STREAM_LANE_BYTES];
            spicule_sponge_squeeze(sponge, lane, sizeof lane);
            missing -= last_small(out + N - missing, missing, lane, eta);
        }
    } while (missing && !gave_up(out, N * sizeof *out));
}

void spicule_sample_small(int32_t out[256], const uint8_t seed[64], uint16_t nonce, unsigned eta)
{
    spicule_hash sponge;
    spicule_sample_small_in(&sponge, out, seed, nonce, eta);
}

void spicule_sample_mask(int32_t out[256], const uint8_t seed[64], uint16_t nonce,
                         unsigned gamma1_bits)
{
    spicule_hash sponge;
    draw_mask(out, &sponge, seed, nonce, gamma1_bits);
}

void spicule_sample_challenge(uint16_t *terms, const uint8_t *seed, size_t seed_len, unsigned tau)
{
    ball_room room;
    if (draw_ball(terms, &room, seed, seed_len, tau))
        spicule_candidates_ball(terms, room.signs, tau);
}

void spicule_sample_challenge_poly(int32_t out[256], const uint8_t *seed, size_t seed_len,
                                   unsigned tau)
{
    ball_room room;
    uint16_t positions[MAX_TAU];
    spicule_wipe(out, N * sizeof *out);
    if (!draw_ball(positions, &room, seed, seed_len, tau))
        return;
    for (unsigned step = 0; step < tau; step++) {
        out[N - tau + step] = out[positions[step]];
        out[positions[step]] = 1 - 2 * (room.signs[step / 8] >> step % 8 & 1);
    }
}
