/* A, a and s from the software samplers. slots.inc has the same functions, and
 * says how to call them. */
#include "xof/sample.h"

#define CALLEE_STACK_BYTES STACK_BOUND(1024)
#define ROW_STACK_BYTES (M * sizeof(poly) + 384)
#define SIGNING_STACK_BYTES                                                                        \
    STACK_BOUND(ROW_STACK_BYTES > SPICULE_GAUSSIAN_STACK_BYTES + 128                               \
                    ? ROW_STACK_BYTES                                                              \
                    : SPICULE_GAUSSIAN_STACK_BYTES + 128)

static void expand_row(poly out[M], const uint8_t rho[32], unsigned row)
{
    spicule_sample_uniforms16((int32_t *)out, M, rho, matrix_nonce(row));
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

static inline void matrix_keep(kept_matrix *a, const uint8_t rho[32])
{
    for (unsigned row = 0; row < K; row++)
        expand_row(a->rows[row], rho, row);
}

static inline void kept_rewind(kept_matrix *a)
{
    (void)a;
}

static inline void kept_row_times(poly out, kept_matrix *a, unsigned row, const int32_t *v,
                                  poly_row_product *times)
{
    times(out, VECTOR(a->rows[row]), v);
}

/* Half the size. A row is widened on the stack, which the Gaussian sampler needs at other times. */
typedef struct {
    uint32_t pairs[K][M * POLY_N / 2];
} signing_matrix;

static void signing_keep(signing_matrix *a, poly room[M], const uint8_t rho[32])
{
    const int32_t *wide = (const int32_t *)room;
    for (unsigned row = 0; row < K; row++) {
        expand_row(room, rho, row);
        for (unsigned i = 0; i < M * POLY_N / 2; i++)
            a->pairs[row][i] = (uint32_t)wide[2 * i] | (uint32_t)wide[2 * i + 1] << 16;
    }
}

static void signing_rewind(signing_matrix *a)
{
    (void)a;
}

OWN_FRAME void signing_row_times(poly out, signing_matrix *a, unsigned row, const int32_t *v)
{
    int32_t wide[M * POLY_N];
#pragma GCC unroll 4
    for (unsigned i = 0; i < M * POLY_N / 2; i++) {
        wide[2 * i] = a->pairs[row][i] & 0xffff;
        wide[2 * i + 1] = (int32_t)(a->pairs[row][i] >> 16);
    }
    poly_extended_row_times(out, wide, v);
}

static const int32_t *offset_acquire(poly room, const uint8_t rho[32], unsigned row)
{
    spicule_sample_uniform16(room, rho, offset_nonce(row));
    return room;
}

typedef struct {
    const uint8_t *sigma;
    ternary_run run;
    poly s;
} secret_stream;

static void secrets_seek(secret_stream *stream, uint16_t nonce)
{
    stream->run.nonce = nonce;
    stream->run.waiting = 0;
}

static void secrets_open(secret_stream *stream, const uint8_t sigma[64])
{
    stream->sigma = sigma;
    secrets_seek(stream, 0);
}

static const int32_t *secrets_next(secret_stream *stream)
{
    spicule_sample_next_ternary(stream->s, &stream->run, stream->sigma);
    return stream->s;
}
