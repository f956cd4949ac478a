/* A data logger: hashes its readings with its own SHAKE256, and signs the digest with Spicule. */
#include <stdio.h>

#include <spicule/mldsa.h>

#include "board.h"
#include "own_shake.h"

/* A product takes both from its random number generator. */
static const uint8_t seed[SPICULE_MLDSA_SEED_BYTES] = "An example: a public seed";
static const uint8_t rnd[SPICULE_MLDSA_RND_BYTES] = {0};

static uint8_t readings[1000], digest[32];
static uint8_t pk[SPICULE_MLDSA44_PK_BYTES], sk[SPICULE_MLDSA44_SK_BYTES];
static uint8_t sig[SPICULE_MLDSA44_SIG_BYTES];

int main(void)
{
    for (size_t i = 0; i < sizeof readings; i++)
        readings[i] = (uint8_t)i;
    own_shake256(digest, readings, sizeof readings);
    printf("digest ");
    for (size_t i = 0; i < sizeof digest; i++)
        printf("%02x", digest[i]);
    printf("\n");

    int status = spicule_mldsa44_keygen(pk, sk, seed);
    if (status == SPICULE_OK) {
        const uint32_t start = board_cycles();
        status = spicule_mldsa44_sign(sig, digest, sizeof digest, NULL, 0, sk, rnd);
        printf("signing took %lu cycles\n", (unsigned long)(board_cycles() - start));
    }
    if (status == SPICULE_OK)
        status = spicule_mldsa44_verify(sig, sizeof sig, digest, sizeof digest, NULL, 0, pk);
    printf("status %d\n", status);
    return status != SPICULE_OK;
}
