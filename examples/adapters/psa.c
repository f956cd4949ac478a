/* Calls the driver's entry points as a PSA core's dispatch layer does. The core here is
 * TF-PSA-Crypto, which supplies the random bytes, the SHA-512 digest and a second SHAKE. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <spicule/mldsa.h>

#include "spicule_psa.h"

static void check(psa_status_t status)
{
    if (status != PSA_SUCCESS) {
        fprintf(stderr, "PSA error %d\n", (int)status);
        exit(1);
    }
}

static const uint8_t msg[] = "firmware 1.2";

static void sign_and_verify(void)
{
    psa_key_attributes_t key = PSA_KEY_ATTRIBUTES_INIT;
    uint8_t seed[32], pk[SPICULE_MLDSA65_PK_BYTES], sig[SPICULE_MLDSA65_SIG_BYTES], digest[64];
    size_t seed_len, pk_len, sig_len, digest_len;

    psa_set_key_type(&key, PSA_KEY_TYPE_ML_DSA_KEY_PAIR);
    psa_set_key_bits(&key, 192);
    check(spicule_psa_generate_key(&key, seed, sizeof seed, &seed_len));
    check(spicule_psa_export_public_key(&key, seed, seed_len, pk, sizeof pk, &pk_len));
    psa_key_attributes_t public_key = key;
    psa_set_key_type(&public_key, PSA_KEY_TYPE_ML_DSA_PUBLIC_KEY);

    check(spicule_psa_sign_message(&key, seed, seed_len, PSA_ALG_ML_DSA, msg, sizeof msg, sig,
                                   sizeof sig, &sig_len));
    check(spicule_psa_verify_message(&public_key, pk, pk_len, PSA_ALG_ML_DSA, msg, sizeof msg, sig,
                                     sig_len));
    puts("The ML-DSA signature is valid.");

    const psa_algorithm_t alg = PSA_ALG_HASH_ML_DSA(PSA_ALG_SHA_512);
    check(psa_hash_compute(PSA_ALG_SHA_512, msg, sizeof msg, digest, sizeof digest, &digest_len));
    check(spicule_psa_sign_hash(&key, seed, seed_len, alg, digest, digest_len, sig, sizeof sig,
                                &sig_len));
    check(spicule_psa_verify_hash(&public_key, pk, pk_len, alg, digest, digest_len, sig, sig_len));
    puts("The HashML-DSA signature is valid.");
}

static void shake(void)
{
    uint8_t ours[200], theirs[200];
    spicule_psa_xof_operation_t driver = {0};
    check(spicule_psa_xof_setup(&driver, PSA_ALG_SHAKE256));
    check(spicule_psa_xof_update(&driver, msg, sizeof msg));
    check(spicule_psa_xof_output(&driver, ours, sizeof ours));
    check(spicule_psa_xof_abort(&driver));

    psa_xof_operation_t core = PSA_XOF_OPERATION_INIT;
    check(psa_xof_setup(&core, PSA_ALG_SHAKE256));
    check(psa_xof_update(&core, msg, sizeof msg));
    check(psa_xof_output(&core, theirs, sizeof theirs));
    check(psa_xof_abort(&core));
    check(memcmp(ours, theirs, sizeof ours) ? PSA_ERROR_GENERIC_ERROR : PSA_SUCCESS);
    puts("SHAKE256 agrees with the core's.");
}

int main(void)
{
    check(psa_crypto_init());
    sign_and_verify();
    shake();
    return 0;
}
