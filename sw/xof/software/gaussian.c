#include "arch/gaussian.h"

#include "xof/software/haetae_stream.h"
#include "xof/software/stream.h"

#if !SPICULE_GAUSSIAN

void spicule_gaussian_request(const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    (void)seed, (void)nonce, (void)count;
}

void spicule_gaussian_stream(gaussian_poly *out, uint32_t sum[3], const uint8_t seed[64],
                             uint16_t nonce, unsigned stream)
{
    spicule_hash sponge;
    _Alignas(uint32_t) gaussian_batch bytes;
    _Alignas(uint32_t) uint8_t wholes[GAUSSIAN_BATCH];
    start_stream(&sponge, SPICULE_SHAKE256, seed, 64, (uint16_t)(nonce + stream));
    spicule_sponge_squeeze(&sponge, (uint8_t *)out->negative, sizeof out->negative);

    const size_t wanted = samples_of_stream(stream);
    for (size_t kept = 0; kept < wanted && !gave_up(out, sizeof *out);) {
        /* A search costs as much for one candidate as for a batch, so the last has one to spare. */
        const size_t count = wanted - kept < GAUSSIAN_BATCH ? wanted - kept + 1 : GAUSSIAN_BATCH;
        spicule_sponge_squeeze(&sponge, bytes, count * GAUSSIAN_CANDIDATE_BYTES);
        spicule_gaussian_search(wholes, bytes);
        kept = spicule_gaussian_candidates(out->magnitude, sum, bytes, wholes, count, kept, wanted);
    }
}

#endif
