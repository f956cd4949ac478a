/* What the software samplers share. */
#ifndef SPICULE_XOF_SOFTWARE_STREAM_H
#define SPICULE_XOF_SOFTWARE_STREAM_H

#include "arch/wipe.h"
#include "xof/session.h"
#include "xof/sponge.h"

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

#endif
