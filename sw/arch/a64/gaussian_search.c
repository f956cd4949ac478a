/* A binary search with a candidate in each byte lane. TBL picks each one's node from registers, so
 * no address depends on it. */
#include <arm_neon.h>

#include "arch/a64/gaussian_tree.h"
#include "arch/gaussian.h"
#include "common/compiler.h"

enum { LANES = 16, GROUPS = GAUSSIAN_BATCH / LANES, BYTES = 11, TOP_BITS = 3, LEVELS = 8 };

/* Vector k gets byte k of each candidate. */
SPECIALIZED void slice(uint8x16_t out[BYTES], const uint8_t *in)
{
    uint8x16_t rows[LANES], next[LANES];
    UNROLLED for (unsigned i = 0; i < LANES; i++)
        rows[i] = vld1q_u8(in + i * GAUSSIAN_CANDIDATE_BYTES);
    UNROLLED for (unsigned stage = 0; stage < 4; stage++) {
        UNROLLED for (unsigned i = 0; i < LANES / 2; i++) {
            next[2 * i] = vzip1q_u8(rows[i], rows[i + LANES / 2]);
            next[2 * i + 1] = vzip2q_u8(rows[i], rows[i + LANES / 2]);
        }
        UNROLLED for (unsigned i = 0; i < LANES; i++)
            rows[i] = next[i];
    }
    rows[BYTES - 1] &= (1 << TOP_BITS) - 1;
    UNROLLED for (unsigned k = 0; k < BYTES; k++)
        out[k] = rows[k];
}

/* One byte of each lane's node. `place` counts within the level. */
SPECIALIZED uint8x16_t look_up(const uint8_t *plane, unsigned level, uint8x16_t place)
{
    const uint8_t *nodes = plane + (1u << level);
    if (level <= 4)
        return vqtbl1q_u8(vld1q_u8(nodes), place);
    if (level == 5)
        return vqtbl2q_u8(vld1q_u8_x2(nodes), place);
    const uint8x16_t first = vqtbl4q_u8(vld1q_u8_x4(nodes), place);
    return level == 6 ? first : first | vqtbl2q_u8(vld1q_u8_x2(nodes + 64), place - 64);
}

void spicule_gaussian_search(uint8_t wholes[GAUSSIAN_BATCH], const gaussian_batch in)
{
    for (unsigned group = 0; group < GROUPS; group++) {
        uint8x16_t t[BYTES], place = {0};
        slice(t, in + group * LANES * GAUSSIAN_CANDIDATE_BYTES);
        UNROLLED for (unsigned level = 0; level < LEVELS; level++) {
            uint8x16_t above = {0};
            UNROLLED for (unsigned k = 0; k < BYTES; k++) {
                const uint8x16_t entry = look_up(tree[k], level, place);
                above = vbslq_u8(above, vcgeq_u8(t[k], entry), vcgtq_u8(t[k], entry));
            }
            place = place + place - above;
        }
        vst1q_u8(wholes + group * LANES, place);
    }
}
