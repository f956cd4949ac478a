/* A, a and s from the accelerator, each requested as soon as its slot is free. ram.inc has the same
 * functions. Slots 0 to M - 1 hold a row of A. The next two hold a, or the secrets in turn. */
#include "xof/slots.h"

#define SIDE_SLOT M

/* A bound on the stack that the scheme's callees take; the tests hold it. */
#define CALLEE_STACK_BYTES STACK_BOUND(640)
#define SIGNING_STACK_BYTES CALLEE_STACK_BYTES

/* A for one pass over its rows. */
typedef struct {
    uint8_t unused;
} matrix_stream;

/* A for many passes. The accelerator expands it again each time. */
typedef matrix_stream kept_matrix;

static void matrix_keep(kept_matrix *a, const uint8_t rho[32])
{
    (void)a;
    spicule_slots_seed_uniform(rho);
}

static void kept_rewind(kept_matrix *a)
{
    (void)a;
    spicule_slots_request_uniform16(0, M, matrix_nonce(0));
}

/* Rows are taken in order. */
static void kept_row_times(poly out, kept_matrix *a, unsigned row, const int32_t *v,
                           poly_row_product *times)
{
    (void)a;
    times(out, slots_acquire_public(0, M), v);
    if (row + 1 < K)
        spicule_slots_request_uniform16(0, M, matrix_nonce(row + 1));
}

static void matrix_open(matrix_stream *a, const uint8_t rho[32])
{
    matrix_keep(a, rho);
    kept_rewind(a);
}

#define matrix_row_times kept_row_times

/* A for signing's attempts. `room` may be spoilt. */
typedef kept_matrix signing_matrix;

static void signing_keep(signing_matrix *a, poly room[M], const uint8_t rho[32])
{
    (void)room;
    matrix_keep(a, rho);
}

#define signing_rewind kept_rewind

static void signing_row_times(poly out, signing_matrix *a, unsigned row, const int32_t *v)
{
    kept_row_times(out, a, row, v, poly_extended_row_times);
}

/* After matrix_keep() or matrix_open(). Rows are taken in order, each until the next is acquired.
 * `room` may be where the result lies. */
static const int32_t *offset_acquire(poly room, const uint8_t rho[32], unsigned row)
{
    (void)room, (void)rho;
    if (row == 0)
        spicule_slots_request_uniform16(SIDE_SLOT, 1, offset_nonce(0));
    const int32_t *offset = slots_acquire_public(SIDE_SLOT + row % 2, 1);
    if (row + 1 < K)
        spicule_slots_request_uniform16(SIDE_SLOT + (row + 1) % 2, 1, offset_nonce(row + 1));
    return offset;
}

/* The ternary polynomials of consecutive nonces. Each lasts until the next is taken. */
typedef struct {
    uint16_t nonce;
} secret_stream;

static void secrets_seek(secret_stream *stream, uint16_t nonce)
{
    stream->nonce = nonce;
    spicule_slots_request_ternary(SIDE_SLOT + nonce % 2, 1, nonce);
}

static void secrets_open(secret_stream *stream, const uint8_t sigma[64])
{
    spicule_slots_seed_secret(sigma);
    secrets_seek(stream, 0);
}

static const int32_t *secrets_next(secret_stream *stream)
{
    const int32_t *s = spicule_slots_acquire(SIDE_SLOT + stream->nonce % 2, 1);
    secrets_seek(stream, stream->nonce + 1);
    return s;
}
