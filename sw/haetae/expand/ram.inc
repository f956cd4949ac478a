/* A, a and s from the software samplers. slots.inc has the same functions, and says how to call them. */
#include "xof/sample.h"

#define CALLEE_STACK_BYTES STACK_BOUND(1536)

static void expand_row(poly out[M], const uint8_t rho[32], unsigned row)
{
    for (unsigned j = 0; j < M; j++)
        spicule_sample_uniform16(out[j], rho, (uint16_t)(matrix_nonce(row) + j));
}

typedef struct {
    const uint8_t *rho;
    poly row[M];
} matrix_stream;

static void matrix_open(matrix_stream *a, const uint8_t rho[32])
{
    a->rho = rho;
}

static void matrix_row_times(poly out, matrix_stream *a, unsigned row, const int32_t *v,
                             poly_row_product *times)
{
    expand_row(a->row, a->rho, row);
    times(out, VECTOR(a->row), v);
}

typedef struct {
    poly rows[K][M];
} kept_matrix;

static void matrix_keep(kept_matrix *a, const uint8_t rho[32])
{
    for (unsigned row = 0; row < K; row++)
        expand_row(a->rows[row], rho, row);
}

static void kept_rewind(kept_matrix *a)
{
    (void)a;
}

static void kept_row_times(poly out, kept_matrix *a, unsigned row, const int32_t *v,
                           poly_row_product *times)
{
    times(out, VECTOR(a->rows[row]), v);
}

static const int32_t *offset_acquire(poly room, const uint8_t rho[32], unsigned row)
{
    spicule_sample_uniform16(room, rho, offset_nonce(row));
    return room;
}

typedef struct {
    const uint8_t *sigma;
    uint16_t nonce;
    poly s;
} secret_stream;

static void secrets_seek(secret_stream *stream, uint16_t nonce)
{
    stream->nonce = nonce;
}

static void secrets_open(secret_stream *stream, const uint8_t sigma[64])
{
    stream->sigma = sigma;
    secrets_seek(stream, 0);
}

static const int32_t *secrets_next(secret_stream *stream)
{
    spicule_sample_ternary(stream->s, stream->sigma, stream->nonce++);
    return stream->s;
}
