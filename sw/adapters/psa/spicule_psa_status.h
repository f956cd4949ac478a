/* The library's codes as PSA's. */
#ifndef SPICULE_PSA_STATUS_H
#define SPICULE_PSA_STATUS_H

#include "spicule_psa.h"

static inline psa_status_t spicule_psa_status(int status)
{
    switch (status) {
    case SPICULE_OK:
        return PSA_SUCCESS;
    case SPICULE_INVALID_SIGNATURE:
        return PSA_ERROR_INVALID_SIGNATURE;
    case SPICULE_ERROR_ARGUMENT:
    case SPICULE_ERROR_KEY:
        return PSA_ERROR_INVALID_ARGUMENT;
    case SPICULE_ERROR_ACCELERATOR:
    case SPICULE_ERROR_DMA:
        return PSA_ERROR_HARDWARE_FAILURE;
    case SPICULE_ERROR_BUSY:
        return PSA_ERROR_BAD_STATE;
    default:
        return PSA_ERROR_GENERIC_ERROR;
    }
}

#endif
