#include "arch/candidates.h"

#include "arch/a64/fields.h"
#include "common/declassify.h"

static size_t uniform_singly(int32_t *out, const uint8_t *in, size_t count)
{
    size_t kept = 0;
    for (; count; count--, in += 3) {
        out[kept] = in[0] | (int32_t)in[1] << 8 | (int32_t)(in[2] & 0x7f) << 16;
        kept += out[kept] < POLY_Q;
    }
    return kept;
}

/* One candidate in a thousand is discarded, so most groups are kept whole. */
size_t spicule_candidates_uniform(int32_t *out, const uint8_t *in, size_t count)
{
    size_t kept = 0;
    for (; count >= GROUP_FIELDS; count -= GROUP_FIELDS, in += GROUP_BYTES(24)) {
        uint32x4_t candidates[GROUP_VECTORS];
        FOR_EACH_VECTOR(n)
            candidates[n] = read_fields(in, n, 24) & 0x7fffff;
        if (vmaxvq_u32(largest_of(candidates)) >= POLY_Q) {
            kept += uniform_singly(out + kept, in, GROUP_FIELDS);
            continue;
        }
        FOR_EACH_VECTOR(n)
            vst1q_s32(out + kept + 4 * n, SIGNED(candidates[n]));
        kept += GROUP_FIELDS;
    }
    return kept + uniform_singly(out + kept, in, count);
}

/* For each set of four candidates that are kept, their places in turn, in the top byte of a lane. */
#define AT(place) ((uint32_t)(place) << 24)
static const uint32_t kept_places[16][4] = {
    {0},     {AT(0)},        {AT(1)},        {AT(0), AT(1)},
    {AT(2)}, {AT(0), AT(2)}, {AT(1), AT(2)}, {AT(0), AT(1), AT(2)},
    {AT(3)}, {AT(0), AT(3)}, {AT(1), AT(3)}, {AT(0), AT(1), AT(3)},
    {AT(2), AT(3)}, {AT(0), AT(2), AT(3)}, {AT(1), AT(2), AT(3)}, {AT(0), AT(1), AT(2), AT(3)},
};

/* A table in a register takes the same time for every index. */
size_t spicule_candidates_small(int32_t *out, const uint8_t *in, size_t count, unsigned eta)
{
    const int8x16_t for_2 = {2, 1, 0, -1, -2, 2, 1, 0, -1, -2, 2, 1, 0, -1, -2};
    const int8x16_t for_4 = {4, 3, 2, 1, 0, -1, -2, -3, -4}, value_of = eta == 2 ? for_2 : for_4;
    const uint8x16_t limit = vdupq_n_u8(eta == 2 ? 15 : 9);
    const uint8x16_t weights = {1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8};
    int32_t *next = out;
    for (; count; count -= 16, in += 8) {
        const uint8x16_t pairs = vcombine_u8(vld1_u8(in), vdup_n_u8(0));
        const uint8x16_t nibbles = vzip1q_u8(pairs & 15, pairs >> 4);
        const int8x16_t values = vqtbl1q_s8(value_of, nibbles);
        const uint8x16_t halves = vcltq_u8(nibbles, limit) & weights;
        const uint8x16_t quarters = vpaddq_u8(halves, halves);
        uint32_t sets = vgetq_lane_u32(UNSIGNED(vpaddq_u8(quarters, quarters)), 0);
        DECLASSIFY(sets, "which candidates for s1 and s2 are discarded");
        UNROLLED
        for (unsigned n = 0; n < 4; n++) {
            const unsigned set = sets >> 8 * n & 15;
            const uint32x4_t places = vld1q_u32(kept_places[set]) + AT(4 * n);
            vst1q_s32(next, SIGNED(vqtbl1q_s8(values, AS_BYTES(places))) >> 24);
            next += 0x4332322132212110u >> 4 * set & 7; /* the number of bits in the set */
        }
    }
    return (size_t)(next - out);
}

/* The kernels of arch/a64/packing.c may work in place. */
void spicule_candidates_mask(int32_t out[256], const uint8_t *in, unsigned gamma1_bits)
{
    (gamma1_bits == 17 ? spicule_poly_unpack_z_18 : spicule_poly_unpack_z_20)(out, in, 0);
}
