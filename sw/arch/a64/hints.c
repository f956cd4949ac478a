#include "arch/a64/fields.h"
#include "arch/decompose.h"

SPECIALIZED void make_hints(uint32_t hints[8], const poly low, const poly ct0, const uint8_t *high,
                            int32_t offset, int32_t parts)
{
    const unsigned width = HIGH_BITS_OF(parts);
    for (unsigned at = 0; at < POLY_N; at += GROUP_FIELDS) {
        uint32x4_t bits[2] = {{0}, {0}};
        FOR_EACH_VECTOR(n) {
            /* The low range is (-gamma2, gamma2], and for high part 0 it includes -gamma2. */
            const uint32x4_t part = read_fields(high + at / 8 * width, n, width);
            const int32x4_t lowest = SIGNED(vminq_u32(part, vdupq_n_u32(1)));
            const int32x4_t raised = vld1q_s32(low + at + 4 * n) + vld1q_s32(ct0 + at + 4 * n) + offset;
            const uint32x4_t outside = UNSIGNED((raised < lowest) | (raised > 2 * GAMMA2_OF(parts)));
            bits[n % 2] |= outside & (uint32x4_t){1, 2, 4, 8} << 4 * n;
        }
        hints[at / GROUP_FIELDS] = vaddvq_u32(bits[0] | bits[1]);
    }
}

void spicule_poly_make_hints_44(uint32_t hints[8], const poly low, const poly ct0,
                                const uint8_t *high, int32_t offset)
{
    make_hints(hints, low, ct0, high, offset, 44);
}

void spicule_poly_make_hints_16(uint32_t hints[8], const poly low, const poly ct0,
                                const uint8_t *high, int32_t offset)
{
    make_hints(hints, low, ct0, high, offset, 16);
}

bool spicule_poly_within(const poly a, uint32_t limit)
{
    uint32x4_t largest = {0};
    for (const int32_t *end = a + POLY_N; a != end; a += GROUP_FIELDS) {
        uint32x4_t magnitudes[GROUP_VECTORS];
        FOR_EACH_VECTOR(n)
            magnitudes[n] = UNSIGNED(vabsq_s32(vld1q_s32(a + 4 * n)));
        largest = vmaxq_u32(largest, largest_of(magnitudes));
    }
    return vmaxvq_u32(largest) <= limit;
}
