/* The commitment, and the challenge that is hashed from it.
 *
 * The specification's w lies modulo 2q, and its low bit is the parity p in row 0 and zero elsewhere.
 * The code keeps u = w >> 1, which lies modulo q. So A's columns are not doubled, and adding p q to
 * 2u becomes adding p (q - 1) / 2 to u. */
#define HIGH_PARTS HIGH_PARTS_OF(HIGH_BITS)

typedef struct {
    _Alignas(4) uint8_t w1[K][288]; /* with 8 bits a coefficient, the last 32 bytes are zeros */
    _Alignas(4) uint8_t parity[32];
    uint8_t mu[SPICULE_HAETAE_MU_BYTES]; /* only the first half is hashed */
} commitment;

static void commitment_open(commitment *committed)
{
    for (unsigned i = 0; i < K; i++)
        spicule_wipe(&committed->w1[i][32 * HIGH_BITS], 288 - 32 * HIGH_BITS);
}

#if TAU == 128

/* A bit string or its complement, whichever has the lower weight. */
static void sample_challenge(uint8_t c[32], spicule_hash *sponge)
{
    spicule_sponge_squeeze(sponge, c, 32);
    DECLASSIFY_BYTES(c, 32, "an attempt's challenge");
    unsigned weight = 0;
    for (unsigned i = 0; i < 32; i++) {
        static const uint8_t ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
        weight += ones[c[i] % 16] + ones[c[i] / 16];
    }
    if (weight + (c[0] & 1) > TAU)
        for (unsigned i = 0; i < 32; i++)
            c[i] = (uint8_t)~c[i];
}

#else

/* More would be needed with a probability below 2^-999, or by a sponge that is stuck. */
#define MOST_CHALLENGE_BLOCKS 16

/* TAU ones, placed by Fisher and Yates's shuffle. */
static void sample_challenge(uint8_t c[32], spicule_hash *sponge)
{
    _Alignas(4) uint8_t block[136];
    spicule_wipe(c, 32);
    unsigned i = POLY_N - TAU;
    for (unsigned blocks = 0; blocks < MOST_CHALLENGE_BLOCKS && i < POLY_N; blocks++) {
        spicule_sponge_squeeze(sponge, block, sizeof block);
        DECLASSIFY_BYTES(block, sizeof block, "an attempt's challenge");
        for (unsigned at = 0; at < sizeof block && i < POLY_N; at++) {
            const unsigned j = block[at];
            if (j > i)
                continue;
            /* Bit i is still clear, so of bits i and j exactly one changes. */
            const unsigned place = c[j / 8] >> j % 8 & 1 ? i : j;
            c[place / 8] |= (uint8_t)(1 << place % 8);
            i++;
        }
    }
}

#endif

/* Bit i of c is coefficient i of the challenge. */
static void hash_commitment(uint8_t c[32], spicule_hash *sponge, const commitment *committed)
{
    spicule_sponge_start(sponge, SPICULE_SHAKE256);
    spicule_sponge_absorb(sponge, (const uint8_t *)committed, sizeof *committed - 32);
    sample_challenge(c, sponge);
}
