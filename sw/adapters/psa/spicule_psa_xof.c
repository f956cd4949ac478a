#include <spicule/wipe.h>

#include "spicule_psa.h"
#include "spicule_psa_status.h"

psa_status_t spicule_psa_xof_setup(spicule_psa_xof_operation_t *operation, psa_algorithm_t alg)
{
    if (alg != PSA_ALG_SHAKE128 && alg != PSA_ALG_SHAKE256)
        return PSA_ERROR_NOT_SUPPORTED;
    return spicule_psa_status(
        spicule_hash_init(operation, alg == PSA_ALG_SHAKE128 ? SPICULE_SHAKE128 : SPICULE_SHAKE256));
}

/* SHAKE takes no context. */
psa_status_t spicule_psa_xof_set_context(spicule_psa_xof_operation_t *operation,
                                         const uint8_t *context, size_t context_length)
{
    (void)operation, (void)context, (void)context_length;
    return PSA_ERROR_INVALID_ARGUMENT;
}

psa_status_t spicule_psa_xof_update(spicule_psa_xof_operation_t *operation, const uint8_t *input,
                                    size_t input_length)
{
    return spicule_psa_status(spicule_hash_update(operation, input, input_length));
}

psa_status_t spicule_psa_xof_output(spicule_psa_xof_operation_t *operation, uint8_t *output,
                                    size_t output_length)
{
    return spicule_psa_status(spicule_hash_squeeze(operation, output, output_length));
}

psa_status_t spicule_psa_xof_abort(spicule_psa_xof_operation_t *operation)
{
    spicule_wipe(operation, sizeof *operation);
    return PSA_SUCCESS;
}
