/* A, s, y and c from the software samplers. slots.inc has the same functions, and says how to call them. */
#include "xof/sample.h"

#define CALLEE_STACK_BYTES STACK_BOUND(1024)

typedef struct {
    const uint8_t *rho;
    poly row[L];
} matrix_stream;

static void matrix_open(matrix_stream *a, const uint8_t rho[32])
{
    a->rho = rho;
}

static void matrix_row_times(poly out, matrix_stream *a, unsigned row, const int32_t *v,
                             poly_row_product *times)
{
    spicule_sample_uniforms(VECTOR(a->row), L, a->rho, matrix_nonce(row, 0));
    times(out, VECTOR(a->row), v);
}

typedef struct {
    matrix_stream a;
    const uint8_t *rho_prime;
} key_stream;

static void key_stream_open(key_stream *stream, const uint8_t rho[32], const uint8_t rho_prime[64])
{
    matrix_open(&stream->a, rho);
    stream->rho_prime = rho_prime;
}

static const int32_t *secret_acquire(key_stream *stream, unsigned index)
{
    int32_t *between_rows = stream->a.row[0];
    spicule_sample_small(between_rows, stream->rho_prime, (uint16_t)index, ETA);
    return between_rows;
}

static void secret_release(key_stream *stream, unsigned index)
{
    (void)stream, (void)index;
}

/* Signing cannot afford to expand A or y twice. Folding the rows of A frees the room for y. */
typedef struct {
    const uint8_t *rho_second;
    poly rows_then_y[K * (L - 1) + L];
} signing_stream;

static poly *folded_row(signing_stream *stream, unsigned row)
{
    return &stream->rows_then_y[row * (L - 1)];
}

static int32_t *mask_of(signing_stream *stream)
{
    return VECTOR(*folded_row(stream, K));
}

static void fold_row(poly folded[L - 1], const poly last)
{
    for (unsigned i = 0; i < POLY_N; i++) {
        uint32_t rest = (uint32_t)last[i];
        UNROLLED
        for (unsigned j = 0; j < 3; j++, rest >>= POLY_FOLD_BITS)
            folded[j][i] = (int32_t)((uint32_t)folded[j][i] << POLY_FOLD_BITS |
                                     (rest & ((1u << POLY_FOLD_BITS) - 1)));
    }
}

static void signing_stream_open(signing_stream *stream, const uint8_t rho[32],
                                const uint8_t rho_second[64])
{
    stream->rho_second = rho_second;
    for (unsigned row = 0; row < K; row++) {
        poly *polys = folded_row(stream, row); /* The last lies where the next row will. */
        spicule_sample_uniforms(VECTOR(*polys), L, rho, matrix_nonce(row, 0));
        fold_row(polys, polys[L - 1]);
    }
}

static void mask_expand(signing_stream *stream, uint16_t kappa)
{
    spicule_sample_masks(mask_of(stream), L, stream->rho_second, kappa, GAMMA1_BITS);
}

static const int32_t *mask_acquire(signing_stream *stream, unsigned first, unsigned count)
{
    (void)count;
    return mask_of(stream) + first * POLY_N;
}

static void mask_transform(poly out, signing_stream *stream, unsigned index)
{
    spicule_poly_ntt(out, mask_acquire(stream, index, 1));
}

static void mask_anticipate(signing_stream *stream)
{
    (void)stream;
}

static void signing_row_times(poly out, signing_stream *stream, unsigned row, const int32_t *y_hat)
{
    poly_folded_row_times(out, VECTOR(*folded_row(stream, row)), y_hat);
}

#if SPICULE_PRODUCTS == SPICULE_PRODUCTS_NTT

typedef struct {
    poly coefficients;
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_sample_challenge_poly(c->coefficients, c_tilde, C_TILDE_BYTES, TAU);
}

#else

/* c is the sum of x^terms[i], where x^256 = -1. */
typedef struct {
    uint16_t terms[TAU];
} challenge;

static void challenge_request(challenge *c, const uint8_t c_tilde[C_TILDE_BYTES])
{
    spicule_sample_challenge(c->terms, c_tilde, C_TILDE_BYTES, TAU);
}

#endif

static void challenge_acquire(challenge *c)
{
    (void)c;
}
