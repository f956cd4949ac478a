/* What the adapters need from a program, and handles on their macros and inline functions. */
#include <stdbool.h>
#include <string.h>

#include "randombytes.h"
#include "spicule_fips202.h"
#include "spicule_psa.h"

bool random_source_is_broken;

/* The bytes 0, 1, 2 and so on. */
int randombytes(uint8_t *out, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = (uint8_t)i;
    return random_source_is_broken;
}

psa_status_t psa_generate_random(uint8_t *out, size_t len)
{
    return randombytes(out, len) ? PSA_ERROR_INSUFFICIENT_ENTROPY : PSA_SUCCESS;
}

void make_attributes(psa_key_attributes_t *attributes, unsigned type, size_t bits)
{
    *attributes = psa_key_attributes_init();
    psa_set_key_type(attributes, (psa_key_type_t)type);
    psa_set_key_bits(attributes, bits);
}

/* Two hashes, open at once and in pieces. Each fills `len` bytes of `out`, and so does a third. */
void hook_hashes(uint8_t *out, const uint8_t *in, size_t len, spicule_hash states[2])
{
    const size_t part = len / 3;
    mld_shake128_init(&states[0]);
    mld_shake256_init(&states[1]);
    mld_shake128_absorb(&states[0], in, part);
    mld_shake256_absorb(&states[1], in, len);
    mld_shake128_absorb(&states[0], in + part, len - part);
    mld_shake128_finalize(&states[0]);
    mld_shake256_finalize(&states[1]);
    mld_shake256_squeeze(out + len, part, &states[1]);
    mld_shake128_squeeze(out, len, &states[0]);
    mld_shake256(out + 2 * len, len, in, len);
    mld_shake256_squeeze(out + len + part, len - part, &states[1]);
    mld_shake128_release(&states[0]);
    mld_shake256_release(&states[1]);
}
