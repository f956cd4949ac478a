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

/* Adds polynomial `index` of s1 followed by s2. Returns whether it is in range. */
static bool secret_add(poly s, const private_key *sk, unsigned index, int32_t weight)
{
    if (index < M)
        return spicule_haetae_add_secret_2(s, sk->s1[index], weight);
    return (TRUNCATED_KEY ? spicule_haetae_add_secret_3
                          : spicule_haetae_add_secret_2)(s, sk->s2[index - M], weight);
}

static bool secret_decode(poly s, const private_key *sk, unsigned index)
{
    spicule_wipe(s, sizeof(poly));
    return secret_add(s, sk, index, 1);
}

/* A row's entry in the first column, transformed: a - 2b, or half of a key that is whole.
 * Rows are taken in order, after matrix_open() or matrix_keep(). */
static void first_column(poly out, const public_key *pk, unsigned row)
{
#if TRUNCATED_KEY
    spicule_haetae_column_15(out, pk->b[row], offset_acquire(out, pk->rho, row));
    spicule_haetae_ntt(out, out);
#else
    spicule_haetae_column_16(out, pk->b[row]);
#endif
}
