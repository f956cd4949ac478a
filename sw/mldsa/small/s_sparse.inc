/* c s as a sparse product, and the transform of c. s_ntt.inc has the same functions. */
#include "arch/single.h"

#define single_decode_s PASTE(spicule_single_decode_, ETA_BITS)
#define single_times_s PASTE(spicule_single_product_, ETA)

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are read as bytes");

typedef union {
    struct {
        union {
            uint32_t table[SINGLE_TABLE_WORDS];
            ball_room ball;
        };
        single_lanes cs[SINGLE_GROUPS(ETA)];
        uint16_t terms[TAU], negatives;
    };
    struct {
        poly work; /* y, z or c t0 */
        union {
            sampler_room room;
            packed_poly c_hat; /* takes the place of the terms */
        };
    };
} product_memory;

_Static_assert(sizeof(poly) + sizeof(sampler_room) <= 4 * SINGLE_TABLE_WORDS, "y leaves c s alone");

static bool secret_in_range(product_memory *m, const uint8_t s[32 * ETA_BITS])
{
    return single_decode_s(m->table, s);
}

SPECIALIZED void products_begin(product_memory *m, const uint8_t c_tilde[C_TILDE_BYTES])
{
    terms_sample(m->terms, &m->ball, c_tilde);
    m->negatives = (uint16_t)spicule_single_sort(m->terms, TAU);
}

static void challenge_transform(product_memory *m)
{
    terms_to_poly(m->work, m->terms, 1);
    spicule_poly_ntt_small(m->work, m->work);
    spicule_packed_store(m->c_hat, m->work);
}

/* Changes `work`, and leaves the product apart from it and from `room`. */
static void challenge_times(product_memory *m, const uint8_t s[32 * ETA_BITS])
{
    single_decode_s(m->table, s);
    single_times_s(m->cs, m->table, m->terms, m->negatives, TAU);
}

/* Coefficient k of a block of the product, plus beta. */
SPECIALIZED uint32_t raised_product(const product_memory *m, unsigned block, unsigned k)
{
    const uint8_t *lane = (const uint8_t *)m->cs + block % 8 * 32 + block / 8;
    return lane[4 * k] + (SINGLE_GROUPS(ETA) == 2 ? lane[sizeof(single_lanes) + 4 * k] : 0u);
}
