/* HAETAE's uniform and ternary samplers. */
#include <stdbool.h>

#include "common/compiler.h"
#include "common/declassify.h"
#include "xof/software/haetae_stream.h"
#include "xof/software/stream.h"

enum { Q = 64513, RUN = 8, DIGITS = 5, DIGITS_LIMIT = 243 };

/* Each candidate is stored, and the pointer moves on if it is kept. */
SPECIALIZED int32_t *take_uniform(int32_t *next, const uint8_t *in, unsigned count)
{
    const uint8_t *halves = __builtin_assume_aligned(in, 2);
    uint32_t candidates[RUN];
    UNROLLED for (unsigned i = 0; i < count; i++)
        candidates[i] = halves[2 * i] | (uint32_t)halves[2 * i + 1] << 8;
    UNROLLED for (unsigned i = 0; i < count; i++) {
        *next = (int32_t)candidates[i];
        next += (candidates[i] - Q) >> 31;
    }
    return next;
}

size_t spicule_parse_uniform16(int32_t out[N], size_t found, const uint8_t *in, size_t len)
{
    int32_t *next = out + found;
    const uint8_t *const end = in + len, *const runs_end = end - len % (2 * RUN);
    for (; in != runs_end; in += 2 * RUN)
        next = take_uniform(next, in, RUN);
    for (; in != end; in += 2)
        next = take_uniform(next, in, 1);
    return (size_t)(next - out);
}

/* As in sample.c, the bytes are parsed in place. */
void spicule_sample_uniform16(int32_t out[256], const uint8_t seed[32], uint16_t nonce)
{
    spicule_hash sponge;
    start_stream(&sponge, SPICULE_SHAKE128, seed, 32, nonce);
    size_t found = 0;
    do {
        const size_t len = 2 * (N - found);
        found = spicule_parse_uniform16(out, found, squeeze_into_end(&sponge, out, len), len);
    } while (found < N && !gave_up(out, N * sizeof *out));
}

/* The digits of a byte in base 3, with 2 read as -1. A divide would take secret-dependent time, so
 * the byte becomes a fraction of 243, and each tripling brings out a digit, the highest first. */
SPECIALIZED void take_digits(int32_t *out, uint32_t byte, unsigned count)
{
    enum { ONE = 1 << 30 };
    uint32_t fraction = byte * (ONE / DIGITS_LIMIT + 1);
    UNROLLED for (unsigned digit = DIGITS; digit-- > 0;) {
        fraction = fraction % ONE * 3;
        if (digit < count)
            out[digit] = ((int32_t)fraction >> 30) + (int32_t)(fraction >> 31);
    }
}

size_t spicule_parse_ternary(int32_t out[N], size_t found, const uint8_t *in, size_t len)
{
    int32_t *next = out + found, *const last = out + N - 1; /* the only coefficient of its byte */
    for (const uint8_t *end = in + len; in != end; in++) {
        bool keep = *in < DIGITS_LIMIT;
        DECLASSIFY(keep, "which candidates for s1 and s2 are discarded");
        if (!keep)
            continue;
        if (next == last) {
            take_digits(last, *in, 1);
            return N;
        }
        take_digits(next, *in, DIGITS);
        next += DIGITS;
    }
    return (size_t)(next - out);
}

void spicule_sample_ternary(int32_t out[256], const uint8_t seed[64], uint16_t nonce)
{
    spicule_hash sponge;
    start_stream(&sponge, SPICULE_SHAKE256, seed, 64, nonce);
    for (size_t found = 0; found < N && !gave_up(out, N * sizeof *out);) {
        _Alignas(uint32_t) uint8_t bytes[TERNARY_BYTES];
        spicule_sponge_squeeze(&sponge, bytes, sizeof bytes);
        found = spicule_parse_ternary(out, found, bytes, sizeof bytes);
    }
}
