/* The signature's encoding. Each response has exactly one, and the decoder takes no other. */
#define CODE_ROOM_BYTES RANS_MOST_BYTES(L * POLY_N)

/* Codes `count` values, at the end of `room`. Returns its length, or 0 if one has no symbol. */
SPECIALIZED size_t encode(uint8_t room[CODE_ROOM_BYTES], const int32_t *values, unsigned count,
                          bool are_hints)
{
    rans_encoder coder = rans_start(room + CODE_ROOM_BYTES);
    for (const int32_t *value = values + count; value != values;) {
        const int32_t x = *--value;
        const int32_t nearest = x > HIGH_PARTS / 2 ? x - HIGH_PARTS : x; /* of a hint, to 0 */
        const uint32_t reach = are_hints ? HINT_REACH : Z_REACH;
        const uint32_t index = (uint32_t)(are_hints ? nearest + HINT_REACH
                                                    : (x + 128 + 256 * Z_REACH) >> 8);
        if (index > 2 * reach)
            return 0;
        rans_put(&coder, &(are_hints ? hint_symbols : z_symbols)[index]);
    }
    return (size_t)(room + CODE_ROOM_BYTES - rans_finish(&coder));
}

/* All but c. Returns whether the response fits.  In: 0 <= hints < HIGH_PARTS. */
static bool response_encode(signature *sig, uint8_t room[CODE_ROOM_BYTES], const int32_t *z1,
                            const int32_t *hints)
{
    const size_t z_bytes = encode(room, z1, L * POLY_N, false);
    if (z_bytes - LEAST_Z_BYTES > UINT8_MAX)
        return false;
    _Static_assert(LEAST_Z_BYTES + UINT8_MAX <= CODE_BYTES, "any such code of z fits");
    memcpy(sig->codes, room + CODE_ROOM_BYTES - z_bytes, z_bytes);

    const size_t hint_bytes = encode(room, hints, K * POLY_N, true);
    if (hint_bytes - LEAST_HINT_BYTES > UINT8_MAX || z_bytes + hint_bytes > CODE_BYTES)
        return false;
    memcpy(sig->codes + z_bytes, room + CODE_ROOM_BYTES - hint_bytes, hint_bytes);
    spicule_wipe(sig->codes + z_bytes + hint_bytes, CODE_BYTES - z_bytes - hint_bytes);
    sig->z_extra_bytes = (uint8_t)(z_bytes - LEAST_Z_BYTES);
    sig->hint_extra_bytes = (uint8_t)(hint_bytes - LEAST_HINT_BYTES);

    for (unsigned j = 0; j < L; j++)
        for (unsigned first = 0; first < POLY_N; first += 8) {
            UNROLLED
            for (unsigned i = first; i < first + 8; i++)
                sig->z_low[j][i] = (int8_t)z1[j * POLY_N + i];
        }
    return true;
}

/* Leaves z1 in the order of place_in_vector(), and adds its squared norm. */
static bool z_decode(poly z1[L], uint64_t *norm, const signature *sig, size_t z_bytes)
{
    rans_decoder coder;
    if (!rans_open(&coder, sig->codes, z_bytes))
        return false;
    for (unsigned j = 0; j < L; j++) {
        const int8_t *low = sig->z_low[j];
        int32_t *z = z1[place_in_vector(j)];
        uint32_t squares = 0; /* under 256 (256 Z_REACH + 128)^2 < 2^31 */
        for (const int32_t *end = z + POLY_N; z != end; z += 4, low += 4) {
            UNROLLED
            for (unsigned i = 0; i < 4; i++) {
                int32_t high;
                if (!rans_get(&coder, &high, z_symbols + Z_REACH, z_of_slot))
                    return false;
                z[i] = high * 256 + low[i];
                squares += (uint32_t)(z[i] * z[i]);
            }
        }
        *norm += squares;
    }
    return rans_used_up(&coder);
}

/* Leaves each hint as its value nearest to 0. */
static bool hints_decode(int8_t *hints, const uint8_t *code, size_t hint_bytes)
{
    rans_decoder coder;
    if (!rans_open(&coder, code, hint_bytes))
        return false;
    for (const int8_t *end = hints + K * POLY_N; hints != end; hints += 4) {
        UNROLLED
        for (unsigned i = 0; i < 4; i++) {
            int32_t hint;
            if (!rans_get(&coder, &hint, hint_symbols + HINT_REACH, hint_of_slot))
                return false;
            hints[i] = (int8_t)hint;
        }
    }
    return rans_used_up(&coder);
}

static bool response_decode(poly z1[L], uint64_t *norm, int8_t *hints, const signature *sig)
{
    const size_t z_bytes = LEAST_Z_BYTES + sig->z_extra_bytes;
    const size_t hint_bytes = LEAST_HINT_BYTES + sig->hint_extra_bytes;
    if (z_bytes + hint_bytes > CODE_BYTES)
        return false;
    for (size_t at = z_bytes + hint_bytes; at < CODE_BYTES; at++)
        if (sig->codes[at] != 0)
            return false;
    return z_decode(z1, norm, sig, z_bytes) && hints_decode(hints, sig->codes + z_bytes, hint_bytes);
}
