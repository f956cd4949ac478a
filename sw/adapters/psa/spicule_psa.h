/* A transparent driver for the PSA Crypto API, with the prefix spicule_psa: ML-DSA and SHAKE.
 * What it does not know gives PSA_ERROR_NOT_SUPPORTED, so that the core can fall back. */
#ifndef SPICULE_PSA_H
#define SPICULE_PSA_H

#include <psa/crypto.h>

#include "spicule_psa_types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The values of version 1.5 of the API, for a core whose headers are older. */
#ifndef PSA_KEY_TYPE_ML_DSA_KEY_PAIR
#define PSA_KEY_TYPE_ML_DSA_KEY_PAIR ((psa_key_type_t)0x7002)
#define PSA_KEY_TYPE_ML_DSA_PUBLIC_KEY ((psa_key_type_t)0x4002)
#endif
#ifndef PSA_ALG_ML_DSA
#define PSA_ALG_ML_DSA ((psa_algorithm_t)0x06004400)
#define PSA_ALG_DETERMINISTIC_ML_DSA ((psa_algorithm_t)0x06004500)
#endif
#ifndef PSA_ALG_HASH_ML_DSA
#define PSA_ALG_HASH_ML_DSA(hash) ((psa_algorithm_t)(0x06004600 | ((hash) & 0xff)))
#define PSA_ALG_DETERMINISTIC_HASH_ML_DSA(hash) ((psa_algorithm_t)(0x06004700 | ((hash) & 0xff)))
#endif
#ifndef PSA_ALG_SHAKE128_256
#define PSA_ALG_SHAKE128_256 ((psa_algorithm_t)0x02000016)
#endif
#ifndef PSA_ALG_SHAKE256_512
#define PSA_ALG_SHAKE256_512 ((psa_algorithm_t)0x02000015)
#endif
#ifndef PSA_ALG_SHAKE128
#define PSA_ALG_SHAKE128 ((psa_algorithm_t)0x0d000100)
#define PSA_ALG_SHAKE256 ((psa_algorithm_t)0x0d000200)
#endif

/* A key pair is its seed of 32 bytes. Its size in bits is 128, 192 or 256, as the API has it, or
 * 44, 65 or 87, as TF-PSA-Crypto does. Random bytes come from psa_generate_random(). */
psa_status_t spicule_psa_import_key(const psa_key_attributes_t *attributes, const uint8_t *data,
                                    size_t data_length, uint8_t *key, size_t key_size,
                                    size_t *key_length, size_t *bits);
psa_status_t spicule_psa_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                      size_t key_size, size_t *key_length);
psa_status_t spicule_psa_export_public_key(const psa_key_attributes_t *attributes,
                                           const uint8_t *key, size_t key_size, uint8_t *data,
                                           size_t data_size, size_t *data_length);

/* Pure ML-DSA. For HashML-DSA, the core hashes the message and calls the next four. */
psa_status_t spicule_psa_sign_message(const psa_key_attributes_t *attributes, const uint8_t *key,
                                      size_t key_size, psa_algorithm_t alg, const uint8_t *input,
                                      size_t input_length, uint8_t *signature,
                                      size_t signature_size, size_t *signature_length);
psa_status_t spicule_psa_sign_message_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *input, size_t input_length, const uint8_t *context,
    size_t context_length, uint8_t *signature, size_t signature_size, size_t *signature_length);
psa_status_t spicule_psa_verify_message(const psa_key_attributes_t *attributes, const uint8_t *key,
                                        size_t key_size, psa_algorithm_t alg, const uint8_t *input,
                                        size_t input_length, const uint8_t *signature,
                                        size_t signature_length);
psa_status_t spicule_psa_verify_message_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *input, size_t input_length, const uint8_t *context,
    size_t context_length, const uint8_t *signature, size_t signature_length);

/* HashML-DSA. */
psa_status_t spicule_psa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                   size_t key_size, psa_algorithm_t alg, const uint8_t *hash,
                                   size_t hash_length, uint8_t *signature, size_t signature_size,
                                   size_t *signature_length);
psa_status_t spicule_psa_sign_hash_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length, const uint8_t *context,
    size_t context_length, uint8_t *signature, size_t signature_size, size_t *signature_length);
psa_status_t spicule_psa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                     size_t key_size, psa_algorithm_t alg, const uint8_t *hash,
                                     size_t hash_length, const uint8_t *signature,
                                     size_t signature_length);
psa_status_t spicule_psa_verify_hash_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length, const uint8_t *context,
    size_t context_length, const uint8_t *signature, size_t signature_length);

/* SHAKE128 and SHAKE256. The core keeps the calls in order. */
psa_status_t spicule_psa_xof_setup(spicule_psa_xof_operation_t *operation, psa_algorithm_t alg);
psa_status_t spicule_psa_xof_set_context(spicule_psa_xof_operation_t *operation,
                                         const uint8_t *context, size_t context_length);
psa_status_t spicule_psa_xof_update(spicule_psa_xof_operation_t *operation, const uint8_t *input,
                                    size_t input_length);
psa_status_t spicule_psa_xof_output(spicule_psa_xof_operation_t *operation, uint8_t *output,
                                    size_t output_length);
psa_status_t spicule_psa_xof_abort(spicule_psa_xof_operation_t *operation);

#ifdef __cplusplus
}
#endif

#endif
