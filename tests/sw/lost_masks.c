/* Linked with --wrap, so that one polynomial of each mask can be lost. */
#include <string.h>

#include "xof/sample.h"

static unsigned lost = -1u;

void lose_mask(unsigned index)
{
    lost = index;
}

__typeof__(spicule_sample_masks) __real_spicule_sample_masks, __wrap_spicule_sample_masks;

void __wrap_spicule_sample_masks(int32_t *out, unsigned count, const uint8_t seed[64], uint16_t nonce,
                                 unsigned gamma1_bits)
{
    __real_spicule_sample_masks(out, count, seed, nonce, gamma1_bits);
    if (lost < count)
        memset(out + 256 * lost, 0, 256 * sizeof *out);
}
