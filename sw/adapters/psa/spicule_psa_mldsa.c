#include <stdbool.h>
#include <string.h>

#include <spicule/mldsa.h>
#include <spicule/wipe.h>

#include "spicule_psa.h"
#include "spicule_psa_status.h"

typedef struct {
    uint16_t name, bits, pk_bytes, sig_bytes;
    __typeof__(spicule_mldsa44_verify) *verify;
    __typeof__(spicule_mldsa44_verify_prehash) *verify_prehash;
    __typeof__(spicule_mldsa44_seed_public_key) *public_key;
    __typeof__(spicule_mldsa44_seed_sign) *sign;
    __typeof__(spicule_mldsa44_seed_sign_prehash) *sign_prehash;
} parameter_set;

#if SPICULE_VERIFY_ONLY
#define OF_PAIRS(n) NULL, NULL, NULL
#else
#define OF_PAIRS(n)                                                                                \
    spicule_mldsa##n##_seed_public_key, spicule_mldsa##n##_seed_sign,                              \
        spicule_mldsa##n##_seed_sign_prehash
#endif

#define SET(n, bits)                                                                               \
    {n, bits, SPICULE_MLDSA##n##_PK_BYTES, SPICULE_MLDSA##n##_SIG_BYTES,                           \
     spicule_mldsa##n##_verify, spicule_mldsa##n##_verify_prehash, OF_PAIRS(n)}

/* SPICULE_PSA_ONLY_SET keeps the other two out of the program. */
static const parameter_set sets[] = {
#if !defined(SPICULE_PSA_ONLY_SET) || SPICULE_PSA_ONLY_SET == 44
    SET(44, 128),
#endif
#if !defined(SPICULE_PSA_ONLY_SET) || SPICULE_PSA_ONLY_SET == 65
    SET(65, 192),
#endif
#if !defined(SPICULE_PSA_ONLY_SET) || SPICULE_PSA_ONLY_SET == 87
    SET(87, 256),
#endif
};

enum { SETS = sizeof sets / sizeof sets[0] };

typedef struct {
    const parameter_set *set;
    bool is_pair;
    const uint8_t *bytes;
} mldsa_key;

typedef struct {
    psa_algorithm_t alg;
    bool is_digest;
    const uint8_t *input;
    size_t input_length;
    const uint8_t *context;
    size_t context_length;
} request;

static const parameter_set *set_of(size_t bits)
{
    for (const parameter_set *set = sets; set < sets + SETS; set++)
        if (bits == set->bits || bits == set->name)
            return set;
    return NULL;
}

static psa_status_t parse_key(mldsa_key *key, psa_key_type_t type, size_t bits,
                              const uint8_t *bytes, size_t length)
{
    *key = (mldsa_key){set_of(bits), type == PSA_KEY_TYPE_ML_DSA_KEY_PAIR, bytes};
    if (!key->is_pair && type != PSA_KEY_TYPE_ML_DSA_PUBLIC_KEY)
        return PSA_ERROR_NOT_SUPPORTED;
    if (!key->set)
        return bits == 0 ? PSA_ERROR_INVALID_ARGUMENT : PSA_ERROR_NOT_SUPPORTED;
    if (key->is_pair && !key->set->sign)
        return PSA_ERROR_NOT_SUPPORTED;
    const size_t expected = key->is_pair ? SPICULE_MLDSA_SEED_BYTES : key->set->pk_bytes;
    return length == expected ? PSA_SUCCESS : PSA_ERROR_INVALID_ARGUMENT;
}

static psa_status_t open_key(mldsa_key *key, const psa_key_attributes_t *attributes,
                             const uint8_t *bytes, size_t length)
{
    return parse_key(key, psa_get_key_type(attributes), psa_get_key_bits(attributes), bytes,
                     length);
}

/* The hash function of a HashML-DSA algorithm, or 0. */
static spicule_prehash prehash_of(psa_algorithm_t alg)
{
    static const psa_algorithm_t hashes[] = {
        [SPICULE_PREHASH_SHA224] = PSA_ALG_SHA_224,
        [SPICULE_PREHASH_SHA256] = PSA_ALG_SHA_256,
        [SPICULE_PREHASH_SHA384] = PSA_ALG_SHA_384,
        [SPICULE_PREHASH_SHA512] = PSA_ALG_SHA_512,
        [SPICULE_PREHASH_SHA512_224] = PSA_ALG_SHA_512_224,
        [SPICULE_PREHASH_SHA512_256] = PSA_ALG_SHA_512_256,
        [SPICULE_PREHASH_SHA3_224] = PSA_ALG_SHA3_224,
        [SPICULE_PREHASH_SHA3_256] = PSA_ALG_SHA3_256,
        [SPICULE_PREHASH_SHA3_384] = PSA_ALG_SHA3_384,
        [SPICULE_PREHASH_SHA3_512] = PSA_ALG_SHA3_512,
        [SPICULE_PREHASH_SHAKE128] = PSA_ALG_SHAKE128_256,
        [SPICULE_PREHASH_SHAKE256] = PSA_ALG_SHAKE256_512,
    };
    for (unsigned i = SPICULE_PREHASH_SHA256; i <= SPICULE_PREHASH_SHAKE256; i++)
        if (alg == PSA_ALG_HASH_ML_DSA(hashes[i]) ||
            alg == PSA_ALG_DETERMINISTIC_HASH_ML_DSA(hashes[i]))
            return (spicule_prehash)i;
    return (spicule_prehash)0;
}

static bool is_supported(const request *asked)
{
    return asked->is_digest
               ? prehash_of(asked->alg) != 0
               : asked->alg == PSA_ALG_ML_DSA || asked->alg == PSA_ALG_DETERMINISTIC_ML_DSA;
}

static bool is_hedged(psa_algorithm_t alg)
{
    return alg == PSA_ALG_ML_DSA || alg == PSA_ALG_HASH_ML_DSA(alg);
}

/* These two copy the seed, because PSA lets an output overlap it and the library does not. */
static psa_status_t public_key_of_pair(uint8_t *pk, const mldsa_key *pair)
{
    uint8_t seed[SPICULE_MLDSA_SEED_BYTES];
    memcpy(seed, pair->bytes, sizeof seed);
    const int status = pair->set->public_key(pk, seed);
    spicule_wipe(seed, sizeof seed);
    return spicule_psa_status(status);
}

static psa_status_t sign_with_pair(uint8_t *signature, const mldsa_key *pair, const request *asked,
                                   const uint8_t *rnd)
{
    uint8_t seed[SPICULE_MLDSA_SEED_BYTES];
    memcpy(seed, pair->bytes, sizeof seed);
    const int status =
        asked->is_digest
            ? pair->set->sign_prehash(signature, prehash_of(asked->alg), asked->input,
                                      asked->input_length, asked->context, asked->context_length,
                                      seed, rnd)
            : pair->set->sign(signature, asked->input, asked->input_length, asked->context,
                              asked->context_length, seed, rnd);
    spicule_wipe(seed, sizeof seed);
    return spicule_psa_status(status);
}

static psa_status_t sign(const psa_key_attributes_t *attributes, const uint8_t *bytes,
                         size_t length, const request *asked, uint8_t *signature,
                         size_t signature_size, size_t *signature_length)
{
    mldsa_key key;
    psa_status_t status =
        is_supported(asked) ? open_key(&key, attributes, bytes, length) : PSA_ERROR_NOT_SUPPORTED;
    if (status != PSA_SUCCESS)
        return status;
    if (!key.is_pair)
        return PSA_ERROR_INVALID_ARGUMENT;
    if (signature_size < key.set->sig_bytes)
        return PSA_ERROR_BUFFER_TOO_SMALL;

    uint8_t rnd[SPICULE_MLDSA_RND_BYTES] = {0};
    if (is_hedged(asked->alg))
        status = psa_generate_random(rnd, sizeof rnd);
    if (status == PSA_SUCCESS)
        status = sign_with_pair(signature, &key, asked, rnd);
    spicule_wipe(rnd, sizeof rnd);
    if (status == PSA_SUCCESS)
        *signature_length = key.set->sig_bytes;
    return status;
}

static psa_status_t verify(const psa_key_attributes_t *attributes, const uint8_t *bytes,
                           size_t length, const request *asked, const uint8_t *signature,
                           size_t signature_length)
{
    mldsa_key key;
    psa_status_t status =
        is_supported(asked) ? open_key(&key, attributes, bytes, length) : PSA_ERROR_NOT_SUPPORTED;
    const uint8_t *pk = bytes;
    if (status == PSA_SUCCESS && key.is_pair) {
        uint8_t *const derived = __builtin_alloca(key.set->pk_bytes);
        status = public_key_of_pair(derived, &key);
        pk = derived;
    }
    if (status != PSA_SUCCESS)
        return status;
    return spicule_psa_status(
        asked->is_digest
            ? key.set->verify_prehash(signature, signature_length, prehash_of(asked->alg),
                                      asked->input, asked->input_length, asked->context,
                                      asked->context_length, pk)
            : key.set->verify(signature, signature_length, asked->input, asked->input_length,
                              asked->context, asked->context_length, pk));
}

static psa_status_t copy_out(uint8_t *out, size_t out_size, size_t *out_length,
                             const uint8_t *data, size_t length)
{
    if (out_size < length)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    memmove(out, data, length);
    *out_length = length;
    return PSA_SUCCESS;
}

/* Any bytes of the right length are a key. A public key's length tells its set; a seed's cannot. */
psa_status_t spicule_psa_import_key(const psa_key_attributes_t *attributes, const uint8_t *data,
                                    size_t data_length, uint8_t *key, size_t key_size,
                                    size_t *key_length, size_t *bits)
{
    size_t size = *bits;
    for (const parameter_set *set = sets; set < sets + SETS; set++)
        if (size == 0 && data_length == set->pk_bytes)
            size = set->bits;
    mldsa_key parsed;
    psa_status_t status = parse_key(&parsed, psa_get_key_type(attributes), size, data, data_length);
    if (status == PSA_SUCCESS)
        status = copy_out(key, key_size, key_length, data, data_length);
    if (status == PSA_SUCCESS)
        *bits = size;
    return status;
}

psa_status_t spicule_psa_generate_key(const psa_key_attributes_t *attributes, uint8_t *key,
                                      size_t key_size, size_t *key_length)
{
    const parameter_set *set = set_of(psa_get_key_bits(attributes));
    if (psa_get_key_type(attributes) != PSA_KEY_TYPE_ML_DSA_KEY_PAIR || !set || !set->sign)
        return PSA_ERROR_NOT_SUPPORTED;
    if (key_size < SPICULE_MLDSA_SEED_BYTES)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    const psa_status_t status = psa_generate_random(key, SPICULE_MLDSA_SEED_BYTES);
    if (status == PSA_SUCCESS)
        *key_length = SPICULE_MLDSA_SEED_BYTES;
    return status;
}

psa_status_t spicule_psa_export_public_key(const psa_key_attributes_t *attributes,
                                           const uint8_t *key, size_t key_size, uint8_t *data,
                                           size_t data_size, size_t *data_length)
{
    mldsa_key parsed;
    psa_status_t status = open_key(&parsed, attributes, key, key_size);
    if (status != PSA_SUCCESS)
        return status;
    if (!parsed.is_pair)
        return copy_out(data, data_size, data_length, key, key_size);
    if (data_size < parsed.set->pk_bytes)
        return PSA_ERROR_BUFFER_TOO_SMALL;
    status = public_key_of_pair(data, &parsed);
    if (status == PSA_SUCCESS)
        *data_length = parsed.set->pk_bytes;
    return status;
}

psa_status_t spicule_psa_sign_message_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *input, size_t input_length, const uint8_t *context,
    size_t context_length, uint8_t *signature, size_t signature_size, size_t *signature_length)
{
    const request asked = {alg, false, input, input_length, context, context_length};
    return sign(attributes, key, key_size, &asked, signature, signature_size, signature_length);
}

