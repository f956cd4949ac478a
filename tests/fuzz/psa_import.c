/* A key that the PSA driver imports has a public key, and refuses a signature of zeros.
 * Input: the key's type, its bits and the room for it in two bytes each, and then the key. */
#include <spicule/mldsa.h>

#include "fuzz.h"
#include "spicule_psa.h"

psa_status_t psa_generate_random(uint8_t *, size_t)
{
    return PSA_ERROR_INSUFFICIENT_ENTROPY;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static uint8_t zeros[SPICULE_MLDSA44_SIG_BYTES], pk[SPICULE_MLDSA87_PK_BYTES];
    input in = {data, size};
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, (psa_key_type_t)take_number(&in, 2));
    size_t bits = take_number(&in, 2), len;
    psa_set_key_bits(&attributes, bits);
    const buffer key = new_buffer(take_number(&in, 2));

    if (spicule_psa_import_key(&attributes, in.next, in.left, key.data, key.len, &len, &bits) == 0) {
        assert(len == in.left && memcmp(key.data, in.next, len) == 0);
        psa_set_key_bits(&attributes, bits);
        assert(spicule_psa_verify_message(&attributes, key.data, len, PSA_ALG_ML_DSA, NULL, 0, zeros,
                                          sizeof zeros) == PSA_ERROR_INVALID_SIGNATURE);
        assert(spicule_psa_export_public_key(&attributes, key.data, len, pk, sizeof pk, &len) == 0);
    }
    free(key.data);
    return 0;
}
