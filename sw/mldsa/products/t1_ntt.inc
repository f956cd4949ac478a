/* A z - c t1 2^13, as one product of (A | t1) and (z | -c 2^13) through the NTT modulo q. */

typedef struct {
    vector_poly z[L + 1]; /* the caller fills the first L */
} t1_memory;

static void t1_transform_z(t1_memory *memory)
{
    for (unsigned j = 0; j < L; j++)
        poly_ntt_public(memory->z[j]);
}

static void t1_prepare(t1_memory *memory, const challenge *c)
{
    challenge_poly(memory->z[L], c, -(1 << 13));
    poly_ntt_public(memory->z[L]);
}

/* Out: |w[i]| < 0.77q. */
static void approximate_commitment(poly w, t1_memory *memory, matrix_stream *a, unsigned row,
                                   const uint8_t t1[320])
{
    spicule_poly_unpack_t1(w, t1);
    poly_ntt_public(w);
    matrix_row_times(w, a, row, VECTOR(memory->z), poly_extended_row_times);
    poly_invntt_public(w);
}
