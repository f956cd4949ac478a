/* A z - c t1 2^13, with c t1 through crt.inc. */

typedef struct {
    vector_poly z[L]; /* the caller fills them */
    crt_memory crt;
} t1_memory;

static void t1_transform_z(t1_memory *memory)
{
    for (unsigned j = 0; j < L; j++)
        spicule_poly_ntt(memory->z[j], memory->z[j]);
}

static void t1_prepare(t1_memory *memory, const challenge *c)
{
    spicule_plantard_ntt_769(&memory->crt.mod_769, c->coefficients);
    spicule_plantard_prepare_769(&memory->crt.c_769, &memory->crt.mod_769);
    crt_prepare_3329(&memory->crt, c);
}

/* Out: |w[i]| < 0.76q. */
static void approximate_commitment(poly w, t1_memory *memory, matrix_stream *a, unsigned row,
                                   const uint8_t t1[320])
{
    matrix_row_times(w, a, row, VECTOR(memory->z), poly_row_times);
    spicule_poly_invntt(w);
    spicule_poly_unpack_t1(memory->crt.t, t1);
    crt_multiply(&memory->crt);
    spicule_crt_subtract_t1(w, memory->crt.t);
}
