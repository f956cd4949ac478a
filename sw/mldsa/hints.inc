/* Hints: counting and encoding them, and using them. */

typedef uint32_t hint_bits[POLY_N / 32];

/* Without a branch or a table: a rejected attempt's hints stay secret. */
static unsigned hints_count(const hint_bits hints)
{
    uint32_t bytes = 0; /* four sums, each of at most 64 */
    for (unsigned i = 0; i < POLY_N / 32; i++) {
        uint32_t sums = hints[i] - (hints[i] >> 1 & 0x55555555);
        sums = (sums & 0x33333333) + (sums >> 2 & 0x33333333);
        bytes += (sums + (sums >> 4)) & 0x0F0F0F0F;
    }
    const uint32_t halves = (bytes & 0x00FF00FF) + (bytes >> 8 & 0x00FF00FF);
    return (halves + (halves >> 16)) & 0xFFFF;
}

/* HintBitPack, FIPS 204 Algorithm 20.  In: at most omega hints, which are now public. */
static void hints_encode(signature *sig, hint_bits hints[K])
{
    unsigned count = 0;
    memset(sig->hint_indices, 0, OMEGA);
    for (unsigned row = 0; row < K; row++) {
        for (unsigned i = 0; i < POLY_N / 32; i++)
            for (uint32_t rest = hints[row][i]; rest != 0; rest &= rest - 1)
                sig->hint_indices[count++] = (uint8_t)(32 * i + (unsigned)__builtin_ctz(rest));
        sig->hint_ends[row] = (uint8_t)count;
    }
}

/* The checks of HintBitUnpack, Algorithm 21. */
static bool hints_well_formed(const signature *sig)
{
    unsigned next = 0;
    for (unsigned row = 0; row < K; row++) {
        unsigned end = sig->hint_ends[row];
        if (end < next || end > OMEGA)
            return false;
        for (int previous = -1; next < end; previous = sig->hint_indices[next++])
            if (sig->hint_indices[next] <= previous)
                return false;
    }
    for (; next < OMEGA; next++)
        if (sig->hint_indices[next] != 0)
            return false;
    return true;
}

/* Moves each hinted coefficient into the neighbouring high part, so that HighBits gives what UseHint
 * (Algorithm 40) would. Any step between gamma2 and 2 gamma2 does that.
 * In: |w[i]| < 0.77q.  Out: |w[i]| < 0.81q. */
static void hints_apply(poly w, const signature *sig, unsigned row)
{
    const unsigned end = sig->hint_ends[row] < OMEGA ? sig->hint_ends[row] : OMEGA;
    for (unsigned next = row == 0 ? 0 : sig->hint_ends[row - 1]; next < end; next++) {
        int32_t *coefficient = &w[sig->hint_indices[next]];
        /* With w in [0, q), the low part is positive just where (w - 1) / gamma2 is even, and adding
         * q - 1 keeps that. The reciprocal is rounded up by under 2^-48, so the quotient is exact. */
        const uint32_t raised = (uint32_t)(*coefficient + (*coefficient < 0) + POLY_Q - 2);
        const uint32_t reciprocal = (uint32_t)((1ull << 48) / GAMMA2) + 1;
        const int32_t odd = (int32_t)((uint64_t)raised * reciprocal >> 48 & 1);
        *coefficient += (GAMMA2 + 1) ^ -odd;
    }
}
