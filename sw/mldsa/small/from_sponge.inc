/* A, s, y and c from the software samplers. from_slots.inc has the same functions, and says how to call
 * them. Each sponge lies in the scheme's memory, where it shares room with what is idle meanwhile. */
#include "xof/sample.h"
#include "xof/software/stream.h"

#define CALLEE_STACK_BYTES STACK_BOUND(1024)

#if TESTED_FRAMES && SPICULE_PRODUCTS == SPICULE_PRODUCTS_SPARSE
#define SIGNING_CALLEE_BYTES 512
#endif

enum { ENTRY_PIECE = 8 }; /* coefficients, which three lanes give */

typedef struct {
    spicule_hash sponge;
    int32_t piece[ENTRY_PIECE];
} matrix_source;

typedef spicule_hash sampler_room;

static void matrix_seed(const uint8_t rho[32])
{
    (void)rho;
}

static void secret_seed(const uint8_t seed[64])
{
    (void)seed;
}

static void entry_request(unsigned turn, unsigned row, unsigned column)
{
    (void)turn, (void)row, (void)column;
}

SPECIALIZED void entry_times(packed_poly sum, matrix_source *a, unsigned turn, const uint8_t rho[32],
                             uint16_t nonce, const poly v, packed_product *add)
{
    (void)turn;
    start_stream(&a->sponge, SPICULE_SHAKE128, rho, 32, nonce);
    for (unsigned i = 0; i < POLY_N; i += ENTRY_PIECE, sum += PACKED_WORDS(ENTRY_PIECE)) {
        draw_uniform(a->piece, ENTRY_PIECE, &a->sponge);
        add(sum, a->piece, v + i, ENTRY_PIECE);
    }
}

/* Packing v in place leaves room for the sampler behind it. */
SPECIALIZED void last_entry_times(packed_poly sum, const uint8_t rho[32], uint16_t nonce, poly v)
{
    union {
        poly unpacked;
        struct {
            packed_poly v;
            matrix_source a;
        };
    } *const m = (void *)v;
    _Static_assert(sizeof *m == sizeof(poly), "the sampler fits");
    spicule_packed_store(m->v, v);
    start_stream(&m->a.sponge, SPICULE_SHAKE128, rho, 32, nonce);
    for (unsigned word = 0; word < PACKED_WORDS(POLY_N); word += PACKED_WORDS(ENTRY_PIECE)) {
        int32_t factors[ENTRY_PIECE];
        draw_uniform(m->a.piece, ENTRY_PIECE, &m->a.sponge);
        spicule_packed_load(factors, m->v + word, ENTRY_PIECE);
        spicule_packed_accumulate(sum + word, m->a.piece, factors, ENTRY_PIECE);
    }
}

static const int32_t *secret_sample(poly out, sampler_room *room, const uint8_t *seed, unsigned index)
{
    spicule_sample_small_in(room, out, seed, (uint16_t)index, ETA);
    return out;
}

static void mask_request(uint16_t nonce)
{
    (void)nonce;
}

SPECIALIZED const int32_t *mask_sample(poly out, sampler_room *room, const uint8_t *seed,
                                       uint16_t nonce)
{
    draw_mask(out, room, seed, nonce, GAMMA1_BITS);
    return out;
}

static inline const int32_t *challenge_sample(poly out, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_sample_challenge_poly(out, c_tilde, C_TILDE_BYTES, TAU);
    return out;
}

SPECIALIZED void terms_sample(uint16_t terms[TAU], ball_room *room,
                              const uint8_t c_tilde[C_TILDE_BYTES])
{
    if (draw_ball(terms, room, c_tilde, C_TILDE_BYTES, TAU))
        spicule_candidates_ball(terms, room->signs, TAU);
}
