/* Several of HAETAE's polynomials, one after another. */
#include "common/offload.h"
#include "xof/software/haetae_stream.h"

void spicule_sample_uniforms16(int32_t *out, unsigned count, const uint8_t seed[32], uint16_t nonce)
{
    for (unsigned j = 0; j < count; j++)
        spicule_sample_uniform16(out + N * j, seed, (uint16_t)(nonce + j));
}

void spicule_sample_next_ternary(int32_t out[256], ternary_run *run, const uint8_t seed[64])
{
    spicule_sample_ternary(out, seed, run->nonce++);
}

#if !SPICULE_GAUSSIAN

void spicule_gaussian_collect(gaussian_poly *out, uint32_t sum_of_squares[3],
                              const uint8_t seed[64], uint16_t nonce, unsigned count)
{
    sum_of_squares[0] = sum_of_squares[1] = sum_of_squares[2] = 0;
    for (unsigned stream = 0; stream < count; stream++)
        spicule_gaussian_stream(&out[stream], sum_of_squares, seed, nonce, stream);
}

#endif
