#include "arch/a64/fields.h"
#include "arch/haetae_steps.h"

#define FOR_EACH_GROUP(at) for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS)

/* Each lane has its bit of a group's word. */
SPECIALIZED uint32x4_t lane_bits(unsigned n)
{
    return (uint32x4_t){1, 2, 4, 8} << 4 * n;
}

/* As canonical() does it for one coefficient. */
SPECIALIZED int32x4_t reduced(int32x4_t x)
{
    x = vmlsq_n_s32(x, vrshrq_n_s32(x, 16), HAETAE_Q);
    return SIGNED(vminq_u32(UNSIGNED(x), UNSIGNED(x + HAETAE_Q)));
}

SPECIALIZED int32x4_t in_steps(int32x4_t u, unsigned bits)
{
    return bits == 8 ? vrshrq_n_s32(u, STEP_BITS_OF(8)) : vrshrq_n_s32(u, STEP_BITS_OF(9));
}

void spicule_haetae_take_parity(uint8_t parity[32], const poly a)
{
    FOR_EACH_GROUP(at) {
        uint32x4_t bits = {0};
        FOR_EACH_VECTOR(n)
            bits |= vtstq_s32(vld1q_s32(a + at + 4 * n), vdupq_n_s32(1)) & lane_bits(n);
        const uint32_t word = vaddvq_u32(bits);
        __builtin_memcpy(parity + at / 8, &word, sizeof word);
    }
}

void spicule_haetae_add_parity(poly u, const uint8_t parity[32])
{
    FOR_EACH_GROUP(at) {
        uint32_t word;
        __builtin_memcpy(&word, parity + at / 8, sizeof word);
        FOR_EACH_VECTOR(n) {
            const int32x4_t is_set = SIGNED(vtstq_u32(vdupq_n_u32(word), lane_bits(n)));
            vst1q_s32(u + at + 4 * n, vld1q_s32(u + at + 4 * n) + (is_set & (HAETAE_Q - 1) / 2));
        }
    }
}

SPECIALIZED void commit(uint8_t *w1, poly u, const poly y2, unsigned bits)
{
    FOR_EACH_GROUP(at) {
        int32x4_t sums[GROUP_VECTORS];
        uint32x4_t highs[GROUP_VECTORS];
        FOR_EACH_VECTOR(n)
            sums[n] = reduced(vrsraq_n_s32(vld1q_s32(u + at + 4 * n), vld1q_s32(y2 + at + 4 * n),
                                           FRACTION_BITS));
        FOR_EACH_VECTOR(n) {
            vst1q_s32(u + at + 4 * n, sums[n]);
            const uint32x4_t high = UNSIGNED(in_steps(sums[n], bits));
            highs[n] = vminq_u32(high, high - HIGH_PARTS_OF(bits));
        }
        write_fields(w1 + at / 8 * bits, highs, bits);
    }
}

void spicule_haetae_commit_8(uint8_t w1[256], poly u, const poly y2)
{
    commit(w1, u, y2, 8);
}

void spicule_haetae_commit_9(uint8_t w1[288], poly u, const poly y2)
{
    commit(w1, u, y2, 9);
}

/* All the parts make q - 1. */
SPECIALIZED uint32_t use_hints(uint8_t *w1, const poly u, const int8_t *hints, unsigned bits)
{
    const int32_t parts = HIGH_PARTS_OF(bits);
    int32x4_t norm = {0};
    FOR_EACH_GROUP(at) {
        uint32x4_t highs[GROUP_VECTORS];
        FOR_EACH_VECTOR(n) {
            const int16x8_t eight = vmovl_s8(vld1_s8(hints + at + n / 2 * 8));
            const int32x4_t x = reduced(vld1q_s32(u + at + 4 * n));
            const int32x4_t high = vaddw_s16(in_steps(x, bits),
                                             n % 2 ? vget_high_s16(eight) : vget_low_s16(eight));
            const int32x4_t turns = (high < 0) - (high >= parts);
            const int32x4_t z2 = (high << STEP_BITS_OF(bits)) - x + turns;
            highs[n] = UNSIGNED(high - turns * parts);
            norm += z2 * z2;
        }
        write_fields(w1 + at / 8 * bits, highs, bits);
    }
    return vaddvq_u32(UNSIGNED(norm));
}

uint32_t spicule_haetae_use_hints_8(uint8_t w1[256], poly u, const int8_t hints[256])
{
    return use_hints(w1, u, hints, 8);
}

uint32_t spicule_haetae_use_hints_9(uint8_t w1[288], poly u, const int8_t hints[256])
{
    return use_hints(w1, u, hints, 9);
}

void spicule_haetae_column_15(poly out, const uint8_t b[480], const poly offset)
{
    FOR_EACH_GROUP(at) FOR_EACH_VECTOR(n) {
        const int32x4_t field = SIGNED(read_fields(b + at / 8 * 15, n, 15));
        vst1q_s32(out + at + 4 * n, vld1q_s32(offset + at + 4 * n) - 2 * field);
    }
}

void spicule_haetae_column_16(poly out, const uint8_t b[512])
{
    FOR_EACH_GROUP(at) FOR_EACH_VECTOR(n) {
        const int32x4_t field = SIGNED(read_fields(b + at / 8 * 16, n, 16));
        vst1q_s32(out + at + 4 * n, (field + (field & 1) * HAETAE_Q) >> 1);
    }
}

SPECIALIZED bool add_secret(poly s, const uint8_t *in, int32_t weight, unsigned bits)
{
    const int32_t eta = (int32_t)bits - 1;
    uint32x4_t largest = {0};
    FOR_EACH_GROUP(at) {
        uint32x4_t fields[GROUP_VECTORS];
        FOR_EACH_VECTOR(n)
            fields[n] = read_fields(in + at / 8 * bits, n, bits);
        largest = vmaxq_u32(largest, largest_of(fields));
        FOR_EACH_VECTOR(n)
            vst1q_s32(s + at + 4 * n, vld1q_s32(s + at + 4 * n) + (eta - SIGNED(fields[n])) * weight);
    }
    return (vmaxvq_u32(largest) - (uint32_t)(2 * eta + 1)) >> 31;
}

bool spicule_haetae_add_secret_2(poly s, const uint8_t in[64], int32_t weight)
{
    return add_secret(s, in, weight, 2);
}

bool spicule_haetae_add_secret_3(poly s, const uint8_t in[96], int32_t weight)
{
    return add_secret(s, in, weight, 3);
}
