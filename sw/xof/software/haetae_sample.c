/* HAETAE's uniform and ternary samplers. */
#include <stdbool.h>

#include "common/compiler.h"
#include "common/declassify.h"
#include "xof/sample.h"
#include "xof/software/stream.h"

enum { N = 256, Q = 64513, DIGITS = 5, DIGITS_LIMIT = 243 };

/* As in sample.c, the bytes are parsed in place. */
void spicule_sample_uniform16(int32_t out[256], const uint8_t seed[32], uint16_t nonce)
{
    spicule_hash sponge;
    start_stream(&sponge, SPICULE_SHAKE128, seed, 32, nonce);
    int32_t *next = out, *const end = out + N;
    do {
        const uint8_t *in = squeeze_into_end(&sponge, out, 2 * (size_t)(end - next));
        for (; in != (const uint8_t *)end; in += 2) {
            const int32_t candidate = in[0] | in[1] << 8;
            if (candidate < Q)
                *next++ = candidate;
        }
    } while (next != end && !gave_up(out, N * sizeof *out));
}

/* Takes off the lowest digit in base 3, and reads 2 as -1. Multiplies by a reciprocal, because a
 * divide takes secret-dependent time.  In: *digits < 256. */
SPECIALIZED int32_t next_digit(int32_t *digits)
{
    const int32_t rest = *digits * 171 >> 9, digit = *digits - 3 * rest;
    *digits = rest;
    return (digit & 1) - (digit >> 1);
}

void spicule_sample_ternary(int32_t out[256], const uint8_t seed[64], uint16_t nonce)
{
    spicule_hash sponge;
    start_stream(&sponge, SPICULE_SHAKE256, seed, 64, nonce);
    int32_t *const last = out + N - 1; /* the only coefficient of its byte */
    for (int32_t *next = out; !gave_up(out, N * sizeof *out);) {
        _Alignas(uint32_t) uint8_t bytes[64];
        spicule_sponge_squeeze(&sponge, bytes, sizeof bytes);
        for (size_t i = 0; i < sizeof bytes; i++) {
            int32_t digits = bytes[i];
            bool keep = digits < DIGITS_LIMIT;
            DECLASSIFY(keep, "which candidates for s1 and s2 are discarded");
            if (!keep)
                continue;
            if (next == last) {
                *last = next_digit(&digits);
                return;
            }
            UNROLLED for (unsigned digit = 0; digit < DIGITS; digit++)
                *next++ = next_digit(&digits);
        }
    }
}