psa_status_t spicule_psa_sign_message(const psa_key_attributes_t *attributes, const uint8_t *key,
                                      size_t key_size, psa_algorithm_t alg, const uint8_t *input,
                                      size_t input_length, uint8_t *signature,
                                      size_t signature_size, size_t *signature_length)
{
    return spicule_psa_sign_message_with_context(
        attributes, key, key_size, alg, input, input_length, NULL, 0,
        signature, signature_size, signature_length);
}

psa_status_t spicule_psa_sign_hash_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length, const uint8_t *context,
    size_t context_length, uint8_t *signature, size_t signature_size, size_t *signature_length)
{
    const request asked = {alg, true, hash, hash_length, context, context_length};
    return sign(attributes, key, key_size, &asked, signature, signature_size, signature_length);
}

psa_status_t spicule_psa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                   size_t key_size, psa_algorithm_t alg, const uint8_t *hash,
                                   size_t hash_length, uint8_t *signature, size_t signature_size,
                                   size_t *signature_length)
{
    return spicule_psa_sign_hash_with_context(
        attributes, key, key_size, alg, hash, hash_length, NULL, 0,
        signature, signature_size, signature_length);
}

psa_status_t spicule_psa_verify_message_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *input, size_t input_length, const uint8_t *context,
    size_t context_length, const uint8_t *signature, size_t signature_length)
{
    const request asked = {alg, false, input, input_length, context, context_length};
    return verify(attributes, key, key_size, &asked, signature, signature_length);
}

psa_status_t spicule_psa_verify_message(const psa_key_attributes_t *attributes, const uint8_t *key,
                                        size_t key_size, psa_algorithm_t alg, const uint8_t *input,
                                        size_t input_length, const uint8_t *signature,
                                        size_t signature_length)
{
    return spicule_psa_verify_message_with_context(
        attributes, key, key_size, alg, input, input_length, NULL, 0,
        signature, signature_length);
}

psa_status_t spicule_psa_verify_hash_with_context(
    const psa_key_attributes_t *attributes, const uint8_t *key, size_t key_size,
    psa_algorithm_t alg, const uint8_t *hash, size_t hash_length, const uint8_t *context,
    size_t context_length, const uint8_t *signature, size_t signature_length)
{
    const request asked = {alg, true, hash, hash_length, context, context_length};
    return verify(attributes, key, key_size, &asked, signature, signature_length);
}

psa_status_t spicule_psa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key,
                                     size_t key_size, psa_algorithm_t alg, const uint8_t *hash,
                                     size_t hash_length, const uint8_t *signature,
                                     size_t signature_length)
{
    return spicule_psa_verify_hash_with_context(
        attributes, key, key_size, alg, hash, hash_length, NULL, 0,
        signature, signature_length);
}
