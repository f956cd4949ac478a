/* A, s, y and c from an accelerator with 2 to L slots. slots.inc has the same functions, and says how
 * to call them. No slot is spare, so c is copied to RAM, and so is a row of A that does not fit. */
#include "xof/slots.h"

_Static_assert(SPICULE_SLOTS >= 2, "ML-DSA needs two slots");

#define CALLEE_STACK_BYTES STACK_BOUND(512 + SPILLED_BYTES)

/* The first columns of a row pass through the slots into RAM, unless all of them fit. */
#define ROW_FITS (SPICULE_SLOTS == L)

typedef struct {
    bool ahead; /* whether the slots are free to take a row before its turn */
#if !ROW_FITS
    poly row[L];
#endif
} matrix_stream;

static void request_row(unsigned row)
{
    spicule_slots_request_uniform(0, SPICULE_SLOTS, matrix_nonce(row, 0));
}

static const int32_t *acquire_row(matrix_stream *a, unsigned row)
{
#if ROW_FITS
    (void)a, (void)row;
    return spicule_slots_acquire(0, L);
#else
    unsigned slot = 0;
    for (unsigned j = 0; j < L; j++) {
        spicule_slots_copy(a->row[j], slot, 1);
        if (j + SPICULE_SLOTS < L)
            spicule_slots_request_uniform(slot, 1, matrix_nonce(row, j + SPICULE_SLOTS));
        slot = slot + 1 == SPICULE_SLOTS ? 0 : slot + 1;
    }
    return VECTOR(a->row);
#endif
}

static void matrix_open(matrix_stream *a, const uint8_t rho[32])
{
    a->ahead = true;
    spicule_slots_seed_uniform(rho);
    request_row(0);
}

static void matrix_row_times(poly out, matrix_stream *a, unsigned row, const int32_t *v,
                             poly_row_product *times)
{
    if (!a->ahead)
        request_row(row);
    times(out, slots_checked(acquire_row(a, row), L), v);
    if (a->ahead && row + 1 < K)
        request_row(row + 1);
}

typedef struct {
    matrix_stream a;
} key_stream;

static void key_stream_open(key_stream *stream, const uint8_t rho[32], const uint8_t rho_prime[64])
{
    stream->a.ahead = false;
    spicule_slots_seed_secret(rho_prime);
    spicule_slots_seed_uniform(rho);
}

static const int32_t *secret_acquire(key_stream *stream, unsigned index)
{
    (void)stream;
    spicule_slots_request_small(0, 1, (uint16_t)index, ETA);
    return spicule_slots_acquire(0, 1);
}

static void secret_release(key_stream *stream, unsigned index)
{
    (void)stream, (void)index;
}

typedef struct {
    matrix_stream a;
    uint16_t kappa;
} signing_stream;

static void signing_stream_open(signing_stream *stream, const uint8_t rho[32],
                                const uint8_t rho_second[64])
{
    stream->a.ahead = true;
    spicule_slots_seed_uniform(rho);
    spicule_slots_seed_secret(rho_second);
}

static void mask_expand(signing_stream *stream, uint16_t kappa)
{
    stream->kappa = kappa;
}

/* In: count <= 2. */
static const int32_t *mask_acquire(signing_stream *stream, unsigned first, unsigned count)
{
    spicule_slots_request_mask(0, count, (uint16_t)(stream->kappa + first), GAMMA1_BITS);
    return spicule_slots_acquire(0, count);
}

static void mask_transform(poly out, signing_stream *stream, unsigned index)
{
    spicule_poly_ntt(out, mask_acquire(stream, index, 1));
    if (index + 1 == L)
        request_row(0);
}

static void mask_anticipate(signing_stream *stream)
{
    (void)stream;
}

static void signing_row_times(poly out, signing_stream *stream, unsigned row, const int32_t *y_hat)
{
    matrix_row_times(out, &stream->a, row, y_hat, poly_row_times);
}

#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT

typedef struct {
    poly coefficients;
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_slots_request_challenge_poly(0, c_tilde, C_TILDE_BYTES, TAU);
    spicule_slots_copy(c->coefficients, 0, 1);
    checked_challenge(c->coefficients);
}

#else

typedef struct {
    uint16_t terms[TAU];
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_slots_request_challenge(0, c_tilde, C_TILDE_BYTES, TAU);
    copy_terms(c->terms, spicule_slots_acquire(0, 1));
}

#endif

static void challenge_acquire(challenge *c)
{
    (void)c;
}
