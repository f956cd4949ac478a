/* The parameter sets, and the memory of one key pair and signature, for a board's programs. */
#ifndef SPICULE_APPS_PARAMETER_SETS_H
#define SPICULE_APPS_PARAMETER_SETS_H

#include <spicule/haetae.h>
#include <spicule/mldsa.h>

typedef struct {
    const char *name;
    unsigned number;
    size_t pk_bytes, sk_bytes, sig_bytes;
    __typeof__(spicule_mldsa44_keygen) *keygen;
    __typeof__(spicule_mldsa44_sign) *sign;
    __typeof__(spicule_mldsa44_verify) *verify;
} parameter_set;

#define PARAMETER_SET(name, set, prefix, PREFIX)                                                   \
    {name, set, PREFIX##_PK_BYTES, PREFIX##_SK_BYTES, PREFIX##_SIG_BYTES, prefix##_keygen,         \
     prefix##_sign, prefix##_verify}
#define MLDSA(set) PARAMETER_SET("ML-DSA-" #set, set, spicule_mldsa##set, SPICULE_MLDSA##set)
#define HAETAE(set) PARAMETER_SET("HAETAE-" #set, set, spicule_haetae##set, SPICULE_HAETAE##set)

static const parameter_set parameter_sets[] = {MLDSA(44), MLDSA(65), MLDSA(87),
                                               HAETAE(2), HAETAE(3), HAETAE(5)};
#define PARAMETER_SET_COUNT (sizeof parameter_sets / sizeof parameter_sets[0])

/* ML-DSA-87's are the largest. */
typedef struct {
    _Alignas(uint32_t) uint8_t pk[SPICULE_MLDSA87_PK_BYTES];
    uint8_t sk[SPICULE_MLDSA87_SK_BYTES], sig[SPICULE_MLDSA87_SIG_BYTES];
} keys_and_signature;

#endif
