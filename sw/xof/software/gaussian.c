#include "xof/gaussian.h"

#include "arch/gaussian.h"
#include "xof/software/stream.h"

#if !SPICULE_GAUSSIAN

enum { N = 256 };

void spicule_gaussian_request(const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    (void)seed, (void)nonce, (void)count;
}

static void accept(spicule_hash *sponge, uint32_t (*out)[2], size_t count, uint32_t sum[3])
{
    _Alignas(uint32_t) uint8_t bytes[GAUSSIAN_BATCH * GAUSSIAN_CANDIDATE_BYTES];
    for (size_t kept = 0; kept < count && !gave_up(out, count * sizeof *out);) {
        const size_t batch = count - kept < GAUSSIAN_BATCH ? count - kept : GAUSSIAN_BATCH;
        spicule_sponge_squeeze(sponge, bytes, batch * GAUSSIAN_CANDIDATE_BYTES);
        kept += spicule_gaussian_candidates(out + kept, sum, bytes, batch);
    }
}

void spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                              const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    sum_of_squares[0] = sum_of_squares[1] = sum_of_squares[2] = 0;
    for (unsigned j = 0; j < count; j++) {
        spicule_hash sponge;
        uint32_t extra[1][2];
        start_stream(&sponge, SPICULE_SHAKE256, seed, 64, (uint16_t)(nonce + j));
        spicule_sponge_squeeze(&sponge, (uint8_t *)out[j].negative, sizeof out[j].negative);
        accept(&sponge, out[j].magnitude, N, sum_of_squares);
        if (j < GAUSSIAN_LONG_STREAMS)
            accept(&sponge, extra, 1, sum_of_squares);
    }
}

#endif
