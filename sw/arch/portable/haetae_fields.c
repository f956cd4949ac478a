/* Eight fields fill whole bytes, so each group's shifts are constants. */
#include "arch/bits.h"
#include "arch/haetae_steps.h"

#define FOR_EACH_IN_GROUP(i) UNROLLED for (unsigned i = 0; i < 8; i++)

void spicule_haetae_take_parity(uint8_t parity[32], const poly a)
{
    for (unsigned byte = 0; byte < 32; byte++, a += 8) {
        uint32_t bits = 0;
        FOR_EACH_IN_GROUP(i)
            bits = bits >> 1 | (uint32_t)a[i] << 31;
        parity[byte] = (uint8_t)(bits >> 24);
    }
}

void spicule_haetae_add_parity(poly u, const uint8_t parity[32])
{
    for (unsigned byte = 0; byte < 32; byte++, u += 8) {
        const int32_t bits = parity[byte];
        FOR_EACH_IN_GROUP(i)
            u[i] += (bits >> i & 1) * ((HAETAE_Q - 1) / 2);
    }
}

SPECIALIZED void commit(uint8_t *restrict w1, int32_t *restrict u, const int32_t *restrict y2,
                        unsigned bits)
{
    for (const int32_t *end = u + POLY_N; u != end; u += 8, y2 += 8, w1 += bits) {
        bit_writer group = {.next = w1};
        FOR_EACH_IN_GROUP(i) {
            const int32_t sum = canonical(u[i] + rounded(y2[i], FRACTION_BITS));
            u[i] = sum;
            write_bits(&group, (uint32_t)high_part(sum, bits), bits);
        }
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

SPECIALIZED uint32_t use_hints(uint8_t *w1, const int32_t *u, const int8_t *hints, unsigned bits)
{
    const int32_t parts = HIGH_PARTS_OF(bits);
    uint32_t norm = 0; /* under 256 * 2178^2 < 2^31 */
    for (const int32_t *end = u + POLY_N; u != end; u += 8, hints += 8, w1 += bits) {
        bit_writer group = {.next = w1};
        FOR_EACH_IN_GROUP(i) {
            const int32_t x = canonical(u[i]);
            int32_t high = rounded(x, STEP_BITS_OF(bits)) + hints[i];
            int32_t z2 = high * (1 << STEP_BITS_OF(bits)) - x;
            /* All the parts make q - 1. */
            if (__builtin_expect((uint32_t)high >= (uint32_t)parts, 0)) {
                z2 += high < 0 ? -1 : 1;
                high += high < 0 ? parts : -parts;
            }
            write_bits(&group, (uint32_t)high, bits);
            norm += (uint32_t)(z2 * z2);
        }
    }
    return norm;
}

uint32_t spicule_haetae_use_hints_8(uint8_t w1[256], poly u, const int8_t hints[256])
{
    return use_hints(w1, u, hints, 8);
}

uint32_t spicule_haetae_use_hints_9(uint8_t w1[288], poly u, const int8_t hints[256])
{
    return use_hints(w1, u, hints, 9);
}

SPECIALIZED void column(poly out, const uint8_t *in, const int32_t *offset, unsigned bits)
{
    for (unsigned first = 0; first < POLY_N; first += 8, in += bits) {
        bit_reader group = {.next = in};
        FOR_EACH_IN_GROUP(i) {
            const int32_t b = (int32_t)read_bits(&group, bits);
            out[first + i] = bits == 15 ? offset[first + i] - 2 * b : (b + (b & 1) * HAETAE_Q) >> 1;
        }
    }
}

void spicule_haetae_column_15(poly out, const uint8_t b[480], const poly offset)
{
    column(out, b, offset, 15);
}

void spicule_haetae_column_16(poly out, const uint8_t b[512])
{
    column(out, b, out, 16);
}

/* A field is above 2 eta if its top bit and any other are set. */
SPECIALIZED bool add_secret(poly s, const uint8_t *in, int32_t weight, unsigned bits)
{
    const uint32_t mask = (1u << bits) - 1, lowest_bits = ((1u << 8 * bits) - 1) / mask;
    uint32_t above = 0;
    for (const int32_t *end = s + POLY_N; s != end; s += 8, in += bits) {
        uint32_t group = 0;
        UNROLLED for (unsigned byte = 0; byte < bits; byte++)
            group |= (uint32_t)in[byte] << 8 * byte;
        above |= group >> (bits - 1) & (group | group >> (bits - 2));
        FOR_EACH_IN_GROUP(i)
            s[i] += weight * (int32_t)(bits - 1 - (group >> bits * i & mask));
    }
    return ((above & lowest_bits) - 1) >> 31;
}

bool spicule_haetae_add_secret_2(poly s, const uint8_t in[64], int32_t weight)
{
    return add_secret(s, in, weight, 2);
}

bool spicule_haetae_add_secret_3(poly s, const uint8_t in[96], int32_t weight)
{
    return add_secret(s, in, weight, 3);
}
