/* Fields of a little-endian byte string, four to a vector. No byte outside the string is touched. */
#ifndef SPICULE_ARCH_A64_FIELDS_H
#define SPICULE_ARCH_A64_FIELDS_H

#include <arm_neon.h>

#include "arch/poly.h"
#include "common/compiler.h"

/* A group has 32 fields, so it fills whole bytes and its shifts are constants. */
#define GROUP_VECTORS 8
#define GROUP_FIELDS (4 * GROUP_VECTORS)
#define GROUP_BYTES(bits) (GROUP_FIELDS / 8 * (bits))

#define FOR_EACH_VECTOR(n) UNROLLED for (unsigned n = 0; n < GROUP_VECTORS; n++)

#define AS_BYTES(...) ((uint8x16_t)(__VA_ARGS__))
#define SIGNED(vector) ((int32x4_t)(vector))
#define UNSIGNED(vector) ((uint32x4_t)(vector))

/* As a tree, so that no step waits for the one before. */
SPECIALIZED uint32x4_t largest_of(const uint32x4_t x[GROUP_VECTORS])
{
    return vmaxq_u32(vmaxq_u32(vmaxq_u32(x[0], x[1]), vmaxq_u32(x[2], x[3])),
                     vmaxq_u32(vmaxq_u32(x[4], x[5]), vmaxq_u32(x[6], x[7])));
}

/* x modulo q, in [0, q).  In: |x| < q. */
SPECIALIZED uint32x4_t canonical_lanes(int32x4_t x)
{
    return vminq_u32(UNSIGNED(x), UNSIGNED(x + POLY_Q));
}

/* Vector n of a group.  In: 2 <= bits <= 24. */
SPECIALIZED uint32x4_t read_fields(const uint8_t *group, unsigned n, unsigned bits)
{
    const unsigned window_bytes = bits < 4 ? 8 : 16, last_window = GROUP_BYTES(bits) - window_bytes;
    const unsigned first_byte = 4 * n * bits / 8;
    const unsigned at = first_byte < last_window ? first_byte : last_window;
    const uint8x16_t window =
        bits < 4 ? vcombine_u8(vld1_u8(group + at), vdup_n_u8(0)) : vld1q_u8(group + at);
    const uint32x4_t starts = ((uint32x4_t){0, 1, 2, 3} + 4 * n) * bits - 8 * at;
    const uint32x4_t places = starts / 8 * 0x01010101 + 0x03020100;
    return UNSIGNED(vqtbl1q_u8(window, AS_BYTES(places))) >> starts % 8 & ((1u << bits) - 1);
}

/* Writes four fields of 17 to 32 bits, an even number. */
SPECIALIZED void write_four(uint8_t *out, uint32x4_t fields, unsigned bits)
{
    const uint8x16_t places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint8x16_t bytes = AS_BYTES(fields);
    if (bits < 32) {
        /* Each half then holds two fields, and the second starts within its byte. */
        const uint64x2_t halves = (uint64x2_t)fields;
        const uint64x2_t pairs = (halves & UINT32_MAX) | halves >> 32 << bits;
        const uint8x16_t shifted = AS_BYTES(pairs << (uint64x2_t){0, 2 * bits % 8});
        const uint8_t second = (uint8_t)(2 * bits / 8);
        const uint8x16_t from_second = (places + (uint8_t)(8 - second)) | AS_BYTES(places < second);
        bytes = vcombine_u8(vget_low_u8(shifted), vdup_n_u8(0)) | vqtbl1q_u8(shifted, from_second);
    }
    const uint8_t tail = (uint8_t)(bits / 2 - 8);
    vst1_u8(out, vget_low_u8(bytes));
    vst1_u8(out + tail, vqtbl1_u8(bytes, vget_low_u8(places + tail)));
}

/* Writes a group, and leaves `fields` changed.  In: each is below 2^bits. */
SPECIALIZED void write_fields(uint8_t *group, uint32x4_t fields[GROUP_VECTORS], unsigned bits)
{
    const unsigned joins = bits > 16 ? 0 : bits > 8 ? 1 : bits > 4 ? 2 : 3;
    UNROLLED
    for (unsigned join = 0; join < joins; join++) {
        UNROLLED
        for (unsigned n = 0; n < GROUP_VECTORS / 2u >> join; n++) {
            const uint32x4_t left = fields[2 * n], right = fields[2 * n + 1];
            fields[n] = vuzp1q_u32(left, right) | vuzp2q_u32(left, right) << (bits << join);
        }
    }
    UNROLLED
    for (unsigned n = 0; n < (unsigned)GROUP_VECTORS >> joins; n++)
        write_four(group + n * (bits << joins) / 2, fields[n], bits << joins);
}

#endif
