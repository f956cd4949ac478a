/* A, s, y and c from the accelerator. They take no RAM, and each is requested as soon as its slot is
 * free, so that it is ready when the scheme asks. ram.inc has the same functions.
 *
 * Slots 0 to L - 1 hold in turn a vector (s1 or y) and the rows of A. The next holds s2, c, or an
 * end of y. */
#include "xof/slots.h"

#define SIDE_SLOT L

/* A bound on the stack that the scheme's callees take; the tests hold it. */
#define CALLEE_STACK_BYTES STACK_BOUND(512 + SPILLED_BYTES)

/* A, row by row and once. */
typedef struct {
    uint8_t unused;
} matrix_stream;

static void matrix_open(matrix_stream *a, const uint8_t rho[32])
{
    (void)a;
    spicule_slots_seed_uniform(rho);
    spicule_slots_request_uniform(0, L, matrix_nonce(0, 0));
}

static void request_next_row(unsigned row)
{
    if (row + 1 < K)
        spicule_slots_request_uniform(0, L, matrix_nonce(row + 1, 0));
}

/* Rows are taken in order. */
static void matrix_row_times(poly out, matrix_stream *a, unsigned row, const int32_t *v,
                             poly_row_product *times)
{
    (void)a;
    times(out, slots_acquire_public(0, L), v);
    request_next_row(row);
}

/* s1, then each row of A followed by its s2. One polynomial is held at a time. */
typedef struct {
    matrix_stream a;
} key_stream;

static void key_stream_open(key_stream *stream, const uint8_t rho[32], const uint8_t rho_prime[64])
{
    (void)stream;
    spicule_slots_seed_secret(rho_prime);
    spicule_slots_request_small(0, L + 1, 0, ETA);
    spicule_slots_seed_uniform(rho);
}

/* Polynomial `index` of s1 followed by s2. */
static const int32_t *secret_acquire(key_stream *stream, unsigned index)
{
    (void)stream;
    return spicule_slots_acquire(index < L ? index : SIDE_SLOT, 1);
}

static void secret_release(key_stream *stream, unsigned index)
{
    (void)stream;
    if (index < L)
        spicule_slots_request_uniform(index, 1, matrix_nonce(0, index));
    else if (index + 1 < L + K)
        spicule_slots_request_small(SIDE_SLOT, 1, (uint16_t)(index + 1), ETA);
}

/* For each attempt: y, the rows of A, and y again, which is cheaper to expand twice than to keep.
 * The first time, y begins and ends in the side slot. So its start is ready before the attempt, and
 * the first row of A before its end has been transformed. */
typedef struct {
    uint16_t kappa;
} signing_stream;

#define CHALLENGE_LEAVES_SLOT (SPICULE_PRODUCTS != SPICULE_PRODUCTS_NTT)

static void signing_stream_open(signing_stream *stream, const uint8_t rho[32],
                                const uint8_t rho_second[64])
{
    (void)stream;
    spicule_slots_seed_secret(rho_second);
    if (CHALLENGE_LEAVES_SLOT)
        spicule_slots_request_mask(SIDE_SLOT, 1, 0, GAMMA1_BITS);
    spicule_slots_seed_uniform(rho);
}

static void mask_expand(signing_stream *stream, uint16_t kappa)
{
    stream->kappa = kappa;
    if (!CHALLENGE_LEAVES_SLOT)
        spicule_slots_request_mask(SIDE_SLOT, 1, kappa, GAMMA1_BITS);
    spicule_slots_request_mask(0, L - 2, (uint16_t)(kappa + 1), GAMMA1_BITS);
    spicule_slots_request_uniform(L - 2, 2, matrix_nonce(0, L - 2));
}

/* Polynomial `index` of y, once each and in order. */
static void mask_transform(poly out, signing_stream *stream, unsigned index)
{
    const unsigned slot = index == 0 || index == L - 1 ? SIDE_SLOT : index - 1;
    spicule_poly_ntt(out, spicule_slots_acquire(slot, 1));
    if (index == 0)
        spicule_slots_request_mask(SIDE_SLOT, 1, (uint16_t)(stream->kappa + L - 1), GAMMA1_BITS);
    else if (slot != SIDE_SLOT)
        spicule_slots_request_uniform(slot, 1, matrix_nonce(0, slot));
}

/* y passes through the same slots, so is_masked() finds one that is stuck. */
static void signing_row_times(poly out, signing_stream *stream, unsigned row, const int32_t *y_hat)
{
    poly_row_times(out, spicule_slots_acquire(0, L), y_hat);
    request_next_row(row);
    if (row + 1 == K)
        spicule_slots_request_mask(0, L, stream->kappa, GAMMA1_BITS);
}

/* After the last row of A. */
static const int32_t *mask_acquire(signing_stream *stream, unsigned first, unsigned count)
{
    (void)stream;
    return spicule_slots_acquire(first, count);
}

/* After challenge_acquire(). The attempt may be rejected, and then the next one follows. */
static void mask_anticipate(signing_stream *stream)
{
    if (CHALLENGE_LEAVES_SLOT)
        spicule_slots_request_mask(SIDE_SLOT, 1, (uint16_t)(stream->kappa + L), GAMMA1_BITS);
}

/* `c` is ready after challenge_acquire(), in the form that the products take. */
#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT

/* It stays in its slot until the next is requested. */
typedef struct {
    const int32_t *coefficients;
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    (void)c;
    spicule_slots_request_challenge_poly(SIDE_SLOT, c_tilde, C_TILDE_BYTES, TAU);
}

static void challenge_acquire(challenge *c)
{
    c->coefficients = checked_challenge(spicule_slots_acquire(SIDE_SLOT, 1));
}

#else

/* c is the sum of x^terms[i], where x^256 = -1. */
typedef struct {
    uint16_t terms[TAU];
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    (void)c;
    spicule_slots_request_challenge(SIDE_SLOT, c_tilde, C_TILDE_BYTES, TAU);
}

static void challenge_acquire(challenge *c)
{
    copy_terms(c->terms, spicule_slots_acquire(SIDE_SLOT, 1));
}

#endif
