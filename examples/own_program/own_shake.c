/* SHAKE256 as FIPS 202 writes it, for a little-endian core. */
#include "own_shake.h"

#include <string.h>

enum { RATE = 136, ROUNDS = 24 };

static uint64_t rotate(uint64_t lane, unsigned bits)
{
    return lane << bits % 64 | lane >> (64 - bits % 64) % 64;
}

static void theta(uint64_t a[25])
{
    uint64_t parity[5] = {0};
    for (unsigned i = 0; i < 25; i++)
        parity[i % 5] ^= a[i];
    for (unsigned i = 0; i < 25; i++)
        a[i] ^= parity[(i + 4) % 5] ^ rotate(parity[(i + 1) % 5], 1);
}

static void rho_and_pi(uint64_t out[25], const uint64_t a[25])
{
    out[0] = a[0];
    for (unsigned t = 0, x = 1, y = 0; t < 24; t++) {
        const unsigned next_y = (2 * x + 3 * y) % 5;
        out[y + 5 * next_y] = rotate(a[x + 5 * y], (t + 1) * (t + 2) / 2);
        x = y;
        y = next_y;
    }
}

static void chi(uint64_t out[25], const uint64_t a[25])
{
    for (unsigned row = 0; row < 25; row += 5)
        for (unsigned x = 0; x < 5; x++)
            out[row + x] = a[row + x] ^ (~a[row + (x + 1) % 5] & a[row + (x + 2) % 5]);
}

/* Not inlined, so that --keccak-symbol finds its calls. */
__attribute__((noinline)) static void own_keccak_f1600(uint64_t state[25])
{
    uint8_t lfsr = 1;
    for (unsigned round = 0; round < ROUNDS; round++) {
        uint64_t moved[25];
        theta(state);
        rho_and_pi(moved, state);
        chi(state, moved);
        for (unsigned j = 0; j < 7; j++) {
            state[0] ^= (uint64_t)(lfsr & 1) << ((1u << j) - 1);
            lfsr = (uint8_t)(lfsr << 1 ^ (lfsr >> 7) * 0x71);
        }
    }
}

void own_shake256(uint8_t digest[32], const uint8_t *message, size_t len)
{
    uint64_t state[25] = {0};
    uint8_t *const bytes = (uint8_t *)state;
    for (size_t i = 0; i < len; i++) {
        bytes[i % RATE] ^= message[i];
        if (i % RATE == RATE - 1)
            own_keccak_f1600(state);
    }
    bytes[len % RATE] ^= 0x1f;
    bytes[RATE - 1] ^= 0x80;
    own_keccak_f1600(state);
    memcpy(digest, state, 32);
}
