/* A, s, y and c from the accelerator, through two slots. from_sponge.inc has the same functions. */
#include "xof/slots.h"

_Static_assert(SPICULE_SLOTS >= 2, "ML-DSA needs two slots");

/* A bound on the stack that the scheme's callees take; the tests hold it. */
#define CALLEE_STACK_BYTES STACK_BOUND(512)

#if TESTED_FRAMES && !SPICULE_DMA
#define KEYGEN_CALLEE_BYTES 264
#endif

/* What a sampler works in. Its seed stays in the accelerator. */
typedef struct {
    uint8_t unused;
} matrix_source, sampler_room;

static void matrix_seed(const uint8_t rho[32])
{
    spicule_slots_seed_uniform(rho);
}

static void secret_seed(const uint8_t seed[64])
{
    spicule_slots_seed_secret(seed);
}

/* The entries of a column take turns in the slots. Turn 0 leaves slot 0 to the vector. */
static unsigned slot_of(unsigned turn)
{
    return (turn + 1) % 2;
}

static void entry_request(unsigned turn, unsigned row, unsigned column)
{
    spicule_slots_request_uniform(slot_of(turn), 1, matrix_nonce(row, column));
}

SPECIALIZED void entry_times(packed_poly sum, matrix_source *a, unsigned turn, const uint8_t rho[32],
                             uint16_t nonce, const poly v, packed_product *add)
{
    (void)a, (void)rho, (void)nonce;
    add(sum, slots_acquire_public(slot_of(turn), 1), v, POLY_N);
}

/* Adds the product with the entry of turn 0, for a `v` that has no other use and may be spoilt. */
static void last_entry_times(packed_poly sum, const uint8_t rho[32], uint16_t nonce, poly v)
{
    entry_times(sum, NULL, 0, rho, nonce, v, spicule_packed_accumulate);
}

/* Each of the next three gives its polynomial in `out`, or else in a slot until the next request. */
static const int32_t *secret_sample(poly out, sampler_room *room, const uint8_t *seed, unsigned index)
{
    (void)out, (void)room, (void)seed;
    spicule_slots_request_small(0, 1, (uint16_t)index, ETA);
    return spicule_slots_acquire(0, 1);
}

static void mask_request(uint16_t nonce)
{
    spicule_slots_request_mask(0, 1, nonce, GAMMA1_BITS);
}

static const int32_t *mask_sample(poly out, sampler_room *room, const uint8_t *seed, uint16_t nonce)
{
    (void)out, (void)room, (void)seed, (void)nonce;
    return spicule_slots_acquire(0, 1);
}

static inline const int32_t *challenge_sample(poly out, const uint8_t c_tilde[C_TILDE_BYTES])
{
    (void)out;
    spicule_slots_request_challenge_poly(0, c_tilde, C_TILDE_BYTES, TAU);
    return checked_challenge(spicule_slots_acquire(0, 1));
}

typedef sampler_room ball_room;

static void terms_sample(uint16_t terms[TAU], ball_room *room, const uint8_t c_tilde[C_TILDE_BYTES])
{
    (void)room;
    spicule_slots_request_challenge(0, c_tilde, C_TILDE_BYTES, TAU);
    copy_terms(terms, spicule_slots_acquire(0, 1));
}
