/* What the software samplers share. */
#ifndef SPICULE_XOF_SOFTWARE_STREAM_H
#define SPICULE_XOF_SOFTWARE_STREAM_H

#include "arch/candidates.h"
#include "arch/wipe.h"
#include "common/compiler.h"
#include "xof/session.h"
#include "xof/sponge.h"

enum { STREAM_LANE_BYTES = 8, MAX_TAU = 64 };

static inline void start_stream(spicule_hash *sponge, spicule_hash_function function,
                                const uint8_t *seed, size_t seed_len, uint16_t nonce)
{
    const uint8_t nonce_bytes[2] = {(uint8_t)nonce, (uint8_t)(nonce >> 8)};
    spicule_sponge_start(sponge, function);
    spicule_sponge_absorb(sponge, seed, seed_len);
    spicule_sponge_absorb(sponge, nonce_bytes, sizeof nonce_bytes);
}

static inline const uint8_t *squeeze_into_end(spicule_hash *sponge, int32_t out[256], size_t len)
{
    uint8_t *bytes = (uint8_t *)(out + 256) - len;
    spicule_sponge_squeeze(sponge, bytes, len);
    return bytes;
}

/* A failed accelerator might never give another candidate. Zeros keep the output in its range. */
static inline int gave_up(void *out, size_t len)
{
    if (spicule_xof_status() == SPICULE_OK)
        return 0;
    spicule_wipe(out, len);
    return 1;
}

/* The samplers of xof/sample.h, in memory that the caller places. */

/* The next `count` coefficients of RejNTTPoly. */
SPECIALIZED void draw_uniform(int32_t *out, size_t count, spicule_hash *sponge)
{
    size_t missing = count;
    do {
        uint8_t *bytes = (uint8_t *)(out + count) - 3 * missing;
        spicule_sponge_squeeze(sponge, bytes, 3 * missing);
        missing -= spicule_candidates_uniform(out + count - missing, bytes, missing);
    } while (missing && !gave_up(out, count * sizeof *out));
}

void spicule_sample_small_in(spicule_hash *sponge, int32_t out[256], const uint8_t seed[64],
                             uint16_t nonce, unsigned eta);

SPECIALIZED void draw_mask(int32_t out[256], spicule_hash *sponge, const uint8_t seed[64],
                           uint16_t nonce, unsigned gamma1_bits)
{
    start_stream(sponge, SPICULE_SHAKE256, seed, 64, nonce);
    spicule_candidates_mask(out, squeeze_into_end(sponge, out, 32 * (gamma1_bits + 1)), gamma1_bits);
}

typedef struct {
    spicule_hash sponge;
    uint8_t signs[STREAM_LANE_BYTES], bytes[MAX_TAU];
} ball_room;

/* The signs, and the j of each step of Algorithm 29. Returns whether it found them all. */
SPECIALIZED int draw_ball(uint16_t *positions, ball_room *room, const uint8_t *seed, size_t seed_len,
                          unsigned tau)
{
    spicule_sponge_start(&room->sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(&room->sponge, seed, seed_len);
    spicule_sponge_squeeze(&room->sponge, room->signs, sizeof room->signs);
    size_t missing = tau;
    do {
        const size_t len = (missing + STREAM_LANE_BYTES - 1) / STREAM_LANE_BYTES * STREAM_LANE_BYTES;
        spicule_sponge_squeeze(&room->sponge, room->bytes, len);
        missing -= spicule_candidates_positions(positions + tau - missing, room->bytes, len, missing);
    } while (missing && !gave_up(positions, tau * sizeof *positions));
    return !missing;
}

#endif
