/* The sponge of FIPS 202 section 4 over arch/keccak.h. `position` counts the bytes of the block
 * that have been absorbed or squeezed. */
#include "xof/sponge.h"

#include "arch/keccak.h"
#include "arch/wipe.h"
#include "xof/stuck.h"

enum { LANE = SPICULE_KECCAK_LANE_BYTES };

enum { LAST_BIT = 0x80 }; /* of the padding */

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* In: the bytes lie within one lane. */
static void xor_bytes(uint32_t state[50], size_t position, const uint8_t *in, size_t len)
{
    _Alignas(uint32_t) uint8_t lane[LANE] = {0};
    for (size_t i = position % LANE; len && i < LANE; len--)
        lane[i++] = *in++;
    spicule_keccak_xor_lanes(state, position / LANE, lane, 1);
}

/* In: the bytes lie within one lane. */
static void read_bytes(const uint32_t state[50], size_t position, uint8_t *out, size_t len)
{
    _Alignas(uint32_t) uint8_t lane[LANE];
    spicule_keccak_read_lanes(state, position / LANE, lane, 1);
    for (size_t i = position % LANE; len && i < LANE; len--)
        *out++ = lane[i++];
}

static void pad(spicule_hash *sponge, size_t rate)
{
    static const _Alignas(uint32_t) uint8_t last_lane[LANE] = {[LANE - 1] = LAST_BIT};
    const uint8_t suffix =
        sponge->function >= SPICULE_SHAKE128 ? SPICULE_SHAKE_SUFFIX : SPICULE_SHA3_SUFFIX;
    xor_bytes(sponge->state, sponge->position, &suffix, 1);
    spicule_keccak_xor_lanes(sponge->state, rate / LANE - 1, last_lane, 1);
    spicule_keccak_permute(sponge->state);
    check_digest_varies(sponge->state);
    sponge->position = 0;
    sponge->phase = SPICULE_SPONGE_SQUEEZING;
}

void spicule_sponge_start(spicule_hash *sponge, spicule_hash_function function)
{
    spicule_wipe(sponge->state, sizeof sponge->state);
    sponge->function = (uint8_t)function;
    sponge->position = 0;
    sponge->phase = SPICULE_SPONGE_ABSORBING;
    sponge->variant = 0;
}

void spicule_sponge_absorb(spicule_hash *sponge, const uint8_t *in, size_t len)
{
    const size_t rate = spicule_sponge_rate(sponge->function);
    size_t position = sponge->position;
    while (len) {
        size_t step;
        if (position % LANE == 0 && len >= LANE) {
            step = smaller(len / LANE * LANE, rate - position);
            spicule_keccak_xor_lanes(sponge->state, position / LANE, in, step / LANE);
        } else {
            step = smaller(len, LANE - position % LANE);
            xor_bytes(sponge->state, position, in, step);
        }
        in += step;
        len -= step;
        position += step;
        if (position == rate) {
            spicule_keccak_permute(sponge->state);
            position = 0;
        }
    }
    sponge->position = (uint8_t)position;
}

void spicule_sponge_flip(spicule_hash *sponge, uint8_t bits)
{
    xor_bytes(sponge->state, sponge->position, &bits, 1);
}

/* A further block is made only when its first byte is asked for. */
void spicule_sponge_squeeze(spicule_hash *sponge, uint8_t *out, size_t len)
{
    const size_t rate = spicule_sponge_rate(sponge->function);
    if (sponge->phase == SPICULE_SPONGE_ABSORBING)
        pad(sponge, rate);
    size_t position = sponge->position;
    while (len) {
        if (position == rate) {
            spicule_keccak_permute(sponge->state);
            position = 0;
        }
        size_t step;
        if (position % LANE == 0 && len >= LANE) {
            step = smaller(len / LANE * LANE, rate - position);
            spicule_keccak_read_lanes(sponge->state, position / LANE, out, step / LANE);
        } else {
            step = smaller(len, LANE - position % LANE);
            read_bytes(sponge->state, position, out, step);
        }
        out += step;
        len -= step;
        position += step;
    }
    sponge->position = (uint8_t)position;
}

/* The state never leaves `sponge`. */
void spicule_sponge_suspend(spicule_hash *sponge)
{
    (void)sponge;
}

void spicule_sponge_resume(spicule_hash *sponge)
{
    (void)sponge;
}
