/* The fields of the keys. Eight of them fill whole bytes, so each group's shifts are constants. */

/* Of top + sign a[i]. */
SPECIALIZED void pack(uint8_t *out, const poly a, unsigned bits, int32_t top, int32_t sign)
{
    for (const int32_t *end = a + POLY_N; a != end; a += 8, out += bits) {
        bit_writer group = {.next = out};
        UNROLLED
        for (unsigned i = 0; i < 8; i++)
            write_bits(&group, (uint32_t)(top + sign * a[i]), bits);
    }
}

/* Returns whether every |s[i]| <= eta. */
SPECIALIZED bool unpack_secret(poly s, const uint8_t *in, unsigned bits, int32_t eta)
{
    int32_t below = 0;
    for (const int32_t *end = s + POLY_N; s != end; s += 8, in += bits) {
        uint32_t group = 0;
        UNROLLED
        for (unsigned byte = 0; byte < bits; byte++)
            group |= (uint32_t)in[byte] << 8 * byte;
        UNROLLED
        for (unsigned i = 0; i < 8; i++) {
            const int32_t field = (int32_t)(group >> bits * i & ((1u << bits) - 1));
            s[i] = eta - field;
            below |= 2 * eta - field;
        }
    }
    return below >= 0;
}

/* Polynomial `index` of s1 followed by s2. */
static bool secret_decode(poly s, const private_key *sk, unsigned index)
{
    return index < M ? unpack_secret(s, sk->s1[index], 2, 1)
                     : unpack_secret(s, sk->s2[index - M], S2_BITS, S2_ETA);
}

/* A row's entry in the first column, transformed: a - 2b, or half of a key that is whole.
 * Rows are taken in order, after matrix_open() or matrix_keep(). */
static void first_column(poly out, const public_key *pk, unsigned row)
{
    const int32_t *offset = TRUNCATED_KEY ? offset_acquire(out, pk->rho, row) : NULL;
    const uint8_t *in = pk->b[row];
    for (unsigned first = 0; first < POLY_N; first += 8, in += B_BITS) {
        bit_reader group = {.next = in};
        UNROLLED
        for (unsigned i = first; i < first + 8; i++) {
            const int32_t b = (int32_t)read_bits(&group, B_BITS);
            out[i] = TRUNCATED_KEY ? offset[i] - 2 * b : (b + (b & 1) * Q) >> 1;
        }
    }
    if (TRUNCATED_KEY)
        spicule_haetae_ntt(out, out);
}
